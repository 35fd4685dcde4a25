//! Finds out whether a tie decides a result.
//!
//! The lab breaks a tie by row or class number, and a library by its rounding errors. So a script
//! only calls a library when no tie matters. A tree's costs are checked merge by merge. k-means and
//! division run again on the data shifted by +δ and by −δ: these break any tie in two different
//! ways, so one of the two traces differs from the lab's.

use grappe_core::distance::clearly_less;
use grappe_core::inertia::total_inertia;
use grappe_core::kmeans::{Rules, Run, Start};
use grappe_core::metric::{Distance, Metric, Space};
use grappe_core::random::Random;
use grappe_core::tree::divisive::Division;
use grappe_core::tree::{Linkage, Merge, Stage, Tree, agglomerate};
use grappe_core::{Error, Points};

/// The size of δ, relative to the spread of the data. It is far above the lab's tie tolerance.
const RELATIVE_SHIFT: f64 = 1e-8;

/// Returns a seed that is equal for equal rows, so that duplicates stay duplicates.
fn hash_row(row: &[f64]) -> u64 {
    let mix = |hash: u64, value: &f64| {
        (hash.rotate_left(23) ^ value.to_bits()).wrapping_mul(0x0100_0000_01b3)
    };
    row.iter().fold(0, mix)
}

/// Shifts each of `points` in a pseudo-random direction, by an amount that suits `cloud`.
fn shift_points(points: &Points, cloud: &Points, sign: f64) -> Result<Points, Error> {
    let largest = cloud.values().iter().fold(0.0, |largest, value| value.abs().max(largest));
    let shift = sign * (RELATIVE_SHIFT * total_inertia(cloud).sqrt() + 1e-13 * largest);
    let mut values = Vec::with_capacity(points.values().len());
    for row in points.rows() {
        let mut random = Random::new(hash_row(row));
        values.extend(row.iter().map(|value| value + shift * random.between(-1.0, 1.0)));
    }
    Points::new(values, points.width())?.with_weights(points.weights().to_vec())
}

/// Divides `space` with its coordinates shifted or, where they give no distance, its matrix.
fn divide_shifted(space: Space, sign: f64) -> Result<Division, Error> {
    let run = |space: Space| Division::run(space, &mut |_| {});
    if space.is_straight() {
        return run((&shift_points(space.points, space.points, sign)?).into());
    }
    let count = space.count();
    let compute_row = |i: usize| (0..count).map(move |j| space.between(i, j));
    let hashes: Vec<u64> =
        (0..count).map(|i| hash_row(&compute_row(i).collect::<Vec<_>>())).collect();
    let mut values = Vec::with_capacity(count * count);
    for i in 0..count {
        values.extend(compute_row(i).enumerate().map(|(j, distance)| {
            let direction = Random::new(hashes[i].wrapping_add(hashes[j])).between(-1.0, 1.0);
            if i == j { 0.0 } else { distance * (1.0 + sign * RELATIVE_SHIFT * direction) }
        }));
    }
    let matrix = Points::new(values, count)?.with_weights(space.points.weights().to_vec())?;
    let (points, metric) = Metric::embed(matrix, Distance::Given)?;
    run(Space { points: &points, metric: &metric })
}

/// Returns true if the cut in `k` classes falls between two merges of equal cost.
fn is_cut_tied(tree: &Tree, k: usize) -> bool {
    let (merges, done) = (tree.merges(), tree.leaf_count() - k);
    let costs = done
        .checked_sub(1)
        .zip(merges.get(done))
        .map(|(last, next)| (merges[last].cost, next.cost));
    costs.is_some_and(|(last, next)| !clearly_less(last, next) && !clearly_less(next, last))
}

/// Returns true if a pair that is as cheap as `merge` could lead to another tree.
fn has_rival(stage: &Stage, merge: &Merge, linkage: Linkage) -> bool {
    let is_tied = |cost: f64| cost <= merge.cost * (1.0 + RELATIVE_SHIFT);
    if linkage.can_invert() {
        return stage.cheapest(2, &|_, _| true).get(1).is_some_and(|pair| is_tied(pair.cost));
    }
    // With a reducible linkage, two pairs that share no class can merge in either order.
    let mut others = stage.slots().filter(|slot| ![merge.a, merge.b].contains(slot));
    others.any(|other| is_tied(stage.cost(merge.a, other).min(stage.cost(merge.b, other))))
}

/// Returns true if a tie may change the heights of the tree, or its cut for some k in `cuts`.
pub fn has_tree_ties(space: Space, linkage: Linkage, cuts: &[usize]) -> bool {
    let Ok(tree) = agglomerate(space, linkage, &mut |_| {}) else { return true };
    let mut stage = Stage::after(space, &tree, linkage, 0);
    let is_contested = |merge: &Merge| {
        // Equal rows can merge in any order, but a given distance of 0 does not make two rows equal.
        let joins_duplicates = merge.cost == 0.0 && space.metric.is_euclidean;
        let is_contested = !joins_duplicates && has_rival(&stage, merge, linkage);
        stage.merge_pair(merge);
        is_contested
    };
    // The classes of single linkage at a height are connected components, whatever the ties below it.
    cuts.iter().any(|&k| is_cut_tied(&tree, k))
        || linkage != Linkage::Single && tree.merges().iter().any(is_contested)
}

/// Returns true if a tie may change the first `k − 1` splits of the divisive tree.
pub fn has_division_ties(space: Space, k: usize) -> bool {
    let Ok(division) = Division::run(space, &mut |_| {}) else { return true };
    let differs = |sign: f64| {
        divide_shifted(space, sign).map_or(true, |shifted| {
            let mut splits = shifted.splits.iter().zip(&division.splits).take(k - 1);
            splits.any(|(shifted, own)| shifted.leavers != own.leavers)
        })
    };
    is_cut_tied(&division.tree, k) || [1.0, -1.0].into_iter().any(differs)
}

/// Returns true if a tie decides an assignment or a transfer of `run`.
pub fn has_kmeans_ties(points: &Points, rules: &Rules, run: &Run) -> bool {
    let labels = run.final_labels(points);
    let is_same = |sign: f64| {
        let shifted = shift_points(points, points, sign)?;
        let start = Start::given(&shifted, shift_points(run.start.centres(), points, sign)?)?;
        let other = rules.run(&shifted, &start, &mut |_| {})?;
        let mut passes = other.passes.iter().zip(&run.passes);
        Ok::<_, Error>(
            passes.all(|(a, b)| a.classes.sizes == b.classes.sizes && a.transfers == b.transfers)
                && other.final_labels(&shifted) == labels,
        )
    };
    ![1.0, -1.0].into_iter().all(|sign| is_same(sign).unwrap_or(false))
}
