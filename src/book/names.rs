//! A name as a shape that fits its place on the page.

use kurbo::Size;

use crate::base::error::Result;
use crate::grid::Shape;
use crate::mask::Silhouette;
use crate::media::font::Font;

/// The shape of as much of a `name` as can be read in so many `cells`, and the words in it if they are not the whole name.
/// It tries one line, then two, then the first word, and then the initial.
pub(super) fn shape_of(name: &str, font: Option<&Font>, cells: Size) -> Result<(Silhouette, Option<String>)> {
    let plain = name.replace("\\n", " ").replace('\n', " ");
    let first = plain.split([' ', '-']).next().unwrap_or(name);
    let initial: String = first.chars().take(1).collect();
    for (words, is_whole) in [(name, true), (&in_two_lines(&plain), true), (first, false)] {
        // A name that is past the limit on characters is only one more that is too long.
        let shape = match Silhouette::lettered(words, font) {
            Err(error) if error.kind() == crate::base::error::ErrorKind::TooLarge => continue,
            shape => shape?,
        };
        let natural = shape.fit(Shape::Square, None)?.spec().extent();
        if shape.is_legible((cells.width / natural.width).min(cells.height / natural.height)) {
            return Ok((shape, (!is_whole).then(|| words.to_owned())));
        }
    }
    Ok((Silhouette::lettered(&initial, font)?, Some(initial)))
}

/// A name, broken at the space or hyphen nearest its middle, if it has one.
fn in_two_lines(name: &str) -> String {
    let breaks = name.match_indices([' ', '-']).map(|(at, _)| at + 1);
    match breaks.min_by_key(|at| at.abs_diff(name.len() / 2)) {
        Some(at) => format!("{}\n{}", &name[..at], &name[at..]),
        None => name.to_owned(),
    }
}
