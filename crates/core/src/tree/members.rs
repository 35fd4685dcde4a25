//! Represents classes as lists of members, for the linkages that are defined over pairs of members.

use alloc::{vec, vec::Vec};

use super::{Linkage, Merge};
use crate::distance::sqrt;
use crate::lanes::{self, Lanes};
use crate::sweep::Sweep;
use crate::{Progress, metric::Space};

pub struct Members<'a> {
    space: Space<'a>,
    linkage: Linkage,
    /// For each slot, its rows and each row's coefficient in the class's mean.
    lists: Vec<Vec<(usize, f64)>>,
    pub weights: Vec<f64>,
}

impl<'a> Members<'a> {
    pub fn from_merges(space: Space<'a>, linkage: Linkage, merges: &[Merge]) -> Self {
        let (n, mut weights) = (space.count(), space.points.weights().to_vec());
        let mut b_shares = Vec::with_capacity(merges.len());
        for merge in merges {
            b_shares.push(linkage.share(weights[merge.a], weights[merge.b]));
            weights[merge.a] += weights[merge.b];
        }
        let mut assignments: Vec<(usize, f64)> = (0..n).map(|row| (row, 1.0)).collect();
        for (merge, b_share) in merges.iter().zip(b_shares).rev() {
            let (slot, share) = assignments[merge.a];
            (assignments[merge.a].1, assignments[merge.b]) =
                (share * (1.0 - b_share), (slot, share * b_share));
        }
        let mut lists = vec![Vec::new(); n];
        assignments
            .into_iter()
            .enumerate()
            .for_each(|(row, (slot, share))| lists[slot].push((row, share)));
        Self { space, linkage, lists, weights }
    }

    pub fn merge(&mut self, a: usize, b: usize) {
        let b_share = self.linkage.share(self.weights[a], self.weights[b]);
        let b_members = core::mem::take(&mut self.lists[b]);
        self.lists[a].iter_mut().for_each(|member| member.1 *= 1.0 - b_share);
        self.lists[a].extend(b_members.into_iter().map(|(row, share)| (row, share * b_share)));
        self.weights[a] += self.weights[b];
    }

    /// Returns the slots in use, in increasing order.
    pub fn list_slots(&self) -> Vec<usize> {
        (0..self.lists.len()).filter(|&slot| !self.lists[slot].is_empty()).collect()
    }

    /// Returns `cost` updated with one more pair of members. The first `cost` is
    /// `get_initial_cost()`.
    #[inline(always)]
    fn accumulate_cost(&self, cost: f64, share: f64, distance: f64) -> f64 {
        match self.linkage {
            Linkage::Single => lanes::min(cost, distance),
            Linkage::Complete => lanes::max(cost, distance),
            _ => cost + share * distance,
        }
    }

    fn get_initial_cost(&self) -> f64 {
        if self.linkage == Linkage::Single { f64::INFINITY } else { 0.0 }
    }

    /// Returns the cost between classes `a` and `b`. If it exceeds `upper_bound`, any value above
    /// that bound may be returned. For single linkage, `upper_bound` must be infinite.
    pub fn compute_cost(&self, a: usize, b: usize, upper_bound: f64) -> f64 {
        let mut cost = self.get_initial_cost();
        for &(x, share_x) in &self.lists[a] {
            for &(y, share_y) in &self.lists[b] {
                cost = self.accumulate_cost(cost, share_x * share_y, self.space.between(x, y));
            }
            if cost > upper_bound {
                break;
            }
        }
        cost
    }

    /// Returns the condensed matrix of the costs between all the classes.
    pub fn compute_condensed_costs(&self, progress: Progress) -> Vec<f64> {
        let lists: Vec<&Vec<_>> = self.lists.iter().filter(|list| !list.is_empty()).collect();
        let mut sweep = Sweep::new(
            self.space,
            lists.iter().flat_map(|list| list.iter().map(|member| member.0)).collect(),
        );
        let shares: Vec<f64> =
            lists.iter().flat_map(|list| list.iter().map(|member| member.1)).collect();
        let ends: Vec<usize> = lists
            .iter()
            .scan(0, |end, list| {
                *end += list.len();
                Some(*end)
            })
            .collect();
        let mut costs = Vec::with_capacity(lists.len() * (lists.len() - 1) / 2);
        // A minimum or maximum distance requires only one square root, at the end.
        let is_root_deferred =
            matches!(self.linkage, Linkage::Single | Linkage::Complete) && self.space.is_straight();
        // The cost between the current class and each later individual.
        let mut row_costs = vec![0.0; shares.len()];
        for (class, (list, &end)) in lists.iter().zip(&ends).enumerate() {
            progress(crate::compute_pair_fraction(end, shares.len()));
            if lists.len() == shares.len() {
                costs.extend_from_slice(sweep.compute_distances(list[0].0, end));
                continue;
            }
            row_costs[end..].fill(self.get_initial_cost());
            for &(row, share) in *list {
                let (row_costs, distances) = (
                    &mut row_costs[end..],
                    sweep.compute_distances_with(row, end, !is_root_deferred),
                );
                match self.linkage {
                    Linkage::Single => lanes::update_with(row_costs, distances, Lanes::min),
                    Linkage::Complete => lanes::update_with(row_costs, distances, Lanes::max),
                    _ => lanes::update_with(row_costs, distances, |sum, it| {
                        sum + it * Lanes::splat(share)
                    }),
                }
            }
            costs.extend(ends[class..].windows(2).map(|span| {
                let terms = row_costs[span[0]..span[1]].iter().zip(&shares[span[0]..]);
                let cost = terms.fold(self.get_initial_cost(), |cost, (&distance, &share)| {
                    self.accumulate_cost(cost, share, distance)
                });
                if is_root_deferred { sqrt(cost) } else { cost }
            }));
        }
        costs
    }
}
