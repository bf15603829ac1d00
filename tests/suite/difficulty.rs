use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use mazewright::{Batch, Cell, Difficulty, Format, Maze, Picture, Recipe, Shape, Silhouette, Style};
use proptest::prelude::*;

use crate::common::{cases, read, recipes, run, square, text};

/// The cells that a search enters if it always goes on from the one nearest the goal.
fn greedy_cost(maze: &Maze) -> usize {
    let (start, goal) = (maze.start().unwrap(), maze.goals()[0]);
    let entry = |cell: Cell| Reverse((cell.x.abs_diff(goal.x) + cell.y.abs_diff(goal.y), cell.x, cell.y));
    let (mut open, mut entered) = (BinaryHeap::from([entry(start)]), HashSet::new());
    while !entered.contains(&goal) {
        let Reverse((_, x, y)) = open.pop().unwrap();
        entered.insert(Cell::new(x, y));
        open.extend(
            maze.neighbors(Cell::new(x, y)).into_iter().filter(|next| !entered.contains(next)).map(entry),
        );
    }
    entered.len()
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn every_maze_has_a_level_and_keeps_it_in_a_file(recipe in recipes()) {
        let maze = recipe.generate()?;
        prop_assert!(maze.difficulty().unwrap() >= 1.0);
        prop_assert_eq!(read(text(&maze, Format::Json)).difficulty(), maze.difficulty());
    }
}

#[test]
fn a_corridor_costs_its_steps() {
    // 16 steps are level 1, 2600 are level 10, and their geometric mean is half way.
    let levels = [17, 205, 2601].map(|cells| square(cells, 1, 0).difficulty());
    assert_eq!(levels, [Some(1.0), Some(5.5), Some(10.0)]);
}

#[test]
fn a_maze_is_about_as_hard_in_tiles_as_in_cells() {
    let maze = square(25, 25, 3);
    for corridor_width in [1, 4] {
        let mut style = Style::default();
        style.corridor_width = corridor_width;
        let tiles = read(Picture::new(&maze).style(&style).to_bytes(Format::Blocks).unwrap());
        assert!((tiles.difficulty().unwrap() - maze.difficulty().unwrap()).abs() < 0.5, "{corridor_width}");
    }
}

#[test]
fn a_batch_grows_its_silhouette_to_reach_a_level() {
    let batch = Batch::new(Recipe::new(), 2).difficulty(Difficulty::Level(8.0));
    let batch = batch.silhouette(Silhouette::from_words("HI").unwrap()).unwrap();
    let mut levels = Vec::new();
    let keep = |level| {
        levels.push(level);
        Ok(())
    };
    batch.run(|_, maze| mazewright::Result::<_>::Ok(maze.difficulty()), keep).unwrap();
    assert_eq!(levels, [Some(8.0); 2]);
}

#[test]
fn every_level_is_found_on_every_shape() {
    for &shape in Shape::ALL {
        for level in [1.0, 3.0, 6.5, 10.0] {
            let tuned = Recipe::new().shape(shape).tune(Difficulty::Level(level)).unwrap();
            let maze = tuned.recipe.to_string().parse::<Recipe>().unwrap().generate().unwrap();
            assert!((maze.difficulty().unwrap() - level).abs() <= 0.5, "{shape} at {level}");
        }
    }
    let word = Silhouette::from_words("Hi").unwrap();
    let tuned = Recipe::new().weave(0.5).braid(0.2).tune_within(&word, Difficulty::Level(6.0)).unwrap();
    assert!((tuned.level - 6.0).abs() <= 0.5 && tuned.recipe.to_string().contains("_mask"));
}

#[test]
fn the_hardest_costs_a_greedy_search_three_times_the_easiest() {
    for (algorithm, seed) in [("backtracker", 1), ("backtracker", 2), ("kruskal", 3), ("division", 4)] {
        let recipe = Recipe::new().size(30).algorithm(algorithm.parse().unwrap()).seed(seed);
        let cost = |extreme| greedy_cost(&recipe.tune(extreme).unwrap().recipe.generate().unwrap());
        let (easiest, hardest) = (cost(Difficulty::Easiest), cost(Difficulty::Hardest));
        assert!(hardest >= 3 * easiest, "{algorithm}: {easiest} and {hardest}");
    }
}

#[test]
fn a_size_that_falls_short_says_so() {
    let made = run(tempfile::tempdir().unwrap().path(), "generate --size 5 --difficulty hard");
    assert!(made.code == 0 && made.err.contains("nearest to difficulty 8") && made.err.contains("_5x5_"));
}
