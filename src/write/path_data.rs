//! The text of SVG path data, as short as it can plainly be.

use kurbo::Point;

use crate::draw::Element;

/// The two digits of each number below 100, the first in the low byte.
const PAIRS: [u16; 100] = {
    let (mut pairs, mut number) = ([0; 100], 0);
    while number < 100 {
        pairs[number as usize] = u16::from_le_bytes([b'0' + number / 10, b'0' + number % 10]);
        number += 1;
    }
    pairs
};

/// Path data in relative moves. Points are rounded to hundredths before they are subtracted, so the
/// rounding never adds up.
#[derive(Debug, Default)]
pub(crate) struct PathData {
    pub text: Vec<u8>,
    at: (i64, i64),
    subpath_start: (i64, i64),
}

impl PathData {
    /// Forgets the text and the place, to start a new `<path>`.
    pub fn clear(&mut self) {
        self.text.clear();
        self.at = (0, 0);
    }

    #[inline]
    pub fn push(&mut self, element: Element) {
        match element {
            Element::Move(to) => {
                let (dx, dy) = self.advance(to);
                self.subpath_start = self.at;
                self.command(b'm', &[dx, dy]);
            }
            Element::Line(to) => match self.advance(to) {
                (dx, 0) => self.command(b'h', &[dx]),
                (0, dy) => self.command(b'v', &[dy]),
                (dx, dy) => self.command(b'l', &[dx, dy]),
            },
            Element::Arc { to, center, sweep } => {
                let radius = hundredths(to.distance(center));
                let (dx, dy) = self.advance(to);
                self.command(b'a', &[radius, radius, 0, 0, if sweep > 0.0 { 100 } else { 0 }, dx, dy]);
            }
            Element::Curve([first, second, to]) => {
                let [(x1, y1), (x2, y2)] = [first, second]
                    .map(|point| (hundredths(point.x) - self.at.0, hundredths(point.y) - self.at.1));
                let (dx, dy) = self.advance(to);
                self.command(b'c', &[x1, y1, x2, y2, dx, dy]);
            }
            Element::Close => {
                self.text.push(b'z');
                self.at = self.subpath_start;
            }
        }
    }

    #[inline]
    fn advance(&mut self, to: Point) -> (i64, i64) {
        let from = std::mem::replace(&mut self.at, (hundredths(to.x), hundredths(to.y)));
        (self.at.0 - from.0, self.at.1 - from.1)
    }

    #[inline]
    fn command<const N: usize>(&mut self, letter: u8, numbers: &[i64; N]) {
        self.text.push(letter);
        for (index, &number) in numbers.iter().enumerate() {
            self.number(number, index > 0);
        }
    }

    /// The length of a number is a coin toss to the processor. So its characters are put together in one word, all of which
    /// is written, and what is not wanted is taken back.
    #[inline]
    fn number(&mut self, hundredths: i64, is_spaced: bool) {
        let (whole, part) = (hundredths.unsigned_abs() / 100, hundredths.unsigned_abs() % 100);
        let (sign, signs) =
            (u64::from(if hundredths < 0 { b'-' } else { b' ' }), usize::from((hundredths < 0) | is_spaced));
        let fraction = u64::from(b'.') | u64::from(PAIRS[part as usize]) << 8;
        let places = 2 * usize::from(part != 0) + usize::from(fraction >> 16 != u64::from(b'0'));
        if whole >= 10_000 {
            self.put(sign, signs);
            self.text.extend(itoa::Buffer::new().format(whole).as_bytes());
            return self.put(fraction, places);
        }
        let digits = u64::from(PAIRS[whole as usize / 100]) | u64::from(PAIRS[whole as usize % 100]) << 16;
        let zeros = usize::from(whole < 10) + usize::from(whole < 100) + usize::from(whole < 1000);
        let unsigned = (digits | fraction << 32) >> (8 * zeros);
        self.put((sign | unsigned << 8) >> (8 * (1 - signs)), signs + 4 - zeros + places);
    }

    #[inline]
    fn put(&mut self, characters: u64, count: usize) {
        let end = self.text.len() + count;
        self.text.extend_from_slice(&characters.to_le_bytes());
        self.text.truncate(end);
    }
}

#[inline]
fn hundredths(length: f64) -> i64 {
    (length * 100.0 + 0.5_f64.copysign(length)) as i64
}

/// A length for an attribute, to the same precision.
pub(crate) fn rounded(length: f64) -> f64 {
    hundredths(length) as f64 / 100.0
}
