//! Draws the cloud in one frame: its marks, their labels, and the lines between them.

use std::rc::Rc;

use grappe_core::metric::Distance;
use grappe_scene::{
    Anchor, ColourToken, DataRecord, Glyph, Point, Rect, Scene, Stroke, Target, Viewport, labels,
    point,
};

use super::cloud::{Cloud, VisiblePoints};
use crate::walkthrough::FrameContext;

/// The maximum number of individuals for which all are labelled, where space permits.
const MAX_LABEL_COUNT: usize = 60;
/// Above this number of individuals, those that share a pixel are drawn once.
const MAX_UNTHINNED_POINT_COUNT: usize = 3_000;

#[derive(Clone, Copy)]
pub struct Plot<'a> {
    pub cloud: &'a Cloud,
    pub viewport: Viewport,
    /// The radius of an individual's mark, in pixels.
    pub radius: f64,
}

impl Plot<'_> {
    pub fn to_screen(self, point: &[f64]) -> Point {
        self.viewport.to_screen(self.cloud.project_point(point))
    }

    pub fn get_position(&self, individual: usize) -> Point {
        self.viewport.to_screen(self.cloud.positions[individual])
    }

    /// Draws the path along which a distance is measured: axis-parallel segments for the Manhattan
    /// distance, an arc in one dimension, and otherwise a straight line.
    pub fn draw_distance_path(
        &self,
        scene: &mut Scene,
        [from, to]: [Point; 2],
        animation_progress: f64,
        stroke: Stroke,
    ) {
        let prepared = &self.cloud.prepared;
        let path = match prepared.points.width() {
            1 => {
                let arc_height =
                    (0.3 * from.distance(to) + 8.0).min(self.viewport.screen.get_size().y * 0.4);
                let get_arc_position = |share: f64| {
                    from.lerp(to, share) - point(0.0, 4.0 * share * (1.0 - share) * arc_height)
                };
                (0..=24)
                    .map(|part| get_arc_position(animation_progress * f64::from(part) / 24.0))
                    .collect()
            }
            2 if prepared.metric.distance == Distance::Manhattan => {
                let corner = from.lerp(point(to.x, from.y), (2.0 * animation_progress).min(1.0));
                vec![from, corner, corner.lerp(to, (2.0 * animation_progress - 1.0).max(0.0))]
            }
            _ => vec![from, from.lerp(to, animation_progress)],
        };
        scene.draw_lines(path.windows(2).map(|pair| [pair[0], pair[1]]).collect(), stroke);
    }

    /// Draws a ring in the accent colour around each of `individuals`.
    pub fn draw_rings(
        &self,
        scene: &mut Scene,
        individuals: impl IntoIterator<Item = usize>,
        alpha: f64,
    ) {
        let positions = individuals
            .into_iter()
            .take(MAX_UNTHINNED_POINT_COUNT)
            .map(|row| self.get_position(row))
            .collect();
        scene.draw_rings(
            positions,
            self.radius + 4.0,
            ColourToken::Accent.with_alpha(alpha).to_stroke(1.8),
        );
    }

    /// Draws the individuals for which `get_class` returns `Some`, with the colour and glyph of
    /// their class.
    pub fn draw_marks(
        &self,
        scene: &mut Scene,
        alpha: f64,
        get_class: &dyn Fn(usize) -> Option<Option<usize>>,
    ) {
        self.draw_marks_at(scene, alpha, &|row| self.get_position(row), get_class);
    }

    /// Draws marks as `draw_marks` does, at the screen positions that `get_position` returns.
    pub fn draw_marks_at(
        &self,
        scene: &mut Scene,
        alpha: f64,
        get_position: &dyn Fn(usize) -> Point,
        get_class: &dyn Fn(usize) -> Option<Option<usize>>,
    ) {
        let included =
            (0..self.cloud.positions.len()).filter(|&row| alpha > 0.0 && get_class(row).is_some());
        let visible =
            self.thin_points(scene.size, &mut included.map(|row| (row, get_position(row))));
        self.draw_batches(scene, alpha, &visible, &|row| get_class(row).flatten());
    }

    /// Keeps the first individual in each square of 2 × 2 pixels, if the cloud has more than
    /// `MAX_UNTHINNED_POINT_COUNT` individuals.
    fn thin_points(
        &self,
        size: Point,
        points: &mut dyn Iterator<Item = (usize, Point)>,
    ) -> VisiblePoints {
        let columns = size.x as usize / 2 + 1;
        let mut is_covered = vec![
            false;
            if self.cloud.positions.len() > MAX_UNTHINNED_POINT_COUNT {
                columns * (size.y as usize / 2 + 1)
            } else {
                0
            }
        ];
        points
            .filter(|(_, position)| {
                let square = (position.y as usize / 2)
                    .saturating_mul(columns)
                    .saturating_add(position.x as usize / 2);
                !is_covered.get_mut(square).is_some_and(|square| std::mem::replace(square, true))
            })
            .collect()
    }

    /// Returns the thinned points of the whole cloud. The result is cached until the viewport
    /// changes.
    pub(super) fn get_visible_points(&self, size: Point) -> Rc<VisiblePoints> {
        let mut cache = self.cloud.visible_cache.borrow_mut();
        cache.take_if(|cache| cache.0 != self.viewport);
        let compute_points = || {
            self.thin_points(
                size,
                &mut (0..self.cloud.positions.len()).map(|row| (row, self.get_position(row))),
            )
        };
        cache.get_or_insert_with(|| (self.viewport, Rc::new(compute_points()))).1.clone()
    }

    pub(super) fn draw_batches(
        &self,
        scene: &mut Scene,
        alpha: f64,
        visible: &[(usize, Point)],
        get_class: &dyn Fn(usize) -> Option<usize>,
    ) {
        let (count, mut batches) = (self.cloud.positions.len(), vec![Vec::new(); 41]);
        for &(individual, position) in visible {
            batches[get_class(individual).map_or(0, |class| class % 40 + 1)].push(position);
        }
        for (batch, points) in batches.into_iter().enumerate() {
            let class = batch.checked_sub(1);
            let glyph = if count > MAX_UNTHINNED_POINT_COUNT {
                Glyph::Square
            } else {
                Glyph::from_class(class)
            };
            scene.draw_marks(
                points,
                glyph,
                self.radius,
                ColourToken::from_class(class).with_alpha(alpha),
                Stroke::NONE,
            );
        }
    }

    /// Adds hit targets and labels for the individuals, and draws a ring around the hovered one.
    /// Individuals in `focus` are labelled even if that displaces other labels. No label overlaps
    /// `occupied`.
    pub fn draw_labels_and_targets(
        &self,
        scene: &mut Scene,
        context: &FrameContext,
        focus: &[usize],
        mut occupied: Vec<Rect>,
    ) {
        let prepared = &self.cloud.prepared;
        if let Some(records) = &mut scene.records {
            records.extend((0..prepared.get_row_count()).map(|row| {
                DataRecord::Point(
                    prepared.names[row].clone(),
                    self.cloud.positions[row],
                    self.get_position(row),
                )
            }));
        }
        // A large cloud has a limited number of hit targets during an animation.
        let (visible, is_draggable) = (self.get_visible_points(scene.size), prepared.is_editable());
        for &(individual, position) in visible.iter().take(if context.progress < 1.0 {
            MAX_UNTHINNED_POINT_COUNT
        } else {
            usize::MAX
        }) {
            scene.add_hit_point(
                position,
                self.radius + 4.0,
                Target::Individual(individual),
                is_draggable,
            );
        }
        let hovered = match context.hover {
            Some(Target::Individual(row)) if row < prepared.get_row_count() => Some(row),
            _ => None,
        };
        scene.draw_rings(
            hovered.iter().map(|&row| self.get_position(row)).collect(),
            self.radius + 4.0,
            ColourToken::Text.to_stroke(2.0),
        );

        let font =
            ColourToken::Text.to_font(if prepared.get_row_count() > 20 { 10.5 } else { 12.0 });
        let format_label = |row: usize| {
            scene.truncate_text(&prepared.names[row], font, (scene.size.x * 0.42).min(170.0))
        };
        let (min_distance, frame) = (self.radius + 6.0, self.viewport.screen);
        let distances: &[f64] = if prepared.get_row_count() > 20 {
            &[min_distance]
        } else {
            &[
                min_distance,
                min_distance + 14.0,
                min_distance + 30.0,
                min_distance + 48.0,
                min_distance + 68.0,
            ]
        };
        let mut placed_labels: Vec<(usize, String, Rect)> = Vec::new();
        let obstacles = std::mem::take(&mut occupied);
        if prepared.get_row_count() <= if prepared.named { MAX_LABEL_COUNT } else { 20 } {
            let get_mark_bounds = |row| {
                Rect::from_centre(self.get_position(row), point(2.0, 2.0) * (self.radius + 0.5))
            };
            occupied.extend((0..prepared.get_row_count()).map(get_mark_bounds));
            for individual in 0..prepared.get_row_count() {
                let (text, from) = (format_label(individual), self.get_position(individual));
                if let Some(rect) = labels::find_label_position(
                    from,
                    1.0,
                    scene.measure_text(&text, font),
                    distances,
                    frame,
                    &occupied,
                ) {
                    occupied.push(rect.add_margin(1.0));
                    placed_labels.push((individual, text, rect));
                }
            }
        }
        // Labels keep their positions between steps, so those that overlap an obstacle are dropped,
        // not moved.
        placed_labels
            .retain(|label| !obstacles.iter().any(|obstacle| obstacle.overlaps_rect(label.2)));
        let priority_rows: Vec<usize> = hovered.iter().chain(focus).copied().collect();
        for &individual in &priority_rows {
            if placed_labels.iter().all(|label| label.0 != individual) {
                let priority_labels = placed_labels
                    .iter()
                    .filter(|label| priority_rows.contains(&label.0))
                    .map(|label| label.2.add_margin(3.0));
                let marks = priority_rows
                    .iter()
                    .map(|&row| Rect::from_centre(self.get_position(row), point(8.0, 8.0)));
                let occupied: Vec<Rect> =
                    priority_labels.chain(marks).chain(obstacles.iter().copied()).collect();
                let text = format_label(individual);
                let size = scene.measure_text(&text, font) + point(8.0, 4.0);
                if let Some(rect) = labels::find_label_position(
                    self.get_position(individual),
                    1.0,
                    size,
                    &[min_distance + 2.0, min_distance + 18.0],
                    frame,
                    &occupied,
                ) {
                    placed_labels.retain(|label| !label.2.overlaps_rect(rect));
                    placed_labels.push((individual, text, rect));
                }
            }
        }
        for (individual, text, rect) in placed_labels {
            let from = self.get_position(individual);
            let gap = rect.clamp_point(from).distance(from);
            if gap > min_distance + 6.0 {
                scene.draw_line(
                    from.lerp(rect.clamp_point(from), min_distance / gap),
                    rect.clamp_point(from),
                    ColourToken::Muted.with_alpha(0.5).to_stroke(1.0),
                );
            }
            if rect.get_size().y > font.size + 3.0 {
                scene.draw_badge(rect.get_centre(), &text, font);
            } else {
                let token = if priority_rows.contains(&individual) {
                    ColourToken::Accent
                } else {
                    ColourToken::Text
                };
                scene.draw_text(rect.get_centre(), text, token.to_font(font.size), Anchor::Middle);
            }
        }
    }
}
