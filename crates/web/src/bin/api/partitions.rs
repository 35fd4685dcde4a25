//! Classes of one variable, and the agreement of two partitions.

use grappe_app::diagnostic::Diagnostic;
use grappe_core::agreement::CrossTable;
use grappe_core::anova::Anova;
use grappe_core::scaling::Scale;
use grappe_i18n::message;
use wasm_bindgen::prelude::*;

use crate::data::{Data, DistanceConstraint, SHARED_OPTIONS, parse_labels};
use crate::options::{parse_integer, run_with_options};
use crate::{object, reply};

fn check_single_variable(data: &Data) -> Result<(), Diagnostic> {
    if data.points.width() == 1 {
        Ok(())
    } else {
        Err(message!("one-column-only", width = data.points.width()).into())
    }
}

fn write_anova(anova: &Anova) -> JsValue {
    object! {
        centres: reply::write_numbers(anova.means()),
        sizes: reply::write_indices(anova.classes.sizes.iter().copied()),
        withinSS: anova.within_ss,
        betweenSS: anova.between_ss,
        totalSS: anova.total_ss(),
        explained: anova.explained(),
        df: reply::write_row(&anova.freedom.map(|it| it as f64)),
        f: anova.f().unwrap_or(f64::NAN),
        p: anova.f().and(anova.p()).unwrap_or(f64::NAN),
    }
}

#[wasm_bindgen(js_name = optimalCuts)]
pub fn optimal_cuts(values: JsValue, k: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[SHARED_OPTIONS], |options| {
        let (data, k) = (
            Data::read(&values, options, Scale::None, DistanceConstraint::Centres)?,
            parse_integer("k", &k, 1, usize::MAX)?,
        );
        check_single_variable(&data)?;
        let labels = grappe_core::cuts::optimal(&data.points, k)
            .map_err(|error| data.describe_error(error))?;
        let result = reply::set_properties(
            write_anova(&Anova::of(&data.points, &labels, k)),
            &[("labels", reply::write_labels(&labels).into())],
        );
        Ok(data.add_common_fields(result, options))
    })
}

#[wasm_bindgen]
pub fn anova(values: JsValue, classes: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[SHARED_OPTIONS], |options| {
        let mut data = Data::read(&values, options, Scale::None, DistanceConstraint::Centres)?;
        check_single_variable(&data)?;
        let (levels, labels) = data.read_labels(&classes)?;
        let result = write_anova(&Anova::of(&data.points, &labels, levels.length() as usize));
        Ok(data.add_common_fields(
            reply::set_properties(result, &[("classes", levels.into())]),
            options,
        ))
    })
}

#[wasm_bindgen]
pub fn compare(first: JsValue, second: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[], |_| {
        let (row_classes, first) = parse_labels(&first, None)?;
        let (column_classes, second) = parse_labels(&second, Some(first.len()))?;
        let table = CrossTable::of(&first, &second);
        grappe_table::Limit::Cells
            .check(table.sizes[0].len().saturating_mul(table.sizes[1].len()))?;
        let write_counts = |a: u32| {
            reply::write_row(
                &(0..column_classes.length()).map(|b| table.count(a, b) as f64).collect::<Vec<_>>(),
            )
        };
        Ok(object! {
            crossTable: (0..row_classes.length()).map(write_counts).collect::<js_sys::Array>(),
            rowClasses: row_classes,
            columnClasses: column_classes,
            matching: reply::write_indices(table.matching()),
            rand: table.pairs().rand(),
            adjustedRand: table.pairs().adjusted_rand(),
        })
    })
}
