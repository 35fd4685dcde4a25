//! Checks the direction of imports: between crates, and between the modules of a crate.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};
use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use syn::visit::{self, Visit};
use syn::{Item, ItemUse, UseTree};

/// Each library crate, and the crates of the workspace that it may depend on.
const ALLOWED_DEPENDENCIES: [(&str, &[&str]); 6] = [
    ("bulk", &[]),
    ("core", &["bulk"]),
    ("table", &["bulk"]),
    ("i18n", &[]),
    ("scene", &["core", "i18n"]),
    ("app", &["core", "table", "i18n", "scene"]),
];

/// The crates whose top-level modules must form no import cycle.
const ACYCLIC_CRATES: [&str; 4] = ["core", "table", "i18n", "scene"];

pub fn check_imports(root: &Path) -> Result<()> {
    for (name, allowed) in ALLOWED_DEPENDENCIES {
        let manifest = std::fs::read_to_string(root.join(format!("crates/{name}/Cargo.toml")))?;
        let manifest: toml::Table = manifest.parse()?;
        let tables = manifest.get("dependencies").and_then(toml::Value::as_table);
        for dependency in tables.iter().flat_map(|table| table.keys()) {
            let is_allowed =
                dependency.strip_prefix("grappe-").is_none_or(|it| allowed.contains(&it));
            ensure!(is_allowed, "crate {name} must not depend on {dependency}");
        }
    }
    for name in ACYCLIC_CRATES {
        let cycles = find_module_cycles(&root.join(format!("crates/{name}/src")))?;
        ensure!(cycles.is_empty(), "these modules of crate {name} import each other: {cycles:?}");
    }
    Ok(())
}

/// Returns each set of top-level modules of the crate in `source_directory` that form a cycle.
fn find_module_cycles(source_directory: &Path) -> Result<Vec<Vec<String>>> {
    let module_of_name = map_names_to_modules(&source_directory.join("lib.rs"))?;
    let mut graph = DiGraphMap::<&str, ()>::new();
    for entry in walkdir::WalkDir::new(source_directory) {
        let path = entry?.into_path();
        let relative_path = path.strip_prefix(source_directory)?.with_extension("");
        let top_level_name = relative_path.iter().next().unwrap_or_default().to_string_lossy();
        let Some(module) = module_of_name.get(&*top_level_name).filter(|_| path.is_file()) else {
            continue;
        };
        let depth = relative_path.iter().filter(|name| *name != "mod").count();
        let mut imports = RootImports { depth, names: BTreeSet::new() };
        imports.visit_file(&syn::parse_file(&std::fs::read_to_string(&path)?)?);
        for imported in imports.names.iter().filter_map(|name| module_of_name.get(name)) {
            graph.add_edge(module, imported, ());
        }
    }
    let cycles = tarjan_scc(&graph).into_iter().filter(|modules| modules.len() > 1);
    Ok(cycles.map(|modules| modules.into_iter().map(String::from).collect()).collect())
}

/// Maps each module and each re-export of the crate root to the top-level module that defines it.
fn map_names_to_modules(lib_path: &Path) -> Result<BTreeMap<String, String>> {
    let mut modules = BTreeMap::new();
    for item in syn::parse_file(&std::fs::read_to_string(lib_path)?)?.items {
        let paths = match item {
            Item::Mod(module) => vec![vec![module.ident.to_string()]],
            Item::Use(import) => list_paths(&import.tree),
            _ => continue,
        };
        modules.extend(paths.iter().map(|path| (path[path.len() - 1].clone(), path[0].clone())));
    }
    Ok(modules)
}

/// Returns the segments of each path that `tree` imports.
fn list_paths(tree: &UseTree) -> Vec<Vec<String>> {
    match tree {
        UseTree::Path(path) => {
            let prepend = |rest: Vec<String>| [vec![path.ident.to_string()], rest].concat();
            list_paths(&path.tree).into_iter().map(prepend).collect()
        }
        UseTree::Group(group) => group.items.iter().flat_map(list_paths).collect(),
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(rename) => vec![vec![rename.ident.to_string()]],
        UseTree::Glob(_) => vec![vec!["*".to_owned()]],
    }
}

/// Collects the names that a file takes from the crate root, through `crate` or `super`.
struct RootImports {
    /// The number of modules between the current item and the crate root.
    depth: usize,
    names: BTreeSet<String>,
}

impl RootImports {
    fn add_path(&mut self, path: &[String]) {
        let super_count = path.iter().take_while(|segment| *segment == "super").count();
        if path[0] == "crate" || super_count == self.depth {
            self.names.extend(path.get(super_count.max(1)).cloned());
        }
    }
}

impl Visit<'_> for RootImports {
    fn visit_item_use(&mut self, import: &ItemUse) {
        list_paths(&import.tree).iter().for_each(|path| self.add_path(path));
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.depth += 1;
        visit::visit_item_mod(self, module);
        self.depth -= 1;
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(&path.segments.iter().map(|it| it.ident.to_string()).collect::<Vec<_>>());
        visit::visit_path(self, path);
    }
}
