//! Applies a user's edits to a parsed table. Row and column indices start at 0. An edit whose index
//! equals the row or column count appends a row or a column.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::number::{Decimal, ParsedCell, is_missing};
use crate::roles::{format_default_name, normalize_table};
use crate::{Column, Error, Limit, Note, Role, Table, Values};

/// The use of a column, as the user selects it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Purpose {
    Name,
    Active,
    Supplementary,
    Category,
    Mass,
    Ignored,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Revision {
    /// Sets the cell at (row, column) to the text. A number is written with a decimal point.
    Cell(usize, usize, String),
    RowName(usize, String),
    ColumnName(usize, String),
    Purpose(usize, Purpose),
    LeaveOut(usize, bool),
    Transpose,
}

impl Column {
    pub fn get_purpose(&self) -> Purpose {
        match self.role {
            Role::Ignored => Purpose::Ignored,
            _ if self.get_numbers().is_none() => Purpose::Category,
            Role::Active => Purpose::Active,
            Role::Supplementary => Purpose::Supplementary,
            Role::Mass => Purpose::Mass,
        }
    }

    /// Returns the cell of `row` as text. A number has a decimal point, and a missing value is an
    /// empty string.
    pub fn format_cell(&self, row: usize) -> String {
        match self.get_numbers() {
            Some(numbers) if !numbers[row].is_nan() => numbers[row].to_string(),
            _ => self.get_category(row).unwrap_or_default().to_owned(),
        }
    }

    fn format_cells(&self) -> Vec<String> {
        (0..self.get_row_count()).map(|row| self.format_cell(row)).collect()
    }

    fn convert_to_category(&mut self) {
        self.values = create_categories(&self.format_cells());
        self.role = if self.role == Role::Ignored { self.role } else { Role::Supplementary };
    }

    fn is_invalid_number(&self, text: &str) -> bool {
        self.get_numbers().is_some()
            && ParsedCell::parse(text) == ParsedCell::NonNumeric
            && !is_missing(text)
    }

    /// Returns an error if `text` is non-numeric and another row of this column holds a number. If
    /// no other row does, setting the cell converts the column to a category.
    pub fn check_cell(&self, row: usize, text: &str) -> Result<(), Error> {
        if self.is_invalid_number(text)
            && (0..self.get_row_count()).any(|other| other != row && !self.is_missing(other))
        {
            return Err(Error::NotANumber { column: self.name.clone(), text: text.into() });
        }
        Ok(())
    }

    fn set_cell(&mut self, row: usize, text: &str) -> Result<(), Error> {
        self.check_cell(row, text)?;
        if self.is_invalid_number(text) {
            self.convert_to_category();
        }
        let number = ParsedCell::parse(text).get_value(Decimal::Point);
        match &mut self.values {
            Values::Numbers(numbers) => numbers[row] = number.unwrap_or(f64::NAN),
            Values::Categories { codes, .. } if text.is_empty() => codes[row] = None,
            Values::Categories { levels, codes } => {
                let level_index = levels.iter().position(|level| level == text);
                codes[row] = Some(level_index.unwrap_or(levels.len()) as u32);
                levels.extend(level_index.is_none().then(|| text.to_owned()));
            }
        }
        Ok(())
    }
}

fn create_categories(texts: &[String]) -> Values {
    Values::from_categories(
        texts.iter().map(|text| Some(text.as_str()).filter(|it| !it.is_empty())),
    )
}

impl Table {
    /// Creates a table of four rows and two columns of missing values, for manual entry.
    pub fn create_blank() -> Self {
        let row_names = ["A", "B", "C", "D"].map(String::from).to_vec();
        Self { row_names, has_row_names: true, ..Self::from_numbers(&["x", "y"], &[f64::NAN; 8]) }
    }

    pub fn apply_revisions(&mut self, revisions: &[Revision]) -> Result<(), Error> {
        // A link can hold any number of revisions, so the total cost of those that traverse the
        // table is limited.
        let mut operation_count = 0_usize;
        for revision in revisions {
            operation_count = operation_count.saturating_add(match revision {
                Revision::Transpose => self.row_names.len() * self.columns.len(),
                Revision::Purpose(..) => self.row_names.len(),
                _ => 0,
            });
            Limit::Cells.check(operation_count / 8)?;
            self.apply_revision(revision)?;
        }
        self.columns.iter_mut().for_each(|column| column.values.compact_levels());
        normalize_table(self);
        Ok(())
    }

    fn apply_revision(&mut self, revision: &Revision) -> Result<(), Error> {
        match revision {
            Revision::Cell(row, column, text) => {
                self.ensure_row(*row)?;
                self.ensure_column(*column)?.set_cell(*row, text)?;
                let name = &self.columns[*column].name;
                self.notes.retain(|note| !matches!(note, Note::StrayWords { column, row: note_row, .. } if column == name && note_row == row));
            }
            Revision::RowName(row, name) => {
                self.ensure_row(*row)?;
                self.has_row_names |= !name.is_empty();
                self.row_names[*row].clone_from(name);
            }
            Revision::ColumnName(column, name) => {
                self.ensure_column(*column)?.name.clone_from(name)
            }
            Revision::Purpose(column, purpose) => self.set_purpose(*column, *purpose)?,
            Revision::LeaveOut(row, is_excluded) => {
                self.ensure_row(*row)?;
                self.excluded_rows.retain(|other| other != row);
                self.excluded_rows.extend(is_excluded.then_some(*row));
            }
            Revision::Transpose => self.transpose()?,
        }
        Ok(())
    }

    fn ensure_row(&mut self, row: usize) -> Result<(), Error> {
        if row > self.row_names.len() {
            return Err(Error::NoSuchCell);
        }
        if row == self.row_names.len() {
            Limit::check_shape(row + 1, self.columns.len())?;
            self.push_row(String::new());
        }
        Ok(())
    }

    fn ensure_column(&mut self, column: usize) -> Result<&mut Column, Error> {
        if column == self.columns.len() {
            Limit::check_shape(self.row_names.len(), column + 1)?;
            let values = Values::Numbers(vec![f64::NAN; self.row_names.len()]);
            self.columns.push(Column {
                name: format_default_name(column),
                role: Role::Active,
                values,
            });
        }
        self.columns.get_mut(column).ok_or(Error::NoSuchCell)
    }

    fn set_purpose(&mut self, index: usize, purpose: Purpose) -> Result<(), Error> {
        let name = self.ensure_column(index)?.name.clone();
        self.notes.retain(|note| !matches!(note, Note::SetAside { column, .. } if *column == name));
        let role = match purpose {
            Purpose::Name => {
                let names =
                    std::mem::replace(&mut self.row_names, self.columns[index].format_cells());
                let name = std::mem::replace(&mut self.row_name_header, name);
                // The previous row names replace the column.
                if std::mem::replace(&mut self.has_row_names, true) {
                    self.columns[index] = Column {
                        name,
                        role: Role::Supplementary,
                        values: create_categories(&names),
                    };
                } else {
                    self.columns.remove(index);
                }
                return Ok(());
            }
            Purpose::Category => {
                self.columns[index].convert_to_category();
                Role::Supplementary
            }
            Purpose::Ignored => Role::Ignored,
            Purpose::Active => Role::Active,
            Purpose::Supplementary => Role::Supplementary,
            Purpose::Mass => {
                let mass_columns =
                    self.columns.iter_mut().filter(|column| column.role == Role::Mass);
                mass_columns.for_each(|column| column.role = Role::Supplementary);
                Role::Mass
            }
        };
        let column = &mut self.columns[index];
        if column.get_numbers().is_none()
            && ![Purpose::Category, Purpose::Ignored].contains(&purpose)
        {
            column.values = crate::columns::parse_number_column(&name, &column.format_cells())?;
        }
        column.role = role;
        Ok(())
    }

    /// Transposes the active columns and included rows, and discards the others.
    fn transpose(&mut self) -> Result<(), Error> {
        normalize_table(self);
        self.remove_excluded_rows();
        self.columns.retain(|column| column.get_purpose() == Purpose::Active);
        Limit::check_shape(self.columns.len(), self.row_names.len())?;
        let numbers: Vec<&[f64]> = self.columns.iter().filter_map(Column::get_numbers).collect();
        let create_column = |(row, name): (usize, &String)| Column {
            name: name.clone(),
            role: Role::Active,
            values: Values::Numbers(numbers.iter().map(|column| column[row]).collect()),
        };
        *self = Self {
            row_names: self.columns.iter().map(|column| column.name.clone()).collect(),
            has_row_names: true,
            columns: self.row_names.iter().enumerate().map(create_column).collect(),
            ..Self::default()
        };
        Ok(())
    }
}
