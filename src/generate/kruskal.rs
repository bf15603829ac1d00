//! Kruskal's algorithm: take the walls in random order, and open each that parts two separate sets.

use super::{Sets, Site};
use crate::grid::Graph;
use crate::observe::Observer;
use crate::rng::Rng;

/// The walls are dealt at random into piles of about this many, and each pile is shuffled when its
/// turn comes. That is as fair as one great shuffle, and stays within the cache.
const PILE: usize = 1 << 16;

/// So many walls are looked up ahead at once, so that their cache misses overlap.
const LOOKAHEAD: usize = 64;

pub(super) fn carve(site: &mut Site<impl Graph, impl Observer>, mut rng: Rng) {
    let grid = site.grid;
    let mut piles: Vec<Vec<u32>> = vec![Vec::new(); grid.cell_count() / PILE + 1];
    let cells = grid.cell_set();
    for cell in cells.iter() {
        for side in grid.sides_into(cell, &cells).filter(|&side| grid.across(cell, side) > cell) {
            let pile = rng.below(piles.len());
            piles[pile].push(grid.edge(cell, side) as u32);
        }
    }
    let mut sets = Sets::new(grid.slots());
    for mut pile in piles {
        rng.shuffle(&mut pile);
        for walls in pile.chunks(LOOKAHEAD) {
            let walls = walls.iter().map(|&edge| grid.side_at(edge as usize));
            sets.warm(walls.clone().flat_map(|(cell, side)| [cell, grid.across(cell, side)]));
            for (cell, side) in walls {
                if sets.join(cell, grid.across(cell, side)) {
                    site.carve(cell, side);
                }
            }
        }
    }
}
