use std::collections::HashSet;
use std::fs;

use mazewright::{Binding, Book, Difficulty, Paper, Recipe, Shape};
use serde_json::Value;

use crate::common::run;

fn book(count: usize, first: f64, last: f64) -> Book {
    let mut book = Book::default();
    (book.count, book.difficulty) = (count, Some((Difficulty::Level(first), Difficulty::Level(last))));
    book
}

#[test]
fn levels_never_fall_while_shapes_take_turns_and_no_puzzle_repeats() {
    let mut book = book(30, 1.0, 5.0);
    book.shapes = vec![Shape::Square, Shape::Circle, Shape::Hex];
    let edition = book.print().unwrap();
    let mazes: Vec<_> =
        edition.puzzles.iter().map(|entry| entry.id.parse::<Recipe>().unwrap().generate().unwrap()).collect();
    let levels: Vec<f64> = mazes.iter().map(|maze| maze.difficulty().unwrap()).collect();
    assert!(levels.is_sorted() && levels[0] <= 1.5 && levels[29] >= 4.5, "{levels:?}");
    assert!(edition.puzzles.iter().map(|entry| entry.difficulty).eq(levels));
    assert!(mazes.iter().zip(book.shapes.iter().cycle()).all(|(maze, &shape)| maze.shape() == shape));
    assert_eq!(mazes.iter().map(mazewright::Maze::fingerprint).collect::<HashSet<_>>().len(), 30);
    assert_eq!((edition.pages, edition.notices.len()), (2 + 30 + 8, 0));
}

#[test]
fn worksheets_have_no_title_page_and_a_thin_book_gets_a_notice() {
    let mut book = book(7, 2.0, 2.0);
    book.per_page = 6;
    let places = |book: &Book| {
        let edition = book.print().unwrap();
        (
            edition.puzzles[6].page,
            edition.puzzles[6].answer_page,
            crate::common::words(&edition.notices).contains("24"),
        )
    };
    assert_eq!(places(&book), (4, Some(6), true));
    (book.binding, book.answers) = (Binding::Worksheets(Paper::A4), false);
    assert_eq!(places(&book), (2, None, false));
}

#[test]
fn a_book_is_the_same_at_any_thread_count_and_from_its_manifest_or_its_ids() {
    let folder = tempfile::tempdir().unwrap();
    let print = |options: &str| {
        let made = run(folder.path(), &format!("book --title Ωμέγα -o b.pdf {options}"));
        assert_eq!(made.code, 0, "{}", made.err);
        fs::read(folder.path().join("b.pdf")).unwrap()
    };
    let first =
        print("--count 6 --difficulty 2..4 --shape hex,circle --seed 7 --threads 1 --manifest m.json");
    assert!(first == print("--count 6 --difficulty 2..4 --shape hex,circle --seed 7 --threads 5"));
    assert!(first == print("--puzzles m.json"));

    let manifest: Vec<Value> =
        serde_json::from_slice(&fs::read(folder.path().join("m.json")).unwrap()).unwrap();
    let ids: Vec<&str> = manifest.iter().map(|entry| entry["id"].as_str().unwrap()).collect();
    fs::write(folder.path().join("ids.txt"), format!("\u{feff}My puzzles\r\n\r\n{}", ids.join("\r\n")))
        .unwrap();
    assert!(first == print("--puzzles ids.txt"));
}

#[test]
fn an_impossible_request_is_refused_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let faults = [
        ("--count 4 --difficulty 2..10 --trim 5x8 --per-page 6", "level 10 does not fit"),
        ("--count 4 --size 200", "too narrow for a pencil"),
        ("--count 4 --difficulty 9..2", "2..9"),
        ("--count 4 --per-page 3", "1, 2, 4 or 6"),
        ("--count 4 --title A\u{10fff0}", "U+10FFF0"),
        ("--count 5 --size 2", "too few different mazes"),
        ("--count 600", "can bind 590"),
        ("--count 650 --trim 8.25x8.25", "can bind 800"),
        ("--count 460 --stock cream", "can bind 550 on cream"),
        ("--count 500 --trim 6x9 --ink color --stock white", "can bind 600"),
        ("--count 0", "at least 1"),
        ("--count 4 --trim 1x1", "4 to 17"),
        ("--count 4 --text CONGRATULATIONS", "too long to read"),
    ];
    for (options, cause) in faults {
        let failed = run(folder.path(), &format!("book -o b.pdf --manifest m.json {options}"));
        assert!(failed.code == 2 && failed.err.contains(cause), "{options}: {}", failed.err);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn shapes_take_turns_at_one_size_too() {
    let mut book = Book::default();
    (book.count, book.recipe, book.shapes) = (6, Recipe::new().size(14), vec![Shape::Square, Shape::Hex]);
    let puzzles = book.print().unwrap().puzzles;
    assert!(puzzles.iter().map(|entry| entry.id.contains("_hex_14x14_")).eq([false, true].repeat(3)));
}

#[test]
fn a_list_of_puzzles_may_be_json_jsonl_or_quoted() {
    let (a, b) = (Recipe::new().to_string(), Recipe::new().seed(1).to_string());
    let lists = [
        format!("[\"{a}\", \"{b}\"]"),
        format!("{{\"id\": \"{a}\"}}\n{{\"id\": \"{b}\"}}\n"),
        format!("“{a}”,\n“{b}”"),
    ];
    for list in lists {
        let mut book = Book::default();
        book.read_manifest(list.as_bytes()).unwrap();
        let ids: Vec<_> = book.puzzles.iter().map(Recipe::to_string).collect();
        assert_eq!(ids, [a.clone(), b.clone()], "{list}");
    }
}

#[test]
fn a_damaged_line_in_a_list_of_puzzles_is_named() {
    let id = Recipe::new().to_string();
    let refusal = Book::default().read_manifest(format!("{id}\n\n{}\n", &id[1..]).as_bytes()).unwrap_err();
    assert!(refusal.to_string().starts_with("line 3: "), "{refusal}");
}
