//! The cost matrix at an intermediate stage of a tree, recomputed from its merges.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Centres, Costs, Linkage, Tree, Update, matrix::Matrix, members::Members};
use crate::metric::Space;

/// Two classes, by their slots `a < b`, and the cost of merging them.
pub type Pair = super::Merge;

/// The classes left after some merges, and the cost of merging any two of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    merge_count: usize,
    /// The slot of each row of the matrix, in increasing order.
    slots: Vec<usize>,
    /// The rows of the matrix that are still in use.
    live: Vec<usize>,
    matrix: Matrix,
}

impl Stage {
    /// Returns the stage after `merge_count` merges, with each cost computed from its definition.
    /// Memory is quadratic in the number of remaining classes.
    pub fn after(space: Space, tree: &Tree, linkage: Linkage, merge_count: usize) -> Self {
        let points = space.points;
        let slot_of = tree.slots_after(merge_count);
        let slots: Vec<usize> = (0..points.count()).filter(|&row| slot_of[row] == row).collect();
        let matrix = if linkage.has_centres() {
            let centres = Centres::after(points, tree, linkage, merge_count);
            let weights = slots.iter().map(|&slot| centres.weight(slot)).collect();
            Matrix::new(linkage, weights, |a, b| centres.get_cost(slots[a], slots[b]))
        } else {
            Matrix::from_members(
                &Members::from_merges(space, linkage, &tree.merges()[..merge_count]),
                linkage,
                &mut |_| {},
            )
        };
        Self { merge_count, live: (0..slots.len()).collect(), slots, matrix }
    }

    /// Returns the stage of `tree` after `merge_count` merges, or `None` if that precedes this
    /// stage.
    pub fn advanced(&self, tree: &Tree, merge_count: usize) -> Option<Self> {
        let mut stage = self.clone();
        tree.merges()
            .get(self.merge_count..merge_count)?
            .iter()
            .for_each(|pair| stage.merge_pair(pair));
        Some(stage)
    }

    /// Merges the two classes of `pair`, which must both be in this stage.
    pub fn merge_pair(&mut self, pair: &Pair) {
        let (a, b) = (self.get_matrix_row(pair.a), self.get_matrix_row(pair.b));
        self.live.retain(|&row| row != b);
        self.matrix.merge(a, b, &self.live);
        self.merge_count += 1;
    }

    fn get_matrix_row(&self, slot: usize) -> usize {
        self.slots.partition_point(|&other| other < slot)
    }

    /// Returns the slots of the remaining classes, in increasing order.
    pub fn slots(&self) -> impl Iterator<Item = usize> {
        self.live.iter().map(|&row| self.slots[row])
    }

    /// Returns the cost between the distinct slots `a` and `b`.
    pub fn cost(&self, a: usize, b: usize) -> f64 {
        self.matrix.get_cost(self.get_matrix_row(a), self.get_matrix_row(b))
    }

    /// Returns the operands that give the cost between `k` and the union of `a` and `b`.
    pub fn update(&self, a: usize, b: usize, k: usize) -> Update {
        self.matrix.get_update_operands(
            self.get_matrix_row(a),
            self.get_matrix_row(b),
            self.get_matrix_row(k),
        )
    }

    /// Returns the `count` lowest-cost pairs for which `keep` is true, by increasing cost.
    pub fn cheapest(&self, count: usize, keep: &dyn Fn(usize, usize) -> bool) -> Vec<Pair> {
        let mut pairs: Vec<Pair> = Vec::with_capacity(count + 1);
        for (position, &first) in self.live.iter().enumerate() {
            for &second in &self.live[position + 1..] {
                let (a, b) = (self.slots[first], self.slots[second]);
                let cost = self.matrix.get_cost(first, second);
                let rank = pairs.partition_point(|pair| pair.cost <= cost);
                if rank < count && keep(a, b) {
                    pairs.insert(rank, Pair { a, b, cost });
                    pairs.truncate(count);
                }
            }
        }
        pairs
    }
}

/// Returns the cost between slots `a` and `b` after `merge_count` merges, computed from its
/// definition.
pub fn pair_cost(
    space: Space,
    tree: &Tree,
    linkage: Linkage,
    merge_count: usize,
    [a, b]: [usize; 2],
) -> f64 {
    match linkage.has_centres() {
        true => Centres::after(space.points, tree, linkage, merge_count).get_cost(a, b),
        false => Members::from_merges(space, linkage, &tree.merges()[..merge_count]).compute_cost(
            a,
            b,
            f64::INFINITY,
        ),
    }
}
