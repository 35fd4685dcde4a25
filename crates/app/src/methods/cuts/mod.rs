//! Clustering of one variable: the user's cut and its analysis of variance, then the optimal cuts.

mod explanation;
mod picture;

use grappe_core::anova::Anova;
use grappe_core::cuts::Sorted;
use grappe_core::distance::clearly_less;
use grappe_core::kmeans::{Algorithm, Rules, Seeding, Start};
use grappe_core::random::Random;
use grappe_table::Table;

use super::prelude::*;
use crate::selection::{Chooser, Selection, column};
use crate::settings::parse_point;

/// The number of k-means starts that the optimal classes are compared with.
const RESTART_COUNT: usize = 100;
/// The name of the panel that shows the values.
const VALUES_PANEL: &str = "values";

pub struct Cuts {
    prepared: Rc<PreparedData>,
    sorted: Sorted,
    /// The row indices, sorted by value.
    order: Vec<usize>,
    /// The user's cut, as the index of the first distinct value above it.
    user_cut: usize,
    trace: Trace,
    analyses: StepCache<(Colouring, Anova)>,
}

#[derive(Serialize, Deserialize)]
pub struct Trace {
    /// The optimal cuts for 1, 2, …, k classes.
    best_cuts: Vec<Vec<usize>>,
    /// The final within-class sum of squares of each k-means start.
    restart_sums: Vec<f64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Total,
    Within,
    Between,
    Test,
    /// Shows the optimal classes, and holds their count.
    Best(usize),
    Restarts,
}

impl Method for Cuts {
    const ENTRY: Entry = Entry {
        name: "cuts",
        has_guess_prompts: true,
        has_tab: true,
        example: &[(&DATA, "alcohol"), (&K, "4")],
        has_cloud: false,
        inputs: &[&VARIABLE, &K],
        primary_controls: &[&VARIABLE, &K],
        ..DEFAULT_ENTRY
    };

    type Trace = Trace;

    fn select(table: &Table, settings: &Settings) -> Result<Selection, Diagnostic> {
        let active = Chooser::on_page(table, settings).active();
        let name = settings
            .columns(&VARIABLE)
            .pop()
            .or(active.first().map(|column| column.name.clone()))
            .ok_or(message!("no-number-column"))?;
        Selection::on_page(table, &[column(table, &name)?.name.clone()], settings)
    }

    fn estimate_operation_count(rows: f64, _: f64, settings: &Settings) -> f64 {
        RESTART_COUNT as f64 * super::kmeans::estimate_run_operations(rows, 1.0, settings)
    }

    fn run(
        Input { prepared, settings, .. }: Input,
        progress: Progress,
    ) -> Result<Trace, Diagnostic> {
        let (points, k) = (&prepared.points, settings.read::<usize>(&K).max(2));
        let best = Sorted::of(points)
            .best_cuts(k, points.count())
            .map_err(|error| prepared.describe_error(error))?;
        let mut random = Random::new(1);
        let run_restart = |index: usize| {
            progress(index as f64 / RESTART_COUNT as f64);
            Ok(Rules::of(Algorithm::Lloyd)
                .fit(points, &Start::draw(points, k, None, Seeding::Random, &mut random)?)?
                .within_ss())
        };
        Ok(Trace {
            best_cuts: best,
            restart_sums: (0..RESTART_COUNT)
                .map(run_restart)
                .collect::<Result<_, _>>()
                .map_err(|error| prepared.describe_error(error))?,
        })
    }

    fn open(trace: Trace, prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        let (sorted, values) = (Sorted::of(&prepared.points), prepared.points.values());
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.sort_unstable_by(|&a, &b| values[a].total_cmp(&values[b]).then(a.cmp(&b)));
        // The default cut is just above the median.
        let cut = parse_point(settings.get(&CUT))
            .map_or(values[order[(order.len() - 1) / 2]], |cut| cut[0]);
        let user_cut =
            sorted.values.partition_point(|&value| value <= cut).clamp(1, sorted.values.len() - 1);
        Self { prepared, sorted, order, user_cut, trace, analyses: StepCache::default() }
    }
}

impl Cuts {
    fn get_class_count(&self) -> usize {
        self.trace.best_cuts.len()
    }

    fn get_phase(&self, step: usize) -> Phase {
        match step {
            0 => Phase::Total,
            1 => Phase::Within,
            2 => Phase::Between,
            3 => Phase::Test,
            _ if step < self.get_step_count() => Phase::Best(step - 2),
            _ => Phase::Restarts,
        }
    }

    fn get_cuts(&self, step: usize) -> &[usize] {
        match self.get_phase(step) {
            Phase::Total => &[],
            Phase::Within | Phase::Between | Phase::Test => std::slice::from_ref(&self.user_cut),
            Phase::Best(k) => &self.trace.best_cuts[k - 1],
            Phase::Restarts => &self.trace.best_cuts[self.get_class_count() - 1],
        }
    }

    fn get_analysis(&self, step: usize) -> Rc<(Colouring, Anova)> {
        self.analyses.get_or_compute(step, || {
            let labels = self.sorted.labels(&self.prepared.points, self.get_cuts(step));
            (
                Colouring::from_labels(&labels),
                Anova::of(&self.prepared.points, &labels, self.get_cuts(step).len() + 1),
            )
        })
    }

    /// Returns the midpoint of the two values that `cut` separates.
    fn get_threshold(&self, cut: usize) -> f64 {
        self.sorted.values[cut - 1].midpoint(self.sorted.values[cut])
    }

    /// Returns the share of the total sum of squares that the single `cut` explains.
    fn compute_explained_share(&self, cut: usize) -> f64 {
        let end = self.sorted.values.len();
        1.0 - (self.sorted.squares(0, cut) + self.sorted.squares(cut, end))
            / self.sorted.squares(0, end).max(f64::MIN_POSITIVE)
    }

    fn count_optimal_restarts(&self) -> usize {
        let best = self.get_analysis(self.get_step_count()).1.within_ss;
        self.trace.restart_sums.iter().filter(|&&sum| !clearly_less(best, sum)).count()
    }

    fn create_cut_change(&self, cut: usize, step: usize) -> Change {
        Change::of(&CUT, self.sorted.values[cut.clamp(1, self.sorted.values.len() - 1) - 1])
            .at(if (1..3).contains(&step) { step } else { 3 })
    }
}

impl Walkthrough for Cuts {
    fn get_step_count(&self) -> usize {
        self.get_class_count() + 3
    }

    fn get_labels(&self) -> Option<Vec<u32>> {
        Some(self.get_analysis(self.get_step_count()).0.labels.clone())
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        Some(ScriptSpec::Classes(Clusterer::Cuts(self.get_class_count())))
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let create_cut_action = |key: &str, cut| {
            SuggestedAction::new(message!(key), self.create_cut_change(cut, context.step))
        };
        let buttons = vec![
            ("←", create_cut_action("cuts-left", self.user_cut - 1)),
            ("→", create_cut_action("cuts-right", self.user_cut + 1)),
        ];
        let axis = Panel::new(
            VALUES_PANEL,
            self.prepared.variables[0].clone(),
            context.localizer.get_text("cuts-hint"),
        );
        vec![Panel { buttons, ..axis.with_width(1.6) }, self.create_anova_panel(context)]
    }

    fn draw_panel(&self, _: &str, context: &FrameContext, scene: &mut Scene) {
        self.draw_values(context, scene);
    }

    fn handle_gesture(&self, gesture: &Gesture, context: &FrameContext) -> Option<Change> {
        let cut = self.sorted.values.partition_point(|&value| value <= gesture.get_position().x);
        (gesture.is_drag || gesture.target.is_none())
            .then(|| self.create_cut_change(cut, context.step))
    }

    fn get_guess_prompt(&self, step: usize) -> Option<GuessPrompt<'_>> {
        (self.get_phase(step) == Phase::Test).then(|| GuessPrompt {
            question: message!("guess-cut"),
            input: guess_prompt::Input::Controls,
            hidden_panel: "",
        })
    }

    fn check_guess(&self, _: usize, _: &Guess) -> Option<GuessResult> {
        let [user_cut, best] = [self.user_cut, self.trace.best_cuts[1][0]];
        let sentence = message!(
            "verdict-cut",
            own = self.get_threshold(user_cut),
            share = 100.0 * self.compute_explained_share(user_cut),
            best = self.get_threshold(best),
            most = 100.0 * self.compute_explained_share(best)
        );
        Some(GuessResult::new(
            !clearly_less(
                self.compute_explained_share(user_cut),
                self.compute_explained_share(best),
            ),
            sentence,
        ))
    }

    fn list_columns(&self, setting: &Setting) -> Vec<String> {
        self.prepared.variables.iter().filter(|_| setting == &VARIABLE).cloned().collect()
    }

    fn get_dependent_change(&self, picked: &Setting) -> Change {
        if picked == &VARIABLE { Change::of(&CUT, "") } else { Change::default() }
    }
}
