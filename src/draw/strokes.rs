//! Capitals and figures as single strokes, for signs that must look the same with no font at hand.

use std::io;

use kurbo::{PathEl, Point};

use super::Pen;

/// A character is drawn on points 0 to 4 across and 0 to 8 down, and the next starts this far on.
const HEIGHT: f64 = 8.0;
const WIDTH: f64 = 4.0;
const ADVANCE: f64 = 6.2;

/// Each point is its column and row. One after a `~` is not passed through, but pulls the line into a curve. A `/`
/// lifts the pen.
#[rustfmt::skip]
const GLYPHS: &[(char, &str)] = &[
    ('0', "20 ~40 43 45 ~48 28 ~08 05 03 ~00 20"), ('1', "02 20 28/08 48"), ('2', "02 ~00 20 ~40 42 ~43 34 08 48"),
    ('3', "01 ~10 20 ~40 42 ~44 24 ~44 46 ~48 28 ~18 07"), ('4', "38 30 06 46"), ('5', "40 00 04 ~13 23 ~43 45 46 ~48 28 ~18 07"),
    ('6', "30 ~00 04 06 ~08 28 ~48 46 45 ~43 23 ~03 05"), ('7', "00 40 18"), ('8', "24 ~04 02 ~00 20 ~40 42 ~44 24 ~04 06 ~08 28 ~48 46 ~44 24"),
    ('9', "18 ~48 44 42 ~40 20 ~00 02 03 ~05 25 ~45 43"),
    (':', "22 23/27 28"),
    ('A', "08 20 48/16 36"), ('B', "04 24 ~44 42 ~40 20 00 08 28 ~48 46 ~44 24"), ('C', "41 ~30 20 ~00 03 05 ~08 28 ~38 47"),
    ('D', "00 08 18 ~48 45 43 ~40 10 00"), ('E', "40 00 08 48/04 34"), ('F', "40 00 08/04 34"), ('G', "41 ~30 20 ~00 03 05 ~08 28 ~48 46 45 25"),
    ('H', "00 08/40 48/04 44"), ('I', "10 30/20 28/18 38"), ('J', "40 46 ~48 28 ~08 06"), ('K', "00 08/40 05/14 48"), ('L', "00 08 48"),
    ('M', "08 00 25 40 48"), ('N', "08 00 48 40"), ('O', "20 ~40 43 45 ~48 28 ~08 05 03 ~00 20"), ('P', "08 00 20 ~40 42 43 ~45 25 05"),
    ('Q', "20 ~40 43 45 ~48 28 ~08 05 03 ~00 20/26 49"), ('R', "08 00 20 ~40 42 ~44 24 04/24 48"), ('S', "41 ~30 20 ~00 02 ~04 24 ~44 46 ~48 28 ~18 07"),
    ('T', "00 40/20 28"), ('U', "00 06 ~08 28 ~48 46 40"), ('V', "00 28 40"), ('W', "00 08 24 48 40"), ('X', "00 48/40 08"),
    ('Y', "00 24 40/24 28"), ('Z', "00 40 08 48"),
];

/// The width of `text` at a height of 1.
pub(super) fn width_of(text: &str) -> f64 {
    ((text.len() as f64 - 1.0) * ADVANCE + WIDTH) / HEIGHT
}

impl Pen<'_> {
    /// Writes `text` round its `center`. Any character but a capital, a figure or a colon is a space.
    pub(super) fn write(&mut self, text: &str, center: Point, height: f64) -> io::Result<()> {
        let left = center.x - width_of(text) * height / 2.0;
        for (index, character) in text.chars().enumerate() {
            let place = |point: &str| {
                let digit = |at: usize| f64::from(point.as_bytes()[point.len() - at] - b'0');
                Point::new(
                    left + (index as f64 * ADVANCE + digit(2)) * height / HEIGHT,
                    center.y + (digit(1) / HEIGHT - 0.5) * height,
                )
            };
            let strokes =
                GLYPHS.iter().filter(|glyph| glyph.0 == character).flat_map(|glyph| glyph.1.split('/'));
            for stroke in strokes {
                let (mut points, mut path) = (stroke.split(' '), Vec::new());
                while let Some(point) = points.next() {
                    path.push(match points.clone().next() {
                        _ if path.is_empty() => PathEl::MoveTo(place(point)),
                        Some(end) if point.starts_with('~') => {
                            points.next();
                            PathEl::QuadTo(place(point), place(end))
                        }
                        _ => PathEl::LineTo(place(point)),
                    });
                }
                self.trace(path)?;
            }
        }
        Ok(())
    }
}
