//! What a solver must be told about a puzzle, beyond finding the way.

use super::Style;
use crate::grid::Spec;
use crate::maze::Maze;

/// The keys of their sentences among the labels.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Rules(pub Vec<&'static str>);

impl Rules {
    pub fn new(spec: Spec, has_keys: bool, hides_picture: bool, style: &Style) -> Self {
        let all = [
            ("stairs", spec.floors > 1),
            ("portals", spec.has_portals),
            ("wrap", spec.wrap.is_some()),
            ("weave", spec.woven),
            ("keys", has_keys),
            ("reveal", hides_picture),
            ("spell", style.spell.is_some()),
            // A scene's footer says it.
            ("collect", style.collect > Some(0) && !style.is_scene()),
            ("quiz", style.quiz.is_some()),
        ];
        Self(all.into_iter().filter(|rule| rule.1).map(|(key, _)| key).collect())
    }

    pub fn of_maze(maze: &Maze, style: &Style) -> Self {
        Self::new(maze.grid.spec, !maze.locks.is_empty(), maze.hides_picture, style)
    }
}
