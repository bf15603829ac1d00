//! Any drawing, as a maze of its pixels.
//!
//! The one hard part is to keep the route from going round the outside. So a ball, too wide for any
//! door, is rolled round the drawing. Wherever it can touch is outside, and where it touches the
//! maze's floor is a gap.

use super::ink::Scan;
use super::survey;
use crate::base::bitmap::{Bitmap, Touch};
use crate::base::clearance::{Clearance, PIXEL};
use crate::base::error::Result;
use crate::base::memory;
use crate::grid::{Cell, Square};
use crate::maze::Unit;
use crate::read::draft::{DefaultEnds, Draft};
use crate::read::marks::Marks;

/// The largest room covers at least one part in so many of the drawing's box, and the box one part in
/// so many of the picture. Anything less is a logo or a letter.
const BOX_TO_ROOM: usize = 14;
const PICTURE_TO_BOX: usize = 50;
/// A room that is this many times smaller than the largest is a lesser one.
const LARGEST_TO_LESSER: usize = 12;

/// `None` if the drawing encloses nothing like a maze.
pub(super) fn read(ink: &Scan, [left, top, width, height]: [usize; 4]) -> Result<Option<Draft>> {
    let radius =
        usual_span(&Bitmap::from_fn(width, height, |x, y| ink.walls.get(left + x, top + y))).clamp(2, 2000);
    if 2 * radius > width.min(height) {
        return Ok(None);
    }
    // The work is done on the maze's box, with room round it for the ball.
    let border = radius + 3;
    let (wide, high) = (width + 2 * border, height + 2 * border);
    memory::ensure("reading this picture", 16 * wide as u64 * high as u64)?;
    let source = |x: usize, y: usize| ((x + left).wrapping_sub(border), (y + top).wrapping_sub(border));
    let in_box =
        |x: usize, y: usize| (border..border + width).contains(&x) && (border..border + height).contains(&y);
    let walls =
        Bitmap::from_fn(wide, high, |x, y| in_box(x, y) && ink.walls.get(source(x, y).0, source(x, y).1));
    let outside = outside(&walls, radius as u16);
    let is_outside = |x: usize, y: usize| outside.get(x, y);
    let mut rooms = Bitmap::from_fn(wide, high, |x, y| !walls.get(x, y) && !is_outside(x, y));

    // Nooks in the outline and the gaps between double walls are rooms too, but small ones.
    let sizes = room_sizes(&rooms);
    let largest = sizes.iter().map(|&(size, _)| size).max().unwrap_or(0);
    if largest < 2 * radius * radius
        || largest * BOX_TO_ROOM < width * height
        || width * height * PICTURE_TO_BOX < ink.walls.width * ink.walls.height
    {
        return Ok(None);
    }
    let mut floor = Bitmap::from_fn(ink.walls.width, ink.walls.height, |_, _| false);
    // The doors of the large rooms, and of the lesser ones.
    let mut doorways = [floor.clone(), floor.clone()];
    for (size, first) in sizes {
        let mut pixels = Vec::new();
        rooms.drain(first, Touch::Sides, |x, y| pixels.extend(in_box(x, y).then_some((x as u32, y as u32))));
        let pixels = pixels.into_iter().map(|(x, y)| (x as usize, y as usize));
        let is_at_door = |&(x, y): &(usize, usize)| {
            [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].iter().any(|&(x, y)| is_outside(x, y))
        };
        let is_minor = size * LARGEST_TO_LESSER < largest;
        if !(is_minor && size < 2 * radius * radius && pixels.clone().any(|pixel| is_at_door(&pixel))) {
            pixels.clone().map(|(x, y)| source(x, y)).for_each(|(x, y)| floor.set(x, y));
            pixels
                .filter(is_at_door)
                .map(|(x, y)| source(x, y))
                .for_each(|(x, y)| doorways[usize::from(is_minor)].set(x, y));
        }
    }

    let mut draft = Draft::of_floor(&floor, Unit::Pixel, "a drawing")?;
    let [main, lesser] = doorways.map(|doorways| gaps(doorways, &Square::new(draft.maze.size())));
    // A lesser room's door counts only as the missing one of two: the maze is then cut near an end.
    draft.gaps = if main.len() == 1 && lesser.len() == 1 { [main, lesser].concat() } else { main };
    draft.gaps.sort_unstable();
    let cell = |&(x, y): &(usize, usize)| draft.maze.nearest_cell(Cell::at(x, y));
    draft.marks = Marks {
        starts: ink.starts.iter().take(2).map(cell).collect(),
        goals: ink.goals.iter().take(16).map(cell).collect(),
    };
    draft.default_ends = DefaultEnds::Nowhere;
    draft.maze.fixed_gaps = Some(Vec::new());
    Ok(Some(draft))
}

/// What a ball of this radius can touch, rolled in from the top left corner.
fn outside(walls: &Bitmap, radius: u16) -> Bitmap {
    let joined_to_corner = |test: &dyn Fn(usize, usize) -> bool| {
        let mut joined = Bitmap::from_fn(walls.width, walls.height, |_, _| false);
        Bitmap::from_fn(walls.width, walls.height, test).drain((0, 0), Touch::Sides, |x, y| joined.set(x, y));
        joined
    };
    let from_walls = Clearance::from(walls);
    let from_ball = Clearance::from(&joined_to_corner(&|x, y| from_walls.at(x, y) > radius * PIXEL));
    // A little further than the ball reaches, so that no sliver is left along the outer wall; but
    // never through a wall, however thin.
    joined_to_corner(&|x, y| from_ball.at(x, y) <= (radius + 2) * PIXEL && !walls.get(x, y))
}

/// The number of pixels in each room, and the first of them.
fn room_sizes(rooms: &Bitmap) -> Vec<(usize, (usize, usize))> {
    let mut sizes = Vec::new();
    let mut unseen = rooms.clone();
    for first in rooms.points() {
        let mut size = 0;
        unseen.drain(first, Touch::Sides, |_, _| size += 1);
        sizes.extend((size > 0).then_some((size, first)));
    }
    sizes
}

/// The median length of a straight run of floor between two walls. No door is twice as wide.
fn usual_span(walls: &Bitmap) -> usize {
    let [_, floors] = survey::run_lengths(walls);
    let half = floors.iter().sum::<usize>() / 2;
    let mut so_far = 0;
    floors
        .iter()
        .take_while(|&&count| {
            so_far += count;
            so_far <= half
        })
        .count()
}

/// Each blot of `doorways`, as its slots in order.
fn gaps(mut doorways: Bitmap, square: &Square) -> Vec<Vec<usize>> {
    let mut gaps = Vec::new();
    for first in doorways.clone().points() {
        let mut gap: Vec<usize> =
            doorways.take_blot(first).into_iter().map(|(x, y)| square.at(x, y)).collect();
        gap.sort_unstable();
        gaps.extend((!gap.is_empty()).then_some(gap));
    }
    gaps
}
