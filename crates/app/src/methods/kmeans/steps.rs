//! Derives the steps of a run, and the state at each step, from the trace.

use std::rc::Rc;

use grappe_core::Points;
use grappe_core::inertia::{Classes, sums_of_squares};
use grappe_core::kmeans::{Algorithm, Run, Stop};

use super::KMeans;

/// The label of a point that has no class yet.
const NO_CLASS: u32 = u32::MAX;

/// The phase of a step. The first field is the pass index, and the second is the number of points
/// that changed class earlier in that pass.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Points,
    Start,
    /// Lloyd's algorithm assigns one point.
    Visit(usize, usize),
    Assign(usize),
    Move(usize),
    /// One point changes class, and two centres move. Lloyd's algorithm has no such step.
    Transfer(usize, usize),
    PassEnd(usize),
    Stop,
}

pub fn list_phases(run: &Run, visits_each: bool) -> Vec<Phase> {
    let mut phases = vec![Phase::Points, Phase::Start];
    for (index, pass) in run.passes.iter().enumerate() {
        if run.algorithm == Algorithm::Lloyd || index == 0 {
            phases.extend(
                (0..if visits_each { pass.changed } else { 0 })
                    .map(|change_index| Phase::Visit(index, change_index)),
            );
            phases.push(Phase::Assign(index));
            phases.extend(
                (pass.changed > 0 || run.end != Stop::Classes).then_some(Phase::Move(index)),
            );
        } else {
            phases
                .extend((0..pass.changed).map(|change_index| Phase::Transfer(index, change_index)));
            phases.push(Phase::PassEnd(index));
        }
    }
    phases.push(Phase::Stop);
    phases
}

pub struct State {
    labels: Vec<u32>,
    pub centres: Points,
    /// The sites of the Voronoi cells. For Lloyd's algorithm, they are the centres that made the
    /// assignment.
    pub sites: Points,
    /// The number of passes whose centre moves are complete.
    pub move_count: usize,
    /// The classes, and the sums of squares around their means and around `centres`. It is `None`
    /// until every point has a class.
    pub partition: Option<(Classes, [f64; 2])>,
    /// The rows that have changed class in the current pass, in order.
    pub changed_rows: Vec<usize>,
}

impl State {
    pub fn get_class(&self, individual: usize) -> Option<usize> {
        self.labels.get(individual).filter(|&&label| label != NO_CLASS).map(|&label| label as usize)
    }
}

impl KMeans {
    pub(super) fn get_phase(&self, step: usize) -> Phase {
        self.phases.get(step).copied().unwrap_or(Phase::Stop)
    }

    pub(super) fn get_state(&self, step: usize) -> Rc<State> {
        self.states.get_or_compute(step, || {
            let (run, points) = (&self.run, &self.get_prepared_data().points);
            let get_labels_before = |pass: usize| {
                pass.checked_sub(1)
                    .map_or_else(|| vec![NO_CLASS; points.count()], |last| run.labels(points, last))
            };
            let last = run.passes.len() - 1;
            let (labels, move_count, changed) = match self.get_phase(step) {
                Phase::Points | Phase::Start => (Vec::new(), 0, Vec::new()),
                phase @ (Phase::Visit(pass, _) | Phase::Assign(pass)) => {
                    let (mut labels, after) = (get_labels_before(pass), run.labels(points, pass));
                    let change_count = if let Phase::Visit(_, change_index) = phase {
                        change_index + 1
                    } else {
                        usize::MAX
                    };
                    let changed: Vec<usize> = (0..labels.len())
                        .filter(|&row| labels[row] != after[row])
                        .take(change_count)
                        .collect();
                    changed.iter().for_each(|&row| labels[row] = after[row]);
                    (labels, pass, changed)
                }
                phase @ (Phase::Transfer(pass, _) | Phase::PassEnd(pass)) => {
                    let change_count = if let Phase::Transfer(_, change_index) = phase {
                        change_index + 1
                    } else {
                        run.passes[pass].changed
                    };
                    let (mut labels, transfers) =
                        (get_labels_before(pass), &run.passes[pass].transfers[..change_count]);
                    transfers.iter().for_each(|&(row, class)| labels[row as usize] = class);
                    (labels, pass, transfers.iter().map(|transfer| transfer.0 as usize).collect())
                }
                Phase::Move(pass) => (run.labels(points, pass), pass + 1, Vec::new()),
                Phase::Stop => (run.labels(points, last), last + 1, Vec::new()),
            };
            let is_complete = !labels.is_empty() && !labels.contains(&NO_CLASS);
            let classes =
                is_complete.then(|| Classes::moved_from(run.centres(move_count), points, &labels));
            let (centres, sites) = match (self.get_phase(step), &classes) {
                (Phase::Transfer(..) | Phase::PassEnd(_), Some(classes)) => {
                    (&classes.centres, &classes.centres)
                }
                (Phase::Move(pass), _) if run.algorithm == Algorithm::Lloyd => {
                    (run.centres(move_count), run.centres(pass))
                }
                _ => (run.centres(move_count), run.centres(move_count)),
            };
            let (centres, sites) = (centres.clone(), sites.clone());
            let compute_sum =
                |centres: &Points| sums_of_squares(points, &labels, centres).iter().sum();
            let partition = classes.map(|classes| {
                let sums = [compute_sum(&classes.centres), compute_sum(&centres)];
                (classes, sums)
            });
            State { labels, centres, sites, move_count, partition, changed_rows: changed }
        })
    }
}
