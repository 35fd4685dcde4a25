//! The explanation of each step of reading a tree.

use grappe_core::tree::{Linkage, WardScale};

use super::{Hierarchy, Phase};
use crate::methods::prelude::*;

impl Hierarchy {
    pub(super) fn create_distance_table(&self, phase: Phase, localizer: &Localizer) -> TextTable {
        let prepared = &self.cloud.prepared;
        let create_row = |[a, b]: [usize; 2]| {
            let cells = [prepared.get_space().between(a, b), self.get_cophenetic_distance([a, b])]
                .map(|distance| localizer.format_number(distance));
            Row::new(
                format!("{} – {}", prepared.names[a], prepared.names[b]),
                cells,
                Emphasis::Plain,
            )
        };
        let text_table = TextTable::new(
            &["column-pair", "column-true", "column-in-tree"],
            self.list_selected_pairs(phase).into_iter().map(create_row).collect(),
            localizer,
        );
        text_table
            .with_footnote(localizer.get_text(&format!("height-{}", self.heights.get_scale_name())))
    }

    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, prepared, phase) =
            (context.localizer, &self.cloud.prepared, self.phases[context.step]);
        let get_phase_name = |phase: Phase| match phase {
            Phase::Partition(_) => "partition",
            Phase::Losses => "losses",
            Phase::Pair => "pair",
            Phase::Triple => "triple",
            Phase::Correlation => "correlation",
        };
        let explanation = match phase {
            Phase::Partition(k) => self.explain_partition(k, context),
            Phase::Losses => {
                let losses: Vec<f64> = self
                    .tree
                    .merges()
                    .iter()
                    .rev()
                    .take(5)
                    .map(|merge| prepared.to_inertia(merge.cost))
                    .collect();
                Explanation::new(
                    localizer.get_text("hierarchy-losses-title"),
                    localizer.get_text("hierarchy-losses"),
                )
                .with_formula(
                    formula!("∑ Δ =")
                        .append_terms("#", "+", &losses)
                        .append_formula(formula!("= !", prepared.total_inertia)),
                )
                .with_inertia(Some(InertiaBar::new(prepared.total_inertia, prepared.total_inertia)))
            }
            Phase::Pair | Phase::Triple => self.explain_ultrametric(phase, localizer),
            Phase::Correlation => self.explain_correlation(localizer),
        };
        let mut lines: Vec<&str> = self.phases.iter().copied().map(get_phase_name).collect();
        lines.dedup();
        let line_index = lines.iter().position(|line| *line == get_phase_name(phase));
        explanation.with_algorithm("hierarchy", &lines, line_index, localizer).with_next_label(
            "hierarchy",
            get_phase_name(self.phases[self.get_next_stop(context.step)]),
            localizer,
        )
    }

    fn explain_partition(&self, k: usize, context: &FrameContext) -> Explanation {
        let (localizer, tree, prepared) =
            (context.localizer, &self.dendrogram, &self.cloud.prepared);
        let merge = (tree.get_leaf_count() - k).checked_sub(1);
        let (index, top) = (
            merge.map_or(0.0, |merge| tree.get_height(merge)),
            tree.get_height(tree.get_leaf_count() - 2),
        );
        let key = match merge {
            _ if context.step == 0 => "hierarchy-first",
            Some(merge) if self.tree.is_inversion(merge) => "hierarchy-inversion",
            _ if k == 1 => "hierarchy-root",
            _ => "hierarchy-nested",
        };
        let formula = if top > 0.0 {
            formula!("i(P_#) = h/{h_{max}} = #/# = !", k, index, top, index / top)
        } else {
            formula!("i(P_#) = !", k, index)
        };
        Explanation::new(
            localize!(localizer, "hierarchy-partition-title", k = k, index = index),
            localizer.get_text(key),
        )
        .with_formula(formula)
        .with_inertia(prepared.compute_inertia_bar(&self.get_partition(k).labels))
    }

    fn explain_ultrametric(&self, phase: Phase, localizer: &Localizer) -> Explanation {
        let (prepared, pairs) = (&self.cloud.prepared, self.list_selected_pairs(phase));
        let [a, b] = pairs[0];
        let mut distances: Vec<f64> =
            pairs.iter().map(|&pair| self.get_cophenetic_distance(pair)).collect();
        distances.sort_unstable_by(f64::total_cmp);
        let explanation = match distances[..] {
            [short, middle, long] if middle == long => Explanation::new(
                localizer.get_text("hierarchy-triple-title"),
                localizer.get_text("hierarchy-triple"),
            )
            .with_formula(formula!(
                "u(a, c) ≤ max(u(a, b), u(b, c)) = max(#, #) = !",
                short,
                middle,
                long
            )),
            [short, middle, long] => Explanation::new(
                localizer.get_text("hierarchy-broken-title"),
                localizer.get_text("hierarchy-broken"),
            )
            .with_formula(formula!("! > max(#, #)", long, short, middle)),
            _ => Explanation::new(
                localize!(
                    localizer,
                    "hierarchy-pair-title",
                    a = &prepared.names[a],
                    b = &prepared.names[b]
                ),
                localize!(
                    localizer,
                    "hierarchy-pair",
                    distance = prepared.get_space().between(a, b)
                ),
            )
            .with_formula(formula!(
                "u(#, #) = h(#) = !",
                &prepared.names[a],
                &prepared.names[b],
                self.dendrogram.get_node_name(
                    prepared.get_row_count() + self.dendrogram.layout.joining(a, b),
                    &[]
                ),
                distances[0]
            )),
        };
        let last = self.selected_rows[self.selected_rows.len() - 1];
        let other = (last + 1..prepared.get_row_count())
            .chain(0..last)
            .find(|row| !self.selected_rows.contains(row))
            .unwrap_or(self.selected_rows[0]);
        let is_on_r_scale =
            self.heights.linkage == Linkage::Ward && self.heights.ward_scale != WardScale::WardD2;
        explanation
            .with_suggestions([SuggestedAction::new(
                message!("hierarchy-pick", name = &prepared.names[other]),
                self.create_selection_change(other),
            )])
            .with_suggestions(is_on_r_scale.then(|| {
                SuggestedAction::new(
                    message!("hierarchy-as-lengths"),
                    Change::of(&HEIGHTS, "ward-d2"),
                )
            }))
    }

    fn explain_correlation(&self, localizer: &Localizer) -> Explanation {
        let (displayed_heights, n) =
            (self.dendrogram.list_heights(), self.cloud.prepared.get_row_count());
        let Some(r) = self.cophenetic.correlation(&displayed_heights) else {
            return Explanation::new(
                localizer.get_text("hierarchy-no-correlation-title"),
                localizer.get_text("hierarchy-no-correlation"),
            )
            .with_formula(crate::methods::measure::create_pair_count_formula(n));
        };
        let r_heights: Vec<f64> = self
            .tree
            .merges()
            .iter()
            .map(|merge| self.heights.linkage.height(merge.cost))
            .collect();
        let other =
            self.cophenetic.correlation(&r_heights).filter(|_| r_heights != displayed_heights);
        Explanation::new(
            localize!(localizer, "hierarchy-correlation-title", r = r),
            localizer.get_text("hierarchy-correlation"),
        )
        .with_sentences(other.map(|r| localize!(localizer, "hierarchy-correlation-r", r = r)))
        .with_formula(formula!("r = {cov(d, u)}/{s_d s_u} = !", r))
    }
}
