//! The ways in: an element's attributes, a link, a file.

use std::rc::Rc;

use grappe_i18n::{Message, message};

use super::history::History;
use super::{Drawer, Lab, Request};
use crate::diagnostic::Diagnostic;
use crate::file::{File, Opened};
use crate::job::IMPORT_SETTINGS;
use crate::settings::schema::{
    self, DATA, EXERCISE, HIDE, KINDS, LANG, LESSON, LESSON_TEXT, METHOD, REPORT, Scope, WORK,
};
use crate::settings::{Change, OWN, link};

impl Request {
    fn with_file(mut self, file: File) -> Self {
        self.settings.forget(Scope::Table);
        Self { file: Some(Rc::new(file)), suspended_settings: None, ..self }
    }

    /// Back to the defaults, but for the language and the parts in view.
    fn with_default_settings(mut self) -> Self {
        self.suspend_own_table();
        let before = self.settings.clone();
        self.settings.forget(Scope::Lab);
        self.settings.adopt(&before, &[&LANG, &HIDE]);
        self
    }
}

impl Lab {
    /// Takes all of an element's attributes, the names of those that were just set or removed, and
    /// its table if that is new.
    pub fn configure(
        &mut self,
        attributes: Vec<(String, String)>,
        touched: &[String],
        table: Option<Result<Opened, Diagnostic>>,
    ) {
        let mut all = link::from_pairs(attributes);
        (self.is_page, self.is_scorm) = (all.value("link").is_some(), all.value("scorm").is_some());
        // A platform's student id is opaque, so its leading zeros count.
        if !self.is_scorm {
            all = all.with_normalised_student();
        }
        let touched = touched
            .iter()
            .map(|name| (name.clone(), all.value(name).unwrap_or_default().to_owned()));
        let mut change = link::from_pairs(touched.collect());
        let is_touched = |setting: &&schema::Setting| change.value(setting.name).is_some();
        let is_new_table = table.is_some() || is_touched(&&DATA);
        let is_new_assignment = table.is_some()
            || self.shown.is_none() && self.pending.is_none()
            || [&METHOD, &LESSON, &LESSON_TEXT, &EXERCISE, &KINDS].iter().any(is_touched);
        // Another table, or an exercise, resets some settings. Those that the element names must
        // still hold.
        if is_new_table || self.get_request().settings.is_exercise_entered_by(&change) {
            change = change.then(all);
            self.reset_history();
        }
        match table {
            Some(Ok(Opened { file, state })) => {
                let change = link::decode(&state.unwrap_or_default()).then(change);
                self.course.bookmarks.record_assignment_settings(&change);
                match file {
                    Some(file) => self.apply_change_to(
                        self.get_request().with_file(file),
                        &change.and(&DATA, OWN),
                    ),
                    None => self.apply_change(&change),
                }
            }
            failure => {
                self.course.bookmarks.record_assignment_settings(&change);
                self.apply_change(&change);
                failure
                    .and_then(Result::err)
                    .into_iter()
                    .for_each(|diagnostic| self.show_alert(diagnostic));
            }
        }
        if is_new_assignment {
            self.course.assignment = Some(self.get_request().settings);
        }
    }

    /// Undo does not go back past the opening of a table or of a link.
    fn reset_history(&mut self) {
        (self.history, self.status) = (History::default(), None);
    }

    /// Whatever the link leaves out takes its value from the attributes, or else its default.
    pub fn open_link(&mut self, attributes: Vec<(String, String)>, fragment: &str) {
        let current = self.get_request();
        let mut request = current.clone().with_default_settings();
        request.settings.forget(Scope::Lab);
        self.course.resume_task();
        self.course.assignment.take_if(|_| !self.is_scorm && !fragment.is_empty());
        let base = link::from_pairs(attributes).with_normalised_student().at(0);
        match link::read(fragment).and_then(|change| merge_with_work(change, &current)) {
            Ok(change) => {
                let change = base.then(change);
                self.course.bookmarks.reset_exercise(&change);
                self.reset_history();
                self.apply_change_to(request, &change);
            }
            Err(message) => {
                if self.shown.is_none() {
                    self.apply_change_to(request, &base);
                }
                self.show_alert(message.into());
            }
        }
    }

    /// Returns the fragment for the page's address, except during a drag or a job.
    pub fn get_link(&self) -> Option<String> {
        let shown =
            self.shown.as_ref().filter(|_| self.press.is_none() && self.pending.is_none())?;
        Some(link::write(&shown.request.settings, self.timeline.step))
    }

    /// What the user opened becomes a new work.
    pub fn open_file(&mut self, opened: Result<Opened, Diagnostic>) {
        self.paste.is_opening = self.drawer == Some(Drawer::Paste) && !self.paste.text.is_empty();
        self.track_action(&mut |lab| lab.open_untracked(opened.clone()));
    }

    fn open_untracked(&mut self, opened: Result<Opened, Diagnostic>) {
        match opened {
            Ok(Opened { file: Some(file), state: None }) => {
                let request = self.get_request();
                let method =
                    if file.sheets.is_empty() { "table" } else { request.settings.get(&METHOD) };
                let change = Change::of(&METHOD, method)
                    .and(&DATA, OWN)
                    .and(&REPORT, "")
                    .out_of_lesson()
                    .at(0);
                self.drawer = None;
                self.course.bookmarks.clear_own_table_exercise();
                self.apply_change_to(
                    request.with_file(file),
                    &change.and(&WORK, self.create_work_id()),
                );
            }
            Ok(lab) => self.restore_saved_lab(lab, &self.create_work_id()),
            Err(diagnostic) => self.show_alert(diagnostic),
        }
    }

    pub(super) fn restore_saved_lab(&mut self, Opened { file, state }: Opened, id: &str) {
        let mut request = self.get_request().with_default_settings();
        match link::read(&state.unwrap_or_default()) {
            Ok(change) => {
                if file.is_some() || change.value(DATA.name) == Some(OWN) {
                    (request.file, request.suspended_settings) = (file.map(Rc::new), None);
                }
                self.drawer = None;
                self.course.resume_task();
                self.course.bookmarks.record_assignment_settings(&change);
                self.apply_change_to(request, &change.and(&WORK, id));
                self.reset_history();
            }
            Err(message) => self.show_alert(message.into()),
        }
    }
}

/// Resolves the `work` of a link against the lab's `current` request. An address may be older than
/// its work, so the edits and the import options are taken from the work.
fn merge_with_work(mut change: Change, current: &Request) -> Result<Change, Message> {
    let id = change.value(WORK.name).unwrap_or_default();
    let is_own = change.value(DATA.name) == Some(OWN);
    let mut candidates =
        [Some(&current.settings), current.suspended_settings.as_ref()].into_iter().flatten();
    let work = candidates.find(|it| it.is(&WORK, id) && it.is(&DATA, OWN) == is_own);
    match work {
        Some(work) if is_own || !id.is_empty() => {
            let is_of_work = |setting: &&&schema::Setting| {
                setting.scope == Scope::Content || IMPORT_SETTINGS.contains(setting)
            };
            let settings: Vec<_> = schema::ALL.iter().filter(is_of_work).copied().collect();
            Ok(change.then(work.to_change(&settings)))
        }
        _ if is_own && !id.is_empty() => Err(message!("table-not-in-link")),
        _ => {
            change.values.retain(|pair| pair.0 != WORK.name);
            Ok(change)
        }
    }
}
