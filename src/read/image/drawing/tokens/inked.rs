//! Tokens in the walls' own colour.

use std::cmp::Reverse;
use std::ops::Range;

use super::token::Token;
use crate::base::bitmap::Touch;
use crate::base::clearance::{Clearance, PIXEL};
use crate::read::image::drawing::blots::Blot;
use crate::read::image::drawing::interior::Interior;
use crate::read::image::drawing::weights::ramp;

/// A token of the walls' own colour is clear of them, so it is narrower than a corridor. It is also plainer than a
/// coloured one, and no more than twice as long as it is wide.
const LARGEST_PLAIN: f64 = 1.0;
const PLAIN_WEIGHT: f64 = 0.8;
const MOST_OBLONG: f64 = 2.0;
const TOO_SMALL_IF_PLAIN: [f64; 2] = [0.12, 0.375];
/// In pixels. Anything smaller, in the walls' own colour, is a crumb of wall.
const SMALLEST_PLAIN: f64 = 7.0;
/// In walls. A lone post is about as wide as a wall, so a blot of such a width keeps only this much of its weight.
const POST_WIDTHS: Range<f64> = 0.9..1.5;
const IF_POST: f64 = 0.5;
/// In half corridors. A blot whose middle is nearer to a wall is a crumb of it.
const LEAST_CLEARANCE: f64 = 0.5;
/// In corridors: a lump is at least this radius, once holes of this radius, such as a letter, are filled.
const LUMP_RADIUS: f64 = 0.3;
const LUMP_HOLE: f64 = 0.1;
/// A lump must be so many times the size of the third largest, which is taken for a blot of the pen.
const LUMP_TO_BLOT: usize = 3;
/// A lump may be a blot of the pen, and an arrow may be any clip art.
const LUMP_WEIGHT: f64 = 0.35;
const ARROW_WEIGHT: f64 = 0.5;
/// In corridors.
const ARROW_LENGTHS: Range<f64> = 1.0..2.5;

pub(super) fn find(interior: &Interior) -> impl Iterator<Item = Token> {
    plain(interior).chain(lumps(interior)).chain(arrows(interior))
}

/// Compact blots of ink that lie alone on the floor.
fn plain(interior: &Interior) -> impl Iterator<Item = Token> {
    let from_body = Clearance::from(&interior.body.walls);
    let token = move |blot: &Blot| {
        let size = blot.bounds.size();
        let across = size.max_side() / interior.corridor();
        let is_post = POST_WIDTHS.contains(&(size.min_side() / interior.body.thickness));
        let is_compact = size.max_side() >= SMALLEST_PLAIN
            && across < LARGEST_PLAIN
            && size.max_side() < MOST_OBLONG * size.min_side()
            && f64::from(from_body.at(blot.center().0, blot.center().1))
                > LEAST_CLEARANCE * f64::from(interior.half_width);
        let weight = PLAIN_WEIGHT * ramp(across, TOO_SMALL_IF_PLAIN) * if is_post { IF_POST } else { 1.0 };
        is_compact.then(|| Token::of_ink(blot, weight, true))
    };
    interior.islands.iter().filter_map(token)
}

/// Figures that touch the walls, and are far fatter than they are.
fn lumps(interior: &Interior) -> impl Iterator<Item = Token> {
    let corridor = interior.corridor();
    let [hole, fat] = [LUMP_HOLE * corridor, (LUMP_RADIUS * corridor).max(interior.body.thickness)];
    let reach = |pixels: f64| (pixels * f64::from(PIXEL)) as u16;
    let cores = Clearance::from(&interior.from_walls.beyond(reach(hole))).beyond(reach(hole + fat));
    let token = move |core: Blot| (core.length() < corridor).then(|| Token::of_ink(&core, LUMP_WEIGHT, true));
    let mut cores = Blot::all(&cores, Touch::SidesAndCorners);
    cores.sort_by_key(|core| Reverse(core.area));
    let least = cores.get(2).map_or(0, |third| LUMP_TO_BLOT * third.area);
    cores.into_iter().take_while(move |core| core.area > least).filter_map(token)
}

/// Figures in the walls' own colour, outside the maze.
fn arrows(interior: &Interior) -> impl Iterator<Item = Token> {
    let token = |blot: &Blot| {
        let is_figure = ARROW_LENGTHS.contains(&(blot.length() / interior.corridor()))
            && blot.bounds.size().min_side() > POST_WIDTHS.end * interior.body.thickness;
        is_figure.then(|| Token::of_ink(blot, ARROW_WEIGHT, false))
    };
    interior.beside.iter().filter_map(token)
}
