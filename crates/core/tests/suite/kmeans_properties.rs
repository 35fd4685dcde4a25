use grappe_core::inertia::Huygens;
use grappe_core::kmeans::{Algorithm, Rules, Seeding, Start};
use grappe_core::random::Random;
use grappe_core::{Error, Points};
use proptest::prelude::*;

use crate::arbitrary::*;
use crate::reference::assert_close;

fn draw_start(points: &Points, k: usize, seeding: Seeding, seed: u64) -> Result<Start, Error> {
    Start::draw(points, k, None, seeding, &mut Random::new(seed))
}

fn generate_points_and_start() -> impl Strategy<Value = (Points, Start)> {
    (generate_points(), 1..6_usize, any::<u64>()).prop_map(|(points, k, seed)| {
        let start = draw_start(&points, points.count_distinct(k), Seeding::Random, seed).unwrap();
        (points, start)
    })
}

fn compute_naive_within_ss(points: &Points, labels: &[u32]) -> f64 {
    let class = |class| (0..labels.len()).filter(move |&i| labels[i] == class);
    (0..=*labels.iter().max().unwrap())
        .map(|it| compute_naive_sum_of_squares(points, class(it)))
        .sum()
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn lloyd_passes_match_the_naive_algorithm((points, start) in generate_points_and_start()) {
        let run = Rules::of(Algorithm::Lloyd).run(&points, &start, &mut |_| {}).unwrap();
        let mut centres: Vec<_> = (0..).zip(start.centres().rows().map(<[f64]>::to_vec)).collect();
        let mut before = Vec::new();
        for pass in 0..run.passes.len() {
            let nearest = |point| {
                let distances = centres.iter().map(|(j, centre)| (*j, compute_naive_squared_distance(point, centre)));
                find_first_min(&distances.collect::<Vec<_>>()).0
            };
            let labels: Vec<u32> = points.rows().map(nearest).collect();
            prop_assert_eq!(&run.labels(&points, pass), &labels);
            prop_assert_eq!(labels == before, pass + 1 == run.passes.len());
            assert_close(&[run.passes[pass].within_ss], &[compute_naive_within_ss(&points, &labels)], "within");
            centres.retain(|(class, _)| labels.contains(class));
            for (class, centre) in &mut centres {
                let weighted = points.weights().iter().copied().enumerate();
                let members: Vec<_> = weighted.filter(|it| labels[it.0] == *class).collect();
                *centre = compute_naive_mean(&points, &members);
            }
            before = labels;
        }
    }

    #[test]
    fn no_step_of_lloyd_raises_the_sum_of_squares((points, start) in generate_points_and_start()) {
        let run = Rules::of(Algorithm::Lloyd).run(&points, &start, &mut |_| {}).unwrap();
        let sums: Vec<f64> = run.passes.iter().flat_map(|it| [it.assigned_ss, it.within_ss]).collect();
        prop_assert!(sums.windows(2).all(|pair| pair[1] <= pair[0] * (1.0 + 1e-9)));
    }

    #[test]
    fn no_single_transfer_improves_on_hartigan((points, start) in generate_points_and_start()) {
        let fit = Rules::of(Algorithm::Hartigan).fit(&points, &start).unwrap();
        for row in 0..points.count() {
            for class in 0..start.centres().count() as u32 {
                let mut labels = fit.labels.clone();
                labels[row] = class;
                prop_assert!(compute_naive_within_ss(&points, &labels) >= fit.within_ss() * (1.0 - 1e-9));
            }
        }
    }

    #[test]
    fn total_inertia_is_within_plus_between(points in generate_points(), seed: u64) {
        let mut random = Random::new(seed);
        let labels: Vec<u32> = points.rows().map(|_| random.between(0.0, 4.0) as u32).collect();
        let split = Huygens::of(&points, &labels, 4);
        let weight = points.total_weight();
        assert_close(&[split.within + split.between], &[split.total], "Huygens");
        assert_close(&[split.within * weight], &[compute_naive_within_ss(&points, &labels)], "within");
        assert_close(&[split.total * weight], &[compute_naive_sum_of_squares(&points, 0..labels.len())], "total");
    }

    #[test]
    fn a_start_is_k_distinct_points_or_an_error(points in generate_points(), k in 1..8_usize, seed: u64) {
        let rows: Vec<_> = points.rows().collect();
        let distinct = (0..rows.len()).filter(|&i| !rows[..i].contains(&rows[i])).count();
        for seeding in [Seeding::Random, Seeding::PlusPlus] {
            match draw_start(&points, k, seeding, seed) {
                Ok(start) => prop_assert_eq!(start.centres().count_distinct(usize::MAX), k),
                Err(error) => {
                    prop_assert!(k > distinct);
                    prop_assert_eq!(error, Error::TooFewDistinct { k, distinct, rows: rows.len() });
                }
            }
        }
    }
}

#[test]
fn plus_plus_draws_in_proportion_to_the_squared_distance() {
    let points = Points::new(vec![0.0, 1.0, 3.0], 1).unwrap();
    let placed = Start::given(&points, Points::new(vec![0.0], 1).unwrap()).unwrap();
    let mut random = Random::new(1);
    let mut second = || Start::draw(&points, 2, Some(&placed), Seeding::PlusPlus, &mut random);
    let far_count = (0..10_000).filter(|_| second().unwrap().drawn_rows() == [2]).count();
    // The probability is 9 / (1 + 9), and the standard deviation of the count is 30.
    assert!((8_880..9_120).contains(&far_count), "{far_count}");
}
