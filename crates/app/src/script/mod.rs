//! Scripts in R and Python that hold the data in use, and compute the result in view from them.
//!
//! The code of both languages is in `templates/`. The modules here choose its sections: a library
//! call wherever that gives the lab's result, and otherwise a function that the script defines.

mod classes;
mod data;
mod factors;
mod kmeans;
mod literals;
mod script_spec;
mod statistics;
mod template;
mod ties;
mod trees;

use grappe_i18n::Localizer;
use grappe_table::Table;
pub use script_spec::{Choice, Clusterer, Family, ScriptSpec};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::settings::Settings;
use crate::study::PreparedData;

/// The number of lines that an on-screen preview keeps of each list of data.
const PREVIEW_LINE_COUNT: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Dialect {
    #[default]
    R,
    Python,
}

pub struct Request<'a> {
    pub script_spec: &'a ScriptSpec,
    /// The table that `study.rows` index.
    pub table: &'a Table,
    pub study: &'a PreparedData,
    pub settings: &'a Settings,
    pub localizer: &'a Localizer,
    pub dialect: Dialect,
    /// If true, long lists are abridged, and a comment says that the script cannot run.
    pub is_preview: bool,
}

pub fn write_script(request: &Request) -> String {
    let mut script = Script {
        table: request.table,
        study: request.study,
        settings: request.settings,
        dialect: request.dialect,
        output: template::Output::new(request.dialect, request.localizer),
        literals: literals::Literals::new(
            request.dialect,
            if request.is_preview { PREVIEW_LINE_COUNT } else { usize::MAX },
        ),
        columns: data::SupplementaryColumns::default(),
        has_coordinates: false,
    };
    script.output.write_comment("script-data");
    script.write_data(request.script_spec);
    script.write_recipe(request.script_spec);
    let is_abridged = script.literals.has_abridged();
    script.output.finish(if is_abridged { "script-abridged" } else { "script-intro" })
}

/// A script that is being written. Each module of this directory adds its own methods.
struct Script<'a> {
    table: &'a Table,
    study: &'a PreparedData,
    settings: &'a Settings,
    dialect: Dialect,
    output: template::Output<'a>,
    literals: literals::Literals,
    columns: data::SupplementaryColumns<'a>,
    /// True once the script defines `z`, the coordinates of the active rows.
    has_coordinates: bool,
}

impl Script<'_> {
    fn write(&mut self, section: &str, arguments: template::Arguments) {
        self.output.write_section(section, arguments);
    }

    fn write_recipe(&mut self, script_spec: &ScriptSpec) {
        match script_spec {
            ScriptSpec::Distances => return self.write_distance_matrix(),
            ScriptSpec::Factors => return self.write_factor_analysis(),
            ScriptSpec::Hierarchy(linkage, scale) => return self.write_hierarchy(*linkage, *scale),
            ScriptSpec::Chain(linkage, scale) => return self.write_chain(*linkage, *scale),
            ScriptSpec::Comparison(sides, scale) => return self.write_comparison(sides, *scale),
            ScriptSpec::Classes(clusterer) => self.write_classes(clusterer),
            ScriptSpec::Choice(choice) => self.write_choice(choice),
            ScriptSpec::Huygens(clusterer) => {
                self.write_classes(clusterer);
                self.write_huygens();
            }
            ScriptSpec::Profiles(clusterer, _) => {
                self.write_classes(clusterer);
                self.write_profiles();
            }
        }
        self.write("print-classes", &[]);
    }
}
