//! A checksum of a PNG's pixels. An editor that paints over a picture may keep its text chunks, and
//! this is how a reader knows that the embedded maze is stale.
//!
//! It is the CRC-32 of the CRC-32s (little-endian) of the rows. A row is one byte a pixel, a digest
//! of its colour, so the seal holds when the same pixels are saved in another way. It may not change.

pub(crate) const KEYWORD: &str = "mazewright-pixels";

pub(crate) struct Seal {
    /// The digest of each entry, for rows that are indexes into a palette. Other rows are RGBA.
    palette: Option<[u8; 256]>,
    sums: Vec<u32>,
    last_row: Vec<u8>,
    is_repeat: bool,
    digests: Vec<u8>,
}

impl Seal {
    pub fn new(palette: Option<&[[u8; 4]]>) -> Self {
        let palette = palette
            .map(|colors| std::array::from_fn(|index| colors.get(index).map_or(0, |&color| digest(color))));
        Self { palette, sums: Vec::new(), last_row: Vec::new(), is_repeat: false, digests: Vec::new() }
    }

    pub fn add(&mut self, row: &[u8]) {
        self.is_repeat = row == self.last_row;
        if let Some(&last) = self.sums.last().filter(|_| self.is_repeat) {
            return self.sums.push(last);
        }
        self.digests.clear();
        match &self.palette {
            Some(palette) => self.digests.extend(row.iter().map(|&index| palette[usize::from(index)])),
            None => self.digests.extend(row.as_chunks().0.iter().map(|&color| digest(color))),
        }
        self.sums.push(crc32fast::hash(&self.digests));
        row.clone_into(&mut self.last_row);
    }

    /// Whether the row that was last added is the same as the one before it.
    pub fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    pub fn into_sums(self) -> Vec<u32> {
        self.sums
    }

    /// The seal of a picture whose rows have these sums.
    pub fn of_sums(sums: &[u32]) -> String {
        let bytes: Vec<u8> = sums.iter().flat_map(|sum| sum.to_le_bytes()).collect();
        format!("{:08x}", crc32fast::hash(&bytes))
    }
}

/// Half opacity and half darkness, which is all that tells a wall from a floor. A clear pixel has
/// no colour.
#[inline]
fn digest(color: [u8; 4]) -> u8 {
    let [red, green, blue, alpha] = [0, 8, 16, 24].map(|shift| u32::from_le_bytes(color) >> shift & 0xff);
    let luma = (77 * red + 150 * green + 29 * blue) >> 8;
    if alpha == 0 { 0 } else { (alpha / 2 + (255 - luma) / 2) as u8 }
}
