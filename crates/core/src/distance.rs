//! Distances between individuals, and comparisons that tolerate rounding errors.

/// The relative difference below which two costs are tied. Rounding errors are much smaller, so an
/// exact tie remains a tie after scaling.
const TIE_TOLERANCE: f64 = 1e-11;

/// Returns the largest cost that is tied with `cost`.
#[inline]
pub fn tie_limit(cost: f64) -> f64 {
    cost + cost.abs() * TIE_TOLERANCE
}

/// Returns true if `a` is less than `b` and not tied with it.
#[inline]
pub fn clearly_less(a: f64, b: f64) -> bool {
    tie_limit(a) < b
}

/// Returns the index of the smallest value, or of the first such value in a tie.
pub fn first_least(values: impl IntoIterator<Item = f64>) -> usize {
    let keep_smaller = |best: (usize, f64), next: (usize, f64)| {
        if clearly_less(next.1, best.1) { next } else { best }
    };
    values.into_iter().enumerate().fold((0, f64::INFINITY), keep_smaller).0
}

#[inline]
pub fn squared_distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum()
}

#[inline]
pub fn euclidean(a: &[f64], b: &[f64]) -> f64 {
    sqrt(squared_distance(a, b))
}

/// Returns the square root with the hardware instruction, which `core` does not expose and `libm`
/// emulates on wasm.
#[inline]
pub(crate) fn sqrt(value: f64) -> f64 {
    wide::f64x2::splat(value).sqrt().to_array()[0]
}
