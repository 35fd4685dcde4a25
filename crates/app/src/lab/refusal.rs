//! A request that was refused or cancelled. The view stays as it was, and the request's new file or
//! pending edit is not dropped.

use grappe_i18n::message;

use super::running::Pending;
use super::status::Status;
use super::{Drawer, Lab, Request};
use crate::diagnostic::Diagnostic;
use crate::job::list_used_settings;
use crate::settings::Change;
use crate::settings::schema::{DATA, METHOD, Scope, Setting};

/// The request that the offers of the alert or of the status apply to.
pub(crate) struct FailedRequest {
    pub request: Request,
    /// Whether it has a readable file that is not in view.
    has_new_file: bool,
}

impl Lab {
    pub fn show_alert(&mut self, diagnostic: Diagnostic) {
        if self.paste.is_opening {
            self.drawer = Some(Drawer::Paste);
        }
        (self.unreported, self.alert, self.failed) =
            (Some(diagnostic.clone()), Some(diagnostic), None);
    }

    pub(super) fn reject_request(
        &mut self,
        request: Request,
        fallback: Option<Request>,
        diagnostic: Diagnostic,
    ) {
        let is_readable = diagnostic.message.key == "job-failed"
            || diagnostic
                .suggestions
                .iter()
                .any(|suggestion| suggestion.change.value(METHOD.name) == Some("table"));
        self.paste.is_opening &= !is_readable;
        let failed = self.abandon_request(request, fallback, is_readable);
        self.show_alert(diagnostic);
        self.failed = Some(failed);
    }

    pub(super) fn cancel_job(&mut self) {
        let Some(Pending { request, fallback, .. }) = self.pending.take() else { return };
        let failed = self.abandon_request(request, fallback, true);
        if failed.has_new_file {
            let diagnostic = Diagnostic::from(message!("status-cancelled"))
                .with_suggestion(message!("offer-table"), Change::of(&METHOD, "table"))
                .with_suggestion(message!("offer-again"), Change::default());
            self.status = Some(Status { diagnostic, recovery: None });
            self.failed = Some(failed);
        }
    }

    /// Submits `fallback` or, if nothing is in view yet, the example of the request's method.
    fn abandon_request(
        &mut self,
        request: Request,
        fallback: Option<Request>,
        is_readable: bool,
    ) -> FailedRequest {
        let is_in_view = self.shown.as_ref().is_some_and(|it| it.request.has_source_of(&request));
        let has_new_file = is_readable && !is_in_view && request.get_own_file().is_some();
        if has_new_file && self.shown.is_some() {
            self.queue_unshown_work(&request);
        }
        let mut example = request.clone();
        example.suspend_own_table();
        example.settings.reset(Scope::Preset);
        let has_example = self.shown.is_none() && example.settings != request.settings;
        if let Some(fallback) = fallback.or(has_example.then_some(example)) {
            self.submit_request(fallback, None, None);
        }
        self.status = None;
        FailedRequest { request, has_new_file }
    }

    /// Returns the request that a control of `setting` modifies. After a method has refused a file,
    /// another method or parameter is meant for that file.
    pub(super) fn get_request_for_control(&self, setting: &Setting) -> Request {
        let is_target = |failed: &&FailedRequest| {
            let is_parameter = setting != &DATA && setting.scope < Scope::Content;
            failed.has_new_file
                && is_parameter
                && list_used_settings(&failed.request.settings).contains(&setting)
        };
        self.failed
            .as_ref()
            .filter(is_target)
            .map_or_else(|| self.get_request(), |it| it.request.clone())
    }
}
