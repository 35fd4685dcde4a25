//! Runs many scripts in one process of R or Python, and parses what they print.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::harness::ROOT;

pub struct Interpreter {
    /// The value of the lab's `Dialect` action.
    pub dialect: &'static str,
    program: &'static str,
    extension: &'static str,
}

pub const INTERPRETERS: [Interpreter; 2] = [
    Interpreter { dialect: "r", program: "Rscript", extension: "R" },
    Interpreter { dialect: "python", program: "python", extension: "py" },
];

pub struct Output {
    pub path: PathBuf,
    /// What the script printed, or its error.
    pub text: Result<String, String>,
}

impl Interpreter {
    /// Writes `scripts` to a new directory called `name`, where they stay for inspection, and runs them.
    pub fn run_scripts(&self, name: &str, scripts: &[String]) -> Vec<Output> {
        let directory =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{}", self.dialect));
        if directory.exists() {
            std::fs::remove_dir_all(&directory).unwrap();
        }
        std::fs::create_dir_all(&directory).unwrap();
        let file_names: Vec<String> =
            (0..scripts.len()).map(|index| format!("{index}.{}", self.extension)).collect();
        for (file_name, script) in file_names.iter().zip(scripts) {
            std::fs::write(directory.join(file_name), script).unwrap();
        }
        let process = Command::new(self.program)
            .arg(format!("{ROOT}/crates/app/tests/suite/scripts/run.{}", self.extension))
            .args(&file_names)
            .current_dir(&directory)
            .envs([("LC_ALL", "C.UTF-8"), ("OMP_NUM_THREADS", "1"), ("OPENBLAS_NUM_THREADS", "1")])
            .output()
            .unwrap_or_else(|error| panic!("cannot start {}: {error}", self.program));
        assert!(process.status.success(), "{}", String::from_utf8_lossy(&process.stderr));
        let read_output = |file_name: &String| {
            let read =
                |suffix| std::fs::read_to_string(directory.join(format!("{file_name}.{suffix}")));
            let text = read("error").map_or_else(|_| Ok(read("out").unwrap()), Err);
            Output { path: directory.join(file_name), text }
        };
        file_names.iter().map(read_output).collect()
    }
}

/// Returns the label and the numbers of each line of the form `label: 1 2.5 NA`. NA becomes NaN.
pub fn parse_results(text: &str) -> Vec<(&str, Vec<f64>)> {
    let parse_number = |word: &str| if word == "NA" { Some(f64::NAN) } else { word.parse().ok() };
    let results = text.lines().filter_map(|line| {
        let (label, numbers) = line.rsplit_once(": ")?;
        Some((label, numbers.split_whitespace().map(parse_number).collect::<Option<Vec<_>>>()?))
    });
    results.filter(|(_, numbers)| !numbers.is_empty()).collect()
}
