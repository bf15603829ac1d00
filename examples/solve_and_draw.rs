//! Makes a maze, solves it, and writes `maze.svg`.

use mazewright::{Algorithm, Format, Picture, Recipe, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let maze = Recipe::new().size((24, 16)).algorithm(Algorithm::Division).seed(1).generate()?;
    let search = maze.solve(Solver::Bfs)?;
    let file = std::fs::File::create("maze.svg")?;
    Picture::new(&maze).route(search.route()?).write(Format::Svg, file)?;
    println!("Wrote maze.svg: {} steps, {} cells visited", search.route()?.steps(), search.visited());
    Ok(())
}
