//! Walls of a square grid that are too pale to have been taken for ink.

use std::ops::Range;

use super::ruling::{Ruling, middle};
use crate::base::bitmap::Bitmap;
use crate::read::lattice::Lattice;

/// Adds the lines that are `tinted`, between cells that are not, and counts them. Where most openings have such a line,
/// it is the ruling of the paper, and none is added.
pub(super) fn add(lattice: &mut Lattice, Ruling { columns, rows }: &Ruling, tinted: &Bitmap) -> usize {
    let upright = lines(columns, rows, |x, y| !lattice.west.get(x, y), |x, y| tinted.get(x, y));
    let level = lines(rows, columns, |y, x| !lattice.north.get(x, y), |y, x| tinted.get(x, y));
    let (count, openings) = (upright.0.len() + level.0.len(), upright.1 + level.1);
    if 2 * count > openings {
        return 0;
    }
    upright.0.into_iter().for_each(|(x, y)| lattice.west.set(x, y));
    level.0.into_iter().for_each(|(y, x)| lattice.north.set(x, y));
    count
}

/// The openings between one of `across` and the one before it that have a line, and the number of all openings.
fn lines(
    across: &[Range<usize>],
    along: &[Range<usize>],
    is_open: impl Fn(usize, usize) -> bool,
    is_tinted: impl Fn(usize, usize) -> bool,
) -> (Vec<(usize, usize)>, usize) {
    let has_line = |&(place, step): &(usize, usize)| {
        let (before, after, span) = (&across[place - 1], &across[place], &along[step]);
        let is_plain = |at: usize| !is_tinted(at, middle(span));
        span.clone().all(|step| (before.end..after.start).any(|at| is_tinted(at, step)))
            && is_plain(middle(before))
            && is_plain(middle(after))
    };
    let openings = || {
        (1..across.len())
            .flat_map(|place| (0..along.len()).map(move |step| (place, step)))
            .filter(|&(place, step)| is_open(place, step))
    };
    (openings().filter(has_line).collect(), openings().count())
}
