//! The partly filled distance matrix, and the table of nearest neighbours.

use super::{Distances, Phase};
use crate::methods::prelude::*;

impl Distances {
    pub(super) fn create_matrix_panel(&self, context: &FrameContext) -> Panel {
        let (localizer, prepared, phase) =
            (context.localizer, &self.cloud.prepared, self.phases[context.step]);
        let has_sums = matches!(phase, Phase::Sums | Phase::Variance);
        let max_distance = prepared
            .get_space()
            .between(self.neighbours.farthest_pair[0], self.neighbours.farthest_pair[1])
            .max(f64::MIN_POSITIVE);
        let create_cell = |i: usize, j: usize| {
            let ([a, b], later) =
                ([self.matrix_rows[i], self.matrix_rows[j]], (i.max(j), i.min(j)));
            let is_known = match phase {
                Phase::Start => i == j,
                Phase::Cell(column, row) => i == j || later <= (row, column),
                _ => true,
            };
            let distance = prepared.get_space().between(a, b);
            let emphasis = match self.get_current_pair(context) {
                Some(pair) if pair == [a, b] || pair == [b, a] => {
                    if i > j {
                        Emphasis::Winner
                    } else {
                        Emphasis::Second
                    }
                }
                _ => Emphasis::Plain,
            };
            let target = (i != j).then_some(Target::Pair(a.min(b), a.max(b)));
            if is_known {
                Cell {
                    text: localizer.format_number(distance),
                    shade: distance / max_distance,
                    emphasis,
                    target,
                }
            } else {
                Cell::default()
            }
        };
        let create_row = |(i, &row): (usize, &usize)| {
            let emphasis = match () {
                () if row == self.neighbours.most_central() => Emphasis::Winner,
                () => Emphasis::Second.apply_if(row == self.neighbours.most_isolated()),
            };
            let sum = Cell {
                emphasis: emphasis.apply_if(phase == Phase::Sums),
                ..localizer.format_number(self.neighbours.row_sums[row]).into()
            };
            let cells = (0..self.matrix_rows.len())
                .map(|j| create_cell(i, j))
                .chain([if has_sums { sum } else { Cell::default() }]);
            let name = if prepared.named {
                format!("{}. {}", row + 1, prepared.names[row])
            } else {
                prepared.names[row].clone()
            };
            Row::new(
                name,
                cells,
                Emphasis::Pointed.apply_if(context.get_hovered_individual() == Some(row)),
            )
            .with_target(Target::Individual(row))
        };
        let format_header = |&row: &usize| {
            if prepared.named { (row + 1).to_string() } else { prepared.names[row].clone() }
        };
        let headers = [localizer.get_text("column-individual")]
            .into_iter()
            .chain(self.matrix_rows.iter().map(format_header))
            .chain([localizer.get_text(if self.has_masses() {
                "column-weighted-sum"
            } else {
                "column-sum"
            })])
            .collect();
        let is_truncated = self.matrix_rows.len() < prepared.get_row_count();
        let footnote = if is_truncated {
            localize!(
                localizer,
                "distances-part",
                shown = self.matrix_rows.len(),
                count = prepared.get_row_count()
            )
        } else {
            localizer.get_text("matrix-legend-point")
        };
        let text_table = TextTable {
            headers,
            rows: self.matrix_rows.iter().enumerate().map(create_row).collect(),
            footnote,
        };
        Panel::from_table("matrix", localizer.get_text("panel-matrix"), text_table).with_width(1.35)
    }

    pub(super) fn create_neighbours_panel(&self, context: &FrameContext) -> Panel {
        const MAX_ROW_COUNT: usize = 50;
        let (localizer, names, changed) =
            (context.localizer, &self.cloud.prepared.names, self.list_changed_rows());
        let is_standard = self.phases[context.step] == Phase::Standard;
        let create_row = |row: usize| {
            let [raw, standard] = [0, 1].map(|side| self.scalings[side].1.nearest[row]).map(
                |(neighbour, distance)| {
                    format!("{} ({})", names[neighbour], localizer.format_number(distance))
                },
            );
            let standard = if is_standard {
                Cell {
                    emphasis: Emphasis::Winner.apply_if(changed.contains(&row)),
                    ..standard.into()
                }
            } else {
                Cell::default()
            };
            Row::new(
                names[row].clone(),
                [raw.into(), standard],
                Emphasis::Pointed.apply_if(context.get_hovered_individual() == Some(row)),
            )
            .with_target(Target::Individual(row))
        };
        let rows: Vec<Row> = if names.len() <= MAX_ROW_COUNT || changed.is_empty() {
            (0..names.len()).take(MAX_ROW_COUNT).map(create_row).collect()
        } else {
            changed.iter().copied().take(MAX_ROW_COUNT).map(create_row).collect()
        };
        let footnote = if rows.len() < names.len() {
            localize!(localizer, "listing-first", shown = rows.len(), count = names.len())
        } else {
            String::new()
        };
        let text_table = TextTable::new(
            &["column-individual", "scale-none", "column-standardised"],
            rows,
            localizer,
        )
        .with_footnote(footnote);
        Panel::from_table("matrix", localizer.get_text("panel-neighbours"), text_table)
            .with_width(1.35)
    }
}
