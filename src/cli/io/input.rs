//! INPUT: an ID, a file, or standard input.

use std::path::Path;

use crate::front::{Options, looks_like_id};
use crate::{Maze, Reading, Recipe};
use anyhow::{Context, Result};

use super::files;
use super::notices::{note, tell};

/// A maze, with the account of its reading if it came from a file.
pub enum Input {
    Made(Maze),
    Read(Box<Reading>),
}

impl Input {
    /// `check` sees the recipe of an ID before its maze is made, so that it can refuse at once.
    pub fn load(path: &Path, options: &Options, check: impl FnOnce(&Recipe) -> Result<()>) -> Result<Self> {
        let name = path.to_string_lossy();
        if looks_like_id(&name) && !path.is_file() {
            let recipe = options.recipe_of_id(&name)?;
            check(&recipe)?;
            let mut maze = recipe.generate()?;
            maze.set_ends(options.ends()?)?;
            return Ok(Self::Made(maze));
        }
        let name = if name == "-" { "standard input" } else { &name };
        let reading = options.reader()?.read(files::open(path)?).with_context(|| name.to_owned())?;
        Ok(Self::Read(Box::new(reading)))
    }

    pub fn maze(&self) -> &Maze {
        match self {
            Self::Made(maze) => maze,
            Self::Read(reading) => reading.maze(),
        }
    }

    pub fn reading(&self) -> Option<&Reading> {
        match self {
            Self::Made(_) => None,
            Self::Read(reading) => Some(reading),
        }
    }

    pub fn require_ends(&self) -> Result<()> {
        Ok(self.reading().map_or(Ok(()), Reading::require_ends)?)
    }

    /// Says on standard error what was read, and the maze's ID. It comes last, so that a command that
    /// fails prints only its error.
    pub fn introduce(&self) {
        if let Some(reading) = self.reading() {
            tell(&format!("Read {}", reading.summary()));
            note(reading.notices());
        }
        let maze = self.maze();
        note(&maze.notices());
        if let Some(id) = maze.id() {
            tell(&format!("ID: {id}"));
        }
    }
}
