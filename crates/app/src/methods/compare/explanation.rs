//! The cross table, the table of the top cuts, and the explanation of each step.

use grappe_core::agreement::CrossTable;

use super::matching::ClassMatching;
use super::sides::TOP_CLASS_COUNTS;
use super::{Comparison, Phase, SideView};
use crate::methods::prelude::*;

/// The maximum number of classes of each side that the cross table displays.
const MAX_LISTED_CLASS_COUNT: usize = 16;
/// The minimum adjusted Rand index at which two different cuts are described as similar.
const MIN_SIMILAR_INDEX: f64 = 0.8;

impl SideView {
    fn format_status(&self, step: usize, localizer: &Localizer) -> String {
        let (frame, name) = (self.get_frame_index(step), self.format_name(localizer));
        let (count, is_last) = (
            self.frames[frame].sizes.iter().filter(|&&size| size > 0).count(),
            frame + 1 == self.frames.len(),
        );
        match self.side.pass_indices.get(frame) {
            Some(pass) => localize!(
                localizer,
                if is_last { "compare-settled" } else { "compare-at-pass" },
                name = name,
                pass = pass + 1
            ),
            None => localize!(localizer, "compare-at-classes", name = name, count = count),
        }
    }
}

impl Comparison {
    fn compute_cross_table(&self, step: usize) -> CrossTable {
        let [first, second] = [0, 1]
            .map(|side| &self.sides[side].frames[self.sides[side].get_frame_index(step)].labels);
        CrossTable::of(first, second)
    }

    pub(super) fn create_agreement_panel(&self, context: &FrameContext) -> Panel {
        let localizer = context.localizer;
        if self.phases[context.step] == Phase::Top {
            let create_row = |(linkage, indices): &(grappe_core::tree::Linkage, Vec<f64>)| {
                let create_cell = |&index: &f64| Cell {
                    shade: index.max(0.0),
                    emphasis: Emphasis::Winner.apply_if(index >= MIN_SIMILAR_INDEX),
                    ..localizer.format_fixed(index, 2).into()
                };
                Row::new(
                    localizer.get_text(&format!("run-{}", <&str>::from(linkage))),
                    indices.iter().map(create_cell),
                    Emphasis::Plain,
                )
            };
            let headers = [localizer.get_text("setting-k")]
                .into_iter()
                .chain(TOP_CLASS_COUNTS.take(self.top_agreements[0].1.len()).map(|k| k.to_string()))
                .collect();
            let footnote = localize!(
                localizer,
                "compare-top-legend",
                name = self.sides[0].format_name(localizer),
                least = localizer.format_fixed(MIN_SIMILAR_INDEX, 1)
            );
            return Panel::from_table(
                "agreement",
                localizer.get_text("panel-top"),
                TextTable {
                    headers,
                    rows: self.top_agreements.iter().map(create_row).collect(),
                    footnote,
                },
            )
            .with_width(0.9);
        }
        let table = self.compute_cross_table(context.step);
        let ClassMatching { orders: [row_classes, mut columns], counterparts: matching } =
            ClassMatching::new(&table);
        let is_final = table == self.table;
        let is_truncated = columns.len().max(row_classes.len()) > MAX_LISTED_CLASS_COUNT;
        columns.truncate(MAX_LISTED_CLASS_COUNT);
        let create_row = |a: usize| {
            let create_cell = |&b: &usize| {
                let count = table.count(a as u32, b as u32);
                let emphasis = Emphasis::Second.apply_if(
                    count > 0
                        && matching[b] != a
                        && !matches!(self.phases[context.step], Phase::Frame(_)),
                );
                let text =
                    if count > 0 { localizer.format_number(count as f64) } else { "·".to_owned() };
                Cell {
                    text,
                    shade: count as f64 / table.sizes[0][a] as f64,
                    emphasis,
                    target: is_final.then_some(Target::Pair(a, b)),
                }
            };
            let swatch = self.sides[0].frames[self.sides[0].get_frame_index(context.step)]
                .get_class_colour(a);
            Row {
                swatch,
                ..Row::new((a + 1).to_string(), columns.iter().map(create_cell), Emphasis::Plain)
            }
        };
        let format_class_name = |&class: &usize| {
            self.sides[1].side.category.as_ref().map_or_else(
                || (matching[class] + 1).to_string(),
                |category| category.1[class].clone(),
            )
        };
        let headers = [localizer.get_text("column-class")]
            .into_iter()
            .chain(columns.iter().map(format_class_name))
            .collect();
        let rows = row_classes.into_iter().take(MAX_LISTED_CLASS_COUNT).map(create_row).collect();
        let mut footnote = localize!(
            localizer,
            "compare-legend",
            first = self.sides[0].format_name(localizer),
            second = self.sides[1].format_name(localizer)
        );
        let cloud = self.sides[0].cloud.create_panel(String::new(), localizer);
        footnote.extend(
            (!cloud.hint.is_empty()).then(|| format!(" {} ({}).", cloud.title, cloud.hint)),
        );
        footnote.extend(is_truncated.then(|| {
            format!(" {}", localize!(localizer, "compare-hidden", count = MAX_LISTED_CLASS_COUNT))
        }));
        Panel::from_table(
            "agreement",
            localizer.get_text("panel-cross"),
            TextTable { headers, rows, footnote },
        )
        .with_width(0.9)
    }

    pub(super) fn create_explanation(&self, context: &FrameContext) -> Explanation {
        let (localizer, pairs, n) = (
            context.localizer,
            self.compute_cross_table(context.step).pairs(),
            self.sides[0].cloud.prepared.get_row_count(),
        );
        let index = formula!(
            "# = {# − #}/{# − #} = !",
            message!("symbol-ari"),
            pairs.together_in_both,
            pairs.expected(),
            pairs.most(),
            pairs.expected(),
            pairs.adjusted_rand()
        );
        let index = if pairs.most() > pairs.expected() {
            index
        } else {
            formula!("# = !", message!("symbol-ari"), pairs.adjusted_rand())
        };
        let explanation = match self.phases[context.step] {
            Phase::Frame(_) => {
                let [first, second] =
                    [0, 1].map(|side| self.sides[side].format_status(context.step, localizer));
                Explanation::new(
                    localize!(localizer, "compare-frame-title", first = first, second = second),
                    localizer.get_text("compare-frame"),
                )
                .with_formula(index)
            }
            Phase::Cross => {
                let mismatch_count =
                    self.list_highlighted_rows(&FrameContext { hover: None, ..*context }).len();
                Explanation::new(
                    localize!(localizer, "compare-cross-title", count = mismatch_count),
                    localizer.get_text("compare-cross"),
                )
                .with_formula(formula!(
                    "{# − #}/# = !",
                    n,
                    mismatch_count,
                    n,
                    Argument::from_share(1.0 - mismatch_count as f64 / n as f64)
                ))
            }
            Phase::Index => {
                let sentence = localize!(
                    localizer,
                    "compare-index",
                    both = pairs.together_in_both,
                    chance = pairs.expected(),
                    most = pairs.most()
                );
                Explanation::new(
                    localize!(localizer, "compare-index-title", index = pairs.adjusted_rand()),
                    sentence,
                )
                .with_formula(index)
            }
            Phase::Top => self.explain_top_cuts(localizer).with_formula(index),
        };
        let lines = ["frame", "cross", "index", "top"];
        let get_line_index = |step: usize| {
            (step + 1).saturating_sub(
                self.phases.iter().filter(|phase| matches!(phase, Phase::Frame(_))).count(),
            )
        };
        explanation
            .with_algorithm(
                "compare",
                &lines[..=get_line_index(self.get_step_count())],
                Some(get_line_index(context.step)),
                localizer,
            )
            .with_next_label(
                "compare",
                lines[get_line_index(self.get_next_stop(context.step))],
                localizer,
            )
    }

    fn explain_top_cuts(&self, localizer: &Localizer) -> Explanation {
        let second = self
            .top_agreements
            .iter()
            .find(|top| <&str>::from(top.0) == self.sides[1].side.method_name)
            .unwrap_or(&self.top_agreements[0]);
        let list_cuts = |is_listed: fn(f64) -> bool| -> Vec<usize> {
            TOP_CLASS_COUNTS
                .zip(&second.1)
                .filter(|(_, index)| is_listed(**index))
                .map(|(k, _)| k)
                .collect()
        };
        let equal_cuts = list_cuts(|index| index == 1.0);
        let similar_cuts = list_cuts(|index| (MIN_SIMILAR_INDEX..1.0).contains(&index));
        let title = match equal_cuts.len() + similar_cuts.len() {
            0 => "compare-top-none",
            count if count == second.1.len() => "compare-top-all",
            _ => "compare-top-some",
        };
        let [first, second] = [0, 1].map(|side| self.sides[side].format_name(localizer));
        let format_cuts = |key: &str, cuts: Vec<usize>| {
            let (cut_count, counts) = (cuts.len(), Argument::from_items(cuts));
            (cut_count > 0).then(|| {
                localize!(
                    localizer,
                    key,
                    first = &first,
                    second = &second,
                    cuts = cut_count,
                    counts = counts
                )
            })
        };
        Explanation { title: localizer.get_text(title), ..Explanation::default() }
            .with_sentences(format_cuts("compare-top-equal", equal_cuts))
            .with_sentences(format_cuts("compare-top-similar", similar_cuts))
            .with_sentences([localizer.get_text("compare-top")])
    }
}
