//! The values of the settings: those that were chosen, over the defaults.

mod controls;
pub mod link;
mod notation;
#[cfg(test)]
mod reference;
pub mod schema;
mod setting;

use std::str::FromStr;

use grappe_core::metric::Distance;
use grappe_i18n::{Language, Message};
use notation::{checked, parse_span, split_names, split_words};
pub(crate) use notation::{
    join_columns, parse_point, parse_points, strip_leading_zeros, write_names, write_point,
};
use schema::*;
use serde::{Deserialize, Serialize};

use crate::factors::Analysis;
use crate::{datasets, methods};

/// The value of `data` that stands for the user's own table.
pub const OWN: &str = "own";
/// The same for the table that is spelt out in `table`, or else drawn for the exercise.
pub const PAPER: &str = "paper";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// By name; each value has been checked.
    chosen: Vec<(String, String)>,
    /// The default language.
    browser: Language,
}

/// New values for some settings, and perhaps the step to show. An empty value means the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub values: Vec<(String, String)>,
    pub step: Option<usize>,
}

impl Change {
    pub fn of(setting: &Setting, value: impl ToString) -> Self {
        Self::default().and(setting, value)
    }

    pub fn and(mut self, setting: &Setting, value: impl ToString) -> Self {
        self.values.push((setting.name.to_owned(), value.to_string()));
        self
    }

    /// Also leaves the lesson, whether it is built in or a teacher's.
    pub fn out_of_lesson(self) -> Self {
        self.and(&LESSON, "").and(&LESSON_TEXT, "")
    }

    /// Removes the leading zeros of a student's number, so that `03` is `3`.
    pub fn with_normalised_student(mut self) -> Self {
        for (_, value) in self.values.iter_mut().filter(|pair| pair.0 == STUDENT.name) {
            *value = strip_leading_zeros(value.trim()).to_owned();
        }
        self
    }

    /// A step past the end means the last one.
    pub fn at(self, step: usize) -> Self {
        Self { step: Some(step), ..self }
    }

    pub fn then(mut self, other: Self) -> Self {
        self.values.extend(other.values);
        Self { step: other.step.or(self.step), ..self }
    }

    /// Returns the settings that it gives a value to, or resets.
    pub fn get_settings(&self) -> Vec<&'static Setting> {
        schema::ALL.iter().copied().filter(|setting| self.value(setting.name).is_some()).collect()
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.values.iter().rfind(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }
}

impl Settings {
    pub fn new(browser: Language) -> Self {
        Self { chosen: Vec::new(), browser }
    }

    /// Returns the settings that hold exactly the values of `change`, which come from other
    /// settings and so are valid. No value resets another.
    pub(crate) fn from_valid_change(change: &Change) -> Self {
        let mut settings = Self::default();
        for setting in change.get_settings() {
            let value = change.value(setting.name).filter(|value| !value.is_empty());
            settings.store(setting, value.map(str::to_owned));
        }
        settings
    }

    pub fn language(&self) -> Language {
        Language::from_tag(self.get(&LANG)).unwrap_or(self.browser)
    }

    /// The name of a column as the table has it: a built-in table follows the language.
    pub fn column<'a>(&self, name: &'a str) -> &'a str {
        if !self.is_built_in() {
            name
        } else {
            datasets::translated(datasets::COLUMNS, name, self.language())
        }
    }

    pub fn chosen(&self, setting: &Setting) -> Option<&str> {
        self.chosen.iter().find(|pair| pair.0 == setting.name).map(|pair| pair.1.as_str())
    }

    /// The chosen value, or else that of the method's example, of the table, or of the schema.
    pub fn get(&self, setting: &Setting) -> &str {
        let among = |pairs: &[(&Setting, &'static str)]| {
            pairs.iter().find(|it| it.0 == setting).map(|it| it.1)
        };
        match self.chosen(setting) {
            Some(value) => value,
            None if setting == &METHOD => setting.default,
            // A factor analysis is normed as in FactoMineR, and `HCPC` finds its own number of classes.
            None if setting == &SCALE && self.source().has_axes => setting.default,
            // On paper, values are raw, and the seed chooses the linkage.
            None if setting == &SCALE && self.has_exercise() => "none",
            None if setting == &LINKAGE && self.has_exercise() => "",
            None if setting == &EXERCISE => self.list(&KINDS).first().unwrap_or(&setting.default),
            None if setting == &K && self.source().name == "hcpc" => "",
            None => among(self.example())
                .or_else(|| datasets::preset(self.get(&DATA), setting))
                .unwrap_or(setting.default),
        }
    }

    /// The value of a setting whose kind guarantees that it parses as `T`.
    pub fn read<T: FromStr>(&self, setting: &Setting) -> T {
        self.get(setting).parse().unwrap_or_else(|_| unreachable!("{}", setting.name))
    }

    pub fn is(&self, setting: &Setting, value: &str) -> bool {
        self.get(setting) == value
    }

    pub fn list(&self, setting: &Setting) -> Vec<&str> {
        split_words(self.get(setting))
    }

    /// The names in a list of columns.
    pub fn columns(&self, setting: &Setting) -> Vec<String> {
        split_names(setting, self.get(setting))
            .iter()
            .map(|name| self.column(name).to_owned())
            .collect()
    }

    pub(crate) fn method(&self) -> &'static methods::Entry {
        methods::find_method(self.get(&METHOD))
    }

    fn example(&self) -> &'static [(&'static Setting, &'static str)] {
        if self.chosen(&DATA).is_some() { &[] } else { self.method().example }
    }

    /// Applies the valid values, and says what is wrong with the first that is not.
    pub fn apply(&mut self, change: &Change) -> Result<(), Message> {
        let mut outcome = Ok(());
        let names = |setting: &Setting| change.value(setting.name).is_some_and(|it| !it.is_empty());
        if self.is_exercise_implied_by(change) {
            self.store(&METHOD, Some(EXERCISE.name.to_owned()));
        }
        if names(&TABLE) && !names(&DATA) {
            self.set(&DATA, PAPER)?;
        }
        for setting in schema::ALL {
            if let Some(value) = change.value(setting.name) {
                outcome = outcome.and(self.set(setting, value.trim()));
            }
        }
        outcome
    }

    /// Returns true if `change` selects an exercise without naming the method.
    fn is_exercise_implied_by(&self, change: &Change) -> bool {
        let names = |setting: &Setting| change.value(setting.name).is_some_and(|it| !it.is_empty());
        names(&EXERCISE) || names(&KINDS) && self.chosen(&METHOD).is_none()
    }

    /// Returns true if `change` goes from another view to an exercise.
    pub(crate) fn is_exercise_entered_by(&self, change: &Change) -> bool {
        let method = change.value(METHOD.name);
        !self.has_exercise()
            && method.map_or(self.is_exercise_implied_by(change), |name| name == EXERCISE.name)
    }

    /// Returns the change that gives `settings` their values here, or resets those that are not chosen.
    pub(crate) fn to_change(&self, settings: &[&Setting]) -> Change {
        let add = |change: Change, it: &&Setting| change.and(it, self.chosen(it).unwrap_or(""));
        settings.iter().fold(Change::default(), add)
    }

    fn set(&mut self, setting: &Setting, value: &str) -> Result<(), Message> {
        let value = if value.is_empty() { None } else { Some(checked(setting, value)?) };
        if setting == &DATA && value.as_deref() != Some(self.get(&DATA)) {
            self.forget(if value.as_deref() == Some(OWN) { Scope::Table } else { Scope::Preset });
        } else if setting.scope == Scope::Content && value.is_some() {
            // What belongs to the example's table must not pass to another method's example.
            self.keep_example();
        }
        // Read another way, the table has other rows and columns.
        if [&SHEET, &SEPARATOR, &HEADER].contains(&setting)
            && value.as_deref().unwrap_or(setting.default) != self.get(setting)
        {
            let sheet = self.chosen(&SHEET).map(str::to_owned);
            self.forget(Scope::Content);
            self.store(&SHEET, sheet);
        }
        if setting == &COLUMNS && value.as_deref() != self.chosen(&COLUMNS) {
            [&EDITS, &CENTRES, &X, &Y, &LEAVES]
                .into_iter()
                .for_each(|setting| self.store(setting, None));
        }
        // Another lesson or section opens at its start, and another exercise on its first version.
        let resets: &[&Setting] = match setting.name {
            _ if value.as_deref().unwrap_or(setting.default) == self.get(setting) => &[],
            "lesson" | "lesson-text" => &[&LESSON, &LESSON_TEXT, &SECTIONS, &SECTION, &PAGE],
            "section" => &[&PAGE],
            "exercise" => &[&VERSION],
            _ => &[],
        };
        resets.iter().for_each(|it| self.store(it, None));
        self.store(setting, value);
        Ok(())
    }

    pub(crate) fn keep_example(&mut self) {
        for (setting, value) in self.example() {
            self.store(setting, Some(self.chosen(setting).unwrap_or(value).to_owned()));
        }
    }

    /// Returns a copy in which the values of the method's example are chosen ones.
    pub(crate) fn with_example_pinned(&self) -> Self {
        let mut pinned = self.clone();
        pinned.keep_example();
        pinned
    }

    /// An offer that leads to another method is about the table in view.
    pub(crate) fn keep_example_for(&mut self, change: &Change) {
        if change.value(METHOD.name).is_some() {
            self.keep_example();
        }
    }

    /// The method that makes the classes, where the one in view only reads them.
    pub(crate) fn source(&self) -> &'static methods::Entry {
        let name = match self.method() {
            method if method.reads_partition => self.get(&BY),
            method if method.inputs.contains(&&FAMILY) && self.is(&FAMILY, "tree") => "tree",
            method => method.name,
        };
        methods::ALL.iter().find(|method| method.name == name).unwrap_or(self.method())
    }

    pub fn analysis(&self) -> Analysis {
        let source = self.source();
        if source.inputs.contains(&&ANALYSIS) {
            self.read(&ANALYSIS)
        } else {
            source.name.parse().unwrap_or(Analysis::Pca)
        }
    }

    /// Euclidean for a method that takes no other.
    pub fn distance(&self) -> Distance {
        match self.analysis() {
            Analysis::Pca if self.source().inputs.contains(&&DISTANCE) => self.read(&DISTANCE),
            Analysis::Pca => Distance::Euclidean,
            Analysis::Ca | Analysis::Mca => Distance::ChiSquare,
        }
    }

    /// The names in a list of rows.
    pub fn rows(&self, setting: &Setting) -> Vec<String> {
        let translated = |name: String| {
            if !self.is_built_in() {
                name
            } else {
                datasets::translated(datasets::ROWS, &name, self.language()).to_owned()
            }
        };
        split_names(setting, self.get(setting)).into_iter().map(translated).collect()
    }

    /// The text that a setting of pairs holds under a key.
    pub fn pair(&self, setting: &Setting, key: &str) -> Option<String> {
        link::decode(self.get(setting)).value(key).map(str::to_owned)
    }

    /// Puts a text under a key, or takes it back if it is empty.
    pub fn pairing(&self, setting: &Setting, key: &str, text: &str) -> Change {
        let mut values = link::decode(self.get(setting)).values;
        values.retain(|pair| pair.0 != key);
        values.extend((!text.trim().is_empty()).then(|| (key.to_owned(), text.trim().to_owned())));
        Change::of(setting, link::encode(&Change { values, step: None }))
    }

    pub fn has_report(&self) -> bool {
        self.is(&REPORT, "yes") && !self.is(&METHOD, "table")
    }

    pub fn has_lesson(&self) -> bool {
        self.chosen(&LESSON).or(self.chosen(&LESSON_TEXT)).is_some()
    }

    /// Whether the user has typed something into the lab.
    pub fn has_writing(&self) -> bool {
        [&NAMES, &COMMENTS, &CHANGES].iter().any(|it| self.chosen(it).is_some())
    }

    /// Returns true if the user has moved, added or removed points, or placed centres.
    pub fn has_point_edits(&self) -> bool {
        self.chosen(&EDITS).or(self.chosen(&CENTRES)).is_some()
    }

    pub fn has_exercise(&self) -> bool {
        self.is(&METHOD, EXERCISE.name)
    }

    /// Whether the table comes from an exercise's seed.
    pub fn is_drawn(&self) -> bool {
        self.is(&DATA, PAPER) && self.chosen(&TABLE).is_none()
    }

    pub fn is_built_in(&self) -> bool {
        ![OWN, PAPER].contains(&self.get(&DATA))
    }

    /// The first number and the last.
    pub fn span(&self, setting: &Setting) -> [usize; 2] {
        parse_span(self.get(setting)).unwrap_or([0, usize::MAX])
    }

    /// Whether a click makes a whole merge, pass or row.
    pub fn is_coarse(&self) -> bool {
        self.is(&PACE, "whole")
    }

    fn store(&mut self, setting: &Setting, value: Option<String>) {
        self.chosen.retain(|pair| pair.0 != setting.name);
        self.chosen.extend(value.map(|value| (setting.name.to_owned(), value)));
    }

    /// Forgets the values whose scope is this one, or narrower.
    pub(crate) fn forget(&mut self, scope: Scope) {
        self.chosen.retain(|pair| schema::find(&pair.0).is_some_and(|it| it.scope < scope));
    }

    /// The same, and goes back to the method's example.
    pub(crate) fn reset(&mut self, scope: Scope) {
        self.forget(scope);
        self.store(&DATA, None);
    }

    /// Takes over some of the other's choices.
    pub(crate) fn adopt(&mut self, other: &Self, settings: &[&Setting]) {
        settings.iter().for_each(|it| self.store(it, other.chosen(it).map(str::to_owned)));
    }

    pub(crate) fn agree(&self, other: &Self, on: &[&Setting]) -> bool {
        on.iter().all(|setting| self.get(setting) == other.get(setting))
    }
}
