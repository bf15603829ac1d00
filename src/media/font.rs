//! One font file: which characters it has, how it shapes them, and their outlines.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use harfrust::{Direction, Feature, ShapeOptions, ShaperData, ShaperInstance, Tag, UnicodeBuffer};
use kurbo::{BezPath, Point, Vec2};
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

use super::decode;
use crate::base::error::{Error, Result, invalid};

/// The size at which glyphs are asked for. It is large, since they come rounded.
const UNITS_AN_EM: f32 = 1000.0;
/// Places on a variable font's axis of weight.
pub(crate) const REGULAR: f32 = 400.0;
pub(crate) const BOLD: f32 = 700.0;

/// A font to print or to make letters with. The bundled fonts supply any character that it lacks.
#[derive(Debug, Clone)]
pub struct Font(pub(super) Typeface);

impl Font {
    /// From the bytes of a TrueType or OpenType file. Of a variable font, the regular and the bold are used.
    ///
    /// # Errors
    /// If they are not a font, it has only bitmaps, or its licence forbids embedding it.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        Typeface::new(bytes, 0).map(Self)
    }

    pub(crate) fn read(file: &mut dyn std::io::Read) -> Result<Self> {
        Self::from_bytes(decode::read_all(file)?)
    }
}

/// A font at one weight.
#[derive(Clone)]
pub(crate) struct Typeface {
    pub file: Arc<FontFile>,
    pub weight: f32,
}

pub(crate) struct FontFile {
    bytes: Cow<'static, [u8]>,
    /// Which font of a collection it is.
    pub index: u32,
    shaper: ShaperData,
}

/// One glyph of a line. Its lengths are in ems, with y running up.
#[derive(Debug, Clone)]
pub(crate) struct Glyph {
    pub id: u32,
    pub advance: f64,
    pub offset: Vec2,
    /// The bytes of the line that it stands for.
    pub text: Range<usize>,
}

impl Typeface {
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>, index: u32) -> Result<Self> {
        let bytes = bytes.into();
        let font = FontRef::from_index(&bytes, index).map_err(|_| not_a_font())?;
        check_is_usable(&font)?;
        let shaper = ShaperData::new(&font);
        Ok(Self { file: Arc::new(FontFile { bytes, index, shaper }), weight: REGULAR })
    }

    /// Only a variable font changes with it.
    pub fn at_weight(&self, weight: f32) -> Self {
        Self { weight, ..self.clone() }
    }

    fn font(&self) -> Result<FontRef<'_>> {
        FontRef::from_index(&self.file.bytes, self.file.index).map_err(|_| not_a_font())
    }

    pub fn has(&self, character: char) -> bool {
        self.font().is_ok_and(|font| font.charmap().map(character).is_some_and(|id| id.to_u32() != 0))
    }

    /// The glyphs of a `run` of a line, from left to right. The run is in one script and one direction. `features` are
    /// OpenType's, each with whether it is on.
    pub fn shape(
        &self,
        line: &str,
        run: Range<usize>,
        is_right_to_left: bool,
        features: &[(&[u8; 4], bool)],
    ) -> Result<Vec<Glyph>> {
        let font = self.font()?;
        let instance = ShaperInstance::from_variations(&font, [("wght", self.weight)]);
        let shaper = self.file.shaper.shaper(&font).instance(Some(&instance)).build();
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&line[run.clone()]);
        buffer.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        let features: Vec<Feature> =
            features.iter().map(|&(tag, is_on)| Feature::new(Tag::new(tag), is_on.into(), ..)).collect();
        let shaped = shaper.shape(buffer, ShapeOptions::new().features(&features));

        let ems = |units: i32| f64::from(units) / f64::from(shaper.units_per_em().max(1));
        let start_of = |info: &harfrust::GlyphInfo| run.start + info.cluster as usize;
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(start_of).chain([run.end]).collect();
        starts.sort_unstable();
        let glyph = |(info, place): (&harfrust::GlyphInfo, &harfrust::GlyphPosition)| Glyph {
            id: info.glyph_id,
            advance: ems(place.x_advance),
            offset: Vec2::new(ems(place.x_offset), ems(place.y_offset)),
            text: start_of(info)..starts[starts.partition_point(|&start| start <= start_of(info))],
        };
        Ok(shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(glyph).collect())
    }

    /// The outline of some glyphs in ems, with y running down. Their baseline starts at `left`.
    pub fn outline(&self, glyphs: &[Glyph], mut left: f64) -> Result<BezPath> {
        let font = self.font()?;
        let (location, outlines) = (font.axes().location([("wght", self.weight)]), font.outline_glyphs());
        let mut tracer = GlyphTracer { path: BezPath::new(), origin: Point::ZERO };
        for glyph in glyphs {
            tracer.origin = Point::new(left + glyph.offset.x, -glyph.offset.y);
            if let Some(outline) = outlines.get(glyph.id.into()) {
                let settings = DrawSettings::unhinted(Size::new(UNITS_AN_EM), &location);
                outline
                    .draw(settings, &mut tracer)
                    .map_err(|error| invalid!("the font is damaged: {error}"))?;
            }
            left += glyph.advance;
        }
        Ok(tracer.path)
    }
}

impl PartialEq for Typeface {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) && self.weight.to_bits() == other.weight.to_bits()
    }
}

impl fmt::Debug for Typeface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Typeface").field("weight", &self.weight).finish_non_exhaustive()
    }
}

impl AsRef<[u8]> for FontFile {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Refuses a font that would print nothing, or that may not be put in a PDF.
pub(crate) fn check_is_usable(font: &FontRef) -> Result<()> {
    // The bits of the OS/2 table's `fsType`. Of the low four, the most permissive that is set counts.
    const RESTRICTED: u16 = 0x2;
    const BITMAPS_ONLY: u16 = 0x200;
    let rights = font.os2().map_or(0, |table| table.fs_type());
    if font.head().is_err() || font.cmap().is_err() {
        Err(not_a_font())
    } else if font.outline_glyphs().format().is_none() || font.cbdt().is_ok() || font.sbix().is_ok() {
        Err(invalid!("this font has bitmaps in place of outlines, so it cannot be printed; use another"))
    } else if rights & 0xf == RESTRICTED || rights & BITMAPS_ONLY != 0 {
        Err(invalid!("this font's licence forbids embedding it; use another"))
    } else {
        Ok(())
    }
}

fn not_a_font() -> Error {
    invalid!("this is not a font; give a TrueType or OpenType file")
}

/// Joins letters and their accents into single characters, and turns tabs into spaces.
pub(crate) fn composed(text: &str) -> String {
    let is_variation_selector = |character: &char| ('\u{fe00}'..='\u{fe0f}').contains(character);
    text.replace('\t', " ").nfc().filter(|character| !is_variation_selector(character)).collect()
}

/// Collects glyph outlines, turning them from y up to y down.
struct GlyphTracer {
    path: BezPath,
    /// Where the glyph begins, in ems.
    origin: Point,
}

impl GlyphTracer {
    fn point(&self, x: f32, y: f32) -> Point {
        self.origin + (f64::from(x / UNITS_AN_EM), f64::from(-y / UNITS_AN_EM))
    }
}

impl OutlinePen for GlyphTracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.point(x1, y1), self.point(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.curve_to(self.point(x1, y1), self.point(x2, y2), self.point(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
