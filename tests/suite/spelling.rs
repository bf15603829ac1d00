use std::collections::{HashMap, HashSet};

use mazewright::{ErrorKind, Format, Maze, Picture, Recipe, Routing, Solver, Style};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::common::{cases, recipes, run, square, tours};

fn spelled(maze: &Maze, text: &str, format: Format) -> mazewright::Result<Vec<u8>> {
    let (mut style, search) = (Style::default(), maze.solve(Solver::Bfs)?);
    style.spell = Some(text.to_owned());
    Picture::new(maze).style(&style).route(search.route()?).to_bytes(format)
}

struct Puzzle {
    letters: HashMap<usize, String>,
    solution: Vec<usize>,
    passages: Vec<(usize, usize)>,
}

impl Puzzle {
    fn new(json: &[u8]) -> Self {
        let json: Value = serde_json::from_slice(json).unwrap();
        let letters: Vec<(usize, String)> = serde_json::from_value(json["letters"].clone()).unwrap();
        let solution = serde_json::from_value(json["solution"].clone()).unwrap();
        let passages = serde_json::from_value(json["passages"].clone()).unwrap();
        Self { letters: letters.into_iter().collect(), solution, passages }
    }

    fn along(&self, cells: &[usize]) -> Vec<&str> {
        cells.iter().filter_map(|cell| self.letters.get(cell)).map(String::as_str).collect()
    }

    /// Every way to the goal that never meets a wrong letter.
    fn ways_that_spell(&self, way: &mut Vec<usize>, wanted: &[&str], found: &mut Vec<Vec<usize>>) {
        let here = way[way.len() - 1];
        if !wanted.starts_with(&self.along(way)) {
            return;
        }
        if self.solution.last() == Some(&here) && self.along(way) == wanted {
            return found.push(way.clone());
        }
        for next in self
            .passages
            .iter()
            .filter_map(|&(a, b)| if a == here { Some(b) } else { (b == here).then_some(a) })
        {
            if !way.contains(&next) {
                way.push(next);
                self.ways_that_spell(way, wanted, found);
                way.pop();
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn only_the_right_way_spells_the_text(recipe in prop_oneof![recipes(), tours()], text in select(&["A", "CAT", "aaab", "ÑU Ω"][..])) {
        let maze = recipe.generate()?;
        let wanted: Vec<&str> = text.matches(|character| character != ' ').collect();
        match spelled(&maze, text, Format::Json) {
            Ok(json) => {
                let (puzzle, mut ways) = (Puzzle::new(&json), Vec::new());
                puzzle.ways_that_spell(&mut vec![puzzle.solution[0]], &wanted, &mut ways);
                // Under a bridge from one cell of the route to another, there is no room for a decoy.
                let has_crossings = maze.cells().any(|cell| cell.under);
                prop_assert!(ways.contains(&puzzle.solution) && (ways.len() == 1 || has_crossings && !maze.analyze()?.perfect));
            }
            Err(error) => prop_assert!(error.to_string().contains("has room for") && maze.analyze()?.solution_steps < Some(2 * wanted.len() + 2)),
        }
    }
}

#[test]
fn numbers_are_spelled_whole_and_decoys_are_as_dense_as_the_text() {
    let maze = Recipe::new().size(14).route(Routing::Tour).generate().unwrap();
    let puzzle = Puzzle::new(&spelled(&maze, "1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12", Format::Json).unwrap());
    assert!(puzzle.along(&puzzle.solution).into_iter().eq((1..=12).map(|number| number.to_string())));
    let on_route = 12.0 / puzzle.solution.len() as f64;
    let off_route = (puzzle.letters.len() - 12) as f64 / (196 - puzzle.solution.len()) as f64;
    assert!((0.7..1.4).contains(&(off_route / on_route)), "{on_route} and {off_route}");
}

#[test]
fn a_picture_has_ink_in_just_the_cells_that_have_letters() {
    let maze = square(9, 9, 1);
    let letters: HashSet<usize> =
        Puzzle::new(&spelled(&maze, "HOUSE", Format::Json).unwrap()).letters.into_keys().collect();
    let picture =
        image::load_from_memory(&spelled(&maze, "HOUSE", Format::Png).unwrap()).unwrap().into_rgb8();
    let is_inked = |&index: &usize| {
        let (left, top) = (36 + 24 * (index % 9) as u32, 36 + 24 * (index / 9) as u32);
        (0..14 * 14).any(|dot| picture[(left + dot % 14, top + dot / 14)].0 == [0x1b, 0x22, 0x30])
    };
    assert_eq!((0..81).filter(is_inked).collect::<HashSet<_>>(), letters);
}

#[test]
fn what_cannot_be_spelled_is_refused_and_nothing_is_written() {
    assert!(
        matches!(spelled(&square(3, 1, 0), "ABCD", Format::Svg), Err(error) if error.kind() == ErrorKind::Invalid && error.to_string().contains("needs 4 cells, and the route has room for 3"))
    );
    let folder = tempfile::tempdir().unwrap();
    for (line, cause) in [
        ("generate --spell \u{10fffd}", "U+10FFFD"),
        ("book --count 2 --size 5 --seed 1 --spell ABCDEFGHIJKLMNOPQRSTUVWXYZ", "the text needs 26"),
    ] {
        let failed = run(folder.path(), &format!("{line} -o m.pdf"));
        assert!(failed.code == 2 && failed.err.contains(cause), "{}", failed.err);
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}
