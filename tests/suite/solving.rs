use mazewright::{Cell, Ends, Maze, Recipe, Shape, Solver, Step, Unsolved};
use proptest::prelude::*;

use crate::common::{cases, read, recipes, shortest};

const RING: &str = "\
+---+---+---+---+---+
| S                 |
+   +---+---+---+   +
|   |           |   |
+   +   +---+   +   +
|   |   | G         |
+   +   +---+   +   +
|   |           |   |
+   +---+---+---+   +
|                   |
+---+---+---+---+---+
";

proptest! {
    #![proptest_config(cases(800))]

    #[test]
    fn solvers_agree_with_an_independent_library(recipe in recipes(), closed in proptest::collection::vec(0..200_usize, 0..3)) {
        let mut maze = recipe.generate()?;
        let passages: Vec<_> = maze.passages().collect();
        for &(a, b) in closed.iter().filter_map(|&index| passages.get(index)) {
            maze.close(a, b)?;
        }
        let (expected, has_loops) = (shortest(&maze), maze.analyze()?.loops > 0);
        for &solver in Solver::ALL {
            let search = maze.solve(solver)?;
            if !has_loops || matches!(solver, Solver::Bfs | Solver::Astar | Solver::DeadEndFill) {
                prop_assert_eq!(search.steps(), expected, "{}", solver);
            } else if solver != Solver::WallFollower {
                prop_assert_eq!(search.steps().is_some(), expected.is_some(), "{}", solver);
            }
            if let Ok(route) = search.route() {
                let cells: Vec<Cell> = route.cells().collect();
                prop_assert_eq!((Some(cells[0]), cells[cells.len() - 1]), (maze.start(), maze.goals()[0]));
                prop_assert!(cells.windows(2).all(|pair| maze.neighbors(pair[0]).contains(&pair[1])));
                prop_assert!((cells.len()..=maze.cell_count()).contains(&search.visited()));
            }
        }
    }

    #[test]
    fn a_loop_that_is_found_can_be_walked(recipe in recipes()) {
        let maze = recipe.generate()?;
        let cycle: Vec<Cell> = maze.find_loop()?.iter().flat_map(mazewright::Route::cells).collect();
        prop_assert_eq!(cycle.is_empty(), maze.passages().count() < maze.cell_count());
        prop_assert!(cycle.is_empty() || cycle.len() > 3 && cycle.first() == cycle.last());
        prop_assert!(cycle.windows(2).all(|pair| maze.neighbors(pair[0]).contains(&pair[1])));
    }
}

#[test]
fn dfs_tries_east_then_south_then_west_then_north() {
    let middle = Cell::new(1, 1);
    let arms = [Cell::new(2, 1), Cell::new(1, 2), Cell::new(0, 1), Cell::new(1, 0)];
    let mut maze = Maze::from_passages(Shape::Square, 3, arms.map(|arm| (middle, arm))).unwrap();
    maze.set_ends(Ends::default().start(middle).goal(arms[3])).unwrap();
    let mut entered = Vec::new();
    let search = maze
        .solve_observed(Solver::Dfs, |step| {
            if let Step::Advance(_, to) = step {
                entered.push(to);
            }
        })
        .unwrap();
    assert_eq!((entered, search.steps(), search.visited()), (arms.to_vec(), Some(1), 5));
}

#[test]
fn a_wall_follower_that_circles_does_not_claim_there_is_no_path() {
    let maze = read(RING);
    assert_eq!(maze.solve(Solver::WallFollower).unwrap().route().unwrap_err(), Unsolved::Circled);
    assert_eq!(maze.solve(Solver::Bfs).unwrap().steps(), Some(8));
}

#[test]
fn the_nearest_of_several_goals_counts() {
    let ends = Ends::default().goal(Cell::new(9, 0)).goal(Cell::new(3, 0));
    let maze = Recipe::new().size((10, 1)).ends(ends).generate().unwrap();
    assert!(Solver::ALL.iter().all(|&solver| maze.solve(solver).unwrap().steps() == Some(3)));
}

#[test]
fn the_measurements_are_those_counted_from_the_drawing() {
    let found = read(RING).analyze().unwrap();
    assert_eq!((found.cells, found.passages, found.dead_ends, found.junctions), (25, 26, 1, 2));
    assert_eq!((found.components, found.loops, found.perfect), (1, 2, false));
    assert_eq!((found.longest_corridor, found.solution_steps, found.turns), (16, Some(8), Some(2)));
}
