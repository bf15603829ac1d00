//! Weaving: adding crossings to a perfect maze, and keeping it perfect.
//!
//! The crossings are laid down first, with both passages open, since a bridge or a tunnel that
//! stopped halfway could not be drawn. Then as much of the old maze is put back as makes no loop.
//! So a weave works with every algorithm, and keeps its texture. A route that has been laid goes back first,
//! and no crossing is put where it would change that route.

use super::span::span;
use crate::base::bits::Bits;
use crate::base::error::Result;
use crate::base::job;
use crate::base::rng::Rng;
use crate::base::sets::Sets;
use crate::base::share::Share;
use crate::grid::{Axis, Crossing, EAST, Graph, NORTH, SOUTH, Square, WEST};
use crate::maze::Maze;

/// `share` is of the most crossings that find room.
pub(crate) fn weave(maze: &mut Maze, share: Share, mut rng: Rng) -> Result<()> {
    let (plain, tree) = (maze.grid.as_ref(), &maze.passages);
    let route = maze.laid_route()?.map_or_else(|| Bits::new(plain.edge_slots()), |route| route.edges());
    let mut crossings = place_crossings(plain.squares()?, tree, &route, &mut rng);
    crossings.truncate(share.of(crossings.len()).max(1));
    let woven = plain.woven(crossings)?;

    let uppers = woven.crossings().iter().map(|crossing| crossing.slot);
    let crossing_cells = Bits::of(woven.slots(), uppers.chain(plain.slots()..woven.slots() - 1));
    let crosses = |cell, side| crossing_cells.has(cell) || crossing_cells.has(woven.across(cell, side));
    let is_among = |edges: &Bits, cell, side| !crosses(cell, side) && edges.has(plain.edge(cell, side));
    let passages = span(
        &woven,
        &mut rng,
        &[
            &|cell, side| crosses(cell, side) || is_among(&route, cell, side),
            &|cell, side| is_among(tree, cell, side),
            &|_, _| true,
        ],
    );
    (maze.grid, maze.passages) = (woven.into(), passages);
    Ok(())
}

/// As many crossings as find room, in random order. No two are side by side, and together their
/// passages and the edges of the `route` make no loop.
fn place_crossings(grid: &Square, tree: &Bits, route: &Bits, rng: &mut Rng) -> Vec<Crossing> {
    // With all eight cells round it, a crossing cannot be the only link between two parts of a mask.
    let inland = grid.cells().filter(|&cell| {
        let has = |cell, side| grid.contains(grid.across(cell, side));
        let flanked = |cell| has(cell, EAST) && has(cell, WEST);
        flanked(cell)
            && [NORTH, SOUTH].iter().all(|&side| has(cell, side) && flanked(grid.across(cell, side)))
    });
    let mut places: Vec<u32> = inland.map(|cell| cell as u32).collect();
    rng.shuffle(&mut places);
    let mut taken = Bits::new(grid.slots());
    let mut sets = Sets::new(grid.slots());
    for (cell, side) in route.iter().map(|edge| grid.side_at(edge)) {
        sets.join(cell, grid.across(cell, side));
    }
    let mut crossings = Vec::new();
    for slot in places.into_iter().map(|slot| slot as usize) {
        job::checkpoint(slot);
        if !grid.sides_into(slot, &taken).is_empty() {
            continue;
        }
        let [east, south, west, north] =
            [EAST, SOUTH, WEST, NORTH].map(|side| sets.root(grid.across(slot, side)));
        let is_possible = match grid.open_sides(slot, route).0 {
            // Joining one pair must not join the other.
            0 => {
                east != west
                    && north != south
                    && [(north, south), (south, north)].iter().all(|&pair| pair != (east, west))
            }
            0b0101 => north != south,
            0b1010 => east != west,
            _ => false,
        };
        if !is_possible {
            continue;
        }
        sets.join(east, west);
        sets.join(north, south);
        taken.insert(slot);
        let over = grid.open_sides(slot, tree).pick(rng).map_or(Axis::Horizontal, Axis::of);
        crossings.push(Crossing { slot, over });
    }
    crossings
}
