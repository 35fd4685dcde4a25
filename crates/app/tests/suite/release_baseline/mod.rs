//! Compares the lab with what version 0.1.0 displayed, as recorded in `tests/fixtures/baseline-v1`.

mod snapshot;

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use grappe_app::file::Opened;
use snapshot::{
    Snapshot, apply_change, capture_progress, capture_results, capture_work, create_element,
};

use crate::harness::{LabHarness, ROOT};

/// Maps a case's name to its expected fields.
type Cases = BTreeMap<String, Snapshot>;

fn read_fixture(path: &str) -> String {
    let path = format!("{ROOT}/tests/fixtures/baseline-v1/{path}");
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"))
}

/// Reads lines of three cells: a case, a field and a value. A line that starts with `#` is a comment.
fn read_cases(path: &str) -> Cases {
    let mut cases = Cases::new();
    for line in read_fixture(path).lines().filter(|it| !it.is_empty() && !it.starts_with('#')) {
        let mut cells = line.split('\t').map(str::to_owned);
        let (case, field) = (cells.next().unwrap(), cells.next().unwrap());
        cases.entry(case).or_default().insert(field, cells.next().unwrap_or_default());
    }
    cases
}

/// Reads `results.tsv`, which has a header, and then one line for each set of attributes.
fn read_result_cases() -> Cases {
    let text = read_fixture("results.tsv");
    let mut rows = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let fields: Vec<String> = rows.next().unwrap().skip(1).collect();
    rows.map(|mut cells| (cells.next().unwrap(), fields.iter().cloned().zip(cells).collect()))
        .collect()
}

/// Replaces recorded values with those of the corrections file at `path`.
fn apply_corrections(mut cases: Cases, path: &str) -> Cases {
    for (case, corrections) in read_cases(path) {
        let expected = cases.get_mut(&case).unwrap_or_else(|| panic!("{path}: no case {case}"));
        for (field, value) in corrections {
            let recorded = expected.insert(field.clone(), value.clone());
            assert_ne!(recorded, Some(value), "{path}: {field} of {case} equals the recording");
        }
    }
    cases
}

/// Returns a message for each expected field that differs. `actual` may have additional fields,
/// and additional entries in `numbers`, so that a sentence can gain a figure.
fn find_differences(case: &str, expected: &Snapshot, actual: &Snapshot) -> Vec<String> {
    let mut differences = Vec::new();
    for (field, expected_value) in expected {
        let actual_value = actual.get(field).map_or("", String::as_str);
        let is_match = if field == "numbers" {
            let mut remaining = actual_value.split(' ');
            expected_value.split_whitespace().all(|number| remaining.any(|it| it == number))
        } else {
            actual_value == expected_value
        };
        if !is_match {
            differences
                .push(format!("{case}\t{field}\t{actual_value}\texpected: {expected_value}"));
        }
    }
    differences
}

#[track_caller]
fn assert_no_differences(differences: &[String]) {
    let (count, lines) = (differences.len(), differences.join("\n"));
    assert!(count == 0, "{count} fields differ from the baseline (case, field, value):\n{lines}");
}

/// Checks every second case, starting at index `parity`, so that two tests run in parallel.
fn assert_results_match(parity: usize) {
    let cases = apply_corrections(read_result_cases(), "results-corrections.tsv");
    assert!(cases.len() > 1_000, "results.tsv has only {} cases", cases.len());
    let mut differences = Vec::new();
    for (attributes, expected) in cases.iter().skip(parity).step_by(2) {
        let actual = capture_results(&mut create_element(attributes));
        differences.extend(find_differences(attributes, expected, &actual));
    }
    assert_no_differences(&differences);
}

#[test]
fn results_match_the_release_in_even_cases() {
    assert_results_match(0);
}

#[test]
fn results_match_the_release_in_odd_cases() {
    assert_results_match(1);
}

/// Checks each stored lab but `skipped_labs`. `open_lab` takes its path without an extension. A case
/// is named after the lab, followed by a space and a change if one is applied after opening.
fn assert_stored_labs_match(skipped_labs: &[&str], open_lab: fn(&str) -> LabHarness) {
    let cases = apply_corrections(read_cases("labs.tsv"), "labs-corrections.tsv");
    assert!(!cases.is_empty(), "labs.tsv has no case");
    let mut differences = Vec::new();
    for (case, expected) in &cases {
        let (name, change) = case.split_once(' ').unwrap_or((case, ""));
        if skipped_labs.contains(&name) {
            continue;
        }
        let mut harness = open_lab(&format!("labs/{name}"));
        if !change.is_empty() {
            apply_change(&mut harness, change);
        }
        differences.extend(find_differences(case, expected, &capture_work(&mut harness)));
    }
    assert_no_differences(&differences);
}

/// Opens `bytes` as the file `file_name` or, without a name, as the packed lab of a link.
fn open_bytes(file_name: Option<&str>, bytes: &[u8]) -> LabHarness {
    let mut harness = LabHarness::from_link("");
    harness.lab.open_file(Opened::file_or_link(file_name, bytes));
    harness.run_jobs();
    harness
}

#[test]
fn released_files_open_with_the_same_work() {
    assert_stored_labs_match(&[], |path| {
        open_bytes(Some("lab.grappe"), read_fixture(&format!("{path}.grappe")).as_bytes())
    });
}

#[test]
fn released_links_open_with_the_same_work() {
    assert_stored_labs_match(&[], |path| {
        let fragment = read_fixture(&format!("{path}.link.txt"));
        match fragment.trim_end().strip_prefix("v=1&lab=") {
            Some(packed) => open_bytes(None, packed.as_bytes()),
            None => LabHarness::from_link(fragment.trim_end()),
        }
    });
}

#[test]
fn released_indexeddb_records_open_with_the_same_work() {
    // Version 0.1 stored a lesson only once the student had written in its lab.
    assert_stored_labs_match(&["teacher-lesson"], |path| {
        let record: serde_json::Value =
            serde_json::from_str(&read_fixture(&format!("{path}.record.json"))).unwrap();
        let get_field = |name: &str| record[name].as_str().unwrap();
        let file = BASE64_STANDARD.decode(get_field("file")).unwrap();
        let mut harness = LabHarness::from_link("");
        assert!(harness.lab.open_stored_work(get_field("id"), get_field("state"), &file), "{path}");
        harness.run_jobs();
        harness
    });
}

/// A case is named after the file of the progress, followed by a space and the element's attributes.
#[test]
fn released_progress_restores_the_same_scores_and_answers() {
    let cases = apply_corrections(read_cases("progress.tsv"), "progress-corrections.tsv");
    assert!(!cases.is_empty(), "progress.tsv has no case");
    let mut differences = Vec::new();
    for (case, expected) in &cases {
        let (file_name, attributes) = case.split_once(' ').unwrap();
        let mut text = read_fixture(&format!("progress/{file_name}"));
        let lesson = read_fixture("progress/lesson.md");
        let lesson: String = form_urlencoded::byte_serialize(lesson.as_bytes()).collect();
        let mut harness = create_element(&attributes.replace("LESSON_MD", &lesson));
        if file_name.ends_with(".suspend-data.txt") {
            let (decoded, _) = form_urlencoded::parse(text.as_bytes()).next().unwrap();
            harness.lab.import_host_progress(&decoded);
            harness.lab.take_effects(&harness.localizer);
        } else {
            harness.sync_progress(&mut text);
        }
        differences.extend(find_differences(case, expected, &capture_progress(&mut harness)));
    }
    assert_no_differences(&differences);
}
