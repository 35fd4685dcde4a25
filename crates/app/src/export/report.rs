//! The chapters of a report: the factor axes, the classes and their profiles.

use std::rc::Rc;

use grappe_core::Progress;

use crate::diagnostic::Diagnostic;
use crate::lab::CurrentResult;
use crate::methods::{Input, get_method_functions};
use crate::settings::schema::{BY, K, METHOD, SCALE, TARGET};
use crate::settings::{Change, Settings};
use crate::walkthrough::Walkthrough;

/// A method's name, and its trace or the reason why it failed.
pub(crate) type Chapter = (String, Result<Vec<u8>, Diagnostic>);

fn list_report_methods(settings: &Settings) -> Vec<&'static str> {
    let (method, source) = (settings.method(), settings.source().name);
    let mut names: Vec<&str> =
        (source == "hcpc").then(|| settings.analysis().into()).into_iter().collect();
    names.extend(method.reads_partition.then_some(source));
    names.push(method.name);
    // The prepared data of a segmentation holds only its target, and its rules already describe its
    // classes.
    names.extend((!method.inputs.contains(&&TARGET)).then_some("profiles"));
    names.dedup();
    names
}

/// Returns the settings under which `method` shows the same analysis as `settings`.
fn derive_chapter_settings(method: &str, settings: &Settings) -> Result<Settings, Diagnostic> {
    let mut other = settings.clone();
    if !settings.is(&METHOD, method) {
        other.keep_example();
        let by = if settings.source().name == "hcpc" { "hcpc" } else { "best" };
        let change =
            Change::of(&METHOD, method).and(&SCALE, settings.get(&SCALE)).and(&K, settings.get(&K));
        other.apply(&change.and(&BY, by))?;
    }
    Ok(other)
}

/// Runs the other methods of the report. One that fails keeps its chapter, which holds the error.
pub fn compute_chapters(input: Input, trace: &[u8], progress: Progress) -> Vec<Chapter> {
    let classes = (get_method_functions(input.settings).open)(
        trace,
        Rc::new(input.prepared.clone()),
        input.settings,
    )
    .map(|walkthrough| walkthrough.get_labels());
    let needs_run = |name: &&str| {
        !input.settings.is(&METHOD, name) && (*name != "profiles" || classes != Ok(None))
    };
    let mut run_chapter = |name: &str| {
        let settings = &derive_chapter_settings(name, input.settings)?;
        // HCPC finds its paragons on the retained axes, so its classes are recomputed.
        let classes = classes.as_ref().map_err(Diagnostic::clone)?.as_deref();
        let classes = classes.filter(|_| !settings.is(&BY, "hcpc"));
        (get_method_functions(settings).run)(Input { settings, classes, ..input }, progress)
    };
    let names = list_report_methods(input.settings).into_iter().filter(needs_run);
    names.map(|name| (name.to_owned(), run_chapter(name))).collect()
}

type OpenedChapter = Result<Rc<dyn Walkthrough>, Diagnostic>;

impl CurrentResult {
    /// Returns each method of the report, in order, with its walkthrough or its error.
    pub(crate) fn open_chapters(&self) -> Vec<(&'static str, OpenedChapter)> {
        let current_settings = &self.request.settings;
        let open_chapter = |(name, trace): &Chapter| {
            let settings = derive_chapter_settings(name, current_settings)?;
            let trace = trace.as_ref().map_err(Diagnostic::clone)?;
            (get_method_functions(&settings).open)(trace, self.study.clone(), &settings)
        };
        let find_chapter = |name: &'static str| match current_settings.is(&METHOD, name) {
            true => Some((name, Ok(self.walkthrough.clone()))),
            false => {
                self.chapters.iter().find(|it| it.0 == name).map(|it| (name, open_chapter(it)))
            }
        };
        list_report_methods(current_settings).into_iter().filter_map(find_chapter).collect()
    }
}
