//! The two kinds of grid that readers find: walls between cells, and walls that fill tiles.

use super::Reader;
use super::draft::{Draft, Marks};
use crate::bitmap::{Bitmap, Touch};
use crate::bits::Bits;
use crate::error::invalid;
use crate::grid::{Cell, EAST, Graph, Grid, NORTH, SOUTH, Shape, Sides, Size, Square, WEST};
use crate::maze::Flood;
use crate::{Maze, Result, Unit};

/// Walls between cells. The bitmaps have a row and a column more than there are cells, as needed.
pub(super) struct Lattice {
    pub west: Bitmap,
    pub north: Bitmap,
    /// The corners at which something is drawn, where that is known.
    pub posts: Option<Bitmap>,
    /// Places that are filled in, and are no cells.
    solid: Vec<(usize, usize)>,
    pub marks: Marks,
}

impl Lattice {
    /// From a test for a wall on the west of a place, and one for the north.
    pub fn from_fn(
        (width, height): (usize, usize),
        west: impl FnMut(usize, usize) -> bool,
        north: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        let (west, north) =
            (Bitmap::from_fn(width + 1, height, west), Bitmap::from_fn(width, height + 1, north));
        Self { west, north, posts: None, solid: Vec::new(), marks: Marks::default() }
    }

    /// Takes the posts to be wherever walls meet or end.
    pub fn with_posts_at_walls(self) -> Self {
        let touched = |x: usize, y: usize| {
            self.west.get(x, y)
                || self.west.get(x, y.wrapping_sub(1))
                || self.north.get(x, y)
                || self.north.get(x.wrapping_sub(1), y)
        };
        Self { posts: Some(Bitmap::from_fn(self.west.width, self.north.height, touched)), ..self }
    }

    fn has_wall(&self, (x, y): (usize, usize), side: usize) -> bool {
        match side {
            EAST => self.west.get(x + 1, y),
            SOUTH => self.north.get(x, y + 1),
            WEST => self.west.get(x, y),
            _ => self.north.get(x, y),
        }
    }

    pub fn into_draft(self, kind: &str) -> Result<Draft> {
        let size = Size::new(self.north.width as u32, self.west.height as u32);
        let (mut grid, square) = (Grid::new(Shape::Square, size)?, Square::new(size));
        let passages = |grid: &Grid| {
            let open = grid.edges().filter(|&(cell, side)| !self.has_wall(square.place(cell), side));
            Bits::of(grid.edge_slots(), open.map(|(cell, side)| grid.edge(cell, side)))
        };
        if !self.solid.is_empty() {
            let mut hollow = grid.cell_set();
            self.solid.iter().for_each(|&(x, y)| hollow.remove(square.at(x, y)));
            grid = grid.masked(hollow);
        } else if let Some(inside) = self.silhouette(&square) {
            let rough = Grid::new(Shape::Square, size)?.masked(inside);
            grid = grid.masked(self.main_parts(&rough, &passages(&rough)));
        }
        let outer = |cell| (Sides(0b1111) - grid.neighbors(cell)).map(move |side| (cell, side));
        let gaps: Vec<_> = grid
            .cells()
            .flat_map(outer)
            .filter(|&(cell, side)| !self.has_wall(square.place(cell), side))
            .collect();

        let mut in_reading_order = gaps.clone();
        in_reading_order.sort_by_key(|&(cell, side)| {
            let (x, y) = square.place(cell);
            (2 * y + [1, 2, 1, 0][side], x)
        });
        let passages = passages(&grid);
        let maze = Maze { drawn_gaps: Some(gaps), ..Maze::new(grid, passages) };
        let mut gaps: Vec<Vec<usize>> = in_reading_order.into_iter().map(|(cell, _)| vec![cell]).collect();
        if gaps.len() > 2 {
            gaps.dedup();
        }
        Ok(Draft { gaps, marks: self.marks, ..Draft::new(maze, kind) })
    }

    /// If the maze does not fill its box, the cells within its outline: those that have all four posts.
    fn silhouette(&self, square: &Square) -> Option<Bits> {
        let posts = self.posts.as_ref()?;
        let mut blank = Bitmap::from_fn(posts.width, posts.height, |x, y| !posts.get(x, y));
        let mut inside = square.cell_set();
        let rim = (0..posts.width).flat_map(|x| [(x, 0), (x, square.height)]);
        for post in rim.chain((0..posts.height).flat_map(|y| [(0, y), (square.width, y)])) {
            for (x, y) in blank.take_blot(post) {
                let corner = square.at(x, y);
                let around =
                    [corner, corner - 1, corner - square.stride, (corner - square.stride).saturating_sub(1)];
                for cell in around {
                    inside.remove(cell);
                }
            }
        }
        // A wide gap or a missing wall leaves posts out too, but not with an outline behind them.
        let left_out = square.cell_count() - inside.count();
        let leaks = square.edges().filter(|&(cell, side)| {
            inside.has(cell) != inside.has(square.across(cell, side))
                && !self.has_wall(square.place(cell), side)
        });
        let doors = (self.marks.goals.len() + 1).max(2);
        let has_marks = !self.marks.starts.is_empty()
            && self.marks.starts.iter().all(|cell| square_has(square, &inside, *cell));
        let is_outline = match leaks.count() {
            0 => true,
            leaks => leaks <= doors && (left_out > 2 || has_marks),
        };
        (left_out > 0 && inside.count() > 0 && is_outline).then_some(inside)
    }

    /// The largest part of a silhouette and those with marks. The others are its holes and notches.
    fn main_parts(&self, grid: &Grid, passages: &Bits) -> Bits {
        let mut flood = Flood::new(grid, passages);
        let (mut largest, mut from) = ((0, 0), 0);
        while let Some(source) = flood.unreached.next_from(from) {
            // A hole is one open room, so count only the cells that have a wall or two.
            let mut size = 1;
            flood.pour(source, |arrival| {
                size += usize::from(grid.open_sides(arrival.cell, passages).len() < 3);
            });
            (largest, from) = (largest.max((size, source)), source);
        }
        let marked = self.marks.starts.iter().chain(&self.marks.goals).filter_map(|&cell| grid.slot(cell));
        let mut flood = Flood::new(grid, passages);
        marked.chain([largest.1]).for_each(|source| flood.pour(source, |_| {}));
        Bits::of(grid.slots(), grid.cells().filter(|&cell| !flood.unreached.has(cell)))
    }

    /// Refuses text whose last line is no outer wall, though the other three sides have one.
    pub fn check_not_cut_off(&self, last_line: usize) -> Result<()> {
        let (width, height) = (self.north.width, self.west.height);
        let open_along = |y| (0..width).filter(|&x| !self.north.get(x, y)).count();
        let open_down = |x| (0..height).filter(|&y| !self.west.get(x, y)).count();
        let elsewhere = open_along(0) + open_down(0) + open_down(width);
        let has_posts =
            self.posts.as_ref().is_none_or(|posts| posts.get(0, height) && posts.get(width, height));
        if elsewhere <= 2 && has_posts && open_along(height) >= 3 && open_along(height) * 4 > width {
            return Err(cut_off(last_line));
        }
        Ok(())
    }
}

fn square_has(square: &Square, cells: &Bits, cell: Cell) -> bool {
    crate::grid::Tiling::slot(square, cell).is_some_and(|slot| cells.has(slot))
}

pub(super) fn cut_off(line: usize) -> crate::Error {
    invalid!(
        "line {line} ends the maze without its bottom wall, so the file looks cut off; save or copy all of it"
    )
}

/// Walls that fill tiles.
pub(super) struct TileGrid {
    pub walls: Bitmap,
    pub marks: Marks,
}

impl TileGrid {
    /// Swaps walls and floor. A mark is floor either way.
    pub fn invert(&mut self) {
        self.walls = Bitmap::from_fn(self.walls.width, self.walls.height, |x, y| !self.walls.get(x, y));
        for cell in self.marks.starts.iter().chain(&self.marks.goals) {
            self.walls.clear(cell.x as usize, cell.y as usize);
        }
    }

    /// Refuses text whose last line is full of holes, though the other three sides are walled.
    pub fn check_not_cut_off(&self, last_line: usize) -> Result<()> {
        let Bitmap { width, height, .. } = self.walls;
        let open_along = |y| (0..width).filter(|&x| !self.walls.get(x, y)).count();
        let open_down = |x| (0..height).filter(|&y| !self.walls.get(x, y)).count();
        let elsewhere = open_along(0) + open_down(0) + open_down(width - 1);
        let (open, last) = (open_along(height - 1), height - 1);
        let gaps = (1..width).filter(|&x| !self.walls.get(x, last) && self.walls.get(x - 1, last)).count();
        if elsewhere <= 2 && open >= 3 && (open * 2 > width || gaps >= 3 && open * 8 > width) {
            return Err(cut_off(last_line));
        }
        Ok(())
    }
    pub fn into_draft(self, kind: &str, reader: &Reader) -> Result<Draft> {
        if reader.unit == Some(Unit::Cell) {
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
        sides.sort_unstable();
        draft.maze.drawn_gaps = Some(sides);
        Ok(Draft { marks: self.marks, ..draft })
    }

    /// Reads (2w+1) by (2h+1) tiles as w by h cells.
    fn into_lattice(self) -> Result<Lattice> {
        let (walls, fix) = (&self.walls, "leave out --unit cell to count tiles");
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
        let cell = |tile: &Cell| Cell::new(tile.x.saturating_sub(1) / 2, tile.y.saturating_sub(1) / 2);
        lattice.marks = Marks {
            starts: self.marks.starts.iter().map(cell).collect(),
            goals: self.marks.goals.iter().map(cell).collect(),
        };
        Ok(lattice)
    }
}
