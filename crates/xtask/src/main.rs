//! Implements `cargo xtask <command>`. Each command first installs any missing tools.

mod bench;
mod browsers;
mod build;
mod checks;
mod layers;
mod package;
mod serve;
mod tools;

use anyhow::{Result, bail};
use tools::Tools;

const USAGE: &str = "\
Usage: cargo xtask <command>

  serve [PORT]   build, and serve on loopback
  build          write the release build to dist/
  test           check formats, lints and types; run the native, script and browser tests
  package [try]  write the site's zip and the npm tarball; use them outside the checkout
  bench [WORDS]  time Grappe beside its peers; only the jobs whose names hold the words
  fuzz [SECONDS] mutate tables, links and saved labs, and open them
  imports        check only the direction of imports between crates and between modules
  scripts        run only the lab's generated scripts, in real R and Python";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build"] => build::build(&Tools::set_up()?).map(drop),
        ["serve"] => serve::serve_site(&build::build(&Tools::set_up()?)?, None),
        ["serve", port] => {
            let port = port.parse()?;
            serve::serve_site(&build::build(&Tools::set_up()?)?, Some(port))
        }
        ["test"] => checks::test(&Tools::set_up()?),
        ["package"] => package::create_packages(&Tools::set_up()?),
        ["package", "try"] => package::test_packages(&Tools::set_up()?),
        ["bench", ref filters @ ..] => bench::run_benchmarks(&Tools::set_up()?, filters),
        ["fuzz"] => checks::fuzz(&Tools::set_up()?, 180),
        ["fuzz", seconds] => checks::fuzz(&Tools::set_up()?, seconds.parse()?),
        ["imports"] => layers::check_imports(&Tools::set_up()?.root),
        ["scripts"] => checks::scripts(&Tools::set_up()?),
        _ => bail!("{USAGE}"),
    }
}
