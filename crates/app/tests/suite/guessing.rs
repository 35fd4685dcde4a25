//! "Let me guess first".

use grappe_app::lab::Action;
use grappe_app::settings::schema::LINKAGE;
use grappe_scene::point;

use crate::harness::{LabHarness, SIZE, assert_contains_all};

const LINE: &str = "name,x\nA,0.5\nB,2.5\nC,10.5\nD,12.5\nE,17.5\n";

fn guess_result(harness: &mut LabHarness, guesses: &[(&str, &str)]) -> String {
    guesses
        .iter()
        .for_each(|(what, value)| harness.perform_named_action(Action::Course, what, value));
    harness.perform_action(Action::Next, "");
    harness.get_text("reply")
}

#[test]
fn a_pair_is_costed_beside_the_best_and_a_tie_is_right() {
    let cases = [
        (["0", "1"], "Well guessed.  A and B cost 2,"),
        (["3", "2"], "Well guessed.  D and C also cost 2"),
        (["3", "4"], "Your pair, D and E, costs 5; this one 2"),
    ];
    for ([a, b], told) in cases {
        let mut harness = LabHarness::with_table(LINE, "scale=none&linkage=single&guess=yes");
        assert!(!harness.list_attribute_values("data-panel").contains(&"costs".to_owned()));
        assert_contains_all(&guess_result(&mut harness, &[("pick", a), ("pick", b)]), &[told]);
    }
    // Any member stands for its class: (10 + 12 + 8 + 10) / 4.
    let mut harness = LabHarness::with_table(LINE, "scale=none&linkage=average&guess=yes&step=6");
    assert_contains_all(
        &guess_result(&mut harness, &[("pick", "1"), ("pick", "3")]),
        &["C1 and C2, costs 10; this one 6"],
    );
}

#[test]
fn a_neighbour_is_guessed_in_the_chain() {
    let mut harness =
        LabHarness::with_table(LINE, "method=chain&scale=none&linkage=single&guess=yes");
    assert_contains_all(&harness.get_text("guess"), &["nearest to A"]);
    assert_contains_all(&guess_result(&mut harness, &[("name", "C")]), &["costs 10; this one 2"]);
}

#[test]
fn a_centre_and_the_points_that_move_are_guessed() {
    let mut harness = LabHarness::with_table(
        LINE,
        "method=kmeans&scale=none&k=2&centres=0.5;2.5&guess=yes&step=2",
    );
    // B to E have the mean 10.75 and the variance 29.1875.
    assert_contains_all(
        &guess_result(&mut harness, &[("x", "7.75")]),
        &["Not quite", "is 3 from", "38.19", "29.19"],
    );
    assert_contains_all(
        &guess_result(&mut harness, &[("pick", "2")]),
        &["One point changes", "C stays", "0.25", "10"],
    );
    harness.perform_action(Action::Back, "");
    assert_contains_all(
        &guess_result(&mut harness, &[("pick", "2"), ("pick", "1")]),
        &["Well guessed"],
    );
}

#[test]
fn a_cut_and_an_axis_are_guessed_with_their_own_controls() {
    for (link, told) in [
        ("method=cuts&cut=101", "explains 83.38%. The best, at 70, explains 89.34%"),
        ("method=cuts&cut=39", "Well guessed"),
        ("method=pca&data=faithful&angle=45", "Well guessed"),
        ("method=pca&data=faithful&angle=90", "inertia of 1. The best lies 45° away"),
    ] {
        assert_contains_all(
            &guess_result(&mut LabHarness::from_link(&format!("{link}&guess=yes&step=3")), &[]),
            &[told],
        );
    }
}

#[test]
fn a_click_is_a_guess_and_adds_no_point() {
    let mut harness = LabHarness::from_link("guess=yes&step=2");
    harness.drag_pointer("points", &[SIZE * 0.5]);
    assert!(!harness.lab.get_link().unwrap().contains("edits"));
    assert_contains_all(&guess_result(&mut harness, &[]), &["from the mean"]);
}

#[test]
fn any_guess_on_any_table_gets_a_verdict() {
    let trees = LINKAGE
        .kind
        .choices()
        .into_iter()
        .flat_map(|it| ["tree", "chain"].map(|method| format!("method={method}&linkage={it}")));
    let others = [
        "algorithm=lloyd",
        "assign=each",
        "algorithm=macqueen",
        "algorithm=hartigan&pace=whole",
        "k=1",
        "method=tree&pace=whole",
        "algorithm=hartigan-wong&k=5",
        "algorithm=hartigan-wong&k=2&pace=whole",
    ];
    for (place, method) in trees.chain(others.map(String::from)).enumerate() {
        let data = ["data=diets", "data=blobs&points=400", "data=alcohol&lang=fr"][place % 3];
        let (mut harness, mut verdicts) =
            (LabHarness::from_link(&format!("{method}&{data}&guess=yes")), 0);
        for turn in 0..24_usize {
            harness
                .drag_pointer("points", &[point(SIZE.x * (turn % 7) as f64 / 7.0, SIZE.y / 2.0)]);
            let [a, b] = [turn % 9, (turn + 4) % 9].map(|it| it.to_string());
            verdicts += usize::from(
                !guess_result(&mut harness, &[("pick", &a), ("pick", &b), ("x", "1")]).is_empty(),
            );
            assert!(!format!("{:?}", harness.capture_screen()).contains("NaN"), "{method} {data}");
        }
        assert!(verdicts > 0, "{method} {data}");
    }
}

#[test]
fn the_runner_up_is_not_named_while_the_next_pair_is_asked() {
    let names_it = |guess: &str| {
        LabHarness::from_link(&format!("method=tree&pace=whole&step=3&guess={guess}"))
            .get_text("explanation")
            .contains("second cheapest")
    };
    assert!(names_it("no") && !names_it("yes"));
}
