//! Numbers, row indices and text as R or Python source.

use std::cell::Cell;

use super::Dialect;

pub struct Literals {
    dialect: Dialect,
    /// The number of lines after which a list is abridged.
    max_line_count: usize,
    has_abridged: Cell<bool>,
}

impl Literals {
    pub fn new(dialect: Dialect, max_line_count: usize) -> Self {
        Self { dialect, max_line_count, has_abridged: Cell::new(false) }
    }

    pub fn has_abridged(&self) -> bool {
        self.has_abridged.get()
    }

    /// NaN stands for a missing value. Every other number is read back exactly.
    pub fn format_numbers(&self, values: impl Iterator<Item = f64>, per_line: usize) -> String {
        let format_number = |value: f64| match value.abs() {
            _ if value.is_nan() => self.select("NA", "np.nan").to_owned(),
            0.0 | 1e-6..1e15 => value.to_string(),
            _ => format!("{value:e}"),
        };
        self.format_list(&mut values.map(format_number), per_line)
    }

    /// R counts rows from 1, and Python from 0.
    pub fn convert_index(&self, row: usize) -> usize {
        row + usize::from(self.dialect == Dialect::R)
    }

    pub fn format_rows(&self, rows: &[usize], per_line: usize) -> String {
        self.format_list(&mut rows.iter().map(|&row| self.convert_index(row).to_string()), per_line)
    }

    pub fn format_names(&self, names: &[String]) -> String {
        self.format_texts(&mut names.iter().map(|name| Some(name.as_str())))
    }

    /// `None` stands for a missing value.
    pub fn format_texts(&self, texts: &mut dyn Iterator<Item = Option<&str>>) -> String {
        let missing = || self.select("NA", "None").to_owned();
        self.format_list(&mut texts.map(|text| text.map_or_else(missing, quote_text)), 6)
    }

    fn select(&self, r: &'static str, python: &'static str) -> &'static str {
        if self.dialect == Dialect::R { r } else { python }
    }

    fn format_list(&self, items: &mut dyn Iterator<Item = String>, per_line: usize) -> String {
        let item_count = self.max_line_count.saturating_add(1).saturating_mul(per_line);
        let items: Vec<String> = items.take(item_count).collect();
        let mut lines: Vec<String> = items.chunks(per_line).map(|line| line.join(", ")).collect();
        if lines.len() > self.max_line_count {
            lines[self.max_line_count] = "…".to_owned();
            self.has_abridged.set(true);
        }
        let (open, close) = (self.select("c(", "["), self.select(")", "]"));
        if lines.len() > 1 {
            format!("{open}\n  {}\n{close}", lines.join(",\n  "))
        } else {
            format!("{open}{}{close}", lines.concat())
        }
    }
}

/// Returns a string literal that is valid in both languages.
fn quote_text(text: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        // A string of R cannot hold a NUL.
        '\0' => "\\U0000fffd".to_owned(),
        ' '..='~' => character.to_string(),
        _ if character.is_alphanumeric() => character.to_string(),
        _ => format!("\\U{:08x}", character as u32),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
