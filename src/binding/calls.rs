//! The calls that a package offers. Each takes the options of some groups.

use serde_json::{Value, json};

use super::Keywords;
use crate::base::error::{Blame, Result, invalid};
use crate::base::notice::Noted;
use crate::grid::{Cell, Graph};
use crate::maze::{Maze, Route};
use crate::options::{Call, Input, solution_report};
use crate::recipe::Seed;
use crate::saved::{Embedded, Puzzle};
use crate::write::output::Output;

use crate::solve::{Search, Solver};

use crate::write::arrays::Array;
use crate::write::sink::Held;
use crate::write::tensors::Tensor;

#[expect(clippy::missing_errors_doc, reason = "each fails as the command does")]
impl Keywords {
    /// Makes a puzzle. `seed` serves if none was given.
    pub fn generate(&self, seed: Seed) -> Result<Noted<Puzzle>> {
        let options = self.options(Call::MAKE)?;
        let given = options.checked_look()?;
        let (Puzzle { maze, look }, notices) = options.make(seed, |_| Ok(()))?.into_noted();
        Ok((Puzzle { maze, look: look.overlaid(&given) }, notices))
    }

    /// Opens what a file holds, which may be an ID.
    pub fn load(&self, bytes: &[u8]) -> Result<Noted<Puzzle>> {
        self.options(Call::OPEN)?.open_bytes(bytes).map(Input::into_noted)
    }

    /// Opens an ID, or else the file of that name.
    #[cfg(feature = "read")]
    pub fn load_named(&self, name: &std::path::Path) -> Result<Noted<Puzzle>> {
        self.options(Call::OPEN)?.open(name.as_os_str(), |_| Ok(())).map(Input::into_noted)
    }

    /// Opens an array of small numbers.
    #[cfg(feature = "read")]
    pub fn load_array(&self, shape: &[usize], numbers: &[u8]) -> Result<Noted<Puzzle>> {
        Ok(Input::from(self.options(Call::OPEN)?.reader()?.read_array(shape, numbers)?).into_noted())
    }

    /// Writes a puzzle in the format of this name or extension.
    pub fn to_bytes(&self, puzzle: &Puzzle, format: &str) -> Result<Noted<Vec<u8>>> {
        let (output, mut held) = (Output::Picture(format.parse().blame("format")?), Held::default());
        let drawing = self.options(Call::DRAW)?.drawing(&[output])?.over(&puzzle.look)?;
        let notices = drawing.render(&puzzle.maze, None, &mut held)?;
        Ok((held.0, notices))
    }

    /// The pages of a book. `seed` serves if none was given.
    #[cfg(feature = "pdf")]
    pub fn book(&self, seed: Seed) -> Result<Noted<Vec<u8>>> {
        self.options(Call::BOOK)?
            .edition(seed, crate::options::Product::Pages)
            .map(|edition| (edition.pdf, edition.notices))
    }

    /// Says that there are no books in this build.
    #[cfg(not(feature = "pdf"))]
    pub fn book(&self, _seed: Seed) -> Result<Noted<Vec<u8>>> {
        Err(crate::Error::left_out("a book", "pdf"))
    }
}

/// What came of a search.
pub struct Solved {
    /// As `solve --json` prints it.
    pub report: Value,
    /// The column, the row and any floor of each cell of the route, or no rows if there is none.
    pub cells: Tensor,
}

impl Solved {
    /// Looks for a route with the solver of this name.
    ///
    /// # Errors
    /// If there is no such solver, or as for [`Maze::solve`].
    pub fn find(maze: &Maze, solver: &str) -> Result<Self> {
        let solver = solver.parse().blame("solver")?;
        let search = maze.solve(solver)?;
        let parts = if maze.floors() > 1 { 3 } else { 2 };
        let count = search.steps().map_or(0, |steps| steps + 1);
        crate::base::memory::ensure("this route", 24 * count as u64)?;
        let numbers = search
            .route()
            .into_iter()
            .flat_map(Route::cells)
            .flat_map(|cell| [cell.x, cell.y, cell.floor].into_iter().take(parts));
        let cells = Tensor {
            element: "<i4",
            shape: vec![count, parts],
            bytes: numbers.flat_map(u32::to_le_bytes).collect(),
        };
        Ok(Self { report: solution_report(maze, solver, &search), cells })
    }
}

/// One maze's `connections`, `tiles`, `solved tiles` or `distances`.
///
/// # Errors
/// If the maze cannot be given in that form.
pub fn maze_array(maze: &Maze, name: &str) -> Result<Tensor> {
    let (columns, rows) = maze.size().pair();
    match name {
        "connections" => {
            maze.grid.squares()?;
            crate::base::memory::ensure("this array", 2 * maze.size().area())?;
            let ((element, shape), mut bytes) =
                (Array::Connections.layout((columns, rows)), vec![0; 2 * rows * columns]);
            Array::Connections.fill(maze, None, &mut bytes)?;
            Ok(Tensor { element, shape, bytes })
        }
        "distances" => distances(maze),
        "tiles" | "solved tiles" => {
            let search = (name == "solved tiles").then(|| maze.solve(Solver::Bfs)).transpose()?;
            let tiles = maze.tiles(search.as_ref().map(Search::route).transpose()?)?;
            Ok(Tensor {
                element: "|u1",
                shape: by_floor(maze, tiles.height, tiles.width),
                bytes: tiles.labels,
            })
        }
        _ => Err(invalid!("a maze has no array called {name}")),
    }
}

/// The dimensions of an array, which has one for the floors only if there are several.
fn by_floor(maze: &Maze, rows: usize, columns: usize) -> Vec<usize> {
    Some(maze.floors() as usize).filter(|&floors| floors > 1).into_iter().chain([rows, columns]).collect()
}

/// A puzzle's ID, size, ends, links, rooms and look. A cell is its column and row, and its floor if there are several.
pub fn description(Puzzle { maze, look }: &Puzzle) -> Value {
    let place = |cell: Cell| [cell.x, cell.y, cell.floor][..if maze.floors() > 1 { 3 } else { 2 }].to_vec();
    let places = |cells: Vec<Cell>| cells.into_iter().map(place).collect::<Value>();
    let pairs = |ways: Vec<(Cell, Cell)>| {
        ways.into_iter().map(|(a, b)| json!([place(a), place(b)])).collect::<Value>()
    };
    json!({
        "id": maze.id(),
        "look": look,
        "shape": maze.shape().name(),
        "size": [maze.size().width, maze.size().height],
        "floors": maze.floors(),
        "start": maze.start().map(place),
        "goals": places(maze.goals()),
        "links": maze.links().map(|(a, b, kind)| json!([place(a), place(b), kind.name()])).collect::<Value>(),
        "rooms": maze.rooms().into_iter().map(places).collect::<Value>(),
        "keys": places(maze.keys()),
        "locks": pairs(maze.locks()),
        "doorways": maze.doorways().into_iter().map(pairs).collect::<Value>(),
    })
}

/// By row and column where each place has one cell at most, and otherwise in the order of the cells.
fn distances(maze: &Maze) -> Result<Tensor> {
    let start = maze.start().ok_or_else(|| invalid!("this maze has no start to measure from; name one"))?;
    let (grid, size) = (maze.grid.as_ref(), maze.size());
    crate::base::memory::ensure("this array", 9 * grid.slots() as u64)?;
    let steps = maze.distances(start)?.steps;
    let (shape, bytes) = if grid.spec.shape.is_lattice() && !grid.spec.woven {
        let at = |index| grid.slot(grid.spec.cell(index)).map_or(-1, |slot| steps[slot]);
        (
            by_floor(maze, size.height as usize, size.width as usize),
            (0..grid.spec.places() as usize).map(at).flat_map(i32::to_le_bytes).collect(),
        )
    } else {
        (vec![grid.cell_count()], grid.cells().flat_map(|slot| steps[slot].to_le_bytes()).collect())
    };
    Ok(Tensor { element: "<i4", shape, bytes })
}

/// The shortest text that holds the whole maze, and the look's text unless it is the default.
///
/// # Errors
/// If it cannot be written.
pub fn packed(puzzle: &Puzzle) -> Result<(String, Option<String>)> {
    let Embedded { maze, look } = Embedded::of(&puzzle.maze, &puzzle.look)?;
    Ok((maze, look))
}

/// The inverse of [`packed`].
///
/// # Errors
/// If a text is damaged.
pub fn unpacked(maze: String, look: Option<String>) -> Result<Puzzle> {
    Embedded { maze, look }.puzzle()
}
