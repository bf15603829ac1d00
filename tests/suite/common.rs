use std::path::Path;

use assert_cmd::Command;
use mazewright::{
    Algorithm, Cell, Format, Mask, Maze, Picture, Placement, Reader, Recipe, Routing, Shape, Solver,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// The shapes whose cells are given by their size, which can have floors and be read from a picture.
pub const REGULAR_SHAPES: &[Shape] = Shape::ALL.split_last().unwrap().1;

/// Those that suit any maze.
pub fn rules_for_ends() -> Vec<Placement> {
    Placement::ALL.iter().copied().filter(|&rule| rule != Placement::Rooms).collect()
}

/// Every allowed mix of algorithm, shape, mask, weave and ends, from one cell up. Each is perfect.
pub fn perfect_recipes() -> impl Strategy<Value = Recipe> {
    let mask = proptest::option::weighted(0.4, proptest::collection::vec(prop::bool::weighted(0.8), 144));
    let weave = select(&[0.0, 0.0, 0.4, 1.0][..]);
    let choices =
        (select(Algorithm::ALL), select(Shape::ALL), select(rules_for_ends()), 1..12_u32, 1..12_u32);
    (choices, mask, weave, any::<u64>()).prop_map(
        |((algorithm, shape, ends, width, height), mask, weave, seed)| {
            let shape = if algorithm.needs_rectangle() { Shape::Square } else { shape };
            let size = match shape {
                Shape::Circle => (width.div_ceil(2), width.div_ceil(2)),
                Shape::Triangle | Shape::Cairo if height > 1 => (width + 1, height),
                _ => (width, height),
            };
            let recipe = Recipe::new().shape(shape).size(size).algorithm(algorithm).seed(seed).ends(ends);
            let recipe = recipe.weave(if shape == Shape::Square { weave } else { 0.0 });
            match mask
                .filter(|_| ![Shape::Circle, Shape::Flow].contains(&shape) && !algorithm.needs_rectangle())
            {
                Some(kept) => {
                    let keep = |cell: Cell| {
                        kept[(cell.y * 12 + cell.x) as usize] || cell == Cell::new(0, size.1 / 2)
                    };
                    recipe.mask(Mask::from_fn(shape, size, keep).unwrap())
                }
                None => recipe,
            }
        },
    )
}

/// The same with a tour, which cannot have ends that are chosen by measuring.
pub fn tours() -> impl Strategy<Value = Recipe> {
    let ends = select(&[Placement::Corners, Placement::Center, Placement::Random][..]);
    (perfect_recipes(), ends).prop_map(|(recipe, ends)| recipe.route(Routing::Tour).ends(ends))
}

pub fn recipes() -> impl Strategy<Value = Recipe> {
    (perfect_recipes(), select(&[0.0, 0.3, 1.0][..]), prop::bool::weighted(0.2))
        .prop_map(|(recipe, braid, closed)| recipe.braid(braid).closed(closed))
}

/// The length of a shortest route, by another library.
pub fn shortest(maze: &Maze) -> Option<usize> {
    let goals = maze.goals();
    let route =
        pathfinding::prelude::bfs(&maze.start()?, |&cell| maze.neighbors(cell), |cell| goals.contains(cell));
    route.map(|cells| cells.len() - 1)
}

pub fn square(width: u32, height: u32, seed: u64) -> Maze {
    Recipe::new().size((width, height)).seed(seed).generate().unwrap()
}

pub fn solved(maze: &Maze, format: Format) -> Vec<u8> {
    let search = maze.solve(Solver::Bfs).unwrap();
    Picture::new(maze).route(search.route().unwrap()).to_bytes(format).unwrap()
}

pub fn text(maze: &Maze, format: Format) -> String {
    String::from_utf8(Picture::new(maze).to_bytes(format).unwrap()).unwrap()
}

pub fn read(bytes: impl AsRef<[u8]>) -> Maze {
    Reader::new().read(bytes.as_ref()).unwrap().into_maze()
}

pub fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Reader::new().read(bytes.as_ref()).and_then(|reading| reading.require_ends()).unwrap_err().to_string()
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// Runs the program in `folder` with the words of `line`.
pub fn run(folder: &Path, line: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    let output = command.current_dir(folder).args(line.split(' ')).output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { code: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
}

pub fn words(notices: &[mazewright::Notice]) -> String {
    notices.iter().map(ToString::to_string).collect()
}
