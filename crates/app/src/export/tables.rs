//! Exports tables as CSV or TSV for a spreadsheet.

use grappe_i18n::{Localizer, localize};
use grappe_scene::colouring::Colouring;
use grappe_scene::text_table::TextTable;
use grappe_table::{Decimal, Table, Writer, parse_number};

use crate::lab::CurrentResult;
use crate::settings::schema::{AXES, NAMES};

/// The number of axes to export, unless the `axes` setting retains more.
const DEFAULT_AXIS_COUNT: usize = 10;

/// Returns `name`, with a number after it if one of `headers` already has that name.
fn make_unique(name: &str, headers: &[String]) -> String {
    let (mut unique, mut suffix) = (name.to_owned(), 1);
    while headers.iter().any(|header| header.eq_ignore_ascii_case(&unique)) {
        suffix += 1;
        unique = format!("{name} ({suffix})");
    }
    unique
}

/// Returns the headers of the CSV. The table's columns keep their names, and no name is repeated.
fn list_headers(table: &Table, added_names: &[String], localizer: &Localizer) -> Vec<String> {
    let mut headers: Vec<String> = table.columns.iter().map(|it| it.name.clone()).collect();
    let heading = if table.row_name_header.is_empty() {
        &localizer.get_text("export-name")
    } else {
        &table.row_name_header
    };
    headers.insert(0, make_unique(heading, &headers));
    for name in added_names {
        headers.push(make_unique(name, &headers));
    }
    headers
}

/// Writes every row of the table with its results. A supplementary row has coordinates and no
/// class. A row that the analysis excluded has neither.
pub fn write_results_csv(
    result: &CurrentResult,
    decimal: Decimal,
    localizer: &Localizer,
) -> String {
    let (table, study, settings) = (&*result.table, &result.study, &result.request.settings);
    let labels = result.walkthrough.get_labels();
    let get_class_name =
        |members: Vec<usize>| settings.pair(&NAMES, &Colouring::compute_class_key(&members));
    let names: Vec<Option<String>> = labels
        .iter()
        .flat_map(|labels| Colouring::from_labels(labels).list_members())
        .map(get_class_name)
        .collect();
    let has_names = names.iter().any(Option::is_some);
    let max_axis_count = settings.get(&AXES).parse().unwrap_or(0).max(DEFAULT_AXIS_COUNT);
    let scores = study.axes.as_ref().map(|axes| axes.scores(&study.points, max_axis_count));
    let axis_count = scores.as_ref().map_or(0, |scores| scores.width());
    let projections = study.project_supplementary_rows();
    let mut added_headers: Vec<String> =
        labels.iter().map(|_| localizer.get_text("export-class")).collect();
    added_headers.extend(has_names.then(|| localizer.get_text("export-class-name")));
    added_headers
        .extend((0..axis_count).map(|axis| localize!(localizer, "axis-number", axis = axis + 1)));

    let mut writer = Writer::new_csv(decimal);
    list_headers(table, &added_headers, localizer).iter().for_each(|name| writer.write_text(name));
    writer.end_row();
    for (row, name) in table.row_names.iter().enumerate() {
        writer.write_text(name);
        for column in &table.columns {
            match column.get_numbers() {
                Some(numbers) => writer.write_number(numbers[row]),
                None => writer.write_text(column.get_category(row).unwrap_or_default()),
            }
        }
        let individual = study.rows.binary_search(&row).ok();
        if let Some(labels) = &labels {
            let class = individual.map(|individual| labels[individual] as usize);
            writer.write_number(class.map_or(f64::NAN, |class| class as f64 + 1.0));
            if has_names {
                writer.write_text(
                    class.and_then(|class| names[class].as_deref()).unwrap_or_default(),
                );
            }
        }
        let coordinates = match individual.zip(scores.as_ref()) {
            Some((individual, scores)) => scores.row(individual),
            None => {
                projections.iter().find(|it| it.0 == *name).map_or(&[][..], |it| &it.1.coordinates)
            }
        };
        (0..axis_count).for_each(|axis| {
            writer.write_number(coordinates.get(axis).copied().unwrap_or(f64::NAN))
        });
        writer.end_row();
    }
    writer.finish()
}

/// Writes `text_table` as TSV, with numbers in a format that a spreadsheet parses.
pub fn write_clipboard_table(text_table: &TextTable, localizer: &Localizer) -> String {
    let decimal = Decimal::from_mark(localizer.get_language().get_decimal_mark());
    let (mut writer, has_details) =
        (Writer::new_tsv(decimal), text_table.rows.iter().any(|row| !row.detail.is_empty()));
    text_table.headers.iter().for_each(|name| writer.write_text(name));
    writer.end_row();
    for row in &text_table.rows {
        writer.write_text(&row.name);
        for text in row.cells.iter().map(|cell| &cell.text) {
            let convert_superscript = |character| {
                "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
                    .chars()
                    .position(|it| it == character)
                    .and_then(|index| "0123456789-".chars().nth(index))
            };
            let plain: String = text
                .replace("×10", "e")
                .chars()
                .map(|it| convert_superscript(it).unwrap_or(it))
                .collect();
            match parse_number(&plain, decimal) {
                Some(_) if text.ends_with('%') => writer
                    .write_verbatim(&text.replace(['\u{a0}', '\u{202f}'], "").replace('−', "-")),
                Some(number) => writer.write_number(number),
                None => writer.write_text(text),
            }
        }
        has_details.then(|| writer.write_text(&row.detail));
        writer.end_row();
    }
    writer.finish()
}
