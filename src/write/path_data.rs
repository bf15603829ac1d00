//! The text of SVG path data, as short as it can plainly be.

use kurbo::Point;

use crate::base::numbers::place_for;
use crate::draw::Element;

/// In hundredths, the least number that is too long for [`spelled`].
const LONG: u64 = 1_000_000;
const NUMBERS_KEPT: usize = 1024;

/// Path data in relative moves. Points are rounded to hundredths before they are subtracted, so the
/// rounding never adds up.
#[derive(Debug)]
pub(crate) struct PathData {
    pub text: Vec<u8>,
    at: (i64, i64),
    subpath_start: (i64, i64),
    /// By hash, the latest numbers and how they are [`spelled`]. A maze has few different ones.
    latest: Vec<(u32, u64)>,
}

impl Default for PathData {
    fn default() -> Self {
        Self {
            text: Vec::new(),
            at: (0, 0),
            subpath_start: (0, 0),
            latest: vec![(0, spelled(0)); NUMBERS_KEPT],
        }
    }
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
        let (sign, signs) =
            (u64::from(if hundredths < 0 { b'-' } else { b' ' }), usize::from((hundredths < 0) | is_spaced));
        if hundredths.unsigned_abs() >= LONG {
            self.put(sign, signs);
            return self.put_long(hundredths.unsigned_abs());
        }
        let size = hundredths.unsigned_abs() as u32;
        let known = &mut self.latest[place_for(size, NUMBERS_KEPT)];
        if known.0 != size {
            *known = (size, spelled(size));
        }
        let word = known.1;
        self.put((sign | word << 8) >> (8 * (1 - signs)), signs + (word >> 56) as usize);
    }

    #[cold]
    fn put_long(&mut self, hundredths: u64) {
        self.text.extend((hundredths as f64 / 100.0).to_string().as_bytes());
    }

    #[inline]
    fn put(&mut self, characters: u64, count: usize) {
        let end = self.text.len() + count;
        self.text.extend_from_slice(&characters.to_le_bytes());
        self.text.truncate(end);
    }
}

/// The characters of a number, the first in the lowest byte, and their count in the highest.
#[inline(never)]
fn spelled(hundredths: u32) -> u64 {
    let digit = |power: u32| b'0' + (hundredths / power % 10) as u8;
    let all = [digit(100_000), digit(10_000), digit(1000), digit(100), b'.', digit(10), digit(1), 0];
    let leading: u64 = [1000, 10_000, 100_000].map(|power| u64::from(hundredths < power)).iter().sum();
    let trailing = u64::from(hundredths.is_multiple_of(10)) + 2 * u64::from(hundredths.is_multiple_of(100));
    u64::from_le_bytes(all) >> (8 * leading) | (7 - leading - trailing) << 56
}

#[inline]
fn hundredths(length: f64) -> i64 {
    (length * 100.0 + 0.5_f64.copysign(length)) as i64
}

/// A length for an attribute, to the same precision.
pub(crate) fn rounded(length: f64) -> f64 {
    hundredths(length) as f64 / 100.0
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_is_written_as_the_standard_library_writes_it() {
        let mut data = super::PathData::default();
        for hundredths in (-1_200_000..1_200_000).step_by(35).chain(-2000..2000) {
            data.clear();
            data.command(b'm', &[hundredths; 2]);
            let number = hundredths as f64 / 100.0;
            let expected = format!("m{number} {number}").replace(" -", "-");
            assert_eq!(data.text, expected.as_bytes());
        }
    }
}
