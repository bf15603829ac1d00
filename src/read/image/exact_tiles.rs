//! Tiles that lie exactly on the pixels, as a program draws them.

use std::ops::Range;

use super::find_grid::FEWEST_ACROSS;
use super::ink::Scan;
use super::ruling::Ruling;
use super::survey::{has_pixel_corridors, is_walled};
use crate::base::bitmap::Bitmap;
use crate::base::numbers::greatest_common_divisor;

/// With fewer tiles than this each way, obstacles may be evenly spaced by chance.
const FEWEST_IF_OBLONG: usize = 7;

/// The evidence must be strong: no soft edges, every edge on one lattice, and corridors one tile wide as a rule.
pub(super) fn find(scan: &Scan) -> Option<Ruling> {
    let ink = &scan.walls;
    let bounds = ink.bounds().filter(|_| scan.is_crisp)?;
    let edges = edges(ink);
    let [tile_width, tile_height] = tile_sides(&edges);

    // With an outer wall, what lies round it is margin. With none, the floor runs to the picture's edge.
    let [left, top, width, height] =
        if is_walled(ink, bounds) { bounds } else { [0, 0, ink.width, ink.height] };
    let [ink_left, ink_top, ink_width, ink_height] = bounds;
    let ruling = Ruling {
        columns: tiles_along(left..left + width, ink_left..ink_left + ink_width, &edges[0], tile_width),
        rows: tiles_along(top..top + height, ink_top..ink_top + ink_height, &edges[1], tile_height),
    };
    let tiles = ruling.tiles(ink);
    (tiles.width.min(tiles.height) >= FEWEST_ACROSS && has_pixel_corridors(&tiles)).then_some(ruling)
}

/// The columns that differ from the one before, and the rows that do.
fn edges(ink: &Bitmap) -> [Vec<usize>; 2] {
    let mut is_edge = vec![false; ink.width + 1];
    ink.runs().flat_map(|(run, _)| [run.start, run.end]).for_each(|x| is_edge[x] = true);
    [
        (1..ink.width).filter(|&x| is_edge[x]).collect(),
        (1..ink.height).filter(|&y| ink.runs_in(y).ne(ink.runs_in(y - 1))).collect(),
    ]
}

/// The width and the height of a tile, from where the upright and the level `edges` lie. Tiles are square unless their edges
/// plainly show otherwise, as those of blocks in a terminal do.
fn tile_sides(edges: &[Vec<usize>; 2]) -> [usize; 2] {
    let steps = edges.each_ref().map(|at| at.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>());
    let is_even =
        |steps: &Vec<usize>| steps.len() >= FEWEST_IF_OBLONG && steps.iter().all(|&step| step == steps[0]);
    if steps.iter().all(is_even) {
        steps.map(|steps| steps[0])
    } else {
        [greatest_common_divisor(steps.concat()).max(1); 2]
    }
}

/// Cuts a `span` into tiles of this `side`, in step with the `edges`. What is left over at either end is a tile too if it
/// lies within the `inked` span, as where the picture was cropped. Otherwise it is margin.
fn tiles_along(span: Range<usize>, inked: Range<usize>, edges: &[usize], side: usize) -> Vec<Range<usize>> {
    let skip = edges.iter().find(|&&edge| edge > span.start).map_or(0, |edge| (edge - span.start) % side);
    let cuts = (span.start + skip..span.end).step_by(side);
    let cuts: Vec<usize> = [span.start].into_iter().chain(cuts).chain([span.end]).collect();
    let is_tile = |tile: &Range<usize>| {
        tile.len() == side || !tile.is_empty() && inked.start <= tile.start && tile.end <= inked.end
    };
    cuts.windows(2).map(|pair| pair[0]..pair[1]).filter(is_tile).collect()
}
