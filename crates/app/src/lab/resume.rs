//! The state that the browser tab keeps across a reload, where neither the address nor a stored
//! work is up to date.

use super::Lab;
use crate::course::Bookmarks;
use crate::settings::schema::{DATA, Scope};
use crate::settings::{OWN, link};

impl Lab {
    /// Returns all the settings and the step index, in the notation of a link.
    pub fn get_resume_state(&self) -> String {
        let step = self.pending.as_ref().and_then(|pending| pending.step);
        link::write_whole(&self.get_request().settings, step.unwrap_or(self.timeline.step))
    }

    /// Returns true if an embedded lab must resume after a reload, instead of starting from its
    /// attributes: the user is in a lesson or an exercise, or has edited points.
    pub fn is_resumable(&self) -> bool {
        let settings = self.get_request().settings;
        self.course.bookmarks.lesson.is_some()
            || settings.has_exercise()
            || settings.has_point_edits()
    }

    pub fn get_paste_text(&self) -> &str {
        &self.paste.text
    }

    pub fn get_bookmarks(&self) -> String {
        self.course.bookmarks.encode()
    }

    /// Restores the results of `get_bookmarks` and `get_resume_state`. The lab must already have
    /// the state's file, if it needs one.
    pub fn resume(&mut self, bookmarks: &str, state: Option<&str>) {
        self.course.bookmarks = Bookmarks::decode(bookmarks);
        let (Some(change), mut request) = (state.map(link::decode), self.get_request()) else {
            return;
        };
        if change.value(DATA.name) == Some(OWN) && request.file.is_none() {
            return;
        }
        request.suspend_own_table();
        request.settings.forget(Scope::Lab);
        self.course.resume_task();
        self.course.is_resuming = true;
        self.apply_change_to(request, &change);
    }
}
