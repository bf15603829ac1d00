//! Mazes in the shape of something.

mod bridge;
mod clearings;
mod code;
mod flow;
#[cfg(feature = "masks")]
mod hidden_shape;
mod inset;
#[cfg(feature = "masks")]
mod lettering;
#[cfg(feature = "masks")]
mod picture;
mod polygon;
#[cfg(feature = "masks")]
mod portrait;
mod silhouette;

use std::sync::Arc;

pub(crate) use clearings::{clearing_side, clearings};
pub(crate) use inset::{FITTED, art_placement, covers_face, share_inside};
pub use polygon::Polygon;
#[cfg(feature = "masks")]
pub use portrait::Portrait;
pub use silhouette::Silhouette;

use crate::base::bits::Bits;
use crate::base::error::{Result, invalid, too_large};
use crate::base::memory;
use crate::base::message::grouped;
use crate::base::names::listed;
use crate::grid::{Cell, Flow, Graph, Grid, Shape, Size, Spec};
use crate::maze::{Unit, find_end};

/// A mask travels in the maze's ID, which grows with the length of its outline.
const MAX_PLACES: u64 = 25_000_000;

/// Which cells of a grid a maze keeps. They are always in one piece.
///
/// ```
/// use mazewright::{Mask, Recipe, Shape};
///
/// let ring = Mask::from_fn(Shape::Square, (9, 9), |cell| cell.x / 3 != 1 || cell.y / 3 != 1)?;
/// assert_eq!(Recipe::new().mask(ring).generate()?.cell_count(), 72);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Mask {
    spec: Spec,
    /// In reading order, without guards.
    kept: Arc<Bits>,
    specks_dropped: usize,
    /// For a hidden picture, the size of its maze. Each cell here is then two by two of that maze's.
    hidden_in: Option<Size>,
    /// The cells of a flow, which are traced and not chosen. It keeps all of them.
    flow: Option<Flow>,
}

impl Mask {
    /// The cells for which `keep` is true. Separate islands are joined by the shortest bridges.
    ///
    /// # Errors
    /// If no cell is kept, the shape is a circle or a flow, or the size is past the limit.
    pub fn from_fn(shape: Shape, size: impl Into<Size>, keep: impl FnMut(Cell) -> bool) -> Result<Self> {
        Self::joined(Spec::new(shape, size.into()), keep, bridge::Specks::Keep)
    }

    /// The shape of the cells.
    pub fn shape(&self) -> Shape {
        self.spec.shape
    }

    /// The size of the whole grid.
    pub fn size(&self) -> Size {
        self.hidden_in.unwrap_or(self.spec.size)
    }

    /// The number of cells kept, bridges included.
    pub fn cell_count(&self) -> usize {
        self.kept.count() * if self.is_hidden() { 4 } else { 1 }
    }

    /// How many tiny islands of a picture were left out, where larger ones got bridges.
    pub fn specks_dropped(&self) -> usize {
        self.specks_dropped
    }

    pub(crate) fn spec(&self) -> Spec {
        self.spec
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.hidden_in.is_some()
    }

    /// The size of the mask of a picture that is hidden in a maze of this `size`.
    pub(crate) fn blocks_in(size: Size) -> Size {
        Size::new(size.width / 2, size.height / 2)
    }

    /// This shape as a hidden picture, in the middle of a maze of `size`, which has room for it.
    pub(crate) fn hidden_in(self, size: Size) -> Self {
        let ((width, height), blocks) = (self.spec.size.pair(), Self::blocks_in(size));
        let (columns, rows) = blocks.pair();
        let corner = (rows - height) / 2 * columns + (columns - width) / 2;
        let kept = Bits::of(
            columns * rows,
            self.kept.iter().map(|index| corner + index / width * columns + index % width),
        );
        Self { spec: Spec { size: blocks, ..self.spec }, kept: Arc::new(kept), hidden_in: Some(size), ..self }
    }

    fn joined(spec: Spec, mut keep: impl FnMut(Cell) -> bool, specks: bridge::Specks) -> Result<Self> {
        Self::check(spec)?;
        let grid = Grid::new(spec)?;
        memory::ensure("this mask", 24 * grid.slots() as u64)?;
        let mut land = Bits::of(grid.slots(), grid.cells().filter(|&slot| keep(grid.cell(slot))));
        if land.count() == 0 {
            return Err(invalid!(
                "the mask covers no cell at {}; use a larger size or a bolder shape, or invert it",
                spec.size
            ));
        }
        let specks_dropped = bridge::join_islands(&grid, &mut land, specks);
        Ok(Self { specks_dropped, ..Self::of(&grid.masked(land)) })
    }

    /// The cells that a grid has, which need not be in one piece.
    pub(crate) fn of(grid: &Grid) -> Self {
        if let Some(flow) = grid.flow() {
            return Self::of_flow(grid.spec.size, flow.clone());
        }
        let kept = grid.cells().filter_map(|slot| grid.spec.index(grid.cell(slot)));
        let kept = Arc::new(Bits::of(grid.spec.places() as usize, kept));
        Self {
            spec: Spec { woven: false, ..grid.spec },
            kept,
            specks_dropped: 0,
            hidden_in: None,
            flow: None,
        }
    }

    fn of_flow(size: Size, flow: Flow) -> Self {
        let count = flow.sites().inside.len();
        let kept = Arc::new(Bits::of(count, 0..count));
        Self {
            spec: Spec::new(Shape::Flow, size),
            kept,
            specks_dropped: 0,
            hidden_in: None,
            flow: Some(flow),
        }
    }

    pub(crate) fn check(spec: Spec) -> Result<()> {
        let Spec { shape, size, .. } = spec;
        if !shape.has_rows() {
            let others = listed(Shape::ALL.iter().filter(|shape| shape.has_rows()));
            return Err(invalid!("a mask cannot go on a {shape}; use the shape {others}"));
        }
        spec.check()?;
        if size.area() > MAX_PLACES {
            let most = grouped(MAX_PLACES);
            return Err(too_large!("{size} is past a mask's limit of {most} cells; use a smaller size"));
        }
        Ok(())
    }

    /// Refuses a mask from an ID that is too large or in several pieces: no algorithm could finish it.
    pub(crate) fn connected(self) -> Result<Self> {
        Self::check(self.spec)?;
        let grid = self.grid()?;
        match bridge::islands(&grid, &grid.cell_set()).1.len() {
            1 => Ok(self),
            _ => Err(invalid!("the mask in this ID is not in one piece; copy the ID again")),
        }
    }

    /// Refuses a start or a goal in a cell that is left out.
    pub(crate) fn check_end(&self, role: &str, cell: Cell) -> Result<()> {
        let cell = cell.on_floor(0);
        if self.flow.is_none() && self.spec.size.index(cell).is_some_and(|index| self.kept.has(index)) {
            return Ok(());
        }
        find_end(&self.grid()?, Unit::Cell, role, cell).map(drop)
    }

    /// About how many steps it takes from one end of the shape to the other.
    pub(crate) fn length(&self) -> Result<u32> {
        let grid = self.grid()?;
        let open = Bits::of(grid.edge_slots(), grid.edges().map(|(cell, side)| grid.edge(cell, side)));
        let mut length = 0;
        if let Some(first) = grid.cells().next() {
            crate::maze::Flood::new(&grid, &open).spread(first, |arrival| length = arrival.distance);
        }
        Ok(length)
    }

    pub(crate) fn grid(&self) -> Result<Grid> {
        if let Some(flow) = &self.flow {
            return Ok(Grid::flowing(self.spec, flow.clone()));
        }
        let grid = Grid::new(self.spec)?;
        let slots = self.kept.iter().filter_map(|index| grid.tiling().slot(self.spec.cell(index)));
        let kept = Bits::of(grid.slots(), slots);
        Ok(grid.masked(kept))
    }
}

impl PartialEq for Mask {
    fn eq(&self, other: &Self) -> bool {
        (self.spec, &self.kept, self.hidden_in, &self.flow)
            == (other.spec, &other.kept, other.hidden_in, &other.flow)
    }
}
