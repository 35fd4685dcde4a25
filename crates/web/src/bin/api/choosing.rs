//! Silhouettes and the gap statistic.

use grappe_core::gap::{Design, Family, Frame, Rule};
use grappe_core::metric::Distance;
use grappe_core::scaling::Scale;
use grappe_core::silhouette;
use grappe_i18n::message;
use wasm_bindgen::prelude::*;

use crate::data::{Data, DistanceConstraint, SHARED_OPTIONS};
use crate::options::run_with_options;
use crate::{object, reply};

#[wasm_bindgen]
pub fn silhouette(data: JsValue, labels: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[SHARED_OPTIONS], |options| {
        let mut data = Data::read(&data, options, Scale::None, DistanceConstraint::AnyDistance)?;
        if data.metric.distance == Distance::Ratio {
            return Err(message!("ratio-silhouette").into());
        }
        let (classes, labels) = data.read_labels(&labels)?;
        let widths = silhouette::compute_weighted_widths(data.get_space(), &labels, &mut |_| {})
            .map_err(|error| data.describe_error(error))?;
        let compute_mean =
            |class| silhouette::compute_weighted_mean(&widths, &data.masses, &labels, class);
        let result = object! {
            widths: reply::write_numbers(widths.iter().map(|it| it.width)),
            mean: compute_mean(None),
            a: reply::write_numbers(widths.iter().map(|it| it.a)),
            b: reply::write_numbers(widths.iter().map(|it| it.b)),
            neighbours: reply::write_indices(widths.iter().map(|it| it.neighbour as usize)),
            classMeans: reply::write_numbers((0..classes.length()).map(|class| compute_mean(Some(class)))),
            classes: classes,
        };
        Ok(data.add_common_fields(result, options))
    })
}

#[wasm_bindgen]
pub fn gap(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(
        options,
        &[
            &["maxK", "references", "starts", "seed", "linkage", "power", "box", "rule"],
            SHARED_OPTIONS,
        ],
        |options| {
            let mut data = Data::read(&data, options, Scale::None, DistanceConstraint::Centres)?;
            data.note_unused_masses("gap-without-masses");
            let starts = options.read_integer("starts", 1, 10_000)?.unwrap_or(10);
            let design = Design {
                family: options
                    .read_choice("linkage")?
                    .map_or(Family::KMeans(starts), Family::Tree),
                max_k: options
                    .read_integer("maxK", 2, 1_000)?
                    .unwrap_or_else(|| (data.points.count_distinct(11) - 1).max(2)),
                references: options.read_integer("references", 2, 100_000)?.unwrap_or(100),
                squared: options.read_integer("power", 1, 2)? != Some(1),
                frame: options.read_choice("box")?.unwrap_or(Frame::Axes),
                seed: options.read_seed()?.into(),
            };
            let rule = options.read_choice("rule")?.unwrap_or(Rule::Tibshirani);
            let gap = design
                .run(&data.points, &mut |_| {})
                .map_err(|error| data.describe_error(error))?;
            let result = object! {
                gaps: reply::write_numbers(gap.gaps()),
                errors: reply::write_numbers(gap.errors()),
                k: gap.chosen(rule),
                expectedLogW: reply::write_numbers(gap.expected()),
                logW: reply::write_numbers(gap.observed),
            };
            Ok(data.add_common_fields(result, options))
        },
    )
}
