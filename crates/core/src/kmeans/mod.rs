//! k-means: partitions with a small within-class inertia.

mod hartigan_wong;
mod lloyd;
mod rules;
mod run;
mod start;
mod survey;
mod transfers;

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

pub use rules::{Rules, Stop};
pub use run::{Pass, Run};
pub use start::{Seeding, Start};
pub use survey::{Outcome, Survey};
pub use transfers::hartigan_factor;

use crate::distance::{clearly_less, squared_distance};
use crate::inertia::{Classes, sums_of_squares, total_inertia};
use crate::{Error, Points, lanes::Blocks, random::Random};

/// The default maximum number of passes of a run that does not converge.
pub const MAX_PASSES: usize = 500;
/// The number of k-means++ starts at which the best run of Hartigan's algorithm is reliably good.
pub const STARTS: usize = 25;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Algorithm {
    /// Assigns all the points, then moves all the centres.
    Lloyd,
    /// Transfers a point as soon as another centre is nearer, and updates both centres.
    MacQueen,
    /// Transfers a point whenever that lowers the within inertia, accounting for the movement of
    /// both centres.
    Hartigan,
    /// Hartigan's sweep, each followed by quick transfers: the default of R's `kmeans`.
    #[strum(serialize = "hartigan-wong")]
    HartiganWong,
}

impl Algorithm {
    /// Returns true if a transfer is decided by its effect on the within inertia, not by distances.
    pub fn uses_hartigan_criterion(self) -> bool {
        matches!(self, Self::Hartigan | Self::HartiganWong)
    }
}

/// The final state of a run. Class j corresponds to starting centre j.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    pub labels: Vec<u32>,
    pub classes: Classes,
    /// The sum of squares of each class.
    pub sums_of_squares: Vec<f64>,
    /// The number of passes, including a final one that changes no label.
    pub passes: usize,
    pub end: Stop,
}

impl Fit {
    pub fn within_ss(&self) -> f64 {
        self.sums_of_squares.iter().sum()
    }

    /// Returns the within plus the between sum of squares (Huygens' theorem).
    pub fn total_ss(&self) -> f64 {
        let Classes { centres, weights, .. } = &self.classes;
        let non_empty: Vec<usize> =
            (0..weights.len()).filter(|&class| weights[class] > 0.0).collect();
        let centres = centres
            .select_unweighted(&non_empty)
            .with_weights_unchecked(non_empty.iter().map(|&class| weights[class]).collect());
        self.within_ss() + total_inertia(&centres) * centres.total_weight()
    }

    pub fn of(run: &Run, points: &Points, labels: Vec<u32>) -> Self {
        let classes = Classes::moved_from(&run.last().classes.centres, points, &labels);
        let sums_of_squares = sums_of_squares(points, &labels, &classes.centres);
        Self { labels, classes, sums_of_squares, passes: run.pass_count(), end: run.end }
    }
}

impl Rules {
    /// Runs the algorithm once from `start`, and returns its final state.
    pub fn fit(&self, points: &Points, start: &Start) -> Result<Fit, Error> {
        let (run, labels) = self.run_with_labels(points, start, false, &mut |_| {})?;
        Ok(Fit::of(&run, points, labels))
    }

    /// Returns the run with the lowest within sum of squares among `starts` k-means++ starts. A tie
    /// resolves to the earliest run.
    pub fn best_fit(
        &self,
        points: &Points,
        k: usize,
        starts: usize,
        random: &mut Random,
    ) -> Result<Fit, Error> {
        let blocks = Blocks::from_points(points);
        let mut run = || {
            let start =
                Start::draw_with_blocks(points, &blocks, k, None, Seeding::PlusPlus, random)?;
            self.run_with_labels(points, &start, false, &mut |_| {})
        };
        let mut best = run()?;
        for _ in 1..starts {
            let other = run()?;
            if clearly_less(other.0.last().within_ss, best.0.last().within_ss) {
                best = other;
            }
        }
        Ok(Fit::of(&best.0, points, best.1))
    }
}

/// Returns the starting rows of each run that [`Rules::best_fit`] makes with the same arguments.
pub fn draw_start_rows(
    points: &Points,
    k: usize,
    starts: usize,
    random: &mut Random,
) -> Result<Vec<Vec<usize>>, Error> {
    let blocks = Blocks::from_points(points);
    let draw = |_| Start::draw_with_blocks(points, &blocks, k, None, Seeding::PlusPlus, random);
    (0..starts).map(draw).map(|start| Ok(start?.drawn_rows().to_vec())).collect()
}

/// Returns the class among `candidates` whose centre is nearest to `point`, and the squared
/// distance. A tie resolves to the lowest class.
#[inline]
fn find_nearest_class(point: &[f64], centres: &Points, candidates: &[u32]) -> (u32, f64) {
    let mut best = (0, f64::INFINITY);
    for &class in candidates {
        let distance = squared_distance(point, centres.row(class as usize));
        if clearly_less(distance, best.1) {
            best = (class, distance);
        }
    }
    best
}

fn list_all_classes(centres: &Points) -> Vec<u32> {
    (0..centres.count() as u32).collect()
}

/// Returns the classes that can receive points. As in R, a class that becomes empty stays empty.
fn list_non_empty_classes(classes: &Classes) -> Vec<u32> {
    (0..).zip(&classes.sizes).filter(|(_, size)| **size > 0).map(|(class, _)| class).collect()
}
