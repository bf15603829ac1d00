use std::io;
use std::path::PathBuf;

use crate::base::names::counted;
use crate::base::option::Group;
use crate::options::{Call, Overlay, solution_report, unsolved_reason, verdict_report};
use crate::{Format, Maze, Picture, Route, Unit, Verdict, Walk};
use anyhow::{Result, bail};
use clap::Args;

use crate::cli::answer::Answer;
use crate::cli::flags::{Flags, Takes};
use crate::cli::io::notices::{introduce, spell};
use crate::cli::io::output::OutputArgs;

/// A maze with more columns or rows than this is not drawn unless that is asked for.
const MAX_TO_SHOW: u32 = 200;

const EXAMPLES: &str = "\
Examples:
  mazewright solve maze.txt
  mazewright solve maze.txt --check RRDLDD -o answer.png
  mazewright solve picture.jpg -o solved.png
  mazewright generate --braid 0.5 | mazewright solve - --solver astar --json";

/// Find the way through
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveCommand {
    /// A maze's ID, a file, or - for standard input
    input: PathBuf,

    /// Print the result as JSON, and nothing else
    #[arg(long)]
    json: bool,

    /// Print the route as a letter a step: U, D, L or R; A or B for a stair, and J for a portal
    #[arg(long)]
    moves: bool,

    /// Check this answer, in letters, words, arrows or coordinates, and exit with 1 unless it reaches a goal; a picture shows it, with its first bad step
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, conflicts_with = "moves")]
    check: Option<String>,

    #[command(flatten)]
    flags: Flags<Self>,

    #[command(flatten)]
    output: OutputArgs,
}

impl Takes for SolveCommand {
    const CALL: Call = Call::OPEN.and(Call::DRAW).and(Call::of(&[Group::Format]));
}

impl SolveCommand {
    pub fn run(self) -> Result<Answer> {
        let options = self.flags.options()?;
        let targets = self.output.targets(&options)?;
        targets.check_json(self.json)?;
        let (input, mut targets) = targets.open(&self.input, &options)?;
        targets.drawing.is_solved = true;
        let solver = targets.drawing.solver;
        if let Some(moves) = &self.check {
            input.require_ends()?;
            let Walk { verdict, route, .. } = input.maze().follow(moves)?;
            if targets.is_wanted {
                targets.write(&input, Overlay { route: Some(&route), region: None })?;
            }
            introduce(&input);
            targets.report(&if self.json {
                verdict_report(verdict).to_string()
            } else {
                in_words(verdict, input.maze())
            })?;
            return Ok(if verdict.reached { Answer::Yes } else { Answer::No });
        }
        if let Err(cause) = input.require_ends() {
            targets.write_findings(&input)?;
            let has_findings = !targets.is_wanted && input.maze().unit() == Unit::Pixel;
            let advice = if has_findings { ", or see what was found with -o FILE.png" } else { "" };
            bail!("{}{advice}", cause.spelled(&spell));
        }
        let (maze, search) = (input.maze(), input.maze().solve(solver)?);
        let moves = search.route().ok().filter(|_| self.moves).map(Route::letters).transpose()?;
        if targets.is_wanted || !self.json && !self.moves && fits_a_terminal(maze) {
            targets.write_search(&input, Some(&search))?;
        }
        introduce(&input);

        let visited = format!("{} visited", counted(search.visited(), maze.unit()));
        targets.report(&match unsolved_reason(maze, &search) {
            _ if self.json => {
                let mut report = solution_report(maze, solver, &search);
                report["doubtful"] = input.reading().is_some_and(crate::Reading::is_doubtful).into();
                if let Some(points) = input
                    .reading()
                    .zip(search.route().ok())
                    .and_then(|(reading, route)| reading.route_in_pixels(route))
                {
                    report["route"] = serde_json::json!(points);
                }
                if self.moves {
                    report["moves"] = moves.into();
                }
                report.to_string()
            }
            Some(reason) => format!("Not solved: {reason} ({visited})"),
            None => moves.unwrap_or_else(|| {
                format!("Solved in {} by {solver} ({visited})", counted(search.steps().unwrap_or(0), "step"))
            }),
        })?;
        Ok(if search.route().is_ok() { Answer::Yes } else { Answer::No })
    }
}

fn in_words(verdict: Verdict, maze: &Maze) -> String {
    let barrier = if maze.locks.is_empty() { "a wall" } else { "a wall, or a lock without its key" };
    match verdict.first_bad {
        Some(index) => format!("Wrong: move {} of the answer runs into {barrier}", index + 1),
        None if verdict.optimal => "Right, by a shortest route".to_owned(),
        None if verdict.reached => "Right, though there is a shorter route".to_owned(),
        None => "Wrong: the answer does not end on a goal".to_owned(),
    }
}

fn fits_a_terminal(maze: &Maze) -> bool {
    let size = maze.size();
    size.width.max(size.height) <= MAX_TO_SHOW
        && maze.unit() != Unit::Pixel
        && Picture::new(maze).write(Format::Text, io::sink()).is_ok()
}
