//! The public name of a cell.

use std::fmt;
use std::str::FromStr;

use crate::base::error::{Error, Result, invalid, quoted};

/// A cell, by its column and row from 0 at the top left.
///
/// On a circle, `x` is the place in the ring, clockwise from the top, and `y` is the ring, 0 being
/// the centre. As text it is `X,Y`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
    /// Whether this is the lower of the two cells at a weave's crossing.
    pub under: bool,
}

impl Cell {
    /// The cell in column `x` and row `y`; at a crossing, the upper one.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y, under: false }
    }

    /// The cell as one number, for hashes that may not change.
    pub(crate) fn word(self) -> u64 {
        u64::from(self.under) << 63 | u64::from(self.y) << 32 | u64::from(self.x)
    }

    pub(crate) fn at(x: usize, y: usize) -> Self {
        Self::new(x as u32, y as u32)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parse = |(x, y): (&str, &str)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
        let pair = text.trim().trim_start_matches('(').trim_end_matches(')').split_once(',');
        pair.and_then(parse).ok_or_else(|| {
            invalid!("{} is not a cell; give its column and row, counted from 0, such as 3,5", quoted(text))
        })
    }
}
