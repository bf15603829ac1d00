//! A photograph that a maze is to show.

use std::io::Read;
use std::sync::Arc;

use image::{RgbaImage, imageops};
use kurbo::Affine;

use super::Mask;
use super::flow::{extent, tones};
use crate::base::error::Result;
use crate::base::field::Field;
use crate::grid::Size;
use crate::media::shading::Shading;
use crate::media::{decode, svg};

/// A photograph is kept with no more pixels than this on a side.
const LONGEST_SIDE: u32 = 1500;
/// Pixels to a cell: for tracing, and in the shading that is saved.
const TRACED: f64 = 3.0;
const SAVED: f64 = 1.5;

/// A photograph, for a [flow](crate::Shape::Flow) whose cells lie along its contours and whose walls are as thick as it is dark.
///
/// ```no_run
/// use mazewright::{Format, Picture, Portrait, Recipe, Routing, Style};
///
/// let portrait = Portrait::read(std::fs::File::open("photo.jpg").unwrap())?;
/// let maze = Recipe::new().mask(portrait.fit(90)?).route(Routing::Tour).generate()?;
/// let mut style = Style::default();
/// style.portrait = Some(portrait.shading(90)?);
/// let svg = Picture::new(&maze).style(&style).to_bytes(Format::Svg)?;
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Portrait(Arc<RgbaImage>);

impl Portrait {
    /// Reads a PNG, JPEG, GIF, BMP, WebP or SVG file, and turns it upright.
    ///
    /// # Errors
    /// If it cannot be read, or is no such picture.
    pub fn read(reader: impl Read) -> Result<Self> {
        let mut pixels = svg::or_raster(&decode::read_all(reader)?)?.0;
        for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
            let [red, green, blue] = decode::on_white(pixel.0);
            pixel.0 = [red, green, blue, u8::MAX];
        }
        Ok(Self(Arc::new(decode::shrunk(pixels, LONGEST_SIDE))))
    }

    /// Its width over its height.
    pub(crate) fn aspect(&self) -> f64 {
        f64::from(self.0.width()) / f64::from(self.0.height())
    }

    /// As much of a `size` as it fills with its proportions kept.
    fn within(&self, size: Size) -> Size {
        let width = f64::from(size.width).min(f64::from(size.height) * self.aspect());
        crate::Shape::Flow.size_spanning(width, width / self.aspect())
    }

    /// The cells, which fill as much of the `size` as they can.
    ///
    /// # Errors
    /// If the size is past the limit.
    pub fn fit(&self, size: impl Into<Size>) -> Result<Mask> {
        let size = self.within(size.into());
        Mask::of_lines(size, &tones::lines(&self.lightness(size)?, extent(size)?))
    }

    /// How dark the walls of those cells are, and their colours.
    ///
    /// # Errors
    /// If the size is past the limit.
    pub fn shading(&self, size: impl Into<Size>) -> Result<Shading> {
        let size = self.within(size.into());
        let whole = extent(size)?;
        let darkness = tones::darkness(&self.lightness(size)?, whole);
        // The pixels that are saved cover the plane exactly.
        let pixels = (whole * SAVED).ceil();
        let to_plane = Affine::scale_non_uniform(whole.width / pixels.width, whole.height / pixels.height);
        let darkness = Field::from_fn(pixels, 1.0, |pixel| darkness.at(to_plane * pixel) as f32);
        let colors = self.resized(darkness.width, darkness.height);
        Ok(Shading::new(&darkness, colors.pixels().map(|pixel| [pixel[0], pixel[1], pixel[2]])))
    }

    /// From 0 to 1.
    fn lightness(&self, size: Size) -> Result<Field> {
        let blank = Field::from_fn(extent(size)?, TRACED, |_| 0.0);
        let values = self
            .resized(blank.width, blank.height)
            .pixels()
            .map(|pixel| f32::from(decode::lightness(pixel.0)) / 255.0)
            .collect();
        Ok(Field { values, ..blank })
    }

    fn resized(&self, width: usize, height: usize) -> RgbaImage {
        imageops::resize(self.0.as_ref(), width as u32, height as u32, imageops::FilterType::Triangle)
    }
}
