//! Finds each class's partner among the classes with nearby centres, without a cost matrix.
//!
//! Ward, centroid and median linkage depend on the centres alone. For the others, a mean or a largest
//! distance between members is never less than the distance between their centres.

use alloc::vec::Vec;

use super::greedy::Partners;
use super::index::Index;
use super::members::Members;
use super::{Centres, Costs, Linkage};
use crate::distance::{clearly_less, tie_limit};
use crate::metric::Space;

pub struct NearbySearch<'a> {
    linkage: Linkage,
    centres: Centres,
    members: Option<Members<'a>>,
    index: Index,
    /// If true, the search continues after a zero-cost partner, because a lower slot may be tied
    /// with it.
    break_ties_by_row: bool,
}

/// Returns the k-d tree factor of `slot`. Ward's cost is the squared distance divided by the sum of
/// the two factors.
fn compute_radius_factor(centres: &Centres, linkage: Linkage, slot: usize) -> f64 {
    if linkage == Linkage::Ward { 1.0 / centres.weight(slot) } else { 0.5 }
}

fn build_index(centres: &Centres, linkage: Linkage, slots: &[usize]) -> Index {
    Index::new(centres.get_shifted_centres(), slots, &|slot| {
        compute_radius_factor(centres, linkage, slot)
    })
}

impl<'a> NearbySearch<'a> {
    pub fn new(space: Space<'a>, linkage: Linkage, break_ties_by_row: bool) -> Self {
        let centres = Centres::from_individuals(space.points, linkage);
        let index = build_index(&centres, linkage, &(0..space.count()).collect::<Vec<_>>());
        let members = (!linkage.has_centres()).then(|| Members::from_merges(space, linkage, &[]));
        Self { linkage, centres, members, index, break_ties_by_row }
    }
}

impl Partners for NearbySearch<'_> {
    fn list_slots(&self) -> Vec<usize> {
        self.index.slots.iter().map(|&slot| slot as usize).collect()
    }

    fn find_cheapest_partner(&mut self, slot: usize, is_first: bool) -> Option<(usize, f64)> {
        let mut best = (usize::MAX, f64::INFINITY);
        self.index.search(slot, is_first, f64::INFINITY, &mut |other| {
            let cost = match &self.members {
                Some(members) => members.compute_cost(slot, other, tie_limit(best.1)),
                None => self.centres.get_cost(slot, other),
            };
            if clearly_less(cost, best.1) || other < best.0 && !clearly_less(best.1, cost) {
                best = (other, cost);
            }
            match best.1 {
                0.0 if !self.break_ties_by_row => -1.0,
                cost if self.members.is_some() => cost * cost,
                cost => cost,
            }
        });
        (best.0 != usize::MAX).then_some(best)
    }

    fn merge(&mut self, a: usize, b: usize) {
        self.centres.merge(a, b, &[]);
        self.members.iter_mut().for_each(|members| members.merge(a, b));
        self.index.remove(b);
        self.index.move_point(
            a,
            self.centres.get_shifted_centres().row(a),
            compute_radius_factor(&self.centres, self.linkage, a),
        );
        if let Some(slots) = self.index.get_slots_to_rebuild() {
            self.index = build_index(&self.centres, self.linkage, &slots);
        }
    }
}
