use std::path::PathBuf;

use crate::front::Group;
use anyhow::Result;
use clap::Args;

use crate::cli::answer::Answer;
use crate::cli::flags::{Flags, Takes};
use crate::cli::io::files;
use crate::cli::io::input::Input;
use crate::cli::io::output::OutputArgs;
use crate::cli::solving::draw;

const EXAMPLES: &str = "\
Examples:
  mazewright render contest.maz -o contest.svg
  mazewright render maze.svg --solution --wall-color navy -o answer.png
  mazewright render level.txt --unit cell --corridor-width 2 -o level.tmx";

/// Draw or convert an existing maze
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct RenderCommand {
    /// A maze's ID, a file, or - for standard input
    input: PathBuf,

    #[command(flatten)]
    flags: Flags<Self>,

    #[command(flatten)]
    output: OutputArgs,
}

impl Takes for RenderCommand {
    const GROUPS: &[(&str, &[Group])] = &[
        ("Reading", &[Group::Reading]),
        ("Ends", &[Group::Ends]),
        ("Output", &[Group::Format, Group::Solution, Group::Sheet]),
        ("Style", &[Group::Look, Group::Style, Group::Colors, Group::Drawing, Group::Spelling]),
    ];
}

impl RenderCommand {
    pub fn run(self) -> Result<Answer> {
        let options = self.flags.options()?;
        let targets = self.output.targets(&options)?;
        let input = Input::load(&self.input, &options, |recipe| targets.check(recipe))?;
        // A file that we saved may be restyled in place, as its ID makes the maze again.
        if input.maze().id().is_some() && targets.names(&self.input) {
            files::allow_rewriting(&self.input);
        }
        draw(&input, &targets, options.has("solution"))
    }
}
