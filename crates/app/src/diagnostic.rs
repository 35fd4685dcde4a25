//! Refusals and notes put into words, with what the user can do about them.

use grappe_core::Error;
use grappe_core::metric::Distance;
use grappe_i18n::{Argument, Message, message};
use grappe_table::{Note, Role, Table};
use serde::{Deserialize, Serialize};

use crate::settings::Change;
use crate::settings::schema::{
    COLUMNS, DATA, DECIMAL, DISTANCE, HEADER, K, LINKAGE, METHOD, TOTALS,
};

/// The key of its message is also its stable code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub message: Message,
    pub suggestions: Vec<SuggestedAction>,
}

/// A button that changes settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SuggestedAction {
    pub label: Message,
    pub change: Change,
}

impl SuggestedAction {
    pub fn new(label: Message, change: Change) -> Self {
        Self { label, change }
    }
}

impl From<Message> for Diagnostic {
    fn from(message: Message) -> Self {
        Self { message, suggestions: Vec::new() }
    }
}

impl Diagnostic {
    pub fn with_suggestion(mut self, label: Message, change: Change) -> Self {
        self.suggestions.push(SuggestedAction { label, change });
        self
    }

    /// Returns true for a note that names only rows and columns in use. Any other note may quote
    /// the source file or what was left out, and must not be shared.
    pub fn is_shareable(&self) -> bool {
        const KEYS: [&str; 6] = [
            "constant-columns",
            "cut-in-three",
            "distance-matrix",
            "filled-with-means",
            "masses-from",
            "rows-set-aside",
        ];
        KEYS.contains(&self.message.key.as_str())
    }

    /// Rows and columns go by the given names or, without any, by their indices.
    pub fn from_core_error(error: Error, rows: &[String], columns: &[String]) -> Self {
        let name = |names: &[String], index: usize| {
            names.get(index).cloned().unwrap_or_else(|| index.to_string())
        };
        let cell = |key: &str, row, column| {
            message!(key, row = name(rows, row), column = name(columns, column))
        };
        let diagnostic = Self::from(match error {
            Error::NoData => message!("no-data"),
            Error::Ragged { values, width } => {
                message!("ragged-values", values = values, width = width)
            }
            Error::Missing { row, column } => cell("missing-value", row, column),
            Error::OutOfRange { row, column } => cell("value-out-of-range", row, column),
            Error::MassCount { masses, rows } => {
                message!("mass-count", masses = masses, rows = rows)
            }
            Error::BadMass { row } => message!("bad-mass", row = name(rows, row)),
            Error::MassOutOfRange { row } => message!("mass-out-of-range", row = name(rows, row)),
            Error::TotalOutOfRange { row } => message!("total-out-of-range", row = name(rows, row)),
            Error::TooSmall { column } => {
                message!("values-too-small", column = name(columns, column))
            }
            Error::ClassCount { k, rows } => message!("bad-class-count", k = k, rows = rows),
            Error::TooFewDistinct { k, distinct, rows } => {
                message!("too-few-distinct-points", k = k, distinct = distinct, rows = rows)
            }
            Error::TooManyRows { rows, limit } => {
                message!("too-many-rows", rows = rows, limit = limit)
            }
            Error::CentreWidth { centres, points } => {
                message!("centre-width", centres = centres, points = points)
            }
            Error::EqualCentres { .. } => message!("equal-centres"),
            Error::EmptyStart { class } => message!("empty-start", class = class),
            Error::BadMerge { merge } => message!("bad-merge", merge = merge),
            Error::OneVariable { distance, width } => {
                message!("one-variable-only", distance = <&str>::from(distance), width = width)
            }
            Error::UnsuitedValue { distance, row, column } => cell("unsuited-value", row, column)
                .with_argument("distance", <&str>::from(distance).into()),
            Error::EmptyProfile { row } => message!("empty-profile", row = name(rows, row)),
            Error::OneClass => message!("one-class"),
            Error::NotAMatrix => message!("not-a-matrix"),
            Error::NeedsEuclidean { linkage, distance } => message!(
                "needs-euclidean",
                linkage = <&str>::from(linkage),
                distance = <&str>::from(distance)
            ),
        });
        match error {
            Error::TooFewDistinct { distinct, .. } => diagnostic
                .with_suggestion(message!("offer-classes", k = distinct), Change::of(&K, distinct)),
            Error::TooManyRows { .. } => {
                diagnostic.with_suggestion(message!("offer-mixed"), Change::of(&METHOD, "mixed"))
            }
            Error::NeedsEuclidean { .. } => diagnostic
                .with_suggestion(message!("offer-average"), Change::of(&LINKAGE, "average")),
            Error::OneVariable { .. } => {
                let first = name(columns, 0);
                diagnostic.with_suggestion(
                    message!("offer-one-column", column = &first),
                    Change::of(&COLUMNS, crate::settings::join_columns(&[&first])),
                )
            }
            Error::UnsuitedValue { distance, .. } if distance != Distance::Given => {
                let example = match distance {
                    Distance::Jaccard => "animals",
                    Distance::ChiSquare => "hair-eye",
                    _ => "alcohol",
                };
                let change = Change::of(&DATA, example)
                    .and(&DISTANCE, <&str>::from(distance))
                    .and(&LINKAGE, "average");
                diagnostic.with_suggestion(message!("offer-suited-table"), change)
            }
            _ => diagnostic,
        }
    }

    pub fn from_note(note: &Note, table: &Table) -> Self {
        match note {
            Note::SkippedLines { count, line, text } => {
                message!("skipped-lines", count = *count, line = *line, text = text).into()
            }
            Note::FirstRow { line, as_header: true } => {
                Self::from(message!("first-row-header", line = *line))
                    .with_suggestion(message!("offer-first-row-data"), Change::of(&HEADER, "no"))
            }
            Note::FirstRow { line, as_header: false } => {
                Self::from(message!("first-row-data", line = *line))
                    .with_suggestion(message!("offer-first-row-header"), Change::of(&HEADER, "yes"))
            }
            Note::StrayWords { column, count, line, text, .. } => {
                message!("stray-words", column = column, count = *count, line = *line, text = text)
                    .into()
            }
            Note::SetAside { column, reason }
                if table
                    .columns
                    .iter()
                    .any(|it| it.name == *column && it.get_numbers().is_none()) =>
            {
                message!("set-aside", column = column, reason = <&str>::from(reason)).into()
            }
            Note::SetAside { column, reason } => {
                Self::from(message!("set-aside", column = column, reason = <&str>::from(reason)))
                    .with_suggestion(message!("offer-put-back"), with_columns(table, column))
            }
            Note::TotalRow { name, .. } => Self::from(message!("total-row", name = name))
                .with_suggestion(message!("offer-put-back"), Change::of(&TOTALS, "keep")),
            Note::RepeatedNames { name } => message!("repeated-names", name = name).into(),
            Note::DistanceMatrix => Self::from(message!("distance-matrix"))
                .with_suggestion(message!("offer-as-data"), with_columns(table, "")),
        }
    }
}

/// Chooses the active columns by name, and one more.
fn with_columns(table: &Table, more: &str) -> Change {
    let chosen = table.columns.iter().filter(|it| it.role == Role::Active || it.name == more);
    Change::of(
        &COLUMNS,
        crate::settings::join_columns(
            &chosen.map(|column| column.name.as_str()).collect::<Vec<_>>(),
        ),
    )
}

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        Self::from_core_error(error, &[], &[])
    }
}

impl From<grappe_table::Error> for Diagnostic {
    fn from(error: grappe_table::Error) -> Self {
        use grappe_table::Error::*;
        Self::from(match error {
            Empty => message!("empty-table"),
            NotText => message!("not-text"),
            BadWorkbook => message!("bad-workbook"),
            NotANumber { column, text } => message!(
                "not-a-number",
                column = column,
                text = text.chars().take(40).collect::<String>()
            ),
            NoSuchCell => message!("no-such-cell"),
            TooLarge(limit) => {
                message!("table-too-large", limit = <&str>::from(limit), most = limit.get_maximum())
            }
            OpenQuote { line } => message!("open-quote", line = line),
            ExtraFields { line, found, expected, decimal_commas } => {
                let key = if decimal_commas { "unquoted-commas" } else { "extra-fields" };
                message!(key, line = line, found = found, expected = expected)
            }
            MissingFields { line, found, expected } => {
                message!("missing-fields", line = line, found = found, expected = expected)
            }
            AmbiguousMark { columns, example } => {
                let digits: String = example.chars().filter(char::is_ascii_digit).collect();
                let grouped = digits.parse::<usize>().unwrap_or(0);
                let [is_decimal, is_group] =
                    if example.contains(',') { ["comma", "point"] } else { ["point", "comma"] };
                let question = message!(
                    "ambiguous-mark",
                    columns = Argument::from_items(columns),
                    example = &example,
                    whole = grouped / 1000,
                    thousandths = grouped % 1000,
                    grouped = digits
                );
                return Self::from(question)
                    .with_suggestion(message!("offer-decimal"), Change::of(&DECIMAL, is_decimal))
                    .with_suggestion(message!("offer-thousands"), Change::of(&DECIMAL, is_group));
            }
        })
    }
}
