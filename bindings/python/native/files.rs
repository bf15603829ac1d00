//! Python's paths.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use mazewright::Error;
use mazewright::front::{Host, Refusal, check_file_size, snake_case};

pub const HOST: Host = Host { spell: snake_case, open, has_file: Path::is_file };

fn open(path: &Path) -> Result<Box<dyn Read>, Error> {
    let file = File::open(path).map_err(|error| {
        Error::Invalid(format!("cannot open {}: {error}; check the path", path.display()))
    })?;
    check_file_size(file.metadata()?.len())?;
    Ok(Box::new(file))
}

/// Has `write` fill a file, which takes the place of any other only when it is whole.
pub fn replace<T>(
    path: &Path,
    write: impl FnOnce(&mut AtomicWriteFile) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let failed =
        |error| Error::Invalid(format!("cannot write {}: {error}; choose another path", path.display()));
    // Renaming would get round a read-only file's protection, and would replace a link, not its target.
    if path.exists() {
        let is_plain = File::options()
            .write(true)
            .open(path)
            .and_then(|file| file.metadata())
            .map_err(failed)?
            .is_file();
        is_plain.then_some(()).ok_or_else(|| failed(std::io::Error::other("it is not a plain file")))?;
    }
    let mut file =
        AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())).map_err(failed)?;
    let result = write(&mut file)?;
    file.commit().map_err(failed)?;
    Ok(result)
}
