//! Tests the nearest-neighbour chain, divisive trees and mixed clustering.

use grappe_core::inertia::{Huygens, total_inertia};
use grappe_core::tree::{Linkage, Stage, agglomerate, chain::Chain, divisive::Division};
use grappe_core::{Points, mixed::Mixed};
use proptest::prelude::*;

use crate::arbitrary::*;
use crate::reference::assert_close;

#[test]
fn chain_differs_from_agglomerate_for_a_non_reducible_linkage() {
    let points = Points::new(vec![19.0, 3.0, 9.0, 5.0, 0.0, 0.0, 0.0, 10.0], 2).unwrap();
    let chain = Chain::run((&points).into(), Linkage::Centroid, &mut |_| {}).unwrap();
    assert_eq!(chain.tree.cut(2).unwrap(), [0, 0, 1, 1]);
    assert_eq!(
        agglomerate(&points, Linkage::Centroid, &mut |_| {}).unwrap().cut(2).unwrap(),
        [0, 1, 1, 1]
    );
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn with_ties_each_merge_of_the_chain_is_still_a_cheapest_one(
        points in generate_points(),
        linkage in prop::sample::select(&[Linkage::Ward, Linkage::Single, Linkage::Complete, Linkage::Average, Linkage::Weighted][..]),
    ) {
        let chain = Chain::run((&points).into(), linkage, &mut |_| {}).unwrap();
        prop_assert!(chain.searches.len() <= 3 * (points.count() - 1));
        for (merge_count, merge) in chain.tree.merges().iter().enumerate() {
            let stage = Stage::after((&points).into(), &chain.tree, linkage, merge_count);
            assert_close(&[stage.cost(merge.a, merge.b), stage.cheapest(1, &|_, _| true)[0].cost], &[merge.cost; 2], "cost");
        }
    }

    #[test]
    fn each_height_of_a_division_is_the_diameter_of_its_class(points in generate_points()) {
        let tree = Division::run((&points).into(), &mut |_| {}).unwrap().tree;
        let layout = tree.layout();
        for (index, merge) in tree.merges().iter().enumerate() {
            let members = layout.members(points.count() + index);
            let squares = members.iter().flat_map(|&a| members.iter().map(move |&b| (a, b))).map(|(a, b)| compute_naive_squared_distance(points.row(a), points.row(b)));
            assert_close(&[merge.cost], &[squares.fold(0.0, f64::max).sqrt()], "diameter");
            prop_assert!(!tree.is_inversion(index));
        }
    }

    #[test]
    fn mixed_clustering_accounts_for_all_the_inertia_and_consolidation_adds_none(points in generate_points(), k in 1..4_usize, small in 4..9_usize, seed: u64) {
        let k = points.count_distinct(k);
        let mixed = Mixed::run(&points, small, k, seed, &mut |_| {}).unwrap();
        let (weight, ward_loss) = (points.total_weight(), mixed.tree.merges().iter().map(|merge| merge.cost).sum::<f64>());
        assert_close(&[mixed.small.last().within_ss + ward_loss], &[total_inertia(&points) * weight], "Huygens");
        prop_assert!(mixed.consolidation.last().within_ss <= Huygens::of(&points, &mixed.cut, k).within * weight * (1.0 + 1e-9) + 1e-9);
    }
}
