//! The search for the axes in a plane: centre, scale, rotate an axis, and align the cloud with the
//! best two axes.

use std::f64::consts::{FRAC_PI_2, PI};

use grappe_scene::axes;
use grappe_scene::geometry::lerp;

use super::Phase;
use crate::methods::factor_views::FactorMap;
use crate::methods::prelude::*;

/// The initial angle of the best plane, in radians, if there are more than two variables.
const INITIAL_ANGLE: f64 = 0.6;

pub struct Search {
    /// The first two variables raw, centred and scaled, followed by the plane of the search.
    stages: [Cloud; 4],
    eigenvalues: [f64; 2],
    /// The angle of the best axis, in radians.
    pub best_angle: f64,
    /// The angle of the user's axis, in radians.
    pub user_angle: f64,
    /// It is −1 if the second axis lies clockwise from the first, and 1 otherwise.
    orientation: f64,
}

impl Search {
    pub fn new(map: &FactorMap, settings: &Settings) -> Self {
        let (prepared, axes) = (&map.cloud.prepared, map.get_axes());
        let to_point = |values: &[f64]| point(values[0], values.get(1).copied().unwrap_or(0.0));
        let (is_plane, first) = (prepared.points.width() <= 2, to_point(&axes.axes[0]));
        let best = if is_plane { first.y.atan2(first.x) } else { INITIAL_ANGLE };
        let side = axes
            .axes
            .get(1)
            .filter(|_| is_plane)
            .map_or(1.0, |second| first.rotate_angle(FRAC_PI_2).dot(to_point(second)).signum());
        let create_stage = |key: Option<&str>, get_position: &dyn Fn(&[f64]) -> Point| {
            let get_axis_name =
                |column: usize| Some(message!(key?, name = prepared.variables.get(column)?));
            Cloud::from_positions(
                prepared.clone(),
                prepared.points.rows().map(get_position).collect(),
                [0, 1].map(get_axis_name),
            )
        };
        let (raw, scaled) = (
            |row: &[f64]| to_point(&prepared.scaling.restore(row)),
            if prepared.is_standardised { "axis-standardised" } else { "axis-centred" },
        );
        let stages = [
            create_stage(Some("axis-raw"), &raw),
            create_stage(Some("axis-centred"), &|row| raw(row) - raw(&axes.origin)),
            create_stage(Some(scaled), &|row| to_point(row) - to_point(&axes.origin)),
            create_stage(is_plane.then_some(scaled), &|row| {
                point(axes.coordinate(row, 0), side * axes.coordinate(row, 1)).rotate_angle(best)
            }),
        ];
        let eigenvalues = [0, 1].map(|axis| axes.eigenvalues.get(axis).copied().unwrap_or(0.0));
        Self {
            stages,
            eigenvalues,
            best_angle: best,
            user_angle: settings.read::<f64>(&ANGLE).to_radians(),
            orientation: side,
        }
    }

    /// Returns the inertia of the cloud's projection on the axis at `angle`.
    pub fn compute_inertia(&self, angle: f64) -> f64 {
        lerp(self.eigenvalues[0], self.eigenvalues[1], (angle - self.best_angle).sin().powi(2))
    }

    pub fn compute_projections(&self, angle: f64) -> impl Iterator<Item = f64> {
        self.stages[3]
            .positions
            .iter()
            .map(move |position| position.dot(point(1.0, 0.0).rotate_angle(angle)))
    }

    /// Returns the angle of the displayed axis, which rotates to `best_angle` along the shorter
    /// arc.
    fn get_axis_angle(&self, phase: Phase, progress: f64) -> f64 {
        let gap = (self.user_angle - self.best_angle + FRAC_PI_2).rem_euclid(PI) - FRAC_PI_2;
        self.best_angle
            + gap
                * match phase {
                    Phase::Turn => 1.0,
                    Phase::Best => 1.0 - progress,
                    _ => 0.0,
                }
    }

    pub fn create_panel(&self, phase: Phase, localizer: &Localizer) -> Panel {
        let count = self.stages[0].prepared.points.width();
        let hint = match phase {
            Phase::Turn | Phase::Best | Phase::Second => localizer.get_text("pca-hint-turn"),
            Phase::Raw | Phase::Centre | Phase::Scale if count > 2 => {
                localize!(localizer, "plane-columns", count = count)
            }
            _ => String::new(),
        };
        let create_rotation_action = |key: &str, delta: f64| {
            SuggestedAction::new(
                message!(key),
                Change::of(
                    &ANGLE,
                    (self.user_angle.to_degrees() + delta).round().rem_euclid(180.0).abs(),
                ),
            )
        };
        let buttons = if phase == Phase::Turn {
            vec![
                ("↺", create_rotation_action("turn-left", 5.0)),
                ("↻", create_rotation_action("turn-right", -5.0)),
            ]
        } else {
            Vec::new()
        };
        Panel {
            buttons,
            ..Panel::new("search", localizer.get_text("panel-points"), hint).with_width(1.3)
        }
    }

    pub fn handle_gesture(gesture: &Gesture) -> Option<Change> {
        let position = gesture.get_position();
        let degrees = if gesture.panel == "search" {
            position.y.atan2(position.x).to_degrees()
        } else {
            position.x.clamp(0.0, 179.0)
        };
        (gesture.is_drag || gesture.target == Some(Target::Backdrop))
            .then(|| Change::of(&ANGLE, degrees.round().rem_euclid(180.0).abs()))
    }

    pub fn draw_cloud(&self, phase: Phase, context: &FrameContext, scene: &mut Scene) {
        let stage = (phase as usize).min(3);
        if phase < Phase::Turn || phase == Phase::Turn && context.progress < 1.0 {
            let (plot, get_position) = Cloud::draw_transition(
                [&self.stages[stage.saturating_sub(1)], &self.stages[stage]],
                context.progress,
                scene,
                context.localizer,
            );
            plot.draw_marks_at(scene, 1.0, &get_position, &|_| Some(Some(0)));
            let (weights, total) =
                (plot.cloud.prepared.points.weights(), plot.cloud.prepared.points.total_weight());
            let centre = weights.iter().enumerate().fold(Point::default(), |sum, (row, weight)| {
                sum + get_position(row) * (weight / total)
            });
            scene.draw_marks(
                vec![centre],
                Glyph::Diamond,
                6.0,
                ColourToken::Surface.to_paint(),
                ColourToken::Accent.to_stroke(2.0),
            );
            let label_bounds =
                scene.draw_labels(&[("g", centre)], ColourToken::Accent.to_font(13.0).to_bold());
            if context.progress == 1.0 {
                plot.draw_labels_and_targets(scene, context, &[], label_bounds);
            }
            return;
        }
        // The last step rotates the whole cloud until the best axis is horizontal.
        let rotation_progress = if phase == Phase::Rotate { context.progress } else { 0.0 };
        let rotate_position = |position: Point, share: f64| {
            let rotated = position.rotate_angle(-self.best_angle * share);
            point(rotated.x, rotated.y * lerp(1.0, self.orientation, share))
        };
        let cloud = &self.stages[3];
        let cloud = &Cloud::from_positions(
            cloud.prepared.clone(),
            cloud
                .positions
                .iter()
                .map(|&position| rotate_position(position, rotation_progress))
                .collect(),
            match rotation_progress {
                0.0 => cloud.axis_names.clone().unwrap_or_default(),
                _ => [1, 2].map(|axis: usize| {
                    Some(message!("axis-number", axis = axis)).filter(|_| rotation_progress == 1.0)
                }),
            },
        );
        let corners = [0.0, 1.0]
            .map(|share| {
                Rect::from_points(
                    self.stages[3]
                        .positions
                        .iter()
                        .map(|&position| rotate_position(position, share)),
                )
                .get_corners()
            })
            .concat();
        let plot = cloud.draw_axes_around(&corners, scene, context.localizer);
        let (view, origin) = (plot.viewport, plot.viewport.to_screen(Point::default()));
        if phase != Phase::Rotate {
            scene.add_hit_area(view.screen, Target::Backdrop, true);
        }
        scene.set_clip(Some(view.screen));
        let mut draw_axis = |angle: f64,
                             animation_progress: f64,
                             token: ColourToken,
                             shows_projections: bool| {
            let unit = rotate_position(point(1.0, 0.0).rotate_angle(angle), rotation_progress);
            let half_line = (view
                .to_screen(unit * view.world.get_size().x.max(view.world.get_size().y))
                - origin)
                * animation_progress;
            scene.draw_line(origin - half_line, origin + half_line, token.to_stroke(2.4));
            let drawn_rows = (0..cloud.positions.len())
                .step_by(cloud.positions.len() / 400 + 1)
                .filter(|_| shows_projections);
            let projection_lines: Vec<[Point; 2]> = drawn_rows
                .map(|row| {
                    [plot.get_position(row), view.to_screen(unit * cloud.positions[row].dot(unit))]
                })
                .collect();
            scene.draw_marks(
                projection_lines.iter().map(|segment| segment[1]).collect(),
                Glyph::Circle,
                3.0,
                token.with_alpha(animation_progress),
                Stroke::NONE,
            );
            scene.draw_lines(
                projection_lines,
                ColourToken::Muted.with_alpha(0.6 * animation_progress).to_stroke(1.0).to_dashed(),
            );
        };
        draw_axis(
            self.get_axis_angle(phase, context.progress),
            1.0,
            if phase < Phase::Second { ColourToken::Accent } else { ColourToken::Text },
            phase < Phase::Second,
        );
        if phase >= Phase::Second {
            draw_axis(
                self.best_angle + FRAC_PI_2,
                if phase == Phase::Second { context.progress } else { 1.0 },
                if phase == Phase::Second { ColourToken::Accent } else { ColourToken::Text },
                phase == Phase::Second,
            );
        }
        scene.set_clip(None);
        plot.draw_marks(scene, 1.0, &|_| Some(Some(0)));
        if rotation_progress == 0.0 || rotation_progress == 1.0 {
            plot.draw_labels_and_targets(scene, context, &[], Vec::new());
        }
    }

    /// Plots the projected inertia against the angle.
    pub fn draw_profile(&self, phase: Phase, context: &FrameContext, scene: &mut Scene) {
        let names = ["axis-angle", "axis-projected"].map(|key| context.localizer.get_text(key));
        let view = axes::draw_frame(
            scene,
            Rect::new(0.0, 0.0, 180.0, 1.2 * self.eigenvalues[0]),
            [&names[0], &names[1]],
            context.localizer,
        );
        scene.viewport = Some(view);
        scene.add_hit_area(view.screen, Target::Backdrop, phase != Phase::Rotate);
        let get_position =
            |angle: f64| view.to_screen(point(angle.to_degrees(), self.compute_inertia(angle)));
        scene.draw_lines(
            (0..90)
                .map(|part| {
                    [part, part + 1].map(|index| get_position(f64::from(index) * PI / 90.0))
                })
                .collect(),
            ColourToken::Text.to_stroke(1.8),
        );
        let angles = [
            (self.get_axis_angle(phase, context.progress), "λ₁ = ", true),
            (self.best_angle + FRAC_PI_2, "λ₂ = ", phase >= Phase::Second),
        ];
        for (angle, name, _) in angles.into_iter().filter(|entry| entry.2) {
            let position = get_position(angle.rem_euclid(PI));
            scene.draw_line(
                position,
                point(position.x, view.screen.max.y),
                ColourToken::Accent.to_stroke(1.4).to_dashed(),
            );
            scene.draw_marks(
                vec![position],
                Glyph::Circle,
                5.5,
                ColourToken::Accent.to_paint(),
                Stroke::NONE,
            );
            let name = if phase == Phase::Turn || phase == Phase::Best && context.progress < 1.0 {
                ""
            } else {
                name
            };
            scene.draw_badge(
                position - point(0.0, 17.0),
                &format!("{name}{}", context.localizer.format_number(self.compute_inertia(angle))),
                ColourToken::Accent.to_font(12.0).to_bold(),
            );
        }
    }
}
