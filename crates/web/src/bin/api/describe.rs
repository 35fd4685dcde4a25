//! The description of a partition by the columns of its table.

use grappe_app::description::{Description, Individuals};
use grappe_app::diagnostic::Diagnostic;
use grappe_app::factors::Analysis;
use grappe_app::selection::note_unused_text_columns;
use grappe_core::Points;
use grappe_core::describe::{ByCategory, ByNumber, LevelTest, MeanTest, typical};
use grappe_core::scaling::Scale;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::data::{Data, DistanceConstraint, SHARED_OPTIONS};
use crate::options::{Options, run_with_options};
use crate::{object, reply};

/// Reads `data` for the `analysis` option. Without it, the paragons are computed on the numeric
/// columns, or on the axes of an MCA if no numeric column is active or `columns` names a category.
fn read_data(data: &JsValue, options: &Options) -> Result<(Data, Analysis), Diagnostic> {
    let read = |analysis| {
        Ok((Data::read(data, options, Scale::None, DistanceConstraint::Axes(analysis))?, analysis))
    };
    match options.read_choice("analysis")? {
        Some(analysis) => read(analysis),
        None => read(Analysis::Pca).or_else(|diagnostic: Diagnostic| {
            match diagnostic.message.key.as_str() {
                "no-number-column" | "not-a-number-column" => read(Analysis::Mca),
                _ => Err(diagnostic),
            }
        }),
    }
}

fn create_description(
    data: &Data,
    analysis: Analysis,
    labels: &[u32],
    k: usize,
) -> Result<Description, Diagnostic> {
    let Some(table) = &data.table else {
        let values = data.points.rows().flat_map(|row| data.scaling.restore(row)).collect();
        let raw = Points::new(values, data.points.width())?.with_weights(data.masses.clone())?;
        return Ok(Description::from_points(&raw, labels, k));
    };
    let individuals = Individuals {
        table,
        analysis,
        rows: &data.rows,
        masses: &data.masses,
        active_columns: &data.columns,
        counts: data.counts.as_ref(),
    };
    Description::new(&individuals, table.columns.iter(), labels, k)
}

#[wasm_bindgen]
pub fn describe(data: JsValue, labels: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[&["analysis"], SHARED_OPTIONS], |options| {
        let (mut data, analysis) = read_data(&data, options)?;
        let (classes, labels) = data.read_labels(&labels)?;
        let k = classes.length() as usize;
        let description = create_description(&data, analysis, &labels, k)?;
        if let Some(table) = &data.table {
            note_unused_text_columns(table, &data.columns, &mut data.notes);
        }
        let write_ranked_rows = |rows: &[(usize, f64)]| object! { rows: reply::write_indices(rows.iter().map(|it| it.0)), distances: reply::write_numbers(rows.iter().map(|it| it.1)) };
        let typical = typical(&data.points, &labels, k);
        let fields: [(&str, JsValue); 4] = [
            ("classes", classes.into()),
            (
                "categories",
                description.categories.iter().map(write_category).collect::<Array>().into(),
            ),
            (
                "paragons",
                typical.iter().map(|it| write_ranked_rows(&it.paragons)).collect::<Array>().into(),
            ),
            (
                "distinctive",
                typical
                    .iter()
                    .map(|it| write_ranked_rows(&it.distinctive))
                    .collect::<Array>()
                    .into(),
            ),
        ];
        Ok(data.add_common_fields(
            reply::set_properties(write_variables(&description, k), &fields),
            options,
        ))
    })
}

/// Returns a field of the tests of `level_count` levels in `class`, with NaN if the class is empty.
fn read_levels(
    tests: &ByCategory,
    class: usize,
    level_count: usize,
    field: fn(&LevelTest) -> f64,
) -> impl Iterator<Item = f64> {
    (0..level_count).map(move |level| tests.classes[class].get(level).map_or(f64::NAN, field))
}

/// Writes the columns of a CA, for which a mean is a share of the counts, and then the numeric
/// columns.
fn write_variables(description: &Description, k: usize) -> JsValue {
    let write_row = |class: usize,
                     get_count_field: fn(&LevelTest) -> f64,
                     get_number_field: &dyn Fn(&ByNumber) -> Option<f64>| {
        let counts = description
            .frequencies
            .iter()
            .flat_map(|it| read_levels(&it.tests, class, it.columns.len(), get_count_field));
        let numbers = description
            .numbers
            .iter()
            .map(|it| it.1.as_ref().and_then(get_number_field).unwrap_or(f64::NAN));
        reply::write_numbers(counts.chain(numbers))
    };
    let write_by_class = |get_count_field: fn(&LevelTest) -> f64,
                          get_number_field: fn(MeanTest) -> f64| {
        (0..k)
            .map(|class| {
                write_row(class, get_count_field, &|it| it.classes[class].map(get_number_field))
            })
            .collect::<Array>()
    };
    let frequencies = description.frequencies.as_ref();
    let non_empty_class =
        frequencies.and_then(|it| it.tests.classes.iter().position(|it| !it.is_empty()));
    let count_names = frequencies.into_iter().flat_map(|it| &it.columns);
    let names = count_names.chain(description.numbers.iter().map(|it| &it.0));
    object! {
        variables: names.map(JsValue::from).collect::<Array>(),
        eta2: write_row(0, |_| f64::NAN, &|it| Some(it.anova.explained())),
        pValues: write_row(0, |_| f64::NAN, &|it| it.anova.p()),
        means: write_row(non_empty_class.unwrap_or(0), |test| test.overall, &|it| Some(it.mean)),
        deviations: write_row(0, |_| f64::NAN, &|it| Some(it.deviation)),
        vTests: write_by_class(|test| test.v, |test| test.v),
        vPValues: write_by_class(|test| test.p, |test| test.p),
        classMeans: write_by_class(|test| test.in_class, |test| test.mean),
        classDeviations: write_by_class(|_| f64::NAN, |test| test.deviation),
    }
}

fn write_category((name, levels, tests): &(String, Vec<String>, ByCategory)) -> JsValue {
    let by_class = |field: fn(&LevelTest) -> f64| {
        let write_class =
            |class| reply::write_numbers(read_levels(tests, class, levels.len(), field));
        (0..tests.classes.len()).map(write_class).collect::<Array>()
    };
    object! {
        name: name,
        levels: reply::write_strings(levels),
        chiSquare: tests.chi_square,
        df: tests.freedom,
        p: tests.p,
        vTests: by_class(|test| test.v),
        vPValues: by_class(|test| test.p),
        shares: by_class(|test| test.in_class),
    }
}
