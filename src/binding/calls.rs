//! The calls that a package offers. Each takes the options of some groups.

use std::io::Write;

use serde_json::{Value, json};

use super::Keywords;
use crate::base::error::{Blame, Checked, Error, Result, invalid};
use crate::grid::{Cell, Graph};
use crate::maze::{Maze, Route};
use crate::options::{Group, solution_report};
use crate::recipe::Seed;
use crate::saved::open::unpack;
use crate::solve::{Search, Solver};
use crate::write::Format;
use crate::write::arrays::Array;
use crate::write::sink::Held;
use crate::write::tensors::Tensor;

/// The options for making a maze.
pub const MAKE: &[Group] = &[Group::Maze, Group::Recipe, Group::Ends, Group::Look, Group::Lettering];
/// The options for loading one.
pub const LOAD: &[Group] = &[Group::Reading, Group::Ends];
/// The options for drawing one.
pub const DRAW: &[Group] = &[
    Group::Look,
    Group::Style,
    Group::Colors,
    Group::Drawing,
    Group::Spelling,
    Group::Sheet,
    Group::Solution,
    Group::Solver,
];
/// The options for a book.
pub const BOOK: &[Group] = &[
    Group::Book,
    Group::Pages,
    Group::Words,
    Group::Recipe,
    Group::Ends,
    Group::Colors,
    Group::Look,
    Group::Style,
    Group::Drawing,
    Group::Spelling,
];

/// A result, and what the user should know about it.
pub type Noted<T> = (T, Vec<String>);

#[expect(clippy::missing_errors_doc, reason = "each fails as the command does")]
impl Keywords {
    /// Makes a maze. `seed` serves if none was given.
    pub fn generate(&self, seed: Seed) -> Checked<Noted<Maze>> {
        let (recipe, notices) = self.options(MAKE)?.recipe(seed)?;
        let maze = recipe.generate()?;
        let notices = [notices, maze.notices()].concat();
        Ok((maze, notices))
    }

    /// Opens what a file holds, which may be an ID.
    #[cfg(feature = "read")]
    pub fn load(&self, bytes: &[u8]) -> Checked<Noted<Maze>> {
        Ok(self.options(LOAD)?.reader()?.read(bytes)?.with_notices())
    }

    /// Opens an ID, or a file that was saved by this crate.
    #[cfg(not(feature = "read"))]
    pub fn load(&self, bytes: &[u8]) -> Checked<Noted<Maze>> {
        let mut opened = crate::saved::open::Opened::of_bytes(bytes)?;
        opened.maze.set_ends(self.options(&[Group::Ends])?.ends()?)?;
        Ok((opened.maze, opened.notice.into_iter().collect()))
    }

    /// Opens an ID, or else the file of that name.
    #[cfg(feature = "read")]
    pub fn load_named(&self, name: &std::path::Path) -> Checked<Noted<Maze>> {
        let (options, text) = (self.options(LOAD)?, name.to_string_lossy());
        if crate::recipe::looks_like_id(&text) && !(self.host.has_file)(name) {
            let mut maze = options.recipe_of_id(&text)?.generate()?;
            maze.set_ends(options.ends()?)?;
            return Ok((maze, Vec::new()));
        }
        let reading = options.reader()?.read((self.host.open)(name)?);
        Ok(reading.map_err(|error| error.at(text))?.with_notices())
    }

    /// Opens an array of small numbers.
    #[cfg(feature = "read")]
    pub fn load_array(&self, shape: &[usize], numbers: &[u8]) -> Checked<Noted<Maze>> {
        Ok(self.options(LOAD)?.reader()?.read_array(shape, numbers)?.with_notices())
    }

    /// Writes a maze in the format of this name or extension, and returns the notices.
    pub fn draw(&self, maze: &Maze, format: &str, out: impl Write) -> Checked<Vec<String>> {
        let (options, format) = (self.options(DRAW)?, format.parse::<Format>().blame("format")?);
        let (presentation, solver) = (options.presentation()?, options.value("solver")?.unwrap_or_default());
        format.check(&crate::write::MazeFacts::of(maze), &presentation.style)?;
        let search = options.has("solution").then(|| maze.solve(solver)).transpose()?;
        let route = search.as_ref().map(Search::route).transpose().map_err(Error::from).blame("solution")?;
        presentation.picture(maze).route(route).tileset_within().write(format, out)?;
        Ok(presentation.notices(maze, &[format], route.is_some()))
    }

    /// [`Self::draw`], in memory.
    pub fn to_bytes(&self, maze: &Maze, format: &str) -> Checked<Noted<Vec<u8>>> {
        let mut held = Held::default();
        let notices = self.draw(maze, format, &mut held)?;
        Ok((held.0, notices))
    }

    /// Prints a book, with its cover or without. `seed` serves if none was given.
    #[cfg(feature = "pdf")]
    pub fn edition(&self, seed: Seed, has_cover: bool) -> Checked<crate::book::Edition> {
        use crate::options::Product;
        self.options(BOOK)?.edition(seed, if has_cover { Product::PagesAndCover } else { Product::Pages })
    }

    /// The pages of a book.
    #[cfg(feature = "pdf")]
    pub fn book(&self, seed: Seed) -> Checked<Noted<Vec<u8>>> {
        self.edition(seed, false).map(|edition| (edition.pdf, edition.notices))
    }

    /// Says that there are no books in this build.
    #[cfg(not(feature = "pdf"))]
    pub fn book(&self, _seed: Seed) -> Checked<Noted<Vec<u8>>> {
        Err(invalid!("books were left out; build with the feature 'pdf'").into())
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
    pub fn find(maze: &Maze, solver: &str) -> Checked<Self> {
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

/// A maze's ID, size, ends, links and rooms. A cell is its column and row, and its floor if there are several.
pub fn description(maze: &Maze) -> Value {
    let place = |cell: Cell| [cell.x, cell.y, cell.floor][..if maze.floors() > 1 { 3 } else { 2 }].to_vec();
    let places = |cells: Vec<Cell>| cells.into_iter().map(place).collect::<Value>();
    json!({
        "id": maze.id(),
        "shape": maze.shape().name(),
        "size": [maze.size().width, maze.size().height],
        "floors": maze.floors(),
        "start": maze.start().map(place),
        "goals": places(maze.goals()),
        "links": maze.links().map(|(a, b, kind)| json!([place(a), place(b), kind.name()])).collect::<Value>(),
        "rooms": maze.rooms().into_iter().map(places).collect::<Value>(),
    })
}

/// By row and column where each place has one cell at most, and otherwise in the order of the cells.
fn distances(maze: &Maze) -> Result<Tensor> {
    let start = maze.start().ok_or_else(|| invalid!("this maze has no start to measure from; name one"))?;
    let (grid, size) = (maze.grid.as_ref(), maze.size());
    crate::base::memory::ensure("this array", 9 * grid.slots() as u64)?;
    let steps = maze.distances(start)?.steps;
    let (shape, bytes) = if grid.spec.shape.has_rows() && !grid.spec.woven {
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

/// The shortest text that holds the whole maze.
///
/// # Errors
/// If it cannot be written.
pub fn packed(maze: &Maze) -> Result<String> {
    Ok(crate::saved::embedded(maze)?)
}

/// The inverse of [`packed`].
///
/// # Errors
/// If the text is damaged.
pub fn unpacked(text: &str) -> Result<Maze> {
    unpack(text)
}
