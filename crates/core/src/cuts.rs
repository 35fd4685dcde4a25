//! Computes the optimal partition of one variable exactly (Fisher, 1958; Jenks).
//!
//! Optimal classes are contiguous ranges of the sorted values. The optimal j classes of the first i
//! values are the optimal j − 1 classes of a shorter prefix, plus one range. The length of that
//! prefix is non-decreasing in i, so divide and conquer takes O(n log n) steps for each j.

use alloc::{vec, vec::Vec};

use crate::distance::tie_limit;
use crate::lanes::{self, LANES, Lanes};
use crate::{Error, Points};

/// The maximum of (classes × distinct values), at which the backtracking table takes 200 MB.
const MAX_CELL_COUNT: usize = 50_000_000;

/// The distinct values of a variable in increasing order, with cumulative sums.
pub struct Sorted {
    pub values: Vec<f64>,
    /// The cumulative weight, sum and sum of squares. They accumulate outwards from the median, so
    /// that a distant outlier causes no loss of precision for the other values.
    sums: [Vec<f64>; 3],
}

impl Sorted {
    /// Sorts the first variable of `points`.
    pub fn of(points: &Points) -> Self {
        let to_sort_key =
            |value: f64| value.to_bits() ^ (1 << 63 | (value.to_bits() as i64 >> 63) as u64);
        let mut keys: Vec<(u64, usize)> =
            points.rows().map(|row| to_sort_key(row[0])).zip(0..).collect();
        keys.sort_unstable_by_key(|key| key.0);
        let pairs: Vec<(f64, f64)> =
            keys.into_iter().map(|(_, row)| (points.row(row)[0], points.weights()[row])).collect();
        let median = pairs[pairs.len() / 2].0;
        let sum_weights = |equal_pairs: &[(f64, f64)]| {
            (equal_pairs[0].0, equal_pairs.iter().map(|pair| pair.1).sum::<f64>())
        };
        let (values, weights): (Vec<f64>, Vec<f64>) =
            pairs.chunk_by(|a, b| a.0 == b.0).map(sum_weights).unzip();
        let accumulate = |sums: [f64; 3], weight: f64, index: usize| {
            let deviation = values[index] - median;
            [
                sums[0] + weight,
                sums[1] + weight * deviation,
                sums[2] + weight * deviation * deviation,
            ]
        };
        let (middle, mut sums) =
            (values.partition_point(|&value| value < median), vec![[0.0; 3]; values.len() + 1]);
        (middle..values.len())
            .for_each(|index| sums[index + 1] = accumulate(sums[index], weights[index], index));
        (0..middle)
            .rev()
            .for_each(|index| sums[index] = accumulate(sums[index + 1], -weights[index], index));
        // The padding allows a load of `LANES` values from any index.
        sums.resize(sums.len() + LANES, [0.0; 3]);
        Self { values, sums: [0, 1, 2].map(|power| sums.iter().map(|sums| sums[power]).collect()) }
    }

    /// Returns the sum of squared deviations of the values at indices `from..to`.
    pub fn squares(&self, from: usize, to: usize) -> f64 {
        if to - from == 1 { 0.0 } else { self.compute_lane_squares(from, to).to_array()[0] }
    }

    /// Returns [`Self::squares`] for eight consecutive start indices from `from`. The result for a
    /// single value may not be exactly 0.
    #[inline(always)]
    fn compute_lane_squares(&self, from: usize, to: usize) -> Lanes {
        let sum_range = |power: usize| {
            Lanes::splat(self.sums[power][to]) - Lanes::load(&self.sums[power], from)
        };
        (sum_range(2) - (sum_range(1) * sum_range(1)).divide(sum_range(0))).max(Lanes::splat(0.0))
    }

    /// Returns the class of each individual. `cuts` holds the start index of each class after the
    /// first.
    pub fn labels(&self, points: &Points, cuts: &[usize]) -> Vec<u32> {
        let lower_bounds: Vec<f64> = cuts.iter().map(|&cut| self.values[cut]).collect();
        points
            .rows()
            .map(|row| lower_bounds.partition_point(|&lower_bound| lower_bound <= row[0]) as u32)
            .collect()
    }

    /// Returns the cuts of the optimal partitions into 1, 2, …, `k` classes.
    pub fn best_cuts(&self, k: usize, rows: usize) -> Result<Vec<Vec<usize>>, Error> {
        let n = self.values.len();
        match k {
            0 => return Err(Error::ClassCount { k, rows }),
            _ if k > n => return Err(Error::TooFewDistinct { k, distinct: n, rows }),
            _ => Error::check_rows(n, MAX_CELL_COUNT / k)?,
        }
        let mut best: Vec<f64> = (0..=n + LANES)
            .map(|end| if (1..=n).contains(&end) { self.squares(0, end) } else { 0.0 })
            .collect();
        let (mut next, mut sums) = (best.clone(), vec![[0.0; LANES]; n.div_ceil(LANES)]);
        let mut starts: Vec<Vec<u32>> = Vec::new();
        for classes in 2..=k {
            let mut start = vec![0; n + 1];
            let mut pending_ranges =
                vec![(if classes == k { n } else { classes }, n, classes - 1, n - 1)];
            while let Some((low, high, min_start, max_start)) = pending_ranges.pop() {
                let end = low.midpoint(high);
                let count = max_start.min(end - 1) + 1 - min_start;
                for (sums, from) in
                    sums[..count.div_ceil(LANES)].iter_mut().zip((min_start..).step_by(LANES))
                {
                    *sums = (Lanes::load(&best, from) + self.compute_lane_squares(from, end))
                        .to_array();
                }
                let sums = &mut sums.as_flattened_mut()[..count.next_multiple_of(LANES)];
                if min_start + count == end {
                    sums[count - 1] = best[end - 1];
                }
                let last = sums.len() - LANES;
                let is_used = Lanes::from_array(&[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0])
                    .less_than(Lanes::splat((count - last) as f64));
                let tail = is_used.select(Lanes::load(sums, last), Lanes::splat(f64::INFINITY));
                sums[last..].copy_from_slice(&tail.to_array());
                let index =
                    lanes::find_first_at_most(sums, tie_limit(lanes::find_min(sums))).unwrap_or(0);
                (start[end], next[end]) = ((min_start + index) as u32, sums[index]);
                if low < end {
                    pending_ranges.push((low, end - 1, min_start, min_start + index));
                }
                if end < high {
                    pending_ranges.push((end + 1, high, min_start + index, max_start));
                }
            }
            core::mem::swap(&mut best, &mut next);
            starts.push(start);
        }
        let backtrack = |count: usize| {
            let mut cuts = vec![n];
            starts[..count].iter().rev().for_each(|start| cuts.insert(0, start[cuts[0]] as usize));
            cuts.truncate(count);
            cuts
        };
        Ok((0..k).map(backtrack).collect())
    }
}

/// Returns the labels of the `k` classes of the first variable that minimise the within sum of
/// squares. Labels increase with the variable.
pub fn optimal(points: &Points, k: usize) -> Result<Vec<u32>, Error> {
    let sorted = Sorted::of(points);
    Ok(sorted.labels(points, &sorted.best_cuts(k, points.count())?[k - 1]))
}
