//! What is done to a maze after it is carved, one pass to a file.
//!
//! A pass that lays a route sets the maze's ends, and the passes after it keep that route. The order of
//! their random draws is part of every maze ID, and may not change.

pub(crate) mod bias;
pub(crate) mod braid;
mod doubling;
pub(crate) mod grain;
pub(crate) mod keys;
pub(crate) mod links;
pub(crate) mod reveal;
pub(crate) mod room_size;
pub(crate) mod rooms;
mod span;
pub(crate) mod sparse;
pub(crate) mod symmetric_braid;
pub(crate) mod symmetry;
pub(crate) mod tour;
pub(crate) mod unicursal;
pub(crate) mod weave;
