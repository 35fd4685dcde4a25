//! Formulas as MathML, and as one line of text.

use grappe_i18n::{Argument, Formula, Localizer, Math};

use crate::element::{Element, create_element};

/// Renders `formula` within a line of prose.
pub fn render_inline_formula(formula: &Formula, localizer: &Localizer) -> Element {
    create_element("math").with_children(render_sides(formula, localizer))
}

/// Renders `formula` as a block, with one `math` element a side, so that it wraps before `=`.
pub fn render_block_formula(formula: &Formula, localizer: &Localizer) -> Element {
    let wrap_side =
        |side| create_element("math").with_attribute("displaystyle", "true").with_child(side);
    create_element("div.formula").with_children(render_sides(formula, localizer).map(wrap_side))
}

fn render_sides(formula: &Formula, localizer: &Localizer) -> impl Iterator<Item = Element> {
    formula.sides.iter().enumerate().map(|(index, side)| {
        // The empty operand gives the sign the spacing of an infix operator.
        let equals_sign = [Math::Row(Vec::new()), Math::Operator('=')];
        let prefix = if index > 0 { &equals_sign[..] } else { &[] };
        render_node(&Math::Row([prefix, side].concat()), localizer)
    })
}

fn render_node(math: &Math, localizer: &Localizer) -> Element {
    let render_layout = |tag, children: &[Math]| {
        create_element(tag).with_children(children.iter().map(|it| render_node(it, localizer)))
    };
    let render_token = |tag| create_element(tag).with_child(format_node(math, localizer));
    match math {
        Math::Identifier(_) => render_token("mi"),
        Math::Literal(_)
        | Math::Value(Argument::Count(_) | Argument::Number(_) | Argument::Percent { .. }) => {
            render_token("mn")
        }
        Math::Value(_) => render_token("mtext"),
        Math::Result(_) => render_token("mn.result"),
        Math::Operator(symbol @ ('(' | ')' | '∑')) => create_element("mo")
            .with_attribute("stretchy", "false")
            .with_attribute("largeop", "false")
            .with_child(symbol.to_string()),
        Math::Operator(symbol) => create_element("mo").with_child(symbol.to_string()),
        Math::Separator => {
            create_element("mo").with_child(localizer.get_language().get_list_separator())
        }
        Math::Row(children) => render_layout("mrow", children),
        Math::Fraction(operands) => render_layout("mfrac", &operands[..]),
        Math::Subscript(operands) => render_layout("msub", &operands[..]),
        Math::Superscript(operands) => render_layout("msup", &operands[..]),
        Math::SquareRoot(radicand) => render_layout("msqrt", std::slice::from_ref(radicand)),
    }
}

/// Formats `formula` as one line of plain text.
pub fn format_formula(formula: &Formula, localizer: &Localizer) -> String {
    let sides: Vec<String> = formula.sides.iter().map(|side| format_row(side, localizer)).collect();
    sides.join(" = ")
}

fn format_row(row: &[Math], localizer: &Localizer) -> String {
    row.iter().map(|math| format_node(math, localizer)).collect()
}

fn format_node(math: &Math, localizer: &Localizer) -> String {
    let format_pair =
        |operands: &[Math; 2]| operands.each_ref().map(|it| format_operand(it, localizer));
    match math {
        Math::Identifier(text) | Math::Literal(text) => text.clone(),
        Math::Value(value) | Math::Result(value) => localizer.format_argument(value),
        Math::Separator => format!("{} ", localizer.get_language().get_list_separator()),
        Math::Operator(symbol @ ('(' | ')')) => symbol.to_string(),
        Math::Operator('∑') => "∑ ".to_owned(),
        Math::Operator(symbol) => format!(" {symbol} "),
        Math::Row(children) => format_row(children, localizer),
        Math::Fraction(operands) => format_pair(operands).join(" / ") + " ",
        Math::Subscript(operands) => {
            operands.each_ref().map(|it| format_node(it, localizer)).join("_") + " "
        }
        Math::Superscript(operands) => match format_pair(operands) {
            [base, exponent] if exponent == "2" => base + "²",
            texts => texts.join("^"),
        },
        Math::SquareRoot(radicand) => format!("√{}", format_operand(radicand, localizer)),
    }
}

/// Formats `math`, in parentheses if it is a row of several nodes.
fn format_operand(math: &Math, localizer: &Localizer) -> String {
    match math {
        Math::Row(children) if children.len() > 1 => {
            format!("({})", format_row(children, localizer))
        }
        _ => format_node(math, localizer),
    }
}
