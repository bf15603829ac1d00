//! The back of a cover: the blurb, some of the puzzles, and the place for the barcode.

use kurbo::{Point, Rect, Size};

use super::parts::Cover;
use crate::base::error::Result;
use crate::draw::Color;
use crate::draw::paper::INCH;
use crate::draw::story::wording::CREDIT;
use crate::media::fonts::{Face, SMALLEST_TYPE, TextStyle};
use crate::media::line::Align;
use crate::write::pdf::Page;

/// The printer puts its barcode here: at the foot of the back, by the spine, a quarter of an inch in.
const BARCODE: Size = Size::new(2.0 * INCH, 1.2 * INCH);

/// `has_art` says whether the front needs Twemoji's credit.
pub(super) fn print(cover: &Cover, page: &mut Page, mut has_art: bool) -> Result<()> {
    let Cover { book, layout, puzzles, back, scale, .. } = *cover;
    let barcode = Rect::from_origin_size(
        Point::new(back.x1, back.y1) - BARCODE.to_vec2() - (0.25 * INCH, 0.25 * INCH),
        BARCODE,
    );
    page.pen().fill(&barcode, Color::WHITE)?;

    let (safe, gap) = (cover.safe(back), 20.0 * scale);
    let text =
        book.blurb.as_deref().or(book.instructions.as_deref()).or(layout.label("blurb")).unwrap_or_default();
    let (style, color) = if layout.is_for_children() {
        (TextStyle(Face::Bold, 20.0), cover.dark())
    } else {
        (TextStyle(Face::Regular, 19.0), cover.on_ground())
    };
    let share = if text.len() > 500 { 0.45 } else { 0.27 };
    let blurb =
        cover.fit(page, text, "blurb", style, Size::new(safe.width() - 2.0 * gap, share * safe.height()))?;
    let box_of_blurb = Rect { y1: safe.y0 + blurb.height() + 2.0 * gap, ..safe };
    if layout.is_for_children() && !blurb.lines.is_empty() {
        cover.card(page, box_of_blurb)?;
    }
    page.paragraph(&blurb, color, Point::new(safe.center().x, safe.y0 + gap), Align::CENTER)?;

    let room = Rect { y0: box_of_blurb.y1 + gap, y1: barcode.y0 - gap, ..safe };
    // A scene is about square, and any other puzzle is upright like its page.
    let columns = if cover.showpiece.style.is_scene() { 2 } else { 3 };
    let size = Size::new((room.width() + gap) / columns as f64 - gap, (room.height() - gap) / 2.0);
    let shown = puzzles.len().min(2 * columns);
    for place in (0..shown).filter(|_| size.min_side() > 3.0 * gap) {
        // They are spread over the book. Scenes alternate between two kinds, and both should show.
        let index = (2 * place + 1) * puzzles.len() / (2 * shown);
        let index =
            if puzzles.len() > 2 * shown { (index & !1) + usize::from(place % 3 == 0) } else { index };
        let step =
            ((size.width + gap) * (place % columns) as f64, (size.height + gap) * (place / columns) as f64);
        has_art |= cover.sample(
            page,
            &puzzles[index.min(puzzles.len() - 1)],
            Rect::from_origin_size(room.origin() + step, size),
        )?;
    }
    if has_art {
        let room = Size::new(barcode.x0 - safe.x0 - 8.0, 0.9 * INCH);
        let credit =
            page.fonts.fit(&layout.wording.credit(CREDIT), TextStyle(Face::Regular, SMALLEST_TYPE), room)?;
        let color = if layout.is_for_children() { Color::WHITE } else { cover.on_ground() };
        page.paragraph(&credit, color, Point::new(safe.x0, safe.y1 - credit.height()), Align::LEFT)?;
    }
    Ok(())
}
