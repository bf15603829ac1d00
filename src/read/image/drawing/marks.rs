//! Patches of colour, which may show where the ends are.

use image::RgbaImage;

use super::blots::{Blot, painted};
use super::interior::Interior;
use crate::base::bitmap::{Bitmap, Touch};
use crate::base::clearance::{Clearance, PIXEL};
use crate::read::image::ink::{VIVID, greenness, redness};

/// The middles of the green patches and of the red ones.
pub(super) fn ends(pixels: &RgbaImage, interior: &Interior) -> [Vec<(usize, usize)>; 2] {
    [greenness, redness].map(|tint| {
        let patches = patches(pixels, interior, tint);
        let largest = patches.iter().map(|patch| patch.pixels.len()).max().unwrap_or(0);
        patches.iter().filter(|patch| 4 * patch.pixels.len() >= largest).map(Blot::middle).collect()
    })
}

/// The middles of whatever is in a strong colour, and in the maze or right beside it. A word is one thing.
pub(super) fn tokens(pixels: &RgbaImage, interior: &Interior) -> Vec<(usize, usize)> {
    let strength =
        |[red, green, blue, _]: [u8; 4]| i32::from(red.max(green).max(blue) - red.min(green).min(blue));
    let (inside, near) = (&interior.inside, interior.half_width.max(2 * PIXEL));
    let from_patches = Clearance::from(&painted(inside, patches(pixels, interior, strength).iter()));
    let joined = Bitmap::from_fn(inside.width, inside.height, |x, y| from_patches.at(x, y) <= near);
    let is_beside = |token: &&Blot| {
        token.points().any(|(x, y)| inside.get(x, y) || interior.from_walls.at(x, y) / 2 <= near)
    };
    Blot::all(&joined, Touch::Sides).iter().filter(is_beside).map(Blot::middle).collect()
}

/// Those that lie in the maze or at its edge, and are no part of a wall.
fn patches(pixels: &RgbaImage, interior: &Interior, tint: fn([u8; 4]) -> i32) -> Vec<Blot> {
    let (corridor, bounds) = (interior.corridor(), interior.bounds);
    let reach = (2.0 * corridor).max(bounds.size().max_side() / 8.0);
    let is_vivid = |x: usize, y: usize| tint(pixels[(x as u32, y as u32)].0) > VIVID;
    let mut patches = Blot::all(
        &Bitmap::from_fn(interior.inside.width, interior.inside.height, is_vivid),
        Touch::SidesAndCorners,
    );
    patches.retain(|patch| {
        let is_wall =
            2 * patch.points().filter(|&(x, y)| interior.body.walls.get(x, y)).count() > patch.pixels.len();
        let is_near = bounds.inflate(reach, reach).contains(patch.bounds.center());
        is_near
            && !is_wall
            && patch.length() < 2.0 * reach
            && patch.pixels.len() as f64 > corridor * corridor / 30.0
    });
    patches
}
