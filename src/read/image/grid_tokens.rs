//! Two tokens in a grid, whatever their colours: dots, letters, small figures or filled tiles.

use std::ops::Range;

use super::ink::{GREEN, RED, VIVID, tint};
use super::ruling::{Ruling, inner, middle};
use crate::base::bitmap::{Bitmap, Pixel};
use crate::grid::Cell;
use crate::media::decode::{Pixels, on_white};
use crate::read::marks::Marks;

/// Two colours differ if one channel does by more than this. The noise of a JPEG is less.
const OTHER_COLOR: u8 = 48;
/// A token covers this share of its cell. A speck covers less.
const LEAST_COVER: f64 = 0.05;
/// One on a wall tile must fill it, as anything smaller is drawn on the wall.
const LEAST_FILL: f64 = 0.9;
/// So many pixels of a cell are looked at, each way.
const SAMPLES: usize = 12;

/// The start and the goal, if just two cells that lie apart are unlike the rest. Green starts and red ends; otherwise the
/// first in reading order starts. `walls` are those of the cells that were taken for wall tiles.
pub(super) fn find(pixels: &Pixels, ruling: &Ruling, walls: &Bitmap) -> Option<Marks> {
    let Ruling { columns, rows } = ruling.is_wide().then_some(ruling)?;
    let pixel = |x: usize, y: usize| pixels.0[(x as u32, y as u32)].0;
    let center = |(x, y): Pixel| pixel(middle(&columns[x]), middle(&rows[y]));
    let cells = || (0..rows.len()).flat_map(|y| (0..columns.len()).map(move |x| (x, y)));
    let [floor, wall] = [false, true].map(|is_wall| {
        median(cells().filter(|&(x, y)| walls.get(x, y) == is_wall).map(center).map(on_white))
    });
    let is_token = |&(x, y): &Pixel| {
        let samples = |range: &Range<usize>| inner(range).step_by(range.len().div_ceil(SAMPLES));
        let colors =
            || samples(&rows[y]).flat_map(|y| samples(&columns[x]).map(move |x| on_white(pixel(x, y))));
        let (usual, least) = if walls.get(x, y) { (wall, LEAST_FILL) } else { (floor, LEAST_COVER) };
        let is_other = |color: &[u8; 3]| (0..3).any(|at| color[at].abs_diff(usual[at]) > OTHER_COLOR);
        colors().filter(is_other).count() as f64 >= least * colors().count() as f64
    };
    let mut pair: [Pixel; 2] = cells().filter(is_token).take(3).collect::<Vec<_>>().try_into().ok()?;
    let is = |channel, cell| i8::from(tint(center(cell), channel) > VIVID);
    pair.sort_by_key(|&cell| is(RED, cell) - is(GREEN, cell));
    let [start, goal] = pair.map(|(x, y)| Cell::at(x, y));
    let are_apart = start.x.abs_diff(goal.x).max(start.y.abs_diff(goal.y)) > 1;
    are_apart.then(|| Marks { starts: vec![start], goals: vec![goal] })
}

/// The same among tiles. Those that they fill are taken out of the `walls`.
pub(super) fn lift(pixels: &Pixels, ruling: &Ruling, walls: &mut Bitmap) -> Option<Marks> {
    let marks = find(pixels, ruling, walls)?;
    marks.starts.iter().chain(&marks.goals).for_each(|tile| walls.clear(tile.x as usize, tile.y as usize));
    Some(marks)
}

/// Channel by channel.
fn median(colors: impl Iterator<Item = [u8; 3]>) -> [u8; 3] {
    let mut colors: Vec<[u8; 3]> = colors.collect();
    [0, 1, 2].map(|channel| {
        colors.sort_unstable_by_key(|color| color[channel]);
        colors.get(colors.len() / 2).map_or(0, |color| color[channel])
    })
}
