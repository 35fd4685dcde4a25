//! Agglomeration: find the cheapest pair, merge it, update the costs, and finally cut the tree.

mod cloud;
mod cost_matrix;
mod dendrogram;
mod explanation;
mod formulas;
mod level;
mod tables;

use std::rc::Rc;

use grappe_core::Progress;
use grappe_core::tree::{Linkage, Pair, Stage, Tree, agglomerate, pair_cost};
use grappe_i18n::{localize, message};
use grappe_scene::Scene;
use grappe_scene::colouring::Colouring;
use grappe_scene::dendrogram::Dendrogram;
use level::Level;

use super::measure::Heights;
use super::{DEFAULT_ENTRY, Entry, Input, Method};
use crate::diagnostic::Diagnostic;
use crate::guess_prompt::{self, Guess, GuessPrompt, GuessResult};
use crate::pictures::cloud::{CLOUD_PANEL, Cloud};
use crate::pictures::tree_panel::{TREE_PANEL, TreePanel};
use crate::script::{Clusterer, ScriptSpec};
use crate::settings::schema::*;
use crate::settings::{Change, Settings};
use crate::step_cache::StepCache;
use crate::study::PreparedData;
use crate::walkthrough::{Explanation, FrameContext, Gesture, Panel, Walkthrough};

/// The maximum number of classes for which the whole cost matrix is available at each step.
const MAX_STAGE_CLASS_COUNT: usize = 300;

pub struct Agglomeration {
    cloud: Cloud,
    tree: Tree,
    dendrogram: Dendrogram,
    /// The cost matrix of the first level with at most `MAX_STAGE_CLASS_COUNT` classes. Later
    /// matrices are derived from it.
    first_stage: Stage,
    linkage: Linkage,
    heights: Heights,
    /// The number of classes of the cut.
    k: usize,
    cut: Colouring,
    /// True if one click completes a whole merge.
    is_coarse: bool,
    levels: StepCache<Level>,
}

/// The phase of a step. `Find`, `Merge` and `Update` hold the index of their merge.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Start,
    Find(usize),
    Merge(usize),
    Update(usize),
    Cut,
}

impl Method for Agglomeration {
    const ENTRY: Entry = Entry {
        name: "tree",
        has_guess_prompts: true,
        adds_point_on_click: true,
        has_tab: true,
        example: &[(&DATA, "milk-alcohol"), (&SCALE, "standard"), (&LINKAGE, "ward")],
        inputs: &[&DISTANCE, &LINKAGE],
        primary_controls: &[&SCALE, &DISTANCE, &LINKAGE, &K],
        advanced_controls: &[&HEIGHTS, &PACE],
        ..DEFAULT_ENTRY
    };

    type Trace = (Tree, Stage);

    fn run(
        Input { prepared, settings, .. }: Input,
        progress: Progress,
    ) -> Result<Self::Trace, Diagnostic> {
        let linkage = settings.read(&LINKAGE);
        let tree = agglomerate(prepared.get_space(), linkage, progress)
            .map_err(|error| prepared.describe_error(error))?;
        let stage = Stage::after(
            prepared.get_space(),
            &tree,
            linkage,
            prepared.get_row_count().saturating_sub(MAX_STAGE_CLASS_COUNT),
        );
        Ok((tree, stage))
    }

    fn open(
        (tree, first_stage): Self::Trace,
        prepared: Rc<PreparedData>,
        settings: &Settings,
    ) -> Self {
        let (heights, k) = (
            Heights::new(&prepared, settings),
            settings.read::<usize>(&K).min(prepared.get_row_count()),
        );
        let dendrogram = heights.create_dendrogram(&tree).with_zoom_settings(settings);
        Self {
            cut: dendrogram.colour_cut(k),
            cloud: Cloud::new(prepared, settings),
            is_coarse: settings.is_coarse(),
            levels: StepCache::default(),
            linkage: heights.linkage,
            tree,
            dendrogram,
            first_stage,
            heights,
            k,
        }
    }
}

impl Agglomeration {
    fn get_prepared_data(&self) -> &PreparedData {
        &self.cloud.prepared
    }

    fn get_leaf_count(&self) -> usize {
        self.tree.leaf_count()
    }

    fn get_members(&self, node: usize) -> &[usize] {
        self.dendrogram.layout.members(node)
    }

    fn get_phase(&self, step: usize) -> Phase {
        let merge = step.saturating_sub(1) / 3;
        match step % 3 {
            _ if step == 0 => Phase::Start,
            _ if step >= self.get_step_count() => Phase::Cut,
            1 => Phase::Find(merge),
            0 if !self.is_coarse => Phase::Update(merge),
            _ => Phase::Merge(merge),
        }
    }

    /// Returns the phase and its progress. At the coarse pace, the completed merge is displayed
    /// instead of the update.
    fn get_phase_and_progress(&self, context: &FrameContext) -> (Phase, f64) {
        let phase = self.get_phase(context.step);
        let replaces_update = matches!(phase, Phase::Merge(_)) && context.step.is_multiple_of(3);
        (phase, if replaces_update { 1.0 } else { context.progress })
    }

    /// Returns the level whose classes the matrix displays in `phase`.
    fn get_displayed_level(&self, phase: Phase) -> Rc<Level> {
        self.get_level(match phase {
            Phase::Start => 0,
            Phase::Find(merge) | Phase::Merge(merge) => merge,
            Phase::Update(merge) => merge + 1,
            Phase::Cut => self.get_leaf_count() - self.k,
        })
    }

    fn get_node_name(&self, node: usize) -> String {
        self.dendrogram.get_node_name(node, &self.get_prepared_data().names)
    }
}

impl Walkthrough for Agglomeration {
    fn get_step_count(&self) -> usize {
        3 * (self.get_leaf_count() - 1)
    }

    fn stops_at(&self, step: usize) -> bool {
        !self.is_coarse || step.is_multiple_of(3)
    }

    fn get_labels(&self) -> Option<Vec<u32>> {
        Some(self.cut.labels.clone())
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        Some(ScriptSpec::Classes(Clusterer::Tree(self.linkage, self.k)))
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let (localizer, phase) = (context.localizer, self.get_phase(context.step));
        let classes = self.get_displayed_level(phase).nodes.len();
        let hint = match phase {
            Phase::Merge(_) => {
                localize!(localizer, "tree-classes-become", count = classes, after = classes - 1)
            }
            _ => localize!(localizer, "tree-classes", count = classes),
        };
        let tree = self.dendrogram.create_panel(self.heights.get_scale_name(), localizer);
        let costs =
            self.create_cost_panel(context).with_width(if tree.width > 1.0 { 0.72 } else { 1.0 });
        vec![self.cloud.create_panel(hint, localizer), costs, tree]
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        match panel {
            CLOUD_PANEL => self.draw_cloud(context, scene),
            TREE_PANEL => self.draw_tree(context, scene),
            _ => self.draw_matrix(context, scene),
        }
    }

    fn handle_gesture(&self, gesture: &Gesture, context: &FrameContext) -> Option<Change> {
        self.dendrogram.handle_gesture(gesture, self.get_phase(context.step) == Phase::Cut)
    }

    fn get_guess_prompt(&self, step: usize) -> Option<GuessPrompt<'_>> {
        let level = (step.is_multiple_of(3) && step + 3 < self.get_step_count())
            .then(|| self.get_level(step / 3))?;
        // The matrix is the only picture of distances that a plane cannot hold.
        let needs_matrix = !self.cloud.preserves_distances()
            && level.nodes.len() <= cost_matrix::MAX_MATRIX_CLASS_COUNT;
        let (labels, name) = (
            level.colouring.labels.clone(),
            Box::new(move |row| self.get_node_name(level.get_node(row))),
        );
        let input = guess_prompt::Input::Pick { cloud: &self.cloud, labels, max_count: 2, name };
        Some(GuessPrompt {
            question: message!("guess-pair"),
            input,
            hidden_panel: if needs_matrix { "" } else { "costs" },
        })
    }

    fn check_guess(&self, step: usize, guess: &Guess) -> Option<GuessResult> {
        let ([a, b], level) = (guess.picks[..].try_into().ok()?, self.get_level(step / 3));
        let cost = pair_cost(
            self.get_prepared_data().get_space(),
            &self.tree,
            self.linkage,
            level.merge_count,
            [a, b],
        );
        let names = [a, b].map(|slot| self.get_node_name(level.get_node(slot)));
        Some(self.heights.check_pair(
            names,
            Pair { a, b, cost },
            self.tree.merges()[level.merge_count],
        ))
    }

    fn get_dependent_change(&self, picked: &Setting) -> Change {
        if picked == &K { Change::default().at(usize::MAX) } else { Change::default() }
    }
}
