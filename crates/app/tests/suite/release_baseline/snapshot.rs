//! Reduces what a lab displays and exports to named text fields.
//!
//! The fixtures were recorded with these functions. Adapt how they read the page, but keep the
//! format of the values.

use std::collections::{BTreeMap, BTreeSet};

use grappe_app::lab::{Action, Lab};
use grappe_app::view;
use grappe_i18n::Localizer;
use grappe_scene::element::Element;

use crate::harness::{LabHarness, get_attribute, read_fluent_source, visit_elements, write_text};

/// Maps a field's name to its value, which holds no tab and no line break.
pub type Snapshot = BTreeMap<String, String>;

/// A longer walkthrough is sampled at this many evenly spaced steps.
const MAX_SAMPLED_STEP_COUNT: usize = 16;
/// The classes of a larger table are recorded as their sizes and a digest.
const MAX_LISTED_ROW_COUNT: usize = 50;

/// Captures the results of a method, or the code of its error.
pub fn capture_results(harness: &mut LabHarness) -> Snapshot {
    if let Some(alert) = harness.lab.take_alert() {
        return Snapshot::from([("error".into(), alert.message.key.to_string())]);
    }
    let step_count = harness.lab.get_step_count();
    let interval_count = MAX_SAMPLED_STEP_COUNT - 1;
    let steps: BTreeSet<usize> =
        (0..=interval_count).map(|index| index * step_count / interval_count).collect();
    let (mut formulas, mut listings, mut last_step) = (Vec::new(), Vec::new(), Vec::new());
    for step in steps {
        harness.seek_step(step);
        let page = render_page(harness);
        formulas.extend(extract_numbers(&page, &["result", "terms"]));
        listings.extend(extract_numbers(&page, &["listing"]));
        last_step = extract_numbers(&page, &["explanation", "terms"]);
    }
    let columns = export_columns(harness, "csv:point");
    Snapshot::from([
        ("steps".into(), step_count.to_string()),
        ("classes".into(), format_classes(&columns)),
        ("csv".into(), compute_digest(&columns.concat())),
        ("formulas".into(), compute_digest(&formulas)),
        ("listings".into(), compute_digest(&listings)),
        ("numbers".into(), last_step.join(" ")),
    ])
}

/// Captures the current step of a stored lab: its table, numbers, class names, comments and lesson.
pub fn capture_work(harness: &mut LabHarness) -> Snapshot {
    let page = render_page(harness);
    let mut snapshot = Snapshot::from([
        ("alert".into(), collect_texts(&page, &["alert"]).join(" ")),
        ("step".into(), format!("{} of {}", harness.lab.get_step(), harness.lab.get_step_count())),
        ("numbers".into(), extract_numbers(&page, &["explanation", "terms"]).join(" ")),
        ("listings".into(), compute_digest(&extract_numbers(&page, &["listing"]))),
        ("class name".into(), collect_values(&page, "data-act", "name").join("|")),
        ("comments".into(), collect_comments(&page).join("|")),
        ("lesson".into(), collect_texts(&page, &["prose", "question"]).join("|")),
    ]);
    for (index, column) in export_columns(harness, "csv:point").iter().enumerate() {
        let field = if index == 0 { "rows".into() } else { format!("column {}", column[0]) };
        snapshot.insert(field, column[1..].join("|"));
    }
    snapshot
}

/// Captures the score reported to the host, the exported records and the restored answers.
pub fn capture_progress(harness: &mut LabHarness) -> Snapshot {
    let (page, summary) = (render_page(harness), harness.lab.get_summary().unwrap());
    let mut solved_titles = Vec::new();
    visit_elements(&page, &mut |element| {
        if element.0 == "option" && get_text(element).ends_with('✓') {
            solved_titles.push(get_text(element));
        }
    });
    let mut snapshot = Snapshot::from([
        ("score".into(), summary.score.to_string()),
        ("complete".into(), summary.complete.to_string()),
        ("place".into(), summary.place),
        ("solved".into(), solved_titles.join("|")),
        ("answers".into(), collect_values(&page, "data-answer", "").join("|")),
    ]);
    for column in export_columns(harness, "progress") {
        snapshot.insert(format!("column {}", column[0]), column[1..].join("|"));
    }
    snapshot
}

/// Applies the attributes in `change`, as a control on the page would.
pub fn apply_change(harness: &mut LabHarness, change: &str) {
    harness.perform_action(Action::Change, change);
}

/// Creates an element whose attributes are given in the notation of a link.
pub fn create_element(attributes: &str) -> LabHarness {
    let pairs: Vec<(String, String)> =
        form_urlencoded::parse(attributes.as_bytes()).into_owned().collect();
    let names: Vec<String> = pairs.iter().map(|pair| pair.0.clone()).collect();
    let mut lab = Lab::new(&[], || 7);
    lab.configure(pairs, &names, None);
    let mut harness = LabHarness {
        localizer: Localizer::new(lab.get_language(), &read_fluent_source(lab.get_language())),
        lab,
    };
    harness.run_jobs();
    harness
}

fn render_page(harness: &LabHarness) -> Element {
    view::render_page(&harness.lab, &harness.localizer).root
}

fn get_text(element: &Element) -> String {
    let mut text = String::new();
    write_text(element, &mut text);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns the text of each element that has one of `css_classes`, in document order.
fn collect_texts(page: &Element, css_classes: &[&str]) -> Vec<String> {
    let mut texts = Vec::new();
    visit_elements(page, &mut |element| {
        let mut names = get_attribute(element, "class").unwrap_or_default().split(' ');
        if names.any(|name| css_classes.contains(&name)) {
            texts.push(get_text(element));
        }
    });
    texts
}

/// Returns the values of the input fields whose attribute `name` equals `value`.
fn collect_values(page: &Element, name: &str, value: &str) -> Vec<String> {
    let mut values = Vec::new();
    visit_elements(page, &mut |element| {
        if get_attribute(element, name) == Some(value) {
            values.extend(get_attribute(element, "value").map(str::to_owned));
        }
    });
    values
}

/// Returns each comment of the report, after the caption of its figure.
fn collect_comments(page: &Element) -> Vec<String> {
    let (mut comments, mut caption) = (Vec::new(), String::new());
    visit_elements(page, &mut |element| match (element.0, get_attribute(element, "value")) {
        ("figcaption", _) => caption = get_text(element),
        ("textarea", Some(comment)) if !comment.is_empty() => {
            comments.push(format!("{caption}: {}", comment.replace('\n', "\\n")));
        }
        _ => {}
    });
    comments
}

/// Returns the numbers, as displayed, in the elements that have one of `css_classes`.
fn extract_numbers(page: &Element, css_classes: &[&str]) -> Vec<String> {
    let is_numeric = |it: char| it.is_ascii_digit() || ".,−×⁻⁰¹²³⁴⁵⁶⁷⁸⁹".contains(it);
    let text = collect_texts(page, css_classes).join(" ");
    let tokens = text.split(|it| !is_numeric(it)).map(|token| token.trim_matches(['.', ',']));
    tokens.filter(|token| token.contains(|it: char| it.is_ascii_digit())).map(Into::into).collect()
}

/// Returns the columns of a CSV export, each starting with its header.
fn export_columns(harness: &mut LabHarness, export_name: &str) -> Vec<Vec<String>> {
    let csv = harness.try_export(export_name).unwrap_or_default();
    let mut columns: Vec<Vec<String>> = Vec::new();
    for line in csv.trim_start_matches('\u{feff}').lines() {
        let mut is_quoted = false;
        let cells = line.split(|character| {
            is_quoted ^= character == '"';
            character == ',' && !is_quoted
        });
        for (index, cell) in cells.enumerate() {
            columns.resize(columns.len().max(index + 1), Vec::new());
            columns[index].push(round_cell(cell));
        }
    }
    columns
}

/// Rounds a fractional number to 6 decimals, so that the order of a summation does not matter.
fn round_cell(cell: &str) -> String {
    match cell.parse::<f64>() {
        // Adding 0.0 turns -0.0 into 0.0.
        Ok(number) if cell.contains(['.', 'e', '-']) => {
            ((number * 1e6).round() / 1e6 + 0.0).to_string()
        }
        _ => cell.to_owned(),
    }
}

/// Returns the class of each row, in the order of the rows, whose names the `csv` digest covers.
fn format_classes(columns: &[Vec<String>]) -> String {
    let Some(column) = columns.iter().rfind(|column| column[0] == "class") else {
        return String::new();
    };
    let labels = &column[1..];
    if labels.len() <= MAX_LISTED_ROW_COUNT {
        return labels.join(if labels.iter().all(|label| label.len() == 1) { "" } else { "," });
    }
    let mut sizes = BTreeMap::<&str, usize>::new();
    labels.iter().for_each(|label| *sizes.entry(label).or_default() += 1);
    let sizes: Vec<String> = sizes.values().map(usize::to_string).collect();
    format!("{}:{}", sizes.join("+"), compute_digest(labels))
}

/// Returns the 32-bit FNV-1a hash of `values`, or an empty string if there are none.
fn compute_digest(values: &[String]) -> String {
    if values.is_empty() {
        return String::new();
    }
    let hash_byte = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", values.join("\t").bytes().fold(0x811c_9dc5, hash_byte))
}
