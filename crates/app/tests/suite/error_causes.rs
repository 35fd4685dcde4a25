//! An error reaches the user with its cause, and never becomes a value.

use grappe_app::settings::schema::METHOD;

use crate::descriptions::create_table;
use crate::harness::{LabHarness, assert_contains_all};

fn create_scaled_table(exponent: i32) -> String {
    create_table("x,y,z", 9, |row| {
        [1 + row, 1 + row * row % 7, 9 - row % 4].map(|it| format!("{it}e{exponent}")).join(",")
    })
}

#[test]
fn every_method_takes_huge_values_or_says_that_they_are_too_large() {
    for method in METHOD.kind.choices() {
        for scale in ["none", "standard"] {
            let change = format!("method={method}&scale={scale}&references=3&step=last");
            let harness = LabHarness::with_table(&create_scaled_table(99), &change);
            match method {
                "ca" => assert_contains_all(
                    &harness.get_text("alert"),
                    &["The counts of row r0 are too large"],
                ),
                _ => assert_eq!(harness.get_text("alert"), "", "{change}"),
            }
        }
    }
}

#[test]
fn every_method_says_that_tiny_values_are_too_small() {
    for method in METHOD.kind.choices().into_iter().filter(|&it| it != "table") {
        let mut harness = LabHarness::from_link(&format!("method={method}&references=3"));
        harness.open_table(&create_scaled_table(-300));
        assert_contains_all(&harness.get_text("alert"), &["too small"]);
    }
}

#[test]
fn an_extreme_mass_is_not_called_negative() {
    for mass in ["1e99", "1e-300"] {
        let harness =
            LabHarness::with_table(&format!("name,x,w\nA,0,1\nB,1,{mass}\nC,5,2\n"), "mass=w");
        assert_contains_all(
            &harness.get_text("alert"),
            &["The mass of row B is too large or too small"],
        );
    }
}

#[test]
fn the_silhouettes_of_a_sample_include_a_class_of_one_outlier() {
    // The seeded sample of 4,000 rows misses at least one of these outliers.
    for outlier in [0, 1, 2] {
        let table = create_table("x", 12_000, |row| {
            if row == outlier { "1000000".into() } else { format!("{}.5", row % 5) }
        });
        let harness =
            LabHarness::with_table(&table, "method=choose&family=tree&max-k=2&k=2&references=2");
        assert_contains_all(
            &harness.get_text("stage"),
            &["Its mean is highest at 2: 1.000", "of 4,00"],
        );
    }
}
