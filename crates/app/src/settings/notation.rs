//! How values are written, and whether a text is a valid one.

use grappe_core::Points;
use grappe_i18n::{Argument, Language, Message, message};

use super::schema::{EXERCISE, Kind, Setting};
use super::{OWN, PAPER};
use crate::edits;

pub(super) fn split_words(list: &str) -> Vec<&str> {
    list.split([' ', ',']).filter(|word| !word.is_empty()).collect()
}

pub(super) fn parse_span(text: &str) -> Option<[usize; 2]> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let last = if last.is_empty() { usize::MAX } else { last.trim().parse().ok()? };
    Some([first.trim().parse().ok().filter(|&first| first <= last)?, last])
}

pub(super) fn split_names(setting: &Setting, list: &str) -> Vec<String> {
    // No table holds a null character.
    let list = if matches!(setting.kind, Kind::Columns(_)) {
        list.replace("||", "\0")
    } else {
        list.replace('|', "\0")
    };
    list.split('|')
        .map(|name| name.trim().replace('\0', "|"))
        .filter(|name| !name.is_empty())
        .collect()
}

/// A bar inside a name is written twice.
pub(crate) fn join_columns(names: &[&str]) -> String {
    names.iter().map(|name| name.replace('|', "||")).collect::<Vec<_>>().join(" | ")
}

pub(super) fn checked(setting: &Setting, value: &str) -> Result<String, Message> {
    let refusal = |key: &str| {
        message!(key, setting = setting.name, value = value.chars().take(40).collect::<String>())
    };
    if let Some((least, most)) = setting.kind.range() {
        let number = value.parse::<usize>().ok().filter(|it| (least..=most).contains(it));
        let refusal = || {
            refusal("bad-integer")
                .with_argument("least", least.into())
                .with_argument("most", most.into())
        };
        return number.map(|number| number.to_string()).ok_or_else(refusal);
    }
    let choices = setting.kind.choices();
    let valid = match setting.kind {
        // `lang` is also HTML's attribute: another language is no fault, and gets English.
        Kind::Language => {
            return Ok(<&str>::from(Language::from_tag(value).unwrap_or(Language::En)).to_owned());
        }
        Kind::Column(_) | Kind::Columns(_) | Kind::Pairs | Kind::Text | Kind::Sheet => true,
        Kind::Points => parse_points(value).is_some(),
        Kind::Span => parse_span(value).is_some(),
        Kind::Edits => edits::parse(value).is_some(),
        Kind::Words(_) => split_words(value).iter().all(|word| choices.contains(word)),
        _ => {
            let own: &[&str] = match setting.kind {
                Kind::Dataset => &[OWN, PAPER],
                Kind::Method => &[EXERCISE.name],
                _ => &[],
            };
            let known = choices.iter().chain(own).find(|choice| choice.eq_ignore_ascii_case(value));
            if let Some(known) = known {
                return Ok((*known).to_owned());
            }
            false
        }
    };
    match valid {
        true => Ok(value.to_owned()),
        false if choices.is_empty() => Err(refusal("bad-value")),
        false => {
            Err(refusal("bad-choice").with_argument("choices", Argument::from(choices.join(", "))))
        }
    }
}

pub(crate) fn parse_point(text: &str) -> Option<Vec<f64>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}

pub(crate) fn parse_points(text: &str) -> Option<Points> {
    let rows: Vec<Vec<f64>> = text.split(';').take(101).map(parse_point).collect::<Option<_>>()?;
    let width = rows[0].len();
    rows.iter().all(|row| row.len() == width).then(|| Points::new(rows.concat(), width).ok())?
}

pub(crate) fn write_point(point: &[f64]) -> String {
    point.iter().map(f64::to_string).collect::<Vec<_>>().join(",")
}

/// Returns a whole number without its leading zeros, and any other text unchanged.
pub(crate) fn strip_leading_zeros(text: &str) -> &str {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text;
    }
    let digit_count = text.trim_start_matches('0').len().max(1);
    &text[text.len().saturating_sub(digit_count)..]
}

/// Returns the value of a setting that names one column, or lists rows or columns.
pub(crate) fn write_names(setting: &Setting, names: &[String]) -> String {
    match setting.kind {
        Kind::Column(_) => names.concat(),
        _ => join_columns(&names.iter().map(String::as_str).collect::<Vec<_>>()),
    }
}
