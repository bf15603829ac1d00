//! Reading mazes that were made elsewhere, or saved from here. The kind is told from the content.

mod data;
mod draft;
mod hints;
mod image;
mod lattice;
mod marks;
mod reading;
mod text;
mod tile_grid;

use std::io::{BufRead, BufReader, Read};

use self::data::{jsonl, level, micromouse, npy};
use self::draft::Draft;
use self::hints::{GivenEnds, Hints};
use self::image::Found;
pub use self::reading::Reading;
use self::reading::TRY_INVERT;
use crate::base::error::{Result, invalid};
use crate::base::notice::notice;
use crate::maze::{Ends, Unit};
use crate::media::decode::{self, Content};
use crate::saved::Look;

/// Reads a maze from text, a picture, a contest file or anything that this crate writes.
///
/// ```
/// use mazewright::{Reader, Solver};
///
/// let reading = Reader::new().read("#####\n#S..#\n###.#\n#G..#\n#####\n".as_bytes())?;
/// assert_eq!(reading.maze().solve(Solver::Bfs)?.steps(), Some(6));
/// assert_eq!(reading.summary(), "tile text, 5x5 tiles, from 1,1 to 1,3 (by its marks)");
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Reader {
    hints: Hints,
    given: GivenEnds,
    drops_look: bool,
    index: Option<u64>,
}

impl Reader {
    /// A reader that works everything out from the file.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says what a step is. [`Unit::Cell`] reads (2w+1) by (2h+1) tiles as w by h cells;
    /// [`Unit::Tile`] and [`Unit::Pixel`] stop a picture from being read as anything else.
    pub fn unit(self, unit: impl Into<Option<Unit>>) -> Self {
        Self { hints: Hints { unit: unit.into(), ..self.hints }, ..self }
    }

    /// Swaps walls and floor, in tiles and pictures.
    pub fn invert(self, invert: bool) -> Self {
        Self { hints: Hints { invert, ..self.hints }, ..self }
    }

    /// Says that the walls of a picture are darker than its floor. Otherwise that is worked out.
    pub fn dark_walls(self, dark_walls: bool) -> Self {
        Self { hints: Hints { dark_walls, ..self.hints }, ..self }
    }

    /// Reads the letters in tile text as keys and doors: `a` opens `A`.
    pub fn keys(self, keys: bool) -> Self {
        Self { hints: Hints { keys, ..self.hints }, ..self }
    }

    /// Leaves out the look that a file of ours holds.
    pub fn without_look(self, drops_look: bool) -> Self {
        Self { drops_look, ..self }
    }

    /// Takes one maze, counted from 0, of a batch's jsonl, or with the `npz` feature of its archive.
    pub fn index(self, index: impl Into<Option<u64>>) -> Self {
        Self { index: index.into(), ..self }
    }

    /// Names the ends, in place of those that the file shows.
    pub fn ends(self, ends: impl Into<Ends>) -> Self {
        Self { given: GivenEnds { in_steps: ends.into(), ..self.given }, ..self }
    }

    /// Names ends by their pixels in a picture, whatever is found in it.
    pub fn ends_in_pixels(self, ends: Ends) -> Self {
        Self { given: GivenEnds { in_pixels: ends, ..self.given }, ..self }
    }

    /// Reads a PNG of ours by its pixels too, and not by the maze that it embeds.
    #[cfg(feature = "service")]
    pub(crate) fn by_pixels(self) -> Self {
        Self { given: GivenEnds { by_pixels: true, ..self.given }, ..self }
    }

    /// Reads one maze.
    ///
    /// # Errors
    /// If it is not a maze, is damaged or ambiguous, or is past a limit; or an end is not in it.
    pub fn read(&self, input: impl Read) -> Result<Reading> {
        let mut input = BufReader::new(input);
        // Any error comes again when the file is read, and is reported there.
        let is_archive = input.fill_buf().is_ok_and(|start| start.starts_with(b"PK\x03\x04"));
        let bytes = match self.index {
            _ if is_archive => return self.read_archive(input),
            Some(index) => jsonl::line(input, index)?,
            None => decode::read_all(input)?,
        };
        if bytes.starts_with(npy::MAGIC) {
            let (shape, numbers) = npy::read(&bytes)?;
            return self.read_array(&shape, &numbers);
        }
        if bytes.starts_with(level::GLB_MAGIC) {
            return self.finish(|_| level::read_glb(&bytes).map(Found::from));
        }
        match decode::content(&bytes)? {
            Content::Picture => self.finish(|hints| image::read(&bytes, hints, &self.given)),
            Content::Text(text) if !micromouse::is_binary(&bytes) => self.finish(|hints| {
                image::read_svg(&text, hints, &self.given)
                    .unwrap_or_else(|| text::read(&text, hints).map(Found::from))
            }),
            _ => self.finish(|_| micromouse::read_binary(&bytes).map(Found::from)),
        }
    }

    #[cfg(feature = "npz")]
    fn read_archive(&self, input: impl Read) -> Result<Reading> {
        let (shape, numbers, ends) = data::npz::read(input, self.index)?;
        self.clone().ends(ends.overlaid(self.given.in_steps.clone())).read_array(&shape, &numbers)
    }

    #[cfg(not(feature = "npz"))]
    #[expect(clippy::unused_self, reason = "its twin needs it")]
    fn read_archive(&self, _: impl Read) -> Result<Reading> {
        Err(invalid!(
            "this is an archive, which only the command and Python can open; give one of its arrays"
        ))
    }

    /// Reads an array with these dimensions.
    pub(crate) fn read_array(&self, shape: &[usize], numbers: &[u8]) -> Result<Reading> {
        self.finish(|hints| {
            image::read_array(shape, numbers, hints, &self.given)
                .unwrap_or_else(|| data::array::read(shape, numbers, hints).map(Found::from))
        })
    }

    fn finish(&self, read: impl Fn(Hints) -> Result<Found>) -> Result<Reading> {
        let Found { draft, backdrop } = read(self.hints)?;
        self.check_hints_apply(&draft)?;
        let mut draft = draft.finish(&self.given.in_steps)?;
        draft.doubt_route();
        let may_be_inverted =
            draft.maze.unit == Unit::Tile && !draft.is_pictured && !self.hints.invert && !self.hints.keys;
        if may_be_inverted && !draft.has_route() {
            let swapped = read(Hints { invert: true, ..self.hints })
                .and_then(|found| found.draft.finish(&self.given.in_steps));
            draft.is_better_inverted = swapped.is_ok_and(|swapped| swapped.has_route());
            draft
                .notices
                .extend(draft.is_better_inverted.then(|| notice!(Assumed, "{TRY_INVERT}").about("invert")));
        }
        if self.drops_look {
            draft.look = Look::default();
        }
        Ok(Reading { draft, backdrop })
    }

    /// Refuses whatever the user said that means nothing for this kind of file.
    fn check_hints_apply(&self, Draft { kind, maze, is_pictured, .. }: &Draft) -> Result<()> {
        let found = maze.unit;
        if let Some(unit) = self.hints.unit.filter(|&unit| unit != found) {
            Err(invalid!("this is {kind}, whose steps are {found}s and cannot be {unit}s; leave out `unit`"))
        } else if !is_pictured && self.given.in_pixels != Ends::default() {
            Err(invalid!("this is {kind}, which has no pixels; give the ends without px"))
        } else if !is_pictured && self.hints.dark_walls {
            Err(invalid!("this is {kind}, which has no pixels; leave out `dark-walls`"))
        } else if self.hints.keys && !kind.starts_with("tile text") {
            Err(invalid!("this is {kind}, and only tile text has letters for keys; leave out `keys`"))
        } else {
            Ok(())
        }
    }
}
