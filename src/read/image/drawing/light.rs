//! Step 1: evening out the light. Ink is what differs from the paper near it.
//!
//! The paper is the picture with every dark stroke closed over. Whatever is wider than a stroke can be, such as a
//! shadow or the table, is left in the paper, and so is no ink.

use std::sync::OnceLock;

use image::RgbaImage;

use super::plane::{Plane, SAMPLE_STEP, mean};
use crate::base::bitmap::Bitmap;
use crate::media::decode::two_tones;
use crate::read::image::palette;

/// In deeper shade than this, differences are mostly noise and are not scaled up further.
const DARKEST_PAPER: u8 = 56;

/// The picture's longer side is at least this many times its widest wall.
const PICTURE_TO_WALL: usize = 11;
/// In pixels: however small the picture, a wall may be twice this wide.
const LEAST_BROAD_RADIUS: usize = 12;

/// Grain above this is blurred away first.
const MOST_GRAIN: usize = 3;
/// In pixels: how far from a speck of grain its paper is looked for.
const GRAIN_RADIUS: usize = 4;

/// Ink may be more than half of the picture, so the paper is judged by these percentiles of its lightest third.
const PAPER: [usize; 2] = [10, 30];
const DEEPEST_PAPER: usize = 120;
/// The grain is the paper's standard deviation, which is about this many times the distance between those percentiles.
const GRAIN_TO_RANGE: f64 = 4.0 / 3.0;
/// Ink is deeper than the paper by so many grains, within these bounds.
const INK_GRAINS: usize = 4;
const LEAST_INK: [usize; 2] = [14, 70];
/// The depth, out of 255, above which ink counts as black.
const BLACK: u8 = 230;

/// A picture's red, green and blue, in which the ink is the darker.
#[derive(Clone)]
pub(super) struct Channels {
    planes: [Plane; 3],
    /// The lightest of the three, pixel by pixel.
    pub brightest: Plane,
    /// If so, the picture has been turned into its negative.
    pub has_light_walls: bool,
    /// For each [`Hue`]. Most views begin with one of these.
    broad_contrasts: [OnceLock<Contrast>; 3],
}

/// Which ink counts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Hue {
    /// What is dark in every channel. A coloured route, arrow or word is floor.
    Dull,
    /// What is dark in the green channel. The blue ruling of a notebook is floor, and a violet pen is not.
    Green,
    Any,
}

/// How far each pixel is from its paper, as a share of 255.
#[derive(Clone)]
pub(super) struct Contrast {
    pub depths: Plane,
    /// That of bare paper, and the least that is no longer its grain.
    pub base: u8,
    pub least: u8,
    grain: usize,
}

impl Channels {
    /// What is transparent is paper.
    pub fn new(pixels: &RgbaImage, has_light_walls: bool) -> Self {
        let plane = |channel: usize| {
            let value = |pixel: &image::Rgba<u8>| {
                let depth = if has_light_walls { pixel[channel] } else { 255 - pixel[channel] };
                255 - (u16::from(depth) * u16::from(pixel[3]) / 255) as u8
            };
            Plane { width: pixels.width() as usize, values: pixels.pixels().map(value).collect() }
        };
        let plain = Self::of([0, 1, 2].map(plane), has_light_walls);
        if plain.contrast(GRAIN_RADIUS, Hue::Dull).grain > MOST_GRAIN {
            plain.map(Plane::blurred)
        } else {
            plain
        }
    }

    /// With dark walls.
    pub fn grey(plane: &Plane) -> Self {
        Self::of([0; 3].map(|_| plane.clone()), false)
    }

    /// How much darker the `walls` usually are than the `floor`, as a share of it, in the channel where that is most.
    pub fn difference(&self, walls: &Bitmap, floor: &Bitmap) -> f64 {
        let difference = |plane: &Plane| {
            let [wall, floor] = [walls, floor].map(|pixels| plane.percentiles(pixels, [50])[0]);
            (floor - wall) / floor.max(DARKEST_PAPER.into())
        };
        self.planes.iter().map(difference).fold(0.0, f64::max)
    }

    pub fn longer_side(&self) -> usize {
        self.brightest.width.max(self.brightest.height())
    }

    /// The picture less the lines that are up to twice `radius` wide.
    pub fn without_lines(&self, radius: usize) -> Self {
        self.map(|plane| plane.highest(radius).lowest(radius))
    }

    /// How dark each pixel is once the picture is blurred by `radius`, and the darkness that parts ink from paper best.
    pub fn darkness(&self, radius: usize) -> (Plane, u8) {
        let darkness = self.plane(|color| 255 - mean(color)).averaged(radius);
        let (paper, ink) = two_tones(darkness.values.iter().step_by(SAMPLE_STEP).copied());
        (darkness, paper.midpoint(ink) as u8)
    }

    /// How far each pixel is from one of the commonest colours, by its `rank`; and half as far as the nearest of the others is.
    /// `None` if it is darker than the commonest of those, and so is a floor only in the negative.
    pub fn unlikeness(&self, rank: usize) -> Option<(Plane, u8)> {
        let mut palette = palette::commonest(self.colors().step_by(SAMPLE_STEP));
        let own = (rank < palette.len()).then(|| palette.remove(rank))?;
        palette.first().filter(|&&other| mean(other) <= mean(own))?;
        let nearest = palette.into_iter().map(|other| palette::difference(own, other)).min()?;
        Some((self.plane(|color| palette::difference(own, color)).blurred(), nearest / 2))
    }

    fn colors(&self) -> impl Iterator<Item = [u8; 3]> {
        colors(&self.planes)
    }

    pub fn plane(&self, value: impl Fn([u8; 3]) -> u8) -> Plane {
        Plane { width: self.brightest.width, values: self.colors().map(value).collect() }
    }

    pub fn map(&self, change: impl Fn(&Plane) -> Plane) -> Self {
        Self::of(self.planes.each_ref().map(change), self.has_light_walls)
    }

    fn of(planes: [Plane; 3], has_light_walls: bool) -> Self {
        let values = colors(&planes).map(|[red, green, blue]| red.max(green).max(blue)).collect();
        let brightest = Plane { width: planes[0].width, values };
        Self { planes, brightest, has_light_walls, broad_contrasts: Default::default() }
    }

    /// Half the width of the widest wall that there can be.
    pub fn broad_radius(&self) -> usize {
        (self.longer_side() / PICTURE_TO_WALL / 2).max(LEAST_BROAD_RADIUS)
    }

    pub fn broad_contrast(&self, hue: Hue) -> &Contrast {
        self.broad_contrasts[hue as usize].get_or_init(|| self.contrast(self.broad_radius(), hue))
    }

    /// A stroke may be up to twice `radius` wide.
    pub fn contrast(&self, radius: usize, hue: Hue) -> Contrast {
        let depths = match hue {
            Hue::Dull => depths(std::slice::from_ref(&self.brightest), radius),
            Hue::Green => depths(&self.planes[1..2], radius),
            Hue::Any => depths(&self.planes, radius),
        };
        let [low, high] = depths.overall_percentiles(PAPER);
        let grain = (GRAIN_TO_RANGE * (high - low) as f64) as usize;
        let base = (high + grain / 2).min(DEEPEST_PAPER);
        Contrast {
            depths,
            base: base as u8,
            least: (base + (INK_GRAINS * grain).clamp(LEAST_INK[0], LEAST_INK[1])) as u8,
            grain,
        }
    }
}

impl Contrast {
    /// Adds the patches that are black in a contrast of a `broader` radius. No shadow is that dark.
    pub fn with_black_of(self, broader: &Self) -> Self {
        let depths =
            self.depths.merged(&broader.depths, |own, broad| if broad > BLACK { broad } else { own });
        Self { depths, ..self }
    }
}

/// The paper beside a line of this `thickness` is seen within this radius of it.
pub(super) fn paper_radius(thickness: f64) -> usize {
    2 * thickness as usize + 3
}

fn colors(planes: &[Plane; 3]) -> impl Iterator<Item = [u8; 3]> {
    let [red, green, blue] = planes.each_ref().map(|plane| plane.values.iter());
    red.zip(green).zip(blue).map(|((&red, &green), &blue)| [red, green, blue])
}

/// How far each pixel is below its paper, in the channel where that is furthest.
fn depths(channels: &[Plane], radius: usize) -> Plane {
    let (mut light, mut difference) = (channels[0].map(|_| DARKEST_PAPER), channels[0].map(|_| 0));
    for channel in channels {
        let paper = channel.highest(radius).lowest(radius);
        light = light.merged(&paper, u8::max);
        difference = difference.merged(&paper.merged(channel, u8::saturating_sub), u8::max);
    }
    difference.merged(&light, |difference, light| (255.0 * f32::from(difference) / f32::from(light)) as u8)
}
