//! A dendrogram in one frame: its axis, branches, leaves and cut.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use grappe_i18n::{Localizer, localize};

use crate::colouring::Colouring;
use crate::dendrogram::Dendrogram;
use crate::{
    Anchor, CLASS_COLOUR_COUNT, ColourToken, DataRecord, Font, FrameContext, Glyph, Point, Rect,
    Scene, Stroke, Target, Viewport, axes, point,
};

/// The width, in pixels, that a leaf needs for its label.
const MIN_LABELLED_LEAF_WIDTH: f64 = 9.0;

pub struct TreePlot<'a> {
    tree: &'a Dendrogram,
    /// The leaf labels, which are empty if the leaves are not individuals.
    names: &'a [String],
    pub view: Viewport,
    /// The angle of the leaf labels, or `None` if they do not fit.
    label_angle: Option<f64>,
}

fn get_leaf_font(leaf_width: f64) -> Font {
    ColourToken::Text.to_font(leaf_width.clamp(MIN_LABELLED_LEAF_WIDTH, 12.0) - 0.5)
}

impl Dendrogram {
    /// Draws the axis for the whole tree.
    pub fn draw_axes<'a>(
        &'a self,
        scene: &mut Scene,
        names: &'a [String],
        localizer: &Localizer,
    ) -> TreePlot<'a> {
        self.draw_axes_around(
            scene,
            names,
            point(
                self.positions[self.positions.len() - 1].x,
                self.get_axis_maximum(self.get_leaf_count() - 1),
            ),
            localizer,
        )
    }

    /// `focus.x` is the leaf that a zoomed view follows, and `focus.y` the maximum of the axis.
    pub fn draw_axes_around<'a>(
        &'a self,
        scene: &mut Scene,
        names: &'a [String],
        focus: Point,
        localizer: &Localizer,
    ) -> TreePlot<'a> {
        let n = self.get_leaf_count();
        let visible_leaf_count = n as f64 / self.zoom as f64;
        let middle = if self.leaf > 0 { self.leaf as f64 } else { focus.x }
            .clamp(visible_leaf_count / 2.0, n as f64 - visible_leaf_count / 2.0);

        // The margins depend on the whole tree, so that they do not change as it grows.
        let extremes = [self.get_axis_maximum(0), self.get_axis_maximum(n - 1)]
            .map(|top| axes::compute_ticks(0.0, top, top / 7.0, localizer));
        let left = axes::measure_margin(scene, &extremes.concat());
        let leaf_width = (scene.size.x - left - 6.0) / visible_leaf_count;
        let longest = names.iter().take(500).max_by_key(|name| name.len());
        let length =
            longest.map_or(0.0, |name| (scene.measure)(name, get_leaf_font(leaf_width).to_bold()));
        let (label_angle, bottom) = match leaf_width {
            _ if names.is_empty() => (None, 8.0),
            _ if leaf_width < MIN_LABELLED_LEAF_WIDTH => (None, 24.0),
            _ if length < leaf_width - 3.0 => (Some(0.0), 24.0),
            _ if leaf_width >= 20.0 && length * 0.71 < left + leaf_width / 2.0 => {
                (Some(FRAC_PI_4), length * 0.71 + 18.0)
            }
            _ => (Some(FRAC_PI_2), length + 10.0),
        };
        let baseline = scene.size.y - bottom.min(scene.size.y * 0.38);
        let screen = Rect::new(left, 8.0, scene.size.x.max(left + 20.0) - 6.0, baseline.max(20.0));
        let view = Viewport {
            world: Rect::new(
                middle - visible_leaf_count / 2.0,
                0.0,
                middle + visible_leaf_count / 2.0,
                focus.y,
            ),
            screen,
        };
        axes::draw_horizontal_grid(
            scene,
            view,
            axes::compute_ticks(0.0, focus.y, view.get_pixel_size().y * 40.0, localizer),
        );
        scene.viewport = Some(view);
        if self.zoom > 1 {
            scene.add_hit_area(screen, Target::Backdrop, true);
        }
        TreePlot { tree: self, names, view, label_angle }
    }
}

impl TreePlot<'_> {
    pub fn get_node_position(&self, node: usize) -> Point {
        self.view.to_screen(self.tree.positions[node])
    }

    pub fn get_line_width(&self) -> f64 {
        (0.45 / self.view.get_pixel_size().x).clamp(1.0, 2.0)
    }

    /// Draws `lines`, clipped to the plot.
    pub fn draw_lines(&self, scene: &mut Scene, lines: Vec<[Point; 2]>, stroke: Stroke) {
        scene.set_clip(Some(Rect::new(self.view.screen.min.x, 0.0, scene.size.x, scene.size.y)));
        scene.draw_lines(lines, stroke);
        scene.set_clip(None);
    }

    /// Returns the two stems of `merge` and its crossbar, which appear in that order with `progress`.
    pub fn get_merge_lines(&self, merge: usize, progress: f64) -> Vec<[Point; 2]> {
        let top = self.get_node_position(self.tree.get_leaf_count() + merge);
        let side = |&child: &usize| {
            let base = self.get_node_position(child);
            let corner = base.lerp(point(base.x, top.y), (progress / 0.7).min(1.0));
            [[base, corner], [corner, corner.lerp(top, ((progress - 0.7) / 0.3).max(0.0))]]
        };
        self.tree.layout.children[merge].iter().flat_map(side).collect()
    }

    fn record_merge(&self, scene: &mut Scene, merge: usize) {
        let Some(records) = &mut scene.records else { return };
        let ([a, b], leaves) = (self.tree.layout.children[merge], self.tree.get_leaf_count());
        let name = |node: usize| {
            if node < leaves && self.names.is_empty() {
                (node + 1).to_string()
            } else {
                self.tree.get_node_name(node, self.names)
            }
        };
        records
            .push(DataRecord::Merge([leaves + merge, a, b].map(name), self.tree.get_height(merge)));
    }

    /// Draws the merges that satisfy `is_drawn`, in their class's colour, or muted above the cut.
    pub fn draw_branches(
        &self,
        scene: &mut Scene,
        classes: &Colouring,
        is_drawn: &dyn Fn(usize) -> bool,
    ) {
        let (tree, world, unit) = (self.tree, self.view.world, self.view.get_pixel_size().x);
        let span = |merge: usize| &tree.layout.spans[tree.get_leaf_count() + merge];
        let mut batches = vec![Vec::new(); CLASS_COLOUR_COUNT + 1];
        let mut covered =
            vec![false; if unit > 1.0 { (scene.size.x * scene.size.y) as usize } else { 0 }];
        for merge in (0..tree.get_leaf_count() - 1).filter(|&merge| is_drawn(merge)) {
            self.record_merge(scene, merge);
            let in_view =
                span(merge).end as f64 > world.min.x && (span(merge).start as f64) < world.max.x;
            // A subtree narrower than a pixel is covered by its parent's stem.
            let parent = tree.parents[tree.get_leaf_count() + merge];
            let is_hidden = (span(merge).len() as f64) < unit && is_drawn(parent);
            // Of the small subtrees whose roots share a pixel, only the first is drawn.
            let mut is_new = || {
                (span(merge).len() as f64) >= unit || {
                    let top = self.get_node_position(tree.get_leaf_count() + merge);
                    let pixel_index = (top.y as usize)
                        .saturating_mul(scene.size.x as usize)
                        .saturating_add(top.x as usize);
                    !covered.get_mut(pixel_index).is_some_and(|it| std::mem::replace(it, true))
                }
            };
            if in_view && !is_hidden && is_new() {
                let [left, right] =
                    tree.layout.children[merge].map(|child| tree.get_first_member(child));
                let colour = classes
                    .get_colour(left)
                    .filter(|_| classes.labels[left] == classes.labels[right]);
                batches[colour.map_or(CLASS_COLOUR_COUNT, |colour| colour % CLASS_COLOUR_COUNT)]
                    .extend(self.get_merge_lines(merge, 1.0));
            }
        }
        for (batch, lines) in batches.into_iter().enumerate() {
            self.draw_lines(
                scene,
                lines,
                ColourToken::from_class((batch < CLASS_COLOUR_COUNT).then_some(batch))
                    .to_stroke(self.get_line_width()),
            );
        }
    }

    /// Highlights `merge` and labels its height. Returns the bounds of the label.
    pub fn highlight_merge(
        &self,
        scene: &mut Scene,
        merge: usize,
        stroke: Stroke,
        progress: f64,
        localizer: &Localizer,
    ) -> Option<Rect> {
        self.record_merge(scene, merge);
        self.draw_lines(scene, self.get_merge_lines(merge, progress), stroke);
        let top = self.get_node_position(self.tree.get_leaf_count() + merge);
        let font = ColourToken::Accent
            .with_alpha(stroke.paint.alpha.min(progress))
            .to_font(12.0)
            .to_bold();
        let is_visible = stroke.paint.alpha > 0.0 && self.view.screen.contains_point(top);
        is_visible.then(|| {
            scene.draw_badge(
                top - point(0.0, 12.0),
                &localizer.format_number(self.tree.get_height(merge)),
                font,
            )
        })
    }

    /// Draws the marks and labels of the leaves, with those of `highlighted` in the accent colour.
    pub fn draw_leaves(
        &self,
        scene: &mut Scene,
        classes: &Colouring,
        highlighted: &[usize],
        context: &FrameContext,
    ) {
        let (world, order) = (self.view.world, &self.tree.layout.order);
        let (leaf_width, baseline) = (1.0 / self.view.get_pixel_size().x, self.view.screen.max.y);
        let in_view = &order[world.min.x.max(0.0).round() as usize
            ..(world.max.x.round() as usize).min(order.len())];
        // Of the leaves that share a pixel, only one has a hit area.
        let stride = (1.0 / leaf_width).max(1.0) as usize;
        let hovered =
            context.get_hovered_individual().filter(|leaf| stride > 1 && in_view.contains(leaf));
        for leaf in in_view.iter().copied().step_by(stride).chain(hovered) {
            let leaf_width = leaf_width * stride as f64;
            let (base, colour) = (self.get_node_position(leaf), classes.get_colour(leaf));
            if leaf_width > 6.0 {
                scene.draw_marks(
                    vec![base],
                    Glyph::from_class(colour),
                    (0.3 * leaf_width).min(4.0),
                    ColourToken::from_class(colour).to_paint(),
                    Stroke::NONE,
                );
            }
            let Some(name) = self.names.get(leaf) else { continue };
            scene.add_hit_area(
                Rect::new(
                    base.x - leaf_width / 2.0,
                    baseline - 5.0,
                    base.x + leaf_width / 2.0,
                    scene.size.y,
                ),
                Target::Individual(leaf),
                false,
            );
            let hovered = context.hover == Some(Target::Individual(leaf));
            if hovered {
                scene.draw_rings(vec![base], 6.5, ColourToken::Text.to_stroke(2.0));
            }
            let font = match get_leaf_font(leaf_width) {
                font if highlighted.contains(&leaf) => {
                    ColourToken::Accent.to_font(font.size).to_bold()
                }
                font => Font { bold: hovered, ..font },
            };
            match self.label_angle {
                None if hovered => {
                    _ = scene.draw_badge(
                        base + point(0.0, 16.0),
                        name,
                        ColourToken::Text.to_font(12.0),
                    )
                }
                None => {}
                Some(0.0) => scene.draw_text(base + point(0.0, 15.0), name, font, Anchor::Middle),
                Some(angle) => {
                    let available =
                        (scene.size.y - baseline - 9.0 - 5.0 * angle.cos()) / angle.sin();
                    scene.draw_rotated_text(
                        base + point(0.0, 9.0),
                        scene.truncate_text(name, font, available),
                        font,
                        Anchor::End,
                        angle,
                    );
                }
            }
        }
    }

    /// Draws the whole tree in the colours of `classes`.
    pub fn draw_tree(&self, scene: &mut Scene, classes: &Colouring, context: &FrameContext) {
        self.draw_branches(scene, classes, &|_| true);
        self.draw_leaves(scene, classes, &[], context);
    }

    /// Labels the classes of `nodes`, except where a label would overlap `obstacles`.
    pub fn draw_class_names(&self, scene: &mut Scene, nodes: &[usize], mut obstacles: Vec<Rect>) {
        let (tree, available) = (self.tree, self.view.screen.add_margin(5.0));
        for &node in nodes.iter().filter(|&&node| {
            node >= tree.get_leaf_count()
                && tree.layout.spans[node].len() as f64 > 14.0 * self.view.get_pixel_size().x
        }) {
            let (name, font) = (
                tree.get_node_name(node, &[]),
                ColourToken::Class(tree.get_colour(node)).to_font(11.5).to_bold(),
            );
            let size = scene.measure_text(&name, font);
            let rect = Rect::from_centre(
                self.get_node_position(node) + point(size.x / 2.0 + 4.0, -9.0),
                size,
            );
            if available.contains_point(rect.min)
                && available.contains_point(rect.max)
                && !obstacles.iter().any(|other| other.overlaps_rect(rect))
            {
                scene.draw_text(rect.get_centre(), name, font, Anchor::Middle);
                obstacles.push(rect);
            }
        }
    }

    /// Draws a horizontal line if one gives `k` classes, or else a tick on the stem above each class.
    pub fn draw_cut(&self, scene: &mut Scene, k: usize, draggable: bool, context: &FrameContext) {
        let (tree, merge_count) = (self.tree, self.tree.get_leaf_count() - k);
        let stroke = ColourToken::Accent
            .with_alpha(context.progress)
            .to_stroke(if context.hover == Some(Target::Cut) { 2.6 } else { 1.8 });
        let range = tree.get_cut_range(k);
        let height = range.map_or_else(
            || tree.running_maxima[merge_count.saturating_sub(1)],
            |(low, high)| (low + high) / 2.0,
        );
        let y = self.view.to_screen(point(0.0, height)).y;
        let (left, right) = (self.view.screen.min.x, self.view.screen.max.x);
        if range.is_some() {
            scene.draw_line(point(left, y), point(right, y), stroke.to_dashed());
        }
        for node in tree
            .list_roots(&|merge| merge < merge_count)
            .into_iter()
            .filter(|_| k > 1 && range.is_none())
        {
            let base = self.get_node_position(node);
            let halfway = point(
                base.x,
                base.y
                    .midpoint(self.get_node_position(tree.get_leaf_count() + tree.parents[node]).y),
            );
            if (left..right).contains(&base.x) {
                scene.draw_line(
                    halfway - point(8.0, -3.0),
                    halfway + point(8.0, -3.0),
                    Stroke { width: 2.6, ..stroke },
                );
            }
        }
        if draggable {
            let label = format!("↕ {}", localize!(context.localizer, "tree-classes", count = k));
            scene.draw_handle(point(right, y - 11.0), &label, context.progress);
            scene.add_hit_area(Rect::new(left, y - 22.0, right, y + 11.0), Target::Cut, true);
        }
    }
}
