//! Draws a partition on the cloud: the colours of the individuals, and the hull of each class.

use grappe_scene::colouring::Colouring;
use grappe_scene::geometry::compute_convex_hull;
use grappe_scene::{ColourToken, FrameContext, Point, Scene, Stroke, point};

use super::plot::Plot;

impl Plot<'_> {
    /// Draws a translucent, rounded convex hull around each class of two or more individuals.
    pub fn draw_hulls(
        &self,
        scene: &mut Scene,
        classes: &Colouring,
        alpha: f64,
        context: &FrameContext,
    ) {
        let hulls = classes.get_hulls(&self.cloud.positions);
        let to_angle = |index: i32| f64::from(index) * std::f64::consts::FRAC_PI_8;
        let ring: Vec<Point> = (0..16)
            .map(|index| point(to_angle(index).cos(), to_angle(index).sin()) * (self.radius + 6.0))
            .collect();
        for (class, corners) in hulls.iter().filter(|_| alpha > 0.0) {
            let outline = corners.iter().flat_map(|&corner| {
                ring.iter().map(move |&offset| self.viewport.to_screen(corner) + offset)
            });
            let opacity =
                if classes.get_hovered_class(context) == Some(*class) { 0.3 } else { 0.14 };
            scene.draw_polygon(
                compute_convex_hull(outline.collect()),
                ColourToken::from_class(classes.get_class_colour(*class as usize))
                    .with_alpha(opacity * alpha),
                Stroke::NONE,
            );
        }
    }

    /// Draws the individuals, cross-fading from the colours of `before` to those of `after`.
    pub fn draw_colour_transition(
        &self,
        scene: &mut Scene,
        [before, after]: [&dyn Fn(usize) -> Option<usize>; 2],
        progress: f64,
    ) {
        let visible = self.get_visible_points(scene.size);
        if progress >= 1.0 {
            return self.draw_batches(scene, 1.0, &visible, after);
        }
        let (changing, unchanged): (Vec<_>, Vec<_>) =
            visible.iter().partition(|entry| before(entry.0) != after(entry.0));
        self.draw_batches(scene, 1.0, &unchanged, after);
        self.draw_batches(scene, 1.0 - progress, &changing, before);
        self.draw_batches(scene, progress, &changing, after);
    }

    /// Draws the hulls and the individuals, cross-fading from the partition `before` to `after`.
    pub fn draw_partition(
        &self,
        scene: &mut Scene,
        [before, after]: [&Colouring; 2],
        context: &FrameContext,
    ) {
        let progress = if std::ptr::eq(before, after) { 1.0 } else { context.progress };
        if progress < 1.0 {
            self.draw_hulls(scene, before, 1.0 - progress, context);
        }
        self.draw_hulls(scene, after, progress, context);
        self.draw_colour_transition(
            scene,
            [&|row| before.get_colour(row), &|row| after.get_colour(row)],
            progress,
        );
    }
}
