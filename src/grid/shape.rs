//! The table of shapes.

use super::Size;
use super::tiling::Family;
use super::tilings::{cairo, circle, flow, hex, octagon, square, triangle};
use crate::base::names::named;

named! {
    /// The shape of a maze's cells.
    #[derive(Default)]
    pub enum Shape as "shape" {
        /// Squares in rows and columns.
        #[default]
        Square = "square" | "rectangle" | "orthogonal",
        /// Flat-topped hexagons; odd columns sit half a cell lower.
        Hex = "hex" | "hexagon" | "sigma",
        /// Triangles that point down and up in turn, down first.
        Triangle = "triangle" | "delta",
        /// Rings round a central cell. A ring splits its cells in two when they grow wide.
        Circle = "circle" | "round" | "polar" | "theta",
        /// Octagons and squares in turn, like a chessboard. The top left is an octagon.
        Octagon = "octagon" | "upsilon",
        /// Pentagons in pairs, one over the other and side by side in turn. A pair is two columns.
        Cairo = "cairo" | "pentagon",
/// Cells laid along curves, which follow a mask's outline or a photograph, or else swirl by the seed.
Flow = "flow",
    }
}

impl Shape {
    pub(super) fn family(self) -> &'static Family {
        match self {
            Self::Square => &square::FAMILY,
            Self::Hex => &hex::FAMILY,
            Self::Triangle => &triangle::FAMILY,
            Self::Circle => &circle::FAMILY,
            Self::Octagon => &octagon::FAMILY,
            Self::Cairo => &cairo::FAMILY,
            Self::Flow => &flow::FAMILY,
        }
    }

    /// The size that a recipe has until it is given one.
    pub fn default_size(self) -> Size {
        self.family().default_size
    }

    /// Whether its cells lie in columns and rows, and not in rings.
    pub(crate) fn has_rows(self) -> bool {
        self.family().has_rows
    }

    /// Whether each column of each row has one cell, so that an array or a mask's bits can stand for them.
    pub(crate) fn is_lattice(self) -> bool {
        self.has_rows() && self != Self::Flow
    }

    /// The width of its narrowest passage, in cells.
    pub(crate) fn opening(self) -> f64 {
        self.family().opening
    }

    /// The size whose cells cover about this much of the plane. A circle fits inside it.
    pub(crate) fn size_spanning(self, width: f64, height: f64) -> Size {
        (self.family().size_spanning)(width, height)
    }
}
