//! The names of the built-in pictures. They can be offered without the font that draws them.

/// Each name, and its emoji.
pub(crate) fn table() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("pictures.tsv").lines().filter_map(|line| line.split_once('\t'))
}
