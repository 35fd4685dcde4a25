//! Segmentation: the splits of each predictor are evaluated in turn, and the best one is applied.

mod explanation;
mod pictures;

use grappe_core::distance::first_least;
use grappe_core::segmentation::{Rule, Segment, Split};
use grappe_table::Table;

use super::prelude::*;
use crate::problem::Problem;
use crate::selection::{Chooser, Selection};

/// The maximum number of splits that a step lists.
const MAX_LISTED_SPLIT_COUNT: usize = 15;

pub struct Segmentation {
    prepared: Rc<PreparedData>,
    problem: Problem,
    segments: Vec<Segment>,
    phases: Vec<Phase>,
    is_coarse: bool,
    /// The splits that each step lists, best first, and the number of splits evaluated.
    candidates: StepCache<(Vec<Split>, usize)>,
}

/// The phase of a step. `Try` and `Choose` hold the index of their segment.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Start,
    /// The second field is the index of the predictor.
    Try(usize, usize),
    Choose(usize),
    End,
}

impl Method for Segmentation {
    const ENTRY: Entry = Entry {
        name: "segmentation",
        example: &[(&DATA, "incomes")],
        has_cloud: false,
        inputs: &[&TARGET, &PREDICTORS, &DEPTH],
        primary_controls: &[&TARGET, &DEPTH],
        advanced_controls: &[&PACE, &PREDICTORS],
        ..DEFAULT_ENTRY
    };

    type Trace = (Problem, Vec<Segment>);

    fn select(table: &Table, settings: &Settings) -> Result<Selection, Diagnostic> {
        Problem::select(
            Chooser::on_page(table, settings),
            settings.columns(&TARGET).pop().as_deref(),
            &settings.columns(&PREDICTORS),
        )
    }

    fn estimate_operation_count(rows: f64, columns: f64, _: &Settings) -> f64 {
        400.0 * rows * columns
    }

    fn run(
        Input { table, prepared, settings, .. }: Input,
        _: Progress,
    ) -> Result<Self::Trace, Diagnostic> {
        let (target, rows) = (settings.columns(&TARGET).pop(), &prepared.rows);
        let problem = Problem::of(
            Chooser::on_page(table, settings),
            target.as_deref(),
            &settings.columns(&PREDICTORS),
            rows,
            settings.read(&DEPTH),
        )?;
        let segments = problem.segmenter.grow(&prepared.points);
        Ok((problem, segments))
    }

    fn open(
        (problem, segments): Self::Trace,
        prepared: Rc<PreparedData>,
        settings: &Settings,
    ) -> Self {
        let mut phases = vec![Phase::Start];
        for segment in (0..segments.len()).filter(|&index| segments[index].split.is_some()) {
            phases.extend(
                (0..problem.predictors.len())
                    .map(|predictor| Phase::Try(segment, predictor))
                    .chain([Phase::Choose(segment)]),
            );
        }
        phases.push(Phase::End);
        Self {
            prepared,
            problem,
            segments,
            phases,
            is_coarse: settings.is_coarse(),
            candidates: StepCache::default(),
        }
    }
}

impl Segmentation {
    fn get_segment_index(&self, step: usize) -> usize {
        if let Phase::Try(segment, _) | Phase::Choose(segment) = self.phases[step] {
            segment
        } else {
            0
        }
    }

    /// Returns the split of `segment` and the index of its left child, if the split is applied at
    /// or before `step`.
    fn get_applied_split(&self, segment: usize, step: usize) -> Option<&(Split, usize)> {
        self.segments[segment]
            .split
            .as_ref()
            .filter(|_| self.phases[..=step].contains(&Phase::Choose(segment)))
    }

    /// Returns the indices of the segments that are not split at `step`, from left to right.
    fn list_leaves(&self, step: usize) -> Vec<usize> {
        let (mut leaves, mut pending) = (Vec::new(), vec![0]);
        while let Some(segment) = pending.pop() {
            match self.get_applied_split(segment, step) {
                Some(&(_, left)) => pending.extend([left + 1, left]),
                None => leaves.push(segment),
            }
        }
        leaves
    }

    fn get_candidates(&self, step: usize) -> Rc<(Vec<Split>, usize)> {
        self.candidates.get_or_compute(step, || {
            let segment = &self.segments[self.get_segment_index(step)];
            let rank_splits = |predictor, count| {
                self.problem.segmenter.ranked(&self.prepared.points, segment, predictor, count)
            };
            match (self.phases[step], &segment.split) {
                (Phase::Try(_, predictor), _) => rank_splits(predictor, MAX_LISTED_SPLIT_COUNT),
                (Phase::Choose(_), Some((winner, _))) => {
                    let others = (0..self.problem.predictors.len())
                        .filter(|&predictor| predictor != winner.predictor);
                    let mut splits: Vec<Split> =
                        others.filter_map(|predictor| rank_splits(predictor, 1).0.pop()).collect();
                    splits.sort_unstable_by(|a, b| {
                        b.gain.total_cmp(&a.gain).then(a.predictor.cmp(&b.predictor))
                    });
                    splits.insert(0, winner.clone());
                    let count = splits.len();
                    (splits.into_iter().take(MAX_LISTED_SPLIT_COUNT).collect(), count)
                }
                _ => (Vec::new(), 0),
            }
        })
    }

    /// Returns the split to explain: the hovered one, or else the best.
    fn get_current_split(&self, context: &FrameContext) -> Option<Split> {
        let splits = &self.get_candidates(context.step).0;
        splits.get(context.get_hovered_item(splits.len()).unwrap_or(0)).cloned()
    }

    /// Formats the condition that holds on `side` of `split`.
    fn format_rule(&self, split: &Split, side: usize, localizer: &Localizer) -> String {
        match split.rule {
            Rule::Below(threshold) => format!(
                "{} {} {}",
                self.problem.predictors[split.predictor].0,
                ["<", "≥"][side],
                localizer.format_number(threshold)
            ),
            Rule::Levels(_) => localizer.format_argument(&Argument::from_items(
                self.problem.levels(split).unwrap_or_default()[side].iter(),
            )),
        }
    }

    /// Returns the column to draw: the numeric target, or the most frequent level in `segment`.
    fn get_dominant_column(&self, segment: &Segment) -> usize {
        first_least(segment.mean.iter().map(|share| -share))
    }

    /// Formats the value that `segment` predicts.
    fn format_prediction(&self, segment: &Segment, localizer: &Localizer) -> String {
        let level = self.get_dominant_column(segment);
        if self.problem.is_category {
            format!(
                "{} {}",
                self.prepared.variables[level],
                localizer.format_percent(segment.mean[level])
            )
        } else {
            localizer.format_number(segment.mean[0])
        }
    }
}

impl Walkthrough for Segmentation {
    fn get_step_count(&self) -> usize {
        self.phases.len() - 1
    }

    fn stops_at(&self, step: usize) -> bool {
        !(self.is_coarse && matches!(self.phases[step], Phase::Try(..)))
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        let predictors =
            self.problem.predictors.iter().map(|predictor| predictor.0.clone()).collect();
        let depth = self.problem.segmenter.max_depth;
        Some(ScriptSpec::Classes(Clusterer::Segmentation { predictors, depth }))
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let localizer = context.localizer;
        let target = Panel::new(
            "target",
            self.problem.target.clone(),
            localizer.get_text("segmentation-hint"),
        );
        vec![
            target,
            self.create_splits_panel(context),
            Panel::new("segments", localizer.get_text("panel-segments"), String::new())
                .with_width(1.25),
        ]
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        if panel == "target" {
            self.draw_target(context, scene)
        } else {
            self.draw_segments(context, scene)
        }
    }

    /// Returns each row's final segment, numbered from left to right as they are listed and drawn.
    fn get_labels(&self) -> Option<Vec<u32>> {
        let mut labels = vec![0; self.prepared.get_row_count()];
        for (label, leaf) in (0..).zip(self.list_leaves(self.get_step_count())) {
            self.segments[leaf].rows.iter().for_each(|&row| labels[row] = label);
        }
        Some(labels)
    }

    fn list_columns(&self, setting: &Setting) -> Vec<String> {
        if setting == &TARGET {
            vec![self.problem.target.clone()]
        } else {
            self.problem.predictors.iter().map(|predictor| predictor.0.clone()).collect()
        }
    }
}
