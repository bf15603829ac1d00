use std::path::PathBuf;

use crate::ColorBy;
use crate::front::Group;
use anyhow::{Result, bail};
use clap::Args;

use crate::cli::answer::Answer;
use crate::cli::flags::{Flags, Takes};
use crate::cli::io::files::Staged;
use crate::cli::io::input::Input;
use crate::cli::io::notices::tell;
use crate::cli::io::output::extension;
use crate::cli::solving::{search, verdict};

const EXAMPLES: &str = "\
Examples:
  mazewright generate --algorithm wilson -o maze.svg
  mazewright animate maze.svg --solver dfs --duration 20 -o maze.gif";

/// Show a maze being made and then solved
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct AnimateCommand {
    /// A self-playing .svg, or a .gif; may repeat
    #[arg(short, long, value_name = "FILE", required = true)]
    output: Vec<PathBuf>,

    /// The format, whatever the extension
    #[arg(long, value_parser = ["svg", "gif"], ignore_case = true)]
    format: Option<String>,

    /// A maze's ID, a file, or - for standard input
    input: PathBuf,

    #[command(flatten)]
    flags: Flags<Self>,
}

impl Takes for AnimateCommand {
    const GROUPS: &[(&str, &[Group])] = &[
        ("Options", &[Group::Solver, Group::Animation]),
        ("Reading", &[Group::Reading]),
        ("Ends", &[Group::Ends]),
        ("Style", &[Group::Style, Group::Colors]),
    ];
}

impl AnimateCommand {
    pub fn run(self) -> Result<Answer> {
        let options = self.flags.options()?;
        let mut targets = Vec::new();
        for path in &self.output {
            let format = self.format.as_deref().map_or_else(|| extension(path), Ok)?.to_lowercase();
            if !["svg", "gif"].contains(&format.as_str()) {
                bail!("an animation cannot be written as {format}; use .svg or .gif");
            }
            Staged::probe(path)?;
            targets.push((path, format == "gif"));
        }
        let input = Input::load(&self.input, &options, |recipe| Ok(recipe.check_animation()?))?;
        let animation = options.animation(input.maze())?;
        let search = search(&input, options.value("solver")?.unwrap_or_default())?;
        let stage = |(path, is_gif): (&PathBuf, bool)| {
            Staged::with(path, |out| if is_gif { animation.write_gif(out) } else { animation.write_svg(out) })
        };
        Staged::commit_all(targets.into_iter().map(stage).collect::<Result<_>>()?)?;
        if options.value("color-by")? == Some(ColorBy::Distance) {
            tell("note: an animation has colours of its own, so --color-by does not show");
        }
        input.introduce();
        Ok(verdict(&input, &search))
    }
}
