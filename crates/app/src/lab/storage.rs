//! The user's work, and what the browser is asked to keep of it. Each table that is opened, and each
//! built-in one that is changed, is a work with an id of its own, so that none overwrites another.

use grappe_i18n::message;

use super::status::Status;
use super::{Effect, Lab, Recovery, Request};
use crate::file::Opened;
use crate::job::{decode, encode};
use crate::settings::schema::{DATA, METHOD, Scope, WORK};
use crate::settings::{Change, OWN, Settings, link};

#[derive(Default)]
pub(crate) struct StorageState {
    /// The id and the label of each stored work.
    pub saved_entries: Vec<(String, String)>,
    /// The id and the state that the browser was last given.
    given: (String, String),
    /// The work of a file that a method refused, until the browser takes it.
    unshown: Option<Work>,
    pub is_blocked: bool,
    /// The settings when the lab was last saved as a file.
    pub saved: Option<Settings>,
}

/// What the browser must store.
#[derive(Debug)]
pub struct Work {
    pub id: String,
    /// That of the file, or of the built-in table.
    pub name: String,
    pub state: String,
    /// The file, unless the browser has it already or there is none.
    pub file: Option<Vec<u8>>,
}

impl Lab {
    pub(super) fn create_work_id(&self) -> String {
        let draw = || self.entropy.map_or(1, |draw| draw());
        format!("{:x}{:x}", draw(), draw() ^ self.last_job_id)
    }

    /// A change that the user typed, and would not want to type again.
    pub(super) fn change_as_work(&mut self, change: Change) {
        match self.get_request().settings.chosen(&WORK) {
            Some(_) => self.apply_change(&change),
            None => self.apply_change(&change.and(&WORK, self.create_work_id())),
        }
    }

    /// The id of the work in view.
    pub fn get_work_id(&self) -> Option<&str> {
        self.shown.as_ref()?.request.settings.chosen(&WORK)
    }

    /// Has the file of a failed request stored. It will open in the table view, which takes any table.
    pub(super) fn queue_unshown_work(&mut self, request: &Request) {
        let mut settings = request.settings.clone();
        if let (Some(file), Some(id), Ok(())) = (
            request.get_own_file(),
            request.settings.chosen(&WORK),
            settings.apply(&Change::of(&METHOD, "table")),
        ) {
            self.storage.unshown = Some(Work {
                id: id.to_owned(),
                name: file.name.clone(),
                state: link::write_whole(&settings, 0),
                file: Some(encode(file)),
            });
        }
    }

    /// Returns the next work to store. That in view is returned once after each change, and not
    /// during a drag.
    pub fn take_work(&mut self) -> Option<Work> {
        if self.storage.unshown.is_some() {
            return self.storage.unshown.take();
        }
        let id = self.get_work_id().filter(|_| self.press.is_none())?.to_owned();
        let request = &self.shown.as_ref()?.request;
        let given = (id, link::write_whole(&request.settings, self.timeline.step));
        let before = std::mem::replace(&mut self.storage.given, given.clone());
        let file = request.get_own_file();
        let is_new = before.0 != given.0;
        (before != given).then(|| Work {
            name: file.map_or(request.settings.get(&DATA), |file| &file.name).to_owned(),
            file: file.filter(|_| is_new).map(encode),
            id: given.0,
            state: given.1,
        })
    }

    pub fn set_saved_entries(&mut self, saved_entries: Vec<(String, String)>) {
        self.storage.saved_entries = saved_entries;
    }

    /// The browser says whether it stored a work. Returns whether that changes the page.
    pub fn report_storage(&mut self, is_stored: bool) -> bool {
        std::mem::replace(&mut self.storage.is_blocked, !is_stored) == is_stored
    }

    /// Another tab has written this work, so the lab goes on with a copy.
    pub fn fork_work(&mut self, id: &str) {
        if self.get_request().settings.is(&WORK, id) {
            self.apply_change(&Change::of(&WORK, self.create_work_id()));
            self.status =
                Some(Status { diagnostic: message!("status-forked").into(), recovery: None });
        }
    }

    /// Whether leaving the page would lose something.
    pub fn is_at_risk(&self) -> bool {
        let Request { settings, suspended_settings: parked, .. } = self.get_request();
        let is_unsaved = |settings: &Settings| {
            settings.chosen(&WORK).is_some() && self.storage.saved.as_ref() != Some(settings)
        };
        self.storage.is_blocked
            && (is_unsaved(&settings) || parked.as_ref().is_some_and(is_unsaved))
    }

    /// Opens a stored work. `file` is empty for a built-in table. A record that cannot be decoded
    /// is reported, and left in storage as it is. Returns whether it was decoded.
    pub fn open_stored_work(&mut self, id: &str, state: &str, file: &[u8]) -> bool {
        let change = link::decode(state);
        let (file, is_own) = (decode(file).ok(), change.value(DATA.name) == Some(OWN));
        if is_own && file.is_none() || change.value("v").is_none() {
            self.show_alert(message!("stored-work-damaged").into());
            return false;
        }
        self.storage.given = (id.to_owned(), state.to_owned());
        self.restore_saved_lab(Opened { file, state: Some(state.to_owned()) }, id);
        true
    }

    /// Erases the work in view or, if `all`, every stored one. Undo restores them.
    pub(super) fn erase_work(&mut self, all: bool) {
        let (request, step) = (self.get_request(), self.timeline.step);
        let id = (!all).then(|| request.settings.get(&WORK).to_owned());
        self.close_works(id.as_deref());
        self.effects.push(Effect::Forget { id });
        self.drawer = None;
        self.announce_loss(
            message!(if all { "status-all-erased" } else { "status-erased" }),
            Recovery::Table { request: request.into(), step, is_erased: true },
        );
    }

    /// Another lab or tab has erased the work `id` or, without an id, all of them.
    pub fn close_erased_works(&mut self, id: Option<&str>) {
        if self.close_works(id) {
            let diagnostic = message!("status-erased-elsewhere").into();
            self.status = Some(Status { diagnostic, recovery: None });
        }
    }

    /// Drops from memory the work `id` or, without an id, every work. Returns whether one was in view.
    fn close_works(&mut self, id: Option<&str>) -> bool {
        let is_erased = |settings: &Settings| {
            settings.chosen(&WORK).is_some_and(|work| id.is_none_or(|id| id == work))
        };
        let has_erased_work = |request: &Request| {
            is_erased(&request.settings) || request.suspended_settings.iter().any(is_erased)
        };
        if id.is_none() {
            self.paste = Default::default();
        }
        self.course.annotated_pages.retain(|page| !is_erased(&page.1));
        self.failed.take_if(|failed| has_erased_work(&failed.request));
        self.status.take_if(|status| {
            matches!(&status.recovery, Some(Recovery::Table { request, .. }) if has_erased_work(request))
        });
        let mut request = self.get_request();
        let is_in_view = is_erased(&request.settings);
        if !has_erased_work(&request) {
            return false;
        }
        if request.suspended_settings.iter().any(is_erased)
            || is_in_view && request.get_own_file().is_some()
        {
            (request.file, request.suspended_settings) = (None, None);
            self.course.bookmarks.clear_own_table_exercise();
        }
        if is_in_view {
            // A built-in table stays in view, without its edits.
            if request.settings.is(&DATA, OWN) {
                request.settings.reset(Scope::Preset);
            }
            request.settings.forget(Scope::Table);
            (self.shown, self.history, self.storage.given) = Default::default();
        }
        self.submit_request(request, is_in_view.then_some(0), None);
        is_in_view
    }
}
