//! What a picture format is given: layers of paths.

use std::io;

use kurbo::{CubicBez, ParamCurve, Point};

use super::Color;

/// One piece of a path, in the picture's own units.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Element {
    Move(Point),
    Line(Point),
    /// Less than half a turn round `center`; `sweep` is in radians, clockwise.
    Arc {
        to: Point,
        center: Point,
        sweep: f64,
    },
    /// A cubic curve: two control points, and then its end.
    Curve([Point; 3]),
    Close,
}

impl Element {
    /// Calls `line_to` for each of the straight lines that follow it from `from`, to within `tolerance`.
    #[inline]
    pub fn flatten(self, from: Point, tolerance: f64, mut line_to: impl FnMut(Point)) {
        // A chord strays by an eighth of the curve's second derivative, over the square of the number of chords.
        let between = |bend: f64| {
            let chords = (bend / tolerance / 8.0).sqrt() as u32 + 1;
            (1..chords).map(move |chord| f64::from(chord) / f64::from(chords))
        };
        let end = match self {
            Self::Move(_) | Self::Close => return,
            Self::Line(to) => to,
            Self::Arc { to, center, sweep } => {
                let spoke = from - center;
                for (sine, cosine) in
                    between(sweep * sweep * spoke.hypot2().sqrt()).map(|share| libm::sincos(sweep * share))
                {
                    line_to(center + spoke * cosine + spoke.turn_90() * sine);
                }
                to
            }
            Self::Curve([first, second, to]) => {
                let bends = [(second - first) - (first - from), (to - second) - (second - first)];
                let curve = CubicBez::new(from, first, second, to);
                between(6.0 * bends[0].hypot2().max(bends[1].hypot2()).sqrt())
                    .for_each(|share| line_to(curve.eval(share)));
                to
            }
        };
        line_to(end);
    }
}

/// What a path stands for. In SVG it is the path's class.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// The floor of cells: a heat map, or a shaded region.
    Fill,
    /// The ground between a weave's corridors.
    Ground,
    Wall,
    Solution,
    Arrow,
    Marker,
    Letter,
    /// The sign of a stair or a portal, or the heading of a floor.
    Sign,
    /// A key or a lock.
    Key,
    /// The bolder wall round a shape.
    Outline,
    /// The contour of what the walls stand on.
    #[cfg(feature = "solid")]
    Base,
    /// The floor of tubes.
    Floor,
    /// A picture behind the maze or at a door. Its outlines make holes in one another, so its layer is never cut.
    Art,
}

/// Whether a path is filled or stroked, and how.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Brush {
    Fill,
    /// Filled, and outlined thinly in the same colour so that no seam shows between neighbours.
    Seamless,
    /// A level or upright line of this width, with square ends and sharp corners.
    Square(f64),
    /// A line of this width with round ends and corners.
    Round(f64),
}

/// The width of the outline of a [`Brush::Seamless`].
pub(crate) const SEAM: f64 = 0.7;

/// How the paths of one layer are painted.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Ink {
    pub role: Role,
    pub color: Color,
    pub brush: Brush,
}

/// What a picture format implements. Later layers lie on top.
pub(crate) trait Canvas {
    fn layer(&mut self, ink: Ink) -> io::Result<()>;

    fn push(&mut self, element: Element) -> io::Result<()>;

    /// Sets a line, if this format keeps text as text. If it does not, it is given the outlines next.
    #[cfg(feature = "masks")]
    fn text(&mut self, _line: crate::media::line::Placed, _color: Color) -> io::Result<bool> {
        Ok(false)
    }
}

/// Cubic curves for an arc that starts at `from`, for formats that have no arcs.
#[cfg(feature = "pdf")]
pub(crate) fn arc_curves(from: Point, center: Point, sweep: f64, mut curve: impl FnMut([f32; 6])) {
    let radius = from.distance(center);
    let arc = kurbo::Arc::new(center, (radius, radius), (from - center).atan2(), sweep, 0.0);
    arc.to_cubic_beziers(0.02, |a, b, to| curve([a.x, a.y, b.x, b.y, to.x, to.y].map(|value| value as f32)));
}
