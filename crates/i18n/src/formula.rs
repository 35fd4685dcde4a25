//! Formulas as expression trees, whose values stay typed until they are displayed.

use std::iter::Peekable;
use std::str::Chars;

use crate::message::Argument;

/// The number of terms of a sum or a list that are written before an ellipsis.
const MAX_TERM_COUNT: usize = 4;

/// A node of a formula. The variants map onto MathML elements.
#[derive(Clone, Debug, PartialEq)]
pub enum Math {
    Identifier(String),
    /// Digits that are part of the notation, such as an exponent.
    Literal(String),
    Operator(char),
    /// The separator of a list, which depends on the language.
    Separator,
    Value(Argument),
    /// The value that the step computes.
    Result(Argument),
    Row(Vec<Math>),
    /// The numerator and the denominator.
    Fraction(Box<[Math; 2]>),
    /// The base and its subscript.
    Subscript(Box<[Math; 2]>),
    /// The base and its exponent.
    Superscript(Box<[Math; 2]>),
    SquareRoot(Box<Math>),
}

impl Math {
    fn get_children(&self) -> &[Self] {
        match self {
            Self::Row(children) => children,
            Self::Fraction(pair) | Self::Subscript(pair) | Self::Superscript(pair) => &pair[..],
            Self::SquareRoot(radicand) => std::slice::from_ref(radicand),
            _ => &[],
        }
    }

    fn list_results(&self) -> Vec<&Argument> {
        match self {
            Self::Result(value) => vec![value],
            _ => self.get_children().iter().flat_map(Self::list_results).collect(),
        }
    }
}

/// A chain of equalities.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    /// The expressions between the equals signs.
    pub sides: Vec<Vec<Math>>,
}

impl Formula {
    /// Returns the values that are marked as results, in reading order.
    pub fn list_results(&self) -> Vec<&Argument> {
        self.sides.iter().flatten().flat_map(Math::list_results).collect()
    }
}

/// Builds a formula from fragments in this notation:
///
/// | Notation | Meaning |
/// |---|---|
/// | `{a + b}/{c}` | A fraction. Braces group |
/// | `m_A`, `d^2`, `√{x}` | A subscript, a power, a square root |
/// | `#`, `!` | The next value; the next value, marked as a result |
/// | `,` | The list separator |
///
/// Values are never parsed as notation, so a user's names stay text.
#[derive(Clone, Default)]
pub struct FormulaBuilder {
    notation: String,
    values: Vec<Argument>,
}

/// Creates a [`FormulaBuilder`]: `formula!("a + b = # + # = !", a, b, a + b)`.
#[macro_export]
macro_rules! formula {
    ($notation:expr $(, $value:expr)* $(,)?) => {
        $crate::FormulaBuilder::default().append_notation(&$notation, vec![$($value.into()),*])
    };
}

impl FormulaBuilder {
    pub fn append_notation(mut self, notation: &str, values: Vec<Argument>) -> Self {
        self.notation.push_str(notation);
        self.notation.push(' ');
        self.values.extend(values);
        self
    }

    fn append_symbols(self, notation: &str) -> Self {
        self.append_notation(notation, Vec::new())
    }

    pub fn append_formula(self, other: Self) -> Self {
        self.append_notation(&other.notation, other.values)
    }

    /// Appends the first `values`, each in the notation `term`, joined by `operator`.
    pub fn append_terms(mut self, term: &str, operator: &str, values: &[f64]) -> Self {
        for (index, &value) in values.iter().take(MAX_TERM_COUNT).enumerate() {
            self = self.append_symbols(if index > 0 { operator } else { "" });
            self = self.append_notation(term, vec![value.into()]);
        }
        if values.len() > MAX_TERM_COUNT {
            self = self.append_symbols(operator).append_symbols("…");
        }
        self
    }

    /// Appends `coordinates` as a tuple, or as a number if there is only one.
    pub fn append_point(self, coordinates: &[f64]) -> Self {
        let [open, close] = if coordinates.len() > 1 { ["(", ")"] } else { ["", ""] };
        self.append_symbols(open).append_terms("#", ",", coordinates).append_symbols(close)
    }

    /// Appends the square root of the sum of the squared differences between `a` and `b`.
    pub fn append_euclidean_distance(self, a: &[f64], b: &[f64]) -> Self {
        let differences: Vec<f64> = a.iter().zip(b).map(|(a, b)| (a - b).abs()).collect();
        self.append_symbols("√{").append_terms("#^2", "+", &differences).append_symbols("}")
    }

    pub fn build_formula(self) -> Formula {
        let symbols = self.notation.chars().peekable();
        let mut parser = Parser { symbols, values: self.values.into_iter() };
        let row = parser.parse_row();
        debug_assert!(parser.values.next().is_none(), "unused value in {}", self.notation);
        let sides = row.split(|math| *math == Math::Operator('='));
        Formula { sides: sides.map(<[Math]>::to_vec).collect() }
    }
}

struct Parser<'a> {
    symbols: Peekable<Chars<'a>>,
    values: std::vec::IntoIter<Argument>,
}

impl Parser<'_> {
    fn parse_row(&mut self) -> Vec<Math> {
        let mut row = Vec::new();
        while let Some(mut math) = self.parse_atom() {
            while let Some(symbol) = self.symbols.next_if(|symbol| "_^/".contains(*symbol)) {
                let operands = Box::new([math, self.parse_operand()]);
                math = match symbol {
                    '_' => Math::Subscript(operands),
                    '^' => Math::Superscript(operands),
                    _ => Math::Fraction(operands),
                };
            }
            row.push(math);
        }
        row
    }

    fn parse_operand(&mut self) -> Math {
        self.parse_atom().unwrap_or(Math::Row(Vec::new()))
    }

    /// Returns `None` at the end of the notation or of a group.
    fn parse_atom(&mut self) -> Option<Math> {
        Some(match self.symbols.find(|symbol| *symbol != ' ')? {
            '}' => return None,
            '{' => Math::Row(self.parse_row()),
            '√' => Math::SquareRoot(Box::new(self.parse_operand())),
            ',' => Math::Separator,
            '#' => Math::Value(self.take_value()?),
            '!' => Math::Result(self.take_value()?),
            first if first.is_alphanumeric() => {
                let is_same_kind =
                    |next: &char| next.is_alphanumeric() && next.is_numeric() == first.is_numeric();
                let mut token = String::from(first);
                token.extend(std::iter::from_fn(|| self.symbols.next_if(is_same_kind)));
                if first.is_numeric() { Math::Literal(token) } else { Math::Identifier(token) }
            }
            symbol => Math::Operator(symbol),
        })
    }

    fn take_value(&mut self) -> Option<Argument> {
        let value = self.values.next();
        debug_assert!(value.is_some(), "the notation has more placeholders than values");
        value
    }
}
