//! The report, both on the page, with a comment field under each figure, and as a standalone file.

use grappe_i18n::{Localizer, localize};
use grappe_scene::element::{Element, create_button, create_element};
use grappe_scene::math::render_block_formula;
use grappe_scene::{markup, point};

use super::View;
use crate::job::{IMPORT_SETTINGS, list_used_settings};
use crate::lab::{Action, CurrentResult, Lab};
use crate::settings::schema::*;
use crate::walkthrough::{FrameContext, Panel, Walkthrough, render_panel};

pub(crate) fn write_report_file(lab: &Lab, localizer: &Localizer) -> Option<String> {
    let (view, result) = (View::new(lab, localizer), lab.shown.as_ref()?);
    Some(markup::write_html_document(
        &view.get_title(),
        create_element("body").with_child(view.render_article(result, true)),
        localizer,
    ))
}

impl View<'_> {
    pub(crate) fn render_report(&self) -> Option<Element> {
        let result =
            self.lab.shown.as_ref().filter(|result| result.request.settings.has_report())?;
        let toolbar = create_element("div.row toolbar")
            .with_child(self.render_control(&SENTENCES))
            .with_child(create_element("span.hint"))
            .with_child(
                create_button(Action::Export, "report", &self.get_text("report-save"))
                    .with_attribute("class", "main"),
            )
            .with_child(
                create_button(Action::Pick, "no", &self.get_text("close"))
                    .with_attribute("name", REPORT.name),
            );
        let page = create_element("div.card paper")
            .with_attribute("tabindex", "0")
            .with_child(self.render_article(result, false));
        Some(create_element("div.stage whole").with_child(toolbar).with_child(page))
    }

    pub(crate) fn get_title(&self) -> String {
        let method = self.get_text(&format!("method-{}", self.settings.method().name));
        match &self.lab.course.task.lesson {
            _ if self.settings.has_report()
                || !self.settings.has_lesson() && !self.settings.has_exercise() =>
            {
                localize!(
                    self.localizer,
                    "report-title",
                    method = method,
                    table = self.get_table_name()
                )
            }
            lesson => lesson.as_ref().map_or(method, |it| it.0.title.clone()),
        }
    }

    fn render_article(&self, result: &CurrentResult, is_file: bool) -> Element {
        let (localizer, study) = (self.localizer, &result.study);
        let summary = localize!(
            localizer,
            "report-summary",
            rows = study.get_row_count(),
            count = study.columns.len(),
            columns = study.columns.join(", ")
        );
        let notes = study.notes.iter().filter(|note| !is_file || note.is_shareable());
        let mut article = create_element("article.report")
            .with_child(create_element("h1").with_child(self.get_title()))
            .with_child(create_element("p").with_child(summary))
            .with_children(notes.map(|note| {
                create_element("p").with_child(localizer.format_message(&note.message))
            }))
            .with_child(
                self.get_dataset_credit().map(|credit| create_element("p.hint").with_child(credit)),
            )
            .with_child(create_element("h2").with_child(self.get_text("settings")))
            .with_child(self.render_settings_list(result));
        let mut rendered_figures = Vec::new();
        for (method, walkthrough) in result.open_chapters() {
            article = article.with_child(
                create_element("h2").with_child(self.get_text(&format!("method-{method}"))),
            );
            let walkthrough = match walkthrough {
                Ok(walkthrough) => walkthrough,
                Err(diagnostic) => {
                    let text =
                        localize!(localizer, "report-chapter-failed", reason = diagnostic.message);
                    article = article.with_child(
                        create_element("p.notice").with_attribute("role", "alert").with_child(text),
                    );
                    continue;
                }
            };
            for (index, step) in self.list_steps(&*walkthrough).into_iter().enumerate() {
                let context = FrameContext { step, progress: 1.0, hover: None, localizer };
                article = article.with_child(self.render_passage(&*walkthrough, &context));
                for panel in walkthrough.list_panels(&context) {
                    let body = self.render_figure(&*walkthrough, &panel, &context);
                    let key = format!("{method}.{index}.{}", panel.name);
                    if !rendered_figures.contains(&body)
                        || self.settings.pair(&COMMENTS, &key).is_some()
                    {
                        rendered_figures.push(body.clone());
                        let comment = self.render_comment(&key, &panel.title, is_file);
                        article = article.with_child(
                            create_element("figure")
                                .with_child(create_element("figcaption").with_child(panel.title))
                                .with_child(body)
                                .with_child(comment),
                        );
                    }
                }
            }
        }
        let script = result.write_script(self.lab.dialect, !is_file, localizer);
        article.with_children(script.into_iter().flat_map(|script| {
            [
                create_element("h2").with_child(self.get_text("report-script")),
                create_element("pre").with_child(script),
            ]
        }))
    }

    /// Returns the steps to show. Those of an exercise stay within the span of the timeline, since
    /// its other steps are the withheld solution.
    fn list_steps(&self, walkthrough: &dyn Walkthrough) -> Vec<usize> {
        let mut steps = walkthrough.list_report_steps();
        if walkthrough.get_problem().is_some() {
            let [first, last] = self.lab.timeline.span;
            steps.iter_mut().for_each(|step| *step = (*step).min(last).max(first));
            steps.dedup();
        }
        steps
    }

    fn render_settings_list(&self, result: &CurrentResult) -> Element {
        let (used, source) = (list_used_settings(&self.settings), self.settings.source());
        let is_listed = |setting: &&&Setting| {
            let is_control = [
                self.settings.method().primary_controls,
                source.primary_controls,
                source.advanced_controls,
            ]
            .concat()
            .contains(setting);
            used.contains(setting)
                && is_control
                && self.has_control(setting)
                && !IMPORT_SETTINGS.contains(setting)
                && ![&PACE, &ZOOM, &TURN, &TILT, &ANGLE, &ACROSS, &UP].contains(setting)
        };
        let render_entry = |setting: &&Setting| {
            let value = match (setting.kind, self.settings.get(setting)) {
                (Kind::Choice(_), value) => self.get_choice_label(setting, value),
                (Kind::Integer(..), "") => {
                    result.walkthrough.get_automatic_value(setting)?.to_string()
                }
                _ if *setting == &ASIDE => {
                    let rows = result.study.supplementary_rows.iter();
                    rows.map(|row| row.name.as_str()).collect::<Vec<_>>().join(", ")
                }
                (Kind::Column(_) | Kind::Columns(_), _) => result.list_columns(setting).join(", "),
                (_, value) => value.to_owned(),
            };
            let label = if setting.kind == Kind::Seed {
                setting.name.to_owned()
            } else {
                self.get_setting_label(setting)
            };
            (!value.is_empty()).then(|| {
                create_element("div")
                    .with_child(create_element("dt").with_child(label))
                    .with_child(create_element("dd").with_child(value))
            })
        };
        create_element("dl").with_children(ALL.iter().filter(is_listed).filter_map(render_entry))
    }

    pub(super) fn render_passage(
        &self,
        walkthrough: &dyn Walkthrough,
        context: &FrameContext,
    ) -> Option<Element> {
        let explanation =
            self.settings.is(&SENTENCES, "yes").then(|| walkthrough.explain_step(context))?;
        let text = create_element("section")
            .with_child(create_element("h3").with_child(explanation.title))
            .with_child(create_element("p").with_child(explanation.sentences.join(" ")));
        Some(text.with_children(
            explanation.formulas.iter().map(|it| render_block_formula(it, self.localizer)),
        ))
    }

    fn render_figure(
        &self,
        walkthrough: &dyn Walkthrough,
        panel: &Panel,
        context: &FrameContext,
    ) -> Element {
        match &panel.text_table {
            Some(text_table) => {
                self.render_text_table(text_table).with_attribute("aria-label", &panel.title)
            }
            None => render_panel(walkthrough, panel, context, point(680.0, 380.0)),
        }
    }

    fn render_comment(&self, key: &str, title: &str, is_file: bool) -> Option<Element> {
        let text = self.settings.pair(&COMMENTS, key);
        if is_file {
            return text.map(|text| create_element("p.comment").with_child(text));
        }
        let label = localize!(self.localizer, "report-comment", figure = title);
        let field = create_element("textarea")
            .with_action(Action::Comment)
            .with_attribute("name", key)
            .with_attribute("rows", "2");
        Some(
            field
                .with_attribute("value", &text.unwrap_or_default())
                .with_attribute("aria-label", &label)
                .with_attribute("placeholder", &self.get_text("report-comment-hint")),
        )
    }
}
