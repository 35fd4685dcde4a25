//! A lesson page, with its table of contents, its questions and the glossary.

use grappe_i18n::{Language, localize};
use grappe_scene::element::{Element, create_button, create_element};

use super::View;
use super::controls::create_option;
use super::course::{create_course_button, create_feedback};
use crate::course::faults::Fault;
use crate::course::glossary::{self, Entry};
use crate::course::lesson::{Block, Lesson};
use crate::course::question::Question;
use crate::exercise::Mark;
use crate::lab::Action;
use crate::settings::schema::{LESSON, LESSON_TEXT, PAGE, PANELS, SECTION, SECTIONS};
use crate::settings::{Change, link};

impl View<'_> {
    pub(super) fn render_lesson(&self) -> Option<Vec<Element>> {
        let task = &self.lab.course.task;
        let ((lesson, section, page), filled) =
            (task.lesson.as_ref()?, task.get_filled_page(self.localizer)?);
        let (current_section, assigned_sections) =
            (&lesson.sections[*section], lesson.get_assigned_sections(&self.settings));
        let render_block = |(index, block): (usize, &Block)| match block {
            Block::Prose(text) => self.render_markdown(text),
            Block::Question(question) => self.render_question(index, question),
        };
        let is_last = page + 1 == current_section.pages.len();
        let body =
            create_element("div.text")
                .with_attribute("key", &format!("{}.{section}.{page}", lesson.name))
                .with_attribute("tabindex", "0")
                .with_attribute("role", "document")
                .with_attribute("data-arrives", "")
                .with_child(create_element("h2").with_child(
                    self.localizer.get_language().apply_typography(&current_section.title),
                ))
                .with_child(self.render_faults(&lesson.faults, &filled.faults))
                .with_children(filled.blocks.iter().enumerate().map(render_block))
                .with_child(is_last.then(|| self.render_student_progress()));

        let create_page_change =
            |section: usize, page: usize| Change::of(&SECTION, section + 1).and(&PAGE, page + 1);
        let back = match (
            page.checked_sub(1),
            section.checked_sub(1).filter(|it| assigned_sections.contains(it)),
        ) {
            (Some(page), _) => Some(create_page_change(*section, page)),
            (None, before) => {
                before.map(|it| create_page_change(it, lesson.sections[it].pages.len() - 1))
            }
        };
        let next_lesson = self
            .list_reachable_lessons()
            .into_iter()
            .skip_while(|name| *name != lesson.name)
            .nth(1);
        let (forward, key) = match next_lesson {
            _ if !is_last => (Some(create_page_change(*section, page + 1)), "lesson-continue"),
            _ if section < assigned_sections.end() => {
                (Some(create_page_change(section + 1, 0)), "lesson-next-section")
            }
            Some(name) => (Some(Change::of(&LESSON, name)), "lesson-next"),
            None => (None, "lesson-end"),
        };
        let render_navigation_button = |change: Option<Change>, key: &str| {
            create_course_button(
                "lesson",
                &change.as_ref().map(link::encode).unwrap_or_default(),
                &self.get_text(key),
            )
            .with_flag("aria-disabled", change.is_none())
        };
        let footer = create_element("div.row foot")
            .with_child(render_navigation_button(back, "lesson-back"))
            .with_child(create_element("span.hint").with_child(localize!(
                self.localizer,
                "lesson-page",
                page = page + 1,
                count = current_section.pages.len()
            )))
            .with_child(render_navigation_button(forward, key).with_attribute("class", "main"));
        let exit_link = link::encode(&Change::of(&PANELS, "").out_of_lesson());
        let links = create_element("div.row")
            .with_child(
                create_course_button("term", "", &self.get_text("glossary"))
                    .with_attribute("class", "link")
                    .with_flag("aria-expanded", task.open_term.as_deref() == Some("")),
            )
            .with_child(
                create_button(Action::Change, &exit_link, &self.get_text("lesson-open"))
                    .with_attribute("class", "link"),
            );
        Some(vec![
            create_element("div.head")
                .with_child(self.render_contents(lesson, *section))
                .with_child(links),
            body,
            self.render_glossary(),
            footer,
        ])
    }

    /// Renders the faults of the whole lesson, and those of the current page's computed numbers.
    fn render_faults(&self, lesson_faults: &[Fault], page_faults: &[Fault]) -> Option<Element> {
        const MAX_LISTED_COUNT: usize = 20;
        let mut faults: Vec<&Fault> = Vec::new();
        for fault in page_faults.iter().chain(lesson_faults) {
            if faults.len() < MAX_LISTED_COUNT && !faults.contains(&fault) {
                faults.push(fault);
            }
        }
        faults.sort_by_key(|fault| fault.line);
        let render_item = |fault: &&Fault| {
            create_element("li").with_child(self.localizer.format_message(&fault.to_message()))
        };
        (!faults.is_empty()).then(|| {
            create_element("div.faults")
                .with_attribute("role", "alert")
                .with_child(create_element("ul").with_children(faults.iter().map(render_item)))
        })
    }

    /// Returns the names of the built-in lessons that the student can navigate to.
    fn list_reachable_lessons(&self) -> Vec<&'static str> {
        let is_standalone =
            [&LESSON_TEXT, &SECTIONS].iter().any(|it| self.settings.chosen(it).is_some());
        if is_standalone { Vec::new() } else { LESSON.kind.choices() }
    }

    fn render_contents(&self, lesson: &Lesson, section: usize) -> Element {
        let reachable_lessons = self.list_reachable_lessons();
        let encode_target = |lesson: &Lesson, section: usize| {
            let change = if reachable_lessons.is_empty() {
                Change::default()
            } else {
                Change::of(&LESSON, &lesson.name)
            };
            link::encode(&change.and(&SECTION, section + 1).and(&PAGE, 1))
        };
        let render_group = |lesson: &Lesson| {
            let render_option = |section: usize| {
                let items = self.lab.get_section_items(lesson, section);
                let is_done = !items.is_empty()
                    && items.iter().all(|item| self.lab.get_best_score(item) == Some(100));
                let title =
                    self.localizer.get_language().apply_typography(&lesson.sections[section].title);
                create_option(
                    &encode_target(lesson, section),
                    format!("{}. {title}{}", section + 1, if is_done { " ✓" } else { "" }),
                )
            };
            create_element("optgroup")
                .with_attribute("label", &lesson.title)
                .with_children(lesson.get_assigned_sections(&self.settings).map(render_option))
        };
        let get_all_lessons =
            || self.lab.course.get_built_in_lessons(self.localizer.get_language());
        let groups: Vec<Element> = if reachable_lessons.is_empty() {
            vec![render_group(lesson)]
        } else {
            get_all_lessons().iter().map(render_group).collect()
        };
        let menu = create_element("select")
            .with_action(Action::Course)
            .with_attribute("name", "lesson")
            .with_attribute("value", &encode_target(lesson, section));
        create_element("label.contents")
            .with_child(create_element("span").with_child(lesson.title.as_str()))
            .with_child(menu.with_children(groups))
    }

    fn render_question(&self, index: usize, question: &Question) -> Element {
        let (typed, mark) = self.lab.course.task.get_answer(index);
        let render_option = |(number, option): (usize, &crate::course::question::Choice)| {
            create_course_button(&format!("choose:{index}"), &number.to_string(), "")
                .with_flag("aria-pressed", typed == number.to_string())
                .with_child(self.render_inline_markdown(&option.text))
        };
        let input = match question.options.is_empty() {
            _ if !question.is_answerable() => {
                create_element("p.hint").with_child(self.get_text("lesson-question-refused"))
            }
            true => create_element("div.row")
                .with_child(
                    self.render_answer_field("input", index)
                        .with_attribute("aria-label", &self.get_text("lesson-answer")),
                )
                .with_child(create_course_button("check", "", &self.get_text("check"))),
            false => create_element("div.options")
                .with_children(question.options.iter().enumerate().map(render_option)),
        };
        let option_feedback = typed
            .parse()
            .ok()
            .and_then(|number: usize| question.options.get(number))
            .map_or("", |it| &it.feedback);
        let feedback =
            match mark {
                Some(Mark::Correct) => self.render_mark(index).map(|it| {
                    it.with_child(" ").with_child(self.render_inline_markdown(&format!(
                        "{option_feedback} {}",
                        question.explanation
                    )))
                }),
                Some(_) if !option_feedback.is_empty() => Some(
                    create_feedback(false).with_child(self.render_inline_markdown(option_feedback)),
                ),
                _ => self.render_mark(index),
            };
        create_element("fieldset.question")
            .with_child(
                create_element("legend").with_child(self.render_inline_markdown(&question.prompt)),
            )
            .with_child(input)
            .with_child(
                create_element("div").with_attribute("aria-live", "polite").with_child(feedback),
            )
    }

    fn render_glossary(&self) -> Element {
        let (language, open_term) =
            (self.localizer.get_language(), self.lab.course.task.open_term.as_deref());
        let other = if language == Language::Fr { Language::En } else { Language::Fr };
        let render_entry = |entry: &Entry| {
            let translation = create_element("i")
                .with_attribute("lang", other.into())
                .with_child(entry.get_term(other));
            let term = create_element("dt").with_child(entry.get_term(language)).with_child(
                create_element("span.hint")
                    .with_child(format!(" · {} ", self.get_text("glossary-other")))
                    .with_child(translation),
            );
            create_element("div").with_child(term).with_child(
                create_element("dd")
                    .with_child(language.apply_typography(entry.get_definition(language))),
            )
        };
        let list = open_term.map(|key| {
            let mut entries = glossary::list_entries();
            entries.retain(|entry| key.is_empty() || key == entry.key);
            entries.sort_by_key(|entry| entry.get_term(language).to_lowercase().replace('é', "e"));
            let close = create_course_button("term", key, "×")
                .with_attribute("class", "plain")
                .with_label(&self.get_text("close"));
            create_element("div.glossary")
                .with_attribute("tabindex", "0")
                .with_attribute("role", "group")
                .with_attribute("aria-label", &self.get_text("glossary"))
                .with_child(create_element("dl").with_children(entries.iter().map(render_entry)))
                .with_child(close)
        });
        create_element("div.terms-box").with_attribute("aria-live", "polite").with_child(list)
    }
}
