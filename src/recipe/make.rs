//! Making a maze: an algorithm carves it, and then it goes through a row of passes.

use super::Recipe;
use crate::base::error::Result;
use crate::base::job::{self, Stage};
use crate::base::rng::Purpose;
use crate::base::share::Share;
use crate::base::tracker::Tracker;
use crate::generate;
use crate::generate::passes::bias::bias;
use crate::generate::passes::braid::braid;
use crate::generate::passes::reveal::reveal;
use crate::generate::passes::symmetry::{braid_evenly, mirror_goal, symmetrize};
use crate::generate::passes::tour::tour;
use crate::generate::passes::unicursal::unicursal;
use crate::generate::passes::weave::weave;
use crate::grid::{Axis, Grid};
use crate::mask::Mask;
use crate::maze::observe::{Counted, Meter, Observer, Step, Watcher, in_cells};
use crate::maze::{Ends, Maze, Placement};

/// One thing that is done to a carved maze.
struct Pass {
    applies: fn(&Recipe) -> bool,
    /// Its working memory.
    bytes_a_slot: u64,
    run: fn(&Recipe, &mut Maze, &mut Watcher) -> Result<()>,
}

/// In order, which maze IDs depend on. Each pass draws on a stream of its own.
const PASSES: &[Pass] = &[
    Pass {
        applies: |recipe| Share::is_some(recipe.bias.abs()),
        bytes_a_slot: 40,
        run: |recipe, maze, watcher| {
            let grain = if recipe.bias > 0.0 { Axis::Horizontal } else { Axis::Vertical };
            bias(
                maze,
                grain,
                Share::new("bias", recipe.bias.abs())?,
                recipe.stream(Purpose::Bias).rng(),
                watcher,
            );
            Ok(())
        },
    },
    Pass {
        applies: Recipe::is_tour,
        bytes_a_slot: 40,
        run: |recipe, maze, watcher| {
            // The farthest cells are known only once the route is laid, and are placed then.
            let placement = recipe.ends.placement.filter(|rule| !rule.is_measured());
            maze.place_ends(&Ends { placement, ..recipe.ends.clone() }, recipe.seed.0)?;
            tour(maze, recipe.stream(Purpose::Tour).rng(), watcher)
        },
    },
    Pass {
        applies: |recipe| recipe.hidden.is_some(),
        bytes_a_slot: 40,
        run: |recipe, maze, watcher| {
            recipe
                .hidden
                .iter()
                .try_for_each(|picture| reveal(maze, picture, recipe.stream(Purpose::Reveal).rng(), watcher))
        },
    },
    Pass {
        applies: |recipe| recipe.unicursal,
        bytes_a_slot: 10,
        run: |recipe, maze, watcher| unicursal(maze, recipe.stream(Purpose::Unicursal).rng(), watcher),
    },
    Pass {
        applies: |recipe| recipe.symmetry.is_some(),
        bytes_a_slot: 40,
        run: |recipe, maze, watcher| {
            recipe.symmetry.map_or(Ok(()), |kind| {
                symmetrize(maze, kind, recipe.stream(Purpose::Symmetry).rng(), watcher)
            })
        },
    },
    Pass {
        applies: Recipe::is_woven,
        bytes_a_slot: 50,
        run: |recipe, maze, _| {
            weave(maze, Share::new("weave", recipe.weave)?, recipe.stream(Purpose::Weave).rng())
        },
    },
    Pass {
        applies: |recipe| !recipe.lays_route() || recipe.ends.placement.is_some_and(Placement::is_measured),
        bytes_a_slot: 0,
        run: |recipe, maze, _| maze.place_ends(&recipe.ends, recipe.seed.0),
    },
    Pass {
        applies: |recipe| !recipe.has_own_ends() && recipe.symmetry.is_some(),
        bytes_a_slot: 0,
        run: |recipe, maze, _| recipe.symmetry.map_or(Ok(()), |kind| mirror_goal(maze, kind)),
    },
    Pass {
        applies: Recipe::is_braided,
        bytes_a_slot: 2,
        run: |recipe, maze, watcher| {
            let (share, rng) = (Share::new("braid", recipe.braid)?, recipe.stream(Purpose::Braid).rng());
            if let Some(kind) = recipe.symmetry {
                return braid_evenly(maze, kind, share, rng, watcher);
            }
            braid(maze, share, recipe.lays_route(), rng, watcher);
            Ok(())
        },
    },
    Pass {
        applies: |recipe| recipe.ends.placement == Some(Placement::Longest) && recipe.is_braided(),
        bytes_a_slot: 20,
        run: |recipe, maze, _| maze.place_ends(&recipe.ends, recipe.seed.0),
    },
    Pass {
        applies: |recipe| recipe.moved.start.is_some(),
        bytes_a_slot: 0,
        run: |recipe, maze, _| maze.place_ends(&recipe.moved, recipe.seed.0),
    },
];

impl Recipe {
    /// Makes the maze.
    ///
    /// # Errors
    /// As for [`Self::check`].
    pub fn generate(&self) -> Result<Maze> {
        if job::is_running() { self.generate_with_progress(|_| {}) } else { self.make(self.grid()?, &mut ()) }
    }

    /// Like [`Self::generate`], telling `observer` of every step. A weave's crossings are put in
    /// afterwards, so its steps are those of the same maze before weaving and braiding.
    ///
    /// # Errors
    /// As for [`Self::check`].
    pub fn generate_observed(&self, observer: impl FnMut(Step)) -> Result<Maze> {
        let names = self.grid()?;
        self.make(self.grid()?, &mut Watcher(&mut in_cells(&names, observer)))
    }

    /// Like [`Self::generate`], calling `advance` now and then, from any thread, with the number of
    /// cells newly done. They add up to [`Self::cell_count`].
    ///
    /// # Errors
    /// As for [`Self::check`].
    pub fn generate_with_progress(&self, advance: impl Fn(u64) + Sync) -> Result<Maze> {
        let tracker = Tracker::with_tally(Stage::Making, Some(self.cell_count()), &advance);
        Meter::run(tracker, Counted::Carves, |meter| self.make(self.grid()?, meter))
    }

    /// Checks the recipe, and lays out its cells.
    pub(crate) fn grid(&self) -> Result<Grid> {
        self.check()?;
        self.mask.as_ref().map_or_else(|| Grid::new(self.spec()), Mask::grid)
    }

    pub(crate) fn peak_bytes(&self) -> u64 {
        let spec = self.spec();
        let passes = self.passes().map(|pass| pass.bytes_a_slot * spec.slot_count());
        let scratch = passes.fold(self.algorithm.scratch_bytes(spec), u64::max);
        (spec.maze_bytes() + scratch).max(spec.layout_bytes())
    }

    /// Marks `maze` as the one that this recipe makes.
    pub(crate) fn name(&self, maze: &mut Maze) {
        (maze.id, maze.hides_picture) = (Some(self.to_string()), self.hidden.is_some());
    }

    fn passes(&self) -> impl Iterator<Item = &'static Pass> {
        PASSES.iter().filter(|pass| (pass.applies)(self))
    }

    pub(crate) fn make(&self, grid: Grid, observer: &mut impl Observer) -> Result<Maze> {
        let tree = generate::carve(self.algorithm, self.pick, &grid, self.stream(Purpose::Carve), observer)?;
        let mut maze = Maze { fixed_gaps: self.closed.then(Vec::new), ..Maze::new(grid, tree) };
        // An observer knows the cells that were carved, and a weave has others.
        let mut see = |step| {
            if !self.is_woven() {
                observer.see(step);
            }
        };
        self.passes().try_for_each(|pass| (pass.run)(self, &mut maze, &mut Watcher(&mut see)))?;
        self.name(&mut maze);
        Ok(maze)
    }
}
