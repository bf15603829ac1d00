//! A grain: more passages that run across, or more that run up and down.

use super::span::{recarve, span};
use crate::base::bits::Bits;
use crate::base::rng::Rng;
use crate::base::share::Share;
use crate::grid::{Axis, Graph, Grid};
use crate::maze::Maze;
use crate::maze::observe::Observer;

/// At the strongest bias, so many of a thousand walls across the grain come down. With all of them down, there
/// would be only straight corridors.
const MOST_OPENED: usize = 720;

pub(crate) fn bias(
    maze: &mut Maze,
    grain: Axis,
    strength: Share,
    mut rng: Rng,
    observer: &mut impl Observer,
) {
    let grid = maze.grid.as_ref();
    let was_open = |cell, side| maze.passages.has(grid.edge(cell, side));
    let along = grid.inner_edges().filter(|&(cell, side)| axis(grid, cell, side) == Some(grain));
    let kept =
        along.filter(|&(cell, side)| was_open(cell, side) || rng.below(1000) < strength.of(MOST_OPENED));
    let kept = Bits::of(grid.edge_slots(), kept.map(|(cell, side)| grid.edge(cell, side)));
    let passages = span(grid, &mut rng, &[&|cell, side| kept.has(grid.edge(cell, side)), &was_open]);
    recarve(maze, passages, observer);
}

/// The way that a passage mostly runs, or `None` for a true diagonal. Round a ring counts as across.
fn axis(grid: &Grid, cell: usize, side: usize) -> Option<Axis> {
    let next = grid.across(cell, side);
    let step = grid.tiling().center(next) - grid.tiling().center(cell);
    let (is_across, is_down) = if grid.spec.shape.has_rows() {
        (step.x.abs() > step.y.abs() + 0.1, step.y.abs() > step.x.abs() + 0.1)
    } else {
        (grid.cell(cell).y == grid.cell(next).y, true)
    };
    if is_across { Some(Axis::Horizontal) } else { is_down.then_some(Axis::Vertical) }
}
