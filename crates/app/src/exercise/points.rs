//! Problems on coordinates: distances, scales, centres and inertia.

use grappe_core::distance::{clearly_less, first_least, squared_distance};
use grappe_core::inertia::{Classes, Huygens, sums_of_squares};
use grappe_core::metric::Distance;
use grappe_core::scaling::{Scale, Scaling};
use grappe_core::tree::Linkage;
use grappe_i18n::{Argument, FormulaBuilder, formula, message};

use super::given::is_multiple_of_fraction;
use super::{Answer, Part, Problem, ProblemInput, ProblemResult, Step};
use crate::methods::measure::create_distance_formula;

/// Returns the sum of all `values` in the notation `term`. `FormulaBuilder::append_terms` would
/// abridge it.
pub fn create_sum_formula(term: &str, values: impl IntoIterator<Item = f64>) -> FormulaBuilder {
    let append_term = |sum: FormulaBuilder, (index, value): (usize, f64)| {
        let term = if value < 0.0 { term.replace('#', "{(#)}") } else { term.to_owned() };
        sum.append_notation(if index > 0 { "+" } else { "" }, Vec::new())
            .append_notation(&term, vec![value.into()])
    };
    values.into_iter().enumerate().fold(FormulaBuilder::default(), append_term)
}

/// Returns the formula `= numerator / count = result`.
pub fn create_quotient_formula(
    numerator: FormulaBuilder,
    count: usize,
    result: f64,
) -> FormulaBuilder {
    formula!("= {").append_formula(numerator).append_formula(formula!("}/# = !", count, result))
}

fn create_mean_formula(values: Vec<f64>) -> FormulaBuilder {
    create_quotient_formula(
        create_sum_formula("#", values.clone()),
        values.len(),
        values.iter().sum::<f64>() / values.len() as f64,
    )
}

/// Returns a formula for the mean of each variable in `class`.
fn create_centre_formulas(input: &ProblemInput, labels: &[u32], class: u32) -> Vec<FormulaBuilder> {
    let create_formula = |(column, name): (usize, &String)| {
        let members = input.study.points.rows().zip(labels).filter(|it| *it.1 == class);
        formula!("#_#", name, class as usize + 1)
            .append_formula(create_mean_formula(members.map(|it| it.0[column]).collect()))
    };
    input.study.variables.iter().enumerate().map(create_formula).collect()
}

pub fn create_distances_problem(input: &mut ProblemInput) -> ProblemResult {
    let (study, n) = (&input.study, input.get_row_count());
    let distance = Some(study.metric.distance)
        .filter(|_| !study.is_matrix())
        .ok_or(message!("exercise-needs-points"))?;
    let name = <&str>::from(distance);
    let mut problem = Problem {
        statement: vec![message!("ex-distances", distance = name)],
        figures: vec![input.create_table_figure(), input.create_cloud_figure(None, None)],
        ..Problem::default()
    };
    for i in 1..n {
        let mut step = Step::new(message!("ex-distances-row", name = input.get_name(i)));
        for j in 0..i {
            let (a, b, value) =
                (study.points.row(i), study.points.row(j), study.get_space().between(i, j));
            let (sum_of_squares, manhattan_distance) =
                (squared_distance(a, b), a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f64>());
            let mistakes = match distance {
                Distance::Euclidean => {
                    vec![
                        ("root", sum_of_squares),
                        ("manhattan", manhattan_distance),
                        ("square", manhattan_distance.sqrt()),
                    ]
                }
                Distance::SquaredEuclidean => {
                    vec![("rooted", sum_of_squares.sqrt()), ("square", manhattan_distance)]
                }
                Distance::Manhattan => vec![("euclidean", sum_of_squares.sqrt())],
                _ => Vec::new(),
            };
            problem.parts.push(
                Part::from_number(
                    message!("ex-d", a = input.get_name(j), b = input.get_name(i)),
                    value,
                )
                .with_mistakes(&mistakes),
            );
            step = step.with_formulas([formula!("d(#, #)", input.get_name(j), input.get_name(i))
                .append_formula(create_distance_formula(study, j, i))
                .append_formula(formula!("= !", value))]);
        }
        problem.steps.push(step.with_figures(&[
            input.create_table_figure(),
            input.create_matrix_figure("working", &(0..i).map(|j| [i, j]).collect::<Vec<_>>()),
        ]));
    }
    Ok(problem)
}

pub fn create_standardise_problem(input: &mut ProblemInput) -> ProblemResult {
    let (points, n) = (input.get_points()?, input.get_row_count());
    let varying: Vec<usize> =
        (0..points.width()).filter(|it| !points.constant_columns().contains(it)).collect();
    let column =
        *varying.get(input.random.below(varying.len())).ok_or(message!("exercise-flat"))?;
    let (values, row) = (points.column(column), input.random.below(n));
    let [deviation, sample] = [Scale::Standard, Scale::StandardSample]
        .map(|scale| Scaling::fit(&values, scale).divisors[0]);
    let (value, mean) = (values.row(row)[0], values.mean()[0]);
    let (centred_value, variance) = (value - mean, deviation * deviation);
    let (variable, name, figures) =
        (&input.study.variables[column], input.get_name(row), [input.create_table_figure()]);
    let squared_deviations =
        create_sum_formula("#^2", values.values().iter().map(|it| (it - mean).abs()));
    Ok(Problem {
        statement: vec![message!("ex-standardise", variable = variable, name = name)],
        parts: vec![
            Part::from_number(message!("ex-mean"), mean).with_mistakes(&[("sum", mean * n as f64)]),
            Part::from_number(message!("ex-deviation"), deviation).with_mistakes(&[
                ("sample", sample),
                ("root", variance),
                ("sum", deviation * (n as f64).sqrt()),
            ]),
            Part::from_number(message!("ex-score", name = name), centred_value / deviation)
                .with_mistakes(&[
                    ("sample", centred_value / sample),
                    ("variance", centred_value / variance),
                    ("sign", -centred_value / deviation),
                ]),
        ],
        steps: vec![
            Step::new(message!("ex-standardise-mean"))
                .with_formulas([
                    formula!("m").append_formula(create_mean_formula(values.values().to_vec()))
                ])
                .with_figures(&figures),
            Step::new(message!("ex-standardise-deviation"))
                .with_formulas([
                    formula!("s^2").append_formula(create_quotient_formula(
                        squared_deviations,
                        n,
                        variance,
                    )),
                    formula!("s = √# = !", variance, deviation),
                ])
                .with_figures(&figures),
            Step::new(message!("ex-standardise-score", name = name))
                .with_formulas([formula!(
                    "z = {# − #}/# = !",
                    value,
                    mean,
                    deviation,
                    centred_value / deviation
                )])
                .with_figures(&figures),
        ],
        is_unsuitable: !is_multiple_of_fraction(mean, 1.0)
            || centred_value.abs() < 1.5
            || variance < 4.0,
        figures: figures.to_vec(),
        ..Problem::default()
    })
}

pub fn create_kmeans_problem(input: &mut ProblemInput) -> ProblemResult {
    let (points, n) = (input.get_points()?, input.get_row_count());
    let first = input.random.below(n);
    let mut others =
        (1..n).map(|offset| (first + offset) % n).filter(|&it| points.row(it) != points.row(first));
    let starts = [first, others.next().ok_or(message!("exercise-flat"))?];
    let costs =
        |row: usize| starts.map(|start| squared_distance(points.row(row), points.row(start)));
    let labels: Vec<u32> = (0..n).map(|row| first_least(costs(row)) as u32).collect();
    let classes = Classes::of(&points, &labels, 2);
    let is_tied = (0..n).any(|row| {
        !clearly_less(costs(row)[0], costs(row)[1])
            && labels[row] == 0
            && !clearly_less(costs(row)[1], costs(row)[0])
    });

    let mut parts: Vec<Part> = (0..2)
        .map(|class| {
            Part::new(
                message!("ex-members", class = class + 1),
                Answer::Class(input.format_class(&labels, class as u32)),
            )
        })
        .collect();
    for (class, &start) in starts.iter().enumerate() {
        for (column, variable) in input.study.variables.iter().enumerate() {
            let (value, size, start) = (
                classes.centres.row(class)[column],
                classes.weights[class],
                points.row(start)[column],
            );
            let mistakes = [
                ("sum", value * size),
                ("start", (value * size - start) / (size - 1.0)),
                ("all", value * size / n as f64),
            ];
            parts.push(
                Part::from_number(
                    message!("ex-centre", class = class + 1, variable = variable),
                    value,
                )
                .with_mistakes(&mistakes),
            );
        }
    }
    let headers =
        starts.map(|start| message!("ex-squared-to", name = input.get_name(start)).into()).to_vec();
    let costs = input.create_individual_grid(
        "working",
        message!("ex-squared"),
        headers,
        &|row| costs(row).map(Some).to_vec(),
        (0..n).map(|row| [row, labels[row] as usize]).collect(),
    );
    let (initial_centres, [first_class, second_class]) =
        (points.subset(&starts), [0, 1].map(|class| input.format_class(&labels, class)));
    let create_move_step = |class: usize| {
        Step::new(message!("ex-kmeans-move", class = class + 1))
            .with_formulas(create_centre_formulas(input, &labels, class as u32))
            .with_figures(&[
                input.create_table_figure(),
                input.create_cloud_figure(Some(&labels), Some(&classes.centres)),
            ])
    };
    let mut statement = vec![message!(
        "ex-kmeans",
        first = input.get_name(starts[0]),
        second = input.get_name(starts[1])
    )];
    statement.extend(is_tied.then(|| message!("ex-kmeans-tie")));
    Ok(Problem {
        figures: vec![input.create_table_figure(), input.create_cloud_figure(None, None)],
        steps: vec![
            Step::new(message!("ex-kmeans-assign", one = first_class, two = second_class))
                .with_figures(&[
                    costs,
                    input.create_cloud_figure(Some(&labels), Some(&initial_centres)),
                ]),
            create_move_step(0),
            create_move_step(1),
        ],
        is_unsuitable: is_tied
            || classes.sizes.contains(&1)
            || !classes.centres.values().iter().all(|&it| is_multiple_of_fraction(it, 4.0)),
        statement,
        parts,
        ..Problem::default()
    })
}

pub fn create_ward_problem(input: &mut ProblemInput) -> ProblemResult {
    let (points, n, tree) =
        (input.get_points()?, input.get_row_count(), input.build_tree(Linkage::Ward)?);
    let (merge, slots) = (tree.merges()[n - 3], tree.slots_after(n - 3));
    let labels: Vec<u32> = slots
        .iter()
        .map(|&slot| [merge.a, merge.b].iter().position(|&it| it == slot).unwrap_or(2) as u32)
        .collect();
    let classes = Classes::of(&points, &labels, 3);
    let (g, h, [a, b]) =
        (classes.centres.row(0), classes.centres.row(1), [classes.sizes[0], classes.sizes[1]]);
    let (squared, loss, total) = (squared_distance(g, h), merge.cost / n as f64, n as f64);
    let figures = [
        input.create_table_figure(),
        input.create_cloud_figure(Some(&labels), Some(&classes.centres.subset(&[0, 1]))),
    ];
    let mistakes = [
        ("units", merge.cost),
        ("square", loss / squared.sqrt()),
        ("sample", merge.cost / (total - 1.0)),
        ("masses", squared),
        ("masses", squared / total),
    ];
    Ok(Problem {
        statement: vec![message!(
            "ex-ward",
            one = input.format_class(&labels, 0),
            two = input.format_class(&labels, 1),
            count = n
        )],
        figures: vec![input.create_table_figure(), input.create_cloud_figure(Some(&labels), None)],
        parts: vec![
            Part::from_number(message!("ex-ward-squared"), squared)
                .with_mistakes(&[("rooted", squared.sqrt())]),
            Part::from_number(message!("ex-ward-loss"), loss).with_mistakes(&mistakes),
        ],
        steps: vec![
            Step::new(message!("ex-ward-centres"))
                .with_formulas([0, 1].map(|class| {
                    formula!("g_# =", class + 1).append_point(classes.centres.row(class))
                }))
                .with_figures(&figures),
            Step::new(message!("ex-ward-gap"))
                .with_formulas([formula!("d^2 =")
                    .append_formula(create_sum_formula(
                        "#^2",
                        g.iter().zip(h).map(|(g, h)| (g - h).abs()),
                    ))
                    .append_formula(formula!("= !", squared))])
                .with_figures(&figures),
            Step::new(message!("ex-ward-weigh"))
                .with_formulas([formula!(
                    "Δ = {m_1 m_2}/{m_1 + m_2} d^2 = 1/# × {# × #}/{# + #} × # = !",
                    n,
                    a,
                    b,
                    a,
                    b,
                    squared,
                    loss
                )])
                .with_figures(&figures),
        ],
        is_unsuitable: a + b < 3 || !g.iter().chain(h).all(|&it| is_multiple_of_fraction(it, 1.0)),
        ..Problem::default()
    })
}

pub fn create_huygens_problem(input: &mut ProblemInput) -> ProblemResult {
    let (points, n) = (input.get_points()?, input.get_row_count());
    let labels =
        input.build_tree(Linkage::Ward)?.cut(2).map_err(|error| input.describe_error(error))?;
    let (Huygens { total, within, between }, classes, mean) =
        (Huygens::of(&points, &labels, 2), Classes::of(&points, &labels, 2), points.mean());
    let (count, squared_centre_distances) =
        (n as f64, [0, 1].map(|class| squared_distance(classes.centres.row(class), &mean)));
    let create_part = |key: &str, value: f64| {
        Part::from_number(message!(key), value)
            .with_mistakes(&[("sum", value * count), ("sample", value * count / (count - 1.0))])
    };
    let (figures, create_symbol) = (
        [
            input.create_table_figure(),
            input.create_cloud_figure(Some(&labels), Some(&classes.centres)),
        ],
        |key: &str| formula!("I_#", message!(key)),
    );
    let within_distances = points
        .rows()
        .zip(&labels)
        .map(|(row, &class)| squared_distance(row, classes.centres.row(class as usize)));
    let weighted_sum = formula!(
        "# × # + # × #",
        classes.sizes[0],
        squared_centre_distances[0],
        classes.sizes[1],
        squared_centre_distances[1]
    );
    let class_sums_of_squares = sums_of_squares(&points, &labels, &classes.centres);
    let [first_class, second_class] =
        [0, 1].map(|class| Argument::from(input.format_class(&labels, class)));
    Ok(Problem {
        statement: vec![message!("ex-huygens", one = first_class, two = second_class, count = n)],
        figures: vec![input.create_table_figure(), input.create_cloud_figure(Some(&labels), None)],
        parts: vec![
            create_part("ex-total", total),
            create_part("ex-within", within).with_mistakes(&[(
                "variances",
                class_sums_of_squares[0] / classes.weights[0]
                    + class_sums_of_squares[1] / classes.weights[1],
            )]),
            create_part("ex-between", between).with_mistakes(&[
                ("masses", squared_centre_distances[0] + squared_centre_distances[1]),
                ("masses", (squared_centre_distances[0] + squared_centre_distances[1]) / 2.0),
            ]),
        ],
        steps: vec![
            Step::new(message!("ex-huygens-total"))
                .with_formulas([
                    formula!("g =").append_point(&mean),
                    create_symbol("symbol-total").append_formula(create_quotient_formula(
                        create_sum_formula(
                            "#",
                            points.rows().map(|row| squared_distance(row, &mean)),
                        ),
                        n,
                        total,
                    )),
                ])
                .with_figures(&figures),
            Step::new(message!("ex-huygens-within"))
                .with_formulas([0, 1].map(|class| {
                    formula!("g_# =", class + 1).append_point(classes.centres.row(class))
                }))
                .with_formulas([create_symbol("symbol-within").append_formula(
                    create_quotient_formula(create_sum_formula("#", within_distances), n, within),
                )])
                .with_figures(&figures),
            Step::new(message!("ex-huygens-between"))
                .with_formulas([
                    create_symbol("symbol-between").append_formula(create_quotient_formula(
                        weighted_sum,
                        n,
                        between,
                    )),
                    formula!("# + # = #", within, between, total),
                ])
                .with_figures(&figures),
        ],
        is_unsuitable: classes.sizes.contains(&1)
            || !mean
                .iter()
                .chain(classes.centres.values())
                .all(|&it| is_multiple_of_fraction(it, 1.0)),
        ..Problem::default()
    })
}
