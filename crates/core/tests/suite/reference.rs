//! Reads the reference results computed with R. Their indices start at 1.

use grappe_core::Points;
use grappe_core::metric::{Distance, Metric};
use grappe_core::scaling::{Scale, Scaling};
use serde::de::DeserializeOwned;
use serde_json::Value;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub struct Case(Value);

pub fn load_cases(file: &str) -> Vec<Case> {
    let text = std::fs::read_to_string(format!("{ROOT}/tests/fixtures/reference/{file}.json"));
    let file: Value = serde_json::from_str(&text.unwrap()).unwrap();
    file["cases"].as_array().unwrap().iter().cloned().map(Case).collect()
}

impl Case {
    /// Returns the case's points, embedded for its distance, and the metric.
    pub fn embed_points(&self) -> (Points, Metric) {
        let distance = match self.get_optional::<String>("settings/metric").as_deref() {
            None => Distance::Euclidean,
            Some("log") => Distance::Logarithmic,
            Some("squared") => Distance::SquaredEuclidean,
            Some(name) => name.replace('_', "-").parse().unwrap(),
        };
        Metric::embed(self.load_points(), distance).unwrap()
    }

    pub fn get_optional<T: DeserializeOwned>(&self, path: &str) -> Option<T> {
        let value = self.0.pointer(&format!("/{path}")).filter(|value| !value.is_null())?;
        Some(serde_json::from_value(value.clone()).unwrap())
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> T {
        self.get_optional(path).unwrap_or_else(|| panic!("no {path} in {}", self.0["id"]))
    }

    pub fn get_id(&self) -> String {
        self.get("id")
    }

    pub fn get_labels(&self, path: &str) -> Vec<u32> {
        self.get::<Vec<u32>>(path).iter().map(|label| label - 1).collect()
    }

    pub fn get_matrix(&self, path: &str) -> Points {
        create_points(&self.get::<Vec<Vec<f64>>>(path))
    }

    pub fn load_points(&self) -> Points {
        let mut points = match self.get::<String>("dataset").as_str() {
            "inline" => self.get_matrix("settings/points"),
            name => read_columns(name, &self.get::<Vec<String>>("columns")),
        };
        if let Some(weights) = self.get_optional("settings/masses") {
            points = points.with_weights(weights).unwrap();
        }
        let scale = match self.get::<String>("scaling").as_str() {
            "raw" => Scale::None,
            "sd_n" => Scale::Standard,
            _ => Scale::StandardSample,
        };
        Scaling::fit(&points, scale).apply(&points).unwrap()
    }
}

pub fn create_points(rows: &[Vec<f64>]) -> Points {
    Points::new(rows.concat(), rows[0].len()).unwrap()
}

/// Returns the cells of column `name` of the built-in table `dataset`.
pub fn read_cells(dataset: &str, name: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_path(format!("{ROOT}/www/data/{dataset}.csv")).unwrap();
    let index = reader.headers().unwrap().iter().position(|it| it == name).unwrap();
    reader.records().map(|record| record.unwrap()[index].to_owned()).collect()
}

/// Returns the columns `names` of `dataset`, without the rows that have a missing value.
pub fn read_columns(dataset: &str, names: &[String]) -> Points {
    let columns: Vec<_> = names.iter().map(|name| read_cells(dataset, name)).collect();
    let row = |row: usize| columns.iter().map(|column| column[row].parse().ok()).collect();
    create_points(&(0..columns[0].len()).filter_map(row).collect::<Vec<_>>())
}

#[track_caller]
pub fn assert_close(actual: &[f64], expected: &[f64], context: &str) {
    assert_eq!(actual.len(), expected.len(), "{context}");
    for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        let tolerance = 1e-9 * expected.abs().max(1.0);
        assert!(
            (actual - expected).abs() <= tolerance,
            "{context}[{index}]: {actual} != {expected}"
        );
    }
}
