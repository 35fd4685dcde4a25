//! Distances, and the trees that are built on them.

use grappe_app::diagnostic::Diagnostic;
use grappe_core::scaling::Scale;
use grappe_core::tree::chain::Chain;
use grappe_core::tree::divisive::Division;
use grappe_core::tree::{Cophenetic, Layout, Linkage, Tree, WardScale};
use grappe_i18n::message;
use wasm_bindgen::prelude::*;

use crate::data::{Data, DistanceConstraint, SHARED_OPTIONS};
use crate::options::{get_property, parse_integer, read_numbers, run_with_options};
use crate::{object, reply};

#[wasm_bindgen]
pub fn distances(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[SHARED_OPTIONS], |options| {
        let data = Data::read(&data, options, Scale::None, DistanceConstraint::AnyDistance)?;
        Ok(js_sys::Float64Array::from(
            &data.get_space().condensed().map_err(|error| data.describe_error(error))?[..],
        )
        .into())
    })
}

pub fn write_tree(tree: &Tree, linkage: Linkage, total_weight: f64) -> JsValue {
    let list_costs = || tree.merges().iter().map(|merge| merge.cost);
    let losses = (linkage == Linkage::Ward).then(|| {
        reply::write_numbers(list_costs().map(|cost| WardScale::Inertia.height(cost, total_weight)))
    });
    let shape = write_shape(tree.layout(), list_costs().map(|cost| linkage.height(cost)).collect());
    reply::set_properties(
        shape,
        &[("linkage", <&str>::from(linkage).into()), ("losses", losses.into())],
    )
}

fn write_shape(layout: Layout, heights: Vec<f64>) -> JsValue {
    object! { merges: reply::write_indices(layout.children.into_iter().flatten()), heights: reply::write_numbers(heights), order: reply::write_indices(layout.order) }
}

fn read_tree(tree: &JsValue) -> Result<Tree, Diagnostic> {
    let is_node = |node: &f64| *node >= 0.0 && node.fract() == 0.0;
    let nodes = get_property(tree, "merges").and_then(|merges| read_numbers(&merges));
    let nodes = nodes
        .filter(|it| it.len().is_multiple_of(2) && it.iter().all(is_node))
        .ok_or(message!("bad-tree"))?;
    let children: Vec<[usize; 2]> =
        nodes.chunks_exact(2).map(|pair| [pair[0] as usize, pair[1] as usize]).collect();
    Ok(Tree::from_children(&children)?)
}

fn read_heights(tree: &JsValue, layout: &Layout) -> Result<Vec<f64>, Diagnostic> {
    let heights = get_property(tree, "heights").and_then(|heights| read_numbers(&heights));
    Ok(heights
        .filter(|it| it.len() == layout.children.len() && it.iter().all(|it| it.is_finite()))
        .ok_or(message!("bad-tree"))?)
}

#[wasm_bindgen]
pub fn agglomerate(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[&["linkage"], SHARED_OPTIONS], |options| {
        let linkage = options.read_choice("linkage")?.unwrap_or(Linkage::Ward);
        let data = Data::read(&data, options, Scale::None, DistanceConstraint::AnyDistance)?;
        let tree = grappe_core::tree::agglomerate(data.get_space(), linkage, &mut |_| {})
            .map_err(|error| data.describe_error(error))?;
        Ok(data.add_common_fields(write_tree(&tree, linkage, data.points.total_weight()), options))
    })
}

#[wasm_bindgen]
pub fn chain(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[&["linkage"], SHARED_OPTIONS], |options| {
        let linkage = options.read_choice("linkage")?.unwrap_or(Linkage::Ward);
        if linkage.can_invert() {
            return Err(message!("not-reducible", linkage = <&str>::from(linkage)).into());
        }
        let data = Data::read(&data, options, Scale::None, DistanceConstraint::AnyDistance)?;
        let chain = Chain::run(data.get_space(), linkage, &mut |_| {})
            .map_err(|error| data.describe_error(error))?;
        let counts = [
            ("looked", chain.looked(chain.searches.len()).into()),
            ("lookedByTextbook", chain.looked_by_textbook(chain.places.len()).into()),
        ];
        Ok(data.add_common_fields(
            reply::set_properties(
                write_tree(&chain.tree, linkage, data.points.total_weight()),
                &counts,
            ),
            options,
        ))
    })
}

#[wasm_bindgen]
pub fn divisive(data: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[SHARED_OPTIONS], |options| {
        let mut data = Data::read(&data, options, Scale::None, DistanceConstraint::AnyDistance)?;
        data.note_unused_masses("divisive-without-masses");
        let division = Division::run(data.get_space(), &mut |_| {})
            .map_err(|error| data.describe_error(error))?;
        let shape = write_shape(
            division.tree.layout_by_rows(),
            division.tree.merges().iter().map(|merge| merge.cost).collect(),
        );
        Ok(data.add_common_fields(
            reply::set_properties(shape, &[("coefficient", division.coefficient().into())]),
            options,
        ))
    })
}

#[wasm_bindgen]
pub fn cut(tree: JsValue, k: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[], |_| {
        let tree = read_tree(&tree)?;
        Ok(reply::write_labels(&tree.cut(parse_integer("k", &k, 1, tree.leaf_count())?)?).into())
    })
}

#[wasm_bindgen]
pub fn cophenetic(tree: JsValue, options: JsValue) -> Result<JsValue, JsValue> {
    run_with_options(options, &[], |_| {
        let layout = read_tree(&tree)?.layout();
        Ok(js_sys::Float64Array::from(&layout.ultrametric(&read_heights(&tree, &layout)?)?[..])
            .into())
    })
}

#[wasm_bindgen(js_name = copheneticCorrelation)]
pub fn cophenetic_correlation(
    data: JsValue,
    tree: JsValue,
    options: JsValue,
) -> Result<JsValue, JsValue> {
    run_with_options(options, &[SHARED_OPTIONS], |options| {
        let (data, layout) = (
            Data::read(&data, options, Scale::None, DistanceConstraint::AnyDistance)?,
            read_tree(&tree)?.layout(),
        );
        if layout.order.len() != data.points.count() {
            return Err(message!("bad-tree").into());
        }
        let correlation = Cophenetic::of(data.get_space(), &layout, &mut |_| {})?
            .correlation(&read_heights(&tree, &layout)?);
        Ok(correlation.unwrap_or(f64::NAN).into())
    })
}
