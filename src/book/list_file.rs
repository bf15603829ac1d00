//! The entries of a list of puzzles. A list that is too large is refused before it is parsed.

use std::io::Read;

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::base::error::{Error, Result, invalid, too_large};
use crate::base::message::{grouped, literal};
use crate::media::decode::{self, Content};
use crate::recipe::looks_like_id;
use crate::saved::Look;

pub(crate) const MAX_PUZZLES: usize = 5000;
/// Each row of a manifest may hold its own pictures.
const MAX_PUZZLES_BYTES: usize = 64 << 20;
const MAX_LINES: usize = 500_000;
/// More than a book has.
const MAX_OPTIONS: usize = 200;
/// The keys of a manifest that are worked out anew each time, and never read.
const DERIVED_KEYS: [&str; 2] = ["answer_page", "difficulty"];

/// One puzzle of a list.
#[derive(Default)]
pub(super) struct Listed {
    pub id: Option<String>,
    pub name: Option<String>,
    pub section: Option<String>,
    pub part: Option<usize>,
    pub per_page: Option<usize>,
    pub instructions: Option<String>,
    pub age: Option<String>,
    pub backdrop: bool,
    /// Its number and its page when the manifest was written.
    pub place: [Option<u64>; 2],
    pub artwork: Option<String>,
    pub start_picture: Option<String>,
    pub goal_picture: Option<String>,
    pub book: Option<Vec<(String, String)>>,
    /// That of a batch's maze.
    pub look: Look,
    /// Whether it has a manifest's keys and no others.
    pub is_of_manifest: bool,
}

pub(super) fn too_many() -> Error {
    too_large!("the list is past the limit of {} puzzles; make several books", grouped(MAX_PUZZLES as u64))
}

/// The lines of a list, with its comments left blank.
fn lines(input: impl Read) -> Result<Vec<String>> {
    let bytes = decode::read_all(input.take(MAX_PUZZLES_BYTES as u64 + 1))?;
    let breaks = |end: u8| bytes.split(|&byte| byte == end).count();
    if bytes.len() > MAX_PUZZLES_BYTES || breaks(b'\n').max(breaks(b'\r')) > MAX_LINES {
        let (mebibytes, lines) = (MAX_PUZZLES_BYTES >> 20, grouped(MAX_LINES as u64));
        return Err(too_large!(
            "the list of IDs is past the limit of {mebibytes} MiB or {lines} lines; make several books"
        ));
    }
    let text = match decode::content(&bytes)? {
        Content::Text(text) if !text.starts_with("{\\rtf") => text,
        _ => return Err(invalid!("this is not plain text; save the list of IDs as a .txt file")),
    };
    let mut lines = decode::lines(&text);
    lines.iter_mut().filter(|line| line.trim_start().starts_with('#')).for_each(String::clear);
    Ok(lines)
}

/// Each entry, with where in the list it stands, such as "line 3".
pub(super) fn entries(input: impl Read) -> Result<Vec<(String, Listed)>> {
    let lines = lines(input)?;
    let first = lines.iter().find_map(|line| line.trim_start().chars().next());
    if !matches!(first, Some('[' | '{')) {
        return in_lines(&lines);
    }
    let text = { lines }.join("\n");
    in_json(&text)
}

fn in_json(text: &str) -> Result<Vec<(String, Listed)>> {
    let damaged = |error: serde_json::Error| invalid!("the manifest is damaged: {}; mend it", literal(error));
    let mut unparsed: Vec<&RawValue> = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        match value.map_err(damaged)? {
            list if list.get().starts_with('[') => unparsed.extend(
                serde_json::from_str::<AtMost<&RawValue, MAX_PUZZLES>>(list.get()).map_err(|_| too_many())?.0,
            ),
            entry => unparsed.push(entry),
        }
        if unparsed.len() > MAX_PUZZLES {
            return Err(too_many());
        }
    }
    let parse = |(entry, number): (&RawValue, usize)| match serde_json::from_str(entry.get()) {
        Ok(entry) => Ok((format!("entry {number}"), entry)),
        Err(error) => Err(invalid!("entry {number} is damaged ({}); mend it, or remove it", literal(error))),
    };
    unparsed.into_iter().zip(1..).map(parse).collect()
}

fn in_lines(lines: &[String]) -> Result<Vec<(String, Listed)>> {
    let is_between_words = |character: char| character.is_whitespace() || ",;\"'`“”‘’".contains(character);
    let mut entries = Vec::new();
    for (line, number) in lines.iter().zip(1..) {
        let mut words = line.split(is_between_words).filter(|word| !word.is_empty());
        let mut found: Vec<&str> =
            words.clone().filter(|word| looks_like_id(word)).take(MAX_PUZZLES + 1).collect();
        // Below the first ID, a line without one is a damaged ID.
        if found.is_empty() && !entries.is_empty() {
            found.extend(words.next());
        }
        entries.extend(found.into_iter().map(|id| (format!("line {number}"), Listed::of_id(id))));
        if entries.len() > MAX_PUZZLES {
            return Err(too_many());
        }
    }
    Ok(entries)
}

impl Listed {
    fn of_id(id: &str) -> Self {
        Self { id: Some(id.to_owned()), ..Self::default() }
    }
}

impl<'de> Deserialize<'de> for Listed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Listed {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an ID, or an object with an \"id\"")
    }

    fn visit_str<E>(self, id: &str) -> Result<Self, E> {
        Ok(Self::of_id(id))
    }

    /// Other keys, such as the cells of a batch's maze, are passed over and take no memory.
    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let (mut has_derived, mut has_others) = (false, false);
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "id" => self.id = map.next_value()?,
                "name" => self.name = map.next_value()?,
                "section" => self.section = map.next_value()?,
                "part" => self.part = map.next_value()?,
                "per_page" => self.per_page = map.next_value()?,
                "instructions" => self.instructions = map.next_value()?,
                "age" => self.age = map.next_value()?,
                "backdrop" => self.backdrop = map.next_value()?,
                "number" | "page" => {
                    self.place[usize::from(key == "page")] =
                        map.next_value::<&RawValue>()?.get().parse().ok();
                    has_derived = true;
                }
                "artwork" => self.artwork = map.next_value()?,
                "start_picture" => self.start_picture = map.next_value()?,
                "goal_picture" => self.goal_picture = map.next_value()?,
                "look" => {
                    let text = map.next_value::<&RawValue>()?.get();
                    self.look =
                        Look::restore(Some(text)).map_err(|_| de::Error::custom("\"look\" is damaged"))?;
                    has_others = true;
                }
                "book" => {
                    let options = map.next_value::<AtMost<_, MAX_OPTIONS>>();
                    self.book = Some(options.map_err(|_| de::Error::custom("\"book\" is damaged"))?.0);
                }
                other => {
                    map.next_value::<IgnoredAny>()?;
                    *if DERIVED_KEYS.contains(&other) { &mut has_derived } else { &mut has_others } = true;
                }
            }
        }
        Ok(Self { is_of_manifest: has_derived && !has_others, ..self })
    }
}

/// A JSON array of up to `N` items.
struct AtMost<T, const N: usize>(Vec<T>);

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for AtMost<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de> for AtMost<T, N> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "a list of up to {N} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() == N {
                return Err(de::Error::invalid_length(N + 1, &self));
            }
            self.0.push(item);
        }
        Ok(self)
    }
}
