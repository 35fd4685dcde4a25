use grappe_core::agreement::renumbered;
use grappe_core::describe::{ByCategory, ByNumber, typical};
use grappe_core::hcpc::{Hcpc, PASSES};
use grappe_core::pca::PrincipalAxes;
use serde_json::Value;

use crate::factors::create_cloud;
use crate::reference::{Case, assert_close, load_cases, read_cells, read_columns};

fn run_hcpc(case: &Case) -> Hcpc {
    let points = create_cloud(case, &case.get::<String>("settings/analysis"));
    Hcpc::of(PrincipalAxes::of(&points).scores(&points, case.get("outputs/axes_used")), &mut |_| {})
        .unwrap()
}

#[test]
fn gains_the_suggested_cut_and_the_classes_match_hcpc() {
    for case in load_cases("hcpc") {
        let (hcpc, id) = (run_hcpc(&case), case.get_id());
        let gains: Vec<f64> = case.get("outputs/inertia_gains");
        assert_close(&hcpc.gains()[..gains.len()], &gains, &id);
        assert_close(&hcpc.ratios(), &case.get::<Vec<f64>>("outputs/within_ratios"), &id);
        assert_eq!(hcpc.suggested(), case.get::<usize>("outputs/automatic_k"), "{id}");
        let labels = hcpc
            .consolidate(
                case.get("outputs/k"),
                if case.get("settings/consolidation") { PASSES } else { 0 },
            )
            .unwrap()
            .after;
        // The sign of an MCA's axis, and so the numbering of its classes, is arbitrary.
        let normalize_labels = |labels: Vec<u32>| {
            if id.starts_with("diets-levels") { renumbered(&labels) } else { labels }
        };
        assert_eq!(
            normalize_labels(labels),
            normalize_labels(case.get_labels("outputs/labels")),
            "{id}"
        );
    }
}

#[test]
fn descriptions_match_catdes() {
    for case in load_cases("hcpc") {
        let (labels, k, dataset, id) = (
            case.get_labels("outputs/labels"),
            case.get("outputs/k"),
            case.get::<String>("dataset"),
            case.get_id(),
        );
        let describe_number = |it: &Value| {
            ByNumber::of(
                &read_columns(&dataset, &[it["variable"].as_str().unwrap().to_owned()]),
                &labels,
                k,
            )
        };
        let assert_fields_match = |actual: &[f64], it: &Value, fields: &[&str]| {
            assert_close(
                actual,
                &fields.iter().map(|field| it[field].as_f64().unwrap()).collect::<Vec<_>>(),
                &format!("{id} {it}"),
            )
        };
        for it in case.get::<Vec<Value>>("outputs/eta2") {
            assert_fields_match(
                &[describe_number(&it).anova.explained(), describe_number(&it).anova.p().unwrap()],
                &it,
                &["eta2", "p"],
            );
        }
        for (class, tests) in case.get::<Vec<Vec<Value>>>("outputs/v_tests").iter().enumerate() {
            for it in tests {
                let (variable, test) =
                    (describe_number(it), describe_number(it).classes[class].unwrap());
                assert_fields_match(
                    &[test.v, test.mean, variable.mean, test.deviation, variable.deviation, test.p],
                    it,
                    &["v_test", "class_mean", "overall_mean", "class_sd", "overall_sd", "p"],
                );
            }
        }
        let describe_category = |it: &Value| {
            let name = it["variable"].as_str().or(it["category"].as_str()).unwrap();
            let cells = read_cells(&dataset, name.split('=').next().unwrap());
            let levels = renumbered(
                &cells
                    .iter()
                    .map(|cell| cells.iter().position(|it| it == cell).unwrap() as u32)
                    .collect::<Vec<_>>(),
            );
            (
                ByCategory::of(&levels, &labels, k),
                cells
                    .iter()
                    .position(|cell| {
                        it["category"].as_str().is_some_and(|name| {
                            name.ends_with(&format!("={cell}"))
                                || name.ends_with(&format!(":{cell}"))
                        })
                    })
                    .map(|row| levels[row] as usize),
            )
        };
        for it in case.get::<Vec<Value>>("outputs/chi_square_tests") {
            assert_fields_match(&[describe_category(&it).0.p], &it, &["p"]);
        }
        for (class, tests) in case.get::<Vec<Vec<Value>>>("outputs/categories").iter().enumerate() {
            for it in tests {
                let (variable, level) = describe_category(it);
                let test = variable.classes[class][level.unwrap()];
                assert_fields_match(
                    &[test.p, test.v, 100.0 * test.in_class],
                    it,
                    &["p", "v_test", "percent_of_class_in_category"],
                );
            }
        }
        for (class, actual) in typical(&run_hcpc(&case).scores, &labels, k).iter().enumerate() {
            for (list, field) in
                [(&actual.paragons, "paragons"), (&actual.distinctive, "most_distinct")]
            {
                assert_close(
                    &list.iter().map(|it| it.1).collect::<Vec<_>>(),
                    &case.get::<Vec<f64>>(&format!("outputs/{field}/{class}/distances")),
                    &id,
                );
            }
        }
    }
}
