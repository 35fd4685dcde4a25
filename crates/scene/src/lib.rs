//! Pictures and pages as plain data. This crate knows no method and no setting.
//!
//! A [`Scene`] holds the shapes of one picture, and the [`Target`]s that a pointer can hit.
//! An [`element::Element`] is a tree of HTML, SVG or MathML.

pub mod axes;
pub mod chart;
pub mod colouring;
pub mod dendrogram;
pub mod element;
mod frame;
pub mod geometry;
mod hit;
pub mod labels;
pub mod markup;
pub mod math;
mod scene;
pub mod series;
mod style;
pub mod svg;
pub mod text_alternative;
pub mod text_table;
pub mod tree_plot;

pub use frame::FrameContext;
pub use geometry::{Point, Rect, Viewport, point};
pub use hit::{Hit, Target, find_hit};
pub use scene::{DataRecord, Drawing, Measure, Scene, Shape};
pub use style::{Anchor, CLASS_COLOUR_COUNT, ColourToken, Font, Glyph, Paint, Stroke};
