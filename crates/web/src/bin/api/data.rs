//! Converts the caller's data to scaled points, using the options common to all analyses.

use std::borrow::Cow;

use grappe_app::diagnostic::Diagnostic;
use grappe_app::factors::Analysis;
use grappe_app::selection::{Chooser, EQUAL, Missing, Selection, SupplementaryRow};
use grappe_core::agreement::class_sizes;
use grappe_core::metric::{Distance, Metric, Space};
use grappe_core::scaling::{Scale, Scaling};
use grappe_core::{Error, Points};
use grappe_i18n::{Argument, message};
use grappe_table::{Note, Role, Table, Values};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::options::{Options, get_by_index, get_property, parse_integer, read_numbers};
use crate::{reply, table};

pub const SHARED_OPTIONS: &[&str] = &["scale", "distance", "masses", "columns", "missing"];

/// The distances that an analysis accepts.
#[derive(PartialEq)]
pub enum DistanceConstraint {
    AnyDistance,
    /// Only the distances under which classes have centres.
    Centres,
    /// The same distances as `Centres`, on the table as transformed for this factor analysis.
    Axes(Analysis),
}

pub struct Data {
    pub points: Points,
    pub metric: Metric,
    pub scaling: Scaling,
    pub notes: Vec<Diagnostic>,
    /// The index of each point's row in the caller's data, and the row count of that data.
    pub rows: Vec<usize>,
    input_row_count: usize,
    pub supplementary_rows: Vec<SupplementaryRow>,
    names: Vec<String>,
    pub variables: Vec<String>,
    /// The columns that the variables come from.
    pub columns: Vec<String>,
    /// The mass that the caller gave each point. It is not the row total of a CA or an MCA.
    pub masses: Vec<f64>,
    /// The table that a CA analyses.
    pub counts: Option<Points>,
    pub is_standardised: bool,
    pub table: Option<Table>,
}

/// Returns the fields of `{ values, width }`. The JavaScript glue converts an array of rows to that
/// form.
pub fn read_matrix(data: &JsValue) -> Result<(Vec<f64>, usize), Diagnostic> {
    if let Some(&[row, found, expected]) =
        get_property(data, "ragged").and_then(|it| read_numbers(&it)).as_deref()
    {
        return Err(message!("ragged-row", row = row, found = found, expected = expected).into());
    }
    let values = get_property(data, "values").and_then(|values| read_numbers(&values));
    let (values, width) = values.zip(get_property(data, "width")).ok_or(message!("bad-data"))?;
    Ok((values, parse_integer("width", &width, 0, usize::MAX)?))
}

/// Returns the distinct values of `list`, and the index of each item among them. Numbers are in
/// increasing order, and strings in order of appearance.
pub fn parse_labels(
    list: &JsValue,
    expected_count: Option<usize>,
) -> Result<(Array, Vec<u32>), Diagnostic> {
    let values = read_numbers(list).unwrap_or_default();
    let create_error = || message!("bad-labels", rows = expected_count.unwrap_or(values.len()));
    if values.is_empty()
        || expected_count.is_some_and(|expected_count| expected_count != values.len())
    {
        return Err(create_error().into());
    }
    if values.iter().all(|value| value.is_finite()) {
        let mut levels = values.clone();
        levels.sort_unstable_by(f64::total_cmp);
        levels.dedup();
        return Ok((
            reply::write_row(&levels),
            values.iter().map(|value| levels.partition_point(|it| it < value) as u32).collect(),
        ));
    }
    let texts: Vec<Option<String>> =
        Array::from(list).iter().map(|item| item.as_string()).collect();
    let Values::Categories { levels, codes } =
        Values::from_categories(texts.iter().map(Option::as_deref))
    else {
        return Err(create_error().into());
    };
    Ok((
        reply::write_strings(&levels),
        codes.into_iter().collect::<Option<_>>().ok_or_else(create_error)?,
    ))
}

pub fn read_column_name(table: &Table, column: &JsValue) -> Option<String> {
    match column.as_f64() {
        Some(index) => Some(get_by_index(&table.columns, index)?.name.clone()),
        None => column.as_string(),
    }
}

pub fn read_column_names(
    table: &Table,
    options: &Options,
    option: &str,
) -> Result<Vec<String>, Diagnostic> {
    let read = |list: &JsValue| {
        list.dyn_ref::<Array>()
            .filter(|it| it.length() > 0)?
            .iter()
            .map(|it| read_column_name(table, &it))
            .collect()
    };
    Ok(options.read(option, read)?.unwrap_or_default())
}

/// Returns the column that the `masses` option names. A list of masses gives `EQUAL`, since it
/// replaces the table's mass column.
pub fn read_mass_column(options: &Options) -> String {
    options
        .get("masses")
        .map(|masses| masses.as_string().unwrap_or(EQUAL.to_owned()))
        .unwrap_or_default()
}

/// Returns the `masses` option if it is a list, which has one mass for each of `row_count` rows.
pub fn read_mass_list(options: &Options, row_count: usize) -> Result<Option<Vec<f64>>, Diagnostic> {
    if options.get("masses").is_some_and(|masses| masses.is_string()) {
        return Ok(None);
    }
    match options.read("masses", read_numbers)? {
        Some(masses) if masses.len() != row_count => {
            Err(Error::MassCount { masses: masses.len(), rows: row_count }.into())
        }
        masses => Ok(masses),
    }
}

pub fn create_chooser<'a>(
    table: &'a Table,
    mass: &'a str,
    options: &Options,
) -> Result<Chooser<'a>, Diagnostic> {
    Ok(Chooser {
        table,
        mass,
        mass_list: None,
        missing: options.read_choice("missing")?.unwrap_or(Missing::Refuse),
        has_counts: options.read_choice("distance")? == Some(Distance::ChiSquare),
        aside: &[],
    })
}

/// Returns the caller's data as `Ok(table)`, or as `Err(points)` if they are plain values that need
/// no selection.
fn read_table_or_points(
    data: &JsValue,
    options: &Options,
    analysis: Analysis,
) -> Result<Result<Table, Points>, Diagnostic> {
    if get_property(data, "columns").is_some() {
        return Ok(Ok(table::parse_table_object(data).ok_or(message!("bad-data"))?));
    }
    let (values, width) = read_matrix(data)?;
    let choices = ["missing", "columns", "supplementaryRows", "supplementaryColumns"];
    let needs_no_selection = choices.iter().all(|it| options.get(it).is_none())
        && ["", EQUAL].contains(&read_mass_column(options).as_str());
    if needs_no_selection && analysis == Analysis::Pca
        || values.is_empty()
        || !values.len().is_multiple_of(width)
    {
        return Ok(Err(Points::new(values, width)?));
    }
    let list_indices = |count: usize| (0..count).map(|index| index.to_string()).collect::<Vec<_>>();
    let names = list_indices(width);
    let table = Table::from_numbers(&names.iter().map(String::as_str).collect::<Vec<_>>(), &values);
    Ok(Ok(Table { row_names: list_indices(values.len() / width), ..table }))
}

/// Returns the names of the `supplementaryRows`, which the caller gives by name or by index.
fn read_supplementary_rows(table: &Table, options: &Options) -> Result<Vec<String>, Diagnostic> {
    let read_name = |row: JsValue| {
        row.as_f64()
            .map_or_else(|| row.as_string(), |index| get_by_index(&table.row_names, index).cloned())
    };
    Ok(options
        .read("supplementaryRows", |list| list.dyn_ref::<Array>()?.iter().map(read_name).collect())?
        .unwrap_or_default())
}

/// Returns the selection, and the mass that the caller gave each of its individuals.
fn select_from_table(
    table: &Table,
    options: &Options,
    analysis: Analysis,
) -> Result<(Selection, Vec<f64>), Diagnostic> {
    let mass_list = read_mass_list(options, table.row_names.len())?;
    let (mass, aside) = (read_mass_column(options), read_supplementary_rows(table, options)?);
    let columns = read_column_names(table, options, "columns")?;
    // The supplementary columns are hidden from the default choice of the active ones.
    let mut table = Cow::Borrowed(table);
    for name in read_column_names(&table, options, "supplementaryColumns")? {
        let matching_columns =
            table.to_mut().columns.iter_mut().filter(|it| it.name == name && it.role != Role::Mass);
        matching_columns.for_each(|column| column.role = Role::Ignored);
    }
    let table = &*table;
    let chooser = Chooser {
        aside: &aside,
        mass_list: mass_list.as_deref(),
        ..create_chooser(table, &mass, options)?
    };
    let mut selection = analysis.select(chooser, &columns)?;
    selection
        .notes
        .extend(selection.is_matrix.then(|| Diagnostic::from_note(&Note::DistanceMatrix, table)));
    let masses = chooser.get_masses(&selection.rows)?;
    Ok((selection, masses))
}

fn select_from_points(
    points: Points,
    options: &Options,
) -> Result<(Selection, Vec<f64>), Diagnostic> {
    let masses = read_mass_list(options, points.count())?.unwrap_or(vec![1.0; points.count()]);
    Ok((Selection::bare(points.with_weights(masses.clone())?), masses))
}

impl Data {
    pub fn read(
        data: &JsValue,
        options: &Options,
        default_scale: Scale,
        constraint: DistanceConstraint,
    ) -> Result<Self, Diagnostic> {
        let analysis = if let DistanceConstraint::Axes(analysis) = constraint {
            analysis
        } else {
            Analysis::Pca
        };
        if analysis == Analysis::Ca && read_mass_column(options) == EQUAL {
            return Err(message!("conflicting-options", first = "masses", second = "ca").into());
        }
        let ((selection, masses), table) = match read_table_or_points(data, options, analysis)? {
            Ok(table) => (select_from_table(&table, options, analysis)?, Some(table)),
            Err(points) => (select_from_points(points, options)?, None),
        };
        let input_row_count =
            table.as_ref().map_or(selection.rows.len(), |table| table.row_names.len());
        let Selection {
            mut points,
            rows,
            supplementary_rows,
            names,
            variables,
            columns,
            notes,
            is_matrix,
            ..
        } = selection;
        let distance = match analysis {
            Analysis::Pca => options.read_choice("distance")?.unwrap_or(if is_matrix {
                Distance::Given
            } else {
                Distance::Euclidean
            }),
            _ => Distance::ChiSquare,
        };
        let scale = options.read_choice("scale")?.unwrap_or(if distance.needs_raw_values() {
            Scale::None
        } else {
            default_scale
        });
        if scale != Scale::None && distance.needs_raw_values() {
            return Err(message!("raw-distance", distance = <&str>::from(distance)).into());
        }
        let (scaling, describe_error) = (Scaling::fit(&points, scale), |error| {
            Diagnostic::from_core_error(error, &names, &variables)
        });
        points = analysis.prepare_values(points, distance).map_err(describe_error)?;
        let counts = (analysis == Analysis::Ca).then(|| points.clone());
        if scale != Scale::None {
            points = scaling.apply(&points).map_err(describe_error)?;
        }
        let (points, metric) = Metric::embed(points, distance).map_err(describe_error)?;
        if constraint != DistanceConstraint::AnyDistance && !metric.is_euclidean {
            return Err(message!("no-centres", distance = <&str>::from(distance)).into());
        }
        Ok(Self {
            points,
            metric,
            scaling,
            notes,
            rows,
            input_row_count,
            supplementary_rows,
            names,
            variables,
            columns,
            masses,
            counts,
            table,
            is_standardised: scale != Scale::None,
        })
    }

    pub fn get_space(&self) -> Space<'_> {
        Space { points: &self.points, metric: &self.metric }
    }

    /// Parses `list`, which has a label for each row in use, or else for each of the caller's rows.
    /// Adds a note if a class is left with no row.
    pub fn read_labels(&mut self, list: &JsValue) -> Result<(Array, Vec<u32>), Diagnostic> {
        if let Ok(labels) = parse_labels(list, Some(self.rows.len())) {
            return Ok(labels);
        }
        let (classes, all_labels) = parse_labels(list, Some(self.input_row_count))?;
        let labels: Vec<u32> = self.rows.iter().map(|&row| all_labels[row]).collect();
        let sizes = class_sizes(&labels);
        let format_class =
            |class: JsValue| class.as_string().or(class.as_f64().map(|it| it.to_string()));
        let empty: Vec<String> = classes
            .iter()
            .enumerate()
            .filter(|(index, _)| sizes.get(*index).is_none_or(|&size| size == 0))
            .filter_map(|(_, class)| format_class(class))
            .collect();
        if !empty.is_empty() {
            let note = message!(
                "emptied-classes",
                count = empty.len(),
                classes = Argument::from_items(&empty)
            );
            self.notes.push(note.into());
        }
        Ok((classes, labels))
    }

    /// Adds the note `key` if the masses differ, for a method that has no weighted form.
    pub fn note_unused_masses(&mut self, key: &str) {
        self.notes.extend(self.points.has_unequal_weights().then(|| message!(key).into()));
    }

    pub fn describe_error(&self, error: Error) -> Diagnostic {
        Diagnostic::from_core_error(error, &self.names, &self.variables)
    }

    /// Adds the `rows` and `notes` fields, which every result has.
    pub fn add_common_fields(&self, result: JsValue, options: &Options) -> JsValue {
        let rows = reply::write_indices(self.rows.iter().copied());
        reply::set_properties(
            result,
            &[
                ("rows", rows.into()),
                ("notes", reply::write_notes(&self.notes, options.language).into()),
            ],
        )
    }
}
