//! Parses each column as numbers or as categories, and detects the file's decimal mark.

use std::borrow::Cow;

use crate::number::{Decimal, ParsedCell, is_missing};
use crate::{Column, Error, Note, Role, Values, dialect::Dialect, grid::Grid, layout::Layout};

/// Returns the non-empty columns and the decimal mark, if one was determined. A column without a
/// header has an empty name.
pub fn parse_columns(
    grid: &Grid,
    layout: &Layout,
    dialect: Dialect,
    decimal: Option<Decimal>,
    notes: &mut Vec<Note>,
) -> Result<(Vec<Column>, Option<Decimal>), Error> {
    let get_cell = |index: usize, column| layout.get_cell(grid, layout.body_rows[index], column);
    let mut scans: Vec<ColumnScan> =
        layout.column_names.iter().map(|_| ColumnScan::default()).collect();
    for index in 0..layout.body_rows.len() {
        for (column, scan) in scans.iter_mut().enumerate() {
            scan.add_cell(&get_cell(index, column));
        }
    }
    let mut file_evidence = DecimalEvidence::default();
    for scan in scans.iter().filter(|scan| scan.is_numeric()) {
        file_evidence = DecimalEvidence {
            point: file_evidence.point || scan.evidence.point,
            comma: file_evidence.comma || scan.evidence.comma,
        };
    }

    let (mut columns, mut ambiguous_columns, mut example) = (Vec::new(), Vec::new(), String::new());
    let mut resolved_decimal = None;
    for (column, (mut scan, name)) in scans.into_iter().zip(&layout.column_names).enumerate() {
        if scan.number_count + scan.text_count == 0 {
            continue;
        }
        let get_label = || {
            if name.is_empty() {
                crate::roles::format_default_name(columns.len())
            } else {
                name.clone()
            }
        };
        if !scan.is_numeric() {
            let role = if scan.is_code() { Role::Ignored } else { Role::Supplementary };
            let cells: Vec<Cow<str>> =
                (0..layout.body_rows.len()).map(|index| get_cell(index, column)).collect();
            // In a text column, "NA" or "ND" can be a name, so only empty cells are treated as
            // missing here.
            let values = Values::from_categories(
                cells.iter().map(|cell| Some(&**cell).filter(|it| !it.is_empty())),
            );
            columns.push(Column { name: name.clone(), role, values });
            continue;
        }
        if let Some(&(index, _)) = scan.comma_values.first() {
            let text = get_cell(index, column);
            let default_decimal = match text.contains(',') {
                true => (dialect == Dialect::Delimited(b';')).then_some(Decimal::Comma),
                false => Some(Decimal::Point),
            };
            let file_decimal = if file_evidence == DecimalEvidence::default() {
                default_decimal
            } else {
                file_evidence.get_unique_mark()
            };
            // If the file uses both marks, an ambiguous point is a decimal point unless this column
            // has a decimal comma.
            let file_decimal = file_decimal
                .or(default_decimal.filter(|_| !scan.evidence.comma && !text.contains(',')));
            resolved_decimal = scan.evidence.get_unique_mark().or(decimal).or(file_decimal);
            match resolved_decimal {
                Some(Decimal::Point) => {}
                Some(Decimal::Comma) => scan.apply_decimal_comma(),
                None => {
                    if ambiguous_columns.is_empty() {
                        example = text.into_owned();
                    }
                    ambiguous_columns.push(get_label());
                }
            }
        }
        if let Some(index) = scan.first_text_index {
            let (line, text) = (
                grid.get_line_number(layout.body_rows[index]),
                get_cell(index, column).chars().take(60).collect(),
            );
            notes.push(Note::StrayWords {
                column: get_label(),
                count: scan.text_count,
                row: index,
                line,
                text,
            });
        }
        columns.push(Column {
            name: name.clone(),
            role: Role::Active,
            values: Values::Numbers(scan.values),
        });
    }
    if ambiguous_columns.is_empty() {
        Ok((columns, file_evidence.get_unique_mark().or(resolved_decimal)))
    } else {
        Err(Error::AmbiguousMark { columns: ambiguous_columns, example })
    }
}

/// Parses the `cells` of a text column that the user declared numeric. Non-numeric cells become
/// missing values.
pub fn parse_number_column(name: &str, cells: &[String]) -> Result<Values, Error> {
    let mut scan = ColumnScan::default();
    cells.iter().for_each(|cell| scan.add_cell(cell));
    if let (0, Some(text_index)) = (scan.number_count, scan.first_text_index) {
        return Err(Error::NotANumber { column: name.into(), text: cells[text_index].clone() });
    }
    match (scan.comma_values.first(), scan.evidence.get_unique_mark()) {
        (Some(_), Some(Decimal::Comma)) => scan.apply_decimal_comma(),
        (Some(&(index, _)), None) if cells[index].contains(',') => {
            return Err(Error::AmbiguousMark {
                columns: vec![name.into()],
                example: cells[index].clone(),
            });
        }
        _ => {}
    }
    Ok(Values::Numbers(scan.values))
}

/// Records, for each decimal mark, whether some cell can only be parsed with that mark.
#[derive(Clone, Copy, Default, PartialEq)]
struct DecimalEvidence {
    point: bool,
    comma: bool,
}

impl DecimalEvidence {
    fn get_unique_mark(self) -> Option<Decimal> {
        (self.point != self.comma).then_some(if self.point {
            Decimal::Point
        } else {
            Decimal::Comma
        })
    }
}

#[derive(Default)]
struct ColumnScan {
    /// The value of each cell. Ambiguous cells are parsed with a decimal point.
    values: Vec<f64>,
    /// The index of each ambiguous cell, and its value when parsed with a decimal comma.
    comma_values: Vec<(usize, f64)>,
    evidence: DecimalEvidence,
    number_count: usize,
    text_count: usize,
    first_text_index: Option<usize>,
    /// The number of integers with a leading zero, such as postcodes.
    zero_padded_count: usize,
    /// The number of zero-padded integers of four or more digits, plus integers that have too many
    /// digits for an `f64` to store exactly.
    long_code_count: usize,
}

impl ColumnScan {
    fn add_cell(&mut self, cell: &str) {
        let value = match ParsedCell::parse(cell) {
            ParsedCell::NonNumeric => {
                if !is_missing(cell) {
                    self.text_count += 1;
                    self.first_text_index.get_or_insert(self.values.len());
                }
                return self.values.push(f64::NAN);
            }
            ParsedCell::Integer(value) => {
                let is_zero_padded = cell.len() > 1
                    && cell.starts_with('0')
                    && cell.bytes().all(|it| it.is_ascii_digit());
                self.zero_padded_count += usize::from(is_zero_padded);
                let is_digits = || cell.bytes().all(|it| it.is_ascii_digit());
                self.long_code_count += usize::from(
                    is_zero_padded && cell.len() > 3 && value > 0.0
                        || cell.len() > 17 && is_digits(),
                );
                value
            }
            ParsedCell::Unambiguous(value, mark) => {
                self.evidence.point |= mark == Decimal::Point;
                self.evidence.comma |= mark == Decimal::Comma;
                value
            }
            ParsedCell::Ambiguous { point, comma } => {
                self.comma_values.push((self.values.len(), comma));
                point
            }
        };
        self.number_count += 1;
        self.values.push(value);
    }

    fn apply_decimal_comma(&mut self) {
        self.comma_values.iter().for_each(|&(index, value)| self.values[index] = value);
    }

    /// Returns true if the column is numeric. French grades are also written 08 or 09, so short
    /// zero-padded codes make it a text column only if it also has non-numeric cells (2A, 2B).
    /// Other codes are detected from the header.
    fn is_numeric(&self) -> bool {
        self.number_count > self.text_count
            && !(self.zero_padded_count > 0 && self.text_count > 1)
            && !self.is_code()
    }

    /// Returns true if the column holds digit strings that must be preserved as text.
    fn is_code(&self) -> bool {
        self.long_code_count > 0
            && self.number_count > self.text_count
            && self.evidence == DecimalEvidence::default()
            && self.comma_values.is_empty()
    }
}
