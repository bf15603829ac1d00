//! Choosing the cells that hold a stair or a portal.

use crate::base::rng::Rng;
use crate::grid::{Graph, Grid};
use crate::maze::Maze;

/// The best of so many cells is taken.
const CELLS_TRIED: usize = 24;

/// Whether a cell is free for a link.
pub(super) fn is_free(maze: &Maze, grid: &Grid, cell: usize) -> bool {
    !grid.has_link(cell) && !maze.start.iter().chain(&maze.goals).take(2).any(|end| end.cell == cell)
}

/// A sign is easiest to read in a dead end, with no other beside it.
pub(super) fn appeal(maze: &Maze, grid: &Grid, cell: usize) -> usize {
    let is_lonely = !maze.grid.neighbors(cell).any(|side| grid.has_link(grid.across(cell, side)));
    2 * usize::from(is_lonely) + usize::from(maze.grid.open_sides(cell, &maze.passages).len() == 1)
}

/// One of `cells` that has a `score`, and the best of a few.
pub(super) fn choose(cells: &[u32], rng: &mut Rng, score: impl Fn(usize) -> Option<usize>) -> Option<usize> {
    // Each draw takes the first cell from there on that will do.
    let mut draw = || {
        let (before, after) = cells.split_at(rng.below(cells.len()));
        after.iter().chain(before).find_map(|&cell| Some((score(cell as usize)?, cell as usize)))
    };
    (0..CELLS_TRIED).map_while(|_| draw()).max_by_key(|&(score, _)| score).map(|(_, cell)| cell)
}
