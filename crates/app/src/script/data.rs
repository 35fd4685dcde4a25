//! The data of a script: the rows and columns in use, then their coordinates and distances.
//!
//! A script names the active numbers `x`, the masses `w`, the coordinates `z` and the distances `d`.

use grappe_core::Points;
use grappe_core::metric::Distance;
use grappe_core::scaling::Scale;
use grappe_table::{Column, Role, Values};

use super::{Clusterer, Script, ScriptSpec};
use crate::factors::Analysis;
use crate::settings::schema::SCALE;

/// The columns that a script projects on the axes, or describes the classes with.
#[derive(Default)]
pub struct SupplementaryColumns<'a> {
    pub numbers: Vec<&'a Column>,
    pub categories: Vec<&'a Column>,
}

impl<'a> Script<'a> {
    pub(super) fn find_column(&self, name: &str) -> &'a Column {
        let column = self.table.columns.iter().find(|column| column.name == name);
        column.unwrap_or_else(|| unreachable!("the table has no column named {name}"))
    }

    /// Returns the table's indices of the active rows, followed by those of the supplementary rows.
    pub(super) fn get_rows(&self) -> Vec<usize> {
        let supplementary = self.study.supplementary_rows.iter().map(|it| it.row);
        self.study.rows.iter().copied().chain(supplementary).collect()
    }

    pub(super) fn get_scale(&self) -> Scale {
        if self.study.is_standardised { self.settings.read(&SCALE) } else { Scale::None }
    }

    /// Returns the script's variable for the weights of `z`: row totals after a CA or an MCA.
    pub(super) fn get_masses_variable(&self) -> &'static str {
        if self.settings.analysis() == Analysis::Pca { "w" } else { "row_masses" }
    }

    /// Returns true if the script replaces missing values of `x`, and keeps them in `observed`.
    pub(super) fn has_missing_values(&self) -> bool {
        let rows = self.get_rows();
        let has_gap = |name: &String| rows.iter().any(|&it| self.find_column(name).is_missing(it));
        self.study.columns.iter().any(has_gap)
    }

    pub(super) fn write_data(&mut self, script_spec: &ScriptSpec) {
        let study = self.study;
        self.write("row-names", &[("row_names", &self.literals.format_names(&study.names))]);
        let names: Vec<String> =
            study.supplementary_rows.iter().map(|it| it.name.clone()).collect();
        if !names.is_empty() {
            self.write("supplementary-rows", &[("row_names", &self.literals.format_names(&names))]);
        }
        let columns: Vec<&Column> = study.columns.iter().map(|it| self.find_column(it)).collect();
        let is_mca = self.settings.analysis() == Analysis::Mca;
        let has_numbers = !is_mca && columns.iter().all(|column| column.get_numbers().is_some());
        if study.is_matrix() {
            let row =
                |i: usize| (0..study.get_row_count()).map(move |j| study.get_space().between(i, j));
            self.write_matrix("x", &mut (0..study.get_row_count()).flat_map(row), &study.names);
        } else if has_numbers {
            self.write_numbers("x", &columns);
        } else if is_mca {
            self.write_answers();
        } else {
            self.write_columns("answers", &columns);
        }
        self.columns = self.select_supplementary_columns(script_spec);
        if !self.columns.numbers.is_empty() {
            self.write_numbers("numbers", &self.columns.numbers.clone());
        }
        if !self.columns.categories.is_empty() {
            self.write_columns("categories", &self.columns.categories.clone());
        }
        match study.mass.as_ref().and_then(|name| self.find_column(name).get_numbers()) {
            Some(masses) => {
                let values =
                    self.literals.format_numbers(study.rows.iter().map(|&it| masses[it]), 12);
                self.write("masses", &[("values", &values)]);
            }
            None => self.write("equal-masses", &[]),
        }
        if !has_numbers {
            self.write("indicators", &[]);
        } else if self.has_missing_values() {
            self.write("fill", &[]);
        }
        if !names.is_empty() {
            self.write("split-rows", &[]);
        }
        self.write("name-rows", &[]);
    }

    fn select_supplementary_columns(&self, script_spec: &ScriptSpec) -> SupplementaryColumns<'a> {
        let (study, analysis) = (self.study, self.settings.analysis());
        let has_axes = matches!(script_spec, ScriptSpec::Factors)
            || matches!(script_spec.get_clusterer(), Some(Clusterer::Hcpc { .. }));
        let is_selected = |column: &&Column| {
            let is_active = study.columns.contains(&column.name);
            match script_spec {
                ScriptSpec::Profiles(_, described) => {
                    // An MCA holds the bins of a number, and the description takes its values.
                    described.contains(&column.name) && (!is_active || analysis == Analysis::Mca)
                }
                _ => {
                    has_axes
                        && analysis == Analysis::Pca
                        && !is_active
                        && !study.is_matrix()
                        && ![Role::Ignored, Role::Mass].contains(&column.role)
                        && study.mass.as_ref() != Some(&column.name)
                        && (column.get_numbers().is_some() || self.table.is_category(column))
                }
            }
        };
        let has_values = |column: &&Column| study.rows.iter().any(|&row| !column.is_missing(row));
        let selected = self.table.columns.iter().filter(is_selected).filter(has_values);
        let (numbers, categories) = selected.partition(|column| column.get_numbers().is_some());
        SupplementaryColumns { numbers, categories }
    }

    fn write_matrix(
        &mut self,
        name: &str,
        values: &mut dyn Iterator<Item = f64>,
        names: &[String],
    ) {
        // A console truncates a pasted line of more than 4,096 bytes.
        let per_line = if (2..=100).contains(&names.len()) { names.len() } else { 12 };
        let values = self.literals.format_numbers(values, per_line);
        self.write(
            "matrix",
            &[
                ("name", &name),
                ("values", &values),
                ("column_count", &names.len()),
                ("column_names", &self.literals.format_names(names)),
            ],
        );
    }

    fn write_numbers(&mut self, name: &str, columns: &[&Column]) {
        let names: Vec<String> = columns.iter().map(|column| column.name.clone()).collect();
        let get_row =
            |row: usize| columns.iter().filter_map(move |it| Some(it.get_numbers()?[row]));
        self.write_matrix(name, &mut self.get_rows().into_iter().flat_map(get_row), &names);
    }

    /// Writes a data frame in R, and a dictionary in Python. Levels that no active row has are left out.
    pub(super) fn write_columns(&mut self, name: &str, columns: &[&Column]) {
        let rows = self.get_rows();
        let format_column = |(index, column): (usize, &&Column)| match &column.values {
            Values::Numbers(numbers) => {
                let values = self.literals.format_numbers(rows.iter().map(|&it| numbers[it]), 12);
                let number = index + 1;
                self.output
                    .format_section("number-column", &[("number", &number), ("values", &values)])
            }
            Values::Categories { levels, codes } => {
                let mut is_used = vec![false; levels.len()];
                self.study
                    .rows
                    .iter()
                    .filter_map(|&row| codes[row])
                    .for_each(|it| is_used[it as usize] = true);
                let used = levels.iter().zip(is_used).filter(|it| it.1).map(|it| it.0.as_str());
                let cells = &mut rows.iter().map(|&row| column.get_category(row));
                self.format_factor(index, cells, &used.collect::<Vec<_>>())
            }
        };
        let formatted: Vec<String> = columns.iter().enumerate().map(format_column).collect();
        let names: Vec<String> = columns.iter().map(|column| column.name.clone()).collect();
        self.write_frame(name, &formatted, &names);
    }

    /// Writes the active columns of an MCA with the levels that the lab analysed, bins included.
    fn write_answers(&mut self) {
        let study = self.study;
        let indicators = study.unembedded.as_ref().unwrap_or(&study.points);
        let supplementary = study.supplementary_rows.iter().map(|it| it.values.as_slice());
        let rows: Vec<&[f64]> = indicators.rows().chain(supplementary).collect();
        let (mut formatted, mut start) = (Vec::new(), 0);
        for (index, name) in study.columns.iter().enumerate() {
            // Each active row has one level of each column, so the last level is some row's.
            let find_level = |row: &[f64]| row[start..].iter().position(|&it| it > 0.0);
            let level_count = 1 + indicators.rows().filter_map(find_level).max().unwrap_or(0);
            let prefix = format!("{name}:");
            let variables = study.variables[start..start + level_count].iter();
            let levels: Vec<&str> =
                variables.map(|it| it.strip_prefix(&prefix).unwrap_or(it)).collect();
            let cells = &mut rows.iter().map(|row| levels.get(find_level(row)?).copied());
            formatted.push(self.format_factor(index, cells, &levels));
            start += level_count;
        }
        self.write_frame("answers", &formatted, &study.columns);
    }

    fn format_factor(
        &self,
        index: usize,
        cells: &mut dyn Iterator<Item = Option<&str>>,
        levels: &[&str],
    ) -> String {
        let values = self.literals.format_texts(cells);
        let levels = self.literals.format_texts(&mut levels.iter().copied().map(Some));
        let arguments =
            [("number", &(index + 1) as _), ("values", &values as _), ("levels", &levels as _)];
        self.output.format_section("factor", &arguments)
    }

    fn write_frame(&mut self, name: &str, columns: &[String], names: &[String]) {
        let factors = format!("  {}", columns.join(",\n").replace('\n', "\n  "));
        let names = self.literals.format_names(names);
        self.write("factors", &[("name", &name), ("factors", &factors), ("column_names", &names)]);
    }

    /// Defines `z`, unless the script has done so.
    pub(super) fn write_coordinates(&mut self) {
        if !self.has_coordinates {
            self.write_scaled_coordinates(self.get_scale());
        }
    }

    pub(super) fn write_scaled_coordinates(&mut self, scale: Scale) {
        self.has_coordinates = true;
        let (fit, apply) = match (self.study.metric.distance, scale) {
            (Distance::ChiSquare, _) => ("chi-square", "chi-square"),
            (Distance::Logarithmic, _) => ("logarithmic", "logarithmic"),
            (Distance::Given, _) => ("given", "given"),
            (_, Scale::None) => ("raw", "raw"),
            (_, scale) => (scale.into(), "standard"),
        };
        self.write(&format!("fit-{fit}"), &[]);
        if apply == "standard" && !self.study.points.constant_columns().is_empty() {
            self.write("skip-constant", &[]);
        }
        let section = format!("apply-{apply}");
        self.write(&section, &[("target", &"z"), ("source", &"x")]);
        if !self.study.supplementary_rows.is_empty() {
            self.write(&section, &[("target", &"z_supplementary"), ("source", &"x_supplementary")]);
        }
    }

    /// Lists coordinates that the data only determine up to a rotation.
    pub(super) fn write_listed_coordinates(&mut self, name: &str, points: &Points) {
        let values = self.literals.format_numbers(points.values().iter().copied(), points.width());
        let column_count = points.width();
        self.write(
            "coordinates",
            &[("name", &name), ("values", &values), ("column_count", &column_count)],
        );
    }

    /// Defines `d`, the distances between the rows of the variable `points`.
    pub(super) fn write_distances(&mut self, distance: Distance, points: &str) {
        let name = match distance {
            Distance::Absolute | Distance::Logarithmic | Distance::ChiSquare => "euclidean",
            other => other.into(),
        };
        if points == "z" && distance != Distance::Given {
            self.write_coordinates();
        }
        self.write(&format!("distances-{name}"), &[("points", &points)]);
    }
}
