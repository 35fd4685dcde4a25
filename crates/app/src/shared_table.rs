//! A table as it leaves the user's machine: chosen rows and columns, with their types and roles, and
//! nothing of the source. `docs/tables.md` gives the format.

use grappe_i18n::message;
use grappe_table::{Column, Limit, Note, Options, Role, Sheet, Table, Values};
use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostic;

const FORMAT: &str = "grappe-table";
/// The start of the JSON text. A lab holds that text as the single sheet of its file.
const PREFIX: &str = r#"{"format":"grappe-table""#;

#[derive(Serialize, Deserialize)]
pub(crate) struct SharedTable {
    format: String,
    heading: String,
    row_names: Vec<String>,
    /// False if the row names are only row numbers.
    has_names: bool,
    is_distance_matrix: bool,
    columns: Vec<SharedColumn>,
}

#[derive(Serialize, Deserialize)]
struct SharedColumn {
    name: String,
    role: String,
    /// `None` for a column of numbers.
    levels: Option<Vec<String>>,
    /// For each row: a number, or an index into `levels`. `None` is a missing value.
    values: Vec<Option<f64>>,
}

impl SharedColumn {
    /// Copies the cells of `rows`, and only the levels that those cells have.
    fn new(column: &Column, rows: &[usize]) -> Self {
        let (levels, values) = match &column.values {
            Values::Numbers(numbers) => (
                None,
                rows.iter().map(|&row| Some(numbers[row]).filter(|it| !it.is_nan())).collect(),
            ),
            Values::Categories { levels, codes } => {
                let mut is_used = vec![false; levels.len()];
                rows.iter()
                    .filter_map(|&row| codes[row])
                    .for_each(|it| is_used[it as usize] = true);
                let used: Vec<usize> = (0..levels.len()).filter(|&code| is_used[code]).collect();
                let get_index = |code: u32| used.partition_point(|&it| it < code as usize) as f64;
                (
                    Some(used.iter().map(|&code| levels[code].clone()).collect()),
                    rows.iter().map(|&row| codes[row].map(get_index)).collect(),
                )
            }
        };
        Self { name: column.name.clone(), role: <&str>::from(column.role).into(), levels, values }
    }

    /// Returns `None` if the role, the number of cells or a level index is invalid.
    fn into_column(self, row_count: usize) -> Option<Column> {
        let role: Role = self.role.parse().ok().filter(|_| self.values.len() == row_count)?;
        let values = match self.levels {
            None => Values::Numbers(self.values.iter().map(|it| it.unwrap_or(f64::NAN)).collect()),
            Some(levels) => {
                let is_valid = |index: &f64| (0.0..levels.len() as f64).contains(index);
                self.values.iter().flatten().all(is_valid).then_some(())?;
                let codes = self.values.iter().map(|index| index.map(|it| it as u32)).collect();
                Values::Categories { levels, codes }
            }
        };
        Some(Column { name: self.name, role, values })
    }
}

impl SharedTable {
    pub fn new(
        table: &Table,
        rows: &[usize],
        columns: &[&Column],
        is_distance_matrix: bool,
    ) -> Self {
        Self {
            format: FORMAT.into(),
            heading: table.row_name_header.clone(),
            row_names: rows.iter().map(|&row| table.row_names[row].clone()).collect(),
            has_names: table.has_row_names,
            is_distance_matrix,
            columns: columns.iter().map(|column| SharedColumn::new(column, rows)).collect(),
        }
    }

    fn into_table(self) -> Result<Table, Diagnostic> {
        let row_count = self.row_names.len();
        Limit::Rows.check(row_count)?;
        Limit::Columns.check(self.columns.len())?;
        Limit::Cells.check(row_count.saturating_mul(self.columns.len()))?;
        let columns = self.columns.into_iter().map(|column| column.into_column(row_count));
        let mut table = Table {
            columns: columns.collect::<Option<_>>().ok_or(message!("bad-saved-lab"))?,
            row_names: self.row_names,
            has_row_names: self.has_names,
            row_name_header: self.heading,
            ..Table::default()
        };
        // With no revision, this makes the names distinct and detects a matrix of distances.
        table.apply_revisions(&[])?;
        let is_square = table.columns.len() == row_count;
        table.notes =
            Vec::from_iter((self.is_distance_matrix && is_square).then_some(Note::DistanceMatrix));
        Ok(table)
    }
}

pub(crate) fn is_shared_table(sheet: &Sheet) -> bool {
    sheet.text.starts_with(PREFIX)
}

/// Reads a shared table as it was written, and any other sheet with `options`.
pub(crate) fn read_sheet(sheet: &Sheet, options: Options) -> Result<Table, Diagnostic> {
    if !is_shared_table(sheet) {
        return Ok(sheet.read_table(options)?);
    }
    let shared: SharedTable =
        serde_json::from_str(&sheet.text).map_err(|_| message!("bad-saved-lab"))?;
    shared.into_table()
}
