//! A k-d tree that lists the candidates for the nearest neighbour of a class.
//!
//! It uses single precision on sixteen points at a time, and only excludes candidates. Every test
//! allows for rounding errors, and the caller computes the exact cost of each remaining candidate.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use wide::{bytemuck::cast, f32x4};

use crate::Points;

const BLOCK_SIZE: usize = 16;
const NONE: u32 = u32::MAX;

pub struct Index {
    /// A point is stored as `(point - origin) * scale`.
    origin: Vec<f64>,
    scale: f64,
    /// The slot at each position. `positions` is the inverse mapping.
    pub slots: Vec<u32>,
    positions: Vec<u32>,
    /// The group of each position. A search skips the query's group. Initially, each slot is its
    /// own group.
    groups: Vec<u32>,
    /// For each block, one entry per variable followed by one for the factors. An unused position
    /// holds NaN.
    cells: Vec<[f32; BLOCK_SIZE]>,
    leaves: Vec<u32>,
    nodes: Vec<Node>,
    /// The minimum and maximum corners of each node's bounding box, four variables at a time.
    boxes: Vec<[f32x4; 2]>,
    query: Vec<[f32; 4]>,
    stack: Vec<(u32, f32)>,
}

/// A node of the tree. Its left child is the next element of `nodes`.
struct Node {
    positions: Range<u32>,
    parent: u32,
    /// The index of the right child, or `NONE` for a leaf.
    right: u32,
    live_count: u32,
    /// The largest factor in the subtree.
    factor: f32,
    /// The group shared by all the slots of the subtree, or `NONE`.
    group: u32,
}

impl Index {
    /// Indexes the points at `slots`. Two slots are *within radius* r if their squared distance is
    /// at most r × the sum of their factors.
    pub fn new(points: &Points, slots: &[usize], factor: &dyn Fn(usize) -> f64) -> Self {
        let (origin, quad_count, blocks) = (
            points.estimate_median(),
            points.width().div_ceil(4),
            slots.len().div_ceil(BLOCK_SIZE),
        );
        let coordinates = slots.iter().flat_map(|&slot| points.row(slot).iter().zip(&origin));
        let extent = coordinates.fold(1e-150, |maximum, (value, origin)| {
            if (value - origin).abs() > maximum { (value - origin).abs() } else { maximum }
        });
        let mut index = Self {
            origin,
            scale: 1.0 / extent,
            slots: Vec::with_capacity(slots.len()),
            positions: vec![NONE; points.count()],
            groups: Vec::new(),
            cells: vec![[f32::NAN; BLOCK_SIZE]; blocks * (points.width() + 1)],
            leaves: vec![0; blocks],
            nodes: Vec::new(),
            boxes: Vec::new(),
            query: vec![[0.0; 4]; quad_count],
            stack: Vec::new(),
        };
        let mut rounded = Vec::with_capacity(slots.len() * quad_count);
        for &slot in slots {
            index.load_query(points.row(slot));
            rounded.extend_from_slice(&index.query);
        }
        let mut order: Vec<u64> = (0..slots.len() as u64).collect();
        index.build_subtree(&mut order, 0, NONE, &rounded);
        for (position, item) in order.into_iter().map(|item| item as u32 as usize).enumerate() {
            index.slots.push(slots[item] as u32);
            index.positions[slots[item]] = position as u32;
            index.query.copy_from_slice(&rounded[item * quad_count..][..quad_count]);
            index.store_query(position, factor(slots[item]) as f32);
        }
        index.groups = index.slots.clone();
        index
    }

    /// Builds the subtree of `items`. The low 32 bits of an item are its index in `rounded`, and
    /// the high 32 bits hold a sort key.
    fn build_subtree(
        &mut self,
        items: &mut [u64],
        start: usize,
        parent: u32,
        rounded: &[[f32; 4]],
    ) {
        let (node, quad_count, count) = (self.nodes.len(), self.query.len(), items.len());
        let point = |item: u64| &rounded[item as u32 as usize * quad_count..][..quad_count];
        let positions = start as u32..(start + count) as u32;
        self.nodes.push(Node {
            positions,
            parent,
            right: NONE,
            live_count: count as u32,
            factor: 0.0,
            group: NONE,
        });
        self.boxes
            .resize((node + 1) * quad_count, [f32x4::splat(f32::MAX), f32x4::splat(f32::MIN)]);
        items
            .iter()
            .for_each(|&item| expand_bounds(&mut self.boxes[node * quad_count..], point(item)));
        // Bounding boxes prune less in higher dimensions, so leaves are larger to amortise the box
        // test.
        if count <= BLOCK_SIZE * [2, 4, 8][quad_count.min(3) - 1] {
            return self.leaves[start / BLOCK_SIZE..(start + count).div_ceil(BLOCK_SIZE)]
                .fill(node as u32);
        }
        let sides = self.boxes[node * quad_count..]
            .iter()
            .flat_map(|[low, high]| (*high - *low).to_array());
        let widest = sides
            .enumerate()
            .fold((0, 0.0), |maximum, side| if side.1 > maximum.1 { side } else { maximum })
            .0;
        for item in &mut *items {
            let bits = point(*item).as_flattened()[widest].to_bits();
            let sort_key = if bits >> 31 == 0 { bits | 1 << 31 } else { !bits };
            *item = u64::from(sort_key) << 32 | u64::from(*item as u32);
        }
        let half = count.div_ceil(2 * BLOCK_SIZE) * BLOCK_SIZE;
        items.select_nth_unstable(half);
        self.build_subtree(&mut items[..half], start, node as u32, rounded);
        self.nodes[node].right = self.nodes.len() as u32;
        self.build_subtree(&mut items[half..], start + half, node as u32, rounded);
    }

    fn load_query(&mut self, point: &[f64]) {
        for ((query, value), origin) in
            self.query.as_flattened_mut().iter_mut().zip(point).zip(&self.origin)
        {
            *query = ((value - origin) * self.scale) as f32;
        }
    }

    fn get_block_range(&self, position: usize) -> Range<usize> {
        let length = self.origin.len() + 1;
        position / BLOCK_SIZE * length..(position / BLOCK_SIZE + 1) * length
    }

    /// Stores `query` and `factor` at `position`.
    fn store_query(&mut self, position: usize, factor: f32) {
        let (block, values) =
            (self.get_block_range(position), &self.query.as_flattened()[..self.origin.len()]);
        self.cells[block]
            .iter_mut()
            .zip(values.iter().chain([&factor]))
            .for_each(|(cell, &value)| cell[position % BLOCK_SIZE] = value);
        let mut node = self.leaves[position / BLOCK_SIZE];
        while let Some(it) = self.nodes.get_mut(node as usize).filter(|it| it.factor < factor) {
            (it.factor, node) = (factor, it.parent);
        }
    }

    pub fn move_point(&mut self, slot: usize, point: &[f64], factor: f64) {
        let position = self.positions[slot] as usize;
        self.load_query(point);
        self.store_query(position, factor as f32);
        let mut node = self.leaves[position / BLOCK_SIZE] as usize;
        while let Some(it) = self.nodes.get(node) {
            expand_bounds(&mut self.boxes[node * self.query.len()..], &self.query);
            node = it.parent as usize;
        }
    }

    pub fn remove(&mut self, slot: usize) {
        let position = core::mem::replace(&mut self.positions[slot], NONE) as usize;
        let first = self.get_block_range(position).start;
        self.cells[first][position % BLOCK_SIZE] = f32::NAN;
        let mut node = self.leaves[position / BLOCK_SIZE];
        while let Some(it) = self.nodes.get_mut(node as usize) {
            (it.live_count, node) = (it.live_count - 1, it.parent);
        }
    }

    /// Returns the live slots if more than half have been removed and the index is large enough for
    /// a rebuild to be worthwhile.
    pub fn get_slots_to_rebuild(&self) -> Option<Vec<usize>> {
        let list_live_slots = || {
            self.slots
                .iter()
                .map(|&slot| slot as usize)
                .filter(|&slot| self.positions[slot] != NONE)
                .collect()
        };
        (self.slots.len() > 4 * BLOCK_SIZE
            && 2 * (self.nodes[0].live_count as usize) < self.slots.len())
        .then(list_live_slots)
    }

    /// Sets the group of each slot to `groups[slot]`.
    pub fn set_groups(&mut self, groups: &[usize]) {
        self.groups
            .iter_mut()
            .zip(&self.slots)
            .for_each(|(group, &slot)| *group = groups[slot as usize] as u32);
        for node in (0..self.nodes.len()).rev() {
            let Node { ref positions, right, .. } = self.nodes[node];
            let groups = &self.groups[positions.start as usize..positions.end as usize];
            let is_single_group = match self.nodes.get(right as usize) {
                Some(right) => right.group == groups[0] && self.nodes[node + 1].group == groups[0],
                None => groups.iter().all(|&group| group == groups[0]),
            };
            self.nodes[node].group = if is_single_group { groups[0] } else { NONE };
        }
    }

    /// Calls `visit` for every slot within `radius` of `slot`, and possibly for others,
    /// approximately nearest first. `visit` returns the new radius, and a negative value ends the
    /// search. If `only_later` is true, only the slots after `slot` in [`Self::slots`] are visited.
    pub fn search(
        &mut self,
        slot: usize,
        only_later: bool,
        radius: f64,
        visit: &mut dyn FnMut(usize) -> f64,
    ) {
        let (position, width) = (self.positions[slot] as usize, self.origin.len());
        let (own, group) = (&self.cells[self.get_block_range(position)], self.groups[position]);
        self.query
            .as_flattened_mut()
            .iter_mut()
            .zip(&own[..width])
            .for_each(|(query, cell)| *query = cell[position % BLOCK_SIZE]);
        let (query, factor) =
            (&self.query.as_flattened()[..width], own[width][position % BLOCK_SIZE]);
        // A coordinate has a relative error of 2⁻²⁴, so a distance d has an error of e = 2⁻²²
        // |query| plus its own rounding error; and (d + e)² ≤ 1.001 d² + 1001 e².
        let slack = 1e-10 * query.iter().map(|value| value * value).sum::<f32>() + 1e-30;
        let inflated_scale = self.scale * (1.002 + 2e-7 * width as f64);
        let scale_radius =
            |radius: f64| (radius * self.scale * inflated_scale) as f32 + f32::MIN_POSITIVE;
        let (mut radius, first) =
            (scale_radius(radius), if only_later { position as u32 + 1 } else { 0 });
        let compute_box_distance = |node: u32| {
            let add = |sum: f32x4, ([low, high], query): (&[f32x4; 2], &[f32; 4])| {
                let query = f32x4::from_array(*query);
                let distance = (*low - query).fast_max(query - *high).fast_max(f32x4::ZERO);
                sum + distance * distance
            };
            let [a, b, c, d] = self.boxes[node as usize * self.query.len()..]
                .iter()
                .zip(&self.query)
                .fold(f32x4::ZERO, add)
                .to_array();
            (node, (a + b) + (c + d))
        };
        self.stack.clear();
        self.stack.push((0, 0.0));
        while let Some((node_index, distance)) = self.stack.pop() {
            let node = &self.nodes[node_index as usize];
            if distance - slack > radius * (factor + node.factor)
                || node.live_count == 0
                || node.positions.end <= first
                || node.group == group
            {
                continue;
            }
            if node.right != NONE {
                let (left, right) =
                    (compute_box_distance(node_index + 1), compute_box_distance(node.right));
                let (near, far) = if left.1 <= right.1 { (left, right) } else { (right, left) };
                self.stack.push(far);
                self.stack.push(near);
                continue;
            }
            for block in node.positions.start.max(first) as usize / BLOCK_SIZE
                ..(node.positions.end as usize).div_ceil(BLOCK_SIZE)
            {
                let cells = &self.cells[block * (width + 1)..][..width + 1];
                let Some(mut min_radii) = compute_min_radii(cells, query, factor, slack, radius)
                else {
                    continue;
                };
                while let Some(lane) = take_min_lane(&mut min_radii, radius) {
                    let other = block * BLOCK_SIZE + lane;
                    if other as u32 >= first && self.groups[other] != group {
                        match visit(self.slots[other] as usize) {
                            new_radius if new_radius < 0.0 => return,
                            new_radius => radius = scale_radius(new_radius),
                        }
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn expand_bounds(corners: &mut [[f32x4; 2]], point: &[[f32; 4]]) {
    for ([low, high], &values) in corners.iter_mut().zip(point) {
        (*low, *high) =
            (low.fast_min(f32x4::from_array(values)), high.fast_max(f32x4::from_array(values)));
    }
}

/// Returns, for each point of a block, the smallest radius that includes it, or `None` if no point
/// is within `radius`.
#[inline(always)]
fn compute_min_radii(
    cells: &[[f32; BLOCK_SIZE]],
    query: &[f32],
    factor: f32,
    slack: f32,
    radius: f32,
) -> Option<[f32; BLOCK_SIZE]> {
    let mut sums = [f32x4::splat(-slack); 4];
    for (&cell, &value) in cells.iter().zip(query) {
        let (cell, value): ([f32x4; 4], _) = (cast(cell), f32x4::splat(value));
        let add = |quad: usize| sums[quad] + (cell[quad] - value) * (cell[quad] - value);
        sums = [add(0), add(1), add(2), add(3)];
    }
    let others: [f32x4; 4] = cast(cells[query.len()]);
    let factors = |quad: usize| others[quad] + f32x4::splat(factor);
    let is_within = |quad: usize| sums[quad].simd_le(factors(quad) * f32x4::splat(radius));
    let compute_min_radius = |quad: usize| sums[quad] / factors(quad);
    (is_within(0) | is_within(1) | is_within(2) | is_within(3)).any().then(|| {
        cast([
            compute_min_radius(0),
            compute_min_radius(1),
            compute_min_radius(2),
            compute_min_radius(3),
        ])
    })
}

/// Returns the lane of the smallest of `min_radii` if it is at most `radius`, and sets that lane to
/// NaN.
#[inline(always)]
fn take_min_lane(min_radii: &mut [f32; BLOCK_SIZE], radius: f32) -> Option<usize> {
    let quad_count: [f32x4; 4] = cast(*min_radii);
    let keep_smaller = |minimum: f32x4, quad: f32x4| {
        (quad.simd_lt(minimum) & quad) | (!quad.simd_lt(minimum) & minimum)
    };
    let [a, b, c, d] = keep_smaller(
        keep_smaller(
            keep_smaller(keep_smaller(f32x4::splat(radius), quad_count[0]), quad_count[1]),
            quad_count[2],
        ),
        quad_count[3],
    )
    .to_array();
    let min = |a: f32, b: f32| if a < b { a } else { b };
    let minimum = f32x4::splat(min(min(a, b), min(c, d)));
    let bits = |quad: usize| quad_count[quad].simd_le(minimum).to_bitmask() << (4 * quad);
    let lane = (bits(0) | bits(1) | bits(2) | bits(3)).trailing_zeros() as usize;
    *min_radii.get_mut(lane)? = f32::NAN;
    Some(lane)
}
