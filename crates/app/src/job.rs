//! All the computing between a table and a walkthrough, as a value that a worker can be sent.

use std::rc::Rc;

use grappe_core::Progress;
use grappe_core::scaling::Scaling;
use grappe_i18n::message;
use grappe_table::{Column, Options, Sheet, Table, Values};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::datasets::{self, Group};
use crate::diagnostic::Diagnostic;
use crate::export::report::{self, Chapter};
use crate::factors::Analysis;
use crate::methods::{Input, get_method_functions};
use crate::settings::schema::*;
use crate::settings::{Change, OWN, PAPER, Settings};
use crate::shared_table::read_sheet;
use crate::study::PreparedData;
use crate::{edits, exercise, revisions};

/// Operations that fit in a frame.
const MAX_OPERATIONS_PER_FRAME: f64 = 4e6;
/// Bytes of text that hold too few rows for any method to take long, and that are read within a frame.
const MAX_INLINE_TEXT_BYTES: [usize; 2] = [4_000, 200_000];

/// The settings that say how a user's file is read.
pub(crate) static IMPORT_SETTINGS: [&Setting; 5] = [&SHEET, &SEPARATOR, &DECIMAL, &HEADER, &TOTALS];

#[derive(Serialize, Deserialize)]
pub(crate) enum Source {
    BuiltIn,
    Blank,
    Sheet(Sheet),
    Table(Rc<Table>),
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub(crate) source: Source,
    pub(crate) settings: Settings,
    pub(crate) frozen_scaling: Option<Scaling>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Outcome {
    /// Unless the job was given it.
    pub table: Option<Rc<Table>>,
    pub study: Rc<PreparedData>,
    /// Encoded, since each method has its own type of trace.
    pub trace: Vec<u8>,
    pub chapters: Vec<Chapter>,
}

impl Job {
    /// Whether it takes no longer than so many frames.
    pub(crate) fn fits_in_frames(&self, frames: f64) -> bool {
        let (is_table, changes) =
            (self.settings.is(&METHOD, "table"), self.settings.get(&CHANGES).len());
        let is_short =
            |bytes: usize| bytes + changes <= MAX_INLINE_TEXT_BYTES[usize::from(is_table)];
        let (rows, columns) = match &self.source {
            _ if self.settings.has_report() => return false,
            Source::Blank => return is_short(0),
            Source::Sheet(sheet) => return is_short(sheet.text.len()),
            Source::BuiltIn if !is_short(0) => return false,
            Source::BuiltIn => datasets::size(&self.settings),
            Source::Table(table) if self.settings.analysis() == Analysis::Mca => {
                let count_levels = |column: &Column| match &column.values {
                    Values::Categories { levels, .. } => levels.len(),
                    Values::Numbers(_) => 3,
                };
                (table.row_names.len(), table.columns.iter().map(count_levels).sum())
            }
            Source::Table(table) => (table.row_names.len(), table.columns.len()),
        };
        let added_count = self.settings.get(&EDITS).matches('a').count();
        let (rows, columns) = ((rows + added_count) as f64, columns as f64);
        (get_method_functions(&self.settings).estimate_operation_count)(
            rows,
            columns,
            &self.settings,
        ) + rows * columns * columns.min(rows).max(20.0)
            <= frames * MAX_OPERATIONS_PER_FRAME
    }

    fn read_table(&self) -> Result<Rc<Table>, Diagnostic> {
        let mut table = match &self.source {
            Source::Table(table) => return Ok(table.clone()),
            Source::BuiltIn if self.settings.is(&DATA, PAPER) => {
                exercise::create_table(&self.settings)?
            }
            Source::BuiltIn => {
                datasets::table(&self.settings).ok_or(message!("table-not-in-link"))?
            }
            Source::Blank => Table::create_blank(),
            Source::Sheet(sheet) => read_sheet(sheet, get_import_options(&self.settings))?,
        };
        if self.settings.chosen(&CHANGES).is_some() {
            revisions::apply(&mut table, &self.settings)?;
        }
        Ok(Rc::new(table))
    }

    pub(crate) fn run(&self, progress: Progress) -> Result<Outcome, Diagnostic> {
        let (settings, method) = (&self.settings, get_method_functions(&self.settings));
        let table = self.read_table()?;
        let mut analyse = || {
            let edited = edits::apply(&table, settings)?;
            let current = edited.as_ref().map_or(&*table, |edited| &edited.table);
            let selection = (method.select)(current, settings)?;
            let mut study =
                PreparedData::new(current, selection, settings, self.frozen_scaling.clone())?;
            if let Some(edited) = edited {
                study = study.with_point_edits(edited);
            }
            let input =
                Input { table: study.get_table(&table), prepared: &study, settings, classes: None };
            let trace = (method.run)(input, progress)?;
            let chapters = match settings.has_report() {
                true => report::compute_chapters(input, &trace, progress),
                false => Vec::new(),
            };
            let table = (!matches!(self.source, Source::Table(_))).then(|| table.clone());
            Ok(Outcome { table, study: Rc::new(study), trace, chapters })
        };
        // The table view takes whatever could be read.
        analyse().map_err(|diagnostic: Diagnostic| {
            match settings.is(&DATA, OWN) || settings.chosen(&CHANGES).is_some() {
                true => diagnostic
                    .with_suggestion(message!("offer-table"), Change::of(&METHOD, "table")),
                false => diagnostic,
            }
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        encode(self)
    }
}

/// What a worker does: takes a job's bytes, and gives the bytes of the reply.
pub fn run_bytes(job: &[u8], progress: Progress) -> Vec<u8> {
    encode(&decode::<Job>(job).and_then(|job| job.run(progress)))
}

pub(crate) fn encode<T: Serialize>(value: &T) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Diagnostic> {
    postcard::from_bytes(bytes).map_err(|_| message!("job-failed").into())
}

fn get_import_options(settings: &Settings) -> Options {
    Options {
        separator: settings.get(&SEPARATOR).parse().ok(),
        decimal: settings.get(&DECIMAL).parse().ok(),
        header: (!settings.is(&HEADER, "auto")).then(|| settings.is(&HEADER, "yes")),
        keep_totals: settings.is(&TOTALS, "keep"),
    }
}

/// The settings that decide which table is read, and how.
pub(crate) fn list_table_settings(settings: &Settings) -> Vec<&'static Setting> {
    match settings.get(&DATA) {
        OWN => [&[&DATA, &CHANGES], &IMPORT_SETTINGS[..]].concat(),
        PAPER if settings.chosen(&TABLE).is_some() => vec![&DATA, &CHANGES, &TABLE],
        PAPER if settings.has_exercise() => {
            vec![&DATA, &CHANGES, &EXERCISE, &STUDENT, &SALT, &VERSION, &LINKAGE]
        }
        PAPER => vec![&DATA, &CHANGES, &EXERCISE, &STUDENT, &SALT, &VERSION],
        name if datasets::group(name) == Some(Group::Generated) => {
            vec![&DATA, &CHANGES, &POINTS, &SAMPLE]
        }
        _ => vec![&DATA, &CHANGES],
    }
}

/// The settings that a job reads. A change to any other needs no new job.
pub(crate) fn list_job_settings(settings: &Settings) -> Vec<&'static Setting> {
    let cloud: &[&Setting] =
        if settings.method().has_cloud { &[&COLUMNS, &SCALE] } else { &[&COLUMNS] };
    [
        &list_table_settings(settings),
        &[&METHOD, &EDITS, &MASS, &MISSING, &REPORT][..],
        &if settings.has_report() {
            [settings.method().primary_controls, settings.method().advanced_controls].concat()
        } else {
            Vec::new()
        },
        cloud,
        settings.method().inputs,
        settings.source().inputs,
    ]
    .concat()
}

/// Those, and the ones that change what is shown of the result.
pub(crate) fn list_used_settings(settings: &Settings) -> Vec<&'static Setting> {
    let mut used = [
        &list_job_settings(settings),
        settings.method().primary_controls,
        settings.method().advanced_controls,
    ]
    .concat();
    used.retain(|setting| *setting != &REPORT);
    used
}
