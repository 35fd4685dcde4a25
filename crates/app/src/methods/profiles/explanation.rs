//! The tests as FactoMineR prints them, and a summary sentence for each class.

use grappe_i18n::FormulaBuilder;

use super::ranking::{
    Feature, Link, Score, Statistic, Tests, keep_strongest, rank_features, rank_in_class,
    rank_variables,
};
use super::{Profiles, SIGNIFICANCE_LEVEL};
use crate::methods::measure::format_class_sizes;
use crate::methods::prelude::*;

const MAX_ROW_COUNT: usize = 60;

fn create_test_row(name: &str, cells: Vec<String>, p: Option<f64>, localizer: &Localizer) -> Row {
    Row::new(
        name.to_owned(),
        cells.into_iter().chain([p.map_or("–".to_owned(), |p| localizer.format_p_value(p))]),
        Emphasis::Pointed.apply_if(p.is_some_and(|p| p <= SIGNIFICANCE_LEVEL)),
    )
}

/// Returns v, then the values in `class` and overall, then the standard deviations of a number.
fn format_cells(feature: &Feature, class: usize, localizer: &Localizer) -> Option<Vec<String>> {
    Some(match feature.tests {
        Tests::Means(all) => {
            let test = all.classes[class]?;
            [test.v, test.mean, all.mean, test.deviation, all.deviation]
                .map(|value| localizer.format_number(value))
                .to_vec()
        }
        Tests::Shares(all, level) => {
            let test = all.classes[class].get(level)?;
            vec![
                localizer.format_number(test.v),
                localizer.format_percent(test.in_class),
                localizer.format_percent(test.overall),
            ]
        }
    })
}

/// Returns the formula of the v-test of `feature` in `class`, or `None` if the statistic cannot
/// vary.
fn create_v_test_formula(
    feature: &Feature,
    class: usize,
    localizer: &Localizer,
) -> Option<FormulaBuilder> {
    let name = feature.format_name(":");
    match feature.tests {
        Tests::Means(all) => {
            let test = all.classes[class].filter(|test| test.error > 0.0)?;
            let sign = if all.mean < 0.0 { "+" } else { "−" };
            let notation = format!("v_# = {{m_k − m}}/{{s_k}} = {{# {sign} #}}/# = !");
            Some(formula!(notation, name, test.mean, all.mean.abs(), test.error, test.v))
        }
        Tests::Shares(all, level) => {
            let test = all.classes[class].get(level)?;
            let [in_class, overall] =
                [test.in_class, test.overall].map(|share| localizer.format_percent(share));
            Some(formula!("f_k = #, f = #, v_# = !", in_class, overall, name, test.v))
        }
    }
}

fn create_link_formula(link: &Link) -> FormulaBuilder {
    match link.statistic {
        Statistic::Eta2(tests) => {
            let anova = &tests.anova;
            formula!(
                "η^2 (#) = #/# = !",
                link.name,
                anova.between_ss,
                anova.total_ss(),
                anova.explained()
            )
        }
        Statistic::ChiSquare(value) => {
            formula!("χ^2 (#) = ∑ {(O − E)^2}/E = !", link.name, value)
        }
    }
}

impl Profiles {
    fn describe_class(&self, features: &[Feature], class: usize, localizer: &Localizer) -> String {
        let ranked = rank_in_class(features, class);
        let get_key = |feature: &Feature, score: Score| match (
            &feature.tests,
            feature.level,
            score.v > 0.0,
        ) {
            _ if score.p > SIGNIFICANCE_LEVEL => None,
            (Tests::Means(_), _, true) => Some("profiles-more"),
            (Tests::Means(_), _, false) => Some("profiles-less"),
            (_, None, true) => Some("profiles-over-represented"),
            (_, None, false) => Some("profiles-under-represented"),
            (_, Some(_), is_above) => is_above.then_some("profiles-often"),
        };
        let mut parts: Vec<(&str, Vec<String>)> = [
            "profiles-over-represented",
            "profiles-under-represented",
            "profiles-more",
            "profiles-less",
            "profiles-often",
        ]
        .map(|key| (key, Vec::new()))
        .to_vec();
        for &(index, score) in &ranked {
            let key = get_key(&features[index], score);
            if let Some(part) = parts.iter_mut().find(|part| Some(part.0) == key) {
                part.1.push(features[index].format_name(" = "));
            }
        }
        // The levels come first where one of them has the strongest test.
        if ranked.first().is_some_and(|entry| features[entry.0].level.is_some()) {
            parts.rotate_right(1);
        }
        let sentences: Vec<String> = parts
            .into_iter()
            .filter(|part| !part.1.is_empty())
            .map(|(key, names)| localize!(localizer, key, names = Argument::from_items(names)))
            .collect();
        if sentences.is_empty() {
            localizer.get_text("profiles-average")
        } else {
            sentences.join(" ")
        }
    }

    pub(super) fn create_tests_panel(&self, context: &FrameContext) -> Panel {
        let (localizer, description) = (context.localizer, &self.trace.description);
        let features = rank_features(description);
        let has_means = features.iter().any(|feature| matches!(feature.tests, Tests::Means(_)));
        let mut footnotes = vec![localizer.get_text("profiles-caution")];
        footnotes.extend(has_means.then(|| localizer.get_text("profiles-deviations")));
        let mut note_truncation = |key: &str, count: usize| {
            if count > MAX_ROW_COUNT {
                footnotes
                    .insert(0, localize!(localizer, key, shown = MAX_ROW_COUNT, count = count));
            }
        };
        let (title, headers, rows): (String, &[&str], Vec<Row>) = match self.get_class(context.step)
        {
            Some(class) => {
                let mut ranked = rank_in_class(&features, class);
                ranked.retain(|(index, score)| {
                    features[*index].level.is_none() || score.p <= SIGNIFICANCE_LEVEL
                });
                note_truncation("profiles-strongest", ranked.len());
                keep_strongest(&mut ranked, MAX_ROW_COUNT);
                let headers: &[&str] = match has_means {
                    true => &[
                        "column-variable",
                        "column-v",
                        "column-class-mean",
                        "column-overall-mean",
                        "column-class-deviation",
                        "column-overall-deviation",
                        "column-p",
                    ],
                    false => &[
                        "column-variable",
                        "column-v",
                        "column-class-share",
                        "column-overall-share",
                        "column-p",
                    ],
                };
                let create_row = |(index, score): (usize, Score)| {
                    let mut cells = format_cells(&features[index], class, localizer)?;
                    cells.resize(headers.len() - 2, String::new());
                    Some(create_test_row(
                        &features[index].format_name(" = "),
                        cells,
                        Some(score.p),
                        localizer,
                    ))
                };
                (
                    self.format_class_name(class, localizer),
                    headers,
                    ranked.into_iter().filter_map(create_row).collect(),
                )
            }
            None if context.step == 0 => {
                let links = rank_variables(description);
                note_truncation("profiles-strongest", links.len());
                let create_row = |link: &Link| {
                    let statistic = match link.statistic {
                        Statistic::Eta2(tests) => {
                            localizer.format_fixed(tests.anova.explained(), 3)
                        }
                        Statistic::ChiSquare(value) if has_means => {
                            format!("χ² = {}", localizer.format_number(value))
                        }
                        Statistic::ChiSquare(value) => localizer.format_number(value),
                    };
                    create_test_row(link.name, vec![statistic], link.p, localizer)
                };
                let has_chi_square =
                    links.iter().any(|link| matches!(link.statistic, Statistic::ChiSquare(_)));
                let statistic = match (has_means, has_chi_square) {
                    (true, true) => "column-eta2-or-chi-square",
                    (false, true) => "column-chi-square",
                    (_, false) => "column-eta2",
                };
                (
                    localizer.get_text("panel-variables"),
                    &["column-variable", statistic, "column-p"],
                    links.iter().take(MAX_ROW_COUNT).map(create_row).collect(),
                )
            }
            None => {
                note_truncation("listing-first", self.names.len());
                let create_row = |class: usize| Row {
                    detail: self.describe_class(&features, class, localizer),
                    swatch: Some(class),
                    ..Row::new(
                        self.format_class_name(class, localizer),
                        [localizer.format_number(self.colouring.sizes[class] as f64)],
                        Emphasis::Plain,
                    )
                };
                (
                    localizer.get_text("panel-classes"),
                    &["column-class", "column-size"],
                    (0..self.names.len().min(MAX_ROW_COUNT)).map(create_row).collect(),
                )
            }
        };
        Panel::from_table(
            "numbers",
            title,
            TextTable::new(headers, rows, localizer).with_footnote(footnotes.join(" ")),
        )
    }

    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, prepared) = (context.localizer, &self.cloud.prepared);
        let bar = prepared.compute_inertia_bar(&self.colouring.labels);
        let fallback = crate::methods::measure::create_cut_formula(prepared, self.names.len(), bar);
        let (explanation, line_index) = match self.get_class(context.step) {
            Some(class) => {
                let typical = &self.trace.typical[class];
                let format_rows = |rows: &[(usize, f64)]| {
                    Argument::from_items(rows.iter().take(3).map(|&(row, distance)| {
                        format!("{} ({})", prepared.names[row], localizer.format_number(distance))
                    }))
                };
                let features = rank_features(&self.trace.description);
                let formula = rank_in_class(&features, class)
                    .into_iter()
                    .find_map(|(index, _)| {
                        create_v_test_formula(&features[index], class, localizer)
                    })
                    .unwrap_or(fallback);
                let explanation = Explanation::new(
                    localize!(
                        localizer,
                        "profiles-class-title",
                        name = self.format_class_name(class, localizer),
                        count = self.colouring.sizes[class]
                    ),
                    self.describe_class(&features, class, localizer),
                )
                .with_sentences([localize!(
                    localizer,
                    "profiles-paragons",
                    names = format_rows(&typical.paragons)
                )])
                .with_sentences((!typical.distinctive.is_empty()).then(|| {
                    localize!(
                        localizer,
                        "profiles-distinctive",
                        names = format_rows(&typical.distinctive)
                    )
                }))
                .with_formula(formula);
                let (key, user_name) = self.names[class].clone();
                (
                    Explanation {
                        class_naming: Some((key, user_name.unwrap_or_default())),
                        ..explanation
                    },
                    1,
                )
            }
            None if context.step == 0 => {
                let links = rank_variables(&self.trace.description);
                let title = links.first().map_or_else(
                    || localizer.get_text("panel-links"),
                    |first| localize!(localizer, "profiles-links-title", name = first.name),
                );
                let definition = match links.first().map(|link| &link.statistic) {
                    Some(Statistic::ChiSquare(_)) => "profiles-links-chi-square",
                    _ => "profiles-links",
                };
                (
                    Explanation::new(title, format_class_sizes(&self.colouring.sizes, localizer))
                        .with_sentences([localizer.get_text(definition)])
                        .with_formula(links.first().map_or(fallback, create_link_formula)),
                    0,
                )
            }
            None => (
                Explanation::new(
                    localizer.get_text("profiles-all-title"),
                    localizer.get_text("profiles-all"),
                )
                .with_formula(fallback),
                2,
            ),
        };
        let next =
            if self.get_next_stop(context.step) < self.get_step_count() { "class" } else { "all" };
        explanation
            .with_algorithm("profiles", &["links", "class", "all"], Some(line_index), localizer)
            .with_next_label("profiles", next, localizer)
            .with_inertia(bar)
    }
}
