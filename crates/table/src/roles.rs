//! Detects the column of row names, and the rows and columns that are not measurements.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::number::is_missing;
use crate::{Column, Note, Reason, Role, Table, Values};

const IDENTIFIER_WORDS: &[&str] = &[
    "id",
    "ident",
    "identifiant",
    "identifier",
    "index",
    "idx",
    "code",
    "codgeo",
    "insee",
    "siren",
    "siret",
    "zip",
    "zipcode",
    "postcode",
    "matricule",
    "numéro",
    "numero",
    "n°",
    "#",
    "rownames",
    "unnamed",
];
/// Headers that denote a count as often as an identifier. Such a column is an identifier only if
/// its values number the rows consecutively.
const COUNTER_NAMES: &[&str] = &[
    "", "X", "n", "N", "no", "No", "num", "Num", "obs", "Obs", "row", "ligne", "individu",
    "Individu", "...1",
];
const YEAR_WORDS: &[&str] = &["year", "année", "annee", "an", "yr", "millésime"];
const RANK_WORDS: &[&str] = &["rank", "rang", "ranking", "classement"];
const TOTAL_WORDS: &[&str] =
    &["total", "totaux", "totals", "ensemble", "somme", "sum", "moyenne", "mean", "average"];

/// If more rows than this are named like a total, none is treated as a total.
const MAX_TOTAL_ROW_COUNT: usize = 200;

pub fn format_default_name(index: usize) -> String {
    format!("V{}", index + 1)
}

pub fn assign_roles(
    mut columns: Vec<Column>,
    row_count: usize,
    notes: Vec<Note>,
    keep_totals: bool,
) -> Table {
    let has_header = columns.iter().any(|column| !column.name.is_empty());
    let names = extract_row_names(&mut columns, row_count, has_header);
    let has_row_names = names.is_some();
    let (row_name_header, row_names) =
        names.unwrap_or_else(|| (String::new(), vec![String::new(); row_count]));
    let mut table =
        Table { row_names, has_row_names, row_name_header, columns, notes, ..Table::default() };
    let total_rows = find_total_rows(&table);
    let body_row_count = (0..row_count)
        .rev()
        .find(|row| !total_rows.iter().any(|total| total.0 == *row))
        .map_or(row_count, |last| last + 1);
    for (row, name) in total_rows.into_iter().filter(|_| !keep_totals) {
        table.notes.push(Note::TotalRow { name, row });
        table.excluded_rows.push(row);
    }
    let reasons: Vec<_> = table
        .columns
        .iter()
        .map(|column| detect_non_measurement(column, &table.columns, has_header, body_row_count))
        .collect();
    let is_measurement = |(column, reason): (&Column, &Option<Reason>)| {
        column.get_numbers().is_some() && reason.is_none()
    };
    let has_measurement = table.columns.iter().zip(&reasons).any(is_measurement);

    deduplicate_column_names(&mut table.columns);
    for (column, reason) in table.columns.iter_mut().zip(reasons) {
        remove_missing_levels(&mut column.values);
        if let Some(reason) = reason.filter(|_| has_measurement) {
            column.role =
                if reason == Reason::Identifier { Role::Ignored } else { Role::Supplementary };
            table.notes.push(Note::SetAside { column: column.name.clone(), reason });
        }
    }
    normalize_table(&mut table);
    table
}

fn deduplicate_column_names(columns: &mut [Column]) {
    let mut names: Vec<String> = columns.iter().map(|column| column.name.clone()).collect();
    deduplicate_names(&mut names, format_default_name);
    columns.iter_mut().zip(names).for_each(|(column, name)| column.name = name);
}

/// Makes the row and column names unique, and updates the notes to match the contents of `table`.
pub fn normalize_table(table: &mut Table) {
    table.notes.retain(|note| match note {
        Note::TotalRow { row, .. } => table.excluded_rows.contains(row),
        other => *other != Note::DistanceMatrix,
    });
    deduplicate_column_names(&mut table.columns);
    if let Some(name) = deduplicate_names(&mut table.row_names, |row| (row + 1).to_string()) {
        table.notes.retain(|note| !matches!(note, Note::RepeatedNames { .. }));
        table.notes.push(Note::RepeatedNames { name });
    }
    if is_distance_matrix(table) {
        table.notes.push(Note::DistanceMatrix);
    }
}

/// Removes the column of row names from `columns`, and the unnamed index column that R or pandas
/// writes before it. Returns the header and the row names.
fn extract_row_names(
    columns: &mut Vec<Column>,
    row_count: usize,
    has_header: bool,
) -> Option<(String, Vec<String>)> {
    let is_index =
        |column: &Column| column.name.is_empty() && column.get_numbers().is_some_and(are_integers);
    let index_column =
        (has_header && columns.first().is_some_and(is_index)).then(|| columns.remove(0));
    let is_name = |(index, column): (usize, &Column)| match &column.values {
        Values::Categories { levels, .. } if index == 0 => levels.len() * 2 > row_count,
        Values::Categories { levels, .. } => levels.len() * 10 >= row_count * 8,
        Values::Numbers(_) => false,
    };
    // A column of numeric codes supplies the row names only if no text column qualifies.
    let candidates = columns.iter().enumerate().filter(|&it| is_name(it));
    if let Some((index, _)) = candidates.min_by_key(|it| it.1.role == Role::Ignored) {
        let column = columns.remove(index);
        return Some((
            column.name.clone(),
            (0..row_count).map(|row| column.format_cell(row)).collect(),
        ));
    }
    let format_name =
        |number: &f64| if number.is_nan() { String::new() } else { (*number as i64).to_string() };
    Some((String::new(), index_column?.get_numbers()?.iter().map(format_name).collect()))
}

fn are_integers(numbers: &[f64]) -> bool {
    numbers.iter().all(|number| number.is_nan() || number.fract() == 0.0)
}

/// Splits `name` into lower-case words: `CustomerID` and `customer_id` both end with `id`.
fn split_words(name: &str) -> Vec<String> {
    let mut spaced_name = String::new();
    for (character, previous) in name.chars().zip(" ".chars().chain(name.chars())) {
        if character.is_uppercase() && previous.is_lowercase() {
            spaced_name.push(' ');
        }
        spaced_name.push(if character == 'É' { 'é' } else { character.to_ascii_lowercase() });
    }
    spaced_name
        .split([' ', '_', '.', '-', ':', '(', ')'])
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn detect_non_measurement(
    column: &Column,
    columns: &[Column],
    has_header: bool,
    row_count: usize,
) -> Option<Reason> {
    if column.role == Role::Ignored {
        return Some(Reason::Identifier);
    }
    let numbers = column
        .get_numbers()
        .map(|numbers| &numbers[..row_count])
        .filter(|numbers| are_integers(numbers))?;
    let words = split_words(&column.name);
    let starts_or_ends_with = |list: &[&str]| {
        [words.first(), words.last()]
            .into_iter()
            .flatten()
            .any(|word| list.contains(&word.as_str()))
    };
    let is_row_counter =
        numbers[0] <= 1.0 && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1.0);
    let is_x_coordinate = column.name == "X" && columns.iter().any(|other| other.name == "Y");
    // A first column that numbers eight or more rows is an identifier whatever its name, unless it
    // is the x of an (x, y) pair.
    let other_numeric_count =
        columns.iter().filter(|other| other.get_numbers().is_some()).count() - 1;
    let is_leading_column =
        std::ptr::eq(column, &columns[0]) && row_count >= 8 && other_numeric_count >= 2;
    // "Price index" and "Lines of code" are measurements; "index" and "postal code" are not.
    let is_measurement_name = words.len() > 1
        && words.iter().any(|word| ["index", "of", "de"].contains(&word.as_str()))
        && words[0] != "code"
        && words[0] != "numéro";
    if starts_or_ends_with(IDENTIFIER_WORDS) && !is_measurement_name
        || (is_leading_column || has_header && COUNTER_NAMES.contains(&column.name.as_str()))
            && is_row_counter
            && !is_x_coordinate
    {
        Some(Reason::Identifier)
    } else if starts_or_ends_with(YEAR_WORDS)
        && numbers.iter().all(|year| year.is_nan() || (1500.0..2200.0).contains(year))
    {
        Some(Reason::Year)
    } else {
        starts_or_ends_with(RANK_WORDS).then_some(Reason::Rank)
    }
}

/// Returns the index and the name of each total row. A total row is named like a total and, in some
/// column, holds the sum or the mean of the other rows, or of the rows between it and the nearest
/// total above or below.
fn find_total_rows(table: &Table) -> Vec<(usize, String)> {
    let row_count = table.row_names.len();
    let is_total = |label: &&str| {
        let has_total_prefix = TOTAL_WORDS.iter().any(|total| {
            label.as_bytes().windows(3).any(|it| it.eq_ignore_ascii_case(&total.as_bytes()[..3]))
        });
        has_total_prefix
            && split_words(label).iter().any(|word| TOTAL_WORDS.contains(&word.as_str()))
    };
    let first_category = table.columns.iter().find(|column| column.get_numbers().is_none());
    let name = |row: usize| {
        let labels = [
            Some(table.row_names[row].as_str()),
            first_category
                .filter(|_| !table.has_row_names || row + 1 == row_count)
                .and_then(|it| it.get_category(row)),
        ];
        Some((row, labels.into_iter().flatten().find(is_total)?.to_owned()))
    };
    let candidates: Vec<(usize, String)> =
        (0..row_count).filter_map(name).take(MAX_TOTAL_ROW_COUNT + 1).collect();
    if candidates.len() > MAX_TOTAL_ROW_COUNT
        || candidates.len() + 2 > row_count
        || candidates.len() * 2 > row_count
    {
        return Vec::new();
    }
    let candidate_rows: Vec<usize> = candidates.iter().map(|it| it.0).collect();
    let sum_and_count = |numbers: &[f64], range: Range<usize>| {
        let valid_rows = range
            .filter(|row| candidate_rows.binary_search(row).is_err() && !numbers[*row].is_nan());
        valid_rows.fold((0.0, 0.0), |(sum, count), row| (sum + numbers[row], count + 1.0))
    };
    let columns =
        table.columns.iter().filter_map(Column::get_numbers).filter(|_| !candidates.is_empty());
    let columns: Vec<_> =
        columns.map(|numbers| (numbers, sum_and_count(numbers, 0..row_count))).collect();
    let is_confirmed = |&(index, (row, name)): &(usize, &(usize, String))| {
        let rows_above = index.checked_sub(1).map_or(0, |previous| candidate_rows[previous])..*row;
        let rows_below = *row..candidate_rows.get(index + 1).copied().unwrap_or(row_count);
        // In the last rows of a table the name is sufficient, except "Total", which is also an oil
        // company.
        let is_name_sufficient = row_count - row == candidate_rows.len() - index
            && !name.contains(' ')
            && !name.eq_ignore_ascii_case("total")
            && !table.row_names[*row].is_empty();
        let matches_aggregate = |&(numbers, overall): &(&[f64], (f64, f64))| {
            let aggregates = [
                overall,
                sum_and_count(numbers, rows_above.clone()),
                sum_and_count(numbers, rows_below.clone()),
            ];
            let is_near =
                |value: f64| value != 0.0 && (value - numbers[*row]).abs() <= 0.01 * value.abs();
            // A row in the middle of the table is often close to a mean by coincidence.
            let is_first_or_trailing = *row == 0 || row_count - row == candidate_rows.len() - index;
            aggregates.iter().any(|&(sum, count)| {
                count > 1.0 && (is_near(sum) || is_first_or_trailing && is_near(sum / count))
            })
        };
        is_name_sufficient || columns.iter().any(matches_aggregate)
    };
    candidates.iter().enumerate().filter(is_confirmed).map(|it| it.1.clone()).collect()
}

fn remove_missing_levels(values: &mut Values) {
    if let Values::Categories { levels, codes } = values {
        let level = |code: &Option<u32>| code.map(|code| levels[code as usize].as_str());
        *values = Values::from_categories(codes.iter().map(|code| {
            level(code).filter(|it| !is_missing(it) || it.eq_ignore_ascii_case("none"))
        }));
    }
}

/// Replaces each empty name with `format_default(index)`, and appends a number to each duplicate.
/// Returns the first duplicated name.
fn deduplicate_names(names: &mut [String], format_default: fn(usize) -> String) -> Option<String> {
    if names.iter().all(String::is_empty) {
        names.iter_mut().enumerate().for_each(|(index, name)| *name = format_default(index));
        return None;
    }
    let mut sorted: Vec<&str> = names.iter().map(String::as_str).collect();
    sorted.sort_unstable();
    if !sorted[0].is_empty() && sorted.windows(2).all(|pair| pair[0] != pair[1]) {
        return None;
    }
    let mut used_names: BTreeSet<String> = BTreeSet::new();
    let mut copy_counts: BTreeMap<String, usize> = BTreeMap::new();
    let mut first_duplicate = None;
    for (index, name) in names.iter_mut().enumerate() {
        if name.is_empty() {
            *name = format_default(index);
        }
        let base = name.clone();
        while !used_names.insert(name.clone()) {
            first_duplicate.get_or_insert_with(|| base.clone());
            let copy_count = copy_counts.entry(base.clone()).or_insert(1);
            *copy_count += 1;
            *name = format!("{base} ({copy_count})");
        }
    }
    first_duplicate
}

fn is_distance_matrix(table: &Table) -> bool {
    let columns: Vec<&[f64]> = table.columns.iter().filter_map(Column::get_numbers).collect();
    let has_matching_names = table.columns.iter().map(|column| &column.name).eq(&table.row_names);
    let is_symmetric_at = |i: usize, j: usize| {
        let (a, b) = (columns[i][j], columns[j][i]);
        if i == j { a == 0.0 || a.is_nan() } else { a == b || a.is_nan() != b.is_nan() }
    };
    let n = columns.len();
    has_matching_names
        && n == table.row_names.len()
        && n > 2
        && columns.iter().any(|column| column.iter().any(|&value| value > 0.0))
        && (0..n).all(|i| (0..=i).all(|j| is_symmetric_at(i, j)))
}
