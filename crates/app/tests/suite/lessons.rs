//! The five lessons, page by page, and lessons that a teacher writes.

use grappe_app::file::Opened;
use grappe_app::lab::{Action, Effect};
use grappe_app::settings::schema::LESSON;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::harness::{LabHarness, ROOT, assert_contains_all};

/// Presses the main button of the lesson, unless it is at its end.
fn go_on(harness: &mut LabHarness) -> bool {
    let onward = harness.list_course_controls("lesson").pop().unwrap();
    harness.perform_named_action(Action::Course, "lesson", &onward);
    !onward.is_empty()
}

#[test]
fn every_page_has_its_numbers_its_terms_and_links_that_work() {
    for language in ["en", "fr"] {
        let (mut harness, mut pages) =
            (LabHarness::from_link(&format!("lesson=distances&lang={language}")), 0);
        loop {
            let (link, text) = (harness.lab.get_link().unwrap(), harness.get_text("course"));
            assert_eq!(harness.get_text("alert") + &harness.get_text("faults"), "", "{link}");
            assert!(!text.contains(['⟨', '{', '$', '\\', '*']), "{link}: {text}");
            for term in harness.list_course_controls("term").iter().filter(|key| !key.is_empty()) {
                harness.perform_named_action(Action::Course, "term", term);
                assert!(harness.get_text("glossary").len() > 40, "{link}: {term}");
            }
            for change in harness.list_lesson_links() {
                let mut other = LabHarness::from_link(&link);
                other.perform_action(Action::Change, &change);
                assert_eq!(other.get_text("alert"), "", "{link}: {change}");
            }
            pages += 1;
            if !go_on(&mut harness) {
                break;
            }
        }
        assert!(pages > 50 && harness.lab.get_link().unwrap().contains("lesson=classes"));
    }
}

#[test]
fn each_section_asks_has_something_done_and_ends_on_a_check_alike_in_both_languages() {
    for name in LESSON.kind.choices() {
        let [english, french] = ["en", "fr"].map(|language| {
            std::fs::read_to_string(format!("{ROOT}/www/lessons/{language}/{name}.md")).unwrap()
        });
        for section in english.split("\n## ").skip(1).chain(french.split("\n## ").skip(1)) {
            let title = section.lines().next().unwrap();
            let last = section.rsplit("```question").next().unwrap();
            assert!(title.ends_with('?') && section.contains("\n\n> "), "{title}");
            assert!(
                last.trim_end().ends_with("```") && last.matches("```").count() == 1,
                "{title}"
            );
        }
        let facts = |text: &str| {
            text.split("{{")
                .skip(1)
                .map(|it| it.split("}}").next().unwrap().to_owned())
                .collect::<Vec<_>>()
        };
        assert_eq!(facts(&english), facts(&french), "{name}");
    }
}

#[test]
fn the_prose_gives_the_figures_of_r() {
    let cases: [(&str, &[&str]); 5] = [
        ("distances&section=2&page=2", &["17 against 80", "5.25 against 4.810"]),
        ("trees&section=7&page=2", &["65.8%"]),
        ("trees&section=7&page=3", &["63.7%", "73.5%"]),
        ("pca&section=4", &["86.5%", "51.4%"]),
        ("classes&section=2&page=2", &["0.582", "0.460"]),
    ];
    for (link, figures) in cases {
        assert_contains_all(
            &LabHarness::from_link(&format!("lesson={link}")).get_text("prose"),
            figures,
        );
    }
}

const OWN: &str = "# Mine\n\n## First?\n\n```lab\nmethod: tree\nscale: none\nstep: 1\n```\n\n```table\nname,x,y\n*A*,0,0\nB,3,4\nC,9,1\n```\n\n{{name 1}} is {{distance 1 2}} from B. <script>alert(1)</script> [x](javascript:alert(1)) ![y](https://example.org/y.png)\n\n```question\nHow far?\n= {{distance 1 2}}\n> Pythagoras.\n```\n\n## Second?\n\nMore.\n";

fn own(text: &str) -> LabHarness {
    let mut harness = LabHarness::from_link("");
    harness.lab.open_file(Ok(Opened::text("mine.md", text)));
    harness.run_jobs();
    harness
}

#[test]
fn a_teachers_lesson_sets_the_lab_and_runs_nothing() {
    let harness = own(OWN);
    assert_contains_all(
        &harness.get_text("prose"),
        &["*A* is 5 from B", "<script>alert(1)</script>"],
    );
    assert_contains_all(&harness.get_text("explanation"), &["*A* with B"]);
    assert!(["href", "src"].iter().all(|name| harness.list_attribute_values(name).is_empty()));
    assert_eq!(
        LabHarness::from_link(&harness.lab.get_link().unwrap()).get_text("course"),
        harness.get_text("course")
    );
}

#[test]
fn a_fault_in_a_lesson_is_named_with_its_line() {
    assert_contains_all(
        &own(&OWN.replace("scale: none", "scale: tiny")).get_text("alert"),
        &["line 7", "tiny"],
    );
    assert_contains_all(
        &own(&OWN.replace("scale:", "colour:")).get_text("alert"),
        &["line 7", "colour"],
    );
    assert_contains_all(
        &own(&OWN.replace("= {{distance 1 2}}", "")).get_text("alert"),
        &["line 20", "neither"],
    );
    assert_contains_all(
        &own(&OWN.replace("name 1", "name 9")).get_text("prose"),
        &["cannot compute “name 9”"],
    );
}

#[test]
fn the_prose_keeps_its_numbers_when_the_student_changes_the_lab() {
    let mut harness = LabHarness::from_link("lesson=kmeans&section=2");
    let before = harness.get_text("prose");
    harness.perform_named_action(Action::Pick, "data", "iris");
    assert_eq!(harness.get_text("prose"), before);
    assert!(go_on(&mut harness) && harness.get_text("explanation").contains("45, 45 and 45"));
}

#[test]
fn a_section_can_be_set_alone() {
    let mut harness = LabHarness::from_link("lesson=trees&sections=3");
    assert_contains_all(&harness.get_text("text"), &["What exactly is a hierarchy?"]);
    assert!(go_on(&mut harness) && !go_on(&mut harness));
}

#[test]
fn a_figure_opens_in_the_full_lab_and_the_lesson_resumes() {
    let mut harness = LabHarness::from_link("lesson=trees&section=2");
    let (figure, page) = (harness.get_text("explanation"), harness.get_text("text"));
    harness.perform_action(Action::Change, "lesson=");
    assert_eq!(
        (harness.get_text("explanation"), harness.get_text("course")),
        (figure, String::new())
    );
    harness.perform_named_action(Action::Pick, "method", "lesson");
    assert_eq!(harness.get_text("text"), page);
}

#[test]
fn checks_are_marked_and_their_progress_is_kept() {
    let mut harness = own(OWN);
    for (typed, told) in [("25", "Not this"), ("5,0", "Pythagoras")] {
        harness.get_text("course");
        harness.perform_named_action(Action::Course, "type:1", typed);
        harness.perform_named_action(Action::Course, "check", "");
        assert_contains_all(&harness.get_text("question"), &[told]);
    }
    assert!(harness.lab.take_effects(&harness.localizer).contains(&Effect::Progress));
    let stored =
        std::fs::read_to_string(format!("{ROOT}/tests/fixtures/saved-v1/progress.txt")).unwrap();
    let mut reopened = own(OWN);
    reopened.lab.sync_progress(&stored);
    assert_eq!([harness, reopened].map(|it| it.lab.get_summary().unwrap().score), [100, 100]);

    let mut later = LabHarness::from_link("exercise=ward&kinds=ward+cut&student=Léa&salt=B");
    later.lab.sync_progress(&stored);
    assert_eq!(later.lab.get_summary().map(|it| (it.score, it.complete)), Some((25, false)));
    assert_contains_all(
        &later.try_export("progress").unwrap(),
        &["Mine,1,1,,,100,2", "A Ward loss,,,léa,B,50,3"],
    );
    assert_eq!(later.lab.sync_progress("grappe-progress 2\nnew"), "grappe-progress 2\nnew");
}

#[test]
fn what_a_student_writes_in_a_lesson_outlives_a_turn_of_the_page_a_reload_and_storage() {
    let mut harness = LabHarness::from_link("lesson=classes&section=5&page=4");
    let key = harness.list_attribute_values("key").pop().unwrap();
    harness.perform_named_action(Action::Name, &key, "Slow");
    let (link, work) = (harness.lab.get_link().unwrap(), harness.lab.take_work().unwrap());
    assert!(go_on(&mut harness));
    harness.perform_named_action(Action::Course, "lesson", "section=5&page=4");
    let mut recalled = LabHarness::from_link("");
    recalled.lab.open_stored_work(&work.id, &work.state, &[]);
    recalled.run_jobs();
    for harness in [harness, LabHarness::from_link(&link), recalled] {
        assert_contains_all(
            &(harness.get_text("explanation") + &harness.get_text("prose")),
            &["Slow", "Last, the profiles"],
        );
    }
}

#[test]
fn a_lesson_reads_the_same_from_windows() {
    let saved = format!("\u{feff}{}", OWN.replace('\n', "\r\n"));
    let mut harness = LabHarness::from_link("");
    harness.lab.open_file(Opened::bytes("mine.md", saved.as_bytes()));
    harness.run_jobs();
    assert_eq!(harness.get_text("course"), own(OWN).get_text("course"));
}

const PIECES: [&str; 24] = [
    "\n",
    "\n\n## ",
    "\n\n---\n",
    "\n```",
    "lab",
    "question",
    "table",
    "\n> > ",
    "\n- [x] ",
    "\n= ",
    "$",
    "{",
    "}",
    "√_^/",
    "{{",
    "}}",
    "{{cell 0 9}}",
    "{{share 2 1}}",
    "{{result 4 step=last}}",
    "{{sizes method=table}}",
    "[a](term:b)",
    "| a |\n|-|\n",
    "é",
    "\npoints: 100000\ndata: blobs",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_lesson_is_shown_or_refused(edits in prop::collection::vec((0..OWN.len(), prop::sample::select(&PIECES[..])), 1..8)) {
        let mut text = OWN.to_owned();
        for (place, piece) in edits {
            text.insert_str(text.floor_char_boundary(place), piece);
        }
        let mut harness = own(&text);
        let is_shown = !harness.get_text("course").is_empty();
        harness.perform_named_action(Action::Course, "choose:1", "0");
        prop_assert!(is_shown || !harness.get_text("alert").is_empty() || !text.contains("```lab"), "{text}");
        prop_assert!(!harness.get_text("lab").is_empty());
    }
}
