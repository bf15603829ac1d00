//! The system's fonts, for scripts that the bundled ones lack.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, ID};
use skrifa::{FontRef, MetadataProvider};

use crate::media::font::{Typeface, check_is_usable};
use crate::media::fonts::borrow_fonts_from;

/// The folders are searched only when a character is first missed.
static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// Each is read once, so that a PDF embeds it once.
static LOADED: LazyLock<Mutex<HashMap<ID, Option<Typeface>>>> = LazyLock::new(Mutex::default);

/// From now on, a character that no bundled font has is looked for among the system's.
pub(crate) fn use_system_fonts() {
    borrow_fonts_from(find);
}

fn find(character: char, weight: f32) -> Option<Typeface> {
    let mut faces: Vec<&FaceInfo> = INSTALLED.faces().collect();
    faces.sort_by_key(|&face| {
        let is_unusual = face.style != fontdb::Style::Normal || face.post_script_name.contains("Mono");
        (is_unusual, face.weight.0.abs_diff(weight as u16), &face.post_script_name)
    });
    let has_character = |bytes: &[u8], index| {
        FontRef::from_index(bytes, index)
            .is_ok_and(|font| font.charmap().map(character).is_some() && check_is_usable(&font).is_ok())
    };
    let id = faces.iter().find(|face| INSTALLED.with_face_data(face.id, has_character) == Some(true))?.id;
    let read = || INSTALLED.with_face_data(id, |bytes, index| Typeface::new(bytes.to_vec(), index).ok())?;
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    loaded.entry(id).or_insert_with(read).as_ref().map(|typeface| typeface.at_weight(weight))
}
