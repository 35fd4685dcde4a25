//! Defines the parser's errors, and the notes that record its assumptions. Line numbers start at 1.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    /// The input has no data row.
    Empty,
    /// The input is an image or another binary file.
    NotText,
    /// The workbook is corrupt, password-protected, or another type of document.
    BadWorkbook,
    /// Non-numeric text was entered in a numeric column, or a text column was assigned a numeric
    /// role.
    NotANumber {
        column: String,
        text: String,
    },
    /// A revision refers to a row or a column that does not exist.
    NoSuchCell,
    TooLarge(Limit),
    /// A quote opens on `line` and is never closed.
    OpenQuote {
        line: usize,
    },
    /// A row has more fields than the header. `decimal_commas` is true if unquoted decimal commas
    /// could be the cause.
    ExtraFields {
        line: usize,
        found: usize,
        expected: usize,
        decimal_commas: bool,
    },
    /// A row has fewer fields than the header, so its fields cannot be assigned to columns.
    MissingFields {
        line: usize,
        found: usize,
        expected: usize,
    },
    /// The mark in `example` can be either a decimal mark or a thousands separator.
    AmbiguousMark {
        columns: Vec<String>,
        example: String,
    },
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, formatter)
    }
}

impl std::error::Error for Error {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Limit {
    Bytes,
    Rows,
    Columns,
    Cells,
}

impl Limit {
    pub fn get_maximum(self) -> usize {
        match self {
            Self::Bytes => 100_000_000,
            Self::Rows => 1_000_000,
            Self::Columns => 2_000,
            Self::Cells => 20_000_000,
        }
    }

    pub fn check(self, count: usize) -> Result<(), Error> {
        if count > self.get_maximum() { Err(Error::TooLarge(self)) } else { Ok(()) }
    }

    pub(crate) fn check_shape(row_count: usize, column_count: usize) -> Result<(), Error> {
        Self::Rows.check(row_count)?;
        Self::Columns.check(column_count)?;
        Self::Cells.check(row_count.saturating_mul(column_count))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    /// `count` titles, comments or footnotes were skipped. `line` and `text` describe the first
    /// one.
    SkippedLines { count: usize, line: usize, text: String },
    /// The first row holds numbers, so it can be either a header or data. `as_header` is true if it
    /// was parsed as a header.
    FirstRow { line: usize, as_header: bool },
    /// `count` non-numeric cells of a numeric column are treated as missing. `row`, `line` and
    /// `text` describe the first one.
    StrayWords { column: String, count: usize, row: usize, line: usize, text: String },
    /// A numeric column is not active, because it is probably not a measurement.
    SetAside { column: String, reason: Reason },
    /// A row holds totals or means, and is excluded.
    TotalRow { name: String, row: usize },
    /// Duplicate row names were given a numeric suffix. `name` is the first duplicate.
    RepeatedNames { name: String },
    /// The table is square and symmetric, with zeros on its diagonal.
    DistanceMatrix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Reason {
    Identifier,
    Year,
    Rank,
}
