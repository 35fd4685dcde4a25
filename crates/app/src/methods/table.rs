//! The table view, which has no steps and opens for any cell contents. `view/sheet.rs` draws it.

use grappe_core::Points;
use grappe_table::Table;

use super::prelude::*;
use crate::selection::Selection;

pub struct TableView;

impl Method for TableView {
    const ENTRY: Entry = Entry {
        name: "table",
        has_tab: true,
        example: &[(&DATA, "decastar")],
        has_cloud: false,
        has_script: false,
        primary_controls: &[&SHEET, &SEPARATOR, &DECIMAL, &HEADER],
        ..DEFAULT_ENTRY
    };

    type Trace = ();

    /// Returns placeholder points, with the notes and the columns that a method would get from
    /// `table`.
    fn select(table: &Table, settings: &Settings) -> Result<Selection, Diagnostic> {
        let placeholder = Selection {
            names: vec![String::new(); 2],
            ..Selection::bare(Points::new(vec![0.0; 2], 1)?)
        };
        Ok(match Selection::on_page(table, &settings.columns(&COLUMNS), settings) {
            Ok(Selection { notes, columns, mass, is_matrix, .. }) => {
                let matrix = is_matrix
                    .then(|| Diagnostic::from_note(&grappe_table::Note::DistanceMatrix, table));
                Selection {
                    notes: notes.into_iter().chain(matrix).collect(),
                    columns,
                    mass,
                    ..placeholder
                }
            }
            Err(_) => placeholder,
        })
    }

    fn estimate_operation_count(_: f64, _: f64, _: &Settings) -> f64 {
        0.0
    }

    fn run(_: Input, _: Progress) -> Result<(), Diagnostic> {
        Ok(())
    }

    fn open((): (), _: Rc<PreparedData>, _: &Settings) -> Self {
        Self
    }
}

impl Walkthrough for TableView {
    fn get_step_count(&self) -> usize {
        0
    }

    fn explain_step(&self, _: &FrameContext) -> Explanation {
        Explanation::default()
    }

    fn list_panels(&self, _: &FrameContext) -> Vec<Panel> {
        Vec::new()
    }

    fn draw_panel(&self, _: &str, _: &FrameContext, _: &mut Scene) {}
}
