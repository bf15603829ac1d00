//! What a book says of each puzzle: its number, and how hard it is.

use std::io;

use kurbo::Point;

use super::{Brush, Color, Ink, Pen, Role, Style};

pub(crate) const MOST_STARS: u32 = 3;
const GOLD: Color = Color::hex(0xff_c2_1f);

pub(crate) struct Badge {
    pub number: usize,
    pub rating: Rating,
}

pub(crate) enum Rating {
    Stars(u32),
    /// The level in words, which may be none.
    Level(String),
}

impl Pen<'_> {
    /// A row of stars that ends at `right`, of which `count` are filled. Returns its width.
    pub(crate) fn stars(
        &mut self,
        count: u32,
        right: Point,
        radius: f64,
        line: f64,
        style: &Style,
    ) -> io::Result<f64> {
        let (pitch, ink) = (2.15 * radius, style.wall_color);
        for index in 0..MOST_STARS {
            let center = right - (radius + pitch * f64::from(MOST_STARS - 1 - index), -0.08 * radius);
            let fill = (index < count).then_some((if style.is_in_color() { GOLD } else { ink }, Brush::Fill));
            for (color, brush) in fill.into_iter().chain([(ink, Brush::Round(line))]) {
                self.set_ink(Ink { role: Role::Marker, color, brush })?;
                self.star(center, radius)?;
            }
        }
        self.flush()?;
        Ok(pitch * f64::from(MOST_STARS))
    }
}
