//! Art as the text that a saved look holds.
//!
//! A built-in picture is its name. Any other is `outline` or `shape`, the width of its rim, and a PNG in base 64, with
//! colons between. In the PNG the ink is black and the rest of the figure grey, so it holds no more than is drawn. In
//! colour, two more parts follow: the palette, and a PNG in which each pixel is a place in the palette.

use super::art::Art;
use crate::base::error::Result;

const KINDS: [&str; 2] = ["shape:", "outline:"];

impl Art {
    /// Its text, for drawing it behind tubes.
    pub(crate) fn as_artwork(&self, in_color: bool) -> String {
        self.0.texts[usize::from(in_color)].get_or_init(|| self.to_text(true, in_color)).clone()
    }

    /// Its text, for drawing it at a door, where the rest of the figure does not show.
    pub(crate) fn as_door_picture(&self, in_color: bool) -> String {
        self.0.texts[2 + usize::from(in_color)].get_or_init(|| self.to_text(false, in_color)).clone()
    }

    /// Whether the text holds a picture, and does not only name one.
    pub(crate) fn is_held_in(text: &str) -> bool {
        KINDS.iter().any(|kind| text.starts_with(kind))
    }
}

#[cfg(feature = "masks")]
mod held {
    use base64::prelude::{BASE64_STANDARD, Engine};

    use super::{Art, KINDS, Result};
    use crate::base::error::{Error, invalid};
    use crate::media::decode::{self, Pixels};
    use crate::media::plates::Tones;
    use crate::media::swatches::Swatches;

    const LONGEST_SIDE: u32 = 4096;
    const LONGEST_SIDE_IN_COLOR: usize = 1024;
    /// More than are ever written, so that a later release can write more.
    const MOST_COLORS: usize = 64;

    impl Art {
        pub(super) fn to_text(&self, with_figure: bool, in_color: bool) -> String {
            if let Some(name) = self.name() {
                return name.to_owned();
            }
            let Tones { figure, ink, rim, is_outline, .. } = &self.0.tones;
            let tone = |x: usize, y: usize| match (ink.get(x, y), with_figure && figure.get(x, y)) {
                (true, _) => 0,
                (false, true) => 128,
                (false, false) => 255,
            };
            let tones: Vec<u8> =
                (0..ink.height).flat_map(|y| (0..ink.width).map(move |x| tone(x, y))).collect();
            let colors =
                self.0.swatches.as_ref().filter(|_| in_color).map(|Swatches { palette, width, pixels }| {
                    format!(":{}:{}", BASE64_STANDARD.encode(palette.as_flattened()), encoded(*width, pixels))
                });
            let kind = KINDS[usize::from(*is_outline)];
            format!("{kind}{rim}:{}{}", encoded(ink.width, &tones), colors.unwrap_or_default())
        }

        pub(crate) fn from_text(text: &str) -> Result<Self> {
            let [kind, rim, png, ref colors @ ..] = text.splitn(6, ':').collect::<Vec<_>>()[..] else {
                return text.parse();
            };
            if !Self::is_held_in(text) {
                return text.parse();
            }
            let (rim, pixels) = (rim.parse::<u8>().map_err(|_| damaged())?.into(), decoded(png)?);
            let [figure, ink] = [200, 50].map(|lightest| pixels.bitmap(|pixel| pixel[0] < lightest));
            let swatches = match colors {
                [] => None,
                [palette, png] => Some(swatches(palette, &decoded(png)?).ok_or_else(damaged)?),
                _ => return Err(damaged()),
            };
            if ink.count() == 0 {
                return Err(damaged());
            }
            Ok(Self::of_tones(
                Tones { figure, ink, rim, is_outline: kind == "outline", face: None },
                swatches,
            ))
        }
    }

    fn encoded(width: usize, grays: &[u8]) -> String {
        let mut png = Vec::new();
        let encoder = png::Encoder::new(&mut png, width as u32, (grays.len() / width) as u32);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(grays));
        debug_assert!(written.is_ok(), "a picture has a size, and memory takes any bytes");
        BASE64_STANDARD.encode(png)
    }

    fn decoded(text: &str) -> Result<Pixels> {
        let png = BASE64_STANDARD.decode(text).map_err(|_| damaged())?;
        decode::dimensions(&png)
            .filter(|&(width, height)| width.max(height) <= LONGEST_SIDE)
            .ok_or_else(damaged)?;
        decode::picture(&png)
    }

    fn swatches(palette: &str, Pixels(places): &Pixels) -> Option<Swatches> {
        let palette = BASE64_STANDARD.decode(palette).ok()?.as_chunks().0.to_vec();
        let (width, height) = (places.width() as usize, places.height() as usize);
        let is_sound = palette.len() <= MOST_COLORS && width.max(height) <= LONGEST_SIDE_IN_COLOR;
        is_sound.then(|| Swatches { palette, width, pixels: places.pixels().map(|pixel| pixel[0]).collect() })
    }

    fn damaged() -> Error {
        invalid!("the picture is damaged; copy it again, or give a name such as turtle")
    }
}

#[cfg(not(feature = "masks"))]
impl Art {
    fn to_text(&self, _with_figure: bool, _in_color: bool) -> String {
        self.0.name.clone().unwrap_or_default()
    }

    pub(crate) fn from_text(_text: &str) -> Result<Self> {
        Err(crate::base::error::Error::left_out("a picture", "masks"))
    }
}
