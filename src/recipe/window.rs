//! The ends of a window into an endless maze.

use super::Recipe;
use crate::base::error::Result;
use crate::grid::Size;
use crate::maze::Maze;

/// The usual ends are looked for within this many columns and rows. Maze IDs depend on it.
const REACH_OF_ENDS: u32 = 512;

impl Recipe {
    /// A window's corners may be joined only outside it. So its usual ends are those of a longest route inside it,
    /// or inside its top left part if it is large.
    pub(super) fn place_window_ends(&self, maze: &mut Maze) -> Result<()> {
        let Size { width, height } = maze.size();
        let (start, goal) = if width.max(height) <= REACH_OF_ENDS {
            maze.longest_route()
        } else {
            let part = self.clone().size((width.min(REACH_OF_ENDS), height.min(REACH_OF_ENDS)));
            let part = part.carve(part.grid()?, &mut ())?;
            let (start, goal) = part.longest_route();
            (maze.grid.find("start", part.grid.cell(start))?, maze.grid.find("goal", part.grid.cell(goal))?)
        };
        maze.set_end_cells(start, &[goal]);
        Ok(())
    }
}
