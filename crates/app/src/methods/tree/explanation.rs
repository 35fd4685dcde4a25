//! The explanation of each step of an agglomeration.

use grappe_core::distance::clearly_less;
use grappe_core::metric::Distance;
use grappe_core::tree::{Linkage, Pair};
use grappe_i18n::{Localizer, formula, localize, message};

use super::{Agglomeration, Level, Phase};
use crate::diagnostic::SuggestedAction;
use crate::methods::measure::{create_cut_formula, create_pair_count_formula, format_class_sizes};
use crate::settings::Change;
use crate::settings::schema::{FIRST, METHOD, SECOND};
use crate::walkthrough::{Explanation, FrameContext, InertiaBar, Walkthrough};

impl Agglomeration {
    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, phase) = (context.localizer, self.get_phase(context.step));
        let level = self.get_displayed_level(phase);
        let hovered = level.get_hovered_pair(context);
        let (explanation, line_index) = match phase {
            Phase::Start => (self.explain_start(localizer), 0),
            Phase::Find(merge) => (self.explain_search(merge, localizer), 1),
            Phase::Merge(merge) => (self.explain_merge(merge, localizer), 2),
            Phase::Update(merge) => (self.explain_update(merge, context), 3),
            Phase::Cut => (self.explain_cut(&level, localizer), 4),
        };
        let is_updated = |pair: &Pair| matches!(phase, Phase::Update(merge) if [pair.a, pair.b].contains(&self.tree.merges()[merge].a));
        let explanation = match hovered.filter(|pair| !is_updated(pair)) {
            Some(pair) => Explanation::new(
                self.format_pair_message("tree-pair-title", &level, pair, localizer),
                self.describe_linkage(localizer),
            )
            .with_formula(self.create_cost_formula(&level, pair)),
            None => explanation,
        };
        let next = match self.get_phase(self.get_next_stop(context.step)) {
            Phase::Start | Phase::Find(_) => "tree-next-find",
            Phase::Merge(_) if self.is_coarse => "tree-next-whole",
            Phase::Merge(_) => "tree-next-merge",
            Phase::Update(_) => "tree-next-update",
            Phase::Cut => "tree-next-cut",
        };
        Explanation {
            next_label: localizer.get_text(next),
            inertia: self.compute_inertia_bar(phase),
            ..explanation.with_algorithm(
                "tree",
                &["start", "find", "merge", "update", "cut"],
                Some(line_index),
                localizer,
            )
        }
    }

    fn compute_inertia_bar(&self, phase: Phase) -> Option<InertiaBar> {
        let before = self.get_displayed_level(phase).inertia?;
        let Phase::Merge(merge) = phase else { return Some(before) };
        let after = self.get_level(merge + 1).inertia?;
        Some(InertiaBar { gained: (after.within - before.within).max(0.0), ..after })
    }

    /// Returns the sentence that defines what the linkage measures.
    fn describe_linkage(&self, localizer: &Localizer) -> String {
        localizer.get_text(&format!("measure-{}", self.heights.get_scale_name()))
    }

    fn format_pair_message(
        &self,
        key: &str,
        level: &Level,
        pair: Pair,
        localizer: &Localizer,
    ) -> String {
        let [a, b] = [pair.a, pair.b].map(|slot| self.get_node_name(level.get_node(slot)));
        localize!(localizer, key, a = a, b = b, cost = self.heights.convert_cost(pair.cost))
    }

    /// Returns the sentence that explains why the pair of `merge` is preferred to the second
    /// cheapest.
    fn format_reason(&self, merge: usize, localizer: &Localizer) -> Option<String> {
        let (level, winner) = (self.get_level(merge), self.tree.merges()[merge]);
        match self.find_second_cheapest(&level) {
            Some(second) if clearly_less(winner.cost, second.cost) => {
                Some(self.format_pair_message("tree-second", &level, second, localizer))
            }
            Some(second) => {
                let by_rule = (winner.a, winner.b) < (second.a, second.b);
                Some(self.format_pair_message(
                    if by_rule { "tree-tie" } else { "tree-tie-free" },
                    &level,
                    second,
                    localizer,
                ))
            }
            None => (level.nodes.len() == 2).then(|| localizer.get_text("tree-last-pair")),
        }
    }

    fn explain_start(&self, localizer: &Localizer) -> Explanation {
        let (title, n) = (
            localize!(localizer, "tree-start-title", count = self.get_leaf_count()),
            self.get_leaf_count(),
        );
        if !self.get_prepared_data().metric.is_euclidean {
            return Explanation::new(title, self.describe_linkage(localizer))
                .with_sentences([localizer.get_text("tree-start-pairs")])
                .with_formula(create_pair_count_formula(n));
        }
        let [total, within, between] =
            ["symbol-total", "symbol-within", "symbol-between"].map(|key| message!(key));
        Explanation::new(title, localizer.get_text("tree-start"))
            .with_sentences([self.describe_linkage(localizer)])
            .with_formula(formula!(
                "I_# = I_# + I_# = 0 + !",
                total,
                within,
                between,
                self.get_prepared_data().total_inertia
            ))
    }

    fn explain_search(&self, merge: usize, localizer: &Localizer) -> Explanation {
        let (level, pair) = (self.get_level(merge), self.tree.merges()[merge]);
        Explanation::new(
            self.format_pair_message("tree-find-title", &level, pair, localizer),
            self.describe_linkage(localizer),
        )
        .with_sentences(self.format_reason(merge, localizer))
        .with_formula(self.create_cost_formula(&level, pair))
    }

    fn explain_merge(&self, merge: usize, localizer: &Localizer) -> Explanation {
        let (level, pair, node) =
            (self.get_level(merge), self.tree.merges()[merge], self.get_leaf_count() + merge);
        let sentence = localize!(
            localizer,
            "tree-merge",
            name = self.get_node_name(node),
            size = self.get_members(node).len(),
            height = self.heights.convert_cost(pair.cost)
        );
        let inversion = self.tree.is_inversion(merge).then(|| {
            localize!(
                localizer,
                "tree-inversion",
                before = self.heights.convert_cost(self.tree.merges()[merge - 1].cost)
            )
        });
        let explanation = Explanation::new(
            self.format_pair_message("tree-merge-title", &level, pair, localizer),
            sentence,
        );
        // At the coarse pace, this step also explains the search.
        let Some(bar) = self.compute_inertia_bar(Phase::Merge(merge)).filter(|_| !self.is_coarse)
        else {
            return explanation
                .with_sentences(self.format_reason(merge, localizer))
                .with_sentences(inversion)
                .with_formula(self.create_cost_formula(&level, pair));
        };
        let key = if self.linkage == Linkage::Ward { "tree-gain-ward" } else { "tree-gain" };
        let gain = inversion.unwrap_or_else(|| localize!(localizer, key, gain = bar.gained));
        explanation.with_sentences([gain]).with_formula(formula!(
            "I_# = # + ! = #",
            message!("symbol-within"),
            bar.within - bar.gained,
            bar.gained,
            bar.within
        ))
    }

    fn explain_update(&self, merge: usize, context: &FrameContext) -> Explanation {
        let (localizer, before, merged) =
            (context.localizer, self.get_level(merge), self.tree.merges()[merge]);
        let name = self.get_node_name(self.get_leaf_count() + merge);
        let title = localize!(localizer, "tree-update-title", name = &name);
        let pair = self
            .get_updated_pair(merge, context)
            .filter(|pair| [pair.a, pair.b].contains(&merged.a));
        let other = pair.map(|pair| pair.a + pair.b - merged.a);
        let Some((other, terms)) =
            other.and_then(|slot| Some((slot, self.get_update_terms(merge, slot)?)))
        else {
            let count = before.nodes.len() - 2;
            let pairs = create_pair_count_formula(count + 1);
            return Explanation::new(
                title,
                localize!(localizer, "tree-update-many", name = name, count = count),
            )
            .with_formula(pairs);
        };
        let [a, b, k] =
            [merged.a, merged.b, other].map(|slot| self.get_node_name(before.get_node(slot)));
        Explanation::new(
            title,
            localize!(localizer, "tree-update", a = a, b = b, k = k, name = name),
        )
        .with_formula(self.create_update_formula(terms))
    }

    fn explain_cut(&self, level: &Level, localizer: &Localizer) -> Explanation {
        let merges = self.tree.merges();
        let other = if self.linkage == Linkage::Single { "ward" } else { "single" };
        let compare = Change::of(&METHOD, "compare")
            .and(&FIRST, <&str>::from(self.linkage))
            .and(&SECOND, other)
            .at(usize::MAX);
        let is_tied = |last: usize| {
            !clearly_less(merges[last].cost, merges[last + 1].cost)
                && !self.tree.is_inversion(last + 1)
        };
        let range_sentence = match self.dendrogram.get_cut_range(self.k) {
            _ if self.k == 1 => localizer.get_text("tree-cut-root"),
            Some((low, high)) => localize!(localizer, "tree-cut-range", low = low, high = high),
            None if merges[level.merge_count].cost == 0.0 => {
                localizer.get_text("tree-cut-identical")
            }
            None if is_tied(level.merge_count - 1) => {
                localize!(localizer, "tree-cut-tie", k = self.k)
            }
            None => localize!(localizer, "tree-cut-inversion", k = self.k),
        };
        Explanation::new(
            localize!(localizer, "tree-cut-title", k = self.k),
            format_class_sizes(&self.cut.sizes, localizer),
        )
        .with_sentences([range_sentence])
        .with_formula(create_cut_formula(
            self.get_prepared_data(),
            self.k,
            self.compute_inertia_bar(Phase::Cut),
        ))
        .with_suggestions([SuggestedAction::new(
            message!("offer-hierarchy"),
            Change::of(&METHOD, "hierarchy"),
        )])
        .with_suggestions(
            (self.get_prepared_data().metric.distance == Distance::Euclidean)
                .then(|| SuggestedAction::new(message!("offer-compare"), compare)),
        )
    }
}
