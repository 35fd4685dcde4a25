//! Finds the tools, and installs the missing ones in a cache directory.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub const WASM: &str = "wasm32-unknown-unknown";
/// The version of conda-forge's Rust toolchain, which is used if the system's toolchain has no wasm
/// target.
const CONDA_RUST: &str = "1.96.0";
/// The directory of the programs in a conda prefix.
const CONDA_BIN: &str = if cfg!(windows) { "Library/bin" } else { "bin" };

pub struct Tools {
    /// A shell whose working directory is the project root, with the tools on its PATH.
    pub shell: Shell,
    pub root: PathBuf,
    pub cache: PathBuf,
}

impl Tools {
    pub fn set_up() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("no root")?;
        let cache = env::var_os("GRAPPE_TOOLS")
            .map(PathBuf::from)
            .or(dirs::cache_dir().map(|it| it.join("grappe")));
        let cache =
            std::path::absolute(cache.context("set GRAPPE_TOOLS to a directory for the tools")?)?;
        let tools = Self { shell: Shell::new()?, root: root.to_owned(), cache };
        tools.shell.change_dir(root);
        tools.ensure_rust()?;
        tools.ensure_wasm_bindgen()?;
        tools.ensure_node_modules()?;
        Ok(tools)
    }

    /// Returns the full path of `program` on the shell's PATH.
    pub fn find(&self, program: &str) -> Result<PathBuf> {
        which::which_in(program, self.shell.var_os("PATH"), &self.root)
            .with_context(|| format!("{program} is needed, and is not on the PATH"))
    }

    /// Returns the shell's PATH with `directory` first.
    fn prepend_to_path(&self, directory: &Path) -> Result<OsString> {
        let path = self.shell.var_os("PATH").unwrap_or_default();
        Ok(env::join_paths([directory.to_owned()].into_iter().chain(env::split_paths(&path)))?)
    }

    fn add_to_path(&self, directory: &Path) -> Result<()> {
        self.shell.set_var("PATH", self.prepend_to_path(directory)?);
        Ok(())
    }

    fn has_wasm_target(&self) -> Result<bool> {
        let rustc = self.find("rustc")?;
        Ok(Path::new(&cmd!(self.shell, "{rustc} --print target-libdir --target {WASM}").read()?)
            .exists())
    }

    pub fn find_conda(&self) -> Option<PathBuf> {
        ["micromamba", "mamba", "conda"].into_iter().find_map(|it| self.find(it).ok())
    }

    /// Installs the conda-forge `packages` in the prefix `name` if needed, and returns its
    /// directory. Returns `None` if they are missing and conda is not available.
    pub fn ensure_conda_prefix(&self, name: &str, packages: &[&str]) -> Result<Option<PathBuf>> {
        let (shell, prefix) = (&self.shell, self.cache.join(name));
        let completion_marker = prefix.join("complete");
        if !completion_marker.exists() {
            let Some(conda) = self.find_conda() else { return Ok(None) };
            eprintln!("Installing {} in {}", packages.join(", "), prefix.display());
            shell.remove_path(&prefix)?;
            cmd!(shell, "{conda} create --yes --quiet --prefix {prefix} --override-channels --channel conda-forge {packages...}").run()?;
            shell.write_file(&completion_marker, "")?;
        }
        Ok(Some(prefix))
    }

    /// Installs `packages` if needed and adds their programs to the PATH. Returns false if they are
    /// missing and conda is not available.
    fn activate_conda_prefix(&self, name: &str, packages: &[&str]) -> Result<bool> {
        let Some(prefix) = self.ensure_conda_prefix(name, packages)? else { return Ok(false) };
        self.add_to_path(&prefix.join(CONDA_BIN))?;
        Ok(true)
    }

    /// Returns a PATH that has `Rscript` and `python`, with the libraries that the scripts call.
    pub fn get_r_and_python_path(&self) -> Result<OsString> {
        let packages = ["r-base", "r-factominer", "r-cluster", "python", "scipy", "scikit-learn"];
        if let Some(prefix) = self.ensure_conda_prefix("r-and-python", &packages)? {
            return self.prepend_to_path(&prefix.join(CONDA_BIN));
        }
        self.find("Rscript")
            .and(self.find("python"))
            .context("install conda, or R with FactoMineR and Python with scikit-learn")?;
        Ok(self.shell.var_os("PATH").unwrap_or_default())
    }

    fn ensure_rust(&self) -> Result<()> {
        let shell = &self.shell;
        self.add_to_path(&self.cache.join("bin"))?;
        if self.has_wasm_target()? && self.find("trunk").is_ok() {
            return Ok(());
        }
        let (rust, wasm) = (format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}"));
        if self.activate_conda_prefix(
            &format!("conda-{CONDA_RUST}"),
            &[&rust, &wasm, "trunk", "binaryen"],
        )? {
            // cargo sets CARGO to its own path, and two compilers must not share a target
            // directory.
            shell.set_var("CARGO", self.find("cargo")?);
            shell.set_var("CARGO_TARGET_DIR", self.root.join("target/conda"));
            return Ok(());
        }
        if !self.has_wasm_target()? {
            eprintln!("Adding the wasm target to your Rust toolchain");
            let rustup = self.find("rustup")?;
            cmd!(shell, "{rustup} target add {WASM}").run()?;
        }
        if self.find("trunk").is_err() {
            self.cargo_install(&["trunk", "--version", "^0.21"], &self.cache)?;
        }
        Ok(())
    }

    fn cargo_install(&self, arguments: &[&str], root: &Path) -> Result<()> {
        eprintln!("Installing {} in {}, which takes a few minutes", arguments[0], root.display());
        let cargo = self.find("cargo")?;
        Ok(cmd!(
            self.shell,
            "{cargo} install {arguments...} --locked --debug --quiet --root {root}"
        )
        .env_remove("CARGO_TARGET_DIR")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run()?)
    }

    /// Installs the `wasm-bindgen` CLI if needed. Its version must equal the library's in
    /// `Cargo.lock`.
    fn ensure_wasm_bindgen(&self) -> Result<()> {
        let (shell, cargo) = (&self.shell, self.find("cargo")?);
        let package = cmd!(shell, "{cargo} pkgid --quiet wasm-bindgen").read()?;
        let version = package.rsplit('@').next().unwrap_or_default();
        let root = self.cache.join(format!("wasm-bindgen-{version}"));
        self.add_to_path(&root.join("bin"))?;
        let version_output =
            self.find("wasm-bindgen").and_then(|it| Ok(cmd!(shell, "{it} --version").read()?));
        if !version_output
            .is_ok_and(|version_output| version_output.split(' ').any(|word| word == version))
        {
            self.cargo_install(
                &["wasm-bindgen-cli", "--version", version, "--bin", "wasm-bindgen"],
                &root,
            )?;
        }
        Ok(())
    }

    fn ensure_node_modules(&self) -> Result<()> {
        let (shell, stamp) = (&self.shell, "node_modules/installed-lock.json");
        let lock = shell.read_file("package-lock.json")?;
        if shell.read_file(stamp).ok().as_ref() != Some(&lock) {
            let npm = self.find("npm")?;
            cmd!(shell, "{npm} ci --include=dev --no-audit --no-fund --ignore-scripts").run()?;
            shell.write_file(stamp, lock)?;
        }
        self.add_to_path(&self.root.join("node_modules/.bin"))
    }
}
