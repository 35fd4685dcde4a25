//! k-means in a script: from one start, from many, and in mixed clustering.

use grappe_core::Points;
use grappe_core::kmeans::{Algorithm, Rules, Run, Start, Stop};
use grappe_core::mixed::{Mixed, SMALL_CLASS_RULES};
use grappe_core::tree::Linkage;

use super::trees::TreeCall;
use super::{Dialect, Script, ties};

/// R's Hartigan-Wong gives up after this many sweeps of quick transfers in one pass.
const R_MAX_QUICK_SWEEPS: usize = 50;

/// One run from the script's `centres`.
pub struct KMeansCall<'a> {
    pub points: &'a Points,
    pub rules: &'a Rules,
    pub start: &'a Start,
    /// The script's variables for the coordinates and the weights of `points`.
    pub variables: [&'a str; 2],
}

impl KMeansCall<'_> {
    /// Returns true if R's `kmeans`, or scikit-learn's `KMeans`, makes the same run as the lab.
    pub fn matches_library(&self, dialect: Dialect) -> bool {
        let Self { points, rules, start, .. } = *self;
        let has_algorithm = match dialect {
            Dialect::R => rules.algorithm != Algorithm::Hartigan && !points.has_unequal_weights(),
            Dialect::Python => rules.algorithm == Algorithm::Lloyd,
        };
        // The libraries have no other stopping rule, and treat an emptied class in their own ways.
        let is_plain = |run: Run| {
            run.end == Stop::Classes
                && !run.last().classes.sizes.contains(&0)
                && count_quick_sweeps(&run, rules, points.count()) < R_MAX_QUICK_SWEEPS
                && !ties::has_kmeans_ties(points, rules, &run)
        };
        has_algorithm
            && (2..points.count()).contains(&start.centres().count())
            && rules.run(points, start, &mut |_| {}).is_ok_and(is_plain)
    }
}

/// Returns the largest number of sweeps in one stage of quick transfers, the idle last one included.
fn count_quick_sweeps(run: &Run, rules: &Rules, row_count: usize) -> usize {
    let mut ranks = vec![0; row_count];
    rules
        .visiting_order(row_count)
        .into_iter()
        .enumerate()
        .for_each(|(rank, row)| ranks[row] = rank);
    let count_sweeps = |stage: usize| {
        let pairs = run.passes[stage].transfers.windows(2);
        2 + pairs.filter(|pair| ranks[pair[1].0 as usize] <= ranks[pair[0].0 as usize]).count()
    };
    (0..run.passes.len()).filter(|&it| run.is_quick_stage(it)).map(count_sweeps).max().unwrap_or(0)
}

impl Script<'_> {
    /// Defines `centres`, and runs k-means on `z`, whose rows are `points`.
    pub(super) fn write_kmeans(&mut self, points: &Points, rules: &Rules, start: &Start) {
        if start.drawn_rows().len() == start.centres().count() {
            self.write_coordinates();
            self.write(
                "start-rows",
                &[("rows", &self.literals.format_rows(start.drawn_rows(), 25))],
            );
        } else {
            if self.study.is_matrix() {
                self.has_coordinates = true;
                self.write_listed_coordinates("z", points);
            }
            self.write_coordinates();
            let centres = start.centres();
            let values =
                self.literals.format_numbers(centres.values().iter().copied(), centres.width());
            self.write("start-centres", &[("values", &values)]);
        }
        self.write_kmeans_call(&KMeansCall { points, rules, start, variables: ["z", "w"] });
    }

    pub(super) fn write_kmeans_call(&mut self, call: &KMeansCall) {
        let [points, masses] = call.variables;
        if !call.matches_library(self.dialect) {
            let options = self.write_kmeans_options(call.rules);
            let arguments =
                [("points", &points as _), ("masses", &masses as _), ("options", &options as _)];
            return self.write("kmeans-function", &arguments);
        }
        let algorithm = match call.rules.algorithm {
            Algorithm::Lloyd => "Lloyd",
            Algorithm::MacQueen => "MacQueen",
            Algorithm::Hartigan | Algorithm::HartiganWong => "Hartigan-Wong",
        };
        let is_shuffled = self.write_visiting_order(call.rules);
        self.write(
            if is_shuffled { "kmeans-library-shuffled" } else { "kmeans-library" },
            &[
                ("points", &points),
                ("masses", &masses),
                ("max_passes", &call.rules.passes),
                ("algorithm", &algorithm),
            ],
        );
    }

    /// Defines `visiting_order` and returns true, unless the order of the table is kept or immaterial.
    fn write_visiting_order(&mut self, rules: &Rules) -> bool {
        let is_shuffled = rules.order > 0 && rules.algorithm != Algorithm::Lloyd;
        if is_shuffled {
            let rows =
                self.literals.format_rows(&rules.visiting_order(self.study.get_row_count()), 25);
            self.write("visiting-order", &[("rows", &rows)]);
        }
        is_shuffled
    }

    /// Defines what `rules` need, and returns the last arguments of the script's `fit_kmeans`.
    pub(super) fn write_kmeans_options(&mut self, rules: &Rules) -> String {
        let run_pass = format!("run_{}_pass", <&str>::from(rules.algorithm).replace('-', "_"));
        let equals = if self.dialect == Dialect::R { " = " } else { "=" };
        let mut options = format!("{run_pass}, max_passes{equals}{}", rules.passes);
        self.output.write_dependency(&run_pass);
        if self.write_visiting_order(rules) {
            options += &format!(", rows{equals}visiting_order");
        }
        if matches!(rules.stop, Stop::Inertia | Stop::Centres) {
            self.write(
                &format!("stop-{}", <&str>::from(rules.stop)),
                &[("tolerance", &rules.tolerance)],
            );
            options += &format!(", should_stop{equals}should_stop");
        }
        options
    }

    pub(super) fn write_best_kmeans(&mut self, rules: &Rules, starts: &[Vec<usize>]) {
        self.write_coordinates();
        let k = starts[0].len();
        let rows = self.literals.format_rows(&starts.concat(), k * (25 / k).max(1));
        self.write("starts", &[("rows", &rows), ("k", &k)]);
        let options = self.write_kmeans_options(rules);
        self.write("best-kmeans", &[("options", &options)]);
    }

    pub(super) fn write_mixed(&mut self, mixed: &Mixed) {
        let (points, start) = (&self.study.points, &mixed.consolidation.start);
        self.write_kmeans(points, &SMALL_CLASS_RULES, &mixed.small.start);
        if mixed.leaves.len() == 1 {
            return;
        }
        self.write("small-classes", &[]);
        self.write_cut(&TreeCall {
            space: (&mixed.centres).into(),
            linkage: Linkage::Ward,
            cuts: &[start.centres().count()],
            variables: ["small_centres", "small_masses"],
        });
        self.write("start-from-small-classes", &[]);
        let rules = &Rules::of(Algorithm::Lloyd);
        self.write_kmeans_call(&KMeansCall { points, rules, start, variables: ["z", "w"] });
    }
}
