//! Draws the charts of the criteria, the gallery of partitions, the silhouettes and the reference
//! tables.

use grappe_scene::series::Series;
use grappe_scene::{Viewport, axes};

use super::{Choice, Phase};
use crate::methods::prelude::*;

/// Above this number of individuals, an evenly spaced sample is drawn.
const MAX_DRAWN_ROW_COUNT: usize = 600;

/// Returns the bounds of cell `index` in a grid of `count` cells, less a margin.
fn compute_cell_bounds(scene: &Scene, index: usize, count: usize, columns: usize) -> Rect {
    let size = point(scene.size.x / columns as f64, scene.size.y / count.div_ceil(columns) as f64);
    let corner = point((index % columns) as f64 * size.x, (index / columns) as f64 * size.y);
    Rect { min: corner, max: corner + size }.add_margin(-3.0)
}

impl Choice {
    fn create_series(&self, criterion: &str, localizer: &Localizer) -> Series {
        let recommended = self
            .list_recommendations()
            .into_iter()
            .filter(|entry| entry.0 == criterion)
            .map(|entry| (entry.2, format!("k = {}", entry.2)));
        let base_series = Series {
            flags: recommended.collect(),
            current: Some(self.k),
            names: ["k".to_owned(), localizer.get_text(&format!("choose-{criterion}-axis"))],
            first: 1,
            ..Series::default()
        };
        match (criterion, &self.trace.gap) {
            ("gains", _) => Series {
                first: 2,
                values: self.compute_gains(),
                bars: Some(base_series.flags[0].0 - 1),
                ..base_series
            },
            ("elbow", _) => Series { values: self.trace.within.clone(), ..base_series },
            ("gap", Some(gap)) => {
                Series { values: gap.gaps(), errors: gap.errors(), ..base_series }
            }
            _ => Series { first: 2, values: self.compute_mean_widths(), ..base_series },
        }
    }

    pub(super) fn draw_chart(&self, context: &FrameContext, scene: &mut Scene) {
        let localizer = context.localizer;
        let series = match (self.phases[context.step], &self.trace.gap) {
            (Phase::Overview, _) => {
                let recommendations = self.list_recommendations();
                for (index, recommendation) in recommendations.iter().enumerate() {
                    let series = self.create_series(recommendation.0, localizer);
                    let series =
                        Series { names: [String::new(), series.names[1].clone()], ..series };
                    // The horizontal axis has no title, so the chart extends into that space.
                    let rect = compute_cell_bounds(
                        scene,
                        index,
                        recommendations.len(),
                        recommendations.len().min(2),
                    );
                    scene.draw_inset(
                        Rect { max: rect.max + point(0.0, 14.0), ..rect },
                        &mut |scene| series.draw(scene, context),
                    );
                }
                return;
            }
            (Phase::Gallery, _) => return self.draw_gallery(context, scene),
            (Phase::OwnClass | Phase::Neighbour | Phase::Widths, _) => {
                return self.draw_widths(context, scene);
            }
            (Phase::Gains, _) => self.create_series("gains", localizer),
            (Phase::Elbow, _) => {
                let (within, last) = (&self.trace.within, self.trace.within.len() - 1);
                let chord = (0..=last)
                    .map(|index| {
                        within[0] + (within[last] - within[0]) * index as f64 / last as f64
                    })
                    .collect();
                Series { others: vec![chord], ..self.create_series("elbow", localizer) }
            }
            (Phase::Reference(reference_count), Some(gap)) => {
                let names = ["k".to_owned(), "log W".to_owned()];
                Series {
                    first: 1,
                    values: gap.observed.clone(),
                    others: gap.references[..reference_count].to_vec(),
                    current: Some(self.k),
                    names,
                    ..Series::default()
                }
            }
            (Phase::Gap, _) => self.create_series("gap", localizer),
            _ => self.create_series("silhouette", localizer),
        };
        series.draw(scene, context);
    }

    fn draw_gallery(&self, context: &FrameContext, scene: &mut Scene) {
        let count = self.colourings.len().min(5) - 1;
        for k in 2..count + 2 {
            let card = compute_cell_bounds(
                scene,
                k - 2,
                count,
                if scene.size.x > 2.0 * scene.size.y { count } else { 2 },
            );
            self.cloud.draw_thumbnail(
                scene,
                card,
                &self.colourings[k - 1],
                if k == self.k {
                    ColourToken::Accent.to_stroke(2.0)
                } else {
                    ColourToken::Muted.with_alpha(0.3).to_stroke(1.0)
                },
            );
            scene.add_hit_area(card, Target::Item(k), false);
            let share = self.trace.within.get(k - 1).map(|within| {
                format!(
                    " · {}",
                    context.localizer.format_percent(1.0 - within / self.trace.within[0])
                )
            });
            scene.draw_text(
                point(card.get_centre().x, card.max.y - 11.0),
                format!("K = {k}{}", share.unwrap_or_default()),
                ColourToken::Text.to_font(12.0).to_bold(),
                Anchor::Middle,
            );
        }
    }

    pub(super) fn draw_cloud(&self, context: &FrameContext, scene: &mut Scene) {
        let (phase, labels) = (self.phases[context.step], &self.trace.partitions[self.k - 1]);
        let reference_positions = if let Phase::Reference(reference_count) = phase {
            self.get_reference_positions(reference_count - 1)
        } else {
            Rc::default()
        };
        let plot = self.cloud.draw_axes(scene, &reference_positions, context.localizer);
        let example = matches!(phase, Phase::OwnClass | Phase::Neighbour)
            .then(|| self.get_example_index(context));
        let focus: Vec<usize> = example.iter().map(|&index| self.trace.sample[index]).collect();
        if let (Some(index), &[row]) = (example, &focus[..]) {
            let class = if phase == Phase::OwnClass {
                labels[row]
            } else {
                self.trace.widths[self.k - 2][index].neighbour
            };
            let members: Vec<usize> = self
                .trace
                .sample
                .iter()
                .copied()
                .filter(|&member| labels[member] == class)
                .collect();
            let stroke = ColourToken::Accent
                .with_alpha((2.5 / (members.len() as f64).sqrt()).clamp(0.12, 0.8))
                .to_stroke(1.2);
            members.iter().step_by(members.len() / MAX_DRAWN_ROW_COUNT + 1).for_each(|&member| {
                plot.draw_distance_path(
                    scene,
                    [plot.get_position(row), plot.get_position(member)],
                    context.progress,
                    stroke,
                )
            });
        }
        plot.draw_partition(scene, [&self.colourings[self.k - 1]; 2], context);
        plot.draw_rings(scene, focus.iter().copied(), 1.0);
        plot.draw_labels_and_targets(scene, context, &focus, Vec::new());
    }

    fn draw_widths(&self, context: &FrameContext, scene: &mut Scene) {
        let (widths, sample, classes) =
            (&self.trace.widths[self.k - 2], &self.trace.sample, &self.colourings[self.k - 1]);
        let mut order: Vec<usize> = (0..sample.len()).collect();
        order.sort_unstable_by(|&a, &b| {
            classes.labels[sample[a]]
                .cmp(&classes.labels[sample[b]])
                .then(widths[b].width.total_cmp(&widths[a].width))
                .then(a.cmp(&b))
        });
        let low = widths.iter().map(|entry| entry.width).fold(0.0, f64::min) - 0.08;
        let view = Viewport {
            world: Rect::new(low, 0.0, 1.0, 1.0),
            screen: Rect::new(4.0, 18.0, scene.size.x - 10.0, scene.size.y - 22.0),
        };
        axes::draw_vertical_grid(scene, view, 44.0, context.localizer);
        let (x, example, shows_all_widths) = (
            |width: f64| view.to_screen(point(width, 0.0)).x,
            self.get_example_index(context),
            self.phases[context.step] == Phase::Widths,
        );
        let (pitch, stride) =
            (view.screen.get_size().y / order.len() as f64, order.len() / MAX_DRAWN_ROW_COUNT + 1);
        for (rank, &index) in order
            .iter()
            .enumerate()
            .filter(|&(rank, &index)| rank % stride == 0 || index == example)
        {
            let (top, row) = (view.screen.min.y + rank as f64 * pitch, sample[index]);
            let length = widths[index].width
                * if shows_all_widths && index != example { context.progress } else { 1.0 };
            let bar = Rect::from_points([
                point(x(0.0), top),
                point(x(length), top + (pitch * stride as f64 * 0.9).max(1.0)),
            ]);
            scene.draw_rounded_rect(
                bar,
                0.0,
                ColourToken::from_class(classes.get_colour(row)).with_alpha(if shows_all_widths {
                    0.9
                } else {
                    0.25
                }),
                if index == example { ColourToken::Accent.to_stroke(2.0) } else { Stroke::NONE },
            );
            scene.add_hit_area(
                Rect::new(0.0, top, scene.size.x, top + pitch * stride as f64),
                Target::Individual(row),
                false,
            );
        }
        if shows_all_widths {
            let mean = self.compute_mean_widths()[self.k - 2];
            scene.draw_line(
                point(x(mean), 16.0),
                point(x(mean), view.screen.max.y),
                ColourToken::Text.to_stroke(1.4).to_dashed(),
            );
            scene.draw_badge(
                point(x(mean), 8.0),
                &localize!(context.localizer, "choose-mean-width", mean = mean),
                ColourToken::Text.to_font(11.5).to_bold(),
            );
        }
    }

    /// The points of one table slide to those of the next.
    pub(super) fn draw_reference(&self, context: &FrameContext, scene: &mut Scene) {
        let Phase::Reference(reference_count) = self.phases[context.step] else { return };
        let current = self.get_reference_positions(reference_count - 1);
        let plot = self.cloud.draw_axes(scene, &current, context.localizer);
        let before = if let Phase::Reference(reference_count) = self.phases[context.step - 1] {
            self.get_reference_positions(reference_count - 1)
        } else {
            Rc::new(self.cloud.positions.clone())
        };
        let positions = before
            .iter()
            .zip(current.iter())
            .map(|(&from, &to)| plot.viewport.to_screen(from.lerp(to, context.progress)))
            .collect();
        scene.draw_marks(
            positions,
            Glyph::Circle,
            plot.radius,
            ColourToken::Muted.to_paint(),
            Stroke::NONE,
        );
    }
}
