//! Compares a run with the results of other starts and of other row orders.

use grappe_core::agreement::renumbered;
use grappe_core::distance::clearly_less;
use grappe_core::kmeans::{Algorithm, Rules, Run, Seeding, Start};
use grappe_core::random::Random;
use grappe_core::{Error, Points, Progress};
use grappe_i18n::{Localizer, localize, message};
use serde::{Deserialize, Serialize};

use crate::diagnostic::SuggestedAction;
use crate::settings::Change;
use crate::settings::schema::*;
use crate::study::PreparedData;
use crate::walkthrough::Explanation;

#[derive(Default, Serialize, Deserialize)]
pub struct Restarts {
    /// The number of seeds tried, from 1, both for k-means++ and for the row order.
    seed_count: usize,
    /// The number of starts that reach a smaller sum of squares than the displayed run.
    better_count: usize,
    /// The seed and the sum of squares of the best such start.
    best: Option<(usize, f64)>,
    /// The seeds of the row orders that give different classes from the same start.
    other_orders: Vec<usize>,
}

impl Restarts {
    pub fn compute(
        points: &Points,
        rules: Rules,
        run: &Run,
        progress: Progress,
    ) -> Result<Self, Error> {
        let k = run.start.centres().count();
        // A large table gets fewer seeds, because each run takes seconds.
        let count = (2e6 / (points.values().len() as f64 * k as f64))
            .clamp(2.0, grappe_core::kmeans::STARTS as f64) as usize;
        let (mut restarts, classes) =
            (Self { seed_count: count, ..Self::default() }, renumbered(&run.final_labels(points)));
        for seed in 1..=count {
            let start =
                Start::draw(points, k, None, Seeding::PlusPlus, &mut Random::new(seed as u64))?;
            let sum = rules.fit(points, &start)?.within_ss();
            if clearly_less(sum, run.last().within_ss) {
                restarts.better_count += 1;
                restarts.best =
                    restarts.best.filter(|best| !clearly_less(sum, best.1)).or(Some((seed, sum)));
            }
            if rules.algorithm != Algorithm::Lloyd {
                let shuffled = Rules { order: seed as u64, ..rules }.fit(points, &run.start)?;
                restarts
                    .other_orders
                    .extend((renumbered(&shuffled.labels) != classes).then_some(seed));
            }
            progress(seed as f64 / count as f64);
        }
        Ok(restarts)
    }

    pub fn extend_explanation(
        &self,
        explanation: Explanation,
        prepared: &PreparedData,
        run: &Run,
        localizer: &Localizer,
    ) -> Explanation {
        let (count, within) = (self.seed_count, prepared.to_inertia(run.last().within_ss));
        let starts = match self.best {
            Some((_, sum)) => localize!(
                localizer,
                "kmeans-rivals-better",
                better = self.better_count,
                count = count,
                best = prepared.to_inertia(sum),
                own = within
            ),
            None => localize!(localizer, "kmeans-rivals-none", count = count),
        };
        let create_replay_action = |(seed, _)| {
            SuggestedAction::new(
                message!("kmeans-replay-best"),
                Change::of(&START, "plus-plus").and(&SEED, seed).and(&CENTRES, "").at(1),
            )
        };
        let gallery =
            SuggestedAction::new(message!("kmeans-see-starts"), Change::of(&METHOD, "starts"));
        let explanation = explanation
            .with_sentences([starts])
            .with_suggestions(self.best.map(create_replay_action));
        if run.algorithm == Algorithm::Lloyd {
            return explanation.with_suggestions([gallery]);
        }
        let shuffle = match self.other_orders.first() {
            Some(seed) => {
                SuggestedAction::new(message!("kmeans-replay-order"), Change::of(&ORDER, seed))
            }
            None => SuggestedAction::new(
                message!("kmeans-order-example"),
                Change::of(&DATA, "uniform").and(&K, 6).at(usize::MAX),
            ),
        };
        explanation
            .with_sentences([localize!(
                localizer,
                "kmeans-orders",
                other = self.other_orders.len(),
                count = count
            )])
            .with_suggestions([shuffle])
    }
}
