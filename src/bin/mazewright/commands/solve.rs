use std::io::{self, Write};

use anyhow::{Result, bail};
use clap::Args;
use mazewright::{Format, Maze, Picture, Search, Solver, Unit};
use serde_json::json;

use crate::cli::Named;
use crate::input::{Input, InputArgs};
use crate::output::{OutputArgs, Overlay, Targets};
use crate::progress::Progress;
use crate::{Answer, tell};

/// A maze with more columns or rows than this is not drawn unless that is asked for.
const MOST_TO_SHOW: u32 = 200;

const EXAMPLES: &str = "\
Examples:
  mazewright solve maze.txt
  mazewright solve picture.jpg -o solved.png
  mazewright generate --braid 0.5 | mazewright solve - --solver astar --json";

/// Find the way through
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    /// How to look for the route
    #[arg(long, value_name = "NAME", default_value_t, value_parser = Named(Solver::ALL))]
    solver: Solver,

    /// Print the result as JSON, and nothing else
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Solve {
    pub fn run(self) -> Result<Answer> {
        check_json(self.json, &self.output)?;
        let targets = self.output.targets()?;
        let input =
            self.input.load(|recipe| if self.output.is_wanted() { targets.check(recipe) } else { Ok(()) })?;
        let (maze, search) = (input.maze(), search(&input, self.solver)?);
        if self.output.is_wanted() || !self.json && fits_a_terminal(maze) {
            show(&input, &search, &targets)?;
        }
        input.introduce();

        let (unit, visited, reason) = (maze.unit(), search.visited(), reason(&input, &search));
        let answer = if reason.is_none() { Answer::Yes } else { Answer::No };
        let result = if self.json {
            let mut result = json!({
                "solved": reason.is_none(),
                "steps": search.steps(),
                "visited": visited,
                "unit": unit.name(),
                "solver": self.solver.name(),
                "id": maze.id(),
            });
            if let Some(reason) = reason {
                result["reason"] = reason.into();
            }
            result.to_string()
        } else if let Some(reason) = reason {
            format!("Not solved: {reason} ({visited} {unit}s visited)")
        } else {
            format!(
                "Solved in {} steps by {} ({visited} {unit}s visited)",
                search.steps().unwrap_or(0),
                self.solver
            )
        };
        report(&result, &self.output)?;
        Ok(answer)
    }
}

pub fn check_json(json: bool, output: &OutputArgs) -> Result<()> {
    if json && output.takes_stdout() {
        bail!("--json takes standard output for itself; send the picture to a file with -o");
    }
    Ok(())
}

/// Prints a result: on standard output, unless a picture has that.
pub fn report(result: &str, output: &OutputArgs) -> Result<()> {
    if output.takes_stdout() {
        tell!("{result}");
    } else {
        writeln!(io::stdout(), "{result}")?;
    }
    Ok(())
}

pub fn search(input: &Input, solver: Solver) -> Result<Search> {
    input.require_ends()?;
    let maze = input.maze();
    let progress = Progress::of_cells("Solving", maze.cell_count() as u64);
    Ok(if progress.is_shown() {
        maze.solve_with_progress(solver, |cells| progress.advance(cells))
    } else {
        maze.solve(solver)
    }?)
}

/// Draws the route, or without one, the part that can be reached.
pub fn show(input: &Input, search: &Search, targets: &Targets) -> Result<()> {
    let reachable = search.route().is_err().then(|| input.maze().reachable());
    targets.write(input, Overlay { route: search.route().ok(), region: reachable.as_ref() })
}

/// Why there is no route, if there is none.
pub fn reason(input: &Input, search: &Search) -> Option<String> {
    let reason = search.route().err()?;
    let caveat =
        if input.maze().unit() == Unit::Pixel { "; crossings in pictures are not understood" } else { "" };
    Some(format!("{reason}{caveat}"))
}

fn fits_a_terminal(maze: &Maze) -> bool {
    let size = maze.size();
    size.width.max(size.height) <= MOST_TO_SHOW
        && maze.unit() != Unit::Pixel
        && Picture::new(maze).write(Format::Text, io::sink()).is_ok()
}
