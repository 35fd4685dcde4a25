//! Hit testing: which object of a scene is under the pointer.

use serde::{Deserialize, Serialize};

use crate::geometry::{Point, Rect};

/// An object that can be hovered. It is highlighted in every panel that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Individual(usize),
    Centre(usize),
    Class(usize),
    Pair(usize, usize),
    /// An index into a list that the walkthrough shows.
    Item(usize),
    Cut,
    /// The background of a scene that can be panned or rotated.
    Backdrop,
}

impl Target {
    /// Serialises the target as the value of an HTML attribute.
    pub fn to_attribute(self) -> String {
        let bytes = postcard::to_allocvec(&self).expect("an enum of integers serialises");
        bytes.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn from_attribute(text: &str) -> Option<Self> {
        postcard::from_bytes(&text.split(' ').flat_map(str::parse).collect::<Vec<u8>>()).ok()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub area: Rect,
    /// The distance outside `area`, in pixels, up to which the pointer still hits it.
    pub reach: f64,
    pub target: Target,
    pub draggable: bool,
}

/// Returns the hit area that `position` is deepest in, or the last drawn of several. `tolerance`,
/// in pixels, enlarges every area for touch input.
pub fn find_hit(hits: &[Hit], position: Point, tolerance: f64) -> Option<&Hit> {
    let get_distance = |hit: &Hit| match hit.target {
        Target::Backdrop if hit.area.contains_point(position) => tolerance,
        _ => hit.area.clamp_point(position).distance(position) - hit.reach,
    };
    let candidates = hits.iter().rev().filter(|hit| get_distance(hit) <= tolerance);
    candidates.min_by(|a, b| get_distance(a).total_cmp(&get_distance(b)))
}
