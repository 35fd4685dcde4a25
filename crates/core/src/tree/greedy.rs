//! Agglomeration for any linkage, with merges in the order of the naive algorithm.
//!
//! Each class pushes its lowest-cost partner on a priority queue. Once that partner has changed,
//! the cost is only a lower bound, and it is recomputed when it reaches the front of the queue.
//! This follows the "generic" algorithm of Müllner, *Modern hierarchical, agglomerative clustering
//! algorithms*, 2011.

use alloc::{collections::BinaryHeap, vec, vec::Vec};

use super::Merge;
use crate::Progress;
use crate::distance::{clearly_less, tie_limit};

/// Finds the lowest-cost partner of each class. For any two classes, the search of at least one
/// must include the other, unless their cost cannot have decreased since it last did.
pub trait Partners {
    /// Returns all the slots, in the most efficient order for searching.
    fn list_slots(&self) -> Vec<usize>;

    /// Returns the lowest-cost partner of `slot` and the cost. A tie resolves to the lowest slot.
    /// `is_first` is true until the first merge.
    fn find_cheapest_partner(&mut self, slot: usize, is_first: bool) -> Option<(usize, f64)>;

    /// Merges slot `b` into slot `a < b`.
    fn merge(&mut self, a: usize, b: usize);
}

/// An entry of a max-heap. Among equal keys the newest is first, because it is the least likely to
/// be stale.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Candidate {
    key: u64,
    /// The number of merges when the entry was created.
    version: u32,
    slot: u32,
    partner: u32,
    /// The bit pattern of the non-negative cost, which has the same order as the cost.
    cost: u64,
}

impl Ord for Candidate {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        (self.key, self.version).cmp(&(other.key, other.version))
    }
}

impl PartialOrd for Candidate {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Default)]
struct Queue {
    by_cost: BinaryHeap<Candidate>,
    /// The candidates whose cost is tied with `tie_cost`, ordered by row.
    tied: BinaryHeap<Candidate>,
    tie_cost: f64,
}

impl Queue {
    #[inline(never)]
    fn push(&mut self, candidate: Candidate, is_tied: bool) {
        let rows = u64::from(candidate.slot.min(candidate.partner)) << 32
            | u64::from(candidate.slot.max(candidate.partner));
        let (heap, key) =
            if is_tied { (&mut self.tied, rows) } else { (&mut self.by_cost, candidate.cost) };
        heap.push(Candidate { key: !key, ..candidate });
    }

    #[inline(never)]
    fn pop(&mut self, is_tied: bool) -> Option<Candidate> {
        if is_tied { &mut self.tied } else { &mut self.by_cost }.pop()
    }

    /// Pops the candidate with the lowest rows among those tied for the lowest cost.
    fn pop_lowest(&mut self) -> Option<Candidate> {
        let peek_cost = |queue: &Self| {
            queue.by_cost.peek().map_or(f64::INFINITY, |candidate| f64::from_bits(candidate.cost))
        };
        if self.tied.is_empty() || clearly_less(peek_cost(self), self.tie_cost) {
            self.tie_cost = peek_cost(self);
            while let Some(candidate) = self.pop(true) {
                self.push(candidate, false);
            }
        }
        while peek_cost(self) <= tie_limit(self.tie_cost) {
            let candidate = self.pop(false)?;
            self.push(candidate, true);
        }
        self.pop(true)
    }
}

/// Merges until `class_count` classes remain. If `break_ties_by_row` is true, ties resolve to the
/// lowest rows.
pub fn merge_until(
    classes: &mut dyn Partners,
    class_count: usize,
    break_ties_by_row: bool,
    progress: Progress,
) -> Vec<Merge> {
    let slots = classes.list_slots();
    let (n, mut queue) = (slots.len(), Queue::default());
    let push_candidate =
        |classes: &mut dyn Partners, queue: &mut Queue, slot: usize, version: usize| {
            if let Some((partner, cost)) = classes.find_cheapest_partner(slot, version == 0) {
                let [slot, partner, version] = [slot, partner, version].map(|it| it as u32);
                queue.push(
                    Candidate { key: 0, version, slot, partner, cost: (cost + 0.0).to_bits() },
                    false,
                );
            }
        };
    for (index, &slot) in slots.iter().enumerate() {
        push_candidate(classes, &mut queue, slot, 0);
        progress(index as f64 / n as f64 / 3.0);
    }
    // The merge count at the last change of each slot, or `u32::MAX` for a removed slot.
    let (mut last_changes, mut merges) = (vec![0; n], Vec::with_capacity(n - class_count));
    while merges.len() < n - class_count {
        let Some(Candidate { version, slot, partner, cost, .. }) =
            (if break_ties_by_row { queue.pop_lowest() } else { queue.pop(false) })
        else {
            break;
        };
        let (mut slot, partner) = (slot as usize, partner as usize);
        if last_changes[slot] > version {
            continue;
        }
        if last_changes[partner] <= version {
            let (a, b) = (slot.min(partner), slot.max(partner));
            merges.push(Merge { a, b, cost: f64::from_bits(cost) });
            classes.merge(a, b);
            (last_changes[a], last_changes[b], slot) = (merges.len() as u32, u32::MAX, a);
            progress((1.0 + 2.0 * merges.len() as f64 / (n - class_count) as f64) / 3.0);
        }
        push_candidate(classes, &mut queue, slot, merges.len());
    }
    merges
}
