//! Moving the ends of a finished maze, and naming it again.

use super::Recipe;
use crate::base::error::Result;
use crate::maze::{Ends, Maze, Placement};

impl Maze {
    /// The recipe that makes this maze, if it has an ID.
    pub fn recipe(&self) -> Option<Recipe> {
        self.id()?.parse().ok()
    }

    /// Moves the ends. A maze that has an ID gets the ID that names its new ends.
    /// One that was read from a drawing keeps its outer wall as drawn.
    ///
    /// # Errors
    /// If an end is not a cell of the maze, which is then left as it was.
    pub fn set_ends(&mut self, ends: impl Into<Ends>) -> Result<()> {
        let ends = ends.into();
        if ends == Ends::default() {
            return Ok(());
        }
        let current = Ends { placement: None, start: self.start(), goals: self.goals() };
        let Some(mut recipe) = self.recipe() else {
            // With no seed to draw on, random ends come from the maze itself.
            let seed = if ends.placement == Some(Placement::Random) { self.fingerprint() } else { 0 };
            return self.place_ends(&current.overlaid(ends), seed);
        };
        if recipe.has_settled_ends() {
            self.place_ends(&current.overlaid(ends), recipe.seed.0)?;
            recipe.moved =
                self.goals().into_iter().fold(Ends { start: self.start(), ..Ends::default() }, Ends::goal);
            recipe.name(self);
            return Ok(());
        }
        // These placements choose one end by the other, so the one that is to stay is pinned.
        if matches!(recipe.ends.placement, Some(Placement::Farthest | Placement::Longest | Placement::Random))
        {
            recipe = recipe.ends(current);
        }
        let recipe = recipe.ends(ends);
        let Ends { placement, start, goals } = &recipe.ends;
        // The farthest cells are those of the maze before it was braided, which only carving gives back.
        if recipe.is_braided()
            && *placement == Some(Placement::Farthest)
            && (start.is_none() || goals.is_empty())
        {
            *self = recipe.generate()?;
        } else {
            self.place_ends(&recipe.ends, recipe.seed.0)?;
            recipe.name(self);
        }
        Ok(())
    }
}
