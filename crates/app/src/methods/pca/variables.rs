//! The cloud of variables: arrows in a sphere, and their projections in the correlation circle.

use std::f64::consts::TAU;

use grappe_core::factors::Placed;
use grappe_scene::Viewport;

use super::{Pca, Phase};
use crate::methods::factor_views::MIN_QUALITY;
use crate::methods::prelude::*;
use crate::pictures::camera::Camera;

/// The maximum number of variables that have an arrow in the sphere.
const MAX_ARROW_COUNT: usize = 60;
/// The maximum number of variables whose pairs the table of angles lists.
const MAX_PAIRED_VARIABLE_COUNT: usize = 10;

fn create_circle_segments(to_screen: &dyn Fn(f64, f64) -> Point) -> Vec<[Point; 2]> {
    (0..72)
        .map(|part| {
            [part, part + 1]
                .map(|index| (f64::from(index) * TAU / 72.0).sin_cos())
                .map(|(sine, cosine)| to_screen(cosine, sine))
        })
        .collect()
}

pub fn compute_correlation(a: &Placed, b: &Placed) -> f64 {
    (0..a.coordinates.len())
        .map(|axis| a.cosine(axis) * b.cosine(axis))
        .sum::<f64>()
        .clamp(-1.0, 1.0)
}

impl Pca {
    /// Returns true if there are three individuals. The space of the variables then has three
    /// dimensions, and is displayed without projection.
    pub(super) fn is_whole_space(&self) -> bool {
        self.get_prepared_data().get_row_count() == 3
    }

    /// Returns the indices of the hovered pair of variables, or else of the first pair.
    pub(super) fn get_current_pair(&self, context: &FrameContext) -> [usize; 2] {
        match context.hover {
            Some(Target::Pair(a, b)) if a.max(b) < self.get_active_variables().len() => [a, b],
            _ => [0, 1.min(self.get_active_variables().len() - 1)],
        }
    }

    pub(super) fn create_angles_panel(&self, context: &FrameContext) -> Panel {
        let (localizer, variables) = (
            context.localizer,
            &self.get_active_variables()
                [..self.get_active_variables().len().min(MAX_PAIRED_VARIABLE_COUNT)],
        );
        let create_row = |(a, b): (usize, usize)| {
            let r = compute_correlation(&variables[a].1, &variables[b].1);
            let cells = [
                format!("{}°", localizer.format_fixed(r.acos().to_degrees(), 0)),
                localizer.format_fixed(r, 3),
            ];
            Row::new(
                format!("{} – {}", variables[a].0, variables[b].0),
                cells,
                Emphasis::Winner.apply_if(self.get_current_pair(context) == [a, b]),
            )
            .with_target(Target::Pair(a, b))
        };
        let rows = (0..variables.len())
            .flat_map(|a| (a + 1..variables.len()).map(move |b| (a, b)))
            .map(create_row)
            .collect();
        Panel::from_table(
            "numbers",
            localizer.get_text("panel-angles"),
            TextTable::new(&["column-pair", "column-angle", "column-correlation"], rows, localizer),
        )
    }

    /// Converts factor `coordinates` to 3D coordinates, in units of the longest arrow.
    fn to_sphere_coordinates(&self, coordinates: &[f64]) -> [f64; 3] {
        let (axes, max_length) = (
            self.map.get_axes(),
            self.get_active_variables()
                .iter()
                .map(|variable| variable.1.squared_length)
                .fold(0.0, f64::max)
                .sqrt(),
        );
        let get_coordinate = |dimension: usize| {
            if !self.is_whole_space() {
                return coordinates.get(dimension).copied().unwrap_or(0.0);
            }
            // The variable is the sum of its coordinates times the components, each a unit vector
            // over the individuals.
            let projection = self.map.project_individual(dimension);
            coordinates
                .iter()
                .zip(&axes.eigenvalues)
                .zip(&projection.coordinates)
                .map(|((share, value), score)| share * score * (projection.mass / value).sqrt())
                .sum()
        };
        [0, 1, 2].map(|dimension| get_coordinate(dimension) / max_length)
    }

    pub(super) fn draw_sphere(&self, context: &FrameContext, scene: &mut Scene) {
        let view = Viewport::fit_bounds(Rect::new(-1.0, -1.0, 1.0, 1.0), scene.get_bounds(), 20.0);
        Camera::enable_drag(scene, view);
        // Centred variables lie in the plane x + y + z = 0, which the camera initially faces.
        let turn_offset = if self.is_whole_space() { -100.0 } else { 0.0 };
        let camera = Camera { turn: self.camera.turn + turn_offset, ..self.camera };
        let (to_screen, is_dual) = (
            |coordinates: [f64; 3]| view.to_screen(camera.project_point(coordinates)),
            self.phases[context.step] == Phase::Duality,
        );
        let origin = to_screen([0.0; 3]);
        scene.draw_marks(
            vec![origin],
            Glyph::Circle,
            1.0 / view.get_pixel_size().x,
            ColourToken::Muted.with_alpha(0.05),
            ColourToken::Muted.with_alpha(0.6).to_stroke(1.0),
        );
        scene.draw_lines(
            [
                create_circle_segments(&|a, b| to_screen([a, b, 0.0])),
                create_circle_segments(&|a, b| to_screen([a, 0.0, b])),
                create_circle_segments(&|a, b| to_screen([0.0, a, b])),
            ]
            .concat(),
            ColourToken::Muted.with_alpha(0.3).to_stroke(1.0),
        );
        let mut axes = Vec::new();
        for dimension in 0..3 {
            let end = to_screen([0, 1, 2].map(|index| f64::from(index == dimension)));
            scene.draw_line(
                origin,
                end,
                ColourToken::Muted.with_alpha(0.6).to_stroke(1.0).to_dashed(),
            );
            if self.is_whole_space() {
                axes.push((self.get_prepared_data().names[dimension].as_str(), end));
            }
        }
        let (pair, animation_progress) =
            (self.get_current_pair(context), if is_dual { 1.0 } else { context.progress });
        let tips: Vec<[f64; 3]> = self
            .get_active_variables()
            .iter()
            .take(MAX_ARROW_COUNT)
            .map(|variable| {
                self.to_sphere_coordinates(&variable.1.coordinates)
                    .map(|value| value * animation_progress)
            })
            .collect();
        for (variable, &tip) in tips.iter().enumerate() {
            scene.draw_arrow(
                origin,
                to_screen(tip),
                0.0,
                if pair.contains(&variable) && !is_dual {
                    ColourToken::Accent.to_stroke(2.4)
                } else {
                    ColourToken::Class(1).to_stroke(1.8)
                },
            );
        }
        if let [Some(a), Some(b)] = pair.map(|index| tips.get(index).filter(|_| !is_dual)) {
            let get_arc_position = |share: f64| {
                let mixed = [0, 1, 2].map(|index| a[index] * (1.0 - share) + b[index] * share);
                to_screen(mixed.map(|value| {
                    0.3 * animation_progress * value
                        / mixed
                            .iter()
                            .map(|component| component * component)
                            .sum::<f64>()
                            .sqrt()
                            .max(1e-9)
                }))
            };
            scene.draw_lines(
                (0..24)
                    .map(|part| {
                        [part, part + 1].map(|index| get_arc_position(f64::from(index) / 24.0))
                    })
                    .collect(),
                ColourToken::Accent.to_stroke(1.6),
            );
        }
        let mut names: Vec<(&str, Point)> = self
            .get_active_variables()
            .iter()
            .zip(&tips)
            .map(|(variable, &tip)| (variable.0.as_str(), to_screen(tip)))
            .collect();
        for axis in (0..self.map.get_axes().axes.len().min(2)).filter(|_| is_dual) {
            let direction =
                self.to_sphere_coordinates(&[f64::from(axis == 0), f64::from(axis == 1)]);
            let tip = to_screen(direction.map(|value| {
                context.progress * value
                    / direction.iter().map(|component| component * component).sum::<f64>().sqrt()
            }));
            scene.draw_arrow(origin, tip, 0.0, ColourToken::Accent.to_stroke(3.0));
            names.insert(0, (["F₁", "F₂"][axis], tip));
        }
        scene.draw_labels(&[names, axes].concat(), ColourToken::Text.to_font(12.0));
    }

    /// Draws the correlations of the variables with the two axes, whatever the scaling.
    pub(super) fn draw_circle(&self, context: &FrameContext, scene: &mut Scene) {
        let ([a, b], localizer) = (self.map.cloud.plane, context.localizer);
        let view = Viewport::fit_bounds(Rect::new(-1.0, -1.0, 1.0, 1.0), scene.get_bounds(), 20.0);
        let (to_screen, origin) =
            (|x: f64, y: f64| view.to_screen(point(x, y)), view.to_screen(Point::default()));
        scene.draw_lines(
            [
                create_circle_segments(&to_screen),
                vec![
                    [to_screen(-1.0, 0.0), to_screen(1.0, 0.0)],
                    [to_screen(0.0, -1.0), to_screen(0.0, 1.0)],
                ],
            ]
            .concat(),
            ColourToken::Muted.with_alpha(0.6).to_stroke(1.0),
        );
        let format_axis_name = |axis: usize| {
            localize!(
                localizer,
                "axis-factor",
                axis = axis + 1,
                share = localizer.format_fixed_percent(self.map.get_axes().share(axis), 2)
            )
        };
        scene.draw_text(
            scene.size - point(0.0, 8.0),
            format_axis_name(a) + " →",
            ColourToken::Muted.to_font(11.5),
            Anchor::End,
        );
        scene.draw_text(
            point(0.0, 8.0),
            format!("↑ {}", format_axis_name(b)),
            ColourToken::Muted.to_font(11.5),
            Anchor::Start,
        );
        let count = if self.phases[context.step] == Phase::Supplement {
            self.variables.len()
        } else {
            self.get_active_variables().len()
        };
        let mut tips = Vec::new();
        for (variable, (name, projection)) in
            self.variables[..count].iter().enumerate().take(4 * MAX_ARROW_COUNT)
        {
            let is_supplementary = variable >= self.get_active_variables().len();
            let animation_progress =
                if is_supplementary || self.phases[context.step] == Phase::Circle {
                    context.progress
                } else {
                    1.0
                };
            let tip = to_screen(
                projection.cosine(a) * animation_progress,
                projection.cosine(b) * animation_progress,
            );
            let paint = match () {
                () if context.hover == Some(Target::Item(variable)) => {
                    ColourToken::Accent.to_paint()
                }
                () => ColourToken::Class(1 + usize::from(is_supplementary)).with_alpha(
                    if self.map.compute_quality(projection) < MIN_QUALITY { 0.4 } else { 1.0 },
                ),
            };
            let stroke = paint.to_stroke(if self.map.compute_quality(projection) < MIN_QUALITY {
                1.2
            } else {
                2.0
            });
            scene.draw_arrow(
                origin,
                tip,
                0.0,
                if is_supplementary { stroke.to_dashed() } else { stroke },
            );
            scene.add_hit_point(tip, 14.0, Target::Item(variable), false);
            tips.push((name.as_str(), tip));
        }
        scene.draw_labels(&tips, ColourToken::Text.to_font(12.0));
    }
}
