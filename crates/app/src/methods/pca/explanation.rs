//! The explanation of each step of a PCA.

use grappe_core::distance::first_least;
use grappe_core::inertia::total_inertia;
use grappe_i18n::FormulaBuilder;

use super::variables::compute_correlation;
use super::{Pca, Phase};
use crate::methods::prelude::*;

const LINES: [&str; 5] = ["prepare", "axes", "variables", "count", "read"];

impl Pca {
    /// Returns the mean and the standard deviation of `column`, in the units of the table.
    fn compute_moments(&self, column: usize) -> [f64; 2] {
        let (prepared, origin) = (self.get_prepared_data(), &self.map.get_axes().origin);
        [
            prepared.to_table_units(origin)[column],
            total_inertia(&prepared.points.column(column)).sqrt()
                * prepared.scaling.divisors[column],
        ]
    }

    pub(super) fn create_moments_panel(&self, context: &FrameContext) -> Panel {
        let (localizer, phase) = (context.localizer, self.phases[context.step]);
        let create_row =
            |(column, (name, projection)): (usize, &(String, grappe_core::factors::Placed))| {
                let [mean, deviation] = self.compute_moments(column);
                let create_cell = |value: f64, highlighted_phase| Cell {
                    emphasis: Emphasis::Pointed.apply_if(phase == highlighted_phase),
                    ..localizer.format_number(value).into()
                };
                let share = if phase == Phase::Scale {
                    localizer
                        .format_percent(projection.squared_length / self.map.get_axes().total())
                } else {
                    String::new()
                };
                Row::new(
                    name.clone(),
                    [
                        create_cell(mean, Phase::Centre),
                        create_cell(deviation, Phase::Scale),
                        share.into(),
                    ],
                    Emphasis::Plain,
                )
            };
        let text_table = TextTable::new(
            &["column-variable", "column-mean", "column-deviation", "column-share"],
            self.get_active_variables().iter().enumerate().take(30).map(create_row).collect(),
            localizer,
        );
        Panel::from_table(
            "numbers",
            localizer.get_text("panel-variables"),
            text_table.with_footnote(localizer.get_text("deviation-convention")),
        )
    }

    fn create_projection_formula(&self, name: &str, angle: f64) -> FormulaBuilder {
        let (prepared, terms) = (
            self.get_prepared_data(),
            self.search.compute_projections(angle).take(5).map(f64::abs).collect::<Vec<_>>(),
        );
        let terms = if prepared.mass.is_some() {
            formula!("∑ m c^2")
        } else {
            formula!("1/n ∑ c^2 = {")
                .append_terms("#^2", "+", &terms)
                .append_formula(formula!("}/#", prepared.get_row_count()))
        };
        formula!(format!("{name} ="))
            .append_formula(terms)
            .append_formula(formula!("= !", self.search.compute_inertia(angle)))
    }

    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, prepared, axes, phase) = (
            context.localizer,
            self.get_prepared_data(),
            self.map.get_axes(),
            self.phases[context.step],
        );
        let (n, width, share) = (prepared.get_row_count(), prepared.points.width(), |axis| {
            localizer.format_fixed_percent(axes.share(axis), 2)
        });
        let (name, value, [mean, deviation]) = (
            &self.get_active_variables()[0].0,
            prepared.to_table_units(prepared.points.row(0))[0],
            self.compute_moments(0),
        );
        let explain_with_title = |key: &str, title: String| {
            Explanation::new(title, localizer.get_text(&format!("pca-{key}")))
        };
        let explain_key =
            |key: &str| explain_with_title(key, localizer.get_text(&format!("pca-{key}-title")));
        let minus = if mean < 0.0 { "+" } else { "−" };
        let explanation = match phase {
            Phase::Raw => explain_with_title(
                "raw",
                localize!(localizer, "pca-raw-title", count = n, width = width),
            )
            .with_formula(formula!(
                "m_# = #/# = !",
                name,
                mean * prepared.points.total_weight(),
                prepared.points.total_weight(),
                mean
            )),
            Phase::Centre => explain_key("centre").with_formula(formula!(
                format!("x − m = # {minus} # = !"),
                value,
                mean.abs(),
                value - mean
            )),
            Phase::Scale if prepared.is_standardised => {
                let divisor = if deviation > 0.0 { prepared.scaling.divisors[0] } else { 1.0 };
                explain_key("scale").with_formula(formula!(
                    format!("z = {{x − m}}/s = {{# {minus} #}}/# = !"),
                    value,
                    mean.abs(),
                    divisor,
                    prepared.points.row(0)[0]
                ))
            }
            Phase::Scale => {
                explain_key("unscaled").with_formula(formula!("I = ∑ s^2 = !", axes.total()))
            }
            Phase::Turn => explain_with_title(
                "turn",
                localize!(
                    localizer,
                    "pca-turn-title",
                    share = localizer.format_percent(
                        self.search.compute_inertia(self.search.user_angle) / axes.total()
                    )
                ),
            )
            .with_sentences(
                (width > 2).then(|| localize!(localizer, "pca-turn-many", width = width)),
            )
            .with_formula(self.create_projection_formula("I", self.search.user_angle)),
            Phase::Best => {
                explain_with_title("best", localize!(localizer, "pca-best-title", share = share(0)))
                    .with_formula(self.create_projection_formula("λ_1", self.search.best_angle))
            }
            Phase::Second => explain_with_title(
                "second",
                localize!(localizer, "pca-second-title", share = share(1)),
            )
            .with_formula(self.create_projection_formula(
                "λ_2",
                self.search.best_angle + std::f64::consts::FRAC_PI_2,
            )),
            Phase::Rotate => {
                let second = axes.eigenvalues.get(1).copied().unwrap_or(0.0);
                explain_key("rotate").with_formula(formula!(
                    "{λ_1 + λ_2}/I = {# + #}/# = !",
                    axes.eigenvalues[0],
                    second,
                    axes.total(),
                    Argument::from_fixed_share(axes.share(0) + axes.share(1), 2)
                ))
            }
            Phase::Sphere => {
                let [a, b] =
                    self.get_current_pair(context).map(|index| &self.get_active_variables()[index]);
                let (r, is_normed) = (
                    compute_correlation(&a.1, &b.1),
                    self.get_active_variables().iter().all(|variable| {
                        variable.1.squared_length == 0.0
                            || (variable.1.squared_length - 1.0).abs() < 1e-9
                    }),
                );
                let example_action = SuggestedAction::new(
                    message!("pca-see-three"),
                    Change::of(&DATA, "courses").at(context.step),
                );
                Explanation::new(
                    localizer.get_text("pca-sphere-title"),
                    localize!(
                        localizer,
                        if self.is_whole_space() { "pca-sphere-whole" } else { "pca-sphere-part" },
                        count = n
                    ),
                )
                .with_sentences(is_normed.then(|| {
                    localize!(localizer, "pca-sphere-radius", count = n, radius = (n as f64).sqrt())
                }))
                .with_formula(formula!(
                    "r(#, #) = cos # = !",
                    &a.0,
                    &b.0,
                    format!("{}°", localizer.format_fixed(r.acos().to_degrees(), 0)),
                    r
                ))
                .with_suggestions((!self.is_whole_space()).then_some(example_action))
            }
            Phase::Duality => {
                let terms: Vec<f64> = self
                    .get_active_variables()
                    .iter()
                    .map(|variable| variable.1.coordinate(0).abs())
                    .collect();
                explain_key("duality").with_formula(
                    formula!("∑_j G_1 (j)^2 =")
                        .append_terms("#^2", "+", &terms)
                        .append_formula(formula!("= ! = λ_1", axes.eigenvalues[0])),
                )
            }
            Phase::Eigenvalues => self.map.explain_axis_count(localizer),
            Phase::Plane => self.map.explain_individuals(context),
            Phase::Circle | Phase::Supplement => {
                self.explain_variable(context, explain_key(phase.into()))
            }
        };
        let cluster_action = (context.step == self.get_step_count()).then(|| {
            SuggestedAction::new(
                message!("offer-hcpc"),
                Change::of(&METHOD, "hcpc").and(&ANALYSIS, "pca"),
            )
        });
        let line_index = [Phase::Turn, Phase::Sphere, Phase::Eigenvalues, Phase::Plane]
            .iter()
            .filter(|first| phase >= **first)
            .count();
        explanation
            .with_suggestions(cluster_action)
            .with_algorithm("pca", &LINES, Some(line_index), localizer)
            .with_next_label(
                "pca",
                self.phases[self.get_next_stop(context.step).max(1)].into(),
                localizer,
            )
    }

    /// Adds the formula of the hovered variable, or else of the one with the highest cos² on the
    /// horizontal axis.
    fn explain_variable(&self, context: &FrameContext, explanation: Explanation) -> Explanation {
        let (axis, is_supplementary) =
            (self.map.cloud.plane[0], self.phases[context.step] == Phase::Supplement);
        let first = if is_supplementary && !self.supplement.numbers.is_empty() {
            self.get_active_variables().len()
        } else {
            0
        };
        let candidates = &self.variables[first..if is_supplementary {
            self.variables.len()
        } else {
            self.get_active_variables().len()
        }];
        let (name, projection) =
            &self.variables[context.get_hovered_item(self.variables.len()).unwrap_or(
                first + first_least(candidates.iter().map(|variable| -variable.1.cos2(axis))),
            )];
        let category = self
            .supplement
            .categories
            .iter()
            .find(|category| !category.has_missing_cells)
            .filter(|_| is_supplementary && first == 0)
            .and_then(|category| Some((&category.name, category.axes.get(axis)?)));
        let formula = match (category, self.map.get_axes().eigenvalues.get(axis)) {
            (Some((name, link)), _) => formula!(
                "η^2 (#, F_#) = #/# = !",
                name,
                axis + 1,
                link.anova.between_ss,
                link.anova.total_ss(),
                link.anova.explained()
            ),
            (None, Some(&value)) if projection.mass > 0.0 => {
                formula!("r(#, F_#) = !", name, axis + 1, projection.cosine(axis)).append_formula(
                    formula!(
                        ", ctr = {#^2}/# = #",
                        projection.coordinate(axis).abs(),
                        value,
                        Argument::from_share(projection.contribution(axis, self.map.get_axes()))
                    ),
                )
            }
            _ => formula!("r(#, F_#) = !", name, axis + 1, projection.cosine(axis)),
        };
        explanation.with_formula(formula)
    }
}
