//! Paths, for the command and for Python. No output replaces an input or another output, and the files of one job are
//! written all or none.

mod book;
mod drafts;
mod guard;
mod picture;
mod system_fonts;

use std::io::{self, Write};
use std::path::Path;

pub use book::BookPaths;
pub(crate) use drafts::Drafts;
pub(crate) use guard::Guard;
pub use guard::open;
pub(crate) use picture::{put_picture, solution_path, tileset_name};

pub(crate) use system_fonts::use_system_fonts;

use crate::base::error::{Error, ErrorKind, Result};

/// Where a job's files go.
pub(crate) trait Store {
    /// Writes a file with `write`. It takes its place only once the whole job is done.
    fn put(&mut self, path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()>;

    fn drafts(&mut self) -> &mut Drafts;

    /// Fails now if these files could not be written later.
    fn probe(&mut self, paths: &[&Path]) -> Result<()>;
}

/// Says which file could not be written, and why. Any other kind of error is left as it is.
pub(crate) fn cannot_write(name: impl std::fmt::Display, error: impl Into<Error>) -> Error {
    let error = error.into();
    let ErrorKind::Io(kind) = error.kind() else { return error };
    let (cause, fix) = match kind {
        io::ErrorKind::NotFound => ("its folder does not exist".into(), "make the folder, or choose another"),
        io::ErrorKind::IsADirectory => ("it is a folder".into(), "name a file in it"),
        io::ErrorKind::StorageFull => {
            ("there is no space left on the disk".into(), "free some, or choose another")
        }
        io::ErrorKind::FileTooLarge => {
            ("it would pass the limit on a file's size".into(), "raise that, or ask for less")
        }
        _ => (error.to_string(), "choose another path"),
    };
    Error::new(ErrorKind::Invalid, format!("cannot write {name}: {cause}; {fix}"))
}
