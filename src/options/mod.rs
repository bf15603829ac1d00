//! The options, written once for every front end.
//!
//! A front end supplies names with their values, and opens files. [`Options`] checks them against the
//! table, and its resolvers turn them into a recipe, a style, a batch or a book.

#[cfg(feature = "pdf")]
mod book;
mod given;
mod presentation;
mod recipe;
mod reports;
mod row;
mod table;

#[cfg(feature = "pdf")]
pub use book::Product;
pub(crate) use given::look_up;
pub use given::{FrontEnd, Options};
pub use presentation::Presentation;
pub use reports::{analysis_report, solution_report, unsolved_reason, verdict_report};
pub use row::{Group, Kind, Repeat, Row};
pub(crate) use table::TABLE;
pub use table::rows;
