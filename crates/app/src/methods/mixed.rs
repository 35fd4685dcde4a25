//! Mixed clustering as one animation: points collapse into small classes, these classes merge, and
//! the points return to their positions.

use grappe_core::mixed::Mixed;
use grappe_core::tree::{Centres, Linkage, WardScale};
use grappe_scene::dendrogram::Dendrogram;
use grappe_scene::geometry::lerp;

use super::measure::{Heights, create_pair_count_formula, format_class_sizes};
use super::prelude::*;
use crate::pictures::plot::Plot;
use crate::pictures::tree_panel::TREE_PANEL;

pub struct MixedClustering {
    cloud: Cloud,
    mixed: Mixed,
    dendrogram: Dendrogram,
    /// The colouring of the leaves at the cut.
    cut: Colouring,
    phases: Vec<Phase>,
    /// The colouring of the individuals at each step.
    colourings: StepCache<Colouring>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Points,
    Small,
    Gather,
    Merge(usize),
    Cut,
    Spread,
    Pass(usize),
}

pub fn run_mixed(
    prepared: &PreparedData,
    settings: &Settings,
    progress: Progress,
) -> Result<Mixed, Diagnostic> {
    let small_class_count =
        settings.read::<usize>(&SMALL).min(prepared.get_row_count().div_ceil(2));
    Mixed::run(
        &prepared.points,
        small_class_count,
        settings.read(&K),
        settings.read(&SEED),
        progress,
    )
    .map_err(|error| prepared.describe_error(error))
}

impl Method for MixedClustering {
    const ENTRY: Entry = Entry {
        name: "mixed",
        example: &[(&DATA, "unequal"), (&POINTS, "1200"), (&SMALL, "15")],
        inputs: &[&SMALL, &K, &SEED],
        primary_controls: &[&SCALE, &SMALL, &K, &SEED],
        ..DEFAULT_ENTRY
    };

    type Trace = Mixed;

    fn estimate_operation_count(rows: f64, columns: f64, settings: &Settings) -> f64 {
        10.0 * rows * columns * settings.read::<f64>(&SMALL)
            + super::kmeans::estimate_run_operations(rows, columns, settings)
    }

    fn run(
        Input { prepared, settings, .. }: Input,
        progress: Progress,
    ) -> Result<Mixed, Diagnostic> {
        run_mixed(prepared, settings, progress)
    }

    fn open(mixed: Mixed, prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        let heights = Heights {
            linkage: Linkage::Ward,
            ward_scale: WardScale::Inertia,
            total_weight: prepared.points.total_weight(),
        };
        let dendrogram = heights.create_dendrogram(&mixed.tree).with_zoom_settings(settings);
        let mut phases = vec![Phase::Points, Phase::Small, Phase::Gather];
        phases.extend(
            (0..mixed.leaves.len() - 1).map(Phase::Merge).chain([Phase::Cut, Phase::Spread]),
        );
        phases.extend((0..mixed.consolidation.passes.len()).map(Phase::Pass));
        Self {
            cloud: Cloud::new(prepared, settings),
            cut: dendrogram.colour_cut(settings.read(&K)),
            mixed,
            dendrogram,
            phases,
            colourings: StepCache::default(),
        }
    }
}

impl MixedClustering {
    /// Returns the number of merges in effect at `step`.
    fn count_merges(&self, step: usize) -> usize {
        match self.phases[step] {
            Phase::Points | Phase::Small | Phase::Gather => 0,
            Phase::Merge(merge) => merge + 1,
            _ => self.mixed.leaves.len() - self.cut.sizes.len(),
        }
    }

    fn get_colouring(&self, step: usize) -> Rc<Colouring> {
        self.colourings.get_or_compute(step, || match self.phases[step] {
            Phase::Points => Colouring::from_singletons(self.cloud.prepared.get_row_count()),
            Phase::Pass(pass) => {
                let labels = self.mixed.consolidation.labels(&self.cloud.prepared.points, pass);
                Colouring::new(labels.clone(), &|row| {
                    self.cut.get_class_colour(labels[row] as usize)
                })
            }
            _ => {
                let (leaves, leaf_of) = (
                    self.dendrogram.colour_cut(self.mixed.leaves.len() - self.count_merges(step)),
                    &self.mixed.leaf_of,
                );
                Colouring::new(
                    leaf_of.iter().map(|&leaf| leaves.labels[leaf as usize]).collect(),
                    &|row| leaves.get_colour(leaf_of[row] as usize),
                )
            }
        })
    }

    fn list_moved_rows(&self, step: usize) -> Vec<usize> {
        let (before, current) = (self.get_colouring(step - 1), self.get_colouring(step));
        (0..current.labels.len()).filter(|&row| before.labels[row] != current.labels[row]).collect()
    }

    /// Returns, for each leaf, the screen position, the weight and the colour of the disc that
    /// contains it.
    fn list_discs(&self, plot: &Plot, step: usize) -> Vec<(Point, f64, Option<usize>)> {
        let (tree, merge_count) = (&self.mixed.tree, self.count_merges(step));
        let merged = if matches!(self.phases[step], Phase::Merge(_)) { merge_count } else { 0 };
        let (centres, classes) = (
            Centres::after(&self.mixed.centres, tree, Linkage::Ward, merged),
            self.dendrogram.colour_cut(tree.leaf_count() - merge_count),
        );
        tree.slots_after(merged)
            .into_iter()
            .enumerate()
            .map(|(leaf, slot)| {
                (
                    plot.to_screen(&centres.centre(slot)),
                    centres.weight(slot),
                    classes.get_colour(leaf),
                )
            })
            .collect()
    }

    fn draw_cloud(&self, context: &FrameContext, scene: &mut Scene) {
        let (plot, phase) =
            (self.cloud.draw_axes(scene, &[], context.localizer), self.phases[context.step]);
        let (before, current) =
            (self.get_colouring(context.step.saturating_sub(1)), self.get_colouring(context.step));
        let collapse_progress = match phase {
            Phase::Gather => context.progress,
            Phase::Merge(_) | Phase::Cut => 1.0,
            Phase::Spread => 1.0 - context.progress,
            _ => 0.0,
        };
        if collapse_progress == 0.0 {
            plot.draw_partition(scene, [&before, &current], context);
            plot.draw_rings(
                scene,
                if matches!(phase, Phase::Pass(_)) {
                    self.list_moved_rows(context.step)
                } else {
                    Vec::new()
                },
                context.progress,
            );
            return plot.draw_labels_and_targets(scene, context, &[], Vec::new());
        }
        plot.draw_marks(scene, 0.13 * collapse_progress, &|_| Some(None));
        let [old, new] = [context.step - 1, context.step].map(|step| self.list_discs(&plot, step));
        let get_position = |row: usize| {
            plot.get_position(row).lerp(new[self.mixed.leaf_of[row] as usize].0, collapse_progress)
        };
        plot.draw_marks_at(scene, f64::from(collapse_progress < 1.0), &get_position, &|row| {
            Some(current.get_colour(row))
        });
        let max_radius =
            0.17 * plot.viewport.screen.get_size().x.min(plot.viewport.screen.get_size().y);
        let mut drawn_centres = Vec::new();
        for (old, new) in old.into_iter().zip(new) {
            let (centre, weight) =
                (old.0.lerp(new.0, context.progress), lerp(old.1, new.1, context.progress));
            let radius = collapse_progress
                * (max_radius * (weight / self.cloud.prepared.points.total_weight()).sqrt())
                    .max(2.5);
            if !drawn_centres.contains(&centre) {
                let stroke = if old.1 < new.1 {
                    ColourToken::Accent.to_stroke(2.6)
                } else {
                    ColourToken::Surface.to_stroke(1.0)
                };
                scene.draw_marks(
                    vec![centre],
                    Glyph::Circle,
                    radius,
                    ColourToken::from_class(if context.progress < 0.5 { old.2 } else { new.2 })
                        .with_alpha(0.85),
                    stroke,
                );
                if radius > 11.0 {
                    scene.draw_text(
                        centre,
                        context
                            .localizer
                            .format_fixed(if context.progress < 0.5 { old.1 } else { new.1 }, 0),
                        ColourToken::Surface.to_font(11.0).to_bold(),
                        Anchor::Middle,
                    );
                }
                drawn_centres.push(centre);
            }
        }
    }

    fn explain_phase(&self, context: &FrameContext) -> (Explanation, Option<usize>) {
        let (localizer, prepared, mixed, classes) = (
            context.localizer,
            &self.cloud.prepared,
            &self.mixed,
            self.get_colouring(context.step),
        );
        let (n, small_class_count) = (prepared.get_row_count(), mixed.leaves.len());
        let create_share_formula = || {
            prepared.compute_inertia_bar(&classes.labels).unwrap_or_default().create_share_formula()
        };
        let create_explanation = |key: &str, count: usize| {
            Explanation::new(
                localize!(localizer, format!("mixed-{key}-title"), count = count),
                localizer.get_text(&format!("mixed-{key}")),
            )
        };
        match self.phases[context.step] {
            Phase::Points => {
                (create_explanation("points", n).with_formula(create_pair_count_formula(n)), None)
            }
            Phase::Small => (
                create_explanation("small", small_class_count).with_formula(create_share_formula()),
                Some(0),
            ),
            Phase::Gather => (
                create_explanation("gather", small_class_count)
                    .with_formula(create_pair_count_formula(small_class_count)),
                Some(1),
            ),
            Phase::Merge(merge) => {
                let (pair, centres) = (
                    mixed.tree.merges()[merge],
                    Centres::after(&mixed.centres, &mixed.tree, Linkage::Ward, merge),
                );
                let [a, b] = [pair.a, pair.b].map(|slot| centres.weight(slot));
                let [first, second] = [a, b].map(|weight| prepared.to_inertia(weight));
                let formula = formula!(
                    "Δ = {m_A m_B}/{m_A + m_B} d^2 = {# × #}/# × # = !",
                    first,
                    second,
                    first + second,
                    centres.squared_distance(pair.a, pair.b),
                    self.dendrogram.get_height(merge)
                );
                (
                    Explanation::new(
                        localize!(localizer, "mixed-merge-title", a = a, b = b),
                        localizer.get_text("mixed-merge"),
                    )
                    .with_formula(formula),
                    Some(2),
                )
            }
            Phase::Cut => (
                create_explanation("cut", self.cut.sizes.len())
                    .with_formula(create_share_formula()),
                Some(3),
            ),
            Phase::Spread => (
                create_explanation("spread", n)
                    .with_sentences([format_class_sizes(&classes.sizes, localizer)])
                    .with_formula(create_share_formula()),
                Some(3),
            ),
            Phase::Pass(_) if context.step == self.get_step_count() => (
                create_explanation("end", classes.sizes.len())
                    .with_sentences([format_class_sizes(&classes.sizes, localizer)])
                    .with_formula(create_share_formula()),
                Some(4),
            ),
            Phase::Pass(_) => (
                create_explanation("pass", self.list_moved_rows(context.step).len())
                    .with_formula(create_share_formula()),
                Some(4),
            ),
        }
    }
}

impl Walkthrough for MixedClustering {
    fn get_step_count(&self) -> usize {
        self.phases.len() - 1
    }

    fn get_labels(&self) -> Option<Vec<u32>> {
        Some(self.mixed.consolidation.final_labels(&self.cloud.prepared.points))
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        Some(ScriptSpec::Classes(Clusterer::Mixed(Box::new(self.mixed.clone()))))
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        let next = match self.phases[self.get_next_stop(context.step)] {
            Phase::Points | Phase::Small => "small",
            Phase::Gather => "gather",
            Phase::Merge(_) => "merge",
            Phase::Cut => "cut",
            Phase::Spread => "spread",
            Phase::Pass(_) => "pass",
        };
        let ((explanation, line_index), lines) =
            (self.explain_phase(context), ["small", "gather", "merge", "cut", "pass"]);
        let inertia =
            self.cloud.prepared.compute_inertia_bar(&self.get_colouring(context.step).labels);
        explanation
            .with_algorithm("mixed", &lines, line_index, context.localizer)
            .with_next_label("mixed", next, context.localizer)
            .with_inertia(inertia)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        vec![
            self.dendrogram.create_panel("inertia", context.localizer).with_width(1.0),
            self.cloud.create_panel(String::new(), context.localizer).with_width(1.5),
        ]
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        if panel != TREE_PANEL {
            return self.draw_cloud(context, scene);
        }
        let (tree, merge_count) = (&self.dendrogram, self.count_merges(context.step));
        match self.phases[context.step] {
            Phase::Points | Phase::Small => scene.draw_text(
                scene.size * 0.5,
                scene.truncate_text(
                    &context.localizer.get_text("mixed-no-tree"),
                    ColourToken::Muted.to_font(13.0),
                    scene.size.x,
                ),
                ColourToken::Muted.to_font(13.0),
                Anchor::Middle,
            ),
            Phase::Gather | Phase::Merge(_) => {
                let top = lerp(
                    tree.get_axis_maximum(merge_count.saturating_sub(1)),
                    tree.get_axis_maximum(merge_count),
                    context.progress,
                );
                let (plot, classes) = (
                    tree.draw_axes_around(
                        scene,
                        &[],
                        point(tree.positions[tree.get_leaf_count() + merge_count - 1].x, top),
                        context.localizer,
                    ),
                    tree.colour_cut(tree.get_leaf_count() - merge_count),
                );
                plot.draw_branches(scene, &classes, &|merge| merge + 1 < merge_count);
                merge_count.checked_sub(1).and_then(|merge| {
                    plot.highlight_merge(
                        scene,
                        merge,
                        ColourToken::Accent.to_stroke(3.0),
                        context.progress,
                        context.localizer,
                    )
                });
                plot.draw_leaves(scene, &classes, &[], context);
            }
            phase => {
                let plot = tree.draw_axes(scene, &[], context.localizer);
                plot.draw_tree(scene, &self.cut, context);
                plot.draw_cut(
                    scene,
                    self.cut.sizes.len(),
                    true,
                    &context.with_progress(if phase == Phase::Cut {
                        context.progress
                    } else {
                        1.0
                    }),
                );
            }
        }
    }

    fn handle_gesture(&self, gesture: &Gesture, context: &FrameContext) -> Option<Change> {
        let cut = self.phases.iter().position(|phase| *phase == Phase::Cut)?;
        let change = self.dendrogram.handle_gesture(gesture, context.step >= cut)?;
        Some(if change.value(K.name).is_some() {
            change.at(context.step.min(cut + 1))
        } else {
            change
        })
    }
}
