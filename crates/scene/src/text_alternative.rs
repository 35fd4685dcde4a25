//! The content of a picture as a table, for screen readers.

use grappe_i18n::{Argument, Localizer, localize};

use crate::svg::estimate_text_width;
use crate::text_table::{Emphasis, Row, TextTable};
use crate::{ColourToken, DataRecord, Point, Scene, Shape, Target, point};

const MAX_ROW_COUNT: usize = 500;

pub fn create_text_alternative(draw: &dyn Fn(&mut Scene), localizer: &Localizer) -> TextTable {
    let mut scene = Scene::new(point(1400.0, 900.0), &estimate_text_width);
    scene.records = Some(Vec::new());
    draw(&mut scene);
    let mut records = scene.records.take().unwrap_or_default();
    // A highlighted merge is drawn twice.
    let mut merged_names = std::collections::BTreeSet::new();
    records.retain(|record| {
        if let DataRecord::Merge([name, ..], _) = record {
            merged_names.insert(name.clone())
        } else {
            true
        }
    });
    let viewport = scene.viewport.unwrap_or_default();
    let centres = scene.hits.iter().filter_map(|hit| match hit.target {
        Target::Centre(class) => Some(DataRecord::Point(
            localize!(localizer, "centre-number", class = class + 1),
            viewport.to_world(hit.area.min),
            hit.area.min,
        )),
        _ => None,
    });
    records.splice(..0, centres);
    let header_keys: &[&str] = match records.first() {
        Some(DataRecord::Point(..)) => {
            &["column-individual", "setting-x", "setting-y", "column-colour"]
        }
        Some(DataRecord::Merge(..)) => {
            &["column-class", "column-joins", "column-with", "column-height"]
        }
        Some(DataRecord::Value(..)) => &["column-number", "column-value"],
        None => return list_texts(&scene, localizer),
    };
    let row = |record: &DataRecord| {
        let (name, cells): (String, Vec<Argument>) = match record {
            DataRecord::Point(name, position, pixel) => (
                name.clone(),
                vec![
                    position.x.into(),
                    position.y.into(),
                    find_mark_class(&scene, *pixel).map_or("–".into(), |it| (it + 1).into()),
                ],
            ),
            DataRecord::Merge([merged_names, a, b], height) => {
                (merged_names.clone(), vec![a.into(), b.into(), (*height).into()])
            }
            DataRecord::Value(number, value) => (number.to_string(), vec![(*value).into()]),
        };
        Row::new(name, cells.iter().map(|it| localizer.format_argument(it)), Emphasis::Plain)
    };
    let text_table = TextTable::new(
        header_keys,
        records.iter().take(MAX_ROW_COUNT).map(row).collect(),
        localizer,
    );
    text_table.with_footnote(if records.len() > MAX_ROW_COUNT {
        localize!(localizer, "listing-first", shown = MAX_ROW_COUNT, count = records.len())
    } else {
        String::new()
    })
}

fn find_mark_class(scene: &Scene, pixel: Point) -> Option<usize> {
    scene.shapes.iter().find_map(|shape| match shape {
        Shape::Marks { points, fill, .. } if fill.alpha > 0.5 && points.contains(&pixel) => {
            if let ColourToken::Class(class) = fill.token {
                Some(class)
            } else {
                None
            }
        }
        _ => None,
    })
}

/// Lists the texts of a picture that has no records, line by line.
fn list_texts(scene: &Scene, localizer: &Localizer) -> TextTable {
    let (mut origin, mut texts) = (Point::default(), Vec::new());
    for shape in &scene.shapes {
        match shape {
            Shape::Shift(offset) => origin += *offset,
            Shape::Text { position, text, .. } => texts.push((
                ((origin + *position).y / 6.0) as i64,
                (origin + *position).x as i64,
                text.as_str(),
            )),
            _ => {}
        }
    }
    texts.sort_unstable();
    let line = |line: &[(i64, i64, &str)]| {
        Row::new::<String>(
            line.iter().map(|it| it.2).collect::<Vec<_>>().join(" · "),
            [],
            Emphasis::Plain,
        )
    };
    TextTable::new(
        &["column-written"],
        texts.chunk_by(|a, b| a.0 == b.0).take(MAX_ROW_COUNT).map(line).collect(),
        localizer,
    )
}
