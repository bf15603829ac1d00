//! The walls of a square maze, 64 at a time.

use std::io;

use kurbo::Point;

use super::Pen;
use crate::base::bits::{low_bits, runs, transpose};
use crate::grid::{Graph, Square};
use crate::maze::Maze;

/// In each word, bit `i` is for column `x + i`. Rows and columns run to one past the last cell.
#[derive(Clone)]
pub(crate) struct SquareWalls<'a> {
    pub grid: &'a Square,
    maze: &'a Maze,
    gaps: Vec<usize>,
}

impl<'a> SquareWalls<'a> {
    /// `None` unless the maze is plain squares.
    pub fn of(maze: &'a Maze) -> Option<Self> {
        Some(Self { grid: maze.grid.square()?, maze, gaps: maze.gap_edges() })
    }

    /// Shuts the gaps that open on a place that a mask left out. In tiles and text, such a place cannot
    /// be told from a cell, and the gap would look like a passage.
    pub fn shut_inner_gaps(&mut self) {
        let grid = self.grid;
        self.gaps.retain(|&edge| {
            let (slot, side) = grid.side_at(edge);
            !grid.within(slot) || !grid.within(grid.across(slot, side))
        });
    }

    /// Which places hold a cell. The row above the first, `usize::MAX`, holds none.
    #[inline]
    pub fn cells(&self, x: usize, y: usize) -> u64 {
        if y >= self.grid.height {
            return 0;
        }
        let within = low_bits(self.grid.width.saturating_sub(x));
        self.grid.mask().map_or(within, |mask| within & mask.word_at(self.grid.at(x, y)))
    }

    /// Which places have a cell in them or just to their west.
    #[inline]
    pub fn cells_either_side(&self, x: usize, y: usize) -> u64 {
        let before = if x > 0 { self.cells(x - 1, y) & 1 } else { 0 };
        self.cells(x, y) | self.cells(x, y) << 1 | before
    }

    #[inline]
    pub fn north(&self, x: usize, y: usize) -> u64 {
        (self.cells(x, y) | self.cells(x, y.wrapping_sub(1)))
            & !self.open(self.grid.plane + self.grid.at(x, y))
    }

    #[inline]
    pub fn west(&self, x: usize, y: usize) -> u64 {
        self.cells_either_side(x, y) & !self.open(self.grid.at(x, y))
    }

    /// The first column of each word of a row.
    pub fn word_starts(&self) -> impl Iterator<Item = usize> + use<> {
        (0..=self.grid.width).step_by(64)
    }

    #[inline]
    fn open(&self, first_edge: usize) -> u64 {
        let gaps = &self.gaps[self.gaps.partition_point(|&gap| gap < first_edge)..];
        let near = gaps.iter().map(|gap| gap - first_edge).take_while(|&bit| bit < 64);
        near.fold(self.maze.passages.word_at(first_edge), |word, bit| word | 1 << bit)
    }

    /// Draws each straight run of wall as one line: the rows, and then the columns.
    pub(super) fn draw(&self, pen: &mut Pen) -> io::Result<()> {
        let point = |x: usize, y: usize| Point::new(x as f64, y as f64);
        for y in 0..=self.grid.height {
            for run in runs(self.word_starts().map(|x| self.north(x, y))) {
                pen.segment(point(run.start, y), point(run.end, y))?;
            }
        }
        let mut strip = vec![[0; 64]; self.grid.height.div_ceil(64)];
        for left in self.word_starts() {
            for (index, block) in strip.iter_mut().enumerate() {
                let row = |y: usize| if y < self.grid.height { self.west(left, y) } else { 0 };
                *block = std::array::from_fn(|down| row(index * 64 + down));
                transpose(block);
            }
            for x in left..(left + 64).min(self.grid.width + 1) {
                for run in runs(strip.iter().map(|block| block[x - left])) {
                    pen.segment(point(x, run.start), point(x, run.end))?;
                }
            }
        }
        Ok(())
    }
}
