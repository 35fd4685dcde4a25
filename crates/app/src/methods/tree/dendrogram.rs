//! Draws the dendrogram at each merge, and its cut.

use grappe_scene::{ColourToken, Scene, point};

use super::{Agglomeration, Phase};
use crate::walkthrough::FrameContext;

impl Agglomeration {
    pub(super) fn draw_tree(&self, context: &FrameContext, scene: &mut Scene) {
        let (tree, n, (phase, progress)) =
            (&self.dendrogram, self.get_leaf_count(), self.get_phase_and_progress(context));
        let level = self.get_displayed_level(phase);
        let get_focus = |merge: usize, merge_count: usize| {
            point(tree.positions[n + merge].x, tree.get_axis_maximum(merge_count))
        };
        let focus = match phase {
            Phase::Start => get_focus(0, 0),
            Phase::Find(merge) => get_focus(merge.saturating_sub(1), merge)
                .lerp(get_focus(merge, merge + 1), progress),
            Phase::Merge(merge) | Phase::Update(merge) => get_focus(merge, merge + 1),
            Phase::Cut => get_focus(n - 2, n - 1),
        };
        let plot =
            tree.draw_axes_around(scene, &self.get_prepared_data().names, focus, context.localizer);
        if phase == Phase::Cut {
            plot.draw_tree(scene, &self.cut, context);
            return plot.draw_cut(scene, self.k, true, context);
        }
        plot.draw_branches(scene, &level.colouring, &|merge| merge < level.merge_count);
        let current = match phase {
            Phase::Find(merge) => Some((
                merge,
                ColourToken::Accent.with_alpha(progress).to_stroke(1.5).to_dashed(),
                1.0,
            )),
            Phase::Merge(merge) => {
                Some((merge, ColourToken::Accent.to_stroke(plot.get_line_width() + 1.0), progress))
            }
            Phase::Update(merge) => Some((
                merge,
                ColourToken::Accent
                    .with_alpha(1.0 - progress)
                    .to_stroke(plot.get_line_width() + 1.0),
                1.0,
            )),
            _ => None,
        };
        let label_bounds = current.and_then(|(merge, stroke, animation_progress)| {
            plot.highlight_merge(scene, merge, stroke, animation_progress, context.localizer)
        });
        plot.draw_class_names(scene, &level.nodes, label_bounds.into_iter().collect());
        plot.draw_leaves(
            scene,
            &level.colouring,
            current.map(|highlight| tree.layout.children[highlight.0]).as_slice().as_flattened(),
            context,
        );
    }
}
