//! Which way a side faces.

/// The way that a side of a cell faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    Inward,
    Outward,
    Clockwise,
    Anticlockwise,
    /// By a stair, to the next floor.
    Up,
    /// By a stair, to the floor before.
    Down,
    /// Through a portal.
    Portal,
}

impl Direction {
    /// Clockwise from the east.
    pub(crate) const COMPASS: [Self; 8] = [
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
    ];
}
