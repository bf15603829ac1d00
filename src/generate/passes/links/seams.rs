//! Seams: the gaps by which a passage leaves one edge and comes in at the opposite one.

use crate::base::bits::Bits;
use crate::base::order;
use crate::base::rng::Rng;
use crate::grid::{Axis, Graph, Grid, Link};

/// There is one in each run of about this many rows or columns.
const SPACING: usize = 5;

/// The edges of those that are to be open.
pub(super) fn choose(grid: &Grid, rng: &mut Rng) -> Bits {
    let mut seams: Vec<(u32, Axis, usize)> = Vec::new();
    for (cell, side, _) in grid.links().filter(|link| link.2 == Link::Seam) {
        seams.push((grid.cell(cell).floor, Axis::of(side), grid.edge(cell, side)));
    }
    order::sort(&mut seams);
    let edges = seams.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1));
    let runs = edges.flat_map(|edge| edge.chunks(edge.len().div_ceil(edge.len().div_ceil(SPACING))));
    Bits::of(grid.edge_slots(), runs.map(|run| run[rng.below(run.len())].2))
}
