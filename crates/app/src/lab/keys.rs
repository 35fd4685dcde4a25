//! The keyboard in a picture: it goes from one target to the next, and clicks or drags there.

use grappe_i18n::{Localizer, localize};
use grappe_scene::{Target, point};

use super::Lab;
use crate::settings::schema::{CUT, K};

/// Pixels that a key drags by.
const KEYBOARD_STEP_PIXELS: f64 = 10.0;

impl Lab {
    /// Says whether the key has a meaning there.
    pub fn handle_panel_key(
        &mut self,
        panel: &str,
        key: &str,
        shift: bool,
        localizer: &Localizer,
    ) -> bool {
        let hits = self.get_hits(panel);
        let pointed = |hit: &grappe_scene::Hit| Some(hit.target) == self.hover;
        let by = match (key, shift) {
            ("ArrowDown" | "ArrowUp", false) => {
                let next = match key {
                    "ArrowDown" => hits.iter().rposition(pointed).map_or(0, |place| place + 1),
                    _ => {
                        (hits.iter().position(pointed).unwrap_or(0) + hits.len()).saturating_sub(1)
                    }
                };
                self.hover = hits.get(next % hits.len().max(1)).map(|hit| hit.target);
                return true;
            }
            ("Enter", _) => point(0.0, 0.0),
            ("ArrowLeft", true) => point(-KEYBOARD_STEP_PIXELS, 0.0),
            ("ArrowRight", true) => point(KEYBOARD_STEP_PIXELS, 0.0),
            ("ArrowUp", true) => point(0.0, -KEYBOARD_STEP_PIXELS),
            ("ArrowDown", true) => point(0.0, KEYBOARD_STEP_PIXELS),
            _ => return false,
        };
        let Some(hit) = hits.iter().find(|hit| pointed(hit)).cloned() else { return false };
        // A cut may have only a few places, far apart: the drag goes on until it changes something.
        let (before, from) = (self.get_request().settings, hit.area.get_centre());
        self.start_press(panel, from, Some(hit.target));
        for reach in 1..if hit.target == Target::Cut { 60 } else { 2 } {
            self.handle_pointer_move(panel, from + by * f64::from(reach), localizer);
            if !self.get_request().settings.agree(&before, &[&K, &CUT]) {
                break;
            }
        }
        self.handle_pointer_up(localizer);
        self.hover = Some(hit.target).filter(|_| key != "Enter" || self.hover.is_some());
        true
    }

    /// What is pointed at, for a screen reader.
    pub(crate) fn get_hovered_name(&self, localizer: &Localizer) -> Option<String> {
        Some(match self.hover? {
            Target::Individual(row) => self.shown.as_ref()?.study.names.get(row)?.clone(),
            Target::Centre(class) => localize!(localizer, "centre-number", class = class + 1),
            Target::Cut => localizer.get_text("the-cut"),
            _ => return None,
        })
    }
}
