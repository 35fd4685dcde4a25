//! The status bar. It announces each action that discards the user's work, and offers to undo it.

use grappe_i18n::{Message, message};

use super::history::{Direction, History};
use super::{Effect, Lab, Request};
use crate::diagnostic::Diagnostic;
use crate::settings::Settings;
use crate::settings::schema::*;

pub(crate) struct Status {
    pub diagnostic: Diagnostic,
    pub recovery: Option<Recovery>,
}

/// What Undo does while a status is displayed.
pub(crate) enum Recovery {
    /// Reverts the latest history entry.
    Edit,
    /// Reopens a table at a step index. If `is_erased`, also restores the erased records.
    Table { request: Box<Request>, step: usize, is_erased: bool },
    /// Merges this text back into the student's progress.
    Progress(String),
}

impl Lab {
    pub(crate) fn announce_loss(&mut self, message: Message, recovery: Recovery) {
        self.status = Some(Status { diagnostic: message.into(), recovery: Some(recovery) });
    }

    /// Runs a user action, records it for undo, and announces the work that it discards.
    pub(super) fn track_action(&mut self, action: &mut dyn FnMut(&mut Self)) {
        let (before, step) = (self.get_request(), self.timeline.step);
        action(self);
        let after = self.get_request();
        let is_same_page = !after.settings.has_lesson()
            || before.settings.agree(&after.settings, &crate::course::LESSON_POSITION);
        if is_same_page && before.has_source_of(&after) {
            self.record_edit(&before, &after);
            return;
        }
        // A built-in table and a lesson's page open in their initial state.
        if !is_same_page || after.get_own_file().is_none() && self.history.belongs_to(&after) {
            self.history = History::default();
        }
        self.status = None;
        if self.has_unstored_work(&before) {
            let recovery = Recovery::Table { request: before.into(), step, is_erased: false };
            self.announce_loss(message!("status-table-left"), recovery);
        }
    }

    /// Returns whether the two requests differ in a setting that undo covers.
    pub(super) fn record_edit(&mut self, before: &Request, after: &Request) -> bool {
        let is_recorded = self.history.record(before, after);
        if is_recorded {
            self.status = None;
            if discards_work(&before.settings, &after.settings, before.has_table_of(after)) {
                self.announce_loss(message!("status-edits-discarded"), Recovery::Edit);
            }
        }
        is_recorded
    }

    /// Returns true if leaving the table of `request` loses edits that nothing else holds.
    fn has_unstored_work(&self, request: &Request) -> bool {
        let settings = &request.settings;
        let is_stored = settings.chosen(&WORK).is_some() && !self.storage.is_blocked;
        let is_edited = settings.has_writing() || settings.has_point_edits();
        is_edited && !is_stored && request.get_own_file().is_none() && !settings.has_lesson()
    }

    pub(super) fn undo(&mut self) {
        match self.status.take().and_then(|status| status.recovery) {
            None | Some(Recovery::Edit) => self.step_history(Direction::Undo),
            Some(Recovery::Table { mut request, step, is_erased }) => {
                request.settings.adopt(&self.get_request().settings, &[&LANG, &SPEED, &HIDE]);
                self.effects.extend(is_erased.then_some(Effect::Restore));
                self.submit_request(*request, Some(step), None);
            }
            Some(Recovery::Progress(text)) => {
                self.import_progress(&text);
                self.effects.push(Effect::Progress);
            }
        }
    }
}

/// Returns true if a change reset some of the user's edits as a side effect.
fn discards_work(before: &Settings, after: &Settings, is_same_table: bool) -> bool {
    let is_reset =
        |setting: &&Setting| before.chosen(setting).is_some() && after.chosen(setting).is_none();
    // On an unchanged table, only the user's own deletion empties the second list's settings.
    // Point edits that were moved into `changes` are not discarded.
    after.chosen(&CHANGES).is_none() && [&CHANGES, &EDITS].iter().any(is_reset)
        || !is_same_table && [&NAMES, &COMMENTS, &ASIDE].iter().any(is_reset)
}
