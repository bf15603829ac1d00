//! A hidden picture: laying a route that covers a shape, after Okamoto and Uehara (2009).
//!
//! The cells are taken in blocks of two by two, and the picture is a set of blocks. A loop round it
//! is cut at the border, and is the route. The background is filled with such loops too,
//! so that both have one texture. Then both are given forks and dead ends, at about the same rate.

use super::doubling::{along, loops_round};
use super::span::{recarve, span};
use crate::base::bits::Bits;
use crate::base::error::{Result, invalid};
use crate::base::job;
use crate::base::rng::Rng;
use crate::grid::{EAST, Graph, Grid, NORTH, SOUTH, Sides, Square, WEST};
use crate::mask::Mask;
use crate::maze::Maze;
use crate::maze::observe::Observer;

/// For every thousand cells: the turns that are cut short, in the picture and round it.
const STUBS: [usize; 2] = [34, 14];
/// For every thousand walls: the doors in the picture's outline, and between loops of the background.
const DOORS: [usize; 2] = [110, 22];

/// `picture` has a cell for each block of the maze, which is a whole rectangle of squares.
pub(crate) fn reveal(
    maze: &mut Maze,
    picture: &Mask,
    mut rng: Rng,
    observer: &mut impl Observer,
) -> Result<()> {
    let (grid, blocks) = (maze.grid.as_ref(), Grid::new(picture.spec())?);
    let (Some(cells), Some(coarse)) = (grid.square(), blocks.square()) else {
        return Err(invalid!("a hidden picture needs square cells"));
    };
    let mut shape = picture.grid()?.cell_set();
    let (root, outward) = grow_stem(coarse, cells, &mut shape, &mut rng);
    let is_alike = |block, side| shape.has(block) == shape.has(coarse.across(block, side));
    // The algorithm's texture comes in at half scale, from a corner of the maze that it carved.
    let was_open = |block, side| {
        let (x, y) = coarse.place(block);
        maze.passages.has(cells.edge(cells.at(x, y), side))
    };
    let forest =
        span(&blocks, &mut rng, &[&|block, side| is_alike(block, side) && was_open(block, side), &is_alike]);

    let mut loops = loops_round(coarse, cells, &forest);
    let ends = along(coarse, cells, root, outward);
    loops.remove(cells.edge(ends[0], (outward + 1) % 4));
    let in_picture =
        shape.iter().flat_map(|block| [EAST, WEST].map(|side| along(coarse, cells, block, side))).flatten();
    let in_picture = Bits::of(cells.slots(), in_picture);
    add_stubs(cells, &mut loops, &in_picture, &mut rng);

    let sides_in_picture = |cell, side| in_picture.bit(cell) + in_picture.bit(cells.across(cell, side));
    let walls = cells.edges().filter(|&(cell, side)| !loops.has(cells.edge(cell, side)));
    let doors =
        walls.filter(|&(cell, side)| rng.below(1000) < [DOORS[1], DOORS[0], 0][sides_in_picture(cell, side)]);
    let doors = Bits::of(cells.edge_slots(), doors.map(|(cell, side)| cells.edge(cell, side)));
    let on_loop = |cell, side| loops.has(cells.edge(cell, side));
    let passages = span(
        grid,
        &mut rng,
        &[
            &|cell, side| on_loop(cell, side) && in_picture.has(cell),
            &|cell, side| doors.has(cells.edge(cell, side)),
            &on_loop,
            &|_, _| true,
        ],
    );
    recarve(maze, passages, observer);
    maze.set_end_cells(ends[0].min(ends[1]), &[ends[0].max(ends[1])]);
    Ok(())
}

/// Joins the shape to the border by a shortest stem. Returns the stem's last block, and its outer side.
fn grow_stem(coarse: &Square, cells: &Square, shape: &mut Bits, rng: &mut Rng) -> (usize, usize) {
    // An odd last row or column is in no block, so the stem cannot leave that way.
    let length = |block: usize, side: usize| match (side, coarse.place(block)) {
        (NORTH, (_, y)) => Some(y),
        (WEST, (x, _)) => Some(x),
        (SOUTH, (_, y)) => cells.height.is_multiple_of(2).then(|| coarse.height - 1 - y),
        (_, (x, _)) => cells.width.is_multiple_of(2).then(|| coarse.width - 1 - x),
    };
    let stems = shape.iter().flat_map(|block| [EAST, SOUTH, WEST, NORTH].map(|side| (block, side)));
    let stems = stems.filter_map(|(block, side)| Some((length(block, side)?, rng.word(), block, side)));
    let (length, _, mut block, side) = stems.min().unwrap_or((0, 0, coarse.at(0, 0), NORTH));
    for _ in 0..length {
        block = coarse.across(block, side);
        shape.insert(block);
    }
    (block, side)
}

/// Cuts some U-turns short, which leaves two forks and two dead ends, and the rest of the loop as it was.
///
/// ```text
///   ──a───b        ──a───b
///         │   ->     │
///   ──d───c        ──d───c
/// ```
fn add_stubs(cells: &Square, loops: &mut Bits, in_picture: &Bits, rng: &mut Rng) {
    let counts = [in_picture.count(), cells.cell_count() - in_picture.count()];
    let mut wanted = [0, 1].map(|part| (counts[part] as u64 * STUBS[part] as u64 / 1000) as usize);
    let mut order: Vec<u32> = cells.cells().map(|cell| cell as u32).collect();
    rng.shuffle(&mut order);
    for b in order.into_iter().map(|cell| cell as usize) {
        job::checkpoint(b);
        let wanted = &mut wanted[usize::from(!in_picture.has(b))];
        let is_only =
            |cell, sides: [usize; 2]| cells.open_sides(cell, loops) == Sides(1 << sides[0] | 1 << sides[1]);
        let is_turn = |&back: &usize| {
            let aside = (back + 1) % 4;
            is_only(b, [back, aside])
                && is_only(cells.across(b, aside), [back, cells.back(b, aside)])
                && [b, cells.across(b, aside)]
                    .iter()
                    .all(|&tip| cells.open_sides(cells.across(tip, back), loops).len() == 2)
                && !loops.has(cells.edge(cells.across(b, back), aside))
        };
        if let Some(back) = (0..4).find(is_turn).filter(|_| *wanted > 0) {
            let aside = (back + 1) % 4;
            loops.remove(cells.edge(b, aside));
            loops.insert(cells.edge(cells.across(b, back), aside));
            *wanted -= 1;
        }
    }
}
