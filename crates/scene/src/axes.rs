//! Grid lines at round values, with their labels.

use grappe_i18n::Localizer;

use crate::{Anchor, ColourToken, Font, Rect, Scene, Viewport, point};

pub const TICK_FONT: Font = ColourToken::Muted.to_font(11.5);

/// Returns the round values from `low` to `high` that are at least `min_spacing` apart, with labels.
pub fn compute_ticks(
    low: f64,
    high: f64,
    min_spacing: f64,
    localizer: &Localizer,
) -> Vec<(f64, String)> {
    let power = 10_f64.powf(min_spacing.log10().floor());
    let step =
        [1.0, 2.0, 5.0].into_iter().find(|it| it * power >= min_spacing).unwrap_or(10.0) * power;
    let decimals = (-step.log10() - 1e-9).ceil().max(0.0) as usize;
    let label = |value| {
        if (1e-6..1e11).contains(&step) {
            localizer.format_fixed(value, decimals)
        } else {
            localizer.format_number(value)
        }
    };
    let first = (low / step).ceil();
    let values = (0..60).map(|index| (first + f64::from(index)) * step);
    values.take_while(|value| *value <= high).map(|value| (value, label(value))).collect()
}

/// Returns the width, in pixels, that the labels of a vertical axis need.
pub fn measure_margin(scene: &Scene, ticks: &[(f64, String)]) -> f64 {
    ticks.iter().map(|tick| (scene.measure)(&tick.1, TICK_FONT)).fold(14.0, f64::max) + 8.0
}

pub fn draw_horizontal_grid(scene: &mut Scene, viewport: Viewport, ticks: Vec<(f64, String)>) {
    for (value, label) in ticks {
        let y = viewport.to_screen(point(0.0, value)).y;
        if (viewport.screen.min.y.max(7.0)..=viewport.screen.max.y + 0.5).contains(&y) {
            scene.draw_line(
                point(viewport.screen.min.x, y),
                point(viewport.screen.max.x, y),
                ColourToken::Grid.to_stroke(1.0),
            );
            let label = scene.truncate_text(&label, TICK_FONT, viewport.screen.min.x - 5.0);
            scene.draw_text(point(viewport.screen.min.x - 5.0, y), label, TICK_FONT, Anchor::End);
        }
    }
}

/// Draws the x ticks and their grid lines, at least `min_spacing` pixels apart.
pub fn draw_vertical_grid(
    scene: &mut Scene,
    viewport: Viewport,
    min_spacing: f64,
    localizer: &Localizer,
) {
    let Rect { min, max } = viewport.world;
    let ticks = compute_ticks(min.x, max.x, viewport.get_pixel_size().x * min_spacing, localizer);
    let mut next_free_x = 0.0;
    for (value, label) in ticks {
        let x = viewport.to_screen(point(value, 0.0)).x;
        scene.draw_line(
            point(x, viewport.screen.min.y),
            point(x, viewport.screen.max.y),
            ColourToken::Grid.to_stroke(1.0),
        );
        let half_width = (scene.measure)(&label, TICK_FONT) / 2.0;
        if x - half_width >= next_free_x && x + half_width <= scene.size.x {
            scene.draw_text(
                point(x, viewport.screen.max.y + 10.0),
                label,
                TICK_FONT,
                Anchor::Middle,
            );
            next_free_x = x + half_width + 8.0;
        }
    }
}

/// Draws the axis titles: one at the end of the horizontal axis, and one above the vertical axis.
pub fn draw_titles(scene: &mut Scene, screen: Rect, [x_title, y_axis]: [Option<&str>; 2]) {
    let max_width = screen.get_size().x - 20.0;
    if let Some(name) = x_title {
        scene.draw_text(
            screen.max + point(0.0, 25.0),
            scene.truncate_text(name, TICK_FONT, max_width) + " →",
            TICK_FONT,
            Anchor::End,
        );
    }
    if let Some(name) = y_axis {
        scene.draw_text(
            screen.min - point(0.0, 9.0),
            format!("↑ {}", scene.truncate_text(name, TICK_FONT, max_width)),
            TICK_FONT,
            Anchor::Start,
        );
    }
}

/// Draws two axes that fill the scene, each on its own scale. An empty x title also omits its ticks.
pub fn draw_frame(
    scene: &mut Scene,
    world: Rect,
    names: [&str; 2],
    localizer: &Localizer,
) -> Viewport {
    let y_axis = compute_ticks(
        world.min.y,
        world.max.y,
        world.get_size().y * 44.0 / scene.size.y,
        localizer,
    );
    let left = measure_margin(scene, &y_axis);
    let viewport = Viewport {
        world,
        screen: Rect::new(left, 17.0, scene.size.x.max(left + 40.0), scene.size.y.max(90.0) - 33.0),
    };
    draw_horizontal_grid(scene, viewport, y_axis);
    if !names[0].is_empty() {
        draw_vertical_grid(scene, viewport, 56.0, localizer);
    }
    draw_titles(scene, viewport.screen, names.map(|name| Some(name).filter(|it| !it.is_empty())));
    viewport
}
