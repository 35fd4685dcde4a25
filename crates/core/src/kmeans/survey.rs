//! Runs k-means from many starts, and reports the distinct partitions and the groups that no run
//! separates.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use super::{Rules, Seeding, Start};
use crate::agreement::{meet, renumbered};
use crate::distance::clearly_less;
use crate::{Error, Points, Progress, random::Random};

/// The maximum of (starts × rows), at which the labels take 200 MB if every start gives a different
/// partition.
const MAX_LABEL_COUNT: usize = 50_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// The labels, with classes numbered in order of first appearance.
    pub labels: Vec<u32>,
    pub within_ss: f64,
    /// The seeds whose runs gave this partition.
    pub seeds: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    /// The distinct partitions, best first.
    pub outcomes: Vec<Outcome>,
    /// The groups that stay together in every run (*formes fortes*).
    pub stable_groups: Vec<u32>,
}

impl Survey {
    /// Runs k-means once for each of `seeds`.
    pub fn of(
        points: &Points,
        k: usize,
        rules: &Rules,
        seeding: Seeding,
        seeds: &[u32],
        progress: Progress,
    ) -> Result<Self, Error> {
        Error::check_rows(points.count(), MAX_LABEL_COUNT / seeds.len().max(1))?;
        let mut survey = Self { outcomes: Vec::new(), stable_groups: vec![0; points.count()] };
        for (index, &seed) in seeds.iter().enumerate() {
            let fit = rules.fit(
                points,
                &Start::draw(points, k, None, seeding, &mut Random::new(seed.into()))?,
            )?;
            let (labels, within_ss) = (renumbered(&fit.labels), fit.within_ss());
            match survey.outcomes.iter_mut().find(|outcome| outcome.labels == labels) {
                Some(outcome) => outcome.seeds.push(seed),
                None => {
                    survey.stable_groups = meet(&survey.stable_groups, &labels);
                    let rank = survey
                        .outcomes
                        .partition_point(|it| !clearly_less(within_ss, it.within_ss));
                    survey.outcomes.insert(rank, Outcome { labels, within_ss, seeds: vec![seed] });
                }
            }
            progress((index + 1) as f64 / seeds.len() as f64);
        }
        Ok(survey)
    }
}
