//! Everything that must pass, quickest first.

use std::time::SystemTime;

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::build::build;
use crate::layers::check_imports;
use crate::tools::{Tools, WASM};

pub fn test(tools: &Tools) -> Result<()> {
    let (shell, cargo) = (&tools.shell, tools.find("cargo")?);
    let [biome, tsc, node] = ["biome", "tsc", "node"].map(|program| tools.find(program));
    let (biome, tsc, node) = (biome?, tsc?, node?);
    cmd!(shell, "{cargo} fmt --all --check").run()?;
    check_imports(&tools.root)?;
    cmd!(shell, "{biome} ci --error-on-warnings").run()?;
    cmd!(shell, "{cargo} clippy --locked --quiet --workspace --all-targets -- -D warnings")
        .run()?;
    core_needs_no_std(tools)?;
    cmd!(shell, "{cargo} test --locked --quiet --workspace --exclude grappe-web --exclude xtask")
        .run()?;
    scripts(tools)?;
    build(tools)?;
    cmd!(shell, "{tsc} --checkJs").run()?;

    let mut files = [shell.read_dir("tests/api")?, shell.read_dir("tests/browser")?].concat();
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    cmd!(shell, "{node} --test --test-concurrency=2 --test-reporter=spec {files...}")
        .quiet()
        .envs(tools.test_programs()?)
        .run()?;
    Ok(())
}

/// Runs the generated scripts in R and Python, which are on the PATH for this command only.
pub fn scripts(tools: &Tools) -> Result<()> {
    let cargo = tools.find("cargo")?;
    let path = tools.get_r_and_python_path()?;
    // The packages are those of the native tests, so that cargo reuses their build.
    let command = cmd!(
        tools.shell,
        "{cargo} test --locked --quiet --workspace --exclude grappe-web --exclude xtask --test suite scripts:: -- --ignored --nocapture"
    );
    Ok(command.env("PATH", path).run()?)
}

pub fn fuzz(tools: &Tools, seconds: u32) -> Result<()> {
    let cargo = tools.find("cargo")?;
    let command = cmd!(
        tools.shell,
        "{cargo} test --locked --package grappe-app --test suite fuzz -- --nocapture"
    );
    let clock_seed = SystemTime::UNIX_EPOCH.elapsed()?.as_secs().to_string();
    let seed = std::env::var("FUZZ_SEED").unwrap_or(clock_seed);
    Ok(command.env("FUZZ_SECONDS", seconds.to_string()).env("FUZZ_SEED", seed).run()?)
}

/// `core` declares `no_std`, builds alone, and turns on `std` in none of its dependencies.
fn core_needs_no_std(tools: &Tools) -> Result<()> {
    let (shell, cargo) = (&tools.shell, tools.find("cargo")?);
    ensure!(
        shell.read_file("crates/core/src/lib.rs")?.lines().any(|line| line == "#![no_std]"),
        "core must be no_std"
    );
    cmd!(
        shell,
        "{cargo} check --locked --quiet --package grappe-core --no-default-features --target {WASM}"
    )
    .run()?;
    let format = "{p} {f}";
    let tree = cmd!(shell, "{cargo} tree --package grappe-core --target {WASM} --edges normal,no-proc-macro --prefix none --format {format}").read()?;
    let with_std: Vec<&str> =
        tree.lines().filter(|line| line.split([' ', ',']).any(|it| it == "std")).collect();
    ensure!(with_std.is_empty(), "these dependencies of core use std: {with_std:?}");
    Ok(())
}
