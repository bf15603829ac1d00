//! The floors of cells: a heat map, a shaded region, and the ground between a weave's corridors.

use std::io;

use kurbo::{Rect, Size};

use super::{Brush, Color, ColorBy, INSET, Ink, Pen, Role, Scene};
use crate::grid::Graph;
use crate::maze::Flood;

/// A heat map's colours. So many look smooth, and each is one path.
const SHADES: usize = 96;
const REGION_OPACITY: f64 = 0.27;

impl Scene<'_> {
    pub fn draw_fills(&self, pen: &mut Pen) -> io::Result<()> {
        if self.maze.grid.spec.woven && !self.style.walls.has_tubes() {
            self.draw_ground(pen)?;
        }
        if self.style.color_by == Some(ColorBy::Distance) {
            self.draw_heat(pen)?;
        }
        if let Some(region) = self.region {
            self.shade(pen, self.style.path_color.faded(REGION_OPACITY), region.cells.iter())?;
        }
        Ok(())
    }

    /// Colours the floors of some cells.
    fn shade(&self, pen: &mut Pen, color: Color, mut cells: impl Iterator<Item = usize>) -> io::Result<()> {
        if self.style.walls.has_tubes() {
            pen.set_ink(Ink { role: Role::Fill, color, brush: Brush::Round(self.tube_width(pen)) })?;
            return cells
                .filter(|&cell| !self.maze.grid.cell(cell).under)
                .try_for_each(|cell| self.draw_tube(pen, cell, &[]));
        }
        pen.set_ink(Ink { role: Role::Fill, color, brush: Brush::Seamless })?;
        cells.try_for_each(|cell| self.draw_floor(pen, cell))
    }

    /// The outline of the part of a cell that can be seen.
    pub fn draw_floor(&self, pen: &mut Pen, cell: usize) -> io::Result<()> {
        let (grid, tiling) = (self.maze.grid.as_ref(), self.maze.grid.tiling());
        if grid.spec.woven {
            if !grid.cell(cell).under {
                pen.rectangle(Rect::from_center_size(
                    tiling.center(cell),
                    (1.0 - 2.0 * INSET, 1.0 - 2.0 * INSET),
                ))?;
            }
            return grid
                .open_sides(cell, &self.maze.passages)
                .try_for_each(|side| pen.rectangle(self.strip(cell, side)));
        }
        self.draw_polygon(pen, cell)
    }

    /// The whole outline of a slot.
    pub(super) fn draw_polygon(&self, pen: &mut Pen, cell: usize) -> io::Result<()> {
        let tiling = self.maze.grid.tiling();
        let corners = tiling.corners(cell);
        let mut from = corners[corners.len() - 1];
        pen.move_to(tiling.point(from))?;
        for &to in corners.iter() {
            pen.go_to(tiling.point(to), tiling.pivot(from, to))?;
            from = to;
        }
        pen.close()
    }

    /// The part of a woven cell between its inner square and one of its sides.
    pub fn strip(&self, cell: usize, side: usize) -> Rect {
        let (middle, outward) = self.maze.grid.tiling().gate(cell, side);
        let (thin, long) = (INSET, 1.0 - 2.0 * INSET);
        let size = if outward.x == 0.0 { Size::new(long, thin) } else { Size::new(thin, long) };
        Rect::from_center_size(middle - outward * (INSET / 2.0), size)
    }

    fn draw_heat(&self, pen: &mut Pen) -> io::Result<()> {
        let Some(source) = self.maze.source() else { return Ok(()) };
        let mut reached = vec![(source as u32, 0)];
        let mut flood = Flood::new(self.maze.grid.as_ref(), &self.maze.passages);
        flood.spread(source, |arrival| reached.push((arrival.cell as u32, arrival.distance)));
        let farthest = u64::from(reached[reached.len() - 1].1.max(1));
        let shade = |distance: u32| u64::from(distance) * (SHADES as u64 - 1) / farthest;
        for cells in reached.chunk_by(|a, b| shade(a.1) == shade(b.1)) {
            let color = Color::heat(shade(cells[0].1) as f64 / (SHADES - 1) as f64);
            self.shade(pen, color, cells.iter().map(|&(cell, _)| cell as usize))?;
        }
        Ok(())
    }
}
