//! A column is used or named as left out, and what is left out or ignored influences nothing.

use grappe_app::lab::Action;
use grappe_core::random::Random;

use crate::descriptions::create_table;
use crate::harness::{LabHarness, assert_contains_all};

fn list_mca_columns(table: &str) -> String {
    LabHarness::with_table(table, "method=mca&report=yes").get_text("report")
}

fn create_customers() -> String {
    create_table("town,sex,mail,x,y", 180, |row| {
        format!(
            "t{},{},m{row}@example.org,{}.5,{}.5",
            row % 60,
            ["f", "m"][row / 7 % 2],
            row % 60,
            row % 11
        )
    })
}

#[test]
fn a_category_of_60_levels_is_used_and_an_identifier_is_named() {
    assert_contains_all(&list_mca_columns(&create_customers()), &["2 variables: town, sex."]);
    let profiles = LabHarness::with_table(&create_customers(), "method=profiles");
    assert_contains_all(&profiles.get_text("stage"), &["town χ²"]);
    for method in ["mca", "pca", "profiles", "segmentation"] {
        let harness = LabHarness::with_table(&create_customers(), &format!("method={method}"));
        assert_contains_all(&harness.get_text("notes"), &["mail has too many different values"]);
        assert!(!harness.get_text("stage").contains("mail"), "{method}");
    }
}

#[test]
fn an_mca_takes_coded_answers_and_names_the_measurements_that_it_leaves_out() {
    let table = create_table("sex,pet,q1,height", 30, |row| {
        format!(
            "{},{},{},1.{}",
            ["f", "m"][row % 2],
            ["cat", "dog", "fish"][row % 3],
            1 + row % 5,
            50 + row
        )
    });
    assert_contains_all(
        &list_mca_columns(&table),
        &["3 variables: sex, pet, q1.", "height holds measurements"],
    );
    let profiles = LabHarness::with_table(&table, "method=profiles&analysis=mca");
    assert_contains_all(&profiles.get_text("stage"), &["q1 χ²"]);
}

/// FactoMineR places setosa at (−2.222, 0.302) once the species of rows 3 and 60 are missing.
#[test]
fn a_supplementary_category_with_missing_cells_stays_on_the_plane() {
    let iris = include_str!("../../../../www/data/iris.csv");
    let erase_species = |(index, line): (usize, &str)| match index {
        3 | 60 => format!("{},\n", line.rsplit_once(',').unwrap().0),
        _ => format!("{line}\n"),
    };
    let table: String = iris.lines().enumerate().map(erase_species).collect();
    let text = LabHarness::with_table(&table, "method=pca&step=last").get_text("stage");
    assert_contains_all(&text, &["setosa −2.222 0.302", "virginica 1.728 0.261"]);
    assert!(!text.contains('η'));
}

#[test]
fn a_column_of_totals_is_not_a_count() {
    let counts = [[68, 20, 15, 5], [119, 84, 54, 29], [26, 17, 14, 14], [7, 94, 10, 16]];
    let format_counts = |row: usize| counts[row].map(|it| it.to_string()).join(",");
    let plain = create_table("a,b,c,d", 4, format_counts);
    for header in ["Total", "All"] {
        let with_totals = create_table(&format!("a,b,c,d,{header}"), 4, |row| {
            format!("{},{}", format_counts(row), counts[row].iter().sum::<i32>())
        });
        for change in [
            "method=ca&step=3",
            "method=profiles&analysis=ca&step=1",
            "distance=chi-square&step=last",
        ] {
            let mut harness = LabHarness::with_table(&with_totals, change);
            assert_contains_all(
                &harness.get_text("notes"),
                &[&format!("The column {header} sums up others")],
            );
            assert!(
                harness.capture_screen() == LabHarness::with_table(&plain, change).capture_screen(),
                "{change}"
            );
        }
    }
    let oil = "name,Shell,Esso,Total\nA,10,20,15\nB,30,5,12\nC,8,8,40\n";
    assert_contains_all(
        &LabHarness::with_table(oil, "method=ca").get_text("stage"),
        &["Esso Total"],
    );
}

#[test]
fn left_out_rows_and_ignored_columns_influence_nothing() {
    for seed in 0..4 {
        let mut random = Random::new(seed);
        let rows: Vec<String> = (0..24)
            .map(|row| {
                let [pet, town, answer] = [3, 4, 5].map(|count| random.below(count));
                format!(
                    "r{row},p{pet},t{town},{answer},{:.2},{:.2}",
                    random.normal(),
                    random.normal()
                )
            })
            .collect();
        let plain = format!("name,pet,town,q,x,y\n{}\n", rows.join("\n"));
        let add_secret =
            |(row, cells): (usize, &String)| cells.replacen(',', &format!(",s{},", row % 2), 1);
        let padded_rows: Vec<String> = rows.iter().enumerate().map(add_secret).collect();
        let padded = format!(
            "name,secret,pet,town,q,x,y\nout,s0,p2,rare,9.5,1000,-50\n{}\n",
            padded_rows.join("\n")
        );
        for change in [
            "method=mca&step=5",
            "method=mca&columns=pet|x|q&step=5",
            "method=pca&step=last",
            "method=profiles&by=category&step=1",
            "method=profiles&analysis=mca&step=last",
            "method=segmentation&step=last",
        ] {
            let mut harness = LabHarness::with_table(&padded, "changes=o0%3D1%26p0%3Dignored");
            harness.perform_action(Action::Change, change);
            assert_eq!(harness.get_text("alert"), "");
            assert!(
                harness.capture_screen() == LabHarness::with_table(&plain, change).capture_screen(),
                "{change}, seed {seed}"
            );
        }
    }
}
