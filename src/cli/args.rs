//! The command line.

use anyhow::{Context, Result};

use clap::{Arg, CommandFactory, Parser, Subcommand};

use crate::cli::answer::Answer;
use crate::cli::commands::{analyze, animate, batch, book, generate, play, render, serve, solve};
use crate::cli::io::files;

const EXAMPLES: &str = "\
Examples:
  mazewright generate --solution
  mazewright generate --size 24x16 --algorithm division --seed 1 -o maze.svg
  mazewright generate --shape circle --size 12 -o round.png
  mazewright solve picture.jpg -o solved.png
  mazewright analyze level.txt --expect perfect

Exit codes: 0 done; 1 the answer is no; 2 bad input, past a limit, or could not write.";

/// Make, solve, measure and draw mazes
#[derive(Parser)]
#[command(name = "mazewright", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,

    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), help_heading = "Output")]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    Generate(generate::GenerateCommand),
    Render(render::RenderCommand),
    Solve(solve::SolveCommand),
    Analyze(analyze::AnalyzeCommand),
    Batch(batch::BatchCommand),
    Book(Box<book::BookCommand>),
    Animate(animate::AnimateCommand),
    Play(play::PlayCommand),
    Serve(serve::ServeCommand),
    /// Print a script that completes commands in your shell
    #[command(
        after_help = "Example:\n  mazewright completions bash > ~/.local/share/bash-completion/completions/mazewright"
    )]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

impl Cli {
    pub fn run(self) -> Result<Answer> {
        if let Some(threads) = self.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
            pool.build_global().context("cannot start the threads; use a smaller --threads")?;
        }
        match self.command {
            Command::Generate(command) => command.run(),
            Command::Render(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Analyze(command) => command.run(),
            Command::Batch(command) => command.run(),
            Command::Book(command) => command.run(),
            Command::Animate(command) => command.run(),
            Command::Play(command) => command.run(),
            Command::Serve(command) => command.run(),
            Command::Completions { shell } => {
                // Through a buffer, because the generator panics on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "mazewright", &mut script);
                files::print(&script)?;
                Ok(Answer::Yes)
            }
        }
    }
}

/// A usage error as one line: the cause and any tip, without the usage.
pub fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let paragraphs =
        text.split("\n\n").take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    let parts: Vec<String> =
        paragraphs.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let fix = if parts.len() > 1 { "" } else { "; see --help" };
    format!(
        "{}{fix}",
        parts
            .join("; ")
            .trim_start_matches("error: ")
            .replace("tip: ", "")
            .replace("invalid digit found in string", "use a whole number that is not negative")
    )
}

/// A value may begin with a dash, so one that was forgotten would swallow the next flag. This says so.
pub fn forgotten_value(words: &[std::ffi::OsString]) -> Option<String> {
    let words: Vec<String> = words.iter().map(|word| word.to_string_lossy().into_owned()).collect();
    let is_flag = |word: &str| {
        matches!(word.as_bytes(), [b'-', b'-', b'a'..=b'z', ..] | [b'-', b'o', ..] | [b'-', b'h'])
    };
    let program = Cli::command();
    let command = words.iter().find_map(|word| program.find_subcommand(word))?;
    let takes_value = |word: &str| {
        let names = |flag: &Arg| {
            flag.get_all_aliases()
                .into_iter()
                .flatten()
                .chain(flag.get_long())
                .any(|name| word.strip_prefix("--") == Some(name))
        };
        command.get_arguments().any(|flag| flag.is_allow_hyphen_values_set() && names(flag))
    };
    let [flag, next] = words.windows(2).find(|pair| is_flag(&pair[1]) && takes_value(&pair[0]))? else {
        return None;
    };
    Some(format!("{flag} is followed by {next}, not by a value; if that is the value, write {flag}={next}"))
}
