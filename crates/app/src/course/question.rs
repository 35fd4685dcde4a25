//! A question in a lesson, with a multiple-choice or a numeric answer.

use grappe_i18n::{Message, message};
use grappe_table::{Decimal, parse_number};

use super::faults::Fault;
use crate::exercise::{Answer, Mark, Part};

/// A parsed `question` block. Each of its texts is Markdown.
#[derive(Clone, Default)]
pub struct Question {
    pub prompt: String,
    pub options: Vec<Choice>,
    /// The text after `=`, and the number of its line in the lesson.
    pub answer_source: String,
    pub answer_line: usize,
    /// The value of `answer_source`. It is `None` until its computed numbers are known, and if it
    /// has a fault.
    pub answer: Option<Answer>,
    /// The text displayed once the answer is correct.
    pub explanation: String,
    /// The one-based number of the question in its section.
    pub number: usize,
    /// The text of the `question` block.
    pub source: String,
    /// Whether the answer is ambiguous, in which case the question is not asked.
    pub is_ambiguous: bool,
}

#[derive(Clone)]
pub struct Choice {
    pub text: String,
    pub is_correct: bool,
    /// The text displayed when this option is selected.
    pub feedback: String,
}

impl Question {
    /// Parses a block whose first line has the number `first_line`. An ambiguous answer is added
    /// to `faults`.
    pub(super) fn parse(
        source: &str,
        first_line: usize,
        faults: &mut Vec<Fault>,
    ) -> Result<Self, Message> {
        let mut question = Self { source: source.to_owned(), ..Self::default() };
        for (line, line_number) in source.lines().map(str::trim).zip(first_line..) {
            let checkbox = ["[ ]", "[x]", "[X]"].iter().find_map(|mark| {
                Some((*mark != "[ ]", line.trim_start_matches("- ").strip_prefix(mark)?))
            });
            if let Some((is_correct, rest)) = checkbox {
                let (text, feedback) = rest.split_once(" | ").unwrap_or((rest, ""));
                question.options.push(Choice {
                    text: text.trim().into(),
                    is_correct,
                    feedback: feedback.into(),
                });
            } else if let Some(answer) = line.strip_prefix('=') {
                if !question.answer_source.is_empty() {
                    question.is_ambiguous = true;
                    faults.push(Fault::new(line_number, message!("lesson-two-answers")));
                }
                (question.answer_source, question.answer_line) =
                    (answer.trim().into(), line_number);
            } else if let Some(explanation) = line.strip_prefix('>') {
                question.explanation.extend([explanation.trim(), "\n"]);
            } else {
                question.prompt.extend([line, "\n"]);
            }
        }
        if question.options.iter().any(|option| option.is_correct) {
            return Ok(Self { answer_source: String::new(), is_ambiguous: false, ..question });
        }
        let text = &question.answer_source;
        let [point, comma] = [Decimal::Point, Decimal::Comma].map(|it| parse_answer(text, it));
        if !question.options.is_empty() || point.is_none() && !text.contains("{{") {
            return Err(message!("lesson-no-answer"));
        }
        if point != comma {
            let [decimal, grouped] = [".", ""].map(|mark| text.replace(',', mark));
            let cause = message!(
                "lesson-ambiguous-answer",
                text = text,
                decimal = decimal,
                grouped = grouped
            );
            faults.push(Fault::new(question.answer_line, cause));
            question.is_ambiguous = true;
        }
        Ok(Self { answer: point, ..question })
    }

    pub(super) fn get_texts(&mut self) -> impl Iterator<Item = &mut String> {
        let options = self.options.iter_mut().flat_map(|it| [&mut it.text, &mut it.feedback]);
        [&mut self.prompt, &mut self.explanation].into_iter().chain(options)
    }

    pub fn is_answerable(&self) -> bool {
        !self.is_ambiguous && (self.answer.is_some() || !self.options.is_empty())
    }

    /// Marks `typed`, or returns `None` if the question cannot be answered.
    pub(super) fn mark_answer(&self, typed: &str) -> Option<Mark> {
        let correct_options =
            (0..self.options.len()).filter(|&index| self.options[index].is_correct);
        let correct_answers: Vec<Answer> =
            correct_options.map(Answer::Choice).chain(self.answer.clone()).collect();
        let first = correct_answers.first().filter(|_| self.is_answerable())?.clone();
        Some(Part { correct_answers, ..Part::new(message!(""), first) }.mark_answer(typed))
    }
}

/// Parses a number or a percentage. `decimal` disambiguates a comma that could also group
/// thousands.
pub(super) fn parse_answer(text: &str, decimal: Decimal) -> Option<Answer> {
    let value = parse_number(text, decimal)?;
    Some(match value {
        _ if text.trim_end().ends_with('%') => Answer::Percent(value),
        _ if value.fract() == 0.0 => Answer::Integer(value),
        _ => Answer::Number(value),
    })
}
