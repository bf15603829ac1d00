//! The places where an end may be: each gap, each token, each stub and the centre, with the weight of the evidence for it.

use kurbo::Shape;

use super::blots::{distance, flood, point};
use super::footing::{floor_for, nearest_of};
use super::gaps::Gap;
use super::interior::{Floor, Interior};
use super::stubs;
use super::tokens::Token;
use crate::base::bitmap::{Pixel, neighbors};
use crate::read::draft::Origin;
use crate::read::image::backdrop::NEAR;

/// A clear gap weighs 1. A token in the maze weighs more, and one at a gap adds to it.
const TOKEN: f64 = 1.25;
const TOKEN_AT_GAP: f64 = 0.7;
/// A token that is more than so many corridors from the floor, among thick walls, lies in one. It weighs less than `SURE`, as
/// the walls may be the floor.
const ON_THE_FLOOR: f64 = 0.3;
const TOKEN_IN_A_WALL: f64 = 0.4;
/// A word or a figure outside may be at a door that is too fine to be seen.
const LABEL: f64 = 0.3;
/// A corridor that sticks out weighs less than `SURE`, but more than the centre of a round maze.
const STUB: f64 = 0.53;
/// The centre of a maze with a clearing there, of a round one without, and of any other.
const MARKED_CENTER: f64 = 0.7;
const ROUND_CENTER: f64 = 0.5;
const BARE_CENTER: f64 = 0.2;
/// What the user said outweighs all else.
pub(super) const GIVEN: f64 = 10.0;
/// A site that weighs less than this is a guess.
const SURE: f64 = 0.55;
/// Only the weightiest are kept.
const MOST_SITES: usize = 8;
/// In corridors: a token in the maze is at a gap if it is this near to it.
const IN_THE_DOOR: f64 = 0.5;
/// A clearing is so many times as wide as a corridor.
const CLEARING: f64 = 1.4;
/// In perspective, a clearing may lie this share of the maze's shorter side from the centroid. It must then be so many corridors
/// wide, as no junction is.
const OFF_CENTER: f64 = 0.12;
const CLEARING_OFF_CENTER: f64 = 1.6;
/// A round maze fills at least this much of the ellipse in its box, and no more than the rest of that lies outside it.
const ROUND: f64 = 0.93;

#[derive(Clone, Copy)]
pub(super) struct Site {
    /// It is on the floor.
    pub pixel: Pixel,
    pub origin: Origin,
    pub weight: f64,
    /// The site with the lower order is the start.
    pub order: i8,
}

impl Site {
    pub fn is_sure(&self) -> bool {
        self.weight >= SURE
    }

    /// Sites that are `near` each other mark one end, unless each is a token that outweighs a clear gap.
    pub fn is_distinct_from(&self, other: &Self, near: f64) -> bool {
        let are_tokens = [self, other].iter().all(|site| site.origin == Origin::Marks && site.weight > 1.0);
        distance(self.pixel, other.pixel) > if are_tokens { 0.0 } else { near }
    }

    pub fn is_a_door(&self) -> bool {
        self.origin == Origin::Gaps && self.is_sure()
    }
}

/// The weightiest first.
pub(super) fn find(
    interior: &Interior,
    floor: &Floor,
    gaps: &[Gap],
    tokens: &[Token],
    wants_center: bool,
) -> Vec<Site> {
    let of_gap = |gap: &Gap| Site { pixel: gap.middle, origin: Origin::Gaps, weight: gap.weight, order: 0 };
    let mut sites: Vec<Site> = gaps.iter().map(of_gap).collect();
    for token in tokens.iter().filter(|token| token.weight > BARE_CENTER) {
        let reach = if token.is_inside { IN_THE_DOOR } else { NEAR } * interior.corridor();
        let is_at = |site: &&mut Site| site.origin == Origin::Gaps && token.distance_to(site.pixel) < reach;
        match sites.iter_mut().filter(is_at).max_by(|a, b| a.weight.total_cmp(&b.weight)) {
            Some(gap) => {
                let own = if token.is_inside { TOKEN * token.weight } else { 0.0 };
                let together = gap.weight.min(1.0) * (1.0 + TOKEN_AT_GAP * token.weight);
                (gap.weight, gap.order) = (together.max(own).max(gap.weight), token.order);
            }
            None => sites.extend(of_token(token, interior, floor)),
        }
    }
    let sure: Vec<Pixel> = sites.iter().filter(|site| site.is_sure()).map(|site| site.pixel).collect();
    if sure.len() < 2 {
        let is_new =
            |&stub: &Pixel| sure.iter().all(|&site| distance(site, stub) > NEAR * interior.corridor());
        let stubs = stubs::find(interior, floor).into_iter().flatten().filter(is_new);
        sites.extend(stubs.map(|pixel| Site { pixel, origin: Origin::Gaps, weight: STUB, order: 0 }));
    }
    let weight =
        if wants_center { GIVEN } else { center_weight(interior, sites.iter().any(Site::is_a_door)) };
    if weight > BARE_CENTER || sure.len() < 2 {
        let pixel = center(interior, floor);
        sites.extend(pixel.map(|pixel| Site { pixel, origin: Origin::Center, weight, order: 2 }));
    }
    sites.retain(|site| site.weight >= BARE_CENTER / 2.0);
    sites.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    sites.truncate(MOST_SITES);
    sites
}

/// For a token that is at no gap.
fn of_token(token: &Token, interior: &Interior, floor: &Floor) -> Option<Site> {
    let site = |pixel, weight: f64| Site {
        pixel,
        origin: Origin::Marks,
        weight: weight * token.weight,
        order: token.order,
    };
    if token.is_inside {
        let pixel = floor_for(token.blot.center(), 2.0 * token.blot.area as f64, interior, floor);
        let is_in_a_wall =
            interior.body.is_thick() && token.distance_to(pixel) > ON_THE_FLOOR * interior.corridor();
        return Some(site(pixel, if is_in_a_wall { TOKEN_IN_A_WALL } else { TOKEN }));
    }
    let reach = NEAR * interior.corridor();
    let beside = flood(&mut floor.large.inverted(), token.blot.points())
        .take_while(|&pixel| distance(pixel, token.blot.center()) < token.blot.length() + reach)
        .flat_map(neighbors)
        .find(|&(x, y)| floor.large.get(x, y))?;
    (token.distance_to(beside) < reach).then(|| site(beside, LABEL))
}

/// The floor nearest the centroid, or else a clearing beside it. A figure at the centre may have rooms of its own.
fn center(interior: &Interior, floor: &Floor) -> Option<Pixel> {
    let reach = OFF_CENTER * interior.bounds.size().min_side();
    let near = || floor.large.points().filter(|&pixel| distance(pixel, interior.center) < reach);
    let widest = || near().max_by_key(|&(x, y)| interior.from_walls.at(x, y));
    let beside = (!is_clearing(interior.center, CLEARING, interior)).then(widest).flatten();
    let clearing = beside.filter(|&pixel| is_clearing(pixel, CLEARING_OFF_CENTER, interior));
    clearing.or_else(|| nearest_of(floor.large.points(), interior.center))
}

/// Whether the floor at a pixel is so many `times` as wide as a corridor.
fn is_clearing((x, y): Pixel, times: f64, interior: &Interior) -> bool {
    interior.inside.get(x, y)
        && f64::from(interior.from_walls.at(x, y)) > times * f64::from(interior.half_width)
}

fn center_weight(interior: &Interior, has_door: bool) -> f64 {
    if has_door && is_clearing(interior.center, CLEARING, interior) {
        MARKED_CENTER
    } else if has_door && is_round(interior) {
        ROUND_CENTER
    } else {
        BARE_CENTER
    }
}

fn is_round(interior: &Interior) -> bool {
    let ellipse = interior.bounds.to_ellipse();
    let (center, radii) = (ellipse.center(), interior.bounds.size() / 2.0);
    let is_within = |&pixel: &Pixel| {
        let offset = point(pixel) - center;
        (offset.x / radii.width).powi(2) + (offset.y / radii.height).powi(2) <= 1.0
    };
    let within = interior.inside.points().filter(is_within).count() as f64;
    within > ROUND * ellipse.area().max(interior.inside.count() as f64)
}
