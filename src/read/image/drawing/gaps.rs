//! The gaps in the outer wall, and how sure it is that each is a door.

use super::blots::{Blot, distance, flood, painted};
use super::interior::{Floor, Interior};
use super::weights::{ramp, share_kept};
use crate::base::bitmap::{Bitmap, Pixel, Touch, neighbors};
use crate::base::clearance::PIXEL;

/// A door is about a corridor wide. These are the widths, in corridors, at which it is no door, and at which it surely is.
const TOO_NARROW: [f64; 2] = [0.2, 0.55];
const TOO_WIDE: [f64; 2] = [5.0, 2.5];
/// What is left of the weight if a faint line crosses it, or if it leads only into a small room.
const IF_FAINT_WALL: f64 = 0.35;
const IF_NOTCH: f64 = 0.4;

/// The rest of a ragged outline are not weighed.
const MOST_WEIGHED: usize = 40;

pub(super) struct Gap {
    pub middle: Pixel,
    /// Up to 1.
    pub weight: f64,
    /// Whether it leads only into a small room, as a notch in the outline does.
    pub is_notch: bool,
}

/// About how many doors there are.
pub(super) fn count(interior: &Interior, floor: &Floor) -> usize {
    let doors = find(interior, floor, None).into_iter().filter(|gap| !gap.is_notch);
    doors.map(|gap| gap.weight.powi(2)).sum::<f64>().round() as usize
}

/// Where the floor meets the outside. The `smudges` are too faint for walls, and too dark for paper.
pub(super) fn find(interior: &Interior, floor: &Floor, smudges: Option<&Bitmap>) -> Vec<Gap> {
    let within = interior.inside.clone().or(&interior.walls);
    let (width, height) = (within.width, within.height);
    let is_enclosed = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|step| within.window(step, width, height));
    let edge = floor.pixels.clone().without(&is_enclosed.iter().fold(within.clone(), Bitmap::and));
    let mut gaps = Vec::new();
    for room in &floor.rooms {
        if gaps.len() >= MOST_WEIGHED || !room.points().any(|(x, y)| edge.get(x, y)) {
            continue;
        }
        let doorways = painted(&edge, [room]).and(&edge);
        let is_notch = floor.is_lesser(room);
        for doorway in Blot::all(&doorways, Touch::SidesAndCorners).iter().take(MOST_WEIGHED) {
            let middle = doorway.middle();
            let width = 2.0
                * f64::from(doorway.points().map(|(x, y)| interior.from_walls.at(x, y)).max().unwrap_or(0))
                / f64::from(PIXEL)
                / interior.corridor();
            let length = doorway.length() / interior.corridor();
            let is_barred = smudges.is_some_and(|smudges| is_crossed(interior, floor, smudges, middle));
            let kept = share_kept([(is_notch, IF_NOTCH), (is_barred, IF_FAINT_WALL)]);
            gaps.push(Gap {
                middle,
                weight: ramp(width, TOO_NARROW) * ramp(length, TOO_WIDE) * kept,
                is_notch,
            });
        }
    }
    gaps
}

/// Whether smudges bar the way in from a gap, within a corridor's width.
fn is_crossed(interior: &Interior, floor: &Floor, smudges: &Bitmap, gap: Pixel) -> bool {
    let is_smudged = |(x, y): Pixel| floor.pixels.get(x, y) && smudges.get(x, y);
    let meets_smudge = |has_met: bool, pixel| {
        (distance(pixel, gap) <= interior.corridor())
            .then(|| has_met || neighbors(pixel).into_iter().any(is_smudged))
    };
    flood(&mut floor.pixels.clone().without(smudges), [gap]).try_fold(false, meets_smudge) == Some(true)
}
