//! The typefaces of a document, and the fonts that stand in for a character that one lacks.

use std::sync::{LazyLock, OnceLock};

use super::font::{BOLD, Font, REGULAR, Typeface};

/// The least that print-on-demand services accept, in points.
pub(crate) const SMALLEST_TYPE: f64 = 7.0;
/// The height of a capital letter, in ems.
pub(crate) const CAPITAL: f64 = 0.73;
/// The round pen that softens a title for children, and the one that makes a bold of a fallback font. In ems.
const SOFTENING: f64 = 0.088;
const EMBOLDENING: f64 = 0.035;

/// What a text is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Face {
    Regular,
    Bold,
    Title,
}

/// A face, and a size.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TextStyle(pub Face, pub f64);

/// A typeface, as a face uses it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Cut {
    pub typeface: Typeface,
    /// The width in ems of a round pen that goes over its outlines; 0 for none.
    pub thickening: f64,
    /// Whether it takes the letter forms that children are taught.
    pub is_for_children: bool,
}

/// The typefaces of one document.
#[derive(Debug, Clone, Default)]
pub(crate) struct Fonts {
    /// The user's font for all text, and the one for titles.
    pub own: Option<Font>,
    pub own_title: Option<Font>,
    /// Titles are soft and round, in place of having serifs.
    pub is_for_children: bool,
    /// No text is shrunk to less than this size.
    pub smallest: f64,
}

/// Finds a font of the system that has a character, as near as it can to a weight.
type Lender = fn(char, f32) -> Option<Typeface>;

static LENDER: OnceLock<Lender> = OnceLock::new();

/// Lets a front end supply fonts for scripts that the bundled ones lack. The library itself opens no file.
pub(crate) fn borrow_fonts_from(lender: Lender) {
    LENDER.get_or_init(|| lender);
}

macro_rules! bundled {
    ($bytes:expr) => {{
        static TYPEFACE: LazyLock<Option<Typeface>> = LazyLock::new(|| Typeface::new($bytes, 0).ok());
        TYPEFACE.as_ref()
    }};
}

pub(super) fn emoji() -> Option<&'static Typeface> {
    bundled!(uzor_fonts::NOTO_EMOJI)
}

impl Fonts {
    /// The fonts for paper.
    pub fn printed(own: Option<&Font>) -> Self {
        Self { own: own.cloned(), smallest: SMALLEST_TYPE, ..Self::default() }
    }

    pub fn for_children(&self) -> Self {
        Self { is_for_children: true, ..self.clone() }
    }

    /// The cuts of a face, in the order in which they are tried for each character.
    pub(super) fn stack(&self, face: Face) -> Vec<Cut> {
        let is_soft = face == Face::Title && self.is_for_children;
        let (weight, dejavu, emboldening) = match face {
            Face::Regular => (REGULAR, bundled!(dejavu::sans::regular()), 0.0),
            _ => (BOLD, bundled!(dejavu::sans::bold()), if is_soft { SOFTENING } else { EMBOLDENING }),
        };
        let usual = match face {
            Face::Regular => bundled!(uzor_fonts::INTER_400),
            Face::Title if !is_soft => bundled!(uzor_fonts::SOURCE_SERIF_4_BOLD),
            // A light letter under a wide pen has round ends.
            Face::Title => bundled!(uzor_fonts::INTER_400),
            Face::Bold => bundled!(uzor_fonts::INTER_700),
        };
        let cut = |typeface: Option<&Typeface>, thickening| {
            Some(Cut { typeface: typeface?.at_weight(weight), thickening, is_for_children: false })
        };
        let cuts = [
            cut(self.own_title.as_ref().filter(|_| face == Face::Title).map(|font| &font.0), 0.0),
            cut(self.own.as_ref().map(|font| &font.0), 0.0),
            cut(usual, if is_soft { SOFTENING } else { 0.0 })
                .map(|cut| Cut { is_for_children: self.is_for_children, ..cut }),
            cut(bundled!(uzor_fonts::NOTO_SANS_ARABIC), emboldening),
            cut(bundled!(uzor_fonts::NOTO_SANS_DEVANAGARI), emboldening),
            cut(dejavu, 0.0),
            cut(emoji(), 0.0),
        ];
        cuts.into_iter().flatten().collect()
    }

    /// A font of the system, for a character that none of the stack has.
    pub(super) fn borrowed(&self, character: char, face: Face) -> Option<Cut> {
        let typeface = LENDER.get()?(character, if face == Face::Regular { REGULAR } else { BOLD })?;
        let thickening = if face == Face::Title && self.is_for_children { EMBOLDENING } else { 0.0 };
        Some(Cut { typeface, thickening, is_for_children: false })
    }
}
