//! The shapes of cell, one to a file.

pub(super) mod cairo;
pub(super) mod circle;
pub(super) mod flow;
pub(super) mod hex;
pub(super) mod octagon;
pub(super) mod square;
pub(super) mod triangle;
