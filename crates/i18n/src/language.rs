//! The supported languages, and the typographic conventions of each.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

/// A language of the interface. Stored records hold the variant's index, so new variants go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    Fr,
    #[default]
    En,
}

pub(crate) struct Conventions {
    pub decimal_mark: char,
    pub group_separator: char,
    /// Separates the numbers of a list, and so differs from `decimal_mark`.
    pub list_separator: &'static str,
    /// The sequences whose space must not break.
    non_breaking_sequences: &'static [&'static str],
}

impl Language {
    pub(crate) const fn get_conventions(self) -> Conventions {
        match self {
            Self::Fr => Conventions {
                decimal_mark: ',',
                group_separator: '\u{202f}',
                list_separator: ";",
                non_breaking_sequences: &[" :", " ;", " ?", " !", " %", " »", "« "],
            },
            Self::En => Conventions {
                decimal_mark: '.',
                group_separator: ',',
                list_separator: ",",
                non_breaking_sequences: &[],
            },
        }
    }

    /// Returns the language of a BCP 47 tag such as `fr-CA`, if it is supported.
    pub fn from_tag(tag: &str) -> Option<Self> {
        tag.split(['-', '_']).next()?.to_ascii_lowercase().parse().ok()
    }

    pub const fn get_decimal_mark(self) -> char {
        self.get_conventions().decimal_mark
    }

    pub const fn get_list_separator(self) -> &'static str {
        self.get_conventions().list_separator
    }

    /// Returns `text` with no-break spaces where the language attaches punctuation to a word.
    pub fn apply_typography(self, text: &str) -> String {
        self.get_conventions()
            .non_breaking_sequences
            .iter()
            .fold(text.to_owned(), |text, sequence| {
                text.replace(sequence, &sequence.replace(' ', "\u{a0}"))
            })
    }
}
