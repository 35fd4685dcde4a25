//! k-means from many starts: a gallery of the outcomes, and the groups that are stable across them.

use grappe_core::agreement::{CrossTable, class_sizes};
use grappe_core::kmeans::{Rules, Seeding, Start, Survey};
use grappe_core::random::Random;

use super::kmeans::{read_rules, read_seeding};
use super::measure::format_class_sizes;
use super::prelude::*;

const GALLERY_PANEL: &str = "gallery";

pub struct Starts {
    cloud: Cloud,
    k: usize,
    rules: Rules,
    seeding: Seeding,
    survey: Survey,
    /// The index of the outcome of each start.
    outcome_indices: Vec<usize>,
    /// The colouring of each outcome, with its colours matched to those of the best outcome.
    colourings: Vec<Colouring>,
    groups: Colouring,
    initial_colouring: Colouring,
}

impl Method for Starts {
    const ENTRY: Entry = Entry {
        name: "starts",
        example: &[(&DATA, "ruspini")],
        inputs: &[&K, &STARTS, &START, &ALGORITHM, &ORDER, &STOP, &TOLERANCE, &PASSES],
        primary_controls: &[&SCALE, &K, &STARTS, &ALGORITHM],
        advanced_controls: &[&START, &STOP, &TOLERANCE, &PASSES],
        ..DEFAULT_ENTRY
    };

    type Trace = Survey;

    fn estimate_operation_count(rows: f64, columns: f64, settings: &Settings) -> f64 {
        settings.read::<f64>(&STARTS)
            * super::kmeans::estimate_run_operations(rows, columns, settings)
    }

    fn run(
        Input { prepared, settings, .. }: Input,
        progress: Progress,
    ) -> Result<Survey, Diagnostic> {
        let seeds: Vec<u32> = (1..=settings.read(&STARTS)).collect();
        Survey::of(
            &prepared.points,
            settings.read(&K),
            &read_rules(settings),
            read_seeding(settings),
            &seeds,
            progress,
        )
        .map_err(|error| prepared.describe_error(error))
    }

    fn open(survey: Survey, prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        let mut outcome_indices = vec![0; settings.read(&STARTS)];
        let mut colourings = Vec::new();
        for (rank, outcome) in survey.outcomes.iter().enumerate() {
            outcome.seeds.iter().for_each(|&seed| outcome_indices[seed as usize - 1] = rank);
            let matching = CrossTable::of(&survey.outcomes[0].labels, &outcome.labels).matching();
            colourings.push(Colouring::new(outcome.labels.clone(), &|row| {
                Some(matching[outcome.labels[row] as usize])
            }));
        }
        // The largest groups get the lowest colour indices.
        let (labels, sizes) = (&survey.stable_groups, class_sizes(&survey.stable_groups));
        let mut by_size: Vec<usize> = (0..sizes.len()).collect();
        by_size.sort_unstable_by_key(|&group| (usize::MAX - sizes[group], group));
        let mut ranks = vec![0; sizes.len()];
        (0..).zip(by_size).for_each(|(rank, group)| ranks[group] = rank);
        let ranked: Vec<u32> = labels.iter().map(|&group| ranks[group as usize]).collect();
        let groups = Colouring::new(ranked.clone(), &|row| {
            (sizes[labels[row] as usize] > 1).then_some(ranked[row] as usize)
        });
        Self {
            initial_colouring: Colouring::from_singletons(prepared.get_row_count()),
            cloud: Cloud::new(prepared, settings),
            k: settings.read(&K),
            rules: read_rules(settings),
            seeding: read_seeding(settings),
            survey,
            outcome_indices,
            colourings,
            groups,
        }
    }
}

impl Starts {
    /// Returns the number of starts that have reached `outcome` at `step`.
    fn count_occurrences(&self, outcome: usize, step: usize) -> usize {
        self.survey.outcomes[outcome].seeds.partition_point(|&seed| seed as usize <= step)
    }

    /// Returns the indices of the outcomes reached at `step`, best first.
    fn list_outcomes(&self, step: usize) -> Vec<usize> {
        (0..self.survey.outcomes.len())
            .filter(|&outcome| self.count_occurrences(outcome, step) > 0)
            .collect()
    }

    /// Returns the outcome that `step` explains: that of each start in turn, and then the best.
    fn get_outcome(&self, step: usize) -> Option<usize> {
        step.checked_sub(1)
            .filter(|_| step < self.get_step_count())
            .map(|start| self.outcome_indices.get(start).copied().unwrap_or(0))
    }

    fn get_hovered_outcome(&self, context: &FrameContext) -> Option<usize> {
        context
            .get_hovered_item(self.colourings.len())
            .filter(|&outcome| self.count_occurrences(outcome, context.step) > 0)
    }

    fn get_colouring(&self, step: usize) -> &Colouring {
        self.get_outcome(step)
            .map_or(if step == 0 { &self.initial_colouring } else { &self.groups }, |outcome| {
                &self.colourings[outcome]
            })
    }

    fn create_replay_change(seed: usize) -> Change {
        Change::of(&METHOD, "kmeans").and(&SEED, seed).and(&CENTRES, "").at(1)
    }

    fn draw_gallery(&self, context: &FrameContext, scene: &mut Scene) {
        let count = self
            .colourings
            .len()
            .min(((scene.size.x / 96.0) as usize * (scene.size.y / 84.0) as usize).max(1));
        let get_card_size = |columns: &usize| {
            (scene.size.x / *columns as f64 / 1.2)
                .min(scene.size.y / count.div_ceil(*columns) as f64)
        };
        let columns =
            (1..=count).max_by(|a, b| get_card_size(a).total_cmp(&get_card_size(b))).unwrap_or(1);
        let size =
            point(scene.size.x / columns as f64, scene.size.y / count.div_ceil(columns) as f64);
        for (rank, outcome) in self.list_outcomes(context.step).into_iter().take(count).enumerate()
        {
            let corner = point((rank % columns) as f64 * size.x, (rank / columns) as f64 * size.y);
            let card = Rect { min: corner, max: corner + size }.add_margin(-3.0);
            let stroke = match () {
                () if self.get_hovered_outcome(context) == Some(outcome) => {
                    ColourToken::Text.to_stroke(2.0)
                }
                () if self.get_outcome(context.step) == Some(outcome) => {
                    ColourToken::Accent.to_stroke(2.0)
                }
                () => ColourToken::Muted.with_alpha(0.3).to_stroke(1.0),
            };
            self.cloud.draw_thumbnail(scene, card, &self.colourings[outcome], stroke);
            scene.add_hit_area(card, Target::Item(outcome), false);
            let (font, y) = (ColourToken::Text.to_font(11.5), card.max.y - 11.0);
            let within = context.localizer.format_number(
                self.cloud.prepared.to_inertia(self.survey.outcomes[outcome].within_ss),
            );
            scene.draw_text(
                point(card.min.x + 7.0, y),
                format!("{}. {within}", rank + 1),
                font,
                Anchor::Start,
            );
            scene.draw_text(
                point(card.max.x - 7.0, y),
                format!("×{}", self.count_occurrences(outcome, context.step)),
                font.to_bold(),
                Anchor::End,
            );
        }
    }

    fn explain_outcome(&self, outcome: usize, context: &FrameContext) -> Explanation {
        let (localizer, prepared, run_count) =
            (context.localizer, &self.cloud.prepared, context.step.min(self.outcome_indices.len()));
        let (occurrence_count, outcomes) =
            (self.count_occurrences(outcome, context.step), self.list_outcomes(context.step));
        let is_new_start = self.get_hovered_outcome(context).is_none()
            && context.step <= self.outcome_indices.len();
        let seed = if is_new_start {
            context.step
        } else {
            self.survey.outcomes[outcome].seeds[0] as usize
        };
        let rank = outcomes.partition_point(|&other| other < outcome) + 1;
        let title = match () {
            () if is_new_start => {
                localize!(localizer, "starts-run-title", seed = seed, reached = occurrence_count)
            }
            () => localize!(
                localizer,
                "starts-outcome-title",
                rank = rank,
                reached = occurrence_count,
                count = run_count
            ),
        };
        let [within, best_within] = [outcome, outcomes[0]]
            .map(|index| prepared.to_inertia(self.survey.outcomes[index].within_ss));
        let rank_sentence = if rank == 1 {
            localize!(localizer, "starts-best", count = outcomes.len())
        } else {
            localize!(
                localizer,
                "starts-worse",
                rank = rank,
                count = outcomes.len(),
                best = best_within
            )
        };
        Explanation::new(title, format_class_sizes(&self.colourings[outcome].sizes, localizer))
            .with_sentences([rank_sentence])
            .with_formula(formula!(
                "I_# = #/# = !",
                message!("symbol-within"),
                self.survey.outcomes[outcome].within_ss,
                prepared.points.total_weight(),
                within
            ))
            .with_suggestions([SuggestedAction::new(
                message!("starts-replay"),
                Self::create_replay_change(seed),
            )])
    }
}

impl Walkthrough for Starts {
    fn get_step_count(&self) -> usize {
        self.outcome_indices.len() + 2
    }

    fn get_labels(&self) -> Option<Vec<u32>> {
        Some(self.survey.outcomes[0].labels.clone())
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        let draw_rows = |seed: usize| {
            let (points, random) = (&self.cloud.prepared.points, &mut Random::new(seed as u64));
            Some(
                Start::draw(points, self.k, None, self.seeding, random).ok()?.drawn_rows().to_vec(),
            )
        };
        let starts = (1..=self.outcome_indices.len()).map(draw_rows).collect::<Option<_>>()?;
        let rules = self.rules;
        Some(ScriptSpec::Classes(Clusterer::BestKMeans {
            rules,
            starts,
            numbers_by_appearance: true,
        }))
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        let (localizer, prepared, count) =
            (context.localizer, &self.cloud.prepared, self.outcome_indices.len());
        let current_outcome = self.get_hovered_outcome(context).or(self.get_outcome(context.step));
        let explanation = match current_outcome {
            Some(outcome) => self
                .explain_outcome(outcome, context)
                .with_inertia(prepared.compute_inertia_bar(&self.colourings[outcome].labels)),
            None if context.step == 0 => Explanation::new(
                localize!(localizer, "starts-title", count = count),
                localizer.get_text("starts-why"),
            )
            .with_formula(formula!("I_# = !", message!("symbol-total"), prepared.total_inertia))
            .with_inertia(Some(InertiaBar::new(prepared.total_inertia, prepared.total_inertia))),
            None => {
                let groups: Vec<usize> =
                    self.groups.sizes.iter().copied().filter(|&size| size > 1).collect();
                let sizes: Vec<f64> = self.groups.sizes.iter().map(|&size| size as f64).collect();
                Explanation::new(
                    localize!(localizer, "starts-groups-title", count = groups.len()),
                    localize!(localizer, "starts-groups", count = count),
                )
                .with_formula(
                    formula!("n =")
                        .append_terms("#", "+", &sizes)
                        .append_formula(formula!("= !", prepared.get_row_count())),
                )
                .with_inertia(prepared.compute_inertia_bar(&self.groups.labels))
            }
        };
        let lines = ["run", "best", "groups"];
        let get_line_index = |step: usize| step.saturating_sub(count).min(2);
        explanation
            .with_algorithm(
                "starts",
                &lines,
                (context.step > 0).then(|| get_line_index(context.step)),
                localizer,
            )
            .with_next_label("starts", lines[get_line_index(context.step + 1)], localizer)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let (localizer, cloud) =
            (context.localizer, self.cloud.create_panel(String::new(), context.localizer));
        if context.step == self.get_step_count() {
            let text_table =
                self.groups.to_text_table("group-number", &self.cloud.prepared.names, context);
            return vec![
                cloud,
                Panel::from_table(GALLERY_PANEL, localizer.get_text("panel-groups"), text_table)
                    .with_width(1.3),
            ];
        }
        vec![
            cloud,
            Panel::new(
                GALLERY_PANEL,
                localizer.get_text("panel-gallery"),
                localizer.get_text("starts-hint"),
            )
            .with_width(1.3),
        ]
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        if panel == GALLERY_PANEL {
            return self.draw_gallery(context, scene);
        }
        let plot = self.cloud.draw_axes(scene, &[], context.localizer);
        let steps =
            [self.get_colouring(context.step.saturating_sub(1)), self.get_colouring(context.step)];
        plot.draw_partition(
            scene,
            self.get_hovered_outcome(context)
                .map_or(steps, |outcome| [&self.colourings[outcome]; 2]),
            context,
        );
        plot.draw_labels_and_targets(scene, context, &[], Vec::new());
    }

    fn handle_gesture(&self, gesture: &Gesture, _: &FrameContext) -> Option<Change> {
        let Some(Target::Item(outcome)) = gesture.target.filter(|_| !gesture.is_drag) else {
            return None;
        };
        Some(Self::create_replay_change(self.survey.outcomes[outcome].seeds[0] as usize))
    }
}
