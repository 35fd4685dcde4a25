//! The computed numbers in a lesson's text. `{{name 1 2 k=3}}` is evaluated with the settings that
//! the page declares, regardless of the student's changes.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use grappe_core::scaling::{Scale, Scaling};
use grappe_core::{Points, silhouette};
use grappe_i18n::{Argument, Formula, Localizer, Message, localize, message};
use grappe_table::Decimal;
use strum::{EnumString, VariantNames};

use super::faults::{Fault, check_step};
use super::lesson::{Block, Page, parse_setting};
use super::question::parse_answer;
use crate::exercise::Answer;
use crate::job::{Job, Outcome, Source, list_used_settings};
use crate::methods::get_method_functions;
use crate::settings::schema::K;
use crate::settings::{Change, Settings, link};
use crate::study::PreparedData;
use crate::walkthrough::{FrameContext, Walkthrough};

/// The maximum computation for one lab, in frames, and the maximum number of labs for one page.
const MAX_FRAME_COUNT: f64 = 20.0;
const MAX_LAB_COUNT: usize = 12;

#[derive(Clone, Copy, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Quantity {
    Rows,
    Variables,
    Name,
    Variable,
    Value,
    Mean,
    Deviation,
    Distance,
    Total,
    Within,
    Between,
    Explained,
    Classes,
    Sizes,
    Silhouette,
    Eigenvalue,
    Share,
    Result,
    Cell,
}

impl Quantity {
    fn get_argument_counts(self) -> RangeInclusive<usize> {
        use Quantity::*;
        match self {
            Name | Variable | Mean | Deviation | Eigenvalue => 1..=1,
            Value | Distance | Cell => 2..=2,
            Share => 1..=2,
            Result => 0..=1,
            _ => 0..=0,
        }
    }
}

/// The content of one `{{…}}`.
pub(super) struct Fact {
    quantity: Quantity,
    /// One-based numbers of rows, variables or axes.
    arguments: Vec<usize>,
    change: Change,
}

/// A page with its numbers computed, and a fault for each number that failed.
pub struct FilledPage {
    pub blocks: Vec<Block>,
    pub faults: Vec<Fault>,
}

type LabResult = Result<(Rc<PreparedData>, Rc<dyn Walkthrough>), Message>;

struct Evaluator<'a> {
    page: &'a Page,
    localizer: &'a Localizer,
    runs: Vec<(Settings, LabResult)>,
    faults: Vec<Fault>,
}

/// Returns the byte range, braces included, and the content of each `{{…}}` in `text`.
pub(super) fn find_facts(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let start = offset + text[offset..].find("{{")?;
        offset = start + 2 + text[start + 2..].find("}}")? + 2;
        Some((start..offset, &text[start + 2..offset - 2]))
    })
}

pub fn fill_page(page: &Page, localizer: &Localizer) -> FilledPage {
    let mut evaluator = Evaluator { page, localizer, runs: Vec::new(), faults: Vec::new() };
    let mut blocks = page.blocks.clone();
    for block in &mut blocks {
        match block {
            Block::Prose(text) => *text = evaluator.fill_markdown(text),
            Block::Question(question) => {
                question.get_texts().for_each(|text| *text = evaluator.fill_markdown(text));
                if question.answer_source.contains("{{") {
                    question.answer =
                        evaluator.compute_answer(&question.answer_source, question.answer_line);
                }
            }
        }
    }
    FilledPage { blocks, faults: evaluator.faults }
}

impl Fact {
    pub fn parse(source: &str) -> Result<Self, Message> {
        let (settings, terms): (Vec<&str>, Vec<&str>) =
            source.split_whitespace().partition(|term| term.contains('='));
        let name = terms.first().copied().unwrap_or_default();
        let quantity: Quantity = name.parse().map_err(|_| {
            message!("fact-unknown-name", name = name, names = Quantity::VARIANTS.join(", "))
        })?;
        let parse_argument = |term: &&str| {
            term.parse()
                .ok()
                .filter(|&it| it > 0)
                .ok_or(message!("fact-bad-argument", text = *term))
        };
        let arguments: Vec<usize> =
            terms[1..].iter().map(parse_argument).collect::<Result<_, _>>()?;
        let counts = quantity.get_argument_counts();
        if !counts.contains(&arguments.len()) {
            let expected = arguments.len().clamp(*counts.start(), *counts.end());
            return Err(message!("fact-argument-count", name = name, count = expected));
        }
        if quantity == Quantity::Share && !arguments.is_sorted() {
            return Err(message!("fact-axis-order"));
        }
        let change =
            link::from_pairs(settings.into_iter().map(parse_setting).collect::<Result<_, _>>()?);
        check_step(&change)?;
        Ok(Self { quantity, arguments, change })
    }

    pub fn create_fault(source: &str, line: usize, cause: Message) -> Fault {
        Fault::new(line, message!("lesson-fact-fault", fact = source.trim(), cause = cause))
    }

    /// Returns the zero-based index that argument `argument_index` denotes, among `count` items of
    /// this `kind`.
    fn get_index(&self, argument_index: usize, kind: &str, count: usize) -> Result<usize, Message> {
        match self.arguments.get(argument_index).copied().unwrap_or(1) {
            number if number <= count => Ok(number - 1),
            number => {
                Err(message!("fact-out-of-range", kind = kind, number = number, count = count))
            }
        }
    }
}

impl Evaluator<'_> {
    /// Replaces each `{{…}}` of `text` by the result of `write`, which gets `None` after a fault.
    fn replace_facts(
        &mut self,
        text: &str,
        write: &dyn Fn(&str, Option<String>) -> String,
    ) -> String {
        let (mut filled, mut offset) = (String::new(), 0);
        for (span, source) in find_facts(text) {
            let value = self
                .evaluate_fact(source, None)
                .map(|value| self.localizer.format_argument(&value));
            filled.extend([&text[offset..span.start], &write(source, value)]);
            offset = span.end;
        }
        filled + &text[offset..]
    }

    fn fill_markdown(&mut self, markdown: &str) -> String {
        let localizer = self.localizer;
        self.replace_facts(markdown, &|source, value| {
            // The names in a table are text, not Markdown.
            let text =
                value.unwrap_or_else(|| localize!(localizer, "lesson-bad-fact", fact = source));
            let escape =
                |it: char| it.is_ascii_punctuation().then_some('\\').into_iter().chain([it]);
            text.chars().flat_map(escape).collect()
        })
    }

    /// Evaluates `source`, the text after a question's `=`.
    fn compute_answer(&mut self, source: &str, line: usize) -> Option<Answer> {
        let only_fact = find_facts(source).next().filter(|fact| fact.0.len() == source.len());
        let fault_count = self.faults.len();
        let text = match only_fact {
            Some((_, fact)) => match self.evaluate_fact(fact, Some(line))? {
                Argument::Count(count) => return Some(Answer::Count(count)),
                Argument::Number(number) => return Some(Answer::Number(number)),
                Argument::Percent { share, .. } => return Some(Answer::Percent(100.0 * share)),
                other => self.localizer.format_argument(&other),
            },
            None => self.replace_facts(source, &|_, value| value.unwrap_or("?".into())),
        };
        let answer = parse_answer(
            &text,
            Decimal::from_mark(self.localizer.get_language().get_decimal_mark()),
        );
        if answer.is_none() && self.faults.len() == fault_count {
            self.faults.push(Fault::new(line, message!("lesson-answer-not-number", text = text)));
        }
        answer
    }

    /// Evaluates `source`. On failure, records a fault at `line`, or else at the first line of the
    /// page that contains `source`.
    fn evaluate_fact(&mut self, source: &str, line: Option<usize>) -> Option<Argument> {
        let cause = match Fact::parse(source).and_then(|fact| self.compute_fact(&fact)) {
            Ok(value) => return Some(value),
            Err(cause) => cause,
        };
        let occurrences = self.page.fact_lines.iter().filter(|it| it.0 == source).map(|it| it.1);
        let line = line.or(occurrences.min()).unwrap_or(1);
        self.faults.push(Fact::create_fault(source, line, cause));
        None
    }

    fn run_lab(&mut self, settings: &Settings) -> LabResult {
        if let Some((_, run)) = self.runs.iter().find(|it| it.0 == *settings) {
            return run.clone();
        }
        if self.runs.len() == MAX_LAB_COUNT {
            return Err(message!("fact-too-many-labs", most = MAX_LAB_COUNT));
        }
        let job = Job { source: Source::BuiltIn, settings: settings.clone(), frozen_scaling: None };
        let outcome = match job.fits_in_frames(MAX_FRAME_COUNT) {
            true => job.run(&mut |_| {}),
            false => Err(message!("fact-too-slow").into()),
        };
        let run = outcome.and_then(|Outcome { study, trace, .. }| {
            Ok((study.clone(), (get_method_functions(settings).open)(&trace, study, settings)?))
        });
        let run = run.map_err(|diagnostic| diagnostic.message);
        self.runs.push((settings.clone(), run.clone()));
        run
    }

    fn compute_fact(&mut self, fact: &Fact) -> Result<Argument, Message> {
        let (change, localizer) = (self.page.lab.clone().then(fact.change.clone()), self.localizer);
        let mut settings = Settings::new(localizer.get_language());
        settings.apply(&change)?;
        let (study, walkthrough) = self.run_lab(&settings)?;
        let get_row = |argument_index| fact.get_index(argument_index, "row", study.get_row_count());
        let get_column =
            |argument_index| fact.get_index(argument_index, "variable", study.variables.len());
        let get_raw_values = |column: usize| {
            let points = study.unembedded.as_ref();
            let values = (0..study.get_row_count()).filter_map(|row| match points {
                Some(points) => points.row(row).get(column).copied(),
                None if study.is_matrix() => Some(study.get_space().between(row, column)),
                None => study.to_table_units(study.points.row(row)).get(column).copied(),
            });
            Points::new(values.collect(), 1)
                .and_then(|values| values.with_weights(study.points.weights().to_vec()))
                .map_err(|error| study.describe_error(error).message)
        };
        let get_labels = || {
            check_class_settings(fact, &settings, study.get_row_count())?;
            walkthrough.get_labels().ok_or(message!("fact-no-classes"))
        };
        let get_inertia =
            || study.compute_inertia_bar(&get_labels()?).ok_or(message!("fact-no-inertia"));
        let get_axes = || study.axes.as_ref().ok_or(message!("fact-no-axes"));
        let get_axis =
            |argument_index| fact.get_index(argument_index, "axis", get_axes()?.eigenvalues.len());
        let get_context = || {
            let count = walkthrough.get_step_count();
            match fact.change.step {
                Some(number) if (count + 1..usize::MAX).contains(&number) => Err(message!(
                    "fact-out-of-range",
                    kind = "step",
                    number = number,
                    count = count
                )),
                _ => {
                    let step = change.step.unwrap_or(0).min(count);
                    Ok(FrameContext { step, progress: 1.0, hover: None, localizer })
                }
            }
        };
        Ok(match fact.quantity {
            Quantity::Rows => Argument::Count(study.get_row_count()),
            Quantity::Variables => Argument::Count(study.variables.len()),
            Quantity::Name => Argument::Text(study.names[get_row(0)?].clone()),
            Quantity::Variable => Argument::Text(study.variables[get_column(0)?].clone()),
            Quantity::Value => {
                Argument::Number(get_raw_values(get_column(1)?)?.row(get_row(0)?)[0])
            }
            Quantity::Mean => Argument::Number(get_raw_values(get_column(0)?)?.mean()[0]),
            Quantity::Deviation => {
                let values = get_raw_values(get_column(0)?)?;
                let is_constant = !values.constant_columns().is_empty();
                let divisor = Scaling::fit(&values, Scale::Standard).divisors[0];
                Argument::Number(if is_constant { 0.0 } else { divisor })
            }
            Quantity::Distance => {
                Argument::Number(study.get_space().between(get_row(0)?, get_row(1)?))
            }
            Quantity::Total => Argument::Number(study.total_inertia),
            Quantity::Within => Argument::Number(get_inertia()?.within),
            Quantity::Between => Argument::Number(get_inertia()?.get_between()),
            Quantity::Explained => Argument::from_share(get_inertia()?.get_explained_share()),
            Quantity::Classes => {
                Argument::Count(grappe_core::agreement::class_sizes(&get_labels()?).len())
            }
            Quantity::Sizes => {
                let sizes = grappe_core::agreement::class_sizes(&get_labels()?);
                Argument::from_items(sizes)
            }
            Quantity::Silhouette => {
                let labels = get_labels()?;
                let widths =
                    silhouette::compute_weighted_widths(study.get_space(), &labels, &mut |_| {})
                        .map_err(|error| study.describe_error(error).message)?;
                Argument::Number(silhouette::compute_weighted_mean(
                    &widths,
                    study.points.weights(),
                    &labels,
                    None,
                ))
            }
            Quantity::Eigenvalue => Argument::Number(get_axes()?.eigenvalues[get_axis(0)?]),
            Quantity::Share => {
                let (axes, range) =
                    (get_axes()?, get_axis(0)?..=get_axis(fact.arguments.len() - 1)?);
                Argument::from_share(range.map(|axis| axes.share(axis)).sum())
            }
            Quantity::Result => {
                let formulas = walkthrough.explain_step(&get_context()?).formulas;
                let results: Vec<&Argument> =
                    formulas.iter().flat_map(Formula::list_results).collect();
                results[fact.get_index(0, "result", results.len())?].clone()
            }
            Quantity::Cell => {
                let panels = walkthrough.list_panels(&get_context()?);
                let text_table = panels.into_iter().find_map(|panel| panel.text_table);
                let rows = text_table.ok_or(message!("fact-no-table"))?.rows;
                let row = &rows[fact.get_index(0, "row", rows.len())?];
                let column = fact.get_index(1, "column", row.cells.len() + 1)?;
                Argument::Text(
                    column.checked_sub(1).map_or(&row.name, |it| &row.cells[it].text).clone(),
                )
            }
        })
    }
}

/// Returns an error if `fact` has a setting that the clustering would silently ignore.
fn check_class_settings(fact: &Fact, settings: &Settings, row_count: usize) -> Result<(), Message> {
    let used = list_used_settings(settings);
    for setting in fact.change.get_settings() {
        if !used.contains(&setting) {
            return Err(message!("fact-unused-setting", setting = setting.name));
        }
    }
    match fact.change.value(K.name).and_then(|k| k.parse::<usize>().ok()) {
        Some(k) if k > row_count => Err(message!("bad-class-count", k = k, rows = row_count)),
        _ => Ok(()),
    }
}
