//! Trees in a script: agglomeration, the nearest-neighbour chain, and division.

use grappe_core::metric::{Distance, Space};
use grappe_core::tree::{Linkage, TIE_RULE, WardScale};

use super::{Dialect, Script, ties};

/// One agglomeration, which defines the script's `tree`.
pub struct TreeCall<'a> {
    pub space: Space<'a>,
    pub linkage: Linkage,
    /// The numbers of classes that the script takes from the tree.
    pub cuts: &'a [usize],
    /// The script's variables for the coordinates and the weights of `space`.
    pub variables: [&'a str; 2],
}

impl TreeCall<'_> {
    /// Returns true if the lab broke a tie by row number, which a library may break another way.
    pub fn has_ties(&self) -> bool {
        self.space.count() <= TIE_RULE && ties::has_tree_ties(self.space, self.linkage, self.cuts)
    }

    fn is_weighted(&self) -> bool {
        let points = self.space.points;
        // Equal weights change no cut, but they scale Ward's heights.
        let scales_heights = self.cuts.is_empty() && points.weights()[0] != 1.0;
        matches!(self.linkage, Linkage::Ward | Linkage::Average | Linkage::Centroid)
            && (points.has_unequal_weights() || scales_heights)
    }
}

/// Returns the distance that a tree starts from: a linkage with centres squares it by itself.
fn get_tree_distance(distance: Distance, linkage: Linkage) -> Distance {
    let is_squared = distance == Distance::SquaredEuclidean && linkage.has_centres();
    if is_squared { Distance::Euclidean } else { distance }
}

pub fn get_hclust_method(linkage: Linkage) -> &'static str {
    match linkage {
        Linkage::Ward => "ward.D2",
        Linkage::Weighted => "mcquitty",
        other => other.into(),
    }
}

impl Script<'_> {
    pub(super) fn write_tree(&mut self, call: &TreeCall) {
        let ([points, masses], linkage) = (call.variables, call.linkage);
        self.write_distances(get_tree_distance(call.space.metric.distance, linkage), points);
        self.write_large_table_note(call);
        let (is_weighted, name) = (call.is_weighted(), <&str>::from(linkage));
        let members = if is_weighted { format!(", members = {masses}") } else { String::new() };
        let (section, method) = match (self.dialect, linkage) {
            (Dialect::Python, _) if is_weighted => ("tree-function", name),
            _ if call.has_ties() => ("tree-function", name),
            (Dialect::Python, _) => ("tree-library", name),
            (Dialect::R, Linkage::Ward) if is_weighted => ("tree-library-weighted-ward", name),
            (Dialect::R, Linkage::Centroid | Linkage::Median) => ("tree-library-squared", name),
            (Dialect::R, _) => ("tree-library", get_hclust_method(linkage)),
        };
        self.write(section, &[("method", &method), ("members", &members), ("masses", &masses)]);
        self.write_plot(call.space.count());
    }

    /// Above `TIE_RULE` rows, the lab's order of ties follows no rule that a script could apply.
    pub(super) fn write_large_table_note(&mut self, call: &TreeCall) {
        if call.space.count() > TIE_RULE {
            self.output.write_comment("script-large-table");
        }
    }

    /// R cannot draw a tree of two leaves, and runs out of stack on a long chain of them.
    fn write_plot(&mut self, leaf_count: usize) {
        if (3..=TIE_RULE).contains(&leaf_count) {
            self.write("plot-tree", &[]);
        }
    }

    /// Defines `classes`, the first cut of `call`.
    pub(super) fn write_cut(&mut self, call: &TreeCall) {
        self.write_tree(call);
        self.write("cut-tree", &[("k", &call.cuts[0])]);
    }

    pub(super) fn write_hierarchy(&mut self, linkage: Linkage, scale: WardScale) {
        let (space, distance) = (self.study.get_space(), self.study.metric.distance);
        self.write_tree(&TreeCall { space, linkage, cuts: &[], variables: ["z", "w"] });
        self.write("tree-heights", &[]);
        self.write_heights(linkage, scale);
        if get_tree_distance(distance, linkage) != distance {
            self.write_distances(distance, "z");
        }
        self.write("cophenetic", &[]);
    }

    pub(super) fn write_chain(&mut self, linkage: Linkage, scale: WardScale) {
        self.write_distances(get_tree_distance(self.study.metric.distance, linkage), "z");
        self.write("chain", &[("linkage", &<&str>::from(linkage))]);
        self.write_heights(linkage, scale);
    }

    fn write_heights(&mut self, linkage: Linkage, scale: WardScale) {
        if linkage == Linkage::Ward && scale != WardScale::WardD2 {
            self.write(&format!("heights-{}", <&str>::from(scale)), &[]);
        }
        self.write("print-heights", &[]);
    }

    pub(super) fn write_divisive(&mut self, k: usize) {
        let space = self.study.get_space();
        self.write_distances(space.metric.distance, "z");
        // On a larger table, the search for ties would hold the page up.
        let may_call_library =
            self.dialect == Dialect::R && (3..=TIE_RULE).contains(&space.count());
        if may_call_library && !ties::has_division_ties(space, k) {
            self.write("divisive-library", &[]);
            self.write_plot(space.count());
            self.write("cut-tree", &[("k", &k)]);
        } else {
            self.write("divisive-function", &[("k", &k)]);
        }
    }
}
