//! Detects the columns of a contingency table that hold sums of other columns.

use crate::Column;

const TOTAL_WORDS: [&str; 6] = ["total", "totals", "totaux", "sum", "somme", "ensemble"];

fn is_named_total(column: &Column) -> bool {
    let mut words = column
        .name
        .split(|character: char| character.is_ascii() && !character.is_ascii_alphabetic());
    words.any(|word| TOTAL_WORDS.iter().any(|total| total.eq_ignore_ascii_case(word)))
}

/// Returns, for each of the numeric `columns`, true if it is a total on `rows`.
///
/// A column with a name such as "Total" is a total if it is at least the sum of the columns without
/// such a name, or of the adjacent ones on either side, with a 2 % tolerance for rounding. It may
/// exceed that sum, since some of its terms may be absent. Any other column must equal the sum of
/// the remaining columns, on three or more rows.
pub fn find_total_columns(columns: &[&Column], rows: &[usize]) -> Vec<bool> {
    let is_named: Vec<bool> = columns.iter().map(|column| is_named_total(column)).collect();
    let get_value =
        |index: usize, row: usize| columns[index].get_numbers().map_or(f64::NAN, |it| it[row]);
    let is_total = |index: usize| {
        let is_sum_of = |terms: &mut dyn Iterator<Item = usize>| {
            let terms: Vec<usize> = terms.collect();
            let mut match_count = 0;
            for &row in rows {
                let sum: f64 = terms.iter().map(|&term| get_value(term, row)).sum();
                let excess = get_value(index, row) - sum;
                let is_mismatch =
                    if is_named[index] { excess < -0.02 * sum } else { excess.abs() > 1e-9 * sum };
                if is_mismatch {
                    return false;
                }
                match_count += usize::from(!excess.is_nan());
            }
            terms.len() > 1 && match_count >= if is_named[index] { 1 } else { 3 }
        };
        let is_term = |other: &usize| *other != index && !is_named[*other];
        is_sum_of(&mut (0..columns.len()).filter(is_term))
            || is_named[index]
                && (is_sum_of(&mut (0..index).rev().take_while(is_term))
                    || is_sum_of(&mut (index + 1..columns.len()).take_while(is_term)))
    };
    (0..columns.len()).map(is_total).collect()
}
