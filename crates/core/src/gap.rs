//! The gap statistic (Tibshirani, Walther and Hastie, 2001), as in R's `clusGap`. Weights are
//! ignored.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::agreement::class_sizes;
use crate::distance::{euclidean, first_least, sqrt};
use crate::inertia::{Classes, sums_of_squares};
use crate::kmeans::{Algorithm, Rules, draw_start_rows};
use crate::metric::Space;
use crate::pca::PrincipalAxes;
use crate::tree::{Linkage, agglomerate};
use crate::{Error, Points, Progress, random::Random};

/// The clustering method that produces the partitions into 1, 2, 3… classes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    /// The best run of Hartigan's k-means among the given number of starts.
    KMeans(usize),
    Tree(Linkage),
}

impl Family {
    pub fn partitions(
        self,
        space: Space,
        max_k: usize,
        random: &mut Random,
        progress: Progress,
    ) -> Result<Vec<Vec<u32>>, Error> {
        match self {
            Self::Tree(linkage) => {
                let tree = agglomerate(space, linkage, progress)?;
                (1..=max_k).map(|k| tree.cut(k)).collect()
            }
            Self::KMeans(starts) => {
                let find_best_labels = |k: usize| {
                    progress((k * k) as f64 / ((max_k + 1) * (max_k + 1)) as f64);
                    Ok(Rules::of(Algorithm::Hartigan)
                        .best_fit(space.points, k, if k > 1 { starts } else { 1 }, random)?
                        .labels)
                };
                (1..=max_k).map(find_best_labels).collect()
            }
        }
    }
}

/// Returns, for each k from 2, the starting rows of the runs that `Family::KMeans(starts)` makes in
/// [`Family::partitions`].
pub fn draw_partition_starts(
    points: &Points,
    max_k: usize,
    starts: usize,
    random: &mut Random,
) -> Result<Vec<Vec<Vec<usize>>>, Error> {
    draw_start_rows(points, 1, 1, random)?;
    (2..=max_k).map(|k| draw_start_rows(points, k, starts, random)).collect()
}

/// The orientation of the bounding box in which reference tables are sampled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Frame {
    /// Along the principal axes: R's `scaledPCA`.
    Axes,
    /// Along the variables: R's `original`.
    Variables,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// The first k with gap(k) ≥ gap(k + 1) − se(k + 1).
    Tibshirani,
    /// The first k within one se of the first local maximum: R's `firstSEmax`.
    FirstMax,
    GlobalMax,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Design {
    pub family: Family,
    pub max_k: usize,
    pub references: usize,
    /// True if W sums squared distances, and false if it sums distances, which is R's default.
    pub squared: bool,
    pub frame: Frame,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gap {
    /// The value of log W for each k, starting at k = 1.
    pub observed: Vec<f64>,
    /// The values of log W for each reference table.
    pub references: Vec<Vec<f64>>,
}

/// Returns log W, where W = Σ over the classes of (Σ over their pairs of d, or of d² if `squared`)
/// / 2n, and n is the class size.
pub fn log_dispersion(points: &Points, labels: &[u32], squared: bool) -> f64 {
    let sizes = class_sizes(labels);
    if squared {
        return libm::log(
            sums_of_squares(points, labels, &Classes::of(points, labels, sizes.len()).centres)
                .iter()
                .sum::<f64>()
                / 2.0,
        );
    }
    let sum_later_distances = |i: usize| {
        (i + 1..labels.len())
            .filter(|&j| labels[j] == labels[i])
            .map(|j| euclidean(points.row(i), points.row(j)))
            .sum::<f64>()
    };
    libm::log(
        (0..labels.len())
            .map(|i| sum_later_distances(i) / (2 * sizes[labels[i] as usize]) as f64)
            .sum(),
    )
}

/// Samples tables of the same size as a cloud, uniformly in its bounding box.
pub struct Sampler {
    axes: Option<PrincipalAxes>,
    ranges: Vec<(f64, f64)>,
    count: usize,
}

impl Sampler {
    pub fn new(points: &Points, frame: Frame) -> Self {
        let axes = (frame == Frame::Axes).then(|| PrincipalAxes::of(&points.unweighted()));
        let frame_points =
            axes.as_ref().map_or_else(|| points.clone(), |axes| axes.scores(points, usize::MAX));
        let range = |column: usize| {
            frame_points.rows().fold((f64::MAX, f64::MIN), |range, row| {
                (range.0.min(row[column]), range.1.max(row[column]))
            })
        };
        Self { ranges: (0..frame_points.width()).map(range).collect(), count: points.count(), axes }
    }

    /// Samples a table in the coordinates of the bounding box, which preserve distances.
    fn draw_in_frame(&self, random: &mut Random) -> Points {
        let values = self
            .ranges
            .iter()
            .cycle()
            .take(self.count * self.ranges.len())
            .map(|&(low, high)| random.between(low, high));
        Points::from_finite(values.collect(), self.ranges.len())
    }

    /// Returns reference table `index` of `design`, in the coordinates of the original cloud.
    pub fn table(&self, design: &Design, index: usize) -> Points {
        let drawn = self.draw_in_frame(&mut design.create_random(index + 1));
        let Some(axes) = &self.axes else { return drawn };
        let value = |row: &[f64], column: usize| {
            axes.origin[column]
                + axes.axes.iter().zip(row).map(|(axis, score)| axis[column] * score).sum::<f64>()
        };
        drawn.with_values(
            drawn
                .rows()
                .flat_map(|row| (0..axes.origin.len()).map(move |column| value(row, column)))
                .collect(),
        )
    }
}

impl Design {
    /// Returns the generator for `table`. Each table has its own random sequence.
    fn create_random(&self, table: usize) -> Random {
        Random::new(self.seed + ((table as u64) << 32))
    }

    /// Computes the gap statistic. `max_k` must be less than the number of distinct points, at
    /// which W is 0.
    pub fn run(&self, points: &Points, progress: Progress) -> Result<Gap, Error> {
        let (distinct, rows) = (points.count_distinct(self.max_k + 1), points.count());
        if distinct <= self.max_k {
            return Err(Error::TooFewDistinct { k: self.max_k + 1, distinct, rows });
        }
        let curve = |points: &Points, random: &mut Random| -> Result<Vec<f64>, Error> {
            let partitions =
                self.family.partitions(points.into(), self.max_k, random, &mut |_| {})?;
            Ok(partitions
                .iter()
                .map(|labels| log_dispersion(points, labels, self.squared))
                .collect())
        };
        let sampler = Sampler::new(points, self.frame);
        let mut gap = Gap {
            observed: curve(&points.unweighted(), &mut self.create_random(0))?,
            references: vec![],
        };
        for table in 1..=self.references {
            let mut random = self.create_random(table);
            gap.references.push(curve(&sampler.draw_in_frame(&mut random), &mut random)?);
            progress(table as f64 / self.references as f64);
        }
        Ok(gap)
    }
}

impl Gap {
    /// Returns, for each k, the mean of log W over the reference tables.
    pub fn expected(&self) -> Vec<f64> {
        (0..self.observed.len())
            .map(|k| {
                self.references.iter().map(|curve| curve[k]).sum::<f64>()
                    / self.references.len() as f64
            })
            .collect()
    }

    pub fn gaps(&self) -> Vec<f64> {
        self.expected()
            .iter()
            .zip(&self.observed)
            .map(|(expected, observed)| expected - observed)
            .collect()
    }

    /// Returns, for each k, the standard error sd × √(1 + 1/B), where B is the number of reference
    /// tables.
    pub fn errors(&self) -> Vec<f64> {
        let count = self.references.len() as f64;
        let variance = |k: usize, mean: f64| {
            self.references.iter().map(|curve| (curve[k] - mean) * (curve[k] - mean)).sum::<f64>()
                / (count - 1.0).max(1.0)
        };
        self.expected()
            .into_iter()
            .enumerate()
            .map(|(k, mean)| sqrt(variance(k, mean) * (1.0 + 1.0 / count)))
            .collect()
    }

    pub fn chosen(&self, rule: Rule) -> usize {
        let (gaps, errors) = (self.gaps(), self.errors());
        let find_first_k = |predicate: &dyn Fn(usize) -> bool| {
            (0..gaps.len() - 1).find(|&k| predicate(k)).unwrap_or(gaps.len() - 1)
        };
        1 + match rule {
            Rule::Tibshirani => find_first_k(&|k| gaps[k] >= gaps[k + 1] - errors[k + 1]),
            Rule::FirstMax => {
                let peak = find_first_k(&|k| gaps[k] >= gaps[k + 1]);
                find_first_k(&|k| gaps[k] >= gaps[peak] - errors[peak])
            }
            Rule::GlobalMax => first_least(gaps.iter().map(|gap| -gap)),
        }
    }
}
