//! The description of a grid.

use super::size::MAX_SQUARES;
use super::{Cell, Shape, Size, Tiling};
use crate::base::error::{Result, grouped, invalid, too_large};

const MAX_MESH_CELLS: u64 = 50_000_000;
const LONGEST_SIDE: u32 = 50_000_000;

/// All that decides a grid's cells, but for its mask. A recipe, a mask, a saved file and the grid
/// itself each hold one, so nothing has to guess what kind of grid it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Spec {
    pub shape: Shape,
    pub size: Size,
    /// Whether passages may cross. Such a grid is drawn as a weave even if no crossing found room.
    pub woven: bool,
}

impl Spec {
    /// A grid with no crossings.
    pub fn new(shape: Shape, size: Size) -> Self {
        Self { shape, size, woven: false }
    }

    /// Whether it is squares that meet only at their sides, which need no table of neighbours.
    pub fn is_plain_squares(self) -> bool {
        self.shape == Shape::Square && !self.woven
    }

    /// The geometry, of a grid that has passed [`Self::check`].
    pub fn tiling(self) -> Box<dyn Tiling> {
        (self.shape.family().tiling)(self.size)
    }

    /// The most sides that one of its cells may have.
    pub fn most_sides(self) -> usize {
        self.shape.family().sides
    }

    /// The width and height of the plane that it covers.
    pub fn extent(self) -> kurbo::Size {
        self.tiling().extent()
    }

    /// With no mask, and a weave's lower cells aside.
    pub fn cell_count(self) -> u64 {
        (self.shape.family().cell_count)(self.size)
    }

    /// An upper bound on [`super::Graph::slots`], a weave's lower cells aside.
    pub fn slot_count(self) -> u64 {
        self.cell_count() + 2 * u64::from(self.size.width) + u64::from(self.size.height) + 2
    }

    /// The memory that it takes to lay out the cells, before any weaving.
    pub fn layout_bytes(self) -> u64 {
        if self.shape == Shape::Square { 0 } else { (28 + 12 * self.most_sides() as u64) * self.cell_count() }
    }

    /// The memory that a finished maze holds.
    pub fn maze_bytes(self) -> u64 {
        if self.is_plain_squares() {
            self.slot_count() / 4
        } else {
            self.slot_count() * (10 + 4 * self.most_sides() as u64)
        }
    }

    /// Refuses a size that this grid cannot have.
    pub fn check(self) -> Result<()> {
        let size = self.size;
        if size.area() == 0 {
            return Err(invalid!("a {size} maze has no cells; use a size of at least 1x1"));
        }
        (self.shape.family().check_size)(size)?;
        let most = if self.is_plain_squares() { MAX_SQUARES } else { MAX_MESH_CELLS };
        if self.cell_count() > most {
            let (most, kind) = (grouped(most), if self.woven { "woven" } else { self.shape.name() });
            return Err(too_large!("{size} is past the limit of {most} {kind} cells; use a smaller size"));
        }
        if size.longer_side() > LONGEST_SIDE {
            let most = grouped(LONGEST_SIDE.into());
            return Err(too_large!("{size} is past the limit of {most} cells a side; use a smaller size"));
        }
        Ok(())
    }

    /// Refuses a cell that lies outside the grid, calling it by its `role`, such as "start".
    pub fn check_cell(self, role: &str, cell: Cell) -> Result<()> {
        let tiling = self.tiling();
        let has = |x, y| tiling.slot(Cell::new(x, y)).is_some();
        if has(cell.x, cell.y) {
            return Ok(());
        }
        let last_row = self.size.height - 1;
        let fix = if self.shape.has_rows() {
            format!("use a cell from 0,0 to {},{last_row}", self.size.width - 1)
        } else if cell.y > last_row {
            format!("give place,ring with a ring up to {last_row}")
        } else {
            format!(
                "ring {} has the places 0 to {}",
                cell.y,
                (1..u32::MAX).take_while(|&x| has(x, cell.y)).count()
            )
        };
        Err(invalid!("the {role} {cell} is outside the maze; {fix}"))
    }
}
