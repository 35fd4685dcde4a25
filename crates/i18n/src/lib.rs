//! Messages, numbers and formulas as typed data, and their text in each language.
//! The Fluent resources are in `www/wording/`.

mod formula;
mod language;
mod localizer;
mod message;
mod numbers;

pub use formula::{Formula, FormulaBuilder, Math};
pub use language::Language;
pub use localizer::Localizer;
pub use message::{Argument, Message};
