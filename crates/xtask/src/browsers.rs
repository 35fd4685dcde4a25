//! Locates or installs the browsers and the host programs that the tests control.

use std::env;
use std::path::PathBuf;

use anyhow::{Result, bail};
use xshell::cmd;

use crate::tools::Tools;

impl Tools {
    /// Returns the path in the environment variable `variable`, or else the first of `names` on the
    /// PATH. If neither exists and the user is root, installs the Debian `packages` first.
    fn ensure_program(
        &self,
        variable: &str,
        names: &[&str],
        packages: &[&str],
    ) -> Result<Option<PathBuf>> {
        let (shell, find_installed) =
            (&self.shell, || names.iter().find_map(|name| self.find(name).ok()));
        let found = env::var_os(variable).map(PathBuf::from).or_else(find_installed);
        if found.is_some() || self.find("apt-get").is_err() || cmd!(shell, "id -u").read()? != "0" {
            return Ok(found);
        }
        eprintln!("Installing the system's {}", packages.join(", "));
        cmd!(shell, "apt-get update -qq").run()?;
        cmd!(shell, "apt-get install -y -qq --no-install-recommends {packages...}")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .ignore_stdout()
            .run()?;
        Ok(find_installed())
    }

    /// Returns the path of the system's Chromium, or else installs Playwright's.
    pub fn ensure_chromium(&self) -> Result<PathBuf> {
        let (shell, names) = (&self.shell, ["chromium", "chromium-browser", "google-chrome"]);
        if let Some(path) =
            self.ensure_program("CHROMIUM", &names, &["chromium", "fonts-dejavu-core"])?
        {
            return Ok(path);
        }
        shell.set_var("PLAYWRIGHT_BROWSERS_PATH", self.cache.join("browsers"));
        let (node, playwright) = (self.find("node")?, self.find("playwright-core")?);
        if cmd!(shell, "{playwright} install --no-shell chromium").run().is_err() {
            bail!("install Chromium or Chrome, and put it on the PATH or name it in CHROMIUM");
        }
        let script = "require('playwright-core').chromium.executablePath()";
        Ok(cmd!(shell, "{node} --print {script}").read()?.into())
    }

    /// Returns the environment variables that give the tests the path of each program. The tests
    /// that need a missing program are skipped.
    pub fn test_programs(&self) -> Result<Vec<(&'static str, PathBuf)>> {
        let hosts_prefix =
            self.ensure_conda_prefix("hosts", &["quarto", "nbconvert", "ipykernel"])?;
        let found = [
            ("CHROMIUM", Some(self.ensure_chromium()?)),
            (
                "FIREFOX",
                self.ensure_program("FIREFOX", &["firefox-esr", "firefox"], &["firefox-esr"])?,
            ),
            (
                "WEBKIT",
                self.ensure_program(
                    "WEBKIT",
                    &["WebKitWebDriver"],
                    &["webkit2gtk-driver", "xvfb", "xauth"],
                )?,
            ),
            ("GRAPPE_CONDA", self.find_conda()),
            ("GRAPPE_HOSTS", hosts_prefix),
        ];
        Ok(found.into_iter().filter_map(|(name, path)| Some((name, path?))).collect())
    }
}
