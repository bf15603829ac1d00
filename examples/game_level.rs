//! What a game does with a maze: asks a cell about itself, and knocks a wall down.

use mazewright::{Cell, Recipe, Solver};

fn main() -> Result<(), mazewright::Error> {
    let mut maze = Recipe::new().size((8, 5)).seed("level one").generate()?;
    println!("{maze}It takes {:?} steps.", maze.solve(Solver::Bfs)?.steps());

    let player = Cell::new(3, 2);
    println!("The player stands at {:?}, within {:?}.", maze.center(player), maze.outline(player));
    for next in maze.neighbors(player) {
        println!("There is a way to {next}.");
    }
    for wall in maze.walls(player) {
        println!("A bomb takes the wall to the {:?}.", wall.direction);
        if let Some(beyond) = wall.neighbor {
            maze.open(player, beyond)?;
        }
    }
    println!(
        "{maze}Now it takes {:?} steps, and its ID is {:?}.",
        maze.solve(Solver::Bfs)?.steps(),
        maze.id()
    );
    Ok(())
}
