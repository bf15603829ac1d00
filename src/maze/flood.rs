//! Spreading through passages, nearest cells first.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use crate::base::bits::Bits;
use crate::base::job;
use crate::grid::{Graph, Sides};

/// A breadth-first flood. What it has reached stays reached, so it can spread again from elsewhere.
pub(crate) struct Flood<'a, G> {
    grid: &'a G,
    passages: &'a Bits,
    pub unreached: Bits,
    /// Cells, with their distances and the sides that they were entered by.
    queue: VecDeque<(u32, u32, u16)>,
}

/// The flood's first entry into a cell.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub from: usize,
    /// The side of `from` that was crossed.
    pub side: usize,
    pub cell: usize,
    pub distance: u32,
}

impl<'a, G: Graph> Flood<'a, G> {
    pub fn new(grid: &'a G, passages: &'a Bits) -> Self {
        Self { grid, passages, unreached: grid.cell_set(), queue: VecDeque::new() }
    }

    /// Spreads from `source` until `arrive` breaks off or there is nowhere left to go.
    #[inline]
    pub fn spread_until<T>(
        &mut self,
        source: usize,
        mut arrive: impl FnMut(Arrival) -> ControlFlow<T>,
    ) -> Option<T> {
        let grid = self.grid;
        self.unreached.remove(source);
        self.queue.clear();
        self.queue.push_back((source as u32, 0, 0));
        while let Some((from, distance, behind)) = self.queue.pop_front() {
            let (from, distance) = (from as usize, distance + 1);
            job::checkpoint(from);
            for side in grid.open_sides(from, self.passages) - Sides(behind.into()) {
                let cell = grid.across(from, side);
                if !self.unreached.has(cell) {
                    continue;
                }
                self.unreached.remove(cell);
                if let ControlFlow::Break(result) = arrive(Arrival { from, side, cell, distance }) {
                    return Some(result);
                }
                self.queue.push_back((cell as u32, distance, 1 << grid.back(from, side)));
            }
        }
        None
    }

    /// Spreads from `source` as far as it can.
    pub fn spread(&mut self, source: usize, mut arrive: impl FnMut(Arrival)) {
        self.spread_until(source, |arrival| {
            arrive(arrival);
            ControlFlow::<()>::Continue(())
        });
    }

    /// Spreads through each part that is not yet reached, and returns how many there were.
    pub fn spread_everywhere(&mut self, mut arrive: impl FnMut(Arrival)) -> usize {
        let (mut parts, mut from) = (0, 0);
        while let Some(source) = self.unreached.next_from(from) {
            self.spread(source, &mut arrive);
            (parts, from) = (parts + 1, source);
        }
        parts
    }
}
