//! Step 1: evening out the light. Ink is what differs from the paper near it.
//!
//! The paper is the picture with every dark stroke closed over. Whatever is wider than a stroke can be, such as a
//! shadow or the table, is left in the paper, and so is no ink.

use image::RgbaImage;

use super::plane::{Plane, percentiles};

/// In deeper shade than this, differences are mostly noise and are not scaled up further.
const DARKEST_PAPER: u16 = 56;

/// Grain above this is blurred away first.
const MOST_GRAIN: usize = 3;

/// A picture's red, green and blue, in which the ink is the darker.
pub(super) struct Sheets {
    channels: [Plane; 3],
    /// The lightest of the three, pixel by pixel.
    brightest: Plane,
}

/// Which ink counts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Hue {
    /// What is dark in every channel. A coloured route, arrow or word is floor.
    Dull,
    Any,
}

/// How far each pixel is from its paper, as a share of 255.
pub(super) struct Contrast {
    pub depths: Plane,
    /// That of bare paper, and the least that is no longer its grain.
    pub base: u8,
    pub least: u8,
    grain: usize,
}

impl Sheets {
    /// What is transparent is paper.
    pub fn new(pixels: &RgbaImage, is_light_on_dark: bool) -> Self {
        let plane = |channel: usize| {
            let value = |pixel: &image::Rgba<u8>| {
                let depth = if is_light_on_dark { pixel[channel] } else { 255 - pixel[channel] };
                255 - (u16::from(depth) * u16::from(pixel[3]) / 255) as u8
            };
            Plane { width: pixels.width() as usize, values: pixels.pixels().map(value).collect() }
        };
        let sheets = Self::of([0, 1, 2].map(plane));
        if sheets.contrast(4, Hue::Dull).grain > MOST_GRAIN {
            Self::of(sheets.channels.map(|plane| plane.blurred()))
        } else {
            sheets
        }
    }

    fn of(channels: [Plane; 3]) -> Self {
        let [red, green, blue] = channels.each_ref().map(|plane| plane.values.iter());
        let values =
            red.zip(green).zip(blue).map(|((&red, &green), &blue)| red.max(green).max(blue)).collect();
        Self { brightest: Plane { width: channels[0].width, values }, channels }
    }

    /// A stroke may be up to twice `radius` wide.
    pub fn contrast(&self, radius: usize, hue: Hue) -> Contrast {
        let depths = match hue {
            Hue::Dull => depths(std::array::from_ref(&self.brightest), radius),
            Hue::Any => depths(&self.channels, radius),
        };
        // Ink may be more than half of the picture, so the paper is judged by its lightest third.
        let [low, high] = percentiles(depths.values.iter().step_by(7).map(|&depth| depth.into()), [10, 30]);
        let grain = (high - low) * 4 / 3;
        let base = (high + grain / 2).min(120);
        Contrast { depths, base: base as u8, least: (base + (4 * grain).clamp(14, 70)) as u8, grain }
    }
}

/// How far each pixel is below its paper, in the channel where that is furthest.
fn depths<const N: usize>(channels: &[Plane; N], radius: usize) -> Plane {
    let papers = channels.each_ref().map(|plane| plane.highest(radius).lowest(radius));
    let depth = |index: usize| {
        let (mut light, mut difference) = (DARKEST_PAPER, 0);
        for (paper, channel) in papers.iter().zip(channels) {
            light = light.max(paper.values[index].into());
            difference = difference.max(paper.values[index].saturating_sub(channel.values[index]));
        }
        (255 * u16::from(difference) / light) as u8
    };
    Plane { width: papers[0].width, values: (0..papers[0].values.len()).map(depth).collect() }
}
