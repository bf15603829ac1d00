//! PDF: one maze on a sheet, and the pages that books are made of.

mod page;
mod poster;
mod proof;
mod scale;
pub(crate) mod sheet;

pub(crate) use page::{HAIRLINE, Page, PdfDocument};
