//! Splits text into trimmed cells, and drops blank rows.

use std::collections::BTreeMap;

use crate::{Error, Limit, dialect::Dialect};

/// The number of rows and columns allowed beyond a [`Limit`], for the header, row names, titles and
/// footnotes.
pub const LIMIT_MARGIN: usize = 100;

#[derive(Default)]
pub struct Grid {
    text: String,
    /// The end offset of each cell in `text`.
    cell_ends: Vec<u32>,
    rows: Vec<Row>,
}

struct Row {
    first_cell: u32,
    /// The number of cells up to and including the last non-empty one.
    extent: u32,
    /// The number of fields, including trailing empty ones.
    field_count: u32,
    line: u32,
}

impl Grid {
    pub fn parse(text: &str, dialect: Dialect, max_row_count: usize) -> Result<Self, Error> {
        let mut grid = Self::default();
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(dialect.get_delimiter())
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        while grid.get_row_count() < max_row_count
            && reader.read_record(&mut record).map_err(|_| Error::NotText)?
        {
            let (start, line) =
                record.position().map_or((0, 1), |position| (position.byte(), position.line()));
            let raw = &text.as_bytes()[start as usize..reader.position().byte() as usize];
            // The position that `csv` reports for a record is that of the blank lines before it.
            let leading_newlines = raw.iter().take_while(|byte| matches!(byte, b'\r' | b'\n'));
            let line = line as usize + leading_newlines.filter(|&&byte| byte == b'\n').count();
            if max_row_count == usize::MAX && reader.position().byte() as usize == text.len() {
                check_quotes(&record, raw, line)?;
            }
            let cells = record.iter().map(|cell| strip_quotes(trim_cell(cell)));
            grid.push_row(
                cells.filter(|cell| dialect != Dialect::Spaces || !cell.is_empty()),
                line,
            )?;
        }
        Ok(grid)
    }

    fn push_row<'a>(
        &mut self,
        cells: impl Iterator<Item = &'a str>,
        line: usize,
    ) -> Result<(), Error> {
        let (first_cell, start) = (self.cell_ends.len(), self.text.len());
        let (mut field_count, mut extent) = (0, 0);
        for cell in cells {
            field_count += 1;
            if !cell.is_empty() {
                Limit::Columns.check(usize::saturating_sub(field_count, LIMIT_MARGIN))?;
                self.cell_ends.resize(first_cell + field_count - 1, self.text.len() as u32);
                self.text.push_str(cell);
                self.cell_ends.push(self.text.len() as u32);
                extent = field_count;
            }
        }
        // A horizontal rule, such as the second line of a Markdown table, is dropped like a blank
        // row.
        let row = &self.text[start..];
        if extent == 0
            || (row.len() > 2 * extent.min(2) && is_horizontal_rule(row) && row.contains("--"))
        {
            self.text.truncate(start);
            self.cell_ends.truncate(first_cell);
            return Ok(());
        }
        let [first_cell, extent, field_count, line] =
            [first_cell, extent, field_count, line].map(|it| it as u32);
        self.rows.push(Row { first_cell, extent, field_count, line });
        Limit::Rows.check(self.rows.len().saturating_sub(LIMIT_MARGIN))?;
        Limit::Cells.check(
            self.cell_ends.len().saturating_sub(self.rows.len() + LIMIT_MARGIN * LIMIT_MARGIN),
        )
    }

    /// Sets the field count of every row to the maximum field count.
    pub fn pad_rows(&mut self) {
        let max_field_count = self.rows.iter().map(|row| row.field_count).max().unwrap_or(0);
        self.rows.iter_mut().for_each(|row| row.field_count = max_field_count);
    }

    pub fn get_row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn get_field_count(&self, row: usize) -> usize {
        self.rows[row].field_count as usize
    }

    /// Returns the number of cells of `row` up to and including the last non-empty one.
    pub fn get_extent(&self, row: usize) -> usize {
        self.rows[row].extent as usize
    }

    pub fn get_line_number(&self, row: usize) -> usize {
        self.rows[row].line as usize
    }

    /// Returns the text of a cell, or an empty string if `column` is past the end of `row`.
    pub fn get_cell(&self, row: usize, column: usize) -> &str {
        if column >= self.get_extent(row) {
            return "";
        }
        let cell = self.rows[row].first_cell as usize + column;
        let start = cell.checked_sub(1).map_or(0, |previous| self.cell_ends[previous]);
        &self.text[start as usize..self.cell_ends[cell] as usize]
    }

    pub fn iter_cells(&self, row: usize) -> impl Iterator<Item = &str> {
        (0..self.get_extent(row)).map(move |column| self.get_cell(row, column))
    }
}

/// Returns an error if `text` exceeds the row or cell limit, before any cell is allocated. Only
/// non-empty, unquoted cells are counted, so [`Grid::parse`] can still reject the text.
pub fn check_size(text: &str, dialect: Dialect) -> Result<(), Error> {
    let count_newlines =
        |chunk: &[u8]| chunk.iter().fold(0_u8, |count, &byte| count + u8::from(byte == b'\n'));
    let count_lines =
        || text.as_bytes().chunks(240).map(count_newlines).map(usize::from).sum::<usize>();
    if text.len() < 2 * Limit::Cells.get_maximum() && count_lines() <= Limit::Rows.get_maximum() {
        return Ok(());
    }
    let (separator, mut row_count, mut cell_count) = (dialect.get_delimiter(), 0_usize, 0_usize);
    for unquoted in text.split('"').step_by(2).map(str::as_bytes) {
        for (byte, &next) in unquoted.iter().zip(unquoted.get(1..).unwrap_or_default()) {
            // Spaces also separate the words of a name, so only cells that end with a digit are
            // counted.
            let is_content = if separator == b' ' {
                byte.is_ascii_digit()
            } else {
                (*byte > b' ') & (*byte != separator)
            };
            let ends_row = is_content & ((next == b'\n') | (next == b'\r'));
            row_count += usize::from(ends_row);
            cell_count += usize::from(ends_row | (is_content & (next == separator)));
        }
    }
    Limit::Rows.check(row_count.saturating_sub(LIMIT_MARGIN))?;
    Limit::Cells.check(cell_count.saturating_sub(row_count + LIMIT_MARGIN * LIMIT_MARGIN))
}

fn is_horizontal_rule(row: &str) -> bool {
    row.bytes().all(|byte| matches!(byte, b'-' | b':' | b'+' | b'|' | b' '))
}

#[inline]
fn trim_cell(cell: &str) -> &str {
    match cell.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => cell,
        _ => cell.trim(),
    }
}

/// Removes enclosing quotes, which `csv` keeps when a field starts with a space.
fn strip_quotes(cell: &str) -> &str {
    cell.strip_prefix('"')
        .and_then(|cell| cell.strip_suffix('"'))
        .filter(|it| !it.contains('"'))
        .unwrap_or(cell)
}

/// Returns an error if `record` has an unclosed quote. `csv` would otherwise read the rest of the
/// file as one field.
fn check_quotes(record: &csv::StringRecord, raw: &[u8], line: usize) -> Result<(), Error> {
    let has_open_quote = raw.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
    let is_multiline = record.iter().next_back().is_some_and(|cell| cell.contains('\n'));
    if has_open_quote && is_multiline { Err(Error::OpenQuote { line }) } else { Ok(()) }
}

/// Returns the most frequent value and its frequency. A tie resolves to the largest value.
pub fn compute_mode(values: impl Iterator<Item = usize>) -> (usize, usize) {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(value, count)| (count, value)).unwrap_or((0, 0))
}
