use grappe_core::{Points, anova::Anova, cuts::optimal};
use proptest::prelude::*;

use crate::arbitrary::*;
use crate::reference::{assert_close, load_cases};

#[test]
fn analysis_of_variance_matches_r() {
    for case in load_cases("anova") {
        let anova = Anova::of(&case.load_points(), &case.get_labels("settings/labels"), 4);
        let actual = [anova.between_ss, anova.within_ss, anova.explained(), anova.f().unwrap()];
        assert_close(
            &actual,
            &["between_ss", "within_ss", "r2", "f"].map(|it| case.get(&format!("outputs/{it}"))),
            &case.get_id(),
        );
        assert_close(&[anova.p().unwrap() / case.get::<f64>("outputs/p")], &[1.0], &case.get_id());
        assert_eq!(anova.freedom, case.get::<[usize; 2]>("outputs/df"));
    }
}

#[test]
fn optimal_classes_match_ckmeans() {
    for case in load_cases("optimal-1d") {
        assert_eq!(
            optimal(&case.load_points(), case.get("settings/k")).unwrap(),
            case.get_labels("outputs/labels"),
            "{}",
            case.get_id()
        );
    }
}

#[test]
fn a_distant_outlier_does_not_change_the_other_cuts() {
    let points = Points::new(vec![-1e12, 0.0, 0.1, 0.2, 1.0, 1.1, 1e12], 1).unwrap();
    assert_eq!(optimal(&points, 4).unwrap(), [0, 1, 1, 1, 2, 2, 3]);
}

/// Returns the minimum sum of squares over all partitions of the `sorted` rows into `k` contiguous
/// ranges.
fn compute_min_sum_of_squares(points: &Points, sorted: &[usize], k: usize) -> f64 {
    if k == 1 {
        return compute_naive_sum_of_squares(points, sorted.iter().copied());
    }
    (1..sorted.len())
        .map(|cut| {
            compute_min_sum_of_squares(points, &sorted[..cut], 1)
                + compute_min_sum_of_squares(points, &sorted[cut..], k - 1)
        })
        .fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn optimal_cuts_match_exhaustive_search(points in generate_points(), k in 1..5_usize) {
        let points = points.column(0);
        let (k, mut sorted) = (points.count_distinct(k), (0..points.count()).collect::<Vec<_>>());
        sorted.sort_by(|&a, &b| points.row(a)[0].total_cmp(&points.row(b)[0]));
        assert_close(&[Anova::of(&points, &optimal(&points, k).unwrap(), k).within_ss], &[compute_min_sum_of_squares(&points, &sorted, k)], "within");
    }
}
