//! Draws the classes in the cloud, and the distance that the linkage measures between two of them.

use grappe_core::tree::Pair;
use grappe_scene::{ColourToken, Glyph, Point, Scene};

use super::{Agglomeration, Level, Phase};
use crate::pictures::plot::Plot;
use crate::walkthrough::FrameContext;

/// Above this number of pairs of individuals, an evenly spaced sample is drawn.
const MAX_DRAWN_PAIR_COUNT: usize = 600;

impl Agglomeration {
    pub(super) fn draw_cloud(&self, context: &FrameContext, scene: &mut Scene) {
        let plot = self.cloud.draw_axes(scene, &[], context.localizer);
        let (phase, progress) = self.get_phase_and_progress(context);
        let level = self.get_displayed_level(phase);
        let other = match phase {
            Phase::Merge(merge) => self.get_level(merge + 1),
            Phase::Cut => self.get_level(self.get_leaf_count() - 1),
            _ => level.clone(),
        };
        let layers = if phase == Phase::Cut {
            [&other.colouring, &self.cut]
        } else {
            [&level.colouring, &other.colouring]
        };
        plot.draw_partition(scene, layers, &context.with_progress(progress));
        let measured = match phase {
            Phase::Cut => None,
            Phase::Find(merge) | Phase::Merge(merge) => {
                level.get_hovered_pair(context).or(Some(self.tree.merges()[merge]))
            }
            Phase::Update(merge) => self.get_updated_pair(merge, context),
            Phase::Start => level.get_hovered_pair(context),
        };
        let animation_progress = if matches!(phase, Phase::Merge(_)) { 1.0 } else { progress };
        let ends = measured
            .map(|pair| self.draw_measure(scene, &plot, &level, pair, animation_progress))
            .unwrap_or_default();
        for (end, is_centre) in ends {
            match is_centre {
                true => scene.draw_marks(
                    vec![end],
                    Glyph::Diamond,
                    5.5,
                    ColourToken::Surface.with_alpha(animation_progress),
                    ColourToken::Accent.with_alpha(animation_progress).to_stroke(2.0),
                ),
                false => scene.draw_rings(
                    vec![end],
                    plot.radius + 3.0,
                    ColourToken::Accent.with_alpha(animation_progress).to_stroke(2.0),
                ),
            }
        }
        let singletons = measured
            .into_iter()
            .flat_map(|pair| [pair.a, pair.b])
            .filter(|&slot| level.get_node(slot) == slot);
        let defining_pair =
            measured.and_then(|pair| self.find_defining_pair(&level, pair)).into_iter().flatten();
        plot.draw_labels_and_targets(
            scene,
            context,
            &singletons.chain(defining_pair).collect::<Vec<_>>(),
            Vec::new(),
        );
    }

    /// Draws the distance between the classes of `pair`. Returns the endpoints to mark, each with
    /// true if it is a class centre.
    fn draw_measure(
        &self,
        scene: &mut Scene,
        plot: &Plot,
        level: &Level,
        pair: Pair,
        animation_progress: f64,
    ) -> Vec<(Point, bool)> {
        let [a, b] = [pair.a, pair.b].map(|slot| self.get_members(level.get_node(slot)));
        for members in
            [a, b].into_iter().filter(|members| members.len() > 1 && self.get_leaf_count() <= 3_000)
        {
            let rings = members.iter().map(|&member| plot.get_position(member)).collect();
            scene.draw_rings(
                rings,
                plot.radius + 2.0,
                ColourToken::Accent.with_alpha(0.45 * animation_progress).to_stroke(1.0),
            );
        }
        let ends = match self.find_defining_pair(level, pair) {
            Some(defining_pair) => defining_pair.map(|row| (plot.get_position(row), false)),
            None if self.linkage.has_centres() => {
                [(pair.a, a), (pair.b, b)].map(|(slot, members)| {
                    (plot.to_screen(&level.centres.centre(slot)), members.len() > 1)
                })
            }
            None if matches!(
                self.linkage,
                grappe_core::tree::Linkage::Single | grappe_core::tree::Linkage::Complete
            ) =>
            {
                return Vec::new();
            }
            None => {
                let count = a.len().saturating_mul(b.len());
                let drawn_count = count.min(MAX_DRAWN_PAIR_COUNT);
                let get_line = |index: usize| {
                    let (i, j) = if drawn_count == count {
                        (index / b.len(), index)
                    } else {
                        (index * a.len() / drawn_count, index * 7_919)
                    };
                    let (from, to) = (plot.get_position(a[i]), plot.get_position(b[j % b.len()]));
                    [from, from.lerp(to, animation_progress)]
                };
                let alpha = (1.6 / (drawn_count as f64).sqrt()).clamp(0.1, 0.9);
                scene.draw_lines(
                    (0..drawn_count).map(get_line).collect(),
                    ColourToken::Accent.with_alpha(alpha).to_stroke(1.3),
                );
                return Vec::new();
            }
        };
        plot.draw_distance_path(
            scene,
            ends.map(|end| end.0),
            animation_progress,
            ColourToken::Accent.to_stroke(2.6),
        );
        ends.to_vec()
    }
}
