//! The content of a link, a snippet or a shared file: the current settings and step, and the rows
//! and columns in use, as edited. The source file, the log of edits and the rest of the user's text
//! stay on the machine.

use grappe_scene::colouring::Colouring;
use grappe_table::{Column, Purpose, Revision, Table};

use crate::job::{IMPORT_SETTINGS, list_used_settings};
use crate::lab::CurrentResult;
use crate::settings::schema::*;
use crate::settings::{Change, OWN, Settings, link, write_names};
use crate::shared_table::SharedTable;
use crate::{revisions, saved};

/// The part of the user's table that is shared.
pub(crate) struct TableExtract<'a> {
    table: &'a Table,
    pub rows: Vec<usize>,
    pub columns: Vec<&'a Column>,
    is_distance_matrix: bool,
}

pub(crate) struct SharePayload<'a> {
    /// The settings that the recipient gets.
    pub settings: Settings,
    pub step: usize,
    /// `None` if the settings name a built-in table or a lesson.
    pub extract: Option<TableExtract<'a>>,
    table_name: &'a str,
}

/// Returns true if the table holds anything that the user typed or loaded, or was generated from
/// their name.
fn has_user_data(result: &CurrentResult) -> bool {
    let settings = &result.request.settings;
    let is_typed = |revision: &Revision| {
        matches!(revision, Revision::Cell(..) | Revision::RowName(..) | Revision::ColumnName(..))
    };
    result.request.get_own_file().is_some()
        || settings.chosen(&TABLE).is_some()
        || settings.is_drawn() && !settings.has_exercise()
        || revisions::parse(settings.get(&CHANGES)).iter().flatten().any(is_typed)
}

impl<'a> TableExtract<'a> {
    fn new(result: &'a CurrentResult) -> Self {
        let (table, settings) = (&*result.table, &result.request.settings);
        let is_included = table.get_inclusion_mask();
        let rows: Vec<usize> = (0..is_included.len()).filter(|&row| is_included[row]).collect();
        let is_distance_matrix = table.notes.contains(&grappe_table::Note::DistanceMatrix)
            && settings.chosen(&COLUMNS).is_none();
        let analysed: Vec<String> = [&COLUMNS, &MASS, &VARIABLE, &CATEGORY, &TARGET, &PREDICTORS]
            .iter()
            .flat_map(|setting| result.list_columns(setting))
            .collect();
        let is_in_use = |(index, column): &(usize, &Column)| match result.get_column_purpose(column)
        {
            _ if is_distance_matrix => is_included[*index],
            _ if analysed.contains(&column.name) => true,
            Purpose::Ignored => false,
            // Free text, such as addresses, is displayed by the table view alone.
            Purpose::Category => table.is_category(column) || settings.is(&METHOD, "table"),
            _ => true,
        };
        let columns = table.columns.iter().enumerate().filter(is_in_use).map(|it| it.1).collect();
        Self { table, rows, columns, is_distance_matrix }
    }

    pub fn get_cell_count(&self) -> usize {
        self.rows.len() * (self.columns.len() + 1)
    }

    /// Returns the value of a setting that lists rows or columns, without the names that are not shared.
    fn filter_names(&self, setting: &Setting, settings: &Settings) -> String {
        let is_row = setting.kind == Kind::Columns(Accepts::Rows);
        let mut names = if is_row { settings.rows(setting) } else { settings.columns(setting) };
        names.retain(|name| match is_row {
            true => self.rows.iter().any(|&row| self.table.row_names[row] == *name),
            false => {
                name == crate::selection::EQUAL || self.columns.iter().any(|it| it.name == *name)
            }
        });
        write_names(setting, &names)
    }

    /// Returns the settings under which the extract gives the results that `settings` give on the
    /// whole table.
    fn convert_settings(&self, settings: &Settings, has_point_edits: bool) -> Settings {
        let mut change = link::decode(&link::write_whole(settings, 0)).and(&DATA, OWN);
        let applied = [&CHANGES, &TABLE, &POINTS, &SAMPLE].into_iter().chain(IMPORT_SETTINGS);
        for setting in applied.chain(has_point_edits.then_some(&EDITS)) {
            change = change.and(setting, "");
        }
        for setting in ALL.iter().filter(|it| matches!(it.kind, Kind::Column(_) | Kind::Columns(_)))
        {
            change = change.and(setting, self.filter_names(setting, settings));
        }
        Settings::from_valid_change(&change)
    }
}

/// Returns the change that keeps only the pairs of `setting` whose key satisfies `is_displayed`.
fn filter_pairs(
    settings: &Settings,
    setting: &Setting,
    is_displayed: &dyn Fn(&str) -> bool,
) -> Change {
    let mut pairs = link::decode(settings.get(setting));
    pairs.values.retain(|pair| is_displayed(&pair.0));
    Change::of(setting, link::encode(&pairs))
}

/// Returns the change that removes the class names and the comments that the view does not display.
fn get_annotation_filter(result: &CurrentResult, settings: &Settings) -> Change {
    let labels = settings.chosen(&NAMES).and_then(|_| result.walkthrough.get_labels());
    let classes = labels.iter().flat_map(|labels| Colouring::from_labels(labels).list_members());
    let class_keys: Vec<String> =
        classes.map(|members| Colouring::compute_class_key(&members)).collect();
    let has_comments = settings.has_report() && settings.chosen(&COMMENTS).is_some();
    let passages = if has_comments { result.get_report_passage_keys() } else { Vec::new() };
    filter_pairs(settings, &NAMES, &|key| class_keys.iter().any(|it| it == key)).then(filter_pairs(
        settings,
        &COMMENTS,
        &|key| passages.iter().any(|prefix| key.starts_with(prefix)),
    ))
}

impl CurrentResult {
    /// Returns the common prefix of the comment keys of each passage of the report.
    fn get_report_passage_keys(&self) -> Vec<String> {
        let chapters = self.open_chapters().into_iter();
        chapters
            .flat_map(|(method, it)| {
                let passage_count = it.map_or(0, |it| it.list_report_steps().len());
                (0..passage_count).map(move |index| format!("{method}.{index}."))
            })
            .collect()
    }
}

impl<'a> SharePayload<'a> {
    /// Creates the payload. `settings` are those of `result`, with the options of the Share dialog.
    pub fn new(result: &'a CurrentResult, settings: &Settings, step: usize) -> Self {
        let mut removal = get_annotation_filter(result, settings).and(&WORK, "");
        if settings.has_lesson() {
            // A lesson is shared as its author wrote it.
            removal = removal.and(&NAMES, "").and(&COMMENTS, "").and(&CHANGES, "");
        } else if !settings.has_exercise() {
            removal = removal.and(&STUDENT, "");
        }
        if !list_used_settings(settings).contains(&&CENTRES) {
            removal = removal.and(&CENTRES, "");
        }
        let mut settings = settings.clone();
        settings.adopt(&Settings::from_valid_change(&removal), &removal.get_settings());
        let extract =
            (!settings.has_lesson() && has_user_data(result)).then(|| TableExtract::new(result));
        if let Some(extract) = &extract {
            settings = extract.convert_settings(&settings, result.study.edited_table.is_some());
        }
        let table_name =
            result.request.get_own_file().map_or(result.request.settings.get(&DATA), |it| &it.name);
        Self { settings, step, extract, table_name }
    }

    /// Returns the text of a `lab=` link, or `None` if a plain link holds everything.
    pub fn pack(&self) -> Option<String> {
        let TableExtract { table, rows, columns, is_distance_matrix } = self.extract.as_ref()?;
        let table = SharedTable::new(table, rows, columns, *is_distance_matrix);
        let state = link::write_whole(&self.settings, self.step);
        Some(saved::pack(&saved::write_share(state, self.table_name, &table)))
    }
}
