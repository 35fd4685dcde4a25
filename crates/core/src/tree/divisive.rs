//! Divisive clustering by splinter groups, as in R's `diana` (Macnaughton-Smith et al., 1964).

use alloc::{vec, vec::Vec};

use serde::{Deserialize, Serialize};

use super::{Merge, Tree};
use crate::distance::{clearly_less, first_least};
use crate::metric::Space;
use crate::{Error, Progress};

/// The maximum row count. The running time is cubic when each split separates only a few rows.
const MAX_ROW_COUNT: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Division {
    /// The tree, whose last merge is the first split. Each cost is the diameter of the class that
    /// is split.
    pub tree: Tree,
    /// The splits in execution order.
    pub splits: Vec<Split>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Split {
    /// The two individuals of the class that are farthest apart.
    pub diameter: [usize; 2],
    /// The splinter group, in the order in which its members left.
    pub leavers: Vec<u32>,
}

/// The state of a class during the construction of its splinter group.
pub struct Splinter<'a> {
    space: Space<'a>,
    /// Each remaining row, with the sums of its distances to the other remaining rows and to
    /// `leavers`.
    remaining: Vec<(usize, [f64; 2])>,
    leavers: Vec<u32>,
    /// The farthest pair of the whole class, and its distance.
    diameter: ([usize; 2], f64),
}

impl<'a> Splinter<'a> {
    /// Starts with an empty splinter group. `members` must be in increasing order.
    pub fn new(space: Space<'a>, members: &[usize]) -> Self {
        let mut remaining: Vec<_> = members.iter().map(|&row| (row, [0.0; 2])).collect();
        let mut diameter = ([0, 0], -1.0);
        for (i, &a) in members.iter().enumerate() {
            for (j, &b) in members.iter().enumerate().skip(i + 1) {
                let distance = space.between(a, b);
                remaining[i].1[0] += distance;
                remaining[j].1[0] += distance;
                if clearly_less(diameter.1, distance) {
                    diameter = ([a, b], distance);
                }
            }
        }
        Self { space, remaining, leavers: Vec::new(), diameter }
    }

    /// Returns each remaining row, with its mean distances to the other remaining rows and to the
    /// splinter group.
    pub fn means(&self) -> impl Iterator<Item = (usize, [f64; 2])> {
        let counts =
            [self.remaining.len() - 1, self.leavers.len()].map(|count| count.max(1) as f64);
        self.remaining
            .iter()
            .map(move |&(row, sums)| (row, [sums[0].max(0.0) / counts[0], sums[1] / counts[1]]))
    }

    /// Returns the row whose mean distance to the remaining rows most exceeds its mean distance to
    /// the splinter group, if any does. The first leaver is the row with the largest mean distance.
    fn find_next_leaver(&self) -> Option<usize> {
        let (row, [to_rest, to_leavers]) =
            self.means().nth(first_least(self.means().map(|(_, means)| means[1] - means[0])))?;
        (self.remaining.len() > 1 && (self.leavers.is_empty() || clearly_less(to_leavers, to_rest)))
            .then_some(row)
    }

    pub fn leave(&mut self, leaver: usize) {
        self.remaining.retain(|member| member.0 != leaver);
        self.leavers.push(leaver as u32);
        for (row, sums) in &mut self.remaining {
            let distance = self.space.between(*row, leaver);
            *sums = [sums[0] - distance, sums[1] + distance];
        }
    }
}

impl Division {
    /// Repeatedly splits the class of largest diameter until every class is a singleton. Weights
    /// are ignored.
    pub fn run(space: Space, progress: Progress) -> Result<Self, Error> {
        let n = space.count();
        Error::check_rows(n, MAX_ROW_COUNT)?;
        let mut classes = vec![Splinter::new(space, &(0..n).collect::<Vec<_>>())];
        let (mut merges, mut splits) = (Vec::new(), Vec::new());
        while splits.len() + 1 < n {
            let mut class =
                classes.remove(first_least(classes.iter().map(|class| -class.diameter.1)));
            let members: Vec<usize> = class.remaining.iter().map(|member| member.0).collect();
            while let Some(leaver) = class.find_next_leaver() {
                class.leave(leaver);
            }
            let is_remaining =
                |row: &usize| class.remaining.binary_search_by_key(row, |member| member.0).is_ok();
            let (rest, splinter): (Vec<usize>, Vec<usize>) =
                members.into_iter().partition(is_remaining);
            merges.push(Merge {
                a: rest[0].min(splinter[0]),
                b: rest[0].max(splinter[0]),
                cost: class.diameter.1,
            });
            splits.push(Split { diameter: class.diameter.0, leavers: class.leavers });
            for part in [rest, splinter].iter().filter(|part| part.len() > 1) {
                classes.insert(
                    classes.partition_point(|class| class.remaining[0].0 < part[0]),
                    Splinter::new(space, part),
                );
            }
            progress(splits.len() as f64 / n as f64);
        }
        merges.reverse();
        Ok(Self { tree: Tree::new(merges)?, splits })
    }

    /// Returns the divisive coefficient: the mean of 1 − (diameter of an individual's last class) /
    /// (diameter of all the points).
    pub fn coefficient(&self) -> f64 {
        let (n, merges) = (self.tree.leaf_count(), self.tree.merges());
        let root_diameter = merges.last().map_or(0.0, |merge| merge.cost);
        let children = self.tree.layout().children;
        let term = |(pair, merge): (&[usize; 2], &Merge)| {
            pair.iter().filter(|&&node| node < n).count() as f64
                * (1.0 - merge.cost / root_diameter)
        };
        if root_diameter > 0.0 {
            children.iter().zip(merges).map(term).sum::<f64>() / n as f64
        } else {
            0.0
        }
    }
}
