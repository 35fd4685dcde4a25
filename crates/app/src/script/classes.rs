//! Defines a script's `classes`, for any clusterer.

use grappe_core::metric::Space;

use super::trees::TreeCall;
use super::{Clusterer, Script};

impl Script<'_> {
    pub(super) fn write_classes(&mut self, clusterer: &Clusterer) {
        self.write_classes_in(self.study.get_space(), clusterer);
    }

    /// `space` holds the rows of the script's `z`, which are the study's unless they were rescaled.
    pub(super) fn write_classes_in(&mut self, space: Space, clusterer: &Clusterer) {
        match clusterer {
            Clusterer::KMeans { rules, start } => self.write_kmeans(space.points, rules, start),
            Clusterer::WithoutEmptyClasses(clusterer) => {
                self.write_classes_in(space, clusterer);
                self.write("skip-empty-classes", &[]);
            }
            Clusterer::BestKMeans { rules, starts, numbers_by_appearance } => {
                self.write_best_kmeans(rules, starts);
                if *numbers_by_appearance {
                    self.write("number-by-appearance", &[]);
                }
            }
            &Clusterer::Tree(linkage, k) => {
                self.write_cut(&TreeCall { space, linkage, cuts: &[k], variables: ["z", "w"] });
            }
            Clusterer::Divisive(k) => self.write_divisive(*k),
            Clusterer::Mixed(mixed) => self.write_mixed(mixed),
            Clusterer::Hcpc { axis_count, order, cut, is_consolidated } => {
                self.write_hcpc(*axis_count, order, cut, *is_consolidated);
            }
            Clusterer::Category(name) => {
                self.write_columns("category", &[self.find_column(name)]);
                self.write("category", &[]);
            }
            Clusterer::Cuts(k) => self.write("cuts", &[("k", k)]),
            Clusterer::Segmentation { predictors, depth } => {
                let columns: Vec<_> =
                    predictors.iter().map(|name| self.find_column(name)).collect();
                self.write_columns("predictors", &columns);
                self.write("segmentation", &[("depth", depth)]);
            }
        }
    }
}
