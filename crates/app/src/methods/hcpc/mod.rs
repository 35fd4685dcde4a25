//! Clustering on principal components: retain some axes, build Ward's tree, cut it, and
//! consolidate.

mod explanation;
mod pictures;

use grappe_core::agreement::{class_sizes, renumbered};
use grappe_core::hcpc::{Consolidated, Hcpc, R_AXES};
use grappe_core::tree::{Linkage, WardScale};
use grappe_scene::dendrogram::Dendrogram;
use grappe_table::Table;

use super::factor_views::{FactorMap, check_axes};
use super::measure::Heights;
use super::prelude::*;
use crate::pictures::camera::{Camera, SPACE_PANEL};
use crate::pictures::tree_panel::TREE_PANEL;
use crate::selection::Selection;

/// The maximum number of transfers that have a step each. The remaining transfers share one step.
const MAX_TRANSFER_STEP_COUNT: usize = 20;

pub struct ComponentClustering {
    map: FactorMap,
    trace: Trace,
    dendrogram: Dendrogram,
    is_consolidated: bool,
    camera: Camera,
    phases: Vec<Phase>,
    classes: StepCache<Colouring>,
}

#[derive(Serialize, Deserialize)]
pub struct Trace {
    hcpc: Hcpc,
    classes: Consolidated,
    /// The class sizes on R's default five axes, if all axes were retained and five give different
    /// classes.
    five_axes_sizes: Option<Vec<usize>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Axes,
    Tree,
    Gains,
    Cut,
    Assign,
    /// Holds the number of transfers completed at the end of the step.
    Transfer(usize),
    Settled,
    Space,
}

/// Returns the tree and the classes that `settings` specify. `axes` overrides the number of
/// retained axes.
pub fn cluster_components(
    prepared: &PreparedData,
    settings: &Settings,
    axes: Option<usize>,
    progress: Progress,
) -> Result<(Hcpc, Consolidated), Diagnostic> {
    let axis_count = axes.or(settings.get(&AXES).parse().ok()).unwrap_or(usize::MAX);
    let hcpc = Hcpc::of(check_axes(prepared)?.scores(&prepared.points, axis_count), progress)
        .map_err(|error| prepared.describe_error(error))?;
    let passes = if settings.is(&CONSOLIDATE, "yes") { grappe_core::hcpc::PASSES } else { 0 };
    let classes =
        hcpc.consolidate(settings.get(&K).parse().unwrap_or_else(|_| hcpc.suggested()), passes);
    Ok((hcpc, classes.map_err(|error| prepared.describe_error(error))?))
}

pub fn create_clusterer(hcpc: &Hcpc, classes: &Consolidated, is_consolidated: bool) -> Clusterer {
    let (order, cut) = (hcpc.order.clone(), classes.before.clone());
    Clusterer::Hcpc { axis_count: hcpc.scores.width(), order, cut, is_consolidated }
}

impl Method for ComponentClustering {
    const ENTRY: Entry = Entry {
        name: "hcpc",
        has_tab: true,
        example: &[(&DATA, "decastar")],
        has_axes: true,
        inputs: &[&ANALYSIS, &AXES, &K, &CONSOLIDATE, &ASIDE],
        primary_controls: &[&ANALYSIS, &SCALE, &AXES, &K],
        advanced_controls: &[&CONSOLIDATE, &ACROSS, &UP, &ASIDE],
        ..DEFAULT_ENTRY
    };

    type Trace = Trace;

    fn select(table: &Table, settings: &Settings) -> Result<Selection, Diagnostic> {
        crate::factors::select_on_page(table, settings)
    }

    fn run(
        Input { prepared, settings, .. }: Input,
        progress: Progress,
    ) -> Result<Trace, Diagnostic> {
        let compares_five_axes =
            settings.get(&AXES).is_empty() && check_axes(prepared)?.axes.len() > R_AXES;
        let progress_share = if compares_five_axes { 0.6 } else { 1.0 };
        let (hcpc, classes) = cluster_components(prepared, settings, None, &mut |share| {
            progress(progress_share * share)
        })?;
        let five = compares_five_axes
            .then(|| {
                cluster_components(prepared, settings, Some(R_AXES), &mut |share| {
                    progress(0.6 + 0.4 * share)
                })
                .ok()
            })
            .flatten();
        let five_axes_labels = five
            .map(|five| five.1.after)
            .filter(|labels| renumbered(labels) != renumbered(&classes.after));
        Ok(Trace {
            hcpc,
            classes,
            five_axes_sizes: five_axes_labels.map(|labels| class_sizes(&labels)),
        })
    }

    fn open(trace: Trace, prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        let heights = Heights {
            linkage: Linkage::Ward,
            ward_scale: WardScale::Inertia,
            total_weight: prepared.points.total_weight(),
        };
        let (is_consolidated, count) =
            (settings.is(&CONSOLIDATE, "yes"), trace.classes.transfers.len());
        let mut phases = vec![Phase::Axes, Phase::Tree, Phase::Gains, Phase::Cut];
        if is_consolidated {
            phases.push(Phase::Assign);
            phases.extend(
                (1..=count)
                    .filter(|&transfer_count| {
                        transfer_count <= MAX_TRANSFER_STEP_COUNT || transfer_count == count
                    })
                    .map(Phase::Transfer)
                    .chain([Phase::Settled]),
            );
        }
        phases.push(Phase::Space);
        let dendrogram = heights.create_dendrogram(&trace.hcpc.tree).with_zoom_settings(settings);
        Self {
            map: FactorMap::new(prepared, settings),
            camera: Camera::new(settings),
            classes: StepCache::default(),
            trace,
            dendrogram,
            is_consolidated,
            phases,
        }
    }
}

impl ComponentClustering {
    fn get_prepared_data(&self) -> &PreparedData {
        &self.map.cloud.prepared
    }

    fn get_class_count(&self) -> usize {
        class_sizes(&self.trace.classes.before).len()
    }

    fn get_axis_count(&self) -> usize {
        self.trace.hcpc.scores.width()
    }

    fn find_step(&self, phase: Phase) -> usize {
        self.phases.iter().position(|other| *other == phase).unwrap_or(0)
    }

    fn get_colouring(&self, step: usize) -> Rc<Colouring> {
        self.classes.get_or_compute(step, || {
            let classes = &self.trace.classes;
            match self.phases[step] {
                Phase::Axes | Phase::Tree | Phase::Gains => {
                    Colouring::from_singletons(self.get_prepared_data().get_row_count())
                }
                Phase::Cut => Colouring::from_labels(&classes.before),
                Phase::Assign => Colouring::from_labels(&classes.assigned),
                Phase::Transfer(transfer_count) => {
                    let mut labels = classes.assigned.clone();
                    classes.transfers[..transfer_count]
                        .iter()
                        .for_each(|&(row, class)| labels[row as usize] = class);
                    Colouring::from_labels(&labels)
                }
                Phase::Settled | Phase::Space => Colouring::from_labels(&classes.after),
            }
        })
    }

    /// Returns the rows whose class at `step` differs from their class in the cut of the tree.
    fn list_moved_rows(&self, step: usize) -> Vec<usize> {
        let (current, cut) = (self.get_colouring(step), &self.trace.classes.before);
        (0..cut.len())
            .filter(|&row| step > self.find_step(Phase::Cut) && current.labels[row] != cut[row])
            .collect()
    }
}

impl Walkthrough for ComponentClustering {
    fn get_step_count(&self) -> usize {
        self.phases.len() - 1
    }

    fn list_report_steps(&self) -> Vec<usize> {
        find_steps(&self.phases, &[Phase::Gains, Phase::Cut, Phase::Settled, Phase::Space])
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let (localizer, plane) =
            (context.localizer, self.map.cloud.create_panel(String::new(), context.localizer));
        let create_chart_panel = |name: &'static str| {
            Panel::new(
                name,
                localizer.get_text(&format!("panel-{name}")),
                localizer.get_text("click-to-choose"),
            )
            .with_width(0.85)
        };
        let create_classes_panel = || {
            Panel::from_table(
                "numbers",
                localizer.get_text("panel-classes"),
                self.get_colouring(context.step).to_text_table(
                    "class-number",
                    &self.get_prepared_data().names,
                    context,
                ),
            )
        };
        let tree = self.dendrogram.create_panel("inertia", localizer);
        match self.phases[context.step] {
            Phase::Axes => {
                vec![
                    plane,
                    self.map.create_eigenvalue_panel(self.get_axis_count(), localizer),
                    create_chart_panel("scree"),
                ]
            }
            Phase::Tree | Phase::Gains | Phase::Cut => {
                vec![plane, create_chart_panel("gains"), tree]
            }
            Phase::Space => vec![
                create_classes_panel().with_width(0.7),
                self.camera
                    .create_panel(localizer.get_text("panel-tree-over-plane"), localizer)
                    .with_width(1.6),
            ],
            _ => vec![plane, create_classes_panel().with_width(0.75), tree],
        }
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        match panel {
            CLOUD_PANEL => self.draw_plane(context, scene),
            TREE_PANEL => self.draw_tree(context, scene),
            SPACE_PANEL => self.draw_space(context, scene),
            "scree" => self
                .map
                .create_scree_series(self.get_axis_count(), context.localizer)
                .draw(scene, context),
            _ => self.draw_gains(context, scene),
        }
    }

    fn handle_gesture(&self, gesture: &Gesture, context: &FrameContext) -> Option<Change> {
        let cut = self.find_step(Phase::Cut);
        match (gesture.panel.as_str(), gesture.target) {
            ("scree", Some(Target::Item(axes))) => Some(Change::of(&AXES, axes)),
            ("gains", Some(Target::Item(k))) => Some(Change::of(&K, k).at(cut)),
            _ => self.camera.handle_gesture(gesture).or_else(|| {
                let change = self.dendrogram.handle_gesture(gesture, context.step >= cut)?;
                Some(if change.value(K.name).is_some() { change.at(cut) } else { change })
            }),
        }
    }

    fn get_automatic_value(&self, setting: &Setting) -> Option<usize> {
        [(&K, self.get_class_count()), (&AXES, self.get_axis_count())]
            .into_iter()
            .find(|entry| entry.0 == setting)
            .map(|entry| entry.1)
    }

    fn get_labels(&self) -> Option<Vec<u32>> {
        Some(self.trace.classes.after.clone())
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        let Trace { hcpc, classes, .. } = &self.trace;
        Some(ScriptSpec::Classes(create_clusterer(hcpc, classes, self.is_consolidated)))
    }
}
