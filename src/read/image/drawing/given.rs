//! What the user has said, and how well their ends suit a floor.

use super::blots::{Blot, distance};
use super::footing::{approach, beside_a_closet, floor_for};
use super::interior::{Floor, Interior};
use super::weights::{ramp, share_kept};
use crate::base::bitmap::Pixel;
use crate::base::notice::{Notice, notice};
use crate::grid::Cell;
use crate::maze::{Ends, Placement};
use crate::read::image::backdrop::NEAR;
use crate::read::image::scale::{Scale, zoomed};

/// An end is moved far if that is more than [`NEAR`] corridors, or this share of the maze's diagonal.
const FAR_SHARE: f64 = 0.1;
/// As shares of a far move: one that costs a view nothing, and one that costs it the most, which is this share of its fit.
const MOVED: [f64; 2] = [0.3, 1.0];
const COST_OF_MOVE: f64 = 0.7;
/// The cost is less for an end in front of a door: one whose approach has at most so many steps to a pixel of its distance.
const COST_OF_APPROACH: f64 = 0.35;
const DIRECT: f64 = 1.5;
/// A view keeps this much of its fit if it takes an end for a wall.
const IF_ON_A_WALL: f64 = 0.6;
/// A room of less than this, in squares as wide as a corridor, is part of a token and no cell of the maze.
const NOOK: f64 = 0.45;

/// What is known of a picture beforehand.
pub(in crate::read::image) struct Request<'a> {
    /// Whether the walls are light, if the user has said.
    pub has_light_walls: Option<bool>,
    pub ends: &'a Ends,
    /// It makes "no route" a doubt and not an answer.
    pub is_photo: bool,
    /// How many of the picture's pixels one of the file's is, each way.
    pub zoom: f64,
}

impl Request<'_> {
    /// Each is whether the walls are light, in a reading that is to be tried.
    pub(super) fn polarities(&self) -> Vec<bool> {
        self.has_light_walls.map_or(vec![false, true], |is_light| vec![is_light])
    }

    /// Whether the ends are to be placed by a rule that is applied to the floor as to any maze.
    pub(super) fn has_floor_rule(&self) -> bool {
        self.ends.placement.is_some_and(|rule| rule != Placement::Center)
    }
}

/// The same, in working pixels.
pub(super) struct Given {
    pub start: Option<Pixel>,
    pub goals: Vec<Pixel>,
    pub wants_center: bool,
    /// Whether the user has said which of the walls and the floor is the darker.
    pub is_polarity_known: bool,
    pub scale: Scale,
    /// The start and the goals, in the picture's pixels.
    exact: Vec<Cell>,
    /// How many of those one of the file's is, each way.
    zoom: f64,
}

/// An end that the user named, on the floor.
pub(super) struct Placed {
    pub pixel: Pixel,
    /// The way to that pixel, if the end was named outside the maze.
    pub approach: Option<Vec<Pixel>>,
    /// Up to 1, which is for an end that lay there already.
    pub fit: f64,
    /// Whether it lay in a small room of its own, and was moved through that room's wall.
    pub was_shut_in: bool,
    pub notice: Option<Notice>,
}

impl Given {
    pub fn new(&Request { ends, zoom, has_light_walls, .. }: &Request, scale: Scale) -> Self {
        let (width, height) = scale.dimensions();
        let within = |cell: &Cell| {
            let (x, y) = scale.to_working((cell.x as usize, cell.y as usize));
            (x.min(width - 1), y.min(height - 1))
        };
        Self {
            start: ends.start.as_ref().map(within),
            goals: ends.goals.iter().map(within).collect(),
            wants_center: ends.placement == Some(Placement::Center),
            is_polarity_known: has_light_walls.is_some(),
            scale,
            exact: ends.named().map(|(_, cell)| cell).collect(),
            zoom,
        }
    }

    pub fn pixels(&self) -> Vec<Pixel> {
        self.start.iter().chain(&self.goals).copied().collect()
    }

    /// Whether there are two or more ends, and all are in one `room`.
    pub fn lie_in(&self, room: &Blot) -> bool {
        self.pixels().len() > 1 && self.pixels().into_iter().all(|end| room.contains(end))
    }

    /// The picture's pixel for a working one. If an end was named within it, it is that end.
    pub fn in_picture(&self, pixel: Pixel) -> Cell {
        let is_within = |cell: &&Cell| self.scale.to_working((cell.x as usize, cell.y as usize)) == pixel;
        let (x, y) = self.scale.to_picture(pixel);
        self.exact.iter().find(is_within).copied().unwrap_or(Cell::at(x, y))
    }

    /// As the user would write it.
    pub fn name(&self, pixel: Pixel) -> String {
        format!("{}px", zoomed(self.in_picture(pixel), self.zoom.recip()))
    }

    /// `role` is what the end is called.
    pub fn place(&self, role: &str, end: Pixel, interior: &Interior, floor: &Floor) -> Placed {
        let corridor = interior.corridor();
        let nearest = floor_for(end, NOOK * corridor.powi(2), interior, floor);
        let beside = beside_a_closet(nearest, interior, floor);
        let pixel = beside.unwrap_or(nearest);
        let (length, far) =
            (distance(end, pixel), (NEAR * corridor).min(FAR_SHARE * floor.rooms[0].length()));
        let approach = beside.is_none().then(|| approach(end, pixel, interior)).flatten();
        let (from, to) = (self.name(end), self.name(pixel));
        let words = match approach {
            Some(_) => format!("the {role} {from} is outside the maze, and was joined to it at {to}"),
            None => format!("the {role} {from} is not on the maze's floor, and was moved to {to}"),
        };
        let notice = if length > far || beside.is_some() {
            Some(notice!(Doubtful, "{words}; check it"))
        } else {
            (approach.is_none() && length > corridor / 4.0 + 1.0).then(|| notice!(Assumed, "{words}"))
        };
        let kept = share_kept([(interior.walls.get(end.0, end.1), IF_ON_A_WALL)]);
        let is_before_a_door =
            approach.as_ref().is_some_and(|way| way.len() as f64 <= DIRECT * (length + 1.0));
        let cost = if is_before_a_door { COST_OF_APPROACH } else { COST_OF_MOVE };
        let fit = kept * (1.0 - cost * ramp(length / far, MOVED));
        Placed { pixel, approach, fit, was_shut_in: beside.is_some(), notice }
    }
}
