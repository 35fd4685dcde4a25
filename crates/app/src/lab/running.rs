//! From a request to what is shown. A request that fails changes nothing but the alert.

use std::rc::Rc;

use grappe_core::scaling::Scaling;
use grappe_i18n::message;

use super::{CurrentResult, Lab, Request};
use crate::diagnostic::Diagnostic;
use crate::job::{Job, Outcome, Source, decode};
use crate::methods::get_method_functions;
use crate::settings::schema::{CHANGES, DATA, METHOD, SHEET, SOLUTIONS, STEPS};
use crate::settings::{Change, Settings};

/// A job that a worker has, or is about to be given.
pub(crate) struct Pending {
    pub request: Request,
    pub progress: f64,
    job_id: u32,
    pub step: Option<usize>,
    job: Job,
    /// An earlier pending request, whose edits to the table are not in view yet. It is submitted
    /// again if this one fails.
    pub fallback: Option<Request>,
}

impl Lab {
    pub fn apply_change(&mut self, change: &Change) {
        self.apply_change_to(self.get_request(), change);
    }

    /// Applies what is valid in a change, and says what is not.
    pub(super) fn apply_change_to(&mut self, mut request: Request, change: &Change) {
        let outcome = request.apply(change);
        self.submit_request(request, change.step, None);
        if let Err(message) = outcome {
            self.show_alert(message.into());
        }
    }

    /// Without a step, the timeline stays where it is as far as that makes sense.
    pub(super) fn submit_request(
        &mut self,
        mut request: Request,
        mut step: Option<usize>,
        held: Option<Scaling>,
    ) {
        // A status without a recovery is about the failed request.
        self.status.take_if(|status| status.recovery.is_none());
        (self.alert, self.unreported, self.failed) = (None, None, None);
        if let Err(message) = self.start_task(&mut request, &mut step) {
            self.submit_request(request, step, held);
            return self.show_alert(message.into());
        }
        let earlier = self.pending.take();
        let same = |shown: &&CurrentResult| {
            shown.request.has_job_of(&request) && (held.is_some() || !shown.held)
        };
        if let Some(shown) = self.shown.as_ref().filter(same).cloned() {
            return self.reopen_walkthrough(CurrentResult { request, ..shown }, step);
        }
        let has_unshown_edits = |pending: &&Pending| {
            self.shown.as_ref().is_some_and(|shown| {
                shown.request.has_source_of(&pending.request)
                    && !shown.request.settings.agree(&pending.request.settings, &[&CHANGES])
            })
        };
        let fallback = earlier
            .as_ref()
            .filter(has_unshown_edits)
            .map(|pending| pending.fallback.as_ref().unwrap_or(&pending.request).clone());
        if let Some(pending) =
            earlier.filter(|it| it.request.has_job_of(&request) && it.job.frozen_scaling == held)
        {
            self.pending = Some(Pending { request, step: step.or(pending.step), ..pending });
            return;
        }
        let source = match (&self.shown, request.get_own_file()) {
            (Some(shown), _) if shown.request.has_same_parsed_table(&request) => {
                Source::Table(shown.base_table.clone())
            }
            (_, Some(file)) => file
                .sheet(request.settings.get(&SHEET))
                .cloned()
                .map_or(Source::Blank, Source::Sheet),
            _ => Source::BuiltIn,
        };
        self.last_job_id += 1;
        let job = Job { source, settings: request.settings.clone(), frozen_scaling: held };
        let pending =
            Pending { request, progress: 0.0, job_id: self.last_job_id, step, job, fallback };
        if pending.job.fits_in_frames(1.0) {
            let outcome = pending.job.run(&mut |_| {});
            self.handle_outcome(pending, outcome);
        } else {
            self.pending = Some(pending);
        }
    }

    /// The number of the job that is awaited. Any other can be stopped.
    pub fn get_job_id(&self) -> Option<u32> {
        self.pending.as_ref().map(|pending| pending.job_id)
    }

    /// What a worker must be sent.
    pub fn serialise_job(&self) -> Option<Vec<u8>> {
        self.pending.as_ref().map(|pending| pending.job.to_bytes())
    }

    pub fn report_progress(&mut self, job_id: u32, share: f64) {
        if let Some(pending) = self.pending.as_mut().filter(|it| it.job_id == job_id) {
            pending.progress = pending.progress.max(share);
        }
    }

    /// Takes a worker's reply, which is empty if it crashed. A stale one is dropped here.
    pub fn finish_job(&mut self, job_id: u32, reply: &[u8]) {
        if let Some(pending) = self.pending.take_if(|it| it.job_id == job_id) {
            let again = |diagnostic: Diagnostic| {
                diagnostic.with_suggestion(message!("offer-again"), Change::default())
            };
            self.handle_outcome(pending, decode(reply).map_err(again).flatten());
        }
    }

    fn handle_outcome(
        &mut self,
        Pending { request, step, job, fallback, .. }: Pending,
        outcome: Result<Outcome, Diagnostic>,
    ) {
        let given = if let Source::Table(table) = job.source { Some(table) } else { None };
        let outcome = outcome.map(|it| Outcome { table: it.table.or(given), ..it });
        if let Err(diagnostic) = outcome
            .and_then(|it| self.accept_outcome(&request, step, job.frozen_scaling.is_some(), it))
        {
            self.reject_request(request, fallback, diagnostic);
        }
    }

    fn accept_outcome(
        &mut self,
        request: &Request,
        step: Option<usize>,
        held: bool,
        Outcome { table, study, trace, chapters }: Outcome,
    ) -> Result<(), Diagnostic> {
        let (table, settings) = (table.ok_or(message!("job-failed"))?, &request.settings);
        let walkthrough = (get_method_functions(settings).open)(&trace, study.clone(), settings)?;
        let shown = CurrentResult {
            request: request.clone(),
            table: study.edited_table.as_ref().unwrap_or(&table).clone(),
            base_table: table,
            script_previews: Rc::default(),
            study,
            trace: Rc::new(trace),
            chapters: Rc::new(chapters),
            held,
            walkthrough,
        };
        self.hover = self.hover.filter(|_| self.keeps_hover(&shown));
        self.set_result(shown, step);
        Ok(())
    }

    /// Shows the same trace with other settings.
    fn reopen_walkthrough(&mut self, shown: CurrentResult, step: Option<usize>) {
        let settings = &shown.request.settings;
        match (get_method_functions(settings).open)(&shown.trace, shown.study.clone(), settings) {
            Ok(walkthrough) => self.set_result(
                CurrentResult { walkthrough, script_previews: Rc::default(), ..shown },
                step,
            ),
            Err(diagnostic) => self.show_alert(diagnostic),
        }
    }

    fn set_result(&mut self, shown: CurrentResult, step: Option<usize>) {
        let continues = self.shown.as_ref().is_some_and(|before| {
            before.request.has_table_of(&shown.request)
                && before.request.settings.agree(&shown.request.settings, &[&METHOD])
        });
        let step = step.unwrap_or(match () {
            () if !continues => 0,
            () if self.timeline.is_at_end() => usize::MAX,
            () => self.timeline.step,
        });
        // The table view starts again at the top when it is put on the page anew.
        if !self
            .shown
            .as_ref()
            .is_some_and(|it| it.request.settings.agree(&shown.request.settings, &[&METHOD, &DATA]))
        {
            self.window = None;
        }
        if !continues {
            (self.timeline.is_playing, self.tab) = (false, None);
        }
        if self.paste.is_opening && shown.request.get_own_file().is_some() {
            self.paste = Default::default();
        }
        let settings = &shown.request.settings;
        let span = self.get_reachable_steps(settings);
        self.attempts.clear();
        self.timeline.reset(
            shown.walkthrough.get_step_count(),
            span,
            &|step| shown.walkthrough.stops_at(step),
            step,
        );
        self.surfaces.clear();
        self.shown = Some(shown);
    }

    pub(crate) fn shows_solution(&self, settings: &Settings) -> bool {
        settings.is(&SOLUTIONS, "open")
            || settings.is(&SOLUTIONS, "yes") && self.course.task.shows_solution
    }

    /// Returns the first and the last step index that the timeline and the exports may show. The
    /// steps of an exercise are its solution.
    pub(crate) fn get_reachable_steps(&self, settings: &Settings) -> [usize; 2] {
        let is_withheld = settings.has_exercise() && !self.shows_solution(settings);
        if is_withheld { [0, 0] } else { settings.span(&STEPS) }
    }
}
