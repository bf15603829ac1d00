//! Step 3: telling the inside of the maze from the outside, and finding the gaps between them.
//!
//! A ball that is too wide for any door is rolled round the walls. Wherever it can touch is outside, and where the
//! floor meets that is a gap. The floor keeps a little way from the walls, so that it does not leak through a crack.

use kurbo::{Point, Rect};

use super::blots::{Blot, painted};
use super::plane::percentiles;
use super::walls::Body;
use crate::base::bitmap::{Bitmap, Touch};
use crate::base::clearance::{Clearance, PIXEL};

/// A room that is this many times smaller than the largest is a lesser one.
const LARGEST_TO_LESSER: usize = 12;

pub(super) struct Interior {
    pub body: Body,
    pub inside: Bitmap,
    /// The body, and the islands of wall within it.
    pub walls: Bitmap,
    pub from_walls: Clearance,
    /// Half the usual width of a corridor, in the units of a [`Clearance`].
    pub half_width: u16,
    pub bounds: Rect,
    /// Whether there is a drawing in lines of about its size beside it.
    pub has_a_rival: bool,
}

/// The floor at some distance from the walls.
pub(super) struct Floor {
    pub pixels: Bitmap,
    /// The largest first.
    pub rooms: Vec<Blot>,
    /// The widest first.
    pub gaps: Vec<Blot>,
}

impl Interior {
    pub fn of(mut body: Body) -> Option<Self> {
        let [left, top, width, height] = body.walls.bounds()?;
        let inside = inside(&body.walls, [left, top, width, height], (body.span as usize).clamp(2, 2000));
        let is_token = |blot: &Blot| {
            blot.length() < 1.8 * body.span && blot.pixels.len() as f64 > 2.5 * body.thickness * blot.length()
        };
        let is_island = |blot: &&Blot| {
            blot.length() > 1.5 * body.thickness
                && !is_token(blot)
                && blot.points().all(|(x, y)| inside.get(x, y))
        };
        let mut walls = painted(&inside, body.others.iter().filter(is_island));
        body.walls.points().for_each(|(x, y)| walls.set(x, y));
        let from_walls = Clearance::from(&walls);
        let clearances =
            inside.points().map(|(x, y)| usize::from(from_walls.at(x, y))).filter(|&clearance| clearance > 0);
        let half_width = percentiles(clearances, [85])[0] as u16;
        let bounds =
            Rect::from_origin_size(Point::new(left as f64, top as f64), (width as f64, height as f64));
        let is_a_rival = |blot: &Blot| {
            2.0 * blot.bounds.area() > bounds.area()
                && !blot.bounds.overlaps(bounds)
                && 4 * blot.pixels.len() < blot.bounds.area() as usize
        };
        let has_a_rival = std::mem::take(&mut body.others).iter().any(is_a_rival);
        Some(Self { body, inside, walls, from_walls, half_width, bounds, has_a_rival })
    }

    /// The usual width of a corridor, in pixels.
    pub fn corridor(&self) -> f64 {
        2.0 * f64::from(self.half_width) / f64::from(PIXEL)
    }

    /// The floor that is so many tenths of half a corridor from any wall.
    pub fn rooms(&self, tenths: u16) -> Floor {
        let (inside, margin) = (&self.inside, (u32::from(self.half_width) * u32::from(tenths) / 10) as u16);
        let floor = Bitmap::from_fn(inside.width, inside.height, |x, y| {
            inside.get(x, y) && self.from_walls.at(x, y) > margin
        });
        let mut rooms = Blot::all(&floor, Touch::Sides);
        rooms.sort_by_key(|room| std::cmp::Reverse(room.pixels.len()));
        let largest = rooms.first().map_or(0, |room| room.pixels.len());
        let doors = |room: &Blot| {
            let is_outside = |&(x, y): &(usize, usize)| !inside.get(x, y) && !self.walls.get(x, y);
            let is_at_door = |&(x, y): &(usize, usize)| {
                [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]
                    .iter()
                    .any(is_outside)
            };
            room.points().filter(is_at_door).collect::<Vec<_>>()
        };
        // Nooks in the outline, and the spaces between double walls, are rooms too, but small ones.
        let least = |room: &Blot| self.corridor().powi(2) * if doors(room).is_empty() { 0.2 } else { 1.0 };
        rooms.retain(|room| {
            room.pixels.len() * LARGEST_TO_LESSER > largest || room.pixels.len() as f64 > least(room)
        });
        let gaps_of = |are_lesser: bool| {
            let mut doorways = Bitmap::new(floor.width, floor.height);
            let rooms =
                rooms.iter().filter(|room| (room.pixels.len() * LARGEST_TO_LESSER <= largest) == are_lesser);
            rooms.flat_map(doors).for_each(|(x, y)| doorways.set(x, y));
            Blot::all(&doorways, Touch::SidesAndCorners)
        };
        let (mut gaps, lesser) = (gaps_of(false), gaps_of(true));
        // A lesser room's door counts only as the missing one of two: the maze is then cut near an end.
        if gaps.len() == 1 && lesser.len() == 1 {
            gaps.extend(lesser);
        }
        gaps.sort_by_key(|gap| std::cmp::Reverse(gap.pixels.len()));
        Floor { pixels: painted(&floor, rooms.iter()), rooms, gaps }
    }
}

/// What a ball of this radius cannot touch, rolled round the box of the `walls`.
fn inside(walls: &Bitmap, [left, top, width, height]: [usize; 4], radius: usize) -> Bitmap {
    let border = radius + 3;
    let (wide, high) = (width + 2 * border, height + 2 * border);
    let boxed = Bitmap::from_fn(wide, high, |x, y| {
        walls.get((x + left).wrapping_sub(border), (y + top).wrapping_sub(border))
    });
    let joined_to_corner = |test: &dyn Fn(usize, usize) -> bool| {
        let mut joined = Bitmap::new(wide, high);
        Bitmap::from_fn(wide, high, test).drain((0, 0), Touch::Sides, |x, y| joined.set(x, y));
        joined
    };
    let (from_walls, reach) = (Clearance::from(&boxed), radius as u16 * PIXEL);
    let from_ball = Clearance::from(&joined_to_corner(&|x, y| from_walls.at(x, y) > reach));
    // A little further than the ball reaches, so that no sliver is left along the outer wall; but never through a wall.
    let outside = joined_to_corner(&|x, y| from_ball.at(x, y) <= reach + 2 * PIXEL && !boxed.get(x, y));
    Bitmap::from_fn(walls.width, walls.height, |x, y| {
        (left..left + width).contains(&x)
            && (top..top + height).contains(&y)
            && !outside.get(x + border - left, y + border - top)
    })
}
