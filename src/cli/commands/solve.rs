use std::io;
use std::path::PathBuf;

use crate::front::{Group, solution_report, unsolved_reason};
use crate::{Format, Maze, Picture, Solver, Unit};
use anyhow::Result;
use clap::Args;

use crate::cli::answer::Answer;
use crate::cli::flags::{Flags, Takes};
use crate::cli::io::input::Input;
use crate::cli::io::output::OutputArgs;
use crate::cli::solving::{search, show};

/// A maze with more columns or rows than this is not drawn unless that is asked for.
const MAX_TO_SHOW: u32 = 200;

const EXAMPLES: &str = "\
Examples:
  mazewright solve maze.txt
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

    #[command(flatten)]
    flags: Flags<Self>,

    #[command(flatten)]
    output: OutputArgs,
}

impl Takes for SolveCommand {
    const GROUPS: &[(&str, &[Group])] = &[
        ("Options", &[Group::Solver]),
        ("Reading", &[Group::Reading]),
        ("Ends", &[Group::Ends]),
        ("Output", &[Group::Format, Group::Solution, Group::Sheet]),
        ("Style", &[Group::Look, Group::Style, Group::Colors, Group::Drawing, Group::Spelling]),
    ];
}

impl SolveCommand {
    pub fn run(self) -> Result<Answer> {
        let options = self.flags.options()?;
        let targets = self.output.targets(&options)?;
        targets.check_json(self.json)?;
        let solver: Solver = options.value("solver")?.unwrap_or_default();
        let input = Input::load(&self.input, &options, |recipe| {
            if targets.is_wanted { targets.check(recipe) } else { Ok(()) }
        })?;
        let (maze, search) = (input.maze(), search(&input, solver)?);
        if targets.is_wanted || !self.json && fits_a_terminal(maze) {
            show(&input, &search, &targets)?;
        }
        input.introduce();

        let visited = format!("{} {}s visited", search.visited(), maze.unit());
        targets.report(&match unsolved_reason(maze, &search) {
            _ if self.json => solution_report(maze, solver, &search).to_string(),
            Some(reason) => format!("Not solved: {reason} ({visited})"),
            None => format!("Solved in {} steps by {solver} ({visited})", search.steps().unwrap_or(0)),
        })?;
        Ok(if search.route().is_ok() { Answer::Yes } else { Answer::No })
    }
}

fn fits_a_terminal(maze: &Maze) -> bool {
    let size = maze.size();
    size.width.max(size.height) <= MAX_TO_SHOW
        && maze.unit() != Unit::Pixel
        && Picture::new(maze).write(Format::Text, io::sink()).is_ok()
}
