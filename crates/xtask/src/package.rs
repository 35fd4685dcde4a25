//! Creates the site's zip archive and the npm tarball.

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use xshell::cmd;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::build::build;
use crate::tools::Tools;

const OUTPUT_DIRECTORY: &str = "target/packages";

pub fn create_packages(tools: &Tools) -> Result<()> {
    let (site, shell, npm) = (build(tools)?, &tools.shell, tools.find("npm")?);
    shell.remove_path(OUTPUT_DIRECTORY)?;
    let path = shell.create_dir(OUTPUT_DIRECTORY)?.join("grappe-site.zip");
    let mut archive = ZipWriter::new(File::create(&path)?);
    add_to_archive(&mut archive, &site, "grappe")?;
    archive.finish()?;
    cmd!(
        shell,
        "{npm} pack --ignore-scripts --loglevel warn --pack-destination {OUTPUT_DIRECTORY}"
    )
    .ignore_stdout()
    .run()?;
    shell.read_dir(OUTPUT_DIRECTORY)?.iter().for_each(|file| println!("{}", file.display()));
    Ok(())
}

fn add_to_archive(archive: &mut ZipWriter<File>, path: &Path, name: &str) -> Result<()> {
    if path.is_file() {
        archive.start_file(name, SimpleFileOptions::default())?;
        std::io::copy(&mut File::open(path)?, archive)?;
    } else if name != "grappe/bundler" {
        for entry in path.read_dir()? {
            let entry = entry?;
            add_to_archive(
                archive,
                &entry.path(),
                &format!("{name}/{}", entry.file_name().display()),
            )?;
        }
    }
    Ok(())
}

/// Tests each package from outside the checkout. The git dependencies use the last commit.
pub fn test_packages(tools: &Tools) -> Result<()> {
    create_packages(tools)?;
    let node = tools.find("node")?;
    Ok(cmd!(tools.shell, "{node} --test --test-reporter=spec tests/packages/packages.test.js")
        .env("CHROMIUM", tools.ensure_chromium()?)
        .run()?)
}
