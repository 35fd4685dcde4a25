//! All that a result depends on.

use std::rc::Rc;

use grappe_i18n::Message;

use crate::datasets::{self, Group};
use crate::factors::Analysis;
use crate::file::File;
use crate::job::{list_job_settings, list_table_settings};
use crate::settings::schema::{ALL, DATA, EXERCISE, METHOD, Scope};
use crate::settings::{Change, OWN, Settings};

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub settings: Settings,
    /// It stays while a built-in table is shown, and so do the settings that it was left with.
    pub file: Option<Rc<File>>,
    pub suspended_settings: Option<Settings>,
}

impl Request {
    pub fn get_own_file(&self) -> Option<&Rc<File>> {
        self.file.as_ref().filter(|_| self.settings.is(&DATA, OWN))
    }

    pub(crate) fn suspend_own_table(&mut self) {
        if self.get_own_file().is_some() {
            self.suspended_settings = Some(self.settings.clone());
        }
    }

    pub(super) fn apply(&mut self, change: &Change) -> Result<(), Message> {
        let change = &crate::course::isolate_exercise(&self.settings, change);
        match change.value(DATA.name) {
            Some(OWN) => {
                if let Some(parked) =
                    self.suspended_settings.take().filter(|_| self.get_own_file().is_none())
                {
                    self.settings.apply(&Change::of(&DATA, OWN))?;
                    // An exercise does not inherit the table's linkage.
                    let is_exercise =
                        change.value(METHOD.name).unwrap_or(self.settings.get(&METHOD))
                            == EXERCISE.name;
                    let scope = if is_exercise { Scope::Table } else { Scope::Preset };
                    let of_table: Vec<_> =
                        ALL.iter().copied().filter(|it| it.scope >= scope).collect();
                    self.settings.adopt(&parked, &of_table);
                }
            }
            Some(_) => self.suspend_own_table(),
            None => {}
        }
        self.settings.apply(change)
    }

    /// The same file or built-in table, however it is read or changed.
    pub(super) fn has_source_of(&self, other: &Self) -> bool {
        self.settings.agree(&other.settings, &[&DATA])
            && self.get_own_file().map(Rc::as_ptr) == other.get_own_file().map(Rc::as_ptr)
    }

    pub(super) fn has_table_of(&self, other: &Self) -> bool {
        self.has_source_of(other)
            && self.settings.agree(&other.settings, &list_table_settings(&self.settings))
    }

    /// The same table under the same names, which in a built-in one follow the language.
    pub(super) fn has_same_parsed_table(&self, other: &Self) -> bool {
        let is_translated = self.settings.is_built_in()
            && datasets::group(self.settings.get(&DATA)) != Some(Group::Generated);
        let key = |it: &Self| (it.settings.language(), it.settings.analysis() == Analysis::Mca);
        self.has_table_of(other) && (!is_translated || key(self) == key(other))
    }

    pub(super) fn has_job_of(&self, other: &Self) -> bool {
        self.has_same_parsed_table(other)
            && self.settings.agree(&other.settings, &list_job_settings(&self.settings))
    }
}
