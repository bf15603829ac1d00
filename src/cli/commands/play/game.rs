//! Where the player is and has been.

use crate::base::names::counted;
use crate::maze::Held;
use crate::{Cell, Direction, Maze};
use anyhow::{Context, Result};

const HINT_LENGTH: usize = 6;

pub struct Game<'a> {
    pub maze: &'a Maze,
    /// From the start to the player. Walking back along it takes it up again.
    pub trail: Vec<Cell>,
    /// The player's cell and the next few of a shortest route, while a hint shows.
    pub hint: Vec<Cell>,
    pub steps: usize,
    pub held: Held,
    shortest: usize,
    hints: usize,
}

impl<'a> Game<'a> {
    pub fn new(maze: &'a Maze) -> Result<Self> {
        let start = maze.start().context("this maze has no start; name one with --start")?;
        let route = maze
            .route_from(start)?
            .context("no path leads from the start to a goal, so it cannot be won; choose other ends")?;
        let held = maze.pick_up(Held::default(), maze.grid.find("start", start)?);
        Ok(Self {
            maze,
            held,
            trail: vec![start],
            hint: Vec::new(),
            steps: 0,
            shortest: route.steps(),
            hints: 0,
        })
    }

    pub fn player(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    pub fn is_won(&self) -> bool {
        self.maze.goals().contains(&self.player())
    }

    pub fn step(&mut self, direction: Direction) {
        let side =
            self.maze.sides(self.player()).into_iter().find(|side| side.direction == direction && side.open);
        let Some(next) = side.and_then(|side| side.neighbor) else { return };
        let (grid, here) = (&self.maze.grid, self.player());
        let Some((from, to)) = grid.slot(here).zip(grid.slot(next)) else { return };
        if grid.side_toward(from, to).is_some_and(|side| self.maze.lacking(self.held, from, side).is_some()) {
            return;
        }
        self.held = self.maze.pick_up(self.held, to);
        if self.trail.iter().nth_back(1) == Some(&next) {
            return self.undo();
        }
        self.trail.push(next);
        self.count_step();
    }

    /// Takes the stair or the portal that the player stands on.
    pub fn take_link(&mut self) {
        let last = self.maze.sides(self.player()).pop().map(|side| side.direction);
        if let Some(way) =
            last.filter(|way| matches!(way, Direction::Up | Direction::Down | Direction::Portal))
        {
            self.step(way);
        }
    }

    pub fn undo(&mut self) {
        if self.trail.len() > 1 {
            self.trail.pop();
            self.count_step();
        }
    }

    fn count_step(&mut self) {
        self.steps += 1;
        self.hint.clear();
    }

    pub fn ask_for_hint(&mut self) -> Result<()> {
        self.hints += usize::from(self.hint.is_empty());
        self.hint = self
            .maze
            .route_holding(self.maze.grid.find("cell", self.player())?, self.held)?
            .iter()
            .flat_map(|route| route.cells().take(HINT_LENGTH + 1))
            .collect();
        Ok(())
    }

    pub fn outcome(&self) -> String {
        let Self { steps, shortest, hints, .. } = self;
        let hints = if *hints > 0 { format!(" Hints taken: {hints}.") } else { String::new() };
        let verdict = if self.is_won() { "You made it in" } else { "You left after" };
        format!("{verdict} {}; the shortest way takes {shortest}.{hints}", counted(*steps, "step"))
    }
}
