//! Undo and redo, and the actions that would discard the user's work.

use grappe_app::file::Opened;
use grappe_app::lab::Action;
use grappe_scene::point;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::harness::{LabHarness, ROOT, assert_contains_all};

const TABLE: &str = "name,x,y\nA,0,0\nB,1,0\nC,9,7\nD,10,8\nE,4,4\n";

fn create_long_table(row_count: usize) -> String {
    let rows = (0..row_count).map(|row| format!("r{row},{},{}\n", row % 97, row % 89));
    "name,u,v\n".to_owned() + &rows.collect::<String>()
}

fn create_edited_lab() -> LabHarness {
    let mut harness = LabHarness::with_table(TABLE, "method=table");
    harness.perform_named_action(Action::Revise, "c0.0", "42");
    harness
}

fn export_csv(harness: &mut LabHarness) -> String {
    harness.try_export("csv:point").unwrap()
}

#[test]
fn undo_stops_at_the_opening_of_a_file_a_stored_work_and_a_link() {
    let mut harness = create_edited_lab();
    let work = harness.lab.take_work().unwrap();
    let mut reloaded = LabHarness::from_link("");
    reloaded.lab.open_stored_work(&work.id, &work.state, &work.file.unwrap());
    reloaded.lab.open_link(Vec::new(), &harness.lab.get_link().unwrap());
    let mut linked = LabHarness::from_link("k=4");
    linked.lab.open_link(Vec::new(), "method=table&data=ruspini&changes=c0.0%3D42");
    for (harness, expected) in
        [(&mut harness, "A,0,0"), (&mut reloaded, "A,42,0"), (&mut linked, "1,42,")]
    {
        (0..3).for_each(|_| harness.perform_action(Action::Undo, ""));
        assert_contains_all(&export_csv(harness), &[expected]);
    }
}

#[test]
fn undo_reverts_one_choice_or_one_edit_and_keeps_the_view() {
    let mut harness = create_edited_lab();
    harness.perform_named_action(Action::Pick, "method", "tree");
    harness.perform_named_action(Action::Pick, "linkage", "single");
    harness.perform_named_action(Action::Pick, "lang", "fr");
    let steps = [
        (Action::Undo, "linkage=ward", "A,42,0"),
        (Action::Undo, "linkage=ward", "A,0,0"),
        (Action::Redo, "linkage=ward", "A,42,0"),
        (Action::Redo, "linkage=single", "A,42,0"),
    ];
    for (action, linkage, row) in steps {
        harness.perform_action(action, "");
        assert_contains_all(&harness.lab.get_link().unwrap(), &["method=tree", "lang=fr", linkage]);
        assert_contains_all(&export_csv(&mut harness), &[row]);
    }
}

#[test]
fn another_sheet_separator_or_header_says_that_it_discards_the_edits_and_is_undone() {
    let bytes = std::fs::read(format!("{ROOT}/tests/fixtures/two_sheets.xlsx")).unwrap();
    let workbook = Opened::workbook("book.xlsx", &bytes).unwrap();
    let file = workbook.file.as_ref().unwrap();
    let default_sheet = &file.sheet("").unwrap().name;
    let other_sheet = file.sheets.iter().find(|it| it.name != *default_sheet).unwrap().name.clone();
    let text = Opened::text("table.csv", TABLE);
    for (opened, name, value) in [
        (&workbook, "sheet", other_sheet.as_str()),
        (&text, "separator", "comma"),
        (&text, "header", "no"),
    ] {
        let mut harness = LabHarness::from_link("method=table");
        harness.lab.open_file(Ok(opened.clone()));
        harness.perform_named_action(Action::Revise, "r0", "Typed");
        harness.perform_named_action(Action::Pick, name, value);
        assert_contains_all(
            &harness.get_text("notice"),
            &["discarded your earlier changes", "Undo"],
        );
        harness.perform_action(Action::Undo, "");
        assert_contains_all(&export_csv(&mut harness), &["Typed"]);
    }
}

#[test]
fn leaving_a_built_in_table_with_added_points_says_so_and_is_undone() {
    for (name, value) in [("data", "iris"), ("method", "lesson"), ("method", "exercise")] {
        let mut harness = LabHarness::from_link("data=ruspini");
        harness.drag_pointer("points", &[point(60.0, 30.0)]);
        harness.perform_named_action(Action::Pick, name, value);
        assert_contains_all(
            &harness.get_text("notice"),
            &["previous table were discarded", "Undo"],
        );
        harness.perform_action(Action::Undo, "");
        assert_contains_all(&harness.get_text("explanation"), &["76 individuals"]);
        assert_eq!(harness.get_text("course"), "");
    }
}

#[test]
fn the_next_method_takes_the_file_that_was_refused_or_cancelled() {
    let mut refused = LabHarness::from_link("method=divisive");
    refused.open_table(&create_long_table(5_001));
    assert_contains_all(&refused.get_text("alert"), &["5,000 rows"]);
    let mut cancelled = LabHarness::from_link("method=tree&linkage=average");
    cancelled.lab.open_file(Ok(Opened::text("table.csv", &create_long_table(5_001))));
    cancelled.perform_action(Action::Cancel, "");
    assert_contains_all(&cancelled.get_text("notice"), &["Your file is still open"]);
    for mut harness in [refused, cancelled] {
        assert_eq!(harness.lab.take_work().unwrap().name, "table.csv");
        harness.perform_named_action(Action::Pick, "method", "kmeans");
        assert_contains_all(&harness.get_text("explanation"), &["5,001 individuals"]);
    }
}

#[test]
fn an_edit_that_is_being_computed_survives_a_refused_method() {
    let mut harness = LabHarness::with_table(&create_long_table(20_000), "method=table");
    harness.lab.handle_action(Action::Revise, "c0.0", "42");
    assert!(harness.lab.get_job_id().is_some());
    harness.perform_named_action(Action::Pick, "method", "divisive");
    assert_contains_all(&harness.get_text("alert"), &["5,000 rows"]);
    assert_contains_all(&export_csv(&mut harness), &["r0,42,0"]);
}

#[test]
fn a_visit_to_the_exercises_leaves_the_users_table_and_choices_as_they_were() {
    let mut harness = LabHarness::with_table(TABLE, "linkage=complete&k=2");
    let expected = harness.lab.get_link();
    harness.perform_named_action(Action::Pick, "method", "exercise");
    harness.perform_named_action(Action::Pick, "method", "tree");
    assert_eq!(harness.lab.get_link(), expected);
}

#[test]
fn a_refused_paste_stays_in_its_box() {
    let (mut harness, text) = (LabHarness::from_link(""), "name,a\n\"open,1\nb,2\n");
    harness.perform_action(Action::Drawer, "paste");
    harness.perform_action(Action::PasteText, text);
    harness.lab.open_file(Ok(Opened::text("", text)));
    harness.run_jobs();
    assert_contains_all(&harness.get_text("paste"), &["quotation mark"]);
    assert!(harness.list_attribute_values("value").contains(&text.to_owned()));
}

#[test]
fn an_answer_to_an_ambiguous_paste_opens_the_table_and_closes_the_box() {
    let (mut harness, text) =
        (LabHarness::from_link(""), "name,a\nx,\"1,234\"\ny,\"2,345\"\nz,\"3,456\"\n");
    harness.perform_action(Action::Drawer, "paste");
    harness.perform_action(Action::PasteText, text);
    harness.lab.open_file(Ok(Opened::text("", text)));
    harness.apply_first_suggestion();
    assert_eq!(harness.get_text("paste"), "");
    assert_contains_all(&harness.get_text("explanation"), &["3 individuals"]);
}

#[test]
fn a_stored_table_that_cannot_be_decoded_is_reported_and_not_written() {
    let work = create_edited_lab().lab.take_work().unwrap();
    let mut harness = LabHarness::from_link("");
    assert!(!harness.lab.open_stored_work(&work.id, &work.state, &work.file.unwrap()[..20]));
    assert_contains_all(&harness.get_text("alert"), &["cannot be read", "left in the browser"]);
    assert!(harness.lab.take_work().is_none());
}

#[test]
fn a_click_that_closes_a_menu_or_strays_in_the_distances_edits_nothing() {
    let cases = [
        ("data=ruspini", "settings", "points"),
        ("method=tree&data=USArrests&step=last", "settings", "tree"),
        ("method=distances", "", "points"),
    ];
    for (link, drawer, panel) in cases {
        let mut harness = LabHarness::from_link(link);
        let before = harness.lab.get_link();
        harness.perform_action(Action::Drawer, drawer);
        harness.drag_pointer(panel, &[point(100.0, 60.0)]);
        assert_eq!((harness.lab.get_link(), harness.get_text("drawer")), (before, String::new()));
    }
}

fn generate_command() -> impl Strategy<Value = (Action, String, String)> {
    let pick = |name: &'static str, values: &'static str| {
        values.prop_map(move |value| (Action::Pick, name.to_owned(), value))
    };
    prop_oneof![
        ("c[0-4]\\.[01]", "[1-9][0-9]").prop_map(|(key, text)| (Action::Revise, key, text)),
        ("[rh][01]|o[0-2]", "1").prop_map(|(key, text)| (Action::Revise, key, text)),
        pick("k", "[1-4]"),
        pick("scale", "none|standard"),
        pick("linkage", "ward|single|average"),
        pick("header", "yes|auto"),
        pick("edits", "a:[1-9],[1-9]"),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn undo_and_redo_go_through_every_state(commands in prop::collection::vec(generate_command(), 1..10)) {
        let get_settings = |harness: &LabHarness| harness.lab.get_resume_state().split("&step=").next().map(str::to_owned);
        let get_state = |harness: &mut LabHarness| (export_csv(harness), get_settings(harness));
        let mut harness = LabHarness::with_table(TABLE, "");
        let mut states = vec![get_state(&mut harness)];
        for (action, name, value) in commands {
            let before = get_settings(&harness);
            harness.perform_named_action(action, &name, &value);
            if get_settings(&harness) != before {
                states.push(get_state(&mut harness));
            }
        }
        for expected in states.iter().rev().skip(1) {
            harness.perform_action(Action::Undo, "");
            prop_assert_eq!(&get_state(&mut harness), expected);
        }
        for expected in &states[1..] {
            harness.perform_action(Action::Redo, "");
            prop_assert_eq!(&get_state(&mut harness), expected);
        }
    }
}
