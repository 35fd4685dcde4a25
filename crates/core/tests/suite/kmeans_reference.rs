use grappe_core::Points;
use grappe_core::kmeans::{Algorithm, Rules, Start};
use grappe_core::random::Random;

use crate::reference::{Case, assert_close, create_points, load_cases};

fn load_cases_with_starts(algorithm: &str) -> Vec<(Case, Points, Start)> {
    let mut cases = Vec::new();
    for case in load_cases("kmeans").into_iter().filter(|case| case.get_id().ends_with(algorithm)) {
        let points = case.load_points();
        let centres = match case.get_optional::<Vec<usize>>("settings/start_rows") {
            Some(rows) => {
                create_points(&rows.iter().map(|i| points.row(i - 1).to_vec()).collect::<Vec<_>>())
            }
            None => case.get_matrix("settings/start_centres"),
        };
        let start = Start::given(&points, centres).unwrap();
        cases.push((case, points, start));
    }
    assert_eq!(cases.len(), 15);
    cases
}

/// Compares `centres` with those at `path`, except for empty classes, which have no centre in R.
fn assert_centres_match(case: &Case, path: &str, centres: &Points) {
    for (actual, expected) in centres.rows().zip(case.get::<Vec<Vec<Option<f64>>>>(path)) {
        if let Some(expected) = expected.into_iter().collect::<Option<Vec<f64>>>() {
            assert_close(actual, &expected, &case.get_id());
        }
    }
}

#[test]
fn lloyd_iterates_match_r() {
    for (case, points, start) in load_cases_with_starts("Lloyd") {
        let run = Rules::of(Algorithm::Lloyd).run(&points, &start, &mut |_| {}).unwrap();
        assert_eq!(run.passes.len(), case.get::<usize>("outputs/iterations"), "{}", case.get_id());
        for (index, pass) in run.passes.iter().enumerate() {
            let path = |field| format!("outputs/passes/{index}/{field}");
            assert_eq!(
                run.labels(&points, index),
                case.get_labels(&path("labels")),
                "{}",
                case.get_id()
            );
            let sums = [case.get(&path("ss_after_assignment")), case.get(&path("within_ss"))];
            assert_close(&[pass.assigned_ss, pass.within_ss], &sums, &case.get_id());
            assert_centres_match(&case, &path("centres"), &pass.classes.centres);
        }
    }
}

#[test]
fn final_result_of_each_algorithm_matches_r() {
    // On these tables, the plain sweep ends on the same classes as Hartigan-Wong.
    for (name, algorithm) in [
        ("Lloyd", Algorithm::Lloyd),
        ("MacQueen", Algorithm::MacQueen),
        ("Hartigan-Wong", Algorithm::HartiganWong),
        ("Hartigan-Wong", Algorithm::Hartigan),
    ] {
        for (case, points, start) in load_cases_with_starts(name) {
            let (fit, id) = (Rules::of(algorithm).fit(&points, &start), case.get_id());
            assert_eq!(
                fit.is_err(),
                case.get_optional::<String>("outputs/error").is_some(),
                "{id}"
            );
            let Ok(fit) = fit else { continue };
            assert_eq!(fit.labels, case.get_labels("outputs/labels"), "{id}");
            assert_eq!(fit.classes.sizes, case.get::<Vec<usize>>("outputs/sizes"), "{id}");
            let sums: Vec<f64> = case.get("outputs/within_ss_by_class");
            assert_close(&fit.sums_of_squares, &sums, &id);
            assert_centres_match(&case, "outputs/centres", &fit.classes.centres);
            if algorithm != Algorithm::Hartigan {
                assert_eq!(fit.passes, case.get::<usize>("outputs/iterations"), "{id}");
            }
        }
    }
}

#[test]
fn hartigan_from_25_starts_finds_the_best_three_classes_of_iris_from_each_of_100_seeds() {
    let case =
        load_cases("kmeans").into_iter().find(|it| it.get_id() == "iris/sd_n/best/3").unwrap();
    let points = case.load_points();
    for seed in 0..100 {
        let fit = Rules::of(Algorithm::Hartigan).best_fit(&points, 3, 25, &mut Random::new(seed));
        assert_close(&[fit.unwrap().within_ss()], &[case.get("outputs/within_ss")], "iris");
    }
}
