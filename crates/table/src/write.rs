//! Writes cells as delimited text that a spreadsheet opens directly. Text is escaped to prevent
//! formula injection.

use crate::Decimal;

pub struct Writer {
    text: String,
    separator: char,
    decimal: Decimal,
    is_row_started: bool,
}

impl Writer {
    /// Creates a CSV writer with the separator that Excel expects in locales that use `decimal`.
    /// The output starts with a byte-order mark, from which Excel detects UTF-8.
    pub fn new_csv(decimal: Decimal) -> Self {
        let separator = if decimal == Decimal::Comma { ';' } else { ',' };
        Self { text: "\u{feff}".into(), separator, decimal, is_row_started: false }
    }

    /// Creates a writer of tab-separated values, the format used for the clipboard.
    pub fn new_tsv(decimal: Decimal) -> Self {
        Self { text: String::new(), separator: '\t', decimal, is_row_started: false }
    }

    /// Writes `text` as a cell. A formula is prefixed with an apostrophe, which makes a spreadsheet
    /// treat it as text. A cell that contains any supported separator is quoted, so that a
    /// spreadsheet in another locale does not split it.
    pub fn write_text(&mut self, text: &str) {
        let is_formula =
            text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let mut escaped = String::from(if is_formula { "'" } else { "" });
        let mut is_after_separator = false;
        for character in text.chars() {
            escaped.extend((is_after_separator && "=+-@".contains(character)).then_some('\''));
            escaped.push(character);
            is_after_separator =
                ",;\t\r\n".contains(character) || is_after_separator && " \"".contains(character);
        }
        self.write_verbatim(&escaped);
    }

    /// Writes `value` with full precision, or an empty cell if it is NaN.
    pub fn write_number(&mut self, value: f64) {
        let mut digits = match value.abs() {
            magnitude if magnitude.is_nan() => String::new(),
            magnitude if magnitude == 0.0 || (1e-5..1e16).contains(&magnitude) => {
                (value + 0.0).to_string()
            }
            _ => format!("{value:e}"),
        };
        // Exactly three decimals could be parsed as a thousands group.
        if digits.split_once('.').is_some_and(|it| it.1.len() == 3 && !it.1.contains('e')) {
            digits.push('0');
        }
        if self.decimal == Decimal::Comma {
            digits = digits.replace('.', ",");
        }
        self.start_cell().push_str(&digits);
    }

    /// Writes `text` as a cell without formula escaping. The caller must ensure that it is not a
    /// formula, or that no spreadsheet opens the output.
    pub fn write_verbatim(&mut self, text: &str) {
        let cell = self.start_cell();
        if text.contains([',', ';', '\t', '"', '\r', '\n']) {
            cell.extend(["\"", &text.replace('"', "\"\""), "\""]);
        } else {
            cell.push_str(text);
        }
    }

    fn start_cell(&mut self) -> &mut String {
        self.text
            .extend(std::mem::replace(&mut self.is_row_started, true).then_some(self.separator));
        &mut self.text
    }

    pub fn end_row(&mut self) {
        self.text.push_str("\r\n");
        self.is_row_started = false;
    }

    pub(crate) fn get_byte_count(&self) -> usize {
        self.text.len()
    }

    pub fn finish(self) -> String {
        self.text
    }
}
