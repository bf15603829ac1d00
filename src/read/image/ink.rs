//! Which pixels are walls and which are marks.

use super::ground::is_dark_ground;
use super::survey::{usual_widths, walled_share};
use crate::base::bitmap::{Bitmap, Pixel, bounds_of, neighbors};
use crate::media::decode::{Pixels, lightness};

pub(super) struct Scan {
    pub walls: Bitmap,
    /// All that differs from the paper, however little.
    pub tinted: Bitmap,
    pub is_light_on_dark: bool,
    /// Whether it has no soft edges.
    pub is_crisp: bool,
    /// The middles of the green patches and of the red ones. Both are empty unless neither is.
    pub starts: Vec<(usize, usize)>,
    pub goals: Vec<(usize, usize)>,
}

pub(super) const LIGHT_WALLS: &str = "the light lines were taken for the walls, and the dark for the floor";

/// How far one channel stands above the others in a patch, and in its soft edge.
pub(super) const VIVID: u8 = 55;
const TINGED: u8 = 22;
/// The least difference between the two tones, and the most of the picture that may lie between them.
const LEAST_CONTRAST: f64 = 24.0;
const MOST_BETWEEN: f64 = 0.28;
/// As shares of the way from one tone to the other: where a pixel is neither, is a soft edge, and is tinted.
const BETWEEN: f64 = 0.3;
const SOFT: f64 = 0.2;
const TINTED: f64 = 0.15;
/// Likewise from the paper to a wall. Soft edges count as wall, so that a thin line never leaks.
const WALL: f64 = 0.38;
/// A JPEG smears colour over the walls beside a patch, but leaves them this near to the dark tone.
const SOOT: f64 = 0.25;
/// With so much of the walls in one colour, or more of their outline than a banner covers, that colour marks nothing.
const WALLS_OWN: f64 = 0.7;
const OUTER_WALLS_OWN: f64 = 0.4;
/// A crisp picture has fewer soft pixels than this share of its walls.
const MOST_SOFT: f64 = 0.05;
/// A stencil, which is light walls on nothing, is at least this much transparent, and this much of the rest is light.
const STENCIL_CLEAR: f64 = 0.2;
const STENCIL_LIGHT: f64 = 0.9;
const LIGHT: u8 = 160;
/// A mark is no longer than so many corridors, or one part in so many of the picture. A route or a tinted floor is.
const LONGEST_MARK: usize = 6;
/// A patch that turns a corner, and fills less than this share of its box, is a route. Its middle marks nothing.
const ROUTE_FILL: f64 = 0.3;
/// With more patches of one colour than this, they are decoration.
const MOST_MARKS: usize = 100;
/// A patch that is this many times smaller than the largest is a fleck.
const LARGEST_TO_FLECK: usize = 4;

/// The indexes of a pixel's channels.
pub(super) const RED: usize = 0;
pub(super) const GREEN: usize = 1;
const BLUE: usize = 2;

/// How far one `channel` of a pixel stands above the other two, if it does.
pub(super) fn tint([red, green, blue, alpha]: [u8; 4], channel: usize) -> u8 {
    let median = red.max(green).min(red.min(green).max(blue));
    if alpha > 127 { [red, green, blue][channel].saturating_sub(median) } else { 0 }
}

impl Scan {
    /// `None` unless the picture is two clear tones.
    pub fn of(pixels: &Pixels, has_light_walls: Option<bool>) -> Option<Self> {
        let count =
            |test: &dyn Fn([u8; 4]) -> bool| pixels.sample().filter(|&pixel| test(pixel)).count() as f64;
        let total = count(&|_| true);
        // On a clear ground, walls of any one colour are what is not clear.
        let (clear, opaque_light) =
            (count(&|pixel| pixel[3] < 128), count(&|pixel| pixel[3] >= 128 && lightness(pixel) > LIGHT));
        let is_stencil = clear > STENCIL_CLEAR * total && opaque_light > STENCIL_LIGHT * (total - clear);
        let value = |pixel: [u8; 4]| match pixel {
            [.., alpha] if is_stencil => 255 - alpha,
            // Orange and yellow are light, but plain to see on paper: one of their channels is dark.
            [red, green, blue, alpha] => {
                let least = red.min(green).min(blue);
                lightness(pixel).midpoint(lightness([least, least, least, alpha]))
            }
        };
        let (dark, light) = pixels.tones(value);
        let contrast = light - dark;
        let is_between = |share: f64, pixel| {
            (dark + share * contrast..light - share * contrast).contains(&value(pixel).into())
        };
        if contrast < LEAST_CONTRAST || count(&|pixel| is_between(BETWEEN, pixel)) > MOST_BETWEEN * total {
            return None;
        }
        let values: Vec<u8> = pixels.0.as_raw().as_chunks().0.iter().copied().map(value).collect();
        let below = |limit: f64| {
            let limit = limit.ceil() as i16;
            Bitmap::of_values(pixels.0.width() as usize, &values, move |value| i16::from(value) < limit)
        };
        let above = |limit: f64| below(limit.floor() + 1.0).inverted();
        let (below_paper, above_ground) = (light - WALL * contrast, dark + WALL * contrast);
        let dark_walls = below(below_paper);
        let is_light_on_dark = !is_stencil && has_light_walls.unwrap_or_else(|| is_dark_ground(&dark_walls));
        let is_wall = |pixel| match f64::from(value(pixel)) {
            value if is_light_on_dark => value > above_ground,
            value => value < below_paper,
        };
        let mut walls = if is_light_on_dark { above(above_ground) } else { dark_walls };

        let (widths, bounds) = (usual_widths(&walls), walls.bounds());
        // A route in blue is floor too, but marks nothing.
        let [mut starts, mut goals, _] = [GREEN, RED, BLUE].map(|channel| {
            let tint = |pixel| tint(pixel, channel);
            let vivid = pixels.bitmap(|pixel| tint(pixel) > VIVID);
            let are_walls_tinted =
                |least| count(&|pixel| is_wall(pixel) && tint(pixel) > least) > WALLS_OWN * count(&is_wall);
            let is_walls_own = are_walls_tinted(VIVID)
                || bounds.is_some_and(|bounds| walled_share(&vivid, bounds) > OUTER_WALLS_OWN);
            if is_walls_own || vivid.count() == 0 {
                return Vec::new();
            }
            let sooty = (dark + SOOT * contrast).ceil() as u8;
            let is_soot = |pixel| tint(pixel) <= VIVID && lightness(pixel) < sooty;
            // A patch must not spread over walls that have a tinge of its colour.
            let edge = if are_walls_tinted(TINGED) { VIVID } else { TINGED };
            let patches = pixels.bitmap(|pixel| tint(pixel) > edge && !is_soot(pixel));
            lift_patches(&mut walls, &vivid, &patches, widths)
        });
        if starts.is_empty() || goals.is_empty() || starts.len().max(goals.len()) > MOST_MARKS {
            (starts, goals) = (Vec::new(), Vec::new());
        }
        let is_soft = |pixel| {
            let is_vivid = [RED, GREEN, BLUE].into_iter().any(|channel| tint(pixel, channel) > VIVID);
            !is_vivid && is_between(SOFT, pixel)
        };
        let paper = if is_light_on_dark { dark } else { light };
        Some(Self {
            walls,
            tinted: below(paper - TINTED * contrast).or(&above(paper + TINTED * contrast)),
            is_light_on_dark,
            is_crisp: count(&is_soft) < MOST_SOFT * count(&is_wall),
            starts,
            goals,
        })
    }
}

/// Takes the patches, arrows and routes of one colour out of `walls`, and returns the middles of all
/// but the flecks and routes. A blot that is as thin as the walls, and joins them, is a wall in that colour.
fn lift_patches(
    walls: &mut Bitmap,
    vivid: &Bitmap,
    tinged: &Bitmap,
    (wall, corridor): (usize, usize),
) -> Vec<(usize, usize)> {
    let mut unseen = tinged.clone();
    let mut patches = Vec::new();
    for first in vivid.points() {
        let blot = unseen.take_blot(first);
        let Some([_, _, width, height]) = bounds_of(blot.iter().copied()) else { continue };
        let is_fat = |&(x, y): &(usize, usize)| {
            (0..=wall + 1)
                .all(|step| tinged.get(x + step, y + step) && tinged.get(x + step, y + wall + 1 - step))
        };
        let touches =
            |&pixel: &Pixel| neighbors(pixel).iter().any(|&(x, y)| walls.get(x, y) && !tinged.get(x, y));
        let is_line = corridor > 2 * wall && width.max(height) * 4 > corridor * 3 && !blot.iter().any(is_fat);
        if is_line && blot.iter().any(touches) {
            continue;
        }
        for &(x, y) in &blot {
            walls.clear(x, y);
        }
        let (x, y) = blot.iter().fold((0, 0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
        let is_a_route =
            width.min(height) > corridor + wall && (blot.len() as f64) < ROUTE_FILL * (width * height) as f64;
        if !is_a_route && width.max(height) <= (LONGEST_MARK * corridor).max(walls.width / LONGEST_MARK) {
            patches.push((blot.len(), (x / blot.len(), y / blot.len())));
        }
    }
    let largest = patches.iter().map(|&(size, _)| size).max().unwrap_or(0);
    patches
        .into_iter()
        .filter(|(size, _)| size * LARGEST_TO_FLECK >= largest)
        .map(|(_, middle)| middle)
        .collect()
}
