//! Mazes that are stored as numbers, not drawn.

pub(super) mod array;
pub(super) mod micromouse;
