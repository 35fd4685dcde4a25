//! Computes the centres of a partition, and Huygens' decomposition of its inertia.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{Points, distance::squared_distance, lanes};

/// The centre, weight and size of each class of a partition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Classes {
    pub centres: Points,
    pub weights: Vec<f64>,
    pub sizes: Vec<usize>,
}

impl Classes {
    /// Computes the means of classes `0..k`. An empty class has the first individual as its centre,
    /// and weight 0.
    pub fn of(points: &Points, labels: &[u32], k: usize) -> Self {
        Self::moved_from(&points.select_unweighted(&vec![0; k]), points, labels)
    }

    /// Computes the means of the classes. An empty class keeps its centre in `before`.
    pub fn moved_from(before: &Points, points: &Points, labels: &[u32]) -> Self {
        let (k, width) = (before.count(), points.width());
        let (mut weights, mut sizes) = (vec![0.0; k], vec![0; k]);
        let mut centres = before.clone();
        let mut sums = vec![0.0; k * width];
        // Each class is summed relative to its first member, so that a large offset causes no loss
        // of precision.
        for ((row, weight), &label) in points.rows().zip(points.weights()).zip(labels) {
            let class = label as usize;
            if sizes[class] == 0 {
                centres.row_mut(class).copy_from_slice(row);
            }
            sizes[class] += 1;
            weights[class] += weight;
            let sums = &mut sums[class * width..][..width];
            lanes::add_weighted_differences(sums, *weight, row, centres.row(class));
        }
        for class in (0..k).filter(|&class| sizes[class] > 0) {
            for (centre, sum) in centres.row_mut(class).iter_mut().zip(&sums[class * width..]) {
                *centre += sum / weights[class];
            }
        }
        Self { centres, weights, sizes }
    }
}

/// Returns, for each class, the weighted sum of the squared distances from its points to its
/// centre.
pub fn sums_of_squares(points: &Points, labels: &[u32], centres: &Points) -> Vec<f64> {
    let mut sums = vec![0.0; centres.count()];
    for ((row, weight), &label) in points.rows().zip(points.weights()).zip(labels) {
        sums[label as usize] += weight * squared_distance(row, centres.row(label as usize));
    }
    sums
}

/// Returns the weighted mean of the squared distances to the centre of gravity.
pub fn total_inertia(points: &Points) -> f64 {
    let mean = points.mean();
    let terms = points.rows().zip(points.weights());
    terms.map(|(row, weight)| weight * squared_distance(row, &mean)).sum::<f64>()
        / points.total_weight()
}

/// The terms of Huygens' theorem, total = within + between. Each term is computed independently.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Huygens {
    pub total: f64,
    pub within: f64,
    pub between: f64,
}

impl Huygens {
    /// Decomposes the inertia of `points`. Every label must be less than `k`.
    pub fn of(points: &Points, labels: &[u32], k: usize) -> Self {
        let classes = Classes::of(points, labels, k);
        let (mean, weight) = (points.mean(), points.total_weight());
        let within: f64 = sums_of_squares(points, labels, &classes.centres).iter().sum();
        let terms = classes.centres.rows().zip(&classes.weights);
        let between: f64 = terms.map(|(centre, it)| it * squared_distance(centre, &mean)).sum();
        Self { total: total_inertia(points), within: within / weight, between: between / weight }
    }
}
