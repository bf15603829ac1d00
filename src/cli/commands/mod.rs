//! The commands, one to a file.

pub mod analyze;
pub mod animate;
pub mod batch;
pub mod book;
pub mod generate;
pub mod play;
pub mod render;
pub mod serve;
pub mod solve;
