//! The hypergeometric distribution, for populations of any size.

use statrs::function::erf::erfc;

use crate::distance::sqrt;

/// Above this variance, the normal approximation replaces a sum of millions of terms.
const MAX_EXACT_VARIANCE: f64 = 1e10;

/// X counts the successes among `draws` items taken without replacement. All three fields are
/// integers.
pub(crate) struct Hypergeometric {
    pub successes: f64,
    pub failures: f64,
    pub draws: f64,
}

/// P(X < x), P(X = x) and P(X > x). Each keeps its relative precision, however small it is.
pub(crate) struct Tails {
    pub below: f64,
    pub at: f64,
    pub above: f64,
}

impl Hypergeometric {
    pub fn compute_tails(&self, x: f64) -> Tails {
        let Self { successes, failures, .. } = *self;
        let population = successes + failures;
        let draws = self.draws.min(population);
        let mean = draws * successes / population;
        let variance = mean * failures / population * (population - draws) / (population - 1.0);
        // Both methods give 0 beyond 60 standard deviations. Above 2^53, x + 1 equals x.
        let is_far_tail = variance > 1e4 && (x - mean) * (x - mean) > 3600.0 * variance;
        if variance > MAX_EXACT_VARIANCE || is_far_tail || mean > 1e15 {
            let compute_tail =
                |deviation: f64| erfc((deviation + 0.5) / sqrt(2.0 * variance)) / 2.0;
            let (below, above) = (compute_tail(mean - x), compute_tail(x - mean));
            let at = compute_tail((x - mean).abs() - 1.0) - below.min(above);
            return Tails { below, at, above };
        }

        // Terms are relative to the mode and normalised at the end, which avoids any factorial.
        let (min, max) = ((draws - failures).max(0.0), draws.min(successes));
        let compute_ratio = |value: f64| {
            (successes - value) * (draws - value) / (value + 1.0) / (failures - draws + value + 1.0)
        };
        let mode =
            libm::floor((draws + 1.0) * (successes + 1.0) / (population + 2.0)).max(min).min(max);
        let mut sums = [0.0; 3];
        let get_index = |value: f64| usize::from(value >= x) + usize::from(value > x);
        sums[get_index(mode)] = 1.0;
        for (step, end, far_index) in [(-1.0, min, 0), (1.0, max, 2)] {
            let (mut value, mut term) = (mode, 1.0);
            while value != end && term > f64::MIN_POSITIVE.max(1e-20 * sums[far_index]) {
                term *= if step > 0.0 {
                    compute_ratio(value)
                } else {
                    1.0 / compute_ratio(value - 1.0)
                };
                value += step;
                sums[get_index(value)] += term;
            }
        }
        let [below, at, above] = sums.map(|sum| sum / sums.iter().sum::<f64>());
        Tails { below, at, above }
    }
}
