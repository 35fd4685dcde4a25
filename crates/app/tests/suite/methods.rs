//! What each method shows, against the course's numbers as R computes them.

use grappe_app::lab::Action;
use grappe_app::settings::schema::{ALGORITHM, DISTANCE, SECOND, STOP};
use grappe_scene::point;

use crate::harness::{LabHarness, assert_contains_all, read_case};
use crate::walks::walk;

#[track_caller]
fn check(link: &str, parts: &[&str]) {
    let harness = LabHarness::from_link(link);
    assert_eq!(harness.get_text("alert"), "");
    assert_contains_all(&harness.get_text("stage"), parts);
}

#[test]
fn the_matrix_singles_out_the_regions_of_the_course() {
    let diets = "method=distances&data=diets&distance=squared-euclidean";
    check(&format!("{diets}&step=37"), &["EU_Ou and EU_No are the most alike", "1.429"]);
    check(&format!("{diets}&step=38"), &["AF_Ce and EU_Ou are the most unlike", "29.80"]);
    check(&format!("{diets}&step=39"), &["EU_Es is the most central", "66.01", "AF_Ce, at 171.3"]);
    check("method=distances&data=alcohol&step=last", &["653,920", "4,541"]);
    check("method=distances&data=alcohol&distance=ratio&step=last", &["5.25", "4.810"]);
    check("method=distances&step=last", &["4 individuals change neighbour"]);
}

#[test]
fn each_distance_can_be_walked_through_in_each_method_that_takes_one() {
    for (place, distance) in DISTANCE.kind.choices().into_iter().enumerate() {
        let data = match distance {
            "absolute" | "ratio" | "logarithmic" => "alcohol",
            "jaccard" => "animals",
            _ => "milk-alcohol",
        };
        for method in ["distances", "tree", "hierarchy", "chain", "divisive"] {
            let link = format!(
                "method={method}&data={data}&distance={distance}&linkage=complete&lang={}",
                ["en", "fr"][place % 2]
            );
            let mut harness = LabHarness::from_link(&link);
            assert_eq!(harness.get_text("alert"), "", "{link}");
            walk(&mut harness, &link);
        }
    }
}

#[test]
fn a_pairing_with_no_meaning_is_refused_with_the_reason_and_an_offer() {
    let mut harness = LabHarness::with_table(&read_case("ward_heights"), "distance=manhattan");
    assert_contains_all(&harness.get_text("alert"), &["Ward", "Manhattan", "Use average linkage"]);
    harness.apply_first_suggestion();
    assert_contains_all(
        &harness.lab.get_link().unwrap(),
        &["distance=manhattan", "linkage=average"],
    );
    let harness =
        LabHarness::with_table("name,x\nA,4\nB,0\nC,9\n", "distance=ratio&linkage=single");
    assert_contains_all(&harness.get_text("alert"), &["ratio", "zero", "row B"]);
}

#[test]
fn rows_of_zeros_are_alike_for_jaccard() {
    let harness = LabHarness::with_table(
        &read_case("jaccard_zero_rows"),
        "distance=jaccard&linkage=average&k=3&step=last",
    );
    assert_contains_all(&harness.get_text("stage"), &["A, C ", "B, D ", "from 0.25 to 0.9"]);
}

#[test]
fn a_distance_matrix_is_named_and_used_as_one() {
    let mut harness = LabHarness::with_table(&read_case("distance_matrix"), "");
    assert_contains_all(&harness.get_text("notice"), &["distance matrix"]);
    if !harness.get_text("alert").is_empty() {
        harness.apply_first_suggestion();
    }
    harness.perform_action(Action::Change, "linkage=average&k=2&step=last");
    assert_contains_all(&harness.get_text("stage"), &["A, B ", "C, D, E", "from 10 to 14"]);
    walk(&mut harness, "matrix");
}

#[test]
fn masses_come_from_a_column() {
    let table = "name,x,count\nA,0,3\nB,4,1\n";
    // 3/4 × 1/4 × 4²
    assert_contains_all(
        &LabHarness::with_table(table, "scale=none&mass=count&step=1").get_text("result"),
        &["3"],
    );
}

#[test]
fn cuts_a_and_b_explain_what_r_says_and_the_cut_can_be_dragged() {
    let mut harness = LabHarness::from_link("method=cuts&step=3");
    assert_contains_all(
        &harness.get_text("stage"),
        &["83.4%", "35.11", "0.000584", "only describes"],
    );
    harness.drag_pointer("values", &[point(320.0, 10.0), point(215.0, 10.0)]);
    assert_contains_all(&harness.get_text("stage"), &["89.3%", "58.64", "0.000120"]);
    check("method=cuts&step=6", &["best 4 classes", "2, 2, 1 and 4"]);
}

#[test]
fn each_algorithm_and_each_stopping_rule_can_be_walked_through() {
    for algorithm in ALGORITHM.kind.choices() {
        for (place, stop) in STOP.kind.choices().into_iter().enumerate() {
            for language in ["en", "fr"] {
                let detail = ["assign=each&order=3", "pace=whole"][place % 2];
                let link = format!(
                    "data=uniform&k=5&algorithm={algorithm}&stop={stop}&tolerance=5&{detail}&lang={language}"
                );
                walk(&mut LabHarness::from_link(&link), &link);
            }
        }
    }
}

#[test]
fn the_example_of_order_ends_elsewhere_when_shuffled() {
    for algorithm in ["macqueen", "hartigan", "hartigan-wong"] {
        check(&format!("data=uniform&k=6&algorithm={algorithm}&step=last"), &["Try such an order"]);
    }
}

#[test]
fn a_click_in_the_gallery_replays_that_outcome() {
    let mut harness = LabHarness::from_link("method=starts&step=26");
    let bar = harness.get_text("inertia");
    harness.drag_pointer("gallery", &[point(30.0, 30.0)]);
    harness.perform_action(Action::Last, "");
    assert_contains_all(&harness.lab.get_link().unwrap(), &["method=kmeans", "data=ruspini"]);
    assert_eq!(harness.get_text("inertia"), bar);
}

#[test]
fn the_chain_ends_on_the_same_tree_unless_an_inversion_misleads_it() {
    check("method=chain&step=last", &["The two trees are the same", "against 455"]);
    check("method=chain&data=inversion&step=last", &["The two trees differ", "reducible"]);
}

#[test]
fn each_kind_of_run_can_be_compared() {
    for (place, second) in SECOND.kind.choices().into_iter().enumerate() {
        let link = format!(
            "method=compare&data=iris&first={}&second={second}&second-scale=none",
            ["ward", "lloyd"][place % 2]
        );
        walk(&mut LabHarness::from_link(&link), &link);
    }
    check("method=compare&data=iris&second=category&step=last", &["0.615", "setosa"]);
}

#[test]
fn the_best_segments_of_the_incomes_explain_what_rpart_says() {
    check("method=segmentation&step=1", &["15 ways", "73.5%", "63.7%"]);
    check("method=segmentation&step=last", &["98.3%"]);
    walk(
        &mut LabHarness::from_link("method=segmentation&data=iris&target=Species&depth=4"),
        "species",
    );
}

#[test]
fn the_projected_inertia_is_the_first_eigenvalue_at_best_and_the_second_at_worst() {
    let mut harness = LabHarness::from_link("method=pca&data=milk-alcohol&step=3");
    // Two standardised variables have their axes on the diagonals.
    for (angle, inertia) in [("45", "1.876"), ("135", "0.124"), ("0", "1")] {
        harness.perform_action(Action::Change, &format!("angle={angle}"));
        assert_eq!(harness.get_text("result").trim(), inertia);
    }
    check("method=pca&data=courses&step=7", &["radius √3 = 1.732"]);
}

#[test]
fn supplementary_rows_and_columns_have_their_step() {
    let link = "method=pca&data=decastar&supplementary-rows=NOOL|CLAY&across=2&up=3&step=last";
    check(link, &["NOOL", "Points", "Rank"]);
    walk(&mut LabHarness::from_link(link), link);
}

#[test]
fn rows_that_consolidation_moves_are_named() {
    check(
        "method=hcpc&data=decastar&axes=2&k=3&step=last",
        &["Consolidation moved", "BARRAS", "disagree"],
    );
    for link in [
        "data=iris&axes=2&k=4",
        "data=hair-eye&analysis=ca",
        "data=diets-levels&analysis=mca&consolidate=no",
    ] {
        walk(&mut LabHarness::from_link(&format!("method=hcpc&{link}&lang=fr")), link);
    }
}

#[test]
fn on_iris_the_silhouette_says_two_and_the_gap_three() {
    check("method=choose", &["Setosa stands apart", "highest at 2: 0.582"]);
    for link in
        ["linkage=average&distance=manhattan", "linkage=ward&power=1&rule=first-max&box=variables"]
    {
        walk(
            &mut LabHarness::from_link(&format!("method=choose&data=diets&family=tree&{link}")),
            link,
        );
    }
}

#[test]
fn any_partition_can_be_described_and_its_inertia_split() {
    for by in grappe_app::settings::schema::BY.kind.choices() {
        for (method, language) in [("profiles", "en"), ("profiles", "fr"), ("huygens", "fr")] {
            let mut harness = LabHarness::from_link(&format!(
                "method={method}&data=iris&by={by}&lang={language}"
            ));
            assert_eq!(harness.get_text("alert"), "");
            walk(&mut harness, by);
            harness.perform_action(Action::Drawer, "settings");
            assert!(!harness.get_text("folded").is_empty());
        }
    }
    check("method=profiles&step=2", &["Above the mean: Cereals", "2.205", "0.0275"]);
}

#[test]
fn the_profiles_tab_describes_the_classes_in_view() {
    let mut harness = LabHarness::from_link("method=tree&data=USArrests&linkage=complete");
    let classes = harness.lab.get_labels();
    harness.lab.handle_action(Action::Pick, "method", "profiles");
    harness.run_jobs();
    assert_eq!(harness.lab.get_labels(), classes);
}

#[test]
fn a_view_that_reads_hcpcs_classes_shows_the_axes_that_made_them() {
    let report = LabHarness::from_link("method=profiles&data=decastar&by=hcpc&report=yes")
        .get_text("report");
    assert_contains_all(&report, &["Axes kept 10"]);
}
