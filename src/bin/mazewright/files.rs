//! Writing files whole or not at all. One that exists survives an error, a full disk and Ctrl-C.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use atomic_write_file::AtomicWriteFile;

/// The exit code of a program that Ctrl-C stopped.
pub const INTERRUPTED: u8 = 130;

static STOP: AtomicBool = AtomicBool::new(false);
static UNFINISHED_FILES: AtomicUsize = AtomicUsize::new(0);

pub fn interrupted() -> bool {
    STOP.load(SeqCst)
}

/// While one of these lives, Ctrl-C makes the next write fail, and the error clears the files away.
/// At any other time it stops the program at once.
struct Unfinished;

impl Unfinished {
    fn new() -> Self {
        on_stop_signal(|| {});
        UNFINISHED_FILES.fetch_add(1, SeqCst);
        Self
    }
}

/// The error for a Ctrl-C that came as a key and not as a signal.
pub fn interrupt() -> anyhow::Error {
    STOP.store(true, SeqCst);
    anyhow!("interrupted")
}

/// Has a signal to stop call `tidy`, wait for unfinished files to be cleared away, and exit. Only the
/// first call counts.
pub fn on_stop_signal(tidy: fn()) {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without a handler, Ctrl-C still spares the file; it only leaves a hidden one beside it.
        let _ = ctrlc::set_handler(move || {
            tidy();
            STOP.store(true, SeqCst);
            // The wait has an end, in case the next write never comes.
            let deadline = Instant::now() + Duration::from_secs(10);
            while UNFINISHED_FILES.load(SeqCst) > 0 && Instant::now() < deadline {
                std::thread::sleep(Duration::from_millis(5));
            }
            std::process::exit(INTERRUPTED.into());
        });
    });
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        UNFINISHED_FILES.fetch_sub(1, SeqCst);
    }
}

/// A file being written. It takes its place only at [`Self::commit`].
pub struct Staged {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Direct(File),
    Atomic(AtomicWriteFile, Unfinished),
}

/// Opens a file to read.
pub fn open(path: &Path) -> Result<File> {
    let file = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    file.map_err(|error| anyhow!("cannot open {}: {error}; check the path", path.display()))
}

/// Opens a file to read, or for the path `-`, standard input.
pub fn open_or_stdin(path: &Path) -> Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin().lock()) } else { Box::new(open(path)?) })
}

pub fn is_stdout(path: &Path) -> bool {
    path == Path::new("-")
}

impl Staged {
    /// Writes a file with `write`, and holds it back. The path `-` is standard output.
    pub fn with(path: &Path, write: impl FnOnce(&mut Self) -> mazewright::Result<()>) -> Result<Self> {
        let sink = Self::open(path).map_err(|error| cannot_write(path, error))?;
        let mut staged = Self { path: path.to_owned(), sink };
        match write(&mut staged) {
            Ok(()) => Ok(staged),
            Err(mazewright::Error::Io(error)) => Err(cannot_write(path, error)),
            Err(error) => Err(error.into()),
        }
    }

    /// Fails now if the file could not be written later.
    pub fn probe(path: &Path) -> Result<()> {
        if !is_special(path) {
            Self::with(path, |_| Ok(()))?;
        }
        Ok(())
    }

    pub fn commit(mut self) -> Result<()> {
        let flushed = self.flush();
        let committed = flushed.and_then(|()| {
            if let Sink::Atomic(file, _unfinished) = self.sink { file.commit() } else { Ok(()) }
        });
        committed.map_err(|error| cannot_write(&self.path, error))
    }

    fn open(path: &Path) -> io::Result<Sink> {
        if is_stdout(path) {
            return Ok(Sink::Stdout);
        }
        if is_special(path) {
            return File::options().append(true).open(path).map(Sink::Direct);
        }
        // Renaming would get round a read-only file's protection, and would replace a link, not its target.
        if path.exists() {
            File::options().write(true).open(path)?;
        }
        let unfinished = Unfinished::new();
        if interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        Ok(Sink::Atomic(
            AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?,
            unfinished,
        ))
    }

    fn out<T>(&mut self, act: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        match &mut self.sink {
            _ if interrupted() => Err(io::Error::other("interrupted")),
            Sink::Stdout => act(&mut io::stdout()),
            Sink::Direct(file) => act(file),
            Sink::Atomic(file, _) => act(file),
        }
    }
}

impl Write for Staged {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out(|out| out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out(|out| out.flush())
    }
}

fn is_special(path: &Path) -> bool {
    path.starts_with("/dev/fd")
        || path == Path::new("/dev/stdout")
        || fs::metadata(path).is_ok_and(|about| !about.is_file() && !about.is_dir())
}

fn cannot_write(path: &Path, error: io::Error) -> anyhow::Error {
    let name = if is_stdout(path) { "to standard output".into() } else { path.to_string_lossy() };
    let (cause, fix) = match error.kind() {
        io::ErrorKind::BrokenPipe => return error.into(),
        io::ErrorKind::NotFound => {
            ("its folder does not exist".to_owned(), "make the folder, or choose another")
        }
        io::ErrorKind::IsADirectory => ("it is a folder".to_owned(), "name a file in it"),
        io::ErrorKind::StorageFull => {
            ("there is no space left on the disk".to_owned(), "free some, or choose another")
        }
        _ => (error.to_string(), "choose another path"),
    };
    anyhow!("cannot write {name}: {cause}; {fix}")
}

/// The kind of the I/O error that this is, if it is one.
pub fn io_kind(error: &anyhow::Error) -> Option<io::ErrorKind> {
    match error.downcast_ref() {
        Some(mazewright::Error::Io(error)) => Some(error.kind()),
        _ => error.downcast_ref().map(io::Error::kind),
    }
}
