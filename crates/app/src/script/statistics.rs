//! What a script prints about distances and partitions: inertia, profiles, agreement, choice of k.

use grappe_core::gap::{Design, Frame, Rule};
use grappe_core::kmeans::{Algorithm, Rules};
use grappe_core::scaling::Scale;

use super::trees::{TreeCall, get_hclust_method};
use super::{Choice, Clusterer, Dialect, Family, Script};
use crate::factors::Analysis;

impl Script<'_> {
    pub(super) fn write_distance_matrix(&mut self) {
        self.write_distances(self.study.metric.distance, "z");
        self.write("print-distances", &[("diagonal", &self.study.get_space().between(0, 0))]);
    }

    pub(super) fn write_huygens(&mut self) {
        self.write_coordinates();
        self.write("huygens", &[("masses", &self.get_masses_variable())]);
    }

    pub(super) fn write_profiles(&mut self) {
        match self.settings.analysis() {
            _ if self.study.is_matrix() => {}
            Analysis::Pca => {
                let name = if self.has_missing_values() { "observed" } else { "x" };
                self.write("describe-numbers", &[("name", &name), ("columns", &"x_columns")]);
            }
            Analysis::Ca => self.write("describe-counts", &[]),
            Analysis::Mca => {
                if !self.columns.numbers.is_empty() {
                    self.write("drop-binned-answers", &[]);
                }
                self.write("describe-categories", &[("name", &"answers")]);
            }
        }
        if !self.columns.numbers.is_empty() {
            self.write(
                "describe-numbers",
                &[("name", &"numbers"), ("columns", &"numbers_columns")],
            );
        }
        if !self.columns.categories.is_empty() {
            self.write("describe-categories", &[("name", &"categories")]);
        }
    }

    pub(super) fn write_comparison(&mut self, sides: &[Clusterer; 2], second_scale: Option<Scale>) {
        self.write_classes(&sides[0]);
        self.write("keep-partition", &[("name", &"first")]);
        let rescaled = second_scale.and_then(|scale| Some((scale, self.study.with_scale(scale)?)));
        if let Some((scale, _)) = rescaled {
            self.write_scaled_coordinates(scale);
        }
        self.write_classes_in(
            rescaled.as_ref().map_or(self.study, |it| &it.1).get_space(),
            &sides[1],
        );
        self.write("keep-partition", &[("name", &"second")]);
        self.write("agreement", &[]);
    }

    pub(super) fn write_choice(&mut self, choice: &Choice) {
        let (study, max_k) = (self.study, choice.max_k);
        self.write_coordinates();
        match &choice.family {
            &Family::Tree(linkage) => {
                let cuts = &(1..=max_k).collect::<Vec<_>>();
                self.write_tree(&TreeCall {
                    space: study.get_space(),
                    linkage,
                    cuts,
                    variables: ["z", "w"],
                });
                self.write("tree-partitions", &[("max_k", &max_k)]);
            }
            Family::KMeans(starts) => {
                let rows = self.literals.format_rows(&starts.concat().concat(), 25);
                let options = self.write_kmeans_options(&Rules::of(Algorithm::Hartigan));
                self.write(
                    "kmeans-partitions",
                    &[
                        ("rows", &rows),
                        ("max_k", &max_k),
                        ("start_count", &starts[0].len()),
                        ("options", &options),
                    ],
                );
            }
        }
        if study.metric.is_euclidean {
            self.write("print-within", &[]);
        }
        if choice.sample_rows.len() < study.get_row_count() {
            self.write(
                "sample-rows",
                &[("rows", &self.literals.format_rows(&choice.sample_rows, 25))],
            );
            self.write_distances(study.metric.distance, "z_sample");
        } else {
            self.write("all-rows", &[]);
            self.write_distances(study.metric.distance, "z");
        }
        let is_weighted = study.points.weights().iter().any(|&weight| weight != 1.0);
        self.write(if is_weighted { "silhouette-function" } else { "silhouette-library" }, &[]);
        self.write("silhouettes", &[]);
        if let Some((design, rule, row_count)) = choice.gap.filter(|_| self.dialect == Dialect::R) {
            self.write_gap(&choice.family, &design, rule, row_count);
        }
        self.write("match-partitions", &[("k", &choice.k)]);
    }

    fn write_gap(&mut self, family: &Family, design: &Design, rule: Rule, row_count: usize) {
        match *family {
            Family::KMeans(_) => self.write("gap-by-kmeans", &[]),
            Family::Tree(linkage) => {
                let power = if linkage.can_invert() { "^2" } else { "" };
                self.write(
                    "gap-by-tree",
                    &[("power", &power), ("method", &get_hclust_method(linkage))],
                );
            }
        }
        let rule = match rule {
            Rule::Tibshirani => "Tibs2001SEmax",
            Rule::FirstMax => "firstSEmax",
            Rule::GlobalMax => "globalmax",
        };
        self.write(
            "gap",
            &[
                ("row_count", &row_count),
                ("max_k", &design.max_k),
                ("reference_count", &design.references),
                ("power", &if design.squared { 2 } else { 1 }),
                ("space", &if design.frame == Frame::Axes { "scaledPCA" } else { "original" }),
                ("rule", &rule),
            ],
        );
    }
}
