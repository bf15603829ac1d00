//! Every released flag, route, name and JSON key. Lines are only ever added, here and in `tests/released.tsv`.

use std::fmt::Display;
use std::fs;
use std::str::FromStr;

use mazewright::{Algorithm, ColorBy, Format, Paper, Placement, Recipe, Shape, Solver, Unit, respond};
use serde_json::Value;

use crate::common::run;

/// Each line is a command or a request, and after a tab, the keys that its JSON must have.
#[test]
fn every_released_flag_route_and_key_still_works() {
    let (folder, id) = (tempfile::tempdir().unwrap(), Recipe::new().size(5).to_string());
    let files: [(&str, &[u8]); 4] = [
        ("tiles.txt", b"#####\n#   #\n# # #\n#   #\n### #\n"),
        ("split.txt", b"#####\n#S#G#\n#####\n"),
        ("ids.txt", id.as_bytes()),
        ("font.ttf", dejavu::serif::regular()),
    ];
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    for line in include_str!("../released.tsv").lines() {
        let (request, keys) = line.split_once('\t').unwrap_or((line, ""));
        let request = request.replace("ID", &id);
        let answer = if request.starts_with('/') {
            let response = respond(&request, &[]);
            let body = String::from_utf8_lossy(&response.body).into_owned();
            assert_eq!(response.status == 200, !keys.contains("error"), "{request}: {body}");
            body
        } else {
            let ran = run(folder.path(), &request);
            assert_eq!(ran.code, i32::from(request.contains("split.txt")), "{request}: {}", ran.err);
            ran.out
        };
        for key in keys.split_whitespace() {
            let json: Value = serde_json::from_str(&answer).unwrap();
            assert!(json.pointer(&format!("/{}", key.replace('.', "/"))).is_some(), "{request} lacks {key}");
        }
    }
}

/// In each group, the first word is a name and the others are its aliases.
fn check_names<T: FromStr<Err = mazewright::Error> + Display>(groups: &str) {
    for group in groups.split(", ") {
        let name = group.split(' ').next().unwrap();
        for spelling in group.split(' ').flat_map(|spelling| [spelling.to_owned(), spelling.to_uppercase()]) {
            assert_eq!(spelling.parse::<T>().unwrap().to_string(), name);
        }
    }
}

#[test]
fn every_released_name_and_alias_still_means_the_same() {
    check_names::<Algorithm>(
        "backtracker dfs recursive-backtracker depth-first, division recursive-division, kruskal kruskals, \
         prim prims, wilson wilsons, aldous-broder, hunt-and-kill, growing-tree, eller ellers, sidewinder, \
         binary-tree, blobby",
    );
    check_names::<Shape>(
        "square rectangle orthogonal, hex hexagon sigma, triangle delta, circle round polar theta",
    );
    check_names::<Solver>(
        "bfs breadth-first, dfs depth-first, astar a*, dead-end-fill dead-end-filling, wall-follower, tremaux trémaux",
    );
    check_names::<Format>("text txt, ascii, blocks, csv, svg, html htm, png, pbm, pdf, json, tmx");
    check_names::<Placement>("corners, farthest furthest, longest, center centre, random");
    check_names::<Unit>("cell cells, tile tiles, pixel pixels");
    check_names::<Paper>("a4, letter us-letter, a5, a3, legal");
    check_names::<ColorBy>("depth, distance");
}
