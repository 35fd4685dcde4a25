//! Fits a viewport to the cloud, and draws its axes.

use grappe_i18n::Localizer;
use grappe_scene::{ColourToken, Point, Rect, Scene, Viewport, axes, point};

use super::cloud::Cloud;
use super::plot::Plot;

impl Cloud {
    /// Draws the axes of whichever of `clouds` is nearer at `progress`. Returns its plot, and a
    /// function that interpolates the screen position of an individual.
    pub fn draw_transition<'a>(
        clouds: [&'a Self; 2],
        progress: f64,
        scene: &mut Scene,
        localizer: &Localizer,
    ) -> (Plot<'a>, impl Fn(usize) -> Point + use<'a>) {
        let nearer = usize::from(progress > 0.5);
        let other = clouds[1 - nearer].draw_axes(
            &mut Scene::new(scene.size, scene.measure),
            &[],
            localizer,
        );
        let plot = clouds[nearer].draw_axes(scene, &[], localizer);
        (plot, move |row| {
            plot.get_position(row).lerp(other.get_position(row), progress.min(1.0 - progress))
        })
    }

    /// Draws the axes, in a viewport that includes the individuals and `extra_positions`.
    pub fn draw_axes<'a>(
        &'a self,
        scene: &mut Scene,
        extra_positions: &[Point],
        localizer: &Localizer,
    ) -> Plot<'a> {
        self.draw_frame(self.bounds, extra_positions, scene, localizer)
    }

    /// Draws the axes, in a viewport that is fitted to `corners` instead of the cloud's bounds.
    pub fn draw_axes_around<'a>(
        &'a self,
        corners: &[Point],
        scene: &mut Scene,
        localizer: &Localizer,
    ) -> Plot<'a> {
        self.draw_frame(Rect::from_points(corners.iter().copied()), &[], scene, localizer)
    }

    fn draw_frame<'a>(
        &'a self,
        bounds: Rect,
        extra_positions: &[Point],
        scene: &mut Scene,
        localizer: &Localizer,
    ) -> Plot<'a> {
        let names = [0, 1].map(|axis| self.format_axis_name(axis, localizer));
        let compute_y_ticks = |view: Viewport| match names[1] {
            Some(_) => axes::compute_ticks(
                view.world.min.y,
                view.world.max.y,
                view.get_pixel_size().y * 44.0,
                localizer,
            ),
            None => Vec::new(),
        };
        let fit_viewport = |left: f64| {
            let screen =
                Rect::new(left, 17.0, scene.size.x.max(left + 40.0), scene.size.y.max(90.0) - 33.0);
            let margin = (0.07 * screen.get_size().x.min(screen.get_size().y)).max(16.0);
            let view = Viewport::fit_bounds(bounds, screen, margin);
            let list_required_positions =
                || self.extent.get_corners().into_iter().chain(extra_positions.iter().copied());
            if list_required_positions()
                .all(|position| screen.add_margin(0.5).contains_point(view.to_screen(position)))
            {
                return view;
            }
            Viewport::fit_bounds(
                Rect::from_points(list_required_positions().chain(bounds.get_corners())),
                screen,
                margin,
            )
        };
        let view = scene.viewport.unwrap_or_else(|| {
            fit_viewport(
                (axes::measure_margin(scene, &compute_y_ticks(fit_viewport(30.0))) / 12.0).ceil()
                    * 12.0,
            )
        });
        scene.viewport = Some(view);

        axes::draw_horizontal_grid(scene, view, compute_y_ticks(view));
        axes::draw_vertical_grid(scene, view, 56.0, localizer);
        axes::draw_titles(
            scene,
            view.screen,
            [0, 1].map(|axis| names[axis].as_deref().filter(|name| !name.is_empty())),
        );
        if names[1].is_none() {
            let y = view.to_screen(Point::default()).y;
            scene.draw_line(
                point(view.screen.min.x, y),
                point(view.screen.max.x, y),
                ColourToken::Muted.with_alpha(0.5).to_stroke(1.0),
            );
        }
        let area_per_point =
            view.screen.get_size().x * view.screen.get_size().y / self.positions.len() as f64;
        Plot { cloud: self, viewport: view, radius: (area_per_point.sqrt() / 11.0).clamp(1.2, 5.0) }
    }
}
