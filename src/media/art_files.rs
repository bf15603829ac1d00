//! Art from a user's file, and from lettering.

use std::io::Read;
use std::sync::{Arc, OnceLock};

use image::imageops::{self, FilterType};
use kurbo::{BezPath, Shape};

use super::art::{Art, Original};
use super::decode::{self, Pixels, lightness, on_white};
use super::plates::{Tones, depth_in, filled};
use super::swatches::Swatches;
use super::{outline, svg};
use crate::base::bitmap::Bitmap;
use crate::base::clearance::PIXEL;
use crate::base::error::{Result, invalid};

/// The longer side of a picture, in pixels, and the width of the line round it.
pub(super) const SPAN: u32 = 640;
pub(super) const RIM: u16 = 13;

impl Art {
    /// Reads a PNG, JPEG, GIF, BMP, WebP or SVG file. In black ink, what is dark in it is drawn; or if
    /// nothing is, what is opaque.
    ///
    /// # Errors
    /// If it cannot be read, is no such picture, or is blank.
    pub fn read(reader: impl Read) -> Result<Self> {
        Self::of_pixels(&svg::or_raster(&decode::read_all(reader)?)?)
            .ok_or_else(|| invalid!("the picture is blank; give a dark shape on a light ground"))
    }

    pub(super) fn of_tones(tones: Tones, swatches: Option<Swatches>) -> Self {
        Self(Arc::new(Original { swatches, ..Original::of(tones) }))
    }

    /// `None` if nothing is in it.
    pub(crate) fn of_pixels(pixels: &Pixels) -> Option<Self> {
        let shape = pixels.shape();
        let [left, top, width, height] = shape.bounds()?.map(|length| length as u32);
        let (across, down) = spanning(width, height);
        let figure = scaled(&shape.trimmed()?, across, down);
        let cropped = imageops::crop_imm(&pixels.0, left, top, width, height);
        let small = imageops::thumbnail(&*cropped, across.min(width), down.min(height));
        let small = imageops::resize(&small, across, down, FilterType::Triangle);
        let is_dark = |x, y| figure.get(x, y) && lightness(small.get_pixel(x as u32, y as u32).0) < 100;
        let dark = Bitmap::from_fn(figure.width, figure.height, is_dark);
        // In a picture of a few pixels, a thin line is a corridor.
        let is_outline = width.max(height) >= 100 && is_line_drawing(&figure);
        // On an opaque ground, the light parts that a figure encloses are its own, such as the whites of its eyes.
        let painted = if pixels.has_clear_ground() { figure.clone() } else { filled(&figure) };
        let swatches = Swatches::of(&painted, |x, y| on_white(small.get_pixel(x as u32, y as u32).0));
        let ink = ink_of(&figure, dark, swatches.palette.len() > 1);
        Some(Self::of_tones(Tones { figure, ink, rim: RIM, is_outline, face: None }, Some(swatches)))
    }

    /// A plain shape, such as a text picture's; `None` if it is empty.
    pub(crate) fn of_shape(shape: &Bitmap) -> Option<Self> {
        let shape = shape.trimmed()?;
        let (across, down) = spanning(shape.width as u32, shape.height as u32);
        let figure = scaled(&shape, across, down);
        Some(Self::of_tones(
            Tones { ink: figure.clone(), figure, rim: RIM / 2, is_outline: false, face: None },
            None,
        ))
    }

    /// Letters, given in ems; `None` if they are blank.
    pub(crate) fn of_letters(letters: &[BezPath]) -> Option<Self> {
        let span = letters.iter().flatten().collect::<BezPath>().bounding_box().size().max_side();
        let em = (1.5 * f64::from(SPAN) / span).max(200.0).min(4000.0 / span);
        let figure = outline::fill_scaled(letters, em)?;
        let rim = (0.012 * em).ceil() as u16;
        Some(Self::of_tones(Tones { ink: figure.clone(), figure, rim, is_outline: false, face: None }, None))
    }

    /// Whether its shape is what its lines enclose.
    pub(crate) fn is_outline(&self) -> bool {
        self.0.tones.is_outline
    }
}

impl Original {
    pub(super) fn of(tones: Tones) -> Self {
        Self {
            name: None,
            tones,
            swatches: None,
            icon: OnceLock::new(),
            plates: OnceLock::new(),
            in_color: OnceLock::new(),
            has_shape_of_color: false,
            texts: Default::default(),
        }
    }
}

/// What is drawn of a figure in one ink. A light figure of several colours gets an outline round its `dark` parts. One
/// that is light all over is drawn as its shape, and so is one that is dark but for its fringe.
fn ink_of(figure: &Bitmap, dark: Bitmap, has_colors: bool) -> Bitmap {
    let share = dark.count() as f64 / figure.count() as f64;
    if has_colors && dark.count() > 0 && share < 0.2 {
        let depth = depth_in(figure);
        let is_rim = |x, y| figure.get(x, y) && depth.at(x, y) <= RIM * PIXEL;
        Bitmap::from_fn(figure.width, figure.height, |x, y| dark.get(x, y) || is_rim(x, y))
    } else if (0.02..0.85).contains(&share) {
        dark
    } else {
        figure.clone()
    }
}

/// The size of a picture whose longer side is [`SPAN`].
fn spanning(width: u32, height: u32) -> (u32, u32) {
    let side =
        |length: u32| (u64::from(length) * u64::from(SPAN) / u64::from(width.max(height))).max(1) as u32;
    (side(width), side(height))
}

/// Smoothly when it grows. When it shrinks, no thin line is lost.
fn scaled(shape: &Bitmap, across: u32, down: u32) -> Bitmap {
    let (width, height) = (across as usize, down as usize);
    if shape.width > width || shape.height > height {
        let mut small = Bitmap::new(width, height);
        shape.points().for_each(|(x, y)| small.set(x * width / shape.width, y * height / shape.height));
        return small;
    }
    let tone = |x: u32, y: u32| [if shape.get(x as usize, y as usize) { 255 } else { 0 }].into();
    let given = image::GrayImage::from_fn(shape.width as u32, shape.height as u32, tone);
    let large = imageops::resize(&given, across, down, FilterType::CatmullRom);
    Bitmap::from_fn(width, height, |x, y| large.get_pixel(x as u32, y as u32)[0] > 127)
}

/// Whether a figure is mostly thin lines, which enclose more than they cover.
fn is_line_drawing(figure: &Bitmap) -> bool {
    let depth = depth_in(figure);
    let thin = figure.points().filter(|&(x, y)| depth.at(x, y) <= RIM * PIXEL).count();
    10 * thin > 7 * figure.count() && filled(figure).count() > 2 * figure.count()
}
