//! Strategies and naive reference implementations for the property tests.

use grappe_core::Points;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn create_config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Generates weighted points with integer coordinates, on grids small enough to give many ties and
/// duplicates, or on a fine grid.
pub fn generate_points() -> impl Strategy<Value = Points> {
    let grid = prop_oneof![Just(2), Just(5), Just(1_000)];
    (1..20_usize, 1..4_usize, grid, 1..4).prop_flat_map(|(n, width, grid, max_weight)| {
        (vec(0..grid, n * width), vec(1..=max_weight, n)).prop_map(move |(values, weights)| {
            let to_floats = |values: Vec<i32>| values.into_iter().map(f64::from).collect();
            Points::new(to_floats(values), width).unwrap().with_weights(to_floats(weights)).unwrap()
        })
    })
}

pub fn map_values(points: &Points, map: impl Fn(f64) -> f64) -> Points {
    let values = points.values().iter().copied().map(map).collect();
    Points::new(values, points.width()).unwrap().with_weights(points.weights().to_vec()).unwrap()
}

pub fn compute_naive_squared_distance(a: &[f64], b: &[f64]) -> f64 {
    (0..a.len()).map(|j| (a[j] - b[j]).powi(2)).sum()
}

/// Returns the weighted mean of `members`, which are (row, weight) pairs.
pub fn compute_naive_mean(points: &Points, members: &[(usize, f64)]) -> Vec<f64> {
    let total: f64 = members.iter().map(|member| member.1).sum();
    let sum = |j: usize| members.iter().map(|&(i, weight)| weight * points.row(i)[j]).sum::<f64>();
    (0..points.width()).map(|j| sum(j) / total).collect()
}

/// Returns the weighted sum of squares of `rows` around their mean.
pub fn compute_naive_sum_of_squares(points: &Points, rows: impl Iterator<Item = usize>) -> f64 {
    let members: Vec<_> = rows.map(|i| (i, points.weights()[i])).collect();
    let mean = compute_naive_mean(points, &members);
    members
        .iter()
        .map(|&(i, weight)| weight * compute_naive_squared_distance(points.row(i), &mean))
        .sum()
}

/// Returns the first candidate whose cost is minimal, within rounding errors.
pub fn find_first_min<T: Copy>(candidates: &[(T, f64)]) -> (T, f64) {
    let min_cost = candidates.iter().map(|it| it.1).fold(f64::INFINITY, f64::min);
    *candidates.iter().find(|it| it.1 <= min_cost + 1e-11 * min_cost.max(1e-3)).unwrap()
}
