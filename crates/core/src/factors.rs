//! Computes the results of a factor analysis for rows and columns: coordinates, cos² and
//! contributions.
//!
//! Correspondence analysis is the PCA of the row profiles under the chi-square distance, with the
//! row totals as masses. Its multiple version is that of a table of indicators.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::distance::{sqrt, squared_distance};
use crate::inertia::total_inertia;
use crate::pca::PrincipalAxes;
use crate::{Error, Points};

/// The projection of a row or a column on the principal axes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub coordinates: Vec<f64>,
    /// The squared distance to the origin in the full space.
    pub squared_length: f64,
    /// The mass, which is 0 for a supplementary row or column.
    pub mass: f64,
}

impl Placed {
    pub fn coordinate(&self, axis: usize) -> f64 {
        self.coordinates.get(axis).copied().unwrap_or(0.0)
    }

    /// Returns the coordinate on `axis` divided by the length. For a variable, this is its
    /// correlation with the axis.
    pub fn cosine(&self, axis: usize) -> f64 {
        if self.squared_length > 0.0 {
            self.coordinate(axis) / sqrt(self.squared_length)
        } else {
            0.0
        }
    }

    pub fn cos2(&self, axis: usize) -> f64 {
        self.cosine(axis) * self.cosine(axis)
    }

    /// Returns the fraction of the inertia of `axis` that this row or column contributes.
    pub fn contribution(&self, axis: usize, axes: &PrincipalAxes) -> f64 {
        axes.eigenvalues
            .get(axis)
            .map_or(0.0, |value| self.mass * self.coordinate(axis) * self.coordinate(axis) / value)
    }
}

/// Multiplies each row of `counts` by its weight, which it keeps. The profiles stay the same, and
/// the column shares become those of repeated rows.
pub fn multiply_by_weights(counts: &Points) -> Result<Points, Error> {
    let values = counts
        .rows()
        .zip(counts.weights())
        .flat_map(|(row, weight)| row.iter().map(move |count| count * weight));
    let products = Points::new(values.collect(), counts.width()).map_err(to_row_total_error)?;
    Ok(products.with_weights_unchecked(counts.weights().to_vec()))
}

fn to_row_total_error(error: Error) -> Error {
    match error {
        Error::OutOfRange { row, .. } | Error::MassOutOfRange { row } => {
            Error::TotalOutOfRange { row }
        }
        other => other,
    }
}

/// Returns `counts` with the row totals as weights. Each row is first multiplied by its existing
/// weight.
pub fn with_row_masses(counts: &Points) -> Result<Points, Error> {
    let counts = multiply_by_weights(counts)?;
    let totals: Vec<f64> =
        counts.rows().map(|row| row.iter().map(|count| count.abs()).sum()).collect();
    match totals.iter().position(|&total| total == 0.0) {
        Some(row) => Err(Error::EmptyProfile { row }),
        None => counts.with_weights(totals).map_err(to_row_total_error),
    }
}

impl PrincipalAxes {
    pub fn total(&self) -> f64 {
        self.eigenvalues.iter().sum()
    }

    pub fn share(&self, axis: usize) -> f64 {
        self.eigenvalues.get(axis).map_or(0.0, |value| value / self.total())
    }

    /// Projects `point`, which is in the space of the individuals, on all the axes.
    pub fn place(&self, point: &[f64], mass: f64) -> Placed {
        let coordinates = (0..self.axes.len()).map(|axis| self.coordinate(point, axis)).collect();
        Placed { coordinates, squared_length: squared_distance(point, &self.origin), mass }
    }

    /// Projects a supplementary row of a correspondence analysis, given `counts` with a positive sum.
    /// A column that is empty in the active rows has no mass, and adds nothing to the coordinates.
    pub fn project_profile(&self, counts: &[f64]) -> Placed {
        let total: f64 = counts.iter().sum();
        let to_weighted_profile = |(count, &root_mass): (&f64, &f64)| {
            if root_mass > 0.0 { count / total / root_mass } else { 0.0 }
        };
        self.place(
            &counts.iter().zip(&self.origin).map(to_weighted_profile).collect::<Vec<_>>(),
            0.0,
        )
    }

    /// Projects the active variable `column` of a PCA.
    pub fn variable(&self, column: usize) -> Placed {
        self.project_column(column, 1.0)
    }

    /// Projects `column` of a correspondence analysis. The square root of its mass is its mean in
    /// the weighted profiles.
    pub fn category(&self, column: usize) -> Placed {
        self.project_column(column, self.origin[column] * self.origin[column])
    }

    fn project_column(&self, column: usize, mass: f64) -> Placed {
        let coordinate = |(axis, value): (&Vec<f64>, &f64)| {
            if mass > 0.0 { axis[column] * sqrt(value / mass) } else { 0.0 }
        };
        let mut coordinates: Vec<f64> =
            self.axes.iter().zip(&self.eigenvalues).map(coordinate).collect();
        // The coordinates of a constant variable are only rounding errors.
        if self.axes.iter().all(|axis| axis[column].abs() < 1e-12) {
            coordinates.fill(0.0);
        }
        Placed { squared_length: coordinates.iter().map(|it| it * it).sum(), coordinates, mass }
    }

    /// Projects the supplementary variable `values`, given the individuals' [`Self::scores`] on all
    /// the axes.
    pub fn supplementary(&self, scores: &Points, values: &Points) -> Placed {
        let (mean, mut coordinates) = (values.mean()[0], vec![0.0; self.axes.len()]);
        for ((row, value), weight) in scores.rows().zip(values.values()).zip(scores.weights()) {
            coordinates
                .iter_mut()
                .zip(row)
                .for_each(|(sum, score)| *sum += weight * (value - mean) * score);
        }
        let total = scores.total_weight();
        coordinates
            .iter_mut()
            .zip(&self.eigenvalues)
            .for_each(|(sum, value)| *sum /= total * sqrt(*value));
        Placed { coordinates, squared_length: total_inertia(values), mass: 0.0 }
    }

    /// Returns the number of axes whose inertia exceeds the total divided by `dimensions` (Kaiser's
    /// rule), and at least 1.
    pub fn above_mean(&self, dimensions: usize) -> usize {
        self.eigenvalues
            .iter()
            .filter(|&&value| value * dimensions as f64 > self.total() * (1.0 + 1e-11))
            .count()
            .max(1)
    }

    /// Returns the smallest number of axes whose cumulative fraction of the inertia is at least
    /// `share`.
    pub fn reaching(&self, share: f64) -> usize {
        (1..self.axes.len())
            .find(|&count| self.eigenvalues[..count].iter().sum::<f64>() >= share * self.total())
            .unwrap_or(self.axes.len())
    }
}
