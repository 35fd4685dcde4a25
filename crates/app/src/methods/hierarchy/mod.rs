//! Interprets a complete tree: its nested partitions and their index, its ultrametric, and how well
//! the ultrametric preserves the true distances.

mod explanation;
mod pictures;

use grappe_core::tree::{Cophenetic, Linkage, Tree, agglomerate};
use grappe_scene::dendrogram::Dendrogram;

use super::measure::Heights;
use super::prelude::*;
use crate::pictures::tree_panel::TREE_PANEL;
use crate::settings::parse_point;

/// The class count of the finest partition that has a step.
const MAX_CLASS_COUNT: usize = 12;

pub struct Hierarchy {
    cloud: Cloud,
    tree: Tree,
    dendrogram: Dendrogram,
    heights: Heights,
    cophenetic: Cophenetic,
    /// Three distinct rows, or two if the table has only two. The most recently selected is last.
    selected_rows: Vec<usize>,
    phases: Vec<Phase>,
    partitions: StepCache<Colouring>,
    /// The true distance (x) and the cophenetic distance (y) of each plotted pair.
    sampled_distances: std::cell::OnceCell<Vec<Point>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Holds the class count of the partition.
    Partition(usize),
    Losses,
    Pair,
    Triple,
    Correlation,
}

impl Method for Hierarchy {
    const ENTRY: Entry = Entry {
        name: "hierarchy",
        example: &[(&DATA, "milk-alcohol"), (&SCALE, "standard"), (&LINKAGE, "ward")],
        inputs: &[&DISTANCE, &LINKAGE],
        primary_controls: &[&SCALE, &DISTANCE, &LINKAGE],
        advanced_controls: &[&HEIGHTS],
        ..DEFAULT_ENTRY
    };

    type Trace = (Tree, Cophenetic);

    fn run(
        Input { prepared, settings, .. }: Input,
        progress: Progress,
    ) -> Result<Self::Trace, Diagnostic> {
        let mut compute_trace = || {
            grappe_core::Error::check_rows(
                prepared.get_row_count(),
                grappe_core::neighbours::PAIRED_ROWS,
            )?;
            let tree = agglomerate(prepared.get_space(), settings.read(&LINKAGE), &mut |share| {
                progress(0.7 * share)
            })?;
            let cophenetic = Cophenetic::of(prepared.get_space(), &tree.layout(), &mut |share| {
                progress(0.7 + 0.3 * share)
            })?;
            Ok((tree, cophenetic))
        };
        compute_trace().map_err(|error| prepared.describe_error(error))
    }

    fn open(
        (tree, cophenetic): Self::Trace,
        prepared: Rc<PreparedData>,
        settings: &Settings,
    ) -> Self {
        let (n, heights) = (prepared.get_row_count(), Heights::new(&prepared, settings));
        let dendrogram = heights.create_dendrogram(&tree).with_zoom_settings(settings);
        let order = &dendrogram.layout.order;
        let chosen = parse_point(settings.get(&LEAVES))
            .unwrap_or_default()
            .into_iter()
            .map(|row| row as usize);
        let mut selected_rows = Vec::new();
        for row in [order[0], order[n / 2], order[n - 1], order[1]]
            .into_iter()
            .take(if n > 3 { 3 } else { 4 })
            .chain(chosen.filter(|&row| row < n))
        {
            selected_rows.retain(|&selected_row| selected_row != row);
            selected_rows.push(row);
        }
        selected_rows.drain(..selected_rows.len().saturating_sub(3));
        let mut phases: Vec<Phase> =
            (1..=n.min(MAX_CLASS_COUNT)).rev().map(Phase::Partition).collect();
        phases.extend((heights.linkage == Linkage::Ward).then_some(Phase::Losses));
        phases.extend(
            [Phase::Pair]
                .into_iter()
                .chain((n > 2).then_some(Phase::Triple))
                .chain([Phase::Correlation]),
        );
        Self {
            cloud: Cloud::new(prepared, settings),
            tree,
            dendrogram,
            heights,
            cophenetic,
            selected_rows,
            phases,
            partitions: StepCache::default(),
            sampled_distances: Default::default(),
        }
    }
}

impl Hierarchy {
    fn get_partition(&self, k: usize) -> Rc<Colouring> {
        self.partitions.get_or_compute(k, || {
            self.dendrogram
                .create_colouring(&|merge| merge + k < self.dendrogram.get_leaf_count(), false)
        })
    }

    /// Returns the pairs of selected rows that `phase` explains.
    fn list_selected_pairs(&self, phase: Phase) -> Vec<[usize; 2]> {
        match (phase, &self.selected_rows[..]) {
            (Phase::Pair, &[.., a, b]) => vec![[a, b]],
            (Phase::Triple, &[a, b, c]) => vec![[a, b], [a, c], [b, c]],
            _ => Vec::new(),
        }
    }

    fn get_cophenetic_distance(&self, [a, b]: [usize; 2]) -> f64 {
        self.dendrogram.get_height(self.dendrogram.layout.joining(a, b))
    }

    fn create_selection_change(&self, row: usize) -> Change {
        let rows: Vec<String> = self
            .selected_rows
            .iter()
            .filter(|&&selected_row| selected_row != row)
            .chain([&row])
            .map(usize::to_string)
            .collect();
        Change::of(&LEAVES, rows.join(","))
    }
}

impl Walkthrough for Hierarchy {
    fn get_step_count(&self) -> usize {
        self.phases.len() - 1
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        Some(ScriptSpec::Hierarchy(self.heights.linkage, self.heights.ward_scale))
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let (localizer, phase) = (context.localizer, self.phases[context.step]);
        let middle = match phase {
            Phase::Partition(k) => Panel::from_table(
                "reading",
                localize!(localizer, "panel-partition", k = k),
                self.get_partition(k).to_text_table(
                    "class-number",
                    &self.cloud.prepared.names,
                    context,
                ),
            ),
            Phase::Losses => {
                Panel::new("reading", localizer.get_text("panel-losses"), String::new())
            }
            Phase::Pair | Phase::Triple => Panel::from_table(
                "reading",
                localizer.get_text("panel-two-distances"),
                self.create_distance_table(phase, localizer),
            ),
            Phase::Correlation => {
                Panel::new("reading", localizer.get_text("panel-all-pairs"), String::new())
            }
        };
        let hint = if self.list_selected_pairs(phase).is_empty() {
            String::new()
        } else {
            localizer.get_text("hierarchy-hint")
        };
        vec![
            self.cloud.create_panel(hint, localizer),
            middle.with_width(0.85),
            self.dendrogram.create_panel(self.heights.get_scale_name(), localizer),
        ]
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        match (panel, self.phases[context.step]) {
            (CLOUD_PANEL, _) => self.draw_cloud(context, scene),
            (TREE_PANEL, _) => self.draw_tree(context, scene),
            (_, Phase::Losses) => self.draw_losses(context, scene),
            (_, Phase::Correlation) => self.draw_pairs(context, scene),
            _ => {}
        }
    }

    fn handle_gesture(&self, gesture: &Gesture, context: &FrameContext) -> Option<Change> {
        let Some(Target::Individual(row)) = gesture.target.filter(|_| !gesture.is_drag) else {
            return self.dendrogram.handle_gesture(gesture, false);
        };
        let step = if self.list_selected_pairs(self.phases[context.step]).is_empty() {
            self.phases.iter().position(|phase| *phase == Phase::Pair)?
        } else {
            context.step
        };
        Some(self.create_selection_change(row).at(step))
    }
}
