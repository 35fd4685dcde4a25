//! Locates the header and the body of the table in a grid, and excludes titles and footnotes.

use std::ops::Range;

use crate::dialect::Dialect;
use crate::grid::{Grid, compute_mode};
use crate::number::{is_missing, is_number};
use crate::{Error, Limit, Note};

pub struct Layout {
    /// The name of each column, or an empty string for an unnamed column.
    pub column_names: Vec<String>,
    pub body_rows: Vec<usize>,
    pub has_header: bool,
    /// True for space-aligned text, in which the extra fields of a row are part of its name.
    is_aligned: bool,
}

impl Layout {
    pub fn detect(
        grid: &Grid,
        dialect: Dialect,
        header: Option<bool>,
        notes: &mut Vec<Note>,
    ) -> Result<Self, Error> {
        let is_aligned = dialect == Dialect::Spaces;
        let rows = find_table_rows(grid).ok_or(Error::Empty)?;
        let first_row = rows.start;
        let detected_header = detect_header(grid, rows.clone());
        let as_header = header
            .unwrap_or(detected_header.unwrap_or_else(|| has_numeric_labels(grid, first_row)));
        if detected_header.is_none() {
            notes.push(Note::FirstRow { line: grid.get_line_number(first_row), as_header });
        }
        // The row of units is dropped, as are copies of the header, which multi-page exports
        // repeat.
        let unit_row =
            (as_header && is_unit_row(grid, first_row + 1..rows.end)).then_some(first_row + 1);
        let is_metadata = |row: usize| is_comment(grid, row) || unit_row == Some(row);
        let is_body_row = |&row: &usize| {
            !(is_metadata(row) || as_header && grid.iter_cells(row).eq(grid.iter_cells(first_row)))
        };
        let body: Vec<usize> = rows.clone().filter(is_body_row).collect();
        if body.is_empty() {
            return Err(Error::Empty);
        }
        let is_skipped =
            |row: &usize| !rows.contains(row) || (*row != first_row && is_metadata(*row));
        if let Some(first) = (0..grid.get_row_count()).find(is_skipped) {
            let count = (0..grid.get_row_count()).filter(is_skipped).count();
            let text = grid.iter_cells(first).find(|cell| !cell.is_empty()).unwrap_or_default();
            let text = text.chars().take(60).collect();
            notes.push(Note::SkippedLines { count, line: grid.get_line_number(first), text });
        }

        let mut names: Vec<String> = if as_header {
            let normalize_whitespace =
                |name: &str| name.split_whitespace().collect::<Vec<_>>().join(" ");
            grid.iter_cells(first_row).map(normalize_whitespace).collect()
        } else {
            let extents = body.iter().map(|&row| grid.get_extent(row));
            vec![
                String::new();
                if is_aligned { extents.min().unwrap_or(0) } else { compute_mode(extents).0 }
            ]
        };
        let mut field_count = grid.get_field_count(first_row).max(names.len());
        if as_header && has_r_row_names(grid, &body, field_count, dialect) {
            names.insert(0, String::new());
            field_count += 1;
        }
        let field_count = if is_aligned { names.len() } else { field_count };
        body.iter()
            .try_for_each(|&row| check_width(grid, row, names.len()..field_count, dialect))?;
        let max_extent = body.iter().map(|&row| grid.get_extent(row)).max().unwrap_or(0);
        names.resize(names.len().max(max_extent.min(field_count)), String::new());
        Limit::check_shape(body.len(), names.len() - 1)?;
        Ok(Self { column_names: names, body_rows: body, is_aligned, has_header: as_header })
    }

    /// Returns the text of table column `column` in grid row `row`.
    pub fn get_cell<'a>(
        &self,
        grid: &'a Grid,
        row: usize,
        column: usize,
    ) -> std::borrow::Cow<'a, str> {
        let extra_field_count =
            if self.is_aligned { grid.get_extent(row) - self.column_names.len() } else { 0 };
        if column == 0 && extra_field_count > 0 {
            grid.iter_cells(row).take(extra_field_count + 1).collect::<Vec<_>>().join(" ").into()
        } else {
            grid.get_cell(row, column + extra_field_count).into()
        }
    }
}

fn count_filled_cells(grid: &Grid, row: usize) -> usize {
    grid.iter_cells(row).filter(|cell| !cell.is_empty()).count()
}

fn count_numbers(grid: &Grid, row: usize) -> usize {
    grid.iter_cells(row).filter(|cell| is_number(cell)).count()
}

fn is_comment(grid: &Grid, row: usize) -> bool {
    grid.get_cell(row, 0).starts_with("# ") && count_numbers(grid, row) == 0
}

/// Returns at most 200 evenly spaced indices of `rows`, so that titles and footnotes are a small
/// part of the sample.
fn sample_rows(rows: Range<usize>) -> impl Iterator<Item = usize> + Clone {
    let stride = rows.len() / 200 + 1;
    rows.step_by(stride)
}

/// Returns the range of grid rows that holds the header, if any, and the data.
fn find_table_rows(grid: &Grid) -> Option<Range<usize>> {
    let all_rows = 0..grid.get_row_count();
    let numeric_rows = sample_rows(all_rows.clone()).filter(|&row| count_numbers(grid, row) > 0);
    let is_numeric_table = numeric_rows.clone().count() * 3 > sample_rows(all_rows.clone()).count();
    let is_typical = |row: &usize| !is_numeric_table || count_numbers(grid, *row) > 0;
    let modal_cell_count = compute_mode(
        sample_rows(all_rows.clone()).filter(is_typical).map(|row| count_filled_cells(grid, row)),
    )
    .0;
    let modal_number_count = compute_mode(numeric_rows.map(|row| count_numbers(grid, row))).0;

    // A title or a footnote is one phrase, which may be split into a few fields if it contains the
    // separator.
    let is_prose = |row: usize| match count_filled_cells(grid, row) {
        _ if is_comment(grid, row) => true,
        1 => modal_cell_count > 1 && count_numbers(grid, row) == 0,
        filled_count => {
            let is_short = grid.get_field_count(row) + 1 < modal_cell_count
                || filled_count * 2 < modal_cell_count;
            is_short
                && count_numbers(grid, row) * 2 < modal_number_count.max(1)
                && !grid.iter_cells(row).any(|cell| !cell.is_empty() && is_missing(cell))
        }
    };
    let is_data = |row: &usize| !is_prose(*row) && is_typical(row);
    let first = all_rows.clone().find(is_data)?;
    let mut end = all_rows.clone().rfind(is_data)? + 1;
    // A row whose numbers are all missing is still a data row.
    let lacks_numbers = |row: usize| !is_prose(row) && grid.iter_cells(row).any(is_missing);
    while end < grid.get_row_count() && lacks_numbers(end) {
        end += 1;
    }
    let mut start = first;
    while start > 1 && lacks_numbers(start - 1) && !is_prose(start - 2) {
        start -= 1;
    }
    // The header is the row above the data. It can be a single cell if the table has one variable.
    let can_be_header = |row: usize| match count_filled_cells(grid, row) {
        _ if is_comment(grid, row) => {
            is_numeric_table && count_filled_cells(grid, row) == modal_cell_count
        }
        1 => {
            modal_cell_count == 1
                || modal_cell_count == 2 && (row == 0 || grid.get_cell(row, 0).is_empty())
        }
        _ => true,
    };
    let mut first_row =
        start - usize::from(is_numeric_table && start > 0 && can_be_header(start - 1));
    // If that row holds units, the header is the row above it.
    if is_numeric_table
        && first_row > 0
        && modal_cell_count > 1
        && count_filled_cells(grid, first_row - 1) >= modal_cell_count
        && grid.get_field_count(first_row - 1) == grid.get_field_count(first_row)
    {
        first_row -= 1;
    }
    Some(first_row..end)
}

/// Returns `Some(true)` if the first of `rows` is a header. Returns `None` if it has numbers in
/// every numeric column, since it can then be either a header or data.
fn detect_header(grid: &Grid, rows: Range<usize>) -> Option<bool> {
    let (first_row, sampled_rows) = (rows.start, sample_rows(rows.start + 1..rows.end));
    if count_numbers(grid, first_row) == 0
        || sampled_rows
            .clone()
            .all(|row| grid.get_field_count(row) == grid.get_field_count(first_row) + 1)
            && rows.len() > 2
    {
        return Some(true);
    }
    (count_text_above_numbers(grid, rows) > 0).then_some(true)
}

/// Counts the non-numeric cells of the first of `rows` that are in numeric columns.
fn count_text_above_numbers(grid: &Grid, rows: Range<usize>) -> usize {
    let sampled_rows = sample_rows(rows.start + 1..rows.end);
    let is_text_above_numbers = |&(column, cell): &(usize, &str)| {
        let number_count =
            sampled_rows.clone().filter(|&row| is_number(grid.get_cell(row, column))).count();
        !is_number(cell) && !is_missing(cell) && number_count * 2 > sampled_rows.clone().count()
    };
    grid.iter_cells(rows.start).enumerate().filter(is_text_above_numbers).count()
}

/// Returns true if the first of `rows` holds units: text in place of all its numbers. In a named
/// row, a single text cell may be a typing error and is not sufficient.
fn is_unit_row(grid: &Grid, rows: Range<usize>) -> bool {
    let first_row = rows.start;
    // A dash means "no unit". In a table with row names, a data row would have a name.
    let is_dashes = || {
        let next = grid.get_cell(first_row + 1, 0);
        grid.get_cell(first_row, 0).is_empty()
            && grid.iter_cells(first_row).all(is_missing)
            && !is_number(next)
            && !is_missing(next)
    };
    rows.len() > 2
        && count_numbers(grid, first_row) == 0
        && (is_dashes()
            || count_text_above_numbers(grid, rows)
                > usize::from(!grid.get_cell(first_row, 0).is_empty()))
}

/// Returns true if the numbers of `row` are increasing years or column numbers.
fn has_numeric_labels(grid: &Grid, row: usize) -> bool {
    let labels: Option<Vec<u32>> =
        grid.iter_cells(row).filter(|cell| is_number(cell)).map(|cell| cell.parse().ok()).collect();
    let Some(labels) = labels.filter(|labels| labels.is_sorted_by(|a, b| a < b)) else {
        return false;
    };
    let are_years = labels.len() > 1 && labels.iter().all(|label| (1800..2200).contains(label));
    are_years || grid.get_cell(row, 0).is_empty() && grid.get_extent(row) > 2
}

/// Returns true if the `body` rows start with row names in R's format, which has no header field
/// for them.
fn has_r_row_names(grid: &Grid, body: &[usize], field_count: usize, dialect: Dialect) -> bool {
    if dialect == Dialect::Spaces {
        return body.iter().all(|&row| grid.get_extent(row) > field_count);
    }
    body.iter().all(|&row| grid.get_field_count(row) == field_count + 1)
        && body.iter().any(|&row| grid.get_extent(row) > field_count)
        && !body.iter().all(|&row| has_split_number(grid, row, dialect))
}

/// Returns true if an unquoted decimal comma may have split a number of `row` into two fields.
fn has_split_number(grid: &Grid, row: usize, dialect: Dialect) -> bool {
    let is_digits = |cell: &str| !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit());
    let mut pairs = grid.iter_cells(row).zip(grid.iter_cells(row).skip(1));
    dialect == Dialect::Delimited(b',')
        && pairs.any(|(a, b)| is_digits(a.trim_start_matches('-')) && is_digits(b))
}

/// Returns an error if `row` has fewer than `allowed.start` fields (the named columns), or a
/// non-empty cell beyond `allowed.end` fields (the header's field count).
fn check_width(
    grid: &Grid,
    row: usize,
    allowed: Range<usize>,
    dialect: Dialect,
) -> Result<(), Error> {
    let (line, found) = (grid.get_line_number(row), grid.get_extent(row));
    if found > allowed.end
        && (dialect != Dialect::Spaces || is_number(grid.get_cell(row, found - allowed.end)))
    {
        let decimal_commas = has_split_number(grid, row, dialect);
        return Err(Error::ExtraFields { line, found, expected: allowed.end, decimal_commas });
    }
    if grid.get_field_count(row) < allowed.start && (dialect == Dialect::Spaces || found > 1) {
        return Err(Error::MissingFields {
            line,
            found: grid.get_field_count(row),
            expected: allowed.start,
        });
    }
    Ok(())
}
