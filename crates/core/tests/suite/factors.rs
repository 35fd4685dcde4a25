use grappe_core::factors::{Placed, with_row_masses};
use grappe_core::metric::{Distance, Metric};
use grappe_core::scaling::{Scale, Scaling};
use grappe_core::{Points, inertia::total_inertia, pca::PrincipalAxes};
use proptest::prelude::*;

use crate::arbitrary::*;
use crate::reference::{Case, assert_close, create_points, load_cases, read_cells, read_columns};

/// Returns the input points of `analysis` for `case`.
pub fn create_cloud(case: &Case, analysis: &str) -> Points {
    let counts = match analysis {
        "pca" => return case.load_points(),
        "ca" => case.load_points(),
        _ => {
            let columns: Vec<_> = case
                .get::<Vec<String>>("columns")
                .iter()
                .map(|name| read_cells(&case.get::<String>("dataset"), name))
                .collect();
            let complete: Vec<usize> = (0..columns[0].len())
                .filter(|&row| columns.iter().all(|it| !it[row].is_empty()))
                .collect();
            let indicators = |row: usize| {
                columns.iter().flat_map(move |column| {
                    let levels: std::collections::BTreeSet<_> =
                        column.iter().filter(|it| !it.is_empty()).collect();
                    levels.into_iter().map(move |level| f64::from(*level == column[row]))
                })
            };
            create_points(
                &complete.iter().map(|&row| indicators(row).collect()).collect::<Vec<_>>(),
            )
        }
    };
    Metric::embed(with_row_masses(&counts).unwrap(), Distance::ChiSquare).unwrap().0
}

/// Compares the results for rows and columns with those of `case`. The sign of each axis is
/// inferred from the rows.
fn assert_analysis_matches(
    case: &Case,
    points: &Points,
    [rows, columns]: [&str; 2],
    column: fn(&PrincipalAxes, usize) -> Placed,
) -> (PrincipalAxes, Vec<f64>) {
    let axes = PrincipalAxes::of(points);
    assert_close(&axes.eigenvalues, &case.get::<Vec<f64>>("outputs/eigenvalues"), &case.get_id());
    let placed: Vec<Placed> = points
        .rows()
        .zip(points.weights())
        .map(|(row, weight)| axes.place(row, weight / points.total_weight()))
        .collect();
    let expected = case.get_matrix(&format!("outputs/{rows}/coord"));
    let signs: Vec<f64> = (0..expected.width())
        .map(|axis| {
            placed
                .iter()
                .zip(expected.rows())
                .map(|(projection, row)| projection.coordinate(axis) * row[axis])
                .sum::<f64>()
                .signum()
        })
        .collect();
    for (name, placed) in
        [(rows, placed), (columns, (0..points.width()).map(|it| column(&axes, it)).collect())]
    {
        assert_field_matches(case, &format!("{name}/coord"), &placed, &|it, axis| {
            it.coordinate(axis) * signs[axis]
        });
        assert_field_matches(case, &format!("{name}/cos2"), &placed, &Placed::cos2);
        assert_field_matches(
            case,
            &format!("{name}/contribution_percent"),
            &placed,
            &|it, axis| 100.0 * it.contribution(axis, &axes),
        );
    }
    (axes, signs)
}

fn assert_field_matches(
    case: &Case,
    field: &str,
    placed: &[Placed],
    value: &dyn Fn(&Placed, usize) -> f64,
) {
    let actual: Vec<f64> = placed
        .iter()
        .flat_map(|it| (0..it.coordinates.len()).map(|axis| value(it, axis)))
        .collect();
    assert_close(
        &actual,
        case.get_matrix(&format!("outputs/{field}")).values(),
        &format!("{} {field}", case.get_id()),
    );
}

#[test]
fn pca_matches_factominer() {
    for case in load_cases("pca") {
        let points = case.load_points();
        let (axes, signs) = assert_analysis_matches(
            &case,
            &points,
            ["individuals", "variables"],
            PrincipalAxes::variable,
        );
        if case.get_id() == "decastar/sd_n/supplementary" {
            let placed = ["Rank", "Points"].map(|name| {
                let values = read_columns("decastar", &[name.to_owned()]);
                axes.supplementary(
                    &axes.scores(&points, 99),
                    &Scaling::fit(&values, Scale::Standard).apply(&values).unwrap(),
                )
            });
            assert_field_matches(
                &case,
                "supplementary_variables/correlation",
                &placed,
                &|it, axis| it.cosine(axis) * signs[axis],
            );
        }
    }
}

#[test]
fn correspondence_analyses_match_factominer() {
    for (analysis, columns) in [("ca", "columns"), ("mca", "categories")] {
        for case in load_cases(analysis) {
            assert_analysis_matches(
                &case,
                &create_cloud(&case, analysis),
                ["rows", columns],
                PrincipalAxes::category,
            );
        }
    }
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn scores_preserve_inertia_and_contributions_sum_to_1(points in generate_points()) {
        let axes = PrincipalAxes::of(&points);
        assert_close(&[total_inertia(&axes.scores(&points, 99)), axes.total()], &[total_inertia(&points); 2], "inertia");
        for axis in 0..axes.eigenvalues.len() {
            let rows = points.rows().zip(points.weights()).map(|(row, weight)| axes.place(row, weight / points.total_weight()).contribution(axis, &axes));
            let columns = (0..points.width()).map(|column| axes.variable(column).contribution(axis, &axes));
            assert_close(&[rows.sum(), columns.sum()], &[1.0; 2], "contributions");
        }
    }
}
