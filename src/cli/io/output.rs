//! OUTPUT: where pictures go, and in what format.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use crate::front::{Options, Presentation};
use crate::{Format, Picture, Recipe, Region, Route};
use anyhow::{Context, Result, bail};
use clap::Args;

use super::files::{self, Staged, is_stdout};
use super::input::Input;
use super::notices::{note, tell};

#[derive(Args)]
pub struct OutputArgs {
    /// Write this file, in the format of its extension; may repeat [default: text, on standard output]
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Vec<PathBuf>,
}

/// The files that a command is to write. They have been tried, so that a bad path fails before the work.
pub struct Targets<'a> {
    files: Vec<(&'a Path, Format)>,
    presentation: Presentation,
    /// Whether any picture was asked for. If not, the one file is text on standard output.
    pub is_wanted: bool,
}

/// What is shown with the maze.
#[derive(Clone, Copy, Default)]
pub struct Overlay<'a> {
    pub route: Option<&'a Route>,
    pub region: Option<&'a Region>,
}

pub fn extension(path: &Path) -> Result<&str> {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some(extension) => Ok(extension),
        None if is_stdout(path) || path.starts_with("/dev") => Ok("txt"),
        None if path.is_dir() => bail!("cannot write {}: it is a folder; name a file in it", path.display()),
        None => bail!(
            "{} has no extension to tell its format by; add one, such as .svg, or give --format",
            path.display()
        ),
    }
}

impl OutputArgs {
    /// The files that were named, or else standard output.
    pub fn targets(&self, options: &Options) -> Result<Targets<'_>> {
        let (chosen, presentation) = (options.value("format")?, options.presentation()?);
        let stdout = self.output.is_empty().then_some(Path::new("-"));
        let mut files = Vec::new();
        for path in self.output.iter().map(PathBuf::as_path).chain(stdout) {
            let format = match chosen {
                Some(format) => format,
                None => extension(path)?.parse().with_context(|| path.display().to_string())?,
            };
            check_stdout(path, format)?;
            Staged::probe(path)?;
            files.push((path, format));
        }
        Ok(Targets { files, presentation, is_wanted: stdout.is_none() || chosen.is_some() })
    }
}

pub fn check_stdout(path: &Path, format: Format) -> Result<()> {
    if is_stdout(path) && format == Format::Tmx {
        bail!("a tmx map needs its tileset beside it; name a file, as in -o maze.tmx");
    }
    if is_stdout(path)
        && io::stdout().is_terminal()
        && matches!(format, Format::Png | Format::Pbm | Format::Pdf | Format::Stl)
    {
        bail!("{format} is not for a terminal; name a file, as in -o maze.{format}");
    }
    Ok(())
}

impl Targets<'_> {
    /// Whether `path` is one of the files, as it was typed.
    pub fn names(&self, path: &Path) -> bool {
        self.files.iter().any(|&(file, _)| file == path)
    }

    fn takes_stdout(&self) -> bool {
        self.is_wanted && self.files.iter().any(|(path, _)| is_stdout(path))
    }

    pub fn check_json(&self, json: bool) -> Result<()> {
        if json && self.takes_stdout() {
            bail!("--json takes standard output for itself; send the picture to a file with -o");
        }
        Ok(())
    }

    /// Prints a result: on standard output, unless a picture has that.
    pub fn report(&self, result: &str) -> Result<()> {
        if self.takes_stdout() {
            tell(result);
            return Ok(());
        }
        files::print(format!("{result}\n").as_bytes())
    }

    /// Refuses a maze that is not made yet, if one of the files could not hold it.
    pub fn check(&self, recipe: &Recipe) -> Result<()> {
        Ok(self.files.iter().try_for_each(|&(_, format)| self.presentation.check(recipe, format))?)
    }

    /// For a picture whose ends are unclear, writes what was found in it to each PNG.
    pub fn write_findings(&self, input: &Input) -> Result<()> {
        let Some(write) = input.reading().and_then(|reading| reading.findings(&self.presentation.style))
        else {
            return Ok(());
        };
        let pictures = self.files.iter().filter(|(_, format)| *format == Format::Png);
        Staged::commit_all(
            pictures.map(|(path, _)| Staged::with(path, |out| write(out))).collect::<Result<_>>()?,
        )
    }

    /// Writes all of the files, or none.
    pub fn write(&self, input: &Input, overlay: Overlay) -> Result<()> {
        let style = &self.presentation.style;
        let picture = self.presentation.picture(input.maze()).route(overlay.route).region(overlay.region);
        let backdrop = input.reading().filter(|reading| reading.has_backdrop() && style.color_by.is_none());
        let mut staged = Vec::new();
        for &(path, format) in &self.files {
            match backdrop {
                Some(reading)
                    if format == Format::Png && (overlay.route.is_some() || overlay.region.is_some()) =>
                {
                    staged.push(Staged::with(path, |out| {
                        reading.write_over_backdrop(overlay.route, overlay.region, style, out)
                    })?);
                }
                _ => staged.extend(stage(&picture, format, path)?),
            }
        }
        Staged::commit_all(staged)?;
        let formats: Vec<Format> = self.files.iter().map(|&(_, format)| format).collect();
        note(&self.presentation.notices(input.maze(), &formats, overlay.route.is_some()));
        Ok(())
    }
}

/// Writes one picture, and the tileset if it is a map.
pub fn stage(picture: &Picture, format: Format, path: &Path) -> Result<Vec<Staged>> {
    let tileset = format!("{}-tileset.png", path.file_stem().unwrap_or_default().to_string_lossy());
    // On Windows, asking also turns escape codes on.
    let in_color = is_stdout(path) && console::Term::stdout().features().colors_supported();
    let picture = picture.clone().tileset_name(&tileset).terminal_colors(in_color);
    let mut staged = vec![Staged::with(path, |out| picture.write(format, out))?];
    if format == Format::Tmx {
        staged.push(Staged::with(&path.with_file_name(&tileset), |out| picture.write_tileset(out))?);
    }
    Ok(staged)
}
