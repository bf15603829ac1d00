//! Braiding a symmetric maze so that it stays so.

use super::span::recarve;
use super::symmetry::{Edge, Symmetry};
use crate::base::bits::Bits;
use crate::base::error::Result;
use crate::base::job;
use crate::base::rng::Rng;
use crate::base::share::Share;
use crate::grid::{Graph, Sides, Square};
use crate::maze::Maze;
use crate::maze::observe::Observer;

/// Braiding a tiny maze may never come out right, so it stops after this many openings for each cell.
const OPENINGS_A_CELL: usize = 200;

/// Removes `share` of the dead ends, and leaves no two by two cells open.
///
/// Where every wall of a dead end would open such a square, one is opened anyway, and another side of the square
/// is closed. That cuts nothing off, and may leave a new dead end, which takes its turn.
pub(crate) fn braid_evenly(
    maze: &mut Maze,
    symmetry: Symmetry,
    share: Share,
    mut rng: Rng,
    observer: &mut impl Observer,
) -> Result<()> {
    let grid = maze.grid.squares()?;
    let mut walls = Mirrored { grid, symmetry, passages: maze.passages.clone() };
    let is_first = |&cell: &usize| cell <= symmetry.image(grid, (cell, 0)).0;
    let mut pending: Vec<usize> =
        grid.cells().filter(is_first).filter(|&cell| walls.is_dead_end(cell)).collect();
    rng.shuffle(&mut pending);
    pending.truncate(share.of(pending.len()));
    for edge in grid.edges() {
        walls.break_squares(edge, &mut rng, &mut pending);
    }
    for turn in 1..=OPENINGS_A_CELL * grid.cell_count() {
        job::checkpoint(turn);
        let Some(cell) = pending.pop() else { break };
        let closed = grid.neighbors(cell) - grid.open_sides(cell, &walls.passages);
        let clean =
            Sides::matching(4, |side| closed.has(side) && walls.square_beside((cell, side)).is_none());
        if walls.is_dead_end(cell)
            && let Some(side) = clean.pick(&mut rng).or_else(|| closed.pick(&mut rng))
        {
            walls.set((cell, side), true);
            walls.break_squares((cell, side), &mut rng, &mut pending);
            if walls.square_beside((cell, side)).is_some() && walls.is_open((cell, side)) {
                walls.set((cell, side), false);
                pending.push(cell);
            }
        }
    }
    let passages = walls.passages;
    recarve(maze, passages, observer);
    Ok(())
}

/// Passages that stay symmetric.
struct Mirrored<'a> {
    grid: &'a Square,
    symmetry: Symmetry,
    passages: Bits,
}

impl Mirrored<'_> {
    fn is_open(&self, (cell, side): Edge) -> bool {
        self.passages.has(self.grid.edge(cell, side))
    }

    fn is_dead_end(&self, cell: usize) -> bool {
        self.grid.open_sides(cell, &self.passages).len() == 1
    }

    fn set(&mut self, edge: Edge, is_open: bool) {
        for (cell, side) in [edge, self.symmetry.image(self.grid, edge)] {
            self.passages.remove(self.grid.edge(cell, side));
            self.passages.insert_if(self.grid.edge(cell, side), is_open);
        }
    }

    /// The four edges of a square of cells that has this edge, if its other three are open.
    fn square_beside(&self, (cell, side): Edge) -> Option<[Edge; 4]> {
        let square = |aside| {
            [
                (cell, side),
                (cell, aside),
                (self.grid.across(cell, aside), side),
                (self.grid.across(cell, side), aside),
            ]
        };
        [(side + 1) % 4, (side + 3) % 4]
            .map(square)
            .into_iter()
            .find(|edges| edges[1..].iter().all(|&edge| self.is_open(edge)))
    }

    /// Closes a side of each open square that has this edge, if it can, and adds the cells of that side to `pending`.
    fn break_squares(&mut self, edge: Edge, rng: &mut Rng, pending: &mut Vec<usize>) {
        while let Some(mut square) = self.square_beside(edge).filter(|_| self.is_open(edge)) {
            rng.shuffle(&mut square);
            // Closing two sides of one square could cut the maze in two.
            let numbers = square.map(|(cell, side)| self.grid.edge(cell, side));
            let is_safe = |&(cell, side): &Edge| {
                let (image, facing) = self.symmetry.image(self.grid, (cell, side));
                self.grid.edge(image, facing) == self.grid.edge(cell, side)
                    || !numbers.contains(&self.grid.edge(image, facing))
            };
            let Some((cell, side)) = square.into_iter().find(is_safe) else { return };
            self.set((cell, side), false);
            pending.extend([cell, self.grid.across(cell, side)]);
        }
    }
}
