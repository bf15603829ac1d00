//! One puzzle of a book.

use super::Age;
use crate::draw::Style;
use crate::recipe::difficulty::Tuned;
use crate::saved::Look;

/// A puzzle that has been found for its place in a book.
#[derive(Debug, Clone)]
pub(super) struct Numbered {
    pub tuned: Tuned,
    /// The book's style, with the puzzle's own look.
    pub style: Style,
    pub row: Row,
}

/// What a manifest holds of a puzzle, besides its ID.
#[derive(Debug, Clone, Default)]
pub(crate) struct Row {
    /// It is laid over the book's style.
    pub look: Look,
    /// Whose puzzle it is.
    pub name: Option<String>,
    /// The title of its section.
    pub section: Option<String>,
    /// The number of its section, which tells two of one title apart.
    pub part: Option<usize>,
    /// What its section has of its own.
    pub per_page: Option<usize>,
    pub instructions: Option<String>,
    pub age: Option<Age>,
    /// Whether its artwork was chosen to go behind any maze, and is not the maze's own shape.
    pub has_backdrop: bool,
    /// Whether it came with no options, as an ID that was added by hand does. It takes those that the other rows share.
    pub is_bare: bool,
}
