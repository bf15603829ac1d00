//! A puzzle: a maze and its look.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::restore::damaged;
use crate::base::error::{Error, Result};
use crate::maze::Maze;

/// A maze and its look, which is all that a saved SVG, PNG, HTML, JSON or Tiled file holds.
///
/// ```
/// use mazewright::{Format, Picture, Puzzle, Recipe, Style};
///
/// let mut style = Style::default();
/// style.wall_color = "navy".parse()?;
/// let saved = Picture::new(&Recipe::new().generate()?).style(&style).to_bytes(Format::Svg)?;
///
/// let puzzle = Puzzle::load(&saved)?;
/// assert_eq!(puzzle.look.get("wall-color"), Some("#000080"));
/// assert_eq!(puzzle.picture()?.to_bytes(Format::Svg)?, saved);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Puzzle {
    /// The cells, the passages and the ends.
    pub maze: Maze,
    /// How it is drawn.
    pub look: Look,
}

impl From<Maze> for Puzzle {
    fn from(maze: Maze) -> Self {
        Self { maze, look: Look::default() }
    }
}

/// How a maze is drawn, as the names and values of options. The user's own pictures are held in their values.
///
/// As text it is a JSON object, in ASCII.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Look(BTreeMap<String, String>);

impl Look {
    /// The options that all the `looks` have, with the same value.
    #[cfg(feature = "pdf")]
    pub(crate) fn shared<'a>(looks: &(impl Iterator<Item = &'a Self> + Clone)) -> Self {
        let is_shared =
            |&(name, value): &(&str, &str)| looks.clone().all(|look| look.get(name) == Some(value));
        looks.clone().take(1).flat_map(Self::options).filter(is_shared).collect()
    }

    /// The value of an option such as `wall-color`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Each option's name and value.
    pub fn options(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Whether it is the default look.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// This look, with the options of `newer` in place of its own.
    #[must_use]
    pub fn overlaid(&self, newer: &Self) -> Self {
        self.options().chain(newer.options()).collect()
    }

    /// Its text, unless it is the default look, which a file does not mention.
    pub(crate) fn saved(&self) -> Option<String> {
        (!self.is_empty()).then(|| self.to_string())
    }

    /// The inverse of [`Self::saved`].
    pub(crate) fn restore(saved: Option<&str>) -> Result<Self> {
        saved.map_or_else(|| Ok(Self::default()), str::parse)
    }
}

impl<N: Into<String>, V: Into<String>> FromIterator<(N, V)> for Look {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(options: I) -> Self {
        let mut look = Self::default();
        look.0.extend(options.into_iter().map(|(name, value)| (name.into(), value.into())));
        look
    }
}

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // In ASCII it is safe in an XML attribute and in a PNG's text chunk, whatever the user typed.
        serde_json::to_string(self).map_err(|_| fmt::Error)?.encode_utf16().try_for_each(|unit| {
            match u8::try_from(unit) {
                Ok(byte @ ..0x7f) => f.write_char(byte.into()),
                _ => write!(f, "\\u{unit:04x}"),
            }
        })
    }
}

impl FromStr for Look {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        serde_json::from_str(text).map_err(damaged)
    }
}
