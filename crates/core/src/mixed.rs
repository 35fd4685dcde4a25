//! Mixed clustering: k-means makes many small classes, Ward's tree joins them, and k-means
//! consolidates its cut.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::inertia::Classes;
use crate::kmeans::{Algorithm, Rules, Run, Seeding, Start, Stop};
use crate::tree::{Linkage, Tree, agglomerate};
use crate::{Error, Points, Progress, random::Random};

/// The rules of the run that makes the small classes, which must be compact but need not converge.
pub const SMALL_CLASS_RULES: Rules =
    Rules { stop: Stop::Passes, passes: 10, ..Rules::of(Algorithm::Lloyd) };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mixed {
    pub small: Run,
    /// The classes of `small` that are not empty. They are the leaves of the tree.
    pub leaves: Vec<u32>,
    /// The centre of each leaf, with the weight of its class.
    pub centres: Points,
    pub tree: Tree,
    /// The leaf of each individual.
    pub leaf_of: Vec<u32>,
    /// The class of each individual in the cut.
    pub cut: Vec<u32>,
    pub consolidation: Run,
}

impl Mixed {
    /// Runs mixed clustering into `k` classes. The number of small classes is `small`, limited to
    /// the number of distinct points, and at least `k`.
    pub fn run(
        points: &Points,
        small: usize,
        k: usize,
        seed: u64,
        progress: Progress,
    ) -> Result<Self, Error> {
        let start = Start::draw(
            points,
            points.count_distinct(small).max(k),
            None,
            Seeding::PlusPlus,
            &mut Random::new(seed),
        )?;
        let small =
            SMALL_CLASS_RULES.run(points, &start, &mut |fraction| progress(0.8 * fraction))?;
        let (classes, leaves) = (&small.last().classes, small.open_classes(small.passes.len()));
        let rows: Vec<usize> = leaves.iter().map(|&class| class as usize).collect();
        let centres = classes
            .centres
            .select_unweighted(&rows)
            .with_weights(rows.iter().map(|&row| classes.weights[row]).collect())?;
        let tree = agglomerate(&centres, Linkage::Ward, &mut |_| {})?;

        let leaf = |class: &u32| leaves.partition_point(|leaf| leaf < class) as u32;
        let leaf_of: Vec<u32> = small.final_labels(points).iter().map(leaf).collect();
        let class_of_leaf = tree.cut(k)?;
        let cut: Vec<u32> = leaf_of.iter().map(|&leaf| class_of_leaf[leaf as usize]).collect();
        let start = Start::given(points, Classes::of(points, &cut, k).centres)?;
        let consolidation = Rules::of(Algorithm::Lloyd)
            .run(points, &start, &mut |fraction| progress(0.8 + 0.2 * fraction))?;
        Ok(Self { small, leaves, centres, tree, leaf_of, cut, consolidation })
    }
}
