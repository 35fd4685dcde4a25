//! What leaves the user's machine, and what does not.

use base64::prelude::*;
use grappe_app::file::{File, Opened};
use grappe_app::lab::Action;
use grappe_app::saved;
use grappe_scene::point;
use grappe_table::Sheet;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::harness::{LabHarness, assert_contains_all};

const MARKS: &str = "SecretTitle\n\nname\tmaths\tsport\tSecretColumn\tgroup\n\
    SecretName\t12\t3\t987654\ta\nBea\t15\t4\t1\tb\nCy\t4\t14\t2\ta\nSecretRow\t876543\t5\t3\tSecretLevel\n\
    Di\t765432\t17\t5\tb\nEd\t9\t9\t8\ta\nFlo\t8\t12\t7\tb\n";
const SECRETS: [&str; 4] = ["Secret", "987654", "876543", "765432"];

/// Opens a workbook of two sheets, and hides part of it in each way that the lab offers.
fn create_private_lab() -> LabHarness {
    let sheets = [("SecretSheet", MARKS), ("Other", "SecretCell\n")]
        .map(|(name, text)| Sheet { name: name.into(), text: text.into() });
    let file = File { name: "marks.xlsx".into(), sheets: sheets.to_vec() };
    let mut harness = LabHarness::from_link("method=table&student=SecretStudent");
    harness.lab.open_file(Ok(Opened { file: Some(file), state: None }));
    for (key, text) in
        [("p2", "ignored"), ("o3", "1"), ("r0", "SecretDraft"), ("r0", "Al"), ("c4.0", "3")]
    {
        harness.perform_named_action(Action::Revise, key, text);
    }
    harness.perform_action(Action::Change, "method=tree&k=2");
    harness.perform_named_action(Action::Name, "0", "SecretFormerClass");
    harness.perform_named_action(Action::Comment, "tree.0.tree", "Private comment");
    harness
}

/// Returns the packed lab of a link or of a snippet.
fn find_packed_lab(text: &str) -> &str {
    let rest = text.split_once("lab=").unwrap().1.trim_start_matches('"');
    rest.split('"').next().unwrap()
}

fn inflate(text: &str) -> String {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(find_packed_lab(text)).unwrap();
    String::from_utf8(miniz_oxide::inflate::decompress_to_vec(&bytes).unwrap()).unwrap()
}

fn open_copy(link: &str) -> LabHarness {
    let mut copy = LabHarness::from_link("");
    copy.lab.open_file(saved::unpack(find_packed_lab(link).as_bytes()));
    copy.run_jobs();
    copy
}

#[test]
fn links_and_snippets_hold_only_the_rows_and_columns_in_use() {
    let mut harness = create_private_lab();
    harness.lab.set_home("https://example.org/".into());
    for what in ["link", "share:address", "share:frame", "share:element"] {
        let payload = inflate(&harness.try_export(what).unwrap());
        assert_contains_all(&payload, &["\"Al\"", "\"Flo\"", "group"]);
        assert!(!SECRETS.iter().chain(&["Private"]).any(|it| payload.contains(it)), "{payload}");
    }
    harness.perform_action(Action::Drawer, "share");
    assert_contains_all(
        &harness.get_text("ways"),
        &["6 rows and 3 columns", "maths, sport, group", "comments stay"],
    );
    harness.perform_action(Action::Drawer, "export");
    assert_contains_all(&harness.get_text("exports"), &["holds your original file"]);
    assert_contains_all(&harness.try_export("lab").unwrap(), &SECRETS);
}

#[test]
fn pages_scripts_and_the_report_hold_nothing_that_was_left_out() {
    let mut harness = create_private_lab();
    let mut files = vec![harness.try_export("share:pages")];
    for dialect in ["r", "python"] {
        harness.perform_action(Action::Dialect, dialect);
        files.push(harness.try_export("script"));
    }
    harness.perform_action(Action::Change, "report=yes");
    files.push(harness.try_export("report"));
    for file in files.into_iter().map(Option::unwrap) {
        assert_contains_all(&file, &["Flo"]);
        assert_eq!(SECRETS.iter().find(|secret| file.contains(*secret)), None);
    }
}

#[test]
fn comments_go_only_with_a_shared_report() {
    let mut harness = create_private_lab();
    harness.perform_action(Action::Change, "report=yes");
    harness.perform_named_action(Action::Comment, "pca.0.points", "SecretFormerComment");
    let link = harness.try_export("link").unwrap();
    assert!(!inflate(&link).contains("Secret"));
    assert!(
        open_copy(&link).list_attribute_values("value").contains(&"Private comment".to_owned())
    );

    let mut built_in = LabHarness::from_link("method=tree&report=yes");
    built_in.perform_named_action(Action::Comment, "tree.0.tree", "Private");
    assert_contains_all(&built_in.try_export("link").unwrap(), &["Private"]);
    built_in.perform_action(Action::Change, "report=no");
    for link in [built_in.try_export("link"), built_in.lab.get_link()] {
        assert!(!link.unwrap().contains("Private"));
    }
}

#[test]
fn text_typed_in_a_built_in_table_and_erased_points_do_not_travel() {
    let mut harness = LabHarness::from_link("method=table&data=diets");
    for text in ["Secret", "Public"] {
        harness.perform_named_action(Action::Revise, "r0", text);
    }
    let address = harness.lab.get_link().unwrap();
    assert!(!address.contains("Secret"));
    assert_eq!(
        LabHarness::from_link(&address).try_export("csv:point"),
        harness.try_export("csv:point")
    );
    harness.perform_action(Action::Change, "method=tree&columns=Animal|Sucres&edits=r1&step=last");
    let link = harness.try_export("link").unwrap();
    assert!(!inflate(&link).contains("Secret"));
    let mut copy = open_copy(&link);
    assert_eq!(copy.get_text("explanation"), harness.get_text("explanation"));
    assert_eq!(copy.try_export("csv:point").unwrap().lines().count(), 1 + 8);
}

#[test]
fn a_row_left_out_of_a_distance_matrix_leaves_with_its_column() {
    let matrix = ",a,Secret,c,d\na,0,2,6,10\nSecret,2,0,5,9\nc,6,5,0,4\nd,10,9,4,0\n";
    let mut harness = LabHarness::from_link("method=tree&linkage=average&k=2");
    harness.open_table(matrix);
    harness.perform_action(Action::Change, "changes=o1%3D1&step=last");
    let link = harness.try_export("link").unwrap();
    assert!(!inflate(&link).contains("Secret"));
    assert!(open_copy(&link).capture_screen() == harness.capture_screen());
}

#[test]
fn a_withheld_solution_is_in_no_export() {
    let title = "<h3>The loss";
    for (solutions, is_expected) in [("open", true), ("no", false), ("yes", false)] {
        let mut harness = LabHarness::from_link(&format!("exercise=ward&solutions={solutions}"));
        let pages = harness.try_export("share:pages").unwrap();
        assert_eq!(pages.matches("<article").count() > 1, is_expected);
        assert_contains_all(&pages, &[harness.get_text("prompt").trim()]);
        harness.perform_action(Action::Change, "report=yes");
        for file in [pages, harness.try_export("report").unwrap()] {
            assert_eq!(file.contains(title), is_expected, "{solutions}: {title}");
        }
    }
}

#[test]
fn a_damaged_shared_table_is_refused() {
    let payload = inflate(&create_private_lab().try_export("link").unwrap());
    for (from, to) in
        [("\"Flo\"", "\"Flo\",\"Gus\""), ("[\"a\",\"b\"]", "[\"a\"]"), ("active", "other")]
    {
        let deflated =
            miniz_oxide::deflate::compress_to_vec(payload.replace(from, to).as_bytes(), 1);
        let copy = open_copy(&format!("lab={}", BASE64_URL_SAFE_NO_PAD.encode(deflated)));
        assert_contains_all(&copy.get_text("alert"), &["damaged"]);
    }
}

const SURVEY: &str = "name,x,y,z,w,kind,zone\nA,1,2,3,2,p,01\nB,2,,1,1,q,02\nC,9,9,4,3,p,01\nD,10,8,1,1,q,03\n\
    E,4,5,9,2,r,02\nF,5,3,7,1,r,03\nG,7,1,2,4,p,01\nH,3,8,6,1,q,02\nI,6,6,5,2,r,03\n";

fn generate_revision() -> impl Strategy<Value = (String, String)> {
    prop_oneof![
        ("c[0-8]\\.[0-3]", "[1-9](\\.[0-9])?|"),
        ("r[0-8]|h[0-5]", "Total|NA|[a-c0-9=|é\"]{1,4}"),
        ("p[0-5]", "ignored|supplementary|category|mass"),
        ("o[0-8]", "1"),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 160, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_shared_copy_gives_the_results_of_the_original(
        revisions in prop::collection::vec(generate_revision(), 0..6),
        method in "kmeans|tree|pca|hcpc|profiles|mca|ca|segmentation|cuts|distances|huygens&by=category",
        options in "|missing=mean|columns=x%7Cy&missing=mean|supplementary-rows=C|mass=-",
        has_added_point: bool,
    ) {
        let mut harness = LabHarness::with_table(SURVEY, "method=table");
        revisions.iter().for_each(|(key, text)| harness.perform_named_action(Action::Revise, key, text));
        harness.perform_action(Action::Change, &format!("k=2&{options}&method={method}"));
        prop_assume!(harness.get_text("alert").is_empty());
        if has_added_point {
            harness.drag_pointer("points", &[point(200.0, 60.0)]);
        }
        let mut copy = open_copy(&harness.try_export("link").unwrap());
        prop_assert_eq!(copy.get_text("alert"), "");
        prop_assert_eq!((copy.lab.get_labels(), copy.lab.get_step_count()), (harness.lab.get_labels(), harness.lab.get_step_count()));
        for step in 0..=harness.lab.get_step_count() {
            [&mut harness, &mut copy].into_iter().for_each(|it| it.seek_step(step));
            prop_assert_eq!(copy.get_text("stage"), harness.get_text("stage"));
        }
    }
}
