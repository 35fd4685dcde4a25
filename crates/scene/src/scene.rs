//! A picture as plain data, in layout pixels, with its hit areas.

use crate::geometry::{Point, Rect, Viewport, point};
use crate::hit::{Hit, Target};
use crate::labels;
use crate::style::{Anchor, ColourToken, Font, Glyph, Paint, Stroke};

pub type Drawing<'a> = &'a dyn Fn(&mut Scene);

/// Returns the width of a text in a font, in pixels.
pub type Measure<'a> = &'a dyn Fn(&str, Font) -> f64;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Polygon {
        points: Vec<Point>,
        fill: Paint,
        stroke: Stroke,
    },
    /// Open lines that share a stroke.
    Lines {
        lines: Vec<[Point; 2]>,
        stroke: Stroke,
    },
    Marks {
        points: Vec<Point>,
        glyph: Glyph,
        radius: f64,
        fill: Paint,
        stroke: Stroke,
    },
    Box {
        rect: Rect,
        radius: f64,
        fill: Paint,
        stroke: Stroke,
    },
    /// Text that is vertically centred on `position`. `angle` is in radians, anticlockwise.
    Text {
        position: Point,
        text: String,
        font: Font,
        anchor: Anchor,
        angle: f64,
    },
    /// Clips the shapes that follow, until the next `Clip`.
    Clip(Option<Rect>),
    /// Moves the origin of the shapes that follow, and ends any clip.
    Shift(Point),
}

/// A datum that a picture shows, recorded for its text alternative.
pub enum DataRecord {
    /// An individual's name, its world coordinates, and its screen position.
    Point(String, Point, Point),
    /// The names of a merged class and of its two children, and its height.
    Merge([String; 3], f64),
    /// An item's number, and its value.
    Value(usize, f64),
}

pub struct Scene<'a> {
    pub size: Point,
    pub measure: Measure<'a>,
    /// The viewport of the picture. A drag sets it beforehand, so that it does not change.
    pub viewport: Option<Viewport>,
    pub shapes: Vec<Shape>,
    pub hits: Vec<Hit>,
    /// The data that were drawn, or `None` if no text alternative is requested.
    pub records: Option<Vec<DataRecord>>,
}

impl<'a> Scene<'a> {
    pub fn new(size: Point, measure: Measure<'a>) -> Self {
        Self { size, measure, viewport: None, shapes: Vec::new(), hits: Vec::new(), records: None }
    }

    pub fn get_bounds(&self) -> Rect {
        Rect { min: Point::default(), max: self.size }
    }

    pub fn draw_lines(&mut self, lines: Vec<[Point; 2]>, stroke: Stroke) {
        if !lines.is_empty() {
            self.shapes.push(Shape::Lines { lines, stroke });
        }
    }

    pub fn draw_line(&mut self, from: Point, to: Point, stroke: Stroke) {
        self.draw_lines(vec![[from, to]], stroke);
    }

    pub fn draw_polygon(&mut self, points: Vec<Point>, fill: Paint, stroke: Stroke) {
        self.shapes.push(Shape::Polygon { points, fill, stroke });
    }

    pub fn draw_marks(
        &mut self,
        points: Vec<Point>,
        glyph: Glyph,
        radius: f64,
        fill: Paint,
        stroke: Stroke,
    ) {
        if !points.is_empty() {
            self.shapes.push(Shape::Marks { points, glyph, radius, fill, stroke });
        }
    }

    /// Draws an unfilled circle around each of `points`.
    pub fn draw_rings(&mut self, points: Vec<Point>, radius: f64, stroke: Stroke) {
        self.draw_marks(points, Glyph::Circle, radius, Paint::NONE, stroke);
    }

    pub fn draw_rounded_rect(&mut self, rect: Rect, radius: f64, fill: Paint, stroke: Stroke) {
        self.shapes.push(Shape::Box { rect, radius, fill, stroke });
    }

    pub fn set_clip(&mut self, rect: Option<Rect>) {
        self.shapes.push(Shape::Clip(rect));
    }

    pub fn draw_text(
        &mut self,
        position: Point,
        text: impl Into<String>,
        font: Font,
        anchor: Anchor,
    ) {
        self.draw_rotated_text(position, text.into(), font, anchor, 0.0);
    }

    pub fn draw_rotated_text(
        &mut self,
        position: Point,
        text: String,
        font: Font,
        anchor: Anchor,
        angle: f64,
    ) {
        self.shapes.push(Shape::Text { position, text, font, anchor, angle });
    }

    pub fn measure_text(&self, text: &str, font: Font) -> Point {
        point((self.measure)(text, font), font.size + 2.0)
    }

    /// Draws `text` on a background, clamped to the scene. Returns its bounds.
    pub fn draw_badge(&mut self, centre: Point, text: &str, font: Font) -> Rect {
        let size = self.measure_text(text, font) + point(8.0, 4.0);
        let centre_bounds = Rect { min: size * 0.5, max: self.size - size * 0.5 };
        let rect = Rect::from_centre(centre_bounds.clamp_point(centre), size);
        self.draw_rounded_rect(
            rect,
            5.0,
            ColourToken::Surface.with_alpha(0.9 * font.paint.alpha),
            Stroke::NONE,
        );
        self.draw_text(rect.get_centre(), text, font, Anchor::Middle);
        rect
    }

    /// Draws a drag handle whose right edge is centred on `right`. Returns its bounds.
    pub fn draw_handle(&mut self, right: Point, text: &str, alpha: f64) -> Rect {
        let font = ColourToken::Surface.with_alpha(alpha).to_font(12.0).to_bold();
        let size = self.measure_text(text, font) + point(16.0, 8.0);
        let rect = Rect::from_centre(
            point(right.x.max(size.x).min(self.size.x) - size.x / 2.0, right.y.max(size.y / 2.0)),
            size,
        );
        self.draw_rounded_rect(
            rect,
            size.y / 2.0,
            ColourToken::Accent.with_alpha(alpha),
            Stroke::NONE,
        );
        self.draw_text(rect.get_centre(), text, font, Anchor::Middle);
        rect
    }

    /// Draws an arrow that stops `gap` pixels short of each end.
    pub fn draw_arrow(&mut self, from: Point, to: Point, gap: f64, stroke: Stroke) {
        let length = from.distance(to);
        if length > 1.0 {
            let (along, gap) = ((to - from) * (1.0 / length), gap.min(length / 4.0));
            let (tip, head) = (to - along * gap, (4.0 + 2.0 * stroke.width).min(length / 2.0));
            let (base, across) = (tip - along * head, point(-along.y, along.x) * (0.45 * head));
            self.draw_line(from + along * gap, base, stroke);
            self.draw_polygon(vec![tip, base + across, base - across], stroke.paint, Stroke::NONE);
        }
    }

    /// Draws the labels that fit. Returns the bounds of the points and of the drawn labels.
    pub fn draw_labels(&mut self, points: &[(&str, Point)], font: Font) -> Vec<Rect> {
        let mut obstacles: Vec<Rect> =
            points.iter().map(|it| Rect::from_centre(it.1, point(9.0, 9.0))).collect();
        for &(name, position) in points.iter().take(100) {
            let text = self.truncate_text(name, font, (0.4 * self.size.x).min(170.0));
            let x_sign = (position.x - self.size.x / 2.0).signum();
            if let Some(rect) = labels::find_label_position(
                position,
                x_sign,
                self.measure_text(&text, font),
                &[8.0, 18.0],
                self.get_bounds(),
                &obstacles,
            ) {
                self.draw_text(rect.get_centre(), text, font, Anchor::Middle);
                obstacles.push(rect.add_margin(1.0));
            }
        }
        obstacles
    }

    /// Calls `draw` on a nested scene that fills `rect`.
    pub fn draw_inset(&mut self, rect: Rect, draw: &mut dyn FnMut(&mut Scene)) {
        let mut inner = Scene::new(rect.get_size(), self.measure);
        draw(&mut inner);
        self.shapes.extend(
            [Shape::Shift(rect.min)]
                .into_iter()
                .chain(inner.shapes)
                .chain([Shape::Shift(rect.min * -1.0)]),
        );
        let translate_hit = |hit: Hit| Hit {
            area: Rect { min: hit.area.min + rect.min, max: hit.area.max + rect.min },
            draggable: false,
            ..hit
        };
        self.hits.extend(inner.hits.into_iter().map(translate_hit));
    }

    /// Returns `text`, truncated with an ellipsis if it is wider than `max_width`.
    pub fn truncate_text(&self, text: &str, font: Font, max_width: f64) -> String {
        let mut characters: Vec<char> = text.chars().take(200).collect();
        let mut truncated: String = characters.iter().collect();
        while (self.measure)(&truncated, font) > max_width && characters.len() > 1 {
            let kept_count = (characters.len() as f64 * max_width
                / (self.measure)(&truncated, font)) as usize
                + 1;
            characters.truncate(kept_count.min(characters.len() - 1));
            truncated = characters.iter().collect::<String>().trim_end().to_owned() + "…";
        }
        truncated
    }

    pub fn add_hit_area(&mut self, area: Rect, target: Target, draggable: bool) {
        self.hits.push(Hit { area, reach: 0.0, target, draggable });
    }

    pub fn add_hit_point(&mut self, position: Point, reach: f64, target: Target, draggable: bool) {
        self.hits.push(Hit {
            area: Rect { min: position, max: position },
            reach,
            target,
            draggable,
        });
    }
}
