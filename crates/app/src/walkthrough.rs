//! The interface through which a method presents its run. Every output is a pure function of the
//! run and of the `FrameContext`.

use grappe_i18n::{Argument, Formula, FormulaBuilder, Localizer, formula, message};
pub use grappe_scene::FrameContext;
use grappe_scene::chart::Chart;
use grappe_scene::element::Element;
use grappe_scene::svg::render_scene;
pub use grappe_scene::text_table::{Cell, Emphasis, Row, TextTable};
use grappe_scene::{Point, Scene, Target, Viewport};

use crate::diagnostic::SuggestedAction;
use crate::exercise::Problem;
use crate::guess_prompt::{Guess, GuessPrompt, GuessResult};
use crate::script::ScriptSpec;
use crate::settings::schema::{PANELS, Setting};
use crate::settings::{Change, Settings};

pub trait Walkthrough {
    /// Returns the index of the last step. Steps run from 0 to this index inclusive.
    fn get_step_count(&self) -> usize;

    /// Returns true if "next" and "back" stop at the step, and false if they animate through it.
    fn stops_at(&self, _step: usize) -> bool {
        true
    }

    /// Returns the step after `step` at which "next" stops.
    fn get_next_stop(&self, step: usize) -> usize {
        (step + 1..self.get_step_count())
            .find(|&step| self.stops_at(step))
            .unwrap_or(self.get_step_count())
    }

    /// Returns the steps that a report includes.
    fn list_report_steps(&self) -> Vec<usize> {
        vec![self.get_step_count()]
    }

    /// Returns the names of the columns that the setting resolves to, explicitly or by default.
    fn list_columns(&self, _setting: &Setting) -> Vec<String> {
        Vec::new()
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation;

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel>;

    /// Draws the panel named `panel`, whose body must be a scene.
    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene);

    /// Returns the value that the method uses for the setting when it is automatic.
    fn get_automatic_value(&self, _setting: &Setting) -> Option<usize> {
        None
    }

    /// Returns the class of each row in the final partition, if the method produces one.
    fn get_labels(&self) -> Option<Vec<u32>> {
        None
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        None
    }

    /// Returns the change that a click or a drag causes. After `None`, the lab may use the gesture
    /// to edit the points.
    fn handle_gesture(&self, _gesture: &Gesture, _context: &FrameContext) -> Option<Change> {
        None
    }

    /// Returns the additional change to apply when the user selects a value for the setting.
    fn get_dependent_change(&self, _picked: &Setting) -> Change {
        Change::default()
    }

    /// Returns the prompt that asks the student, at the given step, to predict the next step.
    fn get_guess_prompt(&self, _step: usize) -> Option<GuessPrompt<'_>> {
        None
    }

    fn check_guess(&self, _step: usize, _guess: &Guess) -> Option<GuessResult> {
        None
    }

    /// Returns the exercise that this walkthrough solves, if any.
    fn get_problem(&self) -> Option<&Problem> {
        None
    }

    /// Returns the settings that must stay fixed while points are edited.
    fn get_pinned_settings(&self) -> Change {
        Change::default()
    }
}

/// Returns the indices of the `phases` that occur in `included_phases`.
pub fn find_steps<Phase: PartialEq>(phases: &[Phase], included_phases: &[Phase]) -> Vec<usize> {
    (0..phases.len()).filter(|&step| included_phases.contains(&phases[step])).collect()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub title: String,
    pub sentences: Vec<String>,
    pub formulas: Vec<Formula>,
    pub suggestions: Vec<SuggestedAction>,
    /// The key and the current name of the class that the user can rename, if any.
    pub class_naming: Option<(String, String)>,
    /// The lines of the pseudocode. The line at `current_line_index` is highlighted.
    pub algorithm_lines: Vec<String>,
    pub current_line_index: Option<usize>,
    /// The label of the main button, which describes the next step.
    pub next_label: String,
    pub inertia: Option<InertiaBar>,
    pub chart: Option<Chart>,
}

impl Explanation {
    pub fn new(title: String, sentence: String) -> Self {
        Self { title, sentences: vec![sentence], ..Self::default() }
    }

    pub fn with_sentences(mut self, sentences: impl IntoIterator<Item = String>) -> Self {
        self.sentences.extend(sentences);
        self
    }

    pub fn with_formula(mut self, formula: FormulaBuilder) -> Self {
        self.formulas.push(formula.build_formula());
        self
    }

    pub fn with_suggestions(
        mut self,
        suggestions: impl IntoIterator<Item = SuggestedAction>,
    ) -> Self {
        self.suggestions.extend(suggestions);
        self
    }

    /// Sets the label of the main button to the message `{method}-next-{next}`.
    pub fn with_next_label(self, method: &str, next: &str, localizer: &Localizer) -> Self {
        Self { next_label: localizer.get_text(&format!("{method}-next-{next}")), ..self }
    }

    pub fn with_inertia(self, inertia: Option<InertiaBar>) -> Self {
        Self { inertia, ..self }
    }

    /// Sets the pseudocode to the messages `{method}-line-{line}`, one for each of `lines`.
    pub fn with_algorithm(
        self,
        method: &str,
        lines: &[&str],
        current_line_index: Option<usize>,
        localizer: &Localizer,
    ) -> Self {
        let lines =
            lines.iter().map(|line| localizer.get_text(&format!("{method}-line-{line}"))).collect();
        Self { algorithm_lines: lines, current_line_index, ..self }
    }
}

/// The decomposition of the inertia: total = within + between.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct InertiaBar {
    pub total: f64,
    pub within: f64,
    /// The part of `within` that the current step added.
    pub gained: f64,
    /// The mean squared distance to the centres minus `within`. It is 0 once the centres have moved
    /// to the class means.
    pub excess: f64,
}

impl InertiaBar {
    pub fn new(total: f64, within: f64) -> Self {
        Self { total, within: within.min(total), ..Self::default() }
    }

    pub fn get_between(&self) -> f64 {
        if grappe_core::distance::clearly_less(self.within, self.total) {
            self.total - self.within
        } else {
            0.0
        }
    }

    /// Returns the between-class inertia divided by the total, or 0 if the total is 0.
    pub fn get_explained_share(&self) -> f64 {
        if self.total > 0.0 { self.get_between() / self.total } else { 0.0 }
    }

    pub fn create_share_formula(&self) -> FormulaBuilder {
        let (between, total) = (message!("symbol-between"), message!("symbol-total"));
        // Identical rows have no inertia, so the share is undefined.
        if self.total == 0.0 {
            return formula!("I_# = I_# = !", between, total, 0.0);
        }
        formula!(
            "{I_#}/{I_#} = #/# = !",
            between,
            total,
            self.get_between(),
            self.total,
            Argument::from_share(self.get_explained_share())
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// The panel's identifier. On a small screen, the label of its tab is the message `tab-{name}`.
    pub name: &'static str,
    pub title: String,
    pub hint: String,
    /// The width relative to the other panels.
    pub width: f64,
    /// The table to display, or `None` if the body of the panel is a scene.
    pub text_table: Option<TextTable>,
    /// The symbol and the action of each small button beside the title.
    pub buttons: Vec<(&'static str, SuggestedAction)>,
}

impl Panel {
    pub fn from_table(name: &'static str, title: String, text_table: TextTable) -> Self {
        Self { text_table: Some(text_table), ..Self::new(name, title, String::new()) }
    }

    /// Retains the `panels` that the `PANELS` setting lists. If it lists none of them, which
    /// happens at some steps, all are retained.
    pub fn retain_chosen(panels: &mut Vec<Self>, settings: &Settings) {
        let is_chosen = |panel: &Self| settings.list(&PANELS).contains(&panel.name);
        if panels.iter().any(is_chosen) {
            panels.retain(is_chosen);
        }
    }

    pub fn with_width(self, width: f64) -> Self {
        Self { width, ..self }
    }

    pub fn new(name: &'static str, title: String, hint: String) -> Self {
        Self { name, title, hint, width: 1.0, text_table: None, buttons: Vec::new() }
    }
}

/// A pointer press in a scene, and the path of the pointer since then.
#[derive(Clone, Debug)]
pub struct Gesture {
    pub panel: String,
    pub target: Option<Target>,
    /// The viewport of the scene at the time of the press.
    pub viewport: Viewport,
    /// The pointer positions since the press, in pixels.
    pub path: Vec<Point>,
    /// True for a drag, and false for a click.
    pub is_drag: bool,
}

impl Gesture {
    /// Returns the current pointer position in world coordinates.
    pub fn get_position(&self) -> Point {
        self.viewport.to_world(self.path[self.path.len() - 1])
    }

    /// Returns the displacement of the pointer since the press, in world coordinates.
    pub fn get_displacement(&self) -> Point {
        self.get_position() - self.viewport.to_world(self.path[0])
    }
}

/// Renders `panel` as an SVG of `size` pixels.
pub fn render_panel(
    walkthrough: &dyn Walkthrough,
    panel: &Panel,
    context: &FrameContext,
    size: Point,
) -> Element {
    render_scene(&panel.title, size, &|scene| walkthrough.draw_panel(panel.name, context, scene))
}
