//! Agglomeration by a chain of nearest neighbours (Benzécri, Juan, 1982).
//!
//! Two classes that are each other's nearest can merge at once, provided that the linkage is
//! *reducible*: a merged class is never nearer to a third than both of its parts were.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use super::{Centres, Costs, Linkage, Merge, Tree, matrix::Matrix, members::Members};
use crate::distance::clearly_less;
use crate::metric::{MATRIX_ROWS, Space};
use crate::{Error, Progress};

/// One search for the nearest neighbour of the last class of the chain. Classes are identified by
/// their slots.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub from: usize,
    pub to: usize,
    pub cost: f64,
    /// The number of classes whose cost was evaluated.
    pub looked: usize,
    /// True if the neighbour is the previous class in the chain, in which case the two merge.
    pub closes: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chain {
    pub searches: Vec<Search>,
    /// The merges, sorted by cost for a reducible linkage, and otherwise in execution order.
    pub tree: Tree,
    /// For each merge in execution order, its index in `tree`.
    pub places: Vec<usize>,
}

/// Updates `chain`, a list of slots, with the result of `search`.
pub fn follow(chain: &mut Vec<usize>, search: &Search) {
    if search.closes {
        return chain.truncate(chain.len() - 2);
    }
    // Only a linkage that is not reducible can lead back into the chain.
    if chain.is_empty() || chain.contains(&search.to) {
        *chain = vec![search.from];
    }
    chain.push(search.to);
}

impl Chain {
    /// Runs the algorithm. Any linkage is accepted, but only a reducible one is guaranteed to give
    /// the same tree as the naive algorithm.
    pub fn run(space: Space, linkage: Linkage, progress: Progress) -> Result<Self, Error> {
        linkage.check_space(space)?;
        let searches = if linkage.has_centres() {
            run_searches(Centres::from_individuals(space.points, linkage), progress)
        } else {
            Error::check_rows(space.count(), MATRIX_ROWS)?;
            run_searches(
                Matrix::from_members(
                    &Members::from_merges(space, linkage, &[]),
                    linkage,
                    &mut |_| {},
                ),
                progress,
            )
        };
        let mut heights = vec![0.0_f64; space.count()];
        let mut merges: Vec<(Merge, usize)> = Vec::new();
        for search in searches.iter().filter(|search| search.closes) {
            let (a, b) = (search.from.min(search.to), search.from.max(search.to));
            // Rounding errors must not make a class lower than its children.
            heights[a] = if linkage.can_invert() {
                search.cost
            } else {
                search.cost.max(heights[a]).max(heights[b])
            };
            merges.push((Merge { a, b, cost: heights[a] }, merges.len()));
        }
        if !linkage.can_invert() {
            merges.sort_unstable_by(|x, y| x.0.cost.total_cmp(&y.0.cost).then(x.1.cmp(&y.1)));
        }
        let mut places = vec![0; merges.len()];
        merges.iter().enumerate().for_each(|(index, merge)| places[merge.1] = index);
        Ok(Self {
            searches,
            tree: Tree::new(merges.into_iter().map(|merge| merge.0).collect())?,
            places,
        })
    }

    /// Returns the number of costs evaluated by the first `searches` searches.
    pub fn looked(&self, searches: usize) -> f64 {
        self.searches[..searches].iter().map(|search| search.looked as f64).sum()
    }

    /// Returns the number of costs that the naive algorithm evaluates for its first `merges`
    /// merges: all pairs at each merge.
    pub fn looked_by_textbook(&self, merges: usize) -> f64 {
        let count_evaluations = |classes: f64| (classes * classes * classes - classes) / 6.0;
        count_evaluations(self.tree.leaf_count() as f64)
            - count_evaluations((self.tree.leaf_count() - merges) as f64)
    }
}

fn run_searches(mut costs: impl Costs, progress: Progress) -> Vec<Search> {
    let n = costs.get_slot_count();
    let (mut live, mut chain, mut searches) = ((0..n).collect::<Vec<_>>(), Vec::new(), Vec::new());
    while live.len() > 1 {
        let from = chain.last().copied().unwrap_or(live[0]);
        let cost = |other: usize| costs.get_cost(from.min(other), from.max(other));
        // A tie resolves to the previous class in the chain, which prevents a cycle.
        let previous = chain.len().checked_sub(2).map(|index| chain[index]);
        let mut nearest =
            previous.map_or((from, f64::INFINITY), |previous| (previous, cost(previous)));
        for &other in live.iter().filter(|&&other| other != from) {
            let cost = cost(other);
            if clearly_less(cost, nearest.1) {
                nearest = (other, cost);
            }
        }
        let (to, cost) = nearest;
        let search =
            Search { from, to, cost, looked: live.len() - 1, closes: previous == Some(to) };
        follow(&mut chain, &search);
        if search.closes {
            live.retain(|&slot| slot != from.max(to));
            costs.merge(from.min(to), from.max(to), &live);
            progress(crate::compute_pair_fraction(n - live.len(), n));
        }
        searches.push(search);
    }
    searches
}
