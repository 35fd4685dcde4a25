//! Choosing the number of classes: an overview of four criteria, and then each criterion in turn.

mod explanation;
mod pictures;

use grappe_core::Error;
use grappe_core::criteria::{elbow, largest_jump};
use grappe_core::distance::first_least;
use grappe_core::gap::{Design, Family, Gap, Rule, Sampler, draw_partition_starts};
use grappe_core::kmeans::STARTS as BEST_OF;
use grappe_core::metric::{Distance, Space};
use grappe_core::random::Random;
use grappe_core::silhouette::{self, Width};

use super::prelude::*;
use crate::script;

/// The maximum row counts for the silhouettes and for the gap statistic. Larger tables use a seeded
/// sample.
const MAX_SAMPLE_SIZES: [usize; 2] = [4_000, 1_000];
/// The number of k-means starts on each reference table.
const REFERENCE_START_COUNT: usize = 10;
/// The maximum number of reference tables that have a step each.
const MAX_REFERENCE_STEP_COUNT: usize = 5;

pub struct Choice {
    cloud: Cloud,
    trace: Trace,
    /// The colouring for each k from 1, with its colours matched to those of the previous k.
    colourings: Vec<Colouring>,
    /// The number of classes that is displayed.
    k: usize,
    /// The individual that the user selected for the silhouette example, if any.
    selected_row: Option<usize>,
    design: Design,
    rule: Rule,
    is_iris: bool,
    phases: Vec<Phase>,
    references: StepCache<Vec<Point>>,
}

#[derive(Serialize, Deserialize)]
pub struct Trace {
    /// The class labels for each k from 1.
    partitions: Vec<Vec<u32>>,
    /// The within-class inertia of each partition. It is empty if the distance defines no inertia.
    within: Vec<f64>,
    /// The rows whose silhouette widths are computed. `widths` holds those widths for each k from
    /// 2.
    sample: Vec<usize>,
    widths: Vec<Vec<Width>>,
    gap: Option<Gap>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Overview,
    Gallery,
    Gains,
    Elbow,
    OwnClass,
    Neighbour,
    Widths,
    Means,
    /// Holds the number of reference tables drawn so far.
    Reference(usize),
    Gap,
}

fn sample_rows(count: usize, max_count: usize) -> Vec<usize> {
    let mut rows: Vec<usize> = (0..count).collect();
    Random::new(1).shuffle(&mut rows);
    rows.truncate(max_count);
    rows.sort_unstable();
    rows
}

/// Returns a seeded sample of rows for the silhouettes, with rows added so that each class of each
/// of `partitions` has two members in it, or its only one.
fn sample_every_class(partitions: &[Vec<u32>]) -> Vec<usize> {
    let row_count = partitions[0].len();
    let mut is_sampled = vec![false; row_count];
    sample_rows(row_count, MAX_SAMPLE_SIZES[0]).into_iter().for_each(|row| is_sampled[row] = true);
    for labels in partitions {
        let mut sizes = vec![0; partitions.len()];
        (0..row_count)
            .filter(|&row| is_sampled[row])
            .for_each(|row| sizes[labels[row] as usize] += 1);
        for (is_sampled, &class) in is_sampled.iter_mut().zip(labels) {
            if !*is_sampled && sizes[class as usize] < 2 {
                *is_sampled = true;
                sizes[class as usize] += 1;
            }
        }
    }
    (0..row_count).filter(|&row| is_sampled[row]).collect()
}

/// Returns the number of k-means starts for each k, which is lower on a large table.
fn count_starts(points: &grappe_core::Points) -> usize {
    (2e6 / points.values().len() as f64).clamp(3.0, BEST_OF as f64) as usize
}

fn read_family(settings: &Settings, starts: usize) -> Family {
    if settings.is(&FAMILY, "tree") {
        Family::Tree(settings.read(&LINKAGE))
    } else {
        Family::KMeans(starts)
    }
}

fn read_design(settings: &Settings, max_k: usize) -> Design {
    Design {
        family: read_family(settings, REFERENCE_START_COUNT),
        references: settings.read(&REFERENCES),
        squared: settings.is(&POWER, "2"),
        frame: settings.read(&BOX),
        seed: settings.read(&SEED),
        max_k,
    }
}

impl Method for Choice {
    const ENTRY: Entry = Entry {
        name: "choose",
        has_tab: true,
        example: &[(&DATA, "iris")],
        inputs: &[&FAMILY, &MAX_K, &REFERENCES, &POWER, &BOX, &SEED],
        primary_controls: &[&SCALE, &FAMILY, &K],
        advanced_controls: &[&MAX_K, &REFERENCES, &POWER, &BOX, &RULE, &SEED],
        ..DEFAULT_ENTRY
    };

    type Trace = Trace;

    fn estimate_operation_count(rows: f64, columns: f64, settings: &Settings) -> f64 {
        2e3 * rows * columns * settings.read::<f64>(&REFERENCES)
            + super::measure::estimate_pairwise_operations(rows, columns)
    }

    fn run(
        Input { prepared, settings, .. }: Input,
        progress: Progress,
    ) -> Result<Trace, Diagnostic> {
        let (points, n) = (&prepared.points, prepared.get_row_count());
        if prepared.metric.distance == Distance::Ratio {
            return Err(Diagnostic::from(message!("ratio-silhouette")).with_suggestion(
                message!("offer-logarithmic"),
                Change::of(&DISTANCE, "logarithmic"),
            ));
        }
        let distinct = points.count_distinct(settings.read::<usize>(&MAX_K) + 1);
        let mut compute_trace = || {
            let max_k = Some(distinct - 1)
                .filter(|&max_class_count| max_class_count > 1)
                .ok_or(Error::TooFewDistinct { k: 3, distinct, rows: n })?;
            let partitions = read_family(settings, count_starts(points)).partitions(
                prepared.get_space(),
                max_k,
                &mut Random::new(settings.read(&SEED)),
                &mut |share| progress(0.2 * share),
            )?;
            let (sample, mut widths) = (sample_every_class(&partitions), Vec::new());
            let subset = points.subset(&sample);
            for labels in &partitions[1..] {
                let (space, labels) = (
                    Space { points: &subset, metric: &prepared.metric },
                    sample.iter().map(|&row| labels[row]).collect::<Vec<_>>(),
                );
                widths.push(silhouette::compute_weighted_widths(space, &labels, &mut |_| {})?);
                progress(0.2 + 0.1 * widths.len() as f64 / max_k as f64);
            }
            let subset = points.subset(&self::sample_rows(n, MAX_SAMPLE_SIZES[1]));
            let max_class_count = subset.count_distinct(max_k + 1) - 1;
            let gap = (prepared.metric.is_euclidean && max_class_count > 1).then(|| {
                read_design(settings, max_class_count)
                    .run(&subset, &mut |share| progress(0.3 + 0.7 * share))
            });
            let within = partitions
                .iter()
                .filter_map(|labels| Some(prepared.compute_inertia_bar(labels)?.within))
                .collect();
            Ok(Trace { partitions, within, sample, widths, gap: gap.transpose()? })
        };
        compute_trace().map_err(|error: Error| {
            if distinct < 3 {
                message!("too-few-to-choose", distinct = distinct).into()
            } else {
                prepared.describe_error(error)
            }
        })
    }

    fn open(trace: Trace, prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        let mut colourings: Vec<Colouring> = Vec::new();
        for labels in &trace.partitions {
            let matching = grappe_core::agreement::CrossTable::of(
                colourings.last().map_or(labels, |last| &last.labels),
                labels,
            )
            .matching();
            colourings.push(Colouring::from_labels(
                &labels.iter().map(|&class| matching[class as usize] as u32).collect::<Vec<_>>(),
            ));
        }
        let mut phases = vec![Phase::Overview, Phase::Gallery];
        phases
            .extend([Phase::Gains, Phase::Elbow].into_iter().filter(|_| !trace.within.is_empty()));
        phases.extend([Phase::OwnClass, Phase::Neighbour, Phase::Widths, Phase::Means]);
        if let Some(count) = trace.gap.as_ref().map(|gap| gap.references.len()) {
            phases.extend(
                (1..=count)
                    .filter(|&reference_count| {
                        reference_count <= MAX_REFERENCE_STEP_COUNT || reference_count == count
                    })
                    .map(Phase::Reference)
                    .chain([Phase::Gap]),
            );
        }
        Self {
            k: settings.read::<usize>(&K).clamp(2, colourings.len()),
            selected_row: settings.get(&PICKED).parse().ok(),
            design: read_design(settings, colourings.len()),
            rule: settings.read(&RULE),
            is_iris: settings.is(&DATA, "iris"),
            cloud: Cloud::new(prepared, settings),
            references: StepCache::default(),
            trace,
            colourings,
            phases,
        }
    }
}

impl Choice {
    fn get_prepared_data(&self) -> &PreparedData {
        &self.cloud.prepared
    }

    fn compute_gains(&self) -> Vec<f64> {
        self.trace.within.windows(2).map(|pair| pair[0] - pair[1]).collect()
    }

    /// Returns the mass of each individual that has a silhouette.
    fn get_sample_masses(&self) -> Vec<f64> {
        self.trace
            .sample
            .iter()
            .map(|&row| self.get_prepared_data().points.weights()[row])
            .collect()
    }

    /// Returns the mean silhouette width for each k from 2.
    fn compute_mean_widths(&self) -> Vec<f64> {
        let masses = self.get_sample_masses();
        let compute_mean =
            |widths: &Vec<Width>| silhouette::compute_weighted_mean(widths, &masses, &[], None);
        self.trace.widths.iter().map(compute_mean).collect()
    }

    /// Returns the name, the explaining phase and the recommended k of each applicable criterion.
    fn list_recommendations(&self) -> Vec<(&'static str, Phase, usize)> {
        let by_inertia = [
            ("gains", Phase::Gains, largest_jump(&self.compute_gains())),
            ("elbow", Phase::Elbow, elbow(&self.trace.within).max(1) + 1),
        ];
        let silhouette = (
            "silhouette",
            Phase::OwnClass,
            2 + first_least(self.compute_mean_widths().iter().map(|width| -width)),
        );
        let gap =
            self.trace.gap.as_ref().map(|gap| ("gap", Phase::Reference(1), gap.chosen(self.rule)));
        by_inertia
            .into_iter()
            .filter(|_| !self.trace.within.is_empty())
            .chain([silhouette])
            .chain(gap)
            .collect()
    }

    /// Returns the index in the sample of the hovered individual, or else of the selected one, or
    /// else of the one with the lowest silhouette width.
    fn get_example_index(&self, context: &FrameContext) -> usize {
        let index = context
            .get_hovered_individual()
            .or(self.selected_row)
            .and_then(|row| self.trace.sample.binary_search(&row).ok());
        index.unwrap_or_else(|| {
            first_least(self.trace.widths[self.k - 2].iter().map(|entry| entry.width))
        })
    }

    /// Returns the colour index of `class` in the displayed partition, which is also its displayed
    /// number minus 1.
    fn get_class_colour(&self, class: u32) -> usize {
        let member = self.trace.partitions[self.k - 1].iter().position(|&label| label == class);
        member.and_then(|row| self.colourings[self.k - 1].get_colour(row)).unwrap_or(0)
    }

    /// Returns the rows of reference table `index`, projected on the plane of the data.
    fn get_reference_positions(&self, index: usize) -> Rc<Vec<Point>> {
        self.references.get_or_compute(index, || {
            let subset = self.get_prepared_data().points.subset(&sample_rows(
                self.get_prepared_data().get_row_count(),
                MAX_SAMPLE_SIZES[1],
            ));
            Sampler::new(&subset, self.design.frame)
                .table(&self.design, index)
                .rows()
                .map(|row| self.cloud.project_point(row))
                .collect()
        })
    }

    fn find_step(&self, phase: Phase) -> usize {
        self.phases.iter().position(|other| *other == phase).unwrap_or(0)
    }
}

impl Walkthrough for Choice {
    fn get_step_count(&self) -> usize {
        self.phases.len() - 1
    }

    fn list_report_steps(&self) -> Vec<usize> {
        find_steps(&self.phases, &[Phase::Overview, Phase::Gallery, Phase::Widths, Phase::Gap])
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let localizer = context.localizer;
        let cloud = self.cloud.create_panel(String::new(), localizer);
        let cloud = Panel { title: localize!(localizer, "tree-classes", count = self.k), ..cloud };
        let create_chart_panel = |title: &str, hint: &str| {
            Panel::new("chart", localizer.get_text(title), localizer.get_text(hint))
        };
        match self.phases[context.step] {
            Phase::Overview => vec![
                cloud,
                self.create_recommendation_panel(localizer).with_width(0.9),
                create_chart_panel("panel-criteria", "click-to-choose").with_width(1.35),
            ],
            Phase::Gallery => {
                vec![
                    create_chart_panel("panel-partitions", "click-to-choose"),
                    self.create_sums_panel(localizer).with_width(0.4),
                ]
            }
            Phase::Gains => vec![cloud, create_chart_panel("panel-gains", "click-to-choose")],
            Phase::Elbow => vec![cloud, create_chart_panel("choose-elbow-name", "click-to-choose")],
            Phase::OwnClass | Phase::Neighbour | Phase::Widths => vec![
                cloud,
                self.create_class_widths_panel(localizer).with_width(0.55),
                create_chart_panel("panel-silhouettes", "choose-hint-pick"),
            ],
            Phase::Means => {
                vec![cloud, create_chart_panel("choose-silhouette-name", "click-to-choose")]
            }
            Phase::Reference(_) => vec![
                cloud,
                Panel::new("reference", localizer.get_text("panel-reference"), String::new()),
                create_chart_panel("panel-dispersions", "choose-hint-references"),
            ],
            Phase::Gap => vec![cloud, create_chart_panel("choose-gap-name", "click-to-choose")],
        }
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        match panel {
            CLOUD_PANEL => self.draw_cloud(context, scene),
            "reference" => self.draw_reference(context, scene),
            _ => self.draw_chart(context, scene),
        }
    }

    fn handle_gesture(&self, gesture: &Gesture, context: &FrameContext) -> Option<Change> {
        match gesture.target.filter(|_| !gesture.is_drag)? {
            Target::Item(k) => Some(Change::of(&K, k.max(2))),
            Target::Individual(row)
                if matches!(
                    self.phases[context.step],
                    Phase::OwnClass | Phase::Neighbour | Phase::Widths
                ) =>
            {
                Some(Change::of(&PICKED, row))
            }
            _ => None,
        }
    }

    fn get_labels(&self) -> Option<Vec<u32>> {
        Some(self.colourings[self.k - 1].labels.clone())
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        let (points, max_k) = (&self.get_prepared_data().points, self.trace.partitions.len());
        let family = match self.design.family {
            Family::Tree(linkage) => script::Family::Tree(linkage),
            Family::KMeans(_) => {
                let random = &mut Random::new(self.design.seed);
                let starts = draw_partition_starts(points, max_k, count_starts(points), random);
                script::Family::KMeans(starts.ok()?)
            }
        };
        let gap = self.trace.gap.as_ref().map(|gap| {
            (Design { max_k: gap.observed.len(), ..self.design }, self.rule, MAX_SAMPLE_SIZES[1])
        });
        let sample_rows = self.trace.sample.clone();
        Some(ScriptSpec::Choice(script::Choice { family, k: self.k, max_k, sample_rows, gap }))
    }
}
