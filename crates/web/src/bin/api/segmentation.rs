//! Segmentation trees, which split the rows by their predictors to explain a target.

use grappe_app::problem::Problem;
use grappe_app::selection::Chooser;
use grappe_core::segmentation::{Rule, Segment};
use grappe_i18n::message;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::data::{self, read_column_name, read_column_names};
use crate::options::run_with_options;
use crate::{object, reply, table};

#[wasm_bindgen]
pub fn segmentation(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(
        options,
        &[&[
            "target",
            "predictors",
            "columns",
            "depth",
            "minSplit",
            "minLeaf",
            "masses",
            "missing",
        ]],
        |options| {
            let table = table::parse_table_object(&data).ok_or(message!("bad-data"))?;
            let target = options
                .read("target", |it| read_column_name(&table, it))?
                .ok_or(message!("missing-option", setting = "target"))?;
            let predictors = [
                read_column_names(&table, options, "predictors")?,
                read_column_names(&table, options, "columns")?,
            ]
            .concat();
            let mass = data::read_mass_column(options);
            let mass_list = data::read_mass_list(options, table.row_names.len())?;
            let chooser = Chooser {
                mass_list: mass_list.as_deref(),
                ..data::create_chooser(&table, &mass, options)?
            };
            let selection = Problem::select(chooser, Some(&target), &predictors)?;
            let mut problem = Problem::of(
                chooser,
                Some(&target),
                &predictors,
                &selection.rows,
                options.read_integer("depth", 0, 30)?.unwrap_or(2),
            )?;
            problem.segmenter.min_split =
                options.read_integer("minSplit", 1, usize::MAX)?.unwrap_or(2);
            problem.segmenter.min_leaf =
                options.read_integer("minLeaf", 1, usize::MAX)?.unwrap_or(1);

            let segments = problem.segmenter.grow(&selection.points);
            let (mut labels, mut within) = (vec![0; selection.rows.len()], 0.0);
            for (number, leaf) in
                (0..).zip(segments.iter().filter(|segment| segment.split.is_none()))
            {
                leaf.rows.iter().for_each(|&row| labels[row] = number);
                within += leaf.sum_of_squares;
            }
            let total = segments[0].sum_of_squares;
            Ok(object! {
                nodes: segments.iter().map(|segment| write_segment(segment, &problem)).collect::<Array>(),
                labels: reply::write_labels(&labels),
                levels: problem.is_category.then(|| reply::write_strings(&selection.variables)),
                explained: if total > 0.0 { 1.0 - within / total } else { 0.0 },
                rows: reply::write_indices(selection.rows.iter().copied()),
                notes: reply::write_notes(&selection.notes, options.language),
            })
        },
    )
}

fn write_segment(segment: &Segment, problem: &Problem) -> JsValue {
    let split = segment.split.as_ref().map(|(split, left)| object! {
        variable: &problem.predictors[split.predictor].0,
        levels: problem.levels(split).map(|sides| sides.iter().map(|side| reply::write_strings(side)).collect::<Array>()),
        threshold: if let Rule::Below(threshold) = split.rule { Some(threshold) } else { None },
        gain: split.gain,
        children: reply::write_row(&[*left as f64, *left as f64 + 1.0]),
    });
    object! {
        rows: reply::write_indices(segment.rows.iter().copied()),
        weight: segment.weight,
        mean: (!problem.is_category).then(|| segment.mean[0]),
        shares: problem.is_category.then(|| reply::write_row(&segment.mean)),
        ss: segment.sum_of_squares,
        split: split,
    }
}
