use grappe_core::pca::PrincipalAxes;

use crate::reference::{assert_close, load_cases};

#[test]
fn axes_and_coordinates_match_factominer() {
    for case in load_cases("pca") {
        let points = case.load_points();
        let axes = PrincipalAxes::of(&points);
        assert_close(
            &axes.eigenvalues,
            &case.get::<Vec<f64>>("outputs/eigenvalues"),
            &case.get_id(),
        );
        let expected = case.get_matrix("outputs/individuals/coord");
        for axis in 0..expected.width().min(2) {
            let actual: Vec<f64> = points.rows().map(|row| axes.coordinate(row, axis)).collect();
            // FactoMineR's sign is arbitrary when the entries of an axis sum to 0.
            let is_sign_arbitrary = axes.axes[axis].iter().sum::<f64>().abs() < 1e-9;
            let sign =
                if is_sign_arbitrary { (actual[0] * expected.row(0)[axis]).signum() } else { 1.0 };
            let expected: Vec<f64> = expected.rows().map(|row| sign * row[axis]).collect();
            assert_close(&actual, &expected, &case.get_id());
        }
    }
}
