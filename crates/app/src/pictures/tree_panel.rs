//! The panel of a dendrogram: its zoom controls, and the settings that a gesture changes.

use grappe_i18n::{Localizer, message};
use grappe_scene::Target;
use grappe_scene::dendrogram::Dendrogram;

use crate::diagnostic::SuggestedAction;
use crate::settings::schema::{K, LEAF, ZOOM};
use crate::settings::{Change, Settings};
use crate::walkthrough::{Gesture, Panel};

pub const TREE_PANEL: &str = "tree";

pub trait TreePanel {
    fn with_zoom_settings(self, settings: &Settings) -> Self;

    /// Creates the panel, whose hint is the message `height-{scale}`.
    fn create_panel(&self, scale: &str, localizer: &Localizer) -> Panel;

    /// Returns the change that pans the tree or, if `can_cut`, moves the cut.
    fn handle_gesture(&self, gesture: &Gesture, can_cut: bool) -> Option<Change>;
}

impl TreePanel for Dendrogram {
    fn with_zoom_settings(self, settings: &Settings) -> Self {
        self.with_zoom(settings.read(&ZOOM), settings.read(&LEAF))
    }

    fn create_panel(&self, scale: &str, localizer: &Localizer) -> Panel {
        let max_zoom = self.get_max_zoom();
        let create_action = |key: &str, zoom: usize| {
            SuggestedAction::new(message!(key), Change::of(&ZOOM, zoom.clamp(1, max_zoom)))
        };
        let zoom_out = create_action("zoom-out", self.zoom / 2);
        let zoom_out = if self.zoom <= 2 {
            SuggestedAction { change: zoom_out.change.and(&LEAF, ""), ..zoom_out }
        } else {
            zoom_out
        };
        Panel {
            buttons: if max_zoom > 1 {
                vec![("−", zoom_out), ("+", create_action("zoom-in", self.zoom * 2))]
            } else {
                Vec::new()
            },
            width: if max_zoom > 1 { 1.7 } else { 1.0 },
            ..Panel::new(
                TREE_PANEL,
                localizer.get_text("panel-tree"),
                localizer.get_text(&format!("height-{scale}")),
            )
        }
    }

    fn handle_gesture(&self, gesture: &Gesture, can_cut: bool) -> Option<Change> {
        match gesture.target {
            _ if gesture.panel != TREE_PANEL => None,
            Some(Target::Backdrop) if gesture.is_drag => {
                let middle = gesture.viewport.world.get_centre().x - gesture.get_displacement().x;
                Some(Change::of(&LEAF, middle.round().clamp(1.0, self.get_leaf_count() as f64)))
            }
            Some(Target::Individual(_)) => None,
            _ if can_cut => {
                let class_count = self.count_classes_at(gesture.get_position().y);
                Some(Change::of(&K, class_count.min(K.kind.range()?.1)))
            }
            _ => None,
        }
    }
}
