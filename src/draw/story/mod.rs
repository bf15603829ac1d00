//! The style `scene`: a path through a landscape, with a hero, a goal, a title and a line of story.

#[cfg(feature = "masks")]
mod actors;
#[cfg(feature = "masks")]
mod backdrop;
#[cfg(feature = "masks")]
mod casting;
#[cfg(feature = "masks")]
mod footer;
#[cfg(feature = "masks")]
mod header;
#[cfg(feature = "masks")]
pub(crate) mod landscapes;
pub(crate) mod stage;
pub(crate) mod theme;
#[cfg(feature = "masks")]
pub(crate) mod wording;
