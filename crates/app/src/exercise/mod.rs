//! Exercises. Each kind creates a problem from a small table, which is generated from a seed or
//! supplied by the teacher.

mod answer;
mod figure;
mod given;
mod paper;
mod points;
mod reading;
mod trees;

pub use answer::{Answer, Mark, Part};
pub use figure::{Figure, Grid};
use given::ProblemInput;
use grappe_i18n::{FormulaBuilder, Message, message};
use paper::TableSpec;
pub(crate) use paper::create_table;

use crate::diagnostic::Diagnostic;
use crate::settings::schema::{DATA, EXERCISE, SALT, STUDENT, VERSION};
use crate::settings::{Change, PAPER, Settings};
use crate::study::PreparedData;

#[derive(Clone, Default)]
pub struct Problem {
    pub statement: Vec<Message>,
    pub figures: Vec<Figure>,
    pub parts: Vec<Part>,
    pub hints: Vec<Message>,
    /// The steps of the worked solution.
    pub steps: Vec<Step>,
    /// Whether the problem has a tie, or a wrong method also gives the correct answer. The
    /// generator then tries another table.
    pub is_unsuitable: bool,
}

#[derive(Clone)]
pub struct Step {
    pub title: Message,
    pub sentence: Message,
    pub formulas: Vec<FormulaBuilder>,
    pub figures: Vec<Figure>,
}

type ProblemResult = Result<Problem, Message>;

struct ExerciseKind {
    table_spec: TableSpec,
    create_problem: fn(&mut ProblemInput) -> ProblemResult,
}

/// The kinds of exercise, in the order of the choices of `EXERCISE`.
static KINDS: [ExerciseKind; 13] = [
    ExerciseKind {
        table_spec: TableSpec::Points(4, 2),
        create_problem: points::create_distances_problem,
    },
    ExerciseKind {
        table_spec: TableSpec::Points(5, 1),
        create_problem: points::create_standardise_problem,
    },
    ExerciseKind {
        table_spec: TableSpec::Points(6, 2),
        create_problem: points::create_kmeans_problem,
    },
    ExerciseKind { table_spec: TableSpec::Matrix(5), create_problem: trees::create_merge_problem },
    ExerciseKind {
        table_spec: TableSpec::Matrix(5),
        create_problem: trees::create_dendrogram_problem,
    },
    ExerciseKind { table_spec: TableSpec::Matrix(7), create_problem: trees::create_cut_problem },
    ExerciseKind {
        table_spec: TableSpec::Matrix(6),
        create_problem: trees::create_ultrametric_problem,
    },
    ExerciseKind {
        table_spec: TableSpec::Points(6, 1),
        create_problem: points::create_huygens_problem,
    },
    ExerciseKind {
        table_spec: TableSpec::Points(5, 2),
        create_problem: points::create_ward_problem,
    },
    ExerciseKind {
        table_spec: TableSpec::Points(8, 5),
        create_problem: reading::create_axes_problem,
    },
    ExerciseKind {
        table_spec: TableSpec::Points(8, 2),
        create_problem: reading::create_classes_problem,
    },
    ExerciseKind {
        table_spec: TableSpec::Matrix(6),
        create_problem: trees::create_silhouette_problem,
    },
    ExerciseKind {
        table_spec: TableSpec::Mixed(10, 4),
        create_problem: reading::create_profile_problem,
    },
];

fn get_kind(settings: &Settings) -> &'static ExerciseKind {
    &KINDS[EXERCISE.kind.choices().iter().position(|it| settings.is(&EXERCISE, it)).unwrap_or(0)]
}

/// Returns the 64-bit FNV-1a hash of `parts`, each followed by the byte 0xff.
pub(crate) fn compute_hash(parts: &[impl AsRef<str>]) -> u64 {
    let bytes = parts.iter().flat_map(|part| part.as_ref().bytes().chain([0xff]));
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn compute_seed(settings: &Settings) -> u64 {
    compute_hash(&[
        settings.get(&EXERCISE),
        &get_student_name(settings),
        settings.get(&SALT),
        settings.get(&VERSION),
    ])
}

pub(crate) fn get_student_name(settings: &Settings) -> String {
    normalise_name(settings.get(&STUDENT))
}

/// Returns `name` in lower case, with single spaces between its words.
pub(crate) fn normalise_name(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Problem {
    pub(crate) fn from_data(study: &PreparedData, settings: &Settings) -> Result<Self, Diagnostic> {
        let name = settings.get(&EXERCISE);
        let result = ProblemInput::new(study, settings).and_then(|mut input| {
            let rule = input.describe_linkage();
            let create_hint =
                |number: usize| message!(format!("ex-{name}-hint-{number}"), rule = rule.clone());
            Ok(Self {
                hints: vec![create_hint(1), create_hint(2)],
                ..(get_kind(settings).create_problem)(&mut input)?
            })
        });
        result.map_err(|error| match error.key.as_str() {
            "exercise-needs-points" | "exercise-columns" => Diagnostic::from(error)
                .with_suggestion(
                    message!("exercise-dendrogram"),
                    Change::of(&EXERCISE, "dendrogram"),
                ),
            _ => Diagnostic::from(error)
                .with_suggestion(message!("offer-paper"), Change::of(&DATA, PAPER)),
        })
    }

    /// Returns the problem that `settings` give on generated data.
    pub fn generate(settings: &Settings) -> Result<Self, Diagnostic> {
        Self::from_data(&paper::prepare_data(&create_table(settings)?, settings)?, settings)
    }
}

impl Step {
    /// Creates a step whose title is the message `{key}-title`, with the arguments of `sentence`.
    fn new(sentence: Message) -> Self {
        let title = Message { key: format!("{}-title", sentence.key), ..sentence.clone() };
        Self { title, sentence, formulas: Vec::new(), figures: Vec::new() }
    }

    fn with_formulas(mut self, formulas: impl IntoIterator<Item = FormulaBuilder>) -> Self {
        self.formulas.extend(formulas);
        self
    }

    fn with_figures(self, figures: &[Figure]) -> Self {
        Self { figures: figures.to_vec(), ..self }
    }
}
