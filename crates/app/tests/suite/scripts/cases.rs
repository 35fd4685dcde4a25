//! The labs whose scripts are run: those of `cases.txt`, and random ones.

use grappe_app::lab::Action;
use grappe_app::settings::schema;
use grappe_core::random::Random;

use super::tables::{create_random_table, create_table};
use crate::harness::LabHarness;

/// The settings of a random case, in the notation of `cases.txt`.
const RANDOM_SETTINGS: &str = "method=* k=1,2,2,3,3,5 scale=* mass=-,-,m missing=* linkage=* \
    algorithm=* order=0,1 stop=* seed=1,2,3 by=* analysis=* axes=,,1,2 consolidate=* family=* \
    distance=euclidean,euclidean,manhattan,chi-square first=* second=* supplementary-rows=,,r1";

pub struct Case {
    table_name: String,
    /// The text of the user's table, or `None` for a built-in one.
    table: Option<String>,
    /// In the notation of a link.
    pub settings: String,
    /// If true, the lab may refuse the settings, and the case is then skipped.
    pub may_be_refused: bool,
    /// The supplementary rows, numbers and levels whose projection must be printed.
    pub supplementary_names: Vec<&'static str>,
}

impl std::fmt::Display for Case {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}: {}", self.table_name, self.settings)
    }
}

impl Case {
    pub fn open_lab(&self) -> LabHarness {
        let mut harness = LabHarness::from_link("method=table");
        self.table.iter().for_each(|table| harness.open_table(table));
        // Few reference tables and starts keep the scripts brief.
        harness.perform_action(
            Action::Change,
            &format!("references=2&max-k=4&starts=6&{}", self.settings),
        );
        harness
    }
}

/// Returns `name=value` for each value in `term`, such as `k=2,3` or `linkage=*`.
pub fn expand_term(term: &str) -> Vec<String> {
    let values = match term.split_once('=').unwrap() {
        (name, "*") => schema::find(name).unwrap().kind.choices(),
        (_, values) => values.split(',').collect(),
    };
    let name = term.split('=').next().unwrap();
    let pairs = values.into_iter().map(|value| format!("{name}={value}"));
    // The table view has no script.
    pairs.filter(|pair| pair != "method=table").collect()
}

/// Returns the settings of each case that `line` stands for.
fn expand_line(line: &str) -> Vec<String> {
    let terms = line.split(' ').filter(|term| !term.starts_with("prints=")).map(expand_term);
    let combine = |earlier: Vec<String>, pairs: Vec<String>| {
        earlier.iter().flat_map(|a| pairs.iter().map(move |b| format!("{a}&{b}"))).collect()
    };
    terms.reduce(combine).unwrap()
}

pub fn read_cases() -> Vec<Case> {
    let (mut cases, mut table_name) = (Vec::new(), "");
    for line in
        include_str!("cases.txt").lines().filter(|it| !it.is_empty() && !it.starts_with('#'))
    {
        if line.starts_with('[') {
            table_name = line.trim_matches(['[', ']']);
            continue;
        }
        let table = (table_name != "built-in").then(|| create_table(table_name));
        let printed = line.split_once("prints=").map(|parts| parts.1);
        cases.extend(expand_line(line).into_iter().map(|settings| Case {
            table_name: table_name.to_owned(),
            table: table.clone(),
            settings,
            // A method may not suit a table, as a CA does not suit negative values.
            may_be_refused: line.contains("data=*"),
            supplementary_names: printed.iter().flat_map(|names| names.split('|')).collect(),
        }));
    }
    cases
}

pub fn create_random_case(seed: u64) -> Case {
    let mut random = Random::new(seed);
    let table = create_random_table(&mut random);
    let pick_pair = |mut pairs: Vec<String>| pairs.swap_remove(random.below(pairs.len()));
    let pairs: Vec<String> =
        RANDOM_SETTINGS.split_whitespace().map(expand_term).map(pick_pair).collect();
    Case {
        table_name: format!("random table {seed}"),
        table: Some(table),
        settings: pairs.join("&"),
        may_be_refused: true,
        supplementary_names: Vec::new(),
    }
}
