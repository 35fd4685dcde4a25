use grappe_app::lab::Action;
use grappe_app::settings::schema::{ALL, Kind};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::harness::{LabHarness, ROOT, assert_contains_all, read_case};

/// Each line holds a link, a tab, and words that its explanation must hold.
#[test]
fn released_links_open_on_the_same_step() {
    let links = std::fs::read_to_string(format!("{ROOT}/tests/fixtures/links-v1.tsv")).unwrap();
    for (link, localizer) in links.lines().map(|line| line.split_once('\t').unwrap()) {
        let harness = LabHarness::from_link(link);
        assert_eq!(harness.get_text("alert"), "");
        assert_contains_all(&harness.get_text("explanation"), &[localizer]);
    }
}

#[test]
fn a_wrong_value_is_named_and_the_rest_applies() {
    let harness = LabHarness::from_link("method=tree&data=ruspini&linkage=wart&step=last");
    assert_contains_all(&harness.get_text("alert"), &["linkage", "wart", "ward, single"]);
    assert_eq!(harness.lab.get_step(), 3 * 74);
}

#[test]
fn a_link_from_a_newer_format_is_refused() {
    assert_contains_all(
        &LabHarness::from_link("v=2&method=tree").get_text("alert"),
        &["newer version"],
    );
}

#[test]
fn nothing_of_a_users_table_enters_the_link() {
    let link =
        LabHarness::with_table(&read_case("id_and_year"), "columns=length|width|year&x=length")
            .lab
            .get_link()
            .unwrap();
    assert!(!link.contains("length") && !link.contains("csv"), "{link}");
    assert_contains_all(&LabHarness::from_link(&link).get_text("alert"), &["own table"]);
}

fn picks() -> impl Strategy<Value = (&'static str, String)> {
    (prop::sample::select(ALL), 0..1_000_usize).prop_map(|(setting, draw)| {
        let choices = setting.kind.choices();
        let value = match setting.kind.range() {
            Some((least, _)) => (least + draw % 6).to_string(),
            None if choices.is_empty() || setting.kind == Kind::Language => String::new(),
            None => choices[draw % choices.len()].to_owned(),
        };
        (setting.name, value)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_link_restores_the_picture(picks in prop::collection::vec(picks(), 0..10), step in 0..30_usize) {
        let mut harness = LabHarness::from_link("points=30");
        for (name, value) in picks {
            // A lesson's link leads to its page, whatever was done to the lab there.
            harness.lab.handle_action(Action::Pick, name.trim_start_matches("lesson"), &value);
            harness.run_jobs();
        }
        harness.seek_step(step);
        let link = harness.lab.get_link().unwrap();
        prop_assert!(LabHarness::from_link(&link).capture_screen() == harness.capture_screen(), "{link}");
    }

    #[test]
    fn any_text_as_a_value_leaves_a_working_lab(setting in prop::sample::select(ALL), value in "[-0-9,;:|.aemr]{0,12}|\\PC{0,6}") {
        let mut harness = LabHarness::from_link(&format!("points=12&{}={value}", setting.name));
        harness.perform_action(Action::Last, "");
        prop_assert!(harness.lab.get_step_count() > 0 && !harness.capture_screen().1.is_empty());
    }
}
