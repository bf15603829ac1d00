//! What is told on standard error.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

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

pub fn note(notices: &[String]) {
    for notice in notices {
        tell(&format!("note: {notice}"));
    }
}

pub fn complain(message: &str) {
    write_line(&format!("error: {}", message.replace(char::is_control, " ")));
}

fn write_line(line: &str) {
    // If standard error is closed, there is nobody to tell.
    let _ = writeln!(std::io::stderr(), "{line}");
}
