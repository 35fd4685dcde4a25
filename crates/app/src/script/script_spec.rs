//! What a walkthrough asks its script to compute. A recipe holds inputs, such as starting centres.

use grappe_core::gap::{Design, Rule};
use grappe_core::kmeans::{Rules, Start};
use grappe_core::mixed::Mixed;
use grappe_core::scaling::Scale;
use grappe_core::tree::{Linkage, WardScale};
use serde::{Deserialize, Serialize};

pub enum ScriptSpec {
    Distances,
    Factors,
    /// A tree's heights and its cophenetic correlation.
    Hierarchy(Linkage, WardScale),
    /// The heights found by the nearest-neighbour chain.
    Chain(Linkage, WardScale),
    Classes(Clusterer),
    /// Classes, and the decomposition of the inertia.
    Huygens(Clusterer),
    /// Classes, and their description by the active columns, and by these numbers and other categories.
    Profiles(Clusterer, Vec<String>),
    /// Two partitions and their agreement. The second may have a scale of its own.
    Comparison(Box<[Clusterer; 2]>, Option<Scale>),
    Choice(Choice),
}

/// A way to make one partition.
#[derive(Clone, Serialize, Deserialize)]
pub enum Clusterer {
    KMeans {
        rules: Rules,
        start: Start,
    },
    /// The run with the least within inertia.
    BestKMeans {
        rules: Rules,
        /// For each run, the rows that are its starting centres.
        starts: Vec<Vec<usize>>,
        /// If true, the classes are renumbered in order of appearance.
        numbers_by_appearance: bool,
    },
    Tree(Linkage, usize),
    Divisive(usize),
    Mixed(Box<Mixed>),
    Hcpc {
        axis_count: usize,
        /// The rows, sorted along the first axis.
        order: Vec<usize>,
        /// The cut of the tree. It only serves to choose between a library call and a function.
        cut: Vec<u32>,
        is_consolidated: bool,
    },
    /// The levels of the named column.
    Category(String),
    /// The best classes of the only variable.
    Cuts(usize),
    Segmentation {
        predictors: Vec<String>,
        depth: usize,
    },
    /// The same partition, renumbered to skip the classes that k-means emptied.
    WithoutEmptyClasses(Box<Self>),
}

/// The criteria for 1 to `max_k` classes, and the partition in `k` classes.
pub struct Choice {
    pub family: Family,
    pub k: usize,
    pub max_k: usize,
    /// The rows that have a silhouette.
    pub sample_rows: Vec<usize>,
    /// The design of the gap statistic, its rule, and the number of rows that it takes.
    pub gap: Option<(Design, Rule, usize)>,
}

pub enum Family {
    Tree(Linkage),
    /// For each k from 2, the starts among which Hartigan's best run is kept.
    KMeans(Vec<Vec<Vec<usize>>>),
}

impl ScriptSpec {
    /// Returns the clusterer of a recipe that makes one partition.
    pub(super) fn get_clusterer(&self) -> Option<&Clusterer> {
        match self {
            Self::Classes(it) | Self::Huygens(it) | Self::Profiles(it, _) => Some(it),
            _ => None,
        }
    }
}
