//! The length of a shortest route in a small square maze, by moving the whole frontier at once as a few words.

use crate::grid::{Graph, Square};
use crate::maze::Maze;

impl Maze {
    /// The steps of a shortest route. `None` if there is none, or the maze is too large or not plain squares.
    pub(crate) fn steps_by_wave(&self) -> Option<usize> {
        let grid = self.grid.square().filter(|grid| grid.stride < 64)?;
        // A step costs as much for every word, so past these a search of single cells is quicker.
        match (grid.slots() - grid.stride).div_ceil(64) {
            ..=2 => self.wave::<2>(grid),
            3..=5 => self.wave::<5>(grid),
            6..=10 => self.wave::<10>(grid),
            _ => None,
        }
    }

    fn wave<const WORDS: usize>(&self, grid: &Square) -> Option<usize> {
        let plane = |first: usize| -> [u64; WORDS] {
            std::array::from_fn(
                |at| if 64 * at < grid.plane { self.passages.word_at(first + 64 * at) } else { 0 },
            )
        };
        let (west, north, stride) = (plane(0), plane(grid.plane), grid.stride);
        let set_of = |cells: &mut dyn Iterator<Item = usize>| {
            let mut set = [0_u64; WORDS];
            cells.for_each(|cell| set[cell / 64] |= 1 << (cell % 64));
            set
        };
        let goals = set_of(&mut self.goals.iter().map(|goal| goal.cell));

        // What has been reached only grows, so the frontier need not be told from the rest.
        let (mut reached, mut steps) = (set_of(&mut self.start.iter().map(|start| start.cell)), 0);
        while (0..WORDS).fold(0, |found, at| found | reached[at] & goals[at]) == 0 {
            let mut next = reached;
            for at in 0..WORDS {
                let before = if at > 0 { reached[at - 1] } else { 0 };
                let after =
                    |open: &[u64; WORDS]| if at + 1 < WORDS { reached[at + 1] & open[at + 1] } else { 0 };
                next[at] |= (reached[at] << 1 | before >> 63) & west[at]
                    | (reached[at] << stride | before >> (64 - stride)) & north[at];
                next[at] |= (reached[at] & west[at]) >> 1
                    | after(&west) << 63
                    | (reached[at] & north[at]) >> stride
                    | after(&north) << (64 - stride);
            }
            if (0..WORDS).fold(0, |grown, at| grown | (next[at] ^ reached[at])) == 0 {
                return None;
            }
            (reached, steps) = (next, steps + 1);
        }
        Some(steps)
    }
}
