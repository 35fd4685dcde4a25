//! The kinds of dissimilarity between individuals and between classes. [`crate::Error`] names them.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

/// How the distance between two individuals is measured.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Distance {
    Euclidean,
    SquaredEuclidean,
    Manhattan,
    /// |x − y|, on one variable.
    Absolute,
    /// The larger value divided by the smaller. It is 1 for equal values, so it is not a metric.
    Ratio,
    /// |ln x − ln y|.
    Logarithmic,
    /// The chi-square distance between the profiles of rows of counts.
    ChiSquare,
    /// The number of mismatches divided by the number of columns where either row has a 1.
    Jaccard,
    /// The input table is the distance matrix.
    Given,
}

impl Distance {
    /// Returns true if the distance is meaningless on scaled variables.
    pub fn needs_raw_values(self) -> bool {
        !matches!(self, Self::Euclidean | Self::SquaredEuclidean | Self::Manhattan | Self::Absolute)
    }
}

/// How the cost of merging two classes is measured.
///
/// A *cost* is what the Lance-Williams formula updates: a distance for the first four linkages, a
/// squared distance for centroid and median, and the sum of squares gained for Ward.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Linkage {
    Ward,
    Single,
    Complete,
    Average,
    /// Weighted average: WPGMA, or McQuitty's method.
    Weighted,
    Centroid,
    Median,
}
