//! From a file's bytes to text or pixels, within limits.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use crate::base::bitmap::Bitmap;
use crate::base::error::{Result, invalid, too_large};
use crate::base::message::grouped;
use crate::base::{job, memory};

pub(crate) const MAX_BYTES: u64 = 1 << 30;
pub(crate) const MAX_PIXELS: u64 = 100_000_000;

/// Refuses a file that is past the limit or too large for memory, before it is read.
pub(crate) fn check_file_size(bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(too_large!("the file is past the limit of 1 GiB; give a smaller one"));
    }
    memory::ensure("reading this file", bytes)
}

/// Reads in ever larger pieces, and checks before each that there is room for it.
pub(crate) fn read_all(mut reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    loop {
        job::poll();
        let wanted = (bytes.len() / 4).max(1 << 16);
        check_file_size(bytes.len() as u64)?;
        bytes
            .try_reserve_exact(wanted)
            .map_err(|_| memory::shortage("reading this file", (bytes.len() + wanted) as u64))?;
        if reader.by_ref().take(wanted as u64).read_to_end(&mut bytes)? < wanted {
            return check_file_size(bytes.len() as u64).map(|()| bytes);
        }
    }
}

/// What a file holds, going by its bytes and not its name.
pub(crate) enum Content<'a> {
    Picture,
    Text(Cow<'a, str>),
    Other,
}

pub(crate) fn content(bytes: &[u8]) -> Result<Content<'_>> {
    if bytes.starts_with(b"%PDF") {
        return Err(invalid!(
            "this is a PDF; export its page as a PNG, or take a screenshot of the maze, and give that"
        ));
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(invalid!(
            "this is an archive, such as a zip or an npz; take one maze out of it, and give that"
        ));
    }
    if let Some(b"ftypheic" | b"ftypheix" | b"ftypmif1" | b"ftypmsf1") = bytes.get(4..12) {
        return Err(invalid!("this is a HEIC photograph; export it as a JPEG, and give that"));
    }
    match image::guess_format(bytes) {
        // These two are known by two letters, which could as well begin a title.
        Ok(ImageFormat::Bmp) if !bytes.contains(&0) => {}
        Ok(ImageFormat::Pnm) if !bytes.get(2).is_some_and(u8::is_ascii_whitespace) => {}
        Ok(format) if format.reading_enabled() => return Ok(Content::Picture),
        Ok(format) => return Err(invalid!("{format:?} pictures cannot be read; save it as a PNG")),
        Err(_) => {}
    }
    // Text is copied a few times on its way to being lines.
    memory::ensure("reading this file", 3 * bytes.len() as u64)?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let is_binary = text
        .bytes()
        .fold(false, |so_far, byte| so_far | matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f | 0x7f));
    Ok(if is_binary { Content::Other } else { Content::Text(text) })
}

/// The lines of a text, however they end. Those of Markdown fences are left blank.
pub(crate) fn lines(text: &str) -> Vec<String> {
    let is_fence = |line: &str| ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
    text.lines()
        .flat_map(|line| line.split('\r'))
        .inspect(|_| job::poll())
        .map(
            |line| {
                if is_fence(line) { String::new() } else { line.replace('\u{a0}', " ").replace('\x1a', "") }
            },
        )
        .collect()
}

/// A decoded picture, turned the right way up.
pub(crate) struct Pixels(pub RgbaImage);

/// A picture's width and height, by its header alone.
pub(crate) fn dimensions(bytes: &[u8]) -> Option<(u32, u32)> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?.into_dimensions().ok()
}

pub(crate) fn picture(bytes: &[u8]) -> Result<Pixels> {
    let damaged = |error: image::ImageError| {
        let cause = error.to_string().replace('\n', " ");
        invalid!("the picture is damaged or cut off ({}); save it again", cause.trim())
    };
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    // The JPEG decoder fills in whatever is missing, so a file without its end marker must be caught here.
    if reader.format() == Some(ImageFormat::Jpeg) && !has_jpeg_end(bytes) {
        return Err(invalid!("the picture is cut off; save or download it again"));
    }
    reader.limits(image::Limits::default());
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 {
        return Err(invalid!("the picture is {width}x{height}, and so is empty; save it again"));
    }
    if pixels > MAX_PIXELS {
        let most = grouped(MAX_PIXELS);
        return Err(too_large!(
            "the picture is {width}x{height}, past the limit of {most} pixels; scale it down"
        ));
    }
    memory::ensure("reading this picture", decoder.total_bytes() + 6 * pixels)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(Pixels(image.into_rgba8()))
}

/// Whether an end marker follows the picture's own data. A thumbnail may come before that, and a video after it.
fn has_jpeg_end(bytes: &[u8]) -> bool {
    let mut rest = bytes.get(2..).unwrap_or_default();
    loop {
        rest = match *rest {
            [0xff, 0xff, ..] => &rest[1..],
            [0xff, marker, high, low, ..] if marker != 0xda => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            _ => return rest.windows(2).any(|pair| pair == [0xff, 0xd9]),
        };
    }
}

impl Pixels {
    pub fn bitmap(&self, is_set: impl Fn([u8; 4]) -> bool) -> Bitmap {
        Bitmap::of_values(self.0.width() as usize, self.0.as_raw().as_chunks().0, is_set)
    }

    #[cfg(feature = "masks")]
    pub fn has_clear_ground(&self) -> bool {
        20 * self.0.pixels().filter(|pixel| pixel[3] < 128).count() > self.0.pixels().len()
    }

    /// The figure: what is opaque if the ground is transparent. Otherwise it is the darker part, and on white paper
    /// also whatever has a strong colour, however light.
    #[cfg(feature = "masks")]
    pub fn shape(&self) -> Bitmap {
        const STRONG: u8 = 70;
        if self.has_clear_ground() {
            return self.bitmap(|pixel| pixel[3] >= 128);
        }
        let is_vivid =
            |[red, green, blue, _]: [u8; 4]| red.max(green).max(blue) - red.min(green).min(blue) > STRONG;
        let is_on_white =
            self.0.pixels().next().is_some_and(|corner| on_white(corner.0).iter().all(|&level| level > 240));
        let (dark, light) = self.tones(lightness);
        self.bitmap(|pixel| {
            f64::from(lightness(pixel)) < f64::midpoint(dark, light) || is_on_white && is_vivid(pixel)
        })
    }

    /// Some hundred thousand pixels, spread evenly. The step is a prime that does not divide the width, so as not to fall
    /// in time with a grid.
    pub fn sample(&self) -> impl Iterator<Item = [u8; 4]> {
        let (pixels, _) = self.0.as_raw().as_chunks::<4>();
        let step = [211, 223, 53, 59, 11, 13]
            .into_iter()
            .find(|step| pixels.len() / step > 100_000 && !(self.0.width() as usize).is_multiple_of(*step));
        pixels.iter().step_by(step.unwrap_or(1)).copied()
    }

    /// [`two_tones`] of a sample.
    pub fn tones(&self, value: impl Fn([u8; 4]) -> u8) -> (f64, f64) {
        two_tones(self.sample().map(value))
    }
}

/// The mean values of the two groups that the `values` part into best, by Otsu's method. Both are
/// 128 if all are alike.
pub(crate) fn two_tones(values: impl Iterator<Item = u8>) -> (f64, f64) {
    let mut histogram = [0.0; 256];
    values.for_each(|value| histogram[usize::from(value)] += 1.0);
    let count: f64 = histogram.iter().sum();
    let total: f64 = histogram.iter().zip(0_u8..=255).map(|(pixels, level)| pixels * f64::from(level)).sum();
    let (mut dark_count, mut dark_total, mut best) = (0.0, 0.0, (0.0, (128.0, 128.0)));
    for (pixels, level) in histogram.iter().zip(0_u8..255) {
        dark_count += pixels;
        dark_total += pixels * f64::from(level);
        let (dark, light) = (dark_total / dark_count, (total - dark_total) / (count - dark_count));
        let spread = dark_count * (count - dark_count) * (light - dark) * (light - dark);
        if spread > best.0 {
            best = (spread, (dark, light));
        }
    }
    best.1
}

/// How light a pixel is, laid on white paper.
#[inline]
pub(crate) fn lightness([red, green, blue, alpha]: [u8; 4]) -> u8 {
    let luma = (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8;
    255 - ((255 - luma) * u32::from(alpha) / 255) as u8
}

/// A pixel's colour, laid on white paper.
pub(crate) fn on_white([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    [red, green, blue].map(|level| 255 - (u32::from(255 - level) * u32::from(alpha) / 255) as u8)
}

/// With no side longer than the `longest`.
#[cfg(feature = "masks")]
pub(crate) fn shrunk(pixels: image::RgbaImage, longest: u32) -> image::RgbaImage {
    let longer = pixels.width().max(pixels.height());
    let side = |length: u32| (u64::from(length) * u64::from(longest) / u64::from(longer)).max(1) as u32;
    if longer > longest {
        image::imageops::thumbnail(&pixels, side(pixels.width()), side(pixels.height()))
    } else {
        pixels
    }
}

#[cfg(test)]
mod tests {
    use super::{Pixels, RgbaImage};

    #[test]
    fn the_sample_of_a_large_picture_is_small_whatever_its_width() {
        for width in [3500, 11 * 53 * 6] {
            let count = Pixels(RgbaImage::new(width, 2000)).sample().count();
            assert!((100_000..200_000).contains(&count), "{width}: {count}");
        }
    }
}
