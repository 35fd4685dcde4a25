//! Generates seeded two-dimensional clouds that show where each method succeeds or fails.

use core::f64::consts::{PI, TAU};

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::{Error, Points, random::Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    Blobs,
    Unequal,
    Long,
    Rings,
    Moons,
    Chain,
    Outlier,
    Uniform,
}

impl Shape {
    /// Returns the number of visible groups, or a reasonable default for a shape that has none.
    pub fn groups(self) -> usize {
        match self {
            Self::Blobs | Self::Unequal | Self::Long | Self::Uniform => 3,
            Self::Rings | Self::Moons | Self::Chain | Self::Outlier => 2,
        }
    }

    /// Returns `count` points, rounded to three decimals so that the displayed values are the ones
    /// used in computations.
    pub fn generate(self, count: usize, seed: u64) -> Result<Points, Error> {
        let mut random = Random::new(seed);
        let values = (0..count).flat_map(|index| self.draw_point(index, count, &mut random));
        Points::new(values.map(|value| libm::round(value * 1e3) / 1e3).collect(), 2)
    }

    fn draw_point(self, index: usize, count: usize, random: &mut Random) -> [f64; 2] {
        let sign = if index.is_multiple_of(2) { -1.0 } else { 1.0 };
        let polar_to_cartesian =
            |radius: f64, angle: f64| [radius * libm::cos(angle), radius * libm::sin(angle)];
        let ([x, y], spread) = match self {
            Self::Blobs => ([[-3.4, -1.2], [0.0, 1.8], [3.2, -0.9]][index % 3], 0.7),
            Self::Unequal => match index % 10 {
                0 => ([3.2, 1.3], 0.25),
                1 => ([3.4, -1.1], 0.25),
                _ => ([-1.5, 0.0], 1.25),
            },
            Self::Long => {
                let x = random.between(-4.5, 4.5);
                ([x, 0.2 * x + 1.7 * ((index % 3) as f64 - 1.0)], 0.14)
            }
            Self::Rings => {
                let radius = if index.is_multiple_of(3) { 1.1 } else { 3.2 };
                (
                    polar_to_cartesian(
                        radius,
                        TAU * (index as f64 + random.uniform()) / count as f64,
                    ),
                    0.13,
                )
            }
            Self::Moons => {
                let [x, y] =
                    polar_to_cartesian(3.0, PI * (index as f64 + random.uniform()) / count as f64);
                ([x - 1.5 * sign, sign * (y - 0.7)], 0.16)
            }
            Self::Chain if index.is_multiple_of(7) => {
                ([5.2 * index as f64 / count as f64 - 2.6, 0.0], 0.04)
            }
            Self::Chain => ([3.6 * sign, 0.0], 0.6),
            Self::Outlier if index + 1 == count => ([9.0, 4.5], 0.0),
            Self::Outlier => ([1.7 * sign, 0.0], 0.55),
            Self::Uniform => ([random.between(-4.5, 4.5), random.between(-3.0, 3.0)], 0.0),
        };
        [x + spread * random.normal(), y + spread * random.normal()]
    }
}
