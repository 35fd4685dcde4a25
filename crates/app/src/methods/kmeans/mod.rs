//! k-means: choose centres, then improve the classes until the stopping rule holds.

mod explanation;
mod guess_prompts;
mod picture;
mod restarts;
mod steps;
mod transfers;

use std::rc::Rc;

use grappe_core::kmeans::{Algorithm, MAX_PASSES, Rules, Run, Seeding, Start, Stop};
use grappe_core::random::Random;
use grappe_core::{Error, Points, Progress};
use grappe_scene::{Scene, Target};
use restarts::Restarts;
use steps::{Phase, State};

use super::{DEFAULT_ENTRY, Entry, Input, Method};
use crate::diagnostic::Diagnostic;
use crate::guess_prompt::{Guess, GuessPrompt, GuessResult};
use crate::pictures::cloud::Cloud;
use crate::script::{Clusterer, ScriptSpec};
use crate::settings::schema::*;
use crate::settings::{Change, Settings, parse_points, write_point};
use crate::step_cache::StepCache;
use crate::study::PreparedData;
use crate::walkthrough::{Explanation, FrameContext, Gesture, Panel, Walkthrough};

pub struct KMeans {
    cloud: Cloud,
    rules: Rules,
    run: Run,
    restarts: Restarts,
    /// The value of the `START` setting.
    start_mode: String,
    /// True if one click completes a whole pass of transfers.
    is_coarse: bool,
    phases: Vec<Phase>,
    states: StepCache<State>,
}

pub fn read_rules(settings: &Settings) -> Rules {
    let stop = settings.read(&STOP);
    Rules {
        algorithm: settings.read(&ALGORITHM),
        tolerance: settings.read::<f64>(&TOLERANCE) / 100.0,
        passes: if stop == Stop::Passes { settings.read(&PASSES) } else { MAX_PASSES },
        order: settings.read(&ORDER),
        stop,
    }
}

/// Returns the seeding method. With a manual start, the missing centres are drawn at random.
pub fn read_seeding(settings: &Settings) -> Seeding {
    settings.get(&START).parse().unwrap_or(Seeding::Random)
}

/// Runs k-means once, as `settings` specify.
pub fn run_kmeans(
    prepared: &PreparedData,
    settings: &Settings,
    progress: Progress,
) -> Result<Run, Error> {
    let (points, k) = (&prepared.points, settings.read(&K));
    let manual_centres = read_manual_centres(prepared, settings, k)?;
    let start = Start::draw(
        points,
        k,
        manual_centres.as_ref(),
        read_seeding(settings),
        &mut Random::new(settings.read(&SEED)),
    )?;
    read_rules(settings).run(points, &start, progress)
}

/// Returns the estimated operation count of one run.
pub fn estimate_run_operations(rows: f64, columns: f64, settings: &Settings) -> f64 {
    10.0 * rows * columns * (settings.read::<f64>(&K) + 2.0)
}

impl Method for KMeans {
    const ENTRY: Entry = Entry {
        name: "kmeans",
        has_guess_prompts: true,
        adds_point_on_click: true,
        has_tab: true,
        example: &[(&DATA, "blobs")],
        inputs: &[&K, &START, &SEED, &CENTRES, &ALGORITHM, &ORDER, &STOP, &TOLERANCE, &PASSES],
        primary_controls: &[&SCALE, &K, &START, &ALGORITHM, &SEED],
        advanced_controls: &[&ASSIGN, &PACE, &ORDER, &STOP, &TOLERANCE, &PASSES],
        ..DEFAULT_ENTRY
    };

    type Trace = (Run, Restarts);

    fn estimate_operation_count(rows: f64, columns: f64, settings: &Settings) -> f64 {
        26.0 * estimate_run_operations(rows, columns, settings)
    }

    fn run(
        Input { prepared, settings, .. }: Input,
        progress: Progress,
    ) -> Result<Self::Trace, Diagnostic> {
        let run = run_kmeans(prepared, settings, &mut |share| progress(0.3 * share));
        let add_restarts = |run| {
            Ok((
                Restarts::compute(&prepared.points, read_rules(settings), &run, &mut |share| {
                    progress(0.3 + 0.7 * share)
                })?,
                run,
            ))
        };
        run.and_then(add_restarts)
            .map(|(restarts, run)| (run, restarts))
            .map_err(|error| prepared.describe_error(error))
    }

    fn open((run, restarts): Self::Trace, prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        Self {
            cloud: Cloud::new(prepared, settings),
            rules: read_rules(settings),
            start_mode: settings.get(&START).to_owned(),
            is_coarse: settings.is_coarse(),
            phases: steps::list_phases(
                &run,
                run.algorithm == Algorithm::Lloyd && settings.is(&ASSIGN, "each"),
            ),
            states: StepCache::default(),
            run,
            restarts,
        }
    }
}

/// Returns the first `k` manually placed centres, if there are any.
fn read_manual_centres(
    prepared: &PreparedData,
    settings: &Settings,
    k: usize,
) -> Result<Option<Start>, Error> {
    let Some(all) = parse_points(settings.get(&CENTRES)) else { return Ok(None) };
    let first = Points::new(all.rows().take(k).flatten().copied().collect(), all.width())?;
    // The scaling of a distance matrix applies to its columns, not to the coordinates derived from
    // it.
    let centres = if prepared.is_matrix() { first } else { prepared.scaling.apply(&first)? };
    Start::given(&prepared.points, centres).map(Some)
}

impl KMeans {
    fn get_prepared_data(&self) -> &PreparedData {
        &self.cloud.prepared
    }

    fn get_class_count(&self) -> usize {
        self.run.start.centres().count()
    }

    /// Returns the number of centres that were placed manually instead of drawn at random.
    fn count_manual_centres(&self) -> usize {
        self.get_class_count() - self.run.start.drawn_rows().len()
    }

    fn awaits_centres(&self, step: usize) -> bool {
        step == 0
            && self.start_mode == "hand"
            && self.count_manual_centres() < self.get_class_count()
    }

    fn create_start_change(&self, centres: impl Iterator<Item = Vec<f64>>) -> Change {
        let centres: Vec<String> = centres.map(|centre| write_point(&centre)).collect();
        Change::of(&START, "hand").and(&CENTRES, centres.join(";"))
    }

    fn get_raw_centres(&self, step: usize) -> Vec<Vec<f64>> {
        self.get_state(step)
            .centres
            .rows()
            .map(|centre| self.get_prepared_data().to_table_units(centre))
            .collect()
    }
}

impl Walkthrough for KMeans {
    fn get_step_count(&self) -> usize {
        self.phases.len() - 1
    }

    fn stops_at(&self, step: usize) -> bool {
        !(self.is_coarse && matches!(self.get_phase(step), Phase::Transfer(..)))
    }

    fn get_labels(&self) -> Option<Vec<u32>> {
        Some(self.run.final_labels(&self.get_prepared_data().points))
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        let (rules, start) = (self.rules, self.run.start.clone());
        Some(ScriptSpec::Classes(Clusterer::KMeans { rules, start }))
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let hint = match () {
            () if self.awaits_centres(context.step) => "kmeans-hint-place",
            () if self.get_prepared_data().is_editable() => "kmeans-hint-edit",
            () => "kmeans-hint-point",
        };
        vec![self.cloud.create_panel(context.localizer.get_text(hint), context.localizer)]
    }

    fn draw_panel(&self, _: &str, context: &FrameContext, scene: &mut Scene) {
        self.draw_cloud(context, scene);
    }

    fn handle_gesture(&self, gesture: &Gesture, context: &FrameContext) -> Option<Change> {
        let to_table_units =
            |position| Cloud::to_table_units(self.get_prepared_data(), position, gesture.viewport);
        match gesture.target {
            // The current centres become a new manual start.
            Some(Target::Centre(class)) if gesture.is_drag && self.cloud.preserves_distances() => {
                let mut centres = self.get_raw_centres(context.step);
                centres[class] = to_table_units(
                    self.cloud.project_point(self.get_state(context.step).centres.row(class))
                        + gesture.get_displacement(),
                );
                centres.truncate(if context.step == 0 {
                    self.count_manual_centres()
                } else {
                    self.get_class_count()
                });
                Some(self.create_start_change(centres.into_iter()).at(context.step.min(2)))
            }
            target if !gesture.is_drag && self.awaits_centres(context.step) => {
                let centre = match target {
                    Some(Target::Individual(row)) => self
                        .get_prepared_data()
                        .to_table_units(self.get_prepared_data().points.row(row)),
                    None if self.cloud.preserves_distances() => {
                        to_table_units(gesture.get_position())
                    }
                    _ => return None,
                };
                let centres = self
                    .get_raw_centres(0)
                    .into_iter()
                    .take(self.count_manual_centres())
                    .chain([centre]);
                Some(
                    self.create_start_change(centres)
                        .at(usize::from(self.count_manual_centres() + 1 == self.get_class_count())),
                )
            }
            _ => None,
        }
    }

    fn get_guess_prompt(&self, step: usize) -> Option<GuessPrompt<'_>> {
        self.create_guess_prompt(step)
    }

    fn check_guess(&self, step: usize, guess: &Guess) -> Option<GuessResult> {
        self.evaluate_guess(step, guess)
    }

    fn get_dependent_change(&self, picked: &Setting) -> Change {
        let clear_centres = Change::of(&CENTRES, "");
        match () {
            () if picked == &START => clear_centres.at(0),
            () if picked == &SEED && self.start_mode == "hand" => {
                clear_centres.and(&START, "random").at(1)
            }
            () if picked == &SEED => clear_centres.at(1),
            () if picked == &ALGORITHM || picked == &ASSIGN => Change::default().at(1),
            () => Change::default(),
        }
    }

    /// Pins the initial centres, because a random start would change with each added point.
    fn get_pinned_settings(&self) -> Change {
        if self.awaits_centres(0) {
            Change::default()
        } else {
            self.create_start_change(self.get_raw_centres(0).into_iter())
        }
    }
}
