//! Compares two runs on one table, side by side on one timeline, and measures their agreement.

mod explanation;
mod matching;
mod sides;

use grappe_core::agreement::CrossTable;
use grappe_core::scaling::Scale;
use grappe_core::tree::{Linkage, WardScale};
use grappe_scene::dendrogram::Dendrogram;
use matching::ClassMatching;
use sides::Side;

use super::measure::Heights;
use super::prelude::*;

const PANEL_NAMES: [&str; 2] = ["first", "second"];

pub struct Comparison {
    sides: [SideView; 2],
    second_scale: Option<Scale>,
    table: CrossTable,
    /// The counterpart of each final class of the second side.
    matching: Vec<usize>,
    top_agreements: Vec<(Linkage, Vec<f64>)>,
    phases: Vec<Phase>,
}

struct SideView {
    side: Side,
    cloud: Cloud,
    /// The colouring of each frame, in the colours of the final classes.
    frames: Vec<Colouring>,
    dendrogram: Option<Dendrogram>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Frame(usize),
    Cross,
    Index,
    Top,
}

/// Returns the scale of the second side, or `None` if it shares that of the first.
fn get_second_scale(settings: &Settings) -> Option<Scale> {
    settings.get(&SECOND_SCALE).parse().ok().filter(|_| SECOND_SCALE.applies(settings))
}

impl Method for Comparison {
    const ENTRY: Entry = Entry {
        name: "compare",
        example: &[(&DATA, "USArrests"), (&SECOND, "average")],
        inputs: &[&FIRST, &SECOND, &SECOND_SCALE, &CATEGORY, &K, &SEED],
        primary_controls: &[&FIRST, &SECOND, &CATEGORY, &K, &SEED],
        advanced_controls: &[&SCALE, &SECOND_SCALE],
        ..DEFAULT_ENTRY
    };

    type Trace = ([Side; 2], Vec<(Linkage, Vec<f64>)>);

    fn estimate_operation_count(rows: f64, columns: f64, settings: &Settings) -> f64 {
        7.0 * super::measure::estimate_pairwise_operations(rows, columns)
            + super::kmeans::estimate_run_operations(rows, columns, settings)
    }

    fn run(input: Input, progress: Progress) -> Result<Self::Trace, Diagnostic> {
        let scale = get_second_scale(input.settings);
        let rescaled = scale.and_then(|scale| input.prepared.with_scale(scale)).map(Rc::new);
        let first = Side::compute(&input, &FIRST, None, &mut |share| progress(0.4 * share))?;
        let sides = [
            first,
            Side::compute(&input, &SECOND, rescaled, &mut |share| progress(0.4 + 0.4 * share))?,
        ];
        let top_agreements = sides::compute_top_agreements(input.prepared, &sides, &mut |share| {
            progress(0.8 + 0.2 * share)
        });
        Ok((sides, top_agreements.map_err(|error| input.prepared.describe_error(error))?))
    }

    fn open(
        (sides, top_agreements): Self::Trace,
        prepared: Rc<PreparedData>,
        settings: &Settings,
    ) -> Self {
        let table = CrossTable::of(sides[0].get_final_labels(), sides[1].get_final_labels());
        let matching = ClassMatching::new(&table).counterparts;
        let mut phases: Vec<Phase> =
            (0..sides[0].frames.len().max(sides[1].frames.len())).map(Phase::Frame).collect();
        phases.extend(
            [Phase::Cross, Phase::Index]
                .into_iter()
                .chain((!top_agreements.is_empty()).then_some(Phase::Top)),
        );
        let create_view = |side: Side, get_colour: &dyn Fn(u32) -> usize| {
            // A tree's finer classes are nested in its final classes, whereas k-means classes keep
            // their indices.
            let get_class = |frame: &[u32], individual: usize| {
                if side.tree.is_some() {
                    side.get_final_labels()[individual]
                } else {
                    frame[individual]
                }
            };
            let frames = side
                .frames
                .iter()
                .map(|frame| {
                    Colouring::new(frame.clone(), &|row| Some(get_colour(get_class(frame, row))))
                })
                .collect();
            let create_heights =
                |linkage| Heights { linkage, ward_scale: WardScale::WardD2, total_weight: 1.0 };
            let dendrogram = side
                .tree
                .as_ref()
                .zip(side.method_name.parse().ok())
                .map(|(tree, linkage)| create_heights(linkage).create_dendrogram(tree));
            SideView {
                cloud: Cloud::new(side.prepared.clone().unwrap_or(prepared.clone()), settings),
                side,
                frames,
                dendrogram,
            }
        };
        let [first, second] = sides;
        let get_counterpart =
            |class: u32| matching.get(class as usize).copied().unwrap_or(class as usize);
        Self {
            sides: [
                create_view(first, &|class| class as usize),
                create_view(second, &get_counterpart),
            ],
            second_scale: get_second_scale(settings),
            table,
            matching,
            top_agreements,
            phases,
        }
    }
}

impl SideView {
    /// Returns the index of the partition to display at `step`. The shorter run stays on its last
    /// frame.
    fn get_frame_index(&self, step: usize) -> usize {
        step.min(self.frames.len() - 1)
    }

    fn format_name(&self, localizer: &Localizer) -> String {
        self.side.category.as_ref().map_or_else(
            || localizer.get_text(&format!("run-{}", self.side.method_name)),
            |category| category.0.clone(),
        )
    }
}

impl Comparison {
    /// Returns the rows of the hovered cell, or else the rows outside the matched classes.
    fn list_highlighted_rows(&self, context: &FrameContext) -> Vec<usize> {
        let [first, second] = [0, 1].map(|side| self.sides[side].side.get_final_labels());
        let is_highlighted = |&row: &usize| match (context.hover, self.phases[context.step]) {
            (_, Phase::Frame(_)) => false,
            (Some(Target::Pair(a, b)), _) => (first[row] as usize, second[row] as usize) == (a, b),
            _ => self.matching[second[row] as usize] != first[row] as usize,
        };
        (0..first.len()).filter(is_highlighted).collect()
    }
}

impl Walkthrough for Comparison {
    fn get_step_count(&self) -> usize {
        self.phases.len() - 1
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        let clusterers = self.sides.each_ref().map(|side_view| side_view.side.clusterer.clone());
        Some(ScriptSpec::Comparison(Box::new(clusterers), self.second_scale))
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let create_panel = |side: usize| {
            Panel::new(
                PANEL_NAMES[side],
                self.sides[side].format_name(context.localizer),
                String::new(),
            )
        };
        vec![create_panel(0), create_panel(1), self.create_agreement_panel(context)]
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        let side_view = &self.sides[usize::from(panel == PANEL_NAMES[1])];
        let frames = [context.step.saturating_sub(1), context.step]
            .map(|step| &side_view.frames[side_view.get_frame_index(step)]);
        let tree_height = match &side_view.dendrogram {
            Some(_) if self.phases[context.step] == Phase::Top => scene.size.y,
            Some(_) if scene.size.y > 260.0 => 0.3 * scene.size.y,
            _ => 0.0,
        };
        let (size, split) = (scene.size, scene.size.y - tree_height);
        if split > 0.0 {
            scene.draw_inset(Rect::new(0.0, 0.0, size.x, split), &mut |scene| {
                let plot = side_view.cloud.draw_axes(scene, &[], context.localizer);
                plot.draw_partition(scene, frames, context);
                plot.draw_rings(
                    scene,
                    self.list_highlighted_rows(context),
                    if self.phases[context.step] == Phase::Cross { context.progress } else { 1.0 },
                );
                plot.draw_labels_and_targets(scene, context, &[], Vec::new());
            });
        }
        if let Some(tree) = side_view.dendrogram.as_ref().filter(|_| tree_height > 0.0) {
            scene.draw_inset(Rect::new(0.0, split, size.x, size.y), &mut |scene| {
                let plot = tree.draw_axes(
                    scene,
                    if split > 0.0 { &[] } else { &side_view.cloud.prepared.names },
                    context.localizer,
                );
                plot.draw_tree(scene, frames[1], context);
                plot.draw_cut(scene, frames[1].sizes.len(), false, &context.with_progress(1.0));
            });
        }
    }

    fn list_columns(&self, setting: &Setting) -> Vec<String> {
        self.sides[1]
            .side
            .category
            .iter()
            .filter(|_| setting == &CATEGORY)
            .map(|category| category.0.clone())
            .collect()
    }
}
