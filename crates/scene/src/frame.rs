//! The inputs that differ from one frame of a walkthrough to the next.

use grappe_i18n::Localizer;

use crate::hit::Target;

#[derive(Clone, Copy)]
pub struct FrameContext<'a> {
    pub step: usize,
    /// The eased progress of the step's animation, from 0 (the previous step) to 1 (at rest).
    pub progress: f64,
    pub hover: Option<Target>,
    pub localizer: &'a Localizer,
}

impl FrameContext<'_> {
    pub fn with_progress(self, progress: f64) -> Self {
        Self { progress, ..self }
    }

    pub fn get_hovered_individual(&self) -> Option<usize> {
        if let Some(Target::Individual(index)) = self.hover { Some(index) } else { None }
    }

    /// Returns the index of the hovered item if it is below `item_count`. The list may have become
    /// shorter since the pointer moved.
    pub fn get_hovered_item(&self, item_count: usize) -> Option<usize> {
        match self.hover {
            Some(Target::Item(index)) if index < item_count => Some(index),
            _ => None,
        }
    }
}
