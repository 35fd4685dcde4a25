//! Everything Grappe does, with no DOM. See `ARCHITECTURE.md` for the path of the data.

pub mod chart;
mod datasets;
pub mod description;
mod edits;
mod export;
mod extras;
pub mod factors;
pub mod file;
pub mod formula;
pub mod job;
pub mod lab;
pub mod listing;
mod memo;
pub mod methods;
pub mod notice;
pub mod problem;
mod revisions;
pub mod saved;
pub mod scene;
pub mod script;
pub mod selection;
pub mod settings;
mod study;
mod timeline;
pub mod view;
pub mod walkthrough;
pub mod wording;
