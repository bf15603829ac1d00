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

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(text: &str) -> Vec<u32> {
        let line = Fonts::default().line(text, Face::Regular).unwrap();
        line.runs.iter().flat_map(|run| &run.glyphs).map(|glyph| glyph.id).collect()
    }

    #[test]
    fn a_word_is_shaped_the_same_beside_another_script() {
        assert!(glyphs("שלום مرحبا").starts_with(&glyphs("مرحبا")));
        assert!(glyphs("Hi कि क्षत्रिय").ends_with(&glyphs("क्षत्रिय")));
        // Joined, its letters are not those that stand alone.
        assert_ne!(glyphs("مرحبا"), glyphs("م\u{200c}ر\u{200c}ح\u{200c}ب\u{200c}ا"));
    }

    #[test]
    fn every_line_of_a_paragraph_runs_in_its_direction() {
        let paragraph = Fonts::default()
            .fit("שלום עולם abc טוב", TextStyle(Face::Regular, 10.0), Size::new(55.0, 99.0))
            .unwrap();
        let second = &paragraph.lines[1];
        assert_eq!(second.text, "abc טוב");
        // The Latin word comes first, and so lies on the right.
        assert_eq!(second.runs.last().unwrap().glyphs[0].text, 0..1);
    }

    #[test]
    fn a_line_breaks_where_its_script_allows_and_keeps_its_size() {
        let fit =
            |text| Fonts::default().fit(text, TextStyle(Face::Regular, 10.0), Size::new(60.0, 99.0)).unwrap();
        // These are set with no spaces between them, as Japanese is.
        let pictures = fit("🐢🍓🐢🍓🐢🍓🐢🍓");
        assert!(pictures.lines.len() > 1 && pictures.style.1 > 9.9);
        assert!(fit("twenty-seven").lines.iter().map(|line| line.text.as_str()).eq(["twenty-", "seven"]));
    }
}
