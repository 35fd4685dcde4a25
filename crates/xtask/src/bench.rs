//! Builds the site and the peer libraries, and benchmarks them in one browser. The jobs are in
//! `bench/`.

use anyhow::Result;
use xshell::cmd;

use crate::build::build;
use crate::tools::{Tools, WASM};

pub fn run_benchmarks(tools: &Tools, filters: &[&str]) -> Result<()> {
    build(tools)?;
    let [cargo, bindgen, npm, node] =
        ["cargo", "wasm-bindgen", "npm", "node"].map(|it| tools.find(it));
    let (shell, cargo, bindgen, npm, node) = (&tools.shell, cargo?, bindgen?, npm?, node?);
    cmd!(shell, "{cargo} build --locked --release --target {WASM} --manifest-path bench/peers/Cargo.toml --target-dir target/peers")
        .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128")
        .run()?;
    cmd!(
        shell,
        "{bindgen} --target web --out-dir target/peers/glue target/peers/{WASM}/release/peers.wasm"
    )
    .run()?;
    cmd!(shell, "{npm} ci --prefix bench --no-audit --no-fund --ignore-scripts").run()?;
    Ok(cmd!(shell, "{node} bench/run.js {filters...}")
        .env("CHROMIUM", tools.ensure_chromium()?)
        .run()?)
}
