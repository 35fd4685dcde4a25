//! Detects the field separator.

use std::borrow::Cow;

use crate::dialect::{CANDIDATES, Dialect, Separator};
use crate::grid::Grid;

const SAMPLE_ROW_COUNT: usize = 200;

/// Returns `text` with normalised line endings and without its `sep=` line, and its dialect.
/// `separator_override` takes precedence over that line and over detection.
pub fn detect_dialect(
    text: &str,
    separator_override: Option<Separator>,
) -> (Cow<'_, str>, Dialect) {
    let text = text.trim_start_matches('\u{feff}');
    let first_line = text.split(['\r', '\n']).next().unwrap_or_default();
    let (text, declared) =
        match first_line.trim_matches('"').strip_prefix("sep=").map(str::as_bytes) {
            Some(&[separator, ..]) if separator.is_ascii() => {
                (&text[first_line.len()..], Some(separator))
            }
            _ => (text, None),
        };
    let text =
        if text.contains('\n') { Cow::Borrowed(text) } else { text.replace('\r', "\n").into() };
    let explicit_dialect =
        separator_override.map(|it| CANDIDATES[it as usize]).or(declared.map(Dialect::Delimited));
    let dialect = explicit_dialect.unwrap_or_else(|| infer_dialect(&text));
    (text, dialect)
}

fn infer_dialect(text: &str) -> Dialect {
    let lines = Grid::parse(text, Dialect::Lines, SAMPLE_ROW_COUNT).unwrap_or_default();
    if is_one_column(&lines) {
        return Dialect::Lines;
    }
    let scores = CANDIDATES.map(|dialect| score_dialect(text, dialect));
    let best_score = scores.into_iter().max().unwrap_or(0);
    // Title and footnote rows lower the score of the correct separator, so a score above half of
    // the best is accepted. A comma with a lower score than spaces is a decimal mark.
    let accept_dialect = |(&dialect, score): (&Dialect, usize)| {
        let is_decimal_mark =
            dialect == Dialect::Delimited(b',') && score < best_score && has_spaced_numbers(&lines);
        (score > 0 && score * 2 > best_score && !is_decimal_mark).then_some(dialect)
    };
    CANDIDATES.iter().zip(scores).find_map(accept_dialect).unwrap_or(Dialect::Lines)
}

/// Returns the number of sampled rows that have the most frequent field count, among rows with two
/// or more fields.
fn score_dialect(text: &str, dialect: Dialect) -> usize {
    match Grid::parse(text, dialect, SAMPLE_ROW_COUNT) {
        Ok(grid) => {
            let field_counts = (0..grid.get_row_count())
                .map(|row| grid.get_field_count(row))
                .filter(|&field_count| field_count > 1);
            // Row names that contain spaces make the field counts of aligned rows unequal.
            if dialect == Dialect::Spaces {
                field_counts.count()
            } else {
                crate::grid::compute_mode(field_counts).1
            }
        }
        // Only the correct separator exceeds the column limit. Select it, so that parsing reports
        // the error.
        Err(crate::Error::TooLarge(_)) => SAMPLE_ROW_COUNT,
        Err(_) => 0,
    }
}

/// Returns true if `lines` is a single header followed by one number per line. Any comma in such a
/// file is a decimal mark.
fn is_one_column(lines: &Grid) -> bool {
    let is_number_or_missing = |row| {
        let line = lines.get_cell(row, 0);
        crate::number::is_number(line) || crate::number::is_missing(line)
    };
    let header = if lines.get_row_count() > 0 { lines.get_cell(0, 0) } else { "" };
    let is_header_space_separated = header.contains(' ')
        && (1..lines.get_row_count()).all(|row| lines.get_cell(row, 0).contains(' '));
    !header.contains([',', ';', '\t', '|'])
        && !is_header_space_separated
        && (1..lines.get_row_count()).all(is_number_or_missing)
}

/// Returns true if most lines contain a comma, and only inside space-separated numbers.
fn has_spaced_numbers(lines: &Grid) -> bool {
    let has_comma_numbers = |&row: &usize| {
        let iter_comma_tokens =
            || lines.get_cell(row, 0).split(' ').filter(|token| token.contains(','));
        iter_comma_tokens().count() > 0 && iter_comma_tokens().all(crate::number::is_number)
    };
    (0..lines.get_row_count()).filter(has_comma_numbers).count() * 2 > lines.get_row_count()
}
