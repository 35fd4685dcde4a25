//! Whose answers count, what an exercise depends on, and the faults of a teacher's lesson.

use grappe_app::exercise::{Answer, Mark, Part};
use grappe_app::file::Opened;
use grappe_app::lab::Action;
use grappe_app::settings::schema::EXERCISE;
use grappe_i18n::message;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::harness::{LabHarness, assert_contains_all};

const LAB: &str = "# Title\n\n```lab\nmethod: tree\ndata: faithful\n```\n\n";

fn open_lesson(text: &str, language: &str) -> LabHarness {
    let mut harness = LabHarness::from_link(&format!("lang={language}"));
    harness.lab.open_file(Ok(Opened::text("lesson.md", text)));
    harness.sync_progress(&mut String::new());
    harness
}

fn create_lesson(answer: &str) -> String {
    format!("{LAB}```question\nHow many?\n= {answer}\n```\n")
}

/// Types in the first field, checks, and returns whether the answer was marked right.
fn submit_answer(harness: &mut LabHarness, typed: &str) -> bool {
    harness.perform_named_action(Action::Course, "type:0", typed);
    harness.perform_named_action(Action::Course, "check", "");
    harness.get_text("reply").starts_with('✓')
}

fn get_score(harness: &LabHarness) -> usize {
    harness.lab.get_summary().unwrap().score
}

#[test]
fn a_lessons_answer_means_one_thing_in_both_languages() {
    let cases = [
        ("1.414", "1.41", "1414"),
        ("1,5", "1.5", "15"),
        ("0,414", "0.414", "414"),
        ("1 414", "1414", "1413"),
        ("272", "272", "271"),
        ("{{rows}}", "272", "271"),
        // R: mean(faithful$eruptions) is 3.487783.
        ("{{mean 1}}", "3.49", "3488"),
    ];
    for ((answer, right, wrong), language) in cases.iter().flat_map(|it| [(it, "en"), (it, "fr")]) {
        let mut harness = open_lesson(&create_lesson(answer), language);
        assert!(
            !submit_answer(&mut harness, wrong) && submit_answer(&mut harness, right),
            "{answer}"
        );
    }
    for language in ["en", "fr"] {
        let mut harness = open_lesson(&create_lesson("1,414"), language);
        assert_contains_all(&harness.get_text("faults"), &[" 10.", "1.414", "1414"]);
        assert!(!submit_answer(&mut harness, "1414") && !submit_answer(&mut harness, "1.414"));
    }
}

#[test]
fn each_fault_is_named_with_its_line_and_the_lesson_still_opens() {
    let cases = [
        ("{{rowz}}", "line 8", "not a computed number"),
        ("Text\n{{rows 3}}", "line 9", "takes no number"),
        ("{{share 1 x}}", "line 8", "not a whole number"),
        ("{{share 1 9 method=pca}}", "line 8", "no axis 9"),
        ("{{share 2 1 method=pca}}", "line 8", "first axis"),
        ("{{name 273}}", "line 8", "no row 273"),
        ("{{result step=x}}", "line 8", "“step” cannot be “x”"),
        ("{{result step=9999}}", "line 8", "no step 9,999"),
        ("{{within algorithm=hartigan}}", "line 8", "no effect"),
        ("{{within colour=red}}", "line 8", "colour"),
        ("{{within method=pca}}", "line 8", "makes no classes"),
        ("{{within distance=manhattan}}", "line 8", "only a Euclidean distance"),
        ("[a](term:wart)", "line 8", "no term “wart”"),
        ("[a](exercise:merges)", "line 8", "no exercise “merges”"),
        ("\n[a](#kk=3)", "line 9", "“kk”"),
        ("[a](#linkage=wart)", "line 8", "“wart”"),
        ("```question\nWhich?\n= {{mean 3}}\n```", "line 10", "no variable 3"),
        ("```question\nWhich?\n= {{sizes}}\n```", "line 10", "not a number"),
        ("```question\nWhich?\n= 1\n= 2\n```", "line 11", "second one"),
        ("```table\nx\n1\n2\n```\n```table\nx\n3\n4\n```", "line 13", "already has"),
    ];
    for (text, line, cause) in cases {
        let harness = open_lesson(&format!("{LAB}{text}\n"), "en");
        assert_contains_all(&harness.get_text("faults"), &[line, cause]);
        assert_contains_all(&harness.get_text("course"), &["Title"]);
    }
    for text in ["# Title\n\nSome prose.\n", "Text\n\n```question\nHow many?\n= 3\n```\n"] {
        assert_contains_all(
            &open_lesson(text, "en").get_text("faults"),
            &["line 1", "no “lab” block"],
        );
    }
}

#[test]
fn a_table_before_its_lab_is_a_fault_and_gives_no_number_of_another_table() {
    let text = "# T\n\n```table\nname,x\nA,1\nB,2\nC,4\n```\n\n```lab\nmethod: tree\n```\n\n{{rows}} rows.\n";
    let harness = open_lesson(text, "en");
    assert_contains_all(&harness.get_text("faults"), &["line 3", "must come after"]);
    assert_contains_all(&harness.get_text("prose"), &["3 rows"]);
}

#[test]
fn two_lessons_of_one_title_keep_their_own_progress_and_answers() {
    let mut storage = String::new();
    let mut first = open_lesson(&create_lesson("7"), "en");
    submit_answer(&mut first, "7");
    first.sync_progress(&mut storage);
    let corrected = create_lesson("7") + "\nA new sentence.\n";
    for (text, score, typed) in
        [(corrected, 100, "7"), (create_lesson("7") + "```question\nAnd?\n= 8\n```\n", 0, "")]
    {
        let mut later = open_lesson(&text, "en");
        later.sync_progress(&mut storage);
        assert_eq!(
            (get_score(&later), later.list_course_controls("type:0")),
            (score, vec![typed.to_owned()])
        );
        assert_eq!(later.get_text("reply").starts_with('✓'), score == 100);
    }
}

const TABLE: &str = "name,x,y\nP,0,0\nQ,3,4\nR,3,10\nS,12,10\n";

#[test]
fn an_answer_typed_after_the_solution_does_not_count_after_a_reload() {
    let open_exercise = || LabHarness::with_table(TABLE, "exercise=distances&kinds=distances");
    for is_solution_opened in [false, true] {
        let (mut first, mut storage) = (open_exercise(), String::new());
        if is_solution_opened {
            first.perform_named_action(Action::Course, "solution", "");
        }
        first.sync_progress(&mut storage);
        let mut reloaded = open_exercise();
        reloaded.sync_progress(&mut storage);
        assert!(submit_answer(&mut reloaded, "5"));
        assert_eq!(get_score(&reloaded), if is_solution_opened { 0 } else { 100 / 6 });
        assert_eq!(reloaded.get_text("text").contains("no longer count"), is_solution_opened);
    }
}

#[test]
fn a_new_name_inherits_no_answer_and_no_score() {
    let (mut harness, mut storage) = (open_lesson(&create_lesson("7"), "en"), String::new());
    submit_answer(&mut harness, "7");
    let mut get_state_of = |name: &str, typed: Option<&str>| {
        harness.perform_named_action(Action::Pick, "method", "exercise");
        // The job of the new name is still running when the stored answers arrive.
        harness.lab.handle_action(Action::Pick, "student", name);
        storage = harness.lab.sync_progress(&storage);
        harness.lab.take_effects(&harness.localizer);
        harness.sync_progress(&mut storage);
        typed.inspect(|typed| _ = submit_answer(&mut harness, typed));
        let draft = harness.list_course_controls("type:0").concat();
        harness.perform_named_action(Action::Pick, "method", "lesson");
        harness.sync_progress(&mut storage);
        let csv = harness.try_export("progress").unwrap();
        (
            draft,
            harness.list_course_controls("type:0").concat(),
            get_score(&harness),
            csv.contains("ann"),
        )
    };
    assert_eq!(get_state_of("Ann", Some("12")), ("12".into(), "7".into(), 100, true));
    assert_eq!(get_state_of("Bob", None), (String::new(), String::new(), 0, false));
    assert_eq!(get_state_of("ann", None), ("12".into(), "7".into(), 100, true));
}

#[test]
fn a_name_does_not_take_the_anonymous_answers_of_an_earlier_visit() {
    let (text, mut storage) = (create_lesson("7"), String::new());
    let [mut earlier, mut later] = [(); 2].map(|()| open_lesson(&text, "en"));
    submit_answer(&mut earlier, "7");
    earlier.sync_progress(&mut storage);
    for (name, score, typed) in [("Alice", 0, ""), ("", 100, "7")] {
        later.perform_named_action(Action::Course, "student", name);
        later.sync_progress(&mut storage);
        assert_eq!(
            (get_score(&later), later.list_course_controls("type:0").concat().as_str()),
            (score, typed)
        );
    }
}

#[test]
fn erased_progress_is_not_written_back_by_another_lab_and_comes_back_by_undo() {
    let (text, mut storage) = (create_lesson("7"), String::new());
    let [mut first, mut second] = [(); 2].map(|()| open_lesson(&text, "en"));
    submit_answer(&mut first, "7");
    first.sync_progress(&mut storage);
    second.sync_progress(&mut storage);
    first.perform_named_action(Action::Course, "erase", "");
    first.sync_progress(&mut storage);
    second.sync_progress(&mut storage);
    assert_eq!((storage.as_str(), get_score(&second)), ("", 0));
    first.perform_action(Action::Undo, "");
    first.sync_progress(&mut storage);
    second.sync_progress(&mut storage);
    assert_eq!(get_score(&second), 100);
}

/// Returns the statement and the figures of an exercise.
fn get_problem(harness: &mut LabHarness) -> String {
    assert_eq!(harness.get_text("alert"), "");
    format!("{} {:?}", harness.get_text("prompt"), harness.capture_screen())
}

#[test]
fn an_exercise_inherits_nothing_from_the_other_views() {
    let links = [
        "method=tree&linkage=complete",
        "method=tree&linkage=average&distance=manhattan&scale=standard",
        "lesson=kmeans",
        "lesson=trees&section=2",
        "method=tree&panels=points&steps=2-4&table=x%0A1%0A2%0A4%0A8",
    ];
    for kind in EXERCISE.kind.choices() {
        let expected =
            get_problem(&mut LabHarness::from_link(&format!("exercise={kind}&student=3")));
        for link in links {
            let mut harness = LabHarness::from_link(link);
            harness.perform_named_action(Action::Pick, "method", "exercise");
            harness.perform_named_action(Action::Pick, "exercise", kind);
            harness.perform_named_action(Action::Pick, "version", "2");
            harness.perform_named_action(Action::Pick, "student", "03");
            assert!(get_problem(&mut harness) == expected, "{kind} after {link}");
        }
    }
}

#[test]
fn the_teachers_settings_and_the_name_come_back_with_the_exercises() {
    let mut harness = LabHarness::from_link("exercise=merge&linkage=complete&salt=B&solutions=no");
    harness.perform_named_action(Action::Pick, "student", "Ann");
    let expected = harness.lab.get_link();
    for view in ["tree", "lesson"] {
        harness.perform_named_action(Action::Pick, "method", view);
        harness.perform_named_action(Action::Pick, "linkage", "single");
        harness.perform_named_action(Action::Pick, "method", "exercise");
        assert_eq!(harness.lab.get_link(), expected);
    }
}

#[test]
fn a_released_link_keeps_the_exercise_of_a_number_with_a_leading_zero() {
    let get_data =
        |link: &str| LabHarness::from_link(&format!("exercise=kmeans&{link}")).get_text("listing");
    assert_eq!(get_data("student=03"), get_data("student=3"));
    let released = std::fs::read_to_string(format!(
        "{}/tests/fixtures/saved-v1/student-03.txt",
        crate::harness::ROOT
    ));
    assert_eq!(get_data("v=1&student=03").replace(' ', ""), released.unwrap().trim());
}

/// Returns the value and the tolerance of each right answer of each numerical field of a bank.
fn parse_numerical_fields(bank: &str) -> Vec<Vec<(f64, f64)>> {
    let parse_answer = |answer: &str| {
        let (value, tolerance) = answer.strip_prefix('=')?.split_once(':')?;
        Some((value.parse().unwrap(), tolerance.parse().unwrap()))
    };
    let fields = bank.split("{1:NUMERICAL:").skip(1).map(|rest| rest.split('}').next().unwrap());
    fields.map(|field| field.split('~').filter_map(parse_answer).collect()).collect()
}

#[test]
fn the_moodle_bank_and_the_page_accept_the_same_numbers() {
    let mut checked_count = 0;
    for kind in EXERCISE.kind.choices() {
        let mut harness =
            LabHarness::from_link(&format!("exercise={kind}&kinds={kind}&versions=3"));
        let fields = parse_numerical_fields(&harness.try_export("moodle").unwrap());
        let parts = (1..=3).flat_map(|seed| crate::exercises::drawn(kind, seed, "").parts);
        let parts: Vec<Part> =
            parts.filter(|part| part.correct_answers[0].get_value().is_some()).collect();
        assert_eq!(fields.len(), parts.len());
        for (field, part) in fields.iter().zip(&parts) {
            for factor in [1.0, 0.01, 1.004, 1.007, 0.97] {
                let value = factor * part.correct_answers[0].get_value().unwrap();
                for typed in [0, 1, 2, 4].map(|decimals| format!("{value:.decimals$}")) {
                    let number: f64 = typed.parse().unwrap();
                    let is_accepted = field.iter().any(|it| (number - it.0).abs() <= it.1);
                    assert_eq!(
                        is_accepted,
                        part.mark_answer(&typed) == Mark::Correct,
                        "{typed} {part:?}"
                    );
                    checked_count += 1;
                }
            }
        }
    }
    assert!(checked_count > 1_000);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_rounding_to_two_significant_digits_and_a_decimal_is_right(value in -99.0..99.0_f64, decimals in 1..6_usize) {
        let typed = format!("{value:.decimals$}");
        let digit_count = typed.replace('.', "").trim_start_matches(['-', '0']).len();
        prop_assume!(digit_count >= 2);
        prop_assert_eq!(Part::new(message!("x"), Answer::Number(value)).mark_answer(&typed), Mark::Correct);
    }
}
