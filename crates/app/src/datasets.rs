//! The built-in tables and generators, each with the settings that it opens with.

use grappe_core::shapes::Shape;
use grappe_i18n::Language;
use grappe_table::{Role, Table, Values};
use strum::VariantNames;

use crate::factors::Analysis;
use crate::settings::Settings;
use crate::settings::schema::{DATA, K, LINKAGE, POINTS, SAMPLE, SCALE, Setting, TABLE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Course,
    Classic,
    Generated,
}

struct Dataset {
    name: &'static str,
    csv: &'static str,
    group: Group,
    /// The scale, the number of classes and the linkage.
    preset: [&'static str; 3],
    roles: &'static [(&'static str, Role)],
}

impl Dataset {
    /// Returns the table without import notes, which are about users' files.
    fn read_table(&self) -> Option<Table> {
        let table = grappe_table::read_table(self.csv, Default::default()).ok()?;
        Some(Table { notes: Vec::new(), ..table })
    }
}

macro_rules! dataset {
    ($name:literal, $group:ident, $preset:expr $(, $column:literal: $role:ident)*) => {
        Dataset {
            name: $name,
            csv: include_str!(concat!("../../../www/data/", $name, ".csv")),
            group: Group::$group,
            preset: $preset,
            roles: &[$(($column, Role::$role)),*],
        }
    };
}

static TABLES: &[Dataset] = &[
    dataset!("alcohol", Course, ["none", "2", "ward"]),
    dataset!("milk-alcohol", Course, ["none", "2", "average"]),
    dataset!("diets", Course, ["standard-sample", "3", "ward"]),
    dataset!("diets-levels", Course, ["none", "3", "ward"]),
    dataset!("decastar", Course, ["standard", "3", "ward"], "Points": Supplementary),
    dataset!("courses", Course, ["standard", "2", "ward"]),
    dataset!("professions", Course, ["standard", "2", "ward"]),
    dataset!("incomes", Course, ["none", "3", "ward"], "Effectif": Mass),
    dataset!("inversion", Course, ["none", "2", "centroid"]),
    dataset!("iris", Classic, ["standard-sample", "3", "ward"]),
    dataset!("USArrests", Classic, ["standard", "4", "ward"]),
    dataset!("faithful", Classic, ["standard", "2", "ward"]),
    dataset!("ruspini", Classic, ["none", "4", "ward"]),
    dataset!("hair-eye", Classic, ["none", "2", "ward"]),
    dataset!("animals", Classic, ["none", "3", "average"]),
];

/// The ordered levels of `diets-levels`, which count as 1, 2 and 3 outside an MCA.
const LEVELS: [&str; 3] = ["bas", "moyen", "haut"];

pub fn names() -> impl Iterator<Item = &'static str> {
    Shape::VARIANTS.iter().copied().chain(TABLES.iter().map(|table| table.name))
}

fn find(name: &str) -> Option<&'static Dataset> {
    TABLES.iter().find(|table| table.name == name)
}

pub fn group(name: &str) -> Option<Group> {
    name.parse::<Shape>().ok().map(|_| Group::Generated).or(find(name).map(|table| table.group))
}

pub fn preset(name: &str, setting: &Setting) -> Option<&'static str> {
    let place = [&SCALE, &K, &LINKAGE].iter().position(|it| *it == setting)?;
    let generated = |shape: Shape| ["none", ["2", "3"][shape.groups() - 2], "ward"];
    Some(name.parse().map(generated).ok().or(find(name).map(|table| table.preset))?[place])
}

/// The built-in table that the settings name.
pub fn table(settings: &Settings) -> Option<Table> {
    let name = settings.get(&DATA);
    if let Ok(shape) = name.parse::<Shape>() {
        let points = shape.generate(settings.read(&POINTS), settings.read(&SAMPLE)).ok()?;
        return Some(Table::from_numbers(&["x", "y"], points.values()));
    }
    let dataset = find(name)?;
    let mut table = dataset.read_table()?;
    for column in &mut table.columns {
        let level = |row| LEVELS.iter().position(|&level| Some(level) == column.get_category(row));
        let ranks = (0..table.row_names.len()).map(|row| level(row).map(|it| it as f64 + 1.0));
        if let Some(ranks) =
            ranks.collect::<Option<_>>().filter(|_| settings.analysis() != Analysis::Mca)
        {
            (column.values, column.role) = (Values::Numbers(ranks), Role::Active);
        }
        if let Some(&(_, role)) = dataset.roles.iter().find(|role| role.0 == column.name) {
            column.role = role;
        }
    }
    let translate =
        |name: &mut String| *name = translated(ROWS, name, settings.language()).to_owned();
    table.row_names.iter_mut().for_each(translate);
    for column in &mut table.columns {
        column.name = settings.column(&column.name).to_owned();
        if let Values::Categories { levels, .. } = &mut column.values {
            levels.iter_mut().for_each(translate);
        }
    }
    Some(table)
}

/// The names in the built-in tables. A line has one as in its file, in English and in French.
pub const COLUMNS: &str = include_str!("../../../www/wording/columns.txt");
pub const ROWS: &str = include_str!("../../../www/wording/rows.txt");

/// A name, given in any of its spellings, as a language shows it.
pub fn translated<'a>(names: &'static str, name: &'a str, language: Language) -> &'a str {
    let line = names.lines().find(|line| line.split('|').any(|spelling| spelling == name));
    line.and_then(|line| line.split('|').nth(1 + usize::from(language == Language::Fr)))
        .unwrap_or(name)
}

/// The rows and the columns of that table, known without generating it.
pub fn size(settings: &Settings) -> (usize, usize) {
    match find(settings.get(&DATA)).and_then(Dataset::read_table) {
        Some(table) => (table.row_names.len(), table.columns.len()),
        None if let Some(text) = settings.chosen(&TABLE) => {
            (text.lines().count(), text.len() / 2 / text.lines().count())
        }
        None => (settings.read(&POINTS), 2),
    }
}
