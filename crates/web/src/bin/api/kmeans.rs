//! k-means, the survey of its random starts, and mixed clustering.

use grappe_app::diagnostic::Diagnostic;
use grappe_core::Points;
use grappe_core::kmeans::{Algorithm, Fit, Outcome, Rules, STARTS, Seeding, Start, Stop, Survey};
use grappe_core::mixed::Mixed;
use grappe_core::random::Random;
use grappe_core::scaling::Scale;
use grappe_core::tree::Linkage;
use grappe_i18n::{Argument, message};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::data::{Data, DistanceConstraint, SHARED_OPTIONS, read_matrix};
use crate::options::{Options, run_with_options};
use crate::{object, reply};

const KMEANS_OPTIONS: &[&str] =
    &["k", "algorithm", "starts", "seed", "maxIterations", "stop", "tolerance", "order"];

fn read_rules(options: &Options) -> Result<Rules, Diagnostic> {
    let default = Rules::of(options.read_choice("algorithm")?.unwrap_or(Algorithm::Hartigan));
    Ok(Rules {
        stop: options.read_choice("stop")?.unwrap_or(default.stop),
        tolerance: options
            .read("tolerance", |it| it.as_f64().filter(|it| (0.0..=1.0).contains(it)))?
            .unwrap_or(default.tolerance),
        passes: options.read_integer("maxIterations", 1, 1_000_000)?.unwrap_or(default.passes),
        order: options.read_integer("order", 0, u32::MAX as usize)?.unwrap_or(0) as u64,
        ..default
    })
}

fn write_fit(fit: &Fit, data: &mut Data) -> JsValue {
    let (centres, sizes) = (&fit.classes.centres, &fit.classes.sizes);
    let empty: Vec<usize> = (0..sizes.len()).filter(|&class| sizes[class] == 0).collect();
    if !empty.is_empty() {
        data.notes.push(
            message!(
                "emptied-classes",
                count = empty.len(),
                classes = Argument::from_items(empty.iter().copied())
            )
            .into(),
        );
    }
    data.notes.extend(
        (fit.end == Stop::Passes).then(|| message!("not-converged", passes = fit.passes).into()),
    );
    let raw_centres = (!data.metric.distance.needs_raw_values()).then(|| {
        centres
            .rows()
            .map(|centre| reply::write_row(&data.scaling.restore(centre)))
            .collect::<Array>()
    });
    object! {
        labels: reply::write_labels(&fit.labels),
        centres: reply::write_rows(centres),
        rawCentres: raw_centres,
        sizes: reply::write_indices(sizes.iter().copied()),
        emptyClasses: reply::write_indices(empty),
        withinSS: fit.within_ss(),
        classSS: reply::write_numbers(fit.sums_of_squares.iter().copied()),
        totalSS: fit.total_ss(),
        iterations: fit.passes,
        converged: fit.end != Stop::Passes,
        stoppedBy: <&str>::from(fit.end),
    }
}

#[wasm_bindgen]
pub fn kmeans(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[KMEANS_OPTIONS, &["centres"], SHARED_OPTIONS], |options| {
        let (mut data, rules) = (
            Data::read(&data, options, Scale::None, DistanceConstraint::Centres)?,
            read_rules(options)?,
        );
        let starts = options.read_integer("starts", 1, 100_000)?;
        let fit = match options.get("centres") {
            Some(centres) => {
                let centres = read_matrix(&centres)
                    .ok()
                    .and_then(|(values, width)| Points::new(values, width).ok())
                    .ok_or(message!("bad-centres"))?;
                let k = options.read_integer("k", 1, usize::MAX)?;
                for (name, conflicts) in
                    [("k", k.is_some_and(|k| k != centres.count())), ("starts", starts > Some(1))]
                {
                    if conflicts {
                        return Err(message!(
                            "conflicting-options",
                            first = name,
                            second = "centres"
                        )
                        .into());
                    }
                }
                Start::given(&data.points, centres)
                    .and_then(|start| rules.fit(&data.points, &start))
            }
            None => rules.best_fit(
                &data.points,
                options.read_class_count()?,
                starts.unwrap_or(STARTS),
                &mut Random::new(options.read_seed()?.into()),
            ),
        };
        let result = write_fit(&fit.map_err(|error| data.describe_error(error))?, &mut data);
        Ok(data.add_common_fields(result, options))
    })
}

#[wasm_bindgen(js_name = kmeansStarts)]
pub fn kmeans_starts(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[KMEANS_OPTIONS, &["start"], SHARED_OPTIONS], |options| {
        let (data, first_seed) = (
            Data::read(&data, options, Scale::None, DistanceConstraint::Centres)?,
            options.read_seed()?,
        );
        let seeds: Vec<u32> = (0..options.read_integer("starts", 1, 100_000)?.unwrap_or(STARTS)
            as u32)
            .map(|it| first_seed.wrapping_add(it))
            .collect();
        let seeding = options.read_choice("start")?.unwrap_or(Seeding::PlusPlus);
        let survey = Survey::of(
            &data.points,
            options.read_class_count()?,
            &read_rules(options)?,
            seeding,
            &seeds,
            &mut |_| {},
        )
        .map_err(|error| data.describe_error(error))?;
        let write_outcome = |it: &Outcome| object! { labels: reply::write_labels(&it.labels), withinSS: it.within_ss, count: it.seeds.len(), seeds: reply::write_labels(&it.seeds) };
        let result = object! { outcomes: survey.outcomes.iter().map(write_outcome).collect::<Array>(), stableGroups: reply::write_labels(&survey.stable_groups) };
        Ok(data.add_common_fields(result, options))
    })
}

#[wasm_bindgen]
pub fn mixed(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[&["k", "small", "seed"], SHARED_OPTIONS], |options| {
        let mut data = Data::read(&data, options, Scale::None, DistanceConstraint::Centres)?;
        let small_class_count = options.read_integer("small", 1, 10_000)?.unwrap_or(50);
        let mixed = Mixed::run(
            &data.points,
            small_class_count,
            options.read_class_count()?,
            options.read_seed()?.into(),
            &mut |_| {},
        )
        .map_err(|error| data.describe_error(error))?;
        let fit = Fit::of(
            &mixed.consolidation,
            &data.points,
            mixed.consolidation.final_labels(&data.points),
        );
        let stages = [
            ("smallLabels", reply::write_labels(&mixed.leaf_of).into()),
            (
                "tree",
                crate::tree::write_tree(&mixed.tree, Linkage::Ward, data.points.total_weight()),
            ),
            ("cutLabels", reply::write_labels(&mixed.cut).into()),
        ];
        let result = reply::set_properties(write_fit(&fit, &mut data), &stages);
        Ok(data.add_common_fields(result, options))
    })
}
