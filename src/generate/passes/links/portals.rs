//! Portals: pairs of cells, anywhere, that are one step apart.

use super::sites::{appeal, choose, is_free};
use crate::base::rng::Rng;
use crate::grid::{Graph, Grid};
use crate::maze::Maze;

/// A jump of fewer columns and rows than this is taken only if there is no other.
const SHORT_JUMP: u32 = 4;

/// `None` if there is no room for them all.
pub(super) fn build(maze: &Maze, grid: &mut Grid, count: usize, rng: &mut Rng) -> Option<()> {
    let cells: Vec<u32> = grid.cells().map(|cell| cell as u32).collect();
    for _ in 0..count {
        let score = |cell| is_free(maze, grid, cell).then(|| appeal(maze, grid, cell));
        let first = choose(&cells, rng, score)?;
        let here = grid.cell(first);
        let second = choose(&cells, rng, |cell| {
            let there = grid.cell(cell);
            // One to the same place on another floor would be taken for a stair.
            let reach = Some(here.x.abs_diff(there.x) + here.y.abs_diff(there.y))
                .filter(|&reach| reach > 0 && grid.can_link(first, cell))?;
            Some(score(cell)? + 4 * usize::from(reach >= SHORT_JUMP))
        })?;
        grid.link(first, second);
    }
    Some(())
}
