//! Tests `grappe-core` against R's results, naive algorithms and theorems.

mod agreement;
mod arbitrary;
mod choosing;
mod cuts;
mod descriptions;
mod distances;
mod factors;
mod hartigan_wong;
mod hcpc;
mod kmeans_properties;
mod kmeans_reference;
mod long_tables;
mod other_trees;
mod pca_reference;
mod reference;
mod seeded;
mod segmentation;
mod starts;
mod tree_properties;
mod tree_reference;
