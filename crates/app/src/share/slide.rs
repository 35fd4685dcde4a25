//! Draws a step as one image: its panels, with its explanation and first formula below them.

use grappe_scene::math::format_formula;
use grappe_scene::{Anchor, ColourToken, Font, Rect, Scene, point};

use crate::settings::Settings;
use crate::settings::schema::HIDE;
use crate::walkthrough::{Emphasis, FrameContext, Panel, TextTable, Walkthrough};

/// The height of the explanation area, and of a line of text or a table row.
const EXPLANATION_HEIGHT: f64 = 128.0;
const LINE_HEIGHT: f64 = 21.0;

pub fn draw_slide(
    walkthrough: &dyn Walkthrough,
    settings: &Settings,
    context: &FrameContext,
    scene: &mut Scene,
) {
    let (mut panels, has_explanation) = (
        walkthrough.list_panels(&context.with_progress(1.0)),
        !settings.list(&HIDE).contains(&"explanation"),
    );
    Panel::retain_chosen(&mut panels, settings);
    let (size, total_width) = (scene.size, panels.iter().map(|panel| panel.width).sum::<f64>());
    let (mut left, bottom) = (0.0, size.y - if has_explanation { EXPLANATION_HEIGHT } else { 0.0 });
    for panel in &panels {
        let right = left + (size.x + 16.0) * panel.width / total_width - 16.0;
        let font = ColourToken::Text.to_font(13.0).to_bold();
        scene.draw_text(
            point(left, 8.0),
            scene.truncate_text(&panel.title, font, right - left),
            font,
            Anchor::Start,
        );
        scene.draw_inset(
            Rect::new(left, 22.0, right, bottom),
            &mut |scene| match &panel.text_table {
                Some(text_table) => draw_table(text_table, scene),
                None => walkthrough.draw_panel(panel.name, context, scene),
            },
        );
        left = right + 16.0;
    }
    if !has_explanation {
        return;
    }
    let explanation = walkthrough.explain_step(&context.with_progress(1.0));
    let mut draw_text_line = |line: f64, text: &str, font: Font| {
        scene.draw_text(
            point(0.0, bottom + 22.0 + line * LINE_HEIGHT),
            scene.truncate_text(text, font, size.x),
            font,
            Anchor::Start,
        );
    };
    draw_text_line(0.0, &explanation.title, ColourToken::Text.to_font(19.0).to_bold());
    let prose = explanation.sentences.join(" ");
    let lines = textwrap::wrap(&prose, (size.x / 8.0) as usize);
    (1..4).zip(&lines).for_each(|(line_index, line)| {
        draw_text_line(f64::from(line_index) + 0.2, line, ColourToken::Text.to_font(14.5))
    });
    let formula: String = explanation
        .formulas
        .iter()
        .take(1)
        .map(|it| format_formula(it, context.localizer))
        .collect();
    draw_text_line(lines.len().min(3) as f64 + 1.5, &formula, ColourToken::Accent.to_font(14.5));
}

fn draw_table(text_table: &TextTable, scene: &mut Scene) {
    let header_cells =
        text_table.headers.iter().map(|name| (name.as_str(), Emphasis::Plain)).collect();
    let rows = text_table.rows.iter().map(|row| {
        let cells = row.cells.iter().map(|it| {
            (
                it.text.as_str(),
                if row.emphasis == Emphasis::Winner { row.emphasis } else { it.emphasis },
            )
        });
        [(row.name.as_str(), row.emphasis)].into_iter().chain(cells).collect()
    });
    let width = scene.size.x / (text_table.headers.len() as f64 + 1.0);
    for (line, cells) in [header_cells]
        .into_iter()
        .chain(rows)
        .take((scene.size.y / LINE_HEIGHT) as usize)
        .enumerate()
    {
        let (y, cells): (_, Vec<(&str, Emphasis)>) = ((line as f64 + 0.5) * LINE_HEIGHT, cells);
        for (column, (text, emphasis)) in cells.into_iter().enumerate() {
            let font = if emphasis == Emphasis::Winner {
                ColourToken::Accent.to_font(12.0).to_bold()
            } else if line == 0 {
                ColourToken::Muted.to_font(12.0)
            } else {
                ColourToken::Text.to_font(12.0)
            };
            let (x, max_width, anchor) = if column == 0 {
                (0.0, 2.0 * width, Anchor::Start)
            } else {
                ((column + 2) as f64 * width, width, Anchor::End)
            };
            scene.draw_text(
                point(x, y),
                scene.truncate_text(text, font, max_width - 2.0),
                font,
                anchor,
            );
        }
        scene.draw_line(
            point(0.0, y + LINE_HEIGHT / 2.0),
            point(scene.size.x, y + LINE_HEIGHT / 2.0),
            ColourToken::Grid.to_stroke(1.0),
        );
    }
}
