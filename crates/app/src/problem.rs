//! A target and its predictors, as the page and the API both take them from a table.

use grappe_core::segmentation::{Predictor, Rule, Segmenter, Split};
use grappe_i18n::message;
use grappe_table::Column;
use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostic;
use crate::selection::{Chooser, Missing, Selection, column, levels, note_unused_text_columns};

#[derive(Serialize, Deserialize)]
pub struct Problem {
    pub target: String,
    /// Whether the target is a category, with one variable for each level.
    pub is_category: bool,
    /// Each predictor's name, and its levels if it has any.
    pub predictors: Vec<(String, Vec<String>)>,
    pub segmenter: Segmenter,
}

/// The target and then the predictors. By default the first active number is explained by the
/// categories or, where there are none, by the other numbers.
fn columns<'a>(
    chooser: Chooser<'a>,
    target: Option<&str>,
    predictors: &[String],
) -> Result<Vec<&'a Column>, Diagnostic> {
    let (table, active) = (chooser.table, chooser.active());
    let categories = table.get_categories();
    let target = match target {
        Some(name) => column(table, name)?,
        None => active
            .first()
            .copied()
            .or(categories.last().copied())
            .ok_or(message!("no-number-column"))?,
    };
    let named = predictors.iter().map(|name| column(table, name)).collect::<Result<Vec<_>, _>>()?;
    let but_target = |mut columns: Vec<&'a Column>| {
        columns.retain(|it| it.name != target.name);
        columns
    };
    let predictors =
        [named, categories, active].into_iter().map(but_target).find(|it| !it.is_empty());
    Ok([vec![target], predictors.ok_or(message!("no-predictor", column = &target.name))?].concat())
}

impl Problem {
    pub fn select(
        chooser: Chooser,
        target: Option<&str>,
        predictors: &[String],
    ) -> Result<Selection, Diagnostic> {
        let columns = columns(chooser, target, predictors)?;
        let missing =
            if chooser.missing == Missing::Mean { Missing::Drop } else { chooser.missing };
        let mut selection = Chooser { missing, ..chooser }.select(&columns[..1], &columns[1..])?;
        if predictors.is_empty() {
            note_unused_text_columns(chooser.table, &selection.columns, &mut selection.notes);
        }
        Ok(selection)
    }

    /// For the rows that `select` kept.
    pub fn of(
        chooser: Chooser,
        target: Option<&str>,
        predictors: &[String],
        rows: &[usize],
        max_depth: usize,
    ) -> Result<Self, Diagnostic> {
        let columns = columns(chooser, target, predictors)?;
        let predictor = |column: &&Column| match levels(column, rows) {
            Some((levels, codes)) => ((column.name.clone(), levels), Predictor::Categories(codes)),
            None => (
                (column.name.clone(), Vec::new()),
                Predictor::Numbers(
                    rows.iter().flat_map(|&row| Some(column.get_numbers()?[row])).collect(),
                ),
            ),
        };
        let (names, predictors) = columns[1..].iter().map(predictor).unzip();
        let segmenter = Segmenter { predictors, max_depth, min_split: 2, min_leaf: 1 };
        Ok(Self {
            target: columns[0].name.clone(),
            is_category: columns[0].get_numbers().is_none(),
            predictors: names,
            segmenter,
        })
    }

    /// The levels on the left of a split, and on its right.
    pub fn levels(&self, split: &Split) -> Option<[Vec<String>; 2]> {
        let Rule::Levels(sides) = &split.rule else { return None };
        Some([0, 1].map(|side| {
            sides[side]
                .iter()
                .map(|&level| self.predictors[split.predictor].1[level as usize].clone())
                .collect()
        }))
    }
}
