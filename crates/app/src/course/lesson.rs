//! Parses a lesson's Markdown into sections and pages. `docs/lessons.md` describes the syntax.

use std::ops::RangeInclusive;

use grappe_i18n::{Language, Message, message};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag};

use super::PRESERVED_SETTINGS;
use super::faults::{Fault, LineCounter, check_markdown, check_step};
use super::question::Question;
use crate::exercise;
use crate::settings::schema::{self, DATA, EXERCISE, LESSON, LESSON_TEXT, SECTIONS, TABLE, WORK};
use crate::settings::{Change, OWN, PAPER, Settings, link};

const MAX_SOURCE_BYTES: usize = 200_000;

macro_rules! lessons {
    ($($name:literal),*) => {
        [$([include_str!(concat!("../../../../www/lessons/fr/", $name, ".md")), include_str!(concat!("../../../../www/lessons/en/", $name, ".md"))]),*]
    };
}

/// The built-in lessons, indexed by the choices of `LESSON` and then by language.
static BUILT_IN: [[&str; 2]; 5] = lessons!("distances", "kmeans", "trees", "pca", "classes");

#[derive(Default)]
pub struct Lesson {
    /// The name of a built-in lesson, or the title of a teacher's lesson.
    pub name: String,
    /// A hash of the section titles, the questions and their labs, which distinguishes two lessons
    /// with the same title. It is empty for a built-in lesson.
    pub fingerprint: String,
    pub title: String,
    pub sections: Vec<Section>,
    /// The faults that can be found without computing the pages' numbers.
    pub faults: Vec<Fault>,
}

pub struct Section {
    pub title: String,
    pub pages: Vec<Page>,
}

#[derive(Default)]
pub struct Page {
    pub lab: Change,
    pub blocks: Vec<Block>,
    /// Whether the page has a `lab` block. Otherwise it inherits the lab of the previous page.
    has_lab_block: bool,
    /// The content and the line number of the page's `table` block.
    table: Option<(String, usize)>,
    /// The content and the line number of each `{{…}}` of the page.
    pub fact_lines: Vec<(String, usize)>,
}

#[derive(Clone)]
pub enum Block {
    Prose(String),
    Question(Question),
}

impl Block {
    pub fn as_question(&self) -> Option<&Question> {
        if let Self::Question(question) = self { Some(question) } else { None }
    }
}

impl Section {
    pub fn get_questions(&self) -> impl Iterator<Item = &Question> {
        self.pages.iter().flat_map(|page| &page.blocks).filter_map(Block::as_question)
    }
}

impl Lesson {
    pub fn from_settings(settings: &Settings) -> Result<Self, Message> {
        match settings.chosen(&LESSON_TEXT) {
            Some(text) => Self::parse(text),
            None => Self::load_built_in(settings.get(&LESSON), settings.language()),
        }
    }

    pub fn load_built_in(name: &str, language: Language) -> Result<Self, Message> {
        let index = LESSON.kind.choices().iter().position(|it| *it == name).unwrap_or(0);
        let lesson = Self::parse(BUILT_IN[index][language as usize])?;
        Ok(Self { name: name.to_owned(), fingerprint: String::new(), ..lesson })
    }

    /// Returns the indices of the sections that are assigned to the student.
    pub fn get_assigned_sections(&self, settings: &Settings) -> RangeInclusive<usize> {
        let [first, last] =
            settings.span(&SECTIONS).map(|number| number.clamp(1, self.sections.len()) - 1);
        first..=last
    }

    fn parse(source: &str) -> Result<Self, Message> {
        if source.len() > MAX_SOURCE_BYTES {
            return Err(message!("lesson-too-long", most = MAX_SOURCE_BYTES));
        }
        let (mut lesson, mut depth, mut parsed_offset) = (Self::default(), 0, 0);
        let mut lines = LineCounter::new(source, 1);
        let mut events =
            Parser::new_ext(source, Options::ENABLE_SMART_PUNCTUATION).into_offset_iter();
        while let Some((event, span)) = events.next() {
            let is_directive = depth == 0
                && match &event {
                    Event::Start(Tag::Heading { level, .. }) => *level <= HeadingLevel::H2,
                    Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
                        ["lab", "table", "question"].contains(&name.trim())
                    }
                    other => *other == Event::Rule,
                };
            if !is_directive {
                depth += i32::from(matches!(event, Event::Start(_)))
                    - i32::from(matches!(event, Event::End(_)));
                continue;
            }
            lesson.add_prose(&source[parsed_offset..span.start], lines.get_line(parsed_offset));
            parsed_offset = span.end;
            let mut text = String::new();
            for (inner, _) in events
                .by_ref()
                .take_while(
                    |it| !matches!(&event, Event::Start(tag) if it.0 == Event::End(tag.to_end())),
                )
                .take(if event == Event::Rule { 0 } else { usize::MAX })
            {
                if let Event::Text(fragment) | Event::Code(fragment) | Event::InlineHtml(fragment) =
                    inner
                {
                    text.push_str(&fragment);
                }
            }
            lesson
                .handle_directive(&event, text, lines.get_line(span.start))
                .map_err(|it| it.to_message())?;
        }
        lesson.add_prose(&source[parsed_offset..], lines.get_line(parsed_offset));
        lesson.get_current_page();
        if lesson.sections.iter().flat_map(|section| &section.pages).all(|page| !page.has_lab_block)
        {
            lesson.faults.push(Fault::new(1, message!("lesson-no-lab")));
        }
        lesson.faults.sort_by_key(|fault| fault.line);
        lesson.identify_questions();
        Ok(Self { name: lesson.title.clone(), ..lesson })
    }

    /// Numbers the questions of each section, and computes the lesson's fingerprint.
    fn identify_questions(&mut self) {
        let mut parts = Vec::new();
        for section in &mut self.sections {
            parts.push(section.title.clone());
            let mut number = 0;
            for Page { lab, blocks, .. } in &mut section.pages {
                for block in blocks {
                    let Block::Question(question) = block else { continue };
                    number += 1;
                    question.number = number;
                    let lab_hash = exercise::compute_hash(
                        &lab.values.iter().map(|pair| &pair.1).collect::<Vec<_>>(),
                    );
                    parts.extend([lab_hash.to_string(), question.source.clone()]);
                }
            }
        }
        self.fingerprint = format!("{:x}", exercise::compute_hash(&parts) >> 32);
    }

    /// Returns the page that is being parsed, and creates the first one if necessary.
    fn get_current_page(&mut self) -> &mut Page {
        if self.sections.is_empty() {
            self.sections.push(Section { title: String::new(), pages: vec![Page::default()] });
        }
        self.sections
            .last_mut()
            .and_then(|it| it.pages.last_mut())
            .unwrap_or_else(|| unreachable!())
    }

    fn check_text(&mut self, markdown: &str, first_line: usize) {
        let fact_lines = check_markdown(markdown, first_line, &mut self.faults);
        self.get_current_page().fact_lines.extend(fact_lines);
    }

    fn add_prose(&mut self, prose: &str, first_line: usize) {
        if !prose.trim().is_empty() {
            self.check_text(prose, first_line);
            self.get_current_page().blocks.push(Block::Prose(prose.to_owned()));
        }
    }

    /// Starts a page, and also a section if `title` is given.
    fn start_page(&mut self, title: Option<String>) {
        let page = Page { lab: self.get_current_page().lab.clone(), ..Page::default() };
        let last = self.sections.len() - 1;
        match title {
            // Content before the first heading belongs to the first section.
            Some(title) if self.sections[last].title.is_empty() && last == 0 => {
                self.sections[0].title = title
            }
            Some(title) => self.sections.push(Section { title, pages: vec![page] }),
            None => self.sections[last].pages.push(page),
        }
    }

    /// Handles a heading, a rule or a fenced block that starts at `line`.
    fn handle_directive(&mut self, event: &Event, text: String, line: usize) -> Result<(), Fault> {
        match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => self.title = text,
            Event::Start(Tag::Heading { .. }) => self.start_page(Some(text)),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => match name.trim() {
                "lab" => self.add_lab(&text, line + 1)?,
                "table" => self.add_table(text, line),
                _ => {
                    self.check_text(&text, line + 1);
                    let question = Question::parse(&text, line + 1, &mut self.faults)
                        .map_err(|cause| Fault::new(line, cause))?;
                    self.get_current_page().blocks.push(Block::Question(question));
                }
            },
            _ => self.start_page(None),
        }
        Ok(())
    }

    fn add_lab(&mut self, text: &str, first_line: usize) -> Result<(), Fault> {
        if self.get_current_page().has_lab_block {
            self.start_page(None);
        }
        let mut pairs = Vec::new();
        for (text, line) in
            text.lines().map(str::trim).zip(first_line..).filter(|it| !it.0.is_empty())
        {
            let pair = parse_setting(text).map_err(|cause| Fault::new(line, cause))?;
            let step_fault = check_step(&link::from_pairs(vec![pair.clone()])).err();
            self.faults.extend(step_fault.map(|cause| Fault::new(line, cause)));
            pairs.push(pair);
        }
        (self.get_current_page().lab, self.get_current_page().has_lab_block) =
            (link::from_pairs(pairs), true);
        if let Some((table, line)) = self.get_current_page().table.take() {
            self.faults.push(Fault::new(line, message!("lesson-table-before-lab")));
            self.add_table(table, line);
        }
        Ok(())
    }

    fn add_table(&mut self, text: String, line: usize) {
        let page = self.get_current_page();
        page.lab = page.lab.clone().and(&DATA, PAPER).and(&TABLE, &text);
        if page.table.replace((text, line)).is_some() {
            self.faults.push(Fault::new(line, message!("lesson-two-tables")));
        }
    }
}

/// Parses and checks a setting written as `name: value` or `name=value`.
pub(super) fn parse_setting(text: &str) -> Result<(String, String), Message> {
    let (name, value) =
        text.split_once([':', '=']).map_or((text, ""), |it| (it.0.trim(), it.1.trim()));
    let is_allowed = |setting: &&schema::Setting| {
        !PRESERVED_SETTINGS.contains(setting)
            && ![&WORK, &EXERCISE].contains(setting)
            && ![OWN, EXERCISE.name].contains(&value)
    };
    match schema::find(name).filter(is_allowed) {
        Some(setting) => Settings::default().apply(&Change::of(setting, value))?,
        None if name == link::STEP => {}
        None => return Err(message!("lesson-bad-setting", name = text)),
    }
    Ok((name.to_owned(), value.to_owned()))
}
