//! The table view, the exports, and the work that is saved or stored.

use grappe_app::file::Opened;
use grappe_app::lab::Action;
use grappe_app::saved;
use proptest::prelude::*;

use crate::harness::{LabHarness, ROOT, assert_contains_all, read_case};

const TOWNS: &str =
    "code,town,x,y,kind\n01004,A,0,0,p\n02100,B,1,0,p\n75001,C,9,9,q\n13001,D,10,9,q\n";

impl LabHarness {
    fn revise(&mut self, changes: &[(&str, &str)]) {
        for (key, text) in changes {
            self.perform_named_action(Action::Revise, key, text);
        }
    }

    fn export(&mut self, what: &str) -> String {
        self.try_export(what).unwrap()
    }

    fn lines(&mut self) -> Vec<String> {
        self.export("csv:point").trim_start_matches('\u{feff}').lines().map(str::to_owned).collect()
    }

    fn reopened(opened: Opened) -> Self {
        let mut harness = Self::from_link("");
        harness.lab.open_file(Ok(opened));
        harness.run_jobs();
        harness
    }
}

#[test]
fn a_table_is_typed_from_nothing_and_clustered() {
    let mut harness = LabHarness::from_link("lang=fr");
    harness.perform_action(Action::Blank, "");
    harness.revise(&[("c0.0", "0\t0\n1,5\t0\n9\t9\n10\t9\n"), ("r4", "E\t1\t1"), ("h0", "taille")]);
    harness.perform_action(Action::Change, "method=tree&k=2");
    assert_eq!(
        harness.lines(),
        ["nom,taille,y,classe", "A,0,0,1", "B,1.5,0,1", "C,9,9,2", "D,10,9,2", "E,1,1,1"]
    );
}

#[test]
fn rows_and_roles_can_be_overruled_and_each_change_undone() {
    let mut harness = LabHarness::with_table(TOWNS, "method=table");
    let first = harness.lines();
    assert_eq!(first[..2], ["town,code,x,y,kind", "A,01004,0,0,p"]);
    harness.revise(&[("c0.1", "oops")]);
    assert_contains_all(&harness.get_text("alert"), &["oops", "column x"]);
    harness.revise(&[("o1", "1"), ("p0", "name"), ("t", "")]);
    assert_eq!(harness.lines(), ["name,01004,75001,13001", "x,0,9,10", "y,0,9,9"]);
    (0..3).for_each(|_| harness.perform_action(Action::Undo, ""));
    assert_eq!(harness.lines(), first);
    harness.revise(&[("o1", "1"), ("p2", "supplementary")]);
    harness.perform_action(Action::Change, "method=tree&k=2");
    assert_eq!(harness.lines()[1..4], ["A,01004,0,0,p,1", "B,02100,1,0,p,", "C,75001,9,9,q,2"]);
    assert_contains_all(&harness.get_text("explanation"), &["3 individuals"]);
}

#[test]
fn changes_outlive_another_table_a_link_and_a_crashed_worker() {
    let mut harness = LabHarness::with_table(TOWNS, "method=table");
    harness.revise(&[("c0.1", "5")]);
    let lines = harness.lines();
    harness.perform_named_action(Action::Pick, "data", "iris");
    harness.lab.open_link(Vec::new(), "method=table&data=ruspini");
    harness.perform_named_action(Action::Pick, "data", "own");
    assert_eq!(harness.lines(), lines);
    harness.lab.handle_action(Action::Change, "", "method=tree&report=yes");
    harness.lab.finish_job(harness.lab.get_job_id().unwrap(), &[]);
    assert_eq!(harness.lines(), lines);
    harness.apply_first_suggestion();
    assert_contains_all(&harness.get_text("report"), &["Tree: table.csv"]);
}

#[test]
fn missing_values_are_set_aside_or_filled_as_in_r() {
    let mut harness = LabHarness::with_table(&read_case("missing_values"), "scale=none&k=2");
    assert_contains_all(
        &harness.get_text("notes"),
        &["B (french), D (maths) and G (sport)", "Fill with the means"],
    );
    harness.perform_action(Action::Change, "missing=mean&step=19");
    assert_contains_all(&harness.get_text("explanation"), &["22.93"]);
    assert_eq!(harness.lab.get_labels().unwrap(), [0, 1, 1, 1, 0, 1, 1, 1]);
}

#[test]
fn a_method_that_cannot_take_a_table_offers_one_that_can() {
    let mut harness = LabHarness::with_table("a,b\nu,v\nu,w\nt,v\nt,w\n", "");
    harness.open_table("a,b\nu,v\nu,w\nt,v\nt,w\n");
    assert_contains_all(
        &harness.get_text("alert"),
        &["no column of measurements", "See the table"],
    );
    harness.apply_first_suggestion();
    assert_eq!(harness.get_text("alert"), "");
    assert!(harness.lab.get_link().unwrap().contains("method=mca"));
}

#[test]
fn each_method_has_a_report_and_files_for_its_figures() {
    for method in grappe_app::settings::schema::METHOD.kind.choices().into_iter().skip(1) {
        let mut harness = LabHarness::from_link(&format!("method={method}&references=4&step=last"));
        for panel in harness.list_attribute_values("data-panel") {
            let svg = harness.export(&format!("svg:{panel}"));
            assert!(svg.starts_with("<svg") && !svg.contains("NaN"), "{method} {panel}");
        }
        let has_classes = harness.lab.get_labels().is_some() && method != "segmentation";
        harness.perform_action(Action::Change, "report=yes");
        let report = harness.export("report");
        assert!(
            report.contains("<svg") && report.contains("<h2>Profiles") == has_classes,
            "{method}"
        );
    }
}

#[test]
fn the_report_holds_the_comments_and_can_do_without_the_sentences() {
    let mut harness = LabHarness::from_link("method=hcpc&report=yes");
    harness.perform_named_action(Action::Comment, "hcpc.0.points", "Sprinters <left>");
    assert_contains_all(
        &harness.export("report"),
        &["3.114", "Sprinters &lt;left&gt;", "HCPC(", "<h3>Class 2: 3 individuals"],
    );
    harness.perform_action(Action::Change, "sentences=no");
    assert!(!harness.export("report").contains("<h3>"));
}

#[test]
fn a_copied_table_has_numbers_that_a_spreadsheet_reads() {
    let text = LabHarness::from_link("method=pca&step=10&lang=fr").export("copy:numbers");
    assert_contains_all(&text, &["AF_Ce\t-3,3960\t1,8210\t", "35,1%"]);
}

#[test]
fn version_1_opens_whole_from_a_file_a_link_and_the_browsers_store() {
    let fixture =
        |name: &str| std::fs::read(format!("{ROOT}/tests/fixtures/saved-v1/{name}")).unwrap();
    let file = Opened::bytes("", &fixture("lab.grappe")).unwrap();
    let mut stored = LabHarness::from_link("");
    stored.lab.open_stored_work("1", file.state.as_ref().unwrap(), &fixture("stored-file.bin"));
    stored.run_jobs();
    let link =
        saved::unpack(fixture("link.txt").trim_ascii().strip_prefix(b"v=1&lab=").unwrap()).unwrap();
    for mut harness in [LabHarness::reopened(file), LabHarness::reopened(link), stored] {
        assert_eq!(harness.lab.get_step(), 2);
        assert_eq!(
            harness.lines()[1..],
            [
                "A,01004,0.5,0,p,1,Plaine",
                "B,02100,1,0,p,1,Plaine",
                "C,75001,9,9,q,2,",
                "D,13001,10,9,q,2,",
                "Évry,,3,3,,,"
            ]
        );
        harness.perform_action(Action::Change, "report=yes");
        assert_contains_all(&harness.export("report"), &["Deux groupes nets."]);
    }
}

#[test]
fn a_damaged_newer_or_oversized_lab_is_refused_with_its_cause() {
    use base64::prelude::*;
    let key = |opened: Result<Opened, grappe_app::diagnostic::Diagnostic>| {
        opened.unwrap_err().message.key
    };
    assert_eq!(key(Opened::bytes("", br#"{"format":"grappe-lab","version":2}"#)), "newer-lab");
    assert_eq!(key(Opened::bytes("", br#"{"format":"grappe-lab","vers"#)), "bad-saved-lab");
    let link = LabHarness::with_table(TOWNS, "").export("link");
    assert_eq!(key(saved::unpack(&link.as_bytes()[8..link.len() - 20])), "cut-link");
    let huge = miniz_oxide::deflate::compress_to_vec(&vec![b' '; 100_000_001], 1);
    assert_eq!(
        key(saved::unpack(BASE64_URL_SAFE_NO_PAD.encode(huge).as_bytes())),
        "table-too-large"
    );
}

fn revision() -> impl Strategy<Value = (String, String)> {
    let purposes =
        ["name", "active", "supplementary", "category", "mass", "ignored"].map(String::from);
    prop_oneof![
        4 => ("c[0-4]\\.[0-4]", "-?[0-9]{1,2}(\\.[0-9])?|"),
        3 => ("[rh][0-4]", "[a-c=&%|+ é\"]{0,5}"),
        2 => ("p[0-4]", prop::sample::select(purposes.to_vec())),
        1 => ("o[0-3]|t", "1"),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_lab_comes_back_whole_from_a_file(
        revisions in prop::collection::vec(revision(), 0..8),
        method in prop::sample::select(&["table", "tree", "kmeans", "pca", "profiles", "distances"][..]),
        step in 0..6_usize,
    ) {
        let mut harness = LabHarness::with_table(TOWNS, "method=table");
        revisions.iter().for_each(|(key, text)| harness.perform_named_action(Action::Revise, key, text));
        harness.perform_action(Action::Change, &format!("method={method}&k=2&step={step}"));
        let file = Opened::bytes("", harness.export("lab").as_bytes()).unwrap();
        let mut other = LabHarness::reopened(file);
        prop_assert_eq!((other.lines(), other.lab.get_step()), (harness.lines(), harness.lab.get_step()));
        prop_assert!(other.capture_screen() == harness.capture_screen());
    }
}
