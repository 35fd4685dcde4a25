//! Icons as SVG paths in a 16 × 16 view box, so that they need no font.

use grappe_scene::element::{Element, create_element};

pub const FIRST: &str = "M4 3v10M12 3 7 8l5 5";
pub const BACK: &str = "M10.5 3l-5 5 5 5";
pub const NEXT: &str = "M5.5 3l5 5-5 5";
pub const LAST: &str = "M12 3v10M4 3l5 5-5 5";
pub const PLAY: &str = "M4.5 3v10l8-5z";
pub const PAUSE: &str = "M5.5 3v10M10.5 3v10";
pub const QUESTION_MARK: &str = "M5 5.5a3 3 0 1 1 4.6 2.5C8.6 8.6 8 9.2 8 10.5M8 13.5h0";
pub const GRID: &str = "M2.5 3.5h11v9h-11zM2.5 7h11M6.5 3.5v9";
pub const FULL_SCREEN: &str = "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4";
pub const CLOSE: &str = "M4 4l8 8M12 4l-8 8";
pub const REFRESH: &str = "M13 8a5 5 0 1 1-1.7-3.8M12 1.5v3H9";
pub const UNDO: &str = "M5.5 3l-3 3 3 3M3 6h7a3.5 3.5 0 0 1 0 7H7";
pub const REDO: &str = "M10.5 3l3 3-3 3M13 6H6a3.5 3.5 0 0 0 0 7h3";
pub const MOVE: &str = "M8 2v12M2 8h12M6 4l2-2 2 2M6 12l2 2 2-2M4 6 2 8l2 2M12 6l2 2-2 2";
pub const PAINT: &str = "M14 2 7 9M7 9c-3-1-2.5 3-5 4 3 1.5 6.5-.5 5-4z";
pub const ERASE: &str = "M6 13 2.5 9.5l7-7 4 4L7 13zM6 6l4 4M7 13h6";

pub fn create_icon(path: &str) -> Element {
    create_element("svg.icon")
        .with_attribute("viewBox", "0 0 16 16")
        .with_attribute("aria-hidden", "true")
        .with_child(create_element("path").with_attribute("d", path))
}

/// Creates the logo, a bunch of grapes that hangs from a dendrogram.
pub fn create_logo() -> Element {
    let grapes = "M4 13h0M12 13h0M20 13h0M8 19h0M16 19h0M12 25h0";
    create_element("svg.logo")
        .with_attribute("viewBox", "0 0 24 29")
        .with_attribute("aria-hidden", "true")
        .with_child(create_element("path").with_attribute("d", "M12 1v10M4 11V6h16v5"))
        .with_child(create_element("path.grapes").with_attribute("d", grapes))
}
