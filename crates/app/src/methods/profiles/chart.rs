//! Draws one line for each variable: its association with the partition, or the class means in
//! standard deviations.

use grappe_scene::{Viewport, axes};

use super::Profiles;
use super::ranking::{keep_strongest, rank_features, rank_in_class, select_for_all_classes};
use crate::methods::prelude::*;

/// The minimum height of a line, in pixels.
const MIN_PITCH: f64 = 13.0;
/// The height of the axis, in pixels.
const AXIS_HEIGHT: f64 = 22.0;
/// The height of the note on omitted lines, in pixels.
const NOTE_HEIGHT: f64 = 16.0;

impl Profiles {
    /// Returns the lines with the strongest tests that fit in `height`, and the omitted count.
    /// A line has a name, and its η² at step 0 or else its standardised deviation in each class.
    fn select_lines(&self, step: usize, height: f64) -> (Vec<(String, Vec<f64>)>, usize) {
        let (features, class_count) = (rank_features(&self.trace.description), self.names.len());
        let count = match features.len() {
            count if count as f64 * MIN_PITCH <= height => count,
            _ => ((height - NOTE_HEIGHT) / MIN_PITCH) as usize,
        };
        let indices: Vec<usize> = match self.get_class(step) {
            Some(class) => {
                let mut ranked = rank_in_class(&features, class);
                keep_strongest(&mut ranked, count);
                ranked.into_iter().map(|entry| entry.0).collect()
            }
            None if step == 0 => (0..count).collect(),
            None => select_for_all_classes(&features, class_count, count),
        };
        let create_line = |&index: &usize| {
            let feature = &features[index];
            let get_gap = |class| feature.get_score(class).map_or(0.0, |score| score.gap);
            let values = match step {
                0 => vec![feature.compute_eta2()],
                _ => (0..class_count).map(get_gap).collect(),
            };
            (feature.format_name(":"), values)
        };
        (indices.iter().map(create_line).collect(), features.len() - indices.len())
    }

    pub(super) fn draw_chart(&self, context: &FrameContext, scene: &mut Scene) {
        let mut height = scene.size.y - AXIS_HEIGHT;
        let (lines, omitted_count) = self.select_lines(context.step, height);
        let font = ColourToken::Text.to_font(11.5);
        if omitted_count > 0 {
            height -= NOTE_HEIGHT;
            let note = localize!(context.localizer, "profiles-not-drawn", count = omitted_count);
            let position = point(0.0, scene.size.y - NOTE_HEIGHT / 2.0);
            scene.draw_text(
                position,
                scene.truncate_text(&note, font, scene.size.x),
                ColourToken::Muted.to_font(11.5),
                Anchor::Start,
            );
        }
        let pitch = (height / lines.len().max(1) as f64).min(40.0);
        let left = lines
            .iter()
            .map(|line| (scene.measure)(&line.0, font))
            .fold(20.0, f64::max)
            .min(0.4 * scene.size.x)
            + 8.0;
        let max_value = lines
            .iter()
            .flat_map(|line| &line.1)
            .fold(1.0, |maximum, value| value.abs().max(maximum))
            * 1.05;
        let screen = Rect::new(left, 0.0, scene.size.x - 6.0, pitch * lines.len().max(1) as f64);
        let view = Viewport {
            world: Rect::new(if context.step == 0 { 0.0 } else { -max_value }, 0.0, max_value, 1.0),
            screen,
        };
        axes::draw_vertical_grid(scene, view, 40.0, context.localizer);
        let to_screen = |line: usize, value: f64| {
            point(view.to_screen(point(value, 0.0)).x, (line as f64 + 0.5) * pitch)
        };
        scene.draw_line(
            point(to_screen(0, 0.0).x, 0.0),
            point(to_screen(0, 0.0).x, screen.max.y),
            ColourToken::Muted.to_stroke(1.2),
        );
        let (class, half) = (self.get_class(context.step), point(0.0, 0.32 * pitch));
        for (line, (name, values)) in lines.iter().enumerate() {
            scene.draw_text(
                point(left - 6.0, to_screen(line, 0.0).y),
                scene.truncate_text(name, font, left - 6.0),
                font,
                Anchor::End,
            );
            if context.step < self.get_step_count() {
                let paint = class.map_or(ColourToken::Accent, ColourToken::Class).with_alpha(0.8);
                scene.draw_rounded_rect(
                    Rect::from_points([
                        to_screen(line, 0.0) - half,
                        to_screen(line, values[class.unwrap_or(0)] * context.progress) + half,
                    ]),
                    2.0,
                    paint,
                    Stroke::NONE,
                );
            }
        }
        for class in (0..self.names.len()).filter(|_| context.step == self.get_step_count()) {
            let positions: Vec<Point> = lines
                .iter()
                .enumerate()
                .map(|(line, entry)| to_screen(line, entry.1[class] * context.progress))
                .collect();
            scene.draw_lines(
                positions.windows(2).map(|pair| [pair[0], pair[1]]).collect(),
                ColourToken::Class(class).to_stroke(1.8),
            );
            scene.draw_marks(
                positions,
                Glyph::from_class(Some(class)),
                4.0,
                ColourToken::Class(class).to_paint(),
                Stroke::NONE,
            );
        }
    }
}
