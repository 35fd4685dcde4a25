//! Tests Hartigan-Wong against a naive version, and the consolidation of HCPC against FactoMineR.

use grappe_core::Points;
use grappe_core::agreement::renumbered;
use grappe_core::hcpc::{Hcpc, PASSES};
use grappe_core::inertia::Classes;
use grappe_core::kmeans::{Algorithm, Rules, Seeding, Start};
use grappe_core::pca::PrincipalAxes;
use grappe_core::random::Random;
use proptest::prelude::*;

use crate::arbitrary::{
    compute_naive_squared_distance, compute_naive_sum_of_squares, create_config, find_first_min,
};
use crate::reference::load_cases;

/// Returns the transfers of each stage. Every cost is a difference of two whole sums of squares.
fn run_naive(points: &Points, start: &Start, order: &[usize]) -> Vec<Vec<(u32, u32)>> {
    let class_count = start.centres().count() as u32;
    let find_nearest = |row: usize, excluded: Option<u32>| {
        let distances: Vec<(u32, f64)> = (0..)
            .zip(
                start
                    .centres()
                    .rows()
                    .map(|centre| compute_naive_squared_distance(points.row(row), centre)),
            )
            .filter(|(class, _)| Some(*class) != excluded)
            .collect();
        find_first_min(&distances).0
    };
    let rows = || 0..points.count();
    let mut labels: Vec<u32> = rows().map(|row| find_nearest(row, None)).collect();
    let mut seconds: Vec<u32> = rows().map(|row| find_nearest(row, Some(labels[row]))).collect();
    let mut run_sweep = |is_quick: bool| {
        let mut transfers = Vec::new();
        for &row in order {
            let from = labels[row];
            let get_others =
                |class| rows().filter(|&it| it != row && labels[it] == class).collect();
            let compute_cost = |class: u32| {
                let others: Vec<usize> = get_others(class);
                compute_naive_sum_of_squares(points, others.iter().copied().chain([row]))
                    - compute_naive_sum_of_squares(points, others.into_iter())
            };
            if get_others(from).is_empty() {
                continue;
            }
            let candidates = (0..class_count).filter(|&class| class != from && !is_quick);
            let costs: Vec<(u32, f64)> =
                candidates.chain([seconds[row]]).map(|it| (it, compute_cost(it))).collect();
            let (to, cost) = find_first_min(&costs);
            seconds[row] = to;
            if cost < compute_cost(from) {
                (labels[row], seconds[row]) = (to, from);
                transfers.push((row as u32, to));
            }
        }
        transfers
    };
    let mut stages = vec![run_sweep(false)];
    while !stages[stages.len() - 1].is_empty() {
        let quick_sweeps = std::iter::repeat_with(|| run_sweep(true));
        stages.push(quick_sweeps.take_while(|it| !it.is_empty()).flatten().collect());
        if class_count == 2 {
            break;
        }
        stages.push(run_sweep(false));
    }
    stages
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn each_stage_makes_the_transfers_of_the_naive_version(
        row_count in 8..50_usize, k in 2..7_usize, has_masses: bool, order in 0..3_u64, seed: u64,
    ) {
        let mut random = Random::new(seed);
        let values = (0..2 * row_count).map(|_| random.normal()).collect();
        let max_mass = if has_masses { 5.0 } else { 1.0 };
        let masses = (0..row_count).map(|_| random.between(1.0, max_mass)).collect();
        let points = Points::new(values, 2).unwrap().with_weights(masses).unwrap();
        let start = Start::draw(&points, k, None, Seeding::Random, &mut random).unwrap();
        let rules = Rules { order, ..Rules::of(Algorithm::HartiganWong) };
        let run = rules.run(&points, &start, &mut |_| {}).unwrap();
        let stages: Vec<_> = run.passes[1..].iter().map(|stage| stage.transfers.clone()).collect();
        prop_assert_eq!(stages, run_naive(&points, &start, &rules.visiting_order(row_count)));
    }
}

#[test]
fn consolidation_gives_the_classes_of_factominer_where_the_plain_sweep_does_not() {
    let cases = load_cases("consolidation");
    assert_eq!(cases.len(), 3);
    for case in cases {
        let (points, k, id) = (case.load_points(), case.get("outputs/k"), case.get_id());
        let scores = PrincipalAxes::of(&points).scores(&points, case.get("outputs/axes_used"));
        let hcpc = Hcpc::of(scores, &mut |_| {}).unwrap();
        let order: Vec<u32> = hcpc.order.iter().map(|&row| row as u32).collect();
        assert_eq!(order, case.get_labels("outputs/row_order"), "{id}");
        let cut = hcpc.consolidate(k, 0).unwrap().after;
        assert_eq!(cut, case.get_labels("outputs/cut_labels"), "{id}");
        assert_eq!(
            hcpc.consolidate(k, PASSES).unwrap().after,
            case.get_labels("outputs/labels"),
            "{id}"
        );

        let sort = |labels: &[u32]| hcpc.order.iter().map(|&row| labels[row]).collect::<Vec<_>>();
        let sorted = hcpc.scores.subset(&hcpc.order);
        let start = Start::given(&sorted, Classes::of(&sorted, &sort(&cut), k).centres).unwrap();
        let rules = Rules { passes: PASSES, ..Rules::of(Algorithm::Hartigan) };
        let plain = rules.fit(&sorted, &start).unwrap().labels;
        let expected = sort(&case.get_labels("outputs/plain_sweep_labels"));
        assert_eq!(renumbered(&plain), renumbered(&expected), "{id}");
    }
}

#[test]
fn live_classes_give_the_labels_and_the_pass_count_of_r() {
    let cases = load_cases("live-classes");
    assert_eq!(cases.len(), 2);
    for case in cases {
        let (points, start_rows) = (case.load_points(), Vec::from_iter(0..case.get("settings/k")));
        let start = Start::given(&points, points.subset(&start_rows)).unwrap();
        let fit = Rules::of(Algorithm::HartiganWong).fit(&points, &start).unwrap();
        assert_eq!(fit.labels, case.get_labels("outputs/labels"), "{}", case.get_id());
        assert_eq!(fit.passes, case.get::<usize>("outputs/iterations"), "{}", case.get_id());
    }
}
