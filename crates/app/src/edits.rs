//! Points moved, added and removed on a two-column table. The list of edits is a setting, so a
//! link carries it. Edits apply as revisions of the table, after those of `changes`, so every view
//! shows them.

use grappe_core::Points;
use grappe_table::Table;

use crate::diagnostic::Diagnostic;
use crate::revisions;
use crate::selection::{Chooser, Selection};
use crate::settings::schema::{CENTRES, COLUMNS, EDITS, MISSING, START};
use crate::settings::{Change, Settings, parse_point, parse_points, write_point};

/// More than a hand can paint; it bounds the work that a link can ask for.
pub const MOST: usize = 5_000;

/// Rows are numbered as they stand after the earlier edits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Move(usize, [f64; 2]),
    Add([f64; 2]),
    Remove(usize),
}

/// Reads `m3:1.5,2;a:0,1;r7`.
pub fn parse(text: &str) -> Option<Vec<Edit>> {
    let edit = |text: &str| {
        let (verb, rest) = text.split_at_checked(1)?;
        let (row, point) = rest.split_once(':').unwrap_or((rest, ""));
        let point = || parse_point(point)?.try_into().ok();
        match verb {
            "m" => Some(Edit::Move(row.parse().ok()?, point()?)),
            "a" => Some(Edit::Add(point()?)),
            "r" => Some(Edit::Remove(row.parse().ok()?)),
            _ => None,
        }
    };
    let edits: Vec<Edit> =
        text.split_terminator(';').take(MOST + 1).map(edit).collect::<Option<_>>()?;
    (edits.len() <= MOST).then_some(edits)
}

pub fn write(edits: &[Edit]) -> String {
    let edit = |edit: &Edit| match edit {
        Edit::Move(row, to) => format!("m{row}:{}", write_point(to)),
        Edit::Add(at) => format!("a:{}", write_point(at)),
        Edit::Remove(row) => format!("r{row}"),
    };
    edits.iter().map(edit).collect::<Vec<_>>().join(";")
}

/// A table with its point edits applied.
pub(crate) struct EditedTable {
    pub table: Table,
    /// The revisions that the edits amount to, as the pairs of `changes`.
    pub revisions: Vec<(String, String)>,
    /// The points that the edits were made on.
    pub original_points: Points,
}

/// Applies the `edits` setting. Returns `None` if there is none, or if the active columns are not two
/// columns of numbers.
pub(crate) fn apply(table: &Table, settings: &Settings) -> Result<Option<EditedTable>, Diagnostic> {
    let Some(edits) = parse(settings.get(&EDITS)).filter(|edits| !edits.is_empty()) else {
        return Ok(None);
    };
    // Indices are those of the cloud, where no row is supplementary, whatever the method in view.
    let missing = settings.read(&MISSING);
    let chooser = Chooser { missing, has_counts: false, ..Chooser::on_page(table, settings) };
    let selection = chooser.numbers(&settings.columns(&COLUMNS));
    let Some(selection) = selection.ok().filter(|it| it.columns.len() == 2) else {
        return Ok(None);
    };
    let (revisions, mut table) = (convert_to_revisions(&edits, table, &selection), table.clone());
    revisions::apply_pairs(&mut table, &revisions)?;
    Ok(Some(EditedTable { table, revisions, original_points: selection.points }))
}

/// An added row gets the mean weight, and a removed row is left out. An edit whose index is out of
/// range is ignored.
fn convert_to_revisions(
    edits: &[Edit],
    table: &Table,
    selection: &Selection,
) -> Vec<(String, String)> {
    let find_column = |name: &String| table.columns.iter().position(|column| column.name == *name);
    let columns: Vec<usize> =
        selection.columns.iter().chain(&selection.mass).filter_map(find_column).collect();
    let write_cells = |row: usize, values: &[f64]| -> Vec<(String, String)> {
        columns
            .iter()
            .zip(values)
            .map(|(column, value)| (format!("c{row}.{column}"), value.to_string()))
            .collect()
    };
    let mean_weight = selection.points.total_weight() / selection.points.count() as f64;
    let (mut rows, mut row_count, mut pairs) =
        (selection.rows.clone(), table.row_names.len(), Vec::new());
    for &edit in edits {
        match edit {
            Edit::Move(index, point) if index < rows.len() => {
                pairs.extend(write_cells(rows[index], &point))
            }
            Edit::Remove(index) if index < rows.len() => {
                pairs.push((format!("o{}", rows.remove(index)), "1".into()))
            }
            Edit::Add([x, y]) => {
                pairs.extend(write_cells(row_count, &[x, y, mean_weight]));
                rows.push(row_count);
                row_count += 1;
            }
            _ => {}
        }
    }
    pairs
}

/// Returns the change that drops each starting centre of `centres` that lies on one of `points`. A
/// centre that was taken from a row must not keep that row's values once they are removed.
pub(crate) fn drop_centres_at(centres: &str, points: &[Vec<f64>]) -> Change {
    let Some(centres) = parse_points(centres) else { return Change::default() };
    let is_same = |(a, b): (&f64, &f64)| (a - b).abs() <= 1e-9 * a.abs().max(b.abs());
    let is_kept =
        |centre: &&[f64]| !points.iter().any(|point| centre.iter().zip(point).all(is_same));
    let kept: Vec<String> = centres.rows().filter(is_kept).map(write_point).collect();
    match kept.len() == centres.count() {
        true => Change::default(),
        false => Change::of(&CENTRES, kept.join(";")).and(&START, "random"),
    }
}
