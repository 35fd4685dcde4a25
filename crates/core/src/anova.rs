//! The analysis of variance of one variable by a partition.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use statrs::function::beta::checked_beta_reg;

use crate::Points;
use crate::inertia::{Classes, Huygens};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Anova {
    pub classes: Classes,
    pub between_ss: f64,
    pub within_ss: f64,
    /// The between and within degrees of freedom, k − 1 and n − k, where k is the number of
    /// non-empty classes.
    pub freedom: [usize; 2],
}

impl Anova {
    /// Analyses the single variable in `values`. Every label must be less than `k`.
    pub fn of(values: &Points, labels: &[u32], k: usize) -> Self {
        let (classes, decomposition) =
            (Classes::of(values, labels, k), Huygens::of(values, labels, k));
        let non_empty_count = classes.sizes.iter().filter(|&&size| size > 0).count();
        let [between_ss, within_ss] =
            [decomposition.between, decomposition.within].map(|it| it * values.total_weight());
        Self {
            classes,
            between_ss,
            within_ss,
            freedom: [non_empty_count - 1, values.count() - non_empty_count],
        }
    }

    /// Returns the mean of each class, and NaN for a class with no member.
    pub fn means(&self) -> Vec<f64> {
        let classes = self.classes.centres.values().iter().zip(&self.classes.sizes);
        classes.map(|(&mean, &size)| if size > 0 { mean } else { f64::NAN }).collect()
    }

    pub fn total_ss(&self) -> f64 {
        self.between_ss + self.within_ss
    }

    /// Returns R² (also written η²), or 0 for a constant variable.
    pub fn explained(&self) -> f64 {
        if self.total_ss() > 0.0 { self.between_ss / self.total_ss() } else { 0.0 }
    }

    /// Returns Fisher's F, or `None` if the within sum of squares is 0 or there is only one class.
    pub fn f(&self) -> Option<f64> {
        let [between, within] = self.freedom.map(|it| it as f64);
        Some(self.between_ss / between / (self.within_ss / within)).filter(|f| f.is_finite())
    }

    /// Returns the p-value of F. It is valid only if the classes were chosen independently of the
    /// variable.
    pub fn p(&self) -> Option<f64> {
        let [between, within] = self.freedom.map(|it| it as f64);
        checked_beta_reg(within / 2.0, between / 2.0, self.within_ss / self.total_ss()).ok()
    }
}
