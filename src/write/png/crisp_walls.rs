//! Square walls that fall on whole pixels. They need no rasteriser: each row of cells has only two
//! different lines of pixels, one through its northern walls and one through its middle.

use crate::base::bits::{ones, runs};
use crate::draw::{Frame, Scene, SquareWalls};
use crate::maze::Unit;

/// The palette's entry for solid wall.
const WALL: u8 = 0xf0;

#[derive(Clone)]
pub(super) struct CrispWalls<'a> {
    walls: SquareWalls<'a>,
    unit: Unit,
    margin: usize,
    cell: usize,
    wall: usize,
    pixels: Vec<u8>,
    /// What `pixels` holds: a row of cells, and whether it is the line through its northern walls.
    holds: Option<(usize, bool)>,
}

impl<'a> CrispWalls<'a> {
    /// `None` unless the maze is plain squares and its lengths are whole pixels.
    pub fn new(scene: &Scene<'a>, frame: &Frame) -> Option<Self> {
        let whole = |length: f64| (length.fract() == 0.0).then_some(length as usize);
        Some(Self {
            walls: SquareWalls::of(scene.maze)?,
            unit: scene.maze.unit,
            margin: whole(frame.origin.x - frame.wall / 2.0)?,
            cell: whole(frame.cell)?,
            wall: whole(frame.wall)?,
            pixels: vec![0; frame.size.width as usize],
            holds: None,
        })
    }

    /// The line of pixels at height `y`, as entries of the palette.
    pub fn line(&mut self, y: usize) -> &[u8] {
        let is_tiles = self.unit != Unit::Cell;
        let top = if is_tiles { self.margin + self.wall / 2 } else { self.margin };
        let wanted = y.checked_sub(top).map(|y| (y / self.cell, !is_tiles && y % self.cell < self.wall));
        let wanted = wanted.filter(|&(row, northern)| row < self.walls.grid.height + usize::from(northern));
        if wanted != self.holds {
            self.holds = wanted;
            self.pixels.fill(0);
            match wanted {
                Some((row, _)) if is_tiles => self.paint_tiles(row, top),
                Some((row, true)) => self.paint_northern(row),
                Some((row, false)) => self.paint_posts(|walls, x| walls.west(x, row)),
                None => {}
            }
        }
        &self.pixels
    }

    fn paint_northern(&mut self, row: usize) {
        let above = |walls: &SquareWalls, x| if row > 0 { walls.west(x, row - 1) } else { 0 };
        self.paint_posts(|walls, x| walls.west(x, row) | above(walls, x));
        for run in runs(self.walls.word_starts().map(|x| self.walls.north(x, row))) {
            self.pixels[self.margin..][run.start * self.cell..run.end * self.cell + self.wall].fill(WALL);
        }
    }

    fn paint_posts(&mut self, posts: impl Fn(&SquareWalls, usize) -> u64) {
        for x in self.walls.word_starts() {
            let word = posts(&self.walls, x);
            // One pixel of every post at a time: a fill for each would cost a call for a byte or two.
            for offset in (self.margin + x * self.cell..).take(self.wall) {
                ones(word).for_each(|bit| self.pixels[offset + bit * self.cell] = WALL);
            }
        }
    }

    fn paint_tiles(&mut self, row: usize, left: usize) {
        self.pixels[left..][..self.walls.grid.width * self.cell].fill(WALL);
        for run in runs(self.walls.word_starts().map(|x| self.walls.cells(x, row))) {
            self.pixels[left..][run.start * self.cell..run.end * self.cell].fill(0);
        }
    }
}
