//! Heuristics that choose a number of classes or of axes from a decreasing series.

use crate::distance::first_least;

/// Returns the index of the value that lies farthest below the chord from the first value to the
/// last.
pub fn elbow(values: &[f64]) -> usize {
    let [first, .., last] = *values else { return 0 };
    let chord = |index: usize| first + (last - first) * index as f64 / (values.len() - 1) as f64;
    first_least(values.iter().enumerate().map(|(index, value)| value - chord(index)))
}

/// Returns the number of classes just before the largest decrease in `gains`. `gains[0]` is the
/// gain from adding the second class.
pub fn largest_jump(gains: &[f64]) -> usize {
    2 + first_least(gains.windows(2).map(|pair| pair[1] - pair[0]))
}
