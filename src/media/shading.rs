//! What a puzzle keeps of a photograph: sixteen tones, at about the fineness of its walls.

use std::fmt::Write;
use std::str::FromStr;
use std::sync::Arc;

use kurbo::{Affine, Point, Size};

use crate::base::error::{Error, Result, invalid};
use crate::base::field::Field;

const DARKEST: f32 = 15.0;

/// How thick the walls of a portrait are in each place, and their colours. `Portrait::shading` makes one.
///
/// As text it is its width in pixels, a colon, and a hexadecimal digit for the darkness of each pixel; and in colour
/// another colon, and three digits for each pixel.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shading {
    width: usize,
    darkness: Arc<[u8]>,
    /// Red, green and blue, each from 0 to 15. It is empty without colours.
    colors: Arc<[u8]>,
}

impl Shading {
    #[cfg(feature = "masks")]
    pub(crate) fn new(darkness: &Field, colors: impl Iterator<Item = [u8; 3]>) -> Self {
        Self {
            width: darkness.width,
            darkness: darkness.values.iter().map(|dark| (dark * DARKEST).round() as u8).collect(),
            colors: colors.flatten().map(|part| part.saturating_add(8) / 17).collect(),
        }
    }

    fn index(&self, point: Point, extent: Size) -> usize {
        let place = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
        place(point.y / extent.height, self.darkness.len() / self.width) * self.width
            + place(point.x / extent.width, self.width)
    }

    /// From 0 to 1, stretched over a plane of this `extent`.
    pub(crate) fn darkness(&self, extent: Size) -> Field {
        let values = self.darkness.iter().map(|&dark| f32::from(dark) / DARKEST).collect();
        let (width, height) = (self.width, self.darkness.len() / self.width);
        let own = Field { width, height, density: 1.0, values };
        let to_pixels = Affine::scale_non_uniform(width as f64 / extent.width, height as f64 / extent.height);
        Field::from_fn(extent, 3.0, |point| own.at(to_pixels * point) as f32)
    }

    pub(crate) fn has_colors(&self) -> bool {
        !self.colors.is_empty()
    }

    pub(crate) fn color(&self, point: Point, extent: Size) -> Option<[u8; 3]> {
        Some(self.colors.as_chunks().0.get(self.index(point, extent))?.map(|part| 17 * part))
    }

    pub(crate) fn to_text(&self, is_in_color: bool) -> String {
        let mut text = self.width.to_string();
        for digits in
            [&self.darkness, &self.colors].into_iter().take(1 + usize::from(is_in_color && self.has_colors()))
        {
            text.push(':');
            digits.iter().for_each(|digit| _ = write!(text, "{digit:x}"));
        }
        text
    }
}

impl FromStr for Shading {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let digits = |text: &str| {
            text.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<Arc<[u8]>>>()
        };
        let read = || {
            let mut parts = text.splitn(3, ':');
            let (width, darkness, colors) =
                (parts.next()?.parse().ok()?, digits(parts.next()?)?, digits(parts.next().unwrap_or(""))?);
            let is_whole = !darkness.is_empty()
                && darkness.len().checked_rem(width) == Some(0)
                && [0, 3 * darkness.len()].contains(&colors.len());
            is_whole.then_some(Self { width, darkness, colors })
        };
        read().ok_or_else(|| invalid!("the portrait's shading is damaged; make it again from the photo"))
    }
}
