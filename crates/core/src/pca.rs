//! Principal component analysis: the axes of greatest inertia of a cloud.

use alloc::{vec, vec::Vec};

use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

use crate::lanes::{self, Blocks, LANES, Lanes};
use crate::{Points, distance::sqrt};

/// An eigenvalue below this fraction of the largest one is treated as a rounding error.
const MIN_EIGENVALUE_RATIO: f64 = 1e-13;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrincipalAxes {
    pub origin: Vec<f64>,
    /// The inertia along each axis, in decreasing order. Axes with zero inertia are omitted.
    pub eigenvalues: Vec<f64>,
    /// The unit vector of each axis.
    pub axes: Vec<Vec<f64>>,
}

impl PrincipalAxes {
    pub fn of(points: &Points) -> Self {
        let (n, width) = (points.count(), points.width());
        let (origin, total) = (points.mean(), points.total_weight());
        let root_masses: Vec<f64> =
            points.weights().iter().map(|weight| sqrt(weight / total)).collect();
        let centred = |i: usize, j: usize| root_masses[i] * (points.row(i)[j] - origin[j]);

        // By duality, the two clouds share their eigenvalues: diagonalise the smaller matrix.
        let is_wide = width > n;
        let pairs = if is_wide {
            compute_eigenpairs(n, width, &|j, row| {
                row.iter_mut().enumerate().for_each(|(i, it)| *it = centred(i, j))
            })
        } else {
            compute_eigenpairs(width, n, &|i, row| {
                row.copy_from_slice(points.row(i));
                lanes::update_with(row, &origin, |value, origin| {
                    (value - origin) * Lanes::splat(root_masses[i])
                });
            })
        };
        let (mut eigenvalues, mut axes) = (Vec::new(), Vec::new());
        for (value, mut axis) in pairs {
            if is_wide {
                let entry = |j| (0..n).map(|i| axis[i] * centred(i, j)).sum::<f64>() / sqrt(value);
                axis = (0..width).map(entry).collect();
            }
            orient_axis(&mut axis);
            eigenvalues.push(value);
            axes.push(axis);
        }
        Self { origin, eigenvalues, axes }
    }

    /// Returns the coordinates of `points` on the first `axes` axes, with their weights.
    pub fn scores(&self, points: &Points, axes: usize) -> Points {
        let (count, width) = (axes.min(self.axes.len()).max(1), points.width());
        let mut unit_vectors = Blocks::new(count, width);
        (0..count).for_each(|axis| {
            unit_vectors.set_point(axis, self.axes.get(axis).unwrap_or(&vec![0.0; width]))
        });
        let mut values = Vec::with_capacity(points.count() * count);
        let (mut centred, mut scores) =
            (vec![[0.0; 2]; width], [0, 1].map(|_| vec![[0.0; LANES]; count.div_ceil(LANES)]));
        for pair in points.values().chunks(2 * width) {
            let terms = pair.iter().zip(&pair[pair.len() - width..]).zip(&self.origin);
            centred
                .iter_mut()
                .zip(terms)
                .for_each(|(it, ((a, b), origin))| *it = [a - origin, b - origin]);
            let [first, second] = &mut scores;
            for (block, (first, second)) in first.iter_mut().zip(second).enumerate() {
                let sums = compute_two_dot_products(
                    centred
                        .iter()
                        .copied()
                        .zip(unit_vectors.get_block(block).iter().map(Lanes::from_array)),
                );
                (*first, *second) = (sums[0].to_array(), sums[1].to_array());
            }
            scores[..pair.len() / width]
                .iter()
                .for_each(|it| values.extend_from_slice(&it.as_flattened()[..count]));
        }
        points.with_values(values)
    }

    /// Returns the coordinate of `point` on `axis`, or 0 if the axis has no inertia.
    pub fn coordinate(&self, point: &[f64], axis: usize) -> f64 {
        let terms = self.axes.get(axis).into_iter().flatten().zip(point).zip(&self.origin);
        terms.map(|((unit, value), origin)| unit * (value - origin)).sum()
    }
}

/// Returns Σ a × b over `terms` for two series `a` at once, so that each `b` is loaded only once.
#[inline(always)]
fn compute_two_dot_products(terms: impl Iterator<Item = ([f64; 2], Lanes)>) -> [Lanes; 2] {
    terms.fold([Lanes::splat(0.0); 2], |[x, y], (a, b)| {
        [x + Lanes::splat(a[0]) * b, y + Lanes::splat(a[1]) * b]
    })
}

/// Returns the eigenvalues and eigenvectors of XᵀX, by decreasing eigenvalue. X has `row_count`
/// rows and `size` columns, and `fill_row` writes one row.
fn compute_eigenpairs(
    size: usize,
    row_count: usize,
    fill_row: &dyn Fn(usize, &mut [f64]),
) -> Vec<(f64, Vec<f64>)> {
    const BATCH_ROW_COUNT: usize = 64;
    let blocks = size.div_ceil(LANES);
    let (mut sums, mut row) =
        (vec![[0.0; LANES]; blocks * blocks * LANES], vec![[0.0; LANES]; blocks]);
    // `strips` holds a batch of rows of X, in strips of eight columns.
    let mut strips = vec![[[0.0; LANES]; BATCH_ROW_COUNT]; blocks];
    for first in (0..row_count).step_by(BATCH_ROW_COUNT) {
        let count = BATCH_ROW_COUNT.min(row_count - first);
        for offset in 0..count {
            fill_row(first + offset, &mut row.as_flattened_mut()[..size]);
            strips.iter_mut().zip(&row).for_each(|(strip, values)| strip[offset] = *values);
        }
        // nalgebra reads the lower triangle only.
        for (j, block) in
            (0..size).step_by(2).flat_map(|j| (j / LANES..blocks).map(move |block| (j, block)))
        {
            let pairs =
                strips[j / LANES][..count].iter().map(|values| values.as_chunks().0[j % LANES / 2]);
            for (j, sum) in (j..).zip(compute_two_dot_products(
                pairs.zip(strips[block].iter().map(Lanes::from_array)),
            )) {
                sums[j * blocks + block] =
                    (Lanes::from_array(&sums[j * blocks + block]) + sum).to_array();
            }
        }
    }
    let products = sums
        .chunks(blocks)
        .take(size)
        .flat_map(|column| &column.as_flattened()[..size])
        .copied()
        .collect();
    let eigen = DMatrix::from_vec(size, size, products).symmetric_eigen();
    let min_eigenvalue = eigen.eigenvalues.max().max(0.0) * MIN_EIGENVALUE_RATIO;
    let mut pairs: Vec<(f64, Vec<f64>)> = Vec::new();
    for (j, &value) in
        eigen.eigenvalues.iter().enumerate().filter(|(_, value)| **value > min_eigenvalue)
    {
        let index = pairs.partition_point(|pair| pair.0 >= value);
        pairs.insert(index, (value, eigen.eigenvectors.column(j).iter().copied().collect()));
    }
    pairs
}

/// Applies FactoMineR's sign convention: the entries of `axis` have a positive sum. If the sum is
/// 0, the first non-zero entry is positive.
fn orient_axis(axis: &mut [f64]) {
    let sum: f64 = axis.iter().sum();
    let sign_reference =
        [sum].into_iter().chain(axis.iter().copied()).find(|value| value.abs() > 1e-9);
    if sign_reference.is_some_and(|value| value < 0.0) {
        axis.iter_mut().for_each(|value| *value = -*value);
    }
}
