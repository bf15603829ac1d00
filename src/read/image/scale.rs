//! The part of a drawing that is worked on, and its size.
//!
//! There are three kinds of pixel. The user names those of the *file*. The *picture* is the file as it was decoded, which
//! for an SVG is at some zoom. The walls are looked for in *working* pixels, which are a part of that at some scale.

use std::borrow::Cow;

use image::RgbaImage;
use image::imageops::{self, FilterType};
use kurbo::{Point, Vec2};

use crate::base::bitmap::{Bitmap, Pixel};
use crate::grid::Cell;

/// How working pixels lie on the picture.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Scale {
    /// The left, top, width and height of what is worked on, in the picture's pixels.
    pub part: [usize; 4],
    pub resize: Resize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Resize {
    /// So many of the picture's pixels, each way, become one. Any that are left over are dropped.
    Shrunk(usize),
    Doubled,
}

impl Scale {
    /// All of a `picture`, as it is.
    pub fn full(picture: &RgbaImage) -> Self {
        Self { part: [0, 0, picture.width() as usize, picture.height() as usize], resize: Resize::Shrunk(1) }
    }

    /// Shrunk to no more than this on its longer `side`.
    pub fn fitted(self, side: usize) -> Self {
        let [.., width, height] = self.part;
        Self {
            resize: Resize::Shrunk(width.max(height).div_ceil(side).min(width.min(height)).max(1)),
            ..self
        }
    }

    /// How many of the picture's pixels a working pixel is, each way.
    pub fn factor(self) -> f64 {
        match self.resize {
            Resize::Shrunk(times) => times as f64,
            Resize::Doubled => 0.5,
        }
    }

    /// The width and the height, in working pixels.
    pub fn dimensions(self) -> (usize, usize) {
        let [left, top, width, height] = self.part;
        self.to_working((left + width, top + height))
    }

    /// A pixel outside the part gives one that is out of range.
    pub fn to_working(self, (x, y): Pixel) -> Pixel {
        let [left, top, ..] = self.part;
        [x.wrapping_sub(left), y.wrapping_sub(top)].map(|at| (at as f64 / self.factor()) as usize).into()
    }

    /// Where the middle of a working pixel is in the picture.
    pub fn point(self, (x, y): Pixel) -> Point {
        let corner = Point::new(self.part[0] as f64, self.part[1] as f64);
        corner + Vec2::new(x as f64 + 0.5, y as f64 + 0.5) * self.factor()
    }

    /// The pixel of the picture that is at the middle of a working one.
    pub fn to_picture(self, pixel: Pixel) -> Pixel {
        let Point { x, y } = self.point(pixel);
        (x as usize, y as usize)
    }

    /// The working pixel that [`Self::undo`] samples for this one: itself, or if doubled, the top left of its 2x2 block.
    pub fn snapped(self, pixel: Pixel) -> Pixel {
        self.to_working(self.to_picture(pixel))
    }

    /// The part of the `picture`, at the working size.
    pub fn apply(self, picture: &RgbaImage) -> Cow<'_, RgbaImage> {
        if self == Self::full(picture) {
            return Cow::Borrowed(picture);
        }
        let [left, top, ..] = self.part.map(|at| at as u32);
        let [width, height] = <[usize; 2]>::from(self.dimensions()).map(|side| side as u32);
        let [across, down] = [width, height].map(|side| (f64::from(side) * self.factor()) as u32);
        let part = imageops::crop_imm(picture, left, top, across, down);
        Cow::Owned(match self.resize {
            Resize::Shrunk(_) => imageops::thumbnail(&*part, width, height),
            Resize::Doubled => imageops::resize(&*part, width, height, FilterType::CatmullRom),
        })
    }

    /// A `working` bitmap in its place on all of the `picture`.
    pub fn undo(self, working: &Bitmap, picture: &RgbaImage) -> Bitmap {
        let [left, top, width, height] = self.part;
        let part = match self.resize {
            Resize::Shrunk(times) => working.enlarged(times, width, height),
            Resize::Doubled => Bitmap::from_fn(width, height, |x, y| working.get(2 * x, 2 * y)),
        };
        let corner = (-left.cast_signed(), -top.cast_signed());
        part.window(corner, picture.width() as usize, picture.height() as usize)
    }
}

/// Where the middle of a `pixel` falls in a picture `zoom` times as large.
pub(in crate::read) fn zoomed(pixel: Cell, zoom: f64) -> Cell {
    let [x, y] = [pixel.x, pixel.y].map(|at| ((f64::from(at) + 0.5) * zoom) as u32);
    Cell { x, y, ..pixel }
}

/// The same, as a column and a row.
pub(super) fn zoomed_pixel(pixel: Cell, zoom: f64) -> Pixel {
    let Cell { x, y, .. } = zoomed(pixel, zoom);
    (x as usize, y as usize)
}
