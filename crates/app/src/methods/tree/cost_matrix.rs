//! Draws the triangular cost matrix, which loses a row and a column at each update.

use std::f64::consts::FRAC_PI_4;

use grappe_scene::{Anchor, ColourToken, Font, Paint, Rect, Scene, Stroke, Target, point};

use super::{Agglomeration, Level, Phase};
use crate::walkthrough::FrameContext;

/// The maximum number of classes for which the numbers fit in the cells.
pub const MAX_MATRIX_CLASS_COUNT: usize = 10;
const LABEL_FONT: Font = ColourToken::Muted.to_font(11.5);
const FOOTER_HEIGHT: f64 = 36.0;

/// The layout of the matrix of a level. The first class has no row, and the last has no column.
struct Grid {
    /// The top left corner of the cells.
    origin: grappe_scene::Point,
    cell_size: grappe_scene::Point,
    /// The width available to a column label if the labels are rotated, or else `None`.
    rotated_label_width: Option<f64>,
}

impl Grid {
    fn get_cell_bounds(&self, level: &Level, a: usize, b: usize) -> Rect {
        let [a, b] = [a, b].map(|slot| f64::from(level.colouring.labels[slot]));
        let corner =
            self.origin + point(a.min(b) * self.cell_size.x, (a.max(b) - 1.0) * self.cell_size.y);
        Rect { min: corner, max: corner + self.cell_size }.add_margin(-1.0)
    }
}

impl Agglomeration {
    fn compute_grid(&self, scene: &Scene, level: &Level) -> Grid {
        let side_count = (level.nodes.len() - 1) as f64;
        let measure_max_width = |nodes: &[usize]| {
            nodes
                .iter()
                .map(|&node| (scene.measure)(&self.get_node_name(node), LABEL_FONT.to_bold()))
                .fold(16.0, f64::max)
        };
        let left = measure_max_width(&level.nodes[1..])
            .min((scene.size.x - side_count * 38.0).max(scene.size.x * 0.2))
            .min(scene.size.x * 0.38)
            + 8.0;
        let width = ((scene.size.x - left) / side_count).min(84.0);
        let names = measure_max_width(&level.nodes[..level.nodes.len() - 1]);
        let rotated_label_width = (names > width - 4.0).then(|| {
            names.min(
                (scene.size.y - FOOTER_HEIGHT - side_count * 19.0).clamp(30.0, 96.0) * 1.4 - 14.0,
            )
        });
        let top = rotated_label_width.map_or(24.0, |length| length * 0.71 + 14.0);
        let height = ((scene.size.y - FOOTER_HEIGHT - top) / side_count).clamp(12.0, 42.0);
        let free_space = point(
            scene.size.x - left - width * side_count,
            (scene.size.y - FOOTER_HEIGHT - top - height * side_count).max(0.0),
        );
        Grid {
            origin: point(left, top) + free_space * 0.4,
            cell_size: point(width, height),
            rotated_label_width,
        }
    }

    pub(super) fn draw_matrix(&self, context: &FrameContext, scene: &mut Scene) {
        let (phase, progress) = self.get_phase_and_progress(context);
        let level = self.get_displayed_level(phase);
        let Some(stage) = level
            .stage
            .as_ref()
            .filter(|_| (2..=MAX_MATRIX_CLASS_COUNT).contains(&level.nodes.len()))
        else {
            return;
        };
        let grid = self.compute_grid(scene, &level);
        let (winner, second_cheapest, highlight_alpha) = match phase {
            Phase::Find(merge) => {
                (Some(self.tree.merges()[merge]), self.find_second_cheapest(&level), progress)
            }
            Phase::Merge(merge) => {
                (Some(self.tree.merges()[merge]), self.find_second_cheapest(&level), 1.0)
            }
            Phase::Update(merge) => (self.get_updated_pair(merge, context), None, progress),
            _ => (None, None, 0.0),
        };
        let (new, before) = match phase {
            Phase::Update(merge) => (Some(self.tree.merges()[merge]), Some(self.get_level(merge))),
            _ => (None, None),
        };
        let before = before
            .filter(|_| progress < 1.0)
            .map(|before| (self.compute_grid(scene, &before), before));
        let pairs = stage.cheapest(MAX_MATRIX_CLASS_COUNT * MAX_MATRIX_CLASS_COUNT, &|_, _| true);
        let max_cost = pairs
            .last()
            .map_or(0.0, |pair| self.heights.convert_cost(pair.cost))
            .max(f64::MIN_POSITIVE);
        let texts: Vec<String> = pairs
            .iter()
            .map(|pair| context.localizer.format_number(self.heights.convert_cost(pair.cost)))
            .collect();
        let max_text_width = texts
            .iter()
            .map(|text| (scene.measure)(text, ColourToken::Text.to_font(13.0).to_bold()))
            .fold(1.0, f64::max);
        let size = (13.0 * (grid.cell_size.x - 5.0) / max_text_width)
            .min(13.0)
            .min(grid.cell_size.y - 3.0);

        for (pair, text) in pairs.iter().zip(texts) {
            let is_same_pair = |other: Option<grappe_core::tree::Pair>| {
                other.is_some_and(|other| (other.a, other.b) == (pair.a, pair.b))
            };
            let mut rect = grid.get_cell_bounds(&level, pair.a, pair.b);
            let new_merge = new.filter(|merge| merge.a == pair.a || merge.a == pair.b);
            if let Some((old_grid, old)) = &before {
                // The two old cells move into the cell that replaces them.
                if let Some(merge) = new_merge {
                    let absorbed = old_grid
                        .get_cell_bounds(old, merge.b, pair.a + pair.b - merge.a)
                        .lerp(rect, progress);
                    scene.draw_rounded_rect(
                        absorbed,
                        5.0,
                        ColourToken::Accent.with_alpha(0.2 * (1.0 - progress)),
                        Stroke::NONE,
                    );
                }
                rect = old_grid.get_cell_bounds(old, pair.a, pair.b).lerp(rect, progress);
            }
            let shade = ColourToken::Text.with_alpha(
                0.035 + 0.12 * (self.heights.convert_cost(pair.cost) / max_cost).sqrt(),
            );
            scene.draw_rounded_rect(
                rect,
                5.0,
                if new_merge.is_some() { ColourToken::Accent.with_alpha(0.16) } else { shade },
                Stroke::NONE,
            );
            let is_filled = is_same_pair(winner) && new.is_none();
            let is_hovered = context.hover == Some(Target::Pair(pair.a, pair.b))
                || level
                    .get_hovered_slot(context)
                    .is_some_and(|slot| slot == pair.a || slot == pair.b);
            let outline = match () {
                () if is_same_pair(second_cheapest) => {
                    ColourToken::Accent.with_alpha(highlight_alpha).to_stroke(1.8).to_dashed()
                }
                () if is_same_pair(winner) => {
                    ColourToken::Accent.with_alpha(highlight_alpha).to_stroke(1.8)
                }
                () if is_hovered => ColourToken::Text.to_stroke(1.2),
                () => Stroke::NONE,
            };
            scene.draw_rounded_rect(
                rect.add_margin(-0.5),
                5.0,
                if is_filled {
                    ColourToken::Accent.with_alpha(highlight_alpha)
                } else {
                    Paint::NONE
                },
                outline,
            );
            let font = match () {
                () if is_filled && highlight_alpha > 0.5 => {
                    ColourToken::Surface.to_font(size).to_bold()
                }
                () if new_merge.is_some() => {
                    ColourToken::Accent.with_alpha(progress).to_font(size).to_bold()
                }
                () => ColourToken::Text.to_font(size),
            };
            if size >= 7.0 {
                scene.draw_text(rect.get_centre(), text, font, Anchor::Middle);
            }
            scene.add_hit_area(rect.add_margin(1.0), Target::Pair(pair.a, pair.b), false);
        }
        self.draw_names(
            scene,
            &grid,
            &level,
            context,
            if before.is_some() { progress } else { 1.0 },
        );

        let legend = match phase {
            Phase::Find(_) | Phase::Merge(_) if second_cheapest.is_some() => {
                Some("matrix-legend-find")
            }
            Phase::Update(_) => Some("matrix-legend-update"),
            _ => None,
        };
        for (line, key) in ["matrix-legend-point"].into_iter().chain(legend).enumerate() {
            let text =
                scene.truncate_text(&context.localizer.get_text(key), LABEL_FONT, scene.size.x);
            scene.draw_text(
                point(0.0, scene.size.y - 8.0 - 16.0 * line as f64),
                text,
                LABEL_FONT,
                Anchor::Start,
            );
        }
    }

    fn draw_names(
        &self,
        scene: &mut Scene,
        grid: &Grid,
        level: &Level,
        context: &FrameContext,
        alpha: f64,
    ) {
        for (index, (&node, &slot)) in level.nodes.iter().zip(&level.slots).enumerate() {
            let token = match () {
                () if level.get_hovered_slot(context) == Some(slot) => ColourToken::Text,
                () if node < self.get_leaf_count() => ColourToken::Muted,
                () => ColourToken::Class(self.dendrogram.get_colour(node)),
            };
            let font = Font {
                bold: token != ColourToken::Muted,
                ..token.with_alpha(alpha).to_font(LABEL_FONT.size.min(grid.cell_size.y - 1.0))
            };
            let name = self.get_node_name(node);
            if index > 0 {
                let end = grid.origin + point(-6.0, (index as f64 - 0.5) * grid.cell_size.y);
                scene.draw_text(end, scene.truncate_text(&name, font, end.x), font, Anchor::End);
                let target = if node < self.get_leaf_count() {
                    Target::Individual(node)
                } else {
                    Target::Class(slot)
                };
                scene.add_hit_area(
                    Rect::new(
                        0.0,
                        end.y - grid.cell_size.y / 2.0,
                        end.x,
                        end.y + grid.cell_size.y / 2.0,
                    ),
                    target,
                    false,
                );
            }
            if index + 1 < level.nodes.len() {
                let label_position =
                    grid.origin + point((index as f64 + 0.5) * grid.cell_size.x, -10.0);
                match grid.rotated_label_width {
                    None => scene.draw_text(label_position, name, font, Anchor::Middle),
                    Some(label_width) => {
                        let text = scene.truncate_text(
                            &name,
                            font,
                            label_width.min(label_position.x * 1.4 - 6.0),
                        );
                        scene.draw_rotated_text(
                            label_position + point(3.0, 3.0),
                            text,
                            font,
                            Anchor::End,
                            -FRAC_PI_4,
                        );
                    }
                }
            }
        }
    }
}
