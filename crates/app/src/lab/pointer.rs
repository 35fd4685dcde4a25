//! Scenes, and what a pointer does in them: hover, drag, and edit the points.

use grappe_i18n::Localizer;
use grappe_scene::{Hit, Measure, Point, Scene, Shape, Target, Viewport, find_hit, point};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{CurrentResult, Lab};
use crate::edits::{self, Edit};
use crate::pictures::cloud::{CLOUD_PANEL, Cloud};
use crate::settings::Change;
use crate::settings::schema::{CENTRES, EDITS, HIDE};
use crate::walkthrough::{FrameContext, Gesture};

/// In pixels: how far a click may stray, how far apart painted points fall, and the eraser's reach.
const MAX_CLICK_DISTANCE: f64 = 4.0;
const BRUSH_SPACING: f64 = 14.0;
const ERASER_RADIUS: f64 = 14.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    /// Drags its target. In some methods, a click on no target adds a point.
    #[default]
    Move,
    Paint,
    Erase,
}

/// What a pointer can find in a scene, as it was last drawn.
pub(super) struct Surface {
    panel: String,
    hits: Vec<Hit>,
    viewport: Viewport,
}

/// A gesture always applies to what was shown when it began.
pub(super) struct Press {
    gesture: Gesture,
    shown: CurrentResult,
    step: usize,
    /// Whether it has changed anything yet.
    acted: bool,
    /// Whether the latest history entry is that of this gesture.
    is_recorded: bool,
}

impl Lab {
    /// The shapes of a panel, now.
    pub fn draw_panel(
        &mut self,
        panel: &str,
        size: Point,
        measure: Measure,
        localizer: &Localizer,
    ) -> Vec<Shape> {
        let Some(shown) = &self.shown else { return Vec::new() };
        let mut scene = Scene::new(size, measure);
        scene.viewport = self
            .press
            .as_ref()
            .filter(|it| it.gesture.panel == panel)
            .map(|it| it.gesture.viewport);
        shown.walkthrough.draw_panel(panel, &self.get_frame_context(localizer), &mut scene);
        self.draw_guess(panel, &mut scene);
        self.surfaces.retain(|surface| surface.panel != panel);
        self.surfaces.push(Surface {
            panel: panel.to_owned(),
            hits: scene.hits,
            viewport: scene.viewport.unwrap_or_default(),
        });
        scene.shapes
    }

    fn find_hit(&self, panel: &str, at: Point, slack: f64) -> Option<&Hit> {
        find_hit(self.get_hits(panel), at, slack)
    }

    pub(super) fn get_hits(&self, panel: &str) -> &[Hit] {
        self.surfaces.iter().find(|surface| surface.panel == panel).map_or(&[], |it| &it.hits)
    }

    pub(crate) fn can_edit(&self, panel: &str) -> bool {
        let editable = |shown: &CurrentResult| {
            shown.study.is_editable()
                && !shown.request.settings.has_exercise()
                && !shown.request.settings.list(&HIDE).contains(&"tools")
        };
        panel == CLOUD_PANEL && self.shown.as_ref().is_some_and(editable)
    }

    /// Whether a press here would start a drag, so that a finger must not scroll the page.
    pub fn can_drag(&self, panel: &str, at: Point, slack: f64) -> bool {
        let editing = self.can_edit(panel);
        let is_held =
            |hit: &Hit| hit.draggable && (editing || !matches!(hit.target, Target::Individual(_)));
        editing && self.tool != Tool::Move || self.find_hit(panel, at, slack).is_some_and(is_held)
    }

    /// The CSS cursor for a place.
    pub fn get_cursor(&self, panel: &str, at: Point) -> &'static str {
        match self.find_hit(panel, at, 0.0).map(|hit| hit.target) {
            _ if self.can_edit(panel) && self.tool != Tool::Move => "crosshair",
            _ if self.can_drag(panel, at, 0.0) => "grab",
            Some(Target::Item(_)) => "pointer",
            _ => "",
        }
    }

    /// `slack` widens each target, for a finger.
    pub fn handle_pointer_down(&mut self, panel: &str, at: Point, slack: f64) {
        // A press that closes a drawer does nothing else.
        if self.drawer.take().is_some() {
            return;
        }
        self.start_press(panel, at, self.find_hit(panel, at, slack).map(|hit| hit.target));
    }

    pub(super) fn start_press(&mut self, panel: &str, at: Point, target: Option<Target>) {
        let surface = self.surfaces.iter().find(|surface| surface.panel == panel);
        let (Some(shown), Some(surface), None) = (self.shown.clone(), surface, &self.pending)
        else {
            return;
        };
        let gesture = Gesture {
            panel: panel.to_owned(),
            target,
            viewport: surface.viewport,
            path: vec![at],
            is_drag: false,
        };
        self.timeline.is_playing = false;
        self.timeline.jump_to(self.timeline.step);
        (self.hover, self.drawer) = (target, None);
        self.press = Some(Press {
            gesture,
            shown,
            step: self.timeline.step,
            acted: false,
            is_recorded: false,
        });
    }

    /// Says whether anything has changed.
    pub fn handle_pointer_move(&mut self, panel: &str, at: Point, localizer: &Localizer) -> bool {
        let Some(Press { gesture, .. }) = &mut self.press else {
            let hover = self.find_hit(panel, at, 0.0).map(|hit| hit.target);
            return std::mem::replace(&mut self.hover, hover) != hover;
        };
        gesture.path.push(at);
        gesture.is_drag |= at.distance(gesture.path[0]) > MAX_CLICK_DISTANCE;
        // A worker is left to finish: the release will send the last position.
        let acts = gesture.is_drag && self.pending.is_none();
        if acts {
            self.apply_gesture(false, localizer);
        }
        acts
    }

    pub fn handle_pointer_up(&mut self, localizer: &Localizer) {
        self.apply_gesture(true, localizer);
        self.press = None;
    }

    /// The browser has taken the pointer over, to scroll.
    pub fn handle_pointer_cancel(&mut self, localizer: &Localizer) {
        if self.press.as_ref().is_some_and(|press| press.acted) {
            self.apply_gesture(true, localizer);
        }
        self.press = None;
    }

    /// Whether what is pointed at is still the same thing in a new result.
    pub(super) fn keeps_hover(&self, next: &CurrentResult) -> bool {
        self.press.as_ref().is_some_and(|press| {
            press.gesture.is_drag
                && self.tool == Tool::Move
                && press.shown.study.get_row_count() == next.study.get_row_count()
        })
    }

    fn apply_gesture(&mut self, released: bool, localizer: &Localizer) {
        let gesture = self.press.as_ref().map(|press| press.gesture.clone());
        let is_guess = gesture.is_some_and(|gesture| self.handle_guess_gesture(&gesture, released));
        let Some(press) = self.press.as_ref().filter(|_| !is_guess) else { return };
        let editing = self.can_edit(&press.gesture.panel);
        let at = FrameContext { step: press.step, ..self.get_resting_context(localizer) };
        let response = || press.shown.walkthrough.handle_gesture(&press.gesture, &at);
        let change = match editing {
            true if self.tool != Tool::Move => press.create_point_edit(self.tool),
            true => response().or_else(|| press.create_point_edit(Tool::Move)),
            false => response(),
        };
        let Some(change) = change else { return };
        let at_end = press.step == press.shown.walkthrough.get_step_count();
        let step = change.step.unwrap_or(if at_end { usize::MAX } else { press.step });
        let held = (!released).then(|| press.shown.study.scaling.clone());
        let (before, was_recorded) = (press.shown.request.clone(), press.is_recorded);
        let mut request = before.clone();
        request.settings.keep_example_for(&change);
        if request.settings.apply(&change).is_err() {
            return self
                .show_alert(grappe_i18n::message!("too-many-edits", most = edits::MOST).into());
        }
        if was_recorded {
            self.history.discard_latest();
        }
        let is_recorded = self.record_edit(&before, &request);
        self.press.iter_mut().for_each(|it| (it.acted, it.is_recorded) = (true, is_recorded));
        self.submit_request(request, Some(step), held);
    }
}

impl Press {
    fn create_point_edit(&self, tool: Tool) -> Option<Change> {
        let (gesture, study) = (&self.gesture, &self.shown.study);
        let view = gesture.viewport;
        let place = |row: usize| point(study.points.row(row)[0], study.points.row(row)[1]);
        let raw = |at: Point| Cloud::to_table_units(study, at, view).try_into().unwrap_or_default();
        let adds_point = self.shown.request.settings.method().adds_point_on_click
            && !gesture.is_drag
            && view.screen.contains_point(gesture.path[0]);
        let new: Vec<Edit> = match (tool, gesture.target) {
            (Tool::Move, Some(Target::Individual(row))) if gesture.is_drag => {
                let to = view
                    .screen
                    .clamp_point(view.to_screen(place(row) + gesture.get_displacement()));
                vec![Edit::Move(row, raw(view.to_world(to)))]
            }
            (Tool::Move, None) if adds_point => vec![Edit::Add(raw(gesture.get_position()))],
            (Tool::Move, _) => Vec::new(),
            (Tool::Paint, _) => {
                let spots = resample_path(&gesture.path, BRUSH_SPACING)
                    .into_iter()
                    .enumerate()
                    .map(|(index, at)| at + get_brush_offset(index));
                spots
                    .filter(|&at| view.screen.contains_point(at))
                    .map(|at| Edit::Add(raw(view.to_world(at))))
                    .collect()
            }
            (Tool::Erase, _) => {
                let spots = resample_path(&gesture.path, ERASER_RADIUS / 2.0);
                let is_hit = |&row: &usize| {
                    spots.iter().any(|at| at.distance(view.to_screen(place(row))) <= ERASER_RADIUS)
                };
                (0..study.get_row_count()).rev().filter(is_hit).map(Edit::Remove).collect()
            }
        };
        let pinned = self.shown.walkthrough.get_pinned_settings();
        let get_removed_point = |edit: &Edit| match edit {
            Edit::Remove(row) => Some(study.to_table_units(study.points.row(*row))),
            _ => None,
        };
        let removed: Vec<Vec<f64>> = new.iter().filter_map(get_removed_point).collect();
        let centres =
            pinned.value(CENTRES.name).unwrap_or(self.shown.request.settings.get(&CENTRES));
        let dropped = edits::drop_centres_at(centres, &removed);
        let earlier =
            edits::parse(self.shown.request.settings.get(&EDITS)).filter(|_| !new.is_empty())?;
        Some(pinned.then(dropped).and(&EDITS, edits::write(&[earlier, new].concat())))
    }
}

/// Evenly spaced places along a path, from its start.
fn resample_path(path: &[Point], spacing: f64) -> Vec<Point> {
    let mut spots = vec![path[0]];
    for &at in path {
        while let Some(&last) = spots.last().filter(|last| last.distance(at) >= spacing) {
            spots.push(last.lerp(at, spacing / last.distance(at)));
        }
    }
    spots
}

/// The spray of the brush. It depends on the index alone, so painted points hold still.
fn get_brush_offset(index: usize) -> Point {
    let mut random = grappe_core::random::Random::new(index as u64);
    point(random.normal(), random.normal()) * if index == 0 { 0.0 } else { 9.0 }
}
