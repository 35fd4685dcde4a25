//! Generated scripts: what they hold. The tests in `execution` run them.

mod cases;
mod execution;
mod runner;
mod tables;

use cases::expand_term;
use grappe_app::lab::Action;
use tables::{create_overlapping_table, create_table};

use crate::harness::{LabHarness, assert_contains_all};

fn save_script(harness: &mut LabHarness, dialect: &str) -> Option<String> {
    harness.perform_action(Action::Dialect, dialect);
    harness.try_export("script")
}

/// Returns the R and the Python script, as saved files.
fn save_scripts(harness: &mut LabHarness) -> [String; 2] {
    assert_eq!(harness.get_text("alert"), "");
    ["r", "python"].map(|dialect| save_script(harness, dialect).unwrap())
}

#[test]
fn user_text_stays_inside_its_string() {
    let table = create_table("awkward");
    for method in expand_term("method=*") {
        for script in
            save_scripts(&mut LabHarness::with_table(&table, &format!("{method}&references=2")))
        {
            let quoted_count = script.matches("\"\\\"); quit()").count();
            assert!(quoted_count > 0, "{method}");
            assert_eq!(script.matches("quit()").count(), quoted_count, "{method}");
        }
    }
}

#[test]
fn saved_scripts_and_reports_hold_every_row_and_previews_say_that_they_do_not() {
    let table = create_overlapping_table(600, false);
    let last_value = table.lines().last().unwrap().split(',').nth(1).unwrap().trim_end_matches('0');
    let mut harness = LabHarness::with_table(&table, "method=kmeans");
    harness.perform_action(Action::Drawer, "script");
    assert_contains_all(&harness.get_text("script"), &["…", "Preview: long lists are shortened"]);
    let mut scripts = save_scripts(&mut harness).to_vec();
    scripts.push(harness.try_export("script:copy").unwrap());
    harness.perform_action(Action::Change, "report=yes");
    assert_contains_all(&harness.get_text("report"), &["Preview: long lists are shortened"]);
    scripts.push(harness.try_export("report").unwrap().split_once("<pre").unwrap().1.to_owned());
    for script in scripts {
        assert_contains_all(&script, &["r599", last_value]);
        assert!(!script.contains('…') && !script.contains("Preview"));
    }
}

#[test]
fn the_preview_follows_the_cut_and_the_dialect() {
    let mut harness = LabHarness::from_link("method=tree&data=USArrests&k=4");
    harness.perform_action(Action::Drawer, "script");
    assert_contains_all(&harness.get_text("script"), &["cutree(tree, k = 4)"]);
    harness.perform_action(Action::Change, "k=5");
    assert_contains_all(&harness.get_text("script"), &["cutree(tree, k = 5)"]);
    harness.perform_action(Action::Dialect, "python");
    assert_contains_all(&harness.get_text("script"), &["cut_tree(tree, 5)"]);
}

#[test]
fn scripts_hold_only_the_rows_and_columns_in_use_as_edited() {
    let format_row = |row: usize| {
        let (name, group) = match row {
            0 => ("SecretName", "u"),
            2 => ("SecretRow", "SecretLevel"),
            _ => ("row", ["u", "v"][row % 2]),
        };
        let [a, b] = [7, 5]
            .map(|factor| if row < 3 { 98_765 + factor * row } else { 1 + factor * row % 11 });
        format!(
            "{name}{row},{a},{b},{},Secret{},{group},Secret{row}@example.org\n",
            98_765 + row,
            row % 2
        )
    };
    let rows: String = (0..12).map(format_row).collect();
    let table = format!("name,a,b,SecretNumber,SecretCategory,group,SecretAddress\n{rows}");
    let changes = "r0=Renamed&c0.0=4&c0.1=6&c1.0=2&c1.1=3&o2=1&p2=ignored&p3=ignored";
    let changes = changes.replace('=', "%3D").replace('&', "%26");
    let others =
        ["method=profiles&by=category", "method=compare&second=category"].map(String::from);
    for method in expand_term("method=*").into_iter().chain(others) {
        let mut harness =
            LabHarness::with_table(&table, &format!("changes={changes}&{method}&references=2"));
        for script in save_scripts(&mut harness) {
            assert_contains_all(&script, &["Renamed"]);
            assert!(!script.contains("Secret") && !script.contains("987"), "{method}: {script}");
        }
    }
}

#[test]
fn scripts_call_the_libraries_where_they_give_the_same_classes() {
    for (settings, r_call, python_call) in [
        ("method=kmeans&data=iris", "kmeans(z, centres", "cluster.KMeans("),
        (
            "method=kmeans&data=USArrests&algorithm=hartigan-wong",
            "\"Hartigan-Wong\"",
            "run_hartigan_wong_pass",
        ),
        ("method=tree&data=USArrests", "hclust(d, \"ward.D2\")", "hierarchy.linkage("),
        ("method=divisive", "cluster::diana(d)", "divide_classes("),
        ("method=hcpc", "HCPC(axes, nb.clust = 3,", "hierarchy.linkage("),
        ("method=pca&data=decastar", "quanti.sup = 11:12", "np.linalg.svd("),
        ("method=ca", "FactoMineR::CA(x", "np.linalg.svd("),
        ("method=mca", "FactoMineR::MCA(answers", "create_factor("),
    ] {
        let [r, python] = save_scripts(&mut LabHarness::from_link(settings));
        assert_contains_all(&r, &[r_call]);
        assert_contains_all(&python, &[python_call]);
    }
}
