//! The library's one error type.

use std::io;

/// Why a job could not be done. The message is one line that names the cause and the fix.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is malformed, or asks for something that cannot be.
    #[error("{0}")]
    Invalid(String),
    /// The job is past a stated limit, or would not fit in memory.
    #[error("{0}")]
    TooLarge(String),
    /// A route was needed, and the search found none.
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The [`Job`](crate::Job) was cancelled.
    #[error("the job was cancelled")]
    Cancelled,
}

/// Why a solver found no route.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// There is none.
    #[error("no path exists from the start to a goal")]
    NoPath,
    /// The wall follower came back to where it began. Another solver may do better.
    #[error("the wall follower circled back to its start without reaching a goal; try the solver bfs")]
    Circled,
}

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// An [`Error`], with the option that is to blame for it if there is one.
///
/// The variants of `Error` are released and cannot gain a field, so checks return this inside the
/// crate, and public functions drop the option's name on their way out.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub struct Refusal {
    /// The option's name in the table of options.
    pub field: Option<&'static str>,
    /// What is wrong.
    pub error: Error,
}

/// The result of work that can blame an option.
pub(crate) type Checked<T = ()> = Result<T, Refusal>;

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { field: None, error }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        refusal.error
    }
}

impl Error {
    pub(crate) fn blame(self, field: &'static str) -> Refusal {
        Refusal { field: Some(field), error: self }
    }

    /// The same kind of error, with its message headed by a `place` such as a file's name.
    #[cfg(any(feature = "masks", feature = "read"))]
    pub(crate) fn at(self, place: impl std::fmt::Display) -> Self {
        match self {
            Self::TooLarge(cause) => Self::TooLarge(format!("{place}: {cause}")),
            other => Self::Invalid(format!("{place}: {other}")),
        }
    }
}

pub(crate) trait Blame<T> {
    /// Blames `field` for an error, unless a closer look has already blamed another option.
    fn blame(self, field: &'static str) -> Checked<T>;
}

impl<T, E: Into<Refusal>> Blame<T> for Result<T, E> {
    fn blame(self, field: &'static str) -> Checked<T> {
        self.map_err(Into::into)
            .map_err(|refusal| Refusal { field: refusal.field.or(Some(field)), ..refusal })
    }
}

/// An [`Error::Invalid`] from a format string.
macro_rules! invalid {
    ($($message:tt)*) => { $crate::Error::Invalid(format!($($message)*)) };
}

/// An [`Error::TooLarge`] from a format string.
macro_rules! too_large {
    ($($message:tt)*) => { $crate::Error::TooLarge(format!($($message)*)) };
}

pub(crate) use {invalid, too_large};

/// Quotes a user's text in a message: on one line, without control characters, and not too long.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut shown = String::new();
    for character in text.chars().take(LONGEST) {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    let more = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("'{shown}{more}'")
}

/// Writes a count with its thousands grouped: 1,000,000.
pub(crate) fn grouped(count: u64) -> String {
    let mut digits = count.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_grouped_in_threes() {
        let shown = [0, 999, 1000, 123_456, 1_234_567].map(grouped);
        assert_eq!(shown, ["0", "999", "1,000", "123,456", "1,234,567"]);
    }
}
