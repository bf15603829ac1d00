//! From a book file and the flags to a book whose sections each have their own options.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Options;
use super::book::{Product, page_style};
use super::book_file::{BookFile, Key, OWN_WORDS, Table};
use crate::base::error::{Blame, Result, invalid};
use crate::base::notice::Notice;
use crate::book::{Book, Listing, Section, check_count};
use crate::recipe::Seed;
use crate::saved::Look;

impl Options<'_> {
    pub(super) fn book_file(&self) -> Result<Option<BookFile>> {
        let read = |name: &std::ffi::OsStr| {
            BookFile::read(
                self.front.open(name).map_err(|error| error.at(name.display()))?,
                name.as_ref(),
                self.front,
            )
        };
        self.raw("file").map(read).transpose().blame("file")
    }

    /// These options over the keys of some `tables`, each over the next, as they are for the puzzle whose `turn` it is.
    pub(super) fn over_keys(&self, tables: &[&Table], turn: usize) -> Result<Self> {
        let mut options = self.without(&[]);
        let mut switched_off = Vec::new();
        for table in tables {
            let keys = table.keys.iter().filter(|key| !switched_off.contains(&key.row.name));
            let pairs: Vec<_> =
                keys.flat_map(|key| key.at(turn).iter().map(|value| (key.row, value.clone()))).collect();
            options = options.over(pairs)?;
            switched_off
                .extend(table.keys.iter().filter(|key| key.values.is_empty()).map(|key| key.row.name));
        }
        Ok(options)
    }

    /// Gives a `book` the sections of its file. These options are the flags.
    pub(super) fn add_sections(
        &self,
        book: &mut Book,
        file: &BookFile,
        seed: Seed,
        product: Product,
        notices: &mut Vec<Notice>,
    ) -> Result<()> {
        if self.has("section") {
            return Err(invalid!("a book file has its own sections; leave out `section`").blame("section"));
        }
        let mut checked = HashSet::new();
        for table in &file.sections {
            let added = self.section(book, file, table, seed, product, notices).and_then(|count| {
                // A value whose turn never comes is checked too: once, and by itself.
                let lists = table.keys.iter().chain(&file.top.keys).filter(|key| key.takes_turns);
                let spare = lists.flat_map(|key| key.values.iter().skip(count).map(|value| (key.row, value)));
                spare.filter(|(row, value)| checked.insert((row.name, *value))).try_for_each(
                    |(row, value)| {
                        let alone =
                            self.cleared().over(vec![(row, value.clone())])?.with_font(book.font.clone());
                        alone.book(seed, product, Listing::default()).map(drop)
                    },
                )
            });
            added.map_err(|error| {
                if error.field().is_some_and(|field| self.has(field)) && table.source.line.is_none() {
                    error
                } else {
                    table.source.locate(error)
                }
            })?;
        }
        // As in a reprint, the pages have only the look that all the puzzles share.
        let looks = book.turns.iter().map(|turn| &turn.look);
        book.style = page_style(&Look::shared(&looks), looks, product)?;
        Ok(())
    }

    /// Adds one section, and returns how many puzzles it has.
    fn section(
        &self,
        book: &mut Book,
        file: &BookFile,
        table: &Table,
        seed: Seed,
        product: Product,
        notices: &mut Vec<Notice>,
    ) -> Result<usize> {
        let own = |name: &str| table.keys.iter().find(|key| key.row.name == name);
        let lists: Vec<&Key> = table
            .keys
            .iter()
            .chain(file.top.keys.iter().filter(|key| own(key.row.name).is_none()))
            .filter(|key| key.takes_turns && !self.has(key.row.name))
            .collect();
        let font = book.font.clone();
        // Turns that have the same value of every list share one book.
        let mut books: HashMap<Vec<usize>, Arc<Book>> = HashMap::new();
        let options_at = |turn| {
            self.over_keys(&[table, &file.top], turn)?
                .without(&["cover-picture", "font", "title-font"])
                .checked()
        };
        let mut book_at = |turn: usize| -> Result<Arc<Book>> {
            let choice: Vec<usize> = lists.iter().map(|key| turn % key.values.len()).collect();
            if !books.contains_key(&choice) {
                let (own, more) =
                    options_at(turn)?.with_font(font.clone()).book(seed, product, Listing::default())?;
                let fresh: Vec<Notice> =
                    more.into_iter().filter(|notice| !notices.contains(notice)).collect();
                notices.extend(fresh);
                books.insert(choice.clone(), Arc::new(own));
            }
            Ok(books[&choice].clone())
        };
        let (first, has_count) = (book_at(0)?, options_at(0)?.has("count"));
        let longest = lists.iter().map(|key| key.values.len()).max();
        let count = match first.names.len() {
            0 => longest.filter(|_| !has_count).unwrap_or(first.count),
            names => names,
        };
        check_count(count)?;
        check_count(count + book.turns.len())?;
        for turn in 0..count {
            book.turns.push(book_at(turn)?);
        }
        let [title, instructions] = OWN_WORDS.map(|name| {
            own(name).and_then(|key| key.values.first()).map(|text| text.to_string_lossy().into_owned())
        });
        if instructions.is_some() && title.is_none() {
            return Err(
                invalid!("instructions stand under a section's title; give it a title").blame("instructions")
            );
        }
        book.sections.push(Section {
            title: title.unwrap_or_default(),
            instructions,
            per_page: Some(first.per_page).filter(|&per_page| per_page != book.per_page),
            has_lists: !lists.is_empty(),
            source: Some(table.source.clone()),
            ..Section::of(count)
        });
        Ok(count)
    }
}
