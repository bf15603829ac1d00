use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use mazewright::{Algorithm, Animation, Format, Maze, Recipe, Solver};
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{cases, read, recipes, run, square, text};

fn svg(animation: &Animation) -> String {
    let mut bytes = Vec::new();
    animation.write_svg(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn any_maze_and_solver_play_without_a_script(recipe in recipes(), solver in select(Solver::ALL)) {
        let maze = recipe.generate()?;
        let film = svg(&Animation::new(&maze).solver(solver).seconds(3.0));
        let document = roxmltree::Document::parse(&film)?;
        let timers: Vec<_> = document.descendants().filter(|node| node.has_tag_name("animate")).collect();
        prop_assert!(timers.len() >= 4 && !film.contains("<script"));
        for timer in timers {
            let times: Vec<f64> = timer.attribute("keyTimes").unwrap().split(';').map(|time| time.parse().unwrap()).collect();
            prop_assert!(times.is_sorted() && times[times.len() - 1] <= 1.0 && timer.attribute("dur") == Some("3s"));
        }
        prop_assert_eq!(film.contains("maze-solution"), maze.solve(solver)?.steps().is_some());
    }
}

#[test]
fn a_gif_is_small_lasts_its_duration_and_ends_on_the_solved_maze() {
    let maze = Recipe::new().algorithm(Algorithm::Prim).generate().unwrap();
    let mut bytes = Vec::new();
    Animation::new(&maze).seconds(5.0).write_gif(&mut bytes).unwrap();
    assert!(bytes.len() < 1_000_000);
    let frames = GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames().collect_frames().unwrap();
    let length: std::time::Duration =
        frames.iter().map(|frame| std::time::Duration::from(frame.delay())).sum();
    assert_eq!(length.as_millis(), 5000);

    let last = frames[frames.len() - 1].buffer();
    let is_red =
        |cell: &mazewright::Cell| last[(43 + 24 * cell.x, 43 + 24 * cell.y)].0 == [0xe0, 0x3e, 0x36, 255];
    let route: Vec<_> = maze.solve(Solver::Bfs).unwrap().route().unwrap().cells().collect();
    assert!(route.iter().all(is_red) && maze.cells().filter(is_red).count() == route.len());
}

#[test]
fn a_maze_without_an_id_shows_only_its_solving() {
    let starts_solving = |maze: &Maze| svg(&Animation::new(maze)).contains(r#"data-solving="0""#);
    let maze = square(5, 5, 1);
    assert!(!starts_solving(&maze) && starts_solving(&read(text(&maze, Format::Ascii))));
}

#[test]
fn a_large_maze_or_a_bad_duration_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (small, large) = (Recipe::new(), Recipe::new().size(101));
    for (line, cause) in [(format!("{large}"), "10,000"), (format!("{small} --duration 0"), "0.5 to 600")] {
        let failed = run(folder.path(), &format!("animate {line} -o m.gif"));
        assert!(failed.code == 2 && failed.err.contains(cause), "{}", failed.err);
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn walls_that_would_hide_a_weave_are_refused_as_in_a_picture() {
    let (folder, id) = (tempfile::tempdir().unwrap(), Recipe::new().weave(1.0));
    for command in ["render", "animate"] {
        let failed = run(folder.path(), &format!("{command} {id} --wall-width 12 -o m.svg"));
        assert!(failed.code == 2 && failed.err.contains("hide a weave's tunnels"), "{}", failed.err);
    }
}

fn still(id: impl std::fmt::Display, query: &str) -> (String, serde_json::Value) {
    let film =
        String::from_utf8(mazewright::respond(&format!("/animation/{id}.svg?{query}"), &[]).body).unwrap();
    let document = roxmltree::Document::parse(&film).unwrap();
    let notes = document.descendants().find_map(|node| node.attribute("data-notes")).unwrap();
    let layers = document.descendants().filter(|node| node.has_tag_name("path"));
    let drawn = layers
        .map(|path| format!("{:?} {:?}", path.parent().unwrap().attribute("fill"), path.attribute("d")));
    (drawn.collect(), serde_json::from_str(notes).unwrap())
}

#[test]
fn every_step_of_every_algorithm_is_a_new_picture() {
    for &algorithm in Algorithm::ALL {
        let id = Recipe::new().size(4).algorithm(algorithm);
        let notes = still(&id, "").1;
        let steps = notes["steps"].as_array().unwrap();
        assert_eq!(steps[0], 0, "{algorithm}");
        let last = steps[steps.len() - 1].as_u64().unwrap();
        let pictures: Vec<_> = (0..=last + 1).map(|step| still(&id, &format!("step={step}")).0).collect();
        let repeats: Vec<_> =
            (0..=last as usize).filter(|&step| pictures[step] == pictures[step + 1]).collect();
        assert_eq!(repeats, [last as usize], "{algorithm}");
    }
}

#[test]
fn a_wall_follower_takes_up_its_loops_whole_and_is_seen_to_give_up() {
    let id = "mw1_square_24x16_backtracker_seed20_center_braid0.5_bae0";
    let (maze, mut trail) = (read(id), Vec::new());
    let watch = |step| match step {
        mazewright::Step::Begin(cell) | mazewright::Step::Advance(_, cell) => trail.push(cell),
        mazewright::Step::Retreat(from, to) => {
            assert_eq!((trail.pop(), trail.last()), (Some(from), Some(&to)));
        }
        _ => {}
    };
    assert_eq!(maze.solve_observed(Solver::WallFollower, watch).unwrap().steps(), None);
    assert!(still(id, "solver=wall-follower").1["failure"].as_str().unwrap().contains("circled"));
    let has_caption = |solver| svg(&Animation::new(&maze).solver(solver)).contains("maze-sign");
    assert!(has_caption(Solver::WallFollower) && !has_caption(Solver::Bfs));
}

#[test]
fn a_weave_is_made_with_the_doors_that_it_ends_with() {
    let maze = read("mw1_square_12x8_backtracker_seed3_farthest_weave1_82e8");
    let mut bytes = Vec::new();
    Animation::new(&maze).seconds(1.0).write_gif(&mut bytes).unwrap();
    let frames = GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames().collect_frames().unwrap();
    let first = frames[0].buffer();
    let is_open = |x: u32, y: u32| first[(x, y)][0] > 100;
    let across = (0..12).flat_map(|x| [(x, 0, is_open(43 + 24 * x, 30)), (x, 7, is_open(43 + 24 * x, 223))]);
    let down = (0..8).flat_map(|y| [(0, y, is_open(30, 43 + 24 * y)), (11, y, is_open(319, 43 + 24 * y))]);
    let doors: Vec<_> =
        across.chain(down).filter(|door| door.2).map(|(x, y, _)| mazewright::Cell::new(x, y)).collect();
    assert!(
        !doors.is_empty()
            && doors.iter().all(|door| maze.start() == Some(*door) || maze.goals().contains(door)),
        "{doors:?}"
    );
}
