//! Mutates the fixtures and opens them. The last input, and so a failing one, is in `target/tmp`.

use std::io::{Cursor, Read, Write};
use std::time::{Duration, Instant};

use grappe_app::file::Opened;
use grappe_app::lab::Action;
use grappe_app::settings::schema::{ALL, METHOD};
use grappe_core::random::Random;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::harness::{LabHarness, ROOT};

const TOKENS: &str = "\n \r \t ; , | \" . - 0 1 9 99999999999 4294967295 1e308 1e-320 NA Total é \u{feff} % & = %26 %3D c0.0 t p0 sep= inf <";

/// The number of inputs of each kind when `FUZZ_SECONDS` is not set.
const QUICK_INPUT_COUNT: usize = 400;

/// Returns `FUZZ_SEED`, which is 1 by default, and the duration that `FUZZ_SECONDS` sets.
fn read_fuzz_options() -> (u64, Option<Duration>) {
    let read_variable = |name| std::env::var(name).ok().map(|value| value.parse().unwrap());
    (
        read_variable("FUZZ_SEED").unwrap_or(1),
        read_variable("FUZZ_SECONDS").map(Duration::from_secs),
    )
}

fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    let tokens: Vec<&str> = TOKENS.split(' ').chain([" "]).collect();
    for _ in 0..=random.below(4) {
        let start = random.below(bytes.len() + 1);
        let longest = [1, 2, 8, 60][random.below(4)];
        let span = start..bytes.len().min(start + random.below(longest + 1));
        let new = match random.below(5) {
            0 => Vec::new(),
            1 => bytes[span.clone()].repeat(2),
            2 => span.clone().map(|_| random.below(256) as u8).collect(),
            _ => tokens[random.below(tokens.len())].into(),
        };
        bytes.splice(span, new);
    }
}

/// An archive with one of its parts mutated, since its checksums would catch any other change.
fn mutate_part(bytes: &[u8], random: &mut Random) -> Option<Vec<u8>> {
    let (mut archive, mut out) =
        (ZipArchive::new(Cursor::new(bytes)).ok()?, ZipWriter::new(Cursor::new(Vec::new())));
    let names: Vec<String> =
        archive.file_names().map(|name| name.map(Into::into)).collect::<Result<_, _>>().ok()?;
    let chosen = random.below(names.len());
    for (index, name) in names.iter().enumerate() {
        let mut part = Vec::new();
        archive.by_name(name).ok()?.read_to_end(&mut part).ok()?;
        if index == chosen {
            mutate(&mut part, random);
        }
        out.start_file(name, SimpleFileOptions::default()).ok()?;
        out.write_all(&part).ok()?;
    }
    Some(out.finish().ok()?.into_inner())
}

fn read_fixtures(directory: &str) -> Vec<Vec<u8>> {
    let entries = std::fs::read_dir(format!("{ROOT}/tests/fixtures/{directory}")).unwrap();
    let mut contents: Vec<Vec<u8>> = entries
        .map(|entry| std::fs::read(entry.unwrap().path()).unwrap())
        .filter(|bytes| bytes.len() < 10_000)
        .collect();
    // The order of a directory depends on the file system.
    contents.sort();
    contents
}

fn run_fuzzer(name: &str, seeds: &[Vec<u8>], open: fn(&mut LabHarness, &[u8], &mut Random)) {
    let (seed, timeout) = read_fuzz_options();
    println!("{name}: seed {seed}");
    let (start, mut random, mut harness, mut count) =
        (Instant::now(), Random::new(seed), LabHarness::from_link(""), 0);
    while timeout.map_or(count < QUICK_INPUT_COUNT, |timeout| start.elapsed() < timeout) {
        let mut input = seeds[random.below(seeds.len())].clone();
        match mutate_part(&input, &mut random) {
            Some(archive) => input = archive,
            None => mutate(&mut input, &mut random),
        }
        std::fs::write(format!("{}/fuzz-{name}", env!("CARGO_TARGET_TMPDIR")), &input).unwrap();
        let method = METHOD.kind.choices()[random.below(METHOD.kind.choices().len())];
        harness
            .lab
            .open_link(Vec::new(), &format!("method={method}&references=2&max-k=3&points=20"));
        open(&mut harness, &input, &mut random);
        harness.run_jobs();
        assert!(!format!("{:?}", harness.capture_screen().1).contains("NaN"), "{method}");
        harness.perform_action(Action::Last, "");
        assert!(!format!("{:?}", harness.capture_screen().1).contains("NaN"), "{method}");
        count += 1;
    }
    println!("{name}: {count} inputs");
}

fn open_file(harness: &mut LabHarness, bytes: &[u8], _: &mut Random) {
    let open = if grappe_table::is_workbook(bytes) { Opened::workbook } else { Opened::bytes };
    harness.lab.open_file(open("file", bytes));
}

#[test]
fn mutated_tables_open_or_are_refused() {
    run_fuzzer("table", &[read_fixtures("forms"), read_fixtures("cases")].concat(), open_file);
}

#[test]
fn mutated_saved_labs_open_or_are_refused() {
    run_fuzzer("lab", &read_fixtures("saved-v1"), |harness, bytes, random| {
        match bytes.strip_prefix(b"v=1&lab=") {
            Some(packed) => harness.lab.open_file(grappe_app::saved::unpack(packed.trim_ascii())),
            None => open_file(harness, bytes, random),
        }
    });
}

#[test]
fn mutated_links_open_or_are_refused() {
    let mut random = Random::new(1);
    let mut pair = || {
        let setting = ALL[random.below(ALL.len())];
        let others = [
            "2",
            "5",
            "x|y",
            "1,2;3,4",
            "m1:2,3;a:0,0;r2",
            "c0.0%3D1%26t%3D%26p1%3Dmass",
            "Murder",
        ];
        let values =
            Some(setting.kind.choices()).filter(|it| !it.is_empty()).unwrap_or(others.into());
        format!("&{}={}", setting.name, values[random.below(values.len())])
    };
    let methods = METHOD.kind.choices().into_iter().cycle().take(4_000);
    let seeds: Vec<Vec<u8>> = methods
        .map(|method| {
            format!("method={method}{}", (0..9).map(|_| pair()).collect::<String>()).into()
        })
        .collect();
    run_fuzzer("link", &seeds, |harness, bytes, _| {
        harness.lab.open_link(
            Vec::new(),
            &format!("{}&points=20&references=2", String::from_utf8_lossy(bytes)),
        );
    });
}
