//! The `mazewright` program: paths, the clock, entropy and printing, round the rest of the crate.

mod answer;
mod args;
mod commands;
mod flags;
mod io;

use std::ffi::OsString;

use clap::Parser;
use clap::error::ErrorKind;

use crate::cli::answer::Answer;
use crate::cli::io::{memory, notices, progress, signals};

/// Runs a command line, whose first word is the program, and returns the exit code. The command takes over
/// the process's signals and threads, so the process should end with it.
pub fn run_command(words: &[OsString]) -> u8 {
    memory::use_one_heap_if_confined();
    signals::survive_file_size_limit();
    if let Some(complaint) = args::forgotten_value(words) {
        return fail(&complaint);
    }
    let cli = match args::Cli::try_parse_from(words) {
        Ok(cli) => cli,
        Err(error)
            if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =>
        {
            error.exit()
        }
        Err(error) => return fail(&args::one_line(&error)),
    };
    limit_memory();
    crate::disk::use_system_fonts();
    match signals::job().on_progress(progress::show).run(|| cli.run()) {
        Ok(Answer::Yes) => 0,
        Ok(Answer::No) => 1,
        Err(_) if signals::job().is_cancelled() => signals::INTERRUPTED,
        Err(error) => fail(&flags::explain(&error, words)),
    }
}

/// Refuses any later work that needs more memory than is free now.
pub fn limit_memory() {
    if let Some(bytes) = memory::free() {
        crate::set_memory_limit(bytes);
    }
}

fn fail(message: &str) -> u8 {
    notices::complain(message);
    2
}
