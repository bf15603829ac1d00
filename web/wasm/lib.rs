//! [`mazewright::respond`], for JavaScript.

use wasm_bindgen::prelude::wasm_bindgen;

/// A [`mazewright::Response`].
#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    /// As in HTTP.
    pub status: u16,
    /// The media type.
    pub kind: String,
    /// The bytes.
    pub body: Vec<u8>,
}

/// Answers a request: a path with its query, and a picture or nothing.
#[wasm_bindgen]
pub fn respond(target: &str, body: &[u8]) -> Answer {
    let response = mazewright::respond(target, body);
    Answer { status: response.status, kind: response.media_type.to_owned(), body: response.body }
}

/// The [`mazewright::Maze::fingerprint`] of an ID, at any size, so that the table of frozen IDs can be
/// checked on this platform too.
#[wasm_bindgen]
pub fn fingerprint(id: &str) -> Option<u64> {
    Some(id.parse::<mazewright::Recipe>().ok()?.generate().ok()?.fingerprint())
}
