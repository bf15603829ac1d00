//! Outlines that some shapes of cell fill exactly.

use super::Mask;
use crate::base::bitmap::Bitmap;
use crate::base::error::Result;
use crate::base::names::named;
use crate::grid::{Cell, Shape, Size};

const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;

/// Cells that cannot fill a polygon exactly are fitted to a picture of it, this many pixels wide.
const PIXELS: f64 = 600.0;

named! {
    /// An outline with straight sides, for [`Silhouette::of_polygon`](crate::Silhouette::of_polygon).
    pub enum Polygon as "outline" {
        /// It is exact in hexagons and in triangles.
        Hexagon = "hexagon",
        /// It points up, and is exact in triangles.
        Triangle = "triangle",
    }
}

impl Polygon {
    pub(super) fn picture(self) -> Bitmap {
        Bitmap::from_fn(PIXELS as usize, (PIXELS * HALF_ROOT_3) as usize, |x, y| {
            let (aside, down) = ((x as f64 / PIXELS - 0.5).abs(), y as f64 / (PIXELS * HALF_ROOT_3));
            match self {
                Self::Hexagon => aside <= 0.5 - (down - 0.5).abs() / 2.0,
                Self::Triangle => aside <= down / 2.0,
            }
        })
    }

    /// The largest that fits in `size`, if these cells fill it exactly and there is room for one.
    pub(super) fn exact(self, shape: Shape, size: Option<Size>) -> Option<Result<Mask>> {
        let Size { width, height } =
            size.unwrap_or(if shape == Shape::Hex { Size::from(19) } else { Size::new(36, 18) });
        // The first triangle of a grid points down. With an odd side, one column is skipped to start on one that points up.
        let side_within = |columns: u32, rows: u32| {
            let side = (width.saturating_add(1) / columns).min(height / rows);
            side - u32::from(side % 2 == 1 && side * columns > width)
        };
        let (side, columns, rows) = match (self, shape) {
            (Self::Hexagon, Shape::Hex) => {
                return Some(hexagon_of_hexagons(width.min(height).checked_sub(1)? / 2));
            }
            (Self::Hexagon, Shape::Triangle) => (side_within(4, 2), 4, 2),
            (Self::Triangle, Shape::Triangle) => (side_within(2, 1), 2, 1),
            _ => return None,
        };
        let middle = (side * columns / 2).checked_sub(1)? + side % 2;
        let reach = |y: u32| if self == Self::Triangle { y } else { side + y.min(2 * side - 1 - y) };
        let size = Size::new(side * columns - 1 + side % 2, side * rows);
        Some(Mask::from_fn(shape, size, |cell| cell.x.abs_diff(middle) <= reach(cell.y)))
    }
}

/// The cells within `radius` steps of the middle one.
fn hexagon_of_hexagons(radius: u32) -> Result<Mask> {
    Mask::from_fn(Shape::Hex, 2 * radius + 1, |Cell { x, y, .. }| {
        // Heights are in half cells, and a step to the next column gains one of them for nothing.
        let (across, down) = (x.abs_diff(radius), (2 * y + x % 2).abs_diff(2 * radius + radius % 2));
        across + down.saturating_sub(across) / 2 <= radius
    })
}
