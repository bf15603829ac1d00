//! A large sheet, cut into pages that an office printer takes.

use kurbo::{Point, Rect, Size, Vec2};

use super::{Page, PdfDocument};
use crate::base::error::{Result, too_large};
use crate::draw::paper::MILLIMETER;
use crate::draw::{Color, Paper};
use crate::media::fonts::{Face, TextStyle};
use crate::media::line::Align;

/// What a printer may leave blank, and where the marks go.
const MARGIN: f64 = 10.0 * MILLIMETER;
/// The strip that two neighbouring pages both show.
const OVERLAP: f64 = 10.0 * MILLIMETER;
const MARK: f64 = 4.0 * MILLIMETER;
const MAX_PAGES: u32 = 400;

/// Adds the pages that show an `area` of what is drawn, row by row.
pub(super) fn print(
    document: &mut PdfDocument,
    area: Rect,
    paper: Paper,
    draw: impl Fn(&mut Page) -> Result<()>,
) -> Result<()> {
    let counts = |shown: Size| {
        [(area.width(), shown.width), (area.height(), shown.height)]
            .map(|(whole, part)| ((whole - OVERLAP) / (part - OVERLAP)).ceil().max(1.0) as u32)
    };
    let upright = paper.size() - Size::new(2.0 * MARGIN, 2.0 * MARGIN);
    let shown = std::cmp::min_by_key(upright, Size::new(upright.height, upright.width), |&shown| {
        counts(shown).iter().product::<u32>()
    });
    let ([columns, rows], step) = (counts(shown), shown - Size::new(OVERLAP, OVERLAP));
    if columns * rows > MAX_PAGES {
        return Err(too_large!(
            "{} pages are past a poster's limit of {MAX_PAGES}; use larger pages or a smaller `paper`",
            columns * rows
        )
        .blame("poster"));
    }
    let offset =
        |column: u32, row: u32| Vec2::new(f64::from(column) * step.width, f64::from(row) * step.height);
    let first = area.center() - (offset(columns - 1, rows - 1) + shown.to_vec2()) / 2.0;
    // The sheet is drawn once, and each page shows a part of it.
    let mut whole = None;
    for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        let part = Rect::from_origin_size(first + offset(column, row), shown);
        document.page_and_proof(part.inset(MARGIN), None, false, |page| {
            let graphic = whole.take().map_or_else(|| page.graphic(&draw), Ok)?;
            page.show(&graphic, part);
            whole = Some(graphic);
            let name = format!(
                "{} / {}   ({}, {})",
                row * columns + column + 1,
                rows * columns,
                row + 1,
                column + 1
            );
            page.text(
                &name,
                TextStyle(Face::Regular, 8.0),
                Color::BLACK,
                Point::new(part.center().x, part.y1 + MARK),
                Align::CENTER,
            )?;
            draw_marks(page, part, [column + 1 < columns, row + 1 < rows])
        })?;
    }
    Ok(())
}

/// Marks in the margin: for cutting at each corner, and where the next page to the right and the one below are glued on.
fn draw_marks(page: &mut Page, part: Rect, [has_right, has_below]: [bool; 2]) -> Result<()> {
    let mut marks = kurbo::BezPath::new();
    let mut mark = |from: Point, way: Vec2| {
        marks.move_to(from + way * (0.25 * MARK));
        marks.line_to(from + way * (1.25 * MARK));
    };
    for x in [part.x0, part.x1].into_iter().chain(has_right.then_some(part.x1 - OVERLAP)) {
        mark(Point::new(x, part.y0), Vec2::new(0.0, -1.0));
        mark(Point::new(x, part.y1), Vec2::new(0.0, 1.0));
    }
    for y in [part.y0, part.y1].into_iter().chain(has_below.then_some(part.y1 - OVERLAP)) {
        mark(Point::new(part.x0, y), Vec2::new(-1.0, 0.0));
        mark(Point::new(part.x1, y), Vec2::new(1.0, 0.0));
    }
    Ok(page.pen().stroke(&marks, 0.5, Color::BLACK)?)
}
