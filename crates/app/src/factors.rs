//! The table that each factor analysis works on, and what is added to its map afterwards.

use grappe_core::describe::ByNumber;
use grappe_core::factors::{Placed, multiply_by_weights, with_row_masses};
use grappe_core::inertia::{Classes, total_inertia};
use grappe_core::metric::{Distance, Metric};
use grappe_core::pca::PrincipalAxes;
use grappe_core::scaling::Scaling;
use grappe_core::{Error, Points};
use grappe_i18n::message;
use grappe_table::{Column, Role, Table};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::diagnostic::Diagnostic;
use crate::recoding::select_indicators;
use crate::selection::{Chooser, Selection, SupplementaryRow, collect_numbers, column, levels};
use crate::settings::schema::{ANALYSIS, ASIDE, COLUMNS};
use crate::settings::{Change, Settings, join_columns};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Analysis {
    Pca,
    Ca,
    Mca,
}

impl Analysis {
    /// The named columns, or else those that suit it. CA and MCA give counts with their row masses.
    pub fn select(self, chooser: Chooser, names: &[String]) -> Result<Selection, Diagnostic> {
        check_supplementary_names(chooser)?;
        let selection = match self {
            Self::Pca => chooser.numbers(names)?,
            Self::Ca => Chooser { has_counts: true, ..chooser }.numbers(names)?,
            Self::Mca => select_indicators(chooser, names)?,
        };
        self.check_supplementary_values(&selection)?;
        if self == Self::Pca {
            return Ok(selection);
        }
        let points = with_row_masses(&selection.points)
            .map_err(|error| Diagnostic::from_core_error(error, &selection.names, &[]))?;
        Ok(Selection { points, ..selection })
    }

    /// Returns the selected `points` as `distance` takes them, before any scaling. Refuses values
    /// that it would treat as equal through underflow.
    pub fn prepare_values(self, points: Points, distance: Distance) -> Result<Points, Error> {
        match distance {
            // `select` has already applied the masses of a CA or an MCA.
            Distance::ChiSquare if self == Self::Pca => multiply_by_weights(&points),
            Distance::ChiSquare | Distance::Ratio | Distance::Logarithmic => Ok(points),
            _ => points.check_spread().map(|()| points),
        }
    }

    /// Refuses a supplementary row whose values would be refused in an active row.
    fn check_supplementary_values(self, selection: &Selection) -> Result<(), Diagnostic> {
        let distance = if self == Self::Pca { Distance::Euclidean } else { Distance::ChiSquare };
        for SupplementaryRow { name, values, .. } in &selection.supplementary_rows {
            Points::new(values.clone(), values.len())
                .and_then(|point| Metric::embed(point, distance))
                .map_err(|error| {
                    Diagnostic::from_core_error(
                        error,
                        std::slice::from_ref(name),
                        &selection.variables,
                    )
                })?;
        }
        Ok(())
    }
}

/// Selects the input of a factor method, or of a view that may read the classes of one.
pub(crate) fn select_on_page(table: &Table, settings: &Settings) -> Result<Selection, Diagnostic> {
    let takes_supplementary_rows = settings.source().inputs.contains(&&ASIDE);
    let aside = if takes_supplementary_rows { settings.rows(&ASIDE) } else { Vec::new() };
    let chooser = Chooser { aside: &aside, ..Chooser::on_page(table, settings) };
    settings.analysis().select(chooser, &settings.columns(&COLUMNS)).map_err(|mut diagnostic| {
        // A view that can work on an MCA stays open when the user accepts that offer.
        if settings.source().inputs.contains(&&ANALYSIS) {
            let mca_offers =
                diagnostic.suggestions.iter_mut().filter(|it| it.label.key == "offer-mca");
            mca_offers.for_each(|suggestion| suggestion.change = Change::of(&ANALYSIS, "mca"));
        }
        diagnostic
    })
}

/// Refuses a name in `chooser.aside` that no row has, and offers to keep only the other names.
fn check_supplementary_names(chooser: Chooser) -> Result<(), Diagnostic> {
    let (known, unknown): (Vec<&str>, Vec<&str>) = chooser
        .aside
        .iter()
        .map(String::as_str)
        .partition(|name| chooser.table.row_names.iter().any(|it| it == name));
    match unknown.first() {
        Some(&name) => Err(Diagnostic::from(message!("unknown-row", row = name)).with_suggestion(
            message!("offer-known-rows"),
            Change::of(&ASIDE, join_columns(&known)),
        )),
        None => Ok(()),
    }
}

/// Projects `rows` on `axes`, with the `scaling` and the `distance` of the active rows.
pub fn project_rows(
    rows: &[SupplementaryRow],
    scaling: &Scaling,
    distance: Distance,
    axes: &PrincipalAxes,
) -> Vec<(String, Placed)> {
    let project = |row: &SupplementaryRow| match distance {
        Distance::ChiSquare => axes.project_profile(&row.values),
        _ => axes.place(&scaling.scale_point(&row.values), 0.0),
    };
    rows.iter().map(|row| (row.name.clone(), project(row))).collect()
}

/// Columns that are placed on the axes of a PCA without having shaped them.
#[derive(Default, Serialize, Deserialize)]
pub struct Supplement {
    pub numbers: Vec<(String, Placed)>,
    pub categories: Vec<Category>,
}

#[derive(Serialize, Deserialize)]
pub struct Category {
    pub name: String,
    /// Each level at the centre of its individuals.
    pub levels: Vec<(String, Placed)>,
    /// The categories' link with each axis.
    pub axes: Vec<ByNumber>,
    /// Whether some individuals have no level. They count in the v-tests, as a last class in `axes`,
    /// and η² is then undefined.
    pub has_missing_cells: bool,
}

/// A PCA, as far as its supplement needs it.
pub struct Fitted<'a> {
    pub points: &'a Points,
    pub rows: &'a [usize],
    pub variables: &'a [String],
    pub is_standardised: bool,
    pub axes: &'a PrincipalAxes,
}

impl Supplement {
    /// The named columns, or else all those that are left and not ignored.
    pub fn of(
        chooser: Chooser,
        pca: &Fitted,
        names: Option<&[String]>,
    ) -> Result<Self, Diagnostic> {
        let (table, mut supplement) = (chooser.table, Self::default());
        let is_left = |it: &&Column| {
            ![Role::Ignored, Role::Mass].contains(&it.role)
                && it.name != chooser.mass
                && !pca.variables.contains(&it.name)
                && (it.get_numbers().is_some() || table.is_category(it))
        };
        let columns: Vec<&Column> = match names {
            Some(names) => {
                names.iter().map(|name| column(table, name)).collect::<Result<_, _>>()?
            }
            None => table.columns.iter().filter(is_left).collect(),
        };
        let scores = pca.axes.scores(pca.points, if columns.is_empty() { 1 } else { usize::MAX });
        for column in columns {
            if let Some(values) = fill_with_mean(table, column, pca)? {
                let placed = pca.axes.supplementary(&scores, &values);
                let divisor = if pca.is_standardised && total_inertia(&values) > 0.0 {
                    total_inertia(&values).sqrt()
                } else {
                    1.0
                };
                let coordinates = placed.coordinates.iter().map(|it| it / divisor).collect();
                supplement.numbers.push((
                    column.name.clone(),
                    Placed {
                        coordinates,
                        squared_length: placed.squared_length / divisor / divisor,
                        mass: 0.0,
                    },
                ));
            } else {
                supplement.categories.extend(Category::project(column, pca, &scores));
            }
        }
        Ok(supplement)
    }
}

impl Category {
    /// Returns `None` if no individual has a level in `column`.
    fn project(column: &Column, pca: &Fitted, scores: &Points) -> Option<Self> {
        let known_rows: Vec<usize> =
            pca.rows.iter().copied().filter(|&row| !column.is_missing(row)).collect();
        let (names, known_codes) = levels(column, &known_rows).filter(|it| !it.0.is_empty())?;
        let mut codes = vec![names.len() as u32; pca.rows.len()];
        let known_cells = codes.iter_mut().zip(pca.rows).filter(|it| !column.is_missing(*it.1));
        known_cells.zip(known_codes).for_each(|((code, _), known_code)| *code = known_code);

        let has_missing_cells = known_rows.len() < pca.rows.len();
        let class_count = names.len() + usize::from(has_missing_cells);
        let centres = Classes::of(pca.points, &codes, class_count).centres;
        let axes = (0..pca.axes.axes.len())
            .map(|axis| ByNumber::of(&scores.column(axis), &codes, class_count))
            .collect();
        let levels = names
            .into_iter()
            .zip(centres.rows().map(|centre| pca.axes.place(centre, 0.0)))
            .collect();
        Some(Self { name: column.name.clone(), levels, axes, has_missing_cells })
    }
}

/// As in FactoMineR, a missing value of a supplementary variable counts as its mean. Returns `None`
/// if no individual has a number in `column`.
fn fill_with_mean(
    table: &Table,
    column: &Column,
    pca: &Fitted,
) -> Result<Option<Points>, Diagnostic> {
    let masses = pca.points.weights();
    let known_values = collect_numbers(table, column, pca.rows, masses)?;
    let Some((numbers, known_values)) = column.get_numbers().zip(known_values) else {
        return Ok(None);
    };
    let mean = known_values.mean()[0];
    let values =
        pca.rows.iter().map(|&row| if numbers[row].is_nan() { mean } else { numbers[row] });
    Ok(Some(Points::new(values.collect(), 1)?.with_weights(masses.to_vec())?))
}
