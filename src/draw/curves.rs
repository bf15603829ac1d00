//! The smooth way through a cell, which tubes and their solution share.

use std::io;

use kurbo::{Point, Vec2};

use super::{Pen, Scene};
use crate::grid::Graph;

/// How far a scene's path strays from the middle of a side, in cells.
const WOBBLE: f64 = 0.045;

impl Scene<'_> {
    /// Where a tube crosses a side, and the way out there. In a scene it wobbles, as if drawn by hand.
    pub(super) fn gate(&self, cell: usize, side: usize) -> (Point, Vec2) {
        let grid = self.maze.grid.as_ref();
        let (gate, outward) = grid.tiling().gate(cell, side);
        if !self.style.is_scene()
            || grid.spec.woven
            || grid.is_guard(grid.across(cell, side))
            || !self.maze.passages.has(grid.edge(cell, side))
        {
            return (gate, outward);
        }
        let stray = Vec2::new(libm::sin(1.3 * gate.y + 2.1 * gate.x), libm::sin(1.3 * gate.x - 2.1 * gate.y));
        (gate + (stray - outward * stray.dot(outward)) * WOBBLE, outward)
    }

    /// Draws on through a cell, from the middle of one side to that of another. `None` stands for its centre.
    pub(super) fn sweep(
        &self,
        pen: &mut Pen,
        cell: usize,
        from: Option<usize>,
        to: Option<usize>,
    ) -> io::Result<()> {
        let tiling = self.maze.grid.tiling();
        let [entry, exit] = [from, to]
            .map(|side| side.map_or((tiling.center(cell), Vec2::ZERO), |side| self.gate(cell, side)));
        bend(pen, (entry.0, -entry.1), exit)
    }
}

/// Draws on from one point and heading to another, as nearly along a circle as a cubic curve can.
pub(super) fn bend(pen: &mut Pen, (from, first): (Point, Vec2), (to, last): (Point, Vec2)) -> io::Result<()> {
    if [first, last].iter().all(|heading| heading.cross(to - from).abs() < 1e-6) {
        return pen.line_to(to);
    }
    let half_turn_cosine = f64::midpoint(1.0, first.dot(last)).max(0.0).sqrt();
    let reach = (to - from).hypot2().sqrt() / (1.5 * (1.0 + half_turn_cosine));
    pen.curve_to([from + first * reach, to - last * reach, to])
}
