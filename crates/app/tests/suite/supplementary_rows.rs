//! Supplementary rows take no part in the axes, the classes or their descriptions.
//! The expected values are FactoMineR's, from `HCPC(PCA(diets, ind.sup = 2, ncp = Inf))`.

use grappe_app::lab::Action;

use crate::harness::{LabHarness, assert_contains_all};

const DIETS: &str = "data=diets&supplementary-rows=AF_Ce";

/// Returns the class of each row in the CSV export, with an empty string for a row without one.
fn export_classes(harness: &mut LabHarness) -> Vec<String> {
    let csv = harness.try_export("csv:point").unwrap();
    let class_index = csv.lines().next().unwrap().split(',').position(|it| it == "class").unwrap();
    csv.lines().skip(1).map(|line| line.split(',').nth(class_index).unwrap().to_owned()).collect()
}

#[test]
fn hcpc_computes_its_axes_without_the_supplementary_rows() {
    let mut harness = LabHarness::from_link(&format!("method=hcpc&{DIETS}"));
    assert_contains_all(&harness.get_text("stage"), &["58.67%", "26.56%"]);
    assert_contains_all(&format!("{:?}", harness.draw_panel("points")), &["AF_Ce"]);
    assert_contains_all(
        &LabHarness::from_link(&harness.lab.get_link().unwrap()).get_text("stage"),
        &["58.67%"],
    );
}

#[test]
fn every_view_of_the_hcpc_classes_excludes_supplementary_rows_and_offers_the_control() {
    for method in ["hcpc", "profiles&by=hcpc", "huygens&by=hcpc"] {
        let mut harness = LabHarness::from_link(&format!("method={method}&{DIETS}"));
        assert_eq!(export_classes(&mut harness), ["2", "", "1", "1", "2", "3", "3", "3", "3"]);
        harness.perform_action(Action::Drawer, "settings");
        assert_contains_all(&harness.get_text("folded"), &["Supplementary individuals"]);
        harness.perform_named_action(Action::Column, "supplementary-rows", "AF_Ce");
        assert!(!export_classes(&mut harness).contains(&String::new()), "{method}");
    }
}

#[test]
fn the_report_of_hcpc_names_its_supplementary_rows() {
    let text = LabHarness::from_link(&format!("method=hcpc&report=yes&{DIETS}")).get_text("report");
    assert_contains_all(&text, &["8 individuals", "Supplementary individuals AF_Ce", "58.67%"]);
}

#[test]
fn an_unknown_supplementary_row_is_refused_with_an_offer_to_remove_it() {
    let mut harness = LabHarness::from_link("method=hcpc&data=diets");
    harness.perform_action(Action::Change, "supplementary-rows=AF_Ce|Atlantis");
    assert_contains_all(&harness.get_text("alert"), &["no row “Atlantis”"]);
    harness.apply_first_suggestion();
    assert_contains_all(&harness.get_text("stage"), &["58.67%"]);
}
