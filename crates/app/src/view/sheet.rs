//! The table view. Only the cells near the viewport are rendered.

use std::ops::Range;

use grappe_i18n::localize;
use grappe_scene::element::{Element, create_button, create_element};
use grappe_table::{Column, Decimal, Note, Purpose, Revision, Separator};
use strum::VariantNames;

use super::View;
use super::controls::create_option;
use crate::lab::{Action, CELL_SIZE, CurrentResult};
use crate::revisions;
use crate::settings::schema::{CHANGES, DATA, METHOD};

impl View<'_> {
    pub(crate) fn render_table_view(&self) -> Option<Element> {
        let result = self
            .lab
            .shown
            .as_ref()
            .filter(|result| result.request.settings.is(&METHOD, "table"))?;
        let (table, localizer) = (&result.table, self.localizer);
        let counts = [table.columns.len(), table.row_names.len()];
        let window = self.lab.window.clone().unwrap_or([0..16, 0..40]);
        let [columns, rows] = [0, 1]
            .map(|axis| window[axis].start.min(counts[axis])..window[axis].end.min(counts[axis]));
        let sheet = TableView {
            view: self,
            result,
            columns,
            pending_revisions: self.list_pending_revisions(result),
        };
        let style = format!(
            "--width:{}px;--height:{}px;--columns:{};--rows:{};--left:{}",
            CELL_SIZE[0], CELL_SIZE[1], counts[0], counts[1], sheet.columns.start
        );
        // A CSS variable here would make the browser restyle every cell on each scroll.
        let body = create_element("div.rows").with_attribute("role", "rowgroup").with_attribute(
            "style",
            &format!("padding-top:{}px", rows.start as f64 * CELL_SIZE[1]),
        );
        let grid = create_element("div.grid")
            .with_attribute("role", "table")
            .with_attribute("aria-label", &self.get_table_name())
            .with_attribute("aria-rowcount", &(counts[1] + 1).to_string())
            .with_attribute("style", &style)
            .with_child(sheet.render_header_row())
            .with_child(body.with_children(rows.map(|row| sheet.render_row(row))));

        let render_tool = |key: String, value: &str, label: &str| {
            create_button(Action::Revise, value, &self.get_text(label)).with_attribute("name", &key)
        };
        let toolbar = create_element("div.row toolbar")
            .with_child(render_tool(format!("r{}", counts[1]), "", "table-add-row"))
            .with_child(render_tool(format!("p{}", counts[0]), "active", "table-add-column"))
            .with_child(
                render_tool("t".into(), "", "table-transpose")
                    .with_attribute("title", &self.get_text("table-transpose-hint")),
            )
            .with_children(self.render_history_buttons())
            .with_child(create_button(Action::Blank, "", &self.get_text("table-new")))
            .with_child(create_element("span.hint").with_child(
                localize!(localizer, "table-size", rows = counts[1], columns = counts[0])
                    + " "
                    + &self.describe_import_options(result),
            ));
        let scroller = create_element("div.card sheet")
            .with_attribute("key", self.settings.get(&DATA))
            .with_attribute("data-scroll", "")
            .with_attribute("tabindex", "0")
            .with_child(grid);
        Some(create_element("div.stage whole").with_child(toolbar).with_child(scroller))
    }

    /// Describes the separator, the decimal mark and the header option used to parse the file.
    fn describe_import_options(&self, result: &CurrentResult) -> String {
        let options = result.table.resolved_options;
        let Some((has_header, file)) = options.header.zip(result.request.get_own_file()) else {
            return String::new();
        };
        let separator =
            options.separator.filter(|_| file.sheets.iter().all(|sheet| sheet.name.is_empty()));
        let get_name = |separator: Separator| <&str>::from(separator);
        localize!(
            self.localizer,
            "table-understood",
            separator = separator.map_or("none", get_name),
            decimal = options.decimal.filter(|_| separator.is_some()).map_or("none", <&str>::from),
            header = if has_header { "yes" } else { "no" }
        )
    }

    /// Returns the revisions typed while a worker is parsing the table again.
    fn list_pending_revisions(&self, result: &CurrentResult) -> Vec<Revision> {
        let appended_changes =
            self.settings.get(&CHANGES).strip_prefix(result.request.settings.get(&CHANGES));
        appended_changes.and_then(revisions::parse).unwrap_or_default()
    }
}

struct TableView<'a> {
    view: &'a View<'a>,
    result: &'a CurrentResult,
    columns: Range<usize>,
    pending_revisions: Vec<Revision>,
}

fn create_revision_field(key: &str, value: &str, label: &str) -> Element {
    create_element("input")
        .with_attribute("type", "text")
        .with_action(Action::Revise)
        .with_attribute("name", key)
        .with_attribute("value", value)
        .with_attribute("aria-label", label)
        .with_attribute("autocomplete", "off")
}

impl TableView<'_> {
    fn list_visible_columns(&self) -> impl Iterator<Item = (usize, &Column)> {
        self.columns.clone().zip(&self.result.table.columns[self.columns.clone()])
    }

    fn render_header_row(&self) -> Element {
        let (view, heading) = (self.view, &self.result.table.row_name_header);
        let render_header = |(column_index, column): (usize, &Column)| {
            let purpose: &str = self.result.get_column_purpose(column).into();
            let choices = Purpose::VARIANTS
                .iter()
                .map(|name| create_option(name, view.get_text(&format!("purpose-{name}"))));
            let role = create_element("select")
                .with_action(Action::Revise)
                .with_attribute("name", &format!("p{column_index}"))
                .with_attribute("value", purpose)
                .with_attribute(
                    "aria-label",
                    &localize!(view.localizer, "table-role-of", column = &column.name),
                );
            create_element("div")
                .with_attribute("role", "columnheader")
                .with_attribute("key", &column_index.to_string())
                .with_attribute("data-purpose", purpose)
                .with_attribute("title", &column.name)
                .with_child(create_revision_field(
                    &format!("h{column_index}"),
                    &column.name,
                    &localize!(view.localizer, "table-name-of", column = column_index + 1),
                ))
                .with_child(role.with_children(choices))
        };
        let corner = create_element("div.name")
            .with_attribute("role", "columnheader")
            .with_attribute("key", "names")
            .with_child(if heading.is_empty() {
                view.get_text("purpose-name")
            } else {
                heading.clone()
            });
        create_element("div.head")
            .with_attribute("role", "row")
            .with_attribute("aria-rowindex", "1")
            .with_child(corner)
            .with_children(self.list_visible_columns().map(render_header))
    }

    fn render_row(&self, row: usize) -> Element {
        let (table, localizer) = (&self.result.table, self.view.localizer);
        let (name, is_included) = (&table.row_names[row], !table.excluded_rows.contains(&row));
        let checkbox = create_element("input")
            .with_attribute("type", "checkbox")
            .with_action(Action::Revise)
            .with_attribute("name", &format!("o{row}"))
            .with_attribute("value", if is_included { "1" } else { "0" })
            .with_flag("checked", is_included)
            .with_label(&localize!(localizer, "table-keep", row = name));
        let typed_name = self.pending_revisions.iter().rev().find_map(|it| match it {
            Revision::RowName(index, text) if *index == row => Some(text),
            _ => None,
        });
        let row_header = create_element("div.name")
            .with_attribute("role", "rowheader")
            .with_attribute("key", "name")
            .with_child(checkbox)
            .with_child(create_revision_field(
                &format!("r{row}"),
                typed_name.unwrap_or(name),
                &localize!(localizer, "table-row", row = row + 1),
            ));
        create_element("div")
            .with_attribute("role", "row")
            .with_attribute("key", &row.to_string())
            .with_attribute("aria-rowindex", &(row + 2).to_string())
            .with_flag("data-kept", is_included)
            .with_child(row_header)
            .with_children(
                self.list_visible_columns()
                    .map(|(column_index, column)| self.render_cell(row, column_index, column)),
            )
    }

    fn render_cell(&self, row: usize, column_index: usize, column: &Column) -> Element {
        let table = &self.result.table;
        let typed = self.pending_revisions.iter().rev().find_map(|it| match it {
            Revision::Cell(row_index, index, text)
                if (*row_index, *index) == (row, column_index) =>
            {
                Some(text.clone())
            }
            _ => None,
        });
        let mut text = typed.unwrap_or_else(|| column.format_cell(row));
        if column.get_numbers().is_some()
            && Decimal::from_mark(self.view.localizer.get_language().get_decimal_mark())
                == Decimal::Comma
        {
            text = text.replace('.', ",");
        }
        let invalid_text = table.notes.iter().find_map(|note| match note {
            Note::StrayWords { column: name, row: index, text, .. }
                if *index == row && *name == column.name =>
            {
                Some(text.as_str())
            }
            _ => None,
        });
        let input = create_revision_field(
            &format!("c{row}.{column_index}"),
            &text,
            &format!("{}, {}", table.row_names[row], column.name),
        );
        create_element("div")
            .with_attribute("role", "cell")
            .with_attribute("key", &column_index.to_string())
            .with_attribute("data-purpose", self.result.get_column_purpose(column).into())
            .with_child(if text.is_empty() {
                input.with_attribute("placeholder", invalid_text.unwrap_or("–"))
            } else {
                input
            })
    }
}
