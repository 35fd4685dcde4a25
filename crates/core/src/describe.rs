//! Describes each class by the statistics of FactoMineR's `catdes`, `descfreq` and `HCPC`.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};
use statrs::function::erf::{erfc, erfc_inv};
use statrs::function::gamma::checked_gamma_ur;

use crate::Points;
use crate::anova::Anova;
use crate::distance::{euclidean, sqrt};
use crate::hypergeometric::Hypergeometric;
use crate::inertia::{Classes, sums_of_squares};
use crate::points::count_individuals;

const SQRT_2: f64 = core::f64::consts::SQRT_2;

/// The description of the classes by a numeric variable. Standard deviations have divisor n.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ByNumber {
    pub anova: Anova,
    pub mean: f64,
    pub deviation: f64,
    /// The test of each class, or `None` for a class in which the variable has no value.
    pub classes: Vec<Option<MeanTest>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeanTest {
    pub mean: f64,
    pub deviation: f64,
    /// The standard error of the mean of a random sample of the class's size.
    pub error: f64,
    pub v: f64,
    pub p: f64,
}

impl ByNumber {
    /// Tests the mean of each class. Weights are frequencies, as in `catdes`, unless they sum to
    /// less than 2.
    pub fn of(values: &Points, labels: &[u32], k: usize) -> Self {
        let (anova, mean, total) =
            (Anova::of(values, labels, k), values.mean()[0], values.total_weight());
        let (deviation, n) = (sqrt(anova.total_ss() / total), values.count_individuals());
        let sums = sums_of_squares(values, labels, &anova.classes.centres);
        let test = |class: usize| {
            let (class_mean, weight) =
                (anova.classes.centres.row(class)[0], anova.classes.weights[class]);
            let size = weight * n / total;
            let error = deviation * sqrt(((n - size) / (n - 1.0).max(1.0) / size).max(0.0));
            let v =
                if error > 0.0 && anova.freedom[0] > 0 { (class_mean - mean) / error } else { 0.0 };
            MeanTest {
                mean: class_mean,
                deviation: sqrt(sums[class] / weight),
                error,
                v,
                p: erfc(v.abs() / SQRT_2),
            }
        };
        Self {
            classes: (0..k)
                .map(|class| (anova.classes.sizes[class] > 0).then(|| test(class)))
                .collect(),
            anova,
            mean,
            deviation,
        }
    }
}

/// The cross table of the classes with the levels of a category, or with the columns of counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ByCategory {
    pub chi_square: f64,
    pub freedom: usize,
    pub p: f64,
    /// The tests, indexed by class and then by level. An empty class has no tests.
    pub classes: Vec<Vec<LevelTest>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelTest {
    /// The fraction of the class that has the level.
    pub in_class: f64,
    /// The fraction of the individuals with the level that are in the class.
    pub of_level: f64,
    /// The fraction of all individuals that have the level.
    pub overall: f64,
    pub v: f64,
    pub p: f64,
}

impl LevelTest {
    /// Returns `in_class - overall`, in standard deviations of the level's indicator.
    pub fn compute_standardised_gap(&self) -> f64 {
        let variance = self.overall * (1.0 - self.overall);
        if variance > 0.0 { (self.in_class - self.overall) / sqrt(variance) } else { 0.0 }
    }
}

/// One cell of a cross table, with its margins.
#[derive(Clone, Copy)]
struct Cell {
    count: f64,
    class_total: f64,
    level_total: f64,
    total: f64,
}

impl Cell {
    fn is_above_expected(self) -> bool {
        self.count * self.total > self.class_total * self.level_total
    }

    /// Returns the p-value of `catdes`: 2 min(P(X < x), P(X > x)) + P(X = x), with each count
    /// rounded.
    fn compute_category_p(self) -> f64 {
        let [count, draws, successes, total] =
            [self.count, self.class_total, self.level_total, self.total].map(libm::rint);
        let tails =
            Hypergeometric { successes, failures: total - successes, draws }.compute_tails(count);
        (2.0 * tails.below.min(tails.above) + tails.at).min(1.0)
    }

    /// Returns the p-value of `descfreq`: twice the tail that starts at x, folded at 1. R's
    /// `phyper` truncates x.
    fn compute_frequency_p(self) -> f64 {
        let [draws, successes, failures] =
            [self.class_total, self.level_total, self.total - self.level_total].map(libm::rint);
        let tails = Hypergeometric { successes, failures, draws }
            .compute_tails(libm::floor(self.count + 1e-7));
        let (outer, inner) = if self.is_above_expected() {
            (tails.above, tails.below)
        } else {
            (tails.below, tails.above)
        };
        // A count with only one possible value has p = 1, although R's folded p would be 0.
        if inner == 0.0 { 1.0 } else { (2.0 * (outer + tails.at).min(inner)).min(1.0) }
    }
}

impl ByCategory {
    /// Tests each level in each class, with a weight of 1 for every row.
    pub fn of(levels: &[u32], labels: &[u32], k: usize) -> Self {
        Self::from_weighted_rows(levels, &vec![1.0; levels.len()], labels, k)
    }

    /// Tests each level as `catdes` does with `row.w`. `weights` are frequencies, unless they sum
    /// to less than 2.
    pub fn from_weighted_rows(levels: &[u32], weights: &[f64], labels: &[u32], k: usize) -> Self {
        let level_count = levels.iter().max().map_or(0, |&last| last as usize + 1);
        let unit = count_individuals(weights) / weights.iter().sum::<f64>();
        let mut counts = vec![vec![0.0; level_count]; k];
        for ((&level, weight), &class) in levels.iter().zip(weights).zip(labels) {
            counts[class as usize][level as usize] += weight * unit;
        }
        Self::from_cross_table(&counts, Cell::compute_category_p)
    }

    /// Sums the rows of `counts` by class, and tests each column as a level, as `descfreq` does.
    pub fn from_counts(counts: &Points, labels: &[u32], k: usize) -> Self {
        let mut sums = vec![vec![0.0; counts.width()]; k];
        for (row, &class) in counts.rows().zip(labels) {
            sums[class as usize].iter_mut().zip(row).for_each(|(sum, count)| *sum += count);
        }
        Self::from_cross_table(&sums, Cell::compute_frequency_p)
    }

    fn from_cross_table(counts: &[Vec<f64>], compute_p: fn(Cell) -> f64) -> Self {
        let class_totals: Vec<f64> = counts.iter().map(|row| row.iter().sum()).collect();
        let level_totals: Vec<f64> = (0..counts.first().map_or(0, Vec::len))
            .map(|level| counts.iter().map(|row| row[level]).sum())
            .collect();
        let total: f64 = level_totals.iter().sum();
        let (mut chi_square, mut classes) = (0.0, vec![Vec::new(); counts.len()]);
        for (class, &class_total) in class_totals.iter().enumerate().filter(|it| *it.1 > 0.0) {
            for (&count, &level_total) in counts[class].iter().zip(&level_totals) {
                let cell = Cell { count, class_total, level_total, total };
                let expected = class_total * level_total / total;
                if expected > 0.0 {
                    chi_square += (count - expected) * (count - expected) / expected;
                }
                let p = compute_p(cell);
                let sign = if cell.is_above_expected() { 1.0 } else { -1.0 };
                classes[class].push(LevelTest {
                    in_class: count / class_total,
                    of_level: if level_total > 0.0 { count / level_total } else { 0.0 },
                    overall: level_total / total,
                    v: sign * SQRT_2 * erfc_inv(p.max(1e-300)),
                    p,
                });
            }
        }
        let count_freedom =
            |totals: &[f64]| totals.iter().filter(|&&it| it > 0.0).count().saturating_sub(1);
        let freedom = count_freedom(&class_totals) * count_freedom(&level_totals);
        Self { p: compute_chi_square_p(chi_square, freedom), chi_square, freedom, classes }
    }

    /// Returns the share of the variance of the indicator of `level` that lies between the classes.
    pub fn compute_level_eta2(&self, level: usize) -> f64 {
        let tests = || self.classes.iter().filter_map(|tests| tests.get(level));
        let overall = tests().next().map_or(0.0, |test| test.overall);
        let excess = tests().map(|test| test.of_level * test.in_class).sum::<f64>() - overall;
        if overall < 1.0 { (excess / (1.0 - overall)).clamp(0.0, 1.0) } else { 0.0 }
    }

    /// Returns the square of Cramér's V, which goes from 0 to 1 as η² does.
    pub fn compute_cramer_v2(&self) -> f64 {
        let iter_non_empty = || self.classes.iter().filter(|tests| !tests.is_empty());
        let phi2 =
            iter_non_empty().flatten().map(|test| test.of_level * test.in_class).sum::<f64>() - 1.0;
        let smaller_side =
            iter_non_empty().count().min(iter_non_empty().next().map_or(0, Vec::len));
        if smaller_side > 1 { phi2.max(0.0) / (smaller_side - 1) as f64 } else { 0.0 }
    }
}

/// Returns P(χ² ≥ `chi_square`), which is 1 for a statistic of 0 or with no degree of freedom.
pub fn compute_chi_square_p(chi_square: f64, freedom: usize) -> f64 {
    checked_gamma_ur(freedom as f64 / 2.0, chi_square / 2.0).unwrap_or(1.0)
}

/// The representative members of a class, as (row, distance) pairs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Typical {
    /// The members nearest to the class's centre.
    pub paragons: Vec<(usize, f64)>,
    /// The members farthest from the nearest centre of another class.
    pub distinctive: Vec<(usize, f64)>,
}

/// Returns up to five paragons and five distinctive members for each class. Centres are weighted
/// means.
pub fn typical(points: &Points, labels: &[u32], k: usize) -> Vec<Typical> {
    let (classes, mut representatives) =
        (Classes::of(points, labels, k), vec![Typical::default(); k]);
    let insert_ranked = |list: &mut Vec<(usize, f64)>, row: usize, distance: f64, sign: f64| {
        list.insert(
            list.partition_point(|other| sign * other.1 <= sign * distance),
            (row, distance),
        );
        list.truncate(5);
    };
    for (row, (point, &class)) in points.rows().zip(labels).enumerate() {
        let (class, distance) =
            (class as usize, |class: usize| euclidean(point, classes.centres.row(class)));
        insert_ranked(&mut representatives[class].paragons, row, distance(class), 1.0);
        if let Some(nearest) = (0..k)
            .filter(|&other| other != class && classes.sizes[other] > 0)
            .map(distance)
            .reduce(f64::min)
        {
            insert_ranked(&mut representatives[class].distinctive, row, nearest, -1.0);
        }
    }
    representatives
}
