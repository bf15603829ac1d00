//! The tests of the library and the program, in one binary so that they link once.

#![cfg(feature = "cli")]

mod batch;
mod common;
mod drawing;
mod generating;
mod ids;
mod masks;
mod program;
mod reading_pictures;
mod reading_text;
mod round_trips;
mod solving;
