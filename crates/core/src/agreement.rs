//! Measures the agreement between two partitions of the same individuals.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

/// The sparse contingency table of two partitions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CrossTable {
    /// The non-empty cells as (first class, second class, count), sorted by class.
    pub cells: Vec<(u32, u32, usize)>,
    /// The class sizes of the first partition and of the second.
    pub sizes: [Vec<usize>; 2],
}

/// Counts of pairs of individuals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pairs {
    pub all: f64,
    /// The number of pairs in the same class in the first partition, and in the second.
    pub together: [f64; 2],
    pub together_in_both: f64,
}

impl CrossTable {
    pub fn of(first: &[u32], second: &[u32]) -> Self {
        let mut pairs: Vec<u64> =
            first.iter().zip(second).map(|(&a, &b)| u64::from(a) << 32 | u64::from(b)).collect();
        pairs.sort_unstable();
        let cell = |equal_pairs: &[u64]| {
            ((equal_pairs[0] >> 32) as u32, equal_pairs[0] as u32, equal_pairs.len())
        };
        Self {
            cells: pairs.chunk_by(|a, b| a == b).map(cell).collect(),
            sizes: [first, second].map(class_sizes),
        }
    }

    pub fn count(&self, first: u32, second: u32) -> usize {
        self.cells
            .binary_search_by_key(&(first, second), |cell| (cell.0, cell.1))
            .map_or(0, |index| self.cells[index].2)
    }

    pub fn pairs(&self) -> Pairs {
        let count_pairs = |count: usize| count as f64 * (count as f64 - 1.0) / 2.0;
        Pairs {
            all: count_pairs(self.sizes[0].iter().sum()),
            together: [0, 1].map(|side| self.sizes[side].iter().copied().map(count_pairs).sum()),
            together_in_both: self.cells.iter().map(|cell| count_pairs(cell.2)).sum(),
        }
    }

    /// Returns, for each class of the second partition, its matching class in the first. Cells are
    /// matched greedily by decreasing count, and an unmatched class gets a new number.
    pub fn matching(&self) -> Vec<usize> {
        let mut cells = self.cells.clone();
        cells.sort_unstable_by_key(|&(a, b, count)| (usize::MAX - count, a, b));
        let (mut is_matched, mut matches) =
            (vec![false; self.sizes[0].len()], vec![None; self.sizes[1].len()]);
        for (a, b, _) in cells {
            if !is_matched[a as usize] && matches[b as usize].is_none() {
                (is_matched[a as usize], matches[b as usize]) = (true, Some(a as usize));
            }
        }
        let mut unused_numbers = is_matched.len()..;
        matches
            .into_iter()
            .map(|matched| matched.or_else(|| unused_numbers.next()).unwrap_or(0))
            .collect()
    }
}

impl Pairs {
    /// Returns the Rand index: the fraction of pairs on which the partitions agree.
    pub fn rand(self) -> f64 {
        1.0 - (self.together[0] + self.together[1] - 2.0 * self.together_in_both)
            / self.all.max(1.0)
    }

    /// Returns the expected value of `together_in_both` for independent partitions.
    pub fn expected(self) -> f64 {
        self.together[0] * self.together[1] / self.all.max(1.0)
    }

    /// Returns the upper bound of `together_in_both` that the adjusted Rand index uses.
    pub fn most(self) -> f64 {
        self.together[0].midpoint(self.together[1])
    }

    /// Returns Hubert and Arabie's adjusted Rand index, which is 0 in expectation for independent
    /// partitions, and 1 for equal partitions, including trivial ones.
    pub fn adjusted_rand(self) -> f64 {
        if self.together_in_both == self.most() {
            return 1.0;
        }
        (self.together_in_both - self.expected()) / (self.most() - self.expected())
    }
}

pub fn class_sizes(labels: &[u32]) -> Vec<usize> {
    let mut sizes = vec![0; labels.iter().max().map_or(0, |&last| last as usize + 1)];
    labels.iter().for_each(|&label| sizes[label as usize] += 1);
    sizes
}

/// Returns `labels` with the classes renumbered in order of first appearance.
pub fn renumbered(labels: &[u32]) -> Vec<u32> {
    let (mut numbers, mut next) = (vec![None; class_sizes(labels).len()], 0..);
    labels
        .iter()
        .map(|&label| *numbers[label as usize].get_or_insert_with(|| next.next().unwrap_or(0)))
        .collect()
}

/// Returns the meet of two partitions: individuals share a class if they do in both `first` and
/// `second`.
pub fn meet(first: &[u32], second: &[u32]) -> Vec<u32> {
    let cells = CrossTable::of(first, second).cells;
    let cell =
        |(&a, &b): (&u32, &u32)| cells.partition_point(|cell| (cell.0, cell.1) < (a, b)) as u32;
    renumbered(&first.iter().zip(second).map(cell).collect::<Vec<_>>())
}
