use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::{Note, Options};

/// A text column with more levels is not used by default: an MCA is cubic in the level count.
const MAX_LEVEL_COUNT: usize = 500;

/// Returns true if `cell_count` cells with `distinct_count` values have about one value per row.
pub fn is_identifier(distinct_count: usize, cell_count: usize) -> bool {
    distinct_count >= 5 && 5 * distinct_count > 4 * cell_count
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// The unique name of each row. An unnamed row has its 1-based number as its name.
    pub row_names: Vec<String>,
    /// True if `row_names` come from the input and were not generated.
    pub has_row_names: bool,
    /// The header of the column of row names.
    pub row_name_header: String,
    pub columns: Vec<Column>,
    /// The indices of the rows that are excluded from every analysis.
    pub excluded_rows: Vec<usize>,
    pub notes: Vec<Note>,
    /// The separator, decimal mark and header option that the table was parsed with.
    pub resolved_options: Options,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    pub role: Role,
    pub values: Values,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// The column is used to compute distances.
    Active,
    /// The column describes the classes but does not affect them.
    Supplementary,
    /// The column holds the weight of each row.
    Mass,
    Ignored,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Values {
    /// The value of each row. NaN represents a missing value.
    Numbers(#[serde(with = "grappe_bulk")] Vec<f64>),
    /// `codes` holds each row's index into `levels`, which are in order of first appearance.
    Categories { levels: Vec<String>, codes: Vec<Option<u32>> },
}

impl Values {
    pub fn from_categories<'a>(cells: impl Iterator<Item = Option<&'a str>>) -> Self {
        let mut levels = Vec::new();
        let mut codes_by_level: BTreeMap<&str, u32> = BTreeMap::new();
        let mut code = |cell: &'a str| {
            *codes_by_level.entry(cell).or_insert_with(|| {
                levels.push(cell.to_owned());
                levels.len() as u32 - 1
            })
        };
        let codes = cells.map(|cell| cell.map(&mut code)).collect();
        Self::Categories { levels, codes }
    }

    /// Removes the levels that no row has, and restores their order of appearance.
    pub(crate) fn compact_levels(&mut self) {
        if let Self::Categories { levels, codes } = self {
            let cells = codes.iter().map(|code| code.map(|code| levels[code as usize].as_str()));
            *self = Self::from_categories(cells);
        }
    }

    /// Sets the length to `row_count`. Added rows hold missing values.
    pub(crate) fn resize(&mut self, row_count: usize) {
        match self {
            Self::Numbers(numbers) => numbers.resize(row_count, f64::NAN),
            Self::Categories { codes, .. } => codes.resize(row_count, None),
        }
    }
}

impl Column {
    pub fn get_numbers(&self) -> Option<&[f64]> {
        match &self.values {
            Values::Numbers(numbers) => Some(numbers),
            Values::Categories { .. } => None,
        }
    }

    pub fn get_row_count(&self) -> usize {
        match &self.values {
            Values::Numbers(numbers) => numbers.len(),
            Values::Categories { codes, .. } => codes.len(),
        }
    }

    /// Returns true for a text column that analyses use by default, when no row is excluded.
    /// [`Table::is_category`] applies the same rule to the rows that a table includes.
    pub fn is_category(&self) -> bool {
        self.is_category_in(&vec![true; self.get_row_count()])
    }

    fn is_category_in(&self, is_included: &[bool]) -> bool {
        let Values::Categories { levels, codes } = &self.values else { return false };
        let (mut is_used, mut cell_count) = (vec![false; levels.len()], 0);
        for code in codes.iter().zip(is_included).filter_map(|(code, &it)| code.filter(|_| it)) {
            is_used[code as usize] = true;
            cell_count += 1;
        }
        let level_count = is_used.into_iter().filter(|&it| it).count();
        (1..=MAX_LEVEL_COUNT).contains(&level_count) && !is_identifier(level_count, cell_count)
    }

    pub fn is_missing(&self, row: usize) -> bool {
        match &self.values {
            Values::Numbers(numbers) => numbers[row].is_nan(),
            Values::Categories { codes, .. } => codes[row].is_none(),
        }
    }

    /// Returns the level of `row`, or `None` if it is missing or the column is numeric.
    pub fn get_category(&self, row: usize) -> Option<&str> {
        let Values::Categories { levels, codes } = &self.values else { return None };
        Some(&levels[(*codes.get(row)?)? as usize])
    }
}

impl Table {
    /// Creates a table of active numeric columns from `values` in row-major order. Rows are
    /// numbered from 1.
    pub fn from_numbers(names: &[&str], values: &[f64]) -> Self {
        let create_column = |(index, name): (usize, &&str)| Column {
            name: (*name).to_owned(),
            role: Role::Active,
            values: Values::Numbers(
                values.iter().skip(index).step_by(names.len()).copied().collect(),
            ),
        };
        Self {
            row_names: (1..=values.len() / names.len()).map(|row| row.to_string()).collect(),
            columns: names.iter().enumerate().map(create_column).collect(),
            ..Self::default()
        }
    }

    /// Appends a row whose cells are all missing, and returns its index.
    pub fn push_row(&mut self, name: String) -> usize {
        let row = self.row_names.len();
        self.row_names.push(name);
        self.columns.iter_mut().for_each(|column| column.values.resize(row + 1));
        row
    }

    /// Returns, for each row, true if it is not in `excluded_rows`.
    pub fn get_inclusion_mask(&self) -> Vec<bool> {
        let mut is_included = vec![true; self.row_names.len()];
        self.excluded_rows.iter().for_each(|&row| is_included[row] = false);
        is_included
    }

    /// Returns true for a text column that analyses use by default. It is false for one with about
    /// one level per included row, such as e-mail addresses, or with more than 500 levels.
    pub fn is_category(&self, column: &Column) -> bool {
        column.get_numbers().is_none() && column.is_category_in(&self.get_inclusion_mask())
    }

    /// Returns the columns that pass [`Self::is_category`] and are not ignored.
    pub fn get_categories(&self) -> Vec<&Column> {
        self.columns.iter().filter(|it| it.role != Role::Ignored && self.is_category(it)).collect()
    }

    /// Removes the rows in `excluded_rows`, and the levels that occur only in those rows.
    pub fn remove_excluded_rows(&mut self) {
        fn retain_included<T>(items: &mut Vec<T>, is_included: &[bool]) {
            let mut is_included = is_included.iter();
            items.retain(|_| is_included.next() == Some(&true));
        }
        if self.excluded_rows.is_empty() {
            return;
        }
        let is_included = self.get_inclusion_mask();
        self.excluded_rows.clear();
        retain_included(&mut self.row_names, &is_included);
        for column in &mut self.columns {
            match &mut column.values {
                Values::Numbers(numbers) => retain_included(numbers, &is_included),
                Values::Categories { codes, .. } => retain_included(codes, &is_included),
            }
            column.values.compact_levels();
        }
    }
}
