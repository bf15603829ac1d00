//! Corridors as smooth tubes: a dark line along every passage, and a narrower light one on top of it.

use std::io;

use kurbo::{Point, Rect, Vec2};

use super::{Brush, Color, Ink, Pen, Role, Scene};
use crate::grid::{Graph, Link, Sides};
use crate::maze::End;

/// How much of the walls' colour the ground has.
const GROUND_TINT: f64 = 0.17;

impl Scene<'_> {
    /// All of the tubes but their bridges.
    pub(super) fn draw_tubes(&self, pen: &mut Pen) -> io::Result<()> {
        let doorways = self.doorways(pen.frame).0;
        self.draw_backdrop(pen)?;
        let (floor, edge) = (self.tube_width(pen), pen.frame.wall);
        let layers =
            [(Role::Wall, self.style.edge_color(), edge), (Role::Floor, self.style.floor_color(), 0.0)];
        let (grid, gaps) = (self.maze.grid.as_ref(), self.maze.gap_edges());
        let mut marked: Vec<usize> =
            self.ends().filter(|(end, _)| end.door.is_none()).map(|(End { cell, .. }, _)| cell).collect();
        marked.extend(self.things.letters().map(|(cell, _)| cell).chain(self.things.items.iter().copied()));
        marked.extend(&self.maze.keys);
        marked.extend(self.maze.signs().iter().map(|sign| sign.cell));
        for (role, color, edge) in layers {
            pen.set_ink(Ink { role, color, brush: Brush::Round(floor + 2.0 * edge) })?;
            grid.cells().try_for_each(|cell| self.draw_tube(pen, cell, &gaps))?;
            // The edges stop short of the floor, which opens a tube's mouth. In a scene it reaches on to a picture.
            let past =
                if role == Role::Floor { 0.0 } else { -0.25 } + if self.style.is_scene() { 0.2 } else { 0.0 };
            for doorway in &doorways {
                pen.move_to(doorway.gate.0)?;
                doorway.lead(pen, past)?;
            }
            for (gate, outward) in self.other_ways_out() {
                pen.segment(gate, gate + outward * (0.3 + past))?;
            }
            self.draw_room_floors(pen)?;
            // A marker or a letter stands in a round room.
            pen.set_ink(Ink { role, color, brush: Brush::Fill })?;
            self.draw_room_floors(pen)?;
            for &cell in &marked {
                pen.circle(grid.tiling().center(cell), self.room_radius(cell) + edge / pen.frame.cell)?;
            }
        }
        Ok(())
    }

    /// The gates of the seams, and of the gaps that are no doors.
    fn other_ways_out(&self) -> impl Iterator<Item = (Point, Vec2)> {
        let grid = self.maze.grid.as_ref();
        let seams =
            grid.links().filter(|&(cell, side, kind)| kind == Link::Seam && self.maze.is_open(cell, side));
        let seams = seams
            .flat_map(|(cell, side, _)| [(cell, side), (grid.across(cell, side), grid.back(cell, side))]);
        seams
            .chain(self.maze.fixed_gaps.iter().flatten().copied())
            .map(|(cell, side)| grid.tiling().gate(cell, side))
    }

    /// The squares between the centres of a room's cells.
    fn draw_room_floors(&self, pen: &mut Pen) -> io::Result<()> {
        self.maze.open_corners().try_for_each(|cell| {
            pen.rectangle(Rect::from_origin_size(self.maze.grid.tiling().center(cell), (1.0, 1.0)))
        })
    }

    pub(super) fn tube_width(&self, pen: &Pen) -> f64 {
        self.style.walls.corridor(self.maze.grid.spec) * pen.frame.cell
    }

    pub(super) fn room_radius(&self, cell: usize) -> f64 {
        0.8 * self.maze.grid.tiling().inner_radius(cell)
    }

    /// A curve between every two open sides, so that forks are smooth and any route lies on one.
    pub(super) fn draw_tube(&self, pen: &mut Pen, cell: usize, gaps: &[usize]) -> io::Result<()> {
        let grid = self.maze.grid.as_ref();
        let is_open = |edge| self.maze.passages.has(edge) || gaps.binary_search(&edge).is_ok();
        let open = Sides::matching(grid.tiling().corners(cell).len(), |side| is_open(grid.edge(cell, side)));
        if open.is_empty() {
            let center = grid.tiling().center(cell);
            return pen.segment(center, center + (0.01, 0.0));
        }
        for from in open.clone() {
            let onward = open.clone().filter(|&to| to > from).map(Some);
            for to in onward.chain((!open.has_several()).then_some(None)) {
                pen.move_to(self.gate(cell, from).0)?;
                self.sweep(pen, cell, Some(from), to)?;
            }
        }
        Ok(())
    }

    /// The edges of each bridge, over the tube that runs under it.
    pub(super) fn draw_bridges(&self, pen: &mut Pen) -> io::Result<()> {
        let grid = self.maze.grid.as_ref();
        pen.set_ink(Ink {
            role: Role::Wall,
            color: self.style.edge_color(),
            brush: Brush::Round(pen.frame.wall),
        })?;
        let aside = f64::midpoint(self.tube_width(pen), pen.frame.wall) / pen.frame.cell;
        for cell in grid.cells().filter(|&cell| grid.is_crossing(cell) && !grid.cell(cell).under) {
            let Some(side) = grid.neighbors(cell).next() else { continue };
            let (center, along) = (grid.tiling().center(cell), grid.tiling().gate(cell, side).1);
            for offset in [aside, -aside].map(|aside| along.turn_90() * aside) {
                pen.segment(center + offset - along * 0.4, center + offset + along * 0.4)?;
            }
        }
        Ok(())
    }

    /// The artwork, or else a tint under the cells, so that a gap between two tubes is not taken for a third.
    fn draw_backdrop(&self, pen: &mut Pen) -> io::Result<()> {
        let tint = |share| self.style.wall_color.faded(share).over(self.style.background.over(Color::WHITE));
        if let Some(artwork) = self.artwork() {
            // In a scene it must stand out from the landscape's own gray.
            return self.draw_artwork(
                pen,
                artwork,
                tint(if self.style.is_scene() { 1.2 } else { 1.0 } * GROUND_TINT),
            );
        } else if self.style.is_scene() {
            return Ok(());
        }
        pen.set_ink(Ink { role: Role::Ground, color: tint(GROUND_TINT), brush: Brush::Seamless })?;
        self.maze.grid.cells().try_for_each(|cell| self.draw_polygon(pen, cell))?;
        let ink =
            Ink { role: Role::Ground, color: tint(GROUND_TINT), brush: Brush::Round(0.3 * pen.frame.cell) };
        self.draw_sides(pen, ink, self.outer_walls())
    }
}
