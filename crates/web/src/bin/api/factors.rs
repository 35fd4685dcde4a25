//! Factor analyses, and clustering on their axes.

use grappe_app::diagnostic::Diagnostic;
use grappe_app::factors::{Analysis, Category, Fitted, Supplement, project_rows};
use grappe_app::selection::note_unused_text_columns;
use grappe_core::agreement::{class_sizes, renumbered};
use grappe_core::criteria::largest_jump;
use grappe_core::factors::Placed;
use grappe_core::hcpc::{Hcpc, PASSES, R_AXES};
use grappe_core::metric::Distance;
use grappe_core::pca::PrincipalAxes;
use grappe_core::scaling::Scale;
use grappe_core::tree::Linkage;
use grappe_i18n::message;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::data::{self, Data, DistanceConstraint, SHARED_OPTIONS};
use crate::options::{Options, run_with_options};
use crate::{object, reply};

const SUPPLEMENTARY_OPTIONS: &[&str] = &["supplementaryRows", "supplementaryColumns"];

fn write_axis_values(
    projections: &[Placed],
    count: usize,
    value: &dyn Fn(&Placed, usize) -> f64,
) -> Array {
    reply::write_matrix(
        projections.iter().flat_map(|it| (0..count).map(move |axis| value(it, axis))),
        count,
    )
}

/// Writes `cos2` and `contributions`. Each has one typed array per point, over a shared buffer.
fn write_qualities(projections: &[Placed], axes: &PrincipalAxes) -> JsValue {
    let count = axes.eigenvalues.len();
    object! {
        cos2: write_axis_values(projections, count, &Placed::cos2),
        contributions: write_axis_values(projections, count, &|it, axis| 100.0 * it.contribution(axis, axes)),
    }
}

/// Returns `cos2` and `contributions` for the individuals. The glue calls it on first access.
#[wasm_bindgen]
pub fn qualities(coordinates: &[f64], masses: &[f64], eigenvalues: Vec<f64>) -> JsValue {
    let create_projection = |(row, &mass): (&[f64], _)| Placed {
        squared_length: row.iter().map(|it| it * it).sum(),
        coordinates: row.to_vec(),
        mass,
    };
    let projections: Vec<Placed> =
        coordinates.chunks(eigenvalues.len().max(1)).zip(masses).map(create_projection).collect();
    write_qualities(
        &projections,
        &PrincipalAxes { eigenvalues, origin: Vec::new(), axes: Vec::new() },
    )
}

fn write_named_points(
    named: &[(String, Placed)],
    axes: &PrincipalAxes,
    are_variables: bool,
) -> JsValue {
    let ((names, projections), count): ((Vec<String>, Vec<Placed>), _) =
        (named.iter().cloned().unzip(), axes.axes.len());
    let fields = [
        ("names", reply::write_strings(&names).into()),
        ("coordinates", write_axis_values(&projections, count, &Placed::coordinate).into()),
        (
            "correlations",
            are_variables.then(|| write_axis_values(&projections, count, &Placed::cosine)).into(),
        ),
    ];
    reply::set_properties(write_qualities(&projections, axes), &fields)
}

fn run_factor_analysis(
    data: &JsValue,
    options: &Options,
    analysis: Analysis,
) -> Result<(Data, PrincipalAxes, JsValue), Diagnostic> {
    let mut data = Data::read(data, options, Scale::Standard, DistanceConstraint::Axes(analysis))?;
    let has_default_supplement =
        analysis == Analysis::Pca && options.get("supplementaryColumns").is_none();
    if let Some(table) = data.table.as_ref().filter(|_| has_default_supplement) {
        note_unused_text_columns(table, &[], &mut data.notes);
    }
    let (points, axes) = (&data.points, PrincipalAxes::of(&data.points));
    if axes.axes.is_empty() {
        return Err(message!("no-inertia").into());
    }
    let total = points.total_weight();
    let project_column = |column: usize| {
        let name = data.variables.get(column).cloned().unwrap_or_else(|| column.to_string());
        (
            name,
            if analysis == Analysis::Pca { axes.variable(column) } else { axes.category(column) },
        )
    };
    let result = object! {
        eigenvalues: reply::write_numbers(axes.eigenvalues.iter().copied()),
        percent: reply::write_numbers((0..axes.axes.len()).map(|axis| 100.0 * axes.share(axis))),
        eigenvectors: reply::write_matrix(axes.axes.concat(), points.width()),
        masses: reply::write_numbers(points.weights().iter().map(|weight| weight / total)),
        individuals: object! { coordinates: reply::write_matrix(axes.scores(points, usize::MAX).into_values(), axes.axes.len()) },
        variables: write_named_points(&(0..points.width()).map(project_column).collect::<Vec<_>>(), &axes, analysis == Analysis::Pca),
        supplementary: write_supplementary(&data, &axes, options, analysis)?,
    };
    let result = data.add_common_fields(result, options);
    Ok((data, axes, result))
}

fn write_supplementary(
    data: &Data,
    axes: &PrincipalAxes,
    options: &Options,
    analysis: Analysis,
) -> Result<JsValue, Diagnostic> {
    let mut supplement = Supplement::default();
    if let Some(table) = data
        .table
        .as_ref()
        .filter(|_| analysis == Analysis::Pca && !data.metric.distance.needs_raw_values())
    {
        let mass = data::read_mass_column(options);
        let pca = Fitted {
            points: &data.points,
            rows: &data.rows,
            variables: &data.variables,
            is_standardised: data.is_standardised,
            axes,
        };
        let columns = data::read_column_names(table, options, "supplementaryColumns")?;
        supplement = Supplement::of(
            data::create_chooser(table, &mass, options)?,
            &pca,
            Some(&columns[..]).filter(|it| !it.is_empty()),
        )?;
    }
    let write_category = |it: &Category| {
        let tests = (0..it.levels.len()).flat_map(|level| {
            it.axes.iter().map(move |axis| axis.classes[level].map_or(f64::NAN, |test| test.v))
        });
        let eta2 = reply::write_numbers(
            it.axes
                .iter()
                .map(|axis| if it.has_missing_cells { f64::NAN } else { axis.anova.explained() }),
        );
        reply::set_properties(
            write_named_points(&it.levels, axes, false),
            &[
                ("name", it.name.as_str().into()),
                ("eta2", eta2.into()),
                ("vTests", reply::write_matrix(tests, it.axes.len()).into()),
            ],
        )
    };
    let rows = match data.metric.distance {
        Distance::Logarithmic | Distance::Given => Vec::new(),
        distance => project_rows(&data.supplementary_rows, &data.scaling, distance, axes),
    };
    Ok(object! {
        individuals: write_named_points(&rows, axes, false),
        variables: write_named_points(&supplement.numbers, axes, true),
        categories: supplement.categories.iter().map(write_category).collect::<Array>(),
    })
}

#[wasm_bindgen]
pub fn pca(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[SUPPLEMENTARY_OPTIONS, SHARED_OPTIONS], |options| {
        Ok(run_factor_analysis(&data, options, Analysis::Pca)?.2)
    })
}

#[wasm_bindgen]
pub fn ca(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[&["columns", "missing"]], |options| {
        Ok(run_factor_analysis(&data, options, Analysis::Ca)?.2)
    })
}

#[wasm_bindgen]
pub fn mca(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[&["columns", "missing", "masses"]], |options| {
        Ok(run_factor_analysis(&data, options, Analysis::Mca)?.2)
    })
}

#[wasm_bindgen]
pub fn hcpc(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(
        options,
        &[&["analysis", "axes", "k", "consolidate"], SUPPLEMENTARY_OPTIONS, SHARED_OPTIONS],
        |options| {
            let (mut data, axes, factors) = run_factor_analysis(
                &data,
                options,
                options.read_choice("analysis")?.unwrap_or(Analysis::Pca),
            )?;
            let (axis_count, k) = (
                options.read_integer("axes", 1, usize::MAX)?,
                options.read_integer("k", 1, usize::MAX)?,
            );
            let passes = if options.read("consolidate", JsValue::as_bool)?.unwrap_or(true) {
                PASSES
            } else {
                0
            };
            let cluster = |axis_count: usize| {
                let hcpc = Hcpc::of(axes.scores(&data.points, axis_count), &mut |_| {})?;
                hcpc.consolidate(k.unwrap_or_else(|| hcpc.suggested()), passes)
                    .map(|classes| (hcpc, classes))
            };
            let (hcpc, classes) = cluster(axis_count.unwrap_or(usize::MAX))
                .map_err(|error| data.describe_error(error))?;
            let differs = axis_count.is_none()
                && axes.axes.len() > R_AXES
                && cluster(R_AXES).is_ok_and(|on_r_axes| {
                    renumbered(&on_r_axes.1.after) != renumbered(&classes.after)
                });
            data.notes.extend(differs.then(|| message!("other-classes-on-five").into()));
            let sizes = class_sizes(&classes.after);
            let result = object! {
                pca: factors,
                axes: hcpc.scores.width(),
                tree: crate::tree::write_tree(&hcpc.tree, Linkage::Ward, data.points.total_weight()),
                gains: reply::write_numbers(hcpc.gains()),
                suggestedK: hcpc.suggested(),
                largestJumpK: largest_jump(&hcpc.gains()),
                k: sizes.len(),
                sizes: reply::write_indices(sizes),
                cutLabels: reply::write_labels(&classes.before),
                labels: reply::write_labels(&classes.after),
                moved: reply::write_indices((0..classes.after.len()).filter(|&row| classes.before[row] != classes.after[row])),
            };
            Ok(data.add_common_fields(result, options))
        },
    )
}
