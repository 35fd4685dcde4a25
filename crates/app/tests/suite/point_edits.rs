//! Points that are moved, added or removed on the cloud remain rows of the table.

use grappe_app::edits::{self, Edit};
use grappe_app::lab::Action;
use grappe_scene::point;
use proptest::prelude::*;

use crate::harness::{LabHarness, assert_contains_all};

const TABLE: &str =
    "name,x,y,group,w\nA,0,0,low,1\nB,1,0,low,2\nC,,3,low,3\nD,9,7,high,4\nE,10,8,high,5\n";

#[test]
fn csv_after_point_edits_keeps_other_columns_and_incomplete_rows() {
    let mut harness =
        LabHarness::with_table(TABLE, "k=2&scale=none&mass=w&edits=m0:0.5,1;a:11,9;r1");
    let csv = harness.try_export("csv:point").unwrap();
    let expected = [
        "\u{feff}name,x,y,group,w,class",
        "A,0.5,1,low,1,1",
        "B,1,0,low,2,",
        "C,,3,low,3,",
        "D,9,7,high,4,2",
        "E,10,8,high,5,2",
        "6,11,9,,3,2",
    ];
    assert_eq!(csv.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn categories_still_define_and_describe_classes_after_a_move() {
    let settings = "method=profiles&mass=w&edits=m0:0.5,1";
    let by_category = LabHarness::with_table(TABLE, &format!("{settings}&by=category&step=last"));
    assert_contains_all(
        &by_category.get_text("stage"),
        &["lowBelow the mean", "highAbove the mean"],
    );
    let by_tree = LabHarness::with_table(TABLE, &format!("{settings}&by=tree&k=2"));
    assert_contains_all(&by_tree.get_text("stage"), &["group χ² ="]);
}

#[test]
fn an_edit_targets_the_same_row_when_an_earlier_row_is_supplementary() {
    let mut harness =
        LabHarness::with_table(TABLE, "method=pca&mass=w&supplementary-rows=A&edits=m1:2,2");
    assert_contains_all(&harness.try_export("csv:point").unwrap(), &["\nB,2,2,", "\nD,9,7,"]);
}

#[test]
fn every_view_has_the_point_edits_and_later_edits_keep_them() {
    let mut harness = LabHarness::with_table(TABLE, "k=2&mass=w&edits=m1:2.5,0;a:11,9;r0");
    let get_rows = |harness: &mut LabHarness| -> Vec<String> {
        let csv = harness.try_export("csv:point").unwrap();
        csv.lines()
            .skip(1)
            .map(|line| line.split(',').take(3).collect::<Vec<_>>().join(","))
            .collect()
    };
    for method in ["cuts", "segmentation", "table"] {
        harness.perform_named_action(Action::Pick, "method", method);
        assert_eq!(
            get_rows(&mut harness),
            ["A,0,0", "B,2.5,0", "C,,3", "D,9,7", "E,10,8", "6,11,9"]
        );
    }
    harness.perform_named_action(Action::Revise, "c1.0", "60");
    harness.perform_named_action(Action::Revise, "o3", "1");
    assert!(!harness.get_text("notice").contains("discarded"));
    harness.perform_named_action(Action::Pick, "method", "tree");
    assert_eq!(get_rows(&mut harness)[1], "B,60,0");
    assert_contains_all(&harness.get_text("explanation"), &["3 individuals"]);
    (0..2).for_each(|_| harness.perform_action(Action::Undo, ""));
    // Filling the missing value adds a point, and the edits stay on their rows.
    harness.perform_named_action(Action::Pick, "missing", "mean");
    assert_eq!(get_rows(&mut harness)[1], "B,2.5,0");
    assert_contains_all(&harness.get_text("explanation"), &["5 individuals"]);
}

#[test]
fn a_starting_centre_does_not_keep_the_values_of_a_row_that_is_removed() {
    let open =
        || LabHarness::with_table(TABLE, "method=kmeans&k=2&mass=w&start=hand&centres=1,0;9,7");
    let mut unticked = open();
    unticked.perform_named_action(Action::Pick, "method", "table");
    unticked.perform_named_action(Action::Revise, "o3", "1");
    let mut erased = open();
    erased.perform_action(Action::Tool, "erase");
    // A stroke along the diagonal's upper half erases D and E.
    let path: Vec<_> =
        (0..8).flat_map(|row| [250.0, 419.0].map(|x| point(x, 20.0 * f64::from(row)))).collect();
    erased.drag_pointer("points", &path);
    for harness in [unticked, erased] {
        assert_contains_all(&harness.lab.get_resume_state(), &["centres=1,0&"]);
    }
}

#[test]
fn settings_follow_a_renamed_row_or_column() {
    let mut harness =
        LabHarness::with_table(TABLE, "method=table&supplementary-rows=A&target=y&columns=x|y");
    harness.perform_named_action(Action::Revise, "r0", "Agen");
    harness.perform_named_action(Action::Revise, "h1", "height");
    assert_contains_all(
        &harness.lab.get_resume_state(),
        &["supplementary-rows=Agen", "target=height"],
    );
    harness.perform_named_action(Action::Pick, "method", "pca");
    assert_contains_all(&harness.try_export("csv:point").unwrap(), &["name,x,height"]);
    assert_eq!(harness.get_text("alert"), "");
}

fn generate_edit() -> impl Strategy<Value = Edit> {
    let point = || [-9.0..9.0, -9.0..9.0];
    prop_oneof![
        (0..8_usize, point()).prop_map(|(index, point)| Edit::Move(index, point)),
        point().prop_map(Edit::Add),
        (1..8_usize).prop_map(Edit::Remove),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(64)
    })]

    #[test]
    fn the_rows_in_use_are_the_edited_points(edit_list in prop::collection::vec(generate_edit(), 1..12)) {
        let mut expected = vec![[0.0, 0.0], [1.0, 0.0], [9.0, 7.0], [10.0, 8.0]];
        for &edit in &edit_list {
            match edit {
                Edit::Move(index, point) if index < expected.len() => expected[index] = point,
                Edit::Remove(index) if index < expected.len() => _ = expected.remove(index),
                Edit::Add(point) => expected.push(point),
                _ => {}
            }
        }
        prop_assume!(expected.len() > 1);
        let mut harness = LabHarness::with_table(TABLE, &format!("k=1&mass=w&edits={}", edits::write(&edit_list)));
        let csv = harness.try_export("csv:point").unwrap();
        let rows = csv.lines().map(|line| line.split(',').collect::<Vec<_>>()).filter(|cells| cells[5] == "1");
        let actual: Vec<[f64; 2]> = rows.map(|cells| [1, 2].map(|column| cells[column].parse().unwrap())).collect();
        prop_assert_eq!(actual, expected);
    }
}
