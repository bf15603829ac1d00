use std::path::PathBuf;

use crate::Format;
use crate::options::{Call, Product};
use anyhow::Result;
use clap::Args;

use crate::cli::answer::Answer;
use crate::cli::flags::{Flags, Takes, fresh_seed};
use crate::cli::io::files::Outputs;
use crate::cli::io::notices::{note, tell};
use crate::cli::io::output::check_stdout;
use crate::disk::BookPaths;

// The reset code keeps {n} from becoming a line break, as in the help of `batch`.
const OUTPUT: &str =
    "The PDF to write; or, with {\x1b[0mn} in its name, a picture of each puzzle and of its solution";
const EXAMPLES: &str = "\
Examples:
  mazewright book --count 100 --difficulty 2..9 --shape square,circle,hex --trim 8.5x11 \\
    --title \"100 Mazes\" --seed 7 -o book.pdf
  mazewright book --theme animals --age 4-6 --ink color --count 50 --title \"My First Mazes\" \\
    --cover cover.pdf -o book.pdf
  mazewright book my.toml -o book.pdf
  mazewright book --theme sea --count 10 -o 'maze-{\x1b[0mn}.png'
  mazewright book --count 8 --difficulty easy --paper a4 --per-page 2 -o worksheets.pdf
  mazewright book --puzzles manifest.json --title \"100 Mazes\" -o reprint.pdf";

/// Make a puzzle book or worksheets, as a PDF
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct BookCommand {
    #[arg(short, long, value_name = "FILE.pdf", help = OUTPUT)]
    output: PathBuf,

    /// Also write the cover: back, spine and front on one page
    #[arg(long, value_name = "FILE.pdf")]
    cover: Option<PathBuf>,

    /// Also write each puzzle's ID and pages, and all that a reprint needs
    #[arg(long, value_name = "FILE.json")]
    manifest: Option<PathBuf>,

    #[command(flatten)]
    flags: Flags<Self>,
}

impl Takes for BookCommand {
    const CALL: Call = Call::BOOK;
}

impl BookCommand {
    pub fn run(self) -> Result<Answer> {
        let options = self.flags.options()?;
        let paths = BookPaths {
            pages: Some(&self.output),
            cover: self.cover.as_deref(),
            manifest: self.manifest.as_deref(),
        };
        paths.pages.into_iter().chain(paths.cover).try_for_each(|path| check_stdout(path, Format::Pdf))?;
        let (seed, mut outputs) = (fresh_seed(&options)?, Outputs::new());
        let edition = paths.put(&mut outputs, &options, seed)?;
        outputs.commit()?;
        let is_pack = matches!(paths.product()?, Product::Pack(_));
        let pages = if is_pack { String::new() } else { format!(", pages {}", edition.pages) };
        tell(&format!("Wrote {}: puzzles {}{pages}", self.output.display(), edition.puzzles.len()));
        if let Some(seed) = edition.fresh_seed {
            tell(&format!("Seed: {seed}"));
        }
        note(&edition.notices);
        Ok(Answer::Yes)
    }
}
