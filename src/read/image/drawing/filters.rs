//! Ways to redraw a picture whose walls do not show as it is. Each gives a grey picture with dark walls.

use super::light::Channels;
use super::plane::{Plane, mean};

/// In pixels. On a picture that is longer than this, an edge is measured within two pixels and not one.
const LONGEST_SHARP: usize = 700;
/// A tint is the difference of two colours over their sum. This is added to the sum, so that the noise in a shadow is no tint.
const SHADOW: i32 = 50;
/// It scales a tint to a byte.
const GAIN: i32 = 170;
/// A line between tiles is up to two parts in so many of the picture's longer side.
const PICTURE_TO_TILE_LINE: usize = 100;
/// A space between two dashes of a wall is up to two parts in so many of the picture's longer side.
const PICTURE_TO_SPACE: usize = 80;
/// A filter shows only noise if these percentiles of its tones differ by less than `LEAST_RANGE`.
const EXTREMES: [usize; 2] = [2, 98];
const LEAST_RANGE: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Filter {
    /// What leans towards this colour is dark, whatever the light: tape on a board, or rocks on sand.
    Tint(Tint),
    /// Every change of colour is dark, so the floor is any even stretch.
    Edges,
    /// Lines are left out, such as those between tiles.
    Unlined,
    /// Small spaces are filled, such as those in a wall of dashes, dots or separate bushes.
    Joined,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Tint {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Filter {
    /// `None` if it would show only noise.
    pub fn apply(self, channels: &Channels) -> Option<Channels> {
        let plane = match self {
            Self::Tint(tint) => channels.plane(|color| tint.tone_of(color)).blurred(),
            Self::Edges => edges(channels).map(|edge| u8::MAX - edge),
            Self::Unlined => {
                channels.without_lines((channels.longer_side() / PICTURE_TO_TILE_LINE).max(1)).plane(mean)
            }
            Self::Joined => {
                let radius = channels.longer_side().div_ceil(PICTURE_TO_SPACE);
                channels.plane(mean).lowest(radius).highest(radius)
            }
        };
        let [low, high] = plane.overall_percentiles(EXTREMES);
        (high - low > LEAST_RANGE).then(|| Channels::grey(&plane))
    }
}

impl Tint {
    /// 128 for grey, and less the more a `color` has of this tint.
    fn tone_of(self, color: [u8; 3]) -> u8 {
        let [red, green, blue] = color.map(i32::from);
        let (own, opposite) = match self {
            Self::Red => (red, green),
            Self::Green => (green, red),
            Self::Blue => (blue, red.midpoint(green)),
            Self::Yellow => (red.midpoint(green), blue),
        };
        (128.0 + (GAIN * (opposite - own)) as f32 / (own + opposite + SHADOW) as f32) as u8
    }
}

/// How much the colour changes round each pixel, in the channel where that is most.
pub(super) fn edges(channels: &Channels) -> Plane {
    let radius = 1 + usize::from(channels.longer_side() >= LONGEST_SHARP);
    let ranges = channels.map(|plane| {
        let plane = plane.blurred();
        plane.highest(radius).merged(&plane.lowest(radius), u8::saturating_sub)
    });
    ranges.brightest
}
