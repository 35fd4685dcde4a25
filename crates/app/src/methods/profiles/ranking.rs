//! The variables and the features of a description, ordered by their tests.

use grappe_core::describe::{ByCategory, ByNumber, compute_chi_square_p};

use crate::description::Description;

/// The test of one variable against the whole partition.
pub struct Link<'a> {
    pub name: &'a str,
    pub statistic: Statistic<'a>,
    pub p: Option<f64>,
    /// η² or Cramér's V². It orders equal p-values, which underflow to 0 on a long table.
    effect_size: f64,
}

pub enum Statistic<'a> {
    Eta2(&'a ByNumber),
    ChiSquare(f64),
}

/// Returns the variables by increasing p-value. Each column of counts is tested against the rest.
pub fn rank_variables(description: &Description) -> Vec<Link<'_>> {
    let mut links = Vec::new();
    for (name, tests) in &description.numbers {
        links.extend(tests.as_ref().map(|tests| Link {
            name,
            statistic: Statistic::Eta2(tests),
            p: tests.anova.p(),
            effect_size: tests.anova.explained(),
        }));
    }
    for (name, _, tests) in &description.categories {
        let (statistic, effect_size) =
            (Statistic::ChiSquare(tests.chi_square), tests.compute_cramer_v2());
        links.push(Link { name, statistic, p: Some(tests.p), effect_size });
    }
    if let Some(frequencies) = &description.frequencies {
        for (column, name) in frequencies.columns.iter().enumerate() {
            let effect_size = frequencies.tests.compute_level_eta2(column);
            let chi_square = frequencies.grand_total * effect_size;
            let p = Some(compute_chi_square_p(chi_square, frequencies.tests.classes.len() - 1));
            links.push(Link { name, statistic: Statistic::ChiSquare(chi_square), p, effect_size });
        }
    }
    links.sort_by(|a, b| {
        let by_p = a.p.unwrap_or(1.0).total_cmp(&b.p.unwrap_or(1.0));
        by_p.then(b.effect_size.total_cmp(&a.effect_size))
    });
    links
}

/// An item that has one test in each class: a numeric variable, a level of a category, or a column
/// of counts.
pub struct Feature<'a> {
    pub variable: &'a str,
    /// The level's name, or `None` for a numeric variable and for a column of counts.
    pub level: Option<&'a str>,
    pub tests: Tests<'a>,
}

pub enum Tests<'a> {
    Means(&'a ByNumber),
    /// The second field is the index of the level, or of the column.
    Shares(&'a ByCategory, usize),
}

#[derive(Clone, Copy)]
pub struct Score {
    pub v: f64,
    pub p: f64,
    /// The class mean or share minus the overall one, in standard deviations.
    pub gap: f64,
}

impl Feature<'_> {
    pub fn format_name(&self, separator: &str) -> String {
        [Some(self.variable), self.level].into_iter().flatten().collect::<Vec<_>>().join(separator)
    }

    /// Returns the η² of the feature. A level is treated as a 0/1 variable.
    pub fn compute_eta2(&self) -> f64 {
        match self.tests {
            Tests::Means(tests) => tests.anova.explained(),
            Tests::Shares(tests, level) => tests.compute_level_eta2(level),
        }
    }

    /// Returns the test of the feature in `class`, or `None` if no member of `class` has a value.
    pub fn get_score(&self, class: usize) -> Option<Score> {
        match self.tests {
            Tests::Means(all) => all.classes[class].map(|test| Score {
                v: test.v,
                p: test.p,
                gap: if all.deviation > 0.0 { (test.mean - all.mean) / all.deviation } else { 0.0 },
            }),
            Tests::Shares(all, level) => all.classes[class].get(level).map(|test| Score {
                v: test.v,
                p: test.p,
                gap: test.compute_standardised_gap(),
            }),
        }
    }
}

/// Returns the features by decreasing η².
pub fn rank_features(description: &Description) -> Vec<Feature<'_>> {
    let mut features = Vec::new();
    for (variable, tests) in &description.numbers {
        features.extend(tests.as_ref().map(|number_tests| Feature {
            variable,
            level: None,
            tests: Tests::Means(number_tests),
        }));
    }
    for (variable, levels, tests) in &description.categories {
        features.extend(levels.iter().enumerate().map(|(index, level)| Feature {
            variable,
            level: Some(level),
            tests: Tests::Shares(tests, index),
        }));
    }
    if let Some(frequencies) = &description.frequencies {
        features.extend(frequencies.columns.iter().enumerate().map(|(index, variable)| Feature {
            variable,
            level: None,
            tests: Tests::Shares(&frequencies.tests, index),
        }));
    }
    // The bits of non-negative floats have the order of their values.
    features
        .sort_by_cached_key(|feature| std::cmp::Reverse(feature.compute_eta2().abs().to_bits()));
    features
}

/// Returns the index and the score of each of `features` in `class`, by decreasing |v|.
pub fn rank_in_class(features: &[Feature], class: usize) -> Vec<(usize, Score)> {
    let scores = features.iter().map(|feature| feature.get_score(class)).enumerate();
    let mut ranked: Vec<_> = scores.filter_map(|(index, score)| Some((index, score?))).collect();
    ranked.sort_by(|(_, a), (_, b)| {
        b.v.abs().total_cmp(&a.v.abs()).then(b.gap.abs().total_cmp(&a.gap.abs()))
    });
    ranked
}

/// Keeps the first `count` of `ranked`, and orders them from the largest v to the smallest.
pub fn keep_strongest(ranked: &mut Vec<(usize, Score)>, count: usize) {
    ranked.truncate(count);
    ranked.sort_by(|a, b| b.1.v.total_cmp(&a.1.v));
}

/// Returns the indices of up to `count` of `features`, in increasing order. The classes take turns
/// to add their strongest feature, so that a small class has its own among them.
pub fn select_for_all_classes(
    features: &[Feature],
    class_count: usize,
    count: usize,
) -> Vec<usize> {
    let rankings: Vec<_> = (0..class_count).map(|class| rank_in_class(features, class)).collect();
    let by_turns =
        (0..count).flat_map(|rank| rankings.iter().filter_map(move |ranking| ranking.get(rank)));
    let mut selected = Vec::new();
    for &(index, _) in by_turns {
        if selected.len() < count && !selected.contains(&index) {
            selected.push(index);
        }
    }
    selected.sort_unstable();
    selected
}
