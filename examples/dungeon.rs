//! A dungeon with a locked door on the way to its goal, and the key somewhere before that door.

use mazewright::{Placement, Recipe, Solver, TileMap};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let recipe = Recipe::new().size((32, 12)).rooms(5).sparse(0.35).ends(Placement::Longest).closed(true);
    let maze = recipe.seed("the crypt").generate()?;
    let route: Vec<_> = maze.solve(Solver::Bfs)?.route()?.cells().collect();
    let (start, goal) = (route[0], route[route.len() - 1]);

    // The door goes in the last third of the route, where there is no way round it. In a room, there would be.
    let mut locked = maze.clone();
    let mut door = None;
    for step in route.windows(2).skip(2 * route.len() / 3) {
        locked.close(step[0], step[1])?;
        if locked.route_between(start, goal)?.is_none() {
            door = Some((step[0], step[1]));
            break;
        }
        locked.open(step[0], step[1])?;
    }
    let (before, beyond) = door.ok_or("no door can bar this route")?;

    // The key lies in the dead end that is farthest from the door, among those that can be reached without it.
    let from_door = locked.distances(before)?;
    let hiding_places = maze.dead_ends().filter(|&cell| cell != start && from_door.to(cell).is_some());
    let key = hiding_places.max_by_key(|&cell| from_door.to(cell)).ok_or("there is nowhere to hide a key")?;

    let tiles = maze.tiles(None)?;
    let symbol = |&label: &u8| match label {
        TileMap::WALL => '#',
        TileMap::START => '@',
        TileMap::GOAL => '>',
        _ => ' ',
    };
    let mut rows: Vec<Vec<char>> =
        tiles.labels.chunks(tiles.width).map(|row| row.iter().map(symbol).collect()).collect();
    rows[2 * key.y as usize + 1][2 * key.x as usize + 1] = 'k';
    rows[(before.y + beyond.y + 1) as usize][(before.x + beyond.x + 1) as usize] = '+';
    for row in rows {
        println!("{}", String::from_iter(row));
    }
    let to_key = locked.route_between(start, key)?.ok_or("the key is behind its own door")?;
    println!("The key k is {} steps from @, and opens the door +.", to_key.steps());
    Ok(())
}
