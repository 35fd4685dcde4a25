//! The alert, the notes on a table, and the progress of a long job.

use grappe_i18n::{localize, message};
use grappe_scene::element::{Element, create_button, create_element};

use super::View;
use super::icons::{CLOSE, create_icon};
use crate::diagnostic::{Diagnostic, SuggestedAction};
use crate::lab::{Action, CurrentResult, Drawer};
use crate::settings::schema::{HIDE, LESSON, METHOD, SCALE, SHEET, WORK};
use crate::settings::{Change, link};

impl View<'_> {
    pub(super) fn render_suggestion(
        &self,
        action: Action,
        suggestion: &SuggestedAction,
    ) -> Element {
        create_button(
            action,
            &link::encode(&suggestion.change),
            &self.localizer.format_message(&suggestion.label),
        )
        .with_attribute("class", "offer")
    }

    fn render_diagnostic(&self, action: Action, diagnostic: &Diagnostic) -> Element {
        create_element("p")
            .with_child(self.localizer.format_message(&diagnostic.message))
            .with_children(
                diagnostic.suggestions.iter().map(|it| self.render_suggestion(action, it)),
            )
    }

    pub(super) fn render_alert(&self) -> Option<Element> {
        let text = self.render_diagnostic(Action::Mend, self.lab.alert.as_ref()?);
        Some(self.render_bar(create_element("div.notice alert"), "alert", text))
    }

    pub(super) fn render_status(&self) -> Option<Element> {
        let status = self.lab.status.as_ref()?;
        let render_undo_button = || {
            create_button(Action::Undo, "", &self.get_text("status-undo"))
                .with_attribute("class", "offer")
        };
        let text = self
            .render_diagnostic(Action::Mend, &status.diagnostic)
            .with_child(status.recovery.is_some().then(render_undo_button));
        Some(self.render_bar(create_element("div.notice"), "status", text))
    }

    /// Fills `bar` with `text` and a button that closes it.
    fn render_bar(&self, bar: Element, role: &str, text: Element) -> Element {
        let close = create_button(Action::Dismiss, role, "").with_attribute("class", "plain");
        bar.with_attribute("role", role)
            .with_child(text)
            .with_child(close.with_label(&self.get_text("close")).with_child(create_icon(CLOSE)))
    }

    /// Renders the button that returns to a lesson from a figure or an exercise that it linked to.
    pub(super) fn render_lesson_return_button(&self) -> Option<Element> {
        let is_outside_lesson =
            self.lab.course.bookmarks.lesson.is_some() && !self.settings.has_lesson();
        let render_button = || {
            create_button(Action::Pick, LESSON.name, &self.get_text("lesson-return"))
                .with_attribute("name", METHOD.name)
                .with_attribute("class", "offer bookmark")
        };
        (is_outside_lesson
            && (self.settings.has_exercise() || self.settings.list(&HIDE).contains(&"methods")))
        .then(render_button)
    }

    pub(super) fn render_notes(&self) -> Option<Element> {
        const COLLAPSED_NOTE_COUNT: usize = 3;
        // The notes on an exercise's table are meant for the teacher only.
        let is_hidden = self.settings.has_exercise()
            && (self.settings.is_drawn() || self.settings.list(&HIDE).contains(&"teacher"));
        let result = self.lab.shown.as_ref().filter(|_| !is_hidden)?;
        let (notes, own_table_note) = (&result.study.notes, self.render_own_table_note(result));
        let is_open = self.lab.drawer == Some(Drawer::Notes);
        let visible_notes = notes
            .iter()
            .take(if is_open { usize::MAX } else { COLLAPSED_NOTE_COUNT })
            .map(|note| self.render_diagnostic(Action::Change, note));
        let expand_button = (notes.len() > COLLAPSED_NOTE_COUNT).then(|| {
            self.render_drawer_button(
                Drawer::Notes,
                &localize!(self.localizer, "all-notes", count = notes.len()),
            )
            .with_attribute("class", "offer")
        });
        (!notes.is_empty() || own_table_note.is_some()).then(|| {
            create_element("div.notice notes")
                .with_attribute("tabindex", "0")
                .with_attribute("role", "note")
                .with_child(
                    create_element("div").with_child(own_table_note).with_children(visible_notes),
                )
                .with_child(expand_button)
        })
    }

    /// Renders how the user's table was interpreted, and whether it is stored in the browser.
    fn render_own_table_note(&self, result: &CurrentResult) -> Option<Element> {
        let (request, localizer) = (&result.request, self.localizer);
        let (settings, file) = (&request.settings, request.get_own_file());
        let render_change = |label, change| {
            self.render_suggestion(Action::Change, &SuggestedAction::new(label, change))
        };
        let (mut text, mut suggestions) = (Vec::new(), Vec::new());
        if let Some(file) =
            file.filter(|file| file.sheets.len() > 1 && !settings.is(&METHOD, "table"))
        {
            let sheet = &file.sheet(settings.get(&SHEET))?.name;
            text.push(localize!(
                localizer,
                "about-sheet",
                sheet = sheet,
                count = file.sheets.len()
            ));
            suggestions.push(self.render_control(&SHEET));
        }
        if settings.chosen(&WORK).is_some() {
            if file.is_some() && result.study.is_standardised && settings.chosen(&SCALE).is_none() {
                text.push(self.get_text("about-standardised"));
                suggestions.push(render_change(message!("offer-raw"), Change::of(&SCALE, "none")));
            }
            let (key, action) = match self.lab.storage.is_blocked {
                true => (
                    "about-not-kept",
                    create_button(Action::Export, "lab", &self.get_text("save-the-lab")),
                ),
                false => {
                    ("about-kept", create_button(Action::Forget, "", &self.get_text("forget")))
                }
            };
            text.push(self.get_text(key));
            suggestions.push(action.with_attribute("class", "offer"));
        }
        (!text.is_empty())
            .then(|| create_element("p").with_child(text.join(" ")).with_children(suggestions))
    }

    pub(super) fn render_job_progress(&self) -> Option<Element> {
        let fraction = self.lab.pending.as_ref()?.progress;
        let bar = create_element("progress").with_attribute("value", &fraction.to_string());
        let label = create_element("label").with_child(self.get_text("computing")).with_child(bar);
        Some(
            create_element("div.busy")
                .with_attribute("role", "status")
                .with_child(label)
                .with_child(create_button(Action::Cancel, "", &self.get_text("cancel"))),
        )
    }
}
