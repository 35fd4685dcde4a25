//! The explanation of each step of the divisive method, and its table of candidates.

use super::{Divisive, Phase};
use crate::methods::measure::{create_cut_formula, create_distance_formula, format_class_sizes};
use crate::methods::prelude::*;

impl Divisive {
    pub(super) fn create_candidate_table(&self, context: &FrameContext) -> TextTable {
        let (localizer, phase, means) =
            (context.localizer, self.phases[context.step], self.get_mean_distances(context.step));
        let has_leavers = matches!(phase, Phase::Leave(_, 1..) | Phase::Split(_));
        let create_row = |(index, &(row, [rest, leavers])): (usize, &(usize, [f64; 2]))| {
            let cells = [
                (rest, means.len() > 1),
                (leavers, has_leavers),
                (rest - leavers, has_leavers && means.len() > 1),
            ]
            .map(|(value, is_known)| {
                if is_known { localizer.format_number(value) } else { "–".to_owned() }
            });
            let emphasis = if index == 0 && matches!(phase, Phase::Leave(..)) {
                Emphasis::Winner
            } else {
                Emphasis::Pointed.apply_if(context.get_hovered_individual() == Some(row))
            };
            Row::new(self.cloud.prepared.names[row].clone(), cells, emphasis)
                .with_target(Target::Individual(row))
        };
        let footnote = if means.len() > 9 {
            localize!(localizer, "listing-first", shown = 9_usize, count = means.len())
        } else {
            String::new()
        };
        TextTable::new(
            &["column-individual", "column-to-rest", "column-to-leavers", "column-gap"],
            means.iter().take(9).enumerate().map(create_row).collect(),
            localizer,
        )
        .with_footnote(footnote)
    }

    pub(super) fn explain_phase(&self, context: &FrameContext) -> (Explanation, usize) {
        let (localizer, prepared, means) =
            (context.localizer, &self.cloud.prepared, self.get_mean_distances(context.step));
        let create_diameter_formula = |split: usize| {
            let [a, b] = self.division.splits[split].diameter;
            formula!(
                "# = d(#, #)",
                message!("symbol-diameter"),
                &prepared.names[a],
                &prepared.names[b]
            )
            .append_formula(create_distance_formula(prepared, a, b))
            .append_formula(formula!("= !", prepared.get_space().between(a, b)))
        };
        let create_difference_formula = |sign: &str| {
            formula!(
                format!("d_# − d_# = # − # = ! {sign} 0"),
                message!("symbol-rest"),
                message!("symbol-leavers"),
                means[0].1[0],
                means[0].1[1],
                means[0].1[0] - means[0].1[1]
            )
        };
        match self.phases[context.step] {
            Phase::Start => (
                Explanation::new(
                    localize!(localizer, "divisive-start-title", count = prepared.get_row_count()),
                    localizer.get_text("divisive-start"),
                )
                .with_formula(formula!("2^{n − 1} − 1 = 2^# − 1", prepared.get_row_count() - 1)),
                0,
            ),
            Phase::Widest(split) => (
                Explanation::new(
                    localize!(
                        localizer,
                        "divisive-widest-title",
                        count = self.get_members(split).len()
                    ),
                    localizer.get_text("divisive-widest"),
                )
                .with_formula(create_diameter_formula(split)),
                1,
            ),
            Phase::Leave(_, 0) => {
                let explanation = Explanation::new(
                    localize!(
                        localizer,
                        "divisive-first-title",
                        name = &prepared.names[means[0].0]
                    ),
                    localizer.get_text("divisive-first"),
                );
                (
                    explanation.with_formula(formula!(
                        "d_# = #/# = !",
                        message!("symbol-rest"),
                        means[0].1[0] * (means.len() - 1) as f64,
                        means.len() - 1,
                        means[0].1[0]
                    )),
                    2,
                )
            }
            Phase::Leave(..) => (
                Explanation::new(
                    localize!(
                        localizer,
                        "divisive-follow-title",
                        name = &prepared.names[means[0].0]
                    ),
                    localizer.get_text("divisive-follow"),
                )
                .with_formula(create_difference_formula(">")),
                3,
            ),
            Phase::Split(split) => {
                let title = localize!(
                    localizer,
                    "divisive-split-title",
                    left = self.division.splits[split].leavers.len(),
                    stayed = means.len()
                );
                let (reason, formula) = if means.len() > 1 {
                    (
                        localize!(localizer, "divisive-split", name = &prepared.names[means[0].0]),
                        create_difference_formula("≤"),
                    )
                } else {
                    (localizer.get_text("divisive-split-last"), create_diameter_formula(split))
                };
                (Explanation::new(title, reason).with_formula(formula), 3)
            }
            Phase::Cut => {
                let classes = self.get_colouring(context.step);
                let explanation = Explanation::new(
                    localize!(localizer, "tree-cut-title", k = self.k),
                    format_class_sizes(&classes.sizes, localizer),
                )
                .with_sentences([localize!(
                    localizer,
                    "divisive-cut",
                    coefficient = self.division.coefficient()
                )]);
                (
                    explanation.with_formula(create_cut_formula(
                        prepared,
                        self.k,
                        prepared.compute_inertia_bar(&classes.labels),
                    )),
                    4,
                )
            }
        }
    }
}
