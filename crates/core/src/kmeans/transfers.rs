//! The passes of MacQueen's and Hartigan's algorithms. Both visit the points in order and update
//! two centres after each transfer. They differ in how they choose a point's class.

use alloc::{vec, vec::Vec};

use super::{Algorithm, Pass};
use crate::Points;
use crate::distance::clearly_less;
use crate::inertia::Classes;
use crate::lanes::{Blocks, LANES, Lanes};

/// Returns a point's contribution to the sum of squares of a class, divided by its weight and its
/// squared distance to the centre: n / (n − 1) if it is a member, and n / (n + 1) if it joins.
#[inline]
pub fn hartigan_factor(class_weight: f64, weight: f64, is_member: bool) -> f64 {
    class_weight / (class_weight + if is_member { -weight } else { weight })
}

#[inline(never)]
pub(super) fn run_sweep(
    algorithm: Algorithm,
    points: &Points,
    order: &[usize],
    last: &Pass,
    labels: &mut [u32],
) -> Pass {
    let (before, is_hartigan) = (&last.classes, algorithm == Algorithm::Hartigan);
    let (mut classes, mut within_ss) = (before.clone(), last.within_ss);
    let (mut costs, mut transfers) = (TransferCosts::from_classes(before), Vec::with_capacity(32));
    // The previous pass made no transfer after its last transferred row, so this pass can stop at
    // that row if it has made none either.
    let mut stop_row = last.transfers.last().map_or(usize::MAX, |it| it.0 as usize);
    for &row in order {
        let (point, weight, from) = (points.row(row), points.weights()[row], labels[row] as usize);
        let to = costs.find_cheapest_class(
            &classes,
            point,
            from,
            if is_hartigan { weight } else { 0.0 },
        );
        if to != from && classes.sizes[from] > 1 && classes.weights[from] > weight {
            for (class, weight) in [(from, -weight), (to, weight)] {
                within_ss += add_point(&mut classes, class, point, weight);
                costs.centres.set_point(class, classes.centres.row(class));
                costs.update_factors(&classes, class);
            }
            (labels[row], stop_row) = (to as u32, usize::MAX);
            transfers.push((row as u32, to as u32));
        } else if row == stop_row {
            break;
        }
    }
    Pass { changed: transfers.len(), assigned_ss: within_ss, classes, within_ss, transfers }
}

/// The class centres and cost factors in SIMD layout, to detect quickly that a point keeps its
/// class, as most do.
struct TransferCosts {
    centres: Blocks,
    /// The point weight for which `join_factors` and `stay_factors` were computed. It is 0 for
    /// MacQueen's algorithm, so that a cost is a squared distance.
    weight: f64,
    join_factors: Vec<[f64; LANES]>,
    stay_factors: Vec<f64>,
    squared_distances: Vec<[f64; LANES]>,
}

impl TransferCosts {
    fn from_classes(classes: &Classes) -> Self {
        let (k, centres) = (classes.sizes.len(), Blocks::from_points(&classes.centres));
        let join_factors = vec![[1.0; LANES]; k.div_ceil(LANES)];
        Self {
            centres,
            weight: -1.0,
            squared_distances: join_factors.clone(),
            join_factors,
            stay_factors: vec![1.0; k],
        }
    }

    /// Recomputes the factors of `class`. For an empty class they are NaN, so it receives no point.
    #[inline(always)]
    fn update_factors(&mut self, classes: &Classes, class: usize) {
        self.join_factors.as_flattened_mut()[class] =
            hartigan_factor(classes.weights[class], self.weight, false);
        self.stay_factors[class] = hartigan_factor(classes.weights[class], self.weight, true);
    }

    /// Returns the class with the lowest cost for `point`. In a tie, Hartigan's algorithm keeps
    /// `current_class`, and MacQueen's selects the lowest class.
    #[inline(always)]
    fn find_cheapest_class(
        &mut self,
        classes: &Classes,
        point: &[f64],
        current_class: usize,
        weight: f64,
    ) -> usize {
        if self.weight != weight {
            self.weight = weight;
            (0..self.stay_factors.len()).for_each(|class| self.update_factors(classes, class));
        }
        for (block, squared) in self.squared_distances.iter_mut().enumerate() {
            *squared = self.centres.compute_squared_distances(block, point).to_array();
        }
        let stay_cost =
            self.stay_factors[current_class] * self.squared_distances.as_flattened()[current_class];
        let limit = Lanes::splat(stay_cost * (1.0 + 1e-9) + 1e-200);
        let mut best = (current_class, if weight > 0.0 { stay_cost } else { f64::INFINITY });
        for (block, (squared, join_factors)) in
            self.squared_distances.iter().zip(&self.join_factors).enumerate()
        {
            let mut candidate_mask = (Lanes::from_array(squared) * Lanes::from_array(join_factors))
                .less_than(limit)
                .to_bitmask();
            candidate_mask &= !(u32::from(weight > 0.0 && block == current_class / LANES)
                << (current_class % LANES));
            while candidate_mask != 0 {
                let lane = candidate_mask.trailing_zeros() as usize % LANES;
                if clearly_less(squared[lane] * join_factors[lane], best.1) {
                    best = (block * LANES + lane, squared[lane] * join_factors[lane]);
                }
                candidate_mask &= candidate_mask - 1;
            }
        }
        best.0
    }
}

/// Adds `point` to `class`, or removes it if `weight` is negative. Returns the change in the
/// class's sum of squares.
pub(super) fn add_point(classes: &mut Classes, class: usize, point: &[f64], weight: f64) -> f64 {
    let before = classes.weights[class];
    classes.weights[class] += weight;
    classes.sizes[class] =
        classes.sizes[class].wrapping_add_signed(if weight < 0.0 { -1 } else { 1 });
    let (fraction, mut squared) = (weight / classes.weights[class], 0.0);
    for (centre, value) in classes.centres.row_mut(class).iter_mut().zip(point) {
        squared += (value - *centre) * (value - *centre);
        *centre += fraction * (value - *centre);
    }
    fraction * before * squared
}
