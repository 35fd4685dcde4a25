//! The explanation of each step of the distance matrix.

use grappe_core::distance::first_least;
use grappe_core::inertia::total_inertia;

use super::{Distances, Phase};
use crate::methods::measure::{create_distance_formula, create_pair_count_formula};
use crate::methods::prelude::*;

impl Distances {
    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, prepared, phase) =
            (context.localizer, &self.cloud.prepared, self.phases[context.step]);
        let definition =
            localizer.get_text(&format!("define-{}", <&str>::from(prepared.metric.distance)));
        let explanation = match (self.get_current_pair(context), phase) {
            (Some([a, b]), _) => {
                let (names, distance) =
                    ([a, b].map(|row| &prepared.names[row]), prepared.get_space().between(a, b));
                let (title, reason) = match phase {
                    _ if matches!(context.hover, Some(Target::Pair(..))) => {
                        ("distances-cell", None)
                    }
                    Phase::Closest => ("distances-closest", Some("distances-closest-why")),
                    Phase::Farthest => ("distances-farthest", Some("distances-farthest-why")),
                    _ => ("distances-cell", None),
                };
                Explanation::new(
                    localize!(localizer, title, a = names[0], b = names[1]),
                    reason.map_or(definition, |key| localizer.get_text(key)),
                )
                .with_formula(
                    formula!("d(#, #)", names[0], names[1])
                        .append_formula(create_distance_formula(prepared, a, b))
                        .append_formula(formula!("= !", distance)),
                )
            }
            (_, Phase::Sums) => self.explain_sums(context),
            (_, Phase::Variance) => self.explain_variance(localizer),
            (_, Phase::Raw) => self.explain_raw_scale(localizer),
            (_, Phase::Standard) => self.explain_standard_scale(localizer),
            _ => Explanation::new(
                localize!(localizer, "distances-start-title", count = prepared.get_row_count()),
                definition,
            )
            .with_sentences([localizer.get_text("distances-start")])
            .with_formula(create_pair_count_formula(prepared.get_row_count())),
        };
        let get_phase_name = |phase: Phase| match phase {
            Phase::Start | Phase::Cell(..) => "cell",
            Phase::Closest => "closest",
            Phase::Farthest => "farthest",
            Phase::Sums => "sums",
            Phase::Variance => "variance",
            Phase::Raw => "raw",
            Phase::Standard => "standard",
        };
        let get_line_name = |phase: Phase| {
            get_phase_name(match phase {
                Phase::Farthest => Phase::Closest,
                Phase::Raw => Phase::Standard,
                other => other,
            })
        };
        let mut lines: Vec<&str> = self.phases.iter().copied().map(get_line_name).collect();
        lines.dedup();
        let line_index = lines
            .iter()
            .position(|line| *line == get_line_name(phase))
            .filter(|_| context.step > 0);
        let next = get_phase_name(self.phases[self.get_next_stop(context.step)]);
        explanation.with_algorithm("distances", &lines, line_index, localizer).with_next_label(
            "distances",
            if self.is_coarse && next == "cell" { "row" } else { next },
            localizer,
        )
    }

    fn explain_sums(&self, context: &FrameContext) -> Explanation {
        let (localizer, prepared, sums) =
            (context.localizer, &self.cloud.prepared, &self.neighbours.row_sums);
        let [central, isolated] = [self.neighbours.most_central(), self.neighbours.most_isolated()];
        let row = context.get_hovered_individual().unwrap_or(central);
        let compute_term = |other: usize| {
            prepared.points.weights()[other] * prepared.get_space().between(row, other)
        };
        let terms: Vec<f64> = (0..prepared.get_row_count().min(5)).map(compute_term).collect();
        let notation = if self.has_masses() { "∑_j n_j d(#, j) =" } else { "∑_j d(#, j) =" };
        let sentence = localize!(
            localizer,
            "distances-sums",
            name = &prepared.names[isolated],
            least = sums[central],
            most = sums[isolated]
        );
        Explanation::new(
            localize!(localizer, "distances-sums-title", name = &prepared.names[central]),
            sentence,
        )
        .with_sentences(self.has_masses().then(|| localizer.get_text("distances-sums-masses")))
        .with_formula(
            formula!(notation, &prepared.names[row])
                .append_terms("#", "+", &terms)
                .append_formula(formula!("= !", sums[row])),
        )
    }

    fn explain_variance(&self, localizer: &Localizer) -> Explanation {
        let prepared = &self.cloud.prepared;
        let (n, inertia) = (prepared.points.count_individuals(), prepared.total_inertia);
        let is_squared =
            prepared.metric.distance == grappe_core::metric::Distance::SquaredEuclidean;
        let weighted_sum: f64 = match is_squared {
            true => self
                .neighbours
                .row_sums
                .iter()
                .zip(prepared.points.weights())
                .map(|(sum, weight)| sum * weight)
                .sum(),
            false => self.neighbours.sum_of_squares,
        };
        // Masses that are shares are converted to head counts that sum to n.
        let total = weighted_sum * (n / prepared.points.total_weight()).powi(2);
        let variance = inertia * n / (n - 1.0);
        let masses = if self.has_masses() { "n_i n_j" } else { "" };
        Explanation::new(
            localizer.get_text("distances-variance-title"),
            localize!(
                localizer,
                "distances-variance",
                total = total,
                variance = variance,
                inertia = inertia,
                count = prepared.points.width()
            ),
        )
        .with_sentences(
            self.has_masses().then(|| localize!(localizer, "distances-variance-masses", total = n)),
        )
        .with_formula(formula!(
            format!("∑_{{i, j}} {masses} d^2 (i, j) = 2 n (n − 1) s^2 = 2 × # × # × # = !"),
            n,
            n - 1.0,
            variance,
            total
        ))
    }

    fn explain_raw_scale(&self, localizer: &Localizer) -> Explanation {
        let (raw, standard) = (&self.scalings[0].0.prepared, &self.scalings[1].0.prepared);
        let variances: Vec<f64> = (0..raw.points.width())
            .map(|column| total_inertia(&raw.points.column(column)))
            .collect();
        let max_variance_column = first_least(variances.iter().map(|variance| -variance));
        let share = if raw.total_inertia > 0.0 {
            variances[max_variance_column] / raw.total_inertia
        } else {
            0.0
        };
        Explanation::new(
            localizer.get_text("distances-raw-title"),
            localize!(
                localizer,
                "distances-raw",
                name = &standard.variables[max_variance_column],
                share = localizer.format_percent(share)
            ),
        )
        .with_formula(formula!(
            "{s_#^2}/{∑ s^2} = #/# = !",
            &raw.variables[max_variance_column],
            variances[max_variance_column],
            raw.total_inertia,
            Argument::from_share(share)
        ))
    }

    fn explain_standard_scale(&self, localizer: &Localizer) -> Explanation {
        let (raw, standard, changed) =
            (&self.scalings[0].0.prepared, &self.scalings[1].0.prepared, self.list_changed_rows());
        let row = changed.first().copied().unwrap_or(0);
        let [before, after] = [0, 1].map(|side| &raw.names[self.scalings[side].1.nearest[row].0]);
        let example = (!changed.is_empty()).then(|| {
            localize!(
                localizer,
                "distances-standard-example",
                name = &raw.names[row],
                before = before,
                after = after
            )
        });
        let (mean, deviation) = (standard.scaling.shifts[0], standard.scaling.divisors[0]);
        let notation =
            format!("z_# = {{x − m}}/s = {{# {} #}}/# = !", if mean < 0.0 { "+" } else { "−" });
        Explanation::new(
            localize!(localizer, "distances-standard-title", count = changed.len()),
            localizer.get_text("distances-standard"),
        )
        .with_sentences(example)
        .with_formula(formula!(
            notation,
            &raw.variables[0],
            raw.points.row(row)[0],
            mean.abs(),
            deviation,
            standard.points.row(row)[0]
        ))
    }
}
