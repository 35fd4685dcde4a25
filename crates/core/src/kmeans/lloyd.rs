//! Lloyd's algorithm with Hamerly's bounds (2010). A point is re-evaluated only when the centres
//! have moved by more than the margin between its two nearest centres, so the labels equal those of
//! the naive algorithm.

use alloc::{vec, vec::Vec};

use super::{Pass, Run, find_nearest_class};
use crate::Points;
use crate::distance::{euclidean, squared_distance};
use crate::inertia::Classes;
use crate::lanes::{self, Blocks, LANES, Lanes};

/// A distance is shorter than another, beyond rounding errors, if it is less than this fraction of
/// the other.
const SAFETY_FACTOR: f64 = 1.0 - 1e-9;

/// Calls `visit` for each of `rows` with the row, its nearest class among `candidates`, the squared
/// distance to that centre, and the margin: the extra distance to the second nearest centre.
#[inline(always)]
fn for_each_nearest(
    points: &Points,
    rows: &[u32],
    centres: &Points,
    candidates: &[u32],
    mut visit: impl FnMut(usize, u32, f64, f64),
) {
    let mut batch = Blocks::new(LANES, points.width());
    for rows in rows.chunks(LANES) {
        rows.iter()
            .enumerate()
            .for_each(|(lane, &row)| batch.set_point(lane, points.row(row as usize)));
        let (mut classes, mut first, mut second) =
            (Lanes::splat(0.0), Lanes::splat(f64::INFINITY), Lanes::splat(f64::INFINITY));
        for &class in candidates {
            let squared = batch.compute_squared_distances(0, centres.row(class as usize));
            classes = squared.less_than(first).select(Lanes::splat(class.into()), classes);
            (first, second) = (first.min(squared), second.min(first.max(squared)));
        }
        let margins = (second.sqrt() * Lanes::splat(SAFETY_FACTOR) - first.sqrt()).to_array();
        for (((&row, class), squared), margin) in
            rows.iter().zip(classes.to_array()).zip(first.to_array()).zip(margins)
        {
            let (class, squared) = if margin > 0.0 {
                (class as u32, squared)
            } else {
                find_nearest_class(points.row(row as usize), centres, candidates)
            };
            visit(row as usize, class, squared, margin);
        }
    }
}

pub fn assign_labels(points: &Points, centres: &Points, candidates: &[u32]) -> Vec<u32> {
    let (rows, mut labels): (Vec<u32>, _) =
        ((0..points.count() as u32).collect(), vec![0; points.count()]);
    for_each_nearest(points, &rows, centres, candidates, |row, class, _, _| labels[row] = class);
    labels
}

pub struct Margins {
    /// For each class, an upper bound on the cumulative decrease of its points' margins.
    drifts: Vec<f64>,
    /// For each point, the drift of its class below which its label cannot change.
    drift_limits: Vec<f64>,
    candidate_rows: Vec<u32>,
}

impl Margins {
    pub fn new(n: usize, k: usize) -> Self {
        Self {
            drifts: vec![0.0; k],
            drift_limits: vec![0.0; n],
            candidate_rows: (0..n as u32).collect(),
        }
    }

    /// Assigns all the points, then updates all the centres. Only the points that change class are
    /// summed.
    #[inline(never)]
    pub fn run_pass(&mut self, points: &Points, run: &Run, labels: &mut [u32]) -> Pass {
        let (centres, candidates) =
            (run.centres(run.passes.len()), run.open_classes(run.passes.len()));
        let (k, width, last) = (centres.count(), points.width(), run.passes.last());
        let count = last.map_or(labels.len(), |_| self.find_candidates(run, labels));
        let create_empty_classes =
            || Classes { centres: centres.clone(), weights: vec![0.0; k], sizes: vec![0; k] };
        let mut classes = last.map_or_else(create_empty_classes, |last| last.classes.clone());
        let (mut changed, mut assigned_ss) = (0, last.map_or(0.0, |last| last.within_ss));
        // For each class, the weighted sum of the differences between its points and its centre.
        let mut difference_sums = vec![0.0; k * width];
        for_each_nearest(
            points,
            &self.candidate_rows[..count],
            centres,
            &candidates,
            |row, class, squared, margin| {
                self.drift_limits[row] = self.drifts[class as usize] + margin;
                let from = core::mem::replace(&mut labels[row], class) as usize;
                if from == class as usize {
                    return;
                }
                let (point, weight) = (points.row(row), points.weights()[row]);
                let mut update_class = |class: usize, weight: f64, size: isize| {
                    lanes::add_weighted_differences(
                        &mut difference_sums[class * width..][..width],
                        weight,
                        point,
                        centres.row(class),
                    );
                    classes.weights[class] += weight;
                    classes.sizes[class] = classes.sizes[class].wrapping_add_signed(size);
                };
                update_class(class as usize, weight, 1);
                if from < k {
                    update_class(from, -weight, -1);
                    assigned_ss -= weight * squared_distance(point, centres.row(from));
                }
                assigned_ss += weight * squared;
                changed += 1;
            },
        );
        let mut within_ss = assigned_ss;
        for class in (0..k).filter(|&class| classes.sizes[class] > 0) {
            for (centre, difference_sum) in
                classes.centres.row_mut(class).iter_mut().zip(&difference_sums[class * width..])
            {
                *centre += difference_sum / classes.weights[class];
                within_ss -= difference_sum * difference_sum / classes.weights[class];
            }
        }
        Pass { changed, assigned_ss, classes, within_ss, transfers: Vec::new() }
    }

    /// Writes to `candidate_rows` the points whose label the last centre update may have changed,
    /// and returns their count.
    fn find_candidates(&mut self, run: &Run, labels: &[u32]) -> usize {
        let (previous, current) =
            (run.centres(run.passes.len() - 1), run.centres(run.passes.len()));
        let displacements: Vec<f64> =
            previous.rows().zip(current.rows()).map(|(a, b)| euclidean(a, b)).collect();
        let keep_two_longest = |(a, b): (f64, f64), &displacement: &f64| {
            (a.max(displacement), b.max(a.min(displacement)))
        };
        let (longest, second_longest) = displacements.iter().fold((0.0, 0.0), keep_two_longest);
        for (drift, displacement) in self.drifts.iter_mut().zip(displacements) {
            *drift = (*drift
                + displacement
                + if displacement == longest { second_longest } else { longest })
                * (1.0 + 1e-12);
        }
        let mut count = 0;
        for ((row, &limit), &label) in (0..).zip(&self.drift_limits).zip(labels) {
            self.candidate_rows[count] = row;
            count += usize::from(limit <= self.drifts[label as usize]);
        }
        count
    }
}
