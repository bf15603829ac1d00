//! Wrapping a text to fit its room.

use std::ops::Range;

use kurbo::{Point, Size};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::font::composed;
use super::fonts::{Face, Fonts, TextStyle};
use super::line::{Align, Line, Placed};
use crate::base::error::{Result, invalid};
use crate::base::message::quoted;

const MAX_CHARACTERS: usize = 5000;
/// Each size of type that is tried is this share of the one before.
const SHRINKING: f64 = 0.94;

/// Lines that fit their room.
#[derive(Debug, Clone)]
pub(crate) struct Paragraph {
    pub lines: Vec<Line>,
    pub style: TextStyle,
}

impl Paragraph {
    /// With its top at `at`.
    pub fn placed(&self, at: Point, align: Align) -> impl Iterator<Item = Placed<'_>> + Clone {
        let (size, leading) = (self.style.1, self.leading());
        let baseline = move |index: usize| at + (0.0, (index as f64 + 0.5) * leading + 0.35 * size);
        self.lines.iter().enumerate().map(move |(index, line)| line.placed(size, baseline(index), align))
    }

    pub fn leading(&self) -> f64 {
        leading(self.style)
    }

    pub fn height(&self) -> f64 {
        self.leading() * self.lines.len() as f64
    }

    pub fn width(&self) -> f64 {
        self.style.1 * self.lines.iter().map(|line| line.width).fold(0.0, f64::max)
    }
}

fn leading(TextStyle(face, size): TextStyle) -> f64 {
    size * if face == Face::Title { 1.15 } else { 1.3 }
}

/// A line as the user typed it, and the places where it may be broken.
struct Typed<'a> {
    text: &'a str,
    direction: Level,
    clusters: Vec<Cluster>,
}

/// The letters that a line is never broken within. Widths are in ems.
struct Cluster {
    bytes: Range<usize>,
    width: f64,
    /// For the first of a word, the width of that word without the space after it.
    word: Option<f64>,
}

impl Fonts {
    /// Wraps a user's text into `room`, in smaller type if it must. `\n` typed out starts a new line.
    pub fn fit(&self, text: &str, TextStyle(face, largest): TextStyle, room: Size) -> Result<Paragraph> {
        let too_long =
            || invalid!("the text {} is too long for its place on the page; shorten it", quoted(text));
        if text.chars().count() > MAX_CHARACTERS {
            return Err(too_long());
        }
        let text = composed(&text.replace("\\n", "\n"));
        let typed =
            text.trim().lines().map(|line| self.typed(line.trim(), face)).collect::<Result<Vec<_>>>()?;
        let longest =
            typed.iter().flat_map(|line| &line.clusters).filter_map(|each| each.word).fold(0.0, f64::max);
        let smallest = self.smallest.max(0.05 * largest);
        let mut sizes = std::iter::successors(Some(largest.max(smallest)), |&size| {
            (size > smallest).then(|| (size * SHRINKING).max(smallest))
        });
        let fits = |&size: &f64| {
            let count: usize = typed.iter().map(|line| line.wrap(room.width / size).len()).sum();
            // A word is broken only when shrinking it has stopped being the lesser evil.
            (longest * size <= room.width || size <= (0.4 * largest).max(smallest))
                && count as f64 * leading(TextStyle(face, size)) <= room.height
        };
        let size = sizes.find(fits).ok_or_else(too_long)?;
        let lines = typed.iter().flat_map(|line| {
            let shape =
                |bytes: Range<usize>| self.shape(line.text[bytes].trim(), face, Some(line.direction), 0.0);
            line.balanced(room.width / size, longest).into_iter().map(shape)
        });
        Ok(Paragraph { lines: lines.collect::<Result<_>>()?, style: TextStyle(face, size) })
    }

    fn typed<'a>(&self, text: &'a str, face: Face) -> Result<Typed<'a>> {
        let mut glyphs: Vec<_> = self.line(text, face)?.runs.into_iter().flat_map(|run| run.glyphs).collect();
        glyphs.sort_by_key(|glyph| glyph.text.start);
        let cluster = |glyphs: &[super::font::Glyph]| Cluster {
            bytes: glyphs[0].text.clone(),
            width: glyphs.iter().map(|glyph| glyph.advance).sum(),
            word: None,
        };
        let mut clusters: Vec<Cluster> = glyphs.chunk_by(|a, b| a.text == b.text).map(cluster).collect();
        let breaks: Vec<usize> = unicode_linebreak::linebreaks(text).map(|(at, _)| at).collect();
        for word in clusters.chunk_by_mut(|_, next| breaks.binary_search(&next.bytes.start).is_err()) {
            let letters = word.iter().filter(|cluster| &text[cluster.bytes.clone()] != " ");
            word[0].word = Some(letters.map(|cluster| cluster.width).sum());
        }
        Ok(Typed { text, direction: ParagraphBidiInfo::new(text, None).paragraph_level, clusters })
    }
}

impl Typed<'_> {
    /// The bytes of each line, when none is wider than `room`.
    fn wrap(&self, room: f64) -> Vec<Range<usize>> {
        let (mut lines, mut start, mut used) = (Vec::new(), 0, 0.0);
        for Cluster { bytes, width, word } in &self.clusters {
            if used > 0.0 && used + word.unwrap_or(*width) > room && &self.text[bytes.clone()] != " " {
                lines.push(start..bytes.start);
                (start, used) = (bytes.start, 0.0);
            }
            used += width;
        }
        lines.push(start..self.text.len());
        lines
    }

    /// As few lines as [`Self::wrap`] gives, but as even as they can be without breaking the `longest` word.
    fn balanced(&self, room: f64, longest: f64) -> Vec<Range<usize>> {
        let loose = self.wrap(room);
        let count = loose.len();
        let narrower =
            (1..25).map(|step| room * (1.0 - 0.02 * f64::from(step))).take_while(|&room| room >= longest);
        narrower.map(|room| self.wrap(room)).take_while(|lines| lines.len() == count).last().unwrap_or(loose)
    }
}
