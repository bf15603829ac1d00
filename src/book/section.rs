//! A run of puzzles under one title.

use std::str::FromStr;

use crate::base::error::{Error, Result, invalid};
use crate::base::message::quoted;
use crate::recipe::difficulty::Difficulty;

/// A part of a book, with a page of its own in front. As text it is `TITLE:COUNT:LEVELS`, such as
/// `Warming up:10:1..3`.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Section {
    /// On its divider.
    pub title: String,
    /// How many puzzles it has.
    pub count: usize,
    /// Of its first puzzle and its last; `None` leaves it to the book.
    pub difficulty: Option<(Difficulty, Difficulty)>,
    /// Puzzles to a page; `None` leaves it to the book.
    pub per_page: Option<usize>,
    /// On its divider.
    pub instructions: Option<String>,
    /// Whether any of its options takes turns.
    pub(crate) has_lists: bool,
    /// Where it is in a book file.
    pub(crate) source: Option<Source>,
}

/// A place in a book file, for messages.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Source {
    pub file: String,
    /// Such as "section 2"; empty for the keys above all sections.
    pub section: String,
    /// The line of its heading, and that of each key.
    pub line: Option<usize>,
    pub keys: Vec<(&'static str, usize)>,
}

impl Source {
    /// Heads an error with the line of the key that it blames, or else of the section.
    pub fn locate(&self, error: Error) -> Error {
        let key = self.keys.iter().find(|(name, _)| Some(*name) == error.field());
        match key.map(|&(_, line)| line).or(self.line) {
            Some(line) => self.at_line(line, error),
            None => error,
        }
    }

    pub fn at_line(&self, line: usize, error: Error) -> Error {
        let comma = if self.section.is_empty() { "" } else { ", " };
        error.at(format_args!("{}, line {line}{comma}{}", self.file, self.section)).blame_only("file")
    }
}

impl Section {
    /// A section with no title, and so no divider.
    pub(crate) fn of(count: usize) -> Self {
        Self {
            title: String::new(),
            count,
            difficulty: None,
            per_page: None,
            instructions: None,
            has_lists: false,
            source: None,
        }
    }

    pub(crate) fn locate(&self, error: Error) -> Error {
        match &self.source {
            Some(source) => source.locate(error),
            None => error,
        }
    }
}

impl FromStr for Section {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let malformed = || {
            invalid!(
                "{} is not a section; give a title, a count and levels, as in \"Easy:10:1..3\"",
                quoted(text)
            )
        };
        let [levels, count, title] = text.rsplitn(3, ':').collect::<Vec<_>>()[..] else {
            return Err(malformed());
        };
        let count = count
            .trim()
            .parse()
            .ok()
            .filter(|&count| count > 0 && !title.trim().is_empty())
            .ok_or_else(malformed)?;
        Ok(Self {
            title: title.trim().to_owned(),
            difficulty: Some(parse_levels(levels)?),
            ..Self::of(count)
        })
    }
}

/// A range such as `2..9`, or one difficulty.
pub(crate) fn parse_levels(text: &str) -> Result<(Difficulty, Difficulty)> {
    let (first, last) = text
        .split_once("..")
        .or_else(|| text.split_once(['-', '–']))
        .filter(|(first, _)| !first.is_empty())
        .unwrap_or((text, text));
    Ok((first.parse()?, last.parse()?))
}
