//! Fitting cells wholly inside a picture, so that the picture can be drawn round them.
//!
//! Where the picture lies follows from it and the grid alone, so an ID needs nothing more.

use kurbo::{Point, TranslateScale, Vec2};

use crate::base::error::{Result, invalid};
use crate::grid::{Graph, Grid, Spec};
use crate::media::plates::Plates;

/// The radius that a tube needs round the middle of its cell, in cells.
const TUBE_ROOM: f64 = 0.4;
/// An ellipse round a face has some room to spare, so a tube may come nearer to it.
const FACE_ROOM: f64 = 0.25;
/// With less of a picture's shape than this open to tubes, the maze would be a few cells in one corner of it.
const LEAST_BROAD_SHARE: f64 = 0.25;

/// With more cells, it hardly matters where the grid lies.
const MOST_CELLS_TO_SHIFT: u64 = 5000;

/// From a picture's pixels to the plane of a grid. The picture is as large as the grid, and is shifted by
/// up to a third of a cell to where most cells fit.
pub(crate) fn art_placement(plates: &Plates, spec: Spec) -> TranslateScale {
    let (tiling, extent) = (spec.tiling(), spec.extent());
    let scale = (extent.width / plates.size.width).min(extent.height / plates.size.height);
    let centred = (extent - plates.size * scale).to_vec2() / 2.0;
    let placed = |shift: Vec2| TranslateScale::new(centred + shift, scale);
    if spec.size.area() > MOST_CELLS_TO_SHIFT {
        return placed(Vec2::ZERO);
    }
    let slots = (0..spec.size.area() as usize).filter_map(|index| tiling.slot(spec.size.cell(index)));
    let centers: Vec<Point> = slots.map(|slot| tiling.center(slot)).collect();
    // Of equally good shifts the last is taken, which is none.
    let thirds = [-1.0 / 3.0, 1.0 / 3.0, 0.0];
    let placements = thirds.into_iter().flat_map(|dy| thirds.map(|dx| placed(Vec2::new(dx, dy))));
    let count =
        |placement: &TranslateScale| centers.iter().filter(|&&at| holds_cell(plates, *placement, at)).count();
    placements.max_by_key(count).unwrap_or_default()
}

/// Whether the picture has room for a tube round the `center` of a cell.
fn holds_cell(plates: &Plates, placement: TranslateScale, center: Point) -> bool {
    plates.room_at(placement.inverse() * center) * placement.scale >= TUBE_ROOM
}

/// Whether a maze may have a cell there: the picture has room for it, and it is clear of the face.
pub(super) fn allows_cell(plates: &Plates, placement: TranslateScale, center: Point) -> bool {
    holds_cell(plates, placement, center)
        && !plates.is_on_face(placement.inverse() * center, FACE_ROOM / placement.scale)
}

/// With this share of its cells inside a picture, a maze was fitted to it. The rest are bridges.
pub(crate) const FITTED: f64 = 0.97;

/// The share of a grid's cells that lie inside the picture. It is all but 1 if they were fitted to that picture.
pub(crate) fn share_inside(plates: &Plates, grid: &Grid) -> f64 {
    let placement = art_placement(plates, grid.spec);
    let inside = grid.cells().filter(|&cell| holds_cell(plates, placement, grid.tiling().center(cell)));
    inside.count() as f64 / grid.cell_count().max(1) as f64
}

/// Whether any cell lies on the picture's face.
pub(crate) fn covers_face(plates: &Plates, grid: &Grid) -> bool {
    let to_pixels = art_placement(plates, grid.spec).inverse();
    grid.cells().any(|cell| plates.is_on_face(to_pixels * grid.tiling().center(cell), 0.0))
}

/// Refuses a picture that is too ragged or too thin for tubes, as a photograph is. `cell` is in its pixels.
pub(super) fn check_is_broad(plates: &Plates, cell: f64) -> Result<()> {
    let has_room =
        |&(x, y): &(usize, usize)| plates.room_at(Point::new(x as f64, y as f64)) >= TUBE_ROOM * cell;
    let share = plates.solid.points().filter(has_room).count() as f64 / plates.solid.points().count() as f64;
    if share < LEAST_BROAD_SHARE {
        let percent = (100.0 * share).round();
        return Err(invalid!(
            "only {percent}% of this picture's shape is broad enough for tubes; give a bold shape on a plain ground, a larger size or the style lines"
        ));
    }
    Ok(())
}
