//! The seven linkages and their Lance-Williams formulas.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::dissimilarity::Linkage;
use crate::metric::{MATRIX_ROWS, Space};
use crate::{Error, distance::sqrt, lanes};

/// The operands of the Lance-Williams formula for a third class K when A and B merge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Update {
    pub cost_ak: f64,
    pub cost_bk: f64,
    pub cost_ab: f64,
    pub weight_a: f64,
    pub weight_b: f64,
    pub weight_k: f64,
}

impl Linkage {
    /// Returns the cost between A ∪ B and K.
    #[inline]
    pub fn update(self, operands: Update) -> f64 {
        let Update { cost_ak: ak, cost_bk: bk, cost_ab: ab, .. } = operands;
        let Update { weight_a: a, weight_b: b, weight_k: k, .. } = operands;
        match self {
            Self::Single => lanes::min(ak, bk),
            Self::Complete => lanes::max(ak, bk),
            Self::Average => (a * ak + b * bk) / (a + b),
            Self::Weighted => (ak + bk) / 2.0,
            Self::Centroid => ((a * ak + b * bk - a * b * ab / (a + b)) / (a + b)).max(0.0),
            Self::Median => ((ak + bk) / 2.0 - ab / 4.0).max(0.0),
            Self::Ward => (((a + k) * ak + (b + k) * bk - k * ab) / (a + b + k)).max(0.0),
        }
    }

    /// Returns the coefficient of B in the centre of A ∪ B, or in a mean over its members.
    pub fn share(self, weight_a: f64, weight_b: f64) -> f64 {
        match self {
            Self::Weighted | Self::Median => 0.5,
            _ => weight_b / (weight_a + weight_b),
        }
    }

    /// Returns true if the cost depends only on the classes' centres and weights, so that no matrix
    /// is needed.
    pub fn has_centres(self) -> bool {
        matches!(self, Self::Ward | Self::Centroid | Self::Median)
    }

    /// Returns true if a merge can have a lower cost than the previous one.
    pub fn can_invert(self) -> bool {
        matches!(self, Self::Centroid | Self::Median)
    }

    /// Converts `cost` to a height of R's `hclust`, with `ward.D2` for Ward.
    pub fn height(self, cost: f64) -> f64 {
        match self {
            Self::Ward => sqrt(2.0 * cost),
            Self::Centroid | Self::Median => sqrt(cost),
            _ => cost,
        }
    }

    /// Returns the class count at which agglomeration switches from the k-d tree search to a cost
    /// matrix. For large classes or many variables, the distance between centres is too weak a
    /// bound on the cost.
    pub(super) fn get_matrix_class_count(self, space: Space) -> usize {
        let (n, width) = (space.count(), space.points.width());
        match self {
            _ if self.has_centres() || self == Self::Single => 1,
            _ if !space.is_straight() || width > 12 || n < if width > 4 { 2_000 } else { 32 } => n,
            _ => n / if width > 4 { 4 } else { 8 },
        }
    }

    /// Returns an error if the linkage is undefined for the distance, if the matrix would exceed
    /// 400 MB, or if a matrix-free run would take minutes.
    pub(super) fn check_space(self, space: Space) -> Result<(), Error> {
        if self.has_centres() && !space.metric.is_euclidean {
            return Err(Error::NeedsEuclidean { linkage: self, distance: space.metric.distance });
        }
        let limit = match self.get_matrix_class_count(space) {
            1 => 100_000,
            class_count if class_count < space.count() => 4 * MATRIX_ROWS,
            _ => MATRIX_ROWS,
        };
        Error::check_rows(space.count(), limit)
    }
}

/// The conventional height scales of a Ward tree. All give the same merge order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum WardScale {
    /// Between-class inertia lost, with masses that sum to 1.
    Inertia,
    /// The between-class sum of squares lost, which is the inertia with unit masses.
    Squares,
    WardD2,
}

impl WardScale {
    pub fn height(self, cost: f64, total_weight: f64) -> f64 {
        match self {
            Self::Inertia => cost / total_weight,
            Self::Squares => cost,
            Self::WardD2 => Linkage::Ward.height(cost),
        }
    }
}
