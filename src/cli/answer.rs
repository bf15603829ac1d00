//! How a command came out.

/// For a command that ran to its end.
#[derive(Clone, Copy)]
pub enum Answer {
    Yes,
    /// There is no path, the solver gave up, or an expectation does not hold.
    No,
}
