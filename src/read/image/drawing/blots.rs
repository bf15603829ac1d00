//! The separate pieces of a bitmap.

use std::collections::VecDeque;
use std::ops::Range;

use kurbo::{Point, Rect};

use crate::base::bitmap::{Bitmap, Pixel, Touch, bounds_of, neighbors};
use crate::base::clearance::Clearance;
use crate::base::job;

/// A ring encloses this share of what lies between its parts.
const ENCLOSED: f64 = 0.8;
/// What lies within this share of its box's sides is a blot's outline, and adds nothing to its intricacy.
const RIM: f64 = 0.15;

#[derive(Clone)]
pub(super) struct Blot {
    /// Each is some columns of a row.
    runs: Vec<(Range<usize>, usize)>,
    /// In pixels.
    pub area: usize,
    pub bounds: Rect,
}

impl Blot {
    pub fn all(bitmap: &Bitmap, touch: Touch) -> Vec<Self> {
        let (mut unseen, mut first) = (bitmap.clone(), (0, 0));
        std::iter::from_fn(|| {
            let mut runs = Vec::new();
            first = unseen.next_from(first)?;
            unseen.drain_runs(first, touch, |columns, y| runs.push((columns, y)));
            Self::of_runs(runs)
        })
        .collect()
    }

    pub fn of(pixels: impl Iterator<Item = Pixel>) -> Option<Self> {
        Self::of_runs(pixels.map(|(x, y)| (x..x + 1, y)).collect())
    }

    fn of_runs(runs: Vec<(Range<usize>, usize)>) -> Option<Self> {
        let ends = runs.iter().flat_map(|(columns, y)| [(columns.start, *y), (columns.end - 1, *y)]);
        let [left, top, width, height] = bounds_of(ends)?.map(|length| length as f64);
        let area = runs.iter().map(|(columns, _)| columns.len()).sum();
        Some(Self { runs, area, bounds: Rect::from_origin_size((left, top), (width, height)) })
    }

    pub fn contains(&self, (x, y): Pixel) -> bool {
        self.runs.iter().any(|(columns, row)| *row == y && columns.contains(&x))
    }

    /// The middle of its box.
    pub fn center(&self) -> Pixel {
        (self.bounds.center().x as usize, self.bounds.center().y as usize)
    }

    pub fn points(&self) -> impl Iterator<Item = Pixel> + Clone {
        self.runs.iter().flat_map(|(columns, y)| columns.clone().map(|x| (x, *y)))
    }

    /// The diagonal of its box.
    pub fn length(&self) -> f64 {
        self.bounds.size().to_vec2().hypot2().sqrt()
    }

    /// The length of its edge, in the `bitmap` that it is a piece of.
    pub fn perimeter(&self, bitmap: &Bitmap) -> usize {
        let edge = |(columns, y): &(Range<usize>, usize)| {
            2 + bitmap.count_clear(columns, y.wrapping_sub(1)) + bitmap.count_clear(columns, y + 1)
        };
        self.runs.iter().map(edge).sum()
    }

    /// The length of its edge, away from the sides of its box. A maze has far more than a line, a frame or a blob.
    pub fn intricacy(&self, bitmap: &Bitmap) -> f64 {
        let core = self.bounds.inflate(-RIM * self.bounds.width(), -RIM * self.bounds.height());
        let [left, top, right, bottom] = [core.x0, core.y0, core.x1, core.y1].map(|at| at.ceil() as usize);
        let edge = |(columns, y): &(Range<usize>, usize)| {
            let within = columns.start.max(left)..columns.end.min(right);
            usize::from(within.contains(&(columns.end - 1))) + bitmap.count_clear(&within, y + 1)
        };
        self.runs.iter().filter(|(_, y)| (top..bottom).contains(y)).map(edge).sum::<usize>() as f64
    }

    /// How often its edge has more ink within `reach`, to the right or below. Writing is full of such places.
    pub fn tangles(&self, bitmap: &Bitmap, reach: usize) -> usize {
        let is_tangle = |(x, y): Pixel, (right, down): Pixel| {
            let is_ink = |steps: usize| bitmap.get(x + steps * right, y + steps * down);
            !is_ink(1) && (2..=reach).any(is_ink)
        };
        self.points()
            .map(|pixel| usize::from(is_tangle(pixel, (1, 0))) + usize::from(is_tangle(pixel, (0, 1))))
            .sum()
    }

    /// Whether there is no way out from a pixel, past this blot.
    pub fn encloses(&self, like: &Bitmap, pixel: Pixel) -> bool {
        let within = Self::all(&painted(like, [self]).inverted().joined_to(pixel), Touch::Sides);
        within.iter().all(|room| self.bounds.inflate(-1.0, -1.0).contains_rect(room.bounds))
    }

    /// Whether it encloses most of what lies between its parts.
    pub fn is_a_ring(&self, like: &Bitmap) -> bool {
        let own = painted(like, [self]);
        holes(&own).count() as f64 > ENCLOSED * spanned(&own).without(&own).count() as f64
    }

    /// The pixel that is nearest to its middle.
    pub fn middle(&self) -> Pixel {
        let center = self.bounds.center();
        let distance =
            |&(x, y): &Pixel| center.distance_squared((x as f64 + 0.5, y as f64 + 0.5).into()).to_bits();
        let nearest = |(columns, y): &(Range<usize>, usize)| {
            (((center.x - 0.5) as usize).clamp(columns.start, columns.end - 1), *y)
        };
        self.runs.iter().map(nearest).min_by_key(distance).unwrap_or_default()
    }
}

/// The pixels of some `blots`, on a bitmap as large as `like`.
pub(super) fn painted<'a>(like: &Bitmap, blots: impl IntoIterator<Item = &'a Blot>) -> Bitmap {
    let mut bitmap = Bitmap::new(like.width, like.height);
    blots
        .into_iter()
        .flat_map(|blot| &blot.runs)
        .for_each(|(columns, y)| bitmap.set_run(columns.clone(), *y));
    bitmap
}

/// All within `reach` of some `pixels`, in the units of a [`Clearance`], on a bitmap as large as `like`.
pub(super) fn band_round(like: &Bitmap, pixels: impl Iterator<Item = Pixel>, reach: u16) -> Bitmap {
    let mut line = Bitmap::new(like.width, like.height);
    pixels.for_each(|(x, y)| line.set(x, y));
    Clearance::from(&line).within(reach)
}

/// The outermost pixels of a bitmap as large as `like`.
pub(super) fn border(like: &Bitmap) -> Bitmap {
    let core = Bitmap::new(like.width.saturating_sub(2), like.height.saturating_sub(2)).inverted();
    core.window((-1, -1), like.width, like.height).inverted()
}

/// All that a `shape` encloses.
pub(super) fn holes(shape: &Bitmap) -> Bitmap {
    let (width, height) = (shape.width, shape.height);
    let clear = shape.window((-1, -1), width + 2, height + 2).inverted();
    clear.clone().without(&clear.joined_to((0, 0))).window((1, 1), width, height)
}

/// How deep each pixel lies in a `shape`. The picture's border is outside it.
pub(super) fn from_outside(shape: &Bitmap) -> Clearance {
    Clearance::from(&shape.inverted().or(&border(shape)))
}

pub(super) fn distance(a: Pixel, b: Pixel) -> f64 {
    point(a).distance_squared(point(b)).sqrt()
}

pub(super) fn point((x, y): Pixel) -> Point {
    Point::new(x as f64, y as f64)
}

/// The `first` pixels and then all those of `unseen` that they lead to, the nearest first, each with its steps.
pub(super) fn flood_with_steps(
    unseen: &mut Bitmap,
    first: impl IntoIterator<Item = Pixel>,
) -> impl Iterator<Item = (Pixel, usize)> {
    let mut pending: VecDeque<_> = first.into_iter().map(|pixel| (pixel, 0)).collect();
    std::iter::from_fn(move || {
        let (pixel, steps) = pending.pop_front()?;
        job::checkpoint(pixel.1 * unseen.width + pixel.0);
        for (x, y) in neighbors(pixel) {
            if unseen.get(x, y) {
                unseen.clear(x, y);
                pending.push_back(((x, y), steps + 1));
            }
        }
        Some((pixel, steps))
    })
}

pub(super) fn flood(
    unseen: &mut Bitmap,
    first: impl IntoIterator<Item = Pixel>,
) -> impl Iterator<Item = Pixel> {
    flood_with_steps(unseen, first).map(|(pixel, _)| pixel)
}

/// All that has a wall both above and below it, or on both sides.
pub(super) fn spanned(walls: &Bitmap) -> Bitmap {
    let (mut rows, mut columns) = (vec![(usize::MAX, 0); walls.height], vec![(usize::MAX, 0); walls.width]);
    for (run, y) in walls.runs() {
        rows[y] = (rows[y].0.min(run.start), run.end - 1);
        columns[run].iter_mut().for_each(|column| *column = (column.0.min(y), y));
    }
    Bitmap::from_fn(walls.width, walls.height, |x, y| {
        (rows[y].0..=rows[y].1).contains(&x) || (columns[x].0..=columns[x].1).contains(&y)
    })
}
