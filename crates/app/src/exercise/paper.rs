//! The table of `data="paper"`: the text of the `table` setting, or else small integers generated
//! from the exercise's seed. Links hold seeds, so the sequence of random draws must never change.

use grappe_core::random::Random;
use grappe_i18n::message;
use grappe_table::{Note, Options, Sheet, Table};

use super::{Problem, compute_seed, get_kind};
use crate::diagnostic::Diagnostic;
use crate::selection::Selection;
use crate::settings::schema::{EXERCISE, LINKAGE, TABLE};
use crate::settings::{Change, Settings};
use crate::study::PreparedData;

/// The number of tables to try, after which the last one is used even if it is unsuitable.
const MAX_ATTEMPT_COUNT: usize = 3_000;

/// The type of table to generate. Each variant holds the row count, then any column count.
#[derive(Clone, Copy)]
pub enum TableSpec {
    Points(usize, usize),
    /// Variables whose scales differ widely.
    Mixed(usize, usize),
    /// Manhattan distances between points of a grid.
    Matrix(usize),
}

impl TableSpec {
    fn generate_table(self, random: &mut Random) -> Table {
        let list_letters = |count: usize| ('A'..).take(count).map(String::from).collect::<Vec<_>>();
        let mut draw_integers = |count: usize, max_value: usize| -> Vec<f64> {
            (0..count).map(|_| (1 + random.below(max_value)) as f64).collect()
        };
        let add_row_names =
            |rows, table| Table { row_names: list_letters(rows), has_row_names: true, ..table };
        match self {
            Self::Points(rows, 1) => {
                add_row_names(rows, Table::from_numbers(&["x"], &draw_integers(rows, 20)))
            }
            Self::Points(rows, width) => add_row_names(
                rows,
                Table::from_numbers(
                    &["x", "y", "z", "u", "v"][..width],
                    &draw_integers(rows * width, 9),
                ),
            ),
            Self::Mixed(rows, width) => {
                let values: Vec<f64> = draw_integers(rows * width, 9)
                    .iter()
                    .zip([1.0, 20.0, 2.0, 5.0].iter().cycle())
                    .map(|(value, unit)| value * unit)
                    .collect();
                add_row_names(rows, Table::from_numbers(&["x", "y", "z", "u"][..width], &values))
            }
            Self::Matrix(rows) => {
                let coordinates = draw_integers(2 * rows, 14);
                let list_points = || coordinates.chunks_exact(2);
                let values: Vec<f64> = list_points()
                    .flat_map(|a| list_points().map(|b| (a[0] - b[0]).abs() + (a[1] - b[1]).abs()))
                    .collect();
                let names = list_letters(rows);
                let table = Table::from_numbers(
                    &names.iter().map(String::as_str).collect::<Vec<_>>(),
                    &values,
                );
                add_row_names(rows, Table { notes: vec![Note::DistanceMatrix], ..table })
            }
        }
    }
}

pub(super) fn prepare_data(table: &Table, settings: &Settings) -> Result<PreparedData, Diagnostic> {
    PreparedData::new(table, Selection::on_page(table, &[], settings)?, settings, None)
}

pub fn create_table(settings: &Settings) -> Result<Table, Diagnostic> {
    if let Some(text) = settings.chosen(&TABLE) {
        return Ok(Sheet::from_text(text).read_table(Options::default())?);
    }
    // The generated table must not depend on the method that displays it.
    let mut exercise_settings = settings.clone();
    exercise_settings.apply(
        &Change::of(&EXERCISE, settings.get(&EXERCISE))
            .and(&LINKAGE, settings.chosen(&LINKAGE).unwrap_or_default()),
    )?;
    let (mut random, mut last_result) =
        (Random::new(compute_seed(settings)), Err(message!("job-failed").into()));
    for _ in 0..MAX_ATTEMPT_COUNT {
        let table = get_kind(settings).table_spec.generate_table(&mut random);
        let Ok(study) = prepare_data(&table, &exercise_settings) else { continue };
        let is_non_degenerate = study.points.count_distinct(usize::MAX) == study.get_row_count()
            && study.points.constant_columns().is_empty()
            && study
                .get_space()
                .condensed()
                .is_ok_and(|distances| distances.iter().all(|&it| it > 1e-6));
        match Problem::from_data(&study, &exercise_settings) {
            Ok(problem) if is_non_degenerate && !problem.is_unsuitable => return Ok(table),
            Ok(_) => last_result = Ok(table),
            Err(diagnostic) => last_result = last_result.or(Err(diagnostic)),
        }
    }
    last_result
}
