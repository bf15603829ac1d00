//! Prints each step that recursive division takes.

use mazewright::{Algorithm, Recipe, Step};

fn main() -> Result<(), mazewright::Error> {
    let maze =
        Recipe::new().size((4, 3)).algorithm(Algorithm::Division).generate_observed(|step| match step {
            Step::Wall(a, b, depth) => println!("wall between {a} and {b}, at depth {depth}"),
            Step::Carve(a, b) => println!("gap between {a} and {b}"),
            _ => {}
        })?;
    print!("{maze}");
    Ok(())
}
