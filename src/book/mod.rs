//! Puzzle books and worksheets.

mod layout;
mod pages;
mod puzzles;
mod trim;

use std::io::Read;

pub use trim::Trim;

use self::layout::Layout;
use crate::decode::{self, Content};
use crate::error::invalid;
use crate::print::{Font, Fonts, Paper};
use crate::{Algorithm, Color, Difficulty, Recipe, Result, Shape, Silhouette};

/// What is to be printed.
///
/// ```
/// use mazewright::{Book, Difficulty};
///
/// let mut book = Book::default();
/// book.count = 4;
/// book.difficulty = Some((Difficulty::Level(2.0), Difficulty::Level(5.0)));
/// book.title = Some("Four Mazes".to_owned());
/// let edition = book.print(|| {})?;
/// assert!(edition.pdf.starts_with(b"%PDF"));
/// assert_eq!(edition.puzzles[3].difficulty, 5.0);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Book {
    /// How many puzzles to make.
    pub count: usize,
    /// Of the first puzzle and the last. By default from 2 to the hardest, up to 8, that fits; and if
    /// the recipe has a size, whatever comes.
    pub difficulty: Option<(Difficulty, Difficulty)>,
    /// The seed, and all that the puzzles have in common.
    pub recipe: Recipe,
    /// Shapes that take turns, in place of the recipe's.
    pub shapes: Vec<Shape>,
    /// Algorithms that take turns. One that cannot work on a puzzle's shape gives way to the next.
    pub algorithms: Vec<Algorithm>,
    /// Silhouettes that take turns. A circle has none.
    pub silhouettes: Vec<Silhouette>,
    /// If there are any, exactly these puzzles are printed, in this order, and none are made up.
    pub puzzles: Vec<Recipe>,
    /// A bound book, or loose worksheets.
    pub binding: Binding,
    /// Puzzles to a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// Whether there is an answer key at the back.
    pub answers: bool,
    /// On the title page, or at the head of each worksheet.
    pub title: Option<String>,
    /// On the title page.
    pub subtitle: Option<String>,
    /// On the title page.
    pub author: Option<String>,
    /// At the foot of the title page, or of each worksheet.
    pub copyright: Option<String>,
    /// On the title page, or at the head of each worksheet.
    pub instructions: Option<String>,
    /// The font for all text.
    pub font: Option<Font>,
    /// The colour of walls, arrows and text; black by default.
    pub wall_color: Color,
    /// The colour of the routes in the key, where the walls are pale; black by default.
    pub path_color: Color,
}

/// How the pages will be held.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Binding {
    /// A book for print on demand: a title page, and mirrored margins.
    Book(Trim),
    /// Worksheets: a line for a name and a date, and no title page.
    Worksheets(Paper),
}

impl Default for Book {
    fn default() -> Self {
        Self {
            count: 24,
            difficulty: None,
            recipe: Recipe::new(),
            shapes: Vec::new(),
            algorithms: Vec::new(),
            silhouettes: Vec::new(),
            puzzles: Vec::new(),
            binding: Binding::Book(Trim::default()),
            per_page: 1,
            answers: true,
            title: None,
            subtitle: None,
            author: None,
            copyright: None,
            instructions: None,
            font: None,
            wall_color: Color::rgb(0, 0, 0),
            path_color: Color::rgb(0, 0, 0),
        }
    }
}

/// A book that has been printed.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Edition {
    /// The PDF file.
    pub pdf: Vec<u8>,
    /// The number of pages.
    pub pages: usize,
    /// The puzzles, in order.
    pub puzzles: Vec<Entry>,
    /// What the publisher should know.
    pub notices: Vec<String>,
}

/// One puzzle of a book.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// Counted from 1.
    pub number: usize,
    /// Counted from 1 in the PDF.
    pub page: usize,
    /// `None` if the book has no key.
    pub answer_page: Option<usize>,
    /// The maze's ID.
    pub id: String,
    /// As measured.
    pub difficulty: f64,
}

impl Edition {
    /// The list of puzzles as JSON, which [`Book::read_puzzles`] reads again.
    pub fn manifest(&self) -> String {
        let line = |Entry { number, page, answer_page, id, difficulty }: &Entry| {
            let (answer_page, id) = (serde_json::json!(answer_page), serde_json::json!(id));
            format!(
                r#"  {{"number": {number}, "page": {page}, "answer_page": {answer_page}, "id": {id}, "difficulty": {difficulty:.1}}}"#
            )
        };
        format!("[\n{}\n]\n", self.puzzles.iter().map(line).collect::<Vec<_>>().join(",\n"))
    }
}

impl Book {
    /// Finds the puzzles and prints them. `advance` is called, from any thread, twice for each puzzle:
    /// when it is found and when it is printed. The result does not depend on the number of threads.
    ///
    /// # Errors
    /// If a level does not fit the page with room for a pencil, there are too many pages or too few
    /// different mazes, the font lacks a character, or a recipe cannot be made.
    pub fn print(&self, advance: impl Fn() + Sync) -> Result<Edition> {
        let fonts = Fonts::new(self.font.as_ref())?;
        let layout = Layout::new(self, &fonts)?;
        let mut notices = layout.notices();
        let found = puzzles::choose(self, &layout, &advance, &mut notices)?;
        let entry = |(index, puzzle): (usize, &crate::Tuned)| Entry {
            number: index + 1,
            page: layout.puzzle_page(index),
            answer_page: self.answers.then(|| layout.answer_page(index)),
            id: puzzle.recipe.to_string(),
            difficulty: puzzle.level,
        };
        let pdf = pages::print(self, &layout, &fonts, &found, &advance)?;
        Ok(Edition {
            pdf,
            pages: layout.pages,
            puzzles: found.iter().enumerate().map(entry).collect(),
            notices,
        })
    }

    /// Parses a range such as `2..9` or `easy..hard`, or one difficulty, for [`Self::difficulty`].
    ///
    /// # Errors
    /// If an end of it is not a difficulty.
    pub fn parse_difficulty(text: &str) -> Result<(Difficulty, Difficulty)> {
        let (first, last) = text
            .split_once("..")
            .or_else(|| text.split_once(['-', '–']))
            .filter(|(first, _)| !first.is_empty())
            .unwrap_or((text, text));
        Ok((first.parse()?, last.parse()?))
    }

    /// Reads a manifest, or a list of IDs with one on each line, for [`Self::puzzles`]. Blank lines and
    /// lines that start with `#` are skipped, and so is a title or a header above the first ID.
    ///
    /// # Errors
    /// If there are none, or one is damaged.
    pub fn read_puzzles(input: impl Read) -> Result<Vec<Recipe>> {
        #[derive(serde::Deserialize)]
        struct Listed {
            id: String,
        }
        let bytes = decode::read_all(input)?;
        let Content::Text(text) = decode::content(&bytes)? else {
            return Err(invalid!("this is not text; give a manifest, or a list of IDs"));
        };
        let lines = decode::lines(&text);
        let text = lines.join("\n");
        let ids: Vec<(String, String)> = if text.trim_start().starts_with(['[', '{']) {
            let listed: Vec<Listed> = serde_json::from_str(&text)
                .map_err(|error| invalid!("the manifest is damaged: {error}; mend it"))?;
            listed.into_iter().zip(1..).map(|(entry, number)| (format!("entry {number}"), entry.id)).collect()
        } else {
            let rows = lines.iter().zip(1..).map(|(line, number)| {
                (number, line.split([',', ';', '\t', ' ', '"']).filter(|word| !word.is_empty()))
            });
            let mut ids = Vec::new();
            for (number, words) in
                rows.filter(|(_, words)| words.clone().next().is_some_and(|first| !first.starts_with('#')))
            {
                let found: Vec<&str> =
                    words.clone().filter(|word| crate::recipe::looks_like_id(word)).collect();
                // Below the first ID, a line without one is a damaged ID.
                let found = if found.is_empty() && !ids.is_empty() { words.take(1).collect() } else { found };
                ids.extend(found.into_iter().map(|id| (format!("line {number}"), id.to_owned())));
            }
            ids
        };
        if ids.is_empty() {
            return Err(invalid!("there are no maze IDs in this; give a manifest, or a list of IDs"));
        }
        ids.into_iter().map(|(place, id)| id.parse().map_err(|error| invalid!("{place}: {error}"))).collect()
    }
}
