//! One floor of a square maze with links as a plain maze, for the formats that are made of tiles.

use super::{Maze, Route};
use crate::base::bits::Bits;
use crate::base::error::{Result, invalid};
use crate::grid::{EdgeKind, Graph, Grid, Link, Shape};

/// The plan's slots are those of the floor, less `first`.
pub(crate) struct FloorPlan {
    /// It has no ends. Its seams and its doors are gaps in its outer wall.
    pub maze: Maze,
    first: usize,
}

impl Maze {
    pub(crate) fn floor_plan(&self, floor: u32) -> Result<FloorPlan> {
        if self.shape() != Shape::Square || self.grid.spec.woven {
            return Err(invalid!("tiles need square cells with no weave; for this maze, use its json"));
        }
        let flat = Grid::new(self.grid.spec.flat())?;
        let (grid, slots) = (self.grid.as_ref(), flat.slots());
        let first = floor as usize * slots;
        let cells = Bits::of(slots, flat.cells().filter(|&cell| grid.contains(first + cell)));
        let flat = flat.masked(cells);
        let (mut passages, mut gaps) = (Bits::new(flat.edge_slots()), Vec::new());
        for (cell, side) in flat.cells().flat_map(|cell| (0..4).map(move |side| (cell, side))) {
            match grid.edge_kind(first + cell, side) {
                _ if !self.is_open(first + cell, side) => {}
                EdgeKind::Inner => passages.insert(flat.edge(cell, side)),
                _ => gaps.push((cell, side)),
            }
        }
        let rooms =
            self.rooms.iter().filter(|room| room.iter().all(|cell| (first..first + slots).contains(cell)));
        let rooms = rooms.map(|room| room.iter().map(|cell| cell - first).collect()).collect();
        Ok(FloorPlan {
            maze: Maze { fixed_gaps: Some(gaps), rooms, unit: self.unit, ..Maze::new(flat, passages) },
            first,
        })
    }
}

impl FloorPlan {
    /// The plan's slot for one of the whole maze's, if that is on this floor.
    pub fn slot(&self, slot: usize) -> Option<usize> {
        slot.checked_sub(self.first).filter(|&slot| slot < self.maze.grid.slots())
    }

    /// The sides that a route through the whole maze crosses on this floor, each from both of its cells.
    pub fn crossings<'a>(&'a self, route: &'a Route) -> impl Iterator<Item = (usize, usize)> + 'a {
        let grid = route.grid.as_ref();
        let level = route.moves().filter(|&(cell, side)| {
            !matches!(grid.edge_kind(cell, side), EdgeKind::Link(Link::Stair | Link::Portal))
        });
        let both =
            level.flat_map(|(cell, side)| [(cell, side), (grid.across(cell, side), grid.back(cell, side))]);
        both.filter_map(|(cell, side)| Some((self.slot(cell)?, side)))
    }
}
