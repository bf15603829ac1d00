//! The `mazewright` program: paths, the clock, entropy and printing, round the library.

mod cli;
mod commands;
mod files;
mod input;
mod output;
mod progress;
mod recipe;
mod style;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

/// How a command that ran to its end came out.
#[derive(Clone, Copy)]
enum Answer {
    Yes,
    /// There is no path, the solver gave up, or an expectation does not hold.
    No,
}

/// Prints a line on standard error. If that is closed, there is nobody to tell.
macro_rules! tell {
    ($($message:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($message)*);
    }};
}

pub(crate) use tell;

fn main() -> ExitCode {
    let cli = match cli::Cli::try_parse() {
        Ok(cli) => cli,
        Err(error)
            if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =>
        {
            error.exit()
        }
        Err(error) => return fail(&cli::one_line(&error)),
    };
    limit_memory();
    match cli.run().and_then(|answer| Ok(io::stdout().flush().map(|()| answer)?)) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(_) if files::interrupted() => ExitCode::from(files::INTERRUPTED),
        Err(error) if files::io_kind(&error) == Some(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(error) => fail(&format!("{error:#}")),
    }
}

fn fail(message: &str) -> ExitCode {
    tell!("error: {}", message.replace(char::is_control, " "));
    ExitCode::from(2)
}

/// Has the library refuse what would not fit in the memory that is free, in a container too.
fn limit_memory() {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let in_container = system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    let free = (system.available_memory() + system.free_swap()).min(in_container.unwrap_or(u64::MAX));
    if free > 0 {
        mazewright::set_memory_limit(free);
    }
}
