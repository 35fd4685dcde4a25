//! Static charts, drawn on any plotters backend.

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::ColourToken;

/// A curve that is revealed step by step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    pub title: String,
    pub hint: String,
    /// The values so far, one per step. The last one is the current one.
    pub values: Vec<f64>,
    /// The final number of values, and their maximum, which fix the axes.
    pub length: usize,
    pub top: f64,
    /// The text beside the current value.
    pub label: String,
}

pub struct ChartStyle<'a> {
    /// The device pixels per layout pixel. plotters works in device pixels.
    pub density: f64,
    pub font: &'a str,
    pub colour: &'a dyn Fn(ColourToken) -> [u8; 3],
}

/// Returns the red, green and blue channels of `#rrggbb`.
pub fn parse_hex_colour(colour: &str) -> [u8; 3] {
    let [_, red, green, blue] =
        u32::from_str_radix(colour.trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
    [red, green, blue]
}

impl Chart {
    pub fn draw<B: DrawingBackend>(
        &self,
        area: &DrawingArea<B, Shift>,
        chart_style: &ChartStyle,
    ) -> Result<(), DrawingAreaErrorKind<B::ErrorType>> {
        let pixels = |length: f64| (length * chart_style.density).round() as i32;
        let colour = |token| {
            let [red, green, blue] = (chart_style.colour)(token);
            RGBColor(red, green, blue)
        };
        let (width, height) = area.dim_in_pixel();
        let (last, top) =
            ((self.length.max(2) - 1) as f64, if self.top > 0.0 { self.top } else { 1.0 });
        let frame =
            (pixels(18.0)..width as i32 - pixels(56.0), height as i32 - pixels(8.0)..pixels(10.0));
        let plot = area.apply_coord_spec(Cartesian2d::<RangedCoordf64, RangedCoordf64>::new(
            0.0..last,
            0.0..top,
            frame,
        ));
        let text = |content: &str, token, side| {
            let font = (chart_style.font, 12.0 * chart_style.density).into_font();
            let style = font.color(&colour(token)).pos(Pos::new(side, VPos::Center));
            let offset = if matches!(side, HPos::Left) {
                (pixels(8.0), pixels(-5.0))
            } else {
                (pixels(-6.0), 0)
            };
            Text::new(content.to_owned(), offset, style)
        };
        let line = |points, token, width| {
            PathElement::new(points, colour(token).stroke_width(pixels(width).max(1) as u32))
        };

        plot.draw(&line(vec![(0.0, 0.0), (last, 0.0)], ColourToken::Grid, 1.0))?;
        plot.draw(&(EmptyElement::at((0.0, 0.0)) + text("0", ColourToken::Muted, HPos::Right)))?;
        let points: Vec<(f64, f64)> =
            self.values.iter().enumerate().map(|(x, &y)| (x as f64, y)).collect();
        plot.draw(&line(points.clone(), ColourToken::Text, 2.0))?;
        for &point in points.iter().filter(|_| self.length <= 40) {
            plot.draw(&Circle::new(point, pixels(3.0), colour(ColourToken::Text).filled()))?;
        }
        if let Some(&point) = points.last() {
            plot.draw(&Circle::new(point, pixels(5.0), colour(ColourToken::Accent).filled()))?;
            plot.draw(
                &(EmptyElement::at(point) + text(&self.label, ColourToken::Accent, HPos::Left)),
            )?;
        }
        Ok(())
    }
}
