//! Parses numbers and missing values in the notations of several locales.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

/// A decimal mark. The other mark can then be a thousands separator.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Decimal {
    Point,
    Comma,
}

impl Decimal {
    /// Returns `Comma` if `mark` is a comma, and otherwise `Point`.
    pub fn from_mark(mark: char) -> Self {
        if mark == ',' { Self::Comma } else { Self::Point }
    }
}

const MISSING_VALUE_TOKENS: [&str; 24] = [
    "", "na", "n/a", "n.a.", "nan", "<na>", "null", "none", "nd", "n.d.", "n.d", "n/d", "nc",
    "n.c.", "#n/a", "?", ".", "..", "...", "-", "--", "–", "—", "…",
];

pub fn is_missing(cell: &str) -> bool {
    MISSING_VALUE_TOKENS.iter().any(|token| token.eq_ignore_ascii_case(cell))
}

pub fn is_number(cell: &str) -> bool {
    ParsedCell::parse(cell) != ParsedCell::NonNumeric
}

/// Parses a number typed by a user. If a comma can be either a decimal mark or a thousands
/// separator, `default_decimal` selects the interpretation.
pub fn parse_number(text: &str, default_decimal: Decimal) -> Option<f64> {
    ParsedCell::parse(text).get_value(if text.contains('.') {
        Decimal::Point
    } else {
        default_decimal
    })
}

/// The result of parsing one cell, independently of the other cells of its column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ParsedCell {
    NonNumeric,
    /// A number without a decimal mark: `12`, `1 200`.
    Integer(f64),
    /// A number that is valid with only one decimal mark: `12,5`, `1,240.5`.
    Unambiguous(f64, Decimal),
    /// A number that is valid with both decimal marks: `1,234`.
    Ambiguous {
        point: f64,
        comma: f64,
    },
}

impl ParsedCell {
    pub fn get_value(self, decimal: Decimal) -> Option<f64> {
        match self {
            Self::NonNumeric => None,
            Self::Integer(value) | Self::Unambiguous(value, _) => Some(value),
            Self::Ambiguous { point, comma } => {
                Some(if decimal == Decimal::Point { point } else { comma })
            }
        }
    }

    pub fn parse(cell: &str) -> Self {
        let parsed = Self::parse_unbounded(cell);
        if parsed.get_value(Decimal::Point).is_some_and(f64::is_infinite) {
            Self::NonNumeric
        } else {
            parsed
        }
    }

    /// Parses the common case quickly: an optional minus sign, digits, and at most one mark.
    /// Returns `None` for any other `cell`.
    #[inline]
    fn parse_simple(cell: &str) -> Option<Self> {
        let digits = cell.strip_prefix('-').unwrap_or(cell).as_bytes();
        let (mut mantissa, mut mark) = (0_u64, None);
        for (index, &byte) in digits.iter().enumerate() {
            match byte {
                b'0'..=b'9' => {
                    mantissa = mantissa.wrapping_mul(10).wrapping_add(u64::from(byte - b'0'))
                }
                b'.' | b',' if mark.is_none() => mark = Some((byte, digits.len() - index - 1)),
                _ => return None,
            }
        }
        let (byte, decimal_count) = mark.unwrap_or((0, 0));
        let is_ambiguous =
            decimal_count == 3 && (5..=7).contains(&digits.len()) && digits[0] != b'0';
        // With at most 15 digits, the dividend and the divisor are exact, so the quotient is
        // correctly rounded.
        let sign = if digits.len() < cell.len() { -1.0 } else { 1.0 };
        let value = match digits.len() {
            _ if !digits.last()?.is_ascii_digit() => return None,
            ..=15 => sign * mantissa as i64 as f64 / 10_i64.pow(decimal_count as u32) as f64,
            _ => cell.parse().ok()?,
        };
        Some(match byte {
            0 => Self::Integer(value),
            b'.' if is_ambiguous => Self::Ambiguous { point: value, comma: sign * mantissa as f64 },
            _ if is_ambiguous => Self::Ambiguous { point: sign * mantissa as f64, comma: value },
            b'.' => Self::Unambiguous(value, Decimal::Point),
            _ => Self::Unambiguous(value, Decimal::Comma),
        })
    }

    fn parse_unbounded(cell: &str) -> Self {
        if let Some(parsed) = Self::parse_simple(cell) {
            return parsed;
        }
        if cell.contains(is_full_width) {
            let to_ascii =
                |c: char| if is_full_width(c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
            return Self::parse(&cell.chars().map(to_ascii).collect::<String>());
        }
        let Some((sign, digits)) = split_sign(cell) else { return Self::NonNumeric };
        match [Decimal::Point, Decimal::Comma]
            .map(|mark| parse_digits(digits, mark).map(|it| sign * it))
        {
            [Some(point), Some(comma)] if point == comma => Self::Integer(point),
            [Some(point), Some(comma)] => Self::Ambiguous { point, comma },
            [Some(value), None] => Self::Unambiguous(value, Decimal::Point),
            [None, Some(value)] => Self::Unambiguous(value, Decimal::Comma),
            [None, None] => Self::NonNumeric,
        }
    }
}

/// Returns true for the full-width forms of ASCII characters, which East Asian input methods
/// produce.
fn is_full_width(c: char) -> bool {
    ('！'..='～').contains(&c)
}

/// Returns the sign and the digits of `cell`, without any percent or currency symbol. Parentheses
/// denote a negative amount.
fn split_sign(cell: &str) -> Option<(f64, &str)> {
    let is_unit_symbol = |c: char| matches!(c, '%' | '€' | '$' | '£' | '¥') || c.is_whitespace();
    let cell = cell.trim_matches(is_unit_symbol);
    let negative = cell
        .strip_prefix('(')
        .and_then(|cell| cell.strip_suffix(')'))
        .or_else(|| cell.strip_prefix(['-', '−', '–']))
        .or_else(|| cell.strip_suffix('-'));
    let digits =
        negative.or_else(|| cell.strip_prefix('+')).unwrap_or(cell).trim_matches(is_unit_symbol);
    let has_numeric_start =
        digits.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    has_numeric_start.then_some((if negative.is_some() { -1.0 } else { 1.0 }, digits))
}

fn parse_digits(digits: &str, decimal: Decimal) -> Option<f64> {
    let (mark, group_separator) = if decimal == Decimal::Point { ('.', ',') } else { (',', '.') };
    let (integer_part, fraction) = digits.split_once(mark).unwrap_or((digits, ""));
    let split_groups = || {
        integer_part
            .split(|c: char| c == group_separator || c == '\'' || c == '’' || c.is_whitespace())
    };
    let first = split_groups().next()?;
    if first.len() < integer_part.len() {
        let is_first_group_valid = (1..=3).contains(&first.len()) && !first.starts_with('0');
        // Indian grouping has pairs before the last three digits: 12,34,567.
        let is_valid_group =
            |group: &str| group.len() == 3 || (group.len() == 2 && integer_part.contains(','));
        let last = split_groups().next_back()?;
        if !is_first_group_valid || last.len() != 3 || !split_groups().skip(1).all(is_valid_group) {
            return None;
        }
    }
    let mut normalized: String = split_groups().collect();
    if integer_part.len() < digits.len() {
        normalized.push('.');
        normalized.push_str(fraction);
    }
    normalized.parse().ok()
}
