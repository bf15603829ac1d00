//! Book files, swapping puzzles, and the manifests of earlier releases.

use std::fs;
use std::path::Path;

use mazewright::Recipe;
use serde_json::Value;

use crate::common::run;

const MIXED: &str = r#"
title = "Mixed"
seed = 1
wall-color = "navy"
difficulty = 2

[[section]]
title = "Words"
spell = ["CAT", "FROG", "HORSE"]

[[section]]
title = "Words"
count = 4
per-page = 2
floors = [2, 3]
wall-color = false
difficulty = "3..4"

[[section]]
count = 1
mask = "art/disc.txt"
style = "tubes"
"#;

fn rows(path: &Path) -> Vec<Value> {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn option<'a>(row: &'a Value, name: &str) -> Option<&'a str> {
    row["book"].as_array()?.iter().find(|pair| pair[0] == name)?[1].as_str()
}

fn maze(row: &Value) -> mazewright::Maze {
    row["id"].as_str().unwrap().parse::<Recipe>().unwrap().generate().unwrap()
}

fn succeed(folder: &Path, line: &str) -> String {
    let made = run(folder, line);
    assert_eq!(made.code, 0, "{line}: {}", made.err);
    made.err
}

#[test]
fn each_section_has_its_own_options_and_its_manifest_reprints_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    fs::create_dir_all(file("in/art")).unwrap();
    fs::write(file("in/art/disc.txt"), " ####\n######\n######\n ####\n").unwrap();
    fs::write(file("in/my.toml"), format!("\u{feff}{}", MIXED.replace('\n', "\r\n"))).unwrap();
    succeed(folder.path(), "book in/my.toml --manifest m.json -o a.pdf");
    let all = rows(&file("m.json"));
    assert!(all[..4].iter().map(|row| option(row, "spell")).eq([
        Some("CAT"),
        Some("FROG"),
        Some("HORSE"),
        None
    ]));
    assert!(all.iter().map(|row| maze(row).floors()).eq([1, 1, 1, 2, 3, 2, 3, 1]));
    assert_eq!([0, 3, 7].map(|index| option(&all[index], "wall-color")), [Some("navy"), None, Some("navy")]);
    // "How to play" has pages 3 and 4, and each divider has two.
    assert!(all.iter().map(|row| row["page"].as_u64().unwrap()).eq([7, 8, 9, 13, 13, 14, 14, 15]));
    succeed(folder.path(), "book --puzzles m.json -o b.pdf");
    assert!(fs::read(file("a.pdf")).unwrap() == fs::read(file("b.pdf")).unwrap());

    succeed(
        folder.path(),
        "book in/my.toml --count 1 --wall-color teal --title Proof --manifest m.json -o a.pdf",
    );
    let all = rows(&file("m.json"));
    assert!(all.len() == 3 && all.iter().all(|row| option(row, "wall-color") == Some("teal")));
    assert_eq!((option(&all[0], "title"), all[0]["section"].as_str()), (Some("Proof"), Some("Words")));
}

#[test]
fn a_bad_key_or_value_names_its_line_and_its_section() {
    let folder = tempfile::tempdir().unwrap();
    let faults = [
        ("flors = 2", "line 6, section 2 ('B'): unknown key 'flors'; did you mean 'floors'?"),
        ("floors = \"many\"", "line 6, section 2 ('B'): the floors is 'many'"),
        ("style = [\"lines\", \"tubs\"]", "line 6, section 2 ('B'): unknown style 'tubs'"),
        ("difficulty = 2..3", "line 6, section 2"),
        ("difficulty = 14", "line 6, section 2 ('B'): level 14 does not fit"),
        ("trim = \"6x9\"", "line 6, section 2 ('B'): trim is for the whole book"),
        ("mask = \"gone.png\"", "line 6, section 2 ('B'): cannot open gone.png"),
        ("spell = “CAT”", "use straight quotes"),
        ("spell = [\"A\", \"B\"]\nink = [\"black\", \"colr\"]", "line 7, section 2 ('B'): unknown ink"),
        ("[[section]]\ninstructions = \"Go\"", "give it a title"),
        ("spell = []", "the list of spell is empty"),
        ("per-page = 3", "line 6, section 2 ('B'): 3 puzzles cannot share"),
        ("cover = \"c.pdf\"", "give the cover with the command"),
    ];
    for (line, cause) in faults {
        let text = format!("count = 1\n[[section]]\ntitle = \"A\"\n[[section]]\ntitle = \"B\"\n{line}\n");
        fs::write(folder.path().join("my.toml"), text).unwrap();
        let failed = run(folder.path(), "book my.toml -o b.pdf");
        assert!(failed.code == 2 && failed.err.contains(cause), "{line}: {}", failed.err);
    }
    fs::write(folder.path().join("my.toml"), "seed = 1\ntrim = \"1x1\"\n").unwrap();
    assert!(run(folder.path(), "book my.toml -o b.pdf").err.contains("my.toml, line 2: a trim"));
    fs::write(folder.path().join("my.toml"), "count = 1\n").unwrap();
    assert_eq!(run(folder.path(), "book my.toml --manifest my.toml -o b.pdf").code, 2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_example_books_print_with_no_notice() {
    let (folder, examples) =
        (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/books"));
    let mut count = 0;
    for example in fs::read_dir(examples).unwrap() {
        fs::copy(example.unwrap().path(), folder.path().join("my.toml")).unwrap();
        assert!(!succeed(folder.path(), "book my.toml --cover c.pdf -o b.pdf").contains("note"));
        count += 1;
    }
    assert_eq!(count, 4);
}

#[test]
fn a_swapped_puzzle_is_like_the_old_one_and_the_rest_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    succeed(
        folder.path(),
        "book --theme sea --count 4 --difficulty 2..3 --seed 1 --manifest m.json -o a.pdf",
    );
    succeed(folder.path(), "book --puzzles m.json --swap 2,3 --manifest n.json -o b.pdf");
    for (number, (old, new)) in
        (1..).zip(rows(&folder.path().join("m.json")).iter().zip(rows(&folder.path().join("n.json"))))
    {
        assert_eq!(old["id"] != new["id"], number == 2 || number == 3);
        assert!(maze(old).cells().eq(maze(&new).cells()));
        assert!((old["difficulty"].as_f64().unwrap() - new["difficulty"].as_f64().unwrap()).abs() < 0.25);
        assert_eq!([&old["artwork"], &old["start_picture"]], [&new["artwork"], &new["start_picture"]]);
    }
    assert!(run(folder.path(), "book --puzzles m.json --swap 5 -o b.pdf").err.contains("from 1 to 4"));
}

#[test]
fn an_id_that_is_changed_by_hand_is_not_drawn_over_the_wrong_picture() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    succeed(
        folder.path(),
        "book --mask elephant,dolphin,turtle --style tubes --count 3 --difficulty 3 --seed 1 --manifest m.json -o a.pdf",
    );
    let mut all = rows(&file("m.json"));
    let pictures = [all[1]["artwork"].clone(), all[0]["artwork"].clone(), Value::Null];
    (all[0]["id"], all[1]["id"]) = (all[1]["id"].clone(), all[0]["id"].clone());
    all[2]["id"] = Recipe::new().size(9).to_string().into();
    fs::write(file("m.json"), Value::from(all).to_string()).unwrap();
    let notes = succeed(folder.path(), "book --puzzles m.json --manifest n.json -o b.pdf");
    assert!(notes.contains("puzzle 3 does not fit the artwork"), "{notes}");
    assert!(rows(&file("n.json")).iter().map(|row| &row["artwork"]).eq(&pictures));
}

#[test]
fn a_manifest_of_an_earlier_release_keeps_its_puzzles_pictures_and_sections() {
    let folder = tempfile::tempdir().unwrap();
    let old = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saved/v1-manifest.json");
    fs::copy(&old, folder.path().join("old.json")).unwrap();
    assert!(
        !succeed(folder.path(), "book --puzzles old.json --manifest new.json -o b.pdf").contains("artwork")
    );
    for (old, new) in rows(&old).iter().zip(rows(&folder.path().join("new.json"))) {
        for key in ["id", "page", "answer_page", "section", "artwork", "start_picture", "goal_picture"] {
            assert_eq!(old[key], new[key], "{key}");
        }
        assert_eq!(option(&new, "style"), Some("tubes"));
    }
}
