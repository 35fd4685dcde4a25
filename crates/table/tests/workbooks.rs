//! Tests workbook parsing, the size limits, and round trips through spreadsheet formats.

use std::io::{Cursor, Write};

use grappe_table::{
    Decimal, Error, Limit, Note, Options, Sheet, Table, Writer, decode_text, read_table,
    read_workbook,
};
use proptest::prelude::*;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use zip::{ZipWriter, write::SimpleFileOptions};

fn read_default_sheet(bytes: &[u8]) -> Result<Table, Error> {
    Sheet::find_default(&read_workbook(bytes)?).unwrap().read_table(Options::default())
}

fn create_zip(name: &str, content: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    archive.write_all(content).unwrap();
    archive.finish().unwrap().into_inner()
}

fn create_ods(rows: &str) -> Vec<u8> {
    create_zip(
        "content.xml",
        format!(r#"<table:table table:name="S">{rows}</table:table>"#).as_bytes(),
    )
}

fn format_ods_text_cell(text: &str) -> String {
    format!(
        "<table:table-cell><text:p>{}</text:p></table:table-cell>",
        quick_xml::escape::escape(text)
    )
}

#[test]
fn the_three_formats_give_the_same_table_as_the_clean_file() {
    let read_fixture = |name: &str| {
        std::fs::read(format!("{}/../../tests/fixtures/forms/{name}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
    };
    let clean =
        read_table(&decode_text(&read_fixture("clean_utf8.csv")), Options::default()).unwrap();
    for name in ["workbook.xlsx", "workbook.xls", "workbook.ods"] {
        let table = read_default_sheet(&read_fixture(name)).unwrap();
        assert_eq!(
            (&table.row_names, &table.columns, table.notes),
            (&clean.row_names, &clean.columns, vec![]),
            "{name}"
        );
        assert_eq!(
            read_default_sheet(&read_fixture(name)[..600]),
            Err(Error::BadWorkbook),
            "{name}"
        );
    }
}

#[test]
fn a_sheet_of_notes_is_skipped_and_cell_positions_are_preserved() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Read me: collected in 2020").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write(1, 1, "A title").unwrap().write_row(3, 1, ["name", "x", "day", "y"]).unwrap();
    for (row, name) in (4..).zip(["A", "B", "C"]) {
        let day = ExcelDateTime::from_ymd(2020, 1, row as u8).unwrap();
        sheet
            .write(row, 1, name)
            .unwrap()
            .write_with_format(row, 3, &day, &Format::new().set_num_format("dd/mm/yyyy"))
            .unwrap();
    }
    sheet
        .write(4, 2, 1.234)
        .unwrap()
        .write(5, 2, "2,5")
        .unwrap()
        .write(6, 2, "oops")
        .unwrap()
        .write(4, 4, 7)
        .unwrap()
        .write(6, 4, 9)
        .unwrap();
    let table = read_default_sheet(&workbook.save_to_buffer().unwrap()).unwrap();
    let format_column = |column: usize| {
        (0..3).map(|row| table.columns[column].format_cell(row)).collect::<Vec<_>>()
    };
    assert_eq!(
        [format_column(0), format_column(1), format_column(2)],
        [["1.234", "2.5", ""], ["2020-01-04", "2020-01-05", "2020-01-06"], ["7", "", "9"]]
    );
    assert!(matches!(table.notes[1], Note::StrayWords { line: 7, .. }));
}

#[test]
fn a_small_file_that_expands_beyond_a_limit_is_rejected() {
    let cell = r#"<table:table-cell office:value="1" table:number-columns-repeated="1000"/>"#;
    let repeated = create_ods(&format!(
        r#"<table:table-row table:number-rows-repeated="900000">{cell}</table:table-row>"#
    ));
    assert_eq!(read_default_sheet(&repeated), Err(Error::TooLarge(Limit::Cells)));
    for ((row, column), limit) in [((1_048_575, 0), Limit::Rows), ((5, 16_000), Limit::Columns)] {
        let mut workbook = Workbook::new();
        workbook.add_worksheet().write(0, 0, 1).unwrap().write(row, column, 2).unwrap();
        assert_eq!(
            read_default_sheet(&workbook.save_to_buffer().unwrap()),
            Err(Error::TooLarge(limit))
        );
    }
    assert_eq!(
        read_default_sheet(&create_zip("xl/a.xml", &vec![b' '; 100_000_001])),
        Err(Error::TooLarge(Limit::Bytes))
    );
    assert_eq!(
        read_default_sheet(&create_zip("word/document.xml", b"<a/>")),
        Err(Error::BadWorkbook)
    );
    assert_eq!(
        read_table(&"1\n".repeat(1_200_000), Options::default()),
        Err(Error::TooLarge(Limit::Rows))
    );
}

#[test]
fn formulas_are_escaped_for_every_separator() {
    let mut writer = Writer::new_csv(Decimal::Comma);
    ["=1+1", " @SUM(A1)", "-x", "a,=b", "a;\"+b", "a-b"]
        .into_iter()
        .for_each(|text| writer.write_text(text));
    writer.write_number(-2.5);
    assert_eq!(writer.finish(), "\u{feff}'=1+1;' @SUM(A1);'-x;\"a,'=b\";\"a;\"\"'+b\";a-b;-2,5");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_table_round_trips_through_each_format(
        rows in prop::collection::btree_map("[A-Zé][a-zœ<&,;'\" ]{0,6}z", prop::array::uniform3(prop_oneof![
            (-99_999..99_999_i32).prop_map(|it| f64::from(it) / 1000.0),
            prop::num::f64::NORMAL,
        ]), 3..9),
    ) {
        let header = ["nom", "x", "y; z", "é"];
        let write = |mut writer: Writer| {
            header.iter().for_each(|name| writer.write_text(name));
            for (name, values) in &rows {
                writer.end_row();
                writer.write_text(name);
                values.iter().for_each(|&value| writer.write_number(value));
            }
            writer.finish()
        };
        let mut results = Vec::new();
        for decimal in [Decimal::Point, Decimal::Comma] {
            results.push(read_table(&decode_text(write(Writer::new_csv(decimal)).as_bytes()), Options::default()));
            let utf16: Vec<u8> = format!("\u{feff}{}", write(Writer::new_tsv(decimal))).encode_utf16().flat_map(u16::to_le_bytes).collect();
            results.push(read_table(&decode_text(&utf16), Options::default()));
        }
        let (mut workbook, mut xml) = (Workbook::new(), format!("<table:table-row>{}</table:table-row>", header.map(format_ods_text_cell).concat()));
        let sheet = workbook.add_worksheet().write_row(0, 0, header).unwrap();
        for (row, (name, values)) in (1..).zip(&rows) {
            sheet.write(row, 0, name).unwrap().write_row(row, 1, *values).unwrap();
            let cells = values.map(|value| format!(r#"<table:table-cell office:value="{value:e}"/>"#));
            xml += &format!("<table:table-row>{}{}</table:table-row>", format_ods_text_cell(name), cells.concat());
        }
        results.extend([read_default_sheet(&workbook.save_to_buffer().unwrap()), read_default_sheet(&create_ods(&xml))]);
        for (format_index, table) in results.into_iter().enumerate() {
            let table = table.unwrap();
            prop_assert!(table.row_names.iter().eq(rows.keys()), "{format_index}: {table:?}");
            for (index, column) in table.columns.iter().enumerate() {
                let expected: Vec<f64> = rows.values().map(|values| values[index]).collect();
                prop_assert_eq!((column.name.as_str(), column.get_numbers()), (header[index + 1], Some(&expected[..])), "{}", format_index);
            }
        }
    }
}
