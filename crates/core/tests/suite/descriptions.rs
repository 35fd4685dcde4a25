//! Tests `descfreq`, `catdes` with masses, and the equivalence of integer masses and repeated rows.

use grappe_core::Points;
use grappe_core::describe::{ByCategory, ByNumber, LevelTest, typical};
use grappe_core::inertia::total_inertia;
use grappe_core::neighbours::Neighbours;
use grappe_core::random::Random;
use grappe_core::scaling::{Scale, Scaling};
use grappe_core::silhouette;
use proptest::prelude::*;

use crate::arbitrary::{
    compute_naive_mean, compute_naive_squared_distance, create_config, generate_points,
};
use crate::reference::{Case, assert_close, create_points, load_cases, read_cells, read_columns};

fn list_cases(kind: &str) -> Vec<Case> {
    let cases: Vec<Case> =
        load_cases("descriptions").into_iter().filter(|it| it.get_id().contains(kind)).collect();
    assert_eq!(cases.len(), 3);
    cases
}

fn collect_field(tests: &ByCategory, field: fn(&LevelTest) -> f64) -> Vec<f64> {
    tests.classes.iter().flatten().map(field).collect()
}

fn assert_levels_match(tests: &ByCategory, case: &Case, path: &str) {
    let compare = |name: &str, field| {
        assert_close(
            &collect_field(tests, field),
            case.get_matrix(&format!("{path}/{name}")).values(),
            &case.get_id(),
        );
    };
    compare("v_tests", |test| test.v);
    compare("p", |test| test.p);
    compare("percent_of_class", |test| 100.0 * test.in_class);
}

#[test]
fn frequency_tests_match_descfreq() {
    for case in list_cases("/descfreq/") {
        let k = case.get_matrix("outputs/counts").count();
        let tests =
            ByCategory::from_counts(&case.load_points(), &case.get_labels("settings/labels"), k);
        assert_levels_match(&tests, &case, "outputs");
    }
}

#[test]
fn weighted_tests_match_catdes() {
    for case in list_cases("/masses/") {
        let (dataset, masses) =
            (case.get::<String>("dataset"), case.get::<Vec<f64>>("settings/masses"));
        let (labels, expected_v) =
            (case.get_labels("settings/labels"), case.get_matrix("outputs/v_tests"));
        let values = read_columns(&dataset, &case.get::<Vec<String>>("outputs/variables"));
        let values = values.with_weights(masses.clone()).unwrap();
        for column in 0..values.width() {
            let tests = ByNumber::of(&values.column(column), &labels, expected_v.count());
            let v: Vec<f64> = tests.classes.iter().map(|test| test.unwrap().v).collect();
            assert_close(&v, expected_v.column(column).values(), &case.get_id());
        }
        for index in 0..case.get::<Vec<serde_json::Value>>("outputs/categories").len() {
            let path = format!("outputs/categories/{index}");
            let levels: Vec<String> = case.get(&format!("{path}/levels"));
            let codes: Vec<u32> =
                read_cells(&dataset, &case.get::<String>(&format!("{path}/name")))
                    .iter()
                    .map(|cell| levels.iter().position(|level| level == cell).unwrap() as u32)
                    .collect();
            let tests =
                ByCategory::from_weighted_rows(&codes, &masses, &labels, expected_v.count());
            assert_levels_match(&tests, &case, &path);
            assert_close(&[tests.p], &[case.get(&format!("{path}/chi_square_p"))], &case.get_id());
        }
    }
}

#[test]
fn masses_that_sum_to_1_use_the_row_count() {
    let (levels, labels) = ([0, 0, 0, 1, 1, 1, 1, 0], [0, 0, 0, 0, 1, 1, 1, 1]);
    let shares = ByCategory::from_weighted_rows(&levels, &[0.125; 8], &labels, 2);
    // P(X > 3) = 1/70 and P(X = 3) = 16/70.
    assert_close(&[shares.classes[0][0].p, shares.chi_square], &[18.0 / 70.0, 2.0], "shares");
}

#[test]
fn tests_of_huge_counts_terminate_and_approach_the_normal_distribution() {
    for n in [1e8, 7e9, 1e14, 1e24] {
        // Each cell has mean n and variance n / 4, and lies 2 standard deviations from its mean.
        let gap = f64::sqrt(n).round();
        let counts = create_points(&[vec![n + gap, n - gap], vec![n - gap, n + gap]]);
        let v = ByCategory::from_counts(&counts, &[0, 1], 2).classes[0][0].v;
        assert!((v - 2.0).abs() < 1e-3, "v = {v} for n = {n}");
    }
}

/// Returns the source row of each copy, when a row of weight w is repeated w times.
fn list_copies(points: &Points) -> Vec<usize> {
    (0..points.count()).flat_map(|row| vec![row; points.weights()[row] as usize]).collect()
}

fn draw_labels(count: usize, seed: u64) -> Vec<u32> {
    let mut random = Random::new(seed);
    (0..count).map(|_| random.below(3) as u32).collect()
}

fn repeat_labels(labels: &[u32], copies: &[usize]) -> Vec<u32> {
    copies.iter().map(|&row| labels[row]).collect()
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn category_tests_treat_integer_masses_as_repeated_rows(points in generate_points(), seeds: [u64; 2]) {
        let ([levels, labels], copies) = (seeds.map(|it| draw_labels(points.count(), it)), list_copies(&points));
        let weighted = ByCategory::from_weighted_rows(&levels, points.weights(), &labels, 3);
        let repeated = ByCategory::of(&repeat_labels(&levels, &copies), &repeat_labels(&labels, &copies), 3);
        prop_assert!(collect_field(&weighted, |test| test.v).iter().all(|v| v.is_finite()));
        prop_assert_eq!(weighted, repeated);
    }

    #[test]
    fn eta2_of_a_level_matches_its_indicator(points in generate_points(), seeds: [u64; 2]) {
        let [levels, labels] = seeds.map(|it| draw_labels(points.count(), it));
        let indicator = Points::new(levels.iter().map(|&it| f64::from(it == 0)).collect(), 1).unwrap();
        let expected = ByNumber::of(&indicator.with_weights(points.weights().to_vec()).unwrap(), &labels, 3);
        let tests = ByCategory::from_weighted_rows(&levels, points.weights(), &labels, 3);
        assert_close(&[tests.compute_level_eta2(0)], &[expected.anova.explained()], "eta2");
    }

    #[test]
    fn silhouettes_treat_integer_masses_as_repeated_rows(points in generate_points(), seed: u64) {
        let (labels, copies) = (draw_labels(points.count(), seed), list_copies(&points));
        prop_assume!(labels.iter().any(|&label| label != labels[0]));
        let (repeated, repeated_labels) = (points.subset(&copies).unweighted(), repeat_labels(&labels, &copies));
        let expected = silhouette::widths((&repeated).into(), &repeated_labels, &mut |_| {}).unwrap();
        let widths = silhouette::compute_weighted_widths((&points).into(), &labels, &mut |_| {}).unwrap();
        for (copy, &row) in copies.iter().enumerate() {
            assert_close(&[widths[row].width], &[expected[copy].width], "width");
        }
        let mean = silhouette::compute_weighted_mean(&widths, points.weights(), &labels, None);
        assert_close(&[mean], &[silhouette::mean(&expected, &repeated_labels, None)], "mean");
    }

    #[test]
    fn scaling_and_distance_sums_treat_integer_masses_as_repeated_rows(points in generate_points()) {
        let copies = list_copies(&points);
        let repeated = points.subset(&copies).unweighted();
        let [weighted, expected] = [&points, &repeated].map(|it| Scaling::fit(it, Scale::StandardSample).divisors);
        assert_close(&weighted, &expected, "divisors");
        let [weighted, expected] = [&points, &repeated].map(|it| Neighbours::of(it.into(), &mut |_| {}).unwrap());
        let row_sums: Vec<f64> = copies.iter().map(|&row| weighted.row_sums[row]).collect();
        assert_close(&row_sums, &expected.row_sums, "row sums");
        let identity = 2.0 * points.total_weight().powi(2) * total_inertia(&points);
        assert_close(&[weighted.sum_of_squares], &[identity], "identity");
    }

    #[test]
    fn paragon_is_nearest_to_the_weighted_centre(points in generate_points()) {
        let members: Vec<(usize, f64)> = points.weights().iter().copied().enumerate().collect();
        let centre = compute_naive_mean(&points, &members);
        let minimum = points.rows().map(|row| compute_naive_squared_distance(row, &centre)).fold(f64::INFINITY, f64::min);
        let actual = typical(&points, &vec![0; points.count()], 1)[0].paragons[0].1;
        assert_close(&[actual * actual], &[minimum], "distance");
    }
}
