//! A table's revisions as the value of `changes`: `c3.1=4.5&r3=Nice&h1=rain&p1=mass&o2=1&t=`.

use std::collections::BTreeSet;

use grappe_i18n::message;
use grappe_table::{Decimal, Revision, Table, parse_number};

use crate::diagnostic::Diagnostic;
use crate::settings::schema::CHANGES;
use crate::settings::{Change, Settings, link};

/// The most that a lab holds.
pub const MOST: usize = 50_000;

fn revision(key: &str, value: &str) -> Option<Revision> {
    let (kind, place) = key.split_at_checked(1)?;
    let (index, text) = (place.parse().ok(), value.replace('\0', ""));
    Some(match kind {
        "c" => {
            let (row, column) = place.split_once('.')?;
            Revision::Cell(row.parse().ok()?, column.parse().ok()?, text)
        }
        "r" => Revision::RowName(index?, text),
        "h" => Revision::ColumnName(index?, text),
        "p" => Revision::Purpose(index?, value.parse().ok()?),
        "o" => Revision::LeaveOut(index?, value == "1"),
        "t" => Revision::Transpose,
        _ => return None,
    })
}

pub fn parse(text: &str) -> Option<Vec<Revision>> {
    parse_pairs(&link::decode(text).values)
}

pub fn parse_pairs(pairs: &[(String, String)]) -> Option<Vec<Revision>> {
    let pairs = Some(pairs).filter(|pairs| pairs.len() <= MOST)?;
    pairs.iter().map(|(key, value)| revision(key, value)).collect()
}

pub fn apply(table: &mut Table, settings: &Settings) -> Result<(), Diagnostic> {
    apply_pairs(table, &link::decode(settings.get(&CHANGES)).values)
}

pub fn apply_pairs(table: &mut Table, pairs: &[(String, String)]) -> Result<(), Diagnostic> {
    Ok(table.apply_revisions(&parse_pairs(pairs).ok_or(message!("bad-changes", most = MOST))?)?)
}

/// Returns `text` without the names and the cell values that a later revision replaces. Their keys
/// stay, since they may add a row or a column.
pub fn remove_replaced_text(text: &str) -> String {
    let (mut change, mut later_keys) = (link::decode(text), BTreeSet::new());
    for (key, value) in change.values.iter_mut().rev() {
        // A role or a transposition may move the cells that the earlier keys refer to.
        if key.starts_with(['p', 't']) {
            later_keys.clear();
        } else if key.starts_with(['c', 'r', 'h']) && !later_keys.insert(key.clone()) {
            value.clear();
        }
    }
    link::encode(&change)
}

/// The earlier revisions, and then these.
pub fn with(earlier: &str, values: Vec<(String, String)>) -> String {
    let later = link::encode(&Change { values, step: None });
    if earlier.is_empty() { later } else { format!("{earlier}&{later}") }
}

/// What the field with this key was given: one value or, in a cell, a block pasted from a spreadsheet.
pub fn typed(
    table: &Table,
    key: &str,
    text: &str,
    decimal: Decimal,
) -> Result<Vec<(String, String)>, Diagnostic> {
    // Column 0 is that of the names.
    let (top, left) = match revision(key, text) {
        Some(Revision::Cell(row, column, _)) => (row, column + 1),
        Some(Revision::RowName(row, _)) => (row, 0),
        _ => return Ok(vec![(key.to_owned(), text.trim().to_owned())]),
    };
    let mut pairs = Vec::new();
    for (line, row) in text.trim_end_matches(['\r', '\n']).split('\n').zip(top..) {
        for (cell, place) in line.split('\t').map(str::trim).zip(left..) {
            let Some(column) = place.checked_sub(1) else {
                pairs.push((format!("r{row}"), cell.to_owned()));
                continue;
            };
            let known = table.columns.get(column);
            let number = parse_number(cell, decimal)
                .filter(|_| known.is_none_or(|it| it.get_numbers().is_some()));
            let cell = number.map_or_else(|| cell.to_owned(), |number| number.to_string());
            known.map_or(Ok(()), |known| known.check_cell(row, &cell))?;
            pairs.push((format!("c{row}.{column}"), cell));
        }
    }
    Ok(pairs)
}
