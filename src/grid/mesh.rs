//! Any grid of polygons, as a table of who touches whom.

use std::sync::Arc;

use super::{Graph, Tiling};
use crate::base::bits::Bits;
use crate::base::job;

/// A twin holds its side in this many low bits, under its cell.
const SIDE_BITS: usize = 4;

/// A *half-edge* is one cell's view of one side, numbered `cell * stride + side`. Its *twin* is
/// the view from the other cell, or from the guard slot where there is no other cell.
///
/// Nothing requires twins to touch in the plane: tunnels, seams, stairs and portals are made by linking them.
#[derive(Debug, Clone)]
pub(crate) struct Mesh {
    tiling: Arc<dyn Tiling>,
    /// The most sides that a cell may have.
    stride: usize,
    twins: Vec<u32>,
    /// By slot; 0 for a guard.
    side_counts: Vec<u8>,
    cells: Bits,
    cell_count: usize,
}

impl Mesh {
    /// Links every two polygons that run between the same corners in opposite directions.
    pub(super) fn new(tiling: Box<dyn Tiling>, stride: usize) -> Self {
        const NONE: u32 = u32::MAX;
        let count = tiling.polygons();
        let mut mesh = Self::unlinked(tiling, stride, Bits::of(count + 1, 0..count));
        // For each corner, a chain of the half-edges seen so far that leave it: (to, next in chain).
        let mut first: Vec<u32> = Vec::new();
        let mut chain = job::filled((NONE, NONE), count * stride);
        for cell in 0..count {
            job::checkpoint(cell);
            let corners = mesh.tiling.corners(cell);
            mesh.set_side_count(cell, corners.len());
            for (side, &from) in corners.iter().enumerate() {
                let (half, to) = (cell * stride + side, corners[(side + 1) % corners.len()]);
                first.resize(first.len().max(from.max(to) + 1), NONE);
                let mut other = first[to];
                while other != NONE && chain[other as usize].0 != from as u32 {
                    other = chain[other as usize].1;
                }
                if other == NONE {
                    chain[half] = (to as u32, first[from]);
                    first[from] = half as u32;
                } else {
                    let other = other as usize;
                    mesh.link((cell, side), (other / stride, other % stride));
                }
            }
        }
        mesh
    }

    /// A mesh of `cells` in which no slot has sides yet. The guard is the slot after the tiling's.
    pub(super) fn unlinked(tiling: Box<dyn Tiling>, stride: usize, cells: Bits) -> Self {
        let guard = tiling.polygons();
        Self {
            tiling: tiling.into(),
            stride,
            twins: job::filled((guard << SIDE_BITS) as u32, guard * stride),
            side_counts: vec![0; guard + 1],
            cell_count: cells.count(),
            cells,
        }
    }

    pub(super) fn set_side_count(&mut self, cell: usize, count: usize) {
        self.side_counts[cell] = count as u8;
    }

    /// Makes twins of two half-edges, each given as a cell and a side.
    pub(super) fn link(&mut self, a: (usize, usize), b: (usize, usize)) {
        for (one, other) in [(a, b), (b, a)] {
            self.twins[one.0 * self.stride + one.1] = (other.0 << SIDE_BITS | other.1) as u32;
        }
    }

    pub(super) fn set_mask(&mut self, kept: Bits) {
        self.cell_count = kept.count();
        self.cells = kept;
    }

    pub fn tiling(&self) -> &dyn Tiling {
        self.tiling.as_ref()
    }

    #[inline]
    fn twin(&self, cell: usize, side: usize) -> usize {
        self.twins[cell * self.stride + side] as usize
    }
}

impl Graph for Mesh {
    #[inline]
    fn side_bits(&self) -> usize {
        4
    }

    fn slots(&self) -> usize {
        self.side_counts.len()
    }

    fn edge_slots(&self) -> usize {
        self.twins.len()
    }

    fn cell_count(&self) -> usize {
        self.cell_count
    }

    fn cell_set(&self) -> Bits {
        self.cells.clone()
    }

    #[inline]
    fn contains(&self, slot: usize) -> bool {
        self.cells.has(slot)
    }

    #[inline]
    fn side_count(&self, cell: usize) -> usize {
        self.side_counts[cell].into()
    }

    #[inline]
    fn across(&self, cell: usize, side: usize) -> usize {
        self.twin(cell, side) >> SIDE_BITS
    }

    #[inline]
    fn back(&self, cell: usize, side: usize) -> usize {
        self.twin(cell, side) % (1 << SIDE_BITS)
    }

    #[inline]
    fn edge(&self, cell: usize, side: usize) -> usize {
        (self.across(cell, side) * self.stride + self.back(cell, side)).min(cell * self.stride + side)
    }

    #[inline]
    fn side_at(&self, edge: usize) -> (usize, usize) {
        (edge / self.stride, edge % self.stride)
    }
}
