//! The part of a table that an analysis uses. The page and the API both choose it here.

use grappe_core::Points;
use grappe_core::metric::Distance;
use grappe_i18n::{Argument, message};
use grappe_table::{Column, Note, Role, Table, Values, find_total_columns};
use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use crate::diagnostic::{Diagnostic, SuggestedAction};
use crate::settings::schema::{COLUMNS, MASS, METHOD, MISSING};
use crate::settings::{Change, Settings, join_columns};

/// The value of `mass` that sets a table's own masses aside.
pub const EQUAL: &str = "-";

/// What to do with a row that lacks a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Missing {
    Refuse,
    Drop,
    /// Puts the weighted mean of its column in its place. A missing category or mass still drops the row.
    Mean,
}

#[derive(Clone, Copy)]
pub struct Chooser<'a> {
    pub table: &'a Table,
    /// The name of the column of masses. If it is empty, the table's own, if any.
    pub mass: &'a str,
    /// One mass for each row of the table, given apart from it. `mass` is then [`EQUAL`].
    pub mass_list: Option<&'a [f64]>,
    pub missing: Missing,
    /// Whether the numbers are counts, among which a column of totals is left out by default.
    pub has_counts: bool,
    /// The names of the supplementary rows.
    pub aside: &'a [String],
}

/// A row that is projected on the axes, and takes no part in scaling, axes, classes or descriptions.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SupplementaryRow {
    /// Its index in the table.
    pub row: usize,
    pub name: String,
    /// One value for each variable, in the units of the table.
    pub values: Vec<f64>,
}

pub struct Selection {
    /// In the units of the table.
    pub points: Points,
    /// The row of the table behind each individual.
    pub rows: Vec<usize>,
    pub supplementary_rows: Vec<SupplementaryRow>,
    pub names: Vec<String>,
    pub variables: Vec<String>,
    /// The columns that the variables come from.
    pub columns: Vec<String>,
    /// The column of masses.
    pub mass: Option<String>,
    /// Whether the points are the rows of a matrix of distances.
    pub is_matrix: bool,
    pub notes: Vec<Diagnostic>,
}

pub fn column<'a>(table: &'a Table, name: &str) -> Result<&'a Column, Diagnostic> {
    table
        .columns
        .iter()
        .find(|column| column.name == name)
        .ok_or_else(|| message!("unknown-column", column = name).into())
}

fn numbers(column: &Column) -> Result<&[f64], Diagnostic> {
    column
        .get_numbers()
        .ok_or_else(|| message!("not-a-number-column", column = &column.name).into())
}

/// Returns the levels of `rows` in order of appearance, and each row's index among them. Returns
/// `None` for a number column, or if one of `rows` has no level.
pub fn levels(column: &Column, rows: &[usize]) -> Option<(Vec<String>, Vec<u32>)> {
    let Values::Categories { levels, codes } = &column.values else { return None };
    let (mut indices, mut used) = (vec![None; levels.len()], Vec::new());
    let get_index = |&row: &usize| {
        let code = codes[row]? as usize;
        Some(*indices[code].get_or_insert_with(|| {
            used.push(levels[code].clone());
            used.len() as u32 - 1
        }))
    };
    let codes = rows.iter().map(get_index).collect::<Option<_>>()?;
    Some((used, codes))
}

/// Returns the numbers that `column` holds on `rows`, weighted by `masses` (one for each of `rows`).
/// Missing cells are skipped, and the result is `None` if no number is left.
pub fn collect_numbers(
    table: &Table,
    column: &Column,
    rows: &[usize],
    masses: &[f64],
) -> Result<Option<Points>, Diagnostic> {
    let Some(numbers) = column.get_numbers() else { return Ok(None) };
    let cells = || rows.iter().zip(masses).filter(|(row, _)| !numbers[**row].is_nan());
    if cells().next().is_none() {
        return Ok(None);
    }
    let points = Points::new(cells().map(|it| numbers[*it.0]).collect(), 1)
        .and_then(|points| points.with_weights(cells().map(|it| *it.1).collect()))
        .and_then(|points| points.check_spread().map(|()| Some(points)));
    points.map_err(|error| {
        let names: Vec<String> = cells().map(|it| table.row_names[*it.0].clone()).collect();
        Diagnostic::from_core_error(error, &names, std::slice::from_ref(&column.name))
    })
}

/// Returns the note `key` that names `columns`, unless there is none.
pub fn name_columns(key: &str, columns: &[&Column]) -> Option<Diagnostic> {
    let names = Argument::from_items(columns.iter().map(|column| &column.name));
    (!columns.is_empty()).then(|| message!(key, count = columns.len(), columns = names).into())
}

/// Adds to `notes`, unless they have it, a note that names the text columns that are not categories,
/// not ignored and not in `used`.
pub fn note_unused_text_columns(table: &Table, used: &[String], notes: &mut Vec<Diagnostic>) {
    let is_included = table.get_inclusion_mask();
    let has_text = |column: &Column| {
        column.get_numbers().is_none()
            && (0..column.get_row_count()).any(|row| is_included[row] && !column.is_missing(row))
    };
    let is_unused = |it: &&Column| {
        it.role != Role::Ignored
            && has_text(it)
            && !table.is_category(it)
            && !used.contains(&it.name)
    };
    let columns: Vec<&Column> = table.columns.iter().filter(is_unused).collect();
    notes.extend(
        name_columns("text-columns-left-out", &columns).filter(|note| !notes.contains(note)),
    );
}

/// Returns the note `key` that names the `left_out` columns, with an offer to add them to `used`.
pub fn offer_columns(key: &str, used: &[&Column], left_out: &[&Column]) -> Option<Diagnostic> {
    let names: Vec<&str> = used.iter().chain(left_out).map(|it| it.name.as_str()).collect();
    let change = Change::of(&COLUMNS, join_columns(&names));
    Some(name_columns(key, left_out)?.with_suggestion(message!("offer-use-anyway"), change))
}

impl Selection {
    pub(crate) fn on_page(
        table: &Table,
        columns: &[String],
        settings: &Settings,
    ) -> Result<Self, Diagnostic> {
        Chooser::on_page(table, settings).numbers(columns)
    }

    /// Points that come with no table.
    pub fn bare(points: Points) -> Self {
        let rows = (0..points.count()).collect();
        Self {
            points,
            rows,
            supplementary_rows: Vec::new(),
            names: Vec::new(),
            variables: Vec::new(),
            columns: Vec::new(),
            mass: None,
            is_matrix: false,
            notes: Vec::new(),
        }
    }
}

impl<'a> Chooser<'a> {
    pub(crate) fn on_page(table: &'a Table, settings: &'a Settings) -> Self {
        Self {
            table,
            mass: settings.column(settings.get(&MASS)),
            missing: if settings.method().has_cloud {
                settings.read(&MISSING)
            } else {
                Missing::Drop
            },
            mass_list: None,
            has_counts: settings.distance() == Distance::ChiSquare,
            aside: &[],
        }
    }

    pub fn mass(self) -> Result<Option<&'a Column>, Diagnostic> {
        match self.mass {
            "" => Ok(self.table.columns.iter().find(|column| column.role == Role::Mass)),
            EQUAL => Ok(None),
            name => column(self.table, name).map(Some),
        }
    }

    /// Returns the mass of each of `rows`, unchecked: it may be missing or negative.
    pub fn get_masses(self, rows: &[usize]) -> Result<Vec<f64>, Diagnostic> {
        let masses = self.mass()?.map(numbers).transpose()?.or(self.mass_list);
        Ok(rows.iter().map(|&row| masses.map_or(1.0, |masses| masses[row])).collect())
    }

    /// The active number columns, but for the masses.
    pub fn active(self) -> Vec<&'a Column> {
        self.table
            .columns
            .iter()
            .filter(|it| {
                it.role == Role::Active && it.get_numbers().is_some() && it.name != self.mass
            })
            .collect()
    }

    /// The named columns or, if there are none, the active ones.
    pub fn numbers(self, names: &[String]) -> Result<Selection, Diagnostic> {
        if names.is_empty() && self.table.notes.contains(&Note::DistanceMatrix) {
            return self.matrix();
        }
        names.iter().try_for_each(|name| column(self.table, name).and_then(numbers).map(drop))?;
        let named: Vec<&Column> =
            self.table.columns.iter().filter(|it| names.contains(&it.name)).collect();
        let columns = if names.is_empty() { self.active() } else { named };
        if !self.has_counts || !names.is_empty() {
            return self.select(&columns, &[]);
        }
        let (mut counts, mut totals) = (Vec::new(), Vec::new());
        for (column, is_total) in
            columns.iter().zip(find_total_columns(&columns, &self.get_active_rows()))
        {
            if is_total { &mut totals } else { &mut counts }.push(*column);
        }
        let mut selection = self.select(&counts, &[])?;
        selection.notes.extend(offer_columns("total-columns", &counts, &totals));
        Ok(selection)
    }

    /// The rows that are complete in `columns` and in `others`, with `columns` as their variables.
    /// A category becomes one 0/1 variable for each of its levels.
    pub fn select(self, columns: &[&Column], others: &[&Column]) -> Result<Selection, Diagnostic> {
        if columns.is_empty() {
            let has_categories = self.table.get_categories().len() > 1;
            let suggestion = has_categories
                .then(|| SuggestedAction::new(message!("offer-mca"), Change::of(&METHOD, "mca")));
            return Err(Diagnostic {
                message: message!("no-number-column"),
                suggestions: suggestion.into_iter().collect(),
            });
        }
        let (table, mass) = (self.table, self.mass()?);
        let (rows, mut notes) = self.usable_rows(columns, &[others, mass.as_slice()].concat())?;
        let (mut supplementary_rows, rows) = self.split_supplementary_rows(rows);
        let masses = self.get_masses(&rows)?;
        let (mut variables, mut sources) = (Vec::new(), Vec::new());
        for column in columns {
            let (levels, codes) =
                levels(column, &rows).unwrap_or_else(|| (vec![column.name.clone()], Vec::new()));
            let known_values = match self.missing {
                Missing::Mean => collect_numbers(table, column, &rows, &masses)?,
                _ => None,
            };
            let mean = known_values.map_or(f64::NAN, |values| values.mean()[0]);
            for SupplementaryRow { row, values, .. } in &mut supplementary_rows {
                values.extend(levels.iter().map(|level| match column.get_numbers() {
                    Some(numbers) if numbers[*row].is_nan() => mean,
                    Some(numbers) => numbers[*row],
                    None => f64::from(column.get_category(*row) == Some(level)),
                }));
            }
            sources.push((column.get_numbers(), codes, levels.len() as u32, mean));
            variables.extend(levels);
        }
        grappe_table::Limit::Cells.check(rows.len().saturating_mul(variables.len()))?;
        let mut values = Vec::with_capacity(rows.len() * variables.len());
        for (individual, &row) in rows.iter().enumerate() {
            for (numbers, codes, levels, mean) in &sources {
                match numbers {
                    Some(numbers) => {
                        values.push(if numbers[row].is_nan() { *mean } else { numbers[row] })
                    }
                    None => values
                        .extend((0..*levels).map(|level| f64::from(level == codes[individual]))),
                }
            }
        }

        let names: Vec<String> = rows.iter().map(|&row| table.row_names[row].clone()).collect();
        let refusal = |error| Diagnostic::from_core_error(error, &names, &variables);
        let points = Points::new(values, variables.len())
            .and_then(|points| points.with_weights(masses))
            .map_err(refusal)?;
        notes.extend(mass.map(|mass| message!("masses-from", column = &mass.name).into()));
        let constant = points.constant_columns();
        if !constant.is_empty() && rows.len() > 1 {
            let columns = Argument::from_items(constant.iter().map(|&column| &variables[column]));
            notes.push(
                message!("constant-columns", count = constant.len(), columns = columns).into(),
            );
        }
        Ok(Selection {
            points,
            rows,
            supplementary_rows,
            names,
            variables,
            columns: columns.iter().map(|it| it.name.clone()).collect(),
            mass: mass.map(|it| it.name.clone()),
            is_matrix: false,
            notes,
        })
    }

    /// Returns the rows that are not left out, supplementary ones included.
    fn get_included_rows(self) -> Vec<usize> {
        let kept = self.table.get_inclusion_mask();
        (0..kept.len()).filter(|&row| kept[row]).collect()
    }

    /// Returns the rows that are neither left out nor supplementary, complete or not.
    pub fn get_active_rows(self) -> Vec<usize> {
        let mut rows = self.get_included_rows();
        rows.retain(|&row| !self.is_supplementary(row));
        rows
    }

    fn is_supplementary(self, row: usize) -> bool {
        self.aside.contains(&self.table.row_names[row])
    }

    /// Splits `rows` into the supplementary rows, with no values yet, and the active rows.
    fn split_supplementary_rows(self, rows: Vec<usize>) -> (Vec<SupplementaryRow>, Vec<usize>) {
        let (supplementary, active): (Vec<usize>, Vec<usize>) =
            rows.iter().partition(|&&row| self.is_supplementary(row));
        let create_row = |row: usize| SupplementaryRow {
            row,
            name: self.table.row_names[row].clone(),
            values: Vec::new(),
        };
        (supplementary.into_iter().map(create_row).collect(), active)
    }

    fn usable_rows(
        self,
        columns: &[&Column],
        others: &[&Column],
    ) -> Result<(Vec<usize>, Vec<Diagnostic>), Diagnostic> {
        let (names, all) = (&self.table.row_names, self.get_included_rows());
        let gapped = |column: &&&Column| all.iter().any(|&row| column.is_missing(row));
        let can_fill = |column: &&Column| {
            column.get_numbers().is_some() && all.iter().any(|&row| !column.is_missing(row))
        };
        let (mut filled, mut needed): (Vec<&Column>, Vec<&Column>) =
            columns.iter().filter(gapped).copied().partition(can_fill);
        needed.extend(others.iter().filter(gapped));
        let offers_mean = !filled.is_empty()
            && others.iter().all(|it| it.role == Role::Mass || it.name == self.mass);
        if self.missing != Missing::Mean {
            needed.splice(..0, filled.drain(..));
        }
        // A supplementary row needs no mass.
        let is_required = |row: usize, column: &Column| {
            !self.is_supplementary(row) || columns.iter().any(|it| it.name == column.name)
        };
        let gap = |row: usize| {
            needed
                .iter()
                .find(|column| column.is_missing(row) && is_required(row, column))
                .map(|column| (&names[row], &column.name))
        };
        let (rows, dropped): (Vec<usize>, Vec<usize>) =
            all.iter().partition(|&&row| gap(row).is_none());
        let cell = |(row, column): (&String, &String)| message!("cell", row = row, column = column);
        let mut notes = Vec::new();
        if let Some((row, column)) = dropped.first().and_then(|&row| gap(row)) {
            if self.missing == Missing::Refuse {
                return Err(message!("missing-value", row = row, column = column).into());
            }
            let cells = Argument::from_first_items(
                dropped.iter().flat_map(|&row| gap(row)).map(cell),
                dropped.len(),
            );
            let key = if rows.is_empty() { "no-complete-row" } else { "rows-set-aside" };
            let mut note = Diagnostic::from(message!(key, count = dropped.len(), cells = cells));
            if offers_mean && self.missing == Missing::Drop {
                note = note.with_suggestion(message!("offer-fill"), Change::of(&MISSING, "mean"));
            }
            if rows.is_empty() {
                return Err(note);
            }
            notes.push(note);
        }
        let holes = rows.iter().flat_map(|&row| {
            filled
                .iter()
                .filter(move |it| it.is_missing(row))
                .map(move |it| (&names[row], &it.name))
        });
        let count = holes.clone().count();
        let note = || {
            Diagnostic::from(message!(
                "filled-with-means",
                count = count,
                cells = Argument::from_first_items(holes.map(cell), count)
            ))
        };
        notes.extend(
            (count > 0).then(|| {
                note().with_suggestion(message!("offer-drop"), Change::of(&MISSING, "drop"))
            }),
        );
        Ok((rows, notes))
    }

    /// A matrix may leave its diagonal, or one of its halves, empty.
    fn matrix(self) -> Result<Selection, Diagnostic> {
        let names = &self.table.row_names;
        let columns: Vec<&[f64]> =
            self.table.columns.iter().map(numbers).collect::<Result<_, _>>()?;
        let cell = |i: usize, j: usize| match columns[j][i] {
            value if !value.is_nan() => value,
            _ if i == j => 0.0,
            _ => columns.get(i).map_or(f64::NAN, |column| column[j]),
        };
        let mut rows = self.get_active_rows();
        rows.retain(|&row| row < columns.len());
        let masses = rows.iter().map(|&row| self.mass_list.map_or(1.0, |it| it[row])).collect();
        let values = rows.iter().flat_map(|&i| rows.iter().map(move |&j| cell(i, j)));
        let names: Vec<String> = rows.iter().map(|&row| names[row].clone()).collect();
        let points = Points::new(values.collect(), rows.len())
            .and_then(|points| points.with_weights(masses))
            .map_err(|error| Diagnostic::from_core_error(error, &names, &names))?;
        Ok(Selection {
            variables: names.clone(),
            names,
            rows,
            is_matrix: true,
            ..Selection::bare(points)
        })
    }
}
