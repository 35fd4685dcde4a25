//! The input of a problem: its individuals, each named by a letter, and its seeded random choices.

use std::rc::Rc;

use grappe_core::Points;
use grappe_core::metric::Distance;
use grappe_core::random::Random;
use grappe_core::tree::{Linkage, Tree, WardScale, agglomerate};
use grappe_i18n::{Argument, Message, message};

use super::{Figure, Grid};
use crate::diagnostic::Diagnostic;
use crate::methods::measure::Heights;
use crate::pictures::cloud::Cloud;
use crate::settings::Settings;
use crate::settings::schema::{EXERCISE, LINKAGE};
use crate::study::PreparedData;

/// The table sizes that a student can compute by hand.
const ROW_COUNT_RANGE: std::ops::RangeInclusive<usize> = 4..=12;
const MAX_COLUMN_COUNT: usize = 10;
pub const BASIC_LINKAGES: [Linkage; 3] = [Linkage::Single, Linkage::Complete, Linkage::Average];

pub struct ProblemInput {
    pub study: Rc<PreparedData>,
    pub random: Random,
    pub heights: Heights,
    cloud: Rc<Cloud>,
    /// The row header of each individual: its letter, and its original name if that differs.
    legend: Vec<String>,
}

impl ProblemInput {
    pub fn new(study: &PreparedData, settings: &Settings) -> Result<Self, Message> {
        if !ROW_COUNT_RANGE.contains(&study.get_row_count())
            || study.points.width() > MAX_COLUMN_COUNT && !study.is_matrix()
        {
            return Err(message!(
                "exercise-size",
                least = *ROW_COUNT_RANGE.start(),
                most = *ROW_COUNT_RANGE.end(),
                columns = MAX_COLUMN_COUNT
            ));
        }
        if study.mass.is_some() {
            return Err(message!("exercise-masses"));
        }
        let upper_case_names: Vec<String> =
            study.names.iter().map(|name| name.to_uppercase()).collect();
        let is_letter = |(row, name): (usize, &String)| {
            name.len() == 1
                && name.chars().all(char::is_alphanumeric)
                && !upper_case_names[..row].contains(name)
        };
        let names: Vec<String> = match upper_case_names.iter().enumerate().all(is_letter) {
            true => study.names.clone(),
            false => ('A'..).take(study.get_row_count()).map(String::from).collect(),
        };
        let legend = |(letter, name): (&String, &String)| {
            if letter == name { name.clone() } else { format!("{letter} · {name}") }
        };
        let legend = names.iter().zip(&study.names).map(legend).collect();
        let study = Rc::new(PreparedData { names, named: true, ..study.clone() });

        let mut random = Random::new(!super::compute_seed(settings));
        // Exercises that only read a tree exclude average linkage, so that heights are integers.
        let random_linkage = BASIC_LINKAGES[random
            .below(if ["cut", "ultrametric"].contains(&settings.get(&EXERCISE)) { 2 } else { 3 })];
        let linkage = settings.get(&LINKAGE).parse().unwrap_or(random_linkage);
        let heights = Heights {
            linkage,
            ward_scale: WardScale::Inertia,
            total_weight: study.get_row_count() as f64,
        };
        Ok(Self {
            cloud: Rc::new(Cloud::new(study.clone(), settings)),
            study,
            random,
            heights,
            legend,
        })
    }

    pub fn get_row_count(&self) -> usize {
        self.study.get_row_count()
    }

    pub fn get_name(&self, individual: usize) -> &str {
        &self.study.names[individual]
    }

    /// Returns the letters of the individuals whose entry in `labels` is `label`.
    pub fn format_class<T: PartialEq>(&self, labels: &[T], label: T) -> String {
        (0..self.get_row_count())
            .filter(|&row| labels[row] == label)
            .map(|row| self.get_name(row))
            .collect()
    }

    /// Returns the coordinates, or an error unless the distance is Euclidean, as centres require.
    pub fn get_points(&self) -> Result<Points, Message> {
        match self.study.metric.distance {
            Distance::Euclidean => Ok(self.study.points.clone()),
            _ => Err(message!("exercise-needs-points")),
        }
    }

    pub fn build_tree(&self, linkage: Linkage) -> Result<Tree, Message> {
        agglomerate(self.study.get_space(), linkage, &mut |_| {})
            .map_err(|error| self.describe_error(error))
    }

    pub fn describe_error(&self, error: grappe_core::Error) -> Message {
        let Diagnostic { message, .. } = self.study.describe_error(error);
        message
    }

    pub fn get_linkage_name(&self) -> &'static str {
        self.heights.linkage.into()
    }

    /// Returns the linkage's definition of the distance between two classes.
    pub fn describe_linkage(&self) -> Message {
        message!(format!("ex-rule-{}", self.get_linkage_name()))
    }

    pub fn create_table_figure(&self) -> Figure {
        let (study, title) =
            (&self.study, if self.study.is_standardised { "ex-standardised" } else { "ex-table" });
        let values = study.unembedded.as_ref().unwrap_or(&study.points);
        self.create_individual_grid(
            "given",
            message!(title),
            study.variables.iter().map(Into::into).collect(),
            &|row| values.row(row).iter().copied().map(Some).collect(),
            Vec::new(),
        )
    }

    /// Returns the lower triangle of the distance matrix.
    pub fn create_matrix_figure(&self, name: &'static str, highlighted: &[[usize; 2]]) -> Figure {
        let (space, n) = (self.study.get_space(), self.get_row_count());
        let list_cells = |row: usize| {
            (0..n)
                .map(|column| {
                    (column <= row)
                        .then(|| if row == column { 0.0 } else { space.between(row, column) })
                })
                .collect()
        };
        let highlighted = highlighted.iter().map(|&[a, b]| [a.max(b), a.min(b)]).collect();
        self.create_individual_grid(
            name,
            message!("ex-matrix"),
            self.study.names.iter().map(Into::into).collect(),
            &list_cells,
            highlighted,
        )
    }

    pub fn create_individual_grid(
        &self,
        name: &'static str,
        title: Message,
        mut headers: Vec<Argument>,
        cells: &dyn Fn(usize) -> Vec<Option<f64>>,
        highlighted: Vec<[usize; 2]>,
    ) -> Figure {
        headers.insert(0, message!("column-individual").into());
        let rows =
            (0..self.get_row_count()).map(|row| ((&self.legend[row]).into(), cells(row))).collect();
        Figure::Grid(Grid { name, title, headers, rows, highlighted })
    }

    pub fn create_cloud_figure(&self, labels: Option<&[u32]>, centres: Option<&Points>) -> Figure {
        Figure::Cloud {
            cloud: self.cloud.clone(),
            labels: labels.map(<[u32]>::to_vec),
            centres: centres.into_iter().flat_map(Points::rows).map(<[f64]>::to_vec).collect(),
        }
    }

    pub fn create_tree_figure(
        &self,
        tree: &Tree,
        merge_count: usize,
        highlighted: Vec<usize>,
        cut: Option<usize>,
    ) -> Figure {
        let (tree, names) =
            (Rc::new(self.heights.create_dendrogram(tree)), self.study.names.clone());
        Figure::Tree {
            tree,
            names,
            scale: self.heights.get_scale_name(),
            merge_count,
            highlighted,
            cut,
        }
    }
}

/// Returns true if `value` is a multiple of `1 / denominator`.
pub fn is_multiple_of_fraction(value: f64, denominator: f64) -> bool {
    ((value * denominator).round() - value * denominator).abs() < 1e-9
}
