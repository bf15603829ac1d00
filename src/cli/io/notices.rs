//! What is told on standard error.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::Notice;
use crate::options::Input;

static IS_HUSHED: AtomicBool = AtomicBool::new(false);

/// From now on, only errors are told.
pub fn hush() {
    IS_HUSHED.store(true, Relaxed);
}

pub fn tell(line: &str) {
    if !IS_HUSHED.load(Relaxed) {
        write_line(line);
    }
}

pub fn note(notices: &[Notice]) {
    for notice in notices {
        tell(&format!("note: {}", notice.spelled(&spell)));
    }
}

/// How much of a very long ID a terminal shows.
const SHOWN_ID: usize = 100;

/// Says what was read, and the maze's ID. It comes last, so that a command that fails prints only its error.
pub fn introduce(input: &Input) {
    if let Some(reading) = input.reading() {
        tell(&format!("Read {}", reading.summary()));
    }
    note(&input.notices());
    if let Some(id) = input.maze().id() {
        // That of a portrait would fill many screens.
        match id
            .get(..SHOWN_ID)
            .filter(|_| id.len() > 20 * SHOWN_ID && std::io::IsTerminal::is_terminal(&std::io::stderr()))
        {
            Some(start) => tell(&format!(
                "ID: {start}… ({} characters; a json, an svg or a png holds them all)",
                id.len()
            )),
            None => tell(&format!("ID: {id}")),
        }
    }
}

/// An option as a flag.
pub fn spell(name: &str) -> String {
    format!("--{name}")
}

pub fn complain(message: &str) {
    write_line(&format!("error: {}", message.replace(char::is_control, " ")));
}

fn write_line(line: &str) {
    // If standard error is closed, there is nobody to tell.
    let _ = writeln!(std::io::stderr(), "{line}");
}
