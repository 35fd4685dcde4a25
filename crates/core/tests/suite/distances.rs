use grappe_core::metric::{Distance, Metric, Space};
use grappe_core::neighbours::Neighbours;
use grappe_core::tree::{Linkage, agglomerate};
use grappe_core::{Error, Points, inertia::total_inertia};
use proptest::prelude::*;

use crate::arbitrary::*;
use crate::reference::{assert_close, create_points, load_cases};

#[test]
fn every_distance_matrix_matches_r() {
    for case in load_cases("distances") {
        let ((points, metric), matrix) = (case.embed_points(), case.get_matrix("outputs/matrix"));
        let space = Space { points: &points, metric: &metric };
        let complete: Option<Vec<usize>> = case.get_optional("outputs/complete_rows");
        let row = |i: usize| complete.as_ref().map_or(i, |rows| rows[i] - 1);
        for (i, j) in (0..points.count()).flat_map(|i| (0..points.count()).map(move |j| (i, j))) {
            assert_close(&[space.between(i, j)], &[matrix.row(row(i))[row(j)]], &case.get_id());
        }
        if complete.is_none() {
            let sums = Neighbours::of(space, &mut |_| {}).unwrap().row_sums;
            assert_close(&sums, &case.get::<Vec<f64>>("outputs/row_sums"), &case.get_id());
        }
    }
}

#[test]
fn a_distance_rejects_invalid_values_and_linkages() {
    let embed = |rows: &[Vec<f64>], distance| Metric::embed(create_points(rows), distance);
    let create_unsuited_error =
        |distance, row| Err(Error::UnsuitedValue { distance, row, column: 0 });
    assert_eq!(
        embed(&[vec![1.0], vec![0.0]], Distance::Ratio),
        create_unsuited_error(Distance::Ratio, 1)
    );
    assert_eq!(embed(&[vec![2.0]], Distance::Jaccard), create_unsuited_error(Distance::Jaccard, 0));
    assert_eq!(
        embed(&[vec![1.0], vec![0.0]], Distance::ChiSquare),
        Err(Error::EmptyProfile { row: 1 })
    );
    let (points, metric) = embed(&[vec![1.0, 0.0], vec![0.0, 1.0]], Distance::Jaccard).unwrap();
    let expected_error =
        Error::NeedsEuclidean { linkage: Linkage::Ward, distance: Distance::Jaccard };
    assert_eq!(
        agglomerate(Space { points: &points, metric: &metric }, Linkage::Ward, &mut |_| {}),
        Err(expected_error)
    );
}

#[test]
fn a_star_metric_is_not_euclidean() {
    let star =
        [[0.0, 1.0, 1.0, 1.0], [1.0, 0.0, 2.0, 2.0], [1.0, 2.0, 0.0, 2.0], [1.0, 2.0, 2.0, 0.0]];
    assert!(
        !Metric::embed(Points::new(star.concat(), 4).unwrap(), Distance::Given)
            .unwrap()
            .1
            .is_euclidean
    );
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn squared_distances_sum_to_twice_n_squared_times_the_inertia(points in generate_points()) {
        let (n, points) = (points.count() as f64, Points::new(points.values().to_vec(), points.width()).unwrap());
        let sum = Neighbours::of((&points).into(), &mut |_| {}).unwrap().sum_of_squares;
        assert_close(&[sum], &[2.0 * n * n * total_inertia(&points)], "identity");
    }

    #[test]
    fn each_nearest_neighbour_is_the_first_at_the_minimum_distance(points in generate_points()) {
        let actual = Neighbours::of((&points).into(), &mut |_| {}).unwrap();
        for i in (0..points.count()).filter(|_| points.count() > 1) {
            let others = (0..points.count()).filter(|&j| j != i).map(|j| (j, compute_naive_squared_distance(points.row(i), points.row(j))));
            prop_assert_eq!(actual.nearest[i].0, find_first_min(&others.collect::<Vec<_>>()).0);
        }
    }

    #[test]
    fn embedding_a_euclidean_distance_matrix_preserves_inertia(points in generate_points()) {
        let rows: Vec<Vec<f64>> = points.rows().map(|a| points.rows().map(|b| compute_naive_squared_distance(a, b).sqrt()).collect()).collect();
        let matrix = create_points(&rows).with_weights(points.weights().to_vec()).unwrap();
        let (embedded, metric) = Metric::embed(matrix, Distance::Given).unwrap();
        prop_assert!(metric.is_euclidean);
        assert_close(&[total_inertia(&embedded)], &[total_inertia(&points)], "inertia");
    }
}
