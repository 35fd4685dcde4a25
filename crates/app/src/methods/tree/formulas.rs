//! The formulas of a merge cost and of its Lance-Williams update, with their numeric values.

use grappe_core::tree::{Linkage, Pair, Update, WardScale};
use grappe_i18n::{FormulaBuilder, formula};

use super::{Agglomeration, Level};
use crate::methods::measure::create_distance_formula;

impl Agglomeration {
    /// Returns the formula that derives the cost of merging `pair`, classes A and B, from their
    /// individuals.
    pub(super) fn create_cost_formula(&self, level: &Level, pair: Pair) -> FormulaBuilder {
        let (prepared, centres) = (self.get_prepared_data(), &level.centres);
        let (a, b, value) =
            (centres.weight(pair.a), centres.weight(pair.b), self.heights.convert_cost(pair.cost));
        let squared = centres.squared_distance(pair.a, pair.b);
        let are_singletons = level.get_node(pair.a) == pair.a && level.get_node(pair.b) == pair.b;
        let append_distance = |builder: FormulaBuilder| match prepared.points.width() {
            1 => builder,
            _ => builder
                .append_formula(formula!("="))
                .append_euclidean_distance(&centres.centre(pair.a), &centres.centre(pair.b)),
        };
        let steps = match (self.linkage, self.heights.ward_scale) {
            (Linkage::Ward, WardScale::Inertia) => {
                let (a, b) =
                    (a / prepared.points.total_weight(), b / prepared.points.total_weight());
                formula!("Δ = {m_A m_B}/{m_A + m_B} d^2 = {# × #}/# × #", a, b, a + b, squared)
            }
            (Linkage::Ward, WardScale::Squares) => {
                formula!("Δ = {n_A n_B}/{n_A + n_B} d^2 = {# × #}/# × #", a, b, a + b, squared)
            }
            (Linkage::Ward, WardScale::WardD2) => formula!(
                "h = √{{2 n_A n_B}/{n_A + n_B} d^2} = √{{2 × # × #}/# × #}",
                a,
                b,
                a + b,
                squared
            ),
            _ if are_singletons && !self.linkage.has_centres() => formula!("d(A, B)")
                .append_formula(create_distance_formula(prepared, pair.a, pair.b)),
            (Linkage::Centroid | Linkage::Median, _) => {
                append_distance(formula!("d(A, B) = d(g_A, g_B)"))
            }
            (Linkage::Average, _) => {
                formula!("d(A, B) = {∑ d(a, b)}/{n_A n_B} = #/{# × #}", value * a * b, a, b)
            }
            (Linkage::Weighted, _) => {
                self.create_weighted_formula(level, pair).unwrap_or(formula!("d(A, B)"))
            }
            (Linkage::Single | Linkage::Complete, _) => {
                let extreme = if self.linkage == Linkage::Single { "min" } else { "max" };
                let start = formula!(format!("d(A, B) = {{{extreme}}}_{{a, b}} d(a, b)"));
                match self.find_defining_pair(level, pair) {
                    Some([i, j]) => start.append_formula(formula!(
                        "= d(#, #)",
                        &prepared.names[i],
                        &prepared.names[j]
                    )),
                    None => start,
                }
            }
        };
        steps.append_formula(formula!("= !", value))
    }

    /// Returns the formula of the weighted-average linkage, from the two children of the more
    /// recent class.
    fn create_weighted_formula(&self, level: &Level, pair: Pair) -> Option<FormulaBuilder> {
        let (newer, other) = if level.get_node(pair.a) > level.get_node(pair.b) {
            (pair.a, pair.b)
        } else {
            (pair.b, pair.a)
        };
        let merge = level.get_node(newer).checked_sub(self.get_leaf_count())?;
        let terms = self.get_update_terms(merge, other)?;
        let [first, second] = [self.tree.merges()[merge].a, self.tree.merges()[merge].b]
            .map(|slot| self.get_node_name(self.get_level(merge).get_node(slot)));
        let other = self.get_node_name(level.get_node(other));
        Some(formula!(
            "d(A, B) = {d(#, #) + d(#, #)}/2 = {# + #}/2",
            first,
            &other,
            second,
            &other,
            terms.cost_ak,
            terms.cost_bk
        ))
    }

    /// Returns the Lance-Williams terms of the class in `slot`, just before `merge`.
    pub(super) fn get_update_terms(&self, merge: usize, slot: usize) -> Option<Update> {
        let pair = self.tree.merges()[merge];
        Some(self.get_level(merge).stage.as_ref()?.update(pair.a, pair.b, slot))
    }

    /// Returns the formula of the cost between C = A ∪ B and K, from the costs before the merge.
    pub(super) fn create_update_formula(&self, terms: Update) -> FormulaBuilder {
        let Update { weight_a: a, weight_b: b, weight_k: k, .. } = terms;
        let [ak, bk, ab] = [terms.cost_ak, terms.cost_bk, terms.cost_ab]
            .map(|cost| self.heights.convert_cost(cost));
        let steps = match (self.linkage, self.heights.ward_scale) {
            (Linkage::Single, _) => formula!("d_{CK} = min(d_{AK}, d_{BK}) = min(#, #)", ak, bk),
            (Linkage::Complete, _) => formula!("d_{CK} = max(d_{AK}, d_{BK}) = max(#, #)", ak, bk),
            (Linkage::Average, _) => formula!("d_{CK} = {n_A d_{AK} + n_B d_{BK}}/{n_A + n_B} = {# × # + # × #}/#", a, ak, b, bk, a + b),
            (Linkage::Weighted, _) => formula!("d_{CK} = {d_{AK} + d_{BK}}/2 = {# + #}/2", ak, bk),
            (Linkage::Centroid, _) => formula!("d_{CK} = √{{n_A d_{AK}^2 + n_B d_{BK}^2}/{n_C} − {n_A n_B d_{AB}^2}/{n_C^2}}")
                .append_formula(formula!("= √{{# × #^2 + # × #^2}/# − {# × # × #^2}/{#^2}}", a, ak, b, bk, a + b, a, b, ab, a + b)),
            (Linkage::Median, _) => formula!("d_{CK} = √{{d_{AK}^2 + d_{BK}^2}/2 − {d_{AB}^2}/4} = √{{#^2 + #^2}/2 − {#^2}/4}", ak, bk, ab),
            (Linkage::Ward, WardScale::WardD2) => formula!("h_{CK} = √{{(n_A + n_K) h_{AK}^2 + (n_B + n_K) h_{BK}^2 − n_K h_{AB}^2}/{n_A + n_B + n_K}}")
                .append_formula(formula!("= √{{# × #^2 + # × #^2 − # × #^2}/#}", a + k, ak, b + k, bk, k, ab, a + b + k)),
            (Linkage::Ward, _) => formula!("Δ_{CK} = {(n_A + n_K) Δ_{AK} + (n_B + n_K) Δ_{BK} − n_K Δ_{AB}}/{n_A + n_B + n_K}")
                .append_formula(formula!("= {# × # + # × # − # × #}/#", a + k, ak, b + k, bk, k, ab, a + b + k)),
        };
        steps.append_formula(formula!("= !", self.heights.convert_cost(self.linkage.update(terms))))
    }
}
