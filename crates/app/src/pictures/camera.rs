//! A 3D camera that a drag rotates. The third coordinate is vertical.

use grappe_i18n::{Localizer, message};
use grappe_scene::{Point, Scene, Target, Viewport, point};

use crate::diagnostic::SuggestedAction;
use crate::settings::schema::{TILT, TURN};
use crate::settings::{Change, Settings};
use crate::walkthrough::{Gesture, Panel};

/// The name of the panel that shows the 3D view.
pub const SPACE_PANEL: &str = "space";

/// The orientation of the view. Both angles are in degrees.
#[derive(Clone, Copy)]
pub struct Camera {
    pub turn: f64,
    pub tilt: f64,
}

impl Camera {
    pub fn new(settings: &Settings) -> Self {
        Self { turn: settings.read(&TURN), tilt: settings.read(&TILT) }
    }

    pub fn project_point(self, [x, y, z]: [f64; 3]) -> Point {
        let (rotated, (sine, cosine)) =
            (point(x, y).rotate_angle(self.turn.to_radians()), self.tilt.to_radians().sin_cos());
        point(rotated.x, rotated.y * sine + z * cosine)
    }

    fn create_rotation_change(self, delta: Point) -> Change {
        Change::of(&TURN, (self.turn + delta.x).round().rem_euclid(360.0).abs())
            .and(&TILT, (self.tilt + delta.y).round().clamp(0.0, 90.0).abs())
    }

    pub fn create_panel(self, title: String, localizer: &Localizer) -> Panel {
        let create_button = |symbol, key: &str, x, y| {
            (symbol, SuggestedAction::new(message!(key), self.create_rotation_change(point(x, y))))
        };
        let buttons = vec![
            create_button("←", "turn-left", -15.0, 0.0),
            create_button("→", "turn-right", 15.0, 0.0),
            create_button("↑", "tilt-up", 0.0, -15.0),
            create_button("↓", "tilt-down", 0.0, 15.0),
        ];
        Panel { buttons, ..Panel::new(SPACE_PANEL, title, localizer.get_text("drag-to-turn")) }
    }

    /// Makes the whole of `scene` a drag target.
    pub fn enable_drag(scene: &mut Scene, view: Viewport) {
        scene.viewport = Some(view);
        scene.add_hit_area(scene.get_bounds(), Target::Backdrop, true);
    }

    pub fn handle_gesture(self, gesture: &Gesture) -> Option<Change> {
        (gesture.panel == SPACE_PANEL && gesture.is_drag).then(|| {
            self.create_rotation_change(
                (gesture.path[gesture.path.len() - 1] - gesture.path[0]) * 0.5,
            )
        })
    }
}
