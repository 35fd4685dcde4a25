//! The columns that an MCA takes, and the recoding of its number columns into levels.

use grappe_core::Points;
use grappe_core::scaling::{Scale, Scaling};
use grappe_table::{Column, Role, Values, is_identifier};

use crate::diagnostic::Diagnostic;
use crate::selection::{
    Chooser, Selection, collect_numbers, column, name_columns, note_unused_text_columns,
    offer_columns,
};

/// A number column with at most this many distinct values has one level for each.
const MAX_CODE_COUNT: usize = 6;

/// Selects one 0/1 variable for each level of the columns in `names`.
///
/// If `names` is empty, it takes the categories and the active numbers that are codes. Where there
/// are fewer than two categories, it takes all the active numbers.
pub fn select_indicators(chooser: Chooser, names: &[String]) -> Result<Selection, Diagnostic> {
    let (table, mut rows, mut notes) = (chooser.table, chooser.get_active_rows(), Vec::new());
    let mut columns: Vec<&Column> =
        names.iter().map(|name| column(table, name)).collect::<Result<_, _>>()?;
    if names.is_empty() {
        columns = table.get_categories();
        let is_used = |column: &&Column| columns.len() < 2 || has_codes(column, &rows);
        let (used, left_out): (Vec<_>, Vec<_>) = chooser.active().into_iter().partition(is_used);
        columns.extend(used);
        notes.extend(offer_columns("number-columns-left-out", &columns, &left_out));
        note_unused_text_columns(table, &[], &mut notes);
    }

    let mass = chooser.mass()?;
    rows.retain(|&row| columns.iter().chain(&mass).all(|column| !column.is_missing(row)));
    let masses = chooser.get_masses(&rows)?;
    let (mut recoded, mut binned) = (Vec::new(), Vec::new());
    for column in columns {
        let bins = collect_numbers(table, column, &rows, &masses)?
            .filter(needs_bins)
            .map(|values| Scaling::fit(&values, Scale::StandardSample));
        binned.extend(bins.is_some().then_some(column));
        recoded.push(recode_column(column, bins.as_ref(), &format!("{}:", column.name)));
    }
    let mut selection = chooser.select(&recoded.iter().collect::<Vec<_>>(), &[])?;
    selection.notes.extend(name_columns("cut-in-three", &binned).into_iter().chain(notes));
    Ok(selection)
}

/// Returns true if an MCA cuts `values` into three ranges, instead of taking each as a level.
pub fn needs_bins(values: &Points) -> bool {
    values.count_distinct(MAX_CODE_COUNT + 1) > MAX_CODE_COUNT
}

/// Returns true if `column` holds a few repeated whole numbers on `rows`, as answers from 1 to 5 do.
fn has_codes(column: &Column, rows: &[usize]) -> bool {
    let Some(numbers) = column.get_numbers() else { return false };
    let (mut codes, mut cell_count) = (Vec::new(), 0);
    for value in rows.iter().map(|&row| numbers[row]).filter(|value| !value.is_nan()) {
        cell_count += 1;
        if !codes.contains(&value) {
            codes.push(value);
        }
        if value.fract() != 0.0 || codes.len() > MAX_CODE_COUNT {
            return false;
        }
    }
    codes.len() < cell_count && !is_identifier(codes.len(), cell_count)
}

/// Returns `column` as a category whose levels start with `prefix`. With `bins`, a number is low,
/// middle or high, at half a standard deviation from the mean.
pub fn recode_column(column: &Column, bins: Option<&Scaling>, prefix: &str) -> Column {
    let format_level = |row: usize| {
        let level = match column.get_numbers().zip(bins) {
            _ if column.is_missing(row) => return None,
            Some((numbers, bins)) => {
                let score = bins.scale_point(&numbers[row..=row])[0];
                ["−", "≈", "+"][(score.round().clamp(-1.0, 1.0) + 1.0) as usize].to_owned()
            }
            None => column.format_cell(row),
        };
        Some(format!("{prefix}{level}"))
    };
    let cells: Vec<Option<String>> = (0..column.get_row_count()).map(format_level).collect();
    Column {
        name: column.name.clone(),
        role: Role::Active,
        values: Values::from_categories(cells.iter().map(Option::as_deref)),
    }
}
