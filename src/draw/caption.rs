//! A line of capitals along the foot of a picture.

use std::io;

use kurbo::{Point, Rect};

use super::strokes::width_of;
use super::{Brush, Color, Ink, Pen, Role, Scene};

impl Scene<'_> {
    /// It stands in the margin if there is room, and else over the maze.
    pub fn draw_caption(&self, pen: &mut Pen, text: &str) -> io::Result<()> {
        let bounds = pen.frame.plane_bounds();
        let height =
            (0.94 * bounds.width() / width_of(text)).min(0.5 * (bounds.y1 - self.maze.extent().1).max(1.0));
        let center = Point::new(bounds.center().x, bounds.y1 - 0.9 * height);
        pen.set_ink(Ink {
            role: Role::Sign,
            color: self.style.background.over(Color::WHITE),
            brush: Brush::Fill,
        })?;
        pen.rectangle(Rect::from_center_size(center, (height * (width_of(text) + 0.6), 1.6 * height)))?;
        pen.set_ink(Ink {
            role: Role::Sign,
            color: self.style.path_color,
            brush: Brush::Round(0.15 * height * pen.frame.cell),
        })?;
        pen.write(text, center, height)
    }
}
