//! A scene as SVG, in the light theme.

use std::fmt::Write;

use plotters::drawing::IntoDrawingArea;
use plotters_svg::SVGBackend;

use crate::chart::{Chart, ChartStyle, parse_hex_colour};
use crate::element::{Element, create_element};
use crate::{Anchor, ColourToken, Font, Paint, Point, Rect, Scene, Shape, Stroke, point};

const THEME: &str = include_str!("../../../www/style/theme.css");
const FAMILY: &str = "Helvetica, Arial, sans-serif";
const MARGIN: f64 = 10.0;

/// Returns the first value that the style sheet gives `variable`, as `#rrggbb`.
pub fn get_theme_colour(variable: &str) -> &'static str {
    let after = THEME.split_once(&format!(" {variable}:")).map_or("", |parts| parts.1);
    after.find('#').and_then(|start| after.get(start..start + 7)).unwrap_or("#000000")
}

/// Estimates the width of `text` in Helvetica. The fonts of an exported file cannot be measured.
pub fn estimate_text_width(text: &str, font: Font) -> f64 {
    let width = |character: char| match character {
        _ if "iljtfI.,:;'’!()| \u{a0}\u{202f}".contains(character) => 0.3,
        'm' | 'w' | 'M' | 'W' | '%' => 0.9,
        '\u{2000}'.. => 1.0,
        _ if character.is_uppercase() => 0.72,
        _ => 0.56,
    };
    text.chars().map(width).sum::<f64>() * font.size * if font.bold { 1.08 } else { 1.0 }
}

pub fn render_scene(title: &str, size: Point, draw: &dyn Fn(&mut Scene)) -> Element {
    let mut scene = Scene::new(size - point(MARGIN, MARGIN) * 2.0, &estimate_text_width);
    draw(&mut scene);
    let (bounds, mut origin) = (Rect { min: Point::default(), max: size }, point(MARGIN, MARGIN));
    // A nested `svg` both translates and clips, and needs no id.
    let layer = |origin: Point, clip: Option<Rect>| {
        let visible_area = clip.unwrap_or(Rect { min: origin * -1.0, max: size - origin });
        set_bounds(
            create_element("svg"),
            Rect { min: visible_area.min + origin, max: visible_area.max + origin },
        )
        .with_attribute("viewBox", &format_view_box(visible_area))
    };
    let mut layers = vec![layer(origin, None)];
    for shape in &scene.shapes {
        match shape {
            Shape::Clip(clip) => layers.push(layer(origin, *clip)),
            Shape::Shift(offset) => {
                origin += *offset;
                layers.push(layer(origin, None));
            }
            _ => layers
                .last_mut()
                .into_iter()
                .for_each(|layer| layer.2.push(render_shape(shape).into())),
        }
    }
    set_bounds(create_element("svg"), bounds)
        .with_attribute("xmlns", "http://www.w3.org/2000/svg")
        .with_attribute("viewBox", &format_view_box(bounds))
        .with_attribute("role", "img")
        .with_attribute("font-family", FAMILY)
        .with_attribute("stroke-linejoin", "round")
        .with_attribute("stroke-linecap", "round")
        .with_child(create_element("title").with_child(title))
        .with_child(set_paint(
            set_bounds(create_element("rect"), bounds),
            ColourToken::Surface.to_paint(),
            Stroke::NONE,
        ))
        .with_children(layers)
}

pub fn render_chart(chart: &Chart) -> Option<String> {
    let rgb = |token: ColourToken| parse_hex_colour(get_theme_colour(&token.get_css_variable()));
    let mut text = String::new();
    let area = SVGBackend::with_string(&mut text, (800, 400)).into_drawing_area();
    area.fill(&plotters::style::WHITE).ok()?;
    chart.draw(&area, &ChartStyle { density: 1.5, font: FAMILY, colour: &rgb }).ok()?;
    drop(area);
    Some(text)
}

fn format_length(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}

fn format_view_box(rect: Rect) -> String {
    [rect.min.x, rect.min.y, rect.get_size().x, rect.get_size().y].map(format_length).join(" ")
}

fn set_bounds(element: Element, rect: Rect) -> Element {
    let min = point(rect.min.x.min(rect.max.x), rect.min.y.min(rect.max.y));
    let values =
        [min.x, min.y, rect.get_size().x.abs(), rect.get_size().y.abs()].map(format_length);
    ["x", "y", "width", "height"]
        .into_iter()
        .zip(values)
        .fold(element, |it, (name, value)| it.with_attribute(name, &value))
}

fn set_paint(mut element: Element, fill: Paint, stroke: Stroke) -> Element {
    for (paint, [name, opacity]) in
        [(fill, ["fill", "fill-opacity"]), (stroke.paint, ["stroke", "stroke-opacity"])]
    {
        element = element.with_attribute(
            name,
            if paint.alpha > 0.0 {
                get_theme_colour(&paint.token.get_css_variable())
            } else {
                "none"
            },
        );
        if paint.alpha > 0.0 && paint.alpha < 1.0 {
            element = element.with_attribute(opacity, &format_length(paint.alpha));
        }
    }
    element = element.with_attribute("stroke-width", &format_length(stroke.width));
    if stroke.dashed { element.with_attribute("stroke-dasharray", "4 4.5") } else { element }
}

fn append_path(path: &mut String, points: impl IntoIterator<Item = Point>, end: &str) {
    for (index, position) in points.into_iter().enumerate() {
        let _ = write!(
            path,
            "{}{} {}",
            if index == 0 { 'M' } else { 'L' },
            format_length(position.x),
            format_length(position.y)
        );
    }
    path.push_str(end);
}

fn render_shape(shape: &Shape) -> Option<Element> {
    let mut path = String::new();
    let (fill, stroke) = match shape {
        Shape::Polygon { points, fill, stroke } => {
            append_path(
                &mut path,
                points.iter().copied(),
                if points.is_empty() { "" } else { "Z" },
            );
            (*fill, *stroke)
        }
        Shape::Lines { lines, stroke } => {
            lines
                .iter()
                .filter(|line| line[0] != line[1])
                .for_each(|&line| append_path(&mut path, line, ""));
            (Paint::NONE, *stroke)
        }
        Shape::Marks { points, glyph, radius, fill, stroke } => {
            let (r, d) = (format_length(*radius), format_length(2.0 * radius));
            let circle = format!("a{r} {r} 0 1 0 {d} 0a{r} {r} 0 1 0 -{d} 0");
            for &position in points {
                match glyph.get_corners() {
                    [] => append_path(&mut path, [position - point(*radius, 0.0)], &circle),
                    corners => append_path(
                        &mut path,
                        corners.iter().map(|&corner| position + corner * *radius),
                        "Z",
                    ),
                }
            }
            (*fill, *stroke)
        }
        Shape::Box { rect, radius, fill, stroke } => {
            return Some(set_paint(
                set_bounds(create_element("rect"), *rect)
                    .with_attribute("rx", &format_length(*radius)),
                *fill,
                *stroke,
            ));
        }
        Shape::Text { position, text, font, anchor, angle } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let transform = format!(
                "translate({} {})rotate({})",
                format_length(position.x),
                format_length(position.y),
                format_length(0.0 - angle.to_degrees())
            );
            let element = create_element("text")
                .with_attribute("transform", &transform)
                .with_attribute("y", &format_length(0.36 * font.size))
                .with_attribute("text-anchor", anchor)
                .with_attribute("font-size", &format_length(font.size))
                .with_attribute("font-weight", if font.bold { "bold" } else { "normal" });
            return Some(set_paint(element, font.paint, Stroke::NONE).with_child(text.as_str()));
        }
        Shape::Clip(_) | Shape::Shift(_) => return None,
    };
    Some(set_paint(create_element("path").with_attribute("d", &path), fill, stroke))
}
