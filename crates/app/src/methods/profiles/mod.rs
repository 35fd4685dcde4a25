//! Describes each class by its characteristic variables and its representative individuals.

mod chart;
mod explanation;
mod ranking;

use grappe_core::describe::{Typical, typical};
use grappe_table::{Role, Table};

use super::partition::{self, Partition};
use super::prelude::*;
use crate::description::{Description, Individuals};
use crate::factors::Analysis;
use crate::selection::{Chooser, Selection, note_unused_text_columns};

/// The p-value threshold below which FactoMineR prints a test.
const SIGNIFICANCE_LEVEL: f64 = 0.05;

pub struct Profiles {
    cloud: Cloud,
    trace: Trace,
    colouring: Colouring,
    /// For each class, the key that identifies its set of members, and the name that the user gave
    /// it.
    names: Vec<(String, Option<String>)>,
}

#[derive(Serialize, Deserialize)]
pub struct Trace {
    partition: Partition,
    description: Description,
    typical: Vec<Typical>,
}

impl Method for Profiles {
    const ENTRY: Entry = Entry {
        name: "profiles",
        has_tab: true,
        example: &[(&DATA, "diets")],
        reads_partition: true,
        inputs: &[&BY, &K, &CATEGORY],
        primary_controls: &[&BY, &CATEGORY, &SCALE, &K],
        ..DEFAULT_ENTRY
    };

    type Trace = Trace;

    fn select(table: &Table, settings: &Settings) -> Result<Selection, Diagnostic> {
        let mut selection = partition::select_data(table, settings)?;
        let used_columns = [selection.columns.clone(), settings.columns(&CATEGORY)].concat();
        note_unused_text_columns(table, &used_columns, &mut selection.notes);
        Ok(selection)
    }

    fn estimate_operation_count(rows: f64, columns: f64, _: &Settings) -> f64 {
        super::measure::estimate_pairwise_operations(rows, columns) * rows.sqrt()
    }

    fn run(input: Input, progress: Progress) -> Result<Trace, Diagnostic> {
        let (prepared, partition) = (input.prepared, Partition::compute(&input, progress)?);
        let (labels, k) =
            (&partition.labels, grappe_core::agreement::class_sizes(&partition.labels).len());
        let is_described = |name: &String| {
            prepared.mass.as_ref() != Some(name)
                && !partition.list_columns(&CATEGORY).contains(name)
                && !prepared.is_matrix()
        };
        let columns = input.table.columns.iter().filter(|column| {
            (column.role != Role::Ignored || prepared.columns.contains(&column.name))
                && is_described(&column.name)
        });
        let analysis = input.settings.analysis();
        let masses = match analysis {
            Analysis::Pca => prepared.points.weights().to_vec(),
            _ => Chooser::on_page(input.table, input.settings).get_masses(&prepared.rows)?,
        };
        let individuals = Individuals {
            table: input.table,
            analysis,
            rows: &prepared.rows,
            masses: &masses,
            active_columns: &prepared.columns,
            counts: prepared.unembedded.as_ref(),
        };
        let description = Description::new(&individuals, columns, labels, k)?;
        Ok(Trace {
            typical: typical(partition.scores.as_ref().unwrap_or(&prepared.points), labels, k),
            partition,
            description,
        })
    }

    fn open(trace: Trace, prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        let colouring = Colouring::from_labels(&trace.partition.labels);
        let get_key_and_name = |members: Vec<usize>| {
            let key = Colouring::compute_class_key(&members);
            let user_name = settings.pair(&NAMES, &key);
            (key, user_name)
        };
        Self {
            names: colouring.list_members().into_iter().map(get_key_and_name).collect(),
            cloud: Cloud::new(prepared, settings),
            trace,
            colouring,
        }
    }
}

impl Profiles {
    /// Returns the class that `step` describes. The first step describes the variables and the last
    /// all classes, so both give `None`.
    fn get_class(&self, step: usize) -> Option<usize> {
        step.checked_sub(1).filter(|&class| class < self.names.len())
    }

    fn format_class_name(&self, class: usize, localizer: &Localizer) -> String {
        let level =
            self.trace.partition.category.as_ref().map(|category| category.1[class].clone());
        self.names[class]
            .1
            .clone()
            .or(level)
            .unwrap_or_else(|| localize!(localizer, "class-number", class = class + 1))
    }
}

impl Walkthrough for Profiles {
    fn get_step_count(&self) -> usize {
        self.names.len() + 1
    }

    fn list_report_steps(&self) -> Vec<usize> {
        (0..=self.get_step_count()).collect()
    }

    fn explain_step(&self, context: &FrameContext) -> Explanation {
        self.create_explanation(context)
    }

    fn list_panels(&self, context: &FrameContext) -> Vec<Panel> {
        let localizer = context.localizer;
        let (title, hint) = if context.step == 0 {
            ("panel-links", "profiles-hint-links")
        } else {
            ("panel-class-profile", "profiles-hint")
        };
        let cloud = self.cloud.create_panel(
            self.get_class(context.step)
                .map(|_| localizer.get_text("profiles-hint-paragons"))
                .unwrap_or_default(),
            localizer,
        );
        vec![
            cloud,
            self.create_tests_panel(context).with_width(1.3),
            Panel::new("chart", localizer.get_text(title), localizer.get_text(hint)),
        ]
    }

    fn draw_panel(&self, panel: &str, context: &FrameContext, scene: &mut Scene) {
        if panel != CLOUD_PANEL {
            return self.draw_chart(context, scene);
        }
        let (plot, class) =
            (self.cloud.draw_axes(scene, &[], context.localizer), self.get_class(context.step));
        plot.draw_hulls(scene, &self.colouring, 1.0, context);
        for (is_current_class, alpha) in [(false, 0.3), (true, 1.0)] {
            plot.draw_marks(scene, alpha, &|row| {
                (class.is_none_or(|class| self.colouring.get_colour(row) == Some(class))
                    == is_current_class)
                    .then(|| self.colouring.get_colour(row))
            });
        }
        let paragon: Vec<usize> =
            class.iter().map(|&class| self.trace.typical[class].paragons[0].0).collect();
        plot.draw_rings(scene, paragon.iter().copied(), context.progress);
        plot.draw_labels_and_targets(scene, context, &paragon, Vec::new());
    }

    fn list_columns(&self, setting: &Setting) -> Vec<String> {
        self.trace.partition.list_columns(setting)
    }

    fn get_automatic_value(&self, setting: &Setting) -> Option<usize> {
        self.trace.partition.get_automatic_value(setting)
    }

    fn get_labels(&self) -> Option<Vec<u32>> {
        Some(self.trace.partition.labels.clone())
    }

    fn get_script_spec(&self) -> Option<ScriptSpec> {
        let Description { numbers, categories, .. } = &self.trace.description;
        let is_supplementary = |name: &&String| !self.cloud.prepared.columns.contains(name);
        let categories = categories.iter().map(|category| &category.0).filter(is_supplementary);
        let names = numbers.iter().map(|number| &number.0).chain(categories);
        Some(ScriptSpec::Profiles(
            self.trace.partition.clusterer.clone()?,
            names.cloned().collect(),
        ))
    }
}
