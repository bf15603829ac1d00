//! A square maze as a grid of labelled tiles, for games and datasets.

use super::{Maze, Route, Unit};
use crate::base::error::Result;
use crate::base::{job, memory};
use crate::grid::{EAST, Graph, SOUTH, Square};

/// A maze of w by h cells as (2w+1) by (2h+1) tiles: cells at odd places, posts at even ones, and walls
/// between. A maze that was read as tiles keeps its own.
///
/// ```
/// use mazewright::{Recipe, TileMap};
///
/// let tiles = Recipe::new().size((2, 1)).closed(true).generate()?.tiles(None)?;
/// assert_eq!((tiles.width, tiles.height), (5, 3));
/// assert_eq!(tiles.labels[5..10], [TileMap::WALL, TileMap::START, TileMap::FLOOR, TileMap::GOAL, TileMap::WALL]);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileMap {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// Row by row, each one of the constants here.
    pub labels: Vec<u8>,
}

impl TileMap {
    /// A wall, or a place that a mask leaves out.
    pub const WALL: u8 = 0;
    /// Open floor, which a gap in the outer wall is too.
    pub const FLOOR: u8 = 1;
    /// The start's cell.
    pub const START: u8 = 2;
    /// A goal's cell.
    pub const GOAL: u8 = 3;
    /// The route, between its ends.
    pub const ROUTE: u8 = 4;
}

impl Maze {
    /// The maze as tiles, with a `route` through it if one is given.
    ///
    /// # Errors
    /// If the cells are not plain squares, the route is another maze's, or the tiles would not fit in memory.
    pub fn tiles(&self, route: Option<&Route>) -> Result<TileMap> {
        let squares = self.grid.squares()?;
        self.check_overlays(route, None)?;
        let [width, height] = [squares.width, squares.height].map(|cells| self.tile_count(cells));
        memory::ensure("these tiles", width as u64 * height as u64)?;
        let mut labels = vec![TileMap::WALL; width * height];
        self.label_tiles(squares, route, &mut labels);
        Ok(TileMap { width, height, labels })
    }

    /// How many tiles so many cells in a line come to.
    pub(crate) fn tile_count(&self, cells: usize) -> usize {
        if self.unit == Unit::Cell { 2 * cells + 1 } else { cells }
    }

    /// `labels` must be all wall.
    pub(crate) fn label_tiles(&self, squares: &Square, route: Option<&Route>, labels: &mut [u8]) {
        let (width, gap) = (self.tile_count(squares.width), usize::from(self.unit == Unit::Cell));
        let tile_at = |(x, y): (usize, usize)| (y * (1 + gap) + gap) * width + x * (1 + gap) + gap;
        // By side, what to add to a cell's tile for the tile of that wall.
        let steps = [gap, gap * width, gap.wrapping_neg(), (gap * width).wrapping_neg()];
        for y in 0..squares.height {
            job::checkpoint_row(y);
            for x in 0..squares.width {
                let (cell, tile) = (squares.at(x, y), tile_at((x, y)));
                for side in [EAST, SOUTH] {
                    labels[tile + steps[side]] = self.passages.bit(squares.edge(cell, side)) as u8;
                }
                labels[tile] = squares.mask().map_or(TileMap::FLOOR, |mask| mask.bit(cell) as u8);
            }
        }
        for (cell, side) in self.gaps() {
            labels[tile_at(squares.place(cell)).wrapping_add(steps[side])] = TileMap::FLOOR;
        }
        if let Some(route) = route {
            let mut tile = tile_at(squares.place(route.first));
            labels[tile] = TileMap::ROUTE;
            for side in route.sides.iter() {
                for _ in 0..=gap {
                    tile = tile.wrapping_add([1, width, usize::MAX, width.wrapping_neg()][side]);
                    labels[tile] = TileMap::ROUTE;
                }
            }
        }
        let goals = self.goals.iter().map(|goal| (goal, TileMap::GOAL));
        for (end, label) in goals.chain(self.start.iter().map(|start| (start, TileMap::START))) {
            labels[tile_at(squares.place(end.cell))] = label;
        }
    }
}
