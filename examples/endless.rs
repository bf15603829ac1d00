//! Streaming an endless world: a walker keeps a hand on the wall, and only the chunks near it are held.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use mazewright::{Cell, Maze, Recipe};

const CHUNK: i64 = 32;

/// In the order of the bits of `Maze::open_sides`: east, south, west and north.
const STEPS: [(i64, i64); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn main() -> Result<(), mazewright::Error> {
    let world = Recipe::new().size(CHUNK as u32).seed("the long dark");
    let mut held: HashMap<(i64, i64), Maze> = HashMap::new();
    let (mut x, mut y, mut facing, mut made) = (1_000_000_000_000_i64, -5_i64, 0, 0);
    for step in 1..=100_000 {
        let chunk = (x.div_euclid(CHUNK), y.div_euclid(CHUNK));
        held.retain(|other, _| (other.0 - chunk.0).abs().max((other.1 - chunk.1).abs()) <= 1);
        let window = match held.entry(chunk) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                made += 1;
                entry.insert(world.clone().origin(chunk.0 * CHUNK, chunk.1 * CHUNK).generate()?)
            }
        };
        let open = window.open_sides(Cell::new(x.rem_euclid(CHUNK) as u32, y.rem_euclid(CHUNK) as u32));
        facing = (3..7).map(|turn| (facing + turn) % 4).find(|side| open >> side & 1 == 1).unwrap_or(facing);
        (x, y) = (x + STEPS[facing].0, y + STEPS[facing].1);
        if step % 20_000 == 0 {
            println!("After {step} steps it is at {x},{y}, with {made} chunks made and {} held.", held.len());
        }
    }
    Ok(())
}
