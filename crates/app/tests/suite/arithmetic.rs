//! Evaluates the numeric sides of a formula, with no code in common with the methods.

use std::iter::Peekable;
use std::slice::Iter;

use grappe_i18n::{Argument, Formula, Math};

type Tokens<'a> = Peekable<Iter<'a, Math>>;

/// A value, and the largest magnitude among the terms of its sums, which bounds its rounding error.
#[derive(Clone, Copy)]
struct Evaluation {
    value: f64,
    magnitude: f64,
}

impl From<f64> for Evaluation {
    fn from(value: f64) -> Self {
        Self { value, magnitude: value.abs() }
    }
}

/// Asserts that the adjacent numeric sides of `formula` are equal. Returns the number of such pairs.
#[track_caller]
pub fn assert_sides_equal(formula: &Formula, case_name: &str) -> usize {
    let sides: Vec<_> = formula.sides.iter().map(|side| evaluate_row(side)).collect();
    let pairs = sides.windows(2).filter_map(|pair| pair[0].zip(pair[1]));
    let check_pair = |(left, right): &(Evaluation, Evaluation)| {
        let tolerance = 1e-9 + 1e-7 * left.magnitude.max(right.magnitude);
        let (left, right) = (left.value, right.value);
        assert!((left - right).abs() <= tolerance, "{case_name}: {left} != {right} in {formula:?}");
    };
    pairs.inspect(check_pair).count()
}

/// Returns `None` if `row` holds a symbol, a tuple or an ellipsis.
fn evaluate_row(row: &[Math]) -> Option<Evaluation> {
    let mut tokens = row.iter().peekable();
    evaluate_sum(&mut tokens).filter(|_| tokens.next().is_none())
}

fn take_operator(tokens: &mut Tokens, symbol: char) -> bool {
    tokens.next_if_eq(&&Math::Operator(symbol)).is_some()
}

fn evaluate_sum(tokens: &mut Tokens) -> Option<Evaluation> {
    let mut sum = evaluate_product(tokens)?;
    loop {
        let sign = match () {
            () if take_operator(tokens, '+') => 1.0,
            () if take_operator(tokens, '−') => -1.0,
            () => return Some(sum),
        };
        let term = evaluate_product(tokens)?;
        sum.value += sign * term.value;
        sum.magnitude = sum.magnitude.max(term.magnitude);
    }
}

fn evaluate_product(tokens: &mut Tokens) -> Option<Evaluation> {
    let mut product = evaluate_factor(tokens)?;
    while take_operator(tokens, '×') || tokens.peek() == Some(&&Math::Operator('(')) {
        let factor = evaluate_factor(tokens)?;
        product.value *= factor.value;
        product.magnitude *= factor.magnitude;
    }
    Some(product)
}

fn evaluate_factor(tokens: &mut Tokens) -> Option<Evaluation> {
    let evaluate = |math: &Math| Some(evaluate_row(std::slice::from_ref(math))?.value);
    let value = match tokens.next()? {
        Math::Row(row) => return evaluate_row(row),
        Math::Operator('(') => {
            let inner = evaluate_sum(tokens)?;
            // The notation attaches an exponent to the closing parenthesis.
            match tokens.next()? {
                Math::Operator(')') => return Some(inner),
                Math::Superscript(pair) if pair[0] == Math::Operator(')') => {
                    inner.value.powf(evaluate(&pair[1])?)
                }
                _ => return None,
            }
        }
        Math::Operator('−') => -evaluate_factor(tokens)?.value,
        Math::Identifier(name) if name == "ln" => evaluate_factor(tokens)?.value.ln(),
        Math::Literal(digits) => digits.parse().ok()?,
        Math::Value(value) | Math::Result(value) => match value {
            Argument::Count(count) => *count as f64,
            Argument::Number(number) | Argument::Percent { share: number, .. } => *number,
            _ => return None,
        },
        Math::Fraction(pair) => evaluate(&pair[0])? / evaluate(&pair[1])?,
        Math::Superscript(pair) => evaluate(&pair[0])?.powf(evaluate(&pair[1])?),
        Math::SquareRoot(radicand) => evaluate(radicand)?.sqrt(),
        _ => return None,
    };
    Some(value.into())
}

#[test]
#[should_panic(expected = "7 != 8")]
fn a_false_equality_is_detected() {
    let formula = grappe_i18n::formula!("x = √{#^2} + {# − #}/2 × (1 + 1) = !", 3.0, 5.0, 1.0, 8.0);
    assert_sides_equal(&formula.build_formula(), "example");
}
