//! The explanation of each step of clustering on principal components.

use grappe_core::criteria::largest_jump;
use grappe_core::hcpc::R_AXES;
use grappe_core::inertia::{Huygens, total_inertia};

use super::{ComponentClustering, Phase};
use crate::methods::measure::format_class_sizes;
use crate::methods::prelude::*;

impl ComponentClustering {
    /// Returns the inertia decomposition at `step`, on the retained axes.
    fn compute_inertia_bar(&self, step: usize) -> InertiaBar {
        let (scores, classes) = (&self.trace.hcpc.scores, self.get_colouring(step));
        InertiaBar::new(
            total_inertia(scores),
            Huygens::of(scores, &classes.labels, classes.sizes.len()).within,
        )
    }

    /// Adds a note and a suggested action if R's default of five axes gives different classes.
    fn add_five_axes_note(&self, explanation: Explanation, localizer: &Localizer) -> Explanation {
        let Some(sizes) = &self.trace.five_axes_sizes else { return explanation };
        explanation
            .with_sentences([localize!(
                localizer,
                "hcpc-five",
                sizes = Argument::from_items(sizes.iter().copied())
            )])
            .with_suggestions([SuggestedAction::new(
                message!("hcpc-keep-five"),
                Change::of(&AXES, R_AXES),
            )])
    }

    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, prepared, hcpc, phase) = (
            context.localizer,
            self.get_prepared_data(),
            &self.trace.hcpc,
            self.phases[context.step],
        );
        let (bar, classes, moved, gains) = (
            self.compute_inertia_bar(context.step),
            self.get_colouring(context.step),
            self.list_moved_rows(context.step),
            self.list_gains(),
        );
        let create_change_formula = || {
            let before = self.compute_inertia_bar(context.step - 1).within;
            formula!(
                format!("I_# = # {} # = !", if bar.within > before { "+" } else { "−" }),
                message!("symbol-within"),
                before,
                (before - bar.within).abs(),
                bar.within
            )
        };
        let format_names =
            |rows: &[usize]| Argument::from_items(rows.iter().map(|&row| &prepared.names[row]));
        let (explanation, line_index) = match phase {
            Phase::Axes => {
                let (axes, axis_count) = (self.map.get_axes(), self.get_axis_count());
                let explanation = Explanation::new(
                    localize!(
                        localizer,
                        "hcpc-axes-title",
                        kept = axis_count,
                        count = axes.axes.len()
                    ),
                    localizer.get_text(if axis_count < axes.axes.len() {
                        "hcpc-axes-some"
                    } else {
                        "hcpc-axes-all"
                    }),
                )
                .with_formula(formula!(
                    "#/# = !",
                    bar.total,
                    axes.total(),
                    Argument::from_fixed_share(bar.total / axes.total(), 2)
                ))
                .with_suggestions((axis_count < axes.axes.len()).then(|| {
                    SuggestedAction::new(message!("hcpc-keep-all"), Change::of(&AXES, ""))
                }));
                (self.add_five_axes_note(explanation, localizer), 0)
            }
            Phase::Tree => (
                Explanation::new(
                    localizer.get_text("hcpc-tree-title"),
                    localizer.get_text("hcpc-tree"),
                )
                .with_formula(
                    formula!("∑ Δ =")
                        .append_terms("#", "+", &gains)
                        .append_formula(formula!("= !", bar.total)),
                ),
                1,
            ),
            Phase::Gains => {
                let (k, all_gains) = (hcpc.suggested(), hcpc.gains());
                let get_within = |k: usize| all_gains[k - 1..].iter().sum::<f64>();
                let explanation = Explanation::new(
                    localize!(localizer, "hcpc-gains-title", jump = largest_jump(&gains), k = k),
                    localizer.get_text("hcpc-gains"),
                )
                .with_formula(formula!(
                    "{W_#}/{W_#} = #/# = !",
                    k,
                    k - 1,
                    get_within(k),
                    get_within(k - 1),
                    get_within(k) / get_within(k - 1).max(f64::MIN_POSITIVE)
                ));
                (
                    explanation.with_suggestions((k != self.get_class_count()).then(|| {
                        SuggestedAction::new(
                            message!("hcpc-suggested", k = k),
                            Change::of(&K, "").at(context.step + 1),
                        )
                    })),
                    2,
                )
            }
            Phase::Cut => (
                Explanation::new(
                    localize!(localizer, "tree-cut-title", k = self.get_class_count()),
                    format_class_sizes(&classes.sizes, localizer),
                )
                .with_sentences([localizer.get_text("hcpc-cut")])
                .with_formula(bar.create_share_formula()),
                2,
            ),
            Phase::Assign => (
                Explanation::new(
                    localize!(localizer, "hcpc-assign-title", count = moved.len()),
                    localizer.get_text("hcpc-assign"),
                )
                .with_formula(create_change_formula()),
                3,
            ),
            Phase::Transfer(transfer_count) => {
                let (row, class) = self.trace.classes.transfers[transfer_count - 1];
                let title = match self.phases[context.step - 1] {
                    Phase::Transfer(before) if before + 1 < transfer_count => {
                        localize!(
                            localizer,
                            "hcpc-transfers-title",
                            count = transfer_count - before
                        )
                    }
                    _ => localize!(
                        localizer,
                        "kmeans-transfer-title",
                        name = &prepared.names[row as usize],
                        from =
                            self.get_colouring(context.step - 1).labels[row as usize] as usize + 1,
                        to = class as usize + 1
                    ),
                };
                (
                    Explanation::new(title, localizer.get_text("hcpc-transfer"))
                        .with_formula(create_change_formula()),
                    3,
                )
            }
            Phase::Settled | Phase::Space => {
                let moved_sentence = (!moved.is_empty()).then(|| {
                    localize!(
                        localizer,
                        "hcpc-moved",
                        count = moved.len(),
                        names = format_names(&moved)
                    )
                });
                let title = if phase == Phase::Space {
                    localizer.get_text("hcpc-space-title")
                } else {
                    localize!(localizer, "mixed-end-title", count = self.get_class_count())
                };
                let explanation =
                    Explanation::new(title, format_class_sizes(&classes.sizes, localizer))
                        .with_sentences([
                            moved_sentence.unwrap_or_else(|| localizer.get_text("hcpc-unmoved"))
                        ])
                        .with_formula(bar.create_share_formula())
                        .with_suggestions([SuggestedAction::new(
                            message!("offer-profiles"),
                            Change::of(&METHOD, "profiles").and(&BY, "hcpc"),
                        )]);
                (
                    self.add_five_axes_note(explanation, localizer),
                    3 + usize::from(phase == Phase::Space),
                )
            }
        };
        // A report includes the final classes but not the start of the consolidation, so both steps
        // have the note.
        let ignores_masses = matches!(phase, Phase::Assign | Phase::Settled)
            && prepared.points.has_unequal_weights();
        let explanation = explanation
            .with_sentences(ignores_masses.then(|| localizer.get_text("hcpc-no-masses")));
        let next = match self.phases[self.get_next_stop(context.step)] {
            Phase::Axes | Phase::Tree => "tree",
            Phase::Gains => "gains",
            Phase::Cut => "cut",
            Phase::Assign => "assign",
            Phase::Transfer(_) => "transfer",
            Phase::Settled => "settled",
            Phase::Space => "space",
        };
        explanation
            .with_algorithm(
                "hcpc",
                &["axes", "tree", "cut", "consolidate", "space"],
                Some(line_index),
                localizer,
            )
            .with_next_label("hcpc", next, localizer)
            .with_inertia(Some(bar))
    }
}
