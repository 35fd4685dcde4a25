//! Draws one line for each individual with its deviation from a mean and, below them, the share
//! that each cut explains.

use grappe_scene::geometry::lerp;
use grappe_scene::{Viewport, axes};

use super::{Cuts, Phase};
use crate::methods::prelude::*;

/// Above this number of individuals, an evenly spaced sample of the ranks is drawn.
const MAX_DRAWN_ROW_COUNT: usize = 400;

impl Cuts {
    pub(super) fn draw_values(&self, context: &FrameContext, scene: &mut Scene) {
        let (prepared, localizer, phase) =
            (&self.prepared, context.localizer, self.get_phase(context.step));
        let (values, n) = (prepared.points.values(), prepared.get_row_count());
        let (current, before) =
            (self.get_analysis(context.step), self.get_analysis(context.step.saturating_sub(1)));
        let strip = (scene.size.y * 0.2).min(70.0);
        let pitch = (scene.size.y - 48.0 - strip) / n as f64;
        let font = ColourToken::Text.to_font(pitch.clamp(9.0, 12.0));
        let max_label_width = prepared
            .names
            .iter()
            .filter(|_| pitch >= 9.0)
            .map(|name| (scene.measure)(name, font.to_bold()))
            .fold(0.0, f64::max);
        let screen = Rect::new(
            max_label_width.min(scene.size.x * 0.3) + 8.0,
            24.0,
            scene.size.x - 4.0,
            scene.size.y - 24.0 - strip,
        );
        let (low, high) = (values[self.order[0]], values[self.order[n - 1]]);
        let view = Viewport {
            world: Rect::new(lerp(low, high, -0.04), 0.0, lerp(low, high, 1.04), n as f64),
            screen,
        };
        scene.viewport = Some(view);
        axes::draw_vertical_grid(scene, view, 60.0, localizer);

        let to_screen_x = |value: f64| view.to_screen(point(value, 0.0)).x;
        let grand_mean = prepared.points.mean()[0];
        scene.draw_line(
            point(to_screen_x(grand_mean), screen.min.y),
            point(to_screen_x(grand_mean), screen.max.y),
            ColourToken::Text.with_alpha(0.6).to_stroke(1.2),
        );
        for rank in (0..n - 1).step_by(n / MAX_DRAWN_ROW_COUNT + 1).chain([n - 1]) {
            let (row, y) = (self.order[rank], screen.min.y + (rank as f64 + 0.5) * pitch);
            let get_class_mean = |analysis: &(Colouring, grappe_core::anova::Anova)| {
                analysis.1.classes.centres.row(analysis.0.labels[row] as usize)[0]
            };
            let (dot, centre) = (
                point(to_screen_x(values[row]), y),
                point(
                    to_screen_x(lerp(
                        get_class_mean(&before),
                        get_class_mean(&current),
                        context.progress,
                    )),
                    y,
                ),
            );
            let (class, width) = (
                current.0.get_colour(row).filter(|_| phase != Phase::Total),
                (pitch * 0.3).clamp(1.0, 3.0),
            );
            if matches!(phase, Phase::Between | Phase::Test) {
                let animation_progress =
                    if phase == Phase::Between { context.progress } else { 1.0 };
                let shift = point(0.0, width);
                scene.draw_line(
                    centre + shift,
                    centre.lerp(point(to_screen_x(grand_mean), y), animation_progress) + shift,
                    ColourToken::Accent.to_stroke(width),
                );
            }
            scene.draw_line(
                dot,
                centre,
                ColourToken::from_class(class)
                    .with_alpha(if phase == Phase::Between { 0.25 } else { 0.7 })
                    .to_stroke(width),
            );
            let half_height = pitch.max(screen.get_size().y / MAX_DRAWN_ROW_COUNT as f64) / 2.0;
            scene.draw_line(
                centre - point(0.0, half_height),
                centre + point(0.0, half_height),
                ColourToken::from_class(class).to_stroke(1.6),
            );
            scene.draw_marks(
                vec![dot],
                Glyph::from_class(class),
                (pitch * 0.3).clamp(1.6, 5.0),
                ColourToken::from_class(class).to_paint(),
                Stroke::NONE,
            );
            scene.add_hit_point(dot, 6.0, Target::Individual(row), false);
            let is_hovered = context.get_hovered_individual() == Some(row);
            if pitch >= 9.0 {
                let font = if is_hovered { font.to_bold() } else { font };
                scene.draw_text(
                    point(screen.min.x - 6.0, y),
                    scene.truncate_text(&prepared.names[row], font, screen.min.x - 6.0),
                    font,
                    Anchor::End,
                );
            }
            if is_hovered {
                scene.draw_badge(
                    dot - point(0.0, 16.0),
                    &format!("{} · {}", prepared.names[row], localizer.format_number(values[row])),
                    ColourToken::Text.to_font(12.0),
                );
            }
        }
        self.draw_cuts(
            scene,
            view,
            Rect::new(screen.min.x, screen.max.y + 24.0, screen.max.x, scene.size.y - 1.0),
            context,
        );
    }

    fn draw_cuts(&self, scene: &mut Scene, view: Viewport, strip: Rect, context: &FrameContext) {
        let (to_screen_x, phase) =
            (|value: f64| view.to_screen(point(value, 0.0)).x, self.get_phase(context.step));
        let (values, cuts) = (&self.sorted.values, self.get_cuts(context.step));
        // The first search animates a cut along the whole axis.
        let sweep_progress = if phase == Phase::Best(2) { context.progress } else { 1.0 };
        let sweep_x = lerp(strip.min.x, strip.max.x, sweep_progress);
        let is_evaluated = |cut: usize| {
            if context.step > 3 {
                to_screen_x(values[cut - 1]) <= sweep_x
            } else {
                cuts.contains(&cut)
            }
        };
        let mut drawn_end_x = f64::MIN;
        for cut in (1..values.len()).filter(|&cut| is_evaluated(cut)) {
            let is_chosen =
                cut == if context.step > 3 { self.trace.best_cuts[1][0] } else { self.user_cut };
            let bar = Rect::new(
                to_screen_x(values[cut - 1]),
                lerp(strip.max.y, strip.min.y, self.compute_explained_share(cut)),
                to_screen_x(values[cut]).min(sweep_x),
                strip.max.y,
            );
            if is_chosen || bar.max.x > drawn_end_x + 1.0 {
                let paint = if is_chosen && sweep_progress == 1.0 && cuts.len() == 1 {
                    ColourToken::Accent.with_alpha(0.35)
                } else {
                    ColourToken::Muted.with_alpha(0.22)
                };
                let left =
                    if is_chosen || drawn_end_x == f64::MIN { bar.min.x } else { drawn_end_x };
                scene.draw_rounded_rect(
                    Rect {
                        min: point(left, bar.min.y),
                        max: point(bar.max.x.max(left + 1.0), bar.max.y),
                    },
                    0.0,
                    paint,
                    Stroke::NONE,
                );
                drawn_end_x = bar.max.x;
            }
            if bar.get_size().x > 44.0 && strip.get_size().y > 16.0 {
                scene.draw_text(
                    point(bar.get_centre().x, (bar.min.y + 9.0).min(strip.max.y - 7.0)),
                    context.localizer.format_percent(self.compute_explained_share(cut)),
                    ColourToken::Text.to_font(11.5),
                    Anchor::Middle,
                );
            }
        }
        scene.draw_line(
            point(strip.min.x, strip.max.y),
            strip.max,
            ColourToken::Grid.to_stroke(1.0),
        );
        let cut_xs = if sweep_progress < 1.0 {
            vec![sweep_x]
        } else {
            cuts.iter().map(|&cut| to_screen_x(self.get_threshold(cut))).collect()
        };
        for &cut_x in &cut_xs {
            scene.draw_line(
                point(cut_x, 18.0),
                point(cut_x, view.screen.max.y),
                ColourToken::Accent.to_stroke(1.8).to_dashed(),
            );
            scene.add_hit_area(
                Rect::new(cut_x - 12.0, 0.0, cut_x + 12.0, view.screen.max.y),
                Target::Cut,
                true,
            );
        }
        if let ([cut_x], 1.0) = (&cut_xs[..], sweep_progress) {
            let text = format!(
                "↔ {}",
                context.localizer.format_percent(self.compute_explained_share(cuts[0]))
            );
            let half =
                scene.measure_text(&text, ColourToken::Text.to_font(12.0).to_bold()).x / 2.0 + 8.0;
            let handle = scene.draw_handle(point(cut_x + half, 0.0), &text, 1.0);
            scene.add_hit_area(handle, Target::Cut, true);
        }
    }
}
