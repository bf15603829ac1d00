//! A user's picture in a few flat colours, so that it can be drawn as shapes in any format.

use std::collections::BTreeMap;

use super::icon::{Painting, Rgb};
use super::trace::trace;
use crate::base::bitmap::Bitmap;
use crate::base::order;

const MOST_COLORS: usize = 32;
/// Colours that are nearer than this, in their three channels together, count as one.
const ALIKE: u32 = 30;
/// A colour needs this many pixels, or it is noise.
const LEAST_PIXELS: u32 = 12;
/// A pixel on an edge is a blend of two colours. It takes one of those of the flat pixels this near to it.
const REACH: usize = 3;

/// Each pixel as a place in a palette.
#[derive(PartialEq)]
pub(crate) struct Swatches {
    /// The commonest comes first.
    pub palette: Vec<Rgb>,
    pub width: usize,
    /// Row by row. Any number past the palette is the background.
    pub pixels: Vec<u8>,
}

impl Swatches {
    /// The colours of the pixels that are `inside`.
    pub fn of(inside: &Bitmap, color_at: impl Fn(usize, usize) -> Rgb) -> Self {
        let Bitmap { width, height, .. } = *inside;
        let flat = Bitmap::from_fn(width, height, |x, y| {
            let is_like =
                |(x2, y2)| inside.get(x2, y2) && 3 * distance(color_at(x, y), color_at(x2, y2)) < ALIKE;
            inside.get(x, y) && [(x + 1, y), (x, y + 1)].into_iter().all(is_like)
        });
        let palette = commonest(flat.points().map(|(x, y)| color_at(x, y)));
        let nearest = |color: Rgb, among: &mut dyn Iterator<Item = u8>| {
            among.min_by_key(|&index| distance(color, palette[usize::from(index)]))
        };
        let mut first = vec![u8::MAX; width * height];
        for (x, y) in inside.points() {
            first[y * width + x] = nearest(color_at(x, y), &mut (0..palette.len() as u8)).unwrap_or(u8::MAX);
        }
        let mut pixels = first.clone();
        for (x, y) in inside.points().filter(|&(x, y)| !flat.get(x, y)) {
            let span = |middle: usize| middle.saturating_sub(REACH)..=middle + REACH;
            let round = span(y).flat_map(|y| span(x).map(move |x| (x, y))).filter(|&(x, y)| flat.get(x, y));
            let mut beside = round.map(|(x, y)| first[y * width + x]).filter(|&index| index != u8::MAX);
            // A thin line has no flat pixels, but is far from the colours beside it.
            let is_near = |&index: &u8| distance(color_at(x, y), palette[usize::from(index)]) < 8 * ALIKE;
            if let Some(index) = nearest(color_at(x, y), &mut beside).filter(is_near) {
                pixels[y * width + x] = index;
            }
        }
        Self { palette, width, pixels }
    }

    /// Each colour's shape also lies under all the later ones, so that no gap shows between two.
    pub fn painting(&self) -> Painting {
        let layer = |(index, &color): (usize, &Rgb)| {
            let is_set =
                |x, y| (index..self.palette.len()).contains(&usize::from(self.pixels[y * self.width + x]));
            (trace(&Bitmap::from_fn(self.width, self.pixels.len() / self.width, is_set)), color)
        };
        Painting(self.palette.iter().enumerate().map(layer).filter(|(shape, _)| !shape.is_empty()).collect())
    }
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

/// The commonest colours that differ from each other. If there are too many, they must differ by more.
fn commonest(colors: impl Iterator<Item = Rgb>) -> Vec<Rgb> {
    let mut bins = BTreeMap::<Rgb, (u32, [u32; 3])>::new();
    for color in colors {
        let (count, sums) = bins.entry(color.map(|channel| channel >> 3)).or_default();
        *count += 1;
        sums.iter_mut().zip(color).for_each(|(sum, channel)| *sum += u32::from(channel));
    }
    let mut bins: Vec<_> = bins.into_values().filter(|&(count, _)| count >= LEAST_PIXELS).collect();
    order::sort_by_key(&mut bins, |&(count, _)| u32::MAX - count);
    let apart_by = |least: u32| {
        let mut palette: Vec<Rgb> = Vec::new();
        for color in bins.iter().map(|(count, sums)| sums.map(|sum| (sum / count) as u8)) {
            if palette.iter().all(|&taken| distance(taken, color) >= least) {
                palette.push(color);
            }
        }
        palette
    };
    (ALIKE..).step_by(10).map(apart_by).find(|palette| palette.len() <= MOST_COLORS).unwrap_or_default()
}
