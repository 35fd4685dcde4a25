//! A condensed cost matrix, updated by the Lance-Williams formulas.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::greedy::Partners;
use super::members::Members;
use super::{Costs, Linkage, Update};
use crate::distance::tie_limit;
use crate::{Progress, lanes};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    linkage: Linkage,
    pub weights: Vec<f64>,
    /// The costs of pairs (0, 1), (0, 2), …, (1, 2), …
    costs: Vec<f64>,
}

/// Returns the index of the pair (`a`, `b`) in a condensed matrix of `n` rows.
#[inline]
pub fn get_condensed_index(n: usize, a: usize, b: usize) -> usize {
    get_ordered_index(n, a.min(b), a.max(b))
}

#[inline(always)]
fn get_ordered_index(n: usize, low: usize, high: usize) -> usize {
    low * (2 * n - low - 1) / 2 + high - low - 1
}

impl Matrix {
    pub fn new(linkage: Linkage, weights: Vec<f64>, cost: impl Fn(usize, usize) -> f64) -> Self {
        let n = weights.len();
        let mut costs = Vec::with_capacity(n * (n - 1) / 2);
        for a in 0..n {
            costs.extend((a + 1..n).map(|b| cost(a, b)));
        }
        Self { linkage, weights, costs }
    }

    /// Creates the matrix whose rows are the non-empty classes of `members`.
    pub fn from_members(members: &Members, linkage: Linkage, progress: Progress) -> Self {
        let weights = members.list_slots().into_iter().map(|slot| members.weights[slot]).collect();
        Self { linkage, weights, costs: members.compute_condensed_costs(progress) }
    }

    /// Returns the operands of the Lance-Williams formula for slot `k` when `a` and `b` merge.
    #[inline]
    pub fn get_update_operands(&self, a: usize, b: usize, k: usize) -> Update {
        Update {
            cost_ak: self.get_cost(a, k),
            cost_bk: self.get_cost(b, k),
            cost_ab: self.get_cost(a, b),
            weight_a: self.weights[a],
            weight_b: self.weights[b],
            weight_k: self.weights[k],
        }
    }
}

impl Costs for Matrix {
    fn get_slot_count(&self) -> usize {
        self.weights.len()
    }

    #[inline]
    fn get_cost(&self, a: usize, b: usize) -> f64 {
        self.costs[get_condensed_index(self.weights.len(), a, b)]
    }

    fn merge(&mut self, a: usize, b: usize, live: &[usize]) {
        let (n, cost_ab, weight_a, weight_b) =
            (self.weights.len(), self.get_cost(a, b), self.weights[a], self.weights[b]);
        let (linkage, costs, weights) = (self.linkage, &mut self.costs[..], &self.weights[..]);
        let mut update = |k: usize, ak: usize, bk: usize| {
            // An infinite cost prevents the removed class from being selected as a partner.
            let (cost_ak, cost_bk) = (costs[ak], core::mem::replace(&mut costs[bk], f64::INFINITY));
            costs[ak] = linkage.update(Update {
                cost_ak,
                cost_bk,
                cost_ab,
                weight_a,
                weight_b,
                weight_k: weights[k],
            });
        };
        let (a_position, b_position) =
            (live.partition_point(|&k| k < a), live.partition_point(|&k| k < b));
        let pair = |low: usize, high: usize| get_ordered_index(n, low, high);
        live[..a_position].iter().for_each(|&k| update(k, pair(k, a), pair(k, b)));
        live[a_position + 1..b_position].iter().for_each(|&k| update(k, pair(a, k), pair(k, b)));
        live[b_position..].iter().for_each(|&k| update(k, pair(a, k), pair(b, k)));
        self.costs[get_condensed_index(n, a, b)] = f64::INFINITY;
        self.weights[a] += weight_b;
    }
}

/// Searches each class's matrix row, which holds its costs to the higher slots. That is sufficient
/// for a reducible linkage.
pub struct RowSearch {
    pub matrix: Matrix,
    pub live: Vec<usize>,
}

impl Partners for RowSearch {
    fn list_slots(&self) -> Vec<usize> {
        self.live.clone()
    }

    fn find_cheapest_partner(&mut self, slot: usize, _: bool) -> Option<(usize, f64)> {
        let n = self.matrix.get_slot_count();
        let row = &self.matrix.costs[get_condensed_index(n, slot, slot + 1)..][..n - slot - 1];
        let min_cost = Some(lanes::find_min(row)).filter(|min_cost| min_cost.is_finite())?;
        lanes::find_first_at_most(row, tie_limit(min_cost))
            .map(|offset| (slot + 1 + offset, row[offset]))
    }

    fn merge(&mut self, a: usize, b: usize) {
        self.live.remove(self.live.partition_point(|&slot| slot < b));
        self.matrix.merge(a, b, &self.live);
    }
}
