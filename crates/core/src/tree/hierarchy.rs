//! A complete tree, with its merges, cuts and leaf order. No function here is recursive, because a
//! single-linkage tree can be as deep as the row count.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Error, distance::clearly_less};

/// The merge of two classes. Each is identified by its *slot*, which is its lowest row index, and
/// `a < b`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merge {
    pub a: usize,
    pub b: usize,
    /// See [`super::Linkage`] for its unit.
    pub cost: f64,
}

/// The n − 1 merges of n individuals, in the order in which they were made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    merges: Vec<Merge>,
}

impl Tree {
    pub fn new(merges: Vec<Merge>) -> Result<Self, Error> {
        let mut is_live = vec![true; merges.len() + 1];
        for (merge, &Merge { a, b, .. }) in merges.iter().enumerate() {
            if a >= b || b >= is_live.len() || !is_live[a] || !is_live[b] {
                return Err(Error::BadMerge { merge });
            }
            is_live[b] = false;
        }
        Ok(Self { merges })
    }

    /// Creates the tree that has the given [`Layout::children`]. All its costs are 0.
    pub fn from_children(children: &[[usize; 2]]) -> Result<Self, Error> {
        let mut slots: Vec<Option<usize>> = (0..=children.len()).map(Some).collect();
        let mut merges = Vec::with_capacity(children.len());
        for (merge, pair) in children.iter().enumerate() {
            let [Some(a), Some(b)] = pair.map(|node| slots.get_mut(node)?.take()) else {
                return Err(Error::BadMerge { merge });
            };
            slots.push(Some(a.min(b)));
            merges.push(Merge { a: a.min(b), b: a.max(b), cost: 0.0 });
        }
        Ok(Self { merges })
    }

    pub fn merges(&self) -> &[Merge] {
        &self.merges
    }

    pub fn leaf_count(&self) -> usize {
        self.merges.len() + 1
    }

    /// Returns the slot of each individual's class after the first `merge_count` merges.
    pub fn slots_after(&self, merge_count: usize) -> Vec<usize> {
        let mut slots: Vec<usize> = (0..self.leaf_count()).collect();
        for merge in self.merges[..merge_count].iter().rev() {
            slots[merge.b] = slots[merge.a];
        }
        slots
    }

    /// Returns the labels of the `k` classes after the first n − k merges, numbered in order of
    /// first appearance. Cutting by merge order rather than by height is correct even if the tree
    /// has inversions.
    pub fn cut(&self, k: usize) -> Result<Vec<u32>, Error> {
        let rows = self.leaf_count();
        if k == 0 || k > rows {
            return Err(Error::ClassCount { k, rows });
        }
        let (mut labels, mut classes) = (Vec::with_capacity(rows), 0);
        for (row, slot) in self.slots_after(rows - k).into_iter().enumerate() {
            labels.push(if slot == row { classes } else { labels[slot] });
            classes += u32::from(slot == row);
        }
        Ok(labels)
    }

    /// Returns true if the cost of `merge` is lower than that of the previous merge.
    pub fn is_inversion(&self, merge: usize) -> bool {
        merge > 0 && clearly_less(self.merges[merge].cost, self.merges[merge - 1].cost)
    }

    /// Returns the layout of R's `hclust`, in which the class created first is on the left.
    pub fn layout(&self) -> Layout {
        self.compute_layout(|a, b| [a.min(b), a.max(b)])
    }

    /// Returns the layout of R's `diana`, in which the class with the lowest row is on the left.
    pub fn layout_by_rows(&self) -> Layout {
        self.compute_layout(|a, b| [a, b])
    }

    fn compute_layout(&self, order_children: fn(usize, usize) -> [usize; 2]) -> Layout {
        let n = self.leaf_count();
        let mut nodes: Vec<usize> = (0..n).collect();
        let mut spans = vec![0..1; n];
        let mut children = Vec::with_capacity(n - 1);
        for (index, merge) in self.merges.iter().enumerate() {
            let (a, b) = (nodes[merge.a], nodes[merge.b]);
            children.push(order_children(a, b));
            spans.push(0..spans[a].len() + spans[b].len());
            nodes[merge.a] = n + index;
        }
        for (index, &[left, right]) in children.iter().enumerate().rev() {
            let Range { start, end } = spans[n + index];
            let middle = start + spans[left].len();
            (spans[left], spans[right]) = (start..middle, middle..end);
        }
        let mut order = vec![0; n];
        (0..n).for_each(|leaf| order[spans[leaf].start] = leaf);
        Layout { children, order, spans }
    }
}

/// The left-to-right arrangement of a tree. *Node* i is individual i, and node n + s is the class
/// created by merge s.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The left and the right node of each merge.
    pub children: Vec<[usize; 2]>,
    /// The individuals from left to right.
    pub order: Vec<usize>,
    /// The range of `order` that holds the leaves of each node.
    pub spans: Vec<Range<usize>>,
}

impl Layout {
    pub fn members(&self, node: usize) -> &[usize] {
        &self.order[self.spans[node].clone()]
    }
}
