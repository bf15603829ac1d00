//! Colours, and the palettes that maps are drawn in.

use std::fmt;
use std::str::FromStr;

use crate::base::error::{Error, Result, invalid};
use crate::base::message::quoted;

/// An sRGB colour with opacity. It parses from any CSS colour: `navy`, `#0a5`, `rgb(0 0 0 / 50%)`,
/// `transparent`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Color(pub(crate) [u8; 4]);

impl Color {
    /// No colour at all.
    pub const TRANSPARENT: Self = Self([0; 4]);

    pub(crate) const WHITE: Self = Self([255; 4]);

    pub(crate) const BLACK: Self = Self::rgb(0, 0, 0);

    /// An opaque colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, 255])
    }

    /// The red, green, blue and opacity, each from 0 to 255.
    pub const fn to_rgba(self) -> [u8; 4] {
        self.0
    }

    pub(crate) fn opacity(self) -> f64 {
        f64::from(self.0[3]) / 255.0
    }

    pub(crate) fn opaque(self) -> Self {
        Self::rgb(self.0[0], self.0[1], self.0[2])
    }

    /// What this colour looks like on an opaque one.
    pub(crate) fn over(self, below: Self) -> Self {
        let blend = |channel: usize| {
            f64::from(self.0[channel]) * self.opacity() + f64::from(below.0[channel]) * (1.0 - self.opacity())
        };
        Self::rgb(blend(0).round() as u8, blend(1).round() as u8, blend(2).round() as u8)
    }

    /// This colour at a `share` of its opacity.
    pub(crate) fn faded(self, share: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f64::from(alpha) * share).round() as u8])
    }

    /// From a number such as `0x1a2b3c`.
    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::rgb(red, green, blue)
    }

    /// With a `share` of black mixed in.
    pub(crate) fn darker(self, share: f64) -> Self {
        Self::BLACK.faded(share).over(self)
    }

    /// With a `share` of white mixed in.
    pub(crate) fn lighter(self, share: f64) -> Self {
        Self::WHITE.faded(share).over(self)
    }

    /// From 0 for black to 1 for white.
    pub(crate) fn lightness(self) -> f64 {
        let [red, green, blue, _] = self.0.map(f64::from);
        (0.3 * red + 0.6 * green + 0.1 * blue) / 255.0
    }

    /// Viridis, from yellow at 0 to blue at 1. It stops short of its darkest end, where walls would
    /// be lost.
    pub(crate) fn heat(share: f64) -> Self {
        let color = colorous::VIRIDIS.eval_continuous(1.0 - 0.78 * share);
        Self::rgb(color.r, color.g, color.b)
    }

    /// Plasma, from deep blue for the first cut to orange for the last.
    pub(crate) fn depth(depth: u32, deepest: u32) -> Self {
        let color = colorous::PLASMA.eval_continuous(0.86 * f64::from(depth) / f64::from(deepest.max(1)));
        Self::rgb(color.r, color.g, color.b)
    }
}

impl From<[u8; 3]> for Color {
    fn from([red, green, blue]: [u8; 3]) -> Self {
        Self::rgb(red, green, blue)
    }
}

/// `#rrggbb`, or `#rrggbbaa` if it is not opaque.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u32::from_be_bytes(self.0) {
            rgba if rgba & 0xff == 0xff => write!(f, "#{:06x}", rgba >> 8),
            rgba => write!(f, "#{rgba:08x}"),
        }
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::TRANSPARENT);
        }
        csscolorparser::parse(text).map(|color| Self(color.to_rgba8())).map_err(|_| {
            invalid!(
                "{} is not a colour; use a CSS colour such as navy, '#1a2b3c' or transparent",
                quoted(text)
            )
        })
    }
}
