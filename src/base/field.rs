//! A number at each point of a plane, kept as pixels. Its arithmetic gives the same result on every machine.

use kurbo::{Point, Size, Vec2};

use super::job;

/// Three box blurs in a row are nearly a Gaussian.
const BOXES: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Field {
    pub width: usize,
    pub height: usize,
    /// Pixels to a unit of the plane.
    pub density: f64,
    pub values: Vec<f32>,
}

impl Field {
    /// The `value` at the middle of each pixel, in reading order.
    pub fn from_fn(extent: Size, density: f64, mut value: impl FnMut(Point) -> f32) -> Self {
        let [width, height] =
            [extent.width, extent.height].map(|side| ((side * density).ceil() as usize).max(1));
        let values = (0..width * height).map(|index| {
            job::checkpoint(index);
            value(Point::new(
                ((index % width) as f64 + 0.5) / density,
                ((index / width) as f64 + 0.5) / density,
            ))
        });
        Self { width, height, density, values: values.collect() }
    }

    pub fn map(&self, change: impl Fn(f32) -> f32) -> Self {
        Self { values: self.values.iter().map(|&value| change(value)).collect(), ..*self }
    }

    /// Pixel by pixel, with a field of the same size.
    pub fn with(&self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self {
            values: self.values.iter().zip(&other.values).map(|(&a, &b)| combine(a, b)).collect(),
            ..*self
        }
    }

    /// The pixel that holds a `point`, or is nearest to it.
    pub fn index(&self, point: Point) -> usize {
        let [x, y] = [point.x, point.y].map(|at| (at * self.density) as usize);
        y.min(self.height - 1) * self.width + x.min(self.width - 1)
    }

    /// Interpolated between the four pixels round the `point`.
    pub fn at(&self, point: Point) -> f64 {
        let between = |at: f64, count: usize| {
            let at = (at * self.density - 0.5).clamp(0.0, (count - 1) as f64);
            (at as usize, (at as usize + 1).min(count - 1), at - (at as usize) as f64)
        };
        let ((left, right, across), (top, bottom, down)) =
            (between(point.x, self.width), between(point.y, self.height));
        let row = |y: usize| {
            let [a, b] = [left, right].map(|x| f64::from(self.values[y * self.width + x]));
            a + (b - a) * across
        };
        row(top) + (row(bottom) - row(top)) * down
    }

    pub fn gradient(&self, point: Point) -> Vec2 {
        let step = 0.5 / self.density;
        let slope = |offset: Vec2| (self.at(point + offset) - self.at(point - offset)) * self.density;
        Vec2::new(slope(Vec2::new(step, 0.0)), slope(Vec2::new(0.0, step)))
    }

    /// A Gaussian blur, whose deviation is in the plane's units. It costs the same at any size.
    pub fn blurred(&self, deviation: f64) -> Self {
        let pixels = deviation * self.density;
        let radius = ((pixels * pixels + 0.25).sqrt() - 0.5).round().max(1.0) as usize;
        let mut blurred = self.clone();
        let (mut line, mut sums) = (Vec::new(), Vec::new());
        for (lines, length, between, along) in
            [(self.height, self.width, self.width, 1), (self.width, self.height, 1, self.width)]
        {
            for first in (0..lines).map(|number| number * between) {
                job::checkpoint(0);
                line.clear();
                line.extend((0..length).map(|place| f64::from(blurred.values[first + place * along])));
                (0..BOXES).for_each(|_| box_blur(&mut line, radius, &mut sums));
                (0..length).for_each(|place| blurred.values[first + place * along] = line[place] as f32);
            }
        }
        blurred
    }
}

/// At an end, the box shrinks to what lies inside.
fn box_blur(line: &mut [f64], radius: usize, sums: &mut Vec<f64>) {
    sums.clear();
    sums.push(0.0);
    sums.extend(line.iter().scan(0.0, |sum, value| {
        *sum += value;
        Some(*sum)
    }));
    let length = line.len();
    for (place, value) in line.iter_mut().enumerate() {
        let (from, to) = (place.saturating_sub(radius), (place + radius + 1).min(length));
        *value = (sums[to] - sums[from]) / (to - from) as f64;
    }
}
