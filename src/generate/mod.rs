//! Carving a perfect maze, and the passes that then change it.

mod algorithms;
pub(crate) mod passes;

pub(crate) use algorithms::carve;
pub use algorithms::{Algorithm, Pick};
pub use passes::symmetry::Symmetry;
