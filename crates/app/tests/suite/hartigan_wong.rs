//! Hartigan-Wong on the page: its steps, and the consolidation of `hcpc`.

use grappe_app::lab::Action;
use serde_json::Value;

use crate::harness::{LabHarness, ROOT, assert_contains_all};

#[test]
fn hcpc_shows_the_classes_of_factominer_on_overlapping_tables() {
    let path = format!("{ROOT}/tests/fixtures/reference/consolidation.json");
    let file: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let cases = file["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 3);
    for case in cases {
        let rows = case["settings"]["points"].as_array().unwrap().iter();
        let table: String =
            rows.map(|row| row.to_string().replace(['[', ']'], "") + "\n").collect();
        let harness = LabHarness::with_table(&format!("a,b,c,d\n{table}"), "method=hcpc");
        let labels: Vec<u32> = harness.lab.get_labels().unwrap().iter().map(|it| it + 1).collect();
        assert_eq!(Value::from(labels), case["outputs"]["labels"], "{}", case["id"]);
    }
}

#[test]
fn consolidation_says_that_it_ignores_masses_only_where_they_differ() {
    for (data, has_masses) in [("incomes", true), ("hair-eye&analysis=ca", true), ("diets", false)]
    {
        let text = LabHarness::from_link(&format!("method=hcpc&data={data}&step=4"))
            .get_text("explanation");
        assert_contains_all(&text, &["Consolidation can"]);
        assert_eq!(text.contains("ignores the masses"), has_masses, "{data}");
        let report = LabHarness::from_link(&format!("method=hcpc&data={data}&report=yes"))
            .get_text("report");
        assert_eq!(report.contains("ignores the masses"), has_masses, "{data}");
    }
}

#[test]
fn each_sweep_is_followed_by_its_quick_transfers_with_their_arithmetic() {
    let mut harness = LabHarness::from_link("data=uniform&k=6&algorithm=hartigan-wong&step=last");
    let last_step = harness.get_text("explanation");
    harness.seek_step(0);
    let mut steps = vec![harness.get_text("explanation")];
    while steps[steps.len() - 1] != last_step {
        harness.perform_action(Action::Next, "");
        steps.push(harness.get_text("explanation"));
    }
    let find_step = |text: &str| steps.iter().position(|step| step.contains(text)).unwrap();
    let (sweep_end, quick_end) =
        (find_step("remembers its second"), find_step("second class alone"));
    let quick_steps = &steps[sweep_end + 1..quick_end];
    assert!(quick_steps.len() > 1);
    for step in quick_steps {
        assert_contains_all(step, &["A quick transfer", "staying", "joining"]);
    }
    assert_contains_all(
        &steps[quick_end],
        &[&format!("Pass 1: {} quick transfers", quick_steps.len())],
    );
    let pass_count = steps.iter().filter(|step| step.contains("has been looked at")).count();
    assert_contains_all(&last_step, &[&format!("Settled after {pass_count} passes")]);
}

#[test]
fn compare_shows_the_final_classes_when_the_last_pass_moves_points() {
    let settings = "data=uniform&k=2&seed=3";
    let classes = LabHarness::from_link(&format!("{settings}&algorithm=hartigan-wong"))
        .lab
        .get_labels()
        .unwrap();
    let sizes = grappe_core::agreement::class_sizes(&classes);
    let sides = "method=compare&first=hartigan-wong&second=hartigan-wong&step=last";
    let stage = LabHarness::from_link(&format!("{sides}&{settings}")).get_text("stage");
    assert_contains_all(&stage, &[&format!("1 {} · 2 · {}", sizes[0], sizes[1])]);
}

#[test]
fn guessing_asks_about_the_sweep_and_then_about_its_quick_transfers() {
    let mut harness =
        LabHarness::from_link("data=uniform&k=6&algorithm=hartigan-wong&pace=whole&guess=yes");
    let mut questions = Vec::new();
    for step in 0..harness.lab.get_step_count() {
        harness.seek_step(step);
        let text = harness.get_text("stage") + &harness.get_text("guess");
        let phrases = ["the next pass", "the next sweep move", "the quick transfers move"];
        questions.extend(phrases.into_iter().filter(|phrase| text.contains(phrase)));
    }
    assert_eq!(questions[..2], ["the next sweep move", "the quick transfers move"]);
    assert!(!questions.contains(&"the next pass"));
}

#[test]
fn hcpc_makes_no_class_out_of_rounding_errors() {
    // The first axis only tells the two rows with `y` from the others.
    let table = "u,v\nr,d\nr,d\ny,b\nn,a\nn,e\ny,c\nr,a\nn,a\nn,e\n";
    let mut harness = LabHarness::with_table(table, "method=hcpc&analysis=mca&axes=1");
    assert_eq!(harness.lab.get_labels().unwrap().into_iter().max(), Some(1));
    harness.perform_action(Action::Change, "k=3");
    assert_contains_all(&harness.get_text("alert"), &["only 2"]);
}
