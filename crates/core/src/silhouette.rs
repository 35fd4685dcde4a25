//! Rousseeuw's silhouettes, as in R's `cluster` package. A weighted form counts a row of weight w
//! as w copies of it.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::agreement::class_sizes;
use crate::distance::first_least;
use crate::lanes::{self, Lanes};
use crate::metric::Space;
use crate::{Error, Progress, sweep::Sweep};

const MAX_ROW_COUNT: usize = 100_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Width {
    /// The mean distance to the other members of the individual's class.
    pub a: f64,
    /// The mean distance to the members of the nearest other class.
    pub b: f64,
    /// The nearest other class.
    pub neighbour: u32,
    /// (b − a) / max(a, b), and 0 for an individual that is alone in its class.
    pub width: f64,
}

/// Returns the silhouette width of each row, ignoring weights. At least two classes must be
/// non-empty.
pub fn widths(space: Space, labels: &[u32], progress: Progress) -> Result<Vec<Width>, Error> {
    compute_widths(space, labels, &vec![1.0; space.count()], progress)
}

/// Returns the widths that each row would have if a row of weight w were repeated w times.
pub fn compute_weighted_widths(
    space: Space,
    labels: &[u32],
    progress: Progress,
) -> Result<Vec<Width>, Error> {
    compute_widths(space, labels, space.points.weights(), progress)
}

/// Returns the divisor of a(i): the weight of the class, less one copy of the row, or less the whole
/// row if `row_weight` is under 1.
pub fn compute_peer_weight(class_weight: f64, row_weight: f64) -> f64 {
    class_weight - row_weight.min(1.0)
}

fn compute_widths(
    space: Space,
    labels: &[u32],
    weights: &[f64],
    progress: Progress,
) -> Result<Vec<Width>, Error> {
    let (n, sizes) = (space.count(), class_sizes(labels));
    let (k, non_empty_count) = (sizes.len(), sizes.iter().filter(|&&size| size > 0).count());
    if non_empty_count < 2 {
        return Err(Error::OneClass);
    }
    Error::check_rows(n, MAX_ROW_COUNT.min(50_000_000 / k))?;
    // With the rows sorted by class, each distance is computed once, and each sum is over a
    // contiguous range.
    let mut order: Vec<(u64, usize)> =
        labels.iter().map(|&class| u64::from(class)).zip(0..).collect();
    crate::sort_by_key_and_index(&mut order);
    let mut sweep = Sweep::new(space, order.iter().map(|it| it.1).collect());
    let (mut sums, mut positions, mut end) = (vec![0.0; k * n], vec![0; n], 0);
    let sorted_weights: Vec<f64> = order.iter().map(|it| weights[it.1]).collect();
    let (is_weighted, mut class_weights) = (weights.iter().any(|&it| it != 1.0), vec![0.0; k]);
    let mut weighted_distances = Vec::new();
    for (class, size) in sizes.iter().enumerate() {
        end += size;
        for position in end - size..end {
            positions[order[position].1] = position;
            let mut distances = sweep.compute_distances(order[position].1, position + 1);
            lanes::update_with(
                &mut sums[class * n + position + 1..(class + 1) * n],
                distances,
                |sum, it| sum + it * Lanes::splat(sorted_weights[position]),
            );
            class_weights[class] += sorted_weights[position];
            if is_weighted {
                let terms = distances.iter().zip(&sorted_weights[position + 1..]);
                weighted_distances.clear();
                weighted_distances.extend(terms.map(|(distance, weight)| distance * weight));
                distances = &weighted_distances;
            }
            for other in class..k {
                let class_distances;
                (class_distances, distances) = distances.split_at(if other == class {
                    end - position - 1
                } else {
                    sizes[other]
                });
                sums[other * n + position] += lanes::sum(class_distances);
            }
            progress(crate::compute_pair_fraction(position + 1, n));
        }
    }
    let width = |(i, &class): (usize, &u32)| {
        let class = class as usize;
        let peer_weight = compute_peer_weight(class_weights[class], sorted_weights[i]);
        let mean = |other: usize| {
            if other == class || sizes[other] == 0 {
                f64::INFINITY
            } else {
                sums[other * n + i] / class_weights[other]
            }
        };
        let neighbour = first_least((0..k).map(mean));
        let a = if peer_weight > 0.0 { sums[class * n + i] / peer_weight } else { 0.0 };
        let b = mean(neighbour);
        Width {
            a,
            b,
            neighbour: neighbour as u32,
            width: if peer_weight > 0.0 && a != b { (b - a) / a.max(b) } else { 0.0 },
        }
    };
    Ok(positions.into_iter().zip(labels).map(width).collect())
}

/// Returns the mean width of `class`, or of all rows if it is `None`. It is NaN for an empty class.
pub fn mean(widths: &[Width], labels: &[u32], class: Option<u32>) -> f64 {
    compute_weighted_mean(widths, &vec![1.0; widths.len()], labels, class)
}

/// Returns the weighted mean width of `class`, or of all rows. It is NaN for a class with no member.
pub fn compute_weighted_mean(
    widths: &[Width],
    weights: &[f64],
    labels: &[u32],
    class: Option<u32>,
) -> f64 {
    let members = || (0..widths.len()).filter(|&row| class.is_none_or(|it| it == labels[row]));
    members().map(|row| weights[row] * widths[row].width).sum::<f64>()
        / members().map(|row| weights[row]).sum::<f64>()
}
