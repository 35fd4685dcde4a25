//! Draws the nested hulls, the paths in the tree, the stacked Ward losses, and the scatter plot of
//! all pairs.

use grappe_core::random::Random;
use grappe_scene::{Viewport, axes};

use super::{Hierarchy, MAX_CLASS_COUNT, Phase};
use crate::methods::prelude::*;

impl Hierarchy {
    /// Returns the class counts of the finest and of the coarsest displayed partition.
    fn get_class_count_range(&self, phase: Phase) -> [usize; 2] {
        let n = self.dendrogram.get_leaf_count();
        if let Phase::Partition(k) = phase {
            [n.min(MAX_CLASS_COUNT).min(k + 3), k]
        } else {
            [n, n]
        }
    }

    pub(super) fn draw_cloud(&self, context: &FrameContext, scene: &mut Scene) {
        let (plot, phase) =
            (self.cloud.draw_axes(scene, &[], context.localizer), self.phases[context.step]);
        let [finest, k] = self.get_class_count_range(phase);
        // The hulls of the last few partitions are translucent, which shows their nesting.
        (k..=finest).for_each(|class_count| {
            plot.draw_hulls(
                scene,
                &self.get_partition(class_count),
                if class_count == k { 0.7 * context.progress } else { 0.55 },
                context,
            )
        });
        let pairs = self.list_selected_pairs(phase);
        pairs.iter().for_each(|pair| {
            plot.draw_distance_path(
                scene,
                pair.map(|row| plot.get_position(row)),
                context.progress,
                ColourToken::Accent.to_stroke(2.2),
            )
        });
        let (before, current) = (self.get_partition((k + 1).min(finest)), self.get_partition(k));
        plot.draw_colour_transition(
            scene,
            [&|row| before.get_colour(row), &|row| current.get_colour(row)],
            context.progress,
        );
        plot.draw_rings(scene, pairs.concat(), 1.0);
        plot.draw_labels_and_targets(scene, context, &pairs.concat(), Vec::new());
    }

    pub(super) fn draw_tree(&self, context: &FrameContext, scene: &mut Scene) {
        let (tree, phase) = (&self.dendrogram, self.phases[context.step]);
        let (plot, classes) = (
            tree.draw_axes(scene, &self.cloud.prepared.names, context.localizer),
            self.get_partition(self.get_class_count_range(phase)[1]),
        );
        plot.draw_branches(scene, &classes, &|_| true);
        let mut common_ancestors: Vec<usize> = self
            .list_selected_pairs(phase)
            .iter()
            .map(|&[a, b]| tree.layout.joining(a, b))
            .collect();
        for (pair, &top) in self.list_selected_pairs(phase).iter().zip(&common_ancestors) {
            // The path goes from each leaf up to the merge that joins the pair.
            let contains_leaf = |node: usize| {
                pair.iter()
                    .any(|&leaf| tree.layout.spans[node].contains(&tree.layout.spans[leaf].start))
            };
            let halves = (0..=top)
                .flat_map(|merge| [0, 1].map(|side| (merge, side)))
                .filter(|&(merge, side)| contains_leaf(tree.layout.children[merge][side]));
            let path = halves
                .flat_map(|(merge, side)| {
                    plot.get_merge_lines(merge, 1.0)[2 * side..][..2].to_vec()
                })
                .collect();
            plot.draw_lines(
                scene,
                path,
                ColourToken::Accent.with_alpha(context.progress).to_stroke(2.6),
            );
        }
        common_ancestors.sort_unstable();
        common_ancestors.dedup();
        common_ancestors.into_iter().for_each(|merge| {
            _ = plot.highlight_merge(
                scene,
                merge,
                ColourToken::Accent.with_alpha(context.progress).to_stroke(0.1),
                1.0,
                context.localizer,
            )
        });
        plot.draw_leaves(scene, &classes, &self.list_selected_pairs(phase).concat(), context);
        match phase {
            Phase::Partition(k) => plot.draw_cut(scene, k, false, &context.with_progress(1.0)),
            Phase::Losses => {
                context.get_hovered_item(tree.get_leaf_count() - 1).into_iter().for_each(|merge| {
                    _ = plot.highlight_merge(
                        scene,
                        merge,
                        ColourToken::Accent.to_stroke(3.0),
                        1.0,
                        context.localizer,
                    )
                })
            }
            _ => {}
        }
    }

    /// Animates each loss from the baseline, as in the tree, to the top of the stack of earlier
    /// losses.
    pub(super) fn draw_losses(&self, context: &FrameContext, scene: &mut Scene) {
        let (prepared, localizer) = (&self.cloud.prepared, context.localizer);
        let top = if prepared.total_inertia > 0.0 { prepared.total_inertia } else { 1.0 };
        let ticks = axes::compute_ticks(0.0, top, top / 6.0, localizer);
        let screen =
            Rect::new(axes::measure_margin(scene, &ticks), 24.0, scene.size.x, scene.size.y - 8.0);
        let view = Viewport { world: Rect::new(0.0, 0.0, 1.0, top), screen };
        axes::draw_horizontal_grid(scene, view, ticks);
        let mut baseline = 0.0;
        for (merge, loss) in
            self.tree.merges().iter().map(|merge| prepared.to_inertia(merge.cost)).enumerate()
        {
            let [low, high] = [
                point(0.15, baseline * context.progress),
                point(0.85, baseline * context.progress + loss),
            ]
            .map(|corner| view.to_screen(corner));
            let (bar, node) = (Rect::from_points([low, high]), prepared.get_row_count() + merge);
            baseline += loss;
            if bar.get_size().y > 0.05 {
                let token = if context.hover == Some(Target::Item(merge)) {
                    ColourToken::Accent
                } else {
                    ColourToken::Muted
                };
                scene.draw_rounded_rect(
                    bar,
                    0.0,
                    token.with_alpha(0.25 + 0.2 * (merge % 2) as f64),
                    Stroke::NONE,
                );
                scene.add_hit_area(bar, Target::Item(merge), false);
            }
            if bar.get_size().y > 13.0 {
                scene.draw_text(
                    bar.get_centre(),
                    format!(
                        "{} · {}",
                        self.dendrogram.get_node_name(node, &[]),
                        localizer.format_number(loss)
                    ),
                    ColourToken::Text.to_font(11.5),
                    Anchor::Middle,
                );
            }
        }
        scene.draw_line(
            screen.min,
            point(screen.max.x, screen.min.y),
            ColourToken::Accent.to_stroke(1.6).to_dashed(),
        );
        scene.draw_text(
            point(screen.get_centre().x, 12.0),
            localize!(localizer, "hierarchy-total", total = prepared.total_inertia),
            ColourToken::Accent.to_font(12.0).to_bold(),
            Anchor::Middle,
        );
    }

    /// Plots the cophenetic distances (y) against the true distances (x). A large table uses a
    /// sample of its pairs.
    pub(super) fn draw_pairs(&self, context: &FrameContext, scene: &mut Scene) {
        let (prepared, localizer, n) =
            (&self.cloud.prepared, context.localizer, self.cloud.prepared.get_row_count());
        let pairs = self.sampled_distances.get_or_init(|| {
            let mut random = Random::new(1);
            let mut draw_pair = || [0, 1].map(|_| random.between(0.0, n as f64) as usize);
            let pairs: Vec<[usize; 2]> = if n <= 50 {
                (0..n).flat_map(|a| (0..a).map(move |b| [a, b])).collect()
            } else {
                (0..1_200).map(|_| draw_pair()).filter(|pair| pair[0] != pair[1]).collect()
            };
            pairs
                .into_iter()
                .map(|pair| {
                    point(
                        prepared.get_space().between(pair[0], pair[1]),
                        self.get_cophenetic_distance(pair),
                    )
                })
                .collect()
        });
        let corner = Rect::from_points(pairs.iter().copied()).max * 1.06;
        let world = Rect::new(
            0.0,
            0.0,
            if corner.x > 0.0 { corner.x } else { 1.0 },
            if corner.y > 0.0 { corner.y } else { 1.0 },
        );
        let view = axes::draw_frame(
            scene,
            world,
            [&localizer.get_text("column-true"), &localizer.get_text("column-in-tree")],
            localizer,
        );
        let positions = pairs.iter().map(|&pair| view.to_screen(pair)).collect();
        scene.draw_marks(
            positions,
            Glyph::Circle,
            if pairs.len() > 100 { 1.8 } else { 3.5 },
            ColourToken::Accent.with_alpha(0.6 * context.progress),
            Stroke::NONE,
        );
    }
}
