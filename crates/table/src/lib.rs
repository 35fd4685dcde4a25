//! Parses bytes or pasted text into a typed table, with notes that list the parser's assumptions.
//!
//! ```
//! let table = grappe_table::read_table("nom;pluie\nBrest;1 210,5\nNice;733\n", Default::default())?;
//! assert_eq!(table.row_names, ["Brest", "Nice"]);
//! assert_eq!(table.columns[0].get_numbers(), Some(&[1210.5, 733.0][..]));
//! # Ok::<(), grappe_table::Error>(())
//! ```

mod columns;
mod dialect;
mod dialect_detection;
mod file;
mod grid;
mod layout;
mod margins;
mod number;
mod report;
mod revise;
mod roles;
mod table;
mod workbook;
mod write;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::{Deserialize, Serialize};

pub use dialect::Separator;
pub use file::{Sheet, is_workbook};
pub use margins::find_total_columns;
pub use number::{Decimal, parse_number};
pub use report::{Error, Limit, Note, Reason};
pub use revise::{Purpose, Revision};
pub use table::{Column, Role, Table, Values, is_identifier};
pub use workbook::read_workbook;
pub use write::Writer;

/// Parsing options that override automatic detection. A `None` field is detected from the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub separator: Option<Separator>,
    pub decimal: Option<Decimal>,
    /// True if the first row of the table holds the column names.
    pub header: Option<bool>,
    /// True to include total rows as individuals.
    pub keep_totals: bool,
}

/// Detects the character encoding of `bytes` and returns the decoded text.
pub fn decode_text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector takes one second for 4 MB, and ASCII-only lines give it no information.
    let start = encoding_rs::Encoding::ascii_valid_up_to(bytes).saturating_sub(200);
    let non_ascii_lines = bytes[start..]
        .split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
        .filter(|line| !line.is_ascii());
    detector.feed(&non_ascii_lines.flatten().take(10_000).copied().collect::<Vec<u8>>(), false);
    // A byte-order mark overrides the detected encoding. Without the `fr` hint, short French files
    // can be misdetected.
    detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// Parses delimited or space-aligned `text` into a table.
pub fn read_table(text: &str, options: Options) -> Result<Table, Error> {
    read_cells(text, options, false)
}

impl Sheet {
    /// Parses the sheet into a table. `options.separator` is ignored for a workbook sheet.
    pub fn read_table(&self, options: Options) -> Result<Table, Error> {
        let is_workbook = !self.name.is_empty();
        let separator = is_workbook.then_some(Separator::Tab).or(options.separator);
        read_cells(&self.text, Options { separator, ..options }, is_workbook)
    }
}

/// Parses `text` into a table. If `is_workbook` is true, short rows are padded rather than
/// rejected, because a workbook stores the position of each cell.
fn read_cells(text: &str, options: Options, is_workbook: bool) -> Result<Table, Error> {
    Limit::Bytes.check(text.len())?;
    if text.contains('\0') || text.starts_with("%PDF") {
        return Err(Error::NotText);
    }
    let (text, dialect) = dialect_detection::detect_dialect(text, options.separator);
    grid::check_size(&text, dialect)?;
    let mut grid = grid::Grid::parse(&text, dialect, usize::MAX)?;
    if is_workbook {
        grid.pad_rows();
    }
    let mut notes = Vec::new();
    let layout = layout::Layout::detect(&grid, dialect, options.header, &mut notes)?;
    let (columns, decimal) =
        columns::parse_columns(&grid, &layout, dialect, options.decimal, &mut notes)?;
    let resolved_options = Options {
        separator: dialect.get_separator(),
        decimal,
        header: Some(layout.has_header),
        ..options
    };
    Ok(Table {
        resolved_options,
        ..roles::assign_roles(columns, layout.body_rows.len(), notes, options.keep_totals)
    })
}
