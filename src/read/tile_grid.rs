//! A maze whose walls fill tiles, as a reader finds it.

use super::draft::Draft;
use super::hints::Hints;
use super::lattice::{Lattice, cut_off};
use super::marks::Marks;
use crate::base::bitmap::{Bitmap, Touch};
use crate::base::error::{Result, invalid};
use crate::base::notice::notice;
use crate::grid::{Cell, EAST, Graph, NORTH, SOUTH, Square, WEST};
use crate::maze::Unit;

/// Walls that fill tiles.
pub(super) struct TileGrid {
    pub walls: Bitmap,
    pub marks: Marks,
}

impl TileGrid {
    /// Swaps walls and floor. A mark is floor either way.
    pub fn invert(&mut self) {
        self.walls = Bitmap::from_fn(self.walls.width, self.walls.height, |x, y| !self.walls.get(x, y));
        self.marks.clear_from(&mut self.walls);
    }

    /// Refuses text whose last line is full of holes, though the other three sides are walled, unless it completes
    /// the marks.
    pub fn check_not_cut_off(&self, last_line: usize) -> Result<()> {
        let Bitmap { width, height, .. } = self.walls;
        let open_along = |y| (0..width).filter(|&x| !self.walls.get(x, y)).count();
        let open_down = |x| (0..height).filter(|&y| !self.walls.get(x, y)).count();
        let elsewhere = open_along(0) + open_down(0) + open_down(width - 1);
        let (open, last) = (open_along(height - 1), height - 1);
        let gaps = (1..width).filter(|&x| !self.walls.get(x, last) && self.walls.get(x - 1, last)).count();
        let is_marked = self.marks.goals.iter().chain(&self.marks.starts).any(|end| end.y as usize == last);
        let is_whole = is_marked && !self.marks.goals.is_empty() && !self.marks.starts.is_empty();
        if !is_whole && elsewhere <= 2 && open >= 3 && (open * 2 > width || gaps >= 3 && open * 8 > width) {
            return Err(cut_off(last_line));
        }
        Ok(())
    }

    pub fn into_draft(self, kind: &str, hints: Hints) -> Result<Draft> {
        if hints.unit == Some(Unit::Cell) {
            return self.into_lattice()?.into_draft(kind);
        }
        let (width, height) = (self.walls.width, self.walls.height);
        let floor = Bitmap::from_fn(width, height, |x, y| !self.walls.get(x, y));
        let mut draft = Draft::of_floor(&floor, Unit::Tile, kind)?;
        let square = Square::new(draft.maze.size());
        let on_rim = |x: usize, y: usize| x == 0 || y == 0 || x + 1 == width || y + 1 == height;
        let mut rim = Bitmap::from_fn(width, height, |x, y| on_rim(x, y) && floor.get(x, y));
        let mut sides = Vec::new();
        for first in rim.clone().points() {
            let mut gap = Vec::new();
            rim.drain(first, Touch::Sides, |x, y| gap.push(square.at(x, y)));
            gap.sort_unstable();
            for &slot in &gap {
                sides.extend(
                    [EAST, SOUTH, WEST, NORTH]
                        .into_iter()
                        .filter(|&side| !square.within(square.across(slot, side)))
                        .map(|side| (slot, side)),
                );
            }
            draft.gaps.extend((!gap.is_empty()).then_some(gap));
        }
        // With no outer wall to speak of, what is open of the border is no gap, and shows no end.
        let (open, border) = (sides.len(), 2 * (width + height));
        if 2 * open > border && draft.gaps.len() > 2 {
            draft.gaps.clear();
        }
        if 10 * open > 9 * border
            && width.min(height) > 2
            && self.walls.points().next().is_some()
            && !hints.invert
        {
            let words = "the border is all floor; if walls and floor are the other way round, use `invert`";
            draft.notices.push(notice!(Doubtful, "{words}, or check it").about("invert"));
        }
        sides.sort_unstable();
        draft.maze.fixed_gaps = Some(sides);
        Ok(Draft { marks: self.marks, ..draft })
    }

    /// Reads (2w+1) by (2h+1) tiles as w by h cells.
    pub fn into_lattice(self) -> Result<Lattice> {
        let (walls, fix) = (&self.walls, "leave out `unit` cell to count tiles");
        if [walls.width, walls.height].iter().any(|&count| count < 3 || count % 2 == 0) {
            return Err(invalid!("{}x{} tiles are not 2w+1 by 2h+1; {fix}", walls.width, walls.height));
        }
        let size = (walls.width / 2, walls.height / 2);
        let is_solid = |x: usize, y: usize| walls.get(2 * x + 1, 2 * y + 1);
        let mut lattice =
            Lattice::from_fn(size, |x, y| walls.get(2 * x, 2 * y + 1), |x, y| walls.get(2 * x + 1, 2 * y));
        let mut solid = Vec::new();
        for (x, y) in (0..size.1).flat_map(|y| (0..size.0).map(move |x| (x, y))) {
            let is_walled_post =
                walls.get(2 * x, 2 * y) || !(lattice.west.get(x, y) || lattice.north.get(x, y));
            if x > 0 && y > 0 && !is_walled_post {
                return Err(invalid!(
                    "the tile {},{} is open, where a grid of cells has a post; {fix}",
                    2 * x,
                    2 * y
                ));
            }
            solid.extend(is_solid(x, y).then_some((x, y)));
        }
        if solid.len() == size.0 * size.1 {
            return Err(invalid!("every cell of this grid is a wall; {fix}"));
        }
        // A solid cell is one that a mask left out. A door that leads into it leads nowhere.
        for &(x, y) in &solid {
            for beyond in [0, 1] {
                lattice.west.set(x + beyond, y);
                lattice.north.set(x, y + beyond);
            }
        }
        lattice.solid = solid;
        lattice.marks = Marks {
            starts: self.marks.starts.into_iter().map(cell_of).collect(),
            goals: self.marks.goals.into_iter().map(cell_of).collect(),
        };
        Ok(lattice)
    }
}

/// The cell that a tile is, or is the south or east wall of.
pub(super) fn cell_of(tile: Cell) -> Cell {
    Cell::new(tile.x.saturating_sub(1) / 2, tile.y.saturating_sub(1) / 2)
}
