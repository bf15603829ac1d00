//! A book's list of puzzles: writing the manifest, and reading one back.

use std::io::Read;

use serde_json::{Value, json};

use super::list_file::Listed;
use super::numbered::{Numbered, Row};
use super::{Book, Edition, Entry, list_file};
use crate::base::error::{Result, invalid, too_large};
use crate::base::message::grouped;
use crate::base::option::Group;
use crate::draw::WallStyle;
use crate::draw::look::LOOK;
use crate::recipe::Recipe;
use crate::saved::Look;

/// The keys of a row that hold pictures, each with its option.
const PICTURE_KEYS: [(&str, &str); 3] =
    [("artwork", "artwork"), ("start_picture", "start-picture"), ("goal_picture", "goal-picture")];

/// The first of each row's options. Earlier releases would give every puzzle one row's look, and this makes them refuse.
const VERSION: (&str, &str) = ("version", "2");

/// Columns times rows, in all the masks of a list. A short ID can unpack into a large one.
const MAX_MASK_PLACES: u64 = 100_000_000;

/// All that a list holds.
#[derive(Default)]
pub(crate) struct Listing {
    pub puzzles: Vec<Recipe>,
    pub rows: Vec<Row>,
    /// The options for the book's pages and words, by name.
    pub options: Vec<(String, String)>,
    /// Whether it is a manifest, with nothing added that a new one would lose.
    pub is_manifest: bool,
}

impl Edition {
    /// The list of puzzles as JSON, which [`Book::read_manifest`] reads again.
    pub fn manifest(&self) -> String {
        // One line for each puzzle, complete in itself, so that any can be swapped or removed by hand.
        let line = |(Entry { number, page, answer_page, id, difficulty }, Numbered { style, row, .. }): (
            &Entry,
            &Numbered,
        )| {
            let in_color = style.is_in_color();
            let artwork = style
                .artwork
                .as_ref()
                .filter(|_| style.walls.has_tubes())
                .map(|art| art.as_artwork(in_color));
            let [start, goal] = [&style.start_picture, &style.goal_picture]
                .map(|art| art.as_ref().map(|art| art.as_door_picture(in_color)));
            let pictures = PICTURE_KEYS
                .into_iter()
                .zip([artwork, start, goal])
                .map(|((key, _), text)| (key, text.map(Value::from)));
            let words = [
                ("name", row.name.as_deref().map(Value::from)),
                ("section", row.section.as_deref().map(Value::from)),
                ("part", row.part.map(Value::from)),
                ("per_page", row.per_page.map(Value::from)),
                ("instructions", row.instructions.as_deref().map(Value::from)),
                ("age", row.age.map(|age| age.to_string().into())),
                ("backdrop", row.has_backdrop.then_some(Value::Bool(true))),
            ];
            let item =
                style.collect_picture.as_ref().map(|art| ("collect-picture", art.as_door_picture(in_color)));
            let look = row.look.overlaid(&item.into_iter().collect());
            let common = self
                .options
                .iter()
                .map(|(name, value)| (name.as_str(), value.as_str()))
                .filter(|(name, _)| !is_of_look(name));
            let own = look.options().filter(|(name, _)| PICTURE_KEYS.iter().all(|key| key.1 != *name));
            let book =
                ("book", Some(json!([VERSION].into_iter().chain(common).chain(own).collect::<Vec<_>>())));
            let more = words
                .into_iter()
                .chain([book])
                .chain(pictures)
                .filter_map(|(key, value)| Some(format!(r#", "{key}": {}"#, value?)));
            let (answer_page, id, more) = (json!(answer_page), json!(id), more.collect::<String>());
            format!(
                r#"  {{"number": {number}, "page": {page}, "answer_page": {answer_page}, "id": {id}, "difficulty": {difficulty:.1}{more}}}"#
            )
        };
        let lines: Vec<String> = self.puzzles.iter().zip(&self.found).map(line).collect();
        format!("[\n{}\n]\n", lines.join(",\n"))
    }
}

impl Book {
    /// Takes [`Self::puzzles`] from a manifest, with their pictures and their sections; or from a batch's `jsonl` or a
    /// list of IDs. Blank lines and lines that start with `#` are skipped, and so is a header above the first ID.
    ///
    /// # Errors
    /// If there are no puzzles, or one is damaged.
    pub fn read_manifest(&mut self, input: impl Read) -> Result<()> {
        let listing = Listing::read(input)?;
        (self.puzzles, self.rows) = (listing.puzzles, listing.rows);
        Ok(())
    }

    /// Reads [`Self::names`]: one to a line, or a table with or without headings. Of first and last names it takes the first.
    ///
    /// # Errors
    /// If there are none, or the file is not text in UTF-8.
    pub fn read_names(input: impl Read) -> Result<Vec<String>> {
        super::class_list::read(input).map(|(names, _)| names)
    }
}

impl Listing {
    /// The options that all the rows with a look agree on. They give the book's own style.
    pub fn common_look(&self) -> Look {
        let looks = self.rows.iter().filter(|row| !row.is_bare || !row.look.is_empty()).map(|row| &row.look);
        Look::shared(&looks)
            .options()
            .filter(|(name, _)| PICTURE_KEYS.iter().all(|key| key.1 != *name))
            .collect()
    }

    pub fn read(input: impl Read) -> Result<Self> {
        let (mut listing, mut mask_places) = (Self { is_manifest: true, ..Self::default() }, 0);
        let mut entries = list_file::entries(input)?;
        mark_parts(&mut entries);
        let backdrop = common_artwork(&entries);
        for (place, entry) in entries {
            let Some(id) = &entry.id else {
                return Err(invalid!("{place} has no \"id\"; add one, or remove the entry"));
            };
            let recipe = id.parse::<Recipe>().map_err(|error| error.at(&place))?;
            mask_places += recipe.any_mask().map_or(0, |mask| mask.size().area());
            if mask_places > MAX_MASK_PLACES {
                return Err(too_large!(
                    "the list's masks are past the limit of {} cells; make several books",
                    grouped(MAX_MASK_PLACES)
                ));
            }
            listing.puzzles.push(recipe);
            listing.is_manifest &= entry.is_of_manifest;
            let has_options = entry.book.is_some();
            let (version, options): (Vec<_>, Vec<_>) =
                entry.book.into_iter().flatten().partition(|(name, _)| name == VERSION.0);
            if version.iter().any(|(_, version)| version != VERSION.1) {
                return Err(invalid!(
                    "{place} was written by a later release; install the latest mazewright"
                ));
            }
            let (mut look, others): (Vec<_>, Vec<_>) =
                options.into_iter().partition(|(name, _)| is_of_look(name));
            // Before there were scenes, a theme meant tubes.
            if version.is_empty() && look.iter().any(|(name, _)| name == "theme") {
                look.insert(0, ("style".to_owned(), WallStyle::Tubes.to_string()));
            }
            let has_backdrop =
                entry.backdrop || version.is_empty() && entry.artwork.is_some() && entry.artwork == backdrop;
            if has_options {
                listing.options = others;
            }
            let pictures =
                PICTURE_KEYS.into_iter().zip([entry.artwork, entry.start_picture, entry.goal_picture]);
            let pictures = pictures.filter_map(|((_, option), text)| Some((option.to_owned(), text?)));
            listing.rows.push(Row {
                is_bare: !has_options,
                look: entry.look.overlaid(&look.into_iter().chain(pictures).collect()),
                name: entry.name,
                section: entry.section,
                part: entry.part,
                per_page: entry.per_page,
                instructions: entry.instructions,
                age: entry
                    .age
                    .map(|age| age.parse())
                    .transpose()
                    .map_err(|error: crate::Error| error.at(&place))?,
                has_backdrop,
            });
        }
        if listing.puzzles.is_empty() {
            return Err(invalid!("there are no maze IDs in this; give a manifest, or a list of IDs"));
        }
        Ok(listing)
    }
}

/// Whether an option in a row belongs to that puzzle, and not to the whole book.
fn is_of_look(name: &str) -> bool {
    name == "theme" || LOOK.iter().any(|option| option.row.name == name && option.group != Group::Sheet)
}

/// Earlier releases did not number the sections. Two of one title show by the pages that their divider takes.
fn mark_parts(entries: &mut [(String, Listed)]) {
    if entries.iter().any(|(_, entry)| entry.part.is_some()) {
        return;
    }
    let (mut part, mut before) = (0, None);
    for (_, entry) in entries.iter_mut().filter(|(_, entry)| entry.section.is_some()) {
        let step = 1 + u64::from(entry.book.iter().flatten().any(|(name, _)| name == "single-sided"));
        let place = entry.place[0].zip(entry.place[1]);
        let is_after_divider = |((number, page), (last_number, last_page)): ((u64, u64), (u64, u64))| {
            number.checked_sub(last_number) == Some(1) && page.saturating_sub(last_page) > step
        };
        part += usize::from(place.zip(before).is_some_and(is_after_divider));
        (entry.part, before) = (Some(part), place);
    }
}

/// The artwork that every entry has, if they all have the same and none has a shape. Earlier releases did not mark a backdrop.
fn common_artwork(entries: &[(String, Listed)]) -> Option<String> {
    let first = entries.first()?.1.artwork.as_ref();
    let is_whole = |entry: &Listed| {
        entry.id.as_ref().and_then(|id| id.parse::<Recipe>().ok()).is_some_and(|recipe| recipe.mask.is_none())
    };
    first
        .filter(|_| entries.iter().all(|(_, entry)| entry.artwork.as_ref() == first && is_whole(entry)))
        .cloned()
}
