//! The individuals as a method sees them: selected, edited, scaled, and placed under a distance.

use std::rc::Rc;

use grappe_core::factors::Placed;
use grappe_core::inertia::{Huygens, total_inertia};
use grappe_core::metric::{Distance, Metric, Space};
use grappe_core::pca::PrincipalAxes;
use grappe_core::scaling::{Scale, Scaling};
use grappe_core::{Error, Points};
use grappe_i18n::message;
use grappe_table::{Note, Table};
use serde::{Deserialize, Serialize};

use crate::diagnostic::Diagnostic;
use crate::edits::EditedTable;
use crate::factors::project_rows;
use crate::selection::{Selection, SupplementaryRow};
use crate::settings::schema::{DISTANCE, LINKAGE, METHOD, SCALE};
use crate::settings::{Change, Settings};
use crate::walkthrough::InertiaBar;

/// Rows up to which a drag can recompute the run as it goes.
const MAX_EDITABLE_ROW_COUNT: usize = 5_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PreparedData {
    pub points: Points,
    pub metric: Metric,
    /// The table's own values, where the distance works on logarithms or profiles.
    pub unembedded: Option<Points>,
    pub scaling: Scaling,
    pub is_standardised: bool,
    /// The table with the point edits applied, or `None` if no point edit applies.
    pub edited_table: Option<Rc<Table>>,
    /// The revisions that made `edited_table`, as the pairs of `changes`.
    pub edit_revisions: Vec<(String, String)>,
    /// The index of each individual in the table that [`Self::get_table`] returns, in increasing order.
    pub rows: Vec<usize>,
    pub supplementary_rows: Vec<SupplementaryRow>,
    pub names: Vec<String>,
    /// Whether the names are more than row numbers.
    pub named: bool,
    pub variables: Vec<String>,
    /// The columns that the variables come from.
    pub columns: Vec<String>,
    pub mass: Option<String>,
    pub total_inertia: f64,
    /// For more than two variables, and for the methods that work on axes.
    pub axes: Option<PrincipalAxes>,
    /// The points before any edit, on the same scale, so that the view does not jump with edits.
    pub unedited: Option<Points>,
    pub notes: Vec<Diagnostic>,
}

impl PreparedData {
    /// A `held` scaling is used as it is: it stands still while a point is dragged.
    pub fn new(
        table: &Table,
        selection: Selection,
        settings: &Settings,
        held: Option<Scaling>,
    ) -> Result<Self, Diagnostic> {
        let method = settings.method();
        let Selection {
            points: raw,
            rows,
            supplementary_rows,
            names,
            variables,
            columns,
            mass,
            is_matrix,
            mut notes,
        } = selection;
        let holds = |note: &&Note| match note {
            Note::SetAside { column, .. } => {
                (method.has_cloud || method.name == "table") && !columns.contains(column)
            }
            other => is_matrix || **other != Note::DistanceMatrix,
        };
        notes.splice(
            ..0,
            table.notes.iter().filter(holds).map(|note| Diagnostic::from_note(note, table)),
        );

        let refusal = |error| Diagnostic::from_core_error(error, &names, &variables);
        if names.len() < 2 {
            return Err(message!("too-few-rows", rows = names.len()).into());
        }
        let distance = if is_matrix { Distance::Given } else { settings.distance() };
        let scale = if method.has_cloud && !distance.needs_raw_values() {
            settings.read(&SCALE)
        } else {
            Scale::None
        };
        let raw = settings.analysis().prepare_values(raw, distance).map_err(refusal)?;
        let scaling = held.unwrap_or_else(|| Scaling::fit(&raw, scale));
        let (points, metric) = scaling
            .apply(&raw)
            .and_then(|points| Metric::embed(points, distance))
            .map_err(refusal)?;
        if !metric.is_euclidean && !settings.source().inputs.contains(&&DISTANCE) {
            let tree = Change::of(&METHOD, "tree").and(&LINKAGE, "average");
            return Err(Diagnostic::from(message!("matrix-has-no-centres"))
                .with_suggestion(message!("offer-average"), tree));
        }
        Ok(Self {
            unembedded: matches!(distance, Distance::Logarithmic | Distance::ChiSquare)
                .then_some(raw),
            unedited: None,
            edited_table: None,
            edit_revisions: Vec::new(),
            rows,
            supplementary_rows,
            total_inertia: total_inertia(&points),
            axes: ((points.width() > 2 || is_matrix || settings.source().has_axes)
                && method.has_cloud)
                .then(|| PrincipalAxes::of(&points)),
            is_standardised: scale != Scale::None,
            named: table.has_row_names,
            points,
            metric,
            scaling,
            names,
            variables,
            columns,
            mass,
            notes,
        })
    }

    /// Records that the study was made on `edited`.
    pub(crate) fn with_point_edits(self, edited: EditedTable) -> Self {
        let is_same_cloud = self.points.width() == 2 && !self.metric.distance.needs_raw_values();
        Self {
            unedited: is_same_cloud
                .then(|| self.scaling.apply(&edited.original_points).ok())
                .flatten(),
            edited_table: Some(Rc::new(edited.table)),
            edit_revisions: edited.revisions,
            ..self
        }
    }

    /// Returns the table that `rows` index: `base`, with the point edits applied if there are any.
    pub fn get_table<'a>(&'a self, base: &'a Table) -> &'a Table {
        self.edited_table.as_deref().unwrap_or(base)
    }

    /// Returns the name and the projection of each supplementary row, if the study has axes.
    pub fn project_supplementary_rows(&self) -> Vec<(String, Placed)> {
        let project = |axes| {
            project_rows(&self.supplementary_rows, &self.scaling, self.metric.distance, axes)
        };
        self.axes.as_ref().map(project).unwrap_or_default()
    }

    /// The same individuals on another scale, unless the distance takes raw values only.
    pub fn with_scale(&self, scale: Scale) -> Option<Self> {
        let values = self.points.rows().flat_map(|row| self.scaling.restore(row)).collect();
        let raw = Points::new(values, self.points.width())
            .and_then(|raw| raw.with_weights(self.points.weights().to_vec()))
            .ok()?;
        let scaling = Scaling::fit(&raw, scale);
        let points =
            scaling.apply(&raw).ok().filter(|_| !self.metric.distance.needs_raw_values())?;
        Some(Self {
            total_inertia: total_inertia(&points),
            axes: self.axes.as_ref().map(|_| PrincipalAxes::of(&points)),
            is_standardised: scale != Scale::None,
            unedited: None,
            points,
            scaling,
            ..self.clone()
        })
    }

    pub fn get_row_count(&self) -> usize {
        self.points.count()
    }

    pub fn get_space(&self) -> Space<'_> {
        Space { points: &self.points, metric: &self.metric }
    }

    pub fn is_matrix(&self) -> bool {
        self.metric.distance == Distance::Given
    }

    pub fn is_editable(&self) -> bool {
        self.points.width() == 2
            && self.axes.is_none()
            && self.get_row_count() <= MAX_EDITABLE_ROW_COUNT
            && !self.metric.distance.needs_raw_values()
    }

    /// Huygens' split for a partition, where the distance gives it a meaning.
    pub fn compute_inertia_bar(&self, labels: &[u32]) -> Option<InertiaBar> {
        let k = *labels.iter().max().filter(|_| self.metric.is_euclidean)? as usize + 1;
        Some(InertiaBar::new(self.total_inertia, Huygens::of(&self.points, labels, k).within))
    }

    /// A sum of squares as an inertia.
    pub fn to_inertia(&self, sum_of_squares: f64) -> f64 {
        sum_of_squares / self.points.total_weight()
    }

    /// A scaled point in the units of the table, without the noise of the round trip.
    pub fn to_table_units(&self, point: &[f64]) -> Vec<f64> {
        let terms = self.scaling.restore(point).into_iter().zip(&self.scaling.divisors);
        terms.map(|(value, divisor)| round_to(value, 1e-13 * value.abs().max(*divisor))).collect()
    }

    pub fn describe_error(&self, error: Error) -> Diagnostic {
        // The page numbers classes from 1.
        let error = if let Error::EmptyStart { class } = error {
            Error::EmptyStart { class: class + 1 }
        } else {
            error
        };
        Diagnostic::from_core_error(error, &self.names, &self.variables)
    }
}

/// The value with no more decimals than this precision calls for.
pub fn round_to(value: f64, precision: f64) -> f64 {
    let decimals = (-precision.log10()).ceil().clamp(0.0, 300.0) as usize;
    format!("{value:.decimals$}").parse().unwrap_or(value)
}
