//! Shaping one line of text, which may mix directions, scripts and fonts.

use std::ops::Range;

use kurbo::{Affine, BezPath, Point, TranslateScale};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::font::Glyph;
use super::fonts::{Cut, Face, Fonts, TextStyle};
use crate::base::error::{Error, Result, invalid};

/// A shaped line. Its lengths are in ems.
#[derive(Debug, Clone)]
pub(crate) struct Line {
    pub text: String,
    /// From left to right.
    pub runs: Vec<Run>,
    pub width: f64,
}

/// The part of a line that is in one font, one script and one direction.
#[derive(Debug, Clone)]
pub(crate) struct Run {
    pub cut: Cut,
    pub glyphs: Vec<Glyph>,
    /// Where along the line it starts.
    pub left: f64,
}

impl Run {
    pub fn outline(&self) -> Result<BezPath> {
        self.cut.typeface.outline(&self.glyphs, self.left)
    }
}

impl Line {
    /// With its baseline at `at`.
    pub fn placed(&self, size: f64, at: Point, align: Align) -> Placed<'_> {
        Placed { line: self, size, at: at - (align.0 * size * self.width, 0.0) }
    }

    /// All its glyphs, without their thickening, centred on the origin's baseline and with y running down.
    pub fn outline(&self) -> Result<BezPath> {
        let runs = self.runs.iter().map(Run::outline).collect::<Result<Vec<_>>>()?;
        Ok(Affine::translate((-self.width / 2.0, 0.0)) * runs.into_iter().flatten().collect::<BezPath>())
    }
}

impl Fonts {
    /// A character that no font has is an error, since it would otherwise print as an empty box.
    pub fn line(&self, text: &str, face: Face) -> Result<Line> {
        self.shape(text, face, None, 0.0)
    }

    pub fn width(&self, text: &str, TextStyle(face, size): TextStyle) -> Result<f64> {
        Ok(size * self.line(text, face)?.width)
    }

    /// `direction` is that of the line's paragraph; without one, its first letter decides. Letters that do not join
    /// are set `tracking` further apart than usual, and are then neither kerned nor tied.
    pub fn shape(&self, text: &str, face: Face, direction: Option<Level>, tracking: f64) -> Result<Line> {
        let mut line = Line { text: text.to_owned(), runs: Vec::new(), width: 0.0 };
        if text.is_empty() {
            return Ok(line);
        }
        let stack = self.stack(face);
        let (levels, stretches) = ParagraphBidiInfo::new(text, direction).visual_runs(0..text.len());
        for stretch in stretches {
            let is_right_to_left = levels[stretch.start].is_rtl();
            let mut pieces = self.pieces(text, stretch, face, &stack)?;
            if is_right_to_left {
                pieces.reverse();
            }
            for Piece { bytes, script, cut } in pieces {
                let is_spaced = !is_right_to_left && !is_joined(script);
                let features = features(&cut, is_spaced && tracking > 0.0);
                let mut glyphs = cut.typeface.shape(text, bytes, is_right_to_left, &features)?;
                if let Some(glyph) = glyphs.iter().find(|glyph| glyph.id == 0) {
                    return Err(missing(
                        text[glyph.text.clone()].chars().find(|&each| !cut.typeface.has(each)),
                    ));
                }
                for glyph in glyphs.iter_mut().filter(|glyph| is_spaced && glyph.advance > 0.0) {
                    // A swollen letter needs more room.
                    let extra = tracking + 0.55 * cut.thickening;
                    glyph.advance += extra;
                    glyph.offset.x += extra / 2.0;
                }
                let left = line.width;
                line.width += glyphs.iter().map(|glyph| glyph.advance).sum::<f64>();
                line.runs.push(Run { cut, glyphs, left });
            }
        }
        Ok(line)
    }

    /// Cuts a `stretch` of one direction wherever its script or its font changes.
    fn pieces(&self, text: &str, stretch: Range<usize>, face: Face, stack: &[Cut]) -> Result<Vec<Piece>> {
        let mut pieces: Vec<Piece> = Vec::new();
        for (at, character) in text[stretch.clone()].char_indices() {
            let bytes = stretch.start + at..stretch.start + at + character.len_utf8();
            let script = character.script();
            let is_neutral = matches!(script, Script::Common | Script::Inherited);
            let current = pieces.last().map(|piece| &piece.cut).filter(|cut| cut.typeface.has(character));
            // Punctuation and accents stay in the font of the letter before them.
            let kept =
                current.filter(|_| is_neutral && !character.is_whitespace() && !character.is_ascii_digit());
            let found = kept.or_else(|| stack.iter().find(|cut| cut.typeface.has(character))).or(current);
            let cut = match found {
                _ if is_invisible(character) => {
                    pieces.last().map(|piece| &piece.cut).or(stack.first()).cloned()
                }
                Some(cut) => Some(cut.clone()),
                None => self.borrowed(character, face),
            };
            let cut = cut.ok_or_else(|| missing(Some(character)))?;
            match pieces.last_mut() {
                Some(last)
                    if last.cut == cut && (is_neutral || [script, Script::Common].contains(&last.script)) =>
                {
                    last.bytes.end = bytes.end;
                    last.script = if is_neutral { last.script } else { script };
                }
                _ => pieces.push(Piece {
                    bytes,
                    script: if is_neutral { Script::Common } else { script },
                    cut,
                }),
            }
        }
        Ok(pieces)
    }
}

/// A run that is not shaped yet.
struct Piece {
    bytes: Range<usize>,
    script: Script,
    cut: Cut,
}

fn features(cut: &Cut, is_tracked: bool) -> Vec<(&'static [u8; 4], bool)> {
    let apart = [(b"liga", false), (b"kern", false)];
    // Inter's `a` of one storey, and its `l` with a tail.
    let taught = [(b"cv11", true), (b"cv05", true)];
    apart
        .into_iter()
        .filter(|_| is_tracked)
        .chain(taught.into_iter().filter(|_| cut.is_for_children))
        .collect()
}

/// Whether a left-to-right script hangs its letters from one line, which spacing would break.
fn is_joined(script: Script) -> bool {
    matches!(script, Script::Devanagari | Script::Bengali | Script::Gurmukhi)
}

/// Soft hyphens, joiners and marks of direction, which the shaper heeds and then hides.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn missing(character: Option<char>) -> Error {
    let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
    let (shown, code) = (character.escape_debug(), u32::from(character));
    invalid!("no font here has '{shown}' (U+{code:04X}); leave it out, or give a `font` that has it")
}

/// Where a line lies about the point that it is set at, as the share of it that is to the left.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Align(pub f64);

impl Align {
    pub const LEFT: Self = Self(0.0);
    pub const CENTER: Self = Self(0.5);
    pub const RIGHT: Self = Self(1.0);
}

/// A line with its size, and the left end of its baseline.
#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    pub line: &'a Line,
    pub size: f64,
    pub at: Point,
}

impl Placed<'_> {
    /// From its ems to where it is set.
    pub fn transform(&self) -> TranslateScale {
        TranslateScale::new(self.at.to_vec2(), self.size)
    }
}
