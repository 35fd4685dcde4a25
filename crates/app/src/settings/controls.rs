//! What the control of a setting offers, and when it has an effect.

use grappe_core::kmeans::Algorithm;
use grappe_i18n::Language;
use strum::VariantNames;

use super::schema::*;

impl Setting {
    /// Whether its control has any effect, given the other settings.
    pub fn applies(&self, settings: &super::Settings) -> bool {
        let is_run = |names: &[&str]| {
            [&FIRST, &SECOND].iter().any(|side| names.contains(&settings.get(side)))
        };
        let by_lloyd = settings.source().name == "kmeans" && settings.is(&ALGORITHM, "lloyd");
        match self.name {
            "scale" => !settings.distance().needs_raw_values(),
            "heights" => settings.is(&LINKAGE, "ward"),
            "assign" => by_lloyd,
            "pace" | "order" => !by_lloyd,
            "tolerance" => ["inertia", "centres"].contains(&settings.get(&STOP)),
            "passes" => settings.is(&STOP, "passes"),
            "seed" if settings.is(&METHOD, "compare") => is_run(Algorithm::VARIANTS),
            "category" | "k" if settings.method().reads_partition => {
                settings.is(&BY, "category") == (self == &CATEGORY)
            }
            "category" => is_run(&["category"]),
            "second-scale" => !is_run(&["category"]),
            _ => true,
        }
    }
}

impl Kind {
    /// The values to choose from, where they do not depend on the table.
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Choice(choices) | Self::Words(choices) => choices.to_vec(),
            Self::Language => Language::VARIANTS.to_vec(),
            Self::Method => crate::methods::list_menu_methods().map(|method| method.name).collect(),
            Self::Dataset => crate::datasets::names().collect(),
            _ => Vec::new(),
        }
    }

    pub fn range(self) -> Option<(usize, usize)> {
        match self {
            Self::Integer(least, most) => Some((least, most)),
            Self::Seed => Some((0, u32::MAX as usize)),
            _ => None,
        }
    }
}
