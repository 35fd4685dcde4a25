//! What the controls and the keys do.

use grappe_scene::Target;
use strum::{EnumString, IntoStaticStr};

use super::{Direction, Effect, Lab, Request};
use crate::file::{File, Opened};
use crate::methods;
use crate::settings::schema::{
    self, Accepts, BY, COMMENTS, DATA, EXERCISE, Kind, LESSON, METHOD, NAMES, PANELS, REPORT,
    STEPS, STUDENT, VERSION,
};
use crate::settings::{Change, OWN, PAPER, link};

/// An action comes with the name and the value of its control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    First,
    Back,
    Next,
    Last,
    Play,
    Pause,
    PlayOrPause,
    Seek,
    /// Gives the named setting the value.
    Pick,
    /// Gives the named setting a fresh seed.
    Reseed,
    /// Adds the column to the named list, or takes it out.
    Column,
    /// Applies the change that the value spells out.
    Change,
    /// The same, to the request that was refused.
    Mend,
    /// Gives the value as a name to the class with this key.
    Name,
    /// The same for the comment under a figure.
    Comment,
    /// Gives the value to the named part of the table.
    Revise,
    /// Opens an empty table.
    Blank,
    /// Erases the work in view or, with the value `all`, every stored one.
    Forget,
    /// Anything in a lesson, an exercise or a guess.
    Course,
    /// A choice in "Share and embed".
    Share,
    Export,
    Dialect,
    /// Closes the alert or, with the value `status`, the status bar.
    Dismiss,
    Cancel,
    Undo,
    Redo,
    /// Keeps the value as the text of the paste box.
    PasteText,
    Tool,
    Tab,
    Drawer,
    /// Lights the target that the value spells out.
    Point,
}

/// A part of the page that opens over the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Drawer {
    Settings,
    Paste,
    Notes,
    Script,
    Export,
    Share,
}

impl Lab {
    /// `command` is Ctrl, or ⌘ on a Mac; `key` is then in upper case if Shift is held. A key that
    /// has nothing left to do is the host page's.
    pub fn handle_key(&mut self, key: &str, command: bool) -> bool {
        let action = match (key, command) {
            ("ArrowRight" | "PageDown", false) if !self.timeline.is_at_end() => Action::Next,
            ("ArrowLeft" | "PageUp", false) if self.timeline.get_previous_stop().is_some() => {
                Action::Back
            }
            ("Home", false) => Action::First,
            ("End", false) => Action::Last,
            (" ", false) => Action::PlayOrPause,
            ("Escape", false) if self.drawer.is_some() => Action::Drawer,
            ("z", true) => Action::Undo,
            ("Z" | "y", true) => Action::Redo,
            _ => return false,
        };
        self.handle_action(action, "", "");
        true
    }

    pub fn handle_action(&mut self, action: Action, name: &str, value: &str) {
        use Action::*;
        if action != Point {
            (self.copied, self.paste.is_opening) = (None, false);
        }
        match action {
            Pick | Reseed | Column | Change | Mend | Name | Comment | Revise | Course => {
                self.track_action(&mut |lab| lab.run_action(action, name, value))
            }
            _ => self.run_action(action, name, value),
        }
    }

    fn run_action(&mut self, action: Action, name: &str, value: &str) {
        let timeline = &mut self.timeline;
        timeline.is_playing &= !matches!(
            action,
            Action::First | Action::Back | Action::Next | Action::Last | Action::Seek
        );
        match action {
            Action::First => timeline.jump_to(0),
            Action::Back => timeline.step_back(),
            Action::Next => timeline.step_forward(),
            Action::Last => timeline.jump_to(usize::MAX),
            Action::Pause => timeline.is_playing = false,
            Action::PlayOrPause if timeline.is_playing => timeline.is_playing = false,
            Action::Play | Action::PlayOrPause => timeline.start_playback(),
            Action::Seek => {
                let change = link::from_pairs(vec![(link::STEP.into(), value.into())]);
                match (change.step, &self.pending) {
                    (Some(step), None) => timeline.jump_to(step),
                    _ => self.apply_change(&change),
                }
            }
            Action::Pick => self.pick_value(name, value),
            Action::Reseed => self
                .pick_value(name, &self.entropy.map_or(1, |draw| draw() % 1_000_000).to_string()),
            Action::Column => self.toggle_column(name, value),
            Action::Change => self.apply_suggestion(self.get_request(), value),
            Action::Mend => {
                // An offer in the paste box opens the pasted text again.
                self.paste.is_opening = self.drawer.take_if(|it| *it == Drawer::Paste).is_some();
                let refused = self.failed.take().map(|failed| failed.request);
                self.apply_suggestion(refused.unwrap_or_else(|| self.get_request()), value);
            }
            Action::Name => {
                self.change_as_work(self.get_request().settings.pairing(&NAMES, name, value))
            }
            Action::Comment => {
                self.change_as_work(self.get_request().settings.pairing(&COMMENTS, name, value))
            }
            Action::Revise => self.apply_revision(name, value),
            Action::Blank => self.open_file(Ok(Opened {
                file: Some(File { name: String::new(), sheets: Vec::new() }),
                state: None,
            })),
            Action::Forget => self.erase_work(value == "all"),
            Action::Course => self.handle_course_action(name, value),
            Action::Share => self.set_share_option(name, value),
            Action::Export => self.requested_export = Some(value.to_owned()),
            Action::Dialect => self.dialect = value.parse().unwrap_or_default(),
            Action::Dismiss if value == "status" => (self.status, self.failed) = (None, None),
            Action::Dismiss => (self.alert, self.failed) = (None, None),
            Action::Cancel => self.cancel_job(),
            Action::Undo => self.undo(),
            Action::Redo => self.step_history(Direction::Redo),
            Action::PasteText => self.paste.text = value.to_owned(),
            Action::Tool => self.tool = value.parse().unwrap_or_default(),
            Action::Tab => self.tab = Some(value.to_owned()),
            Action::Drawer => {
                self.close_sharing();
                self.drawer = value.parse().ok().filter(|&drawer| self.drawer != Some(drawer))
            }
            Action::Point => self.hover = Target::from_attribute(value),
        }
    }

    fn pick_value(&mut self, name: &str, value: &str) {
        let Some(setting) = schema::find(name) else { return };
        if let Some(id) = value.strip_prefix("work:").filter(|_| setting == &DATA) {
            return self.effects.push(Effect::Recall { id: id.to_owned() });
        }
        if setting == &METHOD && [LESSON.name, EXERCISE.name].contains(&value) {
            let bookmarks = &self.course.bookmarks;
            return self.apply_change(&if value == LESSON.name {
                bookmarks.get_lesson_entry()
            } else {
                bookmarks.get_exercise_entry()
            });
        }
        self.drawer = self.drawer.filter(|_| setting != &REPORT);
        let follow_up =
            self.shown.as_ref().map(|shown| shown.walkthrough.get_dependent_change(setting));
        let mut request = self.get_request_for_control(setting);
        let mut change =
            follow_up.unwrap_or_default().and(setting, value).with_normalised_student();
        // A new student starts from the version that the element sets.
        if setting == &STUDENT {
            let assignment = self.course.assignment.as_ref();
            change =
                change.and(&VERSION, assignment.and_then(|it| it.chosen(&VERSION)).unwrap_or(""));
        }
        if setting == &METHOD {
            change = change.and(&REPORT, "").and(&STEPS, "").and(&PANELS, "").out_of_lesson();
            // An exercise's few rows suit no other method: the user's table comes back, or an example.
            if request.settings.has_exercise()
                && request.settings.is(&DATA, PAPER)
                && value != "table"
            {
                change =
                    change.and(&DATA, if request.suspended_settings.is_some() { OWN } else { "" });
            }
        }
        // The table view is of the table in view, and hands it on.
        if setting == &METHOD && (value == "table" || request.settings.is(&METHOD, "table")) {
            request.settings.keep_example();
        }
        // A view that reads classes takes those in view, with their table.
        let source = request.settings.source().name;
        if setting == &METHOD
            && methods::find_method(value).reads_partition
            && BY.kind.choices().contains(&source)
        {
            request.settings.keep_example();
            change = change.and(&BY, source);
        }
        self.apply_user_change(request, change);
    }

    fn apply_user_change(&mut self, request: Request, change: Change) {
        let change = self.preserve_point_edits(&request.settings, change);
        self.apply_change_to(request, &change);
    }

    fn apply_suggestion(&mut self, mut request: Request, change: &str) {
        let mut change = link::decode(change);
        if change.value(EXERCISE.name).is_some() && !request.settings.has_exercise() {
            change = self.course.bookmarks.assignment_settings.clone().then(change);
        }
        request.settings.keep_example_for(&change);
        self.apply_user_change(request, change);
    }

    fn toggle_column(&mut self, list: &str, name: &str) {
        let (Some(shown), Some(setting)) = (&self.shown, schema::find(list)) else { return };
        let listed = shown.list_columns(setting);
        let names: Vec<&String> = match setting.kind {
            Kind::Columns(Accepts::Rows) => shown.table.row_names.iter().collect(),
            _ => shown.table.columns.iter().map(|it| &it.name).collect(),
        };
        let kept = |column: &&String| listed.contains(column) != (*column == name);
        let columns: Vec<&str> = names.into_iter().filter(kept).map(String::as_str).collect();
        let change = Change::of(setting, crate::settings::join_columns(&columns));
        self.apply_user_change(self.get_request(), change);
    }
}
