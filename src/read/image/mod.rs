//! Mazes in pictures. A grid is recovered where there is one; any other drawing is its pixels.

mod backdrop;
mod embedded;
mod find_grid;
mod freehand;
mod ink;
mod ruling;
mod survey;

pub(super) use backdrop::Backdrop;

use self::ink::Scan;
use self::ruling::Ruling;
use super::draft::Draft;
use super::hints::Hints;
use super::marks::Marks;
use super::tile_grid::TileGrid;
use crate::base::bitmap::Bitmap;
use crate::base::error::{Result, invalid};
use crate::grid::Cell;
use crate::maze::Unit;
use crate::media::decode;
use crate::saved::open::unpack;
use crate::write::pbm::ENDS_COMMENT;

/// Up to this size each way, a picture with no lines to speak of is taken for tiles.
const ICON: usize = 32;

pub(super) fn read(bytes: &[u8], hints: Hints) -> Result<Draft> {
    let found = if hints.invert || hints.unit.is_some_and(|unit| unit != Unit::Cell) {
        None
    } else {
        embedded::find(bytes)
    };
    if let Some(embedded::Embedded::Fresh(text)) = &found {
        return Ok(Draft::saved(unpack(text)?, "mazewright PNG"));
    }
    let pixels = decode::picture(bytes)?;
    let ink = Scan::of(&pixels, hints.invert)?;
    let (mut draft, ruling) = interpret(&ink, bytes, hints)?;
    if ink.is_light_on_dark && !hints.invert {
        draft.notices.push("the light lines were taken for the walls, and the dark for the floor".to_owned());
    }
    if draft.maze.unit == Unit::Pixel || bytes.starts_with(b"\xff\xd8") {
        draft.backdrop = Some(Backdrop { pixels: pixels.0, ink: ink.walls, ruling });
    }
    if found.is_some() {
        draft.notices.push(
            "the picture has changed since it was made, so it is read by its pixels and not its ID"
                .to_owned(),
        );
    }
    Ok(draft)
}

fn interpret(ink: &Scan, bytes: &[u8], hints: Hints) -> Result<(Draft, Option<Ruling>)> {
    let not_a_maze = || invalid!("no maze was found in this picture; it needs clear walls on a plain ground");
    let all = ink
        .walls
        .bounds()
        .filter(|_| hints.unit.is_some() || !survey::is_speckled(&ink.walls))
        .ok_or_else(not_a_maze)?;
    let (wall, corridor) = survey::usual_widths(&ink.walls);

    let tiles = |ruling: Ruling| {
        let walls = Bitmap::from_fn(ruling.columns.len(), ruling.rows.len(), |x, y| {
            ruling.is_inked(&ink.walls, x, y)
        });
        let marks = commented_ends(bytes).unwrap_or_else(|| ruling.marks(ink));
        let draft = TileGrid { walls, marks }.into_draft("a picture of tiles", hints)?;
        Ok((draft, Some(if hints.unit == Some(Unit::Cell) { ruling.every_other() } else { ruling })))
    };
    if hints.unit != Some(Unit::Pixel)
        && (survey::has_pixel_corridors(&ink.walls) || commented_ends(bytes).is_some())
    {
        return tiles(Ruling::pixels(all));
    }
    let bounds = survey::main_bounds(&ink.walls, (wall, corridor)).ok_or_else(not_a_maze)?;
    if hints.unit != Some(Unit::Pixel) {
        let cells = find_grid::find_cells(&ink.walls, bounds, wall, corridor)
            .filter(|_| hints.unit != Some(Unit::Tile));
        if let Some((ruling, mut lattice)) = cells {
            lattice.marks = ruling.marks(ink);
            return Ok((lattice.into_draft("a picture of a square grid")?, Some(ruling)));
        }
        let could_be_tiles =
            wall >= 2 && wall.abs_diff(corridor) <= (wall / 3).max(2) || hints.unit == Some(Unit::Tile);
        if could_be_tiles && let Some(ruling) = find_grid::find_tiles(&ink.walls, bounds, wall.min(corridor))
        {
            return tiles(ruling);
        }
        if hints.unit == Some(Unit::Tile) || all[2].max(all[3]) <= ICON {
            return tiles(Ruling::pixels(all));
        }
    }
    Ok((freehand::read(ink, bounds)?.ok_or_else(not_a_maze)?, None))
}

/// The ends that our own PBM names in its header.
fn commented_ends(bytes: &[u8]) -> Option<Marks> {
    let comment = bytes.strip_prefix(b"P4\n")?.strip_prefix(ENDS_COMMENT.as_bytes())?;
    let line = str::from_utf8(comment.split(|&byte| byte == b'\n').next()?).ok()?;
    let cells = line.split_whitespace().map(|cell| cell.parse().ok()).collect::<Option<Vec<Cell>>>()?;
    let (start, goals) = cells.split_first()?;
    Some(Marks { starts: vec![*start], goals: goals.to_vec() })
}
