//! Seeded random sampling. The generator and the samplers must not change, because stored links
//! depend on their output.

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::distance::sqrt;
use crate::lanes::{self, LANES, Lanes};

pub struct Random(Pcg32);

impl Random {
    /// Creates a PCG32 generator on stream 54, which its authors' demonstration program uses.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 54))
    }

    /// Returns a uniform sample from (0, 1).
    pub fn uniform(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 0.5) / 4_294_967_296.0
    }

    /// Returns a uniform integer from `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.uniform() * count as f64) as usize
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.uniform()
    }

    /// Returns a standard normal sample, by the Box-Muller transform.
    pub fn normal(&mut self) -> f64 {
        let radius = sqrt(-2.0 * libm::log(self.uniform()));
        radius * libm::cos(core::f64::consts::TAU * self.uniform())
    }

    /// Shuffles `items` with the Fisher-Yates algorithm.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Returns an index sampled with probability proportional to its entry in `weights`, or `None`
    /// if all the weights are 0.
    pub fn weighted(&mut self, weights: &[f64]) -> Option<usize> {
        let (mut remaining, mut start_index) = (self.uniform() * lanes::sum(weights), 0);
        for sum in weights.as_chunks().0.iter().map(|chunk| Lanes::from_array(chunk).sum()) {
            if sum > remaining {
                break;
            }
            (remaining, start_index) = (remaining - sum, start_index + LANES);
        }
        let drawn = (start_index..weights.len()).find(|&index| {
            remaining -= weights[index];
            remaining < 0.0
        });
        drawn.or_else(|| weights.iter().rposition(|&weight| weight > 0.0))
    }
}
