//! Tables as plain objects, which a caller may change before passing them back.

use grappe_app::diagnostic::Diagnostic;
use grappe_app::file::{File, Opened};
use grappe_i18n::{Argument, message};
use grappe_table::{Column, Limit, Note, Table, Values};
use js_sys::{Array, Float64Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::options::{get_by_index, get_property, read_numbers, run_with_options};
use crate::{object, reply};

/// Parses `source`, which is text, the output of a decoder, or the size of a file that is too
/// large.
#[wasm_bindgen(js_name = readTable)]
pub fn read_table(source: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(
        options,
        &[&["sheet", "separator", "decimal", "header", "keepTotals"]],
        |options| {
            Limit::Bytes.check(source.as_f64().unwrap_or(0.0) as usize)?;
            let file = read_file(source)?;
            let names: Vec<String> = file
                .sheets
                .iter()
                .map(|sheet| sheet.name.clone())
                .filter(|name| !name.is_empty())
                .collect();
            let find_by_index = |sheet: &JsValue| {
                sheet
                    .as_f64()
                    .map(|index| get_by_index(&names, index).cloned().unwrap_or(index.to_string()))
            };
            let sheet_name = options
                .read("sheet", |sheet| sheet.as_string().or_else(|| find_by_index(sheet)))?;
            if let Some(sheet) = sheet_name.as_ref().filter(|sheet| !names.contains(sheet)) {
                return Err(message!(
                    "unknown-sheet",
                    sheet = sheet,
                    sheets = Argument::from_items(&names)
                )
                .into());
            }
            let sheet = file
                .sheet(sheet_name.as_deref().unwrap_or_default())
                .ok_or(message!("empty-table"))?;
            let import_options = grappe_table::Options {
                separator: options.read_choice("separator")?,
                decimal: options.read_choice("decimal")?,
                header: options.read("header", JsValue::as_bool)?,
                keep_totals: options.read("keepTotals", JsValue::as_bool)?.unwrap_or(false),
            };
            let mut table = sheet.read_table(import_options)?;
            table.remove_excluded_rows();
            let mut notes: Vec<Diagnostic> =
                table.notes.iter().map(|note| Diagnostic::from_note(note, &table)).collect();
            if sheet_name.is_none() && names.len() > 1 {
                notes
                    .push(message!("about-sheet", sheet = &sheet.name, count = names.len()).into());
            }
            Ok(object! {
                rowNames: reply::write_strings(&table.row_names),
                columns: table.columns.iter().map(write_column).collect::<Array>(),
                sheets: reply::write_strings(&names),
                notes: reply::write_notes(&notes, options.language),
            })
        },
    )
}

fn read_file(source: JsValue) -> Result<File, Diagnostic> {
    let opened = match source.dyn_ref::<Uint8Array>() {
        Some(decoded) => Opened::receive(&decoded.to_vec())?,
        None => Opened::text("", &source.as_string().ok_or(message!("bad-source"))?),
    };
    // A saved lab is rejected, since its table is incomplete without its revisions.
    Ok(opened.file.filter(|_| opened.state.is_none()).ok_or(message!("bad-source"))?)
}

#[wasm_bindgen(js_name = isWorkbook)]
pub fn is_workbook(start: &[u8]) -> bool {
    grappe_table::is_workbook(start)
}

#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    Limit::Bytes.get_maximum()
}

fn write_column(column: &Column) -> JsValue {
    let (kind, values): (&str, JsValue) = match &column.values {
        Values::Numbers(numbers) => ("number", Float64Array::from(&numbers[..]).into()),
        Values::Categories { levels, codes } => {
            let levels: Vec<JsValue> = levels.iter().map(JsValue::from).collect();
            let write_cell = |code: &Option<u32>| {
                code.map_or(JsValue::NULL, |code| levels[code as usize].clone())
            };
            ("category", codes.iter().map(write_cell).collect::<Array>().into())
        }
    };
    object! { name: &column.name, kind: kind, role: <&str>::from(column.role), values: values }
}

pub fn parse_table_object(table: &JsValue) -> Option<Table> {
    let read_list = |object: &JsValue, name| get_property(object, name)?.dyn_into::<Array>().ok();
    let read_string = |object: &JsValue, name| get_property(object, name)?.as_string();
    let row_names: Vec<String> =
        read_list(table, "rowNames")?.iter().map(|name| name.as_string()).collect::<Option<_>>()?;
    let read_column = |column: JsValue| {
        let cells = get_property(&column, "values")?;
        let values = if read_string(&column, "kind")? == "number" {
            Values::Numbers(read_numbers(&cells)?)
        } else {
            let cells: Vec<Option<String>> =
                cells.dyn_ref::<Array>()?.iter().map(|cell| cell.as_string()).collect();
            Values::from_categories(cells.iter().map(Option::as_deref))
        };
        let role = read_string(&column, "role")?.parse().ok()?;
        (get_property(&cells, "length")? == row_names.len()).then_some(Column {
            name: read_string(&column, "name")?,
            role,
            values,
        })
    };
    let columns = read_list(table, "columns")?.iter().map(read_column).collect::<Option<_>>()?;
    let is_matrix =
        |note: JsValue| read_string(&note, "code").as_deref() == Some("distance-matrix");
    let notes = read_list(table, "notes")
        .is_some_and(|notes| notes.iter().any(is_matrix))
        .then_some(Note::DistanceMatrix);
    Some(Table {
        row_names,
        has_row_names: true,
        columns,
        notes: notes.into_iter().collect(),
        ..Table::default()
    })
}
