//! Explains which k each criterion recommends, and why.

use grappe_core::gap::Rule;
use grappe_core::silhouette::{compute_peer_weight, compute_weighted_mean};

use super::{Choice, MAX_SAMPLE_SIZES, Phase};
use crate::methods::prelude::*;

impl Choice {
    /// Returns the sentence that explains why `criterion` recommends `k`.
    fn format_reason(&self, criterion: &str, k: usize, localizer: &Localizer) -> String {
        match (criterion, &self.trace.gap) {
            ("gains", _) => localize!(
                localizer,
                "choose-gains-why",
                k = k,
                gain = self.compute_gains()[k - 2],
                next = self.compute_gains().get(k - 1).copied().unwrap_or(0.0)
            ),
            ("elbow", _) => localize!(
                localizer,
                "choose-elbow-why",
                k = k,
                share =
                    localizer.format_percent(1.0 - self.trace.within[k - 1] / self.trace.within[0])
            ),
            ("gap", Some(gap)) if k == gap.observed.len() => {
                localize!(localizer, "choose-gap-rising", k = k)
            }
            ("gap", Some(gap)) => localize!(
                localizer,
                "choose-gap-why",
                rule = <&str>::from(self.rule),
                k = k,
                gap = gap.gaps()[k - 1]
            ),
            _ => localize!(
                localizer,
                "choose-silhouette-why",
                k = k,
                mean = self.compute_mean_widths()[k - 2]
            ),
        }
    }

    pub(super) fn create_recommendation_panel(&self, localizer: &Localizer) -> Panel {
        let create_row = |(criterion, _, k): (&str, Phase, usize)| Row {
            detail: self.format_reason(criterion, k, localizer),
            ..Row::new(
                localizer.get_text(&format!("choose-{criterion}-name")),
                [k.to_string()],
                Emphasis::Pointed.apply_if(k == self.k),
            )
            .with_target(Target::Item(k))
        };
        let footnote =
            (self.get_prepared_data().get_row_count() > MAX_SAMPLE_SIZES[1]).then(|| {
                localize!(
                    localizer,
                    "choose-sampled",
                    silhouettes = self.trace.sample.len(),
                    gap = MAX_SAMPLE_SIZES[1]
                )
            });
        let has_masses =
            self.trace.gap.is_some() && self.get_prepared_data().points.has_unequal_weights();
        let footnotes: Vec<String> = footnote
            .into_iter()
            .chain(has_masses.then(|| localizer.get_text("gap-without-masses")))
            .collect();
        let text_table = TextTable::new(
            &["column-criterion", "column-k"],
            self.list_recommendations().into_iter().map(create_row).collect(),
            localizer,
        );
        Panel::from_table(
            "numbers",
            localizer.get_text("panel-verdicts"),
            text_table.with_footnote(footnotes.join(" ")),
        )
    }

    pub(super) fn create_sums_panel(&self, localizer: &Localizer) -> Panel {
        let (within, weight) = (&self.trace.within, self.get_prepared_data().points.total_weight());
        let create_row = |k: usize| {
            let sums = within.get(k - 1).map_or(["–".to_owned(), "–".to_owned()], |within_k| {
                [*within_k, within[0] - within_k]
                    .map(|inertia| localizer.format_number(inertia * weight))
            });
            Row::new(k.to_string(), sums, Emphasis::Pointed.apply_if(k == self.k))
        };
        let text_table = TextTable::new(
            &["column-k", "cuts-within", "cuts-between"],
            (2..=self.colourings.len().min(5)).map(create_row).collect(),
            localizer,
        );
        Panel::from_table("numbers", localizer.get_text("column-squares"), text_table)
    }

    pub(super) fn create_class_widths_panel(&self, localizer: &Localizer) -> Panel {
        let classes = &self.colourings[self.k - 1];
        let labels: Vec<u32> = self.trace.sample.iter().map(|&row| classes.labels[row]).collect();
        let create_row = |class: usize| {
            let mean = compute_weighted_mean(
                &self.trace.widths[self.k - 2],
                &self.get_sample_masses(),
                &labels,
                Some(class as u32),
            );
            Row {
                swatch: Some(class),
                ..Row::new(
                    (class + 1).to_string(),
                    [
                        localizer.format_number(classes.sizes[class] as f64),
                        localizer.format_fixed(mean, 2),
                    ],
                    Emphasis::Plain,
                )
            }
        };
        let rows = (0..classes.sizes.len())
            .filter(|&class| classes.sizes[class] > 0)
            .map(create_row)
            .collect();
        Panel::from_table(
            "numbers",
            localizer.get_text("panel-classes"),
            TextTable::new(&["column-class", "column-size", "column-width"], rows, localizer),
        )
    }

    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, phase, recommendations) =
            (context.localizer, self.phases[context.step], self.list_recommendations());
        let bar = self.get_prepared_data().compute_inertia_bar(&self.trace.partitions[self.k - 1]);
        let share =
            crate::methods::measure::create_cut_formula(self.get_prepared_data(), self.k, bar);
        let get_recommended_k = |criterion: &str| {
            recommendations.iter().find(|entry| entry.0 == criterion).map_or(0, |entry| entry.2)
        };
        let explain_criterion = |criterion: &str| {
            let title = localize!(
                localizer,
                "choose-verdict-title",
                criterion = localizer.get_text(&format!("choose-{criterion}-name")),
                k = get_recommended_k(criterion)
            );
            Explanation::new(title, localizer.get_text(&format!("choose-{criterion}")))
                .with_sentences([self.format_reason(
                    criterion,
                    get_recommended_k(criterion),
                    localizer,
                )])
        };
        let disagreement =
            (get_recommended_k("gap") > get_recommended_k("silhouette")).then(|| {
                localizer.get_text(
                    if self.is_iris
                        && get_recommended_k("silhouette") == 2
                        && get_recommended_k("gap") == 3
                    {
                        "choose-iris"
                    } else {
                        "choose-differ"
                    },
                )
            });
        let (explanation, line) = match phase {
            Phase::Overview => {
                let mut counts: Vec<usize> = recommendations.iter().map(|entry| entry.2).collect();
                counts.sort_unstable();
                counts.dedup();
                let title = localize!(
                    localizer,
                    "choose-overview-title",
                    count = counts.len(),
                    counts = Argument::from_items(counts)
                );
                let create_suggestion = |&(criterion, phase, _): &(&str, Phase, usize)| {
                    SuggestedAction::new(
                        message!(format!("choose-{criterion}-name")),
                        Change::default().at(self.find_step(phase)),
                    )
                };
                (
                    Explanation::new(
                        title,
                        disagreement.unwrap_or_else(|| localizer.get_text("choose-overview")),
                    )
                    .with_formula(share)
                    .with_suggestions(recommendations.iter().map(create_suggestion)),
                    "overview",
                )
            }
            Phase::Gallery => (
                Explanation::new(
                    localizer.get_text("choose-gallery-title"),
                    localizer.get_text("choose-gallery"),
                )
                .with_formula(share),
                "overview",
            ),
            Phase::Gains => {
                let (k, within) = (get_recommended_k("gains"), &self.trace.within);
                (
                    explain_criterion("gains").with_formula(formula!(
                        "W_# − W_# = # − # = !",
                        k - 1,
                        k,
                        within[k - 2],
                        within[k - 1],
                        within[k - 2] - within[k - 1]
                    )),
                    "gains",
                )
            }
            Phase::Elbow => (
                explain_criterion("elbow").with_formula(formula!(
                    "W_# = !",
                    get_recommended_k("elbow"),
                    self.trace.within[get_recommended_k("elbow") - 1]
                )),
                "elbow",
            ),
            Phase::OwnClass | Phase::Neighbour | Phase::Widths => {
                (self.explain_silhouette(context), "silhouette")
            }
            Phase::Means => {
                let mean = self.compute_mean_widths()[get_recommended_k("silhouette") - 2];
                let n: f64 = self.get_sample_masses().iter().sum();
                let masses = if self.get_prepared_data().mass.is_some() { "n_i" } else { "" };
                (
                    explain_criterion("silhouette").with_formula(formula!(
                        format!("1/n ∑ {masses} s(i) = #/# = !"),
                        mean * n,
                        n,
                        mean
                    )),
                    "silhouette",
                )
            }
            Phase::Reference(reference_count) => {
                (self.explain_references(reference_count, localizer), "gap")
            }
            Phase::Gap => {
                (self.explain_gap(explain_criterion("gap"), get_recommended_k("gap")), "gap")
            }
        };
        let next = match self.phases[self.get_next_stop(context.step)] {
            Phase::Overview | Phase::Gallery => "gallery",
            Phase::Gains => "gains",
            Phase::Elbow => "elbow",
            Phase::OwnClass => "own",
            Phase::Neighbour => "neighbour",
            Phase::Widths => "widths",
            Phase::Means => "means",
            Phase::Reference(_) => "reference",
            Phase::Gap => "gap",
        };
        let lines: Vec<&str> =
            ["overview"].into_iter().chain(recommendations.iter().map(|entry| entry.0)).collect();
        explanation
            .with_algorithm(
                "choose",
                &lines,
                lines.iter().position(|name| *name == line),
                localizer,
            )
            .with_next_label("choose", next, localizer)
            .with_inertia(bar)
    }

    fn explain_silhouette(&self, context: &FrameContext) -> Explanation {
        let (localizer, index, labels) = (
            context.localizer,
            self.get_example_index(context),
            &self.trace.partitions[self.k - 1],
        );
        let (row, widths) = (self.trace.sample[index], &self.trace.widths[self.k - 2]);
        let (name, width) = (&self.get_prepared_data().names[row], widths[index]);
        let masses = self.get_prepared_data().points.weights();
        let members = self.trace.sample.iter().filter(|&&member| labels[member] == labels[row]);
        let peer_weight =
            compute_peer_weight(members.map(|&member| masses[member]).sum(), masses[row]);
        let ratio = match peer_weight > 0.0 {
            false => formula!("s(#) = !", name, width.width),
            true => formula!(
                "s(#) = {b − a}/{max(a, b)} = {# − #}/# = !",
                name,
                width.b,
                width.a,
                width.a.max(width.b),
                width.width
            ),
        };
        match self.phases[context.step] {
            Phase::OwnClass if peer_weight == 0.0 => Explanation::new(
                localize!(localizer, "choose-own-title", name = name),
                localizer.get_text("choose-alone"),
            )
            .with_formula(ratio),
            Phase::OwnClass => Explanation::new(
                localize!(localizer, "choose-own-title", name = name),
                localizer.get_text("choose-own"),
            )
            .with_formula(formula!(
                "a(#) = #/# = !",
                name,
                width.a * peer_weight,
                peer_weight,
                width.a
            )),
            Phase::Neighbour => {
                let title = localize!(
                    localizer,
                    "choose-neighbour-title",
                    name = name,
                    class = self.get_class_colour(width.neighbour) + 1
                );
                Explanation::new(title, localize!(localizer, "choose-neighbour", b = width.b))
                    .with_formula(ratio)
            }
            _ => {
                let sentence = localize!(
                    localizer,
                    "choose-widths",
                    count = widths.iter().filter(|entry| entry.width < 0.0).count()
                );
                Explanation::new(
                    localize!(
                        localizer,
                        "choose-widths-title",
                        k = self.k,
                        mean = self.compute_mean_widths()[self.k - 2]
                    ),
                    sentence,
                )
                .with_formula(ratio)
            }
        }
    }

    fn explain_references(&self, reference_count: usize, localizer: &Localizer) -> Explanation {
        let Some(gap) = &self.trace.gap else { return Explanation::default() };
        let k = self.k.min(gap.observed.len());
        let (mean, observed) = (
            gap.references[..reference_count].iter().map(|curve| curve[k - 1]).sum::<f64>()
                / reference_count as f64,
            gap.observed[k - 1],
        );
        let notation = format!(
            "gap(#) = E log W_# − log W = # {} # = !",
            if observed < 0.0 { "+" } else { "−" }
        );
        Explanation::new(
            localize!(
                localizer,
                "choose-reference-title",
                drawn = reference_count,
                count = gap.references.len()
            ),
            localizer.get_text("choose-reference"),
        )
        .with_formula(formula!(
            notation,
            k,
            message!("symbol-reference"),
            mean,
            observed.abs(),
            mean - observed
        ))
    }

    fn explain_gap(&self, explanation: Explanation, k: usize) -> Explanation {
        let Some((gaps, errors)) = self.trace.gap.as_ref().map(|gap| (gap.gaps(), gap.errors()))
        else {
            return explanation;
        };
        let formula = match gaps.get(k).filter(|_| self.rule == Rule::Tibshirani) {
            Some(&next) => formula!(
                "gap(#) = ! ≥ gap(#) − s_# = # − #",
                k,
                gaps[k - 1],
                k + 1,
                k + 1,
                next,
                errors[k]
            ),
            None => formula!("gap(#) = ! ± #", k, gaps[k - 1], errors[k - 1]),
        };
        let (label, [power, rule]) = if self.design.squared {
            ("choose-as-r", ["1", "first-max"])
        } else {
            ("choose-as-paper", ["2", "tibshirani"])
        };
        explanation.with_formula(formula).with_suggestions([SuggestedAction::new(
            message!(label),
            Change::of(&POWER, power).and(&RULE, rule).and(&BOX, "axes"),
        )])
    }
}
