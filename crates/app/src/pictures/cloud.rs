//! The cloud of individuals: its projection plane, axes, points and labels.

use std::cell::RefCell;
use std::rc::Rc;

use grappe_core::metric::Distance;
use grappe_i18n::{Localizer, Message, localize};
use grappe_scene::colouring::Colouring;
use grappe_scene::{ColourToken, Glyph, Paint, Point, Rect, Scene, Stroke, Viewport, point};

use crate::settings::Settings;
use crate::settings::schema::{ACROSS, UP, X, Y};
use crate::study::{PreparedData, round_to};
use crate::walkthrough::Panel;

/// The name of the panel that shows the cloud.
pub const CLOUD_PANEL: &str = "points";

/// The index and the screen position of each individual that is drawn.
pub type VisiblePoints = Vec<(usize, Point)>;

pub struct Cloud {
    pub prepared: Rc<PreparedData>,
    /// The column indices of the two axes, or `None` for a factor plane.
    columns: Option<(usize, Option<usize>)>,
    /// The position of each individual on the plane.
    pub positions: Vec<Point>,
    /// The region that the viewport must include. `extent` is the bounding box of the current
    /// `positions`.
    pub(super) bounds: Rect,
    pub(super) extent: Rect,
    /// The thinned points of a large cloud, cached with the viewport that they were last computed
    /// for.
    pub(super) visible_cache: RefCell<Option<(Viewport, Rc<VisiblePoints>)>>,
    /// The indices of the two principal axes of the factor plane.
    pub plane: [usize; 2],
    /// The axis names, if `positions` were given and not computed by projection.
    pub axis_names: Option<[Option<Message>; 2]>,
}

impl Cloud {
    pub fn new(prepared: Rc<PreparedData>, settings: &Settings) -> Self {
        let width = prepared.points.width();
        let find_column = |setting| {
            prepared
                .variables
                .iter()
                .position(|name| name == settings.column(settings.get(setting)))
        };
        let columns = match (find_column(&X), find_column(&Y)) {
            _ if prepared.axes.is_none() => Some((0, (width == 2).then_some(1))),
            _ if prepared.is_matrix() || settings.source().has_axes => None,
            (None, None) => None,
            (Some(x), y) => Some((x, Some(y.unwrap_or(usize::from(x == 0))))),
            (None, Some(y)) => Some((usize::from(y == 0), Some(y))),
        };
        let (axis_count, has_axes) =
            (prepared.axes.as_ref().map_or(0, |axes| axes.axes.len()), settings.method().has_axes);
        let [x_axis, y_axis] = [&ACROSS, &UP]
            .map(|setting| settings.read::<usize>(setting).min(axis_count.max(2)) - 1);
        let plane = if has_axes {
            [x_axis, if y_axis == x_axis { usize::from(x_axis == 0) } else { y_axis }]
        } else {
            [0, 1]
        };
        let mut cloud = Self {
            plane,
            axis_names: None,
            prepared,
            columns,
            positions: Vec::new(),
            bounds: Rect::default(),
            extent: Rect::default(),
            visible_cache: RefCell::default(),
        };
        cloud.positions =
            cloud.prepared.points.rows().map(|row| cloud.project_point(row)).collect();
        cloud.extent = Rect::from_points(cloud.positions.iter().copied());
        cloud.bounds = match &cloud.prepared.unedited {
            Some(points) => Rect::from_points(points.rows().map(|row| cloud.project_point(row))),
            None => cloud.extent,
        };
        cloud
    }

    /// Creates a cloud whose individuals are at arbitrary `positions` on a plane.
    pub fn from_positions(
        prepared: Rc<PreparedData>,
        positions: Vec<Point>,
        names: [Option<Message>; 2],
    ) -> Self {
        let extent = Rect::from_points(positions.iter().copied());
        Self {
            prepared,
            columns: None,
            bounds: extent,
            extent,
            visible_cache: RefCell::default(),
            positions,
            plane: [0, 1],
            axis_names: Some(names),
        }
    }

    /// Draws the partition `classes` inside `card`, and leaves space for a caption below it.
    pub fn draw_thumbnail(
        &self,
        scene: &mut Scene,
        card: Rect,
        classes: &Colouring,
        border: Stroke,
    ) {
        scene.draw_rounded_rect(card, 8.0, Paint::NONE, border);
        let view = Viewport::fit_bounds(
            self.extent,
            Rect { max: card.max - point(0.0, 18.0), ..card },
            8.0,
        );
        let mut batches = vec![Vec::new(); 40];
        for individual in (0..self.positions.len()).step_by(self.positions.len() / 300 + 1) {
            batches[classes.get_colour(individual).unwrap_or(0) % 40]
                .push(view.to_screen(self.positions[individual]));
        }
        for (colour, points) in batches.into_iter().enumerate() {
            scene.draw_marks(
                points,
                Glyph::from_class(Some(colour)),
                (card.get_size().y / 60.0).clamp(1.4, 3.0),
                ColourToken::Class(colour).to_paint(),
                Stroke::NONE,
            );
        }
    }

    pub fn project_point(&self, position: &[f64]) -> Point {
        match (self.columns, &self.prepared.axes) {
            (Some((x, y)), _) => point(position[x], y.map_or(0.0, |y| position[y])),
            (None, Some(axes)) => point(
                axes.coordinate(position, self.plane[0]),
                axes.coordinate(position, self.plane[1]),
            ),
            (None, None) => Point::default(),
        }
    }

    /// Returns true if lengths on the plane equal the true distances.
    pub fn preserves_distances(&self) -> bool {
        self.prepared.axes.is_none()
    }

    /// Converts `position` to the units of the table, rounded to the precision of a pixel. The
    /// plane must preserve distances.
    pub fn to_table_units(prepared: &PreparedData, position: Point, view: Viewport) -> Vec<f64> {
        let terms = prepared
            .scaling
            .restore(&[position.x, position.y])
            .into_iter()
            .zip(&prepared.scaling.divisors);
        terms.map(|(value, divisor)| round_to(value, view.get_pixel_size().x * divisor)).collect()
    }

    /// Creates the cloud's panel. It shows `hint` unless the projection requires a warning.
    pub fn create_panel(&self, hint: String, localizer: &Localizer) -> Panel {
        let hint = match self.columns {
            _ if self.preserves_distances() => hint,
            _ if !self.prepared.metric.is_euclidean => localizer.get_text("plane-rough"),
            None if self.get_inertia_share(0) + self.get_inertia_share(1) > 0.9999 => hint,
            None => {
                localize!(
                    localizer,
                    "plane-factor",
                    share = localizer
                        .format_percent(self.get_inertia_share(0) + self.get_inertia_share(1))
                )
            }
            Some(_) => localize!(localizer, "plane-columns", count = self.prepared.points.width()),
        };
        Panel::new(CLOUD_PANEL, localizer.get_text("panel-points"), hint)
    }

    fn get_inertia_share(&self, axis: usize) -> f64 {
        self.prepared.axes.as_ref().map_or(0.0, |axes| axes.share(self.plane[axis]))
    }

    pub(super) fn format_axis_name(&self, axis: usize, localizer: &Localizer) -> Option<String> {
        if let Some(names) = &self.axis_names {
            return Some(
                names[axis].as_ref().map(|name| localizer.format_message(name)).unwrap_or_default(),
            );
        }
        let Some((x, y)) = self.columns else {
            return Some(localize!(
                localizer,
                "axis-factor",
                axis = self.plane[axis] + 1,
                share = localizer.format_fixed_percent(self.get_inertia_share(axis), 2)
            ));
        };
        let name = &self.prepared.variables[if axis == 0 { x } else { y? }];
        Some(match self.prepared.metric.distance {
            Distance::Logarithmic => format!("ln({name})"),
            Distance::ChiSquare => localize!(localizer, "axis-profile", name = name),
            _ if self.prepared.is_standardised => {
                localize!(localizer, "axis-standardised", name = name)
            }
            _ => name.clone(),
        })
    }
}
