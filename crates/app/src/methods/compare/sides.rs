//! Computes each side as a short sequence of partitions, and the trees of the other linkages.

use grappe_core::Error;
use grappe_core::agreement::CrossTable;
use grappe_core::kmeans::{Rules, Seeding, Start};
use grappe_core::random::Random;
use grappe_core::tree::{Linkage, Tree, agglomerate};
use strum::VariantArray;

use crate::methods::partition::read_category;
use crate::methods::prelude::*;

/// The maximum number of partitions of a side before its final one.
const MAX_FRAME_COUNT: usize = 8;
/// The class counts of the cuts at the top of a tree.
pub const TOP_CLASS_COUNTS: std::ops::RangeInclusive<usize> = 2..=6;
/// The maximum row count for which every linkage is computed.
const MAX_ALL_LINKAGES_ROW_COUNT: usize = 3_000;

#[derive(Serialize, Deserialize)]
pub struct Side {
    /// The value of the `FIRST` or `SECOND` setting.
    pub method_name: String,
    /// The rescaled data, if this side has a scale of its own.
    pub prepared: Option<Rc<PreparedData>>,
    pub clusterer: Clusterer,
    /// The class labels of each frame. The last frame is the final partition.
    pub frames: Vec<Vec<u32>>,
    /// The index of the pass of each frame. It is empty unless the method is k-means.
    pub pass_indices: Vec<usize>,
    pub tree: Option<Tree>,
    /// The name and the levels of the category, if this side is one.
    pub category: Option<(String, Vec<String>)>,
}

impl Side {
    pub fn compute(
        input: &Input,
        setting: &Setting,
        prepared: Option<Rc<PreparedData>>,
        progress: Progress,
    ) -> Result<Self, Diagnostic> {
        let (settings, points) =
            (input.settings, &prepared.as_deref().unwrap_or(input.prepared).points);
        let (name, k) = (settings.get(setting), settings.read::<usize>(&K));
        let to_diagnostic = |error| input.prepared.describe_error(error);
        let create_side = |clusterer, frames| Self {
            method_name: name.to_owned(),
            prepared: prepared.clone(),
            clusterer,
            frames,
            pass_indices: Vec::new(),
            tree: None,
            category: None,
        };
        if let Ok(linkage) = name.parse() {
            let tree = agglomerate(points, linkage, progress).map_err(to_diagnostic)?;
            let k = k.min(points.count());
            let cuts = (k..=points.count().min(k + MAX_FRAME_COUNT)).rev().map(|k| tree.cut(k));
            let frames = cuts.collect::<Result<_, _>>().map_err(to_diagnostic)?;
            Ok(Self { tree: Some(tree), ..create_side(Clusterer::Tree(linkage, k), frames) })
        } else if let Ok(algorithm) = name.parse() {
            // The shared seed makes both sides start from the same individuals.
            let random = &mut Random::new(settings.read(&SEED));
            let start =
                Start::draw(points, k, None, Seeding::Random, random).map_err(to_diagnostic)?;
            let rules = Rules::of(algorithm);
            let run = rules.run(points, &start, progress).map_err(to_diagnostic)?;
            // A Hartigan-Wong pass is displayed after its quick-transfer stage.
            let last = run.passes.iter().rposition(|pass| pass.changed > 0).unwrap_or(0);
            let pass_ends = (0..last).filter(|&stage| !run.is_quick_stage(stage + 1));
            let stages: Vec<usize> = pass_ends.take(MAX_FRAME_COUNT).chain([last]).collect();
            let frames = stages.iter().map(|&stage| run.labels(points, stage)).collect();
            let first_number = run.get_pass_number(0);
            let passes =
                stages.iter().map(|&stage| run.get_pass_number(stage) - first_number).collect();
            let clusterer = Clusterer::KMeans { rules, start };
            Ok(Self { pass_indices: passes, ..create_side(clusterer, frames) })
        } else {
            let (name, levels, labels) = read_category(input, Change::of(&SECOND, "category"))?;
            let side = create_side(Clusterer::Category(name.clone()), vec![labels]);
            Ok(Self { category: Some((name, levels)), ..side })
        }
    }

    pub fn get_final_labels(&self) -> &[u32] {
        &self.frames[self.frames.len() - 1]
    }
}

/// Returns, for each other linkage, the adjusted Rand indices between its top cuts and those of the
/// first side's tree.
pub fn compute_top_agreements(
    prepared: &PreparedData,
    sides: &[Side; 2],
    progress: Progress,
) -> Result<Vec<(Linkage, Vec<f64>)>, Error> {
    let (Some(first_tree), Ok(second)) = (&sides[0].tree, sides[1].method_name.parse::<Linkage>())
    else {
        return Ok(Vec::new());
    };
    let points = &sides[1].prepared.as_deref().unwrap_or(prepared).points;
    let is_included = |linkage: &&Linkage| {
        **linkage == second
            || prepared.get_row_count() <= MAX_ALL_LINKAGES_ROW_COUNT
                && <&str>::from(**linkage) != sides[0].method_name
    };
    let mut top_agreements = Vec::new();
    for &linkage in Linkage::VARIANTS.iter().filter(is_included) {
        let tree = sides[1]
            .tree
            .clone()
            .filter(|_| linkage == second)
            .map_or_else(|| agglomerate(points, linkage, &mut |_| {}), Ok)?;
        let compute_index =
            |k| Ok(CrossTable::of(&first_tree.cut(k)?, &tree.cut(k)?).pairs().adjusted_rand());
        top_agreements.push((
            linkage,
            TOP_CLASS_COUNTS
                .filter(|&k| k <= prepared.get_row_count())
                .map(compute_index)
                .collect::<Result<_, Error>>()?,
        ));
        progress(top_agreements.len() as f64 / 6.0);
    }
    Ok(top_agreements)
}
