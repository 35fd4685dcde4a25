//! What the saved report and the CSV hold, and what they must not.

use grappe_app::lab::Action;

use crate::descriptions::create_table;
use crate::harness::{LabHarness, assert_contains_all};

fn export_csv(harness: &mut LabHarness) -> Vec<Vec<String>> {
    let csv = harness.try_export("csv:point").unwrap();
    let split_line = |line: &str| line.split(',').map(str::to_owned).collect();
    csv.trim_start_matches('\u{feff}').lines().map(split_line).collect()
}

#[test]
fn the_saved_report_quotes_nothing_but_the_data_in_use() {
    let source = "Confidential survey\n\nname,patient id,x,y,mail\nMartin,71,1,2,a@x\nMartin,72,2,refused,b@x\n\
        C,73,8,9,c@x\nD,74,9,7,d@x\nE,75,3,1,e@x\nF,76,7,7,f@x\nTotal Paris,,30,26,\n";
    let mut harness = LabHarness::with_table(source, "changes=r0%3DA%26r1%3DB&method=profiles&k=2");
    harness.perform_action(Action::Change, "report=yes");
    let secrets = ["Confidential", "patient id", "Martin", "refused", "Total Paris", "mail"];
    assert_contains_all(&harness.get_text("report"), &secrets);
    let report = harness.try_export("report").unwrap();
    assert_contains_all(&report, &["5 individuals", "is set aside: B (y)"]);
    for secret in secrets {
        assert!(!report.contains(secret), "the report holds {secret}");
    }
}

#[test]
fn the_report_of_an_exercise_withholds_its_solution() {
    let count_formulas = |solutions: &str| {
        let mut harness = LabHarness::from_link(&format!(
            "method=exercise&exercise=huygens&solutions={solutions}"
        ));
        harness.try_export("report").unwrap().matches("<math").count()
    };
    assert_eq!(count_formulas("no"), 0);
    assert!(count_formulas("open") > 0);
}

#[test]
fn the_script_of_a_saved_report_holds_every_row() {
    let table = create_table("x,y", 600, |row| format!("{row}.125,{}.5", row % 7));
    let report = LabHarness::with_table(&table, "method=kmeans").try_export("report").unwrap();
    assert_contains_all(report.split_once("<pre>").unwrap().1, &["599.125"]);
}

#[test]
fn a_chapter_that_fails_shows_its_error() {
    let table =
        create_table("x,y,rank", 6, |row| format!("{row}.5,{}.5,{}e200", row * row, row + 1));
    let mut harness = LabHarness::with_table(&table, "report=yes");
    let expected =
        ["Profiles", "could not be computed", "row r0, column rank, is infinite or too large"];
    assert_contains_all(&harness.get_text("report"), &expected);
    assert_contains_all(&harness.try_export("report").unwrap(), &expected);
}

#[test]
fn the_csv_holds_the_segments() {
    let table = "name,y,group\nA,1,p\nB,9,q\nC,2,p\nD,8,q\n";
    let csv = export_csv(&mut LabHarness::with_table(table, "method=segmentation"));
    assert_eq!(csv.iter().map(|row| &row[3]).collect::<Vec<_>>(), ["class", "1", "2", "1", "2"]);
}

/// FactoMineR places Central Africa at (−3.2483, 4.1872).
#[test]
fn the_csv_holds_the_coordinates_of_supplementary_rows() {
    let link = "method=hcpc&data=diets&scale=standard&supplementary-rows=AF_Ce";
    let csv = export_csv(&mut LabHarness::from_link(link));
    assert_eq!((csv[0][7].as_str(), csv[2][7].as_str()), ("class", ""));
    for (cell, expected) in csv[2][8..].iter().zip([-3.2483, 4.1872]) {
        assert!((cell.parse::<f64>().unwrap() - expected).abs() < 1e-4, "{cell}");
    }
}

#[test]
fn the_csv_repeats_no_header() {
    let table = "name,class,Axis 1,class (2)\n1,2,3,4\n5,7,6,9\n8,1,1,3\n2,2,9,5\n";
    let csv = export_csv(&mut LabHarness::with_table(table, "k=2"));
    let expected =
        ["name (2)", "name", "class", "Axis 1", "class (2)", "class (3)", "Axis 1 (2)", "Axis 2"];
    assert_eq!(csv[0][..8], expected);
}
