//! Centres and standardises variables.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::lanes::{self, Lanes};
use crate::{Error, Points, distance::sqrt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Scale {
    None,
    /// Centred, and divided by the standard deviation with divisor n, as in FactoMineR.
    Standard,
    /// Centred, and divided by the standard deviation with divisor n − 1, as in R's `scale`.
    /// Weights count as repeated rows in n.
    StandardSample,
}

/// The transformation `(value - shift) / divisor` of each variable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scaling {
    pub shifts: Vec<f64>,
    pub divisors: Vec<f64>,
}

impl Scaling {
    /// Computes the scaling of `points`. A constant variable is centred but not divided, so it
    /// contributes 0 to every distance.
    pub fn fit(points: &Points, scale: Scale) -> Self {
        let (n, width) = (points.count_individuals(), points.width());
        let correction = match scale {
            Scale::None => return Self { shifts: vec![0.0; width], divisors: vec![1.0; width] },
            Scale::Standard => 1.0,
            Scale::StandardSample => n / (n - 1.0).max(1.0),
        };
        let shifts = points.mean();
        let mut sums = vec![0.0; width];
        for (row, weight) in points.rows().zip(points.weights()) {
            for ((sum, value), mean) in sums.iter_mut().zip(row).zip(&shifts) {
                *sum += weight * (value - mean) * (value - mean);
            }
        }
        let total = points.total_weight();
        let deviations = sums.iter().map(|sum| sqrt(sum / total * correction));
        Self { shifts, divisors: deviations.map(|it| if it > 0.0 { it } else { 1.0 }).collect() }
    }

    /// Scales `points`, which must be in the same units as those passed to [`Self::fit`].
    pub fn apply(&self, points: &Points) -> Result<Points, Error> {
        if points.width() != self.shifts.len() {
            return Err(Error::CentreWidth { centres: points.width(), points: self.shifts.len() });
        }
        let mut values = points.values().to_vec();
        for row in values.chunks_exact_mut(points.width()) {
            lanes::update_with(row, &self.shifts, |value, shift| value - shift);
            lanes::update_with(row, &self.divisors, Lanes::divide);
        }
        Points::new(values, points.width())?.with_weights(points.weights().to_vec())
    }

    /// Scales one point that is in the units of the table. This is the inverse of [`Self::restore`].
    pub fn scale_point(&self, point: &[f64]) -> Vec<f64> {
        let terms = point.iter().zip(&self.shifts).zip(&self.divisors);
        terms.map(|((value, shift), divisor)| (value - shift) / divisor).collect()
    }

    /// Converts a scaled `point` back to the units of the table.
    pub fn restore(&self, point: &[f64]) -> Vec<f64> {
        let terms = point.iter().zip(&self.shifts).zip(&self.divisors);
        terms.map(|((value, shift), divisor)| value * divisor + shift).collect()
    }
}
