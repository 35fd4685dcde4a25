//! Each method, stepped to its end and back. A missing sentence or operand fails a debug assertion.

use grappe_app::lab::Action;
use grappe_app::settings::schema::{DATA, HEIGHTS, LINKAGE, METHOD};
use grappe_scene::point;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::arithmetic::assert_sides_equal;
use crate::harness::{LabHarness, SIZE, assert_contains_all, read_case};

/// Visits the first steps, the last ones and a few between, and checks each one's arithmetic,
/// pictures and navigation. Returns the number of numeric equalities that were checked.
pub fn walk(harness: &mut LabHarness, case_name: &str) -> usize {
    let step_count = harness.lab.get_step_count();
    let is_visited =
        |step: &usize| *step < 8 || step + 14 > step_count || step % (step_count / 3 + 1) == 1;
    let mut equality_count = 0;
    for step in (0..=step_count).filter(is_visited) {
        let case_name = format!("{case_name}, step {step}");
        harness.seek_step(step);
        assert_eq!(harness.lab.get_step(), step, "{case_name}");
        assert_finite_screen(harness, &case_name);
        let text = harness.get_text(if step_count > 0 { "explanation" } else { "sheet" });
        assert!(text.len() > 30, "{case_name}");
        for formula in harness.lab.explain_step(&harness.localizer).formulas {
            equality_count += assert_sides_equal(&formula, &case_name);
        }
        hover_panels(harness, step, &case_name);
        if step < step_count {
            assert_back_reverses_next(harness, &case_name);
        }
    }
    equality_count
}

fn assert_finite_screen(harness: &mut LabHarness, case_name: &str) {
    let screen = format!("{:?}", harness.capture_screen());
    assert!(["NaN", "inf,", "inf "].iter().all(|it| !screen.contains(it)), "{case_name}");
}

/// Hovers over a position of each panel that depends on `step`.
fn hover_panels(harness: &mut LabHarness, step: usize, case_name: &str) {
    let get_fraction = |index: usize| (index * 37 % 100) as f64 / 100.0;
    for (index, panel) in harness.list_attribute_values("data-panel").iter().enumerate() {
        let position =
            point(SIZE.x * get_fraction(step + index), SIZE.y * get_fraction(step * 3 + 1));
        if harness.lab.handle_pointer_move(panel, position, &harness.localizer) {
            assert_finite_screen(harness, case_name);
            for formula in harness.lab.explain_step(&harness.localizer).formulas {
                assert_sides_equal(&formula, case_name);
            }
        }
    }
    harness.perform_action(Action::Point, "");
}

/// Next and Back skip the steps that are not stops, so Back returns to the last stop at or before
/// the current step, and Next from there returns to the same screen.
fn assert_back_reverses_next(harness: &mut LabHarness, case_name: &str) {
    let step = harness.lab.get_step();
    harness.lab.handle_action(Action::Next, "", "");
    harness.lab.advance_time(0.3, false);
    assert_finite_screen(harness, case_name);
    harness.lab.advance_time(0.0, true);
    let (next_stop, expected_screen) = (harness.lab.get_step(), harness.capture_screen());
    harness.perform_action(Action::Back, "");
    assert!(harness.lab.get_step() <= step && step < next_stop, "{case_name}");
    harness.perform_action(Action::Next, "");
    assert_eq!(harness.lab.get_step(), next_stop, "{case_name}");
    assert!(harness.capture_screen() == expected_screen, "{case_name}");
}

#[test]
fn each_method_runs_on_its_example_in_both_languages() {
    for method in METHOD.kind.choices() {
        for language in ["en", "fr"] {
            let mut harness = LabHarness::from_link(&format!("method={method}&lang={language}"));
            assert_eq!(harness.get_text("alert"), "");
            let equality_count = walk(&mut harness, method);
            assert!(equality_count > 0 || method == "table", "{method} shows no arithmetic");
            harness.perform_action(Action::Drawer, "settings");
            assert!(!harness.get_text("folded").is_empty());
        }
    }
}

#[test]
fn each_method_runs_on_each_built_in_table() {
    for (place, data) in DATA.kind.choices().into_iter().enumerate() {
        for method in METHOD.kind.choices() {
            let link = format!(
                "method={method}&data={data}&points=40&references=4&lang={}",
                ["en", "fr"][place % 2]
            );
            let mut harness = LabHarness::from_link(&link);
            let has_one_column = link.contains("segmentation&data=alcohol");
            let has_two_values = link.contains("cuts&data=animals");
            let is_generated = place < 8;
            let is_no_count = method == "ca"
                && (is_generated || ["alcohol", "incomes", "inversion"].contains(&data));
            assert_eq!(
                harness.get_text("alert").is_empty(),
                !(has_one_column || has_two_values || is_no_count),
                "{link}"
            );
            walk(&mut harness, &link);
        }
    }
}

#[test]
fn each_linkage_and_each_scale_of_ward_has_its_arithmetic() {
    let linkages = LINKAGE.kind.choices().into_iter().map(|it| format!("linkage={it}"));
    let heights = HEIGHTS.kind.choices().into_iter().map(|it| format!("heights={it}&pace=whole"));
    for change in linkages.chain(heights) {
        for language in ["en", "fr"] {
            walk(
                &mut LabHarness::from_link(&format!("method=tree&{change}&lang={language}")),
                &change,
            );
        }
    }
}

#[test]
fn a_tree_too_large_for_its_matrix_shows_the_coming_merges() {
    let mut harness =
        LabHarness::with_table(&read_case("deep_chain"), "linkage=single&scale=none&k=2&step=4");
    assert_contains_all(&harness.get_text("panels"), &["The coming merges"]);
    harness.perform_action(Action::Last, "");
    assert_contains_all(&harness.capture_screen().0, &["1,999 and 1 individuals"]);
}

#[test]
fn the_last_ward_merge_has_the_height_of_r_on_each_scale() {
    for (heights, value) in [("inertia", "15.14"), ("squares", "90.83"), ("ward-d2", "13.48")] {
        let harness = LabHarness::with_table(
            &read_case("ward_heights"),
            &format!("scale=none&heights={heights}&step=13"),
        );
        assert_contains_all(&harness.get_text("result"), &[value]);
    }
}

#[test]
fn an_inversion_is_named_and_cut_by_merge_order() {
    let mut harness = LabHarness::with_table(
        &read_case("centroid_inversion"),
        "scale=none&linkage=centroid&k=3&step=5",
    );
    assert_contains_all(&harness.get_text("explanation"), &["inversion", "9.002", "10"]);
    harness.perform_action(Action::Last, "");
    assert_contains_all(&harness.get_text("explanation"), &["2, 1 and 1", "no level line gives 3"]);
}

#[test]
fn a_cut_between_identical_rows_says_so() {
    let harness = LabHarness::with_table(&read_case("duplicate_rows"), "scale=none&k=5&step=last");
    assert_contains_all(&harness.get_text("explanation"), &["5 classes", "identical"]);
}

#[test]
fn an_emptied_class_is_explained_and_a_better_start_offered() {
    let table = read_case("emptied_cluster");
    let centres: Vec<&str> =
        table.lines().skip(1).take(3).map(|line| line.split_once(',').unwrap().1).collect();
    let mut harness = LabHarness::with_table(
        &table,
        &format!("method=kmeans&scale=none&k=3&centres={}&step=4", centres.join(";")),
    );
    assert_contains_all(&harness.get_text("explanation"), &["Class 1 is empty", "pass 2"]);
    walk(&mut harness, "emptied");
    harness.perform_action(Action::Last, "");
    // 58.166667 / 7 and 139.416667 / 7
    assert_contains_all(&harness.get_text("explanation"), &["not the best", "8.310", "19.92"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn small_tables_full_of_ties_never_break_a_walkthrough(
        rows in prop::collection::vec([0..3_u8, 0..3, 0..3], 2..8),
        width in 1..=3_usize,
        method in prop::sample::select(METHOD.kind.choices()),
        linkage in prop::sample::select(LINKAGE.kind.choices()),
        k in 1..5,
    ) {
        let line = |(name, cells): (usize, &[u8; 3])| format!("r{name}{}\n", cells[..width].iter().map(|it| format!(",{it}.5")).collect::<String>());
        let text = format!("name,{}\n{}", ["a", "b", "c"][..width].join(","), rows.iter().enumerate().map(line).collect::<String>());
        let mut harness = LabHarness::with_table(&text, &format!("method={method}&linkage={linkage}&k={k}&references=2"));
        walk(&mut harness, &text);
    }
}
