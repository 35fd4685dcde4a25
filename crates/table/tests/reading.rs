//! Tests the parsing of saved and typed tables. The expected values come with the fixtures'
//! sources.

use grappe_table::{
    Decimal, Error, Limit, Note, Options, Reason, Role, Table, decode_text, read_table,
};
use proptest::prelude::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

fn read_fixture(path: &str, options: Options) -> Result<Table, Error> {
    read_table(&decode_text(&std::fs::read(format!("{FIXTURES}/{path}")).unwrap()), options)
}

fn parse_text(text: &str) -> Table {
    read_table(text, Options::default()).unwrap()
}

fn get_active_columns(table: &Table) -> Vec<(&str, Vec<f64>)> {
    let columns = table.columns.iter().filter(|column| column.role == Role::Active);
    columns.map(|column| (column.name.as_str(), column.get_numbers().unwrap().to_vec())).collect()
}

#[track_caller]
fn assert_sums(table: &Table, expected: &[f64]) {
    let sums: Vec<f64> =
        get_active_columns(table).iter().map(|column| column.1.iter().sum()).collect();
    let is_close = sums.iter().zip(expected).all(|(sum, expected)| (sum - expected).abs() < 1e-6);
    assert!(is_close && sums.len() == expected.len(), "{table:?}");
}

#[test]
fn every_text_format_gives_the_same_table() {
    let mut count = 0;
    for entry in std::fs::read_dir(format!("{FIXTURES}/forms")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.starts_with("ambiguous") || name.starts_with("workbook") {
            continue;
        }
        let table = read_fixture(&format!("forms/{name}"), Options::default()).expect(&name);
        let rows =
            ["Aubépine", "Crèvecœur", "Île d'Ambre", "Montluçay", "Pré-Noël", "Vallée Brûlée"];
        assert_eq!(table.row_names, rows, "{name}");
        let names: Vec<&str> = table.columns.iter().map(|column| column.name.as_str()).collect();
        assert_eq!(names, ["température", "pluie", "solde"], "{name}");
        assert_sums(&table, &[57.95, 5885.9, 1_242_050.3]);
        assert!(table.notes.iter().all(|note| matches!(note, Note::SkippedLines { .. })), "{name}");
        count += 1;
    }
    assert_eq!(count, 17);
}

#[test]
fn commas_before_three_digits_are_ambiguous() {
    let read_fixture = |decimal| {
        read_fixture(
            "forms/ambiguous_comma_three_digits.txt",
            Options { decimal, ..Options::default() },
        )
    };
    let columns = vec!["pluie".into(), "solde".into()];
    assert_eq!(read_fixture(None), Err(Error::AmbiguousMark { columns, example: "1,234".into() }));
    assert_sums(&read_fixture(Some(Decimal::Comma)).unwrap(), &[20.868, 29.66]);
    assert_sums(&read_fixture(Some(Decimal::Point)).unwrap(), &[20_868.0, 29_660.0]);
}

#[test]
fn unquoted_decimal_commas_are_rejected_with_their_line_number() {
    let expected_error =
        Error::ExtraFields { line: 2, found: 6, expected: 4, decimal_commas: true };
    assert_eq!(
        read_fixture("forms/ambiguous_unquoted_commas.csv", Options::default()),
        Err(expected_error)
    );
    let one_column = read_table("nom,x\nA,1,5\nB,2,5\n", Options::default());
    assert!(matches!(one_column, Err(Error::ExtraFields { line: 2, decimal_commas: true, .. })));
}

#[test]
fn a_first_row_of_years_is_a_header_unless_overridden() {
    let read_fixture = |header| {
        read_fixture("forms/ambiguous_first_row.csv", Options { header, ..Options::default() })
            .unwrap()
    };
    assert_eq!(read_fixture(None).notes, [Note::FirstRow { line: 1, as_header: true }]);
    assert_sums(&read_fixture(None), &[8146.0, 8208.0, 8364.0]);
    assert_sums(&read_fixture(Some(false)), &[10_156.0, 10_223.0, 10_384.0]);
}

#[test]
fn identifier_and_year_columns_are_not_active() {
    let table = read_fixture("cases/id_and_year.csv", Options::default()).unwrap();
    let create_set_aside_note =
        |column: &str, reason| Note::SetAside { column: column.into(), reason };
    assert_eq!(
        table.notes,
        [
            create_set_aside_note("id", Reason::Identifier),
            create_set_aside_note("year", Reason::Year)
        ]
    );
    assert_eq!(get_active_columns(&table).len(), 2);
    assert_eq!(
        get_active_columns(&parse_text("X,Y,Price index,n\n1,5,100,3\n2,3,104,9\n3,8,109,4\n"))
            .len(),
        4
    );
    assert_eq!(
        get_active_columns(&parse_text("CustomerID,Age\n1,19\n2,21\n")),
        [("Age", vec![19.0, 21.0])]
    );
    let numbered_rows: String = (1..10).map(|row| format!("{row},{},0.5\n", row * 7 % 5)).collect();
    assert_eq!(
        parse_text(&format!("Client,x,y\n{numbered_rows}")).notes,
        [create_set_aside_note("Client", Reason::Identifier)]
    );
    let postcode_table = parse_text("CP,ville,x\n01000,Bourg,1\n75001,Paris,2\n");
    assert_eq!(
        (
            postcode_table.row_names[0].as_str(),
            postcode_table.columns[0].format_cell(0),
            get_active_columns(&postcode_table).len()
        ),
        ("Bourg", "01000".into(), 1)
    );
}

#[test]
fn a_column_with_missing_values_or_some_text_is_numeric() {
    let table = read_fixture("cases/missing_values.csv", Options::default()).unwrap();
    let find_missing_row = |values: &[f64]| values.iter().position(|value| value.is_nan());
    let rows: Vec<_> =
        get_active_columns(&table).iter().map(|column| find_missing_row(&column.1)).collect();
    assert_eq!((rows, table.notes), (vec![Some(3), Some(1), Some(6)], vec![]));
    let note =
        Note::StrayWords { column: "x".into(), count: 1, row: 1, line: 4, text: "1O".into() };
    assert_eq!(parse_text("nom,x\r\nA,1\r\n\r\nB,1O\r\nC,3\r\n").notes, [note]);
    assert!(matches!(
        parse_text("nom,x\nA,1\nB,81e308\nC,3\n").notes[..],
        [Note::StrayWords { line: 3, .. }]
    ));
    assert_eq!(
        parse_text("nom,x,y\nA,NA,NA\nB,1,2\nC,3,4\nD,NA,NA\n").row_names,
        ["A", "B", "C", "D"]
    );
}

#[test]
fn small_typed_tables_are_parsed() {
    let x = ("x", vec![1.5, 2.0]);
    for text in [
        "x\n1,5\n2\n",
        "nom;x\nA;1,5\nB;2",
        "nom x\nA 1,5\nB 2,0\n",
        "x\rA;1,5\rB;2",
        "nom, x\n\"A, a\", \"1.5\"\nB, 2 %\n",
    ] {
        assert_eq!(get_active_columns(&parse_text(text)), std::slice::from_ref(&x), "{text}");
    }
    let table = parse_text("1,2\n3,4\n5,7\n");
    assert_eq!(
        get_active_columns(&table),
        [("V1", vec![1.0, 3.0, 5.0]), ("V2", vec![2.0, 4.0, 7.0])]
    );
    assert_eq!(parse_text("nom,x\nA,1\nA,2\nNA,3\n").row_names, ["A", "A (2)", "NA"]);
}

#[test]
fn a_row_of_units_is_skipped_and_reported() {
    let table = parse_text("nom,x,y\n,mm,°C\nA,1,2\nB,１.５,4\n");
    assert_eq!(table.notes, [Note::SkippedLines { count: 1, line: 2, text: "mm".into() }]);
    assert_sums(&table, &[2.5, 6.0]);
}

#[test]
fn total_rows_are_excluded_unless_keep_totals_is_set() {
    let text = "nom,x\nA,1\nB,2\nTotal,3\n";
    assert_eq!(parse_text(text).notes, [Note::TotalRow { name: "Total".into(), row: 2 }]);
    assert_eq!(parse_text(text).excluded_rows, [2]);
    assert_eq!(
        read_table(text, Options { keep_totals: true, ..Options::default() })
            .unwrap()
            .excluded_rows,
        []
    );
    assert_eq!(parse_text("firm,x\nShell,10\nEni,20\nTotal,17\n").excluded_rows, []);
    assert_eq!(parse_text("pays,x\nEnsemble,6\nA,1\nB,2\nC,3\n").excluded_rows, [0]);
    assert_eq!(
        parse_text("pays,x\nA,1\nB,2\nSous-total,3\nC,3\nD,5\nSous-total,8\nTotal,11\n")
            .excluded_rows,
        [2, 5, 6]
    );
}

#[test]
fn a_distance_matrix_is_recognised() {
    assert_eq!(
        read_fixture("cases/distance_matrix.csv", Options::default()).unwrap().notes,
        [Note::DistanceMatrix]
    );
}

#[test]
fn malformed_files_return_specific_errors() {
    let get_error = |text: &str| read_table(text, Options::default()).unwrap_err();
    assert_eq!(get_error(" \n\n"), Error::Empty);
    assert_eq!(get_error("nom,x,y\n"), Error::Empty);
    assert_eq!(get_error("nom,x\nA,1\n\"B,2\nC,3\n"), Error::OpenQuote { line: 3 });
    assert_eq!(
        get_error("nom,x,y\nA,1,2\nB,3\nC,4,5\n"),
        Error::MissingFields { line: 3, found: 2, expected: 3 }
    );
    assert_eq!(get_error(&"1;".repeat(3_000)), Error::TooLarge(Limit::Columns));
    assert_eq!(read_fixture("forms/workbook.xlsx", Options::default()), Err(Error::NotText));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn numbers_round_trip_with_each_separator_and_decimal_mark(
        rows in proptest::collection::vec([-99_999..99_999_i32, -999..999], 2..8),
        (separator, mark) in proptest::sample::select(&[(",", "."), (";", ","), ("\t", ","), (";", "."), (" ", "."), (" ", ",")][..]),
    ) {
        let mut text = ["nom", "x", "y"].join(separator);
        for (row, values) in rows.iter().enumerate() {
            let cells = values.map(|value| format!("{:.2}", f64::from(value) / 100.0).replace('.', mark));
            text += &format!("\nr{row}{separator}{}", cells.join(separator));
        }
        let column = |j: usize| rows.iter().map(|row| f64::from(row[j]) / 100.0).collect();
        let table = parse_text(&text);
        prop_assert_eq!(get_active_columns(&table), [("x", column(0)), ("y", column(1))]);
    }

    #[test]
    fn any_text_gives_a_rectangular_table_or_an_error(text in "([0-9]|[aé#]|NA|Total|[-.,;| \t\"\r]|\n|\n|,){0,40}") {
        if let Ok(table) = read_table(&text, Options::default()) {
            for numbers in table.columns.iter().filter_map(|column| column.get_numbers()) {
                prop_assert_eq!(numbers.len(), table.row_names.len());
            }
        }
    }
}

#[test]
fn a_unit_row_of_dashes_is_skipped() {
    let table = grappe_table::read_table(
        "town,rain,sun\n,-,-\nBrest,12,15\nNice,7,27\nLyon,8,20\n",
        Default::default(),
    )
    .unwrap();
    assert_eq!(table.row_names, ["Brest", "Nice", "Lyon"]);
}

#[test]
fn levels_of_replaced_cells_and_excluded_rows_are_removed() {
    use grappe_table::{Revision, Values};
    let mut table = parse_text("name,pet,x\nA,cat,1\nB,dog,2\nC,fish,3\nD,dog,4\n");
    table
        .apply_revisions(&[Revision::Cell(0, 0, "bird".into()), Revision::LeaveOut(2, true)])
        .unwrap();
    table.remove_excluded_rows();
    assert_eq!(
        table.columns[0].values,
        Values::from_categories(["bird", "dog", "dog"].map(Some).into_iter())
    );
}
