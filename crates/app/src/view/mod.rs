//! Renders the lab's page as a pure function of the lab and the localizer.

mod cards;
mod controls;
mod course;
mod diagnostics;
mod exercise;
mod exports;
mod first_page;
mod guess;
mod header;
mod icons;
mod lesson;
mod pages;
mod panels;
mod prose;
mod report;
mod script;
mod share;
mod sheet;
mod transport;

pub use first_page::render_first_page;
use grappe_i18n::Localizer;
use grappe_scene::chart::Chart;
use grappe_scene::element::{Element, create_button, create_element};
pub(crate) use pages::write_step_pages;
pub(crate) use report::write_report_file;

use crate::datasets;
use crate::lab::{Action, Drawer, Lab};
use crate::settings::Settings;
use crate::settings::schema::{DATA, HIDE};
use crate::walkthrough::Panel;

pub struct Page {
    pub root: Element,
    /// The chart to paint on the chart canvas.
    pub chart: Option<Chart>,
}

pub(crate) struct View<'a> {
    lab: &'a Lab,
    localizer: &'a Localizer,
    /// The settings that the controls display: those of the pending job, if there is one.
    settings: Settings,
}

pub fn render_page(lab: &Lab, localizer: &Localizer) -> Page {
    let view = View::new(lab, localizer);
    let context = lab.get_resting_context(localizer);
    let full_width_view = view.render_table_view().or_else(|| view.render_report());
    let result = lab.shown.as_ref().filter(|_| full_width_view.is_none());
    let mut explanation = lab.explain_step(localizer);
    let course = view.render_course();
    let has_steps = full_width_view.is_none()
        && lab.timeline.span[0] < lab.timeline.span[1].max(usize::from(course.is_none()));
    let stage = full_width_view.unwrap_or_else(|| {
        let mut panels =
            result.map(|result| result.walkthrough.list_panels(&context)).unwrap_or_default();
        let guess_prompt = lab.get_guess_prompt();
        let hidden = guess_prompt.as_ref().map_or("", |guess_prompt| guess_prompt.hidden_panel);
        panels.retain(|panel| panel.name != hidden);
        // Like the costs panel, the sentence on the second cheapest pair reveals the answer.
        if hidden == "costs" {
            explanation.sentences.truncate(1);
        }
        // While a guess prompt is open, a click no longer does what the panel's hint says.
        if guess_prompt.is_some() && result.is_some_and(|it| it.study.is_editable()) {
            panels.iter_mut().take(1).for_each(|panel| panel.hint.clear());
        }
        Panel::retain_chosen(&mut panels, &view.settings);
        let has_cards = has_steps || !view.settings.has_exercise();
        let is_wide = panels.len() + usize::from(!hidden.is_empty()) > 1 || course.is_some();
        create_element("div.stage")
            .with_flag("data-paper", view.settings.has_exercise())
            .with_attribute("data-layout", if is_wide { "below" } else { "beside" })
            .with_child(view.render_panels(&panels))
            .with_child(result.filter(|_| has_cards).map(|_| view.render_cards(&explanation)))
    });
    let controls = view
        .render_unless_hidden("settings", &|| view.render_controls())
        .filter(|_| !view.settings.has_exercise());
    // When the course pane is open, the settings are placed in the lab's column.
    let [controls_above, controls_in_column] =
        if course.is_some() { [None, controls] } else { [controls, None] };
    let top = create_element("div.top")
        .with_child(view.render_unless_hidden("header", &|| view.render_header()))
        .with_child(view.render_unless_hidden("methods", &|| view.render_method_tabs()))
        .with_child(controls_above)
        .with_child(view.render_paste_drawer())
        .with_child(
            view.render_script_drawer()
                .or_else(|| view.render_export_drawer())
                .or_else(|| view.render_share_drawer()),
        );
    let lab_column = create_element("div.bench")
        .with_child(
            controls_in_column.map(|controls| create_element("div.top").with_child(controls)),
        )
        .with_child(view.render_notes())
        .with_child(stage.with_flag("aria-busy", lab.pending.is_some()))
        .with_child(view.render_job_progress())
        .with_child(
            view.render_unless_hidden("timeline", &|| {
                view.render_playback_controls(&explanation.next_label)
            })
            .filter(|_| has_steps),
        );
    let is_covered = lab.drawer.is_some_and(|it| ![Drawer::Settings, Drawer::Notes].contains(&it));
    let root = create_element("div.lab")
        .with_attribute("lang", localizer.get_language().into())
        .with_attribute("tabindex", "-1")
        .with_attribute("data-drop", &localizer.get_text("drop-here"))
        .with_flag("data-course", course.is_some())
        .with_child(top)
        .with_child(view.render_alert().filter(|_| lab.drawer != Some(Drawer::Paste)))
        .with_child(view.render_status())
        .with_child(view.render_lesson_return_button())
        .with_child(
            create_element("div.room")
                .with_flag("inert", is_covered)
                .with_child(course)
                .with_child(lab_column),
        )
        .with_child(
            create_element("p.unseen")
                .with_attribute("aria-live", "polite")
                .with_child(lab.get_hovered_name(localizer).unwrap_or_default()),
        );
    Page { root, chart: explanation.chart }
}

impl<'a> View<'a> {
    pub(crate) fn new(lab: &'a Lab, localizer: &'a Localizer) -> Self {
        Self { lab, localizer, settings: lab.get_request().settings }
    }

    /// Returns the translated name of a built-in table, or else `name`, which is a file name.
    fn format_table_name(&self, name: &str) -> String {
        match name {
            "" => self.get_text("data-own"),
            crate::settings::PAPER => self.get_text("data-paper"),
            _ if datasets::group(name).is_some() => self.get_text(&format!("data-{name}")),
            _ => name.to_owned(),
        }
    }

    fn get_table_name(&self) -> String {
        self.format_table_name(
            self.lab
                .get_request()
                .get_own_file()
                .map_or(self.settings.get(&DATA), |file| &file.name),
        )
    }

    /// Returns the result of `render`, or `None` if the `hide` setting lists `name`.
    fn render_unless_hidden(&self, name: &str, render: &dyn Fn() -> Element) -> Option<Element> {
        (!self.settings.list(&HIDE).contains(&name)).then(render)
    }

    fn get_text(&self, key: &str) -> String {
        self.localizer.get_text(key)
    }

    fn render_drawer_button(&self, drawer: Drawer, label: &str) -> Element {
        create_button(Action::Drawer, drawer.into(), label)
            .with_flag("aria-expanded", self.lab.drawer == Some(drawer))
    }
}

/// Creates a heading with a bold `title` and a muted `hint` on one line.
fn create_heading(title: &str, hint: &str) -> Element {
    create_element("div.heading")
        .with_child(create_element("h2").with_child(title))
        .with_child(create_element("span.hint").with_attribute("title", hint).with_child(hint))
}
