//! A maze of true size on paper: at full scale, or else at a round one with a bar.

use kurbo::{Point, Rect, Size};

use super::{HAIRLINE, Page};
use crate::base::error::Result;
use crate::draw::length::{MM, PIXELS_AN_INCH, metric};
use crate::draw::paper::{INCH, MILLIMETER};
use crate::draw::{Brush, Color};
use crate::media::fonts::{Face, TextStyle};
use crate::media::line::Align;

/// The height that the bar takes, with its words and the exit's arrow above it.
pub(super) const BAR_ROOM: f64 = 52.0;
const LONGEST_BAR: f64 = 60.0;
const BAR_PARTS: u32 = 5;

/// How many times smaller than life a drawing is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Scale(pub f64);

impl Scale {
    pub const FULL: Self = Self(1.0);

    /// The largest at which a maze of so many pixels fits the `room`, and if it is reduced, leaves room for the bar.
    pub fn fitting(maze: Size, room: Size) -> Self {
        let fits = |scale: &Self| {
            let (size, bar) = (maze * scale.points(), if *scale == Self::FULL { 0.0 } else { BAR_ROOM });
            size.width <= room.width && size.height <= room.height - bar
        };
        let scales =
            round_numbers(&[1.0, 1.25, 2.0, 2.5, 5.0]).filter(|number| number.fract() == 0.0).map(Self);
        scales.clone().find(fits).or(scales.last()).unwrap_or(Self::FULL)
    }

    /// The points on paper for one pixel.
    pub fn points(self) -> f64 {
        INCH / PIXELS_AN_INCH / self.0
    }

    /// The bar stands on `corner`, to its right.
    pub fn draw_bar(self, page: &mut Page, corner: Point, color: Color) -> Result<()> {
        let length = round_numbers(&[1.0, 2.0, 5.0])
            .take_while(|length| length / self.0 <= LONGEST_BAR)
            .fold(1.0, f64::max);
        let part = length / self.0 * MILLIMETER / f64::from(BAR_PARTS);
        for index in 0..BAR_PARTS {
            let area = Rect::from_origin_size(corner + (part * f64::from(index), -5.0), (part, 5.0));
            if index % 2 == 0 {
                page.rectangle(area, color, Brush::Fill)?;
            }
            page.rectangle(area, color, Brush::Square(HAIRLINE))?;
        }
        let (face, right) = (TextStyle(Face::Regular, 9.0), part * f64::from(BAR_PARTS));
        page.text("0", face, color, corner + (0.0, -10.0), Align::CENTER)?;
        page.text(&metric(length * MM), face, color, corner + (right, -10.0), Align::CENTER)?;
        page.text(&format!("Scale 1:{}", self.0), face, color, corner + (right + 30.0, 0.0), Align::LEFT)
            .map(drop)
    }
}

/// Each of the `firsts` times each power of ten, up to more than any maze needs.
fn round_numbers(firsts: &'static [f64]) -> impl Iterator<Item = f64> + Clone {
    (0..14).flat_map(move |power| firsts.iter().map(move |first| first * 10_f64.powi(power)))
}
