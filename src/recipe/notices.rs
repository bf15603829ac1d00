//! What is worth saying about a finished maze.

use crate::maze::{Ends, Maze};
use crate::solve::Solver;

impl Maze {
    pub(crate) fn notices(&self) -> Vec<String> {
        let is_goal = |start| self.cell_count() > 1 && self.goals().contains(&start);
        let same_ends = self
            .start()
            .is_some_and(is_goal)
            .then(|| "the start is also a goal; --start and --goal change that".to_owned());
        self.too_few_solid().into_iter().chain(same_ends).chain(self.ends_apart()).collect()
    }

    /// Only in a window can the ends of a maze that was made be cut off from each other.
    fn ends_apart(&self) -> Option<String> {
        let recipe = self.recipe()?;
        let is_apart = recipe.origin.is_some()
            && recipe.ends != Ends::default()
            && self.solve(Solver::Bfs).ok()?.steps().is_none();
        is_apart.then(|| {
            "the ends are joined only outside this window; leave them out, or use a larger size".to_owned()
        })
    }

    /// A shortfall of a few cells, or of one in a hundred, is not worth a word.
    fn too_few_solid(&self) -> Option<String> {
        let recipe = self.is_in_rock.then(|| self.recipe())??;
        let whole = recipe.cell_count() as f64;
        let solid = whole - self.cell_count() as f64;
        (solid + 2.0 + 0.01 * whole < recipe.sparse * whole).then(|| {
            format!("only {:.0}% of the cells are solid, since the rest hold the rooms, the links, the ends and the ways between them", 100.0 * solid / whole)
        })
    }
}
