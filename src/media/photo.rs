//! A picture that is printed as pixels.

use std::io::Read;
use std::sync::Arc;

use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;

use super::decode::{self, on_white};
use super::svg;
use crate::base::error::{Result, invalid};

/// At 300 dpi this is more than a page is wide.
const LONGEST_SIDE: u32 = 2600;
const QUALITY: u8 = 93;

/// A photograph or an illustration, upright and laid on white. It keeps nothing of its file but the pixels.
#[derive(Debug, Clone)]
pub struct Photo {
    pub(crate) jpeg: Arc<Vec<u8>>,
    pub(crate) size: (u32, u32),
}

impl Photo {
    /// Reads a PNG, JPEG, GIF, BMP, WebP or SVG file.
    ///
    /// # Errors
    /// If it cannot be read, or is no such picture.
    pub fn read(reader: impl Read) -> Result<Self> {
        let pixels = decode::shrunk(svg::or_raster(&decode::read_all(reader)?)?.0, LONGEST_SIDE);
        let flat = RgbImage::from_fn(pixels.width(), pixels.height(), |x, y| {
            on_white(pixels.get_pixel(x, y).0).into()
        });
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, QUALITY)
            .encode_image(&flat)
            .map_err(|error| invalid!("the picture cannot be printed ({error}); use another"))?;
        Ok(Self { jpeg: Arc::new(jpeg), size: flat.dimensions() })
    }
}
