//! Defines the supported distances, and `Space`, which pairs points with a distance.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

pub use crate::dissimilarity::Distance;
use crate::distance::{euclidean, sqrt, squared_distance};
use crate::{Error, Points};

/// The distance between the coordinates that [`Metric::embed`] returned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Metric {
    pub distance: Distance,
    /// True if the distance is the Euclidean distance between the coordinates, or its square.
    /// Centres and inertia are defined only in that case.
    pub is_euclidean: bool,
    given: Option<Points>,
}

static EUCLIDEAN: Metric =
    Metric { distance: Distance::Euclidean, is_euclidean: true, given: None };

impl Metric {
    /// Checks that `distance` is defined on `points`, and returns the coordinates that it is
    /// computed from: logarithms, weighted profiles, or the original values.
    pub fn embed(points: Points, distance: Distance) -> Result<(Points, Self), Error> {
        use Distance::*;
        let require = |is_valid: &dyn Fn(f64) -> bool| match points
            .values()
            .iter()
            .position(|&it| !is_valid(it))
        {
            Some(index) => Err(Error::UnsuitedValue {
                distance,
                row: index / points.width(),
                column: index % points.width(),
            }),
            None => Ok(()),
        };
        if matches!(distance, Absolute | Ratio | Logarithmic) && points.width() > 1 {
            return Err(Error::OneVariable { distance, width: points.width() });
        }
        match distance {
            Ratio | Logarithmic => require(&|value| value > 0.0)?,
            ChiSquare | Given => require(&|value| value >= 0.0)?,
            Jaccard => require(&|value| value == 0.0 || value == 1.0)?,
            _ => {}
        }
        // The bound keeps every ratio finite.
        if distance == Ratio && points.values().iter().any(|&value| value < 1e-100) {
            return Err(Error::TooSmall { column: 0 });
        }
        let is_euclidean =
            !matches!(distance, Ratio | Jaccard) && (distance != Manhattan || points.width() == 1);
        let metric = Self { distance, is_euclidean, given: None };
        Ok(match distance {
            Logarithmic => (
                points.with_values(points.values().iter().map(|&it| libm::log(it)).collect()),
                metric,
            ),
            ChiSquare => (compute_weighted_profiles(&points)?, metric),
            Given => {
                let (coordinates, is_euclidean) = embed_distance_matrix(&points)?;
                (coordinates, Self { is_euclidean, given: Some(points), ..metric })
            }
            _ => (points, metric),
        })
    }
}

/// Divides each row by its total, and each column by the square root of its fraction of the grand
/// total.
fn compute_weighted_profiles(points: &Points) -> Result<Points, Error> {
    let mut totals = vec![0.0; points.width()];
    points
        .rows()
        .for_each(|row| totals.iter_mut().zip(row).for_each(|(total, value)| *total += value));
    let grand_total: f64 = totals.iter().sum();
    let mut values = Vec::with_capacity(points.values().len());
    for (row, counts) in points.rows().enumerate() {
        let sum: f64 = counts.iter().sum();
        if sum == 0.0 {
            return Err(Error::EmptyProfile { row });
        }
        let coordinate = |(&count, total): (&f64, &f64)| {
            if count > 0.0 { count / sum / sqrt(total / grand_total) } else { 0.0 }
        };
        values.extend(counts.iter().zip(&totals).map(coordinate));
    }
    Points::new(values, points.width())?.with_weights(points.weights().to_vec())
}

/// Returns coordinates whose Euclidean distances approximate `matrix`, and true if they reproduce
/// it. This is a pivoted Cholesky factorisation of the Gram matrix centred on the first individual.
fn embed_distance_matrix(matrix: &Points) -> Result<(Points, bool), Error> {
    const MAX_AXIS_COUNT: usize = 200;
    let (n, d) = (matrix.count(), |i: usize, j: usize| matrix.row(i)[j]);
    let pairs = || (0..n).flat_map(|i| (0..=i).map(move |j| (i, j)));
    if matrix.width() != n || pairs().any(|(i, j)| d(i, j) != d(j, i) || i == j && d(i, j) != 0.0) {
        return Err(Error::NotAMatrix);
    }
    let mut residuals: Vec<f64> = (0..n).map(|i| d(0, i) * d(0, i)).collect();
    let tolerance = 1e-10 * residuals.iter().copied().fold(0.0, f64::max);
    let mut rows = vec![Vec::new(); n];
    for axis in 0..MAX_AXIS_COUNT {
        let pivot = (0..n).max_by(|&i, &j| residuals[i].total_cmp(&residuals[j])).unwrap_or(0);
        if axis > 0 && residuals[pivot] <= tolerance
            || axis > 1 && residuals.iter().any(|&it| it < -tolerance)
        {
            break;
        }
        let (length, pivot_row) = (sqrt(residuals[pivot]), rows[pivot].clone());
        for (i, row) in rows.iter_mut().enumerate() {
            let product =
                (d(0, i) * d(0, i) + d(0, pivot) * d(0, pivot) - d(i, pivot) * d(i, pivot)) / 2.0;
            let residual_product =
                product - row.iter().zip(&pivot_row).map(|(a, b)| a * b).sum::<f64>();
            let coordinate = if length > 0.0 { residual_product / length } else { 0.0 };
            row.push(coordinate);
            residuals[i] -= coordinate * coordinate;
        }
    }
    let is_exact = pairs().all(|(i, j)| {
        (squared_distance(&rows[i], &rows[j]) - d(i, j) * d(i, j)).abs() <= 10.0 * tolerance
    });
    Ok((
        Points::new(rows.concat(), rows[0].len())?.with_weights(matrix.weights().to_vec())?,
        is_exact,
    ))
}

/// Points and the metric between them. Conversion from `&Points` uses the Euclidean distance.
#[derive(Clone, Copy)]
pub struct Space<'a> {
    pub points: &'a Points,
    pub metric: &'a Metric,
}

impl<'a> From<&'a Points> for Space<'a> {
    fn from(points: &'a Points) -> Self {
        Self { points, metric: &EUCLIDEAN }
    }
}

impl Space<'_> {
    pub fn count(self) -> usize {
        self.points.count()
    }

    /// Returns true if the distance is the unsquared Euclidean distance computed from the
    /// coordinates.
    pub fn is_straight(self) -> bool {
        self.metric.is_euclidean
            && ![Distance::SquaredEuclidean, Distance::Given].contains(&self.metric.distance)
    }

    #[inline]
    pub fn between(self, i: usize, j: usize) -> f64 {
        let (a, b) = (self.points.row(i), self.points.row(j));
        match (self.metric.distance, &self.metric.given) {
            (_, Some(matrix)) => matrix.row(i)[j],
            (Distance::SquaredEuclidean, _) => squared_distance(a, b),
            (Distance::Manhattan, _) => a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum(),
            (Distance::Ratio, _) => a[0].max(b[0]) / a[0].min(b[0]),
            (Distance::Jaccard, _) => {
                let (mismatches, present) = jaccard_counts(a, b);
                mismatches / present.max(1.0)
            }
            _ => euclidean(a, b),
        }
    }
}

/// The maximum row count of a condensed distance matrix, at which it takes 400 MB.
pub const MATRIX_ROWS: usize = 10_000;

/// Returns the number of columns where the binary rows `a` and `b` differ, and the number where
/// either has a 1.
pub fn jaccard_counts(a: &[f64], b: &[f64]) -> (f64, f64) {
    a.iter().zip(b).fold((0.0, 0.0), |sums, (a, b)| (sums.0 + (a - b).abs(), sums.1 + a.max(*b)))
}
