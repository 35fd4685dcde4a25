use serde::{Deserialize, Serialize};

use crate::dissimilarity::{Distance, Linkage};

/// The reason why a computation failed. Row, column and class indices start at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    /// There is no individual, or no variable.
    NoData,
    /// The number of values is not a multiple of `width`.
    Ragged { values: usize, width: usize },
    /// The value is NaN.
    Missing { row: usize, column: usize },
    /// The value is infinite, or so large that sums of squares would be.
    OutOfRange { row: usize, column: usize },
    /// There must be one mass for each row.
    MassCount { masses: usize, rows: usize },
    /// A mass must be positive and finite.
    BadMass { row: usize },
    /// A partition has from 1 to `rows` classes.
    ClassCount { k: usize, rows: usize },
    /// k-means cannot fill more classes than there are distinct points.
    TooFewDistinct { k: usize, distinct: usize, rows: usize },
    /// The row count exceeds the method's limit.
    TooManyRows { rows: usize, limit: usize },
    /// The starting centres and the points have different numbers of variables.
    CentreWidth { centres: usize, points: usize },
    /// Two starting centres are equal.
    EqualCentres { first: usize, second: usize },
    /// Hartigan's method needs a point in each class after the first assignment.
    EmptyStart { class: usize },
    /// The merge joins a class that does not exist, or that is already merged.
    BadMerge { merge: usize },
    /// The distance is defined on a single variable.
    OneVariable { distance: Distance, width: usize },
    /// The distance is undefined for this value.
    UnsuitedValue { distance: Distance, row: usize, column: usize },
    /// A row of zeros has no profile.
    EmptyProfile { row: usize },
    /// Silhouettes require at least two non-empty classes.
    OneClass,
    /// A distance matrix must be square and symmetric, with zeros on its diagonal.
    NotAMatrix,
    /// The linkage uses class centres, which require a Euclidean distance.
    NeedsEuclidean { linkage: Linkage, distance: Distance },
    /// The mass is positive and finite, but outside 1e-30 to 1e30.
    MassOutOfRange { row: usize },
    /// The total of a row of counts, which is its mass, is outside 1e-30 to 1e30.
    TotalOutOfRange { row: usize },
    /// The values of the column are so small that their squared differences, or their ratios,
    /// cannot be represented.
    TooSmall { column: usize },
}

impl Error {
    pub fn check_rows(rows: usize, limit: usize) -> Result<(), Self> {
        if rows > limit { Err(Self::TooManyRows { rows, limit }) } else { Ok(()) }
    }
}

impl core::fmt::Display for Error {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        core::fmt::Debug::fmt(self, formatter)
    }
}

impl core::error::Error for Error {}
