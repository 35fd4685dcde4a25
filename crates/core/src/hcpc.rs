//! Hierarchical clustering on principal components, as FactoMineR's `HCPC` does it.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::distance::first_least;
use crate::inertia::Classes;
use crate::kmeans::{Algorithm, Rules, Run, Start};
use crate::tree::{Linkage, Merge, Tree, agglomerate};
use crate::{Error, Points, Progress};

/// The share of the total sum of squares under which the cost of a merge is a rounding error.
const NOISE_SHARE: f64 = 1e-27;

/// Ward's tree on the individuals' coordinates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hcpc {
    pub scores: Points,
    /// The row indices sorted along the first axis. Ties are broken, and transfers are tested, in
    /// this order.
    pub order: Vec<usize>,
    pub tree: Tree,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Consolidated {
    /// The labels of the cut, before consolidation. Classes are numbered by the position of their
    /// final centres along the first axis.
    pub before: Vec<u32>,
    /// The labels after consolidation, with the same numbering as `before`.
    pub after: Vec<u32>,
    /// The labels after the first assignment.
    pub assigned: Vec<u32>,
    /// Each later transfer, as (row, new class).
    pub transfers: Vec<(u32, u32)>,
}

impl Hcpc {
    pub fn of(scores: Points, progress: Progress) -> Result<Self, Error> {
        let order = sort_along_first_axis(&scores);
        let (sorted, mut slots) =
            (agglomerate(&scores.subset(&order), Linkage::Ward, progress)?, order.clone());
        let to_original_rows = |merge: &Merge| {
            let (a, b) = (slots[merge.a].min(slots[merge.b]), slots[merge.a].max(slots[merge.b]));
            slots[merge.a] = a;
            Merge { a, b, cost: merge.cost }
        };
        Ok(Self {
            tree: Tree::new(sorted.merges().iter().map(to_original_rows).collect())?,
            scores,
            order,
        })
    }

    /// Returns the between-class inertia gained by a second class, by a third, and so on.
    pub fn gains(&self) -> Vec<f64> {
        let weight = self.scores.total_weight();
        self.tree.merges().iter().rev().map(|merge| merge.cost / weight).collect()
    }

    /// Returns the number of rows that differ on the kept axes by more than rounding errors.
    fn count_distinct_scores(&self) -> usize {
        let costs = || self.tree.merges().iter().map(|merge| merge.cost);
        let noise = NOISE_SHARE * costs().sum::<f64>();
        1 + costs().filter(|&cost| cost > noise).count()
    }

    /// Returns W(k) / W(k − 1) for k from 3 to min(10, n / 2). As in R, n / 2 is rounded half to
    /// even.
    pub fn ratios(&self) -> Vec<f64> {
        let (gains, n) = (self.gains(), self.scores.count());
        let within = |k: usize| gains[k - 1..].iter().rev().sum::<f64>();
        let max_k = (n / 2 + n % 2 * (n / 2 % 2)).clamp(3, 10).min(self.count_distinct_scores());
        (3..=max_k)
            .map(|k| if within(k - 1) > 0.0 { within(k) / within(k - 1) } else { 1.0 })
            .collect()
    }

    /// Returns the k that minimises [`Self::ratios`]. It is at least 3, unless there are fewer than
    /// three distinct points.
    pub fn suggested(&self) -> usize {
        (3 + first_least(self.ratios())).min(self.count_distinct_scores())
    }

    /// Runs at most `passes` passes of Hartigan-Wong from the centres of the cut into `k` classes.
    /// As in FactoMineR, weights are ignored.
    pub fn consolidate(&self, k: usize, passes: usize) -> Result<Consolidated, Error> {
        let (cut, points) = (self.tree.cut(k)?, self.scores.select_unweighted(&self.order));
        let distinct = self.count_distinct_scores();
        if k > distinct {
            return Err(Error::TooFewDistinct { k, distinct, rows: points.count() });
        }
        let sorted_cut: Vec<u32> = self.order.iter().map(|&row| cut[row]).collect();
        let start = Start::given(&points, Classes::of(&points, &sorted_cut, k).centres)?;
        // Hartigan-Wong fails if a centre is the nearest to no point. The cut is then kept
        // unchanged.
        let run: Option<Run> = (passes > 0)
            .then(|| {
                Rules { passes, ..Rules::of(Algorithm::HartiganWong) }
                    .run(&points, &start, &mut |_| {})
                    .ok()
            })
            .flatten();
        let centres = run.as_ref().map_or(start.centres(), |run| &run.last().classes.centres);
        let mut ranks = vec![0; k];
        for (rank, class) in (0..).zip(sort_along_first_axis(centres)) {
            ranks[class] = rank;
        }
        let to_original_rows = |sorted: Vec<u32>| {
            let mut labels = vec![0; sorted.len()];
            self.order
                .iter()
                .zip(sorted)
                .for_each(|(&row, class)| labels[row] = ranks[class as usize]);
            labels
        };
        let after = |pass: &dyn Fn(&Run) -> usize| {
            to_original_rows(
                run.as_ref()
                    .map_or_else(|| sorted_cut.clone(), |run| run.labels(&points, pass(run))),
            )
        };
        let transfers = run.iter().flat_map(|run| &run.passes).flat_map(|pass| &pass.transfers);
        Ok(Consolidated {
            transfers: transfers
                .map(|&(index, class)| (self.order[index as usize] as u32, ranks[class as usize]))
                .collect(),
            assigned: after(&|_| 0),
            after: after(&|run| run.passes.len() - 1),
            before: to_original_rows(sorted_cut.clone()),
        })
    }
}

/// Returns the row indices sorted by first coordinate, and by index in a tie.
///
/// Coordinates are rounded to 1e-9 of the largest, so that rounding errors do not break a tie.
fn sort_along_first_axis(points: &Points) -> Vec<usize> {
    let largest = points.values().iter().fold(f64::MIN_POSITIVE, |max, it| max.max(it.abs()));
    let compute_key = |row: &[f64]| libm::round(row[0] / largest * 1e9) as i64;
    let mut keys: Vec<(i64, usize)> = points.rows().map(compute_key).zip(0..).collect();
    keys.sort_unstable();
    keys.into_iter().map(|(_, row)| row).collect()
}

/// The maximum number of consolidation passes in FactoMineR's `HCPC`.
pub const PASSES: usize = 10;
/// The default number of axes that FactoMineR's `PCA` keeps.
pub const R_AXES: usize = 5;
