//! Correspondence analysis of counts, and multiple correspondence analysis of categories.

use grappe_core::Points;
use grappe_core::distance::first_least;
use grappe_table::Table;

use super::factor_views::{FactorMap, check_axes};
use super::measure::create_distance_formula;
use super::prelude::*;
use crate::selection::Selection;

const STEPS: [&str; 7] =
    ["counts", "profiles", "inertia", "eigenvalues", "rows", "columns", "scores"];
/// The maximum number of table rows that are displayed.
const MAX_ROW_COUNT: usize = 30;
/// The maximum number of table columns that are displayed.
const MAX_COLUMN_COUNT: usize = 12;

pub struct Correspondence<const MULTIPLE: bool> {
    map: FactorMap,
    /// The position of each column on the factor plane.
    column_positions: Vec<Point>,
}

impl<const MULTIPLE: bool> Method for Correspondence<MULTIPLE> {
    const ENTRY: Entry = Entry {
        name: if MULTIPLE { "mca" } else { "ca" },
        example: if MULTIPLE { &[(&DATA, "diets-levels")] } else { &[(&DATA, "hair-eye")] },
        has_axes: true,
        inputs: &[&ASIDE],
        primary_controls: &[&ACROSS, &UP],
        advanced_controls: &[&ASIDE],
        ..DEFAULT_ENTRY
    };

    type Trace = ();

    fn select(table: &Table, settings: &Settings) -> Result<Selection, Diagnostic> {
        crate::factors::select_on_page(table, settings)
    }

    fn estimate_operation_count(rows: f64, columns: f64, _: &Settings) -> f64 {
        30.0 * rows * columns * columns
    }

    fn run(input: Input, _: Progress) -> Result<(), Diagnostic> {
        check_axes(input.prepared).map(drop)
    }

    fn open((): (), prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        let map = FactorMap::new(prepared.clone(), settings);
        Self {
            column_positions: (0..prepared.points.width())
                .map(|column| map.get_position(&map.get_axes().category(column)))
                .collect(),
            map,
        }
    }
}

impl<const MULTIPLE: bool> Correspondence<MULTIPLE> {
    fn get_counts(&self) -> &Points {
        self.map.cloud.prepared.unembedded.as_ref().unwrap_or(&self.map.cloud.prepared.points)
    }

    fn compute_profile(&self, row: usize) -> impl Iterator<Item = f64> {
        self.get_counts().row(row).iter().map(move |count| count / self.get_counts().weights()[row])
    }

    fn compute_mean_profile(&self) -> impl Iterator<Item = f64> {
        self.map.get_axes().origin.iter().map(|root| root * root)
    }

    /// Creates the table of the counts, the profiles, or the deviations from independence,
    /// depending on the step.
    fn create_table_panel(&self, context: &FrameContext) -> Panel {
        let (localizer, prepared) = (context.localizer, &self.map.cloud.prepared);
        let create_row = |row: usize| {
            let total = self.get_counts().weights()[row];
            let create_cell = |(share, mean): (f64, f64)| match context.step {
                0 => Cell { shade: share, ..localizer.format_number(share * total).into() },
                1 => Cell { shade: share, ..localizer.format_fixed_percent(share, 0).into() },
                _ => Cell {
                    shade: (share / mean - 1.0).clamp(0.0, 1.0).max(0.0),
                    ..localizer.format_fixed((share - mean) * total, 1).into()
                },
            };
            let row_sum = match context.step {
                0 => localizer.format_number(total),
                1 => localizer.format_fixed_percent(1.0, 0),
                _ => localizer.format_fixed(0.0, 1),
            };
            let cells = self
                .compute_profile(row)
                .zip(self.compute_mean_profile())
                .take(MAX_COLUMN_COUNT)
                .map(create_cell)
                .chain([row_sum.into()]);
            Row::new(
                prepared.names[row].clone(),
                cells,
                Emphasis::Pointed.apply_if(context.get_hovered_individual() == Some(row)),
            )
            .with_target(Target::Individual(row))
        };
        let headers = [localizer.get_text("column-name")]
            .into_iter()
            .chain(prepared.variables.iter().take(MAX_COLUMN_COUNT).cloned())
            .chain([localizer.get_text("column-sum")])
            .collect();
        let is_truncated =
            prepared.get_row_count() > MAX_ROW_COUNT || prepared.variables.len() > MAX_COLUMN_COUNT;
        let footnote = if is_truncated {
            localize!(
                localizer,
                "ca-part",
                rows = prepared.get_row_count(),
                columns = prepared.variables.len()
            )
        } else {
            String::new()
        };
        let title = self.get_text(&format!("ca-panel-{}", STEPS[context.step]), localizer);
        Panel::from_table(
            "numbers",
            title,
            TextTable {
                headers,
                rows: (0..prepared.get_row_count().min(MAX_ROW_COUNT)).map(create_row).collect(),
                footnote,
            },
        )
        .with_width(if MULTIPLE { 2.2 } else { 1.0 })
    }

    /// Draws one stacked bar for each row, and the mean profile below them.
    fn draw_profiles(&self, context: &FrameContext, scene: &mut Scene) {
        let (prepared, count) = (
            &self.map.cloud.prepared,
            self.get_counts().count().min(MAX_ROW_COUNT).min((scene.size.y / 14.0) as usize),
        );
        let (pitch, font) =
            ((scene.size.y / (count + 1) as f64).min(46.0), ColourToken::Text.to_font(12.0));
        let (left, max_weight) = (
            (0.28 * scene.size.x).min(110.0),
            self.get_counts().weights()[..count].iter().copied().fold(0.0, f64::max),
        );
        let normalisation = [0.0, context.progress, 1.0][context.step];
        for row in 0..count + usize::from(context.step > 0) {
            let (name, shares, length): (String, Vec<f64>, f64) = match row < count {
                true => (
                    prepared.names[row].clone(),
                    self.compute_profile(row).collect(),
                    self.get_counts().weights()[row] / max_weight,
                ),
                false => (
                    context.localizer.get_text("ca-mean-profile"),
                    self.compute_mean_profile().collect(),
                    1.0,
                ),
            };
            let (top, mut x) = (row as f64 * pitch, left);
            scene.draw_text(
                point(left - 6.0, top + pitch / 2.0),
                scene.truncate_text(&name, font, left - 6.0),
                if row < count { font } else { font.to_bold() },
                Anchor::End,
            );
            for (column, share) in shares.into_iter().enumerate().filter(|entry| entry.1 > 0.0) {
                let width =
                    share * (scene.size.x - left) * (length + (1.0 - length) * normalisation);
                let rect = Rect::new(x, top + 2.0, x + width, top + pitch - 2.0);
                scene.draw_rounded_rect(
                    rect,
                    0.0,
                    ColourToken::Class(column).with_alpha(0.35),
                    ColourToken::Surface.to_stroke(1.0),
                );
                if width > 34.0 {
                    scene.draw_text(
                        rect.get_centre(),
                        scene.truncate_text(
                            &prepared.variables[column],
                            ColourToken::Text.to_font(10.5),
                            width - 4.0,
                        ),
                        ColourToken::Text.to_font(10.5),
                        Anchor::Middle,
                    );
                }
                x += width;
            }
        }
    }

    fn get_text(&self, key: &str, localizer: &Localizer) -> String {
        localizer.get_method_text(Self::ENTRY.name, key)
    }

    fn get_example_column(&self, context: &FrameContext) -> usize {
        let axes = self.map.get_axes();
        context.get_hovered_item(self.column_positions.len()).unwrap_or_else(|| {
            first_least(
                (0..self.column_positions.len()).map(|column| {
                    -axes.category(column).contribution(self.map.cloud.plane[0], axes)
                }),
            )
        })
    }
}

impl<const MULTIPLE: bool> Walkthrough for Correspondence<MULTIPLE> {
    fn get_step_count(&self) -> usize {
        STEPS.len() - 1
    }

    fn list_report_steps(&self) -> Vec<usize> {
        vec![3, 4, 5]
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        let (localizer, prepared, axes, step) =
            (context.localizer, &self.map.cloud.prepared, self.map.get_axes(), STEPS[context.step]);
        let create_explanation = || {
            Explanation::new(
                self.get_text(&format!("ca-{step}-title"), localizer),
                self.get_text(&format!("ca-{step}"), localizer),
            )
        };
        let (row, total) =
            (context.get_hovered_individual().unwrap_or(0), self.get_counts().total_weight());
        let explanation = match step {
            "counts" => create_explanation().with_formula(formula!(
                "m_# = #/# = !",
                &prepared.names[row],
                self.get_counts().weights()[row],
                total,
                self.get_counts().weights()[row] / total
            )),
            "profiles" => {
                let other = usize::from(row == 0);
                create_explanation().with_formula(
                    formula!("d(#, #)", &prepared.names[row], &prepared.names[other])
                        .append_formula(create_distance_formula(prepared, row, other))
                        .append_formula(formula!("= !", prepared.get_space().between(row, other))),
                )
            }
            "inertia" if MULTIPLE => {
                let variables =
                    self.get_counts().row(0).iter().filter(|&&count| count > 0.0).count();
                create_explanation().with_formula(formula!(
                    "I = K/J − 1 = #/# − 1 = !",
                    self.column_positions.len(),
                    variables,
                    axes.total()
                ))
            }
            "inertia" => create_explanation().with_formula(formula!(
                "I = {χ^2}/n = #/# = !",
                axes.total() * total,
                total,
                axes.total()
            )),
            "eigenvalues" => self.map.explain_axis_count(localizer),
            "rows" => self.map.explain_individuals(context),
            "columns" => {
                let (column, axis) = (
                    self.get_example_column(context),
                    self.map.cloud.plane[0].min(axes.axes.len() - 1),
                );
                let (coordinate, value) =
                    (axes.category(column).coordinate(axis), axes.eigenvalues[axis]);
                create_explanation().with_formula(formula!(
                    "G_# (#) = {∑ p F_#}/{√{λ_#}} = #/{√#} = !",
                    axis + 1,
                    &prepared.variables[column],
                    axis + 1,
                    axis + 1,
                    coordinate * value.sqrt(),
                    value,
                    coordinate
                ))
            }
            _ => create_explanation()
                .with_formula(
                    formula!("F(#) =", &prepared.names[row])
                        .append_point(&self.map.project_individual(row).coordinates),
                )
                .with_suggestions([SuggestedAction::new(
                    message!("offer-hcpc"),
                    Change::of(&METHOD, "hcpc").and(&ANALYSIS, Self::ENTRY.name),
                )]),
        };
        let lines = ["profiles", "inertia", "eigenvalues", "rows", "scores"];
        explanation
            .with_algorithm("ca", &lines, Some([0, 0, 1, 2, 3, 3, 4][context.step]), localizer)
            .with_next_label("ca", STEPS[self.get_next_stop(context.step).max(1)], localizer)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let (localizer, map) = (context.localizer, &self.map);
        let create_panel = |name: &'static str| {
            Panel::new(name, localizer.get_text(&format!("panel-{name}")), String::new())
        };
        let mut columns = map.cloud.prepared.variables.iter().enumerate().map(|(column, name)| {
            (name.as_str(), map.get_axes().category(column), Target::Item(column))
        });
        match STEPS[context.step] {
            "counts" | "profiles" | "inertia" => {
                vec![self.create_table_panel(context), create_panel("profiles")]
            }
            "eigenvalues" => {
                vec![
                    map.create_eigenvalue_panel(map.count_kaiser_axes(), localizer),
                    create_panel("scree").with_width(1.3),
                ]
            }
            "columns" => vec![
                map.create_quality_panel(
                    localizer.get_text("panel-categories"),
                    &mut columns,
                    context,
                ),
                map.cloud.create_panel(String::new(), localizer).with_width(1.3),
            ],
            _ => vec![
                map.create_individuals_panel(context),
                map.cloud.create_panel(String::new(), localizer).with_width(1.3),
            ],
        }
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        match panel {
            "profiles" => return self.draw_profiles(context, scene),
            "scree" => {
                return self
                    .map
                    .create_scree_series(self.map.count_kaiser_axes(), context.localizer)
                    .draw(scene, context);
            }
            _ => {}
        }
        let extent =
            [self.column_positions.clone(), self.map.get_supplementary_positions()].concat();
        let (plot, prepared) =
            (self.map.draw_map(scene, &extent, context.localizer), &self.map.cloud.prepared);
        let mut label_bounds = self.map.draw_supplementary_rows(scene, &plot);
        if STEPS[context.step] == "columns" {
            // Each row attracts the column in proportion to their count, which sets the line width.
            let (column, counts) = (self.get_example_column(context), self.get_counts());
            let max_count = counts.rows().map(|row| row[column]).fold(0.0, f64::max);
            for row in (0..prepared.get_row_count())
                .step_by(prepared.get_row_count() / 300 + 1)
                .filter(|&row| counts.row(row)[column] > 0.0)
            {
                scene.draw_line(
                    plot.get_position(row),
                    plot.viewport.to_screen(self.column_positions[column] * context.progress),
                    ColourToken::Accent
                        .with_alpha(0.5)
                        .to_stroke(0.5 + 2.5 * counts.row(row)[column] / max_count),
                );
            }
            label_bounds.extend(
                self.map.draw_labelled_marks(
                    scene,
                    &plot,
                    &prepared
                        .variables
                        .iter()
                        .map(String::as_str)
                        .zip(self.column_positions.iter().copied())
                        .collect::<Vec<_>>(),
                    1,
                    context,
                ),
            );
            self.column_positions.iter().enumerate().for_each(|(column, &position)| {
                scene.add_hit_point(
                    plot.viewport.to_screen(position),
                    9.0,
                    Target::Item(column),
                    false,
                )
            });
        }
        plot.draw_labels_and_targets(scene, context, &[], label_bounds);
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        Some(ScriptSpec::Factors)
    }
}
