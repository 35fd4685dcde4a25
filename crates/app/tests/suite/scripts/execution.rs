//! Runs the scripts in real R and Python, and compares what they print with what the lab shows.

use std::collections::BTreeSet;

use grappe_app::lab::Action;

use super::cases::{Case, create_random_case, read_cases};
use super::runner::{INTERPRETERS, parse_results};
use super::save_script;
use crate::harness::LabHarness;

/// The labels of the printed lines whose numbers must be on the screen, at some step.
const SHOWN_LABELS: &str = "smallest largest row_sum_range cost_count cophenetic_correlation \
    adjusted_rand total within between silhouettes eigenvalues";

/// What a lab shows.
struct Expected<'a> {
    case: &'a Case,
    /// The class of each row, from 1.
    classes: Option<Vec<f64>>,
    screen_numbers: Vec<ScreenNumber>,
}

struct ScreenNumber {
    value: f64,
    /// Half a unit of the last digit.
    rounding_error: f64,
}

/// Returns the numbers in the text of the first steps and of the last ones, pictures included.
fn read_screen_numbers(harness: &mut LabHarness) -> Vec<ScreenNumber> {
    harness.perform_action(Action::Change, "pictures=no&lang=en");
    let mut localizer = BTreeSet::new();
    let step_count = harness.lab.get_step_count();
    for step in (0..=step_count).filter(|&step| step < 2 || step + 24 > step_count) {
        harness.seek_step(step);
        let text = harness.get_text("stage").replace(',', "").replace('−', "-");
        let is_separator = |character: char| !matches!(character, '0'..='9' | '.' | '-');
        localizer
            .extend(text.split(is_separator).map(|word| word.trim_end_matches('.').to_owned()));
    }
    let parse_word = |word: &String| {
        let decimal_count = word.split_once('.').map_or(0, |parts| parts.1.len());
        Some(ScreenNumber {
            value: word.parse().ok()?,
            rounding_error: 0.5 / 10f64.powi(decimal_count as i32),
        })
    };
    localizer.iter().filter_map(parse_word).collect()
}

fn is_shown(value: f64, screen_numbers: &[ScreenNumber]) -> bool {
    // The screen gives at least three significant digits, or else three decimals.
    let max_error = (5e-3 * value.abs()).max(5e-4);
    screen_numbers.iter().any(|shown| {
        (shown.value - value).abs() <= shown.rounding_error.min(max_error) + 1e-6 * value.abs()
    })
}

fn check_output(text: &str, expected: &Expected) -> Result<(), String> {
    let results = parse_results(text);
    let last_line = parse_results(text.lines().last().unwrap_or_default()).pop();
    let classes = last_line.filter(|line| line.0 == "classes").map(|line| line.1);
    if classes != expected.classes {
        return Err(format!("classes {classes:?}, expected {:?}", expected.classes));
    }
    let is_printed = |label: &&&str| results.iter().any(|line| line.0 == **label);
    if let Some(label) = expected.case.supplementary_names.iter().find(|it| !is_printed(it)) {
        return Err(format!("{label} is supplementary, and is not printed"));
    }
    // A view that reads the classes of `hcpc` does not show its axes.
    let reads_classes =
        ["profiles", "huygens"].iter().any(|it| expected.case.settings.contains(it));
    let is_checked = |label: &str| {
        SHOWN_LABELS.split_whitespace().any(|it| it == label)
            && !(reads_classes && label == "eigenvalues")
    };
    let checked: Vec<_> = results.iter().filter(|line| is_checked(line.0)).collect();
    if classes.is_none() && checked.is_empty() {
        return Err("no result is printed".to_owned());
    }
    checked
        .iter()
        .try_for_each(|(label, values)| check_shown(label, values.iter().take(8), expected))
}

fn check_shown<'a>(
    label: &str,
    mut values: impl Iterator<Item = &'a f64>,
    expected: &Expected,
) -> Result<(), String> {
    let missing =
        values.find(|value| !value.is_nan() && !is_shown(**value, &expected.screen_numbers));
    missing.map_or(Ok(()), |value| Err(format!("{label} {value} is not on the screen")))
}

/// Checks the significant v-tests of the profiles, which R leaves to FactoMineR and Python computes.
fn check_v_tests(r_text: &str, python_text: &str, expected: &Expected) -> Result<(), String> {
    // Both print the same lines about the axes first, and the classes last.
    let v_tests = parse_results(python_text).into_iter().skip(parse_results(r_text).len() - 1);
    v_tests.filter(|line| line.0 != "classes").try_for_each(|(label, values)| {
        check_shown(label, values.iter().filter(|v| v.abs() > 2.0), expected)
    })
}

/// Checks that Python prints each number that R prints, up to the sign of an axis.
fn compare_dialects(r_text: &str, python_text: &str) -> Result<(), String> {
    let python_results = parse_results(python_text);
    let is_close = |(a, b): (&f64, &f64)| {
        (a.abs() - b.abs()).abs() <= 1e-5 * a.abs().max(1e-3) || a.is_nan() && b.is_nan()
    };
    // Axes with equal eigenvalues are only determined up to a rotation.
    let eigenvalues = python_results.iter().filter(|line| line.0 == "eigenvalues");
    if eigenvalues.flat_map(|line| line.1.windows(2)).any(|pair| pair[1] > (1.0 - 1e-6) * pair[0]) {
        return Ok(());
    }
    // Only R has the gap statistic, whose verdict starts with an arrow.
    for (label, values) in parse_results(r_text).into_iter().filter(|line| !line.0.contains("-->"))
    {
        let is_same = |line: &(&str, Vec<f64>)| {
            line.1.len() == values.len() && values.iter().zip(&line.1).all(is_close)
        };
        if !python_results.iter().any(is_same) {
            return Err(format!("Python does not print R's {label}: {values:?}"));
        }
    }
    Ok(())
}

/// Fails unless the lab accepts at least `min_share` of the cases.
fn check_cases(name: &str, cases: &[Case], min_share: f64) {
    let (mut expectations, mut scripts) = (Vec::new(), [Vec::new(), Vec::new()]);
    let mut faults = Vec::new();
    for case in cases {
        let mut harness = case.open_lab();
        let alert = harness.get_text("alert");
        if !alert.is_empty() {
            faults.extend((!case.may_be_refused).then(|| format!("{case}: {alert}")));
            continue;
        }
        for (interpreter, scripts) in INTERPRETERS.iter().zip(&mut scripts) {
            let script = save_script(&mut harness, interpreter.dialect);
            scripts.push(script.unwrap_or_else(|| panic!("{case} has no script")));
        }
        let number_from_one =
            |labels: Vec<u32>| labels.iter().map(|&it| f64::from(it + 1)).collect();
        expectations.push(Expected {
            case,
            classes: harness.lab.get_labels().map(number_from_one),
            screen_numbers: read_screen_numbers(&mut harness),
        });
    }
    let share = expectations.len() as f64 / cases.len() as f64;
    assert!(share >= min_share, "only {} labs opened", expectations.len());
    let [r_outputs, python_outputs] = std::thread::scope(|scope| {
        let scripts = &scripts;
        let start = |index: usize| {
            scope.spawn(move || INTERPRETERS[index].run_scripts(name, &scripts[index]))
        };
        [0, 1].map(start).map(|thread| thread.join().unwrap())
    });
    for ((expected, r), python) in expectations.iter().zip(&r_outputs).zip(&python_outputs) {
        let mut verdicts = [r, python]
            .map(|it| (it, it.text.clone().and_then(|text| check_output(&text, expected))))
            .to_vec();
        if let (Ok(r_text), Ok(python_text)) = (&r.text, &python.text) {
            verdicts.push((r, compare_dialects(r_text, python_text)));
            if expected.case.settings.contains("profiles") {
                verdicts.push((python, check_v_tests(r_text, python_text, expected)));
            }
        }
        faults.extend(verdicts.into_iter().filter_map(|(output, guess_result)| {
            Some(format!("{} ({}): {}", expected.case, output.path.display(), guess_result.err()?))
        }));
    }
    println!("{name}: {} scripts", 2 * expectations.len());
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
#[ignore = "needs R and Python: run `cargo xtask scripts`"]
fn scripts_reproduce_the_screen_on_each_table_and_with_each_kind_of_option() {
    check_cases("listed", &read_cases(), 0.95);
}

#[test]
#[ignore = "needs R and Python: run `cargo xtask scripts`"]
fn scripts_reproduce_the_screen_on_random_tables_with_random_settings() {
    let count = std::env::var("RANDOM_SCRIPT_COUNT").map_or(300, |count| count.parse().unwrap());
    check_cases("random", &(0..count).map(create_random_case).collect::<Vec<_>>(), 0.5);
}
