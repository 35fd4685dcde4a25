//! Factor analyses in a script, and clustering on their components.

use grappe_core::Points;
use grappe_core::agreement::{class_sizes, renumbered};
use grappe_core::hcpc::PASSES;
use grappe_core::inertia::Classes;
use grappe_core::kmeans::{Algorithm, Rules, Start};
use grappe_core::pca::PrincipalAxes;
use grappe_core::scaling::Scale;
use grappe_core::tree::Linkage;

use super::kmeans::KMeansCall;
use super::trees::TreeCall;
use super::{Dialect, Script};
use crate::factors::Analysis;

/// `HCPC` evaluates its automatic k even when it is given one, which takes a few merges.
const HCPC_MIN_ROW_COUNT: usize = 6;
/// The relative gap under which rounding may swap two eigenvalues or coordinates, or flip a sign.
const TOLERANCE: f64 = 1e-8;

/// Returns true if equal eigenvalues leave the first axis, or the kept subspace, undetermined.
fn has_tied_eigenvalues(axes: &PrincipalAxes, axis_count: usize) -> bool {
    let values = &axes.eigenvalues;
    let is_tied =
        |&next: &usize| values.get(next).is_some_and(|it| values[next - 1] - it <= TOLERANCE * it);
    [1, axis_count].iter().any(is_tied)
}

/// Returns true if two different rows of `sorted` have the same first coordinate.
fn has_tied_first_coordinates(sorted: &Points) -> bool {
    let range = sorted.row(sorted.count() - 1)[0] - sorted.row(0)[0];
    let mut pairs = sorted.rows().zip(sorted.rows().skip(1));
    pairs.any(|(a, b)| a != b && b[0] - a[0] <= TOLERANCE * range)
}

impl<'a> Script<'a> {
    fn get_axes(&self) -> &'a PrincipalAxes {
        self.study.axes.as_ref().unwrap_or_else(|| unreachable!("a factor method has axes"))
    }

    /// FactoMineR fails on a single axis, on an empty column of counts, and on a supplementary row
    /// with a level that no active row has.
    fn can_call_factominer(&self) -> bool {
        let (study, axes) = (self.study, self.get_axes());
        let is_complete = |values: &[f64]| values.iter().sum::<f64>() == study.columns.len() as f64;
        self.dialect == Dialect::R
            && axes.axes.len() > 1
            && match self.settings.analysis() {
                Analysis::Pca => true,
                Analysis::Ca => axes.origin.iter().all(|&root_mass| root_mass > 0.0),
                Analysis::Mca => {
                    study.supplementary_rows.iter().all(|row| is_complete(&row.values))
                }
            }
    }

    pub(super) fn write_factor_analysis(&mut self) {
        self.write_axes(self.get_axes().axes.len());
        self.write("print-scores", &[]);
    }

    /// Defines `scores`, and prints the eigenvalues and whatever is supplementary.
    fn write_axes(&mut self, axis_count: usize) {
        let analysis = <&str>::from(self.settings.analysis());
        let is_pca = self.settings.analysis() == Analysis::Pca;
        let has_rows = !self.study.supplementary_rows.is_empty();
        let has_numbers = is_pca && !self.columns.numbers.is_empty();
        let has_categories = is_pca && !self.columns.categories.is_empty();
        let uses_factominer = self.can_call_factominer() && axis_count > 1;
        if uses_factominer {
            self.write_factominer_call(axis_count);
        } else {
            self.write_coordinates();
            self.output.write_comment(&format!("script-{analysis}"));
            self.write(
                "axes",
                &[("masses", &self.get_masses_variable()), ("axis_count", &axis_count)],
            );
        }
        let row_field = if analysis == "ca" { "row.sup$coord" } else { "ind.sup$coord" };
        for (is_present, field, section) in [
            (has_rows, row_field, "project-rows"),
            (has_numbers, "quanti.sup$cor", "project-numbers"),
            (has_categories, "quali.sup$coord", "project-categories"),
        ] {
            if is_present {
                self.output.write_comment(&format!("script-{section}"));
                let section = if uses_factominer { "factominer-supplementary" } else { section };
                self.write(section, &[("field", &field)]);
            }
        }
    }

    fn write_factominer_call(&mut self, axis_count: usize) {
        let (study, analysis) = (self.study, self.settings.analysis());
        // `PCA` only standardises with divisor n, and would scale up the noise of a constant column.
        let is_normed =
            self.get_scale() == Scale::Standard && study.points.constant_columns().is_empty();
        let takes_coordinates = analysis == Analysis::Pca && !is_normed;
        if takes_coordinates {
            self.write_coordinates();
        }
        let (active, supplementary, bind) = match analysis {
            Analysis::Mca => ("row_names", "supplementary_names", "c"),
            _ if takes_coordinates => ("z", "z_supplementary", "rbind"),
            _ => ("x", "x_supplementary", "rbind"),
        };
        let (mut parts, mut options) = (active.to_owned(), String::new());
        let mut add_range = |option: &str, start: usize, count: usize| match count {
            1 => options += &format!(", {option} = {}", start + 1),
            _ => options += &format!(", {option} = {}:{}", start + 1, start + count),
        };
        if !study.supplementary_rows.is_empty() {
            parts = format!("{bind}({active}, {supplementary})");
            let option = if analysis == Analysis::Ca { "row.sup" } else { "ind.sup" };
            add_range(option, study.get_row_count(), study.supplementary_rows.len());
        }
        let mut column_count = study.columns.len();
        for (variable, option, count) in [
            ("numbers", "quanti.sup", self.columns.numbers.len()),
            ("categories", "quali.sup", self.columns.categories.len()),
        ] {
            if count > 0 && analysis == Analysis::Pca {
                parts += &format!(", {variable}");
                add_range(option, column_count, count);
                column_count += count;
            }
        }
        let has_gap = |column: &&grappe_table::Column| {
            self.get_rows().iter().any(|&it| column.is_missing(it))
        };
        if analysis == Analysis::Pca && self.columns.numbers.iter().any(has_gap) {
            self.output.write_dependency("fill_missing");
            parts = parts.replace("numbers", "fill_missing(numbers, w)");
        }
        let analysis = <&str>::from(analysis);
        self.output.write_comment(&format!("script-{analysis}"));
        self.write(
            &format!("factominer-{analysis}"),
            &[
                ("parts", &parts),
                ("is_normed", &if is_normed { "TRUE" } else { "FALSE" }),
                ("axis_count", &axis_count),
                ("options", &options),
            ],
        );
        self.write("factominer-eigenvalues", &[("axis_count", &axis_count)]);
    }

    pub(super) fn write_hcpc(
        &mut self,
        axis_count: usize,
        order: &[usize],
        cut: &[u32],
        is_consolidated: bool,
    ) {
        let (study, axes, k) = (self.study, self.get_axes(), class_sizes(cut).len());
        let scores = axes.scores(&study.points, axis_count);
        let sorted = scores.subset(order);
        let tree = TreeCall {
            space: (&sorted).into(),
            linkage: Linkage::Ward,
            cuts: &[k],
            variables: ["sorted_scores", "sorted_masses"],
        };
        let points = &sorted.unweighted();
        let rules = &Rules { passes: PASSES, ..Rules::of(Algorithm::HartiganWong) };
        let centres = Classes::of(&scores.unweighted(), &renumbered(cut), k).centres;
        // Hartigan-Wong refuses a centre that is the nearest to no row, and the lab then keeps the cut.
        let start = Start::given(points, centres)
            .ok()
            .filter(|start| is_consolidated && rules.run(points, start, &mut |_| {}).is_ok());
        let variables = ["sorted_scores", "equal_masses"];
        let consolidation =
            start.as_ref().map(|start| KMeansCall { points, rules, start, variables });

        self.write_axes(axis_count);
        let is_undetermined = has_tied_eigenvalues(axes, axis_count);
        let has_same_sign = !study.is_matrix() && axes.axes[0].iter().sum::<f64>() > TOLERANCE;
        let matches_hcpc = self.can_call_factominer()
            && axis_count > 1
            && k > 1
            && study.get_row_count() >= HCPC_MIN_ROW_COUNT
            && has_same_sign
            && !is_undetermined
            && !has_tied_first_coordinates(&sorted)
            && !tree.has_ties()
            && consolidation.as_ref().map_or(!is_consolidated, |it| it.matches_library(Dialect::R));
        if matches_hcpc {
            self.write_large_table_note(&tree);
            let is_consolidated = if is_consolidated { "TRUE" } else { "FALSE" };
            return self.write("hcpc-library", &[("k", &k), ("is_consolidated", &is_consolidated)]);
        }

        if is_undetermined {
            self.write_listed_coordinates("scores", &scores);
        } else if !has_same_sign {
            let row = self.literals.convert_index(order[order.len() - 1]);
            self.write("orient-first-axis", &[("row", &row)]);
        }
        if self.settings.analysis() != Analysis::Pca {
            self.write_coordinates();
        }
        self.write("sort-scores", &[("masses", &self.get_masses_variable())]);
        self.write_cut(&tree);
        self.write("number-sorted-cut", &[]);
        if let Some(consolidation) = consolidation {
            self.write("start-from-sorted-cut", &[]);
            self.write_kmeans_call(&consolidation);
        }
        self.write("number-along-first-axis", &[]);
    }
}
