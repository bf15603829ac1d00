//! A batch as a `NumPy` archive: a zip of `.npy` arrays.
//!
//! A zip holds its arrays one after another. So that each maze is made only once, the first array goes
//! straight in, and the others wait in spools until it is whole.

use std::io::{self, BufReader, BufWriter, Cursor, Read, Seek, Write};

use zip::write::{SimpleFileOptions, StreamWriter};
use zip::{CompressionMethod, ZipWriter};

use super::arrays::{Array, NO_MOVE, fill_rows, take};
use super::sink::Sink;
use crate::base::error::{Checked, Result};
use crate::base::job::Stage;
use crate::base::tracker::Tracker;
use crate::recipe::batch::Batch;

const BUFFER: usize = 1 << 16;
const MAZES_A_REPORT: u64 = 64;

/// The small arrays of this many mazes take 20 MiB.
const MAX_MAZES_TO_HOLD: u64 = 1 << 20;

type Archive<'a, 'b> = ZipWriter<StreamWriter<BufWriter<&'a mut Sink<'b>>>>;

impl Batch {
    /// Writes `connections`, `start`, `goal` and `solution_steps`, calling `advance` once for each maze
    /// in each of the four. `docs/datasets.md` gives their layout.
    ///
    /// Past a million mazes they are made again for each array, so that none has to be kept in memory.
    /// [`Self::write_arrays`] is given room on disk, and makes them once at any count.
    ///
    /// # Errors
    /// As for [`Self::run`]; or if the mazes are not plain squares with one goal, or writing fails.
    pub fn write_npz(&self, mut out: impl Write, mut advance: impl FnMut()) -> Result<()> {
        let together = if self.count <= MAX_MAZES_TO_HOLD { Array::USUAL.len() } else { 1 };
        self.write_archive(Array::USUAL, together, &mut out, || Ok(Cursor::new(Vec::new())), &mut advance)
    }

    /// Writes these `arrays` as an archive. `spool` gives somewhere to keep each of them until its turn, such
    /// as a temporary file.
    ///
    /// # Errors
    /// As for [`Self::write_npz`].
    pub fn write_arrays<S: Read + Write + Seek>(
        &self,
        arrays: &[Array],
        mut out: impl Write,
        spool: impl FnMut() -> io::Result<S>,
    ) -> Result<()> {
        let arrays: Vec<Array> = Array::ALL.iter().copied().filter(|array| arrays.contains(array)).collect();
        self.write_archive(&arrays, Array::ALL.len(), &mut out, spool, &mut || {})
    }

    pub(crate) fn verify_npz(&self, arrays: &[Array]) -> Checked {
        self.verify()?;
        self.verify_arrays(arrays, self.round().min(self.count))
    }

    /// The mazes are made once for each so many arrays as go `together`.
    fn write_archive<S: Read + Write + Seek>(
        &self,
        arrays: &[Array],
        together: usize,
        out: &mut dyn Write,
        mut spool: impl FnMut() -> io::Result<S>,
        advance: &mut dyn FnMut(),
    ) -> Result<()> {
        self.verify_npz(arrays)?;
        let tracker = Tracker::begin(Stage::Batch, Some(arrays.len().div_ceil(together) as u64 * self.count));
        Sink::fill(out, |out| {
            let mut zip = ZipWriter::new_stream(BufWriter::with_capacity(BUFFER, out));
            for arrays in arrays.chunks(together) {
                let mut made = 0;
                self.write_together(arrays, &mut zip, &mut spool, || {
                    (0..arrays.len()).for_each(|_| advance());
                    made += 1;
                    if made == self.round().min(MAZES_A_REPORT) {
                        tracker.advance(std::mem::take(&mut made));
                    }
                })?;
                tracker.advance(made);
            }
            Ok(zip.finish().map_err(io::Error::from)?.flush()?)
        })
    }

    fn write_together<S: Read + Write + Seek>(
        &self,
        arrays: &[Array],
        zip: &mut Archive,
        spool: &mut impl FnMut() -> io::Result<S>,
        mut advance: impl FnMut(),
    ) -> Result<()> {
        let widths: Vec<usize> =
            arrays.iter().map(|array| array.row_bytes(self.recipe.dimensions().pair())).collect();
        let mut spools = Vec::new();
        for (index, &array) in arrays.iter().enumerate() {
            if index == 0 && array != Array::Moves {
                self.begin_array(array, 0, zip)?;
                spools.push(None);
            } else {
                spools.push(Some(BufWriter::with_capacity(BUFFER, spool()?)));
            }
        }
        let mut longest = 0;
        let prepare = |_, maze: &_| {
            let mut rows = vec![0; widths.iter().sum()];
            let mut rest = rows.as_mut_slice();
            fill_rows(arrays, maze, widths.iter().map(|&width| take(&mut rest, width)))
                .map(|moves| (rows, moves))
        };
        self.run(prepare, |(mut rows, moves)| {
            let mut rest = rows.as_mut_slice();
            for ((&array, &width), spool) in arrays.iter().zip(&widths).zip(&mut spools) {
                let out: &mut dyn Write = match spool {
                    Some(spool) => spool,
                    None => zip,
                };
                // In its spool, a route has its length in front of it and no padding.
                if array == Array::Moves {
                    out.write_all(&(moves.len() as u32).to_le_bytes())?;
                    out.write_all(&moves)?;
                }
                out.write_all(take(&mut rest, width))?;
            }
            longest = longest.max(moves.len());
            advance();
            Ok(())
        })?;
        for (&array, spool) in arrays.iter().zip(spools) {
            let Some(spool) = spool else { continue };
            let mut spool = spool.into_inner().map_err(io::IntoInnerError::into_error)?;
            spool.rewind()?;
            let mut spool = BufReader::with_capacity(BUFFER, spool);
            self.begin_array(array, longest, zip)?;
            if array == Array::Moves {
                copy_padded(&mut spool, self.count, longest, zip)?;
            } else {
                io::copy(&mut spool, zip)?;
            }
        }
        Ok(())
    }

    /// Version 1.0 of the format starts with a signature, a length, and a Python dictionary padded to 64 bytes.
    fn begin_array(&self, array: Array, longest: usize, zip: &mut Archive) -> io::Result<()> {
        const SIGNATURE: &[u8] = b"\x93NUMPY\x01\x00";
        let (element, shape) = array.layout(self.recipe.dimensions().pair());
        let shape = if array == Array::Moves { vec![longest] } else { shape };
        let (count, shape) = (self.count, shape.iter().map(usize::to_string).collect::<Vec<_>>().join(", "));
        let fields =
            format!("{{'descr': '{element}', 'fortran_order': False, 'shape': ({count}, {shape}), }}");
        let before = SIGNATURE.len() + 2;
        let length = (before + fields.len() + 1).next_multiple_of(64) - before;
        let padded = format!("{fields:width$}\n", width = length - 1);
        let options =
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored).large_file(true);
        zip.start_file(format!("{array}.npy"), options)?;
        zip.write_all(&[SIGNATURE, &(length as u16).to_le_bytes(), padded.as_bytes()].concat())
    }
}

fn copy_padded(spool: &mut impl Read, count: u64, longest: usize, out: &mut impl Write) -> io::Result<()> {
    let (mut length, mut row) = ([0; 4], vec![0; longest]);
    for _ in 0..count {
        spool.read_exact(&mut length)?;
        row.fill(NO_MOVE);
        spool.read_exact(&mut row[..u32::from_le_bytes(length) as usize])?;
        out.write_all(&row)?;
    }
    Ok(())
}
