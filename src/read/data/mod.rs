//! Mazes that are stored as numbers, not drawn.

pub(super) mod micromouse;
