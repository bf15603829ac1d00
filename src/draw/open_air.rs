//! Where there is still room round a maze, for arrows, pictures and words.

use kurbo::{Point, Rect, Size, TranslateScale, Vec2};

use crate::base::bitmap::Bitmap;
use crate::base::clearance::{Clearance, PIXEL};
use crate::base::order;

/// The map has this many pixels on its longer side.
const SPAN: f64 = 360.0;

/// A coarse map of what is taken. Lengths are in the maze's plane.
#[derive(Clone)]
pub(crate) struct OpenAir {
    bounds: Rect,
    to_pixels: TranslateScale,
    taken: Bitmap,
}

impl OpenAir {
    /// Nothing is free beyond `bounds`.
    pub(super) fn new(bounds: Rect, is_taken: impl Fn(Point) -> bool) -> Self {
        let scale = SPAN / bounds.size().max_side();
        let to_pixels = TranslateScale::new(-bounds.origin().to_vec2() * scale, scale);
        let (size, to_plane) = ((bounds.size() * scale).ceil(), to_pixels.inverse());
        let is_set = |x: usize, y: usize| is_taken(to_plane * Point::new(x as f64 + 0.5, y as f64 + 0.5));
        Self { bounds, to_pixels, taken: Bitmap::from_fn(size.width as usize, size.height as usize, is_set) }
    }

    /// The side of a pixel, which is how far out the map may be.
    pub(super) fn grain(&self) -> f64 {
        1.0 / self.to_pixels.scale
    }

    fn pixels(&self, area: Rect) -> impl Iterator<Item = (usize, usize)> + use<> {
        let Rect { x0, y0, x1, y1 } = self.to_pixels * area;
        let (columns, bottom) = (x0 as usize..(x1 as usize + 1).min(self.taken.width), self.taken.height);
        (y0 as usize..(y1 as usize + 1).min(bottom)).flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    pub fn take(&mut self, area: Rect) {
        self.pixels(area).for_each(|(x, y)| self.taken.set(x, y));
    }

    /// Whether nothing is within `radius` of a point, which may lie beyond the bounds.
    pub(super) fn is_clear(&self, point: Point, radius: f64) -> bool {
        !self.pixels(square(point, radius)).any(|(x, y)| self.taken.get(x, y))
    }

    pub(super) fn is_within_bounds(&self, area: Rect) -> bool {
        self.bounds.contains_rect(area)
    }

    pub fn is_free(&self, area: Rect) -> bool {
        self.bounds.contains_rect(area) && !self.pixels(area).any(|(x, y)| self.taken.get(x, y))
    }

    /// How far down the lowest thing reaches.
    #[cfg(feature = "pdf")]
    pub fn bottom(&self) -> f64 {
        self.bounds.y0 + self.taken.points().last().map_or(0.0, |(_, y)| (y + 1) as f64 * self.grain())
    }

    /// Whether nothing lies on the line between two points.
    pub(super) fn is_in_sight(&self, from: Point, to: Point) -> bool {
        let steps = (from.distance(to) / self.grain()) as u32 + 1;
        (1..=steps).all(|step| self.is_clear(from.lerp(to, f64::from(step) / f64::from(steps)), 0.0))
    }

    /// The centre and the radius of the largest free circle.
    pub(super) fn roomiest(&self) -> (Point, f64) {
        let Bitmap { width, height, .. } = self.taken;
        let is_edge = |x, y| x == 0 || y == 0 || x + 1 == width || y + 1 == height;
        let room =
            Clearance::from(&Bitmap::from_fn(width, height, |x, y| is_edge(x, y) || self.taken.get(x, y)));
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let (x, y) = pixels.max_by_key(|&(x, y)| room.at(x, y)).unwrap_or_default();
        let center = self.to_pixels.inverse() * Point::new(x as f64 + 0.5, y as f64 + 0.5);
        (center, f64::from(room.at(x, y)) / f64::from(PIXEL) * self.grain())
    }

    pub fn nearest(&self, size: Size, point: Point, toward: Vec2, reach: f64) -> Option<Rect> {
        self.by_nearness(size, point, toward, reach).next()
    }

    /// The free places of this `size` within `reach` of `point`. The nearest come first, and of those the ones
    /// that lie most nearly `toward`.
    pub fn by_nearness(
        &self,
        size: Size,
        point: Point,
        toward: Vec2,
        reach: f64,
    ) -> impl Iterator<Item = Rect> {
        const STEPS: i32 = 24;
        let step = (size.to_vec2() / 2.0 + Vec2::new(reach, reach)) / f64::from(STEPS);
        let offsets = (-STEPS..=STEPS).flat_map(|y| {
            (-STEPS..=STEPS).map(move |x| Vec2::new(step.x * f64::from(x), step.y * f64::from(y)))
        });
        let mut places: Vec<(f64, Rect)> = offsets
            .map(|offset| {
                let gap = Vec2::new(
                    (offset.x.abs() - size.width / 2.0).max(0.0),
                    (offset.y.abs() - size.height / 2.0).max(0.0),
                );
                let cost = gap.hypot2().sqrt() + 0.3 * (offset.hypot2().sqrt() - offset.dot(toward));
                (cost, Rect::from_center_size(point + offset, size))
            })
            .collect();
        order::sort_by(&mut places, |a, b| a.0.total_cmp(&b.0));
        places.into_iter().map(|(_, place)| place).filter(|&place| self.is_free(place))
    }
}

pub(super) fn square(center: Point, radius: f64) -> Rect {
    Rect::from_center_size(center, (2.0 * radius, 2.0 * radius))
}
