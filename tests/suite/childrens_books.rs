//! Themes, sections, names, packs and reprints.

use std::collections::HashSet;
use std::fs;

use mazewright::{Book, Difficulty, Language, Recipe, Theme, WallStyle};
use rayon::prelude::*;
use serde_json::Value;

use crate::common::run;

fn entries(manifest: &str) -> Vec<Value> {
    serde_json::from_str(manifest).unwrap()
}

#[test]
fn fifty_pages_of_any_theme_alternate_paths_and_figures_and_repeat_no_hero() {
    Theme::ALL.par_iter().for_each(|&theme| {
        let mut book = Book::default();
        (book.theme, book.count, book.answers, book.style.walls) = (Some(theme), 50, false, WallStyle::Scene);
        book.difficulty = Some((Difficulty::Level(2.0), Difficulty::Level(2.0)));
        let rows = entries(&book.print().unwrap().manifest());
        let heroes: HashSet<&str> = rows.iter().map(|row| row["start_picture"].as_str().unwrap()).collect();
        assert_eq!(heroes.len(), 50, "{theme}");
        assert!(rows.iter().map(|row| row["artwork"].is_string()).eq([false, true].repeat(25)), "{theme}");
    });
}

#[test]
fn a_theme_in_tubes_has_a_figure_on_every_page() {
    let mut book = Book::default();
    (book.theme, book.count, book.answers, book.style.walls) =
        (Some(Theme::Animals), 20, false, WallStyle::Tubes);
    let rows = entries(&book.print().unwrap().manifest());
    assert_eq!(rows.iter().filter_map(|row| row["artwork"].as_str()).collect::<HashSet<_>>().len(), 20);
}

#[test]
fn an_age_chooses_rising_levels_and_few_cells() {
    let book = |age: &str| {
        let mut book = Book::default();
        (book.age, book.count) = (Some(age.parse().unwrap()), 4);
        book.print().unwrap().puzzles
    };
    let (young, old) = (book("4-6"), book("10 to 12"));
    assert!(young[0].difficulty < 2.0 && young[3].difficulty < old[0].difficulty && old[3].difficulty > 5.0);
    for bad in ["6-4", "1", "four", "4-", "400"] {
        assert!(bad.parse::<mazewright::Age>().unwrap_err().to_string().contains("such as 4-6"), "{bad}");
    }
}

#[test]
fn a_class_list_is_read_as_people_save_it() {
    let lists: [(&str, &[&str]); 9] = [
        ("Ann\r\nBo\r\n\r\n", &["Ann", "Bo"]),
        ("\u{feff}Name\nAnn\n#1 Dad\n# a comment\n", &["Ann", "#1 Dad"]),
        ("Last name,First name\nLee,Ann\nKim,Bo\n", &["Ann", "Bo"]),
        ("Ann,Lee\nAnn,Kim\nBo,Ek\n", &["Ann L", "Ann K", "Bo"]),
        ("\"Lee, Ann\"\n\"Kim, Bo\"\n", &["Ann", "Bo"]),
        ("Klasse 3b;;\nNr;Name;Vorname\n1;Lee;Änne\n2;Kim;Bo\n", &["Änne", "Bo"]),
        ("1\tAnn\tann@example.com\n2\tBo\tbo@example.com\n", &["Ann", "Bo"]),
        ("#,Student\n1,Ann Lee\n2,Bo Kim\n", &["Ann Lee", "Bo Kim"]),
        ("Rene\u{301}e\n", &["Renée"]),
    ];
    for (list, names) in lists {
        assert_eq!(Book::read_names(list.as_bytes()).unwrap(), names, "{list}");
    }
    assert!(Book::read_names(&b"Ren\xe9e\n"[..]).unwrap_err().to_string().contains("CSV UTF-8"));
}

#[test]
fn no_name_is_too_long_for_a_class_and_each_choice_is_said() {
    let folder = tempfile::tempdir().unwrap();
    let list = format!("Pupil\nMuhammad Ali\nRenée\nMaximiliana\n{}\n", "W".repeat(250));
    fs::write(folder.path().join("class.csv"), list).unwrap();
    for per_page in [1, 4] {
        let made = run(
            folder.path(),
            &format!("book --names class.csv --paper a4 --per-page {per_page} --seed 1 -o b.pdf"),
        );
        assert!(made.code == 0 && made.err.contains("puzzles 4"), "{}", made.err);
        assert!(made.err.contains("heading 'Pupil'") && made.err.contains("its maze is 'W'"), "{}", made.err);
        assert!(
            !made.err.contains("maze is 'R'") && (per_page > 1 || !made.err.contains("maze is 'M")),
            "{}",
            made.err
        );
    }
}

#[test]
fn every_language_prints_and_sections_begin_on_the_right() {
    for &language in Language::ALL {
        let mut book = Book::default();
        book.sections = ["A: one:3:1", "B:2:2..3"].map(|section| section.parse().unwrap()).into();
        (book.language, book.single_sided) = (language, language == Language::Dutch);
        let edition = book.print().unwrap();
        let pages: Vec<usize> = edition.puzzles.iter().map(|entry| entry.page).collect();
        assert_eq!(pages, if book.single_sided { [5, 7, 9, 13, 15] } else { [5, 6, 7, 11, 12] });
        assert_eq!(edition.pages % 2, 0);
    }
}

#[test]
fn a_manifest_is_all_that_a_reprint_needs() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    let svg =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>"#;
    let books = [
        "--theme sea --section Easy:2:2 --section Less:1:1..2 --language de --title Meer --trim 8x10 --label maze=",
        "--theme farm --age 4-6 --ink color --section A:2:2 --section A:2:2 --goal-picture own.svg --keys 1",
        "--artwork heart --style tubes --count 2 --difficulty 2",
        "--mask own.svg --style tubes --goal-picture own.svg --count 2 --difficulty 2 --spell AB",
        "--names names.txt --theme farm --ink color --paper a4",
        "--names names.txt --paper a4",
    ];
    for options in books {
        fs::write(file("own.svg"), svg).unwrap();
        fs::write(file("names.txt"), "\u{feff}Emma S\r\n\r\n\"Christopher\",\r\n").unwrap();
        let made = run(folder.path(), &format!("book {options} --seed 1 --manifest m.json -o a.pdf"));
        assert_eq!(made.code, 0, "{options}: {}", made.err);
        fs::remove_file(file("own.svg")).unwrap();
        let again = run(folder.path(), "book --puzzles m.json -o b.pdf");
        assert!(again.code == 0 && !again.err.contains("easier"), "{options}: {}", again.err);
        assert!(fs::read(file("a.pdf")).unwrap() == fs::read(file("b.pdf")).unwrap(), "{options}");
    }
    let names: Vec<Value> = entries(&fs::read_to_string(file("m.json")).unwrap())
        .iter()
        .map(|entry| entry["name"].clone())
        .collect();
    assert_eq!(names, ["Emma S", "Christopher"]);
}

#[test]
fn a_pack_has_each_puzzle_and_its_solution_at_300_dpi() {
    let folder = tempfile::tempdir().unwrap();
    let made = run(folder.path(), "book --count 2 --difficulty 1..2 --seed 1 -o maze-{n}.png");
    assert_eq!((made.code, fs::read_dir(&folder).unwrap().count()), (0, 4), "{}", made.err);
    for name in ["maze-1.png", "maze-2-solution.png"] {
        let bytes = fs::read(folder.path().join(name)).unwrap();
        let reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        assert_eq!(reader.info().pixel_dims.unwrap().xppu, 11811);
        assert!((1500..=2250).contains(&reader.info().width) && reader.info().height <= 2850);
    }
}

#[test]
fn what_cannot_be_used_is_refused_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let faults = [
        ("--language klingon", "--language"),
        ("--label maize=X", "maze"),
        ("--label maze", "maze=Puzzle"),
        ("--label maze=\u{10fff0}", "U+10FFF0"),
        ("--start-picture nothing", "--start-picture"),
        ("--section Easy:3", "--section"),
        ("--section \u{10fff0}:3:1", "--section"),
        ("--answers-per-page 5", "1, 2, 4, 6 or 9"),
        ("--large-print --size 40", "large print"),
        ("--paper a4", "only a bound book has a cover"),
    ];
    for (options, cause) in faults {
        let failed = run(folder.path(), &format!("book -o b.pdf --cover c.pdf {options}"));
        assert!(failed.code == 2 && failed.err.contains(cause), "{options}: {}", failed.err);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert!(run(folder.path(), "book --count 1 --trim 9x12 -o b.pdf").err.contains("8.5 inches wide"));
}

#[test]
fn the_easiest_puzzles_still_have_room_for_the_alphabet() {
    let mut book = Book::default();
    (book.count, book.difficulty) = (8, Some((Difficulty::Level(1.0), Difficulty::Level(2.0))));
    book.style.spell = Some(('A'..='Z').collect());
    for entry in book.print().unwrap().puzzles {
        assert!(
            crate::common::shortest(&entry.id.parse::<Recipe>().unwrap().generate().unwrap()) >= Some(25)
        );
    }
}

#[test]
fn namesakes_get_as_many_letters_as_tell_them_apart() {
    let names = Book::read_names(&b"Emma,Smith\nEmma,Stone\nEmma,Lee\nBo,Li\n"[..]).unwrap();
    assert_eq!(names, ["Emma Sm", "Emma St", "Emma L", "Bo"]);
}

#[test]
fn a_built_in_story_that_does_not_fit_never_stops_a_book() {
    let folder = tempfile::tempdir().unwrap();
    let made = run(
        folder.path(),
        "book --theme sea --large-print --language de --count 4 --keys 1 --difficulty 2 --seed 1 --trim 6x9 -o b.pdf",
    );
    assert_eq!(made.code, 0, "{}", made.err);
}
