//! Hartigan and Wong's algorithm (1979), the default of R's `kmeans`.
//!
//! Each row has a *second class*, the best alternative to its own. A pass has two stages: a full
//! sweep tests each row against every class, then *quick transfers* test each row against its second
//! class only, until no row moves.

use alloc::vec::Vec;

use super::transfers::{add_point, hartigan_factor};
use super::{MAX_PASSES, Pass, Run};
use crate::Points;
use crate::distance::{clearly_less, first_least, squared_distance};

/// The state that persists between stages. It is empty before the first stage.
#[derive(Default)]
pub(super) struct State {
    second_classes: Vec<usize>,
    /// The number of row visits made by full sweeps.
    visit_count: usize,
    /// For each class, the number of those visits that were complete when it last changed.
    last_changes: Vec<usize>,
}

/// Runs the next stage of `run`.
#[inline(never)]
pub(super) fn run_stage(
    points: &Points,
    order: &[usize],
    run: &Run,
    labels: &mut [u32],
    State { second_classes, visit_count, last_changes }: &mut State,
) -> Pass {
    let (mut classes, mut within_ss) = (run.last().classes.clone(), run.last().within_ss);
    for (row, &label) in labels.iter().enumerate().skip(second_classes.len()) {
        let distances = (0..).zip(run.start.centres().rows()).map(|(class, centre)| {
            if class == label { f64::MAX } else { squared_distance(points.row(row), centre) }
        });
        second_classes.push(first_least(distances));
    }
    last_changes.resize(classes.sizes.len(), 0);
    let is_quick = run.is_quick_stage(run.passes.len());
    // The sweep limit only guards against a cycle of transfers caused by rounding.
    let (candidate_count, max_sweep_count) =
        if is_quick { (0, MAX_PASSES) } else { (classes.sizes.len(), 1) };
    let mut transfers = Vec::new();
    for _ in 0..max_sweep_count {
        let previous_count = transfers.len();
        for &row in order {
            let (point, weight) = (points.row(row), points.weights()[row]);
            let from = labels[row] as usize;
            *visit_count += usize::from(!is_quick);
            if classes.sizes[from] == 1 || classes.weights[from] <= weight {
                continue;
            }
            let compute_cost = |class: usize| {
                hartigan_factor(classes.weights[class], weight, class == from)
                    * squared_distance(point, classes.centres.row(class))
            };
            // As in R, two classes are not compared again unless one is *live*: it has changed since
            // the last visit to this row. That can leave the row with another second class.
            let is_live = |class: usize| *visit_count <= last_changes[class] + order.len();
            let is_candidate = |&class: &usize| class != from && (is_live(from) || is_live(class));
            // In a tie, the row keeps its second class.
            let mut to = second_classes[row];
            let mut joining_cost = compute_cost(to);
            for class in (0..candidate_count).filter(is_candidate) {
                let cost = compute_cost(class);
                if clearly_less(cost, joining_cost) {
                    (to, joining_cost) = (class, cost);
                }
            }
            second_classes[row] = to;
            if clearly_less(joining_cost, compute_cost(from)) {
                for (class, weight) in [(from, -weight), (to, weight)] {
                    within_ss += add_point(&mut classes, class, point, weight);
                    last_changes[class] = *visit_count - usize::from(!is_quick);
                }
                (labels[row], second_classes[row]) = (to as u32, from);
                transfers.push((row as u32, to as u32));
            }
        }
        if transfers.len() == previous_count {
            break;
        }
    }
    Pass { changed: transfers.len(), assigned_ss: within_ss, classes, within_ss, transfers }
}
