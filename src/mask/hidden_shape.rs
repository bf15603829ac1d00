//! A built-in picture as a shape that can still be made out when a route draws it in large blocks.

use kurbo::{Point, Rect, Vec2};

use crate::base::bitmap::{Bitmap, bounds_of};
use crate::media::art::Art;
use crate::media::outline;

/// An eye becomes a hole with at least this radius, as a share of the picture's span.
const LEAST_HOLE: f64 = 0.055;
/// A picture that lies along a diagonal is stood upright if this share of it is then its own mirror image.
const SYMMETRIC: f64 = 0.88;

/// Its shape without whiskers, with holes for its details, and upright.
pub(super) fn bold_shape(art: &Art) -> Bitmap {
    let plates = art.plates();
    let enclosed = outline::fill(&[art.icon().enclosed()]);
    // An outline with gaps in it encloses little.
    let body = enclosed
        .filter(|enclosed| 10 * enclosed.count() > 7 * plates.solid.count())
        .unwrap_or_else(|| plates.solid.clone());
    let mut unseen = plates.features.clone();
    let hole = |first| {
        let [left, top, width, height] =
            bounds_of(unseen.take_blot(first).into_iter())?.map(|length| length as f64);
        let blot = Rect::new(left, top, left + width, top + height);
        Some((blot.center(), (0.4 * blot.size().min_side()).max(LEAST_HOLE * plates.size.max_side())))
    };
    let holes: Vec<(Point, f64)> = plates
        .features
        .points()
        .filter_map(hole)
        .filter(|hole| !plates.has_face() || plates.is_on_face(hole.0, 0.0))
        .collect();
    let is_in_hole = |x: usize, y: usize| {
        holes.iter().any(|&(center, radius)| center.distance(Point::new(x as f64, y as f64)) < radius)
    };
    let shape = Bitmap::from_fn(body.width, body.height, |x, y| body.get(x, y) && !is_in_hole(x, y));
    turned_left(&shape)
        .filter(|turned| symmetry(turned) > SYMMETRIC && symmetry(&shape) < 0.7)
        .unwrap_or(shape)
}

/// By an eighth of a turn.
fn turned_left(shape: &Bitmap) -> Option<Bitmap> {
    let (side, middle) =
        (shape.width + shape.height, Vec2::new(shape.width as f64, shape.height as f64) / 2.0);
    let is_set = |x: usize, y: usize| {
        let [x, y] = [x, y].map(|at| (at as f64 - side as f64 / 2.0) * std::f64::consts::FRAC_1_SQRT_2);
        let from = middle + Vec2::new(x - y, x + y);
        from.x >= 0.0 && from.y >= 0.0 && shape.get(from.x as usize, from.y as usize)
    };
    Bitmap::from_fn(side, side, is_set).trimmed()
}

/// The share of a shape that its mirror image covers.
fn symmetry(shape: &Bitmap) -> f64 {
    shape.points().filter(|&(x, y)| shape.get(shape.width - 1 - x, y)).count() as f64
        / shape.count().max(1) as f64
}
