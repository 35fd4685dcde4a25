//! Segmentation explains a target by recursive binary splits of the individuals on other variables.
//! The splitting rule is that of CART and of R's `rpart`.
//!
//! A categorical target is encoded as one 0/1 variable per level. Its sum of squares then equals
//! the Gini impurity times the weight.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::distance::{clearly_less, first_least};
use crate::inertia::{Classes, total_inertia};
use crate::{Points, agreement::class_sizes};

/// The maximum level count for which every bipartition is evaluated. With more levels, only splits
/// in the order of the levels' means are evaluated, which is exact for a numeric or two-level
/// target.
const MAX_EXHAUSTIVE_LEVEL_COUNT: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Predictor {
    /// Each individual's level.
    Categories(Vec<u32>),
    Numbers(Vec<f64>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    /// The levels that go left, and those that go right.
    Levels([Vec<u32>; 2]),
    /// Values less than this threshold go left.
    Below(f64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Split {
    pub predictor: usize,
    pub rule: Rule,
    /// The between sum of squares of the two child segments.
    pub gain: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Segment {
    pub rows: Vec<usize>,
    pub depth: usize,
    pub weight: f64,
    pub mean: Vec<f64>,
    pub sum_of_squares: f64,
    /// The segment's split and the index of its left child, or `None` for a leaf. The right child
    /// has the next index.
    pub split: Option<(Split, usize)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Segmenter {
    pub predictors: Vec<Predictor>,
    pub max_depth: usize,
    /// The minimum row count of a segment that is split.
    pub min_split: usize,
    /// The minimum row count of each child of a split.
    pub min_leaf: usize,
}

impl Segment {
    pub fn of(target: &Points, rows: Vec<usize>, depth: usize) -> Self {
        let subset = target.subset(&rows);
        let weight = subset.total_weight();
        Self {
            rows,
            depth,
            weight,
            mean: subset.mean(),
            sum_of_squares: total_inertia(&subset) * weight,
            split: None,
        }
    }
}

impl Segmenter {
    /// Grows the tree, and returns its segments in breadth-first order.
    pub fn grow(&self, target: &Points) -> Vec<Segment> {
        let mut segments = vec![Segment::of(target, (0..target.count()).collect(), 0)];
        let mut next_index = 0;
        while let Some(segment) = segments.get(next_index) {
            let can_split = segment.depth < self.max_depth && segment.rows.len() >= self.min_split;
            let predictors = (0..self.predictors.len()).filter(|_| can_split);
            let mut best_splits: Vec<Split> =
                predictors.filter_map(|it| self.ranked(target, segment, it, 1).0.pop()).collect();
            best_splits.retain(|split| split.gain > 1e-12 * segment.sum_of_squares);
            if !best_splits.is_empty() {
                let split = best_splits
                    .swap_remove(first_least(best_splits.iter().map(|split| -split.gain)));
                let sides = self.sides(target, segment, &split);
                segments[next_index].split = Some((split, segments.len()));
                segments.extend(sides);
            }
            next_index += 1;
        }
        segments
    }

    pub fn goes_left(&self, split: &Split, row: usize) -> bool {
        match (&self.predictors[split.predictor], &split.rule) {
            (Predictor::Categories(codes), Rule::Levels(sides)) => {
                sides[0].binary_search(&codes[row]).is_ok()
            }
            (Predictor::Numbers(values), Rule::Below(threshold)) => values[row] < *threshold,
            _ => false,
        }
    }

    pub fn sides(&self, target: &Points, segment: &Segment, split: &Split) -> [Segment; 2] {
        let (left, right) = segment.rows.iter().partition(|&&row| self.goes_left(split, row));
        [left, right].map(|rows| Segment::of(target, rows, segment.depth + 1))
    }

    /// Returns the best `count` splits of `segment` on `predictor`, and the number of splits
    /// evaluated.
    pub fn ranked(
        &self,
        target: &Points,
        segment: &Segment,
        predictor: usize,
        count: usize,
    ) -> (Vec<Split>, usize) {
        let value = |row: usize| match &self.predictors[predictor] {
            Predictor::Categories(codes) => f64::from(codes[row]),
            Predictor::Numbers(values) => values[row],
        };
        let mut values: Vec<f64> = segment.rows.iter().map(|&row| value(row)).collect();
        values.sort_unstable_by(f64::total_cmp);
        values.dedup();
        let labels: Vec<u32> = segment
            .rows
            .iter()
            .map(|&row| values.partition_point(|&it| it < value(row)) as u32)
            .collect();
        let groups =
            Classes::of(&target.subset(&segment.rows), &labels, class_sizes(&labels).len());
        let is_category = matches!(self.predictors[predictor], Predictor::Categories(_));
        let sort_column = first_least(segment.mean.iter().map(|share| -share));
        let mut order: Vec<usize> = (0..values.len()).collect();
        if is_category {
            order.sort_unstable_by(|&a, &b| {
                groups.centres.row(a)[sort_column]
                    .total_cmp(&groups.centres.row(b)[sort_column])
                    .then(a.cmp(&b))
            });
        }

        // A candidate split is a bitmask over `order` if `is_exhaustive`, and otherwise a prefix
        // length of `order`.
        let is_exhaustive = is_category && order.len() <= MAX_EXHAUSTIVE_LEVEL_COUNT;
        let candidates = if is_exhaustive {
            (1..1_usize << order.len()).step_by(2)
        } else {
            (1..order.len()).step_by(1)
        };
        let is_left = |candidate: usize, position: usize| {
            if is_exhaustive { candidate >> position & 1 == 1 } else { position < candidate }
        };
        let (mut best, mut evaluated_count, mut left) =
            (Vec::<(usize, f64)>::new(), 0, LeftChild::new(segment));
        for candidate in candidates {
            if is_exhaustive {
                left = LeftChild::new(segment);
                (0..order.len())
                    .filter(|&position| is_left(candidate, position))
                    .for_each(|position| left.add_group(&groups, order[position]));
            } else {
                left.add_group(&groups, order[candidate - 1]);
            }
            if left.size.min(segment.rows.len() - left.size) >= self.min_leaf.max(1) {
                let gain = left.compute_gain();
                best.insert(
                    best.partition_point(|other| !clearly_less(other.1, gain)),
                    (candidate, gain),
                );
                best.truncate(count);
                evaluated_count += 1;
            }
        }
        let rule = |candidate: usize| {
            if !is_category {
                return Rule::Below(
                    values[candidate - 1]
                        .midpoint(values[candidate])
                        .max(values[candidate - 1].next_up()),
                );
            }
            let mut goes_left = vec![false; order.len()];
            order
                .iter()
                .enumerate()
                .for_each(|(position, &group)| goes_left[group] = is_left(candidate, position));
            Rule::Levels([true, false].map(|side| {
                (0..order.len())
                    .filter(|&it| goes_left[it] == side)
                    .map(|it| values[it] as u32)
                    .collect()
            }))
        };
        (
            best.into_iter()
                .map(|(candidate, gain)| Split { predictor, rule: rule(candidate), gain })
                .collect(),
            evaluated_count,
        )
    }
}

/// Accumulates the left child of a candidate split.
struct LeftChild<'a> {
    segment: &'a Segment,
    size: usize,
    weight: f64,
    /// The weighted sum of the deviations from the segment's mean.
    deviation_sums: Vec<f64>,
}

impl<'a> LeftChild<'a> {
    fn new(segment: &'a Segment) -> Self {
        Self { segment, size: 0, weight: 0.0, deviation_sums: vec![0.0; segment.mean.len()] }
    }

    fn add_group(&mut self, groups: &Classes, group: usize) {
        self.size += groups.sizes[group];
        self.weight += groups.weights[group];
        for ((deviation, value), mean) in
            self.deviation_sums.iter_mut().zip(groups.centres.row(group)).zip(&self.segment.mean)
        {
            *deviation += groups.weights[group] * (value - mean);
        }
    }

    /// Returns n_L n_R / n × the squared distance between the means of the two children.
    fn compute_gain(&self) -> f64 {
        let (squared, right_weight) = (
            self.deviation_sums.iter().map(|deviation| deviation * deviation).sum::<f64>(),
            self.segment.weight - self.weight,
        );
        if right_weight > 0.0 {
            squared * self.segment.weight / (self.weight * right_weight)
        } else {
            0.0
        }
    }
}
