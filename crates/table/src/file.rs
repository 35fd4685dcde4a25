//! Represents an input file as text: one sheet for a text file, or each sheet of a workbook.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// The sheet name, which is empty for a text file. The cells of a workbook sheet are
    /// tab-separated.
    pub name: String,
    #[serde(deserialize_with = "deserialize_rc_str")]
    pub text: Rc<str>,
}

/// Deserialises an `Rc<str>` with one copy of the text. serde's implementation makes two.
fn deserialize_rc_str<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rc<str>, D::Error> {
    #[derive(Deserialize)]
    struct Text<'a>(#[serde(borrow)] Cow<'a, str>);
    Ok(Text::deserialize(deserializer)?.0.as_ref().into())
}

impl Sheet {
    pub fn from_text(text: &str) -> Self {
        Self { name: String::new(), text: text.into() }
    }

    /// Returns the first sheet that has at least a quarter of the highest digit count, measured on
    /// the first 2,000 bytes. This skips the sheet of notes that often comes first.
    pub fn find_default(sheets: &[Self]) -> Option<&Self> {
        let count_digits =
            |sheet: &Self| sheet.text.bytes().take(2_000).filter(u8::is_ascii_digit).count();
        let max_digit_count = sheets.iter().map(count_digits).max()?;
        sheets.iter().find(|sheet| 4 * count_digits(sheet) >= max_digit_count)
    }
}

/// Returns true if `prefix` starts with the signature of a ZIP archive (xlsx, ods) or of an xls
/// file.
pub fn is_workbook(prefix: &[u8]) -> bool {
    prefix.starts_with(b"PK\x03\x04") || prefix.starts_with(b"\xd0\xcf\x11\xe0")
}
