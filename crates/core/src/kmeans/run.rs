//! The trace of a run. It stores no labels, which are recomputed from the centres or the transfers.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{
    Algorithm, Start, Stop, list_all_classes, list_non_empty_classes, lloyd::assign_labels,
};
use crate::Points;
use crate::distance::{clearly_less, euclidean};
use crate::inertia::Classes;

/// One pass over all the points. The first pass is always Lloyd's: it assigns every point, then
/// updates the centres.
///
/// A pass of Hartigan-Wong is stored as two of these, one for each stage: see [`Run::is_quick_stage`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    /// The number of points that changed class. In the first pass, it is the number of points.
    pub changed: usize,
    /// The sum of squares around the centres used for the assignment.
    pub assigned_ss: f64,
    /// The classes, with their centres at their means.
    pub classes: Classes,
    /// The sum of squares around the centres of `classes`.
    pub within_ss: f64,
    /// For all algorithms but Lloyd's: each row that changed class, and its new class, in order.
    pub transfers: Vec<(u32, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub algorithm: Algorithm,
    pub start: Start,
    pub passes: Vec<Pass>,
    /// The rule that stopped the run.
    pub end: Stop,
}

impl Run {
    /// Returns the centres at the start of `pass`, or the final centres if `pass` is
    /// `passes.len()`.
    pub fn centres(&self, pass: usize) -> &Points {
        pass.checked_sub(1).map_or(self.start.centres(), |last| &self.passes[last].classes.centres)
    }

    /// Returns the classes that can receive points in `pass`.
    pub fn open_classes(&self, pass: usize) -> Vec<u32> {
        match pass.checked_sub(1) {
            Some(last) => list_non_empty_classes(&self.passes[last].classes),
            None => list_all_classes(self.start.centres()),
        }
    }

    /// Returns the labels at the end of `pass`.
    pub fn labels(&self, points: &Points, pass: usize) -> Vec<u32> {
        let assigned = if self.algorithm == Algorithm::Lloyd { pass } else { 0 };
        let mut labels =
            assign_labels(points, self.centres(assigned), &self.open_classes(assigned));
        for &(row, class) in self.passes[..=pass].iter().flat_map(|pass| &pass.transfers) {
            labels[row as usize] = class;
        }
        labels
    }

    pub fn final_labels(&self, points: &Points) -> Vec<u32> {
        self.labels(points, self.passes.len() - 1)
    }

    pub fn last(&self) -> &Pass {
        &self.passes[self.passes.len() - 1]
    }

    /// Returns true if `passes[index]` holds the quick transfers that end a pass of Hartigan-Wong.
    pub fn is_quick_stage(&self, index: usize) -> bool {
        self.algorithm == Algorithm::HartiganWong && index > 0 && index.is_multiple_of(2)
    }

    /// Returns the index of the first stage of the pass that `passes[index]` belongs to.
    fn get_first_stage(&self, index: usize) -> usize {
        index - usize::from(self.is_quick_stage(index))
    }

    /// Returns the number of the pass that `passes[index]` belongs to, as R counts passes: the first
    /// assignment is pass 1 of Lloyd's algorithm, and pass 0 of the others.
    pub fn get_pass_number(&self, index: usize) -> usize {
        match self.algorithm {
            Algorithm::Lloyd => index + 1,
            Algorithm::HartiganWong => index.div_ceil(2),
            _ => index,
        }
    }

    /// Returns the number of passes as R counts them: see [`Self::get_pass_number`].
    pub fn pass_count(&self) -> usize {
        self.get_pass_number(self.passes.len() - 1)
    }

    /// Returns the number of class changes in the last pass, quick transfers included.
    pub fn count_last_changes(&self) -> usize {
        let first_stage = self.get_first_stage(self.passes.len() - 1);
        self.passes[first_stage..].iter().map(|stage| stage.changed).sum()
    }

    /// Returns the fraction of the within inertia that the last pass removed, or `None` if it is
    /// the first pass.
    pub fn last_fall(&self) -> Option<f64> {
        let before = self.passes[..self.get_first_stage(self.passes.len() - 1)].last()?;
        let last = self.last();
        Some(if clearly_less(last.within_ss, before.within_ss) {
            1.0 - last.within_ss / before.within_ss
        } else {
            0.0
        })
    }

    /// Returns the distance that the centre of `class` moved in `pass`.
    pub fn travel(&self, pass: usize, class: usize) -> f64 {
        let before = self.centres(self.get_first_stage(pass));
        euclidean(before.row(class), self.centres(pass + 1).row(class))
    }

    pub fn longest_travel(&self, pass: usize) -> f64 {
        (0..self.start.centres().count()).map(|class| self.travel(pass, class)).fold(0.0, f64::max)
    }
}
