//! Taking a picture apart: its whole shape, the inside where a maze can go, and details such as eyes.

use kurbo::{BezPath, Point, Rect, Size};

use super::trace::trace;
use crate::base::bitmap::{Bitmap, Touch, bounds_of};
use crate::base::clearance::{Clearance, PIXEL};

/// Gaps in an outline of up to twice this share of the picture's span are closed.
const GAP: f64 = 0.016;
/// A patch of ink inside a picture is a detail if it spans less than this share of the picture.
const LARGEST_DETAIL: f64 = 0.27;
/// More patches than this are a pattern, such as seeds or spots, and a maze may run over them.
const MOST_DETAILS: usize = 5;

/// A picture in two tones. Both have the same size, and the figure touches all four sides.
#[derive(Debug, PartialEq)]
pub(crate) struct Tones {
    /// The pixels that are not background.
    pub figure: Bitmap,
    /// The dark pixels of the figure.
    pub ink: Bitmap,
    /// The width of the outline that is drawn round the figure, in pixels.
    pub rim: u16,
    /// Whether what the figure encloses belongs to it, as in a line drawing, or is a hole, as in a letter.
    pub is_outline: bool,
    /// The box of an ellipse round its face, where that is known.
    pub face: Option<Rect>,
}

/// The layers that a picture is printed in behind a maze, bottom first. Lengths are in its pixels.
pub(crate) struct Plates {
    pub size: Size,
    /// The whole shape, in the walls' colour. The rim that `inside` leaves uncovered is the picture's outline.
    pub body: BezPath,
    /// The shape less its rim, in a light tint.
    pub inside: BezPath,
    /// The picture's own lines, where they cross the inside.
    pub pattern: BezPath,
    /// Small features such as eyes, and the lines of a face. The maze keeps clear of them.
    pub details: BezPath,
    /// The pixels of the body.
    pub solid: Bitmap,
    /// The pixels of the small features.
    pub features: Bitmap,
    /// How far each pixel is from the outline or a detail.
    room: Clearance,
    face: Option<Rect>,
}

impl Plates {
    pub fn of(tones: &Tones) -> Self {
        let Tones { figure, ink, rim, is_outline, face } = tones;
        let like =
            |is_set: &dyn Fn(usize, usize) -> bool| Bitmap::from_fn(figure.width, figure.height, is_set);
        let solid = if *is_outline { filled(figure) } else { figure.clone() };
        let depth = depth_in(&solid);
        let inside = like(&|x, y| depth.at(x, y) > rim * PIXEL);
        let features = details(ink, &inside, *rim);
        // A picture that is dark all over has no lines of its own.
        let has_lines = *is_outline || ink != figure;
        let lines = like(&|x, y| has_lines && ink.get(x, y) && inside.get(x, y));
        Self {
            size: Size::new(figure.width as f64, figure.height as f64),
            body: trace(&solid),
            pattern: trace(&lines),
            details: trace(&with_face(&features, &lines, *face)),
            room: depth_in(&like(&|x, y| inside.get(x, y) && !features.get(x, y))),
            inside: trace(&inside),
            solid,
            features,
            face: *face,
        }
    }

    pub fn has_face(&self) -> bool {
        self.face.is_some()
    }

    /// Whether a point is on its face, or within about `reach` of it.
    pub fn is_on_face(&self, point: Point, reach: f64) -> bool {
        self.face.is_some_and(|face| is_in_ellipse(face.inset(reach), point))
    }

    /// The radius of the largest circle round a point that lies inside and covers no detail.
    pub fn room_at(&self, point: Point) -> f64 {
        let is_within = self.size.to_rect().contains(point);
        if is_within {
            f64::from(self.room.at(point.x as usize, point.y as usize)) / f64::from(PIXEL)
        } else {
            0.0
        }
    }
}

fn is_in_ellipse(bounds: Rect, point: Point) -> bool {
    let offset = point - bounds.center();
    (offset.x / bounds.width()).powi(2) + (offset.y / bounds.height()).powi(2) < 0.25
}

/// The `features`, and each blot of the `lines` that lies largely on the face, such as a snout or the patch round an eye.
fn with_face(features: &Bitmap, lines: &Bitmap, face: Option<Rect>) -> Bitmap {
    let (mut all, mut unseen) = (features.clone(), lines.clone());
    for (face, first) in face.into_iter().flat_map(|face| lines.points().map(move |first| (face, first))) {
        let blot = unseen.take_blot(first);
        if 3 * blot.iter().filter(|&&(x, y)| is_in_ellipse(face, Point::new(x as f64, y as f64))).count()
            > blot.len()
        {
            for (x, y) in blot {
                all.set(x, y);
            }
        }
    }
    all
}

/// How far each pixel is from the nearest that is clear or at the edge.
pub(super) fn depth_in(set: &Bitmap) -> Clearance {
    let Bitmap { width, height, .. } = *set;
    let is_edge = |x, y| x == 0 || y == 0 || x + 1 == width || y + 1 == height;
    Clearance::from(&Bitmap::from_fn(width, height, |x, y| is_edge(x, y) || !set.get(x, y)))
}

/// The figure and all that it encloses.
pub(super) fn filled(figure: &Bitmap) -> Bitmap {
    let gap = (GAP * figure.width.max(figure.height) as f64) as usize;
    let (margin, reach) = (gap + 2, gap as u16 * PIXEL);
    let (width, height) = (figure.width + 2 * margin, figure.height + 2 * margin);
    let padded =
        Bitmap::from_fn(width, height, |x, y| figure.get(x.wrapping_sub(margin), y.wrapping_sub(margin)));
    let distance = Clearance::from(&padded);
    let mut outside = Bitmap::new(width, height);
    Bitmap::from_fn(width, height, |x, y| distance.at(x, y) > reach)
        .drain((0, 0), Touch::Sides, |x, y| outside.set(x, y));
    let depth = Clearance::from(&outside);
    Bitmap::from_fn(figure.width, figure.height, |x, y| {
        figure.get(x, y) || depth.at(x + margin, y + margin) > reach
    })
}

/// The few small blots of `ink` that lie wholly `inside`, and the few patches of it that are thicker than a line.
fn details(ink: &Bitmap, inside: &Bitmap, rim: u16) -> Bitmap {
    let like = |is_set: &dyn Fn(usize, usize) -> bool| Bitmap::from_fn(ink.width, ink.height, is_set);
    let (depth, thick) = (depth_in(ink), 8 * rim * PIXEL / 5);
    let from_cores = Clearance::from(&like(&|x, y| depth.at(x, y) > thick));
    let patches = like(&|x, y| ink.get(x, y) && from_cores.at(x, y) <= thick);
    let largest = (LARGEST_DETAIL * ink.width.max(ink.height) as f64) as usize;
    let is_detail = |blot: &Vec<(usize, usize)>| {
        bounds_of(blot.iter().copied())
            .is_some_and(|[_, _, width, height]| (8..largest).contains(&width.max(height)))
            && blot.iter().all(|&(x, y)| inside.get(x, y))
    };
    let mut details = like(&|_, _| false);
    for set in [ink, &patches] {
        let mut unseen = set.clone();
        let blots: Vec<_> = set.points().map(|first| unseen.take_blot(first)).filter(is_detail).collect();
        if blots.len() <= MOST_DETAILS {
            blots.into_iter().flatten().for_each(|(x, y)| details.set(x, y));
        }
    }
    details
}
