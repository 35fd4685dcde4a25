//! The geometry of a whole tree: x counts leaves, and y is the height.

use grappe_core::agreement::renumbered;
use grappe_core::distance::clearly_less;
use grappe_core::tree::Layout;

use crate::colouring::Colouring;
use crate::{Point, point};

pub struct Dendrogram {
    pub layout: Layout,
    /// The position of each node: the leaves, then the merges.
    pub positions: Vec<Point>,
    colours: Vec<usize>,
    /// The index of each node's parent merge. The root is its own parent.
    pub(super) parents: Vec<usize>,
    /// For each merge, the maximum of the heights up to it.
    pub(super) running_maxima: Vec<f64>,
    pub zoom: usize,
    /// The number, from 1, of the leaf at the centre of a zoomed view. 0 follows the current merge.
    pub(super) leaf: usize,
}

impl Dendrogram {
    pub fn new(layout: Layout, heights: Vec<f64>) -> Self {
        let leaf_count = layout.order.len();
        let mut positions: Vec<Point> = layout.spans[..leaf_count]
            .iter()
            .map(|span| point(span.start as f64 + 0.5, 0.0))
            .collect();
        let (mut running_maxima, mut parents) = (
            Vec::<f64>::with_capacity(leaf_count),
            vec![leaf_count.saturating_sub(2); 2 * leaf_count - 1],
        );
        for (&[left, right], height) in layout.children.iter().zip(heights) {
            (parents[left], parents[right]) = (running_maxima.len(), running_maxima.len());
            positions.push(point((positions[left].x + positions[right].x) / 2.0, height));
            running_maxima.push(running_maxima.last().map_or(height, |peak| peak.max(height)));
        }
        // Going down from the root, the larger part of each split keeps the colour and the smaller
        // takes the next one. So a class keeps its colour as it grows, and as it is cut again.
        let mut colours = vec![0; 2 * leaf_count - 1];
        for (merge, &[left, right]) in layout.children.iter().enumerate().rev() {
            let right_is_larger = layout.spans[right].len() > layout.spans[left].len();
            let [larger, smaller] = if right_is_larger { [right, left] } else { [left, right] };
            (colours[larger], colours[smaller]) =
                (colours[leaf_count + merge], leaf_count - 1 - merge);
        }
        Self { layout, positions, colours, parents, running_maxima, zoom: 1, leaf: 0 }
    }

    /// Returns the dendrogram magnified `zoom` times around leaf number `leaf`.
    pub fn with_zoom(self, zoom: usize, leaf: usize) -> Self {
        Self { zoom: zoom.min(self.get_max_zoom()), leaf, ..self }
    }

    /// Returns the number of classes that a cut at `height` leaves.
    pub fn count_classes_at(&self, height: f64) -> usize {
        self.get_leaf_count() - self.running_maxima.partition_point(|&peak| peak <= height)
    }

    pub fn get_max_zoom(&self) -> usize {
        self.get_leaf_count().div_ceil(24).next_power_of_two()
    }

    pub fn get_leaf_count(&self) -> usize {
        self.layout.order.len()
    }

    pub fn get_colour(&self, node: usize) -> usize {
        self.colours[node]
    }

    pub fn get_height(&self, merge: usize) -> f64 {
        self.positions[self.get_leaf_count() + merge].y
    }

    pub fn list_heights(&self) -> Vec<f64> {
        self.positions[self.get_leaf_count()..].iter().map(|position| position.y).collect()
    }

    /// Returns the index of the leftmost individual under `node`.
    pub fn get_first_member(&self, node: usize) -> usize {
        self.layout.members(node)[0]
    }

    /// Returns an individual's name, or `C3` for the class that the third merge made.
    pub fn get_node_name(&self, node: usize, names: &[String]) -> String {
        node.checked_sub(self.get_leaf_count())
            .map_or_else(|| names[node].clone(), |merge| format!("C{}", merge + 1))
    }

    /// Returns the roots of the forest of the merges that satisfy `is_made`.
    pub fn list_roots(&self, is_made: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let leaf_count = self.get_leaf_count();
        let exists = |node: usize| node < leaf_count || is_made(node - leaf_count);
        (0..2 * leaf_count - 1)
            .filter(|&node| {
                exists(node) && (node == 2 * leaf_count - 2 || !is_made(self.parents[node]))
            })
            .collect()
    }

    /// Colours the classes of `list_roots`, numbered in order of appearance.
    pub fn create_colouring(
        &self,
        is_made: &dyn Fn(usize) -> bool,
        colours_singletons: bool,
    ) -> Colouring {
        let mut nodes = vec![0; self.get_leaf_count()];
        for node in self.list_roots(is_made) {
            self.layout.members(node).iter().for_each(|&member| nodes[member] = node as u32);
        }
        let colour = |individual: usize| {
            Some(nodes[individual] as usize)
                .filter(|&node| colours_singletons || node >= self.get_leaf_count())
                .map(|node| self.get_colour(node))
        };
        Colouring::new(renumbered(&nodes), &colour)
    }

    pub fn colour_cut(&self, k: usize) -> Colouring {
        self.create_colouring(&|merge| merge + k < self.get_leaf_count(), true)
    }

    /// Returns the range of heights at which a horizontal line gives `k` classes, if there is one.
    pub fn get_cut_range(&self, k: usize) -> Option<(f64, f64)> {
        let (leaf_count, merge_count) = (self.get_leaf_count(), self.get_leaf_count() - k);
        let low = merge_count.checked_sub(1).map_or(0.0, |last| self.running_maxima[last]);
        let high = self.positions[leaf_count + merge_count..]
            .iter()
            .map(|position| position.y)
            .reduce(f64::min)
            .unwrap_or(self.get_axis_maximum(leaf_count - 1));
        clearly_less(low, high).then_some((low, high))
    }

    /// Returns the maximum of the height axis after `merge_count` merges.
    pub fn get_axis_maximum(&self, merge_count: usize) -> f64 {
        let first = self.running_maxima.partition_point(|&peak| peak <= 0.0);
        self.running_maxima
            .get(first.max(merge_count.saturating_sub(1)))
            .map_or(1.0, |peak| peak * 1.16)
    }
}
