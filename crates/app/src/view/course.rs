//! The course pane beside the lab, and the elements common to lessons and exercises.

use grappe_scene::element::{Element, create_button, create_element};

use super::View;
use super::controls::create_labelled_field;
use crate::exercise::Mark;
use crate::lab::Action;

/// Creates the feedback paragraph of an answer. Its symbol conveys the result without colour.
pub(super) fn create_feedback(is_correct: bool) -> Element {
    create_element("p.reply").with_flag("data-right", is_correct).with_child(
        create_element("span").with_attribute("aria-hidden", "true").with_child(if is_correct {
            "✓ "
        } else {
            "✗ "
        }),
    )
}

pub(super) fn create_course_button(name: &str, value: &str, label: &str) -> Element {
    create_button(Action::Course, value, label).with_attribute("name", name)
}

impl View<'_> {
    pub(crate) fn render_course(&self) -> Option<Element> {
        let parts = self.render_lesson().or_else(|| self.render_exercise())?;
        Some(
            create_element("section.course")
                .with_attribute(
                    "aria-label",
                    &self.get_text(if self.settings.has_lesson() {
                        "lessons"
                    } else {
                        "method-exercise"
                    }),
                )
                .with_children(parts),
        )
    }

    pub(super) fn render_answer_field(&self, tag: &'static str, question_index: usize) -> Element {
        let (typed, mark) = self.lab.course.task.get_answer(question_index);
        let field = create_element(tag)
            .with_action(Action::Course)
            .with_attribute("name", &format!("type:{question_index}"))
            .with_attribute("value", typed);
        let field = field.with_flag("aria-invalid", matches!(mark, Some(Mark::Incorrect(_))));
        if tag == "input" {
            field
                .with_attribute("type", "text")
                .with_attribute("autocomplete", "off")
                .with_attribute("data-answer", "")
        } else {
            field
        }
    }

    pub(super) fn render_mark(&self, question_index: usize) -> Option<Element> {
        Some(match self.lab.course.task.get_answer(question_index).1? {
            Mark::Correct => create_feedback(true).with_child(self.get_text("mark-right")),
            Mark::Incorrect(feedback) => {
                create_feedback(false).with_child(self.localizer.format_message(feedback))
            }
        })
    }

    fn render_name_field(&self) -> Element {
        let field = create_element("input")
            .with_attribute("type", "text")
            .with_action(Action::Course)
            .with_attribute("name", "student");
        let field = field
            .with_attribute("value", self.lab.get_given_name())
            .with_attribute("maxlength", "60");
        create_labelled_field(
            self.get_text("setting-student"),
            field.with_attribute("autocomplete", "off"),
        )
    }

    pub(super) fn render_student_progress(&self) -> Element {
        let score = self.lab.get_score_in_view();
        let buttons = create_element("div.offers")
            .with_child(self.render_export_button("progress", "progress-export"))
            .with_child(create_course_button("erase", "", &self.get_text("progress-erase")));
        create_element("details")
            .with_child(create_element("summary").with_child(grappe_i18n::localize!(
                self.localizer,
                "progress-title",
                score = self.localizer.format_fixed_percent(score as f64 / 100.0, 0)
            )))
            .with_child(create_element("p.hint").with_child(self.get_text("progress-practice")))
            .with_child(
                (self.settings.has_lesson() && !self.lab.is_scorm)
                    .then(|| self.render_name_field()),
            )
            .with_child(buttons)
    }
}
