//! Kruskal's algorithm: take the walls in random order, and open each that parts two separate sets.
//!
//! A large maze is done a block of cells at a time, to stay within the cache. A set that does not yet
//! reach another block would meet its next wall at the same point in any order of the whole, so that
//! wall can be opened at once. A wall between two sets that both do is put off. At the end, those
//! are taken in the order of how far through their blocks they came.

use super::carver::Carver;
use crate::base::bits::Bits;
use crate::base::job;
use crate::base::order;
use crate::base::rng::Rng;
use crate::base::sets::Sets;
use crate::grid::Graph;
use crate::maze::observe::Observer;

/// Maze IDs depend on this.
const BLOCK: usize = 1 << 19;

pub(super) fn carve(carver: &mut Carver<impl Graph, impl Observer>, mut rng: Rng) {
    let grid = carver.grid;
    let cells = grid.cell_set();
    let mut sets = Sets::new(grid.slots());
    // The roots of the sets that reach another block.
    let mut reaching = Bits::new(grid.slots());
    let (mut walls, mut put_off) = (Vec::new(), Vec::new());
    for first in (0..grid.slots()).step_by(BLOCK) {
        let end = grid.slots().min(first + BLOCK);
        job::poll();
        walls.clear();
        for cell in (first..end).filter(|&cell| cells.has(cell)) {
            for side in grid.sides_into(cell, &cells).filter(|&side| grid.across(cell, side) > cell) {
                walls.push(grid.edge(cell, side) as u32);
                if grid.across(cell, side) >= end {
                    reaching.insert(cell);
                    reaching.insert(grid.across(cell, side));
                }
            }
        }
        rng.shuffle(&mut walls);
        for (turn, &edge) in walls.iter().enumerate() {
            let (cell, side) = grid.side_at(edge as usize);
            job::checkpoint(turn + 1);
            let (a, b) = (sets.root(cell), sets.root(grid.across(cell, side)));
            if a == b {
                continue;
            }
            if reaching.has(a) && reaching.has(b) {
                // One sortable word: the share of its block that is done, and under that the edge.
                let share = ((turn as u64) << 32) / walls.len() as u64;
                put_off.push(share << 32 | u64::from(edge));
            } else {
                reaching.insert_if(sets.join_roots(a, b), reaching.has(a) || reaching.has(b));
                carver.carve(cell, side);
            }
        }
    }
    order::sort(&mut put_off);
    for (cell, side) in put_off.into_iter().map(|wall| grid.side_at(wall as u32 as usize)) {
        job::checkpoint(cell);
        if sets.join(cell, grid.across(cell, side)) {
            carver.carve(cell, side);
        }
    }
}
