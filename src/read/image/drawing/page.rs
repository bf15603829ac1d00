//! Finding the page in a photograph of a desk, or in a screenshot, so that a keyboard or a patterned cloth is not taken for the maze.
//!
//! The margin of a page is an even ring with much detail inside it, and is lighter than what lies round it.

use image::RgbaImage;
use kurbo::{Rect, Size};

use super::blots::{Blot, holes, painted};
use super::given::Request;
use super::guess::Guess;
use super::light::Channels;
use super::plane::mean;
use super::scene::Scene;
use super::views::Round;
use super::{filters, rounds};
use crate::base::bitmap::{Pixel, Touch};
use crate::base::clearance::{Clearance, PIXEL};
use crate::read::image::scale::Scale;

/// In pixels: the longer side of the picture that the page is looked for in.
const LONGER_SIDE: usize = 400;
/// Out of 255. The colour of an even stretch changes by no more than one of these from one pixel to the next but one.
/// The first tells a page from a light table. With the others, the edge of a shadow does not break the margin.
const EVEN_LIMITS: [u8; 4] = [10, 18, 28, 40];
/// The box round a page is between these shares of the picture. A larger one leaves too little else to matter.
const PAGE_SHARES: std::ops::Range<f64> = 0.03..0.6;
/// It is at most so many times as long as it is wide. A title bar or a button is longer.
const MOST_OBLONG: f64 = 1.9;
/// At least this share of that box is detail that the margin encloses.
const LEAST_DETAIL: f64 = 0.08;
/// Within so many of those pixels of a page, this percentile of the picture is at most this share as light as its margin.
/// Round a loop of corridor there is more of the same paper.
const TABLE: u16 = 20;
const MOST_OF_TABLE: usize = 70;
const DARKER: f64 = 0.88;
/// So much is kept round the box, as a share of its longer side. What passes for a margin may be a corridor, with the outer
/// wall beyond it.
const SURROUND: f64 = 0.03;
/// A page with so many times less detail than the first is no rival to it.
const PAGE_TO_RIVAL: usize = 2;

pub(super) struct Page {
    /// Its part of the picture, unshrunk.
    pub scale: Scale,
    /// Whether there is another page with nearly as much on it.
    pub has_a_rival: bool,
}

impl Page {
    /// Whether the `scene` of the whole picture shows a maze off this page with more than this `merit`. The page is then
    /// an answer key or an example, in a box.
    pub fn is_outdone(&self, merit: f64, scene: &Scene) -> bool {
        let ((width, height), scale) = (self.scale.dimensions(), scene.given.scale);
        let is_on_page = |&pixel: &Pixel| {
            let (x, y) = self.scale.to_working(scale.to_picture(pixel));
            x < width && y < height
        };
        rounds::guesses(scene, Round::Usual, None).iter().any(|Guess { merit: own, floor, .. }| {
            let room = &floor.rooms[0];
            own.value * scale.factor() > merit && 2 * room.points().filter(is_on_page).count() < room.area
        })
    }
}

/// Of the pages that hold all the named ends, the one with the most detail.
pub(super) fn find(picture: &RgbaImage, request: &Request) -> Option<Page> {
    let whole = Scale::full(picture);
    let small = whole.fitted(LONGER_SIDE);
    let in_picture = |(bounds, detail): (Rect, usize)| (bounds.scale_from_origin(small.factor()), detail);
    let pages: Vec<_> = margins(&small.apply(picture)).into_iter().map(in_picture).collect();
    let holds_the_ends = |bounds: Rect| {
        request.ends.named().all(|(_, end)| bounds.contains((f64::from(end.x), f64::from(end.y))))
    };
    let &(bounds, detail) =
        pages.iter().filter(|page| holds_the_ends(page.0)).max_by_key(|&&(_, detail)| detail)?;
    let has_a_rival =
        pages.iter().any(|&(other, own)| !bounds.contains(other.center()) && PAGE_TO_RIVAL * own > detail);
    let surround = SURROUND * bounds.size().max_side();
    let frame = Rect::new(0.0, 0.0, picture.width().into(), picture.height().into());
    let part = bounds.inflate(surround, surround).intersect(frame).expand();
    let part = [part.x0, part.y0, part.width(), part.height()].map(|length| length as usize);
    Some(Page { scale: Scale { part, ..whole }, has_a_rival })
}

/// The box round each margin, and the pixels of detail that it encloses. One margin may be found several times.
fn margins(pixels: &RgbaImage) -> Vec<(Rect, usize)> {
    let channels = Channels::new(pixels, false);
    let edges = filters::edges(&channels);
    let (detail, lightness) = (edges.above(EVEN_LIMITS[0]), channels.plane(mean));
    let is_page_shaped = |size: Size| {
        PAGE_SHARES.contains(&(size.area() / edges.values.len() as f64))
            && size.max_side() <= MOST_OBLONG * size.min_side()
    };
    let weighed = |stretch: Blot| {
        let own = painted(&detail, [&stretch]);
        let within = holes(&own);
        let count = within.clone().and(&detail).count();
        let is_lighter = || {
            let sheet = within.or(&own);
            let table = Clearance::from(&sheet).within(TABLE * PIXEL).without(&sheet);
            lightness.percentiles(&table, [MOST_OF_TABLE])[0] < DARKER * lightness.percentiles(&own, [50])[0]
        };
        (count as f64 > LEAST_DETAIL * stretch.bounds.area() && is_lighter())
            .then_some((stretch.bounds, count))
    };
    let stretches =
        EVEN_LIMITS.iter().flat_map(|&limit| Blot::all(&edges.above(limit).inverted(), Touch::Sides));
    stretches.filter(|stretch| is_page_shaped(stretch.bounds.size())).filter_map(weighed).collect()
}
