//! What the table view's controls do.

use grappe_table::{Column, Decimal, Purpose, Revision, Table};

use super::{CurrentResult, Lab};
use crate::diagnostic::Diagnostic;
use crate::settings::schema::*;
use crate::settings::{Change, Settings, write_names};
use crate::{edits, revisions};

/// The width and the height of a cell, in pixels. `sheet.css` is given them.
pub(crate) const CELL_SIZE: [f64; 2] = [120.0, 28.0];
/// Columns and rows come and go in blocks of this many.
const SCROLL_BLOCK_SIZE: [usize; 2] = [2, 6];

impl CurrentResult {
    /// What a column is used for, once `columns` and `mass` have had their say.
    pub(crate) fn get_column_purpose(&self, column: &Column) -> Purpose {
        let settings = &self.request.settings;
        let (listed, mass) = (settings.columns(&COLUMNS), settings.columns(&MASS));
        match column.get_purpose() {
            own if column.get_numbers().is_none() => own,
            _ if mass.contains(&column.name) => Purpose::Mass,
            _ if listed.contains(&column.name) => Purpose::Active,
            Purpose::Mass if !mass.is_empty() => Purpose::Supplementary,
            Purpose::Active if !listed.is_empty() => Purpose::Supplementary,
            own => own,
        }
    }

    /// Returns the active values of each row that `revisions` leave out or modify.
    fn get_replaced_points(&self, revisions: &[Revision]) -> Vec<Vec<f64>> {
        let is_active = |column: &&Column| self.study.columns.contains(&column.name);
        let columns: Vec<&[f64]> =
            self.table.columns.iter().filter(is_active).filter_map(Column::get_numbers).collect();
        let get_point = |revision: &Revision| match revision {
            Revision::Cell(row, ..) | Revision::LeaveOut(row, true) if !columns.is_empty() => {
                columns.iter().map(|numbers| numbers.get(*row).copied()).collect()
            }
            _ => None,
        };
        revisions.iter().filter_map(get_point).collect()
    }
}

impl Lab {
    /// The table view now shows these pixels: left, top, width and height. Returns whether other
    /// cells must be put on the page.
    pub fn handle_table_scroll(&mut self, [left, top, width, height]: [f64; 4]) -> bool {
        let span = |axis: usize, start: f64, length: f64| {
            let block =
                |edge: f64| (edge / CELL_SIZE[axis]).min(2e6) as usize / SCROLL_BLOCK_SIZE[axis];
            block(start).saturating_sub(1) * SCROLL_BLOCK_SIZE[axis]
                ..(block(start + length.min(5_000.0)) + 2) * SCROLL_BLOCK_SIZE[axis]
        };
        let window = Some([span(0, left, width), span(1, top, height)]);
        std::mem::replace(&mut self.window, window.clone()) != window
    }

    pub(crate) fn apply_revision(&mut self, name: &str, value: &str) {
        match self.create_revision(name, value) {
            Ok(change) => self.change_as_work(change),
            Err(diagnostic) => self.show_alert(diagnostic),
        }
    }

    /// Returns the value of `changes` with the point edits in view appended. Their indices depend on
    /// the active rows and columns, so they become revisions before any of those change.
    fn get_changes_with_point_edits(&self, settings: &Settings) -> Option<String> {
        let shown = self
            .shown
            .as_ref()
            .filter(|it| it.request.settings.agree(settings, &[&DATA, &CHANGES, &EDITS]))?;
        let pairs = Some(shown.study.edit_revisions.clone()).filter(|pairs| !pairs.is_empty())?;
        Some(revisions::with(settings.get(&CHANGES), pairs))
    }

    /// Prefixes `change`, if it selects other rows or columns, with what keeps the point edits.
    pub(super) fn preserve_point_edits(&self, settings: &Settings, change: Change) -> Change {
        let is_named = |setting: &&Setting| change.value(setting.name).is_some();
        let is_needed = [&COLUMNS, &MASS, &MISSING].iter().any(is_named) && !is_named(&&DATA);
        match is_needed.then(|| self.get_changes_with_point_edits(settings)).flatten() {
            Some(changes) => Change::of(&CHANGES, changes).and(&EDITS, "").then(change),
            None => change,
        }
    }

    fn create_revision(&self, key: &str, text: &str) -> Result<Change, Diagnostic> {
        let (Some(shown), settings) = (&self.shown, self.get_request().settings) else {
            return Ok(Change::default());
        };
        let typed = revisions::typed(
            &shown.table,
            key,
            text,
            Decimal::from_mark(settings.language().get_decimal_mark()),
        )?;
        let parsed = revisions::parse_pairs(&typed).unwrap_or_default();
        let mut change = follow_renames(&shown.table, &settings, &parsed).then(
            edits::drop_centres_at(settings.get(&CENTRES), &shown.get_replaced_points(&parsed)),
        );
        let mut role_pairs = Vec::new();
        if key.starts_with(['p', 't']) {
            // The settings that name columns may no longer hold, so the roles that they gave are written down.
            let is_current = settings.agree(&shown.request.settings, &[&COLUMNS, &MASS]);
            let columns = shown.table.columns.iter().enumerate().filter(|_| is_current);
            let overruled =
                columns.filter(|it| shown.get_column_purpose(it.1) != it.1.get_purpose());
            role_pairs.extend(overruled.map(|(index, column)| {
                (format!("p{index}"), <&str>::from(shown.get_column_purpose(column)).to_owned())
            }));
            let keeps_row_names = key != "t" && text != <&str>::from(Purpose::Name);
            let is_kept = |setting: &Setting| {
                [&SHEET, &CHANGES, &NAMES, &COMMENTS].contains(&setting)
                    || keeps_row_names && setting == &ASIDE
            };
            for setting in ALL.iter().filter(|it| it.scope == Scope::Content && !is_kept(it)) {
                change = change.and(setting, "");
            }
        }
        let earlier = self.get_changes_with_point_edits(&settings);
        let earlier = earlier.as_deref().unwrap_or(settings.get(&CHANGES));
        Ok(change
            .and(&EDITS, "")
            .and(&CHANGES, revisions::with(earlier, [role_pairs, typed].concat())))
    }
}

/// Returns the change that makes the settings follow the rows and the columns that `revisions` rename.
fn follow_renames(table: &Table, settings: &Settings, revisions: &[Revision]) -> Change {
    let column_names: Vec<String> = table.columns.iter().map(|it| it.name.clone()).collect();
    let mut change = Change::default();
    for setting in ALL.iter().filter(|it| matches!(it.kind, Kind::Column(_) | Kind::Columns(_))) {
        let is_row = setting.kind == Kind::Columns(Accepts::Rows);
        let (mut listed, names) = match is_row {
            true => (settings.rows(setting), &table.row_names),
            false => (settings.columns(setting), &column_names),
        };
        for revision in revisions {
            let ((Revision::RowName(index, new), true) | (Revision::ColumnName(index, new), false)) =
                (revision, is_row)
            else {
                continue;
            };
            if let Some(position) = listed.iter().position(|name| Some(name) == names.get(*index)) {
                // An empty or repeated name is replaced by one that is not known here.
                let is_final = !new.is_empty() && !names.contains(new);
                listed.splice(position..=position, is_final.then(|| new.clone()));
            }
        }
        change = change.and(setting, write_names(setting, &listed));
    }
    // A new value of `columns` resets the centres, which a rename leaves valid.
    change.then(settings.to_change(&[&CENTRES]))
}
