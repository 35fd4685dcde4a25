//! An exercise's statement, its answers and its hints, and the teacher's tools.

use grappe_i18n::localize;
use grappe_scene::element::{Element, create_button, create_element};

use super::View;
use super::controls::{create_labelled_field, create_option, create_select};
use super::course::{create_course_button, create_feedback};
use crate::exercise::{Answer, Part, Problem};
use crate::lab::Action;
use crate::settings::PAPER;
use crate::settings::schema::*;

impl View<'_> {
    pub(super) fn render_exercise(&self) -> Option<Vec<Element>> {
        let result = self.lab.shown.as_ref()?;
        let (problem, settings, task) =
            (result.walkthrough.get_problem()?, &result.request.settings, &self.lab.course.task);
        let (kind, assigned_kinds) = (settings.get(&EXERCISE), self.lab.list_exercise_kinds());
        let render_option = |name: &str| {
            let is_done =
                self.lab.get_best_score(&self.lab.get_exercise_item(name, settings)) == Some(100);
            create_option(
                name,
                self.get_text(&format!("exercise-{name}")) + if is_done { " ✓" } else { "" },
            )
        };
        let menu = create_select(&EXERCISE, kind).with_children(
            EXERCISE
                .kind
                .choices()
                .into_iter()
                .filter(|it| assigned_kinds.contains(it) || *it == kind)
                .map(render_option),
        );
        let is_generated = settings.is_drawn();
        let next_version_button = create_button(
            Action::Pick,
            &(settings.read::<usize>(&VERSION) + 1).to_string(),
            &self.get_text("exercise-another"),
        )
        .with_attribute("name", VERSION.name)
        .with_attribute("class", "link");
        let header = create_element("div.head")
            .with_child(
                create_element("label.contents")
                    .with_child(create_element("span").with_child(self.get_text("method-exercise")))
                    .with_child(menu),
            )
            .with_child(
                create_element("div.row seed")
                    .with_child(self.render_text_field(&STUDENT))
                    .with_child(self.render_text_field(&VERSION))
                    .with_child(is_generated.then_some(next_version_button)),
            );

        let is_solved = task.is_solved(problem.parts.len());
        let hints = problem.hints.iter().take(task.visible_hint_count).map(|hint| {
            create_element("blockquote")
                .with_child(create_element("b").with_child(self.get_text("exercise-hint")))
                .with_child(create_element("p").with_child(self.localizer.format_message(hint)))
        });
        let body = create_element("div.text")
            .with_attribute("key", kind)
            .with_attribute("tabindex", "0")
            .with_attribute("role", "document")
            .with_child(create_element("p.prompt").with_child(self.format_statement(problem)))
            .with_child(self.lab.is_solution_seen().then(|| {
                create_element("p.hint").with_child(self.get_text("exercise-solution-seen"))
            }))
            .with_child(
                create_element("div.parts").with_children(
                    problem
                        .parts
                        .iter()
                        .enumerate()
                        .map(|(index, part)| self.render_question_part(index, part)),
                ),
            )
            .with_child(
                create_element("div")
                    .with_attribute("aria-live", "polite")
                    .with_child(self.render_correct_count(problem))
                    .with_children(hints),
            )
            .with_child(self.render_student_progress())
            .with_child(self.render_unless_hidden("teacher", &|| self.render_teacher_tools()));

        let can_show_solution =
            !settings.is(&SOLUTIONS, "no") && !self.lab.shows_solution(settings);
        let help = match () {
            () if task.visible_hint_count < problem.hints.len() && !is_solved => {
                Some(create_course_button("hint", "", &self.get_text("exercise-hint")))
            }
            () => can_show_solution
                .then(|| create_course_button("solution", "", &self.get_text("exercise-solution"))),
        };
        let primary_button = match assigned_kinds
            .iter()
            .skip_while(|it| **it != kind)
            .nth(1)
            .filter(|_| is_solved)
        {
            Some(next) => create_button(Action::Pick, next, &self.get_text("exercise-following"))
                .with_attribute("name", EXERCISE.name),
            None => create_course_button("check", "", &self.get_text("check")),
        };
        Some(vec![
            header,
            body,
            create_element("div.row foot")
                .with_child(help)
                .with_child(create_element("span.hint"))
                .with_child(primary_button.with_attribute("class", "main")),
        ])
    }

    pub(crate) fn format_statement(&self, problem: &Problem) -> String {
        problem
            .statement
            .iter()
            .map(|it| self.localizer.format_message(it))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn render_correct_count(&self, problem: &Problem) -> Option<Element> {
        let marks: Vec<_> = (0..problem.parts.len())
            .map(|part| self.lab.course.task.get_answer(part).1)
            .collect::<Option<_>>()?;
        let correct_count =
            marks.iter().filter(|it| ***it == crate::exercise::Mark::Correct).count();
        Some(create_feedback(correct_count == marks.len()).with_child(localize!(
            self.localizer,
            "exercise-tally",
            right = correct_count,
            count = marks.len()
        )))
    }

    fn render_question_part(&self, index: usize, part: &Part) -> Element {
        let options = part.options.iter().enumerate().map(|(number, it)| {
            create_option(&number.to_string(), self.localizer.format_argument(it))
        });
        let field = match part.correct_answers[0] {
            Answer::Choice(_) => self
                .render_answer_field("select", index)
                .with_child(create_option("", "…".into()))
                .with_children(options),
            Answer::Class(_) => self
                .render_answer_field("input", index)
                .with_attribute("placeholder", &self.get_text("exercise-letters")),
            _ => self.render_answer_field("input", index),
        };
        create_element("div")
            .with_child(create_labelled_field(self.localizer.format_message(&part.label), field))
            .with_child(self.render_mark(index))
    }

    fn render_text_field(&self, setting: &Setting) -> Element {
        let field = create_element("input")
            .with_attribute("type", "text")
            .with_action(Action::Pick)
            .with_attribute("name", setting.name)
            .with_attribute("maxlength", "60");
        create_labelled_field(
            self.get_setting_label(setting),
            field
                .with_attribute("value", self.settings.get(setting))
                .with_attribute("autocomplete", "off"),
        )
    }

    fn render_teacher_tools(&self) -> Element {
        let assigned_kinds = self.lab.list_exercise_kinds();
        let render_checkbox = |kind: &str| {
            let field = create_element("input")
                .with_attribute("type", "checkbox")
                .with_action(Action::Course)
                .with_attribute("name", "kind")
                .with_attribute("value", kind);
            create_element("label")
                .with_child(
                    field
                        .with_flag("checked", assigned_kinds.contains(&kind))
                        .with_flag("disabled", !self.lab.supports_exercise(kind)),
                )
                .with_child(self.get_text(&format!("exercise-{kind}")))
        };
        let linkages = LINKAGE
            .kind
            .choices()
            .into_iter()
            .map(|it| create_option(it, self.get_choice_label(&LINKAGE, it)));
        let linkage = create_select(&LINKAGE, self.settings.get(&LINKAGE))
            .with_child(create_option("", self.get_text("exercise-drawn")))
            .with_children(linkages);
        create_element("details.teacher")
            .with_child(create_element("summary").with_child(self.get_text("teacher")))
            .with_child(create_element("p.hint").with_child(self.get_text("teacher-about")))
            .with_child(self.render_control(&DATA))
            .with_child(
                (!self.settings.is_drawn()).then(|| {
                    create_element("p.notice").with_child(self.get_text("teacher-own-table"))
                }),
            )
            .with_child(create_labelled_field(self.get_setting_label(&LINKAGE), linkage))
            .with_children(
                [&DISTANCE, &SCALE]
                    .into_iter()
                    .filter(|it| self.has_control(it) && !self.settings.is(&DATA, PAPER))
                    .map(|it| self.render_control(it)),
            )
            .with_child(self.render_text_field(&SALT))
            .with_child(self.render_control(&SOLUTIONS))
            .with_child(
                create_element("fieldset")
                    .with_child(create_element("legend").with_child(self.get_setting_label(&KINDS)))
                    .with_children(EXERCISE.kind.choices().into_iter().map(render_checkbox)),
            )
            .with_child(self.render_control(&VERSIONS))
            .with_child(create_element("div.offers").with_children(
                ["sheets", "solutions", "moodle"].map(|export_id| {
                    self.render_export_button(export_id, &format!("export-{export_id}"))
                }),
            ))
    }
}
