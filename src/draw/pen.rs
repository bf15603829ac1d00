//! Drawing in the maze's plane. The pen scales to the picture, and merges what goes straight on.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::io;

use kurbo::{PathEl, Point, Rect, Shape, Vec2};

use super::{Brush, Canvas, Color, Element, Frame, Ink, Role};
use crate::base::job;

const TINY: f64 = 1e-6;
/// Arcs are merged up to this sweep, safely short of the half turn at which two would be alike.
const LONGEST_SWEEP: f64 = 2.2;

pub(crate) struct Pen<'a> {
    pub frame: &'a Frame,
    canvas: &'a mut dyn Canvas,
    /// The layer to open if anything is drawn in it.
    next_ink: Option<Ink>,
    /// The last element and where it starts, held back in case the next one carries it on.
    held: Option<(Point, Element)>,
    at: Point,
    /// Counted only so that a long drawing can be cancelled.
    strokes: usize,
}

impl<'a> Pen<'a> {
    pub fn new(frame: &'a Frame, canvas: &'a mut dyn Canvas) -> Self {
        Self { frame, canvas, next_ink: None, held: None, at: Point::ZERO, strokes: 0 }
    }

    /// A pen that draws in the picture's own units.
    pub fn unscaled(canvas: &'a mut dyn Canvas) -> Self {
        Self::new(&Frame::UNSCALED, canvas)
    }

    /// The canvas, once all that was drawn so far is on it.
    pub fn canvas(&mut self) -> io::Result<&mut dyn Canvas> {
        self.flush()?;
        Ok(self.canvas)
    }

    /// Fills any shape, as a layer of its own.
    pub fn fill(&mut self, shape: &impl Shape, color: Color) -> io::Result<()> {
        self.paint(shape, color, Brush::Fill)
    }

    /// Draws a round line along any shape, as a layer of its own. `width` is in the pen's units.
    pub fn stroke(&mut self, shape: &impl Shape, width: f64, color: Color) -> io::Result<()> {
        self.paint(shape, color, Brush::Round(width * self.frame.cell))
    }

    fn paint(&mut self, shape: &impl Shape, color: Color, brush: Brush) -> io::Result<()> {
        self.set_ink(Ink { role: Role::Art, color, brush })?;
        self.trace(shape.path_elements(0.05 / self.frame.cell))?;
        self.flush()
    }

    pub fn set_ink(&mut self, ink: Ink) -> io::Result<()> {
        self.next_ink = Some(ink);
        self.flush()
    }

    /// Passes on what is held back. A drawing must end with this.
    #[inline]
    pub fn flush(&mut self) -> io::Result<()> {
        self.strokes += 1;
        job::checkpoint(self.strokes);
        self.held.take().map_or(Ok(()), |(_, element)| self.canvas.push(element))
    }

    #[inline]
    pub fn move_to(&mut self, point: Point) -> io::Result<()> {
        self.flush()?;
        if let Some(ink) = self.next_ink.take() {
            self.canvas.layer(ink)?;
        }
        self.at = self.frame.place(point);
        self.canvas.push(Element::Move(self.at))
    }

    /// A line on its own.
    #[inline]
    pub fn segment(&mut self, from: Point, to: Point) -> io::Result<()> {
        self.move_to(from)?;
        self.at = self.frame.place(to);
        self.canvas.push(Element::Line(self.at))
    }

    pub fn line_to(&mut self, point: Point) -> io::Result<()> {
        let to = self.frame.place(point);
        let onward = to - self.at;
        match &mut self.held {
            _ if onward.hypot2() < TINY => return Ok(()),
            Some((from, Element::Line(end))) if is_straight_on(*end - *from, onward) => *end = to,
            _ => self.hold(Element::Line(to))?,
        }
        self.at = to;
        Ok(())
    }

    /// The short way round `pivot`, or straight if there is none.
    pub fn go_to(&mut self, point: Point, pivot: Option<Point>) -> io::Result<()> {
        let Some(pivot) = pivot else { return self.line_to(point) };
        let (to, center) = (self.frame.place(point), self.frame.place(pivot));
        let (before, after) = (self.at - center, to - center);
        let turn = libm::atan2(before.cross(after), before.dot(after));
        match &mut self.held {
            _ if to.distance_squared(self.at) < TINY => return Ok(()),
            Some((_, Element::Arc { to: end, sweep, center: own }))
                if *own == center && *sweep * turn > 0.0 && (*sweep + turn).abs() < LONGEST_SWEEP =>
            {
                (*end, *sweep) = (to, *sweep + turn);
            }
            _ => self.hold(Element::Arc { to, center, sweep: turn })?,
        }
        self.at = to;
        Ok(())
    }

    pub fn curve_to(&mut self, points: [Point; 3]) -> io::Result<()> {
        let points = points.map(|point| self.frame.place(point));
        self.hold(Element::Curve(points))?;
        self.at = points[2];
        Ok(())
    }

    /// Draws any path.
    pub fn trace(&mut self, path: impl IntoIterator<Item = PathEl>) -> io::Result<()> {
        let mut from = Point::ZERO;
        for element in path {
            match element {
                PathEl::MoveTo(to) => self.move_to(to)?,
                PathEl::LineTo(to) => self.line_to(to)?,
                PathEl::QuadTo(control, to) => {
                    self.curve_to([from.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to])?;
                }
                PathEl::CurveTo(first, second, to) => self.curve_to([first, second, to])?,
                PathEl::ClosePath => self.close()?,
            }
            from = element.end_point().unwrap_or(from);
        }
        Ok(())
    }

    pub fn close(&mut self) -> io::Result<()> {
        self.flush()?;
        self.canvas.push(Element::Close)
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) -> io::Result<()> {
        for (index, corner) in corners.into_iter().enumerate() {
            if index == 0 { self.move_to(corner)? } else { self.line_to(corner)? }
        }
        self.close()
    }

    pub fn rectangle(&mut self, Rect { x0, y0, x1, y1 }: Rect) -> io::Result<()> {
        self.move_to(Point::new(x0, y0))?;
        for corner in [(x1, y0), (x1, y1), (x0, y1)] {
            self.canvas.push(Element::Line(self.frame.place(corner.into())))?;
        }
        self.canvas.push(Element::Close)
    }

    pub fn circle(&mut self, center: Point, radius: f64) -> io::Result<()> {
        self.move_to(center + (radius, 0.0))?;
        for (x, y) in [(0.0, radius), (-radius, 0.0), (0.0, -radius), (radius, 0.0)] {
            self.go_to(center + (x, y), Some(center))?;
        }
        self.close()
    }

    /// A five-pointed star, with one point up.
    pub fn star(&mut self, center: Point, radius: f64) -> io::Result<()> {
        self.polygon((0..10).map(|index| {
            let (sin, cos) = libm::sincos(f64::from(index) * TAU / 10.0 - FRAC_PI_2);
            center + Vec2::new(cos, sin) * if index % 2 == 0 { radius } else { 0.46 * radius }
        }))
    }

    fn hold(&mut self, element: Element) -> io::Result<()> {
        self.flush()?;
        self.held = Some((self.at, element));
        Ok(())
    }
}

fn is_straight_on(before: Vec2, after: Vec2) -> bool {
    before.dot(after) > 0.0 && before.cross(after).abs() < TINY * before.dot(after)
}
