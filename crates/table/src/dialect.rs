//! The ways in which a text file separates its fields.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Separator {
    Tab,
    Semicolon,
    Bar,
    Comma,
    Spaces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Delimited(u8),
    /// Columns are aligned with runs of spaces, as in a data frame printed by R.
    Spaces,
    /// Each line is one cell of a single column.
    Lines,
}

/// The dialects in the order of [`Separator`], from the least to the most likely to occur inside a
/// field.
pub const CANDIDATES: [Dialect; 5] = [
    Dialect::Delimited(b'\t'),
    Dialect::Delimited(b';'),
    Dialect::Delimited(b'|'),
    Dialect::Delimited(b','),
    Dialect::Spaces,
];

impl Dialect {
    pub fn get_separator(self) -> Option<Separator> {
        Separator::VARIANTS[CANDIDATES.iter().position(|&it| it == self)?].parse().ok()
    }

    pub fn get_delimiter(self) -> u8 {
        match self {
            Self::Delimited(separator) => separator,
            Self::Spaces => b' ',
            Self::Lines => 0,
        }
    }
}
