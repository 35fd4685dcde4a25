//! Principal component analysis: a manual search for the axes, the two clouds, and their
//! interpretation.

mod explanation;
mod search;
mod variables;

use grappe_core::factors::Placed;
use grappe_table::Table;
use search::Search;

use super::factor_views::{FactorMap, check_axes};
use super::prelude::*;
use crate::factors::{Fitted, Supplement};
use crate::pictures::camera::{Camera, SPACE_PANEL};
use crate::selection::{Chooser, Selection, note_unused_text_columns};

pub struct Pca {
    map: FactorMap,
    search: Search,
    supplement: Supplement,
    /// The active variables, followed by the supplementary numeric variables.
    variables: Vec<(String, Placed)>,
    camera: Camera,
    phases: Vec<Phase>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Phase {
    Raw,
    Centre,
    Scale,
    Turn,
    Best,
    Second,
    Rotate,
    Sphere,
    Duality,
    Eigenvalues,
    Plane,
    Circle,
    Supplement,
}

impl Method for Pca {
    const ENTRY: Entry = Entry {
        name: "pca",
        has_guess_prompts: true,
        has_tab: true,
        example: &[(&DATA, "diets")],
        has_axes: true,
        inputs: &[&ASIDE],
        primary_controls: &[&SCALE, &ACROSS, &UP],
        advanced_controls: &[&ASIDE],
        ..DEFAULT_ENTRY
    };

    type Trace = Supplement;

    fn select(table: &Table, settings: &Settings) -> Result<Selection, Diagnostic> {
        let mut selection = crate::factors::select_on_page(table, settings)?;
        note_unused_text_columns(table, &[], &mut selection.notes);
        Ok(selection)
    }

    fn estimate_operation_count(rows: f64, columns: f64, _: &Settings) -> f64 {
        4.0 * rows * columns * columns
    }

    fn run(
        Input { table, prepared, settings, .. }: Input,
        _: Progress,
    ) -> Result<Supplement, Diagnostic> {
        let axes = check_axes(prepared)?;
        if prepared.is_matrix() {
            return Ok(Supplement::default());
        }
        let pca = Fitted {
            points: &prepared.points,
            rows: &prepared.rows,
            variables: &prepared.variables,
            is_standardised: prepared.is_standardised,
            axes,
        };
        Supplement::of(Chooser::on_page(table, settings), &pca, None)
    }

    fn open(supplement: Supplement, prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        use Phase::*;
        let map = FactorMap::new(prepared.clone(), settings);
        let active = prepared
            .variables
            .iter()
            .take(prepared.points.width())
            .enumerate()
            .map(|(column, name)| (name.clone(), map.get_axes().variable(column)));
        let mut phases = vec![
            Raw,
            Centre,
            Scale,
            Turn,
            Best,
            Second,
            Rotate,
            Sphere,
            Duality,
            Eigenvalues,
            Plane,
            Circle,
        ];
        phases.extend(
            (map.supplementary_rows.len() + supplement.numbers.len() + supplement.categories.len()
                > 0)
            .then_some(Supplement),
        );
        Self {
            search: Search::new(&map, settings),
            variables: active.chain(supplement.numbers.clone()).collect(),
            camera: Camera::new(settings),
            map,
            supplement,
            phases,
        }
    }
}

impl Pca {
    fn get_prepared_data(&self) -> &PreparedData {
        &self.map.cloud.prepared
    }

    fn get_active_variables(&self) -> &[(String, Placed)] {
        &self.variables[..self.get_prepared_data().points.width()]
    }

    /// Returns the supplementary rows, and the levels of the supplementary categories.
    fn list_supplementary_points(&self) -> [Vec<(&str, &Placed)>; 2] {
        let levels = self.supplement.categories.iter().flat_map(|category| &category.levels);
        [
            self.map.supplementary_rows.iter().map(|row| (row.0.as_str(), &row.1)).collect(),
            levels.map(|level| (level.0.as_str(), &level.1)).collect(),
        ]
    }

    fn draw_plane(&self, context: &FrameContext, scene: &mut Scene) {
        let supplementary_points = if self.phases[context.step] == Phase::Supplement {
            self.list_supplementary_points()
        } else {
            Default::default()
        };
        let positions = supplementary_points.map(|items| {
            items
                .into_iter()
                .map(|(name, projection)| (name, self.map.get_position(projection)))
                .collect::<Vec<_>>()
        });
        let plot = self.map.draw_map(
            scene,
            &positions.concat().iter().map(|item| item.1).collect::<Vec<_>>(),
            context.localizer,
        );
        let label_bounds = [0, 1]
            .map(|kind| {
                self.map.draw_labelled_marks(scene, &plot, &positions[kind], kind + 1, context)
            })
            .concat();
        plot.draw_labels_and_targets(scene, context, &[], label_bounds);
    }
}

impl Walkthrough for Pca {
    fn get_step_count(&self) -> usize {
        self.phases.len() - 1
    }

    fn list_report_steps(&self) -> Vec<usize> {
        find_steps(
            &self.phases,
            &[Phase::Eigenvalues, Phase::Plane, Phase::Circle, Phase::Supplement],
        )
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let (localizer, phase, map) = (context.localizer, self.phases[context.step], &self.map);
        let create_panel = |name: &'static str| {
            Panel::new(name, localizer.get_text(&format!("panel-{name}")), String::new())
        };
        let (plane, sphere) = (
            map.cloud.create_panel(String::new(), localizer),
            self.camera.create_panel(localizer.get_text("panel-sphere"), localizer),
        );
        let list_variables = |range: std::ops::Range<usize>| {
            self.variables.iter().enumerate().skip(range.start).take(range.len()).map(
                |(index, (name, projection))| {
                    (name.as_str(), projection.clone(), Target::Item(index))
                },
            )
        };
        match phase {
            Phase::Raw | Phase::Centre | Phase::Scale => {
                vec![self.create_moments_panel(context), self.search.create_panel(phase, localizer)]
            }
            Phase::Turn | Phase::Best | Phase::Second | Phase::Rotate => {
                vec![create_panel("profile"), self.search.create_panel(phase, localizer)]
            }
            Phase::Sphere => vec![self.create_angles_panel(context), sphere.with_width(1.3)],
            Phase::Duality => vec![plane, sphere.with_width(1.3)],
            Phase::Eigenvalues => {
                vec![
                    map.create_eigenvalue_panel(map.count_kaiser_axes(), localizer),
                    create_panel("scree").with_width(1.3),
                ]
            }
            Phase::Plane => vec![map.create_individuals_panel(context), plane.with_width(1.3)],
            Phase::Circle => vec![
                map.create_quality_panel(
                    localizer.get_text("panel-variables"),
                    &mut list_variables(0..self.get_active_variables().len()),
                    context,
                ),
                create_panel("circle").with_width(1.3),
            ],
            Phase::Supplement => {
                let supplementary_items = self
                    .list_supplementary_points()
                    .concat()
                    .into_iter()
                    .map(|(name, projection)| (name, projection.clone(), Target::Cut));
                vec![
                    map.create_quality_panel(
                        localizer.get_text("panel-supplement"),
                        &mut list_variables(
                            self.get_active_variables().len()..self.variables.len(),
                        )
                        .chain(supplementary_items),
                        context,
                    ),
                    create_panel("circle"),
                    plane,
                ]
            }
        }
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        match panel {
            "search" => self.search.draw_cloud(self.phases[context.step], context, scene),
            "profile" => self.search.draw_profile(self.phases[context.step], context, scene),
            SPACE_PANEL => self.draw_sphere(context, scene),
            "circle" => self.draw_circle(context, scene),
            "scree" => self
                .map
                .create_scree_series(self.map.count_kaiser_axes(), context.localizer)
                .draw(scene, context),
            _ => self.draw_plane(context, scene),
        }
    }

    fn handle_gesture(&self, gesture: &Gesture, context: &FrameContext) -> Option<Change> {
        let turn_step = self.phases.iter().position(|phase| *phase == Phase::Turn)?;
        let can_turn = (Phase::Turn..=Phase::Second).contains(&self.phases[context.step]);
        self.camera
            .handle_gesture(gesture)
            .or_else(|| Some(Search::handle_gesture(gesture).filter(|_| can_turn)?.at(turn_step)))
    }

    fn get_guess_prompt(&self, step: usize) -> Option<GuessPrompt<'_>> {
        (self.phases[step] == Phase::Turn).then(|| GuessPrompt {
            question: message!("guess-axis"),
            input: guess_prompt::Input::Controls,
            hidden_panel: "profile",
        })
    }

    fn check_guess(&self, _: usize, _: &Guess) -> Option<GuessResult> {
        let [user_inertia, best_inertia] = [self.search.user_angle, self.search.best_angle]
            .map(|angle| self.search.compute_inertia(angle));
        let gap = (self.search.user_angle - self.search.best_angle)
            .sin()
            .abs()
            .asin()
            .to_degrees()
            .round();
        // In an isotropic cloud all axes have the same inertia, so any angle is correct.
        let is_correct = gap <= 5.0 || user_inertia >= 0.999 * best_inertia;
        Some(GuessResult::new(
            is_correct,
            message!("verdict-axis", gap = gap, own = user_inertia, best = best_inertia),
        ))
    }

    fn get_dependent_change(&self, picked: &Setting) -> Change {
        let plane = self.phases.iter().position(|phase| *phase == Phase::Plane);
        Change { step: plane.filter(|_| picked == &ACROSS || picked == &UP), ..Change::default() }
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        Some(ScriptSpec::Factors)
    }
}
