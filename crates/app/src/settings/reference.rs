//! Generates `docs/attributes.md` from the declarations of `schema.rs`, and checks its examples.

use grappe_i18n::Language;

use super::schema::{DOCUMENTATION, Documentation, Kind, Setting, Topic};
use super::{Settings, link};
use crate::job::{Job, Source};

const REFERENCE_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/attributes.md");
const LINE_WIDTH: usize = 100;

const INTRODUCTION: &str = "\
<!-- Generated from crates/app/src/settings/schema.rs. To update: UPDATE_DOCS=1 cargo test -p grappe-app --lib -->

# Attributes

Each of these is an attribute of [`<grappe-lab>`](element.md), and a field of [a link](element.md#links).
When a method opens on its own example, that example may have other defaults.
";

const SECTIONS: [(Topic, &str); 11] = [
    (Topic::View, "The view"),
    (Topic::Data, "The table"),
    (Topic::Import, "Reading a file"),
    (Topic::Preparation, "Preparing the data"),
    (Topic::Classes, "Classes"),
    (Topic::KMeans, "k-means"),
    (Topic::Trees, "Trees"),
    (Topic::Factors, "Factor analyses"),
    (Topic::Choice, "The number of classes"),
    (Topic::OtherMethods, "Other methods"),
    (Topic::Course, "Lessons and exercises"),
];

/// Returns the sentences that give the accepted values of `setting`, and its default.
fn describe_values(setting: &Setting) -> String {
    let choices: Vec<String> = setting.kind.choices().iter().map(|it| format!("`{it}`")).collect();
    let values = match setting.kind {
        kind if let Some((min, max)) = kind.range() => format!("Values: {min} to {max}."),
        Kind::Words(_) => format!("Values, separated by spaces: {}.", choices.join(", ")),
        Kind::Columns(_) => "Names are separated by `|`. Double a bar inside a name.".to_owned(),
        Kind::Span => {
            "Values: one number, a range such as `2-4`, or `2-` up to the end.".to_owned()
        }
        _ if choices.is_empty() => String::new(),
        _ => format!("Values: {}.", choices.join(", ")),
    };
    match setting.default {
        "" => values,
        default => format!("{values} Default: `{default}`."),
    }
}

fn write_entry(&Documentation { setting, description, example, .. }: &Documentation) -> String {
    let paragraph = format!("{description} {}", describe_values(setting));
    let options =
        textwrap::Options::new(LINE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let (name, paragraph) = (setting.name, textwrap::fill(paragraph.trim(), options));
    format!("\n### `{name}`\n\n{paragraph}\n\n    <grappe-lab {example}></grappe-lab>\n")
}

fn write_reference() -> String {
    let mut text = INTRODUCTION.to_owned();
    for (topic, title) in SECTIONS {
        text += &format!("\n## {title}\n");
        text.extend(DOCUMENTATION.iter().filter(|it| it.topic == topic).map(write_entry));
    }
    text
}

/// Returns the name and the value of each attribute in `example`.
fn parse_attributes(example: &str) -> Vec<(String, String)> {
    let parts: Vec<&str> = example.split('"').collect();
    let parse_pair = |[name, value]: &[&str; 2]| {
        (name.trim_matches([' ', '=']).to_owned(), value.replace("&#10;", "\n"))
    };
    parts.as_chunks().0.iter().map(parse_pair).collect()
}

#[test]
fn the_reference_is_up_to_date() {
    let expected = write_reference();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(REFERENCE_PATH, &expected).unwrap();
    }
    let is_current = std::fs::read_to_string(REFERENCE_PATH).unwrap() == expected;
    assert!(is_current, "docs/attributes.md is stale: run this test with UPDATE_DOCS=1");
}

#[test]
fn each_example_sets_its_attribute_and_runs() {
    for entry in DOCUMENTATION.iter().filter(|it| it.topic != Topic::Internal) {
        let (example, mut attributes) = (entry.example, parse_attributes(entry.example));
        // The element itself fetches `src`.
        attributes.retain(|(name, _)| name != "src");
        let change = link::from_pairs(attributes);
        assert!(change.value(entry.setting.name).is_some(), "{example}");
        let mut settings = Settings::new(Language::En);
        assert_eq!(settings.apply(&change), Ok(()), "{example}");
        let job = Job { source: Source::BuiltIn, settings, frozen_scaling: None };
        assert_eq!(job.run(&mut |_| {}).err(), None, "{example}");
    }
}
