use alloc::{vec, vec::Vec};
use core::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::lanes::{self, Blocks, LANES, Lanes};

/// The largest accepted absolute value. Weighted sums of squares of such values are finite for any
/// table.
const MAX_MAGNITUDE: f64 = 1e100;
/// The smallest accepted spread of a column. Weighted squares of smaller differences underflow.
const MIN_SPREAD: f64 = 1e-140;
const WEIGHT_RANGE: core::ops::RangeInclusive<f64> = 1e-30..=1e30;

/// Returns the sum of `weights`, which are frequencies. Weights that sum to less than 2 can only be
/// proportions, and the row count is then returned.
pub(crate) fn count_individuals(weights: &[f64]) -> f64 {
    let total: f64 = weights.iter().sum();
    if total < 2.0 { weights.len() as f64 } else { total }
}

/// A cloud of at least one individual, checked once to be finite.
///
/// Each individual has a *weight*, 1 by default. Its *mass* is its share of the total weight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    #[serde(with = "grappe_bulk")]
    values: Vec<f64>,
    width: usize,
    #[serde(with = "grappe_bulk")]
    weights: Vec<f64>,
}

impl Points {
    /// Validates `values`, which are in row-major order with `width` values per row.
    pub fn new(values: Vec<f64>, width: usize) -> Result<Self, Error> {
        if width == 0 || values.is_empty() {
            return Err(Error::NoData);
        }
        if !values.len().is_multiple_of(width) {
            return Err(Error::Ragged { values: values.len(), width });
        }
        let is_in_range = |chunk: &&[f64; LANES]| {
            (Lanes::from_array(chunk) * Lanes::from_array(chunk))
                .less_than(Lanes::splat(MAX_MAGNITUDE * MAX_MAGNITUDE))
                .to_bitmask()
                == 255
        };
        let valid_count = LANES * values.as_chunks().0.iter().take_while(is_in_range).count();
        if let Some(index) = (valid_count..values.len())
            .find(|&index| !(0.0..=MAX_MAGNITUDE).contains(&values[index].abs()))
        {
            let (row, column) = (index / width, index % width);
            return Err(if values[index].is_nan() {
                Error::Missing { row, column }
            } else {
                Error::OutOfRange { row, column }
            });
        }
        Ok(Self::from_finite(values, width))
    }

    /// Creates points without validation. `values` must be computed from validated points.
    pub(crate) fn from_finite(values: Vec<f64>, width: usize) -> Self {
        Self { weights: vec![1.0; values.len() / width], values, width }
    }

    /// Returns points with the same weights and with `values` as coordinates.
    pub(crate) fn with_values(&self, values: Vec<f64>) -> Self {
        Self { width: values.len() / self.count(), values, weights: self.weights.clone() }
    }

    /// Sets `weights` without validation. They must be sums of validated weights.
    pub(crate) fn with_weights_unchecked(self, weights: Vec<f64>) -> Self {
        Self { weights, ..self }
    }

    /// Validates and sets `weights`. An individual of weight w counts as w copies.
    pub fn with_weights(self, weights: Vec<f64>) -> Result<Self, Error> {
        if weights.len() != self.count() {
            return Err(Error::MassCount { masses: weights.len(), rows: self.count() });
        }
        match weights.iter().position(|weight| !WEIGHT_RANGE.contains(weight)) {
            Some(row) if weights[row] > 0.0 && weights[row].is_finite() => {
                Err(Error::MassOutOfRange { row })
            }
            Some(row) => Err(Error::BadMass { row }),
            None => Ok(Self { weights, ..self }),
        }
    }

    /// Returns the number of individuals.
    pub fn count(&self) -> usize {
        self.weights.len()
    }

    /// Returns the number of variables.
    pub fn width(&self) -> usize {
        self.width
    }

    pub fn values(&self) -> &[f64] {
        &self.values
    }

    pub fn into_values(self) -> Vec<f64> {
        self.values
    }

    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// Returns true if at least two points have different weights.
    pub fn has_unequal_weights(&self) -> bool {
        self.weights.iter().any(|&weight| weight != self.weights[0])
    }

    pub fn total_weight(&self) -> f64 {
        self.weights.iter().sum()
    }

    /// Returns the n of a test or of a sample variance: the sum of the weights, or the row count
    /// if that sum is below 2.
    pub fn count_individuals(&self) -> f64 {
        count_individuals(&self.weights)
    }

    /// Returns an error if a column is not constant but varies so little that its squared
    /// differences underflow.
    pub fn check_spread(&self) -> Result<(), Error> {
        for (column, first) in self.row(0).iter().enumerate() {
            let differences = || self.rows().map(|row| (row[column] - first).abs());
            if differences().all(|it| it < MIN_SPREAD) && differences().any(|it| it > 0.0) {
                return Err(Error::TooSmall { column });
            }
        }
        Ok(())
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[f64] {
        &self.values[row * self.width..][..self.width]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [f64] {
        &mut self.values[row * self.width..][..self.width]
    }

    pub fn rows(&self) -> core::slice::ChunksExact<'_, f64> {
        self.values.chunks_exact(self.width)
    }

    /// Returns the points at `rows`, each with weight 1.
    pub(crate) fn select_unweighted(&self, rows: &[usize]) -> Self {
        let mut values = Vec::with_capacity(rows.len() * self.width);
        rows.iter().for_each(|&row| values.extend_from_slice(self.row(row)));
        Self::from_finite(values, self.width)
    }

    /// Returns the points at `rows`, with their weights. `rows` must not be empty.
    pub fn subset(&self, rows: &[usize]) -> Self {
        Self {
            weights: rows.iter().map(|&row| self.weights[row]).collect(),
            ..self.select_unweighted(rows)
        }
    }

    /// Returns the same points, each with weight 1.
    pub fn unweighted(&self) -> Self {
        Self::from_finite(self.values.clone(), self.width)
    }

    /// Returns the variable at index `column`, with the same weights.
    pub fn column(&self, column: usize) -> Self {
        self.with_values(self.rows().map(|row| row[column]).collect())
    }

    /// Returns the centre of gravity. Summing relative to the first row makes it exact for a
    /// constant column.
    pub fn mean(&self) -> Vec<f64> {
        let origin = self.row(0);
        let mut sums = vec![0.0; self.width];
        for (row, &weight) in self.rows().zip(&self.weights) {
            lanes::add_weighted_differences(&mut sums, weight, row, origin);
        }
        let total = self.total_weight();
        sums.iter().zip(origin).map(|(sum, origin)| origin + sum / total).collect()
    }

    /// Returns a central point that is robust to outliers: the median of each column over nine
    /// evenly spaced rows.
    pub(crate) fn estimate_median(&self) -> Vec<f64> {
        let median = |column: usize| {
            let sample = || (0..9).map(|index| self.row(index * (self.count() - 1) / 8)[column]);
            sample()
                .filter(|&value| sample().filter(|&other| other <= value).count() > 4)
                .fold(f64::INFINITY, f64::min)
        };
        (0..self.width).map(median).collect()
    }

    /// Returns the number of distinct points, or `limit` if there are more.
    pub fn count_distinct(&self, limit: usize) -> usize {
        let mut seen: Vec<&[f64]> = Vec::new();
        for row in self.rows() {
            if seen.len() >= limit {
                break;
            }
            let index = seen.binary_search_by(|it| it.partial_cmp(&row).unwrap_or(Ordering::Equal));
            if let Err(index) = index {
                seen.insert(index, row);
            }
        }
        seen.len()
    }

    /// Returns the indices of the constant columns.
    pub fn constant_columns(&self) -> Vec<usize> {
        let first = self.row(0);
        (0..self.width).filter(|&j| self.rows().all(|row| row[j] == first[j])).collect()
    }
}

impl Blocks {
    pub fn from_points(points: &Points) -> Self {
        let mut blocks = Self::new(points.count(), points.width());
        points.rows().enumerate().for_each(|(index, point)| blocks.set_point(index, point));
        blocks
    }
}
