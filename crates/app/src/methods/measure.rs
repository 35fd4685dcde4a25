//! Code that the distance-based methods share: the formula of one distance, and the height scale of
//! a tree.

use grappe_core::distance::clearly_less;
use grappe_core::metric::{Distance, jaccard_counts};
use grappe_core::tree::{Linkage, Pair, Tree, WardScale};
use grappe_i18n::{Argument, FormulaBuilder, Localizer, formula, localize, message};
use grappe_scene::dendrogram::Dendrogram;

use crate::guess_prompt::GuessResult;
use crate::settings::Settings;
use crate::settings::schema::{HEIGHTS, LINKAGE};
use crate::study::PreparedData;
use crate::walkthrough::InertiaBar;

/// Returns the part of the formula between `d(i, j)` and its value.
pub fn create_distance_formula(prepared: &PreparedData, i: usize, j: usize) -> FormulaBuilder {
    let values = prepared.unembedded.as_ref().unwrap_or(&prepared.points);
    let (a, b) = (values.row(i), values.row(j));
    let differences: Vec<f64> = a.iter().zip(b).map(|(a, b)| (a - b).abs()).collect();
    let (high, low) = (a[0].max(b[0]), a[0].min(b[0]));
    match prepared.metric.distance {
        Distance::Given => FormulaBuilder::default(),
        Distance::SquaredEuclidean => formula!("=").append_terms("#^2", "+", &differences),
        Distance::Ratio => formula!("= {max}/{min} = #/#", high, low),
        Distance::Logarithmic => formula!("= ln # − ln #", high, low),
        Distance::Jaccard => {
            let (mismatches, present) = jaccard_counts(a, b);
            if present > 0.0 {
                formula!("= #/#", mismatches, present)
            } else {
                FormulaBuilder::default()
            }
        }
        Distance::ChiSquare => {
            let (sums, grand_total) =
                ([a, b].map(|row| row.iter().sum::<f64>()), values.values().iter().sum::<f64>());
            let get_column_share =
                |column: usize| values.rows().map(|row| row[column]).sum::<f64>() / grand_total;
            let create_term = |column: usize| {
                formula!(
                    "{(# − #)^2}/#",
                    a[column] / sums[0],
                    b[column] / sums[1],
                    get_column_share(column)
                )
            };
            let first = (0..a.len()).find(|&column| get_column_share(column) > 0.0).unwrap_or(0);
            formula!("= √{∑ {(p_a − p_b)^2}/p} = √{")
                .append_formula(create_term(first))
                .append_formula(formula!("+ … }"))
        }
        _ if a.len() == 1 && low < 0.0 => formula!("= # + #", high, -low),
        _ if a.len() == 1 => formula!("= # − #", high, low),
        Distance::Manhattan => formula!("=").append_terms("#", "+", &differences),
        _ => formula!("=").append_euclidean_distance(a, b),
    }
}

/// A linkage, and the scale on which its costs are displayed.
#[derive(Clone, Copy)]
pub struct Heights {
    pub linkage: Linkage,
    pub ward_scale: WardScale,
    pub total_weight: f64,
}

impl Heights {
    pub fn new(prepared: &PreparedData, settings: &Settings) -> Self {
        Self {
            linkage: settings.read(&LINKAGE),
            ward_scale: settings.read(&HEIGHTS),
            total_weight: prepared.points.total_weight(),
        }
    }

    pub fn convert_cost(self, cost: f64) -> f64 {
        match self.linkage {
            Linkage::Ward => self.ward_scale.height(cost, self.total_weight),
            linkage => linkage.height(cost),
        }
    }

    /// Returns the name of the scale, as used in message keys.
    pub fn get_scale_name(self) -> &'static str {
        if self.linkage == Linkage::Ward { self.ward_scale.into() } else { self.linkage.into() }
    }

    /// Compares the `guessed` pair with the `best` pair, which the algorithm merges. A tie is
    /// correct.
    pub fn check_pair(self, [a, b]: [String; 2], guessed: Pair, best: Pair) -> GuessResult {
        let key = match clearly_less(best.cost, guessed.cost) {
            true => "verdict-pair",
            false
                if guessed.a.min(guessed.b) == best.a.min(best.b)
                    && guessed.a + guessed.b == best.a + best.b =>
            {
                "verdict-pair-same"
            }
            false => "verdict-pair-tie",
        };
        GuessResult::new(
            key != "verdict-pair",
            message!(
                key,
                a = a,
                b = b,
                own = self.convert_cost(guessed.cost),
                best = self.convert_cost(best.cost)
            ),
        )
    }

    pub fn create_dendrogram(self, tree: &Tree) -> Dendrogram {
        Dendrogram::new(
            tree.layout(),
            tree.merges().iter().map(|merge| self.convert_cost(merge.cost)).collect(),
        )
    }
}

/// Returns the estimated operation count of building a tree, or of visiting all pairs.
pub fn estimate_pairwise_operations(rows: f64, columns: f64) -> f64 {
    rows * rows * (columns + 6.0) * 2.0
}

pub fn create_pair_count_formula(n: usize) -> FormulaBuilder {
    formula!("{n (n − 1)}/2 = {# × #}/2 = !", n, n - 1, n as f64 * (n - 1) as f64 / 2.0)
}

/// Returns the formula of the share of inertia that `k` classes explain or, if `bar` is `None`, of
/// the number of merges that leaves `k` classes.
pub fn create_cut_formula(
    prepared: &PreparedData,
    k: usize,
    bar: Option<InertiaBar>,
) -> FormulaBuilder {
    bar.map_or_else(
        || formula!("k = # − # = !", prepared.get_row_count(), prepared.get_row_count() - k, k),
        |bar| bar.create_share_formula(),
    )
}

/// Returns a sentence such as "The classes hold 7, 12 and 19 individuals." Empty classes are
/// omitted.
pub fn format_class_sizes(sizes: &[usize], localizer: &Localizer) -> String {
    let non_empty = sizes.iter().copied().filter(|&size| size > 0);
    localize!(
        localizer,
        "class-sizes",
        count = non_empty.clone().count(),
        sizes = Argument::from_items(non_empty)
    )
}
