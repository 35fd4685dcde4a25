//! Single linkage without a matrix: its merges are the edges of a minimum spanning tree, in
//! increasing order (Gower and Ross, 1969).

use alloc::{vec, vec::Vec};

use super::Merge;
use super::index::Index;
use crate::distance::{squared_distance, tie_limit};
use crate::lanes::{self, LANES, Lanes};
use crate::sweep::Sweep;
use crate::{Progress, metric::Space};

/// Returns the single-linkage merges. If `break_ties_by_row` is true, ties resolve to the lowest
/// rows.
pub fn compute_merges(space: Space, break_ties_by_row: bool, progress: Progress) -> Vec<Merge> {
    let (n, width) = (space.count(), space.points.width());
    // A k-d tree is faster only if the points are dense enough for its bounding boxes to separate
    // them.
    let is_dense = space.is_straight() && n.ilog2() as usize >= 9 + width;
    let tree_edges =
        if is_dense { run_boruvka(space, progress) } else { run_prim(space, progress) };
    let mut edges: Vec<(u64, usize)> = tree_edges
        .iter()
        .zip(0..)
        .map(|(&(a, b), index)| (space.between(a, b).abs().to_bits(), index))
        .collect();
    crate::sort_by_key_and_index(&mut edges);
    let (mut components, mut merges) = (UnionFind::new(n), Vec::with_capacity(n - 1));
    while let Some(&(cost, _)) = edges.get(merges.len()) {
        let (cost, rest) = (f64::from_bits(cost), &edges[merges.len()..]);
        let tied = rest.iter().take_while(|edge| f64::from_bits(edge.0) <= tie_limit(cost));
        let mut pairs: Vec<(usize, usize)> = tied.map(|edge| tree_edges[edge.1]).collect();
        if break_ties_by_row && pairs.len() > 1 {
            pairs = order_tied_merges(space, &mut components, &pairs, tie_limit(cost));
        }
        merges.extend(
            pairs.into_iter().filter_map(|(a, b)| components.union(a, b)).map(|(a, b)| Merge {
                a,
                b,
                cost,
            }),
        );
    }
    merges
}

/// A union-find structure in which each set's root is its lowest row, and therefore its slot.
#[derive(Clone)]
struct UnionFind(Vec<usize>);

impl UnionFind {
    fn new(n: usize) -> Self {
        Self((0..n).collect())
    }

    fn find_root(&mut self, mut row: usize) -> usize {
        while self.0[row] != row {
            self.0[row] = self.0[self.0[row]];
            row = self.0[row];
        }
        row
    }

    /// Merges the sets of rows `a` and `b`. Returns their two slots, or `None` if they were already
    /// in one set.
    fn union(&mut self, a: usize, b: usize) -> Option<(usize, usize)> {
        let (a, b) = (self.find_root(a), self.find_root(b));
        self.0[a.max(b)] = a.min(b);
        (a != b).then_some((a.min(b), a.max(b)))
    }

    /// Returns the slot of each row. One pass suffices, because a parent's index is at most its
    /// child's.
    fn resolve_slots(&mut self) -> &[usize] {
        (0..self.0.len()).for_each(|row| self.0[row] = self.0[self.0[row]]);
        &self.0
    }
}

/// Returns the merges for the tied `edges`, in row order. In each component that they form, the
/// lowest class repeatedly absorbs the lowest class within distance `limit`, including through
/// edges that are not in the spanning tree.
fn order_tied_merges(
    space: Space,
    components: &mut UnionFind,
    edges: &[(usize, usize)],
    limit: f64,
) -> Vec<(usize, usize)> {
    let mut merged_components = components.clone();
    edges.iter().for_each(|&(a, b)| _ = merged_components.union(a, b));
    let (slots, groups) = (components.resolve_slots(), merged_components.resolve_slots());
    let mut is_adjacent = vec![false; slots.len()];
    edges.iter().for_each(|&(a, _)| is_adjacent[groups[a]] = true);
    let mut rows: Vec<(u64, usize)> = (0..slots.len())
        .filter(|&row| is_adjacent[groups[row]])
        .map(|row| (groups[row] as u64, row))
        .collect();
    crate::sort_by_key_and_index(&mut rows);
    is_adjacent.fill(false);
    let mut merges = Vec::with_capacity(edges.len());
    for group in rows.chunk_by(|a, b| a.0 == b.0) {
        let (lowest, mut remaining) =
            (group[0].1, Sweep::new(space, group.iter().map(|it| it.1).collect()));
        let mut last_added = Some(lowest);
        while let Some(slot) = last_added {
            let mut absorbed_rows = Vec::new();
            for position in (0..remaining.rows.len()).rev() {
                absorbed_rows.extend(
                    (slots[remaining.rows[position]] == slot)
                        .then(|| remaining.swap_remove(position)),
                );
            }
            let mut min_distances = vec![f64::INFINITY; remaining.rows.len()];
            // A duplicate of the previous row has the same neighbours, so it is skipped.
            absorbed_rows.dedup_by(|a, b| space.between(*a, *b) == 0.0 && space.is_straight());
            absorbed_rows.iter().for_each(|&row| {
                lanes::update_with(
                    &mut min_distances,
                    remaining.compute_distances(row, 0),
                    Lanes::min,
                )
            });
            remaining
                .rows
                .iter()
                .zip(min_distances)
                .for_each(|(&row, distance)| is_adjacent[slots[row]] |= distance <= limit);
            last_added = remaining
                .rows
                .iter()
                .map(|&row| slots[row])
                .filter(|&slot| is_adjacent[slot])
                .min();
            merges.extend(last_added.map(|slot| (lowest, slot)));
        }
    }
    merges
}

/// Returns the edges of a minimum spanning tree by Prim's algorithm, which grows the tree from one
/// row by adding its shortest outgoing edge.
fn run_prim(space: Space, progress: Progress) -> Vec<(usize, usize)> {
    let n = space.count();
    let mut remaining = Sweep::new(space, (0..n).collect());
    // For each row outside the tree, its distance to the tree and its nearest row in the tree.
    let (mut min_distances, mut nearest_rows) = (vec![f64::INFINITY; n], vec![0.0; n]);
    let (mut edges, mut position) = (Vec::with_capacity(n), 0);
    while min_distances.len() > 1 {
        let last_added = remaining.swap_remove(position);
        min_distances.swap_remove(position);
        nearest_rows.swap_remove(position);
        let (new_distances, simd_length) = (
            remaining.compute_distances_with(last_added, 0, false),
            min_distances.len() / LANES * LANES,
        );
        let mut minimum = Lanes::splat(f64::INFINITY);
        for ((distance, nearest_row), new_distance) in min_distances
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(nearest_rows.as_chunks_mut().0)
            .zip(new_distances.as_chunks().0)
        {
            let (new_distance, old_distance) =
                (Lanes::from_array(new_distance), Lanes::from_array(distance));
            *nearest_row = new_distance
                .less_than(old_distance)
                .select(Lanes::splat(last_added as f64), Lanes::from_array(nearest_row))
                .to_array();
            *distance = old_distance.min(new_distance).to_array();
            minimum = minimum.min(Lanes::from_array(distance));
        }
        for index in simd_length..min_distances.len() {
            if new_distances[index] < min_distances[index] {
                (min_distances[index], nearest_rows[index]) =
                    (new_distances[index], last_added as f64);
            }
        }
        position = lanes::find_first_at_most(
            &min_distances,
            lanes::min(
                lanes::find_min(&minimum.to_array()),
                lanes::find_min(&min_distances[simd_length..]),
            ),
        )
        .unwrap_or(0);
        edges.push((nearest_rows[position] as usize, remaining.rows[position]));
        progress(crate::compute_pair_fraction(edges.len(), n));
    }
    edges
}

/// Returns the edges of a minimum spanning tree by Borůvka's algorithm: in each round, every
/// component adds its shortest outgoing edge.
fn run_boruvka(space: Space, progress: Progress) -> Vec<(usize, usize)> {
    let (n, points) = (space.count(), space.points);
    let mut index = Index::new(points, &(0..n).collect::<Vec<_>>(), &|_| 0.5);
    let (order, mut components, mut edges) =
        (index.slots.clone(), UnionFind::new(n), Vec::with_capacity(n));
    // For each row, a lower bound on the squared distance to another component, and the row at that
    // distance if it is known.
    let mut nearest: Vec<(f64, usize)> = (0..n).map(|row| (0.0, row)).collect();
    while edges.len() < n - 1 {
        let row_slots = components.resolve_slots();
        index.set_groups(row_slots);
        let mut shortest = vec![(f64::INFINITY, 0); n];
        for (row, &(distance, other)) in nearest.iter().enumerate() {
            if row_slots[other] != row_slots[row] && distance < shortest[row_slots[row]].0 {
                shortest[row_slots[row]] = (distance, row);
            }
        }
        for row in order.iter().map(|&row| row as usize) {
            let (best, shortest) = (&mut nearest[row], &mut shortest[row_slots[row]]);
            if best.0 < shortest.0 {
                let lower_bound = core::mem::replace(best, (shortest.0, row)).0;
                index.search(row, false, best.0, &mut |other| {
                    let distance = squared_distance(points.row(row), points.row(other));
                    if distance < best.0 {
                        (*best, *shortest) = ((distance, other), (distance, row));
                    }
                    if best.0 > lower_bound { best.0 } else { -1.0 }
                });
            }
        }
        for (_, row) in shortest.into_iter().filter(|edge| edge.0.is_finite()) {
            edges.extend(components.union(row, nearest[row].1).map(|_| (row, nearest[row].1)));
        }
        progress(1.0 - f64::from((n - edges.len()).ilog2()) / f64::from(n.ilog2()));
    }
    edges
}
