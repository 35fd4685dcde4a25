//! Tests silhouettes, the gap statistic and the heuristics for the number of classes.

use grappe_core::criteria::{elbow, largest_jump};
use grappe_core::gap::{Design, Family, Frame, Rule, log_dispersion};
use grappe_core::{metric::Space, random::Random, silhouette};
use proptest::prelude::*;

use crate::arbitrary::*;
use crate::reference::{assert_close, load_cases};

#[test]
fn silhouettes_match_r() {
    for case in load_cases("silhouette") {
        let ((points, metric), labels) = (case.embed_points(), case.get_labels("settings/labels"));
        let widths =
            silhouette::widths(Space { points: &points, metric: &metric }, &labels, &mut |_| {})
                .unwrap();
        assert_close(
            &widths.iter().map(|it| it.width).collect::<Vec<_>>(),
            &case.get::<Vec<f64>>("outputs/widths"),
            &case.get_id(),
        );
        assert_eq!(
            widths.iter().map(|it| it.neighbour).collect::<Vec<_>>(),
            case.get_labels("outputs/neighbours")
        );
        assert_close(
            &[silhouette::mean(&widths, &labels, None)],
            &[case.get("outputs/mean")],
            &case.get_id(),
        );
    }
}

#[test]
fn gap_matches_clusgap_within_its_tolerance() {
    for case in load_cases("gap") {
        let (points, id, squared) =
            (case.load_points(), case.get_id(), case.get::<u8>("settings/d_power") == 2);
        let exact: Vec<f64> = (0..7)
            .map(|it| {
                log_dispersion(
                    &points,
                    &case.get_labels(&format!("outputs/labels_from_k2/{it}")),
                    squared,
                )
            })
            .collect();
        assert_close(&exact, &case.get::<Vec<f64>>("outputs/log_w")[1..], &id);
        let frame = if id.ends_with("original") { Frame::Variables } else { Frame::Axes };
        let gap = Design {
            family: Family::KMeans(10),
            max_k: 5,
            references: 100,
            squared,
            frame,
            seed: 1,
        }
        .run(&points, &mut |_| {})
        .unwrap();
        let [expected, errors, tolerances] = ["expected_log_w", "se", "gap_tolerance"]
            .map(|it| case.get::<Vec<f64>>(&format!("outputs/{it}")));
        for k in 0..5 {
            assert!((gap.expected()[k] - expected[k]).abs() <= tolerances[k], "{id}");
            assert!((gap.errors()[k] / errors[k] - 1.0).abs() <= 0.3, "{id}");
        }
        let expected_k = if id.starts_with("ruspini") {
            Some(4)
        } else {
            id.ends_with("power-2/scaledPCA").then_some(3)
        };
        for rule in [Rule::Tibshirani, Rule::FirstMax, Rule::GlobalMax] {
            assert!(expected_k.is_none_or(|k| gap.chosen(rule) == k), "{id}");
        }
    }
}

#[test]
fn elbow_and_largest_jump_find_a_sharp_elbow() {
    assert_eq!(elbow(&[10.0, 6.0, 2.0, 1.8, 1.6, 1.4]), 2);
    assert_eq!(largest_jump(&[4.0, 3.9, 0.2, 0.1]), 3);
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn silhouette_widths_match_their_definition(points in generate_points(), seed: u64) {
        let (mut random, n) = (Random::new(seed), points.count());
        let labels: Vec<u32> = (0..n).map(|_| random.between(0.0, 4.0) as u32).collect();
        let Ok(widths) = silhouette::widths((&points).into(), &labels, &mut |_| {}) else {
            prop_assert!(labels.iter().all(|&label| label == labels[0]));
            return Ok(());
        };
        for i in 0..n {
            let mean = |class: u32| {
                let others: Vec<f64> = (0..n).filter(|&j| j != i && labels[j] == class).map(|j| compute_naive_squared_distance(points.row(i), points.row(j)).sqrt()).collect();
                others.iter().sum::<f64>() / others.len() as f64
            };
            let (a, b) = (mean(labels[i]), (0..4).filter(|&class| class != labels[i]).map(mean).fold(f64::INFINITY, f64::min));
            assert_close(&[widths[i].width], &[Some((b - a) / a.max(b)).filter(|it| !it.is_nan()).unwrap_or(0.0)], "width");
        }
    }
}
