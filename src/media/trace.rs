//! Pixels as smooth outlines.

use kurbo::{BezPath, Point, Vec2};

use crate::base::bitmap::Bitmap;

/// Each point is the mean of those up to this many pixels along, twice over, which takes out the steps.
const REACH: usize = 3;
/// An outline of fewer pixels is dust.
const SHORTEST: usize = 14;
/// How far a line may stray from the points that it replaces, in pixels.
const TOLERANCE: f64 = 0.1;

/// The outlines of what is set, running clockwise, and of its holes, running the other way.
pub(super) fn trace(set: &Bitmap) -> BezPath {
    let (mut path, mut walked) = (BezPath::new(), Bitmap::new(set.width, set.height));
    for (x, y) in set.points() {
        if set.get(x, y.wrapping_sub(1)) || walked.get(x, y) {
            continue;
        }
        let ring = walk_round(set, (x as isize, y as isize), &mut walked);
        if ring.len() >= SHORTEST {
            add_thinned(&smoothed(&smoothed(&ring)), &mut path);
        }
    }
    path
}

/// The middles of the pixels' edges, from the top of `first`. Each pixel whose top is passed is `walked`.
fn walk_round(set: &Bitmap, first: (isize, isize), walked: &mut Bitmap) -> Vec<Point> {
    let is_set = |x: isize, y: isize| set.get(x as usize, y as usize);
    let ((mut x, mut y), (mut dx, mut dy)) = (first, (1, 0));
    let mut ring = Vec::new();
    loop {
        // What is clear lies to the left.
        let (left_x, left_y) = (dy, -dx);
        ring.push(Point::new((2 * x + 1 + left_x) as f64 / 2.0, (2 * y + 1 + left_y) as f64 / 2.0));
        if dx == 1 {
            walked.set(x as usize, y as usize);
        }
        if !is_set(x + dx, y + dy) {
            (dx, dy) = (-left_x, -left_y);
        } else if is_set(x + dx + left_x, y + dy + left_y) {
            (x, y, dx, dy) = (x + dx + left_x, y + dy + left_y, left_x, left_y);
        } else {
            (x, y) = (x + dx, y + dy);
        }
        if ((x, y), dx) == (first, 1) {
            return ring;
        }
    }
}

fn smoothed(ring: &[Point]) -> Vec<Point> {
    let mean = |middle: usize| {
        let near =
            (0..=2 * REACH).map(|step| ring[(middle + ring.len() + step - REACH) % ring.len()].to_vec2());
        (near.sum::<Vec2>() / (2 * REACH + 1) as f64).to_point()
    };
    (0..ring.len()).map(mean).collect()
}

fn add_thinned(ring: &[Point], path: &mut BezPath) {
    const LONGEST: usize = 40;
    let mut from = 0;
    path.move_to(ring[0]);
    for next in 2..ring.len() {
        let along = (ring[next] - ring[from]).normalize();
        let strays = |point: &Point| along.cross(*point - ring[from]).abs() > TOLERANCE;
        if next - from > LONGEST || ring[from + 1..next].iter().any(strays) {
            from = next - 1;
            path.line_to(ring[from]);
        }
    }
    path.close_path();
}
