//! What every solver is given, and what it returns.

use crate::base::bits::Bits;
use crate::base::job;
use crate::base::order;
use crate::base::packed::Packed;
use crate::grid::Graph;

/// The goal cells, sorted.
pub(crate) struct Goals(pub(super) Vec<usize>);

impl Goals {
    pub fn new(cells: impl IntoIterator<Item = usize>) -> Self {
        let mut cells: Vec<usize> = cells.into_iter().collect();
        order::sort(&mut cells);
        Self(cells)
    }

    #[inline]
    pub fn has(&self, cell: usize) -> bool {
        match self.0[..] {
            [only] => cell == only,
            _ => self.0.binary_search(&cell).is_ok(),
        }
    }
}

/// What every solver is given.
pub(super) struct Task<'a, G> {
    pub grid: &'a G,
    pub passages: &'a Bits,
    pub start: usize,
    pub goals: &'a Goals,
}

/// What every solver returns.
pub(super) struct Found {
    /// The side by which the route leaves each of its cells.
    pub sides: Option<Packed>,
    pub visited: usize,
}

impl<G: Graph> Task<'_, G> {
    pub fn empty_trail(&self) -> Packed {
        Packed::new(self.grid.side_bits(), 0)
    }

    /// The route to `goal`, given each cell's side toward the start.
    pub fn retrace(&self, goal: usize, ways_back: &Packed) -> Packed {
        let (mut cell, mut sides) = (goal, self.empty_trail());
        while cell != self.start {
            job::checkpoint(cell);
            let side = ways_back.get(cell);
            sides.push(self.grid.back(cell, side));
            cell = self.grid.across(cell, side);
        }
        sides.reverse();
        sides
    }

    /// Turns a trail that holds the way back from each cell, as far as `end`, into the way forward.
    pub fn forward(&self, end: usize, mut trail: Packed) -> Packed {
        let mut cell = end;
        for index in (0..trail.len()).rev() {
            job::checkpoint(index + 1);
            let side = trail.get(index);
            trail.set(index, self.grid.back(cell, side));
            cell = self.grid.across(cell, side);
        }
        trail
    }
}
