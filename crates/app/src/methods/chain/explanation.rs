//! The table of the chain's links, and the explanation of each step.

use grappe_core::distance::clearly_less;
use grappe_core::tree::Tree;

use super::{NeighbourChain, Phase, State};
use crate::methods::prelude::*;

/// Returns the lowest row, the size and the merge cost of each class of `tree`.
fn list_classes(tree: &Tree) -> Vec<((usize, usize), f64)> {
    let mut sizes = vec![1; tree.leaf_count()];
    let mut classes = Vec::new();
    for merge in tree.merges() {
        sizes[merge.a] += sizes[merge.b];
        classes.push(((merge.a, sizes[merge.a]), merge.cost));
    }
    classes.sort_unstable_by_key(|class| class.0);
    classes
}

impl NeighbourChain {
    fn get_class_name(&self, state: &State, slot: usize) -> String {
        self.dendrogram.get_node_name(state.nodes[slot], &self.cloud.prepared.names)
    }

    pub(super) fn create_chain_table(&self, context: &FrameContext) -> TextTable {
        let (localizer, current, search) =
            (context.localizer, self.get_state(context.step), self.get_search(context.step));
        let highlighted_count = if search.is_some_and(|search| search.closes) { 2 } else { 1 }
            * usize::from(matches!(self.phases[context.step], Phase::Search(_)));
        let create_row = |(index, &(slot, cost)): (usize, &(usize, f64))| {
            let cost = if index > 0 {
                localizer.format_number(self.heights.convert_cost(cost))
            } else {
                String::new()
            };
            let name = format!(
                "{}{}",
                if index > 0 { "→ " } else { "" },
                self.get_class_name(&current, slot)
            );
            Row::new(
                name,
                [cost],
                Emphasis::Winner.apply_if(index + highlighted_count >= current.links.len()),
            )
            .with_target(Target::Class(slot))
        };
        let rows = current
            .links
            .iter()
            .enumerate()
            .skip(current.links.len().saturating_sub(12))
            .map(create_row)
            .collect();
        let footnote = localize!(
            localizer,
            "chain-looked",
            own = self.chain.looked(current.search_count),
            textbook = self.chain.looked_by_textbook(current.merge_count),
            merges = current.merge_count
        );
        TextTable::new(&["column-class", "column-cost"], rows, localizer).with_footnote(footnote)
    }

    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, prepared, current) =
            (context.localizer, &self.cloud.prepared, self.get_state(context.step));
        let (explanation, line_index) =
            match (self.phases[context.step], self.get_search(context.step)) {
                (Phase::Search(_), Some(search)) => {
                    let [from, to] =
                        [search.from, search.to].map(|slot| self.get_class_name(&current, slot));
                    let key = match current.links.len() {
                        _ if search.closes => "chain-close",
                        2 if self.get_state(context.step - 1).links.len() > 1 => "chain-restart",
                        2 => "chain-first",
                        _ => "chain-extend",
                    };
                    let cost = if self.heights.linkage == grappe_core::tree::Linkage::Ward {
                        "Δ"
                    } else {
                        "d"
                    };
                    let mut formula = formula!(
                        format!("min_K {cost}(#, K) = {cost}(#, #) = !"),
                        &from,
                        &from,
                        &to,
                        self.heights.convert_cost(search.cost)
                    );
                    if key == "chain-extend" {
                        formula = formula.append_formula(formula!(
                            "≤ #",
                            self.heights.convert_cost(current.links[current.links.len() - 2].1)
                        ));
                    }
                    let title = localize!(
                        localizer,
                        if search.closes { "chain-close-title" } else { "chain-link-title" },
                        from = from,
                        to = to
                    );
                    (
                        Explanation::new(title, localize!(localizer, key, count = search.looked))
                            .with_formula(formula),
                        Some(usize::from(search.closes)),
                    )
                }
                (Phase::Merge(_), Some(search)) => {
                    let before = self.get_state(context.step - 1);
                    let ([a, b], name) = (
                        [search.to, search.from].map(|slot| self.get_class_name(&before, slot)),
                        self.get_class_name(&current, search.from.min(search.to)),
                    );
                    let resume_sentence = current.links.last().map_or_else(
                        || localizer.get_text("chain-empty"),
                        |link| {
                            localize!(
                                localizer,
                                "chain-resume",
                                name = self.get_class_name(&current, link.0)
                            )
                        },
                    );
                    let explanation = Explanation::new(
                        localize!(localizer, "tree-merge-title", a = a, b = b),
                        localize!(localizer, "chain-merge", name = &name),
                    );
                    (
                        explanation
                            .with_sentences(
                                (current.merge_count + 1 < prepared.get_row_count())
                                    .then_some(resume_sentence),
                            )
                            .with_formula(formula!(
                                "h(#) = !",
                                name,
                                self.heights.convert_cost(search.cost)
                            )),
                        Some(2),
                    )
                }
                (Phase::Inversion(merge), _) => {
                    let ([a, b, third], [old, new]) = self.get_inversion(merge);
                    let [first, second] =
                        [a, b].map(|slot| old.squared_distance(slot, third).sqrt());
                    let formula = formula!(
                        "d(P ∪ Q, K) = ! < min(d(P, K), d(Q, K)) = min(#, #)",
                        new.squared_distance(a, third).sqrt(),
                        first,
                        second
                    );
                    (
                        Explanation::new(
                            localizer.get_text("chain-inversion-title"),
                            localizer.get_text("chain-inversion"),
                        )
                        .with_formula(formula),
                        Some(3),
                    )
                }
                (Phase::Comparison, _) => (self.explain_comparison(localizer), Some(3)),
                _ => {
                    let formula = formula!(
                        "{n^3 − n}/6 = {#^3 − #}/6 = !",
                        prepared.get_row_count(),
                        prepared.get_row_count(),
                        self.chain.looked_by_textbook(prepared.get_row_count() - 1)
                    );
                    (
                        Explanation::new(
                            localizer.get_text("chain-start-title"),
                            localizer.get_text("chain-start"),
                        )
                        .with_formula(formula),
                        None,
                    )
                }
            };
        let next = match self.phases[self.get_next_stop(context.step)] {
            Phase::Start | Phase::Search(_) => "search",
            Phase::Merge(_) => "merge",
            Phase::Inversion(_) => "inversion",
            Phase::Comparison => "verdict",
        };
        let lines = ["search", "close", "merge", "verdict"];
        explanation
            .with_algorithm("chain", &lines, line_index, localizer)
            .with_next_label("chain", next, localizer)
            .with_inertia(prepared.compute_inertia_bar(&current.colouring.labels))
    }

    fn explain_comparison(&self, localizer: &Localizer) -> Explanation {
        type Class = ((usize, usize), f64);
        let is_equal = |(chain_value, other): (&Class, Class)| {
            chain_value.0 == other.0
                && !clearly_less(chain_value.1, other.1)
                && !clearly_less(other.1, chain_value.1)
        };
        let (is_same, can_invert) = (
            list_classes(&self.chain.tree).iter().zip(list_classes(&self.textbook.0)).all(is_equal),
            self.heights.linkage.can_invert(),
        );
        let key = match (is_same, can_invert) {
            (true, false) => "chain-same",
            (true, true) => "chain-lucky",
            (false, false) => "chain-ties",
            (false, true) => "chain-wrong",
        };
        let (chain_value, textbook) = (
            self.chain.looked(self.chain.searches.len()),
            self.chain.looked_by_textbook(self.chain.places.len()),
        );
        let example = SuggestedAction::new(
            message!("chain-see-inversion"),
            Change::of(&DATA, "inversion").and(&LINKAGE, "centroid").at(0),
        );
        let title =
            localizer.get_text(if is_same { "chain-same-title" } else { "chain-other-title" });
        Explanation::new(title, localizer.get_text(key))
            .with_sentences([localize!(
                localizer,
                if chain_value < textbook { "chain-saved" } else { "chain-none-saved" },
                own = chain_value,
                textbook = textbook
            )])
            .with_formula(formula!(
                "# = # − # = !",
                message!("symbol-saved"),
                textbook,
                chain_value,
                textbook - chain_value
            ))
            .with_suggestions((key != "chain-wrong").then_some(example))
    }
}
