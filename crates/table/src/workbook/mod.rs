//! Converts the sheets of an xlsx, xls or ods workbook to text. Cells are streamed and checked
//! against the limits one at a time, because a few bytes of a workbook can encode millions of
//! cells.

mod ods;

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, Xls, Xlsx};
use zip::ZipArchive;

use crate::grid::LIMIT_MARGIN;
use crate::{Decimal, Error, Limit, Sheet, Writer};

/// Returns the non-empty sheets of the workbook in `bytes`. Cells hold their stored values, not
/// their formatted ones.
pub fn read_workbook(bytes: &[u8]) -> Result<Vec<Sheet>, Error> {
    Limit::Bytes.check(bytes.len())?;
    let mut builder = WorkbookBuilder::default();
    if bytes.starts_with(b"PK") {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(to_workbook_error)?;
        check_inflated_size(&mut archive)?;
        match archive.by_name("content.xml") {
            Ok(content) => ods::read_ods(io::BufReader::new(content), &mut builder)?,
            Err(_) => read_xlsx(bytes, &mut builder)?,
        }
    } else {
        read_xls(bytes, &mut builder)?;
    }
    if builder.sheets.is_empty() { Err(Error::Empty) } else { Ok(builder.sheets) }
}

fn to_workbook_error<E>(_: E) -> Error {
    Error::BadWorkbook
}

/// Checks the decompressed size of `archive` against [`Limit::Bytes`]: first the declared size,
/// which is fast, and then the actual size.
fn check_inflated_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Error> {
    let max_byte_count = Limit::Bytes.get_maximum() as u64;
    let declared_size =
        archive.decompressed_size().unwrap_or(0).min(u128::from(max_byte_count) + 1);
    Limit::Bytes.check(declared_size as usize)?;
    let mut actual_size = 0;
    for index in 0..archive.len() {
        let mut entry =
            archive.by_index(index).map_err(to_workbook_error)?.take(max_byte_count + 1);
        actual_size += io::copy(&mut entry, &mut io::sink()).map_err(to_workbook_error)? as usize;
        Limit::Bytes.check(actual_size)?;
    }
    Ok(())
}

fn read_xlsx(bytes: &[u8], builder: &mut WorkbookBuilder) -> Result<(), Error> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(to_workbook_error)?;
    for name in workbook.sheet_names() {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(to_workbook_error)?,
        };
        while let Some(cell) = cells.next_cell().map_err(to_workbook_error)? {
            let (row, column) = cell.get_position();
            builder.write_cell(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        builder.finish_sheet(name);
    }
    Ok(())
}

/// Reads an xls workbook. The format allows at most 65,536 rows and 256 columns, which is within
/// the limits.
fn read_xls(bytes: &[u8], builder: &mut WorkbookBuilder) -> Result<(), Error> {
    for (name, range) in Xls::new(Cursor::new(bytes)).map_err(to_workbook_error)?.worksheets() {
        let (first_row, first_column) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            builder.write_cell(first_row as usize + row, first_column as usize + column, value)?;
        }
        builder.finish_sheet(name);
    }
    Ok(())
}

#[derive(Default)]
struct WorkbookBuilder {
    sheets: Vec<Sheet>,
    /// The writer of the current sheet, or `None` before its first cell.
    writer: Option<Writer>,
    /// The row and column indices of the next cell that `writer` would write.
    next_position: (usize, usize),
    /// The total size of the text in `sheets`.
    finished_byte_count: usize,
    cell_count: usize,
}

impl WorkbookBuilder {
    /// Writes `value` to the current sheet. Cells must be written in row-major order. Empty rows
    /// are preserved, so that line numbers in messages match the sheet's row numbers.
    fn write_cell(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Error> {
        if *value == Data::Empty {
            return Ok(());
        }
        if (row, column) < self.next_position {
            return Err(Error::BadWorkbook);
        }
        self.cell_count += 1;
        Limit::Rows.check(row.saturating_sub(LIMIT_MARGIN))?;
        Limit::Columns.check(column.saturating_sub(LIMIT_MARGIN))?;
        Limit::Cells.check(self.cell_count.saturating_sub(row + LIMIT_MARGIN * LIMIT_MARGIN))?;
        let sheet = self.writer.get_or_insert_with(|| Writer::new_tsv(Decimal::Point));
        (self.next_position.0..row).for_each(|_| sheet.end_row());
        (if row == self.next_position.0 { self.next_position.1 } else { 0 }..column)
            .for_each(|_| sheet.write_verbatim(""));
        self.next_position = (row, column + 1);
        match value {
            Data::Float(number) => sheet.write_number(*number),
            Data::DateTime(time) if time.is_duration() => sheet.write_number(time.as_f64()),
            Data::DateTime(time) => {
                let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
                let time_suffix = format!("T{hour:02}:{minute:02}:{second:02}");
                let time_suffix = if time.as_f64().fract() == 0.0 { "" } else { &time_suffix };
                sheet.write_verbatim(&format!("{year}-{month:02}-{day:02}{time_suffix}"));
            }
            Data::Bool(is_true) => sheet.write_verbatim(if *is_true { "TRUE" } else { "FALSE" }),
            other => sheet.write_verbatim(&other.to_string().replace(['\r', '\n', '\0'], " ")),
        }
        Limit::Bytes.check(self.finished_byte_count + sheet.get_byte_count())
    }

    fn finish_sheet(&mut self, name: String) {
        self.next_position = (0, 0);
        if let Some(sheet) = self.writer.take() {
            self.finished_byte_count += sheet.get_byte_count();
            let name = if name.is_empty() { (self.sheets.len() + 1).to_string() } else { name };
            self.sheets.push(Sheet { name, text: sheet.finish().into() });
        }
    }
}
