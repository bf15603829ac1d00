//! Looking for a route, and showing what came of it.

use crate::front::unsolved_reason;
use crate::{Search, Solver};
use anyhow::Result;

use crate::cli::answer::Answer;
use crate::cli::io::input::Input;
use crate::cli::io::notices::tell;
use crate::cli::io::output::{Overlay, Targets};

pub fn search(input: &Input, solver: Solver) -> Result<Search> {
    input.require_ends()?;
    Ok(input.maze().solve(solver)?)
}

/// Draws the route, or without one, the part that can be reached.
pub fn show(input: &Input, search: &Search, targets: &Targets) -> Result<()> {
    let reachable = search.route().is_err().then(|| input.maze().reachable());
    targets.write(input, Overlay { route: search.route().ok(), region: reachable.as_ref() })
}

/// Says so if there is no route.
pub fn verdict(input: &Input, search: &Search) -> Answer {
    let reason = unsolved_reason(input.maze(), search);
    reason.inspect(|reason| tell(&format!("Not solved: {reason}"))).map_or(Answer::Yes, |_| Answer::No)
}

/// Draws a maze, solved if that is wanted.
pub fn draw(input: &Input, targets: &Targets, with_solution: bool) -> Result<Answer> {
    let search = with_solution.then(|| search(input, Solver::Bfs)).transpose()?;
    match &search {
        Some(search) => show(input, search, targets)?,
        None => targets.write(input, Overlay::default())?,
    }
    input.introduce();
    Ok(search.map_or(Answer::Yes, |search| verdict(input, &search)))
}
