//! The tables that replace the matrix in the middle panel: the cheapest pairs, the next merges and
//! the classes.

use grappe_core::tree::Pair;
use grappe_i18n::localize;
use grappe_scene::Target;

use super::cost_matrix::MAX_MATRIX_CLASS_COUNT;
use super::{Agglomeration, Level, MAX_STAGE_CLASS_COUNT, Phase};
use crate::walkthrough::{Emphasis, FrameContext, Panel, Row, TextTable};

const MAX_LISTED_PAIR_COUNT: usize = 8;

impl Agglomeration {
    pub(super) fn create_cost_panel(&self, context: &FrameContext) -> Panel {
        let (localizer, phase) = (context.localizer, self.get_phase(context.step));
        let level = self.get_displayed_level(phase);
        let (title, text_table) = match phase {
            Phase::Cut => (
                "panel-classes",
                Some(self.cut.to_text_table(
                    "class-number",
                    &self.get_prepared_data().names,
                    context,
                )),
            ),
            _ if level.nodes.len() <= MAX_MATRIX_CLASS_COUNT => ("panel-costs", None),
            _ if level.stage.is_none() => {
                ("panel-coming", Some(self.create_next_merges_table(&level, context)))
            }
            Phase::Update(_) => {
                ("panel-new-costs", Some(self.create_cheapest_pairs_table(&level, context)))
            }
            _ => ("panel-cheapest", Some(self.create_cheapest_pairs_table(&level, context))),
        };
        Panel { text_table, ..Panel::new("costs", localizer.get_text(title), String::new()) }
    }

    fn create_pair_row(
        &self,
        nodes: [usize; 2],
        cost: f64,
        emphasis: Emphasis,
        context: &FrameContext,
    ) -> Row {
        let pair = format!("{} + {}", self.get_node_name(nodes[0]), self.get_node_name(nodes[1]));
        Row::new(pair, [context.localizer.format_number(self.heights.convert_cost(cost))], emphasis)
    }

    fn create_pair_table(
        &self,
        rows: Vec<Row>,
        footnote: String,
        context: &FrameContext,
    ) -> TextTable {
        TextTable::new(&["column-pair", "column-cost"], rows, context.localizer)
            .with_footnote(footnote)
    }

    fn create_cheapest_pairs_table(&self, level: &Level, context: &FrameContext) -> TextTable {
        let Some(stage) = &level.stage else { return TextTable::default() };
        let (phase, classes) = (self.get_phase(context.step), level.nodes.len());
        let is_same_pair = |x: &Pair, a, b| (x.a, x.b) == (a, b);
        let (pairs, count) = match phase {
            Phase::Update(merge) => {
                let new = self.tree.merges()[merge].a;
                (stage.cheapest(MAX_LISTED_PAIR_COUNT, &|a, b| a == new || b == new), classes - 1)
            }
            _ => {
                // In a tie, the pair that merges comes first.
                let next = self.tree.merges()[level.merge_count];
                let others =
                    stage.cheapest(MAX_LISTED_PAIR_COUNT - 1, &|a, b| !is_same_pair(&next, a, b));
                ([vec![next], others].concat(), classes * (classes - 1) / 2)
            }
        };
        let create_row = |(index, pair): (usize, &Pair)| {
            let emphasis = match (phase, index) {
                (Phase::Find(_) | Phase::Merge(_), 0) => Emphasis::Winner,
                (Phase::Find(_) | Phase::Merge(_), 1) => Emphasis::Second,
                _ if level
                    .get_hovered_slot(context)
                    .is_some_and(|slot| slot == pair.a || slot == pair.b) =>
                {
                    Emphasis::Pointed
                }
                (Phase::Update(merge), _)
                    if self
                        .get_updated_pair(merge, context)
                        .is_some_and(|updated| is_same_pair(&updated, pair.a, pair.b)) =>
                {
                    Emphasis::Pointed
                }
                _ => Emphasis::Plain,
            };
            let row = self.create_pair_row(
                [level.get_node(pair.a), level.get_node(pair.b)],
                pair.cost,
                emphasis,
                context,
            );
            Row { target: Some(Target::Pair(pair.a, pair.b)), ..row }
        };
        let footnote = localize!(
            context.localizer,
            "listing-cheapest",
            shown = pairs.len(),
            count = count,
            classes = MAX_MATRIX_CLASS_COUNT
        );
        self.create_pair_table(
            pairs.iter().enumerate().map(create_row).collect(),
            footnote,
            context,
        )
    }

    fn create_next_merges_table(&self, level: &Level, context: &FrameContext) -> TextTable {
        let is_found = matches!(self.get_phase(context.step), Phase::Find(_) | Phase::Merge(_));
        let create_row = |merge: usize| {
            let emphasis = if is_found && merge == level.merge_count {
                Emphasis::Winner
            } else {
                Emphasis::Plain
            };
            self.create_pair_row(
                self.dendrogram.layout.children[merge],
                self.tree.merges()[merge].cost,
                emphasis,
                context,
            )
        };
        let footnote =
            localize!(context.localizer, "listing-coming", classes = MAX_STAGE_CLASS_COUNT);
        self.create_pair_table(
            (level.merge_count..level.merge_count + MAX_LISTED_PAIR_COUNT)
                .map(create_row)
                .collect(),
            footnote,
            context,
        )
    }
}
