//! The controls of the settings. A setting's `Kind` determines its control.

use grappe_i18n::localize;
use grappe_scene::element::{Element, create_button, create_element};
use grappe_table::Column;

use super::View;
use super::icons::{REFRESH, create_icon};
use crate::datasets::{self, Group};
use crate::factors::Analysis;
use crate::job::list_table_settings;
use crate::lab::{Action, Drawer};
use crate::selection::EQUAL;
use crate::settings::schema::*;
use crate::settings::{OWN, PAPER};
use crate::shared_table::is_shared_table;

/// The maximum number of columns or rows that a control lists.
const MAX_LISTED_COLUMN_COUNT: usize = 200;

impl View<'_> {
    pub(super) fn render_controls(&self) -> Element {
        let method = self.settings.method();
        let render_all = |settings: &[&Setting]| -> Vec<Element> {
            settings
                .iter()
                .filter(|it| self.has_control(it))
                .map(|it| self.render_control(it))
                .collect()
        };
        // A view of another method's classes also shows the settings that produce those classes.
        let source = self.settings.source();
        let is_own = |setting: &&Setting| {
            [method.primary_controls, method.advanced_controls].concat().contains(setting)
        };
        let source_settings: Vec<&Setting> = [source.primary_controls, source.advanced_controls]
            .concat()
            .into_iter()
            .filter(|it| source.inputs.contains(it) && !is_own(it))
            .collect();
        let (visible_settings, collapsed_settings) =
            source_settings.split_at(source_settings.len().min(2));
        let is_open = self.lab.drawer == Some(Drawer::Settings);
        let mut table_settings = list_table_settings(&self.settings);
        table_settings.retain(|setting| {
            ![&DATA, &CHANGES].contains(setting)
                && !is_own(setting)
                && !self.settings.is(&DATA, PAPER)
        });
        let drawer =
            is_open.then(|| {
                create_element("div.drawer folded")
                    .with_children(render_all(collapsed_settings))
                    .with_children(render_all(method.advanced_controls))
                    .with_children(render_all(&table_settings))
                    .with_children(render_all(&[&X, &Y, &MASS, &COLUMNS]))
                    .with_child(
                        self.render_drawer_button(Drawer::Export, &self.get_text("export"))
                            .with_attribute("class", "all"),
                    )
                    .with_child((!self.lab.storage.saved_entries.is_empty()).then(|| {
                        create_button(Action::Forget, "all", &self.get_text("forget-all"))
                    }))
                    .with_child(
                        self.get_dataset_credit()
                            .map(|credit| create_element("p.hint").with_child(credit)),
                    )
            });
        let fields = create_element("div.fields")
            .with_flag("data-open", is_open)
            .with_child(self.render_control(&DATA))
            .with_children(render_all(method.primary_controls))
            .with_children(render_all(visible_settings))
            .with_child(
                self.render_drawer_button(Drawer::Settings, &self.get_text("more-settings"))
                    .with_attribute("class", "more"),
            )
            .with_child(drawer);
        create_element("div.settings")
            .with_child(
                self.render_drawer_button(Drawer::Settings, &self.get_text("settings"))
                    .with_attribute("class", "all"),
            )
            .with_child(fields)
    }

    pub(super) fn get_dataset_credit(&self) -> Option<String> {
        let name = self.settings.get(&DATA);
        datasets::group(name).map(|_| self.get_text(&format!("about-{name}")))
    }

    pub(super) fn get_setting_label(&self, setting: &Setting) -> String {
        self.localizer
            .get_method_text(self.settings.method().name, &format!("setting-{}", setting.name))
    }

    pub(super) fn render_control(&self, setting: &Setting) -> Element {
        let (label, value) = (self.get_setting_label(setting), self.settings.get(setting));
        let field = match setting.kind {
            Kind::Seed => {
                return create_element("button")
                    .with_attribute("type", "button")
                    .with_action(Action::Reseed)
                    .with_attribute("name", setting.name)
                    .with_child(create_icon(REFRESH))
                    .with_child(label);
            }
            Kind::Integer(min, max) => return self.render_stepper(setting, &label, min, max),
            Kind::Dataset => self.render_dataset_select(),
            Kind::Sheet => self.render_sheet_select(),
            Kind::Column(accepts) => self.render_column_select(setting, accepts),
            Kind::Columns(accepts) => {
                return self.render_column_checkboxes(setting, accepts, label);
            }
            _ => {
                let render_option =
                    |choice: &str| create_option(choice, self.get_choice_label(setting, choice));
                create_select(setting, value)
                    .with_children(setting.kind.choices().into_iter().map(render_option))
            }
        };
        create_labelled_field(label, field)
    }

    fn render_stepper(&self, setting: &Setting, label: &str, min: usize, max: usize) -> Element {
        let get_automatic_value =
            || self.lab.shown.as_ref()?.walkthrough.get_automatic_value(setting);
        let value: usize =
            self.settings.get(setting).parse().ok().or_else(get_automatic_value).unwrap_or(min);
        let render_step_button = |symbol, key: &str, target_value: usize| {
            create_button(Action::Pick, &target_value.clamp(min, max).to_string(), symbol)
                .with_attribute("name", setting.name)
                .with_label(&localize!(self.localizer, key, setting = label))
        };
        let input = create_element("input")
            .with_attribute("type", "number")
            .with_action(Action::Pick)
            .with_attribute("name", setting.name)
            .with_attribute("min", &min.to_string())
            .with_attribute("max", &max.to_string())
            .with_attribute("value", &value.to_string())
            .with_attribute("aria-label", label)
            .with_attribute("style", &format!("width:{}ch", value.to_string().len() + 2));
        let [down, up] =
            if max > 1_000 { [value / 2, value * 2] } else { [value.saturating_sub(1), value + 1] };
        let stepper = create_element("span.stepper")
            .with_child(render_step_button("−", "fewer", down))
            .with_child(input)
            .with_child(render_step_button("+", "more", up));
        create_element("div.field")
            .with_child(create_element("span").with_child(label))
            .with_child(stepper)
    }

    fn render_dataset_select(&self) -> Element {
        let request = self.lab.get_request();
        let own_option = request
            .file
            .as_ref()
            .map(|file| create_option(OWN, self.format_table_name(&file.name)));
        let open_ids = [Some(&self.settings), request.suspended_settings.as_ref()]
            .map(|it| it.and_then(|it| it.chosen(&WORK)));
        let others = self
            .lab
            .storage
            .saved_entries
            .iter()
            .filter(|entry| !open_ids.contains(&Some(&entry.0)));
        let stored: Vec<Element> = others
            .map(|(id, label)| {
                let (name, date) = label.rsplit_once('\n').unwrap_or((label, ""));
                create_option(
                    &format!("work:{id}"),
                    format!("{} · {date}", self.format_table_name(name)),
                )
            })
            .collect();
        let stored = (!stored.is_empty()).then(|| {
            create_element("optgroup")
                .with_attribute("label", &self.get_text("group-stored"))
                .with_children(stored)
        });
        let render_group = |(group, key): (Group, &str)| {
            let names = datasets::names().filter(|name| datasets::group(name) == Some(group));
            create_element("optgroup").with_attribute("label", &self.get_text(key)).with_children(
                names.map(|name| create_option(name, self.get_text(&format!("data-{name}")))),
            )
        };
        let groups = [
            (Group::Course, "group-course"),
            (Group::Classic, "group-classic"),
            (Group::Generated, "group-generated"),
        ];
        create_select(&DATA, self.settings.get(&DATA))
            .with_attribute("title", &self.get_dataset_credit().unwrap_or_default())
            .with_child(
                (self.settings.has_exercise() || self.settings.is(&DATA, PAPER))
                    .then(|| create_option(PAPER, self.format_table_name(PAPER))),
            )
            .with_child(own_option)
            .with_child(stored)
            .with_children(groups.map(render_group))
    }

    fn render_sheet_select(&self) -> Element {
        let file = self.lab.get_request().file;
        let chosen = file.as_ref().and_then(|file| file.sheet(self.settings.get(&SHEET)));
        let names = file
            .iter()
            .flat_map(|file| &file.sheets)
            .map(|sheet| create_option(&sheet.name, sheet.name.clone()));
        create_select(&SHEET, chosen.map_or("", |sheet| &sheet.name)).with_children(names)
    }

    pub(super) fn get_choice_label(&self, setting: &Setting, choice: &str) -> String {
        let list = if setting == &FIRST || setting == &SECOND { "run" } else { setting.name };
        self.localizer.get_method_text(
            self.settings.method().name,
            &format!("{list}-{}", choice.replace('.', "_")),
        )
    }

    pub(super) fn has_control(&self, setting: &Setting) -> bool {
        let Some(result) = &self.lab.shown else { return false };
        let (has_cloud, is_matrix) = (self.settings.method().has_cloud, result.study.is_matrix());
        let sheets = result.request.get_own_file().map_or(&[][..], |file| &file.sheets);
        match setting.name {
            "sheet" => sheets.len() > 1,
            // The columns of a shared table already have types, so it has no import options.
            "separator" | "decimal" | "header" | "totals" if sheets.iter().any(is_shared_table) => {
                false
            }
            "separator" => sheets.iter().any(|sheet| sheet.name.is_empty()),
            "decimal" | "header" | "totals" => !sheets.is_empty(),
            "scale" | "distance" | "x" | "y" | "mass" | "columns" if is_matrix => false,
            "x" | "y" => {
                has_cloud && !self.settings.source().has_axes && result.study.variables.len() > 2
            }
            "columns" | "mass" => {
                (has_cloud || setting == &MASS) && self.list_candidates(Accepts::Numbers).len() > 1
            }
            _ => setting.applies(&self.settings),
        }
    }

    fn list_candidates(&self, accepts: Accepts) -> Vec<&String> {
        let Some(result) = &self.lab.shown else { return Vec::new() };
        let is_accepted = |column: &&Column| match accepts {
            Accepts::Active => result.study.variables.contains(&column.name),
            Accepts::Numbers => {
                column.get_numbers().is_some()
                    || result.study.columns.contains(&column.name)
                    || self.settings.analysis() == Analysis::Mca && result.table.is_category(column)
            }
            Accepts::Categories => column.get_numbers().is_none(),
            Accepts::Any | Accepts::Rows => true,
        };
        if accepts == Accepts::Rows {
            return result.table.row_names.iter().take(MAX_LISTED_COLUMN_COUNT).collect();
        }
        result
            .table
            .columns
            .iter()
            .filter(is_accepted)
            .map(|column| &column.name)
            .take(MAX_LISTED_COLUMN_COUNT)
            .collect()
    }

    fn list_selected_columns(&self, setting: &Setting) -> Vec<String> {
        self.lab.shown.as_ref().map(|result| result.list_columns(setting)).unwrap_or_default()
    }

    fn render_column_select(&self, setting: &Setting, accepts: Accepts) -> Element {
        let empty_value = [(&X, ""), (&Y, ""), (&MASS, EQUAL)]
            .into_iter()
            .find(|it| it.0 == setting)
            .map(|it| it.1);
        let value = self
            .list_selected_columns(setting)
            .pop()
            .or(empty_value.map(str::to_owned))
            .unwrap_or_default();
        create_select(setting, &value)
            .with_child(empty_value.map(|empty_value| {
                create_option(empty_value, self.get_choice_label(setting, "auto"))
            }))
            .with_children(
                self.list_candidates(accepts)
                    .into_iter()
                    .map(|name| create_option(name, name.clone())),
            )
    }

    fn render_column_checkboxes(
        &self,
        setting: &Setting,
        accepts: Accepts,
        label: String,
    ) -> Element {
        let (selected_names, reserved_names) = (
            self.list_selected_columns(setting),
            [&MASS, &TARGET].map(|it| self.list_selected_columns(it)).concat(),
        );
        let render_checkbox = |name: &String| {
            let (checked, input) = (
                selected_names.contains(name),
                create_element("input")
                    .with_attribute("type", "checkbox")
                    .with_action(Action::Column)
                    .with_attribute("name", setting.name),
            );
            create_element("label")
                .with_child(
                    input.with_attribute("value", name).with_flag("checked", checked).with_flag(
                        "disabled",
                        checked && selected_names.len() == 1 && accepts != Accepts::Rows,
                    ),
                )
                .with_child(name.as_str())
        };
        let names = self
            .list_candidates(accepts)
            .into_iter()
            .filter(|name| selected_names.contains(name) || !reserved_names.contains(name));
        create_element("fieldset")
            .with_child(create_element("legend").with_child(label))
            .with_children(names.map(render_checkbox))
    }
}

pub(super) fn create_labelled_field(label: String, field: Element) -> Element {
    let field = field.with_attribute("aria-label", &label);
    create_element("label.field")
        .with_child(create_element("span").with_child(label))
        .with_child(field)
}

pub(super) fn create_select(setting: &Setting, value: &str) -> Element {
    create_element("select")
        .with_action(Action::Pick)
        .with_attribute("name", setting.name)
        .with_attribute("value", value)
}

pub(super) fn create_option(value: &str, label: String) -> Element {
    create_element("option").with_attribute("value", value).with_child(label)
}
