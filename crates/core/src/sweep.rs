//! Computes the distances from one individual to a range of others. This is the inner loop of the
//! all-pairs algorithms.

use alloc::{vec, vec::Vec};

use crate::Error;
use crate::lanes::{Blocks, LANES};
use crate::metric::{Distance, MATRIX_ROWS, Space};

pub struct Sweep<'a> {
    space: Space<'a>,
    /// The row index of the individual at each position.
    pub rows: Vec<usize>,
    /// The coordinates of `rows`, if the distance is Euclidean or squared Euclidean.
    blocks: Option<Blocks>,
    buffer: Vec<[f64; LANES]>,
}

impl<'a> Sweep<'a> {
    pub fn new(space: Space<'a>, rows: Vec<usize>) -> Self {
        let has_blocks = space.is_straight() || space.metric.distance == Distance::SquaredEuclidean;
        let mut blocks = has_blocks.then(|| Blocks::new(rows.len(), space.points.width()));
        for blocks in blocks.iter_mut() {
            rows.iter()
                .enumerate()
                .for_each(|(position, &row)| blocks.set_point(position, space.points.row(row)));
        }
        Self { space, buffer: vec![[0.0; LANES]; rows.len().div_ceil(LANES)], blocks, rows }
    }

    /// Returns the distances from `row` to the individuals of `rows[start..]`.
    pub fn compute_distances(&mut self, row: usize, start: usize) -> &[f64] {
        self.compute_distances_with(row, start, true)
    }

    /// Returns the distances from `row` to `rows[start..]`. If `with_root` is false, Euclidean
    /// distances are returned squared, which is faster.
    pub fn compute_distances_with(&mut self, row: usize, start: usize, with_root: bool) -> &[f64] {
        let takes_root = with_root && self.space.is_straight();
        let (point, end) = (self.space.points.row(row), self.rows.len());
        if let Some(blocks) = &self.blocks {
            for (block, output) in
                self.buffer[..end.div_ceil(LANES)].iter_mut().enumerate().skip(start / LANES)
            {
                let squared = blocks.compute_squared_distances(block, point);
                *output = if takes_root { squared.sqrt() } else { squared }.to_array();
            }
        } else {
            let output = self.buffer.as_flattened_mut()[start..].iter_mut();
            output
                .zip(&self.rows[start..])
                .for_each(|(output, &other)| *output = self.space.between(row, other));
        }
        &self.buffer.as_flattened()[start..end]
    }

    /// Removes and returns `rows[position]`, and moves the last individual to that position.
    pub fn swap_remove(&mut self, position: usize) -> usize {
        let row = self.rows.swap_remove(position);
        if let (Some(blocks), Some(&moved)) = (&mut self.blocks, self.rows.get(position)) {
            blocks.set_point(position, self.space.points.row(moved));
        }
        row
    }
}

impl Space<'_> {
    /// Returns the distances of pairs (0, 1), (0, 2), …, (1, 2), …, in the order of R's `dist` and
    /// SciPy's `pdist`.
    pub fn condensed(self) -> Result<Vec<f64>, Error> {
        let n = self.count();
        Error::check_rows(n, MATRIX_ROWS)?;
        let mut distances = Vec::with_capacity(n * (n - 1) / 2);
        let mut sweep = Sweep::new(self, (0..n).collect());
        (0..n).for_each(|i| distances.extend_from_slice(sweep.compute_distances(i, i + 1)));
        Ok(distances)
    }
}
