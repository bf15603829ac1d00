//! Builds a maze from passages of your own, and checks it.

use mazewright::{Cell, Maze, Shape};

fn main() -> Result<(), mazewright::Error> {
    // A comb: one corridor along the top, and a tooth down each column.
    let spine = (1..6).map(|x| (Cell::new(x - 1, 0), Cell::new(x, 0)));
    let teeth = (0..6).flat_map(|x| (1..4).map(move |y| (Cell::new(x, y - 1), Cell::new(x, y))));
    let maze = Maze::from_passages(Shape::Square, (6, 4), spine.chain(teeth))?;
    println!("{maze}{:#?}", maze.analyze()?);
    Ok(())
}
