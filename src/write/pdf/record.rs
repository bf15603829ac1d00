//! Where a solver records what was found: blanks for the letters of a spelling, and a box to tick for each thing.

use kurbo::{Affine, Point, Rect};

use super::{HAIRLINE, Page};
use crate::base::error::Result;
use crate::draw::{Brush, Frame, Pen, Scene, Spelling, Style};

/// In points: the height of a row, and the most that one blank takes of it.
const ROW: f64 = 36.0;
/// A longer text gets no blanks.
const MOST_BLANKS: usize = 30;
/// More things than this get two rows.
const THINGS_A_ROW: usize = 10;

/// The height that the record of a style takes, where there is this `width` for it.
pub(crate) fn height(style: &Style, width: f64) -> f64 {
    let rows = usize::from((1..=MOST_BLANKS).contains(&Spelling::length(style.spell.as_deref())))
        + (style.collect as usize).div_ceil(THINGS_A_ROW).min(2);
    rows as f64 * row_height(width)
}

fn row_height(width: f64) -> f64 {
    ROW.min(width / THINGS_A_ROW as f64)
}

/// Draws it from the top of `room`. With a route, the blanks are filled in.
pub(crate) fn draw(page: &mut Page, scene: &Scene, room: Rect) -> Result<()> {
    let (things, ink, row, mut top) =
        (scene.things, scene.style.wall_color, row_height(room.width()), room.y0);
    // The slots of one row. `widths` is a slot's width over its height.
    let mut places = |count: usize, widths: f64| {
        let pitch = (widths * row).min(room.width() / count as f64);
        let (left, middle) = (room.center().x - pitch * count as f64 / 2.0, top + 0.55 * row);
        top += row;
        (0..count).map(move |index| {
            Rect::from_center_size((left + pitch * (index as f64 + 0.5), middle), (pitch, pitch / widths))
        })
    };
    if let Some(spelling) = things.spelling.as_ref().filter(|spelling| spelling.text.len() <= MOST_BLANKS) {
        for (place, &symbol) in places(spelling.text.len(), 1.0).zip(&spelling.text) {
            let place = place.inset(-0.1 * place.width());
            page.rule(Point::new(place.x0, place.y1), place.width(), ink)?;
            if scene.route.is_some() {
                let fit = Affine::translate(place.center().to_vec2()) * Affine::scale(place.width() / 2.0);
                page.pen().fill(&(fit * &spelling.outlines[symbol]), scene.style.path_color)?;
            }
        }
    }
    let Some(art) = &things.item_picture else { return Ok(()) };
    let in_a_row = things.items.len().div_ceil(things.items.len().div_ceil(THINGS_A_ROW).min(2));
    for place in things.items.chunks(in_a_row).flat_map(|items| places(items.len(), 1.7)) {
        let (side, frame) = (place.height(), Frame::UNSCALED);
        let mut pen = Pen::new(&frame, page);
        pen.picture(
            art,
            Rect::from_center_size(place.center() - (0.3 * side, 0.0), (0.7 * side, 0.7 * side)),
            ink,
        )?;
        pen.flush()?;
        let tick = Rect::from_center_size(place.center() + (0.38 * side, 0.0), (0.42 * side, 0.42 * side));
        page.rectangle(tick, ink, Brush::Square(HAIRLINE))?;
    }
    Ok(())
}
