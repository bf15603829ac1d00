//! Styles and pictures: what is drawn is the maze.

use std::collections::{HashMap, HashSet};
use std::fs;

use image::GrayImage;
use mazewright::{
    Art, Cell, Color, Ends, Format, Maze, Picture, Recipe, Shape, Silhouette, Style, WallStyle,
};

use crate::common::run;

const CELL: f64 = 36.0;

fn drawn(maze: &Maze, style: &Style) -> GrayImage {
    image::load_from_memory(&Picture::new(maze).style(style).to_bytes(Format::Png).unwrap())
        .unwrap()
        .into_luma8()
}

/// The cells whose floor a flood of white pixels reaches from that of `from`.
fn flooded(maze: &Maze, style: &Style, from: Cell) -> HashSet<Cell> {
    let picture = drawn(maze, style);
    let is_floor = |(x, y): (i32, i32)| {
        picture.get_pixel_checked(x as u32, y as u32).is_some_and(|pixel| pixel[0] > 245)
    };
    let floor_of = |cell| {
        let ((x, y), (width, height)) = (maze.center(cell).unwrap(), maze.extent());
        let x = (f64::from(picture.width()) / 2.0 + (x - width / 2.0) * CELL) as i32;
        let y = (f64::from(picture.height()) / 2.0 + (y - height / 2.0) * CELL) as i32;
        let near = (-12..=12).flat_map(|dy| (-12..=12).map(move |dx| (dx * dx + dy * dy, (x + dx, y + dy))));
        near.filter(|&(_, pixel)| is_floor(pixel)).min().unwrap().1
    };
    let (mut wet, mut pending) = (vec![false; picture.len()], vec![floor_of(from)]);
    let index = |(x, y): (i32, i32)| (y * picture.width() as i32 + x) as usize;
    while let Some((x, y)) = pending.pop() {
        if is_floor((x, y)) && !std::mem::replace(&mut wet[index((x, y))], true) {
            pending.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
        }
    }
    maze.cells().filter(|&cell| is_seen(cell) && wet[index(floor_of(cell))]).collect()
}

fn is_seen(cell: Cell) -> bool {
    cell == Cell::new(cell.x, cell.y)
}

/// The cells that can be walked to without going under a bridge.
fn walked(maze: &Maze, from: Cell) -> HashSet<Cell> {
    let (mut seen, mut pending) = (HashSet::new(), vec![from]);
    while let Some(cell) = pending.pop() {
        if is_seen(cell) && seen.insert(cell) {
            pending.extend(maze.neighbors(cell));
        }
    }
    seen
}

#[test]
fn no_style_seals_a_passage_or_opens_a_wall() {
    let turtle: Art = "turtle".parse().unwrap();
    let inset = Silhouette::of_art(&turtle).inset().fit(Shape::Square, Some(12.into())).unwrap();
    let shapes = [(Shape::Square, 5), (Shape::Hex, 5), (Shape::Triangle, 6), (Shape::Circle, 4)];
    let recipes = shapes.map(|(shape, size)| Recipe::new().shape(shape).size(size));
    let others = [Recipe::new().size(6).weave(1.0), Recipe::new().mask(inset)];
    for (recipe, seed) in recipes.into_iter().chain(others).zip(1..) {
        // Ends without doors leave no way round the outside.
        let mut maze = recipe.seed(seed).generate().unwrap();
        let sides =
            |maze: &Maze, cell| maze.sides(cell).iter().filter(|side| side.neighbor.is_none()).count();
        let inner: Vec<Cell> =
            maze.cells().filter(|&cell| is_seen(cell) && sides(&maze, cell) == 0).collect();
        maze.set_ends(Ends::default().start(inner[0]).goal(inner[1])).unwrap();
        let is_masked = seed == 6;
        for walls in [WallStyle::Lines, WallStyle::Rounded, WallStyle::Tubes] {
            let mut style = Style::default();
            (style.walls, style.cell_size, style.path_color) = (walls, Some(CELL), Color::TRANSPARENT);
            style.artwork = is_masked.then(|| turtle.clone());
            assert_eq!(flooded(&maze, &style, inner[0]), walked(&maze, inner[0]), "{walls} {seed}");
            // With a passage walled up, any leak across that cut would wet the far side.
            for (a, b) in maze.passages().step_by(2) {
                let mut cut = maze.clone();
                if is_seen(a) && is_seen(b) && cut.close(a, b).is_ok() {
                    assert_eq!(flooded(&cut, &style, a), walked(&cut, a), "{walls} {seed}: {a} to {b}");
                }
            }
        }
    }
}

#[test]
fn tubes_lead_through_the_artwork_to_the_open_air_and_pictures_touch_nothing() {
    for name in ["cat", "rabbit", "whale", "tractor", "🐘"] {
        let art: Art = name.parse().unwrap();
        let mask = Silhouette::of_art(&art).inset().fit(Shape::Square, Some(14.into())).unwrap();
        let maze = Recipe::new().mask(mask).generate().unwrap();
        let mut style = Style::default();
        (style.walls, style.cell_size, style.margin, style.artwork) =
            (WallStyle::Tubes, Some(20.0), Some(110.0), Some(art));
        let bare = drawn(&maze, &style);
        let (mut wet, mut pending) = (HashSet::new(), vec![(0_u32, 0_u32)]);
        while let Some((x, y)) = pending.pop() {
            if bare.get_pixel_checked(x, y).is_some_and(|pixel| pixel[0] > 245) && wet.insert((x, y)) {
                pending.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
            }
        }
        let center = |cell| {
            maze.center(cell).map(|(x, y)| ((110.6 + 20.0 * x) as u32, (110.6 + 20.0 * y) as u32)).unwrap()
        };
        assert!(maze.cells().all(|cell| wet.contains(&center(cell))), "{name}");

        (style.start_picture, style.goal_picture) = ("mouse".parse().ok(), "cheese".parse().ok());
        let dressed = drawn(&maze, &style);
        let added: Vec<_> =
            dressed.enumerate_pixels().filter(|&(x, y, pixel)| pixel != bare.get_pixel(x, y)).collect();
        let is_alone =
            |x: u32, y: u32| (x - 2..=x + 2).all(|x| (y - 2..=y + 2).all(|y| bare.get_pixel(x, y)[0] == 255));
        assert!(added.len() > 300 && added.iter().all(|&(x, y, _)| is_alone(x, y)), "{name}");
    }
}

#[test]
fn every_built_in_picture_is_its_own() {
    let pictures: HashMap<&str, Art> = Art::names().map(|name| (name, name.parse().unwrap())).collect();
    assert!(pictures.len() >= 60);
    assert_eq!(pictures["turtle"], "🐢".parse().unwrap());
    assert!(pictures.iter().all(|(name, art)| (*name == "turtle") == (*art == pictures["turtle"])));
    assert!("turtel".parse::<Art>().unwrap_err().to_string().contains("turtle"));
    assert!("🐢🐢".parse::<Art>().unwrap_err().to_string().contains("one emoji"));
}

#[test]
fn an_svg_gives_its_shape_whether_filled_or_outlined_and_whatever_its_ground() {
    let cells = |body: &str| {
        let svg = format!(
            r#"<!-- no <text> --><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#
        );
        Silhouette::read(svg.as_bytes())
            .and_then(|shape| shape.fit(Shape::Square, Some(20.into())))
            .map(|mask| mask.cell_count())
    };
    let discs = [
        r#"<circle cx="50" cy="50" r="40"/>"#,
        r#"<circle cx="50" cy="50" r="40" fill="none" stroke="black"/>"#,
        r#"<circle cx="50" cy="50" r="40" fill="white" stroke="black"/>"#,
        r#"<rect x="5" y="5" width="90" height="90" fill="white"/><circle cx="50" cy="50" r="40"/>"#,
    ];
    for disc in discs {
        assert!((305..=325).contains(&cells(disc).unwrap()), "{disc}");
    }
    assert!(cells("<text>A</text>").unwrap_err().to_string().contains("paths"));
}

#[test]
fn faults_of_drawing_are_refused_or_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let mut restricted = dejavu::serif::regular().to_vec();
    let entry = restricted.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(restricted[entry + 8..entry + 12].try_into().unwrap()) as usize;
    restricted[table + 9] = 2;
    fs::write(folder.path().join("closed.ttf"), restricted).unwrap();
    let cases = [
        ("--size 6 --shape hex --cell-size 80 --wall-width 48 -o a.png", 2, "no room"),
        ("--text Christopher --size 100 --paper letter -o a.pdf", 0, "too narrow for a pencil"),
        ("--title A --font closed.ttf -o a.pdf", 2, "forbids embedding"),
        ("--start-picture mouse --margin 4 -o a.png", 2, "no room for the pictures"),
        ("--mask turtle.png -o a.png", 2, "turtle.png"),
    ];
    for (options, code, words) in cases {
        let made = run(folder.path(), &format!("generate {options}"));
        assert!(made.code == code && made.err.contains(words), "{options}: {}", made.err);
    }
}

#[test]
fn a_file_wins_over_a_name_and_letters_take_the_given_font() {
    let folder = tempfile::tempdir().unwrap();
    let made = |options: &str| run(folder.path(), &format!("generate --seed 1 --format json {options}")).out;
    let built_in = made("--mask turtle");
    fs::write(folder.path().join("turtle"), "##\n##\n").unwrap();
    fs::write(folder.path().join("serif.ttf"), dejavu::serif::bold()).unwrap();
    assert!(built_in.contains("_48x") && made("--mask turtle").contains("_2x2_"));
    let serif = made("--text A --font serif.ttf");
    assert!(serif.contains("mw1") && serif != made("--text A"));
}
