//! Tests tables large enough to use the k-d tree, Hamerly's bounds and SIMD blocks against naive
//! algorithms.

use grappe_core::Points;
use grappe_core::kmeans::{Algorithm, Rules, Seeding, Start};
use grappe_core::random::Random;
use grappe_core::tree::{Linkage, Update, agglomerate};
use strum::VariantArray;

use crate::arbitrary::{compute_naive_mean, compute_naive_squared_distance};

const SHAPES: [&str; 5] = ["uniform", "grid", "far groups", "tiny", "masses"];

fn create_cloud(shape: &str, n: usize, width: usize) -> Points {
    let mut random = Random::new((n * width) as u64);
    let value = |index: usize| match shape {
        "grid" => random.below(if width > 2 { 3 } else { 12 }) as f64,
        "far groups" => (index / width % 3) as f64 * 1e5 + random.normal(),
        "tiny" => 1e-60 * random.uniform(),
        _ => random.uniform(),
    };
    let points = Points::new((0..n * width).map(value).collect(), width).unwrap();
    let weight = |_| if shape == "masses" { 10_f64.powf(random.between(-3.0, 3.0)) } else { 1.0 };
    points.with_weights((0..n).map(weight).collect()).unwrap()
}

/// Replays the merges on a full matrix. Each must have the minimum cost and, for at most 1,000
/// rows, be the first such pair.
fn assert_merges_are_minimal(points: &Points, linkage: Linkage, context: &str) {
    let (n, mut weights) = (points.count(), points.weights().to_vec());
    let cost = |a: usize, b: usize| match (
        linkage,
        compute_naive_squared_distance(points.row(a), points.row(b)),
    ) {
        (Linkage::Ward, squared) => squared / (1.0 / weights[a] + 1.0 / weights[b]),
        (Linkage::Centroid | Linkage::Median, squared) => squared,
        (_, squared) => squared.sqrt(),
    };
    let mut costs: Vec<Vec<f64>> = (0..n).map(|a| (0..n).map(|b| cost(a, b)).collect()).collect();
    let mut live: Vec<usize> = (0..n).collect();
    for (merge_count, merge) in
        agglomerate(points, linkage, &mut |_| {}).unwrap().merges().iter().enumerate()
    {
        let (a, b, cost_ab) = (merge.a, merge.b, costs[merge.a][merge.b]);
        assert!(
            (merge.cost - cost_ab).abs() <= 1e-6 * cost_ab,
            "{context}: cost of merge {merge_count}"
        );
        if n <= 300 || merge_count % 97 == 0 || live.len() < 40 {
            let pairs = || {
                live.iter()
                    .enumerate()
                    .flat_map(|(index, &a)| live[index + 1..].iter().map(move |&b| (a, b)))
            };
            let minimum = pairs().map(|(a, b)| costs[a][b]).fold(f64::INFINITY, f64::min);
            assert!(
                cost_ab <= minimum * (1.0 + 1e-9),
                "{context}: merge {merge_count} is not the cheapest"
            );
            let first = pairs().find(|&(a, b)| costs[a][b] <= minimum * (1.0 + 1e-11));
            assert!(
                n > 1_000 || first == Some((a, b)),
                "{context}: merge {merge_count} is not the first"
            );
        }
        live.retain(|&slot| slot != b);
        for &k in live.iter().filter(|&&k| k != a) {
            let [weight_a, weight_b, weight_k] = [a, b, k].map(|slot| weights[slot]);
            costs[a][k] = linkage.update(Update {
                cost_ak: costs[a][k],
                cost_bk: costs[b][k],
                cost_ab,
                weight_a,
                weight_b,
                weight_k,
            });
            costs[k][a] = costs[a][k];
        }
        weights[a] += weights[b];
    }
}

#[test]
fn every_linkage_merges_a_cheapest_pair() {
    let sizes =
        SHAPES.into_iter().flat_map(|shape| [(shape, 250, 1), (shape, 300, 2), (shape, 200, 13)]);
    for (shape, n, width) in
        sizes.chain([("grid", 2_100, 2), ("far groups", 2_100, 2), ("masses", 2_100, 5)])
    {
        for &linkage in Linkage::VARIANTS {
            assert_merges_are_minimal(
                &create_cloud(shape, n, width),
                linkage,
                &format!("{linkage:?} on {shape}, {n} x {width}"),
            );
        }
    }
}

#[test]
fn lloyd_passes_match_the_naive_algorithm() {
    for (shape, width, k) in SHAPES.into_iter().flat_map(|shape| [(shape, 2, 9), (shape, 5, 4)]) {
        let points = create_cloud(shape, 3_000, width);
        let start = Start::draw(&points, k, None, Seeding::Random, &mut Random::new(1)).unwrap();
        let run = Rules::of(Algorithm::Lloyd).run(&points, &start, &mut |_| {}).unwrap();
        let mut centres: Vec<Vec<f64>> = start.centres().rows().map(Vec::from).collect();
        for (index, pass) in run.passes.iter().enumerate() {
            let mut members = vec![Vec::new(); k];
            for (row, point) in points.rows().enumerate() {
                let distances: Vec<f64> = centres
                    .iter()
                    .map(|centre| compute_naive_squared_distance(point, centre))
                    .collect();
                let minimum = distances.iter().copied().fold(f64::INFINITY, f64::min);
                members[distances
                    .iter()
                    .position(|&distance| distance <= minimum * (1.0 + 1e-11))
                    .unwrap()]
                .push((row, points.weights()[row]));
            }
            assert_eq!(
                pass.classes.sizes,
                members.iter().map(Vec::len).collect::<Vec<_>>(),
                "{shape}, pass {index}"
            );
            centres = members.iter().map(|members| compute_naive_mean(&points, members)).collect();
            let squares = |(members, centre): (&Vec<(usize, f64)>, &Vec<f64>)| {
                members
                    .iter()
                    .map(|&(row, weight)| {
                        weight * compute_naive_squared_distance(points.row(row), centre)
                    })
                    .sum::<f64>()
            };
            let within: f64 = members.iter().zip(&centres).map(squares).sum();
            assert!((pass.within_ss / within - 1.0).abs() < 1e-9, "{shape}, pass {index}");
        }
    }
}

#[test]
fn hartigan_ends_where_no_transfer_lowers_the_sum_of_squares() {
    for (shape, k) in SHAPES.into_iter().zip([3, 7, 9, 17, 5]) {
        let points = create_cloud(shape, 3_000, 2);
        let fit =
            Rules::of(Algorithm::Hartigan).best_fit(&points, k, 2, &mut Random::new(1)).unwrap();
        for ((point, weight), &label) in points.rows().zip(points.weights()).zip(&fit.labels) {
            let cost = |class: usize, sign: f64| {
                let total = fit.classes.weights[class];
                total / (total + sign * weight)
                    * compute_naive_squared_distance(point, fit.classes.centres.row(class))
            };
            let stay_cost = cost(label as usize, -1.0) * (1.0 - 1e-8);
            assert!(
                (0..k).all(|class| class == label as usize || cost(class, 1.0) >= stay_cost),
                "{shape}"
            );
        }
    }
}
