//! Divisive clustering: a splinter group leaves the class with the largest diameter, one individual
//! at a time.

mod explanation;
mod pictures;

use grappe_core::tree::divisive::{Division, Splinter};
use grappe_scene::dendrogram::Dendrogram;

use super::prelude::*;
use crate::pictures::tree_panel::TREE_PANEL;

pub struct Divisive {
    cloud: Cloud,
    division: Division,
    dendrogram: Dendrogram,
    k: usize,
    is_coarse: bool,
    phases: Vec<Phase>,
    colourings: StepCache<Colouring>,
    /// The individuals that remain before each step, with their mean distances to the rest and to
    /// the splinter group.
    mean_distances: StepCache<Vec<(usize, [f64; 2])>>,
}

/// The phase of a step. `Widest`, `Leave` and `Split` hold the index of their split.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Start,
    Widest(usize),
    /// The second field is the number of individuals that have already left.
    Leave(usize, usize),
    Split(usize),
    Cut,
}

impl Method for Divisive {
    const ENTRY: Entry = Entry {
        name: "divisive",
        example: &[(&DATA, "milk-alcohol")],
        inputs: &[&DISTANCE],
        primary_controls: &[&SCALE, &DISTANCE, &K],
        advanced_controls: &[&PACE],
        ..DEFAULT_ENTRY
    };

    type Trace = Division;

    fn estimate_operation_count(rows: f64, columns: f64, _: &Settings) -> f64 {
        super::measure::estimate_pairwise_operations(rows, columns) * rows.sqrt()
    }

    fn run(Input { prepared, .. }: Input, progress: Progress) -> Result<Division, Diagnostic> {
        Division::run(prepared.get_space(), progress)
            .map_err(|error| prepared.describe_error(error))
    }

    fn open(division: Division, prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        let mut phases = vec![Phase::Start];
        for (index, split) in division.splits.iter().enumerate() {
            phases.push(Phase::Widest(index));
            phases.extend(
                (0..split.leavers.len())
                    .map(|before| Phase::Leave(index, before))
                    .chain([Phase::Split(index)]),
            );
        }
        phases.push(Phase::Cut);
        let heights = division.tree.merges().iter().map(|merge| merge.cost).collect();
        Self {
            dendrogram: Dendrogram::new(division.tree.layout_by_rows(), heights)
                .with_zoom_settings(settings),
            k: settings.read::<usize>(&K).min(prepared.get_row_count()),
            cloud: Cloud::new(prepared, settings),
            is_coarse: settings.is_coarse(),
            colourings: StepCache::default(),
            mean_distances: StepCache::default(),
            division,
            phases,
        }
    }
}

impl Divisive {
    fn get_merge_index(&self, split: usize) -> usize {
        self.dendrogram.get_leaf_count() - 2 - split
    }

    fn get_members(&self, split: usize) -> &[usize] {
        self.dendrogram
            .layout
            .members(self.dendrogram.get_leaf_count() + self.get_merge_index(split))
    }

    fn get_class_count(&self, step: usize) -> usize {
        match self.phases[step] {
            Phase::Start => 1,
            Phase::Widest(split) | Phase::Leave(split, _) => split + 1,
            Phase::Split(split) => split + 2,
            Phase::Cut => self.k,
        }
    }

    fn get_colouring(&self, step: usize) -> Rc<Colouring> {
        self.colourings.get_or_compute(self.get_class_count(step), || {
            self.dendrogram.colour_cut(self.get_class_count(step))
        })
    }

    /// Returns the index of the current split, and the members of its splinter group at the end of
    /// `step`.
    fn get_splinter_group(&self, step: usize) -> Option<(usize, &[u32])> {
        match self.phases[step] {
            Phase::Widest(split) => Some((split, &[])),
            Phase::Leave(split, before) => {
                Some((split, &self.division.splits[split].leavers[..=before]))
            }
            Phase::Split(split) => Some((split, &self.division.splits[split].leavers)),
            Phase::Start | Phase::Cut => None,
        }
    }

    /// Returns the remaining individuals and their mean distances at `step`, best candidate first.
    fn get_mean_distances(&self, step: usize) -> Rc<Vec<(usize, [f64; 2])>> {
        self.mean_distances.get_or_compute(step, || {
            let Some((split, leavers)) = self.get_splinter_group(step) else { return Vec::new() };
            let leaving = if matches!(self.phases[step], Phase::Leave(..)) {
                leavers.split_last()
            } else {
                None
            };
            let mut splinter =
                Splinter::new(self.cloud.prepared.get_space(), self.get_members(split));
            leaving
                .map_or(leavers, |parts| parts.1)
                .iter()
                .for_each(|&leaver| splinter.leave(leaver as usize));
            let mut means: Vec<_> = splinter.means().collect();
            let get_sort_key = |(row, means): &(usize, [f64; 2])| {
                if leaving.is_some_and(|parts| *parts.0 as usize == *row) {
                    f64::MIN
                } else {
                    means[1] - means[0]
                }
            };
            means.sort_unstable_by(|a, b| {
                get_sort_key(a).total_cmp(&get_sort_key(b)).then(a.0.cmp(&b.0))
            });
            means
        })
    }
}

impl Walkthrough for Divisive {
    fn get_step_count(&self) -> usize {
        self.phases.len() - 1
    }

    fn stops_at(&self, step: usize) -> bool {
        !(self.is_coarse && matches!(self.phases[step], Phase::Widest(_) | Phase::Leave(..)))
    }

    fn get_labels(&self) -> Option<Vec<u32>> {
        Some(self.dendrogram.colour_cut(self.k).labels)
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        Some(ScriptSpec::Classes(Clusterer::Divisive(self.k)))
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        let next = match self.phases[self.get_next_stop(context.step)] {
            Phase::Start | Phase::Widest(_) => "widest",
            Phase::Leave(_, 0) => "first",
            Phase::Leave(..) => "follow",
            Phase::Split(_) => "split",
            Phase::Cut => "cut",
        };
        let ((explanation, line_index), lines) =
            (self.explain_phase(context), ["start", "widest", "first", "follow", "cut"]);
        let inertia =
            self.cloud.prepared.compute_inertia_bar(&self.get_colouring(context.step).labels);
        explanation
            .with_algorithm("divisive", &lines, Some(line_index), context.localizer)
            .with_next_label("divisive", next, context.localizer)
            .with_inertia(inertia)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let (localizer, classes) = (context.localizer, self.get_colouring(context.step));
        let middle = match self.phases[context.step] {
            Phase::Start | Phase::Cut => Panel::from_table(
                "costs",
                localizer.get_text("panel-classes"),
                classes.to_text_table("class-number", &self.cloud.prepared.names, context),
            ),
            _ => Panel::from_table(
                "costs",
                localizer.get_text("panel-mean-distances"),
                self.create_candidate_table(context),
            ),
        };
        vec![
            self.cloud.create_panel(
                localize!(localizer, "tree-classes", count = classes.sizes.len()),
                localizer,
            ),
            middle,
            self.dendrogram.create_panel("diameter", localizer),
        ]
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        if panel == TREE_PANEL {
            self.draw_tree(context, scene)
        } else {
            self.draw_cloud(context, scene)
        }
    }

    fn handle_gesture(&self, gesture: &Gesture, context: &FrameContext) -> Option<Change> {
        self.dendrogram.handle_gesture(gesture, self.phases[context.step] == Phase::Cut)
    }

    fn get_dependent_change(&self, picked: &Setting) -> Change {
        if picked == &K { Change::default().at(usize::MAX) } else { Change::default() }
    }
}
