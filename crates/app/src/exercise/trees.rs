//! Problems on a distance matrix: merges, trees and silhouettes.

use grappe_core::distance::clearly_less;
use grappe_core::silhouette::widths;
use grappe_core::tree::{Linkage, Pair, Stage, Tree};
use grappe_i18n::{Argument, FormulaBuilder, Message, formula, message};

use super::given::BASIC_LINKAGES;
use super::points::{create_quotient_formula, create_sum_formula};
use super::{Answer, Figure, Grid, Part, Problem, ProblemInput, ProblemResult, Step};
use crate::study::round_to;

/// The classes after a number of merges, and the costs between them.
struct MergeState<'a> {
    input: &'a ProblemInput,
    slots: Vec<usize>,
    stage: Stage,
}

impl<'a> MergeState<'a> {
    fn new(input: &'a ProblemInput, tree: &Tree, linkage: Linkage, merge_count: usize) -> Self {
        Self {
            input,
            slots: tree.slots_after(merge_count),
            stage: Stage::after(input.study.get_space(), tree, linkage, merge_count),
        }
    }

    fn format_class(&self, slot: usize) -> String {
        self.input.format_class(&self.slots, slot)
    }

    /// Returns the letters of the class that merging `pair` would create.
    fn format_merged_class(&self, pair: Pair) -> String {
        self.input.format_class(
            &self.slots.iter().map(|&slot| slot == pair.a || slot == pair.b).collect::<Vec<_>>(),
            true,
        )
    }

    /// Returns the pair of least cost, followed by the pairs that tie with it.
    fn find_cheapest_pairs(&self) -> Vec<Pair> {
        let pairs = self.stage.cheapest(66, &|_, _| true);
        pairs.iter().copied().filter(|pair| !clearly_less(pairs[0].cost, pair.cost)).collect()
    }

    fn create_cost_figure(&self, highlighted: Pair) -> Figure {
        let slots: Vec<usize> = self.stage.slots().collect();
        let get_cost = |a: usize, b: usize| {
            (b <= a).then(|| {
                if a == b { 0.0 } else { self.input.heights.convert_cost(self.stage.cost(a, b)) }
            })
        };
        let names = slots.iter().map(|&slot| self.format_class(slot).into());
        Figure::Grid(Grid {
            name: "working",
            title: message!("panel-costs"),
            headers: [message!("column-class").into()].into_iter().chain(names.clone()).collect(),
            rows: names
                .zip(&slots)
                .map(|(name, &a)| (name, slots.iter().map(|&b| get_cost(a, b)).collect()))
                .collect(),
            highlighted: vec![
                [highlighted.b, highlighted.a].map(|slot| slots.partition_point(|&it| it < slot)),
            ],
        })
    }

    /// Returns the formula that computes the cost between slots `a` and `b` from its definition.
    fn create_cost_formula(&self, a: usize, b: usize) -> FormulaBuilder {
        let members =
            |slot: usize| (0..self.slots.len()).filter(move |&row| self.slots[row] == slot);
        let distances: Vec<f64> = members(a)
            .flat_map(|i| members(b).map(move |j| self.input.study.get_space().between(i, j)))
            .collect();
        let (start, cost) = (
            formula!("D(#, #)", self.format_class(a), self.format_class(b)),
            self.input.heights.convert_cost(self.stage.cost(a, b)),
        );
        let create_call_formula = |name: &str| {
            start
                .clone()
                .append_formula(formula!(format!("= {name}(")))
                .append_terms("#", ",", &distances)
                .append_formula(formula!(") = !", cost))
        };
        match self.input.heights.linkage {
            Linkage::Single if distances.len() > 1 => create_call_formula("min"),
            Linkage::Complete if distances.len() > 1 => create_call_formula("max"),
            Linkage::Average if distances.len() > 1 => {
                start.append_formula(create_quotient_formula(
                    FormulaBuilder::default().append_terms("#", "+", &distances),
                    distances.len(),
                    cost,
                ))
            }
            _ => start.append_formula(formula!("= !", cost)),
        }
    }

    /// Returns the formula of the cost between `slot` and each other class.
    fn create_cost_formulas(&self, slot: usize) -> Vec<FormulaBuilder> {
        self.stage
            .slots()
            .filter(|&other| other != slot)
            .map(|other| self.create_cost_formula(slot, other))
            .collect()
    }
}

/// Returns the questions on the class and the height of merge `merge_count`. The mistakes are the
/// results of the other linkages on the same classes.
fn create_merge_parts(
    input: &ProblemInput,
    tree: &Tree,
    merge_count: usize,
    accepts_ties: bool,
) -> [Part; 2] {
    let (state, merge) = (
        MergeState::new(input, tree, input.heights.linkage, merge_count),
        tree.merges()[merge_count],
    );
    let mut class = Part::new(
        message!("ex-merge-class", merge = merge_count + 1),
        Answer::Class(state.format_merged_class(merge)),
    );
    class.correct_answers.extend(
        state
            .find_cheapest_pairs()
            .into_iter()
            .filter(|_| accepts_ties)
            .map(|pair| Answer::Class(state.format_merged_class(pair))),
    );
    class.correct_answers.dedup();
    let mut height = Part::from_number(
        message!("ex-merge-height", merge = merge_count + 1),
        input.heights.convert_cost(merge.cost),
    );
    for linkage in BASIC_LINKAGES.into_iter().filter(|&it| it != input.heights.linkage) {
        let (other, feedback) = (
            MergeState::new(input, tree, linkage, merge_count),
            message!("slip-linkage", used = <&str>::from(linkage), rule = input.describe_linkage()),
        );
        class = class.with_mistake(
            Answer::Class(other.format_merged_class(other.find_cheapest_pairs()[0])),
            feedback.clone(),
        );
        for cost in [other.stage.cost(merge.a, merge.b), other.find_cheapest_pairs()[0].cost] {
            height = height.with_mistake(Answer::Number(cost), feedback.clone());
        }
    }
    [class, height]
}

fn create_merge_step(input: &ProblemInput, tree: &Tree, merge_count: usize) -> Step {
    let (state, merge) = (
        MergeState::new(input, tree, input.heights.linkage, merge_count),
        tree.merges()[merge_count],
    );
    let sentence = message!(
        "ex-merging",
        merge = merge_count + 1,
        a = state.format_class(merge.a),
        b = state.format_class(merge.b),
        height = input.heights.convert_cost(merge.cost),
        ties = state.find_cheapest_pairs().len()
    );
    Step::new(sentence).with_figures(&[
        state.create_cost_figure(merge),
        input.create_tree_figure(tree, merge_count + 1, vec![merge_count], None),
    ])
}

fn has_tie(input: &ProblemInput, tree: &Tree, total_merge_count: usize) -> bool {
    (0..total_merge_count).any(|merge_count| {
        MergeState::new(input, tree, input.heights.linkage, merge_count).find_cheapest_pairs().len()
            > 1
    })
}

/// Returns the input of the linkage: the coordinates or the distance matrix.
fn create_data_figure(input: &ProblemInput) -> Figure {
    if input.heights.linkage.has_centres() && !input.study.is_matrix() {
        input.create_table_figure()
    } else {
        input.create_matrix_figure("given", &[])
    }
}

pub fn create_merge_problem(input: &mut ProblemInput) -> ProblemResult {
    let (tree, merge_count) =
        (input.build_tree(input.heights.linkage)?, (input.get_row_count() - 1) / 2);
    let (state, parts) = (
        MergeState::new(input, &tree, input.heights.linkage, merge_count),
        create_merge_parts(input, &tree, merge_count, true),
    );
    let slots: Vec<usize> = state.stage.slots().collect();
    let pairs =
        slots.iter().flat_map(|&a| slots.iter().filter(move |&&b| a < b).map(move |&b| [a, b]));
    let cost_formulas = pairs
        .filter(|&[a, b]| state.format_class(a).len() + state.format_class(b).len() > 2)
        .take(6)
        .map(|[a, b]| state.create_cost_formula(a, b));
    let classes: Vec<String> = slots.iter().map(|&slot| state.format_class(slot)).collect();
    Ok(Problem {
        statement: vec![message!(
            "ex-merge",
            classes = classes.join(", "),
            linkage = input.get_linkage_name()
        )],
        figures: vec![create_data_figure(input)],
        steps: vec![
            Step::new(message!("ex-merge-costs", rule = input.describe_linkage()))
                .with_formulas(cost_formulas)
                .with_figures(&[create_data_figure(input)]),
            create_merge_step(input, &tree, merge_count),
        ],
        is_unsuitable: has_tie(input, &tree, merge_count + 1) || parts[1].mistakes.len() < 2,
        parts: parts.to_vec(),
        ..Problem::default()
    })
}

pub fn create_dendrogram_problem(input: &mut ProblemInput) -> ProblemResult {
    let (tree, total_merge_count) =
        (input.build_tree(input.heights.linkage)?, input.get_row_count() - 1);
    let mut parts: Vec<Part> = (0..total_merge_count)
        .flat_map(|merge_count| create_merge_parts(input, &tree, merge_count, false))
        .collect();
    // The last merge contains every individual, so its class is not asked.
    parts.remove(2 * total_merge_count - 2);
    let create_step = |merge_count: usize| {
        let state = MergeState::new(input, &tree, input.heights.linkage, merge_count + 1);
        create_merge_step(input, &tree, merge_count)
            .with_formulas(state.create_cost_formulas(tree.merges()[merge_count].a))
    };
    let is_tied = has_tie(input, &tree, total_merge_count);
    let statement = [message!("ex-dendrogram", linkage = input.get_linkage_name())]
        .into_iter()
        .chain(is_tied.then(|| message!("ex-dendrogram-tie")));
    Ok(Problem {
        statement: statement.collect(),
        figures: vec![create_data_figure(input)],
        steps: (0..total_merge_count).map(create_step).collect(),
        is_unsuitable: is_tied,
        parts,
        ..Problem::default()
    })
}

/// Returns the complete dendrogram with all its heights, and whether ties make it unsuitable.
fn create_full_tree_figure(input: &ProblemInput, tree: &Tree) -> Result<(Figure, bool), Message> {
    let total_merge_count = input.get_row_count() - 1;
    if (0..total_merge_count).any(|merge| tree.is_inversion(merge)) {
        return Err(message!("exercise-inversion"));
    }
    let has_equal_heights =
        tree.merges().windows(2).any(|pair| !clearly_less(pair[0].cost, pair[1].cost));
    Ok((
        input.create_tree_figure(tree, total_merge_count, (0..total_merge_count).collect(), None),
        has_equal_heights || has_tie(input, tree, total_merge_count),
    ))
}

pub fn create_cut_problem(input: &mut ProblemInput) -> ProblemResult {
    let (tree, n) = (input.build_tree(input.heights.linkage)?, input.get_row_count());
    let (dendrogram, (figure, is_unsuitable)) =
        (input.heights.create_dendrogram(&tree), create_full_tree_figure(input, &tree)?);
    let cuts: Vec<(usize, (f64, f64))> =
        (2..n.min(6) - 1).filter_map(|k| Some((k, dendrogram.get_cut_range(k)?))).collect();
    let &(k, (low, high)) =
        cuts.get(input.random.below(cuts.len())).ok_or(message!("exercise-flat"))?;
    let (height, slots) =
        (round_to(low.midpoint(high), (high - low) / 4.0), tree.slots_after(n - k));
    let non_singleton_rows: Vec<usize> =
        (0..n).filter(|&row| input.format_class(&slots, slots[row]).len() > 1).collect();
    let row = non_singleton_rows[input.random.below(non_singleton_rows.len())];
    let (name, class) = (input.get_name(row), input.format_class(&slots, slots[row]));
    let classes =
        (0..n).filter(|&row| slots[row] == row).map(|slot| input.format_class(&slots, slot));
    let solution_figures = [input.create_tree_figure(&tree, n - 1, Vec::new(), Some(k))];
    Ok(Problem {
        statement: vec![message!("ex-cut", height = height)],
        figures: vec![figure],
        parts: vec![
            Part::new(message!("ex-count"), Answer::Count(k))
                .with_mistake(Answer::Count(k - 1), message!("slip-above"))
                .with_mistake(Answer::Count(n - k), message!("slip-below")),
            Part::new(message!("ex-class-of", name = name), Answer::Class(class.clone())),
        ],
        steps: vec![
            Step::new(message!("ex-cut-count", height = height, count = k, below = n - k))
                .with_formulas([formula!("k = # − # = !", n, n - k, k)])
                .with_figures(&solution_figures),
            Step::new(message!(
                "ex-cut-read",
                name = name,
                class = class,
                classes = Argument::from_items(classes)
            ))
            .with_figures(&solution_figures),
        ],
        is_unsuitable,
        ..Problem::default()
    })
}

pub fn create_ultrametric_problem(input: &mut ProblemInput) -> ProblemResult {
    let (tree, n) = (input.build_tree(input.heights.linkage)?, input.get_row_count());
    let (dendrogram, (figure, is_unsuitable)) =
        (input.heights.create_dendrogram(&tree), create_full_tree_figure(input, &tree)?);
    let mut rows: Vec<usize> = (0..n).collect();
    input.random.shuffle(&mut rows);
    rows[..3].sort_unstable();
    let pairs = [[rows[0], rows[1]], [rows[0], rows[2]], [rows[1], rows[2]]];
    let get_height = |[a, b]: [usize; 2]| dendrogram.get_height(dendrogram.layout.joining(a, b));
    let create_part = |[a, b]: [usize; 2]| {
        Part::from_number(
            message!("ex-u", a = input.get_name(a), b = input.get_name(b)),
            get_height([a, b]),
        )
        .with_mistakes(&[("original", input.study.get_space().between(a, b))])
    };
    let create_step = |[a, b]: [usize; 2]| {
        Step::new(message!(
            "ex-ultrametric-pair",
            a = input.get_name(a),
            b = input.get_name(b),
            distance = input.study.get_space().between(a, b)
        ))
        .with_formulas([formula!(
            "u(#, #) = !",
            input.get_name(a),
            input.get_name(b),
            get_height([a, b])
        )])
        .with_figures(&[
            input.create_matrix_figure("given", &[[a, b]]),
            input.create_tree_figure(&tree, n - 1, vec![dendrogram.layout.joining(a, b)], None),
        ])
    };
    let parts = pairs.map(create_part).to_vec();
    Ok(Problem {
        statement: vec![message!("ex-ultrametric", linkage = input.get_linkage_name())],
        figures: vec![input.create_matrix_figure("given", &[]), figure],
        steps: pairs.map(create_step).to_vec(),
        is_unsuitable: is_unsuitable
            || parts.iter().filter(|create_part| create_part.mistakes.is_empty()).count() > 1,
        parts,
        ..Problem::default()
    })
}

pub fn create_silhouette_problem(input: &mut ProblemInput) -> ProblemResult {
    let (study, n) = (input.study.clone(), input.get_row_count());
    let labels =
        input.build_tree(Linkage::Complete)?.cut(3).map_err(|error| input.describe_error(error))?;
    let list_members = |class: u32| (0..n).filter(|&row| labels[row] == class).collect::<Vec<_>>();
    let largest = (0..3).map(list_members).max_by_key(Vec::len).unwrap_or_default();
    let row = largest[input.random.below(largest.len())];
    let silhouette = widths(study.get_space(), &labels, &mut |_| {})
        .map_err(|error| input.describe_error(error))?[row];
    let list_distances_to = |class: u32| -> Vec<f64> {
        list_members(class)
            .into_iter()
            .filter(|&it| it != row)
            .map(|it| study.get_space().between(row, it))
            .collect()
    };
    let compute_mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let create_mean_formula = |class: u32| {
        create_quotient_formula(
            create_sum_formula("#", list_distances_to(class)),
            list_distances_to(class).len(),
            compute_mean(&list_distances_to(class)),
        )
    };
    let (near, far) = (silhouette.neighbour, 3 - silhouette.neighbour - labels[row]);
    let (name, size) = (input.get_name(row), largest.len() as f64);
    let create_figure = |classes: &[u32]| {
        [input.create_matrix_figure(
            "given",
            &classes
                .iter()
                .flat_map(|&it| list_members(it))
                .filter(|&it| it != row)
                .map(|it| [row, it])
                .collect::<Vec<_>>(),
        )]
    };
    let closest = [list_distances_to(near), list_distances_to(far)]
        .concat()
        .into_iter()
        .fold(f64::INFINITY, f64::min);
    let create_label = |letter: &str| message!("ex-of", letter = letter, name = name);
    Ok(Problem {
        statement: vec![message!(
            "ex-silhouette",
            name = name,
            classes = Argument::from_items((0..3).map(|class| input.format_class(&labels, class)))
        )],
        figures: create_figure(&[]).to_vec(),
        parts: vec![
            Part::from_number(create_label("a"), silhouette.a).with_mistakes(&[
                ("itself", silhouette.a * (size - 1.0) / size),
                ("sum", silhouette.a * (size - 1.0)),
            ]),
            Part::from_number(create_label("b"), silhouette.b).with_mistakes(&[
                ("neighbour", compute_mean(&list_distances_to(far))),
                (
                    "neighbour",
                    compute_mean(&[list_distances_to(near), list_distances_to(far)].concat()),
                ),
                ("closest", closest),
            ]),
            Part::from_number(create_label("s"), silhouette.width).with_mistakes(&[
                ("sign", -silhouette.width),
                ("largest", (silhouette.b - silhouette.a) / silhouette.a.min(silhouette.b)),
            ]),
        ],
        steps: vec![
            Step::new(message!("ex-silhouette-own", name = name))
                .with_formulas([formula!("a").append_formula(create_mean_formula(labels[row]))])
                .with_figures(&create_figure(&[labels[row]])),
            Step::new(message!(
                "ex-silhouette-others",
                name = name,
                class = input.format_class(&labels, near)
            ))
            .with_formulas([near, far].map(|class| {
                formula!("#", input.format_class(&labels, class))
                    .append_formula(formula!(":"))
                    .append_formula(formula!("d"))
                    .append_formula(create_mean_formula(class))
            }))
            .with_figures(&create_figure(&[near, far])),
            Step::new(message!("ex-silhouette-width"))
                .with_formulas([formula!(
                    "s = {b − a}/{max(a, b)} = {# − #}/# = !",
                    silhouette.b,
                    silhouette.a,
                    silhouette.a.max(silhouette.b),
                    silhouette.width
                )])
                .with_figures(&create_figure(&[])),
        ],
        is_unsuitable: largest.len() != 3
            || list_distances_to(near).len() < 2
            || !clearly_less(silhouette.b, compute_mean(&list_distances_to(far)))
            || silhouette.width.abs() < 0.1,
        ..Problem::default()
    })
}
