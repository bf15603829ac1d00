//! Flows, portraits and posters.

use std::collections::HashSet;
use std::fs;
use std::io::Cursor;

use image::{GrayImage, ImageFormat, Rgb, RgbImage};
use mazewright::{Format, Maze, Paper, Picture, Portrait, Recipe, Routing, Shape, Silhouette, Solver, Style};
use proptest::prelude::*;

use crate::common::{cases, read, run};

fn png(width: u32, height: u32, color: impl Fn(f64, f64) -> [u8; 3]) -> Vec<u8> {
    let picture = RgbImage::from_fn(width, height, |x, y| {
        Rgb(color(f64::from(x) / f64::from(width), f64::from(y) / f64::from(height)))
    });
    let mut bytes = Vec::new();
    picture.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png).unwrap();
    bytes
}

/// A dark red ring on a pale ground.
fn ring() -> Vec<u8> {
    png(
        240,
        240,
        |x, y| if (0.2..0.36).contains(&(x - 0.5).hypot(y - 0.5)) { [120, 10, 10] } else { [240; 3] },
    )
}

fn portrait(photo: &[u8], size: u32, seed: u64) -> (Maze, Style) {
    let portrait = Portrait::read(photo).unwrap();
    let mut style = Style::default();
    style.portrait = Some(portrait.shading(size).unwrap());
    (
        Recipe::new().mask(portrait.fit(size).unwrap()).route(Routing::Tour).seed(seed).generate().unwrap(),
        style,
    )
}

fn assert_is_sound(maze: &Maze) {
    assert!(maze.analyze().unwrap().perfect);
    for cell in maze.cells() {
        let sides = maze.sides(cell);
        assert!((3..=8).contains(&sides.len()));
        assert_eq!(sides.iter().map(|side| side.direction).collect::<HashSet<_>>().len(), sides.len());
    }
    let again = maze.id().unwrap().parse::<Recipe>().unwrap().generate().unwrap();
    assert_eq!(again.fingerprint(), maze.fingerprint());
    assert_eq!(read(Picture::new(maze).to_bytes(Format::Json).unwrap()).fingerprint(), maze.fingerprint());
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn any_photo_gives_a_perfect_maze_with_bounded_sides(
        (width, height, size) in (1..90_u32, 1..90_u32, 1..26_u32),
        contrast in prop::sample::select(&[0.0, 3.0, 127.0][..]),
        grain in prop::sample::select(&[2.0, 20.0, 9000.0][..]),
    ) {
        let photo = png(width, height, |x, y| [(128.0 + contrast * (grain * x * (y + 0.3)).sin()) as u8; 3]);
        assert_is_sound(&portrait(&photo, size, 1).0);
    }

    #[test]
    fn any_outline_gives_a_perfect_maze_with_bounded_sides(
        discs in prop::collection::vec((0.0..1.0, 0.0..1.0, 0.02..0.3), 0..14),
        size in 10..36_u32,
    ) {
        // Where two discs overlap there is a hole.
        let discs: Vec<(f64, f64, f64)> = discs.into_iter().chain([(0.5, 0.5, 0.33)]).collect();
        let covers = |x: f64, y: f64| discs.iter().filter(|disc| (x - disc.0).hypot(y - disc.1) < disc.2).count();
        let picture = png(120, 120, |x, y| [if covers(x, y) % 2 == 1 && x.min(y) > 0.02 && x.max(y) < 0.98 { 0 } else { 255 }; 3]);
        let mask = Silhouette::read(&picture[..]).unwrap().fit(Shape::Flow, Some(size.into())).unwrap();
        assert_is_sound(&Recipe::new().mask(mask).generate().unwrap());
    }
}

#[test]
fn the_border_is_the_outline_itself_and_no_door_opens_into_a_hole() {
    let mask = Silhouette::read(&ring()[..]).unwrap().fit(Shape::Flow, Some(30.into())).unwrap();
    let maze = Recipe::new().mask(mask).generate().unwrap();
    let radius = |(x, y): (f64, f64)| (x - 15.0).hypot(y - 15.0);
    let border: Vec<_> =
        maze.cells().flat_map(|cell| maze.sides(cell)).filter(|side| side.neighbor.is_none()).collect();
    let (outer, inner): (Vec<&mazewright::Side>, Vec<_>) =
        border.iter().partition(|side| radius(side.from) > 11.0);
    assert!(outer.iter().all(|side| (radius(side.from) - 14.85).abs() < 0.3));
    assert!(
        inner.len() > 30 && inner.iter().all(|side| (radius(side.from) - 8.25).abs() < 0.3 && !side.open)
    );
    assert_eq!(outer.iter().filter(|side| side.open).count(), 2);
}

#[test]
fn bridges_join_every_letter_of_a_name() {
    let mask = Silhouette::from_words("Joí B").unwrap().fit(Shape::Flow, None).unwrap();
    let maze = Recipe::new().mask(mask).generate().unwrap();
    let columns: HashSet<u32> =
        maze.cells().map(|cell| (maze.center(cell).unwrap().0 / 2.0) as u32).collect();
    assert_eq!(columns.len() as u32, maze.size().width.div_ceil(2));
}

/// Whether a pen with a square tip `2 * reach + 1` pixels wide can get from the start to each cell.
fn reached(maze: &Maze, picture: &GrayImage, cell: f64, reach: u32) -> Vec<bool> {
    let margin = (f64::from(picture.width()) - maze.extent().0 * cell) / 2.0;
    let pixel = |at| {
        let (x, y) = maze.center(at).unwrap();
        ((margin + x * cell) as u32, (margin + y * cell) as u32)
    };
    let inside = margin as u32..picture.width() - margin as u32;
    let is_free = |x: u32, y: u32| {
        let tip = (x - reach..=x + reach).flat_map(|x| (y - reach..=y + reach).map(move |y| (x, y)));
        inside.contains(&x) && inside.contains(&y) && tip.into_iter().all(|(x, y)| picture[(x, y)][0] > 200)
    };
    let (mut seen, mut pending) = (HashSet::new(), vec![pixel(maze.start().unwrap())]);
    while let Some((x, y)) = pending.pop() {
        if is_free(x, y) && seen.insert((x, y)) {
            pending.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
        }
    }
    let is_near =
        |(x, y): (u32, u32)| (x - 3..=x + 3).any(|x| (y - 3..=y + 3).any(|y| seen.contains(&(x, y))));
    maze.cells().map(|at| is_near(pixel(at))).collect()
}

#[test]
fn in_a_portraits_pixels_every_passage_is_open_and_every_wall_is_shut() {
    let (mut maze, mut style) = portrait(&ring(), 24, 3);
    (style.cell_size, style.arrows) = (Some(30.0), false);
    let draw = |maze: &Maze| {
        image::load_from_memory(&Picture::new(maze).style(&style).to_bytes(Format::Png).unwrap())
            .unwrap()
            .into_luma8()
    };
    assert!(reached(&maze, &draw(&maze), 30.0, 2).into_iter().all(|is_reached| is_reached));

    // With one passage of the route shut, the flood gets just as far as the maze says.
    let route: Vec<_> = maze.solve(Solver::Bfs).unwrap().route().unwrap().cells().collect();
    maze.close(route[route.len() / 2], route[route.len() / 2 + 1]).unwrap();
    let distances = maze.distances(maze.start().unwrap()).unwrap();
    let joined: Vec<bool> = maze.cells().map(|cell| distances.to(cell).is_some()).collect();
    assert!(joined.contains(&false) && reached(&maze, &draw(&maze), 30.0, 0) == joined);
}

#[test]
fn a_portrait_shows_its_photo_and_opens_again_without_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    fs::write(file("ring.png"), ring()).unwrap();
    let made = run(
        folder.path(),
        "generate --portrait ring.png --ink color --size 40 --cell-size 10 --margin 0 --seed 1 -o a.png -o a.json",
    );
    assert_eq!(made.code, 0, "{}", made.err);
    let picture = image::open(file("a.png")).unwrap().into_rgb8();
    let mean = |radii: std::ops::Range<f64>, channel: usize| {
        let is_in = |&(x, y, _): &(u32, u32, _)| {
            radii.contains(&((f64::from(x) - 200.0).hypot(f64::from(y) - 200.0) / 400.0))
        };
        let values: Vec<f64> =
            picture.enumerate_pixels().filter(is_in).map(|(.., pixel)| pixel[channel].into()).collect();
        values.iter().sum::<f64>() / values.len() as f64
    };
    assert!(
        mean(0.22..0.34, 1) < 170.0
            && mean(0.39..0.48, 1) > 225.0
            && mean(0.22..0.34, 0) > mean(0.22..0.34, 1) + 25.0
    );

    fs::remove_file(file("ring.png")).unwrap();
    for saved in ["a.png", "a.json"] {
        assert_eq!(run(folder.path(), &format!("render {saved} -o b.png")).code, 0);
        assert!(fs::read(file("a.png")).unwrap() == fs::read(file("b.png")).unwrap(), "{saved}");
    }
}

#[test]
fn a_portrait_fits_its_paper_with_a_millimetre_to_spare_and_its_route_crosses_the_middle() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ring.png"), ring()).unwrap();
    let print = |flags: &str| {
        run(folder.path(), &format!("generate --portrait ring.png --seed 1 {flags} -o a.pdf -o a.json")).err
    };
    for flags in ["--paper a5 --title Hello --solution", "--paper 5x7in", "--ink black"] {
        assert!(print(flags).contains("the narrowest gap is 1."), "{flags}");
    }
    let maze = read(fs::read(folder.path().join("a.json")).unwrap());
    let is_central = |cell| maze.center(cell).is_some_and(|(x, y)| (x - 45.0).hypot(y - 45.0) < 18.0);
    assert!(maze.solve(Solver::Bfs).unwrap().route().unwrap().cells().any(is_central));
    assert!(print("--paper a5 --size 70").contains("too narrow for a pen"));
}

#[test]
fn a_paper_is_a_name_or_any_size() {
    let parse =
        |text: &str| text.parse::<Paper>().map(|paper| paper.to_string()).map_err(|error| error.to_string());
    for (text, paper) in
        [("A0", "a0"), ("18x24in", "457.2x609.6mm"), ("70 × 50 cm", "500x700mm"), ("29,7x42cm", "297x420mm")]
    {
        assert_eq!((parse(text).as_deref(), parse(paper).as_deref()), (Ok(paper), Ok(paper)));
    }
    assert!(parse("18x24").unwrap_err().contains("unit") && parse("1x1mm").unwrap_err().contains("90 mm"));
    assert!(Paper::ALL.iter().all(|paper| paper.name().parse::<Paper>().unwrap() == *paper));
}

#[test]
fn a_missing_cell_is_answered_with_one_near_it_and_steps_need_no_tour() {
    let folder = tempfile::tempdir().unwrap();
    let failed = run(folder.path(), "generate --shape flow --size 12 --seed 1 --goal 30,11 -o a.svg");
    assert!(failed.code == 2 && failed.err.contains("the nearest open cell is 12,10"), "{}", failed.err);
    let made = run(folder.path(), "generate --shape flow --size 12 --seed 1 --steps 18..30 -o a.svg");
    assert!(made.code == 0 && !made.err.contains("tour"), "{}", made.err);
}

#[test]
fn light_walls_on_a_dark_ground_are_no_negative() {
    let (maze, mut style) = portrait(&ring(), 30, 1);
    (style.background, style.wall_color) = ("black".parse().unwrap(), "white".parse().unwrap());
    (style.cell_size, style.margin) = (Some(10.0), Some(0.0));
    let png = Picture::new(&maze).style(&style).to_bytes(Format::Png).unwrap();
    let picture = image::load_from_memory(&png).unwrap().into_luma8();
    let light = |left: u32| {
        (left..left + 24)
            .flat_map(|x| (130..170).map(move |y| (x, y)))
            .map(|at| u32::from(picture[at][0]))
            .sum::<u32>()
    };
    assert!(light(10) > 2 * light(54));
}
