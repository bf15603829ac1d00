use crate::front::Group;
use anyhow::Result;
use clap::Args;

use crate::cli::answer::Answer;
use crate::cli::flags::{Flags, Takes, fresh_seed};
use crate::cli::io::input::Input;
use crate::cli::io::notices::note;
use crate::cli::io::output::OutputArgs;
use crate::cli::solving::draw;

const EXAMPLES: &str = "\
Examples:
  mazewright generate
  mazewright generate --size 24x16 --algorithm division --seed 1 --solution -o m.svg -o m.html
  mazewright generate --shape hex --algorithm wilson --color-by distance -o hex.png
  mazewright generate --text EMMA -o emma.svg";

/// Make one maze
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateCommand {
    #[command(flatten)]
    flags: Flags<Self>,

    #[command(flatten)]
    output: OutputArgs,
}

impl Takes for GenerateCommand {
    const GROUPS: &[(&str, &[Group])] = &[
        ("Recipe", &[Group::Maze, Group::Recipe]),
        ("Ends", &[Group::Ends]),
        ("Output", &[Group::Format, Group::Solution, Group::Sheet]),
        ("Style", &[Group::Look, Group::Style, Group::Colors, Group::Drawing, Group::Spelling]),
    ];
}

impl GenerateCommand {
    pub fn run(self) -> Result<Answer> {
        let options = self.flags.options()?;
        let targets = self.output.targets(&options)?;
        let (recipe, notices) = options.recipe(fresh_seed(&options)?)?;
        targets.check(&recipe)?;
        let answer = draw(&Input::Made(recipe.generate()?), &targets, options.has("solution"))?;
        note(&notices);
        Ok(answer)
    }
}
