//! The algorithms that carve a perfect maze, one to a file.
//!
//! The order of their random draws is part of every maze ID, and may not change.

mod aldous_broder;
mod algorithm;
mod backtracker;
mod backtracker_small;
mod band;
mod binary_tree;
mod blobby;
mod carver;
mod division;
mod eller;
mod endless;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod pick;
mod prim;
mod sidewinder;
mod wilson;

pub use algorithm::Algorithm;
pub use pick::Pick;

use self::carver::Carver;
use self::endless::{CHUNK, World};
use crate::base::bits::Bits;
use crate::base::error::{Result, invalid};
use crate::base::rng::Stream;
use crate::base::tracker::Tracker;
use crate::grid::{Grid, Shape, Size, Spec, with_graph};
use crate::maze::Maze;
use crate::maze::observe::Observer;

/// Carves a spanning tree of a connected grid, and returns its edges.
pub(crate) fn carve<O: Observer>(
    algorithm: Algorithm,
    pick: Pick,
    grid: &Grid,
    stream: Stream,
    observer: &mut O,
) -> Result<Bits> {
    /// Runs an algorithm that needs only to know which cells touch.
    macro_rules! on_any_grid {
        ($carve:path $(, $option:expr)?) => {
            with_graph!(grid, graph => {
                let mut carver = Carver::new(graph, observer);
                $carve(&mut carver, stream.rng() $(, $option)?);
                carver.passages
            })
        };
    }
    let whole = grid.square().filter(|_| !grid.is_masked);
    let rectangle = || whole.ok_or_else(|| invalid!("{algorithm} needs a whole rectangle of squares"));
    Ok(match algorithm {
        Algorithm::Backtracker => match grid.square() {
            Some(square) if backtracker_small::suits(square) && !O::WANTS_STEPS => {
                backtracker_small::carve(square, stream.rng())
            }
            _ => on_any_grid!(backtracker::carve),
        },
        Algorithm::Division => division::carve(rectangle()?, stream, observer),
        Algorithm::Kruskal => on_any_grid!(kruskal::carve),
        Algorithm::Prim => on_any_grid!(prim::carve),
        Algorithm::Wilson => on_any_grid!(wilson::carve),
        Algorithm::AldousBroder => on_any_grid!(aldous_broder::carve),
        Algorithm::HuntAndKill => on_any_grid!(hunt_and_kill::carve),
        Algorithm::GrowingTree => on_any_grid!(growing_tree::carve, pick),
        Algorithm::Eller => eller::carve(rectangle()?, stream, observer),
        Algorithm::Sidewinder => sidewinder::carve(rectangle()?, stream, observer),
        Algorithm::BinaryTree => binary_tree::carve(rectangle()?, stream, observer),
        Algorithm::Blobby => on_any_grid!(blobby::carve),
    })
}

/// The part of an endless maze that `grid` shows, from the cell at `origin` on. It has no ends yet.
pub(crate) fn carve_window(
    algorithm: Algorithm,
    pick: Pick,
    grid: Grid,
    stream: Stream,
    origin: (i64, i64),
    tracker: Option<&Tracker>,
) -> Result<Maze> {
    let chunk = Grid::new(Spec::new(Shape::Square, Size::from(CHUNK as u32)))?;
    // Every algorithm can carve a whole square.
    let carve = |stream| carve(algorithm, pick, &chunk, stream, &mut ()).unwrap_or_else(|_| Bits::new(0));
    let (passages, gaps) =
        World { chunk: chunk.squares()?, carve: &carve, stream, origin }.window(grid.squares()?, tracker);
    Ok(Maze { fixed_gaps: Some(gaps), ..Maze::new(grid, passages) })
}
