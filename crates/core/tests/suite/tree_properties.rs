use grappe_core::inertia::total_inertia;
use grappe_core::tree::{Linkage, Stage, Tree, agglomerate};
use grappe_core::{Error, Points};
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use crate::arbitrary::*;
use crate::reference::assert_close;

/// The rows of a class with their weights, which are halved at each merge for weighted and median
/// linkage.
type Class = Vec<(usize, f64)>;

/// Computes the cost of merging `a` and `b` from the linkage's definition, without the
/// Lance-Williams formula.
fn compute_naive_cost(points: &Points, linkage: Linkage, a: &Class, b: &Class) -> f64 {
    let pair = |x: &(usize, f64), y: &(usize, f64)| {
        (compute_naive_squared_distance(points.row(x.0), points.row(y.0)).sqrt(), x.1 * y.1)
    };
    let pairs = || a.iter().flat_map(|x| b.iter().map(move |y| pair(x, y)));
    let weight = |class: &Class| class.iter().map(|member| member.1).sum::<f64>();
    let between_centres = || {
        compute_naive_squared_distance(
            &compute_naive_mean(points, a),
            &compute_naive_mean(points, b),
        )
    };
    match linkage {
        Linkage::Single => pairs().map(|pair| pair.0).fold(f64::INFINITY, f64::min),
        Linkage::Complete => pairs().map(|pair| pair.0).fold(0.0, f64::max),
        Linkage::Average | Linkage::Weighted => {
            pairs().map(|pair| pair.0 * pair.1).sum::<f64>() / (weight(a) * weight(b))
        }
        Linkage::Centroid | Linkage::Median => between_centres(),
        Linkage::Ward => between_centres() / (1.0 / weight(a) + 1.0 / weight(b)),
    }
}

fn build_tree(points: &Points, linkage: Linkage) -> Tree {
    agglomerate(points, linkage, &mut |_| {}).unwrap()
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn merges_and_matrices_match_the_naive_algorithm(points in generate_points(), start in 0..20_usize) {
        for &linkage in Linkage::VARIANTS {
            let tree = build_tree(&points, linkage);
            let halves_weights = matches!(linkage, Linkage::Weighted | Linkage::Median);
            let create_singleton = |(i, &weight)| vec![(i, if halves_weights { 1.0 } else { weight })];
            let mut classes: Vec<Class> = points.weights().iter().enumerate().map(create_singleton).collect();
            let first_stage = Stage::after((&points).into(), &tree, linkage, start % points.count());
            for (merge_count, merge) in tree.merges().iter().enumerate() {
                let mut pairs = Vec::new();
                for i in 0..classes.len() {
                    for j in i + 1..classes.len() {
                        pairs.push(((i, j), compute_naive_cost(&points, linkage, &classes[i], &classes[j])));
                    }
                }
                if let Some(stage) = first_stage.advanced(&tree, merge_count) {
                    for &((i, j), cost) in &pairs {
                        assert_close(&[stage.cost(classes[i][0].0, classes[j][0].0)], &[cost], "cost");
                    }
                    assert_close(&[stage.cheapest(2, &|_, _| true)[0].cost], &[merge.cost], "least");
                }
                let ((i, j), cost) = find_first_min(&pairs);
                prop_assert_eq!((merge.a, merge.b), (classes[i][0].0, classes[j][0].0));
                assert_close(&[merge.cost], &[cost], "merge");
                let absorbed = classes.remove(j);
                classes[i].extend(absorbed);
                classes[i].iter_mut().filter(|_| halves_weights).for_each(|member| member.1 /= 2.0);
            }
        }
    }

    #[test]
    fn ward_losses_sum_to_the_total_inertia(points in generate_points()) {
        let sum: f64 = build_tree(&points, Linkage::Ward).merges().iter().map(|it| it.cost).sum();
        assert_close(&[sum], &[compute_naive_sum_of_squares(&points, 0..points.count())], "sum of squares");
        assert_close(&[sum / points.total_weight()], &[total_inertia(&points)], "inertia");
    }

    #[test]
    fn merges_are_invariant_to_translation_and_scaling(points in generate_points(), linkage in select(Linkage::VARIANTS)) {
        let children = |points: &Points| build_tree(points, linkage).layout().children;
        prop_assert_eq!(children(&map_values(&points, |x| x + 1e9)), children(&points));
        prop_assert_eq!(children(&map_values(&points, |x| x / 10.0)), children(&points));
    }

    #[test]
    fn each_cut_splits_one_class_of_the_last(points in generate_points(), linkage in select(Linkage::VARIANTS)) {
        let tree = build_tree(&points, linkage);
        let layout = tree.layout();
        let rebuilt = Tree::from_children(&layout.children).unwrap();
        for k in 2..=points.count() {
            let (coarse, fine) = (tree.cut(k - 1).unwrap(), tree.cut(k).unwrap());
            let crossed: std::collections::BTreeSet<_> = fine.iter().zip(&coarse).collect();
            prop_assert_eq!(crossed.len(), k);
            let runs = layout.order.chunk_by(|&x, &y| fine[x] == fine[y]).count();
            prop_assert_eq!(runs, k, "each class is one run of leaves");
            prop_assert_eq!(rebuilt.cut(k).unwrap(), fine);
        }
    }
}

#[test]
fn layout_and_cut_handle_a_tree_of_depth_20_000() {
    let n = 20_000;
    let points = Points::new((0..n).map(|i| (i * (i + 1) / 2) as f64).collect(), 1).unwrap();
    let tree = build_tree(&points, Linkage::Single);
    assert!(tree.merges().iter().zip(1..).all(|(merge, gap)| merge.cost == f64::from(gap)));
    assert_eq!(tree.layout().order[0], n - 1);
    assert_eq!(tree.cut(2).unwrap().iter().sum::<u32>(), 1);
}

#[test]
fn invalid_inputs_return_errors() {
    for (width, limit) in [(12, 40_000), (13, 10_000)] {
        let long = Points::new(vec![0.0; (limit + 1) * width], width).unwrap();
        let expected_error = Error::TooManyRows { rows: limit + 1, limit };
        assert_eq!(agglomerate(&long, Linkage::Average, &mut |_| {}).err(), Some(expected_error));
    }
    let tree = build_tree(&Points::new(vec![1.0, 2.0], 1).unwrap(), Linkage::Ward);
    assert_eq!(tree.cut(3), Err(Error::ClassCount { k: 3, rows: 2 }));
    assert_eq!(Tree::from_children(&[[0, 1], [0, 2]]), Err(Error::BadMerge { merge: 1 }));
    assert_eq!(Points::new(vec![1.0, f64::NAN], 2), Err(Error::Missing { row: 0, column: 1 }));
    assert_eq!(Points::new(vec![1.0, 1e200], 1), Err(Error::OutOfRange { row: 1, column: 0 }));
}
