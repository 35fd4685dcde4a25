//! Reads the cells of an OpenDocument spreadsheet (ODF 1.2, section 9.1). calamine is not used,
//! because it expands repeated cells before they can be counted.

use std::io::BufRead;

use calamine::Data;
use quick_xml::events::{BytesStart, Event};

use super::{WorkbookBuilder, to_workbook_error};
use crate::{Error, Limit};

fn get_attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(quick_xml::escape::unescape(&attribute.value).ok()?.into_owned())
}

fn get_repeat_count(tag: &BytesStart, name: &str) -> usize {
    get_attribute(tag, name).and_then(|count| count.parse::<u32>().ok()).map_or(1, |it| it as usize)
}

/// Returns the number, date or boolean in the attributes of a cell's `tag`, or `None` for a text
/// cell.
fn get_stored_value(tag: &BytesStart) -> Option<Data> {
    let number = get_attribute(tag, "office:value").and_then(|value| value.parse().ok());
    number
        .map(Data::Float)
        .or_else(|| get_attribute(tag, "office:date-value").map(Data::DateTimeIso))
        .or_else(|| get_attribute(tag, "office:boolean-value").map(|it| Data::Bool(it == "true")))
}

pub fn read_ods(content: impl BufRead, builder: &mut WorkbookBuilder) -> Result<(), Error> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut skip_buffer) = (Vec::new(), Vec::new());
    let (mut name, mut text, mut value) = (String::new(), String::new(), None);
    let (mut row, mut row_repeat_count, mut column, mut column_repeat_count) =
        (0_usize, 1, 0_usize, 1);
    let mut cells = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(to_workbook_error)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    (name, row) = (get_attribute(&tag, "table:name").unwrap_or_default(), 0)
                }
                "table:table-row" => {
                    (row_repeat_count, column) =
                        (get_repeat_count(&tag, "table:number-rows-repeated"), 0)
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    (column_repeat_count, value) = (
                        get_repeat_count(&tag, "table:number-columns-repeated"),
                        get_stored_value(&tag),
                    );
                    text.clear();
                }
                "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                "office:annotation" | "draw:frame" | "draw:custom-shape" => {
                    reader
                        .read_to_end_into(tag.name(), &mut skip_buffer)
                        .map_err(to_workbook_error)?;
                }
                _ => {}
            },
            Event::Text(fragment) => text.push_str(&fragment),
            Event::GeneralRef(entity) => {
                text.push_str(
                    &quick_xml::escape::unescape(&format!("&{};", &*entity))
                        .map_err(to_workbook_error)?,
                );
            }
            Event::End(tag) => match tag.name().0 {
                "table:table-cell" | "table:covered-table-cell" => {
                    let trimmed_text = Some(text.trim()).filter(|it| !it.is_empty());
                    let end = column.saturating_add(column_repeat_count);
                    let value = value.take().or(trimmed_text.map(|it| Data::String(it.into())));
                    cells.extend(value.map(|value| (column..end, value)));
                    column = end;
                }
                "table:table-row" => {
                    let end = row.saturating_add(row_repeat_count);
                    let filled_count: usize =
                        cells.iter().map(|it| it.0.len()).fold(0, usize::saturating_add);
                    Limit::Cells
                        .check(filled_count.saturating_sub(1).saturating_mul(row_repeat_count))?;
                    for row in (row..end).take_while(|_| filled_count > 0) {
                        for (columns, value) in &cells {
                            columns
                                .clone()
                                .try_for_each(|column| builder.write_cell(row, column, value))?;
                        }
                    }
                    cells.clear();
                    row = end;
                }
                "table:table" => builder.finish_sheet(std::mem::take(&mut name)),
                _ => {}
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
