//! Proves Huygens' theorem on the displayed partition.

use grappe_core::distance::squared_distance;
use grappe_core::inertia::{Classes, sums_of_squares};
use grappe_table::Table;

use super::partition::{self, Partition};
use super::prelude::*;
use crate::pictures::plot::Plot;
use crate::selection::Selection;

const STEPS: [&str; 6] = ["total", "split", "within", "between", "cross", "theorem"];
/// Above this number of individuals, an evenly spaced sample is drawn.
const MAX_DRAWN_ROW_COUNT: usize = 1_500;

pub struct Proof {
    cloud: Cloud,
    partition: Partition,
    colouring: Colouring,
    classes: Classes,
    centre: Vec<f64>,
    /// The within-class and between-class terms of each class.
    terms: Vec<[f64; 2]>,
}

impl Method for Proof {
    const ENTRY: Entry = Entry {
        name: "huygens",
        example: &[(&DATA, "blobs"), (&POINTS, "18"), (&BY, "best")],
        reads_partition: true,
        inputs: &[&BY, &K, &CATEGORY],
        primary_controls: &[&BY, &CATEGORY, &SCALE, &K],
        ..DEFAULT_ENTRY
    };

    type Trace = Partition;

    fn select(table: &Table, settings: &Settings) -> Result<Selection, Diagnostic> {
        partition::select_data(table, settings)
    }

    fn estimate_operation_count(rows: f64, columns: f64, _: &Settings) -> f64 {
        super::measure::estimate_pairwise_operations(rows, columns) * rows.sqrt()
    }

    fn run(input: Input, progress: Progress) -> Result<Partition, Diagnostic> {
        if !input.prepared.metric.is_euclidean {
            let error_message =
                message!("no-centres", distance = <&str>::from(input.prepared.metric.distance));
            return Err(Diagnostic::from(error_message)
                .with_suggestion(message!("offer-euclidean"), Change::of(&DISTANCE, "euclidean")));
        }
        Partition::compute(&input, progress)
    }

    fn open(partition: Partition, prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        let (colouring, centre) =
            (Colouring::from_labels(&partition.labels), prepared.points.mean());
        let classes = Classes::of(&prepared.points, &partition.labels, colouring.sizes.len());
        let sums = sums_of_squares(&prepared.points, &partition.labels, &classes.centres);
        let compute_class_terms = |class: usize| {
            [
                sums[class],
                classes.weights[class] * squared_distance(classes.centres.row(class), &centre),
            ]
            .map(|sum| prepared.to_inertia(sum))
        };
        Self {
            terms: (0..sums.len()).map(compute_class_terms).collect(),
            cloud: Cloud::new(prepared, settings),
            partition,
            colouring,
            classes,
            centre,
        }
    }
}

impl Proof {
    /// Returns the hovered row, or else the row that is farthest from its class centre.
    fn get_example_row(&self, context: &FrameContext) -> usize {
        context.get_hovered_individual().unwrap_or_else(|| {
            grappe_core::distance::first_least(
                (0..self.partition.labels.len()).map(|row| -self.compute_terms(row)[1]),
            )
        })
    }

    /// Returns the total, within-class, between-class and cross terms of `individual`.
    fn compute_terms(&self, individual: usize) -> [f64; 4] {
        let (point, class_centre) = (
            self.cloud.prepared.points.row(individual),
            self.classes.centres.row(self.partition.labels[individual] as usize),
        );
        let cross = point
            .iter()
            .zip(class_centre)
            .zip(&self.centre)
            .map(|((x, class_centre), g)| 2.0 * (x - class_centre) * (class_centre - g))
            .sum();
        [
            squared_distance(point, &self.centre),
            squared_distance(point, class_centre),
            squared_distance(class_centre, &self.centre),
            cross,
        ]
    }

    /// Animates the deviations from each class centre until they join end to end in a closed
    /// polygon.
    fn draw_loops(&self, scene: &mut Scene, plot: &Plot, progress: f64) {
        let points = &self.cloud.prepared.points;
        for (class, members) in self.colouring.list_members().into_iter().enumerate() {
            let (centre, mean_weight) = (
                plot.to_screen(self.classes.centres.row(class)),
                self.classes.weights[class] / members.len() as f64,
            );
            let mut deviations: Vec<Point> = members
                .iter()
                .map(|&row| {
                    (plot.get_position(row) - centre) * (points.weights()[row] / mean_weight)
                })
                .collect();
            // Vectors that are sorted by direction form a convex polygon.
            deviations.sort_unstable_by(|a, b| a.y.atan2(a.x).total_cmp(&b.y.atan2(b.x)));
            let corners: Vec<Point> = deviations
                .iter()
                .scan(Point::default(), |sum, &deviation| {
                    Some(std::mem::replace(sum, *sum + deviation))
                })
                .collect();
            let bounds = Rect::from_points(corners.iter().copied());
            let scale = (0.4 * plot.viewport.screen.get_size().y
                / bounds.get_size().x.max(bounds.get_size().y).max(1.0))
            .min(1.0);
            for (&deviation, &corner) in
                deviations.iter().zip(&corners).step_by(deviations.len() / MAX_DRAWN_ROW_COUNT + 1)
            {
                let from = centre + (corner - bounds.get_centre()) * (scale * progress);
                scene.draw_arrow(
                    from,
                    from + deviation * (1.0 + (scale - 1.0) * progress),
                    0.0,
                    ColourToken::Class(class).to_stroke(1.8),
                );
            }
        }
    }
}

impl Walkthrough for Proof {
    fn get_step_count(&self) -> usize {
        STEPS.len() - 1
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        let (localizer, prepared, step) =
            (context.localizer, &self.cloud.prepared, STEPS[context.step]);
        let bar = prepared.compute_inertia_bar(&self.partition.labels).unwrap_or_default();
        let create_symbol = |kind: &str| message!(format!("symbol-{kind}"));
        let list_terms = |term: usize| {
            self.terms.iter().map(|class_terms| class_terms[term]).collect::<Vec<f64>>()
        };
        let formula = match step {
            "total" => formula!("I_# = ∑ m d^2 (x, g) = !", create_symbol("total"), bar.total),
            "split" => {
                let [total, within, between, cross] =
                    self.compute_terms(self.get_example_row(context));
                let notation = format!(
                    "d^2 (x, g) = d^2 (x, g_k) + d^2 (g_k, g) + 2 (x − g_k) · (g_k − g) = # + # {} # = !",
                    if cross < 0.0 { "−" } else { "+" }
                );
                formula!(notation, within, between, cross.abs(), total)
            }
            "within" => formula!("I_# = ∑ m d^2 (x, g_k) =", create_symbol("within"))
                .append_terms("#", "+", &list_terms(0))
                .append_formula(formula!("= !", bar.within)),
            "between" => formula!("I_# = ∑ m_k d^2 (g_k, g) =", create_symbol("between"))
                .append_terms("#", "+", &list_terms(1))
                .append_formula(formula!("= !", bar.get_between())),
            "cross" => formula!(
                "2 (g_k − g) · ∑ m (x − g_k) = 2 (g_k − g) · (m_k g_k − m_k g_k) = !",
                0_usize
            ),
            _ => formula!(
                "I_# = I_# + I_# = # + # = !",
                create_symbol("total"),
                create_symbol("within"),
                create_symbol("between"),
                bar.within,
                bar.get_between(),
                bar.total
            ),
        };
        let title = if step == "split" {
            localize!(
                localizer,
                "huygens-split-title",
                name = &prepared.names[self.get_example_row(context)]
            )
        } else {
            localizer.get_text(&format!("huygens-{step}-title"))
        };
        Explanation::new(title, localizer.get_text(&format!("huygens-{step}")))
            .with_formula(formula)
            .with_algorithm("huygens", &STEPS[1..], context.step.checked_sub(1), localizer)
            .with_next_label("huygens", STEPS[self.get_next_stop(context.step).max(1)], localizer)
            .with_inertia(Some(bar))
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let (localizer, prepared) = (context.localizer, &self.cloud.prepared);
        // The cross term of each class is split into its positive and negative parts.
        let mut cross_parts = vec![[0.0; 2]; self.terms.len()];
        for (individual, weight) in prepared.points.weights().iter().enumerate() {
            let cross = prepared.to_inertia(weight * self.compute_terms(individual)[3]);
            cross_parts[self.partition.labels[individual] as usize][usize::from(cross < 0.0)] +=
                cross.abs();
        }
        let create_row = |name: String,
                          [within, between]: [f64; 2],
                          [positive, negative]: [f64; 2]| {
            let texts = [
                localizer.format_number(within + between + positive - negative),
                localizer.format_number(within),
                localizer.format_number(between),
                format!(
                    "{} − {}",
                    localizer.format_number(positive),
                    localizer.format_number(negative)
                ),
            ];
            let create_cell = |(text, step): (String, usize)| {
                if context.step >= step {
                    Cell {
                        emphasis: Emphasis::Pointed.apply_if(context.step == step),
                        ..text.into()
                    }
                } else {
                    Cell::default()
                }
            };
            Row::new(name, texts.into_iter().zip([0, 2, 3, 4]).map(create_cell), Emphasis::Plain)
        };
        let create_class_row = |class: usize| Row {
            swatch: Some(class),
            ..create_row((class + 1).to_string(), self.terms[class], cross_parts[class])
        };
        let sum_terms = |terms: &[[f64; 2]]| {
            [0, 1].map(|side| terms.iter().map(|class_terms| class_terms[side]).sum())
        };
        let rows = (0..self.terms.len().min(50))
            .map(create_class_row)
            .chain([create_row(
                localizer.get_text("column-sum"),
                sum_terms(&self.terms),
                sum_terms(&cross_parts),
            )])
            .collect();
        let text_table = TextTable::new(
            &["column-class", "cuts-total", "cuts-within", "cuts-between", "column-cross"],
            rows,
            localizer,
        );
        vec![
            Panel::from_table(
                "numbers",
                localizer.get_text("panel-terms"),
                text_table.with_footnote(localizer.get_text("inertia-convention")),
            ),
            self.cloud.create_panel(String::new(), localizer).with_width(1.4),
        ]
    }

    fn draw_panel(&self, _: &str, context: &FrameContext, scene: &mut Scene) {
        let (plot, step, n) = (
            self.cloud.draw_axes(scene, &[], context.localizer),
            STEPS[context.step],
            self.partition.labels.len(),
        );
        let (g, centres) = (
            plot.to_screen(&self.centre),
            self.classes.centres.rows().map(|centre| plot.to_screen(centre)).collect::<Vec<_>>(),
        );
        let (drawn_rows, example) = (
            (0..n).step_by(n / MAX_DRAWN_ROW_COUNT + 1),
            (step == "split").then(|| self.get_example_row(context)),
        );
        let get_class_centre =
            |individual: usize| centres[self.partition.labels[individual] as usize];
        match step {
            "total" | "split" => scene.draw_lines(
                drawn_rows.map(|row| [plot.get_position(row), g]).collect(),
                ColourToken::Muted
                    .with_alpha(if step == "total" { 0.7 } else { 0.15 })
                    .to_stroke(1.0),
            ),
            "cross" => self.draw_loops(scene, &plot, context.progress),
            _ => {
                let moved = if step == "within" { context.progress } else { 1.0 };
                let alpha = if step == "between" { 0.2 } else { 0.8 };
                drawn_rows.for_each(|row| {
                    scene.draw_line(
                        plot.get_position(row),
                        g.lerp(get_class_centre(row), moved),
                        ColourToken::from_class(self.colouring.get_colour(row))
                            .with_alpha(alpha)
                            .to_stroke(1.2),
                    )
                });
            }
        }
        for (class, &centre) in
            centres.iter().enumerate().filter(|_| matches!(step, "between" | "theorem"))
        {
            let width = 1.5 + 7.0 * self.cloud.prepared.to_inertia(self.classes.weights[class]);
            scene.draw_line(
                centre,
                centre.lerp(g, if step == "between" { context.progress } else { 1.0 }),
                ColourToken::Accent.to_stroke(width),
            );
        }
        if let Some(individual) = example {
            let x = plot.get_position(individual);
            scene.draw_arrow(g, x, 5.0, ColourToken::Text.to_stroke(1.8).to_dashed());
            scene.draw_arrow(
                g,
                g.lerp(get_class_centre(individual), (2.0 * context.progress).min(1.0)),
                5.0,
                ColourToken::Accent.to_stroke(2.4),
            );
            scene.draw_arrow(
                get_class_centre(individual),
                get_class_centre(individual).lerp(x, (2.0 * context.progress - 1.0).max(0.0)),
                5.0,
                ColourToken::from_class(self.colouring.get_colour(individual)).to_stroke(2.4),
            );
        }
        plot.draw_marks(scene, if step == "cross" { 0.3 } else { 1.0 }, &|row| {
            Some(self.colouring.get_colour(row))
        });
        let names: Vec<String> = (1..=centres.len()).map(|class| format!("g{class}")).collect();
        let labels: Vec<(&str, Point)> = [("g", g)]
            .into_iter()
            .chain(names.iter().map(String::as_str).zip(centres).filter(|_| context.step > 0))
            .collect();
        scene.draw_marks(
            labels.iter().map(|label| label.1).collect(),
            Glyph::Diamond,
            5.5,
            ColourToken::Surface.to_paint(),
            ColourToken::Text.to_stroke(2.0),
        );
        let label_bounds = scene.draw_labels(&labels, ColourToken::Text.to_font(13.0).to_bold());
        plot.draw_labels_and_targets(scene, context, example.as_slice(), label_bounds);
    }

    fn list_columns(&self, setting: &Setting) -> Vec<String> {
        self.partition.list_columns(setting)
    }

    fn get_automatic_value(&self, setting: &Setting) -> Option<usize> {
        self.partition.get_automatic_value(setting)
    }

    fn get_labels(&self) -> Option<Vec<u32>> {
        Some(self.partition.labels.clone())
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        self.partition.clusterer.clone().map(ScriptSpec::Huygens)
    }
}
