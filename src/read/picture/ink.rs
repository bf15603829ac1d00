//! Which pixels are walls and which are marks, and how wide things are.

use crate::Result;
use crate::bitmap::Bitmap;
use crate::decode::{Pixels, lightness};
use crate::error::invalid;

pub(super) struct Ink {
    pub walls: Bitmap,
    /// The middles of the green patches and of the red ones. Both are empty unless neither is.
    pub starts: Vec<(usize, usize)>,
    pub goals: Vec<(usize, usize)>,
}

fn is_red([red, green, blue, alpha]: [u8; 4]) -> bool {
    alpha > 127 && i32::from(red) - i32::from(green.max(blue)) > 60
}

fn is_green([red, green, blue, alpha]: [u8; 4]) -> bool {
    alpha > 127 && i32::from(green) - i32::from(red.max(blue)) > 45
}

impl Ink {
    pub fn of(pixels: &Pixels, invert: bool) -> Result<Self> {
        let count = |test: &dyn Fn([u8; 4]) -> bool| pixels.sample().filter(|&pixel| test(pixel)).count();
        let total = count(&|_| true);
        // On a clear ground, walls of any one colour are what is not clear.
        let (clear, opaque_light) =
            (count(&|pixel| pixel[3] < 128), count(&|pixel| pixel[3] >= 128 && lightness(pixel) > 160));
        let is_stencil = clear * 5 > total && opaque_light * 10 > (total - clear) * 9;
        let value = |pixel: [u8; 4]| if is_stencil { 255 - pixel[3] } else { lightness(pixel) };
        let (dark, light) = pixels.tones(value);
        let contrast = light - dark;
        let in_between =
            count(&|pixel| (dark + 0.3 * contrast..light - 0.3 * contrast).contains(&value(pixel).into()));
        if contrast < 24.0 || in_between * 100 > total * 28 {
            return Err(invalid!(
                "no maze was found in this picture; it needs clear walls on a plain ground"
            ));
        }
        // Soft edges count as wall, so that a thin line never leaks.
        let dark_walls = pixels.bitmap(|pixel| f64::from(value(pixel)) < light - 0.38 * contrast);
        let is_light_on_dark = invert || is_dark_ground(&dark_walls);
        let is_wall = |pixel| match f64::from(value(pixel)) {
            value if is_light_on_dark => value > dark + 0.38 * contrast,
            value => value < light - 0.38 * contrast,
        };
        let mut walls = if is_light_on_dark { pixels.bitmap(is_wall) } else { dark_walls };

        // Red and green are marks or a route, unless they are what the walls are drawn in.
        let mut patches = [is_green, is_red].map(|is_colored| {
            let is_the_walls = count(&|pixel| is_wall(pixel) && is_colored(pixel)) * 10 > count(&is_wall) * 7;
            let colored = pixels.bitmap(|pixel| !is_the_walls && is_colored(pixel));
            colored.points().for_each(|(x, y)| walls.clear(x, y));
            middles(colored)
        });
        if patches.iter().any(Vec::is_empty) {
            patches = [Vec::new(), Vec::new()];
        }
        let [starts, goals] = patches;
        Ok(Self { walls, starts, goals })
    }
}

/// Whether the dark is a ground with light lines on it: it is most of the picture, its gaps are far
/// thinner than it is, and no gap opens on the picture's edge, as an entrance would.
fn is_dark_ground(dark: &Bitmap) -> bool {
    let (right, bottom) = (dark.width - 1, dark.height - 1);
    let is_framed = (0..=right).all(|x| dark.get(x, 0) && dark.get(x, bottom))
        && (0..=bottom).all(|y| dark.get(0, y) && dark.get(right, y));
    is_framed && {
        let (thickness, gap) = usual_widths(dark);
        thickness >= 2 * gap && thickness > 2
    }
}

/// The middle of each patch, leaving out flecks far smaller than the largest.
fn middles(mut colored: Bitmap) -> Vec<(usize, usize)> {
    let blots: Vec<_> = colored
        .clone()
        .points()
        .map(|first| colored.take_blot(first))
        .filter(|blot| !blot.is_empty())
        .collect();
    let largest = blots.iter().map(Vec::len).max().unwrap_or(0);
    let middle = |blot: &Vec<(usize, usize)>| {
        let (x, y) = blot.iter().fold((0, 0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
        (x / blot.len(), y / blot.len())
    };
    blots.iter().filter(|blot| blot.len() * 4 >= largest).map(middle).collect()
}

/// How many runs there are of each length, across and down: of ink, and of floor between ink.
pub(super) fn run_lengths(ink: &Bitmap) -> [Vec<usize>; 2] {
    const LINES: usize = 400;
    let mut counts = [0; 2].map(|_| vec![0; ink.width.max(ink.height) + 1]);
    let mut scan = |length: usize, is_ink: &dyn Fn(usize) -> bool| {
        let mut start = 0;
        for at in (1..=length).filter(|&at| is_ink(at) != is_ink(at - 1)) {
            if start > 0 || is_ink(0) {
                counts[usize::from(is_ink(at))][at - start] += 1;
            }
            start = at;
        }
    };
    // An odd step never falls in time with the rows of a grid of tiles.
    (0..ink.height).step_by(ink.height / LINES | 1).for_each(|y| scan(ink.width, &|x| ink.get(x, y)));
    (0..ink.width).step_by(ink.width / LINES | 1).for_each(|x| scan(ink.height, &|y| ink.get(x, y)));
    counts
}

/// The usual thickness of a wall, and the usual width of a corridor.
pub(super) fn usual_widths(ink: &Bitmap) -> (usize, usize) {
    let [wall, corridor] = run_lengths(ink).map(|counts| {
        // The shortest length that is common: longer runs go along a wall or a corridor, not across it.
        let most = counts.iter().copied().max().unwrap_or(0);
        counts.iter().position(|&count| count > 0 && count * 2 >= most).unwrap_or(0)
    });
    (wall, corridor)
}

/// The box round the maze, without the title, the page number and whatever else lies apart from it.
pub(super) fn main_bounds(ink: &Bitmap) -> Option<[usize; 4]> {
    let mut unseen = ink.clone();
    let boxes =
        ink.points().filter_map(|first| crate::bitmap::bounds_of(unseen.take_blot(first).into_iter()));
    let mut boxes: Vec<[usize; 4]> = boxes.collect();
    boxes.sort_by_key(|&[.., width, height]| std::cmp::Reverse(width + height));
    let (&largest, others) = boxes.split_first()?;
    let main = others.iter().fold(largest, |[left, top, width, height], &[x, y, w, h]| {
        let overlaps = x < left + width && left < x + w && y < top + height && top < y + h;
        let is_large = w * 10 >= largest[2] * 7
            || h * 10 >= largest[3] * 7
            || w.min(h) * 4 >= largest[2].min(largest[3]);
        let is_inside =
            (left..left + width).contains(&(x + w / 2)) && (top..top + height).contains(&(y + h / 2));
        if !(is_large || overlaps && is_inside && (w + h) * 8 > width + height) {
            return [left, top, width, height];
        }
        let (right, bottom) = ((left + width).max(x + w), (top + height).max(y + h));
        [left.min(x), top.min(y), right - left.min(x), bottom - top.min(y)]
    });
    Some(main)
}
