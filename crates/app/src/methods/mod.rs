//! The registry of methods. A method computes a trace, and opens it as a walkthrough.

mod chain;
mod choose;
mod compare;
mod correspondence;
mod cuts;
mod distances;
mod divisive;
mod exercise;
mod factor_views;
mod hcpc;
mod hierarchy;
mod huygens;
mod kmeans;
pub(crate) mod measure;
mod mixed;
mod partition;
mod pca;
mod profiles;
mod segmentation;
mod starts;
mod table;
mod tree;

use std::rc::Rc;

use grappe_core::Progress;
use grappe_table::Table;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::diagnostic::Diagnostic;
use crate::job::{decode, encode};
use crate::selection::Selection;
use crate::settings::Settings;
use crate::settings::schema::{COLUMNS, Setting};
use crate::study::PreparedData;
use crate::walkthrough::Walkthrough;

macro_rules! methods {
    ($($method:ty),* $(,)?) => {
        /// The entry of each method, in menu order.
        pub(crate) static ALL: &[Entry] = &[$(<$method>::ENTRY),*];
        /// The functions of each method, in the order of `ALL`.
        static METHOD_FUNCTIONS: &[MethodFunctions] = &[$(create_method_functions::<$method>()),*];
    };
}

methods![
    table::TableView,
    distances::Distances,
    cuts::Cuts,
    kmeans::KMeans,
    tree::Agglomeration,
    pca::Pca,
    hcpc::ComponentClustering,
    choose::Choice,
    profiles::Profiles,
    starts::Starts,
    hierarchy::Hierarchy,
    chain::NeighbourChain,
    compare::Comparison,
    mixed::MixedClustering,
    divisive::Divisive,
    segmentation::Segmentation,
    huygens::Proof,
    correspondence::Correspondence<false>,
    correspondence::Correspondence<true>,
    exercise::Exercise,
];

/// Returns the functions of the method that `settings` name.
pub(crate) fn get_method_functions(settings: &Settings) -> &'static MethodFunctions {
    let name = settings.method().name;
    &METHOD_FUNCTIONS[ALL.iter().position(|method| method.name == name).unwrap_or(0)]
}

/// Returns the entries of all methods except the exercise, which is the last.
pub(crate) fn list_menu_methods() -> impl Iterator<Item = &'static Entry> {
    ALL[..ALL.len() - 1].iter()
}

pub(crate) fn find_method(name: &str) -> &'static Entry {
    ALL.iter().find(|method| method.name == name).unwrap_or(&ALL[0])
}

type SettingList = &'static [&'static Setting];

/// The metadata of a method, which is available without its functions.
pub(crate) struct Entry {
    pub name: &'static str,
    /// True if the method has a tab, and false if it has a menu item.
    pub has_tab: bool,
    /// The settings that the method opens with when no table is selected.
    pub example: &'static [(&'static Setting, &'static str)],
    /// True if the method uses the active columns, which can be selected, scaled and edited.
    pub has_cloud: bool,
    /// True if the method uses principal axes, whatever the number of variables.
    pub has_axes: bool,
    /// True if the method reads the classes of the method that the `BY` setting names.
    pub reads_partition: bool,
    pub has_script: bool,
    /// True if a student can guess the method's steps.
    pub has_guess_prompts: bool,
    /// True if a click on an empty position of the cloud adds a point there.
    pub adds_point_on_click: bool,
    /// The additional settings that the method's job reads.
    pub inputs: SettingList,
    /// The controls that are always visible. `advanced_controls` are in a collapsed section.
    pub primary_controls: SettingList,
    pub advanced_controls: SettingList,
}

const DEFAULT_ENTRY: Entry = Entry {
    name: "",
    has_tab: false,
    example: &[],
    has_cloud: true,
    has_axes: false,
    reads_partition: false,
    has_script: true,
    has_guess_prompts: false,
    adds_point_on_click: false,
    inputs: &[],
    primary_controls: &[],
    advanced_controls: &[],
};

/// The imports that all method modules use.
mod prelude {
    pub use std::rc::Rc;

    pub use grappe_core::Progress;
    pub use grappe_i18n::{Argument, Localizer, formula, localize, message};
    pub use grappe_scene::colouring::Colouring;
    pub use grappe_scene::{Anchor, ColourToken, Glyph, Point, Rect, Scene, Stroke, Target, point};
    pub use serde::{Deserialize, Serialize};

    pub(super) use super::{DEFAULT_ENTRY, Entry, Input, Method};
    pub use crate::diagnostic::{Diagnostic, SuggestedAction};
    pub use crate::guess_prompt::{self, Guess, GuessPrompt, GuessResult};
    pub use crate::pictures::cloud::{CLOUD_PANEL, Cloud};
    pub use crate::pictures::tree_panel::TreePanel;
    pub use crate::script::{Clusterer, ScriptSpec};
    pub use crate::settings::schema::*;
    pub use crate::settings::{Change, Settings};
    pub use crate::step_cache::StepCache;
    pub use crate::study::PreparedData;
    pub use crate::walkthrough::*;
}

/// The input that a job prepares for its method.
#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub table: &'a Table,
    pub prepared: &'a PreparedData,
    pub settings: &'a Settings,
    /// The class labels that a report passes to a method that reads a partition. They override the
    /// `BY` setting.
    pub classes: Option<&'a [u32]>,
}

trait Method: Walkthrough + Sized + 'static {
    const ENTRY: Entry;

    type Trace: Serialize + DeserializeOwned;

    fn select(table: &Table, settings: &Settings) -> Result<Selection, Diagnostic> {
        Selection::on_page(table, &settings.columns(&COLUMNS), settings)
    }

    /// Returns a rough operation count, which determines whether `run` needs a worker.
    fn estimate_operation_count(rows: f64, columns: f64, _: &Settings) -> f64 {
        measure::estimate_pairwise_operations(rows, columns)
    }

    fn run(input: Input, progress: Progress) -> Result<Self::Trace, Diagnostic>;

    fn open(trace: Self::Trace, prepared: Rc<PreparedData>, settings: &Settings) -> Self;
}

type OpenResult = Result<Rc<dyn Walkthrough>, Diagnostic>;

/// The functions of a method, with the type of its trace erased.
pub(crate) struct MethodFunctions {
    pub(crate) select: fn(&Table, &Settings) -> Result<Selection, Diagnostic>,
    pub(crate) estimate_operation_count: fn(f64, f64, &Settings) -> f64,
    pub(crate) run: fn(Input, Progress) -> Result<Vec<u8>, Diagnostic>,
    pub(crate) open: fn(&[u8], Rc<PreparedData>, &Settings) -> OpenResult,
}

const fn create_method_functions<M: Method>() -> MethodFunctions {
    MethodFunctions {
        select: M::select,
        estimate_operation_count: M::estimate_operation_count,
        run: |input, progress| Ok(encode(&M::run(input, progress)?)),
        open: |trace, prepared, settings| Ok(Rc::new(M::open(decode(trace)?, prepared, settings))),
    }
}
