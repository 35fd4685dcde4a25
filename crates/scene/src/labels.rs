//! Positions a label beside its point, without overlapping other labels or points.

use crate::geometry::{Point, Rect, point};

/// The directions to try, in order: right, left, above, below, then the diagonals.
const DIRECTIONS: [Point; 8] = [
    point(1.0, 0.0),
    point(-1.0, 0.0),
    point(0.0, -1.0),
    point(0.0, 1.0),
    point(1.0, -1.0),
    point(-1.0, -1.0),
    point(1.0, 1.0),
    point(-1.0, 1.0),
];

/// Returns the first rectangle of `size` at one of `distances` from `position` that overlaps none of
/// `obstacles`. `x_sign` is 1 to try the right first, or −1 to try the left first.
pub fn find_label_position(
    position: Point,
    x_sign: f64,
    size: Point,
    distances: &[f64],
    bounds: Rect,
    obstacles: &[Rect],
) -> Option<Rect> {
    let get_candidate = |direction: Point, distance: f64| {
        let direction = point(direction.x * x_sign, direction.y);
        let distance = if direction.x * direction.y == 0.0 { distance } else { distance * 0.7 };
        Rect::from_centre(
            position
                + point(
                    direction.x * (size.x / 2.0 + distance),
                    direction.y * (size.y / 2.0 + distance),
                ),
            size,
        )
    };
    let is_free = |rect: &Rect| {
        bounds.contains_point(rect.min)
            && bounds.contains_point(rect.max)
            && !obstacles.iter().any(|other| other.overlaps_rect(*rect))
    };
    distances
        .iter()
        .flat_map(|&distance| DIRECTIONS.map(|direction| get_candidate(direction, distance)))
        .find(is_free)
}
