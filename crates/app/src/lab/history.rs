//! Undo and redo. An entry holds only the settings that one user action changed, so undoing it
//! reverts nothing else. Entries belong to one table, so undo never leaves that table.

use super::{Lab, Request};
use crate::settings::Settings;
use crate::settings::schema::*;

const MAX_ENTRY_COUNT: usize = 200;

/// The settings that select a view or a task. They are not recorded, and undo keeps their values.
static NAVIGATION_SETTINGS: [&Setting; 29] = [
    &METHOD,
    &DATA,
    &WORK,
    &REPORT,
    &SENTENCES,
    &ANGLE,
    &TURN,
    &TILT,
    &PICKED,
    &LEAVES,
    &PACE,
    &ZOOM,
    &LEAF,
    &GUESS,
    &PANELS,
    &STEPS,
    &LESSON,
    &LESSON_TEXT,
    &SECTIONS,
    &SECTION,
    &PAGE,
    &EXERCISE,
    &STUDENT,
    &VERSION,
    &SOLUTIONS,
    &SPEED,
    &PICTURES,
    &LANG,
    &HIDE,
];

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Undo,
    Redo,
}

struct Entry {
    /// The names of the settings to restore.
    names: Vec<String>,
    /// The values of those settings.
    values: Settings,
}

impl Entry {
    fn new(source: &Settings, settings: &[&Setting]) -> Self {
        let mut values = Settings::default();
        values.adopt(source, settings);
        Self { names: settings.iter().map(|setting| setting.name.to_owned()).collect(), values }
    }
}

#[derive(Default)]
pub(crate) struct History {
    /// A request on the table that the entries belong to.
    owner: Option<Request>,
    /// Indexed by `Direction`.
    stacks: [Vec<Entry>; 2],
}

impl History {
    pub fn belongs_to(&self, request: &Request) -> bool {
        self.owner.as_ref().is_some_and(|owner| owner.has_source_of(request))
    }

    /// Records the difference between two requests on one table. Returns whether there was one.
    pub fn record(&mut self, before: &Request, after: &Request) -> bool {
        let [old, new] = [before, after].map(|request| request.settings.with_example_pinned());
        let is_changed = |setting: &&Setting| {
            !NAVIGATION_SETTINGS.contains(setting) && old.get(setting) != new.get(setting)
        };
        let changed: Vec<&Setting> = ALL.iter().copied().filter(is_changed).collect();
        if changed.is_empty() || !old.agree(&new, &[&METHOD]) {
            return false;
        }
        if !self.belongs_to(after) {
            *self = Self { owner: Some(after.clone()), ..Self::default() };
        }
        let [undo, redo] = &mut self.stacks;
        undo.push(Entry::new(&old, &changed));
        undo.drain(..undo.len().saturating_sub(MAX_ENTRY_COUNT));
        redo.clear();
        true
    }

    /// Removes the latest entry. A drag replaces its own entry at each pointer move.
    pub fn discard_latest(&mut self) {
        self.stacks[Direction::Undo as usize].pop();
    }

    pub fn can_step(&self, direction: Direction, request: &Request) -> bool {
        self.belongs_to(request) && !self.stacks[direction as usize].is_empty()
    }

    /// Applies the next entry to `request`, and returns false if there is none.
    fn step(&mut self, direction: Direction, request: &mut Request) -> bool {
        let current = request.settings.with_example_pinned();
        while self.can_step(direction, request)
            && let Some(entry) = self.stacks[direction as usize].pop()
        {
            let settings: Vec<&Setting> =
                entry.names.iter().filter_map(|name| find(name)).collect();
            let mut restored = current.clone();
            restored.adopt(&entry.values, &settings);
            // The entry of a change that was refused or cancelled has nothing to revert.
            if !restored.agree(&current, &settings) {
                self.stacks[1 - direction as usize].push(Entry::new(&current, &settings));
                request.settings.adopt(&entry.values, &settings);
                return true;
            }
        }
        false
    }
}

impl Lab {
    pub(crate) fn can_step_history(&self, direction: Direction) -> bool {
        self.history.can_step(direction, &self.get_request())
    }

    pub(super) fn step_history(&mut self, direction: Direction) {
        let mut request = self.get_request();
        if self.history.step(direction, &mut request) {
            self.status = None;
            self.submit_request(request, None, None);
        }
    }
}
