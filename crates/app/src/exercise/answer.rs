//! The expected answers of a question, and the marking of a typed answer.

use grappe_i18n::{Argument, Localizer, Message, message};
use grappe_table::{Decimal, parse_number};

/// The relative error allowed for the rounding of intermediate results.
const RELATIVE_TOLERANCE: f64 = 0.005;
/// The absolute error allowed in an exact answer.
const EPSILON: f64 = 1e-9;

/// An expected answer. Its `Debug` output is hashed into the keys of stored drafts and seen
/// solutions (`course/answers.rs`), so renaming a variant or changing its fields orphans them.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Number(f64),
    /// A percentage, from 0 to 100.
    Percent(f64),
    Count(usize),
    /// A number that a lesson gives without decimals, and that may be a count.
    Integer(f64),
    /// A class, written as the letters of its individuals.
    Class(String),
    /// An index into `Part::options`.
    Choice(usize),
}

#[derive(Clone, Debug)]
pub struct Part {
    pub label: Message,
    /// The answers that are marked correct. The solution shows the first.
    pub correct_answers: Vec<Answer>,
    pub options: Vec<Argument>,
    /// The answers that common mistakes produce, each with its feedback.
    pub mistakes: Vec<(Answer, Message)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Correct,
    /// An incorrect answer, with the feedback for the student.
    Incorrect(Message),
}

/// The numbers that are within `tolerance` of `centre`.
#[derive(Clone, Copy, Debug)]
pub struct Interval {
    pub centre: f64,
    pub tolerance: f64,
}

impl Interval {
    fn contains(self, value: f64) -> bool {
        (value - self.centre).abs() <= self.tolerance
    }
}

impl Mark {
    /// Returns the score out of 100.
    pub fn get_score(&self) -> usize {
        if *self == Self::Correct { 100 } else { 0 }
    }
}

impl Part {
    pub fn new(label: Message, correct_answer: Answer) -> Self {
        Self {
            label,
            correct_answers: vec![correct_answer],
            options: Vec::new(),
            mistakes: Vec::new(),
        }
    }

    pub fn from_number(label: Message, value: f64) -> Self {
        Self::new(label, Answer::Number(value))
    }

    pub fn with_options(self, options: impl IntoIterator<Item = impl Into<Argument>>) -> Self {
        Self { options: options.into_iter().map(Into::into).collect(), ..self }
    }

    pub fn with_mistake(mut self, answer: Answer, feedback: Message) -> Self {
        let is_finite = answer.get_value().is_none_or(f64::is_finite);
        if is_finite
            && !self
                .correct_answers
                .iter()
                .chain(self.mistakes.iter().map(|it| &it.0))
                .any(|it| it.is_near(&answer))
        {
            self.mistakes.push((answer, feedback));
        }
        self
    }

    /// Adds a mistake for each `(name, value)`, whose feedback is the message `slip-{name}`.
    pub fn with_mistakes(self, mistakes: &[(&str, f64)]) -> Self {
        mistakes.iter().fold(self, |part, &(name, value)| {
            let answer = if matches!(part.correct_answers[0], Answer::Percent(_)) {
                Answer::Percent(value)
            } else {
                Answer::Number(value)
            };
            part.with_mistake(answer, message!(format!("slip-{name}")))
        })
    }

    /// Marks `typed`. For a multiple-choice question, `typed` is the index of the option.
    pub fn mark_answer(&self, typed: &str) -> Mark {
        let typed = typed.trim();
        if self.correct_answers.iter().any(|answer| answer.accepts(typed)) {
            return Mark::Correct;
        }
        let mistake = self.mistakes.iter().find(|mistake| mistake.0.accepts(typed));
        let is_coarse = |value: f64| {
            parse_numbers(typed).iter().any(|it| it.is_rounding_of(value) && it.value != 0.0)
        };
        Mark::Incorrect(match self.correct_answers[0].get_value() {
            _ if typed.is_empty() => message!("mark-empty"),
            _ if let Some(mistake) = mistake => mistake.1.clone(),
            Some(_) if parse_numbers(typed).is_empty() => message!("mark-no-number"),
            None if matches!(&self.correct_answers[0], Answer::Class(class) if class.contains(char::is_alphabetic))
                && !typed.contains(char::is_alphabetic) =>
            {
                message!("mark-no-letters")
            }
            Some(value) if is_coarse(value) => message!("mark-coarse"),
            _ => message!("mark-wrong"),
        })
    }

    pub fn format_answer(&self, answer: &Answer, localizer: &Localizer) -> String {
        match answer {
            Answer::Number(value) | Answer::Integer(value) => localizer.format_number(*value),
            Answer::Percent(value) => {
                localizer.format_fixed_percent(value / 100.0, if *value < 10.0 { 2 } else { 1 })
            }
            Answer::Count(count) => count.to_string(),
            Answer::Class(letters) => letters.clone(),
            Answer::Choice(index) => localizer.format_argument(&self.options[*index]),
        }
    }

    pub fn format_solution(&self, localizer: &Localizer) -> String {
        self.format_answer(&self.correct_answers[0], localizer)
    }
}

impl Answer {
    pub fn get_value(&self) -> Option<f64> {
        match *self {
            Self::Number(value) | Self::Percent(value) | Self::Integer(value) => Some(value),
            Self::Count(count) => Some(count as f64),
            _ => None,
        }
    }

    /// Returns the difference below which a mistake cannot be distinguished from this answer.
    fn get_slip_margin(&self) -> f64 {
        match *self {
            Self::Number(value) | Self::Percent(value) => {
                (RELATIVE_TOLERANCE * value.abs()).max(0.0051_f64.min(0.05 * value.abs()))
            }
            _ => 0.0,
        }
    }

    fn is_near(&self, other: &Self) -> bool {
        self == other
            || self
                .get_value()
                .zip(other.get_value())
                .is_some_and(|(a, b)| (a - b).abs() <= self.get_slip_margin() + 1e-9)
    }

    /// Returns the intervals that are marked correct. The page and the Moodle bank both use this
    /// rule.
    pub fn get_accepted_intervals(&self) -> Vec<Interval> {
        match *self {
            Self::Number(value) => get_rounding_intervals(value, 1),
            // A percentage may also be given as a share of 1.
            Self::Percent(value) => {
                [get_rounding_intervals(value, 0), get_rounding_intervals(value / 100.0, 1)]
                    .concat()
            }
            Self::Count(count) => vec![Interval { centre: count as f64, tolerance: 0.0 }],
            Self::Integer(centre) => {
                vec![Interval {
                    centre,
                    tolerance: (RELATIVE_TOLERANCE * centre.abs() + EPSILON).min(0.49),
                }]
            }
            Self::Class(_) | Self::Choice(_) => Vec::new(),
        }
    }

    fn accepts(&self, typed: &str) -> bool {
        let intervals = match *self {
            Self::Class(ref class) => {
                return parse_class_letters(typed) == parse_class_letters(class);
            }
            Self::Choice(index) => return typed.parse() == Ok(index),
            Self::Percent(value) if typed.contains('%') => get_rounding_intervals(value, 0),
            _ => self.get_accepted_intervals(),
        };
        parse_numbers(typed)
            .iter()
            .any(|number| intervals.iter().any(|it| it.contains(number.value)))
    }
}

/// Returns the interval of `RELATIVE_TOLERANCE` around `value`, and each rounding of `value`
/// outside it that has at least two significant digits and `min_decimals` decimals. A half may be
/// rounded either way.
fn get_rounding_intervals(value: f64, min_decimals: i32) -> Vec<Interval> {
    let mut intervals =
        vec![Interval { centre: value, tolerance: RELATIVE_TOLERANCE * value.abs() + EPSILON }];
    for scale in (min_decimals..=12).map(|decimals| 10_f64.powi(decimals)) {
        for digits in [(value * scale).floor(), (value * scale).ceil()] {
            let is_rounding = (digits - value * scale).abs() <= 0.500_001 && digits.abs() >= 10.0;
            if is_rounding && !intervals.iter().any(|it| it.contains(digits / scale)) {
                intervals.push(Interval { centre: digits / scale, tolerance: EPSILON });
            }
        }
    }
    intervals
}

/// Returns the sorted upper-case letters of `text`, so "{b, A}", "a et b" and "AB" are equal.
fn parse_class_letters(text: &str) -> Vec<char> {
    let words =
        text.split(|it: char| !it.is_alphanumeric()).filter(|word| !["and", "et"].contains(word));
    let mut letters: Vec<char> = words.flat_map(str::chars).flat_map(char::to_uppercase).collect();
    letters.sort_unstable();
    letters
}

struct ParsedNumber {
    value: f64,
    /// The number of decimals typed. A fraction or a square root counts as exact.
    decimals: i32,
}

impl ParsedNumber {
    fn is_rounding_of(&self, value: f64) -> bool {
        (self.value - value).abs() <= 0.500_001 * 10_f64.powi(-self.decimals)
    }
}

/// Returns the value of `typed` under each decimal mark, since `1,234` is ambiguous. Also parses
/// `7/3`, `√13` and `sqrt(13)`.
fn parse_numbers(typed: &str) -> Vec<ParsedNumber> {
    let typed = typed.trim_end_matches('%').trim();
    let parse_with_mark = |mark: Decimal| {
        let parse_term = |text: &str| {
            let text = text.trim().to_lowercase();
            let root = ["√", "sqrt", "racine"].iter().find_map(|sign| text.strip_prefix(sign));
            let number = parse_number(root.unwrap_or(&text).trim_matches(['(', ')', ' ']), mark)?;
            Some(if root.is_some() { number.sqrt() } else { number })
        };
        let value = match typed.split_once('/') {
            Some((numerator, denominator)) => parse_term(numerator)? / parse_term(denominator)?,
            None => parse_term(typed)?,
        };
        let decimal_count =
            typed.rsplit_once(['.', ',']).map_or(0, |parts| parts.1.len().min(12) as i32);
        let is_plain = parse_number(typed, mark) == Some(value);
        value
            .is_finite()
            .then_some(ParsedNumber { value, decimals: if is_plain { decimal_count } else { 12 } })
    };
    [Decimal::Point, Decimal::Comma].into_iter().filter_map(parse_with_mark).collect()
}
