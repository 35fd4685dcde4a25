//! Problems on a printed result: eigenvalues, Ward's losses or a class profile. Their answers are
//! computed from the rounded values that the student sees.

use grappe_core::criteria::largest_jump;
use grappe_core::describe::ByNumber;
use grappe_core::distance::{clearly_less, first_least};
use grappe_core::pca::PrincipalAxes;
use grappe_core::scaling::{Scale, Scaling};
use grappe_core::tree::{Linkage, agglomerate};
use grappe_core::{Error, Points};
use grappe_i18n::{Argument, Message, formula, message};

use super::points::create_sum_formula;
use super::{Answer, Figure, Grid, Part, Problem, ProblemInput, ProblemResult, Step};
use crate::study::round_to;

/// The two-sided 5 % critical value of the normal distribution.
const V_TEST_THRESHOLD: f64 = 1.96;

fn standardise_points(input: &ProblemInput, columns: usize) -> Result<Points, Message> {
    let points = input.get_points()?;
    if points.width() < columns || !points.constant_columns().is_empty() {
        return Err(message!("exercise-columns", count = columns));
    }
    Scaling::fit(&points, Scale::Standard)
        .apply(&points)
        .map_err(|error| input.describe_error(error))
}

/// Returns the decreasing series `values` as a table and as a bar chart.
fn create_series_figures(
    first: usize,
    values: &[f64],
    highlighted: usize,
    names: [&'static str; 2],
) -> [Figure; 2] {
    let rows = values
        .iter()
        .zip(first..)
        .map(|(&value, number)| (number.into(), vec![Some(value)]))
        .collect();
    let headers = names.map(|key| message!(key).into()).to_vec();
    let grid = Grid {
        name: "given",
        title: message!("ex-result"),
        headers,
        rows,
        highlighted: (0..highlighted).map(|row| [row, 0]).collect(),
    };
    [Figure::Grid(grid), Figure::Bars { first, values: values.to_vec(), highlighted, names }]
}

pub fn create_axes_problem(input: &mut ProblemInput) -> ProblemResult {
    let points = standardise_points(input, 3)?;
    let values: Vec<f64> =
        PrincipalAxes::of(&points).eigenvalues.iter().map(|&it| round_to(it, 0.011)).collect();
    let (total, count) = (points.width() as f64, points.width());
    let sum_eigenvalues = |axes: usize| values.iter().take(axes).sum::<f64>();
    let (kaiser_count, sufficient_count) = (
        values.iter().filter(|&&it| it > 1.0).count(),
        (1..count).find(|&axes| sum_eigenvalues(axes) >= 0.8 * total - 1e-9).unwrap_or(count),
    );
    let (share, figures) = (
        |axes: usize| 100.0 * sum_eigenvalues(axes) / total,
        |highlighted| create_series_figures(1, &values, highlighted, ["ex-axis", "ex-eigenvalue"]),
    );
    let create_share_formula = |axes: usize| {
        formula!("{")
            .append_formula(create_sum_formula("#", values.iter().copied().take(axes)))
            .append_formula(formula!("}/# = ! %", count, share(axes)))
    };
    Ok(Problem {
        statement: vec![message!("ex-axes", count = count)],
        figures: figures(0).to_vec(),
        parts: vec![
            Part::new(message!("ex-plane"), Answer::Percent(share(2)))
                .with_mistakes(&[("cumulate", share(2) - share(1)), ("cumulate", share(1))]),
            Part::new(message!("ex-kaiser"), Answer::Count(kaiser_count)),
            Part::new(message!("ex-enough"), Answer::Count(sufficient_count))
                .with_mistake(Answer::Count(sufficient_count - 1), message!("slip-reach")),
        ],
        steps: vec![
            Step::new(message!("ex-axes-plane", count = count))
                .with_formulas([create_share_formula(2)])
                .with_figures(&figures(2)),
            Step::new(message!("ex-axes-kaiser", count = kaiser_count))
                .with_figures(&figures(kaiser_count)),
            Step::new(message!("ex-axes-enough", count = sufficient_count))
                .with_formulas(
                    ((sufficient_count - 1).max(1)..=sufficient_count).map(create_share_formula),
                )
                .with_figures(&figures(sufficient_count)),
        ],
        is_unsuitable: (sum_eigenvalues(count) - total).abs() > 1e-9
            || kaiser_count == sufficient_count
            || values.iter().any(|it| (it - 1.0).abs() < 0.05)
            || (1..count).any(|axes| (share(axes) - 80.0).abs() < 1.0),
        ..Problem::default()
    })
}

pub fn create_classes_problem(input: &mut ProblemInput) -> ProblemResult {
    let (_, tree, n) =
        (input.get_points()?, input.build_tree(Linkage::Ward)?, input.get_row_count() as f64);
    let precision = tree.merges().iter().map(|merge| merge.cost / n).sum::<f64>() / 500.0;
    if precision == 0.0 {
        return Err(message!("exercise-flat"));
    }
    let gains: Vec<f64> =
        tree.merges().iter().rev().map(|merge| round_to(merge.cost / n, precision)).collect();
    let (k, total, compute_drop) =
        (largest_jump(&gains), gains.iter().sum::<f64>(), |k: usize| gains[k - 2] - gains[k - 1]);
    let (share, figures) = (
        |k: usize| 100.0 * gains.iter().take(k - 1).sum::<f64>() / total,
        |highlighted| create_series_figures(2, &gains, highlighted, ["ex-classes-axis", "ex-gain"]),
    );
    let mut count = Part::new(message!("ex-count"), Answer::Count(k));
    count.correct_answers.extend(
        (k + 1..=gains.len())
            .filter(|&other| !clearly_less(compute_drop(other), compute_drop(k)))
            .map(Answer::Count),
    );
    let asked_class_count = 3 + input.random.below(2).min(gains.len() - 3);
    Ok(Problem {
        statement: vec![message!("ex-classes", total = total)],
        figures: figures(0).to_vec(),
        parts: vec![
            count
                .with_mistake(Answer::Count(k + 1), message!("slip-after"))
                .with_mistake(Answer::Count(k - 1), message!("slip-bars")),
            Part::new(
                message!("ex-explained", count = asked_class_count),
                Answer::Percent(share(asked_class_count)),
            )
            .with_mistakes(&[
                ("within", 100.0 - share(asked_class_count)),
                ("cumulate", share(asked_class_count) - share(asked_class_count - 1)),
                ("one-more", share(asked_class_count + 1)),
            ]),
        ],
        steps: vec![
            Step::new(message!("ex-classes-jump", count = k))
                .with_formulas([formula!("# − # = !", gains[k - 2], gains[k - 1], compute_drop(k))])
                .with_figures(&figures(k - 1)),
            Step::new(message!("ex-classes-share", count = asked_class_count))
                .with_formulas([formula!("{")
                    .append_formula(create_sum_formula(
                        "#",
                        gains[..asked_class_count - 1].to_vec(),
                    ))
                    .append_formula(formula!("}/# = ! %", total, share(asked_class_count)))])
                .with_figures(&figures(asked_class_count - 1)),
        ],
        // Two classes are by far the most frequent outcome, so only a third of the seeds get it.
        is_unsuitable: (2..=gains.len())
            .any(|other| other != k && compute_drop(other) > 0.8 * compute_drop(k))
            || (k == 2) != (input.random.below(3) == 0),
        ..Problem::default()
    })
}

pub fn create_profile_problem(input: &mut ProblemInput) -> ProblemResult {
    let (scaled, points, n) =
        (standardise_points(input, 2)?, input.get_points()?, input.get_row_count());
    let cut =
        || -> Result<Vec<u32>, Error> { agglomerate(&scaled, Linkage::Ward, &mut |_| {})?.cut(2) };
    let (labels, class) =
        (cut().map_err(|error| input.describe_error(error))?, input.random.below(2));
    let row_values = |column: usize| {
        let by = ByNumber::of(&points.column(column), &labels, 2);
        let test = by.classes[class].as_ref()?;
        let [class_mean, overall_mean, deviation] =
            [test.mean, by.mean, by.deviation].map(|it| round_to(it, by.deviation / 20.0));
        Some([class_mean, overall_mean, deviation, round_to(test.v, 0.011)])
    };
    let statistics: Vec<[f64; 4]> = (0..points.width())
        .map(row_values)
        .collect::<Option<_>>()
        .ok_or(message!("exercise-flat"))?;
    let find_max_index = |by: &dyn Fn(&[f64; 4]) -> f64| {
        first_least(statistics.iter().map(|row_values| -by(row_values)))
    };
    let (strongest_index, variables) =
        (find_max_index(&|row_values| row_values[3].abs()), &input.study.variables);
    let significant_indices: Vec<usize> =
        (0..statistics.len()).filter(|&it| statistics[it][3].abs() > V_TEST_THRESHOLD).collect();
    let create_figure = |highlighted: &[usize]| {
        let headers =
            ["ex-variable", "ex-class-mean", "ex-overall-mean", "ex-overall-deviation", "ex-v"]
                .map(|key| message!(key).into())
                .to_vec();
        let rows = variables
            .iter()
            .zip(&statistics)
            .map(|(name, row_values)| (name.into(), row_values.map(Some).to_vec()))
            .collect();
        [Figure::Grid(Grid {
            name: "given",
            title: message!("ex-result"),
            headers,
            rows,
            highlighted: highlighted.iter().map(|&row| [row, 3]).collect(),
        })]
    };
    let mut first = Part::new(message!("ex-strongest"), Answer::Choice(strongest_index))
        .with_options(variables);
    first.correct_answers.extend(
        (strongest_index + 1..statistics.len())
            .filter(|&it| statistics[it][3].abs() == statistics[strongest_index][3].abs())
            .map(Answer::Choice),
    );
    let (is_tied, is_low) = (first.correct_answers.len() > 1, statistics[strongest_index][3] < 0.0);
    let first = first
        .with_mistake(
            Answer::Choice(find_max_index(&|row_values| (row_values[0] - row_values[1]).abs())),
            message!("slip-raw"),
        )
        .with_mistake(
            Answer::Choice(find_max_index(&|row_values| row_values[3])),
            message!("slip-negative"),
        );
    let positive_count = significant_indices.iter().filter(|&&it| statistics[it][3] > 0.0).count();
    let mut side = Part::new(message!("ex-side"), Answer::Choice(usize::from(is_low)))
        .with_options(["ex-higher", "ex-lower"].map(|key| message!(key)));
    side.correct_answers = first
        .correct_answers
        .iter()
        .filter_map(|it| {
            if let Answer::Choice(it) = it {
                Some(Answer::Choice(usize::from(statistics[*it][3] < 0.0)))
            } else {
                None
            }
        })
        .collect();
    Ok(Problem {
        statement: vec![message!(
            "ex-profile",
            size = input.format_class(&labels, class as u32).len(),
            count = n
        )],
        figures: create_figure(&[]).to_vec(),
        is_unsuitable: is_tied
            || first.mistakes.is_empty()
            || significant_indices.len() < 2
            || statistics
                .iter()
                .any(|row_values| (row_values[3].abs() - V_TEST_THRESHOLD).abs() < 0.05),
        parts: vec![
            first,
            side,
            Part::new(
                message!("ex-marked", level = V_TEST_THRESHOLD),
                Answer::Count(significant_indices.len()),
            )
            .with_mistake(Answer::Count(positive_count), message!("slip-negative")),
        ],
        steps: vec![
            Step::new(message!(
                "ex-profile-best",
                variable = &variables[strongest_index],
                v = statistics[strongest_index][3],
                side = if is_low { "lower" } else { "higher" }
            ))
            .with_figures(&create_figure(&[strongest_index])),
            Step::new(message!(
                "ex-profile-marked",
                count = significant_indices.len(),
                variables =
                    Argument::from_items(significant_indices.iter().map(|&it| &variables[it]))
            ))
            .with_figures(&create_figure(&significant_indices)),
        ],
        ..Problem::default()
    })
}
