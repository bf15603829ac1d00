//! The open rooms of a dungeon.

use super::Maze;
use crate::base::bits::Bits;
use crate::grid::{Cell, EAST, Graph, SOUTH};

impl Maze {
    /// The cells of each room, in reading order. A room is a rectangle with no walls in it.
    pub fn rooms(&self) -> Vec<Vec<Cell>> {
        self.rooms.iter().map(|room| room.iter().map(|&slot| self.grid.cell(slot)).collect()).collect()
    }

    pub(crate) fn room_cells(&self) -> Bits {
        Bits::of(self.grid.slots(), self.rooms.iter().flatten().copied())
    }

    /// The edges between two cells of one room.
    pub(crate) fn room_edges(&self) -> Bits {
        let mut edges = Bits::new(self.grid.edge_slots());
        for room in &self.rooms {
            for (&cell, side) in room.iter().flat_map(|cell| [(cell, EAST), (cell, SOUTH)]) {
                let next = self.grid.across(cell, side);
                edges.insert_if(self.grid.edge(cell, side), next > cell && room.binary_search(&next).is_ok());
            }
        }
        edges
    }

    /// The cells of rooms that have no post at their bottom right, as no wall meets there.
    pub(crate) fn open_corners(&self) -> impl Iterator<Item = usize> {
        let grid = self.grid.as_ref();
        let is_clear = move |room: &[usize], cell| {
            let (east, south) = (grid.across(cell, EAST), grid.across(cell, SOUTH));
            let is_open = |&(from, side): &(usize, usize)| {
                self.passages.has(grid.edge(from, side))
                    && room.binary_search(&grid.across(from, side)).is_ok()
            };
            east > cell
                && south > cell
                && [(cell, EAST), (cell, SOUTH), (east, SOUTH), (south, EAST)].iter().all(is_open)
        };
        self.rooms.iter().flat_map(move |room| room.iter().copied().filter(move |&cell| is_clear(room, cell)))
    }
}
