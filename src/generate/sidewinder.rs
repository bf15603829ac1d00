//! The sidewinder: cut each row into runs at random, and open north from one cell of each run.

use super::band::{Band, in_bands, replay};
use crate::bits::{Bits, low_bits, ones};
use crate::grid::Square;
use crate::observe::Observer;
use crate::rng::Stream;

pub(super) fn carve(grid: &Square, stream: Stream, observer: &mut impl Observer) -> Bits {
    let passages = in_bands(grid, observer.tally(), |band| {
        band.rows.clone().for_each(|y| carve_row(band, y, stream));
    });
    replay(grid, &passages, observer);
    passages
}

fn carve_row(band: &mut Band, y: usize, stream: Stream) {
    if y == 0 {
        return band.west.insert_range(band.at(1, 0)..band.at(band.width, 0));
    }
    let mut rng = stream.fork(y as u64).rng();
    let (row_start, row_end) = (band.at(0, y), band.at(band.width, y));
    let mut run_start = row_start;
    // One random word decides whether each of the next 64 cells joins the run to its west.
    for first in (row_start + 1..row_end).step_by(64) {
        let cells = low_bits(row_end - first);
        let joining = rng.word() & cells;
        band.west.insert_word(first, joining);
        for run_end in ones(cells & !joining).map(|bit| first + bit) {
            band.north.insert(run_start + rng.below(run_end - run_start));
            run_start = run_end;
        }
    }
    band.north.insert(run_start + rng.below(row_end - run_start));
}
