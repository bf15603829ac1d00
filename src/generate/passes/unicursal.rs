//! A labyrinth: one path through every cell, with no choices.
//!
//! It is the loop round a maze of half the size, cut open at the border.

use super::doubling::loops_round;
use super::span::{recarve, span};
use crate::base::error::Result;
use crate::base::rng::Rng;
use crate::grid::{EAST, Graph, Grid, SOUTH, Shape, Size, Spec};
use crate::maze::Maze;
use crate::maze::observe::Observer;

pub(crate) fn unicursal(maze: &mut Maze, mut rng: Rng, observer: &mut impl Observer) -> Result<()> {
    let cells = maze.grid.squares()?.clone();
    let (right, bottom) = (cells.width - 1, cells.height - 1);
    if right == 0 || bottom == 0 {
        maze.set_end_cells(cells.at(0, 0), &[cells.at(right, bottom)]);
        return Ok(());
    }
    let blocks =
        Grid::new(Spec::new(Shape::Square, Size::new(maze.size().width / 2, maze.size().height / 2)))?;
    let coarse = blocks.squares()?;
    // The algorithm's texture comes in at half scale, from a corner of the maze that it carved.
    let was_open = |block, side| {
        let (x, y) = coarse.place(block);
        maze.passages.has(cells.edge(cells.at(x, y), side))
    };
    let mut path = loops_round(coarse, &cells, &span(&blocks, &mut rng, &[&was_open, &|_, _| true]));

    // An odd last column or row is taken in by a detour from each block beside it.
    let column =
        (0..coarse.height).filter(|_| right % 2 == 0).map(|y| (cells.at(right - 1, 2 * y), SOUTH, EAST));
    let row =
        (0..coarse.width).filter(|_| bottom % 2 == 0).map(|x| (cells.at(2 * x, bottom - 1), EAST, SOUTH));
    for (cell, along, outward) in column.chain(row) {
        path.remove(cells.edge(cell, along));
        for (from, side) in
            [(cell, outward), (cells.across(cell, outward), along), (cells.across(cell, along), outward)]
        {
            path.insert(cells.edge(from, side));
        }
    }
    // If both are odd, the last corner is left over, and the path ends there.
    let (start, goal) = if right % 2 == 0 && bottom % 2 == 0 {
        path.remove(cells.edge(cells.at(right - 2, bottom), EAST));
        path.insert(cells.edge(cells.at(right - 1, bottom), EAST));
        (cells.at(right - 2, bottom), cells.at(right, bottom))
    } else {
        path.remove(cells.edge(cells.at(0, 0), EAST));
        (cells.at(0, 0), cells.at(1, 0))
    };
    recarve(maze, path, observer);
    maze.set_end_cells(start, &[goal]);
    Ok(())
}
