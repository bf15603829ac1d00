//! A progress bar for whatever takes a while. It shows only on a terminal, and clears itself.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::{Progress, Stage};
use indicatif::{ProgressBar, ProgressStyle};

/// Shorter work is done before a bar could be read.
const DELAY: Duration = Duration::from_millis(300);

/// When the stage began, and its bar once it has one.
static SHOWING: Mutex<Option<(Instant, Option<ProgressBar>)>> = Mutex::new(None);

pub fn show(progress: Progress) {
    if progress.total == Some(progress.done) {
        return hide();
    }
    let mut showing = SHOWING.lock().unwrap_or_else(PoisonError::into_inner);
    let (since, bar) = showing.get_or_insert_with(|| (Instant::now(), None));
    if since.elapsed() > DELAY {
        bar.get_or_insert_with(|| new_bar(progress)).set_position(progress.done);
    }
}

pub fn hide() {
    if let Some((_, Some(bar))) = SHOWING.lock().unwrap_or_else(PoisonError::into_inner).take() {
        bar.finish_and_clear();
    }
}

fn new_bar(Progress { stage, total, .. }: Progress) -> ProgressBar {
    let template = match stage {
        Stage::Searching => "Searching: {human_pos} mazes tried",
        Stage::Solving => "Solving: {human_pos} moves",
        Stage::Writing => "Writing: {bytes}",
        _ => "Making [{bar:40}] {percent}%  {eta} left",
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    total.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style.progress_chars("=> "))
}
