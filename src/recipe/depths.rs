//! The level of the cut at which each wall was built.

use super::Recipe;
use crate::base::error::{Result, invalid};
use crate::base::order;
use crate::grid::Graph;
use crate::maze::Maze;
use crate::maze::observe::{Step, Watcher};

impl Recipe {
    pub(crate) fn check_depths(&self) -> Result<()> {
        if self.is_woven() {
            Err(invalid!("a weave's walls have no depth; colour by distance, or use no weave"))
        } else if !self.can_be_watched() {
            Err(invalid!(
                "the walls of a maze with links, solid cells or an origin have no depth; colour by distance"
            ))
        } else if self.algorithm.builds_walls() {
            Ok(())
        } else {
            Err(invalid!(
                "the walls of {} have no depth; use the algorithm division or blobby, or colour by distance",
                self.algorithm
            ))
        }
    }
}

/// Each inner wall's depth and edge, sorted. The maze does not keep them, so it is made again.
pub(crate) fn depths(maze: &Maze) -> Result<Vec<(u32, u32)>> {
    let recipe = maze
        .recipe()
        .ok_or_else(|| invalid!("the walls of a maze with no ID have no depth; colour by distance"))?;
    recipe.check_depths()?;
    let mut depths = Vec::new();
    let mut record = |step| {
        if let Step::Wall(a, b, depth) = step {
            let edge = maze.grid.side_toward(a, b).map(|side| maze.grid.edge(a, side));
            depths.extend(edge.filter(|&edge| !maze.passages.has(edge)).map(|edge| (depth, edge as u32)));
        }
    };
    recipe.make(recipe.grid()?, &mut Watcher(&mut record))?;
    order::sort(&mut depths);
    // The walls that were put up to lay a route come last, as one more level.
    let cuts = depths.partition_point(|&(depth, _)| depth < u32::MAX);
    let last = depths[..cuts].last().map_or(0, |&(depth, _)| depth + 1);
    depths[cuts..].iter_mut().for_each(|(depth, _)| *depth = last);
    Ok(depths)
}
