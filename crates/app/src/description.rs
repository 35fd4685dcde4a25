//! A partition described by the columns of its table, for the page and the API.

use grappe_core::Points;
use grappe_core::describe::{ByCategory, ByNumber};
use grappe_table::{Column, Purpose, Table};
use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostic;
use crate::factors::Analysis;
use crate::recoding::{needs_bins, recode_column};
use crate::selection::{collect_numbers, levels};

#[derive(Default, Serialize, Deserialize)]
pub struct Description {
    /// In the order of the columns. A variable with no value at all has no test.
    pub numbers: Vec<(String, Option<ByNumber>)>,
    /// With the names of their levels.
    pub categories: Vec<(String, Vec<String>, ByCategory)>,
    /// After a correspondence analysis, the tests of its columns, which are not in `numbers`.
    pub frequencies: Option<Frequencies>,
}

#[derive(Serialize, Deserialize)]
pub struct Frequencies {
    pub columns: Vec<String>,
    pub tests: ByCategory,
    pub grand_total: f64,
}

/// The individuals that an analysis selected from a table.
pub struct Individuals<'a> {
    pub table: &'a Table,
    pub analysis: Analysis,
    /// The index of each individual in `table`.
    pub rows: &'a [usize],
    /// The mass that the user gave each individual. It is not the row total of a CA or an MCA.
    pub masses: &'a [f64],
    /// The names of the columns that the analysis used.
    pub active_columns: &'a [String],
    /// For a CA, the table that it analysed, with one variable for each of `active_columns`.
    pub counts: Option<&'a Points>,
}

impl Description {
    /// Each of `columns` describes the individuals that have a value in it, weighted by their masses.
    pub fn new<'a>(
        individuals: &Individuals,
        columns: impl Iterator<Item = &'a Column>,
        labels: &[u32],
        k: usize,
    ) -> Result<Self, Diagnostic> {
        let Individuals { table, analysis, rows, masses, active_columns, counts } = *individuals;
        let frequencies = counts.filter(|_| analysis == Analysis::Ca).map(|counts| Frequencies {
            columns: active_columns.to_vec(),
            tests: ByCategory::from_counts(counts, labels, k),
            grand_total: counts.values().iter().sum(),
        });
        let mut description = Self { frequencies, ..Self::default() };
        for column in columns {
            let is_active = active_columns.contains(&column.name);
            // The mean of a raw count, or of a total, would only measure the sizes of the rows.
            let is_count = is_active || column.get_purpose() == Purpose::Active;
            if is_count && analysis == Analysis::Ca {
                continue;
            }
            let known: Vec<usize> =
                (0..rows.len()).filter(|&it| !column.is_missing(rows[it])).collect();
            let known_labels: Vec<u32> = known.iter().map(|&it| labels[it]).collect();
            let values = collect_numbers(table, column, rows, masses)?;
            let has_codes = is_active
                && analysis == Analysis::Mca
                && values.as_ref().is_some_and(|it| !needs_bins(it));
            if column.get_numbers().is_some() && !has_codes {
                let tests = values.map(|values| ByNumber::of(&values, &known_labels, k));
                description.numbers.push((column.name.clone(), tests));
            } else if !known.is_empty() && (is_active || table.is_category(column)) {
                let (known_rows, known_masses): (Vec<usize>, Vec<f64>) =
                    known.iter().map(|&it| (rows[it], masses[it])).unzip();
                let recoded = has_codes.then(|| recode_column(column, None, ""));
                let levels = levels(recoded.as_ref().unwrap_or(column), &known_rows);
                description.categories.extend(levels.map(|(names, codes)| {
                    let tests =
                        ByCategory::from_weighted_rows(&codes, &known_masses, &known_labels, k);
                    (column.name.clone(), names, tests)
                }));
            }
        }
        Ok(description)
    }

    /// For points that stand for no rows of a table. The variables are named by their indices.
    pub fn from_points(points: &Points, labels: &[u32], k: usize) -> Self {
        let test_column = |column: usize| {
            (column.to_string(), Some(ByNumber::of(&points.column(column), labels, k)))
        };
        Self { numbers: (0..points.width()).map(test_column).collect(), ..Self::default() }
    }
}
