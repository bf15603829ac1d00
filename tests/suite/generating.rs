use std::collections::{HashMap, HashSet};

use mazewright::{Algorithm, Cell, Direction, Ends, Maze, Placement, Recipe, Shape, Step};
use pathfinding::prelude::{bfs_reach, dijkstra_all};
use proptest::prelude::*;

use crate::common::{cases, perfect_recipes, recipes, shortest, square};

fn is_spanning_tree(maze: &Maze) -> bool {
    let reached = bfs_reach(maze.start().unwrap(), |&cell| maze.neighbors(cell)).count();
    reached == maze.cell_count() && maze.passages().count() == reached - 1
}

fn dead_ends(maze: &Maze) -> usize {
    maze.cells().filter(|&cell| maze.neighbors(cell).len() == 1).count()
}

fn has_door(maze: &Maze, cell: Cell) -> bool {
    maze.sides(cell).iter().any(|side| side.open && side.neighbor.is_none())
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn every_maze_is_a_spanning_tree(recipe in perfect_recipes()) {
        prop_assert!(is_spanning_tree(&recipe.generate()?));
    }

    #[test]
    fn braiding_only_opens_walls_and_leaves_the_ends(recipe in perfect_recipes(), share in 0.0..=1.0) {
        let (plain, braided) = (recipe.generate()?, recipe.braid(share).generate()?);
        let open: HashSet<_> = braided.passages().collect();
        prop_assert!(plain.passages().all(|passage| open.contains(&passage)));
        prop_assert!((plain.start(), plain.goals()) == (braided.start(), braided.goals()) || plain.id().unwrap().contains("longest"));
    }

    #[test]
    fn watching_changes_nothing(recipe in recipes()) {
        let fingerprint = recipe.generate()?.fingerprint();
        prop_assert_eq!(recipe.generate_observed(|_| {})?.fingerprint(), fingerprint);
        prop_assert_eq!(mazewright::Job::new().run(|| recipe.generate())?.fingerprint(), fingerprint);
    }

    #[test]
    fn the_carving_steps_are_the_passages(recipe in recipes()) {
        // A flow is carved, and then given its grain.
        prop_assume!(!recipe.to_string().contains("_flow_"));
        let mut carved = Vec::new();
        let maze = recipe.weave(0.0).generate_observed(|step| if let Step::Carve(a, b) = step { carved.push((a, b)); })?;
        // Division starts from an open floor, and carves only the gaps in its walls.
        prop_assert!(carved.len() == maze.passages().count() || maze.id().unwrap().contains("division"));
        prop_assert!(carved.iter().all(|(a, b)| maze.neighbors(*a).contains(b)));
    }

    #[test]
    fn corners_and_farthest_enter_through_the_outer_wall(recipe in recipes(), farthest: bool) {
        let maze = recipe.closed(false).ends(if farthest { Placement::Farthest } else { Placement::Corners }).generate()?;
        prop_assert!(has_door(&maze, maze.start().unwrap()));
        prop_assert!(has_door(&maze, maze.goals()[0]) || maze.shape() == Shape::Circle);
    }
}

#[test]
fn mazes_larger_than_a_word_a_room_or_a_block_are_perfect() {
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.needs_rectangle()) {
        for size in [(63, 65), (64, 64), (65, 130), (200, 1), (1, 200), (129, 2)] {
            let maze = Recipe::new().algorithm(algorithm).size(size).generate().unwrap();
            assert!(is_spanning_tree(&maze), "{algorithm} at {size:?}");
        }
    }
    let maze = Recipe::new().algorithm(Algorithm::Kruskal).size((800, 1400)).generate().unwrap();
    let analysis = maze.analyze().unwrap();
    assert!(analysis.perfect);
    assert!((analysis.dead_ends as f64 / 11_200.0 - 30.6).abs() < 0.3);
}

#[test]
fn any_number_of_threads_makes_the_same_maze() {
    for algorithm in [Algorithm::Division, Algorithm::Sidewinder, Algorithm::BinaryTree] {
        let recipe = Recipe::new().algorithm(algorithm).size((333, 1000)).seed(5);
        let mazes = [1, 2, 7].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| recipe.generate().unwrap())
        });
        assert!(mazes[0].analyze().unwrap().perfect);
        assert!(mazes.iter().all(|maze| maze.fingerprint() == mazes[0].fingerprint()));
    }
}

#[test]
fn dead_end_shares_match_the_known_figures() {
    let figures = [
        ("backtracker", 9.9),
        ("hunt-and-kill", 9.8),
        ("division", 26.9),
        ("binary-tree", 25.0),
        ("sidewinder", 27.6),
        ("eller", 28.0),
        ("wilson", 29.4),
        ("aldous-broder", 29.4),
        ("kruskal", 30.5),
        ("prim", 35.6),
    ];
    for (name, percent) in figures {
        let recipe = Recipe::new().size(100).algorithm(name.parse().unwrap());
        let share =
            (0..5).map(|seed| dead_ends(&recipe.nth(seed).generate().unwrap())).sum::<usize>() as f64 / 500.0;
        assert!((share - percent).abs() < 1.0, "{name} has {share}% dead ends");
    }
}

#[test]
fn only_the_random_walks_make_all_192_mazes_equally_often() {
    let chi_square = |algorithm| {
        let mut counts = HashMap::new();
        for seed in 0..19_200 {
            let maze = Recipe::new().size(3).algorithm(algorithm).seed(seed).generate().unwrap();
            *counts.entry(maze.passages().collect::<Vec<_>>()).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), 192);
        counts.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum::<f64>()
    };
    // With 191 degrees of freedom, a fair generator passes 257.1 once in a thousand tries.
    assert!(chi_square(Algorithm::Wilson) < 257.1);
    assert!(chi_square(Algorithm::AldousBroder) < 257.1);
    assert!(chi_square(Algorithm::Kruskal) > 257.1);
}

#[test]
fn division_cuts_across_the_longer_side_first() {
    for (size, horizontal, length) in [((5, 9), true, 5), ((9, 5), false, 5), ((6, 6), false, 6)] {
        let mut first_wall = Vec::new();
        let recipe = Recipe::new().algorithm(Algorithm::Division).size(size);
        recipe
            .generate_observed(|step| {
                if let Step::Wall(a, b, 0) = step {
                    first_wall.push(a.x == b.x);
                }
            })
            .unwrap();
        assert_eq!(first_wall, vec![horizontal; length - 1]);
    }
}

#[test]
fn braiding_removes_the_share_that_was_asked_for() {
    let recipe = Recipe::new().size(40).algorithm(Algorithm::Kruskal);
    let before = dead_ends(&recipe.generate().unwrap()) as f64;
    for share in [0.25, 0.5, 1.0] {
        let after = dead_ends(&recipe.clone().braid(share).generate().unwrap()) as f64;
        assert!((before - after - share * before).abs() <= 1.5, "{before} became {after} at {share}");
    }
}

#[test]
fn both_passages_of_a_crossing_run_straight_through() {
    let maze = Recipe::new().size(12).weave(1.0).generate().unwrap();
    let lower: Vec<Cell> = maze.cells().filter(|cell| cell.under).collect();
    assert!(lower.len() > 15);
    for cell in lower {
        let ways = [cell, Cell::new(cell.x, cell.y)].map(|cell| maze.neighbors(cell));
        assert!(
            ways.iter().all(|way| way.len() == 2
                && (way[0].x + way[1].x, way[0].y + way[1].y) == (2 * cell.x, 2 * cell.y))
        );
        assert_ne!(ways[0][0].x == cell.x, ways[1][0].x == cell.x);
    }
}

#[test]
fn farthest_finds_a_longest_route_between_edge_cells() {
    let maze = Recipe::new().size((9, 7)).ends(Placement::Farthest).generate().unwrap();
    let on_edge = |cell: &Cell| cell.x.is_multiple_of(8) || cell.y.is_multiple_of(6);
    let farthest = |from: Cell| {
        let costs = dijkstra_all(&from, |&cell| maze.neighbors(cell).into_iter().map(|next| (next, 1)));
        costs.iter().filter(|(cell, _)| on_edge(cell)).map(|(_, &(_, cost))| cost).max()
    };
    assert_eq!(shortest(&maze), maze.cells().filter(on_edge).filter_map(farthest).max());
}

#[test]
fn the_entrance_is_in_the_top_wall_and_the_exit_in_the_bottom() {
    let maze = square(1, 1, 0);
    let walls: Vec<Direction> = maze.walls(Cell::new(0, 0)).iter().map(|side| side.direction).collect();
    assert_eq!(walls, [Direction::East, Direction::West]);
    assert_eq!(maze.outline(Cell::new(0, 0)), [(1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)]);
}

#[test]
fn editing_a_wall_drops_the_id_and_moving_an_end_renames_it() {
    let mut maze = square(4, 4, 1);
    maze.set_ends(Ends::default().goal(Cell::new(2, 2))).unwrap();
    assert_eq!(maze.recipe().unwrap().generate().unwrap().goals(), [Cell::new(2, 2)]);
    let (a, b) = maze.passages().next().unwrap();
    maze.open(a, b).unwrap();
    assert!(maze.id().is_some());
    maze.close(a, b).unwrap();
    assert_eq!((maze.id(), maze.analyze().unwrap().components), (None, 2));
    assert!(maze.open(Cell::new(0, 0), Cell::new(2, 2)).is_err());
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn moved_ends_are_those_of_the_new_id(recipe in recipes(), rule in proptest::option::of(prop::sample::select(crate::common::rules_for_ends())), at: prop::sample::Index, is_start: bool) {
        let mut maze = recipe.generate()?;
        let (cells, passages): (Vec<Cell>, Vec<_>) = (maze.cells().collect(), maze.passages().collect());
        let (ends, cell) = (rule.map(Ends::from).unwrap_or_default(), *at.get(&cells));
        maze.set_ends(if is_start { ends.start(cell) } else { ends.goal(cell) })?;
        prop_assert!(maze.passages().eq(passages));
        prop_assert_eq!(maze.recipe().unwrap().generate()?.fingerprint(), maze.fingerprint());
    }
}
