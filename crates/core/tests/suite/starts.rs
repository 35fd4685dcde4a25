//! Tests stopping rules, the row visiting order and multiple starts.

use grappe_core::inertia::{Huygens, total_inertia};
use grappe_core::kmeans::{Algorithm, Rules, Seeding, Start, Stop, Survey};
use grappe_core::{random::Random, shapes::Shape};
use proptest::prelude::*;

use crate::arbitrary::*;
use crate::reference::assert_close;

fn generate_algorithm() -> impl Strategy<Value = Algorithm> {
    prop::sample::select(
        &[Algorithm::Lloyd, Algorithm::MacQueen, Algorithm::Hartigan, Algorithm::HartiganWong][..],
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..create_config() })]

    #[test]
    fn each_rule_ends_the_full_run_at_the_first_pass_that_meets_it(algorithm in generate_algorithm(), seed: u64) {
        let points = Shape::Uniform.generate(150, seed).unwrap();
        let start = Start::draw(&points, 4, None, Seeding::Random, &mut Random::new(seed)).unwrap();
        let run = |stop, passes| Rules { stop, passes, tolerance: 0.03, ..Rules::of(algorithm) }.run(&points, &start, &mut |_| {}).unwrap();
        let (full, skipped) = (run(Stop::Classes, 500), usize::from(algorithm != Algorithm::Lloyd));
        // A pass of Hartigan-Wong takes two entries of the trace.
        let stage_count = 1 + usize::from(algorithm == Algorithm::HartiganWong);
        let is_decrease_small = |pass: usize| pass > 0 && full.passes[pass].within_ss >= 0.97 * full.passes[pass - stage_count].within_ss;
        let is_displacement_small = |pass: usize| full.centres(pass + 1 - stage_count).rows().zip(full.centres(pass + 1).rows()).all(|(a, b)| compute_naive_squared_distance(a, b) <= 0.0009 * total_inertia(&points));
        let take_passes_until = |predicate: &dyn Fn(usize) -> bool| &full.passes[..(skipped * stage_count..full.passes.len()).step_by(stage_count).find(|&it| predicate(it)).map_or(full.passes.len(), |it| it + 1)];
        prop_assert_eq!(&run(Stop::Inertia, 500).passes[..], take_passes_until(&is_decrease_small));
        prop_assert_eq!(&run(Stop::Centres, 500).passes[..], take_passes_until(&is_displacement_small));
        prop_assert_eq!(&run(Stop::Passes, 2).passes[..], take_passes_until(&|pass| pass == (1 + skipped) * stage_count));
    }

    #[test]
    fn a_visiting_order_is_equivalent_to_a_shuffled_table(algorithm in generate_algorithm(), order in 1..100_u64) {
        let points = Shape::Uniform.generate(60, order).unwrap();
        let start = Start::draw(&points, 5, None, Seeding::Random, &mut Random::new(1)).unwrap();
        let rules = Rules { order, ..Rules::of(algorithm) };
        let (rows, run) = (rules.visiting_order(60), rules.run(&points, &start, &mut |_| {}).unwrap());
        let labels = run.final_labels(&points);
        let shuffled = Rules::of(algorithm).fit(&points.subset(&rows), &start).unwrap();
        prop_assert_eq!(rows.iter().map(|&row| labels[row]).collect::<Vec<_>>(), shuffled.labels);
    }

    #[test]
    fn a_survey_ranks_its_outcomes_and_no_run_splits_a_stable_group(points in generate_points(), algorithm in generate_algorithm()) {
        let k = points.count_distinct(3);
        let survey = Survey::of(&points, k, &Rules::of(algorithm), Seeding::Random, &[1, 2, 3, 4, 5, 6], &mut |_| {}).unwrap();
        prop_assert_eq!(survey.outcomes.iter().map(|it| it.seeds.len()).sum::<usize>(), 6);
        prop_assert!(survey.outcomes.is_sorted_by(|a, b| a.within_ss <= b.within_ss * (1.0 + 1e-9)));
        for outcome in &survey.outcomes {
            assert_close(&[outcome.within_ss], &[Huygens::of(&points, &outcome.labels, k).within * points.total_weight()], "within");
        }
        for (i, j) in (0..points.count()).flat_map(|i| (0..i).map(move |j| (i, j))) {
            prop_assert_eq!(survey.stable_groups[i] == survey.stable_groups[j], survey.outcomes.iter().all(|it| it.labels[i] == it.labels[j]));
        }
    }
}
