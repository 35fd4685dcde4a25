//! Computes summaries of a distance matrix without storing the matrix.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::distance::{clearly_less, first_least};
use crate::metric::Space;
use crate::{Error, Progress};

/// The maximum row count for algorithms that visit every pair, at which they take a few seconds.
pub const PAIRED_ROWS: usize = 40_000;

/// Summaries of a distance matrix. Ties resolve to the lowest row indices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Neighbours {
    /// Each individual's nearest neighbour, and its distance.
    pub nearest: Vec<(usize, f64)>,
    pub farthest_pair: [usize; 2],
    /// The sum of each row of the matrix, with its diagonal: Σ_j w_j d(i, j), for weights w.
    pub row_sums: Vec<f64>,
    /// Σ w_i w_j d²(i, j), over the whole matrix.
    pub sum_of_squares: f64,
}

impl Neighbours {
    pub fn of(space: Space, progress: Progress) -> Result<Self, Error> {
        let (n, weights) = (space.count(), space.points.weights());
        Error::check_rows(n, PAIRED_ROWS)?;
        let mut nearest = vec![(0, f64::INFINITY); n];
        let mut row_sums: Vec<f64> = (0..n).map(|i| weights[i] * space.between(i, i)).collect();
        let (mut farthest, mut sum_of_squares) = (([0, 0], -1.0), 0.0);
        for i in 0..n {
            for j in i + 1..n {
                let distance = space.between(i, j);
                for (row, other) in [(i, j), (j, i)] {
                    row_sums[row] += weights[other] * distance;
                    if clearly_less(distance, nearest[row].1) {
                        nearest[row] = (other, distance);
                    }
                }
                if clearly_less(farthest.1, distance) {
                    farthest = ([i, j], distance);
                }
                sum_of_squares += 2.0 * weights[i] * weights[j] * distance * distance;
            }
            progress(crate::compute_pair_fraction(i + 1, n));
        }
        Ok(Self { nearest, farthest_pair: farthest.0, row_sums, sum_of_squares })
    }

    pub fn closest_pair(&self) -> [usize; 2] {
        let row = first_least(self.nearest.iter().map(|nearest| nearest.1));
        [row, self.nearest[row].0]
    }

    pub fn most_central(&self) -> usize {
        first_least(self.row_sums.iter().copied())
    }

    pub fn most_isolated(&self) -> usize {
        first_least(self.row_sums.iter().map(|sum| -sum))
    }
}
