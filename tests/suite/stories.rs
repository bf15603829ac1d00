//! Scenes, pictures in colour, and faces.

use std::collections::HashSet;
use std::fs;

use image::{Rgb, RgbImage};
use mazewright::{Art, Coloring, Format, Language, Picture, Recipe, Shape, Silhouette, Style, WallStyle};

use crate::common::run;

fn table(text: &str) -> Vec<Vec<&str>> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect()).collect()
}

#[test]
fn every_hero_has_a_title_of_its_own_and_every_page_its_words_in_each_language() {
    let (titles, nouns) = (
        table(include_str!("../../src/draw/story/titles.tsv")),
        table(include_str!("../../src/draw/story/nouns.tsv")),
    );
    let labels = table(include_str!("../../src/media/labels.tsv"));
    for words in [&titles, &nouns, &labels] {
        assert!(words[0][1..].iter().copied().eq(Language::ALL.iter().map(|language| language.name())));
        assert!(words.iter().all(|row| row.len() == words[0].len() && !row.contains(&"")));
    }
    for column in 0..titles[0].len() {
        assert_eq!(titles.iter().map(|row| row[column]).collect::<HashSet<_>>().len(), titles.len());
    }
    let (pictures, landscapes): (HashSet<&str>, _) =
        (Art::names().collect(), include_str!("../../src/draw/story/landscapes.rs"));
    let has = |words: &[Vec<&str>], name: &str| words.iter().any(|row| row[0] == name);
    for page in table(include_str!("../../src/draw/story/themes.tsv")) {
        assert!(has(&titles, page[1]) && has(&nouns, page[1]) && has(&nouns, page[2]), "{page:?}");
        assert!(page.get(5).is_none_or(|figure| has(&nouns, figure)), "{page:?}");
        assert!(page[1..4].iter().chain(&page[5..]).all(|name| pictures.contains(name)), "{page:?}");
        assert!(landscapes.contains(&format!("name: \"{}\"", page[4])), "{page:?}");
    }
}

fn pixels(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().to_rgb8()
}

fn is_vivid(Rgb(color): Rgb<u8>) -> bool {
    color.iter().max().unwrap() - color.iter().min().unwrap() > 40
}

#[test]
fn a_scene_is_grey_in_black_ink_and_colourful_in_colour_with_a_credit() {
    let maze = Recipe::new().size(8).generate().unwrap();
    let vivid_share = |ink| {
        let mut style = Style::default();
        (style.walls, style.ink) = (WallStyle::Scene, ink);
        let picture = pixels(&Picture::new(&maze).style(&style).to_bytes(Format::Png).unwrap());
        picture.pixels().filter(|pixel| is_vivid(**pixel)).count() as f64 / picture.pixels().len() as f64
    };
    assert!(vivid_share(Coloring::Black) < 1e-9 && vivid_share(Coloring::Color) > 0.4);
}

#[test]
fn every_named_picture_has_colours_that_look_the_same_in_a_png_and_an_svg() {
    let maze = Recipe::new().size(2).generate().unwrap();
    for name in Art::names() {
        let mut style = Style::default();
        (style.start_picture, style.cell_size) = (Some(name.parse().unwrap()), Some(40.0));
        let black = Picture::new(&maze).style(&style).to_bytes(Format::Svg).unwrap();
        style.ink = Coloring::Color;
        let [svg, png] = [Format::Svg, Format::Png]
            .map(|format| Picture::new(&maze).style(&style).to_bytes(format).unwrap());
        let fills = |svg: &[u8]| str::from_utf8(svg).unwrap().matches("maze-art").count();
        assert!(fills(&svg) > fills(&black), "{name}");
        let (ours, theirs) =
            (image::load_from_memory(&png).unwrap().to_luma8(), crate::seams::rendered(&svg, |_| 1.0));
        assert!(ours.iter().zip(theirs.iter()).filter(|(a, b)| a.abs_diff(**b) > 40).count() < 60, "{name}");
    }
}

/// A yellow fish with an eye, on white paper.
fn fish() -> RgbImage {
    RgbImage::from_fn(400, 300, |x, y| {
        let from = |center: (f64, f64), stretch: f64| {
            ((f64::from(x) - center.0) / stretch).hypot(f64::from(y) - center.1)
        };
        Rgb(match (from((90.0, 130.0), 1.0), from((200.0, 150.0), 1.4)) {
            (..12.0, _) => [0, 0, 0],
            (_, ..130.0) if x > 300 => [40, 120, 230],
            (_, ..130.0) => [255, 210, 60],
            _ => [255; 3],
        })
    })
}

#[test]
fn a_users_picture_keeps_its_colours_and_its_eye_and_is_saved_with_no_more_than_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    fish().save(folder.path().join("fish.png")).unwrap();
    let draw = |line: &str| {
        let made = run(folder.path(), &format!("{line} -o out.png"));
        assert_eq!(made.code, 0, "{}", made.err);
        fs::read(folder.path().join("out.png")).unwrap()
    };
    let count = |png: &[u8], color: [u8; 3]| {
        pixels(png)
            .pixels()
            .filter(|pixel| pixel.0.iter().zip(color).all(|(a, b)| a.abs_diff(b) < 12))
            .count()
    };
    let make = "generate --mask fish.png --style tubes --size 14 --seed 1";
    let (black, color) = (draw(make), draw(&format!("{make} --ink color")));
    assert!([[255, 210, 60], [40, 120, 230], [0, 0, 0]].into_iter().all(|own| count(&color, own) > 200));
    assert_eq!(count(&black, [255, 210, 60]), 0);
    fs::rename(folder.path().join("out.png"), folder.path().join("saved.png")).unwrap();
    assert!(draw("render saved.png") == color);
    let parts = |png: &[u8]| {
        mazewright::Reader::new()
            .read(png)
            .unwrap()
            .into_puzzle()
            .look
            .get("artwork")
            .unwrap()
            .split(':')
            .count()
    };
    assert_eq!([parts(&black), parts(&color)], [3, 5]);
}

#[test]
fn no_cell_lies_on_a_face() {
    // A point of each, as shares of the picture's width and height: an eye, a snout, a mouth, and between two eyes.
    for (name, x, y) in [("cow", 0.4, 0.42), ("pig", 0.5, 0.65), ("panda", 0.5, 0.8), ("skull", 0.5, 0.5)] {
        let art: Art = name.parse().unwrap();
        for size in [12, 17, 26] {
            let art = if name == "skull" { art.in_color() } else { &art };
            let mask = Silhouette::of_art(art).inset().fit(Shape::Square, Some(size.into())).unwrap();
            let maze = Recipe::new().mask(mask).generate().unwrap();
            let (width, height) = maze.extent();
            let is_over = |(across, down): (f64, f64)| (across - x * width).hypot(down - y * height) < 0.5;
            assert!(!maze.cells().filter_map(|cell| maze.center(cell)).any(is_over), "{name} at {size}");
        }
    }
}

#[test]
fn a_figure_keeps_the_shape_that_its_maze_was_fitted_to_in_either_ink() {
    let folder = tempfile::tempdir().unwrap();
    // In the two inks, a rhino is a whole animal and only a head.
    for (made_in, drawn_in) in [("black", "color"), ("color", "black")] {
        run(
            folder.path(),
            &format!(
                "generate --mask rhino --style tubes --ink {made_in} --size 20 --seed 1 --background transparent -o a.png"
            ),
        );
        run(folder.path(), &format!("render a.png --ink {drawn_in} -o b.png"));
        let [a, b] = ["a.png", "b.png"].map(|name| image::open(folder.path().join(name)).unwrap().to_rgba8());
        let differing = a.pixels().zip(b.pixels()).filter(|(a, b)| a[3].abs_diff(b[3]) > 128).count();
        assert!(a != b && 100 * differing < a.pixels().len(), "{made_in}: {differing}");
    }
}

#[test]
fn a_name_on_a_card_leaves_room_for_a_pencil() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["EMMA", "Maximilian"] {
        let made = run(
            folder.path(),
            &format!("generate --text {name} --title Hello --solution --paper letter -o card.pdf"),
        );
        assert!(made.code == 0 && !made.err.contains("note"), "{}", made.err);
    }
}

#[test]
fn floors_are_headed_in_the_language_of_a_pack() {
    let folder = tempfile::tempdir().unwrap();
    let drawn = |language: &str| {
        run(
            folder.path(),
            &format!("book --count 1 --floors 2 --difficulty 3 --seed 1 --language {language} -o m{{n}}.svg"),
        );
        fs::read_to_string(folder.path().join("m1.svg")).unwrap().lines().skip(1).collect::<String>()
    };
    assert!(drawn("en") != drawn("de") && drawn("en") == drawn("english"));
}
