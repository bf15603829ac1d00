//! What the page asks about a maze, so that it needs no knowledge of mazes itself.

use serde_json::{Value, json};

use super::query::Query;
use super::{Response, limits};
use crate::base::error::{Blame, Result, invalid};
use crate::draw::{Frame, Style};

use crate::base::option::{shown, switch};
use crate::grid::Graph;
use crate::recipe::Recipe;
use crate::recipe::fields::FIELDS;
use crate::saved::Indexes;
use crate::solve::Solver;
use crate::write::Format;

/// A maze's choices and measurements, how each solver fares, and the board to play on: where each
/// cell lies in the default picture, and which cells are one step from it.
pub(super) fn describe(query: &Query) -> Result<Response> {
    let options = query.options(super::routes::ABOUT)?;
    let id = options.text("id").ok_or_else(|| invalid!("there is no id; add ?id=ID")).blame("id")?;
    let recipe = limits::check_id(id).and_then(|()| id.parse::<Recipe>()).blame("id")?;
    limits::check_recipe(&recipe).blame("id")?;
    let maze = recipe.generate()?;
    let (analysis, frame, grid) =
        (maze.analyze()?, Frame::new(maze.grid.spec, &Style::default())?, maze.grid.as_ref());
    let solvers = Solver::ALL.iter().map(|&solver| {
        maze.solve(solver).map(
            |search| json!({ "name": solver.name(), "steps": search.steps(), "visited": search.visited() }),
        )
    });
    let summary = json!({
        "id": maze.id(),
        "shape": recipe.shape.name(),
        "width": maze.size().width,
        "height": maze.size().height,
        "seed": recipe.seed.to_string(),
        "cells": analysis.cells,
        "deadEnds": analysis.dead_ends,
        "steps": analysis.solution_steps,
        "difficulty": analysis.difficulty,
        "solvers": solvers.collect::<Result<Vec<_>>>()?,
        "cellSize": frame.cell,
        "pictureSize": [frame.size.width, frame.size.height],
        "options": options_of(&recipe),
        "notes": super::response::spelled(&recipe.notices(&maze)),
    });
    let indexes = Indexes::new(grid);
    let point = |cell| <(f64, f64)>::from(frame.place(grid.tiling().center(cell)));
    let ways = |cell| {
        grid.open_sides(cell, &maze.passages).map(|side| indexes.of(grid.across(cell, side))).collect()
    };
    let (keys, locks) = indexes.of_locks(&maze);
    let about = About {
        keys,
        locks,
        summary,
        points: grid
            .cells()
            .map(point)
            .map(|(x, y)| [x, y].map(|length| (length * 10.0).round() as f32 / 10.0))
            .collect(),
        ways: grid.cells().map(ways).collect(),
        under: grid.cells().filter(|&cell| grid.cell(cell).under).map(|cell| indexes.of(cell)).collect(),
        links: grid
            .links()
            .filter(|&(cell, side, _)| maze.is_open(cell, side))
            .map(|(cell, side, kind)| (indexes.of(cell), indexes.of(grid.across(cell, side)), kind.name()))
            .collect(),
        start: maze.start.map(|end| indexes.of_end(&end)),
        goals: maze.goals.iter().map(|end| indexes.of_end(end)).collect(),
    };
    Ok(Response::ok(Format::Json.media_type(), serde_json::to_vec(&about).map_err(std::io::Error::from)?))
}

#[derive(serde::Serialize)]
struct About {
    #[serde(flatten)]
    summary: Value,
    points: Vec<[f32; 2]>,
    ways: Vec<Vec<usize>>,
    under: Vec<usize>,
    links: Vec<(usize, usize, &'static str)>,
    keys: Vec<usize>,
    locks: Vec<[usize; 2]>,
    start: Option<usize>,
    goals: Vec<usize>,
}

/// The options that give this recipe, so that a page can show what a bare ID stands for.
fn options_of(recipe: &Recipe) -> Value {
    let size = recipe.dimensions();
    let goals: Vec<String> = recipe.ends.goals.iter().map(ToString::to_string).collect();
    let options = [
        ("shape", shown(Some(recipe.shape))),
        (
            "size",
            if recipe.shape.has_rows() { shown(Some(size)) } else { shown(Some(size.height)) }
                .filter(|_| recipe.any_mask().is_none()),
        ),
        ("algorithm", shown(Some(recipe.algorithm))),
        ("seed", shown(Some(recipe.seed))),
        ("mask-of", shown(recipe.any_mask().and(Some(recipe)))),
        ("reveal", switch(recipe.hidden.is_some())),
        // A flow is a tour unless it says otherwise.
        (
            "route",
            shown((recipe.shape == crate::Shape::Flow && !recipe.is_tour()).then_some(crate::Routing::Plain)),
        ),
        ("ends", shown(recipe.ends.placement)),
        ("start", shown(recipe.ends.start)),
        ("goal", (!goals.is_empty()).then(|| goals.join("\n"))),
    ];
    let fields = FIELDS.iter().map(|field| (field.row.name, (field.get)(recipe)));
    options.into_iter().chain(fields).filter_map(|(name, value)| Some((name, value?))).collect()
}
