//! The pixels of a polygon, without smoothing. Polygons that tile the plane take each pixel once.

use std::ops::Range;

use super::figures::{Spot, bounds, pixels_between};

pub(super) struct Spans {
    width: usize,
    /// For each row, where an edge has crossed it that is still to be paired with another.
    crossings: Vec<Vec<f32>>,
}

impl Spans {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, crossings: vec![Vec::new(); height] }
    }

    /// Calls `span` with each row and run of columns. Two corners stand for a rectangle, which grows by `seam` all round.
    #[inline]
    pub fn of(&mut self, corners: &[Spot], seam: f32, mut span: impl FnMut(usize, Range<usize>)) {
        let (width, height) = (self.width, self.crossings.len());
        if corners.len() == 2 {
            let [[left, top], [right, bottom]] = bounds(corners, seam);
            let columns = pixels_between(left, right, width);
            return pixels_between(top, bottom, height).for_each(|y| span(y, columns.clone()));
        }
        let Some(mut from) = corners.last().copied() else { return };
        for &to in corners {
            let [upper, lower] = if from[1] < to[1] { [from, to] } else { [to, from] };
            let slope = (lower[0] - upper[0]) / (lower[1] - upper[1]);
            for y in pixels_between(upper[1], lower[1], height) {
                self.crossings[y].push(upper[0] + slope * (y as i32 as f32 + 0.5 - upper[1]));
            }
            from = to;
        }
        let [[_, top], [_, bottom]] = bounds(corners, 0.0);
        for y in pixels_between(top, bottom, height) {
            let crossings = &mut self.crossings[y];
            if crossings.len() > 2 {
                crossings.sort_unstable_by(f32::total_cmp);
            }
            for &[a, b] in crossings.as_chunks().0 {
                span(y, if a < b { pixels_between(a, b, width) } else { pixels_between(b, a, width) });
            }
            crossings.clear();
        }
    }
}
