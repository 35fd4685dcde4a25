//! Validates or samples the starting centres of a run.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::lanes::{self, Blocks, LANES, Lanes};
use crate::{Error, Points, random::Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Seeding {
    /// Samples uniformly among the individuals that do not coincide with a centre.
    Random,
    /// k-means++: the probability is proportional to the weight times the squared distance to the
    /// nearest centre.
    PlusPlus,
}

/// Distinct starting centres, whose count is at most the number of distinct points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    centres: Points,
    rows: Vec<usize>,
}

impl Start {
    pub fn given(points: &Points, centres: Points) -> Result<Self, Error> {
        if centres.width() != points.width() {
            return Err(Error::CentreWidth { centres: centres.width(), points: points.width() });
        }
        check_class_count(points, centres.count())?;
        for (second, centre) in centres.rows().enumerate() {
            if let Some(first) = centres.rows().take(second).position(|other| other == centre) {
                return Err(Error::EqualCentres { first, second });
            }
        }
        Ok(Self { centres, rows: Vec::new() })
    }

    /// Samples individuals until there are `k` centres, including those in `placed`.
    pub fn draw(
        points: &Points,
        k: usize,
        placed: Option<&Self>,
        seeding: Seeding,
        random: &mut Random,
    ) -> Result<Self, Error> {
        Self::draw_with_blocks(points, &Blocks::from_points(points), k, placed, seeding, random)
    }

    pub(super) fn draw_with_blocks(
        points: &Points,
        blocks: &Blocks,
        k: usize,
        placed: Option<&Self>,
        seeding: Seeding,
        random: &mut Random,
    ) -> Result<Self, Error> {
        // For a small `k`, the sampling loop itself detects too few distinct points quickly enough.
        if placed.is_some() || !(1..=20).contains(&k) {
            check_class_count(points, k)?;
        }
        let mut values = placed.map_or(Vec::new(), |start| start.centres.values().to_vec());
        let mut min_squared_distances =
            vec![[f64::INFINITY; LANES]; points.count().div_ceil(LANES)];
        let mut sampling_weights = vec![1.0; points.count()];
        let mut rows = Vec::new();
        for class in 0..k {
            if values.len() == class * points.width() {
                if class > 0 && seeding == Seeding::PlusPlus {
                    sampling_weights.copy_from_slice(points.weights());
                    lanes::update_with(
                        &mut sampling_weights,
                        min_squared_distances.as_flattened(),
                        |weight, squared_distance| weight * squared_distance,
                    );
                } else if class > 0 {
                    sampling_weights.iter_mut().zip(min_squared_distances.as_flattened()).for_each(
                        |(sampling_weight, &squared_distance)| {
                            *sampling_weight = f64::from(squared_distance > 0.0)
                        },
                    );
                }
                // Points can differ by so little that the square of their distance is 0.
                let too_few_error =
                    Error::TooFewDistinct { k, distinct: class, rows: points.count() };
                let row = random.weighted(&sampling_weights).ok_or(too_few_error)?;
                values.extend_from_slice(points.row(row));
                rows.push(row);
            }
            let centre = &values[class * points.width()..][..points.width()];
            for (block, squared_distance) in
                min_squared_distances.iter_mut().enumerate().filter(|_| class + 1 < k)
            {
                *squared_distance = Lanes::from_array(squared_distance)
                    .min(blocks.compute_squared_distances(block, centre))
                    .to_array();
            }
        }
        values.truncate(k * points.width());
        Ok(Self { centres: Points::from_finite(values, points.width()), rows })
    }

    pub fn centres(&self) -> &Points {
        &self.centres
    }

    /// Returns the sampled rows. They are the last centres, after any placed ones.
    pub fn drawn_rows(&self) -> &[usize] {
        &self.rows
    }
}

fn check_class_count(points: &Points, k: usize) -> Result<(), Error> {
    let (distinct, rows) = (points.count_distinct(k), points.count());
    match k {
        0 => Err(Error::ClassCount { k, rows }),
        _ if distinct < k => Err(Error::TooFewDistinct { k, distinct, rows }),
        _ => Ok(()),
    }
}
