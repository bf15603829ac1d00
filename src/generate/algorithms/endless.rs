//! A window into an endless maze.
//!
//! The plane is cut into chunks. Each is carved from a stream that is named after its place, and opens one door,
//! to the north or to the west. So there is no loop, any two chunks meet with probability one, and a window
//! needs only the chunks that it shows.

use std::ops::Range;

use super::band::in_bands;
use crate::base::bits::{Bits, low_bits};
use crate::base::job;
use crate::base::order;
use crate::base::rng::Stream;
use crate::base::tracker::Tracker;
use crate::grid::{EAST, Graph, NORTH, SOUTH, Square, WEST};

/// The side of a chunk, in cells. Maze IDs depend on it.
pub(super) const CHUNK: usize = 32;

pub(super) struct World<'a> {
    /// The grid of one chunk, and a way to carve it.
    pub chunk: &'a Square,
    pub carve: &'a (dyn Fn(Stream) -> Bits + Sync),
    pub stream: Stream,
    /// The world's cell at the window's top left.
    pub origin: (i64, i64),
}

impl World<'_> {
    /// The window's passages, and those that leave it, as cells and their sides in order.
    pub fn window(&self, grid: &Square, tracker: Option<&Tracker>) -> (Bits, Vec<(usize, usize)>) {
        let mut passages = in_bands(grid, tracker, |band| {
            self.each_run(grid.width + 1, band.rows.clone(), |x, y, [west, north]| {
                band.west.insert_word(band.at(x, y), west);
                band.north.insert_word(band.at(x, y), north & low_bits(grid.width - x));
            });
        });
        self.each_run(grid.width, grid.height..grid.height + 1, |x, y, [_, north]| {
            passages.insert_word(grid.plane + grid.at(x, y), north);
        });
        let rows = (0..grid.height).flat_map(|y| [(grid.at(0, y), WEST), (grid.at(grid.width - 1, y), EAST)]);
        let columns =
            (0..grid.width).flat_map(|x| [(grid.at(x, 0), NORTH), (grid.at(x, grid.height - 1), SOUTH)]);
        let mut gaps: Vec<_> =
            rows.chain(columns).filter(|&(cell, side)| passages.has(grid.edge(cell, side))).collect();
        for &(cell, side) in &gaps {
            passages.remove(grid.edge(cell, side));
        }
        order::sort(&mut gaps);
        (passages, gaps)
    }

    /// Calls `put` with the column and row of each run of cells that lies in one chunk, and with a bit for each of
    /// them that is open to the west, and to the north.
    fn each_run(&self, columns: usize, rows: Range<usize>, mut put: impl FnMut(usize, usize, [u64; 2])) {
        for (chunk_y, top, rows) in pieces(self.origin.1, rows) {
            for (chunk_x, left, columns) in pieces(self.origin.0, 0..columns) {
                job::poll();
                let passages = self.chunk_at(chunk_x, chunk_y);
                for (y, row) in rows.clone().zip(top..) {
                    let run = |side| {
                        passages.word_at(self.chunk.edge(self.chunk.at(left, row), side))
                            & low_bits(columns.len())
                    };
                    put(columns.start, y, [WEST, NORTH].map(run));
                }
            }
        }
    }

    fn chunk_at(&self, x: i64, y: i64) -> Bits {
        let stream = self.stream.fork(x as u64).fork(y as u64);
        let (mut passages, door) = ((self.carve)(stream.fork(0)), stream.fork(1).rng().below(2 * CHUNK));
        let (cell, side) = if door < CHUNK {
            (self.chunk.at(door, 0), NORTH)
        } else {
            (self.chunk.at(0, door - CHUNK), WEST)
        };
        passages.insert(self.chunk.edge(cell, side));
        passages
    }
}

/// Cuts some of a window's columns or rows where the chunks meet. Each piece has its chunk's number, its place in
/// that chunk, and its own columns or rows.
fn pieces(origin: i64, mut lines: Range<usize>) -> impl Iterator<Item = (i64, usize, Range<usize>)> {
    std::iter::from_fn(move || {
        let line = origin + lines.start as i64;
        let place = line.rem_euclid(CHUNK as i64) as usize;
        let piece = lines.start..lines.end.min(lines.start + CHUNK - place);
        lines.start = piece.end;
        (!piece.is_empty()).then(|| (line.div_euclid(CHUNK as i64), place, piece))
    })
}
