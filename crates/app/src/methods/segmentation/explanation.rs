//! The table of splits, and the explanation of each step.

use grappe_core::distance::squared_distance;
use grappe_core::segmentation::Split;
use grappe_i18n::FormulaBuilder;

use super::{Phase, Segmentation};
use crate::methods::prelude::*;

impl Segmentation {
    fn format_share(&self, split: &Split, localizer: &Localizer) -> String {
        localizer
            .format_percent(split.gain / self.segments[0].sum_of_squares.max(f64::MIN_POSITIVE))
    }

    /// Formats the rules on the path from the root to `segment`.
    fn format_path(&self, mut segment: usize, localizer: &Localizer) -> String {
        let mut rules = Vec::new();
        let list_splits = || {
            self.segments
                .iter()
                .enumerate()
                .filter_map(|(parent, node)| Some((parent, node.split.as_ref()?)))
        };
        while let Some((parent, (split, left))) =
            list_splits().find(|(_, split)| (split.1..split.1 + 2).contains(&segment))
        {
            rules.insert(0, self.format_rule(split, segment - left, localizer));
            segment = parent;
        }
        if rules.is_empty() {
            localizer.get_text("segmentation-everyone")
        } else {
            rules.join(" › ")
        }
    }

    pub(super) fn create_splits_panel(&self, context: &FrameContext) -> Panel {
        let (localizer, candidates) = (context.localizer, self.get_candidates(context.step));
        let (title, is_final) = match self.phases[context.step] {
            Phase::Try(_, predictor) => (
                localize!(localizer, "panel-splits", name = &self.problem.predictors[predictor].0),
                false,
            ),
            Phase::Choose(_) => (localizer.get_text("panel-best-splits"), true),
            Phase::Start | Phase::End => {
                let create_row = |(index, leaf): (usize, usize)| {
                    let cells = [
                        localizer.format_number(self.segments[leaf].weight),
                        self.format_prediction(&self.segments[leaf], localizer),
                    ];
                    Row {
                        swatch: Some(index).filter(|_| context.step > 0),
                        ..Row::new(self.format_path(leaf, localizer), cells, Emphasis::Plain)
                    }
                };
                let rows = self
                    .list_leaves(context.step)
                    .into_iter()
                    .enumerate()
                    .map(create_row)
                    .collect();
                return Panel::from_table(
                    "splits",
                    localizer.get_text("panel-leaves"),
                    TextTable::new(
                        &["column-segment", "column-size", "column-value"],
                        rows,
                        localizer,
                    ),
                );
            }
        };
        let create_row = |(index, split): (usize, &Split)| {
            let is_shorter = |side: usize| {
                self.problem
                    .levels(split)
                    .is_none_or(|sides| sides[side].len() <= sides[1 - side].len())
            };
            let rule = self.format_rule(split, usize::from(!is_shorter(0)), localizer);
            let emphasis = if index == 0 {
                Emphasis::Winner
            } else {
                Emphasis::Pointed.apply_if(context.hover == Some(Target::Item(index)))
            };
            let name = if is_final && self.problem.levels(split).is_some() {
                localize!(
                    localizer,
                    "segmentation-rule",
                    name = &self.problem.predictors[split.predictor].0,
                    rule = rule
                )
            } else {
                rule
            };
            Row::new(name, [self.format_share(split, localizer)], emphasis)
                .with_target(Target::Item(index))
        };
        let footnote = if candidates.0.len() < candidates.1 {
            localize!(localizer, "listing-first", shown = candidates.0.len(), count = candidates.1)
        } else {
            String::new()
        };
        let text_table = TextTable::new(
            &["column-one-side", "column-explains"],
            candidates.0.iter().enumerate().map(create_row).collect(),
            localizer,
        );
        Panel::from_table("splits", title, text_table.with_footnote(footnote))
    }

    fn create_gain_formula(&self, split: &Split, step: usize) -> FormulaBuilder {
        let [a, b] = self.problem.segmenter.sides(
            &self.prepared.points,
            &self.segments[self.get_segment_index(step)],
            split,
        );
        let weights = formula!("{# × #}/# ×", a.weight, b.weight, a.weight + b.weight);
        let formula = match self.problem.is_category {
            true => formula!("{n_A n_B}/n ∑ (p_A − p_B)^2 =")
                .append_formula(weights)
                .append_formula(formula!("#", squared_distance(&a.mean, &b.mean))),
            false => formula!("{n_A n_B}/n (m_A − m_B)^2 =")
                .append_formula(weights)
                .append_formula(formula!("#^2", (a.mean[0] - b.mean[0]).abs())),
        };
        formula.append_formula(formula!("= !", split.gain))
    }

    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, candidates, root) =
            (context.localizer, self.get_candidates(context.step), &self.segments[0]);
        let leaves = self.list_leaves(context.step);
        let bar = InertiaBar::new(
            self.prepared.total_inertia,
            self.prepared
                .to_inertia(leaves.iter().map(|&leaf| self.segments[leaf].sum_of_squares).sum()),
        );
        let get_predictor_name = |predictor: usize| &self.problem.predictors[predictor].0;
        let (explanation, line_index) =
            match (self.phases[context.step], self.get_current_split(context)) {
                (Phase::Try(segment, predictor), None) => {
                    let explanation = Explanation::new(
                        localize!(
                            localizer,
                            "segmentation-same-title",
                            name = get_predictor_name(predictor)
                        ),
                        localize!(
                            localizer,
                            "segmentation-same",
                            segment = self.format_path(segment, localizer)
                        ),
                    );
                    (explanation.with_formula(bar.create_share_formula()), 1)
                }
                (Phase::Try(_, predictor), Some(split)) => {
                    let sentence = localize!(
                        localizer,
                        "segmentation-try",
                        left = self.format_rule(&split, 0, localizer),
                        right = self.format_rule(&split, 1, localizer),
                        share = self.format_share(&split, localizer)
                    );
                    (
                        Explanation::new(
                            localize!(
                                localizer,
                                "segmentation-try-title",
                                name = get_predictor_name(predictor),
                                count = candidates.1
                            ),
                            sentence,
                        )
                        .with_formula(self.create_gain_formula(&split, context.step)),
                        1,
                    )
                }
                (Phase::Choose(_), Some(split)) => {
                    let (winner, second) = (&candidates.0[0], candidates.0.get(1));
                    let reason = second.map_or_else(
                        || localizer.get_text("segmentation-only"),
                        |second| {
                            localize!(
                                localizer,
                                "segmentation-second",
                                name = get_predictor_name(second.predictor),
                                share = self.format_share(second, localizer)
                            )
                        },
                    );
                    let explanation = Explanation::new(
                        localize!(
                            localizer,
                            "segmentation-choose-title",
                            name = get_predictor_name(winner.predictor),
                            share = self.format_share(winner, localizer)
                        ),
                        localizer.get_text("segmentation-choose"),
                    );
                    (
                        explanation
                            .with_sentences([reason])
                            .with_formula(self.create_gain_formula(&split, context.step)),
                        2,
                    )
                }
                (Phase::End, _) => {
                    let title = localize!(
                        localizer,
                        "segmentation-end-title",
                        count = leaves.len(),
                        share = localizer.format_percent(bar.get_explained_share())
                    );
                    (
                        Explanation::new(
                            title,
                            localize!(localizer, "segmentation-end", target = &self.problem.target),
                        )
                        .with_formula(bar.create_share_formula()),
                        3,
                    )
                }
                _ => {
                    let notation = if self.problem.is_category {
                        "#_# = n (1 − ∑ p^2) = !"
                    } else {
                        "#_# = ∑ n (y − m)^2 = !"
                    };
                    let explanation = Explanation::new(
                        localize!(
                            localizer,
                            "segmentation-start-title",
                            target = &self.problem.target
                        ),
                        localizer.get_text("segmentation-start"),
                    );
                    (
                        explanation.with_formula(formula!(
                            notation,
                            message!("symbol-ss"),
                            message!("symbol-total"),
                            root.sum_of_squares
                        )),
                        0,
                    )
                }
            };
        let next = match self.phases[self.get_next_stop(context.step)] {
            Phase::Start | Phase::Try(..) => "try",
            Phase::Choose(_) => "choose",
            Phase::End => "end",
        };
        explanation
            .with_algorithm(
                "segmentation",
                &["start", "try", "choose", "end"],
                Some(line_index),
                localizer,
            )
            .with_next_label("segmentation", next, localizer)
            .with_inertia(Some(bar))
    }
}
