//! How far the requests that are being worked on have come. A client names its request, and asks by that name.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Value, json};

use crate::{Job, Progress};

const LONGEST_NAME: usize = 64;

#[derive(Clone, Default)]
pub struct Board(Arc<Mutex<HashMap<String, Option<Progress>>>>);

/// A request's line on the board, which goes when this does.
pub struct Posting(Board, String);

impl Board {
    fn with<T>(&self, act: impl FnOnce(&mut HashMap<String, Option<Progress>>) -> T) -> T {
        act(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// A job that reports under `name`.
    pub fn post(&self, name: &str) -> (Job, Posting) {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        self.with(|lines| lines.insert(name.clone(), None));
        let (board, key) = (self.clone(), name.clone());
        let report = move |progress| {
            board.with(|lines| lines.get_mut(&key).into_iter().for_each(|line| *line = Some(progress)));
        };
        (Job::new().on_progress(report), Posting(self.clone(), name))
    }

    pub fn read(&self, name: &str) -> Value {
        let progress = self.with(|lines| lines.get(name).copied().flatten());
        json!({ "done": progress.map(|progress| progress.done), "total": progress.and_then(|progress| progress.total) })
    }
}

impl Drop for Posting {
    fn drop(&mut self) {
        self.0.with(|lines| lines.remove(&self.1));
    }
}
