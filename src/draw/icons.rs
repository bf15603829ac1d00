//! Small pictures, in black lines or in their own colours.

use std::io;

use kurbo::{Affine, Rect, Shape, Size};

use super::{Color, Pen, Style};
use crate::media::icon::{Icon, Painting};

/// How a picture is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Finish {
    pub is_in_color: bool,
    /// The colour of its lines, where it is drawn as lines.
    pub lines: Color,
    /// Whether it stands on a landscape, which must not show through its lines.
    pub is_opaque: bool,
    /// The width of a white rim round it, as a share of its longer side.
    pub rim: f64,
    /// Whether it should face right, if that matters.
    pub faces_right: Option<bool>,
}

impl Style {
    pub(crate) fn finish(&self) -> Finish {
        Finish {
            is_in_color: self.is_in_color(),
            lines: self.wall_color,
            is_opaque: false,
            rim: 0.0,
            faces_right: None,
        }
    }
}

impl Finish {
    fn painting(self, icon: &Icon) -> Option<&Painting> {
        icon.painting.as_ref().filter(|_| self.is_in_color)
    }

    fn bounds(self, icon: &Icon) -> Rect {
        self.painting(icon).map_or_else(|| icon.lines.bounding_box(), Painting::bounds)
    }

    /// The picture's size, when its longer side is 1.
    pub fn proportions(self, icon: &Icon) -> Size {
        let size = self.bounds(icon).size();
        size / size.max_side().max(1e-9)
    }
}

impl Pen<'_> {
    /// Draws a picture as large as it can be in `place`.
    pub fn icon(&mut self, icon: &Icon, place: Rect, finish: Finish) -> io::Result<()> {
        let bounds = finish.bounds(icon);
        let scale = (place.width() / bounds.width()).min(place.height() / bounds.height());
        let is_mirrored = icon.faces_right.zip(finish.faces_right).is_some_and(|(has, wanted)| has != wanted);
        let placed = Affine::translate(place.center().to_vec2())
            * Affine::scale_non_uniform(if is_mirrored { -scale } else { scale }, scale)
            * Affine::translate(-bounds.center().to_vec2());
        let rim = 2.0 * finish.rim * scale * bounds.size().max_side();
        if let Some(painting) = finish.painting(icon) {
            return self.painting(painting, placed, (rim, Color::WHITE), |color| color);
        }
        if finish.is_opaque {
            let enclosed = placed * icon.enclosed();
            if rim > 0.0 {
                self.stroke(&enclosed, rim, Color::WHITE)?;
            }
            self.fill(&enclosed, Color::WHITE)?;
        }
        self.fill(&(placed * &icon.lines), finish.lines)
    }

    /// Draws a painting over an `outline` of some width and colour. `tone` gives the colour for each of its own.
    pub(super) fn painting(
        &mut self,
        painting: &Painting,
        placed: Affine,
        outline: (f64, Color),
        tone: impl Fn(Color) -> Color,
    ) -> io::Result<()> {
        if outline.0 > 0.0 {
            let all: kurbo::BezPath = painting.0.iter().flat_map(|(shape, _)| placed * shape).collect();
            self.stroke(&all, outline.0, outline.1)?;
        }
        painting
            .0
            .iter()
            .try_for_each(|(shape, color)| self.fill(&(placed * shape), tone(Color::from(*color))))
    }
}
