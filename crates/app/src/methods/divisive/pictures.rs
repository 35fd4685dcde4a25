//! Draws the cloud and the dendrogram of the divisive method.

use super::{Divisive, Phase};
use crate::methods::prelude::*;

impl Divisive {
    pub(super) fn draw_cloud(&self, context: &FrameContext, scene: &mut Scene) {
        let plot = self.cloud.draw_axes(scene, &[], context.localizer);
        plot.draw_partition(
            scene,
            [
                &self.get_colouring(context.step.saturating_sub(1)),
                &self.get_colouring(context.step),
            ],
            context,
        );
        let focus = match self.phases[context.step] {
            Phase::Widest(split) => {
                let pair = self.division.splits[split].diameter;
                plot.draw_distance_path(
                    scene,
                    pair.map(|row| plot.get_position(row)),
                    context.progress,
                    ColourToken::Accent.to_stroke(2.6),
                );
                pair.to_vec()
            }
            Phase::Leave(split, before) => {
                let leavers = &self.division.splits[split].leavers[..=before];
                let from = plot.get_position(leavers[before] as usize);
                let get_segment =
                    |to: usize| [from, from.lerp(plot.get_position(to), context.progress)];
                let get_alpha = |count: usize| (2.0 / (count as f64).sqrt()).clamp(0.12, 0.8);
                let rest = self.get_mean_distances(context.step);
                scene.draw_lines(
                    rest.iter().map(|entry| get_segment(entry.0)).collect(),
                    ColourToken::Muted.with_alpha(get_alpha(rest.len())).to_stroke(1.0).to_dashed(),
                );
                scene.draw_lines(
                    leavers.iter().map(|&row| get_segment(row as usize)).collect(),
                    ColourToken::Accent.with_alpha(get_alpha(before + 1)).to_stroke(1.8),
                );
                plot.draw_rings(scene, leavers.iter().map(|&row| row as usize), 1.0);
                vec![leavers[before] as usize]
            }
            _ => Vec::new(),
        };
        plot.draw_labels_and_targets(scene, context, &focus, Vec::new());
    }

    /// Draws the dendrogram. A class that is not yet split is a triangle from its node to its
    /// leaves.
    pub(super) fn draw_tree(&self, context: &FrameContext, scene: &mut Scene) {
        let (tree, classes, phase) =
            (&self.dendrogram, self.get_colouring(context.step), self.phases[context.step]);
        let (n, current) = (
            tree.get_leaf_count(),
            self.get_splinter_group(context.step).map(|group| self.get_merge_index(group.0)),
        );
        let plot = tree.draw_axes_around(
            scene,
            &self.cloud.prepared.names,
            point(tree.positions[n + current.unwrap_or(n - 2)].x, tree.get_axis_maximum(n - 1)),
            context.localizer,
        );
        if phase == Phase::Cut {
            plot.draw_tree(scene, &classes, context);
            return plot.draw_cut(scene, self.k, true, context);
        }
        let unsplit_count = n - self.get_class_count(context.step);
        scene.set_clip(Some(plot.view.screen.add_margin(1.0)));
        for node in
            tree.list_roots(&|merge| merge < unsplit_count).into_iter().filter(|&node| node >= n)
        {
            let members = tree.layout.members(node);
            let corners = [node, members[0], members[members.len() - 1]]
                .map(|corner| plot.get_node_position(corner))
                .to_vec();
            let stroke = if current == Some(node - n) {
                ColourToken::Accent.to_stroke(1.8)
            } else {
                Stroke::NONE
            };
            scene.draw_polygon(
                corners,
                ColourToken::Class(tree.get_colour(node)).with_alpha(0.2),
                stroke,
            );
        }
        plot.draw_branches(scene, &classes, &|merge| merge >= unsplit_count);
        if let (Phase::Split(_), Some(merge)) = (phase, current) {
            plot.highlight_merge(
                scene,
                merge,
                ColourToken::Accent.with_alpha(context.progress).to_stroke(3.0),
                1.0,
                context.localizer,
            );
        }
        let leavers: Vec<usize> = self
            .get_splinter_group(context.step)
            .into_iter()
            .flat_map(|group| group.1)
            .map(|&row| row as usize)
            .collect();
        plot.draw_leaves(scene, &classes, &leavers, context);
    }
}
