//! The profiles after a CA or an MCA, and the results that masses change.

use grappe_app::lab::Action;
use grappe_scene::Shape;

use crate::harness::{LabHarness, assert_contains_all};

/// Returns a table with the columns of `header`, whose rows are named r0, r1 and so on.
pub fn create_table(
    header: &str,
    row_count: usize,
    format_row: impl Fn(usize) -> String,
) -> String {
    let rows: String = (0..row_count).map(|row| format!("r{row},{}\n", format_row(row))).collect();
    format!("name,{header}\n{rows}")
}

fn read_chart_labels(harness: &mut LabHarness) -> Vec<String> {
    let get_text = |shape| if let Shape::Text { text, .. } = shape { Some(text) } else { None };
    harness.draw_panel("chart").into_iter().filter_map(get_text).collect()
}

/// The v-tests are those of `HCPC(CA(hair_eye), nb.clust = 2)`.
#[test]
fn classes_of_a_ca_are_described_by_their_frequencies() {
    let mut harness = LabHarness::from_link("method=profiles&data=hair-eye&analysis=ca&k=2");
    assert_contains_all(&harness.get_text("explanation"), &["Blue parts the classes best"]);
    harness.seek_step(1);
    let expected = ["Blue 9.750 74.0% 36.3%", "Brown −9.101 5.5% 37.2%", "Over-represented: Blue."];
    assert_contains_all(&harness.get_text("stage"), &expected);
}

/// In R's `catdes` with `row.w`, 57.7 % of the poorer half are employees, with v = 6.818.
#[test]
fn tests_of_categories_count_the_masses() {
    let incomes = include_str!("../../../../www/data/incomes.csv");
    let halves =
        ["half", "rich", "rich", "poor", "poor", "rich", "poor", "rich", "poor", "poor", "rich"];
    let table: String =
        incomes.lines().zip(halves).map(|(line, half)| format!("{line},{half}\n")).collect();
    let change = "method=profiles&by=category&category=half&mass=Effectif&step=2";
    assert_contains_all(
        &LabHarness::with_table(&table, change).get_text("stage"),
        &["Employés 6.818 57.7% 30.0%"],
    );
}

#[test]
fn a_missing_value_is_filled_with_the_weighted_mean() {
    let table = "name,x,w\nA,0,9\nB,10,1\nC,,1\n";
    let harness =
        LabHarness::with_table(table, "method=distances&mass=w&missing=mean&scale=none&step=4");
    assert_contains_all(&harness.get_text("stage"), &["3. C 1 9 0"]);
}

#[test]
fn the_variance_identity_of_distances_counts_the_masses() {
    // With masses 2, 1, 1, the rows stand for 0, 0, 2, 6: s² = 8 and 2 × 4 × 3 × 8 = 192.
    let table = "name,x,w\nA,0,2\nB,2,1\nC,6,1\n";
    let harness = LabHarness::with_table(table, "method=distances&mass=w&scale=none&step=last");
    assert_contains_all(
        &harness.get_text("explanation"),
        &["sum to 192", "s² = 8", "inertia, 6", "n = 4 individuals"],
    );
}

/// Forty levels of noise come first. The last two questions define three groups.
fn create_survey() -> String {
    let header: Vec<String> = (0..10).map(|it| format!("noise{it}")).collect();
    create_table(&format!("age,{},pet,town", header.join(",")), 120, |row| {
        let format_noise = |question: usize| {
            format!("v{}", (row / 3 * (2 * question + 1) + row / 3 / (question + 2)) % 4)
        };
        let noise: Vec<String> = (0..10).map(format_noise).collect();
        let group = ["cat,Nice", "dog,Brest", "fish,Metz"][row % 3];
        format!("{}.5,{},{group}", 20 + row * 7 % 41, noise.join(","))
    })
}

#[test]
fn the_strongest_test_makes_the_headline_and_the_chart() {
    let mut harness =
        LabHarness::with_table(&create_survey(), "method=profiles&by=category&category=town");
    assert_contains_all(&harness.get_text("explanation"), &["pet parts the classes best", "= 240"]);
    for (step, levels) in
        [(0, &["pet:cat"][..]), (2, &["pet:dog"]), (4, &["pet:cat", "pet:dog", "pet:fish"])]
    {
        harness.seek_step(step);
        let labels = read_chart_labels(&mut harness);
        assert_contains_all(&labels.join("|"), levels);
        // There are one number and 43 levels.
        let drawn_count = labels.iter().filter(|it| it.contains(':') || *it == "age").count();
        assert_contains_all(
            &labels.join("|"),
            &[&format!("{} more, with weaker tests", 44 - drawn_count)],
        );
    }
}

#[test]
fn after_an_mca_a_weak_number_ranks_below_the_categories() {
    let change = "method=profiles&analysis=mca&columns=pet|town&k=3";
    let harness = LabHarness::with_table(&create_survey(), change);
    assert_contains_all(&harness.get_text("explanation"), &["pet parts the classes best"]);
}

#[test]
fn the_profiles_of_a_table_of_categories_offer_an_mca_and_stay_open() {
    let mut harness = LabHarness::from_link("method=profiles");
    harness.open_table(&create_table("pet,town", 12, |row| {
        ["cat,Nice", "dog,Brest", "fish,Metz"][row % 3].into()
    }));
    harness.apply_first_suggestion();
    assert_contains_all(
        &harness.get_text("explanation"),
        &["parts the classes best", "4, 4 and 4"],
    );
}

#[test]
fn the_sum_column_adds_up_the_cells_beside_it() {
    for (method, total) in [("mca", "6"), ("ca", "108")] {
        let mut harness = LabHarness::from_link(&format!("method={method}"));
        for expected in [total, "100%", "0"] {
            let table = harness.try_export("copy:numbers").unwrap();
            assert_eq!(
                table.lines().nth(1).unwrap().rsplit('\t').next(),
                Some(expected),
                "{method}"
            );
            harness.perform_action(Action::Next, "");
        }
    }
}
