//! Draws the factor map, the tree, the bar chart of the gains, and the 3D tree above the map.

use grappe_core::criteria::largest_jump;
use grappe_scene::geometry::lerp;
use grappe_scene::series::Series;
use grappe_scene::{CLASS_COLOUR_COUNT, Viewport};

use super::{ComponentClustering, Phase};
use crate::methods::prelude::*;
use crate::pictures::camera::Camera;

/// The maximum number of gains in the bar chart.
const MAX_GAIN_COUNT: usize = 14;
/// The maximum number of merges in the 3D tree, counted from the root.
const MAX_3D_MERGE_COUNT: usize = 600;

impl ComponentClustering {
    pub(super) fn list_gains(&self) -> Vec<f64> {
        self.trace.hcpc.gains().into_iter().take(MAX_GAIN_COUNT).collect()
    }

    pub(super) fn draw_gains(&self, context: &FrameContext, scene: &mut Scene) {
        let (localizer, phase, values) =
            (context.localizer, self.phases[context.step], self.list_gains());
        let flags = vec![
            (largest_jump(&values), localizer.get_text("hcpc-flag-jump")),
            (self.trace.hcpc.suggested(), "HCPC".to_owned()),
        ];
        let series = Series {
            first: 2,
            bars: Some(if phase == Phase::Cut { self.get_class_count() - 1 } else { 0 }),
            flags: if phase == Phase::Tree { Vec::new() } else { flags },
            names: [localizer.get_text("setting-k"), localizer.get_text("axis-gain")],
            values,
            ..Series::default()
        };
        series.draw(
            scene,
            &context.with_progress(if phase == Phase::Tree { context.progress } else { 1.0 }),
        );
    }

    pub(super) fn draw_plane(&self, context: &FrameContext, scene: &mut Scene) {
        let plot = self.map.cloud.draw_axes(
            scene,
            &self.map.get_supplementary_positions(),
            context.localizer,
        );
        plot.draw_partition(
            scene,
            [
                &self.get_colouring(context.step.saturating_sub(1)),
                &self.get_colouring(context.step),
            ],
            context,
        );
        let moved = self.list_moved_rows(context.step);
        plot.draw_rings(scene, moved.iter().copied(), 1.0);
        let label_bounds = self.map.draw_supplementary_rows(scene, &plot);
        plot.draw_labels_and_targets(scene, context, &moved[..moved.len().min(6)], label_bounds);
    }

    /// Draws the dendrogram. Branches have the colours of the cut, and leaves those of the
    /// consolidation.
    pub(super) fn draw_tree(&self, context: &FrameContext, scene: &mut Scene) {
        let (tree, cut) = (&self.dendrogram, self.find_step(Phase::Cut));
        let plot = tree.draw_axes(scene, &self.get_prepared_data().names, context.localizer);
        let animation_progress =
            if self.phases[context.step] == Phase::Tree { context.progress } else { 1.0 };
        plot.draw_branches(scene, &self.get_colouring(context.step.min(cut)), &|merge| {
            (merge as f64) < animation_progress * (tree.get_leaf_count() - 1) as f64
        });
        let moved = self.list_moved_rows(context.step);
        plot.draw_leaves(scene, &self.get_colouring(context.step), &moved, context);
        let marks = moved
            .iter()
            .map(|&leaf| plot.get_node_position(leaf))
            .filter(|&position| plot.view.screen.add_margin(1.0).contains_point(position))
            .collect();
        scene.draw_rings(marks, 6.5, ColourToken::Accent.to_stroke(1.8));
        if context.step >= cut {
            plot.draw_cut(
                scene,
                self.get_class_count(),
                true,
                &context.with_progress(if context.step == cut { context.progress } else { 1.0 }),
            );
        }
    }

    /// Draws the tree in 3D. Each class is above its centre on the map, at the height of its merge.
    pub(super) fn draw_space(&self, context: &FrameContext, scene: &mut Scene) {
        let (tree, prepared, cloud) = (&self.dendrogram, self.get_prepared_data(), &self.map.cloud);
        let (n, bounds) = (
            tree.get_leaf_count(),
            Rect::from_points(cloud.positions.iter().copied().chain([Point::default()])),
        );
        let radius = bounds.get_size().distance(Point::default()) / 2.0;
        let camera =
            Camera { turn: self.camera.turn, tilt: lerp(90.0, self.camera.tilt, context.progress) };
        let (tree_height, tilt) = (0.9 * radius, camera.tilt.to_radians());
        let top_y = tree_height * tilt.cos() + 0.6 * radius * tilt.sin();
        let depth = radius * tilt.sin();
        let view = Viewport::fit_bounds(
            Rect::new(-radius, -depth, radius, top_y.max(depth)),
            scene.get_bounds(),
            8.0,
        );
        Camera::enable_drag(scene, view);
        let max_height = tree.get_height(n - 2).max(f64::MIN_POSITIVE);
        let to_screen = |position: Point, height: f64| {
            view.to_screen(camera.project_point([
                position.x - bounds.get_centre().x,
                position.y - bounds.get_centre().y,
                tree_height * height / max_height,
            ]))
        };
        scene.draw_polygon(
            bounds.get_corners().into_iter().map(|corner| to_screen(corner, 0.0)).collect(),
            ColourToken::Muted.with_alpha(0.07),
            ColourToken::Muted.with_alpha(0.4).to_stroke(1.0),
        );
        for (axis, [from, to]) in cloud.plane.into_iter().zip([
            [point(bounds.min.x, 0.0), point(bounds.max.x, 0.0)],
            [point(0.0, bounds.min.y), point(0.0, bounds.max.y)],
        ]) {
            scene.draw_arrow(
                to_screen(from, 0.0),
                to_screen(to, 0.0),
                0.0,
                ColourToken::Muted.with_alpha(0.6).to_stroke(1.0),
            );
            scene.draw_text(
                to_screen(to, 0.0) + point(0.0, 11.0),
                localize!(context.localizer, "axis-number", axis = axis + 1),
                ColourToken::Muted.to_font(11.0),
                Anchor::Middle,
            );
        }

        let mut nodes: Vec<(Point, f64)> = cloud
            .positions
            .iter()
            .copied()
            .zip(prepared.points.weights().iter().copied())
            .collect();
        let (cut, classes, mut batches) = (
            &self.trace.classes.before,
            self.get_colouring(context.step),
            vec![Vec::new(); CLASS_COLOUR_COUNT + 1],
        );
        for (merge, children) in tree.layout.children.iter().enumerate() {
            let [a, b] = children.map(|child| nodes[child]);
            nodes.push((a.0.lerp(b.0, b.1 / (a.1 + b.1)), a.1 + b.1));
            let batch = if merge + self.get_class_count() < n {
                cut[tree.get_first_member(n + merge)] as usize % CLASS_COLOUR_COUNT
            } else {
                CLASS_COLOUR_COUNT
            };
            let stems = children.map(|child| {
                [tree.positions[child].y, tree.get_height(merge)]
                    .map(|height| to_screen(nodes[child].0, height))
            });
            batches[batch].extend(
                [stems[0], stems[1], [stems[0][1], stems[1][1]]]
                    .into_iter()
                    .filter(|_| merge + MAX_3D_MERGE_COUNT >= n),
            );
        }
        for (batch, lines) in batches.into_iter().enumerate() {
            scene.draw_lines(
                lines,
                ColourToken::from_class((batch < CLASS_COLOUR_COUNT).then_some(batch))
                    .to_stroke(if n > 60 { 1.0 } else { 1.8 }),
            );
        }
        let mut plot =
            cloud.draw_axes(&mut Scene::new(scene.size, scene.measure), &[], context.localizer);
        plot.radius = plot.radius.min(4.0);
        let get_leaf_position = |row: usize| to_screen(cloud.positions[row], 0.0);
        plot.draw_marks_at(scene, 1.0, &get_leaf_position, &|row| Some(classes.get_colour(row)));
        scene.draw_rings(
            self.list_moved_rows(context.step)
                .into_iter()
                .take(2_000)
                .map(get_leaf_position)
                .collect(),
            plot.radius + 4.0,
            ColourToken::Accent.to_stroke(1.8),
        );
        let labels: Vec<(&str, Point)> = (0..n)
            .filter(|&row| {
                n <= 60 && prepared.named || context.get_hovered_individual() == Some(row)
            })
            .map(|row| (prepared.names[row].as_str(), get_leaf_position(row)))
            .collect();
        scene.draw_labels(&labels, ColourToken::Text.to_font(11.0));
    }
}
