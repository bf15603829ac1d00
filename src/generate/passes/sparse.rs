//! Leaving cells solid: dead ends are filled in, and if that is not enough, winding corridors are cut short.
//!
//! Neither changes what leads where. Rooms, links and the ends always stay.

use std::sync::Arc;

use crate::base::bits::Bits;
use crate::base::job;
use crate::base::rng::Rng;
use crate::base::share::Share;
use crate::grid::{EdgeKind, Graph, Grid};
use crate::maze::Maze;

pub(crate) fn sparse(maze: &mut Maze, share: Share, mut rng: Rng) {
    let mut kept = maze.room_cells();
    maze.start.iter().chain(&maze.goals).for_each(|end| kept.insert(end.cell));
    maze.open_links().flat_map(|(a, b, _)| [a, b]).for_each(|cell| kept.insert(cell));
    let grid = maze.grid.as_ref();
    let mut rock = Rock {
        grid,
        passages: &mut maze.passages,
        cells: grid.cell_set(),
        kept,
        wanted: share.of(grid.cell_count()),
    };
    rock.fill_dead_ends(&mut rng);
    rock.shorten_corridors();
    maze.grid = Arc::new(grid.clone().masked(rock.cells));
    maze.is_in_rock = true;
    if let Some(start) = maze.start {
        maze.set_end_cells(start.cell, &maze.goals.iter().map(|goal| goal.cell).collect::<Vec<_>>());
    }
}

struct Rock<'a> {
    grid: &'a Grid,
    passages: &'a mut Bits,
    /// Those that are not solid yet.
    cells: Bits,
    kept: Bits,
    /// How many more are to be.
    wanted: usize,
}

impl Rock<'_> {
    /// Whether a cell may be filled, and has so many passages.
    fn is_plain(&self, cell: usize, passages: usize) -> bool {
        !self.kept.has(cell) && self.grid.open_sides(cell, self.passages).len() == passages
    }

    fn fill(&mut self, cell: usize) {
        job::checkpoint(cell);
        self.grid
            .open_sides(cell, self.passages)
            .for_each(|side| self.passages.remove(self.grid.edge(cell, side)));
        self.cells.remove(cell);
        self.wanted -= 1;
    }

    fn fill_dead_ends(&mut self, rng: &mut Rng) {
        let mut tips: Vec<u32> =
            self.grid.cells().filter(|&cell| self.is_plain(cell, 1)).map(|cell| cell as u32).collect();
        while self.wanted > 0 && !tips.is_empty() {
            let cell = tips.swap_remove(rng.below(tips.len())) as usize;
            let next =
                self.grid.open_sides(cell, self.passages).next().map(|side| self.grid.across(cell, side));
            self.fill(cell);
            tips.extend(next.filter(|&next| self.is_plain(next, 1)).map(|next| next as u32));
        }
    }

    /// Walks each corridor. Where it comes back beside itself, the wall is opened and the bend is filled.
    fn shorten_corridors(&mut self) {
        let grid = self.grid;
        // For the cells of the corridor so far, one more than their place along it.
        let (mut places, mut trail) = (vec![0_u32; grid.slots()], Vec::new());
        for first in grid.cells() {
            for mut side in grid.open_sides(first, self.passages) {
                if self.wanted == 0 || self.is_plain(first, 2) || !self.passages.has(grid.edge(first, side)) {
                    continue;
                }
                let mut cell = first;
                loop {
                    trail.push(cell);
                    places[cell] = trail.len() as u32;
                    let behind = grid.back(cell, side);
                    cell = grid.across(cell, side);
                    let onward = grid
                        .open_sides(cell, self.passages)
                        .find(|&side| side != behind)
                        .filter(|_| self.is_plain(cell, 2));
                    let walls =
                        grid.sides_of_kind(cell, EdgeKind::Inner) - grid.open_sides(cell, self.passages);
                    let cuts = walls.map(|wall| (places[grid.across(cell, wall)] as usize, wall));
                    if let Some((place, wall)) =
                        cuts.filter(|&(place, _)| place > 0 && trail.len() - place <= self.wanted).min()
                    {
                        for bend in trail.split_off(place) {
                            places[bend] = 0;
                            self.fill(bend);
                        }
                        self.passages.insert(grid.edge(cell, wall));
                    }
                    let Some(onward) = onward else { break };
                    side = onward;
                }
                trail.drain(..).for_each(|cell| places[cell] = 0);
            }
        }
    }
}
