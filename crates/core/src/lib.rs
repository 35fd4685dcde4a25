//! The clustering algorithms of Grappe. The crate has no user-facing text, rendering, clock or
//! entropy source.
//!
//! ```
//! use grappe_core::tree::{Linkage, agglomerate};
//! use grappe_core::Points;
//!
//! let points = Points::new(vec![0.0, 1.0, 10.0, 12.0], 1)?;
//! let tree = agglomerate(&points, Linkage::Average, &mut |_| {})?;
//! assert_eq!(tree.cut(2)?, [0, 0, 1, 1]);
//! # Ok::<(), grappe_core::Error>(())
//! ```
#![no_std]

extern crate alloc;

pub mod agreement;
pub mod anova;
pub mod criteria;
pub mod cuts;
pub mod describe;
mod dissimilarity;
pub mod distance;
mod error;
pub mod factors;
pub mod gap;
pub mod hcpc;
mod hypergeometric;
pub mod inertia;
pub mod kmeans;
mod lanes;
pub mod metric;
pub mod mixed;
pub mod neighbours;
pub mod pca;
mod points;
pub mod random;
pub mod scaling;
pub mod segmentation;
pub mod shapes;
pub mod silhouette;
mod sweep;
pub mod tree;

pub use error::Error;
pub use points::Points;

/// A callback that receives the completed fraction of a long computation, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f64);

/// Returns the fraction of all pairs of `n` rows that include one of the first `completed_count`
/// rows.
fn compute_pair_fraction(completed_count: usize, n: usize) -> f64 {
    let remaining_fraction = (n - completed_count) as f64 / n as f64;
    1.0 - remaining_fraction * remaining_fraction
}

/// Sorts `items`. It is not inlined, so that the wasm module holds one copy of the sorting code.
#[inline(never)]
fn sort_by_key_and_index(items: &mut [(u64, usize)]) {
    items.sort_unstable();
}
