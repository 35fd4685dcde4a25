//! The pictures that several methods share, and that depend on the prepared data or the settings.

pub(crate) mod camera;
pub(crate) mod cloud;
mod cloud_axes;
mod partition_plot;
pub(crate) mod plot;
pub(crate) mod tree_panel;
