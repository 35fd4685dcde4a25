//! Computes the partition that the `BY` setting names, for the methods that read a partition
//! instead of producing one.

use grappe_core::Points;
use grappe_core::agreement::class_sizes;
use grappe_core::kmeans::{self, Algorithm, Rules};
use grappe_core::random::Random;
use grappe_core::tree::agglomerate;
use grappe_core::tree::divisive::Division;
use grappe_table::Table;

use super::prelude::*;
use crate::selection::{Selection, column, levels};

#[derive(Serialize, Deserialize)]
pub struct Partition {
    /// The class of each row. No class is empty.
    pub labels: Vec<u32>,
    /// The name and the levels of the category, if the partition is one.
    pub category: Option<(String, Vec<String>)>,
    /// The coordinates that were clustered, or `None` if they are `PreparedData::points`.
    pub scores: Option<Points>,
    /// The method by which a script reproduces the classes, or `None` if a report passed them in.
    pub clusterer: Option<Clusterer>,
}

pub fn select_data(table: &Table, settings: &Settings) -> Result<Selection, Diagnostic> {
    crate::factors::select_on_page(table, settings)
}

/// Returns the name of the column that the `CATEGORY` setting resolves to, its levels, and the
/// level of each individual.
pub fn read_category(
    input: &Input,
    suggestion: Change,
) -> Result<(String, Vec<String>, Vec<u32>), Diagnostic> {
    let first = input.table.get_categories().first().map(|column| column.name.clone());
    let create_missing_error = || {
        Diagnostic::from(message!("no-category"))
            .with_suggestion(message!("offer-iris"), Change::of(&DATA, "iris").then(suggestion))
    };
    let name =
        input.settings.columns(&CATEGORY).pop().or(first).ok_or_else(create_missing_error)?;
    let column = column(input.table, &name)?;
    let (levels, labels) = levels(column, &input.prepared.rows)
        .ok_or(message!("incomplete-category", column = &name))?;
    Ok((name, levels, labels))
}

impl Partition {
    /// Returns the number of clustered axes if `setting` is `AXES`, and otherwise the number of
    /// classes.
    pub fn get_automatic_value(&self, setting: &Setting) -> Option<usize> {
        match setting == &AXES {
            true => self.scores.as_ref().map(Points::width),
            false => Some(class_sizes(&self.labels).len()),
        }
    }

    pub fn compute(input: &Input, progress: Progress) -> Result<Self, Diagnostic> {
        let (prepared, settings, points) = (input.prepared, input.settings, &input.prepared.points);
        let (k, to_diagnostic) =
            (|| settings.read::<usize>(&K), |error| prepared.describe_error(error));
        let (mut category, mut scores) = (None, None);
        let (labels, clusterer) = match settings.get(&BY) {
            _ if let Some(labels) = input.classes => (labels.to_vec(), None),
            "hcpc" => {
                let (hcpc, classes) =
                    super::hcpc::cluster_components(prepared, settings, None, progress)?;
                let is_consolidated = settings.is(&CONSOLIDATE, "yes");
                let clusterer = super::hcpc::create_clusterer(&hcpc, &classes, is_consolidated);
                scores = Some(hcpc.scores);
                (classes.after, Some(clusterer))
            }
            "tree" => {
                let (linkage, k) = (settings.read(&LINKAGE), k().min(prepared.get_row_count()));
                let tree =
                    agglomerate(prepared.get_space(), linkage, progress).map_err(to_diagnostic)?;
                (tree.cut(k).map_err(to_diagnostic)?, Some(Clusterer::Tree(linkage, k)))
            }
            "divisive" => {
                let k = k().min(prepared.get_row_count());
                let division =
                    Division::run(prepared.get_space(), progress).map_err(to_diagnostic)?;
                (division.tree.cut(k).map_err(to_diagnostic)?, Some(Clusterer::Divisive(k)))
            }
            "kmeans" => {
                let run = super::kmeans::run_kmeans(prepared, settings, progress)
                    .map_err(to_diagnostic)?;
                let (labels, rules) =
                    (run.final_labels(points), super::kmeans::read_rules(settings));
                (labels, Some(Clusterer::KMeans { rules, start: run.start }))
            }
            "mixed" => {
                let mixed = super::mixed::run_mixed(prepared, settings, progress)?;
                let labels = mixed.consolidation.final_labels(points);
                (labels, Some(Clusterer::Mixed(Box::new(mixed))))
            }
            "best" => {
                let (rules, create_random) = (Rules::of(Algorithm::Hartigan), || Random::new(1));
                let fit = rules.best_fit(points, k(), kmeans::STARTS, &mut create_random());
                let starts =
                    kmeans::draw_start_rows(points, k(), kmeans::STARTS, &mut create_random())
                        .map_err(to_diagnostic)?;
                let clusterer =
                    Clusterer::BestKMeans { rules, starts, numbers_by_appearance: false };
                (fit.map_err(to_diagnostic)?.labels, Some(clusterer))
            }
            _ => {
                let (name, levels, labels) =
                    self::read_category(input, Change::of(&BY, "category"))?;
                category = Some((name.clone(), levels));
                (labels, Some(Clusterer::Category(name)))
            }
        };
        let sizes = class_sizes(&labels);
        let clusterer = clusterer.map(|inner| {
            if sizes.contains(&0) { Clusterer::WithoutEmptyClasses(Box::new(inner)) } else { inner }
        });
        let ranks: Vec<u32> = sizes
            .iter()
            .scan(0, |rank, &size| Some(std::mem::replace(rank, *rank + u32::from(size > 0))))
            .collect();
        Ok(Self {
            labels: labels.iter().map(|&class| ranks[class as usize]).collect(),
            category,
            scores,
            clusterer,
        })
    }

    pub fn list_columns(&self, setting: &Setting) -> Vec<String> {
        self.category
            .iter()
            .filter(|_| setting == &CATEGORY)
            .map(|category| category.0.clone())
            .collect()
    }
}
