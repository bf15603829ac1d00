//! Carving a perfect maze, and the passes that then change it.

mod algorithms;
pub(crate) mod passes;

pub use algorithms::{Algorithm, Pick};
pub(crate) use algorithms::{carve, carve_window};
pub use passes::symmetry::Symmetry;
