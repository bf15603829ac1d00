//! Patches of vivid red, green or blue in a clean picture: marks, arrows and painted routes.

use super::palette::{VIVID, tint};
use super::survey::walled_share;
use super::tones::Tones;
use crate::base::bitmap::{Bitmap, Pixel, bounds_of, neighbors};
use crate::media::decode::{Pixels, lightness};

/// How far one channel stands above the others in the soft edge of a patch.
const TINGED: u8 = 22;
/// A JPEG smears colour over the walls beside a patch, but leaves them below this level.
const SOOT: f64 = 0.25;
/// With so much of the walls in one colour, or more of their outline than a banner covers, that colour marks nothing.
const WALLS_OWN: f64 = 0.7;
const OUTER_WALLS_OWN: f64 = 0.4;
/// A mark is no longer than so many corridors, or one part in so many of the picture. A route or a tinted floor is.
const LONGEST_MARK: usize = 6;
/// A patch that turns a corner, and fills less than this share of its box, is a route. Its middle marks nothing.
const ROUTE_FILL: f64 = 0.3;
/// A patch that is this many times smaller than the largest is a fleck.
const LARGEST_TO_FLECK: usize = 4;

/// The patches of one colour.
pub(super) struct Patches {
    channel: usize,
    vivid: Bitmap,
    /// The same with their soft edges, and any fainter tinge of the colour.
    tinged: Bitmap,
}

impl Patches {
    pub fn of(tones: &Tones, channel: usize) -> Self {
        let vivid = tones.pixels.bitmap(|pixel| tint(pixel, channel) > VIVID);
        let sooty = tones.tone_at(SOOT).ceil() as u8;
        let is_tinged = |pixel| tint(pixel, channel) > TINGED && lightness(pixel) >= sooty;
        let tinged =
            if vivid.count() > 0 { tones.pixels.bitmap(is_tinged).or(&vivid) } else { vivid.clone() };
        Self { channel, vivid, tinged }
    }

    /// What may be lifted off the walls, which lie within `bounds`. `None` if the colour is their own.
    pub fn beside_walls(
        &self,
        tones: &Tones,
        is_wall: impl Fn([u8; 4]) -> bool,
        bounds: [usize; 4],
    ) -> Option<&Bitmap> {
        let most = WALLS_OWN * tones.count(&is_wall);
        let are_walls_tinted =
            |least| tones.count(|pixel| tint(pixel, self.channel) > least && is_wall(pixel)) > most;
        if self.vivid.count() == 0
            || are_walls_tinted(VIVID)
            || walled_share(&self.vivid, bounds) > OUTER_WALLS_OWN
        {
            return None;
        }
        // A patch must not spread over walls that have a tinge of its colour.
        Some(if are_walls_tinted(TINGED) { &self.vivid } else { &self.tinged })
    }

    /// Takes the patches, with their `tinged` edges, out of `walls`, and returns the middles of those that may be marks. A blot that is
    /// as thin as the walls, and joins them, is a wall in that colour.
    pub fn lift(
        &self,
        tones: &Tones,
        tinged: &Bitmap,
        walls: &mut Bitmap,
        (wall, corridor): (usize, usize),
    ) -> Vec<Pixel> {
        let is_fat = |&(x, y): &Pixel| {
            (0..=wall + 1)
                .all(|step| tinged.get(x + step, y + step) && tinged.get(x + step, y + wall + 1 - step))
        };
        let (mut unseen, mut spots) = (tinged.clone(), Vec::new());
        for first in self.vivid.points() {
            let blot = unseen.take_blot(first);
            let Some([_, _, width, height]) = bounds_of(blot.iter().copied()) else { continue };
            let touches =
                |&pixel: &Pixel| neighbors(pixel).iter().any(|&(x, y)| walls.get(x, y) && !tinged.get(x, y));
            let is_line =
                corridor > 2 * wall && width.max(height) * 4 > corridor * 3 && !blot.iter().any(is_fat);
            if is_line && blot.iter().any(touches) {
                continue;
            }
            for &(x, y) in &blot {
                walls.clear(x, y);
            }
            let is_a_route = width.min(height) > corridor + wall
                && (blot.len() as f64) < ROUTE_FILL * (width * height) as f64;
            if !is_a_route && width.max(height) <= (LONGEST_MARK * corridor).max(walls.width / LONGEST_MARK) {
                spots.push(Spot::of(&blot, tones.pixels, self.channel));
            }
        }
        let largest = spots.iter().map(|spot| spot.area).max().unwrap_or(0);
        spots.retain(|spot| spot.area * LARGEST_TO_FLECK >= largest);
        let has_pure = spots.iter().any(|spot| spot.is_pure);
        spots.iter().filter(|spot| spot.is_pure || !has_pure).map(|spot| spot.middle).collect()
    }
}

/// A patch that is small enough for a mark.
struct Spot {
    area: usize,
    middle: Pixel,
    /// Whether its hue is nearer to the channel's own than to a mixture, as red is and gold is not. A mixture marks nothing
    /// beside a pure spot.
    is_pure: bool,
}

impl Spot {
    fn of(blot: &[Pixel], pixels: &Pixels, channel: usize) -> Self {
        let (x, y) = blot.iter().fold((0, 0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
        let colors = blot.iter().map(|&(x, y)| pixels.0[(x as u32, y as u32)].0);
        let color = colors.max_by_key(|&color| tint(color, channel)).unwrap_or_default();
        let is_pure = tint(color, channel) >= color[(channel + 1) % 3].abs_diff(color[(channel + 2) % 3]);
        Self { area: blot.len(), middle: (x / blot.len(), y / blot.len()), is_pure }
    }
}
