//! Stairs: a few from each floor to the same places on the next.

use super::sites::{appeal, choose, is_free};
use crate::base::rng::Rng;
use crate::grid::{Graph, Grid};
use crate::maze::Maze;

/// Three are the fewest with which a route can go up, down and up again. More than eight are hard to follow.
const FEWEST: usize = 3;
const MOST: usize = 8;

/// `None` if two floors cannot be joined.
pub(super) fn build(maze: &Maze, grid: &mut Grid, rng: &mut Rng) -> Option<()> {
    let floors = grid.spec.floors as usize;
    let (height, cells) =
        (grid.tiling().polygons() / floors, grid.cells().map(|cell| cell as u32).collect::<Vec<_>>());
    let area = cells.len() / floors;
    // A tiny floor keeps room for the stairs to the next, and for portals.
    let count = (area.isqrt() / 4).clamp(FEWEST, MOST).min((area / 3).max(1));
    for floor in cells.chunks(area).take(floors - 1) {
        for stair in 0..count {
            let score = |cell| {
                let ends = [cell, cell + height];
                // One stair there must be, even where an end stands.
                let is_possible = !grid.has_link(cell);
                let is_clear = ends.iter().all(|&end| is_free(maze, grid, end));
                (is_clear || is_possible && stair == 0).then(|| {
                    8 * usize::from(is_clear) + ends.iter().map(|&end| appeal(maze, grid, end)).sum::<usize>()
                })
            };
            match choose(floor, rng, score) {
                Some(cell) => grid.link(cell, cell + height),
                None if stair == 0 => return None,
                None => break,
            }
        }
    }
    Some(())
}
