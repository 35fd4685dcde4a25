//! The lesson page and the exercise that the user returns to, and the isolation of an exercise from
//! the settings of the other views.

use crate::settings::schema::*;
use crate::settings::{Change, OWN, PAPER, Settings, link};

/// The settings that apply to every exercise, even one that a lesson links to.
static ASSIGNMENT_SETTINGS: [&Setting; 5] = [&KINDS, &STUDENT, &SALT, &SOLUTIONS, &VERSIONS];

/// The other settings that define an exercise.
static PROBLEM_SETTINGS: [&Setting; 11] = [
    &DATA, &TABLE, &MISSING, &COLUMNS, &MASS, &DISTANCE, &EDITS, &SCALE, &LINKAGE, &EXERCISE,
    &VERSION,
];

#[derive(Default)]
pub(crate) struct Bookmarks {
    /// The change that opens the last lesson page. It holds the text of a teacher's lesson.
    pub lesson: Option<Change>,
    /// The values of `ASSIGNMENT_SETTINGS`.
    pub assignment_settings: Change,
    /// The values of `PROBLEM_SETTINGS` in the last exercise.
    problem_settings: Change,
}

impl Bookmarks {
    pub fn get_lesson_entry(&self) -> Change {
        self.lesson.clone().unwrap_or_else(|| Change::of(&LESSON, LESSON.kind.choices()[0]))
    }

    pub fn get_exercise_entry(&self) -> Change {
        let generated = Change::of(&METHOD, EXERCISE.name).and(&DATA, PAPER).out_of_lesson();
        let mut problem = self.problem_settings.clone();
        problem.values.retain(|pair| pair.0 != DATA.name || !pair.1.is_empty());
        generated.then(self.assignment_settings.clone()).then(problem)
    }

    pub(super) fn record_exercise(&mut self, settings: &Settings) {
        self.assignment_settings = settings.to_change(&ASSIGNMENT_SETTINGS);
        self.problem_settings = settings.to_change(&PROBLEM_SETTINGS);
    }

    /// Records the values that `change` gives to `ASSIGNMENT_SETTINGS`, which a lesson page resets.
    pub fn record_assignment_settings(&mut self, change: &Change) {
        for setting in ASSIGNMENT_SETTINGS {
            if let Some(value) = change.value(setting.name) {
                let values = &mut self.assignment_settings.values;
                values.retain(|pair| pair.0 != setting.name);
                values.push((setting.name.to_owned(), value.to_owned()));
            }
        }
    }

    /// Replaces the exercise's settings by those of a link.
    pub fn reset_exercise(&mut self, link: &Change) {
        (self.assignment_settings, self.problem_settings) = Default::default();
        self.record_assignment_settings(link);
    }

    /// Clears the last exercise if it used the user's file, which is being replaced or erased.
    pub fn clear_own_table_exercise(&mut self) {
        if self.problem_settings.value(DATA.name) == Some(OWN) {
            self.problem_settings = Change::default();
        }
    }

    /// Returns one line for each bookmark, in the notation of a link.
    pub fn encode(&self) -> String {
        let lesson = self.lesson.clone().unwrap_or_default();
        [&lesson, &self.assignment_settings, &self.problem_settings].map(link::encode).join("\n")
    }

    pub fn decode(text: &str) -> Self {
        let mut changes = text.split('\n').map(link::decode);
        Self {
            lesson: changes.next().filter(|change| !change.values.is_empty()),
            assignment_settings: changes.next().unwrap_or_default(),
            problem_settings: changes.next().unwrap_or_default(),
        }
    }
}

/// If `change` goes from another view to an exercise, prefixes it with the reset of every setting
/// that the exercise would inherit from `current`.
pub(crate) fn isolate_exercise(current: &Settings, change: &Change) -> Change {
    let is_generated = change.value(DATA.name) == Some(PAPER)
        && change.value(TABLE.name).is_none_or(str::is_empty);
    let is_inherited = |setting: &&&Setting| {
        is_generated && setting.scope >= Scope::Preset
            || [&LINKAGE, &DISTANCE, &SCALE, &PANELS, &STEPS, &REPORT].contains(setting)
    };
    let is_entered = current.is_exercise_entered_by(change);
    let inherited = ALL.iter().filter(|setting| is_entered && is_inherited(setting));
    inherited.fold(Change::default(), |reset, setting| reset.and(setting, "")).then(change.clone())
}
