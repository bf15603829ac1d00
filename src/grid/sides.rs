//! A set of the sides of one cell.

use std::ops::{BitAnd, Sub};

use crate::base::rng::Rng;

/// The most sides that a cell has: an octagon's, and one more for a stair or a portal.
pub(crate) const MAX_SIDES: usize = 9;

/// A set of the first so many sides is picked from by a table.
const TABLED_SIDES: usize = 6;

/// Divisible by every count from 1 to 6, so one roll picks fairly from a set of any size. Maze IDs depend on this.
const FACES: usize = 60;

/// `PICK[set][roll]` is a member of `set`. The roll does not depend on the set, so the processor
/// can make it while it is still working out which sides are free.
static PICK: [[u8; 64]; 1 << TABLED_SIDES] = {
    let mut table = [[0; 64]; 1 << TABLED_SIDES];
    let mut set: usize = 1;
    while set < table.len() {
        let (mut roll, mut rest) = (0, set);
        while roll < FACES {
            table[set][roll] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            if rest == 0 {
                rest = set;
            }
            roll += 1;
        }
        set += 1;
    }
    table
};

/// [`PICK`] again for cells of four sides: bits `2 * set` and up of `PICK_OF_FOUR[roll]`. The word is
/// fetched before the set is known, which leaves only a shift to wait for.
static PICK_OF_FOUR: [u32; FACES] = {
    let mut table = [0; FACES];
    let mut index = 0;
    while index < 16 * FACES {
        table[index / 16] |= (PICK[index % 16][index / 16] as u32) << (2 * (index % 16));
        index += 1;
    }
    table
};

/// Sides as bits. Iterating gives them in order: east first, then clockwise.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sides(pub usize);

impl Sides {
    /// Those of `0..count` that pass `test`.
    #[inline]
    pub fn matching(count: usize, test: impl Fn(usize) -> bool) -> Self {
        Self((0..count).fold(0, |bits, side| bits | usize::from(test(side)) << side))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn has(&self, side: usize) -> bool {
        self.0 >> side & 1 != 0
    }

    #[inline]
    pub fn has_several(&self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// [`Self::pick`], for a cell of four sides.
    #[inline]
    pub(super) fn pick_of_four(&self, rng: &mut Rng) -> Option<usize> {
        (!self.is_empty()).then(|| (PICK_OF_FOUR[rng.below(FACES)] >> (2 * self.0) & 3) as usize)
    }

    /// One of the sides at random. An empty set draws nothing.
    #[inline]
    pub fn pick(&self, rng: &mut Rng) -> Option<usize> {
        match PICK.get(self.0) {
            _ if self.is_empty() => None,
            Some(rolls) => Some(rolls[rng.below(FACES)].into()),
            None => self.clone().nth(rng.below(self.len())),
        }
    }
}

impl Iterator for Sides {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let side = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(side)
    }
}

impl BitAnd for Sides {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Sides {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
