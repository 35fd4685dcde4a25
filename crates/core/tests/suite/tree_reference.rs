use grappe_core::inertia::{Huygens, total_inertia};
use grappe_core::metric::Space;
use grappe_core::tree::{
    Cophenetic, Layout, Linkage, Tree, WardScale, agglomerate, chain::Chain, divisive::Division,
};

use crate::reference::{Case, assert_close, load_cases};

/// Compares `tree` with `case`, for the outputs that row permutations in R showed to be independent
/// of tie-breaking.
fn assert_tree_matches(
    case: &Case,
    space: Space,
    tree: &Tree,
    r_layout: &Layout,
    height: &dyn Fn(f64) -> f64,
    field: &str,
) {
    let mut heights: Vec<f64> = tree.merges().iter().map(|merge| height(merge.cost)).collect();
    let (id, n) = (case.get_id(), tree.leaf_count() as i64);
    let mut expected: Vec<f64> = case.get(field);
    for k in case.get::<Vec<usize>>("outputs/stable_k") {
        assert_eq!(
            tree.cut(k).unwrap(),
            case.get_labels(&format!("outputs/cuts/{k}")),
            "{id}, {k}"
        );
    }
    if !case.get::<bool>("outputs/tie_sensitive") {
        let layout = tree.layout();
        let node = |code: i64| (if code < 0 { -code - 1 } else { n + code - 1 }) as usize;
        let merges: Vec<[i64; 2]> = case.get("outputs/merges");
        assert_eq!(
            r_layout.children,
            merges.iter().map(|it| it.map(node)).collect::<Vec<_>>(),
            "{id}"
        );
        assert_close(&heights, &expected, &id);
        if let Some(order) = case.get_optional::<Vec<usize>>("outputs/order") {
            let correlation =
                Cophenetic::of(space, r_layout, &mut |_| {}).unwrap().correlation(&heights);
            assert_close(
                correlation.as_slice(),
                case.get_optional("outputs/cophenetic_correlation").as_slice(),
                &id,
            );
            assert_eq!(r_layout.order.iter().map(|row| row + 1).collect::<Vec<_>>(), order, "{id}");
            let inversions = (0..heights.len()).filter(|&merge| tree.is_inversion(merge));
            let inversions: Vec<_> = inversions.map(|merge| merge + 1).collect();
            assert_eq!(
                inversions,
                case.get_optional::<Vec<usize>>("outputs/inversions").unwrap_or_default(),
                "{id}"
            );
        }
        if let Some(matrix) = case.get_optional::<Vec<Vec<f64>>>("outputs/ultrametric") {
            let upper_triangle: Vec<f64> =
                matrix.iter().enumerate().flat_map(|(i, row)| row[i + 1..].to_vec()).collect();
            assert_close(&layout.ultrametric(&heights).unwrap(), &upper_triangle, &id);
            assert_close(&[heights[layout.joining(2, 0)]], &[matrix[0][2]], &id);
        }
    } else if case.get("outputs/heights_stable") {
        heights.sort_by(f64::total_cmp);
        expected.sort_by(f64::total_cmp);
        assert_close(&heights, &expected, &id);
    }
}

#[test]
fn every_linkage_gives_the_tree_of_hclust() {
    let mut cases = load_cases("hierarchies");
    // R's trees of `animals` keep its incomplete rows.
    cases.retain(|case| !case.get_id().starts_with("animals"));
    assert_eq!(cases.len(), 146);
    for case in cases {
        let linkage = match case.get::<String>("settings/linkage").as_str() {
            "ward.D2" => Linkage::Ward,
            "mcquitty" => Linkage::Weighted,
            name => name.parse().unwrap(),
        };
        let (points, metric) = case.embed_points();
        let space = Space { points: &points, metric: &metric };
        let mut trees = vec![agglomerate(space, linkage, &mut |_| {}).unwrap()];
        trees.extend(
            (!linkage.can_invert()).then(|| Chain::run(space, linkage, &mut |_| {}).unwrap().tree),
        );
        for tree in trees {
            assert_tree_matches(
                &case,
                space,
                &tree,
                &tree.layout(),
                &|cost| linkage.height(cost),
                "outputs/heights",
            );
        }
    }
}

#[test]
fn ward_gives_the_inertia_losses_of_r_with_or_without_masses() {
    for case in load_cases("ward") {
        let points = case.load_points();
        let tree = agglomerate(&points, Linkage::Ward, &mut |_| {}).unwrap();
        let loss = |cost| WardScale::Inertia.height(cost, points.total_weight());
        assert_tree_matches(
            &case,
            (&points).into(),
            &tree,
            &tree.layout(),
            &loss,
            "outputs/inertia_losses",
        );
        assert_close(
            &[total_inertia(&points)],
            &[case.get("outputs/total_inertia")],
            &case.get_id(),
        );
        for k in case.get::<Vec<usize>>("outputs/stable_k") {
            if let Some(within) =
                case.get_optional(&format!("outputs/within_inertia_from_k1/{}", k - 1))
            {
                let split = Huygens::of(&points, &tree.cut(k).unwrap(), k);
                assert_close(&[split.within], &[within], &case.get_id());
            }
        }
    }
}

#[test]
fn an_exact_tie_resolves_to_the_lowest_rows_as_in_r() {
    let case = load_cases("hierarchies")
        .into_iter()
        .find(|it| it.get_id() == "inline/tie/complete")
        .unwrap();
    let tree = agglomerate(&case.load_points(), Linkage::Complete, &mut |_| {}).unwrap();
    assert_eq!(tree.cut(2).unwrap(), case.get_labels("outputs/cuts/2"));
}

#[test]
fn splinter_groups_give_the_tree_of_diana() {
    for case in load_cases("divisive") {
        let points = case.load_points();
        let division = Division::run((&points).into(), &mut |_| {}).unwrap();
        assert_tree_matches(
            &case,
            (&points).into(),
            &division.tree,
            &division.tree.layout_by_rows(),
            &|cost| cost,
            "outputs/heights",
        );
        assert_close(
            &[division.coefficient()],
            &[case.get("outputs/divisive_coefficient")],
            &case.get_id(),
        );
    }
}
