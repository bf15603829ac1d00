//! The built-in pictures, which are the glyphs of the font Noto Emoji.

use std::str::FromStr;

use kurbo::{Affine, Shape};

use super::art::Art;
use super::art_files::{RIM, SPAN};
use super::font::composed;
use super::outline;
use super::picture_names::table;
use super::plates::Tones;
use crate::base::error::{Error, Result, invalid};
use crate::base::message::quoted;
use crate::base::names;

/// Light lines leave the most room for a maze.
const WEIGHT: f32 = 330.0;

impl Art {
    /// The names of the built-in pictures.
    pub fn names() -> impl Iterator<Item = &'static str> {
        table().map(|(name, _)| name)
    }
}

/// A built-in picture, by its name or as one emoji.
impl FromStr for Art {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let emoji = if text.contains(|character: char| character.is_ascii_alphabetic()) || text.is_ascii() {
            let rows: Vec<(&str, &str)> = table().collect();
            let choices: Vec<_> =
                rows.iter().map(|(name, emoji)| (*emoji, std::slice::from_ref(name))).collect();
            names::find("picture", text, &choices)?.to_owned()
        } else {
            composed(text.trim())
        };

        let unknown =
            || invalid!("there is no picture for {}; give a name such as turtle, or one emoji", quoted(text));
        let font = super::fonts::emoji().ok_or_else(unknown)?.at_weight(WEIGHT);
        let glyphs = font.shape(&emoji, 0..emoji.len(), false, &[])?;
        if glyphs.iter().any(|glyph| glyph.id == 0)
            || glyphs.iter().filter(|glyph| glyph.advance > 0.0).count() != 1
        {
            return Err(unknown());
        }
        let lines = font.outline(&glyphs, -glyphs.iter().map(|glyph| glyph.advance).sum::<f64>() / 2.0)?;
        let lines = Affine::scale(f64::from(SPAN) / lines.bounding_box().size().max_side()) * lines;
        let ink = outline::fill(std::slice::from_ref(&lines)).ok_or_else(unknown)?;
        let tones = Tones { figure: ink.clone(), ink, rim: RIM, is_outline: true };
        let art = Self::of_tones(tones, Some(text.trim().to_owned()));
        art.0.lines.get_or_init(|| lines);
        Ok(art)
    }
}
