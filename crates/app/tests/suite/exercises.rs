//! Generated exercises: their data, their marking, and their sheets.

use grappe_app::exercise::{Answer, Figure, Mark, Part, Problem};
use grappe_app::lab::Action;
use grappe_app::settings::schema::{EXERCISE, LINKAGE, STUDENT};
use grappe_app::settings::{Change, Settings};
use grappe_i18n::{Argument, Language, Localizer, message};

use crate::harness::{LabHarness, ROOT, assert_contains_all, read_fluent_source};
use crate::walks::walk;

pub fn drawn(kind: &str, seed: usize, linkage: &str) -> Problem {
    let mut settings = Settings::default();
    settings
        .apply(&Change::of(&EXERCISE, kind).and(&STUDENT, seed).and(&LINKAGE, linkage))
        .unwrap();
    Problem::generate(&settings).unwrap()
}

/// The first table that the student is shown.
fn shown(problem: &Problem) -> Vec<Vec<f64>> {
    let Figure::Grid(grid) = &problem.figures[0] else { return Vec::new() };
    grid.rows.iter().map(|row| row.1.iter().flatten().copied().collect()).collect()
}

fn values(problem: &Problem) -> Vec<f64> {
    problem.parts.iter().filter_map(|part| part.correct_answers[0].get_value()).collect()
}

/// The rows that an argument of the statement names.
fn rows(problem: &Problem, name: &str) -> Vec<usize> {
    let Some((_, Argument::Text(text))) =
        problem.statement[0].arguments.iter().find(|it| it.0 == name)
    else {
        panic!("{name}")
    };
    text.bytes().map(|letter| usize::from(letter - b'A')).collect()
}

fn over_a_thousand_seeds(kinds: &[&str]) {
    let localizer = [Language::En, Language::Fr]
        .map(|language| Localizer::new(language, &read_fluent_source(language)));
    for (kind, seed) in kinds.iter().flat_map(|kind| (0..1_000).map(move |seed| (*kind, seed))) {
        let (problem, localizer) = (drawn(kind, seed, ""), &localizer[seed % 2]);
        assert!(!problem.is_unsuitable, "{kind} {seed}");
        let is_whole =
            shown(&problem).concat().iter().all(|it| (it - it.round()).abs() < 1e-9 && *it < 30.0);
        assert!(is_whole || ["axes", "classes", "profile"].contains(&kind), "{kind} {seed}");
        for part in &problem.parts {
            let typed = |answer: &Answer| {
                if let Answer::Choice(place) = answer {
                    place.to_string()
                } else {
                    part.format_answer(answer, localizer)
                }
            };
            let perturbed = match &part.correct_answers[0] {
                Answer::Number(value) | Answer::Integer(value) => {
                    Answer::Number(value * 1.06 + 0.02_f64.copysign(*value))
                }
                Answer::Percent(value) => Answer::Percent(value - 1.5),
                Answer::Count(count) => Answer::Count(count + 1),
                Answer::Class(letters) => Answer::Class(letters[1..].to_owned()),
                Answer::Choice(place) => Answer::Choice((place + 1) % part.options.len()),
            };
            assert_eq!(
                part.mark_answer(&typed(&part.correct_answers[0])),
                Mark::Correct,
                "{kind} {seed} {part:?}"
            );
            assert_ne!(
                part.mark_answer(&typed(&perturbed)),
                Mark::Correct,
                "{kind} {seed} {part:?}"
            );
        }
    }
}

#[test]
fn the_solution_is_right_and_a_perturbed_one_wrong_on_the_first_kinds() {
    over_a_thousand_seeds(&EXERCISE.kind.choices()[..7]);
}

#[test]
fn the_solution_is_right_and_a_perturbed_one_wrong_on_the_other_kinds() {
    over_a_thousand_seeds(&EXERCISE.kind.choices()[7..]);
}

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64]) {
    assert!(
        found.len() == expected.len()
            && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9),
        "{found:?} {expected:?}"
    );
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// The sum of squares of some rows around their mean.
fn squares(table: &[Vec<f64>], rows: &[usize]) -> f64 {
    let of = |column: usize| {
        let middle = mean(rows.iter().map(|&row| table[row][column]));
        rows.iter().map(|&row| (table[row][column] - middle).powi(2)).sum::<f64>()
    };
    (0..table[0].len()).map(of).sum()
}

#[test]
fn answers_on_points_follow_from_the_table_that_is_shown() {
    for seed in 0..100 {
        let problem = drawn("distances", seed, "");
        let table = shown(&problem);
        let gap = |a: &[f64], b: &[f64]| (a[0] - b[0]).hypot(a[1] - b[1]);
        assert_near(
            &values(&problem),
            &[(1, 0), (2, 0), (2, 1), (3, 0), (3, 1), (3, 2)]
                .map(|(a, b)| gap(&table[a], &table[b])),
        );

        let problem = drawn("standardise", seed, "");
        let table = shown(&problem);
        let (middle, deviation) =
            (mean(table.concat()), (squares(&table, &[0, 1, 2, 3, 4]) / 5.0).sqrt());
        assert_near(
            &values(&problem),
            &[middle, deviation, (table[rows(&problem, "name")[0]][0] - middle) / deviation],
        );

        let problem = drawn("kmeans", seed, "");
        let (table, [a, b]) =
            (shown(&problem), ["first", "second"].map(|name| rows(&problem, name)[0]));
        let centre = |own: usize, other: usize, column: usize| {
            mean(
                table
                    .iter()
                    .filter(|row| gap(row, &table[own]) < gap(row, &table[other]))
                    .map(|row| row[column]),
            )
        };
        assert_near(
            &values(&problem),
            &[centre(a, b, 0), centre(a, b, 1), centre(b, a, 0), centre(b, a, 1)],
        );

        for kind in ["ward", "huygens"] {
            let problem = drawn(kind, seed, "");
            let (table, one, two) = (shown(&problem), rows(&problem, "one"), rows(&problem, "two"));
            let [total, within] = [
                squares(&table, &[&one[..], &two].concat()),
                squares(&table, &one) + squares(&table, &two),
            ]
            .map(|it| it / table.len() as f64);
            match kind {
                "ward" => assert_near(&values(&problem)[1..], &[total - within]),
                _ => assert_near(&values(&problem), &[total, within, total - within]),
            }
        }
    }
}

#[test]
fn heights_are_those_of_the_textbook_algorithm() {
    for (seed, linkage) in (0..150).zip(["single", "complete", "average"].into_iter().cycle()) {
        let problem = drawn("dendrogram", seed, linkage);
        let (matrix, mut classes, mut heights) =
            (shown(&problem), vec![vec![0], vec![1], vec![2], vec![3], vec![4]], Vec::new());
        while classes.len() > 1 {
            let cost = |a: usize, b: usize| {
                let all = classes[a]
                    .iter()
                    .flat_map(|i| classes[b].iter().map(|j: &usize| matrix[*i.max(j)][*i.min(j)]));
                match linkage {
                    "single" => all.fold(f64::MAX, f64::min),
                    "complete" => all.fold(0.0, f64::max),
                    _ => mean(all),
                }
            };
            let mut pairs: Vec<_> = (0..classes.len())
                .flat_map(|b| (0..b).map(move |a| (a, b)))
                .map(|(a, b)| (cost(a, b), a, b))
                .collect();
            pairs.sort_by(|x, y| x.0.total_cmp(&y.0));
            assert!(
                pairs.get(1).is_none_or(|second| second.0 > pairs[0].0 + 1e-6),
                "a tie, seed {seed}"
            );
            heights.push(pairs[0].0);
            let taken = classes.remove(pairs[0].2);
            classes[pairs[0].1].extend(taken);
        }
        assert_near(&values(&problem), &heights);
    }
}

#[test]
fn answers_may_be_typed_in_many_ways() {
    let cases: [(Answer, &[&str], &[&str]); 6] = [
        (
            Answer::Number(13_f64.sqrt()),
            &["3.606", "3,606", " 3,6 ", "3.61", "3.60", "√13", "sqrt(13)"],
            &["4", "3.7", "13", "", "x", "1/0"],
        ),
        (Answer::Number(-7.0 / 3.0), &["-7/3", "−2,33", "-14 / 6"], &["7/3", "-2"]),
        (Answer::Number(0.064), &["0.064", ",064", "8/125"], &["0.06", "0.1", "0"]),
        (Answer::Percent(62.4), &["62.4", "62,4 %", "62%", "0.624"], &["60", "0.624%"]),
        (Answer::Count(3), &["3", "3,0"], &["3.01", "2"]),
        (Answer::Class("ABD".into()), &["dab", "{A, B, D}", "a, b et d"], &["AB", "ABCD"]),
    ];
    for (answer, right, wrong) in cases {
        let part = Part::new(message!("x"), answer);
        right
            .iter()
            .for_each(|typed| assert_eq!(part.mark_answer(typed), Mark::Correct, "{typed}"));
        wrong
            .iter()
            .for_each(|typed| assert_ne!(part.mark_answer(typed), Mark::Correct, "{typed}"));
    }
}

const TABLE: &str = "name,x,y\nP,0,0\nQ,3,4\nR,3,10\nS,12,10\n";

fn answer(harness: &mut LabHarness, part: usize, typed: &str) -> String {
    harness.perform_named_action(Action::Course, &format!("type:{part}"), typed);
    harness.perform_named_action(Action::Course, "check", "");
    harness.get_text("parts")
}

#[test]
fn usual_slips_are_named_on_a_teachers_table() {
    let mut harness = LabHarness::with_table(TABLE, "exercise=distances");
    assert_contains_all(&answer(&mut harness, 0, "25"), &["take the square root"]);
    assert_contains_all(&answer(&mut harness, 0, "7"), &["without squaring"]);
    // The sum of squares is 81 + 72.
    harness.perform_action(Action::Change, "exercise=huygens");
    assert_contains_all(&answer(&mut harness, 0, "153/3"), &["n − 1"]);
    assert_contains_all(&answer(&mut harness, 0, "38,25"), &["Right"]);
    harness.perform_action(Action::Change, "exercise=dendrogram&linkage=complete");
    assert_contains_all(&answer(&mut harness, 3, "6"), &["single linkage gives"]);
}

#[test]
fn a_tied_merge_is_right() {
    for class in ["ABCF", "DE"] {
        let table = "name,x\nA,0.5\nB,1.5\nC,4.5\nD,20.5\nE,23.5\nF,-0.25\n";
        let mut harness = LabHarness::with_table(table, "exercise=merge&linkage=single");
        assert_contains_all(&answer(&mut harness, 0, class), &["Right"]);
    }
}

#[test]
fn hints_come_before_the_solution_which_can_be_withheld() {
    for (solutions, last) in [("yes", 3), ("no", 0)] {
        let mut harness =
            LabHarness::from_link(&format!("exercise=ward&solutions={solutions}&step=2"));
        for _ in 0..2 {
            assert!(
                harness.lab.get_step() == 0 && harness.list_course_controls("solution").is_empty()
            );
            harness.perform_named_action(Action::Course, "hint", "");
        }
        assert_eq!(harness.list_course_controls("solution").len(), usize::from(last > 0));
        harness.perform_named_action(Action::Course, "solution", "");
        harness.perform_action(Action::Last, "");
        assert_eq!(harness.lab.get_step(), last);
    }
}

#[test]
fn a_name_is_a_seed_and_a_salt_changes_it() {
    let data =
        |link: &str| LabHarness::from_link(&format!("exercise=kmeans&{link}")).get_text("listing");
    assert_eq!(data("student=Léa+Roy"), data("student=+léa++ROY&lang=en"));
    assert!(
        ["student=Léa", "student=Léa+Roy&salt=1", "student=Léa+Roy&version=2"]
            .iter()
            .all(|it| data(it) != data("student=Léa+Roy"))
    );
}

/// Students hold links to their versions.
#[test]
fn released_seeds_give_the_same_exercises() {
    let line = |kind: &str| {
        let harness = LabHarness::from_link(&format!("v=1&exercise={kind}&student=Léa&salt=B"));
        let problem = drawn(kind, 1, "");
        let answers: Vec<String> =
            problem.parts.iter().map(|part| part.format_solution(&harness.localizer)).collect();
        format!("{kind}\t{}\t{}\n", harness.get_text("listing").trim(), answers.join(" "))
    };
    let found: String = EXERCISE.kind.choices().into_iter().map(line).collect();
    let path = format!("{ROOT}/tests/fixtures/saved-v1/exercises.tsv");
    assert_eq!(found, std::fs::read_to_string(path).unwrap());
}

#[test]
fn each_solution_plays_on_any_table_that_suits_it() {
    let tables = [
        "data=paper&lang=fr",
        "data=paper",
        "data=diets",
        "data=milk-alcohol&linkage=ward&lang=fr",
        "data=alcohol",
        "data=inversion&linkage=centroid",
        "data=iris",
    ];
    for (kind, table) in
        EXERCISE.kind.choices().into_iter().flat_map(|kind| tables.map(|table| (kind, table)))
    {
        let link = format!("exercise={kind}&solutions=open&{table}");
        let mut harness = LabHarness::from_link(&link);
        let may_refuse = ["alcohol", "inversion", "iris"].iter().any(|name| table.contains(name));
        assert!(
            harness.get_text("alert").is_empty() || may_refuse,
            "{link}: {}",
            harness.get_text("alert")
        );
        assert_eq!(
            table == "data=iris",
            harness.get_text("alert").contains("4 to 12 individuals"),
            "{link}"
        );
        (0..2).for_each(|_| harness.perform_named_action(Action::Course, "hint", ""));
        harness.perform_named_action(Action::Course, "check", "");
        walk(&mut harness, &link);
    }
}

#[test]
fn a_printed_solution_has_the_matrix_of_every_merge() {
    let matrix = ",<b>a,b,c,d\n<b>a,0,2,6,10\nb,2,0,5,9\nc,6,5,0,4\nd,10,9,4,0\n";
    let mut harness = LabHarness::from_link("exercise=dendrogram&kinds=dendrogram+ward&versions=1");
    harness.open_table(matrix);
    harness.perform_action(Action::Change, "linkage=average");
    let (sheet, solution) =
        (harness.try_export("sheets").unwrap(), harness.try_export("solutions").unwrap());
    assert_contains_all(&sheet, &["A · &lt;b&gt;a", "average linkage"]);
    assert!(!sheet.contains("7.5") && !sheet.contains("Ward loss"));
    // (6 + 10 + 5 + 9) / 4
    assert_contains_all(&solution, &["Merge 3: AB and CD", "7.5"]);
    assert_eq!(solution.matches("<table").count(), 1 + 3);
}

#[test]
fn a_sheets_version_is_that_of_the_student_with_its_number() {
    let mut harness = LabHarness::from_link("exercise=cut&kinds=cut+kmeans&versions=3&salt=x");
    let sheets = harness.try_export("sheets").unwrap();
    let third = sheets.split("<article").nth(3).unwrap();
    assert_contains_all(
        third,
        &[LabHarness::from_link("exercise=kmeans&student=3&salt=x").get_text("prompt").trim()],
    );
}

#[test]
fn typed_answers_come_back_with_their_exercise_and_with_no_other() {
    let mut harness = LabHarness::from_link("exercise=ward&student=a");
    answer(&mut harness, 1, "12,345");
    let mut stored = harness.lab.sync_progress("");
    for (link, is_back) in [
        ("exercise=ward&student=a", true),
        ("exercise=ward&student=b", false),
        ("exercise=huygens&student=a", false),
    ] {
        let mut later = LabHarness::from_link(link);
        later.sync_progress(&mut stored);
        assert_eq!(later.list_course_controls("type:1") == ["12,345"], is_back, "{link}");
    }
}

#[test]
fn only_the_exercises_that_a_table_suits_are_offered() {
    let text = LabHarness::with_table(TABLE, "exercise=ward").get_text("contents");
    assert!(text.contains("A silhouette") && !text.contains("How many axes"), "{text}");
}
