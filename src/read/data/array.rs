//! An array of small numbers: our own `tiles` or `connections`, or a table in which 1 is a wall.

use crate::base::bitmap::Bitmap;
use crate::base::error::{Result, invalid};
use crate::grid::Cell;
use crate::maze::{TileMap, Unit};
use crate::read::draft::Draft;
use crate::read::hints::Hints;
use crate::read::lattice::Lattice;
use crate::read::marks::Marks;
use crate::read::tile_grid::TileGrid;

pub(in crate::read) fn read(shape: &[usize], numbers: &[u8], hints: Hints) -> Result<Draft> {
    let is_whole = !numbers.is_empty() && shape.iter().product::<usize>() == numbers.len();
    match (shape, numbers.iter().max()) {
        (&[2, rows, columns], Some(0 | 1)) if is_whole => {
            let is_open = |plane: usize, x: usize, y: usize| numbers[(plane * rows + y) * columns + x] == 1;
            let west = |x: usize, y: usize| x == 0 || x == columns || !is_open(1, x - 1, y);
            let north = |x: usize, y: usize| y == 0 || y == rows || !is_open(0, x, y - 1);
            Lattice::from_fn((columns, rows), west, north).into_draft("an array of connections")
        }
        (&[rows, columns], Some(0 | 1)) if is_whole => {
            let walls =
                Bitmap::from_fn(columns, rows, |x, y| (numbers[y * columns + x] == 1) != hints.invert);
            TileGrid { walls, marks: Marks::default() }.into_draft("an array in which 1 is a wall", hints)
        }
        (&[rows, columns], Some(..=TileMap::ROUTE)) if is_whole => labelled(columns, rows, numbers, hints),
        _ => Err(invalid!(
            "this array of shape {shape:?} is not one maze; give rows of tiles from 0 to 4, rows in which 1 is a wall, or one maze's connections"
        )),
    }
}

/// Our own tiles are read as cells, unless they have none or the `hints` say otherwise.
fn labelled(columns: usize, rows: usize, labels: &[u8], hints: Hints) -> Result<Draft> {
    let cells = |wanted| -> Vec<Cell> {
        let places = labels.iter().enumerate().filter(|&(_, &label)| label == wanted);
        places.map(|(index, _)| Cell::at(index % columns, index / columns)).collect()
    };
    let read = |unit| {
        let walls =
            Bitmap::from_fn(columns, rows, |x, y| (labels[y * columns + x] == TileMap::WALL) != hints.invert);
        let marks = Marks { starts: cells(TileMap::START), goals: cells(TileMap::GOAL) };
        TileGrid { walls, marks }.into_draft("an array of tiles", Hints { unit, ..hints })
    };
    let are_in_cells = [TileMap::START, TileMap::GOAL]
        .into_iter()
        .flat_map(cells)
        .all(|end| end.x % 2 == 1 && end.y % 2 == 1);
    match hints.unit {
        None if are_in_cells => read(Some(Unit::Cell)).or_else(|_| read(None)),
        unit => read(unit),
    }
}
