//! One lab: what was asked for, what is shown, and where its timeline stands.

mod actions;
mod guessing;
mod history;
mod keys;
mod opening;
mod pointer;
mod refusal;
mod request;
mod resume;
mod revising;
mod running;
mod status;
mod storage;

use std::rc::Rc;

pub use actions::{Action, Drawer};
use grappe_i18n::{Language, Localizer, message};
use grappe_scene::Target;
use grappe_table::Table;
pub(crate) use history::Direction;
pub use pointer::Tool;
pub(crate) use request::Request;
pub(crate) use revising::CELL_SIZE;
use serde::Serialize;
pub(crate) use status::Recovery;
pub use storage::Work;

use crate::course::Course;
pub use crate::course::summary::Summary;
use crate::diagnostic::Diagnostic;
use crate::export::report::Chapter;
use crate::script::Dialect;
use crate::settings::schema::{ASIDE, COLUMNS, LANG, MASS, SPEED, Setting, X, Y};
use crate::settings::{Change, Settings};
use crate::share::Sharing;
use crate::step_cache::StepCache;
use crate::study::PreparedData;
use crate::timeline::Timeline;
use crate::walkthrough::{Explanation, FrameContext, Walkthrough};

/// What only the browser can do for a lab.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind")]
pub enum Effect {
    Save {
        name: String,
        text: String,
    },
    /// Where the clipboard is out of reach, the text is saved under the name.
    Copy {
        name: String,
        text: String,
    },
    /// Saves an SVG as a PNG.
    Picture {
        name: String,
        text: String,
    },
    /// Copies the page's address with this fragment.
    Link {
        text: String,
    },
    /// Opens a stored work.
    Recall {
        id: String,
    },
    /// Erases one, or all of them.
    Forget {
        id: Option<String>,
    },
    /// Stores again the records that the last `Forget` erased.
    Restore,
    /// Fetches `grappe-offline.html`, or draws an SVG, for `Lab::receive_export_data`. What comes of it is saved
    /// under the name.
    Template {
        name: String,
    },
    Frame {
        name: String,
        text: String,
    },
    /// Zips the files that `text` lists in JSON, for `Lab::receive_export_data`.
    Archive {
        name: String,
        text: String,
    },
    /// Merges the student's progress with what is stored, and tells the host.
    Progress,
    /// Tells the site's other labs that the progress was erased.
    Erase,
}

/// The state of the box in which a table is pasted.
#[derive(Default)]
pub(crate) struct PasteBox {
    /// The text, kept until it has opened as a table.
    pub text: String,
    /// Whether the text is being opened. If it is refused, the box opens again.
    is_opening: bool,
}

/// The latest request that succeeded, and its result.
#[derive(Clone)]
pub(crate) struct CurrentResult {
    pub request: Request,
    /// The table with all its edits, and as it is before the point edits, which the next job may reuse.
    pub table: Rc<Table>,
    base_table: Rc<Table>,
    pub study: Rc<PreparedData>,
    trace: Rc<Vec<u8>>,
    pub chapters: Rc<Vec<Chapter>>,
    /// Whether its scaling was held still for a drag, and is not that of its points.
    held: bool,
    pub walkthrough: Rc<dyn Walkthrough>,
    /// The abridged script, by dialect and language. Each rendering asks for it, and writing it may
    /// repeat the algorithm.
    pub script_previews: Rc<StepCache<Option<String>>>,
}

impl CurrentResult {
    /// The columns that a setting stands for, chosen or not.
    pub fn list_columns(&self, setting: &Setting) -> Vec<String> {
        match setting {
            _ if setting == &COLUMNS => self.study.columns.clone(),
            _ if setting == &MASS => self.study.mass.iter().cloned().collect(),
            _ if setting == &ASIDE => self.request.settings.rows(setting),
            _ if setting == &X || setting == &Y => self.request.settings.columns(setting),
            _ => self.walkthrough.list_columns(setting),
        }
    }
}

#[derive(Default)]
pub struct Lab {
    /// Whether the lab is the whole page, so that the address leads to it.
    pub is_page: bool,
    /// Whether the lab runs in a SCORM package, where all progress is that of one student.
    pub(crate) is_scorm: bool,
    pub(crate) shown: Option<CurrentResult>,
    pub(crate) pending: Option<running::Pending>,
    /// The number of jobs started, which tells a stale reply from the awaited one.
    last_job_id: u32,
    /// The latest error.
    pub(crate) alert: Option<Diagnostic>,
    pub(crate) status: Option<status::Status>,
    failed: Option<refusal::FailedRequest>,
    /// The error that the host page has yet to hear of.
    pub(crate) unreported: Option<Diagnostic>,
    pub(crate) timeline: Timeline,
    history: history::History,
    pub(crate) paste: PasteBox,
    pub(crate) tool: Tool,
    /// The panel in view where there is room for one only.
    pub(crate) tab: Option<String>,
    pub(crate) drawer: Option<Drawer>,
    pub(crate) dialect: Dialect,
    /// The columns and the rows that the table view has on the page.
    pub(crate) window: Option<[std::ops::Range<usize>; 2]>,
    /// The export that the user asked for, until it is made; and the one that was just copied.
    pub(crate) requested_export: Option<String>,
    pub(crate) copied: Option<String>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) storage: storage::StorageState,
    pub(crate) course: Course,
    pub(crate) sharing: Sharing,
    attempts: Vec<guessing::Attempt>,
    hover: Option<Target>,
    press: Option<pointer::Press>,
    surfaces: Vec<pointer::Surface>,
    browser_language: Language,
    /// A source of fresh seeds.
    entropy: Option<fn() -> u32>,
}

impl Lab {
    /// `languages` are the browser's, in order of preference.
    pub fn new(languages: &[String], entropy: fn() -> u32) -> Self {
        let browser_language =
            languages.iter().find_map(|tag| Language::from_tag(tag)).unwrap_or_default();
        Self { browser_language, entropy: Some(entropy), ..Self::default() }
    }

    /// The request that is running, or else the one that is shown.
    pub(crate) fn get_request(&self) -> Request {
        let pending = self.pending.as_ref().map(|pending| &pending.request);
        pending.or(self.shown.as_ref().map(|shown| &shown.request)).cloned().unwrap_or_else(|| {
            Request {
                settings: Settings::new(self.browser_language),
                file: None,
                suspended_settings: None,
            }
        })
    }

    pub fn get_language(&self) -> Language {
        self.get_request().settings.language()
    }

    pub fn get_step(&self) -> usize {
        self.timeline.step
    }

    /// The step that is drawn, with a fraction during a move.
    pub fn get_time(&self) -> f64 {
        self.timeline.time
    }

    pub fn get_step_count(&self) -> usize {
        self.timeline.step_count
    }

    /// Whether the picture will change with no further input.
    pub fn is_animated(&self) -> bool {
        self.timeline.is_playing || self.timeline.is_moving()
    }

    /// Lets some seconds pass, and says whether more than the picture has changed.
    pub fn advance_time(&mut self, seconds: f64, reduced_motion: bool) -> bool {
        let before = (self.timeline.step, self.timeline.is_playing);
        self.timeline.advance_time(
            seconds * self.get_request().settings.read::<f64>(&SPEED),
            reduced_motion,
        );
        before != (self.timeline.step, self.timeline.is_playing)
    }

    /// The partition that the method in view ends on.
    pub fn get_labels(&self) -> Option<Vec<u32>> {
        self.shown.as_ref()?.walkthrough.get_labels()
    }

    /// Returns the explanation of the current step, which is empty if there is no result.
    pub fn explain_step(&self, localizer: &Localizer) -> Explanation {
        let context = self.get_resting_context(localizer);
        self.shown.as_ref().map(|it| it.walkthrough.explain_step(&context)).unwrap_or_default()
    }

    /// What the browser must now do, once.
    pub fn take_effects(&mut self, localizer: &Localizer) -> Vec<Effect> {
        self.restore_answers(localizer);
        if let Some(what) = self.requested_export.take() {
            self.run_export(&what, localizer);
        }
        std::mem::take(&mut self.effects)
    }

    /// `home` is the address of the site's folder.
    pub fn set_home(&mut self, home: String) {
        self.sharing.site_url = home;
    }

    /// Goes back to the `loaded` language, since the wording of the chosen one could not be
    /// downloaded, and offers to try again.
    pub fn report_wording_failure(&mut self, reason: &str, loaded: Language) {
        let retry = Change::of(&LANG, <&str>::from(self.get_language()));
        self.apply_change(&Change::of(&LANG, <&str>::from(loaded)));
        let diagnostic = Diagnostic::from(message!("download-failed", reason = reason));
        self.show_alert(diagnostic.with_suggestion(message!("offer-again"), retry));
    }

    /// A new alert, once.
    pub fn take_alert(&mut self) -> Option<Diagnostic> {
        self.unreported.take()
    }

    /// The step that the timeline is on or is heading for, at rest.
    pub(crate) fn get_resting_context<'a>(&self, localizer: &'a Localizer) -> FrameContext<'a> {
        FrameContext { step: self.timeline.step, progress: 1.0, hover: self.hover, localizer }
    }

    /// The context of the frame that is drawn. Going back plays a step's own move in reverse.
    fn get_frame_context<'a>(&self, localizer: &'a Localizer) -> FrameContext<'a> {
        let step = self.timeline.time.ceil();
        let share = 1.0 - (step - self.timeline.time);
        FrameContext {
            step: step as usize,
            progress: share * share * (3.0 - 2.0 * share),
            hover: self.hover,
            localizer,
        }
    }
}
