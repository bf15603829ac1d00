//! What makes the shape of a masked maze stand out: shaded holes, and a bolder wall round it.

use std::collections::HashSet;
use std::io;

use super::{Brush, GROUND_OPACITY, Ink, Pen, Role, Scene, WallStyle};
use crate::base::bits::Bits;
use crate::grid::{EdgeKind, Graph, Grid};

impl Scene<'_> {
    /// Whether some of the grid's cells are left out.
    pub(super) fn is_masked(&self) -> bool {
        self.maze.solid_count() > Some(0)
            || self.maze.grid.flow().is_some_and(|flow| !flow.sites().outside.is_empty())
    }

    pub fn draw_shape(&self, pen: &mut Pen) -> io::Result<()> {
        if !self.is_masked() {
            return Ok(());
        }
        let (grid, color) = (self.maze.grid.as_ref(), self.style.wall_color);
        pen.set_ink(Ink { role: Role::Ground, color: color.faded(GROUND_OPACITY), brush: Brush::Seamless })?;
        holes(grid, self.maze.is_in_rock)
            .map_err(io::Error::other)?
            .iter()
            .try_for_each(|slot| self.draw_polygon(pen, slot))?;
        // At true size, every wall is as wide as was asked.
        if self.style.walls != WallStyle::Lines
            || self.style.true_size
            || grid.spec.woven
            || self.maze.is_in_rock
        {
            return Ok(());
        }
        // It takes no more than a fifth of what the walls leave of a passage.
        let (wall, opening) = (pen.frame.wall, grid.spec.shape.opening() * pen.frame.cell);
        let width = (2.5 * wall).min(wall + 0.2 * (opening - wall));
        let ink = Ink { role: Role::Outline, ..self.wall_ink_of(width, color) };
        // A neck of one cell keeps its thin walls, so that a bridge is not read as a stroke of a letter.
        let tiling = grid.tiling();
        let on_wall: HashSet<usize> =
            self.outer_walls().flat_map(|(cell, side)| <[usize; 2]>::from(tiling.ends(cell, side))).collect();
        let is_broad = |&(cell, _): &(usize, usize)| {
            tiling.corners(cell).iter().any(|corner| !on_wall.contains(corner))
                || grid.neighbors(cell).len() == 1
        };
        self.draw_sides(pen, ink, self.outer_walls().filter(is_broad))
    }
}

/// The slots that are shaded: those that are left out and have cells all round them; or in rock, all that are left out.
pub(crate) fn holes(grid: &Grid, is_in_rock: bool) -> crate::base::error::Result<Bits> {
    // A flow has no slots in its holes, and its outline shows them plainly.
    if grid.flow().is_some() {
        return Ok(Bits::new(grid.slots()));
    }
    let whole = Grid::new(crate::grid::Spec { woven: false, ..grid.spec })?;
    if is_in_rock {
        return Ok(Bits::of(whole.slots(), whole.cells().filter(|&slot| !grid.contains(slot))));
    }
    let shore = grid
        .cells()
        .flat_map(|cell| grid.sides_of_kind(cell, EdgeKind::Hole).map(move |side| grid.across(cell, side)));
    let (mut pending, mut holes): (Vec<usize>, _) = (shore.collect(), Bits::new(whole.slots()));
    while let Some(slot) = pending.pop() {
        if slot < whole.slots() && whole.contains(slot) && !grid.contains(slot) && !holes.has(slot) {
            holes.insert(slot);
            pending.extend(whole.neighbors(slot).map(|side| whole.across(slot, side)));
        }
    }
    Ok(holes)
}
