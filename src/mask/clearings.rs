//! The mask of a scene: a rectangle with clearings for the hero, the goal and a few landmarks.

use super::Mask;
use crate::base::error::Result;
use crate::base::rng::Stream;
use crate::grid::{Cell, Shape, Size};

/// A smaller maze has no room for clearings, and in a larger one they would be lost.
const SIDES: std::ops::RangeInclusive<u32> = 5..=300;
/// A maze gets a large landmark for each 13 times the area of a clearing, and a small one for each 11.
const CLEARINGS_A_LANDMARK: [u32; 2] = [13, 11];
const MOST_OF_A_SIZE: u32 = 2;

/// The side of the hero's clearing, in cells.
pub(crate) fn clearing_side(size: Size) -> u32 {
    (size.width.min(size.height) / 6).max(2)
}

/// A square that is left out: its top left cell, and its side.
type Clearing = (u32, u32, u32);

/// The mask, with a start and a goal that each open into a clearing. `None` if the size does not suit.
pub(crate) fn clearings(size: Size, seed: u64) -> Result<Option<(Mask, [Cell; 2])>> {
    let (Size { width, height }, side) = (size, clearing_side(size));
    if !SIDES.contains(&width) || !SIDES.contains(&height) {
        return Ok(None);
    }
    let mut rng = Stream(seed).fork(size.area()).rng();
    let mut all: Vec<Clearing> = vec![(0, 0, side), (width - side, height - side, side)];
    for (landmark, each) in [side, side / 2].into_iter().zip(CLEARINGS_A_LANDMARK) {
        for _ in 0..(width * height / (side * side) / each).min(MOST_OF_A_SIZE) {
            let anywhere = || {
                (
                    rng.below((width - landmark + 1) as usize) as u32,
                    rng.below((height - landmark + 1) as usize) as u32,
                    landmark,
                )
            };
            let place = std::iter::repeat_with(anywhere)
                .take(60)
                .find(|&place| all.iter().all(|&other| are_apart(place, other)));
            all.extend(place);
        }
    }
    // Most heroes set out from the left.
    let is_mirrored = rng.below(3) == 0;
    let column = |x: u32| if is_mirrored { width - 1 - x } else { x };
    let is_clear = |cell: Cell| {
        all.iter()
            .any(|&(x, y, side)| (x..x + side).contains(&column(cell.x)) && (y..y + side).contains(&cell.y))
    };
    let ends =
        [Cell::new(column(side), side / 2), Cell::new(column(width - 1 - side), height - 1 - side / 2)];
    Ok(Some((Mask::from_fn(Shape::Square, size, |cell| !is_clear(cell))?, ends)))
}

/// Two cells between them leave the route a choice of ways.
fn are_apart((x, y, side): Clearing, (other_x, other_y, other_side): Clearing) -> bool {
    let is_past = |start: u32, other_start: u32| {
        start >= other_start + other_side + 2 || other_start >= start + side + 2
    };
    is_past(x, other_x) || is_past(y, other_y)
}
