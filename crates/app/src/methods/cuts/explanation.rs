//! The analysis-of-variance table, and the explanation of each step.

use grappe_core::anova::Anova;
use grappe_i18n::FormulaBuilder;

use super::{Cuts, Phase, RESTART_COUNT};
use crate::methods::measure::format_class_sizes;
use crate::methods::prelude::*;

const LINES: [&str; 5] = ["total", "cut", "test", "best", "rivals"];

fn create_squares_symbol(kind: &str) -> FormulaBuilder {
    formula!("#_#", message!("symbol-ss"), message!(format!("symbol-{kind}")))
}

impl Cuts {
    pub(super) fn create_anova_panel(&self, context: &FrameContext) -> Panel {
        let (localizer, analysis) = (context.localizer, self.get_analysis(context.step));
        let (anova, phase) = (&analysis.1, self.get_phase(context.step));
        let create_source_row = |key: &str, sum: f64, freedom: usize, highlight: Phase| {
            let mean = if freedom > 0 {
                localizer.format_number(sum / freedom as f64)
            } else {
                "–".to_owned()
            };
            Row::new(
                localizer.get_text(key),
                [localizer.format_number(sum), localizer.format_number(freedom as f64), mean],
                Emphasis::Pointed.apply_if(phase == highlight),
            )
        };
        let mut rows = vec![
            create_source_row("cuts-between", anova.between_ss, anova.freedom[0], Phase::Between),
            create_source_row("cuts-within", anova.within_ss, anova.freedom[1], Phase::Within),
            create_source_row(
                "cuts-total",
                anova.total_ss(),
                self.prepared.get_row_count() - 1,
                Phase::Total,
            ),
        ];
        let create_statistic_row = |name: String, value: Option<String>, highlight| {
            Row::new(
                name,
                [value.unwrap_or("–".to_owned()), String::new(), String::new()],
                Emphasis::Pointed.apply_if(highlight),
            )
        };
        rows.push(create_statistic_row(
            localizer.get_text("cuts-explained"),
            Some(localizer.format_percent(anova.explained())),
            context.step > 3,
        ));
        rows.push(create_statistic_row(
            "F".to_owned(),
            anova.f().map(|f| localizer.format_number(f)),
            phase == Phase::Test,
        ));
        rows.push(create_statistic_row(
            "p".to_owned(),
            anova.f().and(anova.p()).map(|p| localizer.format_p_value(p)),
            phase == Phase::Test,
        ));
        let text_table = TextTable::new(
            &["column-source", "column-squares", "column-freedom", "column-mean-square"],
            rows,
            localizer,
        );
        Panel::from_table(
            "anova",
            localizer.get_text("panel-anova"),
            text_table.with_footnote(localizer.get_text("cuts-caution")),
        )
    }

    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, analysis) = (context.localizer, self.get_analysis(context.step));
        let (classes, anova) = (&analysis.0, &analysis.1);
        let (values, grand_mean) = (self.prepared.points.values(), self.prepared.points.mean()[0]);
        let list_deviations = || -> Vec<f64> {
            self.order
                .iter()
                .take(5)
                .map(|&row| {
                    (values[row] - anova.classes.centres.row(classes.labels[row] as usize)[0]).abs()
                })
                .collect()
        };
        let create_sum_formula = |kind, value: f64| match self.prepared.mass {
            Some(_) => {
                create_squares_symbol(kind).append_formula(formula!("= ∑ n (x − m)^2 = !", value))
            }
            None => create_squares_symbol(kind)
                .append_formula(formula!("= ∑ (x − m)^2 ="))
                .append_terms("#^2", "+", &list_deviations())
                .append_formula(formula!("= !", value)),
        };
        let (explanation, line_index) = match self.get_phase(context.step) {
            Phase::Total => (
                Explanation::new(
                    localize!(localizer, "cuts-total-title", count = values.len()),
                    localize!(localizer, "cuts-total-why", mean = grand_mean),
                )
                .with_formula(create_sum_formula("total", anova.total_ss())),
                0,
            ),
            Phase::Within => {
                let [below, above] =
                    [self.user_cut - 1, self.user_cut].map(|index| self.sorted.values[index]);
                let sentence = localize!(
                    localizer,
                    "cuts-within-why",
                    means = Argument::from_items(anova.means())
                );
                (
                    Explanation::new(
                        localize!(localizer, "cuts-within-title", below = below, above = above),
                        sentence,
                    )
                    .with_formula(create_sum_formula("within", anova.within_ss)),
                    1,
                )
            }
            Phase::Between => {
                let [a, b] = [0, 1].map(|class| {
                    formula!(
                        "# × #^2",
                        anova.classes.weights[class],
                        (anova.means()[class] - grand_mean).abs()
                    )
                });
                let explanation = Explanation::new(
                    localize!(
                        localizer,
                        "cuts-between-title",
                        share = localizer.format_percent(anova.explained())
                    ),
                    localizer.get_text("cuts-between-why"),
                );
                (
                    explanation.with_formula(
                        create_squares_symbol("between")
                            .append_formula(formula!("="))
                            .append_formula(a)
                            .append_formula(formula!("+"))
                            .append_formula(b)
                            .append_formula(formula!("= !", anova.between_ss)),
                    ),
                    1,
                )
            }
            Phase::Test => (self.explain_test(anova, localizer), 2),
            Phase::Best(k) => (self.explain_best_cuts(k, anova, localizer), 3),
            Phase::Restarts => {
                let (optimal_count, min_sum) = (
                    self.count_optimal_restarts(),
                    self.trace.restart_sums.iter().copied().fold(f64::INFINITY, f64::min),
                );
                let max_sum = self.trace.restart_sums.iter().copied().fold(0.0, f64::max);
                let key = match optimal_count {
                    0 => "cuts-rivals-none",
                    RESTART_COUNT => "cuts-rivals-all",
                    _ => "cuts-rivals-some",
                };
                let explanation = Explanation::new(
                    localize!(
                        localizer,
                        "cuts-rivals-title",
                        found = optimal_count,
                        count = RESTART_COUNT,
                        k = self.get_class_count()
                    ),
                    localize!(localizer, key, worst = max_sum),
                );
                (
                    explanation.with_formula(
                        formula!("min_# ", message!("symbol-starts"))
                            .append_formula(create_squares_symbol("within"))
                            .append_formula(formula!("= # ≥ !", min_sum, anova.within_ss)),
                    ),
                    4,
                )
            }
        };
        let next = match self.get_phase(context.step + 1) {
            Phase::Total | Phase::Within => "cut",
            Phase::Between => "between",
            Phase::Test => "test",
            Phase::Best(2) => "best",
            Phase::Best(_) => "more",
            Phase::Restarts => "rivals",
        };
        explanation
            .with_algorithm("cuts", &LINES, Some(line_index), localizer)
            .with_next_label("cuts", next, localizer)
            .with_inertia(self.prepared.compute_inertia_bar(&classes.labels))
    }

    fn explain_test(&self, anova: &Anova, localizer: &Localizer) -> Explanation {
        let title = localize!(
            localizer,
            "cuts-between-title",
            share = localizer.format_percent(anova.explained())
        );
        let Some((f, p)) = anova.f().zip(anova.p()) else {
            return Explanation::new(title, localizer.get_text("cuts-test-none")).with_formula(
                create_squares_symbol("within").append_formula(formula!("= !", anova.within_ss)),
            );
        };
        Explanation::new(title, localize!(localizer, "cuts-test", p = localizer.format_p_value(p)))
            .with_formula(formula!(
                "F = {# ÷ #}/{# ÷ #} = !",
                anova.between_ss,
                anova.freedom[0],
                anova.within_ss,
                anova.freedom[1],
                f
            ))
    }

    fn explain_best_cuts(&self, k: usize, anova: &Anova, localizer: &Localizer) -> Explanation {
        let (cut, end) = (self.trace.best_cuts[k - 1][k - 2], self.sorted.values.len());
        let last = self.sorted.squares(cut, end);
        let reason = if k == 2 {
            localize!(
                localizer,
                "cuts-best-two",
                count = end - 1,
                own = localizer.format_percent(self.compute_explained_share(self.user_cut))
            )
        } else {
            localize!(localizer, "cuts-best-more", k = k, fewer = k - 1)
        };
        Explanation::new(
            localize!(
                localizer,
                "cuts-best-title",
                k = k,
                share = localizer.format_percent(anova.explained())
            ),
            reason,
        )
        .with_sentences([format_class_sizes(&anova.classes.sizes, localizer)])
        .with_formula(formula!(
            "W_# = min_c (W_# (x < c) + W_1 (x > c)) = # + # = !",
            k,
            k - 1,
            (anova.within_ss - last).max(0.0),
            last,
            anova.within_ss
        ))
    }
}
