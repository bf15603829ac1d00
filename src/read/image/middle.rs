//! The way between two pixels, down the middle of the corridors.

use std::collections::BinaryHeap;

use kurbo::{Line, ParamCurveNearest, Point, Vec2};

use crate::base::bitmap::{Bitmap, Pixel};
use crate::base::job;
use crate::base::packed::Packed;

const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// A step costs more with less `clearance` from the walls, so that a way keeps to the middle.
pub(super) fn step_cost(clearance: u16) -> u64 {
    1 + u64::from((1 << 28) / u32::from(clearance.max(1)).pow(2))
}

/// Dijkstra's cheapest way over the `floor` from a pixel to any of the `goals`.
pub(super) fn cheapest_way(
    floor: &Bitmap,
    cost_of: impl Fn(Pixel) -> u64,
    start: Pixel,
    goals: &[Pixel],
) -> Option<Vec<Pixel>> {
    let step = |(x, y): Pixel, side: usize| {
        (x.wrapping_add_signed(STEPS[side].0), y.wrapping_add_signed(STEPS[side].1))
    };
    let (mut unreached, mut ways_back) = (floor.clone(), Packed::new(2, floor.width * floor.height));
    let mut is_goal = Bitmap::new(floor.width, floor.height);
    for &(x, y) in goals {
        is_goal.set(x, y);
    }
    // One number is compared much faster than three. The highest has the lowest cost.
    let entry = |cost: u64, (x, y): Pixel| u128::from(!cost) << 64 | (x as u128) << 32 | y as u128;
    let mut open = BinaryHeap::from([entry(0, start)]);
    unreached.clear(start.0, start.1);
    // The cost is the pixel's own, whichever way it is entered, so the first way in is the cheapest.
    let goal = loop {
        let next = open.pop()?;
        let (cost, here) = (!(next >> 64) as u64, ((next >> 32) as u32 as usize, next as u32 as usize));
        job::checkpoint(here.1 * floor.width + here.0);
        if is_goal.get(here.0, here.1) {
            break here;
        }
        for side in 0..4 {
            let (x, y) = step(here, side);
            if unreached.get(x, y) {
                unreached.clear(x, y);
                ways_back.set(y * floor.width + x, side ^ 2);
                open.push(entry(cost.saturating_add(cost_of((x, y))), (x, y)));
            }
        }
    };
    let back =
        |&here: &Pixel| (here != start).then(|| step(here, ways_back.get(here.1 * floor.width + here.0)));
    let mut way: Vec<_> = std::iter::successors(Some(goal), back).collect();
    way.reverse();
    Some(way)
}

/// Takes the stairs out of a line: each point becomes the mean of those within `reach` of it along the line.
pub(super) fn smoothed(points: &[Point], reach: usize) -> Vec<Point> {
    let mean = |index: usize| {
        let reach = reach.min(index).min(points.len() - 1 - index);
        let sum =
            points[index - reach..=index + reach].iter().fold(Vec2::ZERO, |sum, point| sum + point.to_vec2());
        (sum / (2 * reach + 1) as f64).to_point()
    };
    (0..points.len()).map(mean).collect()
}

/// The ends and the turns of a line, which then strays from it by no more than `tolerance`.
pub(super) fn turns(points: &[Point], tolerance: f64) -> Vec<Point> {
    /// A straight stretch is checked at about this many of its points.
    const CHECKS: usize = 16;
    let (mut kept, mut from) = (points[..points.len().min(1)].to_vec(), 0);
    for to in 2..points.len() {
        let line = Line::new(points[from], points[to]);
        let mut between = points[from..to].iter().rev().step_by((to - from).div_ceil(CHECKS));
        if between.any(|&point| line.nearest(point, 0.0).distance_sq > tolerance * tolerance) {
            from = to - 1;
            kept.push(points[from]);
        }
    }
    kept.extend(points.last().filter(|_| points.len() > 1));
    kept
}
