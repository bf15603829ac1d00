//! The lines and outlines of one band, packed into a few bytes a corner.

use std::ops::Range;

use kurbo::Point;

use crate::base::numbers::place_for;

/// A [`Pin`] is in these parts of a pixel.
const PARTS: i32 = 64;

/// A place in the picture. Cells that share a corner share it exactly.
pub(super) type Pin = [i32; 2];
/// A place in a band, in pixels.
pub(super) type Spot = [f32; 2];

#[inline]
pub(super) fn pin(point: Point) -> Pin {
    let parts = |length: f64| (length * f64::from(PARTS) + 0.5) as i32;
    [parts(point.x), parts(point.y)]
}

/// The rows of pixels within `reach` of `pins`.
#[inline]
pub(super) fn rows(pins: &[Pin], reach: f64) -> Range<usize> {
    let (top, bottom) = pins.iter().fold((i32::MAX, 0), |(top, bottom), &[_, y]| (top.min(y), bottom.max(y)));
    let row = |y: i32, beyond: f64| (f64::from(y) / f64::from(PARTS) + beyond) as u32 as usize;
    row(top, -reach)..row(bottom, reach + 1.0)
}

/// Each figure is the step from the last one's first pin to its own, and then its shape: its number of other pins, and the
/// step to each. A maze has few shapes, so most are only minus the distance back to the same shape.
/// A number takes 16 bits, or else three times that.
#[derive(Clone, Default)]
pub(super) struct Figures {
    numbers: Vec<i16>,
    /// Each layer that has figures here, and the first of its numbers.
    layers: Vec<(usize, usize)>,
    last: Pin,
    /// By hash, where a shape was last written out.
    shapes: [u32; 32],
}

/// It stands before the two halves of a number that is too large for one.
const WIDE: i16 = i16::MIN;

impl Figures {
    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    #[inline]
    pub fn add(&mut self, layer: usize, pins: &[Pin]) {
        if self.layers.last().is_none_or(|&(last, _)| last != layer) {
            self.layers.push((layer, self.numbers.len()));
            self.last = [0, 0];
        }
        // Every band grows at once, so doubling would leave much unused.
        if self.numbers.capacity() - self.numbers.len() < 6 * pins.len() + 3 {
            self.numbers.reserve_exact(self.numbers.len() / 8 + 12 * pins.len() + 6);
        }
        self.push_step(self.last, pins[0]);
        self.last = pins[0];

        let start = self.numbers.len();
        self.push(pins.len() as i32 - 1);
        pins.windows(2).for_each(|pair| self.push_step(pair[0], pair[1]));
        let (earlier, shape) = self.numbers.split_at(start);
        let key = shape.iter().fold(0_u32, |key, &number| key.rotate_left(11) ^ number as u32);
        let known = &mut self.shapes[place_for(key, self.shapes.len())];
        match i16::try_from(start - *known as usize) {
            Ok(distance) if *known > 0 && earlier[*known as usize..].starts_with(shape) => {
                self.numbers.truncate(start);
                self.numbers.push(-distance);
            }
            _ => *known = start as u32,
        }
    }

    #[inline]
    fn push_step(&mut self, from: Pin, to: Pin) {
        self.push(to[0].wrapping_sub(from[0]));
        self.push(to[1].wrapping_sub(from[1]));
    }

    #[inline]
    fn push(&mut self, number: i32) {
        match i16::try_from(number) {
            Ok(short) if short != WIDE => self.numbers.push(short),
            _ => self.numbers.extend([WIDE, (number >> 16) as i16, number as i16]),
        }
    }

    /// The figures of each layer, in a band that begins at row `top`.
    pub fn layers(&self, top: usize) -> impl Iterator<Item = (usize, LayerFigures<'_>)> {
        let ends = self.layers.iter().skip(1).map(|&(_, start)| start).chain([self.numbers.len()]);
        let at = [0, (top as i32).wrapping_mul(-PARTS)];
        self.layers.iter().zip(ends).map(move |(&(layer, start), end)| {
            (layer, LayerFigures { numbers: &self.numbers[..end], next: start, at })
        })
    }
}

/// The figures of one layer of one band.
pub(super) struct LayerFigures<'a> {
    numbers: &'a [i16],
    next: usize,
    at: Pin,
}

impl LayerFigures<'_> {
    pub fn each(mut self, mut act: impl FnMut(&[Spot])) {
        let spot = |pin: Pin| pin.map(|parts| parts as f32 / PARTS as f32);
        let mut spots = Vec::with_capacity(16);
        while self.next < self.numbers.len() {
            self.at = self.take_step(self.at);
            let (start, mut count, mut pin) = (self.next, self.take(), self.at);
            if count < 0 {
                self.next = start - count.unsigned_abs() as usize;
                count = self.take();
            }
            spots.clear();
            spots.push(spot(pin));
            for _ in 0..count {
                pin = self.take_step(pin);
                spots.push(spot(pin));
            }
            // After a shape that was borrowed, go on past the distance back to it.
            self.next = self.next.max(start + 1);
            act(&spots);
        }
    }

    #[inline]
    fn take_step(&mut self, from: Pin) -> Pin {
        from.map(|parts| parts.wrapping_add(self.take()))
    }

    #[inline]
    fn take(&mut self) -> i32 {
        let (number, length) = match self.numbers[self.next..] {
            [WIDE, high, low, ..] => (i32::from(high) << 16 | i32::from(low as u16), 3),
            [short, ..] => (i32::from(short), 1),
            [] => (0, 0),
        };
        self.next += length;
        number
    }
}

/// The top left and the bottom right of the box round `spots`, with `reach` to spare.
#[inline]
pub(super) fn bounds(spots: &[Spot], reach: f32) -> [Spot; 2] {
    let [mut least, mut most] = [[f32::MAX; 2], [f32::MIN; 2]];
    for spot in spots {
        for axis in 0..2 {
            least[axis] = lesser(least[axis], spot[axis]);
            most[axis] = greater(most[axis], spot[axis]);
        }
    }
    [[least[0] - reach, least[1] - reach], [most[0] + reach, most[1] + reach]]
}

/// Of a row or column of `count` pixels, those whose middles lie from `from` up to `to`.
#[inline]
pub(super) fn pixels_between(from: f32, to: f32, count: usize) -> Range<usize> {
    let index = |length: f32| ((length + 0.499) as i32).clamp(0, count as i32) as usize;
    index(from)..index(to).max(index(from))
}

/// Unlike [`f32::min`], this is one instruction, since it need not look for NaN.
#[inline]
pub(super) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline]
pub(super) fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
