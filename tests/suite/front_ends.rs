//! The command and a query take their options from one table, so they must agree.

use std::fs;

use mazewright::{Recipe, respond};
use serde_json::Value;

use crate::common::{Run, run};

const RING: &[u8] = b"######\n######\n##  ##\n######\n######\n";

/// Runs `command` with the flags of a `query`, and returns what it wrote to `file`.
fn by_command(command: &str, query: &str, file: &str) -> (Run, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ring.txt"), RING).unwrap();
    let ran = run(folder.path(), &format!("{command} -o {file} --{}", query.replace('&', " --")));
    (ran, fs::read(folder.path().join(file)).unwrap_or_default())
}

fn json(target: &str, body: &[u8]) -> Value {
    serde_json::from_slice(&respond(target, body).body).unwrap()
}

fn table() -> Vec<Value> {
    json("/api/choices", &[])["options"].as_array().unwrap().clone()
}

#[test]
fn the_same_choices_give_the_same_id_and_notices() {
    let choices = [
        "shape=hex&size=7x5&algorithm=wilson&braid=0.3&ends=farthest",
        "pick=oldest:1,random:2&weave=0.5&start=1,1&goal=3,3&goal=4,2",
        "difficulty=4&shape=circle",
        "difficulty=hard&size=5",
        "difficulty=9&start=25,17",
        "text=Hi&reveal&algorithm=division",
        "route=tour",
        "text=Hi&invert&size=12x9",
        "mask=ring.txt&size=18x15&difficulty=hardest",
    ];
    for choices in choices {
        let (ran, _) = by_command("generate --seed s", choices, "m.svg");
        let body = if choices.contains("mask") { RING } else { &[] };
        let answer = json(&format!("/api/recipe?seed=s&{}", choices.replace("mask=ring.txt", "")), body);
        let notes = answer["notes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|note| format!("note: {}", note.as_str().unwrap()));
        let expected: Vec<String> =
            notes.chain([format!("ID: {}", answer["id"].as_str().unwrap())]).collect();
        assert_eq!(ran.err.lines().collect::<Vec<_>>(), expected, "{choices}");
    }
}

#[test]
fn the_same_choices_give_the_same_bytes() {
    let id = Recipe::new().size(6).braid(0.4);
    let style = "cell-size=18&wall-width=3&path-width=5&margin=7&wall-colour=navy&path-color=teal&background-colour=ivory&no-arrows&start=2,2";
    let sheet = format!("{style}&solution&colour-by=distance&corridor-width=2&title=-Hi&paper=a5");
    let book = "count=3&seed=1&difficulty=2..3&shape=hex,circle&algorithm=prim&per-page=2&trim=6x9&title=T&author=A&wall-colour=navy";
    let pictures = ["svg", "png", "pdf", "html", "json", "csv", "pbm", "txt"].map(|extension| {
        (format!("render {id}"), format!("/maze/{id}.{extension}"), sheet.clone(), extension)
    });
    let films = ["svg", "gif"].map(|extension| {
        (
            format!("animate {id}"),
            format!("/animation/{id}.{extension}"),
            format!("{style}&solver=dfs&duration=1"),
            extension,
        )
    });
    let books = [("book".to_owned(), "/api/book".to_owned(), book.to_owned(), "pdf")];
    for (command, route, choices, extension) in pictures.into_iter().chain(films).chain(books) {
        let (ran, bytes) = by_command(&command, &choices, &format!("m.{extension}"));
        assert!(
            ran.code == 0 && respond(&format!("{route}?{choices}"), &[]).body == bytes,
            "{route}: {}",
            ran.err
        );
    }
}

#[test]
fn a_bad_value_of_any_option_is_refused_alike_and_blamed_on_that_option() {
    let id = Recipe::new();
    for option in table() {
        let (name, group) = (option["name"].as_str().unwrap(), option["group"].as_str().unwrap());
        let (command, route) = match group {
            _ if name == "room-size" => ("generate --rooms 1".to_owned(), "/api/recipe?rooms=1&".to_owned()),
            "maze" | "recipe" | "ends" => ("generate --seed 1".to_owned(), "/api/recipe?seed=1&".to_owned()),
            "book" | "pages" | "words" => ("book".to_owned(), "/api/book?".to_owned()),
            "animation" | "solver" => (format!("animate {id}"), format!("/animation/{id}.svg?")),
            "style" | "colors" | "sheet" | "format" => (format!("render {id}"), format!("/maze/{id}.svg?")),
            _ => continue,
        };
        // Any text is a seed, a blurb or a page's heading, and only a command has files, such as a list to swap in.
        if ["seed", "blurb", "swap"].contains(&name)
            || (name, group) == ("title", "sheet")
            || matches!(option["kind"].as_str(), Some("switch" | "file"))
        {
            continue;
        }
        let (ran, _) = by_command(
            &command,
            &format!("{name}=\u{10fffd}"),
            if route.contains("book") { "m.pdf" } else { "m.svg" },
        );
        let answer = json(&format!("{route}{name}=%F4%8F%BF%BD"), &[]);
        assert_eq!(answer["field"], name, "{answer}");
        assert_eq!(
            ran.err.replace("a --font", "a font"),
            format!("error: --{name}: {}\n", answer["error"].as_str().unwrap())
        );
    }
}

#[test]
fn an_option_that_does_nothing_is_refused_by_the_command_and_noted_in_a_query() {
    for (choices, cause) in [("invert", "needs"), ("pick=newest&algorithm=prim", "is for growing-tree")] {
        let (ran, _) = by_command("generate", choices, "m.svg");
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
        assert!(json(&format!("/api/recipe?{choices}"), &[])["notes"][0].as_str().unwrap().contains(cause));
    }
}

#[test]
fn the_published_conflicts_are_exactly_the_pairs_that_are_refused() {
    let published = json("/api/choices", &[]);
    let choice = |side: &Value| match (side["option"].as_str().unwrap(), side["value"].as_str()) {
        (option, Some(value)) => format!("{option}={value}"),
        ("mask", None) => "text=O".to_owned(),
        ("reveal", None) => "text=O&reveal".to_owned(),
        ("ends", None) => "ends=random".to_owned(),
        ("wrap", None) => "wrap=x".to_owned(),
        ("symmetry", None) => "symmetry=mirror".to_owned(),
        ("origin", None) => "origin=1,1".to_owned(),
        ("floors", None) => "floors=2".to_owned(),
        (option, None) => format!("{option}=1"),
    };
    let conflicts = published["conflicts"].as_array().unwrap().iter();
    let conflicts: Vec<[String; 2]> =
        conflicts.map(|conflict| [0, 1].map(|side| choice(&conflict["between"][side]))).collect();
    let names = |list: &str, option: &str| -> Vec<String> {
        published[list]
            .as_array()
            .unwrap()
            .iter()
            .map(|each| format!("{option}={}", each["name"].as_str().unwrap()))
            .collect()
    };
    let options = [
        names("shapes", "shape"),
        names("algorithms", "algorithm"),
        vec!["text=O".to_owned()],
        vec!["weave=1".to_owned()],
        vec!["route=tour".to_owned()],
        vec!["text=O&reveal".to_owned()],
        vec!["braid=1".to_owned()],
        vec!["ends=random".to_owned()],
    ];
    let others =
        "floors=2 portals=1 wrap=x rooms=1 sparse=1 symmetry=mirror bias=1 unicursal=1 origin=1,1 closed=1";
    let options: Vec<Vec<String>> =
        options.into_iter().chain(others.split(' ').map(|choice| vec![choice.to_owned()])).collect();
    for (index, firsts) in options.iter().enumerate() {
        for (a, b) in firsts.iter().flat_map(|a| options[index + 1..].iter().flatten().map(move |b| (a, b))) {
            if a == "text=O" && b == "text=O&reveal" {
                continue;
            }
            let is_listed = conflicts.iter().any(|pair| pair.contains(a) && pair.contains(b));
            assert_eq!(
                respond(&format!("/api/recipe?{a}&{b}"), &[]).status,
                if is_listed { 400 } else { 200 },
                "{a} and {b}"
            );
        }
    }
}
