//! Defines the parameters of a run, its main loop and its stopping rules.

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Algorithm, MAX_PASSES, Run, Start, hartigan_wong, lloyd::Margins, transfers};
use crate::distance::{clearly_less, sqrt};
use crate::inertia::{Classes, sums_of_squares, total_inertia};
use crate::{Error, Points, Progress, random::Random};

/// The maximum row count at which a trace recomputes its means in each pass, so that an exact 0 is
/// displayed as 0.
const MAX_RECOMPUTED_ROW_COUNT: usize = 1_000;

/// A stopping rule. With any rule, a run also stops when a pass changes no label, or at its pass
/// limit.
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
pub enum Stop {
    /// No point changes class.
    Classes,
    /// A pass decreases the within inertia by a fraction of at most `tolerance`.
    Inertia,
    /// No centre moves by more than `tolerance` times the square root of the total inertia.
    Centres,
    Passes,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub algorithm: Algorithm,
    pub stop: Stop,
    pub tolerance: f64,
    /// The maximum number of passes, as [`Run::pass_count`] counts them.
    pub passes: usize,
    /// The seed of the order in which the rows are visited. 0 keeps the table's order.
    pub order: u64,
}

impl Rules {
    pub const fn of(algorithm: Algorithm) -> Self {
        Self { algorithm, stop: Stop::Classes, tolerance: 0.01, passes: MAX_PASSES, order: 0 }
    }

    pub fn visiting_order(&self, rows: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..rows).collect();
        if self.order > 0 {
            Random::new(self.order).shuffle(&mut order);
        }
        order
    }

    pub fn run(&self, points: &Points, start: &Start, progress: Progress) -> Result<Run, Error> {
        Ok(self
            .run_with_labels(points, start, points.count() <= MAX_RECOMPUTED_ROW_COUNT, progress)?
            .0)
    }

    pub(super) fn run_with_labels(
        &self,
        points: &Points,
        start: &Start,
        always_recompute: bool,
        progress: Progress,
    ) -> Result<(Run, Vec<u32>), Error> {
        let mut run = Run {
            algorithm: self.algorithm,
            start: start.clone(),
            passes: Vec::new(),
            end: Stop::Passes,
        };
        let mut labels = vec![u32::MAX; points.count()];
        let order = self.visiting_order(if self.algorithm == Algorithm::Lloyd {
            0
        } else {
            points.count()
        });
        let (mut margins, mut max_ss_since_recompute) =
            (Margins::new(points.count(), start.centres().count()), 0.0);
        let max_displacement = if self.stop == Stop::Centres {
            self.tolerance * sqrt(total_inertia(points))
        } else {
            0.0
        };
        let mut state = hartigan_wong::State::default();
        loop {
            let mut pass = match (run.passes.last(), self.algorithm) {
                (None, _) | (_, Algorithm::Lloyd) => margins.run_pass(points, &run, &mut labels),
                (_, Algorithm::HartiganWong) => {
                    hartigan_wong::run_stage(points, &order, &run, &mut labels, &mut state)
                }
                (Some(last), _) => {
                    transfers::run_sweep(self.algorithm, points, &order, last, &mut labels)
                }
            };
            if self.algorithm.uses_hartigan_criterion()
                && let Some(class) = pass.classes.sizes.iter().position(|&size| size == 0)
            {
                return Err(Error::EmptyStart { class });
            }
            // Means and sums are updated incrementally, and recomputed when cancellation has
            // reduced their precision.
            max_ss_since_recompute = pass.assigned_ss.max(max_ss_since_recompute);
            let weights = run
                .passes
                .last()
                .into_iter()
                .flat_map(|last| last.classes.weights.iter().zip(&pass.classes.weights));
            let has_shrunk = weights.into_iter().any(|(before, after)| *after < before / 8.0);
            if always_recompute
                || has_shrunk
                || !clearly_less(max_ss_since_recompute / 256.0, pass.within_ss)
            {
                let centres = run.centres(run.passes.len());
                pass.classes = Classes::moved_from(centres, points, &labels);
                let compute_ss_around =
                    |centres| sums_of_squares(points, &labels, centres).iter().sum();
                pass.within_ss = compute_ss_around(&pass.classes.centres);
                let is_lloyd_pass = self.algorithm == Algorithm::Lloyd || run.passes.is_empty();
                (pass.assigned_ss, max_ss_since_recompute) = (
                    if is_lloyd_pass { compute_ss_around(centres) } else { pass.within_ss },
                    pass.within_ss,
                );
            }
            run.passes.push(pass);
            let (changed, stage) = (run.count_last_changes(), run.passes.len() - 1);
            run.end = match self.stop {
                _ if changed == 0 => Stop::Classes,
                _ if run.pass_count() == 0 || run.is_quick_stage(stage + 1) => continue,
                // With two classes, the quick transfers have tested every possible transfer.
                _ if run.is_quick_stage(stage) && start.centres().count() == 2 => Stop::Classes,
                Stop::Inertia
                    if run.last_fall().is_some_and(|decrease| decrease <= self.tolerance) =>
                {
                    Stop::Inertia
                }
                Stop::Centres if run.longest_travel(stage) <= max_displacement => Stop::Centres,
                _ if run.pass_count() >= self.passes => Stop::Passes,
                _ => {
                    // The final pass count is unknown, but the number of changes decreases roughly
                    // geometrically.
                    let converged_fraction =
                        1.0 - f64::from(changed.ilog2()) / f64::from(points.count().ilog2() + 1);
                    progress(converged_fraction.max(run.pass_count() as f64 / self.passes as f64));
                    continue;
                }
            };
            return Ok((run, labels));
        }
    }
}
