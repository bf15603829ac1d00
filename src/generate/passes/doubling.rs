//! Walking round a tree of blocks of two by two cells, which passes through each of their cells once.
//!
//! ```text
//!   o───o        ┌───────┐
//!       │        └─────┐ │
//!       o              └─┘
//! ```

use crate::base::bits::Bits;
use crate::grid::{EAST, Graph, NORTH, SOUTH, Square, WEST};

/// The passages of a loop round each tree of the `forest`.
pub(super) fn loops_round(coarse: &Square, cells: &Square, forest: &Bits) -> Bits {
    let mut loops = Bits::new(cells.edge_slots());
    for block in coarse.cells() {
        for side in [EAST, SOUTH, WEST, NORTH] {
            let [first, second] = along(coarse, cells, block, side);
            if forest.has(coarse.edge(block, side)) {
                loops.insert(cells.edge(first, side));
                loops.insert(cells.edge(second, side));
            } else {
                loops.insert(cells.edge(first, (side + 1) % 4));
            }
        }
    }
    loops
}

/// The two cells along one side of a block, clockwise.
pub(super) fn along(coarse: &Square, cells: &Square, block: usize, side: usize) -> [usize; 2] {
    const CORNERS: [(usize, usize); 4] = [(1, 0), (1, 1), (0, 1), (0, 0)];
    let (x, y) = coarse.place(block);
    [side, (side + 1) % 4].map(|corner| cells.at(2 * x + CORNERS[corner].0, 2 * y + CORNERS[corner].1))
}
