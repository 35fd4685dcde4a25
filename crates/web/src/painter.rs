//! Paints shapes and charts on a canvas.

use std::cell::Cell;
use std::f64::consts::TAU;

use grappe_scene::chart::{Chart, ChartStyle, parse_hex_colour};
use grappe_scene::{Anchor, ColourToken, Font, Glyph, Paint, Point, Shape, Stroke, point};
use plotters::drawing::IntoDrawingArea;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, ImageData, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d,
};

use crate::theme::Theme;

/// The maximum number of marks in one path. The time to fill a path is superlinear in its length.
const BATCH_SIZE: usize = 256;

pub struct Painter<'a> {
    canvas: &'a HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    theme: Theme,
    /// The size of the canvas, in CSS pixels.
    pub size: Point,
    pixel_ratio: f64,
    /// The size and weight of the context's current font, cached because setting a font is slow.
    font: Cell<(f64, bool)>,
}

fn is_tiny_square(shape: &Shape) -> bool {
    matches!(shape, Shape::Marks { glyph: Glyph::Square, radius: ..2.0, stroke: Stroke::NONE, .. })
}

impl<'a> Painter<'a> {
    /// Clears `canvas` and sizes it for the device pixel ratio. Returns `None` if it is hidden.
    pub fn new(canvas: &'a HtmlCanvasElement) -> Option<Self> {
        let window = web_sys::window()?;
        let size = point(canvas.client_width().into(), canvas.client_height().into());
        if size.x < 1.0 || size.y < 1.0 {
            return None;
        }
        // A slide deck or the projector mode may have scaled the canvas up.
        let zoom = canvas.get_bounding_client_rect().width() / size.x;
        let pixel_ratio = window.device_pixel_ratio() * if zoom > 1.02 { zoom } else { 1.0 };
        canvas.set_width((size.x * pixel_ratio).round() as u32);
        canvas.set_height((size.y * pixel_ratio).round() as u32);
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        let theme = Theme::from_style(&window.get_computed_style(canvas).ok()??);
        Some(Self { canvas, context, theme, size, pixel_ratio, font: Cell::default() })
    }

    pub fn measure_text(&self, text: &str, font: Font) -> f64 {
        self.set_font(font);
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width())
    }

    /// Returns the RGB value of `token`. The context normalises any CSS colour to #rrggbb.
    fn resolve_rgb(&self, token: ColourToken) -> [u8; 3] {
        self.context.set_fill_style_str(self.theme.get_colour(token));
        parse_hex_colour(&self.context.fill_style().as_string().unwrap_or_default())
    }

    pub fn paint_chart(&self, chart: &Chart) -> Option<()> {
        let colour = |token: ColourToken| self.resolve_rgb(token);
        let area = CanvasBackend::with_canvas_object(self.canvas.clone())?.into_drawing_area();
        chart
            .draw(
                &area,
                &ChartStyle {
                    density: self.pixel_ratio,
                    font: &self.theme.font_family,
                    colour: &colour,
                },
            )
            .ok()
    }

    pub fn paint_shapes(&self, shapes: &[Shape]) -> Result<(), JsValue> {
        let context = &self.context;
        context.scale(self.pixel_ratio, self.pixel_ratio)?;
        context.set_line_join("round");
        context.set_line_cap("round");
        context.set_text_baseline("middle");
        context.save();
        for run in shapes.chunk_by(|a, b| is_tiny_square(a) && is_tiny_square(b)) {
            let count_marks = |shape: &Shape| {
                if let Shape::Marks { points, .. } = shape { points.len() } else { 0 }
            };
            if is_tiny_square(&run[0])
                && run.iter().map(count_marks).sum::<usize>() > 2 * BATCH_SIZE
            {
                self.paint_tiny_squares(run)?;
            } else {
                run.iter().try_for_each(|shape| self.paint_shape(shape))?;
            }
        }
        Ok(())
    }

    /// Writes tiny squares directly into a pixel buffer, since a path takes a microsecond for each.
    fn paint_tiny_squares(&self, shapes: &[Shape]) -> Result<(), JsValue> {
        let (width, height) = (self.size.x as usize, self.size.y as usize);
        let mut pixels = vec![[0_u8; 4]; width * height];
        for shape in shapes {
            let Shape::Marks { points, radius, fill, .. } = shape else { continue };
            let ([red, green, blue], side) =
                (self.resolve_rgb(fill.token), (1.8 * radius).round() as usize);
            let colour = [red, green, blue, (255.0 * fill.alpha) as u8];
            for position in points {
                let (left, top) = (
                    (position.x + 0.5 - 0.9 * radius) as usize,
                    (position.y + 0.5 - 0.9 * radius) as usize,
                );
                for row in (top..top.saturating_add(side))
                    .take_while(|&row| row < height && left < width.saturating_sub(side))
                {
                    // Where two squares overlap, the more opaque one is kept.
                    pixels[row * width + left..][..side]
                        .iter_mut()
                        .filter(|it| it[3] <= colour[3])
                        .for_each(|it| *it = colour);
                }
            }
        }
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width as u32)?;
        let layer = OffscreenCanvas::new(width as u32, height as u32)?;
        let context: OffscreenCanvasRenderingContext2d =
            layer.get_context("2d")?.unwrap_or_default().unchecked_into();
        context.put_image_data(&image, 0.0, 0.0)?;
        self.context.set_global_alpha(1.0);
        self.context.set_image_smoothing_enabled(false);
        self.context.draw_image_with_offscreen_canvas(&layer, 0.0, 0.0)
    }

    fn paint_shape(&self, shape: &Shape) -> Result<(), JsValue> {
        let context = &self.context;
        match shape {
            Shape::Polygon { points, fill, stroke } => {
                self.add_outline(&mut points.iter().copied());
                self.paint_path(*fill, *stroke)?;
            }
            Shape::Lines { lines, stroke } => {
                for batch in lines.chunks(BATCH_SIZE) {
                    for [from, to] in batch.iter().filter(|line| line[0] != line[1]) {
                        context.move_to(from.x, from.y);
                        context.line_to(to.x, to.y);
                    }
                    self.paint_path(Paint::NONE, *stroke)?;
                }
            }
            Shape::Marks { points, glyph, radius, fill, stroke } => {
                for batch in points.chunks(BATCH_SIZE) {
                    for &position in batch {
                        if glyph.get_corners().is_empty() {
                            context.move_to(position.x + radius, position.y);
                            context.arc(position.x, position.y, *radius, 0.0, TAU)?;
                        } else {
                            self.add_outline(
                                &mut glyph
                                    .get_corners()
                                    .iter()
                                    .map(|&corner| position + corner * *radius),
                            );
                        }
                    }
                    self.paint_path(*fill, *stroke)?;
                }
            }
            Shape::Box { rect, radius, fill, stroke } => {
                context.round_rect_with_f64(
                    rect.min.x,
                    rect.min.y,
                    rect.get_size().x,
                    rect.get_size().y,
                    *radius,
                )?;
                self.paint_path(*fill, *stroke)?;
            }
            Shape::Text { position, text, font, anchor, angle } => {
                self.set_font(*font);
                self.set_fill(font.paint);
                context.set_text_align(match anchor {
                    Anchor::Start => "left",
                    Anchor::Middle => "center",
                    Anchor::End => "right",
                });
                context.save();
                context.translate(position.x, position.y)?;
                context.rotate(-angle)?;
                context.fill_text(text, 0.0, 0.5)?;
                context.restore();
            }
            Shape::Shift(offset) => {
                self.paint_shape(&Shape::Clip(None))?;
                context.restore();
                context.translate(offset.x, offset.y)?;
                context.save();
            }
            Shape::Clip(rect) => {
                context.restore();
                context.save();
                self.font.take();
                if let Some(rect) = rect {
                    self.add_outline(&mut rect.get_corners().into_iter());
                    context.clip();
                    context.begin_path();
                }
            }
        }
        Ok(())
    }

    /// Adds a polygon to the path. It is closed with a line, since the cost of `closePath` grows
    /// with the number of outlines in the path.
    fn add_outline(&self, corners: &mut dyn Iterator<Item = Point>) {
        let Some(first) = corners.next() else { return };
        self.context.move_to(first.x, first.y);
        corners.chain([first]).for_each(|corner| self.context.line_to(corner.x, corner.y));
    }

    /// Fills and strokes the current path, and begins a new one.
    fn paint_path(&self, fill: Paint, stroke: Stroke) -> Result<(), JsValue> {
        let context = &self.context;
        if fill.alpha > 0.0 {
            self.set_fill(fill);
            context.fill();
        }
        if stroke.paint.alpha > 0.0 {
            let dashes = if stroke.dashed {
                js_sys::Array::of2(&4.0.into(), &4.5.into())
            } else {
                js_sys::Array::new()
            };
            context.set_line_dash(&dashes)?;
            context.set_global_alpha(stroke.paint.alpha);
            context.set_stroke_style_str(self.theme.get_colour(stroke.paint.token));
            context.set_line_width(stroke.width);
            context.stroke();
        }
        context.begin_path();
        Ok(())
    }

    fn set_fill(&self, paint: Paint) {
        self.context.set_global_alpha(paint.alpha);
        self.context.set_fill_style_str(self.theme.get_colour(paint.token));
    }

    fn set_font(&self, font: Font) {
        if self.font.replace((font.size, font.bold)) != (font.size, font.bold) {
            self.context.set_font(&self.theme.format_font(font));
        }
    }
}
