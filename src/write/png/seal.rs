//! A checksum of a PNG's pixels. An editor that paints over a picture may keep its text chunks, and
//! this is how a reader knows that the embedded maze is stale.
//!
//! It is the CRC-32 of the CRC-32s (little-endian) of the rows. A row is one byte a pixel, a digest
//! of its colour, so the seal holds when the same pixels are saved in another way. It may not change.

pub(crate) const KEYWORD: &str = "mazewright-pixels";

pub(crate) struct Seal {
    /// The digest of each entry, for rows that are indexes into a palette. Other rows are RGBA.
    palette: Option<[u8; 256]>,
    whole: crc32fast::Hasher,
    last_row: Vec<u8>,
    last_sum: u32,
    digests: Vec<u8>,
}

impl Seal {
    pub fn new(palette: Option<&[[u8; 4]]>) -> Self {
        let palette = palette
            .map(|colors| std::array::from_fn(|index| colors.get(index).map_or(0, |&color| digest(color))));
        Self {
            palette,
            whole: crc32fast::Hasher::new(),
            last_row: Vec::new(),
            last_sum: 0,
            digests: Vec::new(),
        }
    }

    pub fn add(&mut self, row: &[u8]) {
        if row != self.last_row {
            self.digests.clear();
            match &self.palette {
                Some(palette) => self.digests.extend(row.iter().map(|&index| palette[usize::from(index)])),
                None => self.digests.extend(row.as_chunks().0.iter().map(|&color| digest(color))),
            }
            self.last_sum = crc32fast::hash(&self.digests);
            row.clone_into(&mut self.last_row);
        }
        self.whole.update(&self.last_sum.to_le_bytes());
    }

    pub fn finish(self) -> String {
        format!("{:08x}", self.whole.finalize())
    }
}

/// Half opacity and half darkness, which is all that tells a wall from a floor. A clear pixel has
/// no colour.
fn digest([red, green, blue, alpha]: [u8; 4]) -> u8 {
    let luma = (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8;
    if alpha == 0 { 0 } else { alpha / 2 + (255 - luma as u8) / 2 }
}
