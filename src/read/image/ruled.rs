//! A picture as a square grid or as tiles, if it is one.

use super::backdrop::NEAR;
use super::ink::{LIGHT_WALLS, Scan};
use super::ruling::Ruling;
use super::scale::zoomed_pixel;
use super::{exact_tiles, find_grid, grid_tokens, ground, pale_walls, survey};
use crate::base::bitmap::Bitmap;
use crate::base::error::Result;
use crate::base::notice::{Notice, notice};
use crate::grid::Cell;
use crate::maze::{Ends, Unit};
use crate::media::decode::Pixels;
use crate::read::draft::{DefaultEnds, Draft};
use crate::read::hints::Hints;
use crate::read::lattice::Lattice;
use crate::read::marks::Marks;
use crate::read::tile_grid::TileGrid;

/// Up to this size each way, a picture with no lines to speak of is taken for tiles.
const ICON: usize = 32;
/// In cells. A pixel that is further out is moved through the outer wall, unless there is a door.
const ON_THE_OUTER_WALL: f64 = 0.75;
/// In tiles. In a smaller maze, a corridor may run all round and pass for a light outer wall.
const LEAST_LIGHT_SIDE: usize = 13;
/// What lies beside a maze may be another, if it has this share of its lines.
const RIVAL_SHARE: f64 = 0.7;

pub(super) const TOKENS_FOR_ENDS: &str = "marks were taken for ends, and not the two gaps in the outer wall; give `start` and `goal` to change that, or check it";
pub(super) const MORE_BESIDE: &str =
    "there may be another maze beside the one that was read; to read that one, crop the picture to it";

pub(super) struct Ruled {
    pub draft: Draft,
    pub ruling: Ruling,
    pub scan: Scan,
    /// Whether its cells are so small and soft that they may have been misread.
    pub is_blurred: bool,
}

impl Ruled {
    /// Notes the cells at some `ends`, in the file's pixels. `zoom` is how many of the picture's one of those is.
    pub fn point_at(&mut self, ends: &Ends, zoom: f64) {
        let Self { draft, ruling, .. } = self;
        let cell = |end: Cell| ruling.cell(zoomed_pixel(end, zoom));
        for (role, end) in ends.named() {
            let (beyond, side) = ruling.beyond(zoomed_pixel(end, zoom));
            if beyond <= ON_THE_OUTER_WALL {
                continue;
            }
            let (cell, unit) = (cell(end), draft.maze.unit);
            let mut doors = draft.maze.fixed_gaps.iter().flatten();
            let is_at_a_door = doors.any(|&(slot, own)| own == side && draft.is_at(&[slot], cell));
            let words =
                format!("the {role} {end}px is outside the maze, and was moved to the nearest {unit}");
            if !is_at_a_door || beyond > NEAR {
                draft.notices.push(notice!(Doubtful, "{words}; check it"));
            } else if beyond > 1.0 {
                draft.notices.push(notice!(Assumed, "{words}"));
            }
        }
        draft.point_at(ends.clone().map(cell), NEAR);
    }

    fn is_walled_maze(&self) -> bool {
        ground::is_walled_maze(&self.ruling.tiles(&self.scan.walls))
    }
}

/// `marks` are those that the file names. Tiles that are no maze with dark walls are also tried with light ones.
pub(super) fn read(
    pixels: &Pixels,
    marks: Option<Marks>,
    hints: Hints,
    is_photo: bool,
) -> Result<Option<Ruled>> {
    let read = |has_light_walls, marks| {
        Scan::of(pixels, has_light_walls)
            .map_or(Ok(None), |scan| of_scan(pixels, scan, marks, hints, is_photo))
    };
    let is_known = marks.is_some() || hints.has_light_walls().is_some();
    let first = read(hints.has_light_walls(), marks)?;
    let is_tiles = |grid: &Ruled| grid.draft.maze.unit == Unit::Tile;
    if is_known || first.as_ref().is_none_or(|grid| !is_tiles(grid) || grid.is_walled_maze()) {
        return Ok(first);
    }
    let is_large = |grid: &Ruled| grid.draft.maze.size().longer_side() as usize >= LEAST_LIGHT_SIDE;
    let light = read(Some(true), None).unwrap_or(None);
    Ok(light.filter(|grid| is_tiles(grid) && is_large(grid) && grid.is_walled_maze()).or(first))
}

fn of_scan(
    pixels: &Pixels,
    scan: Scan,
    marks: Option<Marks>,
    hints: Hints,
    is_photo: bool,
) -> Result<Option<Ruled>> {
    let (ink, has_named_marks) = (&scan.walls, marks.is_some());
    let Some(all) = ink.bounds().filter(|_| hints.unit.is_some() || !survey::is_speckled(ink)) else {
        return Ok(None);
    };
    let widths @ (wall, corridor) = survey::usual_widths(ink);
    let exact = if has_named_marks { Some(Ruling::of_pixels(all)) } else { exact_tiles::find(&scan) };
    let bounds = exact.is_none().then(|| survey::main_bounds(ink, widths)).flatten();
    let cells = bounds
        .filter(|_| hints.unit != Some(Unit::Tile))
        .and_then(|bounds| find_grid::find_cells(ink, bounds, wall, corridor))
        // In a photograph, any frame would pass for a grid of one cell.
        .filter(|(ruling, _)| {
            !is_photo || ruling.columns.len().min(ruling.rows.len()) >= find_grid::FEWEST_ACROSS
        });

    let (mut draft, ruling) = if let Some((ruling, lattice)) = cells {
        (as_cells(pixels, &scan, &ruling, lattice)?, ruling)
    } else {
        let is_asked = hints.unit == Some(Unit::Tile);
        let found = exact.or_else(|| scaled_tiles(ink, bounds?, widths, is_asked, is_photo)).or_else(|| {
            (is_asked || is_one_pixel_a_tile(ink, all, is_photo)).then(|| Ruling::of_pixels(all))
        });
        let Some(ruling) = found else { return Ok(None) };
        let mut walls = ruling.tiles(ink);
        if hints.unit.is_none() && walls.count() == walls.width * walls.height {
            return Ok(None);
        }
        let marks =
            marks.or_else(|| ruling.marks(&scan)).or_else(|| grid_tokens::lift(pixels, &ruling, &mut walls));
        let draft =
            TileGrid { walls, marks: marks.unwrap_or_default() }.into_draft("a picture of tiles", hints)?;
        (draft, if hints.unit == Some(Unit::Cell) { ruling.every_other() } else { ruling })
    };
    draft.notices.extend(
        (scan.is_light_on_dark && hints.has_light_walls().is_none())
            .then(|| notice!(Assumed, "{LIGHT_WALLS}")),
    );
    draft.notices.extend(
        bounds.filter(|&bounds| has_as_much_beside(ink, bounds)).map(|_| notice!(Assumed, "{MORE_BESIDE}")),
    );
    draft.doubt_of_marks = doubt_of_patches(&draft).filter(|_| !has_named_marks);
    if draft.gaps.len() == 1 {
        draft.default_ends = DefaultEnds::Center;
    }
    Ok(Some(Ruled { draft, is_blurred: !scan.is_crisp && !ruling.is_wide(), ruling, scan }))
}

fn as_cells(pixels: &Pixels, scan: &Scan, ruling: &Ruling, mut lattice: Lattice) -> Result<Draft> {
    const KIND: &str = "a picture of a square grid";
    let tokens = || grid_tokens::find(pixels, ruling, &Bitmap::new(0, 0));
    lattice.marks = ruling.marks(scan).or_else(tokens).unwrap_or_default();
    let mut with_pale = lattice.clone();
    let has_pale = pale_walls::add(&mut with_pale, ruling, &scan.tinted) > 0;
    // Pale lines that shut off part of the maze are more likely a watermark than walls.
    let whole = has_pale
        .then(|| with_pale.into_draft(KIND))
        .transpose()?
        .filter(|draft| draft.maze.unreachable().cell_count() == 0);
    let verdict = if whole.is_some() { "taken for walls too" } else { "not taken for walls" };
    let mut draft = whole.map_or_else(|| lattice.into_draft(KIND), Ok)?;
    // A mark in a door of a ragged outline may lie just outside it.
    for cell in draft.marks.starts.iter_mut().chain(&mut draft.marks.goals) {
        *cell = draft.maze.nearest_cell(*cell);
    }
    draft.notices.extend(
        has_pale.then(|| notice!(Doubtful, "some pale lines between the cells were {verdict}; check it")),
    );
    Ok(draft)
}

/// Why the patches that were taken for marks may be only decoration.
fn doubt_of_patches(draft: &Draft) -> Option<Notice> {
    let Draft { marks: Marks { starts, goals }, gaps, .. } = draft;
    let is_at_a_gap = |&cell: &Cell| gaps.iter().any(|gap| draft.is_at(gap, cell));
    if gaps.len() == 2 && !starts.iter().chain(goals).all(is_at_a_gap) {
        return Some(notice!(Doubtful, "{TOKENS_FOR_ENDS}"));
    }
    (goals.len() > 1 && !goals.iter().all(is_at_a_gap)).then(|| {
        notice!(Doubtful, "each red patch was taken for a goal; give `goal` to change that, or check it")
    })
}

/// Tiles of several pixels, whose edges may be soft.
fn scaled_tiles(
    ink: &Bitmap,
    bounds: [usize; 4],
    (wall, corridor): (usize, usize),
    is_asked: bool,
    is_photo: bool,
) -> Option<Ruling> {
    let is_a_maze = |ruling: &Ruling| {
        let tiles = ruling.tiles(ink);
        let is_clear = ruling.is_wide() || survey::is_walled(&tiles, [0, 0, tiles.width, tiles.height]);
        is_clear && survey::has_pixel_corridors(&tiles) && (!is_photo || survey::is_mostly_corridor(&tiles))
    };
    let could_be_tiles = wall >= 2 && wall.abs_diff(corridor) <= (wall / 3).max(2);
    (could_be_tiles || is_asked)
        .then(|| find_grid::find_tiles(ink, bounds, wall.min(corridor)))?
        .filter(|ruling| is_asked || is_a_maze(ruling))
}

/// A JPEG softens such tiles, but leaves them an outer wall on the picture's own lines.
fn is_one_pixel_a_tile(ink: &Bitmap, all: [usize; 4], is_photo: bool) -> bool {
    all[2].max(all[3]) <= ICON || !is_photo && survey::has_pixel_corridors(ink) && survey::is_walled(ink, all)
}

/// Whether there is nearly as much line outside a box as in it. Solid ink has few edges, and so counts for little.
fn has_as_much_beside(ink: &Bitmap, [left, top, width, height]: [usize; 4]) -> bool {
    let mut edges = [0_usize; 2];
    for (x, y) in ink.points().filter(|&(x, y)| !ink.get(x + 1, y) || !ink.get(x, y + 1)) {
        edges[usize::from((left..left + width).contains(&x) && (top..top + height).contains(&y))] += 1;
    }
    edges[0] as f64 > RIVAL_SHARE * edges[1] as f64
}
