//! Points, rectangles and polygons of the plane.

pub use glam::{DVec2 as Point, dvec2 as point};

pub fn lerp(from: f64, to: f64, progress: f64) -> f64 {
    from * (1.0 - progress) + to * progress
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn new(left: f64, top: f64, right: f64, bottom: f64) -> Self {
        Self { min: point(left, top), max: point(right, bottom) }
    }

    pub fn from_centre(centre: Point, size: Point) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    /// Returns the bounding box of `points`, which must not be empty.
    pub fn from_points(points: impl IntoIterator<Item = Point>) -> Self {
        let empty = Self::new(f64::MAX, f64::MAX, f64::MIN, f64::MIN);
        points.into_iter().fold(empty, |it, position| {
            Self::new(
                it.min.x.min(position.x),
                it.min.y.min(position.y),
                it.max.x.max(position.x),
                it.max.y.max(position.y),
            )
        })
    }

    pub fn get_size(self) -> Point {
        self.max - self.min
    }

    pub fn get_centre(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    pub fn add_margin(self, margin: f64) -> Self {
        Self { min: self.min - point(margin, margin), max: self.max + point(margin, margin) }
    }

    pub fn lerp(self, other: Self, progress: f64) -> Self {
        Self { min: self.min.lerp(other.min, progress), max: self.max.lerp(other.max, progress) }
    }

    /// Returns the point of the rectangle that is nearest to `position`.
    pub fn clamp_point(self, position: Point) -> Point {
        point(
            position.x.max(self.min.x).min(self.max.x),
            position.y.max(self.min.y).min(self.max.y),
        )
    }

    pub fn contains_point(self, position: Point) -> bool {
        self.clamp_point(position) == position
    }

    pub fn overlaps_rect(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    pub fn get_corners(self) -> Vec<Point> {
        vec![self.min, point(self.max.x, self.min.y), self.max, point(self.min.x, self.max.y)]
    }
}

/// Maps world coordinates, whose y goes up, onto a rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    pub world: Rect,
    pub screen: Rect,
}

impl Viewport {
    /// Fits `bounds` into `screen` with `margin` pixels around, at the same scale on both axes.
    pub fn fit_bounds(bounds: Rect, screen: Rect, margin: f64) -> Self {
        let (available_size, size) = (screen.add_margin(-margin).get_size(), bounds.get_size());
        let unit = (size.x / available_size.x.max(1.0)).max(size.y / available_size.y.max(1.0));
        let min_unit = 1e-12 * bounds.get_centre().x.abs().max(bounds.get_centre().y.abs());
        let unit = if unit > 1e-300 { unit.max(min_unit) } else { min_unit.max(0.01) };
        Self { world: Rect::from_centre(bounds.get_centre(), screen.get_size() * unit), screen }
    }

    /// Returns the world units per pixel along each axis.
    pub fn get_pixel_size(self) -> Point {
        let (world, screen) = (self.world.get_size(), self.screen.get_size());
        point(world.x / screen.x, world.y / screen.y)
    }

    pub fn to_screen(self, position: Point) -> Point {
        let (offset, unit) = (position - self.world.min, self.get_pixel_size());
        point(self.screen.min.x + offset.x / unit.x, self.screen.max.y - offset.y / unit.y)
    }

    pub fn to_world(self, position: Point) -> Point {
        let unit = self.get_pixel_size();
        self.world.min
            + point(
                (position.x - self.screen.min.x) * unit.x,
                (self.screen.max.y - position.y) * unit.y,
            )
    }
}

/// Returns the convex hull of `points`, by Andrew's monotone chain.
pub fn compute_convex_hull(mut points: Vec<Point>) -> Vec<Point> {
    if points.len() > 64 {
        // Points inside the hull of a sample are dropped before the sort (Akl and Toussaint).
        let sample_hull =
            compute_convex_hull(points.iter().step_by(points.len() / 40 + 1).copied().collect());
        let centre = sample_hull.iter().fold(Point::default(), |sum, &it| sum + it)
            * (1.0 / sample_hull.len().max(1) as f64);
        let clearance = |(&a, &b): (&Point, &Point)| {
            ((b.x - a.x) * (centre.y - a.y) - (b.y - a.y) * (centre.x - a.x)) / a.distance(b)
        };
        let radius = sample_hull
            .iter()
            .zip(sample_hull.iter().cycle().skip(1))
            .map(clearance)
            .fold(f64::INFINITY, f64::min);
        points.retain(|&it| {
            sample_hull.len() < 3 || (it - centre).dot(it - centre) >= 0.99 * radius * radius
        });
    }
    points.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull: Vec<Point> = Vec::new();
    for _side in 0..2 {
        let start = hull.len();
        for &next in &points {
            while let [.., a, b] = hull[start..]
                && (b.x - a.x) * (next.y - a.y) <= (b.y - a.y) * (next.x - a.x)
            {
                hull.pop();
            }
            hull.push(next);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

/// Returns the Voronoi cell of `site` among `sites`, clipped to `within`.
pub fn compute_voronoi_cell(site: Point, sites: &[Point], within: Rect) -> Vec<Point> {
    let mut polygon = within.get_corners();
    for &other in sites.iter().filter(|&&other| other != site) {
        let get_side = |position: Point| (position - site.lerp(other, 0.5)).dot(other - site);
        let mut clipped = Vec::new();
        for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            if get_side(from) <= 0.0 {
                clipped.push(from);
            }
            if (get_side(from) <= 0.0) != (get_side(to) <= 0.0) {
                clipped.push(from.lerp(to, get_side(from) / (get_side(from) - get_side(to))));
            }
        }
        polygon = clipped;
    }
    polygon
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hull_keeps_the_corners_only() {
        let square = Rect::new(0.0, 0.0, 2.0, 2.0).get_corners();
        assert_eq!(
            compute_convex_hull([&[point(1.0, 1.0), point(1.0, 0.0)], &square[..]].concat()),
            square
        );
    }

    #[test]
    fn two_cells_meet_on_the_bisector() {
        let sites = [point(1.0, 1.0), point(3.0, 1.0)];
        let cell = compute_voronoi_cell(sites[0], &sites, Rect::new(0.0, 0.0, 8.0, 2.0));
        assert_eq!(cell, Rect::new(0.0, 0.0, 2.0, 2.0).get_corners());
    }
}
