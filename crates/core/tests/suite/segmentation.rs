use grappe_core::Points;
use grappe_core::segmentation::{Predictor, Segment, Segmenter};
use proptest::prelude::*;
use serde_json::Value;

use crate::arbitrary::*;
use crate::reference::{Case, assert_close, load_cases, read_cells, read_columns};

fn load_target_and_segmenter(case: &Case) -> (Points, Segmenter) {
    let dataset: String = case.get("dataset");
    let mut target = read_columns(&dataset, &[case.get("settings/target")]);
    if let Some(name) = case.get_optional("settings/weight") {
        target = target.with_weights(read_columns(&dataset, &[name]).values().to_vec()).unwrap();
    }
    let predictor = |name: &String| {
        let cells = read_cells(&dataset, name);
        let levels = || {
            Predictor::Categories(
                cells
                    .iter()
                    .map(|cell| cells.iter().position(|it| it == cell).unwrap() as u32)
                    .collect(),
            )
        };
        cells
            .iter()
            .map(|cell| cell.parse().ok())
            .collect::<Option<_>>()
            .map_or_else(levels, Predictor::Numbers)
    };
    let [max_depth, min_split, min_leaf] = ["max_depth", "min_split", "min_leaf"]
        .map(|it| case.get_optional(&format!("settings/{it}")).unwrap_or(1));
    (
        target,
        Segmenter {
            predictors: case.get::<Vec<String>>("columns").iter().map(predictor).collect(),
            max_depth,
            min_split,
            min_leaf,
        },
    )
}

#[test]
fn segments_match_rpart() {
    let cases: Vec<Case> = load_cases("segmentation")
        .into_iter()
        .filter(|case| case.get_id().contains("rpart"))
        .collect();
    assert_eq!(cases.len(), 4);
    for case in cases {
        let (target, segmenter) = load_target_and_segmenter(&case);
        let (segments, nodes) = (segmenter.grow(&target), case.get::<Vec<Value>>("outputs/nodes"));
        assert_eq!(segments.len(), nodes.len(), "{}", case.get_id());
        for node in 0..nodes.len() {
            let path = |field| format!("outputs/nodes/{node}/{field}");
            let rows: Vec<usize> =
                case.get_labels(&path("rows")).into_iter().map(|row| row as usize).collect();
            let segment = segments.iter().find(|segment| segment.rows == rows).unwrap();
            let actual = [
                segment.mean[0],
                segment.sum_of_squares,
                segment.split.as_ref().map_or(0.0, |it| it.0.gain),
            ];
            assert_close(
                &actual,
                &["mean", "ss", "split/gain"]
                    .map(|field| case.get_optional(&path(field)).unwrap_or(0.0)),
                &case.get_id(),
            );
        }
    }
}

#[test]
fn all_fifteen_bipartitions_of_five_professions_are_evaluated() {
    let case = load_cases("segmentation")
        .into_iter()
        .find(|case| case.get_id() == "incomes/all-profession-splits")
        .unwrap();
    let (target, segmenter) = load_target_and_segmenter(&case);
    let (splits, evaluated_count) =
        segmenter.ranked(&target, &Segment::of(&target, (0..10).collect(), 0), 0, 99);
    let mut gains: Vec<f64> = (0..evaluated_count)
        .map(|it| case.get(&format!("outputs/splits/{it}/between_ss")))
        .collect();
    gains.sort_by(|a, b| b.total_cmp(a));
    assert_eq!(evaluated_count, 15);
    assert_close(&splits.iter().map(|split| split.gain).collect::<Vec<_>>(), &gains, "gains");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..create_config() })]

    /// Twelve levels are split in the order of their means, and four are searched exhaustively.
    #[test]
    fn the_selected_split_matches_exhaustive_search(target in generate_points(), has_many_levels: bool) {
        let (target, levels) = if has_many_levels { (target.column(0), 12) } else { (target, 4) };
        let (n, code) = (target.count(), |row: usize| (row * 7 % levels) as u32);
        let segmenter = Segmenter { predictors: vec![Predictor::Categories((0..n).map(code).collect())], max_depth: 1, min_split: 2, min_leaf: 1 };
        let within = |mask: u32| (0..2).map(|side| compute_naive_sum_of_squares(&target, (0..n).filter(|&row| mask >> code(row) & 1 == side))).sum::<f64>();
        let leaves: f64 = segmenter.grow(&target).iter().filter(|it| it.split.is_none()).map(|it| it.sum_of_squares).sum();
        assert_close(&[leaves], &[(0..1 << (levels - 1)).map(within).fold(f64::INFINITY, f64::min)], "within");
    }
}
