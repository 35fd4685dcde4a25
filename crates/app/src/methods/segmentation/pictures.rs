//! Draws the target against a predictor, and the tree of segments.

use grappe_core::segmentation::{Predictor, Rule, Segment};
use grappe_scene::axes;
use grappe_scene::geometry::lerp;

use super::{Phase, Segmentation};
use crate::methods::prelude::*;

/// Above this number of individuals, an evenly spaced sample is drawn.
const MAX_DRAWN_ROW_COUNT: usize = 1_500;

/// Returns the range of `values`, extended by a margin.
fn compute_padded_range(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let Rect { min, max } = Rect::from_points(values.map(|value| point(value, 0.0)));
    let margin = if max.x > min.x { 0.1 * (max.x - min.x) } else { max.x.abs().max(1.0) };
    [min.x - margin, max.x + margin]
}

impl Segmentation {
    /// Plots the target (y) against the predictor's levels or values, or else against the segments
    /// (x).
    pub(super) fn draw_target(&self, context: &FrameContext, scene: &mut Scene) {
        let (localizer, points, segment) = (
            context.localizer,
            &self.prepared.points,
            &self.segments[self.get_segment_index(context.step)],
        );
        let (level, split) = (self.get_dominant_column(segment), self.get_current_split(context));
        let groups: Vec<Segment> = match &split {
            Some(split) => self.problem.segmenter.sides(points, segment, split).to_vec(),
            None if matches!(self.phases[context.step], Phase::Try(..)) => vec![segment.clone()],
            None => self
                .list_leaves(context.step)
                .into_iter()
                .map(|leaf| self.segments[leaf].clone())
                .collect(),
        };
        // The levels are laid out side by side, starting with those on the left of the split.
        let (mut slots, mut names) =
            (Vec::new(), (1..=groups.len()).map(|number| number.to_string()).collect::<Vec<_>>());
        if let Some((split, Rule::Levels(sides))) = split.as_ref().map(|split| (split, &split.rule))
        {
            (slots, names) =
                (sides.concat(), self.problem.levels(split).unwrap_or_default().concat());
        }
        let predictor =
            split.as_ref().map(|split| &self.problem.segmenter.predictors[split.predictor]);
        let get_jitter = |row: usize| 0.5 + 0.5 * ((row as f64 * 0.618_034).fract() - 0.5);
        let get_x = |group: usize, row: usize| match predictor {
            Some(Predictor::Numbers(values)) => values[row],
            Some(Predictor::Categories(codes)) => {
                slots.iter().position(|&level| level == codes[row]).unwrap_or(0) as f64
                    + get_jitter(row)
            }
            None => group as f64 + get_jitter(row),
        };
        let numeric_predictor = split
            .as_ref()
            .filter(|_| slots.is_empty())
            .map(|split| self.problem.predictors[split.predictor].0.as_str());
        let [left, right] = if numeric_predictor.is_some() {
            compute_padded_range(segment.rows.iter().map(|&row| get_x(0, row)))
        } else {
            [0.0, names.len() as f64]
        };
        let [low, high] = compute_padded_range(points.rows().map(|row| row[level]));
        let y_title = if self.problem.is_category {
            localize!(localizer, "segmentation-share-of", level = &self.prepared.variables[level])
        } else {
            String::new()
        };
        let view = axes::draw_frame(
            scene,
            Rect::new(left, low, right, high),
            [numeric_predictor.unwrap_or_default(), &y_title],
            localizer,
        );
        let slot_width = view.screen.get_size().x / names.len() as f64;
        for (slot, name) in
            names.iter().enumerate().filter(|_| numeric_predictor.is_none() && slot_width > 10.0)
        {
            // Labels alternate between two lines, which doubles the width available to each.
            let label_position = point(
                view.to_screen(point(slot as f64 + 0.5, 0.0)).x,
                view.screen.max.y + 10.0 + 13.0 * (slot % 2) as f64,
            );
            let width = (2.0 * slot_width - 6.0).min(2.0 * (scene.size.x - label_position.x));
            scene.draw_text(
                label_position,
                scene.truncate_text(name, axes::TICK_FONT, width),
                axes::TICK_FONT,
                Anchor::Middle,
            );
        }

        let (overall, max_weight) = (
            view.to_screen(point(0.0, segment.mean[level])).y,
            points.weights().iter().copied().fold(0.0, f64::max),
        );
        scene.draw_line(
            point(view.screen.min.x, overall),
            point(view.screen.max.x, overall),
            ColourToken::Muted.to_stroke(1.2).to_dashed(),
        );
        let max_radius = (120.0 / (segment.rows.len() as f64).sqrt())
            .clamp(4.0, if self.prepared.mass.is_some() { 20.0 } else { 10.0 })
            / 2.0;
        for (index, group) in groups.iter().enumerate() {
            let class = Some(index).filter(|_| groups.len() > 1);
            let get_position =
                |row: usize| view.to_screen(point(get_x(index, row), points.row(row)[level]));
            for &row in group.rows.iter().step_by(segment.rows.len() / MAX_DRAWN_ROW_COUNT + 1) {
                let radius = (max_radius * (points.weights()[row] / max_weight).sqrt()).max(1.5);
                scene.draw_marks(
                    vec![get_position(row)],
                    Glyph::from_class(class),
                    radius,
                    ColourToken::from_class(class).with_alpha(0.7),
                    Stroke::NONE,
                );
                scene.add_hit_point(
                    get_position(row),
                    radius + 2.0,
                    Target::Individual(row),
                    false,
                );
            }
            let span =
                Rect::from_points(group.rows.iter().map(|&row| get_position(row))).add_margin(10.0);
            let y =
                lerp(overall, view.to_screen(point(0.0, group.mean[level])).y, context.progress);
            scene.draw_line(
                point(span.min.x, y),
                point(span.max.x, y),
                ColourToken::from_class(class).to_stroke(2.6),
            );
            if let Some(row) =
                context.get_hovered_individual().filter(|row| group.rows.contains(row))
            {
                scene.draw_badge(
                    get_position(row) - point(0.0, 18.0),
                    &self.prepared.names[row],
                    ColourToken::Text.to_font(12.0),
                );
            }
        }
    }

    pub(super) fn draw_segments(&self, context: &FrameContext, scene: &mut Scene) {
        let (localizer, leaves) = (context.localizer, self.list_leaves(context.step));
        let rows =
            self.segments.iter().map(|segment| segment.depth).max().unwrap_or(0) as f64 + 1.0;
        let (slot_width, height) =
            (scene.size.x / leaves.len() as f64, (scene.size.y / rows - 14.0).clamp(26.0, 62.0));
        // Each segment spans its leaves. Children have higher indices than their parents.
        let mut spans: Vec<Option<[f64; 2]>> = vec![None; self.segments.len()];
        leaves.iter().enumerate().for_each(|(leaf_index, &leaf)| {
            spans[leaf] =
                Some([leaf_index as f64 * slot_width, (leaf_index + 1) as f64 * slot_width])
        });
        let mut rules = vec![localizer.get_text("segmentation-everyone"); self.segments.len()];
        for (segment, (split, left)) in (0..self.segments.len())
            .rev()
            .filter_map(|index| Some((index, self.get_applied_split(index, context.step)?)))
        {
            spans[segment] =
                spans[*left].zip(spans[left + 1]).map(|(left, right)| [left[0], right[1]]);
            (0..2).for_each(|side| rules[left + side] = self.format_rule(split, side, localizer));
        }
        let compute_bounds = |segment: usize| {
            let [from, to] = spans[segment]?;
            let y = (self.segments[segment].depth as f64 + 0.5) * scene.size.y / rows;
            Some(Rect::from_centre(
                point(from.midpoint(to), y),
                point((to - from - 5.0).min(210.0), height),
            ))
        };
        let rects: Vec<Option<Rect>> = (0..self.segments.len()).map(compute_bounds).collect();
        let newest = self
            .get_applied_split(self.get_segment_index(context.step), context.step)
            .filter(|_| matches!(self.phases[context.step], Phase::Choose(_)))
            .map(|applied_split| applied_split.1);
        for (index, rect) in
            rects.iter().enumerate().filter_map(|(index, rect)| Some((index, (*rect)?)))
        {
            for child in self
                .get_applied_split(index, context.step)
                .into_iter()
                .flat_map(|applied_split| [rects[applied_split.1], rects[applied_split.1 + 1]])
                .flatten()
            {
                scene.draw_line(
                    point(rect.get_centre().x, rect.max.y),
                    point(child.get_centre().x, child.min.y),
                    ColourToken::Muted.to_stroke(1.2),
                );
            }
            let side = newest.and_then(|left| index.checked_sub(left)).filter(|&side| side < 2);
            let colour = if self.phases[context.step] == Phase::End {
                leaves.iter().position(|&leaf| leaf == index)
            } else {
                side
            };
            let is_current = index == self.get_segment_index(context.step)
                && self.phases[context.step] != Phase::End;
            let alpha = if side.is_some() { context.progress } else { 1.0 };
            let stroke = if is_current {
                ColourToken::Accent.to_stroke(2.0)
            } else {
                ColourToken::from_class(colour).with_alpha(0.6 * alpha).to_stroke(1.2)
            };
            scene.draw_rounded_rect(
                rect,
                7.0,
                ColourToken::from_class(colour).with_alpha(0.12 * alpha),
                stroke,
            );
            let (segment, token) = (&self.segments[index], ColourToken::Text.with_alpha(alpha));
            let lines = [
                (rules[index].clone(), token.to_font(11.0)),
                (self.format_prediction(segment, localizer), token.to_font(12.5).to_bold()),
                (format!("n = {}", localizer.format_number(segment.weight)), token.to_font(11.0)),
            ];
            let count = if height > 44.0 { 3 } else { 2 };
            for (line, (text, font)) in lines.into_iter().take(count).enumerate() {
                let y =
                    (line as f64 - (count - 1) as f64 / 2.0) * (height / count as f64).min(16.0);
                scene.draw_text(
                    rect.get_centre() + point(0.0, y),
                    scene.truncate_text(&text, font, rect.get_size().x - 6.0),
                    font,
                    Anchor::Middle,
                );
            }
        }
    }
}
