//! The release build. Trunk compiles the modules, and its hook, `www/build/site.js`, assembles the site.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use xshell::cmd;

use crate::tools::Tools;

/// The starts of the names of the files that any entry needs up to its first step, in the longer language.
const ENTRY_FILES: [&str; 6] =
    ["index.html", "grappe.js", "site.js", "lab-", "wording-fr-", "worker-"];

/// Returns the folder of the site.
pub fn build(tools: &Tools) -> Result<PathBuf> {
    let (shell, trunk, dist) = (&tools.shell, tools.find("trunk")?, tools.root.join("dist"));
    // Panic messages hold paths, and those of this machine must not ship.
    let home = std::env::var("CARGO_HOME").map(PathBuf::from).ok().or(dirs::home_dir());
    let registries =
        shell.read_dir(home.unwrap_or_default().join("registry/src")).unwrap_or_default();
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    flags.extend(registries.iter().map(|it| format!("--remap-path-prefix={}=", it.display())));
    cmd!(shell, "{trunk} build --release --locked --skip-version-check")
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env_remove("NO_COLOR")
        .run()?;

    print_sizes(tools, &dist)?;
    Ok(dist)
}

fn compute_gzipped_size(path: &Path) -> Result<usize> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(&std::fs::read(path)?)?;
    Ok(gzip.finish()?.len())
}

/// Prints each size beside its target.
fn print_sizes(tools: &Tools, dist: &Path) -> Result<()> {
    let print_size =
        |byte_count: usize, label: &str| println!("{:>7.1} KB  {label}", byte_count as f64 / 1e3);
    let mut entry_size = 0;
    for path in [tools.shell.read_dir(dist)?, tools.shell.read_dir(dist.join("assets"))?].concat() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if ENTRY_FILES.iter().any(|start| name.starts_with(start)) {
            let size = compute_gzipped_size(&path)?;
            print_size(size, &name);
            entry_size += size;
        }
    }
    print_size(entry_size, "any entry up to its first step, gzipped (target: 1,100 KB)");
    let one_file = dist.join("grappe-offline.html");
    print_size(one_file.metadata()?.len() as usize, "the one HTML file (target: 3,000 KB)");
    print_size(
        compute_gzipped_size(&one_file)?,
        "that file deflated, as in a SCORM zip (target: 2,000 KB)",
    );
    Ok(())
}
