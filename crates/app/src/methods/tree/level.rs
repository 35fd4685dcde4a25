//! Derives the classes after a given number of merges from the trace.

use std::rc::Rc;

use grappe_core::tree::{Centres, Linkage, Pair, Stage};
use grappe_scene::Target;
use grappe_scene::colouring::Colouring;

use super::Agglomeration;
use crate::walkthrough::{FrameContext, InertiaBar};

/// The maximum operation count of the search, at each step, for the pair of individuals that
/// defines a cost.
const MAX_SEARCH_OPERATION_COUNT: usize = 400_000;

pub struct Level {
    pub merge_count: usize,
    /// The tree node of each class, ordered by lowest row.
    pub nodes: Vec<usize>,
    /// The lowest row of each class.
    pub slots: Vec<usize>,
    /// The colouring of the individuals. Its labels are indices into `nodes`.
    pub colouring: Colouring,
    /// The cost matrix, if at most `MAX_STAGE_CLASS_COUNT` classes remain.
    pub stage: Option<Stage>,
    pub centres: Centres,
    pub inertia: Option<InertiaBar>,
}

impl Level {
    /// Returns the node of the class that contains `individual`. A slot is a valid argument, since
    /// it is a member of its class.
    pub fn get_node(&self, individual: usize) -> usize {
        self.nodes[self.colouring.labels[individual] as usize]
    }

    pub fn get_slot(&self, individual: usize) -> usize {
        self.slots[self.colouring.labels[individual] as usize]
    }

    /// Returns the slot of the hovered class.
    pub fn get_hovered_slot(&self, context: &FrameContext) -> Option<usize> {
        match context.hover? {
            Target::Individual(member) | Target::Class(member) => Some(self.get_slot(member)),
            _ => None,
        }
    }

    /// Returns the pair of classes whose matrix cell is hovered.
    pub fn get_hovered_pair(&self, context: &FrameContext) -> Option<Pair> {
        let Some(Target::Pair(a, b)) = context.hover else { return None };
        let stage =
            self.stage.as_ref().filter(|_| self.get_slot(a) == a && self.get_slot(b) == b)?;
        Some(Pair { a, b, cost: stage.cost(a, b) })
    }
}

impl Agglomeration {
    pub(super) fn get_level(&self, merge_count: usize) -> Rc<Level> {
        self.levels.get_or_compute(merge_count, || {
            let (points, n) = (&self.get_prepared_data().points, self.get_leaf_count());
            let colouring = self.dendrogram.create_colouring(&|merge| merge < merge_count, false);
            let mut node_by_slot: Vec<Option<usize>> = (0..n).map(Some).collect();
            for (index, merge) in self.tree.merges()[..merge_count].iter().enumerate() {
                (node_by_slot[merge.a], node_by_slot[merge.b]) = (Some(n + index), None);
            }
            Level {
                merge_count,
                slots: (0..n).filter(|&slot| node_by_slot[slot].is_some()).collect(),
                nodes: node_by_slot.into_iter().flatten().collect(),
                stage: self.first_stage.advanced(&self.tree, merge_count),
                centres: Centres::after(points, &self.tree, self.linkage, merge_count),
                inertia: self.get_prepared_data().compute_inertia_bar(&colouring.labels),
                colouring,
            }
        })
    }

    /// Returns the cheapest pair of `level` other than the one that merges.
    pub(super) fn find_second_cheapest(&self, level: &Level) -> Option<Pair> {
        let winner = self.tree.merges().get(level.merge_count)?;
        level.stage.as_ref()?.cheapest(1, &|a, b| (a, b) != (winner.a, winner.b)).pop()
    }

    /// Returns the pair whose update is explained after `merge`: the hovered pair, or else the new
    /// class and its cheapest partner.
    pub(super) fn get_updated_pair(&self, merge: usize, context: &FrameContext) -> Option<Pair> {
        let (level, new) = (self.get_level(merge + 1), self.tree.merges()[merge].a);
        let hovered = level.get_hovered_pair(context);
        hovered.or_else(|| level.stage.as_ref()?.cheapest(1, &|a, b| a == new || b == new).pop())
    }

    /// Returns the two individuals whose distance is the cost of `pair`, if the linkage has such a
    /// pair.
    pub(super) fn find_defining_pair(&self, level: &Level, pair: Pair) -> Option<[usize; 2]> {
        let points = &self.get_prepared_data().points;
        let [a, b] = [pair.a, pair.b].map(|slot| self.get_members(level.get_node(slot)));
        let sign = match self.linkage {
            _ if a.len().saturating_mul(b.len()).saturating_mul(points.width())
                > MAX_SEARCH_OPERATION_COUNT =>
            {
                return None;
            }
            _ if a.len() + b.len() == 2 => return Some([a[0], b[0]]),
            Linkage::Single => 1.0,
            Linkage::Complete => -1.0,
            _ => return None,
        };
        let get_signed_distance =
            |&[i, j]: &[usize; 2]| sign * self.get_prepared_data().get_space().between(i, j);
        let pairs = a.iter().flat_map(|&i| b.iter().map(move |&j| [i, j]));
        pairs.min_by(|x, y| get_signed_distance(x).total_cmp(&get_signed_distance(y)))
    }
}
