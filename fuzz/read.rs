//! Any bytes as a maze file. This reaches every parser that we wrote, those of IDs and saved mazes among them.

#![no_main]

use mazewright::{Reader, Solver, Unit};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A short ID can name a maze of any size.
    mazewright::set_memory_limit(20 << 20);
    let reader = match bytes.len() % 8 {
        0 => Reader::new().invert(true),
        1 => Reader::new().unit(Unit::Cell),
        _ => Reader::new(),
    };
    if let Ok(reading) = reader.read(bytes) {
        let _ = (reading.summary(), reading.require_ends(), reading.maze().solve(Solver::Bfs));
    }
});
