//! Telling light walls on a dark ground from light corridors between dark walls.

use super::survey::{is_walled, usual_widths};
use crate::base::bitmap::{Bitmap, Touch};

/// An outer wall has no more breaks than this.
const MOST_DOORS: usize = 2;
/// Where light lines run along the picture's border, the dark between them is at least so many times as wide.
const CORRIDOR_TO_LINE: usize = 4;

/// Whether the `dark` is a ground with thin light walls on it. Tiles are as wide either way round, and do not show it.
pub(super) fn is_dark_ground(dark: &Bitmap) -> bool {
    let light = dark.inverted();
    let Some(bounds @ [left, top, width, height]) = light.bounds() else { return false };
    let margin = left.min(top).min(dark.width - left - width).min(dark.height - top - height);
    if margin == 0 {
        return is_close_crop(dark, &light);
    }
    let (thickness, gap) = usual_widths(dark);
    thickness >= 2 * gap && thickness > 2 && !is_closed_maze(&light, bounds)
}

/// How many of some tiles of `walls` branch off a thin outer wall that is hardly broken. With no such wall, none do.
fn branches(walls: &Bitmap) -> usize {
    let whole = [0, 0, walls.width, walls.height];
    let has_outer_wall = is_walled(walls, whole) && breaks(walls, whole, 0) <= MOST_DOORS;
    if has_outer_wall { breaks(&walls.inverted(), whole, 1) } else { 0 }
}

/// If so, what lies just within the outer wall is too broken to be an outer wall itself.
pub(super) fn has_many_branches(walls: &Bitmap) -> bool {
    branches(walls) > MOST_DOORS
}

/// Whether some tiles are the `walls` of a maze, and not its floor.
pub(super) fn is_walled_maze(walls: &Bitmap) -> bool {
    // If the outer wall is really a margin, the branches are doors, and the floor is walls that each door cuts apart. So
    // a true floor has far fewer pieces than there are branches.
    let most_pieces = branches(walls).div_ceil(2);
    let (mut floor, mut last) = (walls.inverted(), (0, 0));
    for _ in 0..most_pieces {
        last = floor.next_from(last).unwrap_or(last);
        floor.drain_runs(last, Touch::Sides, |_, _| {});
    }
    most_pieces > 0 && floor.count() == 0
}

/// Whether the `light` is thin lines, the outermost of which run along the picture's border. Any other light there is a
/// margin or an entrance.
fn is_close_crop(dark: &Bitmap, light: &Bitmap) -> bool {
    let whole = [0, 0, dark.width, dark.height];
    if 2 * light.count() > dark.count() || !is_walled(light, whole) {
        return false;
    }
    let (line, corridor) = usual_widths(light);
    // Just within a margin lies the dark outer wall, which few lines cross.
    corridor >= CORRIDOR_TO_LINE * line && breaks(light, whole, line + 1) > MOST_DOORS
}

/// Whether the `light` is the corridors of a square maze with thick walls and no doors. It then reaches all four corners
/// of its box, as an outer wall would, but is broken more often on the way round.
fn is_closed_maze(light: &Bitmap, bounds: [usize; 4]) -> bool {
    // The box's own edge may be soft.
    let (xs, ys) = ring(bounds, 1);
    breaks(light, bounds, 1) > MOST_DOORS && xs.iter().all(|&x| ys.iter().all(|&y| light.get(x, y)))
}

/// How often the set `pixels` stop, on the way round a box at some `inset` from its edge.
fn breaks(pixels: &Bitmap, bounds: [usize; 4], inset: usize) -> usize {
    let (xs, ys) = ring(bounds, inset);
    let along = |y| (xs[0]..xs[1]).filter(|&x| pixels.get(x, y) && !pixels.get(x + 1, y)).count();
    let down = |x| (ys[0]..ys[1]).filter(|&y| pixels.get(x, y) && !pixels.get(x, y + 1)).count();
    ys.map(along).into_iter().chain(xs.map(down)).sum()
}

/// The two columns and the two rows at some `inset` from the edge of a box.
fn ring([left, top, width, height]: [usize; 4], inset: usize) -> ([usize; 2], [usize; 2]) {
    [(left, width), (top, height)]
        .map(|(first, length)| [first + inset, (first + length).saturating_sub(inset + 1)])
        .into()
}
