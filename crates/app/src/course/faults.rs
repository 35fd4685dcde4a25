//! The faults of a lesson that do not prevent it from opening, each with its line number.

use grappe_i18n::{Message, message};
use pulldown_cmark::{Event, Parser, Tag};

use super::facts::{Fact, find_facts};
use super::glossary;
use crate::settings::schema::EXERCISE;
use crate::settings::{Change, Settings, link};

#[derive(Clone, PartialEq)]
pub struct Fault {
    pub line: usize,
    pub cause: Message,
}

impl Fault {
    pub fn new(line: usize, cause: Message) -> Self {
        Self { line, cause }
    }

    pub fn to_message(&self) -> Message {
        message!("bad-lesson", line = self.line.to_string(), cause = self.cause.clone())
    }
}

/// Converts byte offsets in a text to line numbers. Offsets must be given in increasing order.
pub(super) struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str, first_line: usize) -> Self {
        Self { text, offset: 0, line: first_line }
    }

    pub fn get_line(&mut self, offset: usize) -> usize {
        let offset = offset.max(self.offset);
        self.line += self.text[self.offset..offset].matches('\n').count();
        self.offset = offset;
        self.line
    }
}

/// Checks the links and the syntax of the computed numbers in `markdown`. Returns the source and
/// the line number of each computed number.
pub(super) fn check_markdown(
    markdown: &str,
    first_line: usize,
    faults: &mut Vec<Fault>,
) -> Vec<(String, usize)> {
    let mut lines = LineCounter::new(markdown, first_line);
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        if let Event::Start(Tag::Link { dest_url, .. }) = event
            && let Err(cause) = check_link(&dest_url)
        {
            faults.push(Fault::new(lines.get_line(span.start), cause));
        }
    }
    let mut lines = LineCounter::new(markdown, first_line);
    let check_fact = |(span, source): (std::ops::Range<usize>, &str)| {
        let line = lines.get_line(span.start);
        faults
            .extend(Fact::parse(source).err().map(|cause| Fact::create_fault(source, line, cause)));
        (source.to_owned(), line)
    };
    find_facts(markdown).map(check_fact).collect()
}

pub(crate) fn check_link(target: &str) -> Result<(), Message> {
    match (target.strip_prefix('#'), target.split_once(':')) {
        // A computed number in a link is only known once the page is displayed.
        _ if target.contains("{{") => Ok(()),
        (Some(fragment), _) => {
            let change = link::decode(fragment);
            let is_known = |name: &str| name == "v" || link::names().any(|known| known == name);
            match change.values.iter().find(|pair| !is_known(&pair.0)) {
                Some((name, _)) => Err(message!("lesson-bad-setting", name = name)),
                None => Settings::default().apply(&change).and(check_step(&change)),
            }
        }
        (_, Some(("term", key)))
            if glossary::list_entries().iter().all(|entry| entry.key != key) =>
        {
            Err(message!("lesson-unknown-term", term = key))
        }
        (_, Some(("exercise", kind))) if !EXERCISE.kind.choices().contains(&kind) => {
            let kinds = EXERCISE.kind.choices().join(", ");
            Err(message!("lesson-unknown-exercise", kind = kind, kinds = kinds))
        }
        _ => Ok(()),
    }
}

/// Checks that the `step` of `change`, if it has one, is a non-negative integer or `last`.
pub(super) fn check_step(change: &Change) -> Result<(), Message> {
    match change.value(link::STEP).map(str::trim) {
        Some(step) if step != "last" && step.parse::<usize>().is_err() => {
            Err(message!("bad-value", setting = link::STEP, value = step))
        }
        _ => Ok(()),
    }
}
