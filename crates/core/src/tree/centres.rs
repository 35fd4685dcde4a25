//! Represents classes by their centres and weights, which suffice for Ward, centroid and median
//! linkage.

use alloc::vec::Vec;

use super::{Costs, Linkage, Tree};
use crate::{Points, distance::squared_distance};

/// The centre and the weight of the class in each slot. A class's slot is its lowest row index.
#[derive(Clone, Debug)]
pub struct Centres {
    linkage: Linkage,
    /// The offset subtracted from every centre, so that large coordinates cause no loss of
    /// precision.
    origin: Vec<f64>,
    centres: Points,
    weights: Vec<f64>,
}

impl Centres {
    pub(super) fn from_individuals(points: &Points, linkage: Linkage) -> Self {
        let origin = points.estimate_median();
        let values = points.values().iter().zip(origin.iter().cycle());
        let centres = points.with_values(values.map(|(value, origin)| value - origin).collect());
        Self { linkage, origin, centres, weights: points.weights().to_vec() }
    }

    /// Returns the classes after the first `merge_count` merges of `tree`.
    pub fn after(points: &Points, tree: &Tree, linkage: Linkage, merge_count: usize) -> Self {
        let mut centres = Self::from_individuals(points, linkage);
        for merge in &tree.merges()[..merge_count] {
            centres.merge(merge.a, merge.b, &[]);
        }
        centres
    }

    pub fn centre(&self, slot: usize) -> Vec<f64> {
        self.centres.row(slot).iter().zip(&self.origin).map(|(it, origin)| it + origin).collect()
    }

    /// Returns the centres relative to `origin`.
    pub(super) fn get_shifted_centres(&self) -> &Points {
        &self.centres
    }

    pub fn weight(&self, slot: usize) -> f64 {
        self.weights[slot]
    }

    #[inline]
    pub fn squared_distance(&self, a: usize, b: usize) -> f64 {
        squared_distance(self.centres.row(a), self.centres.row(b))
    }

    /// Returns the increase in the within sum of squares from merging slots `a` and `b` (Ward's
    /// criterion).
    #[inline]
    pub fn ward_cost(&self, a: usize, b: usize) -> f64 {
        let (weight_a, weight_b) = (self.weights[a], self.weights[b]);
        weight_a * weight_b / (weight_a + weight_b) * self.squared_distance(a, b)
    }
}

impl Costs for Centres {
    fn get_slot_count(&self) -> usize {
        self.weights.len()
    }

    #[inline]
    fn get_cost(&self, a: usize, b: usize) -> f64 {
        match self.linkage {
            Linkage::Ward => self.ward_cost(a, b),
            _ => self.squared_distance(a, b),
        }
    }

    fn merge(&mut self, a: usize, b: usize, _: &[usize]) {
        let share = self.linkage.share(self.weights[a], self.weights[b]);
        for variable in 0..self.centres.width() {
            let other_coordinate = self.centres.row(b)[variable];
            let centre = &mut self.centres.row_mut(a)[variable];
            *centre += share * (other_coordinate - *centre);
        }
        self.weights[a] += self.weights[b];
    }
}
