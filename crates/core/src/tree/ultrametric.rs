//! Cophenetic distances: the distance between two individuals is the height of the first merge that
//! joins them.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use super::Layout;
use crate::distance::sqrt;
use crate::metric::{MATRIX_ROWS, Space};
use crate::neighbours::PAIRED_ROWS;
use crate::{Error, Progress};

impl Layout {
    /// Returns the index of the first merge that joins the distinct individuals `a` and `b`.
    pub fn joining(&self, a: usize, b: usize) -> usize {
        let contains_both = |span: &core::ops::Range<usize>| {
            span.contains(&self.spans[a].start) && span.contains(&self.spans[b].start)
        };
        self.spans[self.order.len()..].iter().position(contains_both).unwrap_or(0)
    }

    /// Returns the pairs of individuals that `merge` joins.
    fn iter_joined_pairs(&self, merge: usize) -> impl Iterator<Item = (usize, usize)> {
        let [left, right] = self.children[merge].map(|node| self.members(node));
        left.iter().flat_map(move |&a| right.iter().map(move |&b| (a, b)))
    }

    /// Returns all the cophenetic distances, in the order of [`Space::condensed`].
    pub fn ultrametric(&self, heights: &[f64]) -> Result<Vec<f64>, Error> {
        let n = self.order.len();
        Error::check_rows(n, MATRIX_ROWS)?;
        let mut distances = vec![0.0; n * (n - 1) / 2];
        for (merge, &height) in heights.iter().enumerate() {
            self.iter_joined_pairs(merge)
                .for_each(|(a, b)| distances[super::matrix::get_condensed_index(n, a, b)] = height);
        }
        Ok(distances)
    }
}

/// The sufficient statistics for the correlation between the original and the cophenetic distances,
/// for any height scale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cophenetic {
    /// For each merge, the number of pairs that it joins and their mean distance.
    joined: Vec<(f64, f64)>,
    /// The sum of squares of the distances around those means.
    within_ss: f64,
}

impl Cophenetic {
    pub fn of(space: Space, layout: &Layout, progress: Progress) -> Result<Self, Error> {
        Error::check_rows(space.count(), PAIRED_ROWS)?;
        let (mut joined, mut within_ss, mut scaled_pair_count) = (Vec::new(), 0.0, 0.0);
        for (merge, children) in layout.children.iter().enumerate() {
            let origin =
                space.between(layout.members(children[0])[0], layout.members(children[1])[0]);
            let deviations =
                layout.iter_joined_pairs(merge).map(|(a, b)| space.between(a, b) - origin);
            let [count, sum, squares] = deviations.fold([0.0; 3], |sums, deviation| {
                [sums[0] + 1.0, sums[1] + deviation, sums[2] + deviation * deviation]
            });
            joined.push((count, origin + sum / count));
            within_ss += squares - sum * sum / count;
            scaled_pair_count += 2.0 * count / space.count() as f64;
            progress(scaled_pair_count / space.count() as f64);
        }
        Ok(Self { joined, within_ss })
    }

    /// Returns Pearson's r over all pairs, or `None` if either distance is constant.
    pub fn correlation(&self, heights: &[f64]) -> Option<f64> {
        let terms = || {
            self.joined
                .iter()
                .zip(heights)
                .map(|(&(count, distance), &height)| (count, distance, height))
        };
        let mean = |value: &dyn Fn(f64, f64) -> f64| {
            terms().map(|it| it.0 * value(it.1, it.2)).sum::<f64>()
                / terms().map(|it| it.0).sum::<f64>()
        };
        let (distance, height) = (mean(&|d, _| d), mean(&|_, h| h));
        let within = self.within_ss / terms().map(|it| it.0).sum::<f64>();
        let standard_deviations = [
            sqrt(mean(&|d, _| (d - distance) * (d - distance)) + within),
            sqrt(mean(&|_, h| (h - height) * (h - height))),
        ];
        let has_variance =
            standard_deviations[0] > 1e-11 * distance && standard_deviations[1] > 1e-11 * height;
        has_variance.then(|| {
            mean(&|d, h| (d - distance) * (h - height))
                / standard_deviations[0]
                / standard_deviations[1]
        })
    }
}
