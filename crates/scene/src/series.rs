//! A short series as bars or as a line, whose items can be hovered and clicked.

use crate::{
    Anchor, ColourToken, DataRecord, FrameContext, Glyph, Point, Rect, Scene, Stroke, Target, axes,
    point,
};

#[derive(Clone, Default)]
pub struct Series {
    /// The number of the first item. An item's number is also its target.
    pub first: usize,
    pub values: Vec<f64>,
    /// Half the length of each error bar, if there are any.
    pub errors: Vec<f64>,
    /// The number of bars in the accent colour. Without it, the series is a line.
    pub bars: Option<usize>,
    /// The number and the text of each annotated item.
    pub flags: Vec<(usize, String)>,
    /// The number of the item that other panels show.
    pub current: Option<usize>,
    /// The value and the label of a horizontal reference line.
    pub level: Option<(f64, String)>,
    /// Other curves over the same items, drawn faintly.
    pub others: Vec<Vec<f64>>,
    /// The titles of the x and y axes.
    pub names: [String; 2],
}

impl Series {
    pub fn draw(&self, scene: &mut Scene, context: &FrameContext) {
        if let Some(records) = &mut scene.records {
            records.extend(
                (self.first..)
                    .zip(&self.values)
                    .map(|(number, &value)| DataRecord::Value(number, value)),
            );
        }
        let error = |index: usize| self.errors.get(index).copied().unwrap_or(0.0);
        let ends = self
            .values
            .iter()
            .enumerate()
            .flat_map(|(index, value)| [value - error(index), value + error(index)]);
        let all = ends
            .chain(self.others.concat())
            .chain(self.bars.map(|_| 0.0))
            .map(|value| point(0.0, value));
        let Rect { min, max } = Rect::from_points(all);
        let span = if max.y > min.y { max.y - min.y } else { 1.0 };
        let low = if self.bars.is_some() { min.y } else { min.y - 0.1 * span };
        let world = if self.values.is_empty() {
            Rect::new(0.0, 0.0, 1.0, 1.0)
        } else {
            Rect::new(0.0, low, self.values.len() as f64, max.y + 0.22 * span)
        };
        let viewport = axes::draw_frame(scene, world, ["", &self.names[1]], context.localizer);
        axes::draw_titles(
            scene,
            viewport.screen,
            [Some(&self.names[0]).filter(|it| !it.is_empty()).map(String::as_str), None],
        );
        let (item_width, get_position) =
            (1.0 / viewport.get_pixel_size().x, |index: usize, value: f64| {
                viewport.to_screen(point(index as f64 + 0.5, value))
            });
        let path = |values: &[f64]| -> Vec<[Point; 2]> {
            (1..values.len())
                .map(|it| [get_position(it - 1, values[it - 1]), get_position(it, values[it])])
                .collect()
        };
        self.others.iter().for_each(|values| {
            scene.draw_lines(
                path(values),
                ColourToken::Muted
                    .with_alpha((1.5 / self.others.len() as f64).clamp(0.1, 0.7))
                    .to_stroke(1.2),
            )
        });
        if self.bars.is_none() {
            scene.draw_lines(path(&self.values), ColourToken::Text.to_stroke(1.8));
        }
        for (index, &value) in self.values.iter().enumerate() {
            let (number, top) = (self.first + index, get_position(index, value));
            let column = Rect::new(
                top.x - item_width / 2.0,
                viewport.screen.min.y,
                top.x + item_width / 2.0,
                viewport.screen.max.y + 18.0,
            );
            scene.add_hit_area(column, Target::Item(number), false);
            if self.current == Some(number) || context.hover == Some(Target::Item(number)) {
                scene.draw_rounded_rect(
                    column,
                    5.0,
                    ColourToken::Text.with_alpha(0.07),
                    Stroke::NONE,
                );
            }
            if item_width > 15.0 || number % 5 == 0 {
                scene.draw_text(
                    point(top.x, viewport.screen.max.y + 10.0),
                    number.to_string(),
                    axes::TICK_FONT,
                    Anchor::Middle,
                );
            }
            match self.bars {
                Some(accent_count) => {
                    let [floor, top] =
                        [0.0, value * context.progress].map(|value| get_position(index, value));
                    let paint = if index < accent_count {
                        ColourToken::Accent.with_alpha(0.85)
                    } else {
                        ColourToken::Muted.with_alpha(0.4)
                    };
                    scene.draw_rounded_rect(
                        Rect::from_points([
                            floor - point(0.36 * item_width, 0.0),
                            top + point(0.36 * item_width, 0.0),
                        ]),
                        2.0,
                        paint,
                        Stroke::NONE,
                    );
                }
                None => {
                    scene.draw_line(
                        get_position(index, value - error(index)),
                        get_position(index, value + error(index)),
                        ColourToken::Text.to_stroke(1.4),
                    );
                    let is_flagged = self.flags.iter().any(|flag| flag.0 == number);
                    scene.draw_marks(
                        vec![top],
                        Glyph::Circle,
                        if is_flagged { 5.0 } else { 3.0 },
                        if is_flagged { ColourToken::Accent } else { ColourToken::Text }.to_paint(),
                        Stroke::NONE,
                    );
                }
            }
        }
        if let Some((value, name)) = &self.level {
            let y = get_position(0, *value).y;
            scene.draw_line(
                point(viewport.screen.min.x, y),
                point(viewport.screen.max.x, y),
                ColourToken::Text.to_stroke(1.2).to_dashed(),
            );
            scene.draw_text(
                point(viewport.screen.max.x, y - 9.0),
                name,
                axes::TICK_FONT,
                Anchor::End,
            );
        }
        let mut obstacles: Vec<Rect> = Vec::new();
        for (number, text) in self
            .flags
            .iter()
            .filter(|flag| (self.first..self.first + self.values.len()).contains(&flag.0))
        {
            let (index, font) = (number - self.first, ColourToken::Accent.to_font(11.5).to_bold());
            let (size, top) = (
                scene.measure_text(text, font) + point(8.0, 4.0),
                get_position(index, self.values[index] + error(index)),
            );
            // An annotation starts at its own bar, so that it does not cover the taller ones before it.
            let start = if self.bars.is_some() { top.x - 10.0 } else { viewport.screen.min.x };
            let above = |rise: f64| point(top.x.max(start + size.x / 2.0), top.y - rise);
            let candidates = [above(14.0), above(32.0), top + point(size.x / 2.0 + 9.0, 0.0)];
            let position = candidates.into_iter().find(|&it| {
                it.y > 24.0
                    && !obstacles
                        .iter()
                        .any(|other| other.overlaps_rect(Rect::from_centre(it, size)))
            });
            obstacles.push(scene.draw_badge(position.unwrap_or(candidates[2]), text, font));
        }
    }
}
