//! The depth-first backtracker: walk into unvisited cells, and back up when there are none.

use super::Site;
use crate::grid::Graph;
use crate::observe::{Observer, Step};
use crate::packed::Packed;
use crate::rng::Rng;

pub(super) fn carve(site: &mut Site<impl Graph, impl Observer>, mut rng: Rng) {
    let grid = site.grid;
    let (mut cell, mut unvisited) = site.begin(&mut rng);
    // The way home, as the side by which each cell was entered.
    let mut trail = Packed::new(grid.side_bits(), 0);
    loop {
        if let Some(side) = grid.sides_into(cell, &unvisited).pick(&mut rng) {
            trail.push(grid.back(cell, side));
            cell = site.carve(cell, side);
            unvisited.remove(cell);
        } else if let Some(side) = trail.pop() {
            let previous = grid.across(cell, side);
            site.observer.see(Step::Retreat(cell, previous));
            cell = previous;
        } else {
            return;
        }
    }
}
