//! What comes in from outside: a table, a workbook, or a saved lab.

use grappe_table::{Limit, Sheet};
use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostic;
use crate::job::{decode, encode};
use crate::saved;
use crate::settings::schema::LESSON_TEXT;
use crate::settings::{Change, link};

/// The user's own table. Browsers store its encoding, so a change here needs a migration.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    /// Empty for pasted text.
    pub name: String,
    /// None for a table that is typed from nothing.
    pub sheets: Vec<Sheet>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub file: Option<File>,
    /// For a saved lab: its settings and its step, in the notation of a link.
    pub state: Option<String>,
}

impl File {
    /// The named sheet, or else the usual one.
    pub fn sheet(&self, name: &str) -> Option<&Sheet> {
        self.sheets
            .iter()
            .find(|sheet| sheet.name == name)
            .or_else(|| Sheet::find_default(&self.sheets))
    }
}

/// Returns true for a lesson, even one that lacks its `lab` block and so opens with a fault.
fn is_lesson(name: &str, text: &str) -> bool {
    let has_line = |start: char| text.lines().any(|line| line.trim_start().starts_with(start));
    let is_prose = || name.to_lowercase().ends_with(".md") && has_line('#') && !has_line('|');
    let has_block = text.contains('`')
        && ["```lab", "```table", "```question"].iter().any(|it| text.contains(it));
    has_block || is_prose() || text.trim_start().starts_with('#') && text.contains("{{")
}

impl Opened {
    fn of(name: &str, sheets: Vec<Sheet>) -> Self {
        Self { file: Some(File { name: name.to_owned(), sheets }), state: None }
    }

    /// A table, or a lesson.
    pub fn text(name: &str, text: &str) -> Self {
        if is_lesson(name, text) {
            // In a page, a lesson is indented like the markup around it.
            let margin = text
                .lines()
                .find(|line| !line.trim().is_empty())
                .map_or("", |line| &line[..line.len() - line.trim_start().len()]);
            let lines: Vec<&str> =
                text.lines().map(|line| line.strip_prefix(margin).unwrap_or(line)).collect();
            return Self {
                file: None,
                state: Some(link::encode(&Change::of(&LESSON_TEXT, lines.join("\n")))),
            };
        }
        Self::of(name, vec![Sheet::from_text(text)])
    }

    /// Without a name, the bytes are the packed lab of a link.
    pub fn file_or_link(name: Option<&str>, bytes: &[u8]) -> Result<Self, Diagnostic> {
        name.map_or_else(|| saved::unpack(bytes), |name| Self::bytes(name, bytes))
    }

    /// Text in any encoding, or a saved lab.
    pub fn bytes(name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        Limit::Bytes.check(bytes.len())?;
        let text = grappe_table::decode_text(bytes);
        if saved::is_lab(&text) { saved::read(&text) } else { Ok(Self::text(name, &text)) }
    }

    pub fn workbook(name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        Ok(Self::of(name, grappe_table::read_workbook(bytes)?))
    }

    /// As it goes from the module that decodes it to the lab's.
    pub fn send(opened: Result<Self, Diagnostic>) -> Vec<u8> {
        encode(&opened)
    }

    pub fn receive(bytes: &[u8]) -> Result<Self, Diagnostic> {
        decode(bytes).flatten()
    }
}
