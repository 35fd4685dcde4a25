//! Agglomeration (*CAH*): from one class per individual to a single class.

mod centres;
pub mod chain;
pub mod divisive;
mod greedy;
mod hierarchy;
mod index;
mod linkage;
mod matrix;
mod members;
mod nearby;
mod spanning;
mod stage;
mod ultrametric;

pub use crate::dissimilarity::Linkage;
pub use centres::Centres;
pub use hierarchy::{Layout, Merge, Tree};
pub use linkage::{Update, WardScale};
pub use stage::{Pair, Stage, pair_cost};
pub use ultrametric::Cophenetic;

use alloc::vec::Vec;

use matrix::Matrix;
use members::Members;
use nearby::NearbySearch;

use crate::{Error, Progress, metric::Space};

/// The maximum row count at which ties resolve to the lowest rows, as in a calculation by hand.
pub const TIE_RULE: usize = 1_000;

/// Merges the cheapest pair of classes until one class is left.
pub fn agglomerate<'a>(
    space: impl Into<Space<'a>>,
    linkage: Linkage,
    progress: Progress,
) -> Result<Tree, Error> {
    build_tree(space.into(), linkage, progress)
}

fn build_tree(space: Space, linkage: Linkage, progress: Progress) -> Result<Tree, Error> {
    linkage.check_space(space)?;
    let (n, break_ties_by_row) = (space.count(), space.count() <= TIE_RULE);
    if linkage == Linkage::Single {
        return Tree::new(spanning::compute_merges(space, break_ties_by_row, progress));
    }
    let matrix_class_count = linkage.get_matrix_class_count(space);
    let (mut merges, progress_scale) =
        (Vec::new(), if matrix_class_count > 1 { 1.0 / 3.0 } else { 1.0 });
    if matrix_class_count < n {
        merges = greedy::merge_until(
            &mut NearbySearch::new(space, linkage, break_ties_by_row),
            matrix_class_count,
            break_ties_by_row,
            &mut |it| progress(progress_scale * it),
        );
    }
    if matrix_class_count > 1 {
        let members = Members::from_merges(space, linkage, &merges);
        let (matrix, slots) = (
            Matrix::from_members(&members, linkage, &mut |it| progress((1.0 + it) / 3.0)),
            members.list_slots(),
        );
        let mut classes = matrix::RowSearch { matrix, live: (0..matrix_class_count).collect() };
        let matrix_merges = greedy::merge_until(&mut classes, 1, break_ties_by_row, &mut |it| {
            progress((2.0 + it) / 3.0)
        });
        merges.extend(matrix_merges.into_iter().map(|Merge { a, b, cost }| Merge {
            a: slots[a],
            b: slots[b],
            cost,
        }));
    }
    // Rounding errors between tied costs must not appear as an inversion.
    for merge in (1..merges.len()).filter(|_| !linkage.can_invert()) {
        merges[merge].cost = merges[merge].cost.max(merges[merge - 1].cost);
    }
    Tree::new(merges)
}

/// Provides the cost of merging any two classes. A class is identified by its *slot*, which is its
/// lowest row index.
trait Costs {
    fn get_slot_count(&self) -> usize;

    /// Returns the cost of merging slots `a < b`.
    fn get_cost(&self, a: usize, b: usize) -> f64;

    /// Merges slot `b` into slot `a < b`. `live` lists the slots in use, excluding `b`.
    fn merge(&mut self, a: usize, b: usize, live: &[usize]);
}
