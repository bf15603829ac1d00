//! The commands, one to a file.

pub mod analyze;
pub mod batch;
pub mod generate;
pub mod render;
pub mod solve;
