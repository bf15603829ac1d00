//! The cover, as one page: the back, the spine and the front, with bleed all round.

mod adults;
mod back;
mod children;
mod parts;

use kurbo::{Point, Rect, Shape};

use self::parts::Cover;
use super::Book;
use super::layout::Layout;
use super::leaves::Proofs;
use super::miniature::showpiece;
use super::numbered::Numbered;
use super::trim::BLEED;
use crate::base::error::Result;
use crate::base::notice::{Notice, notice};
use crate::draw::Color;
use crate::draw::paper::INCH;
use crate::media::font::composed;
use crate::media::fonts::{Face, Fonts, SMALLEST_TYPE};
use crate::media::line::Align;
use crate::write::pdf::{Page, PdfDocument};

/// A thinner book has no words on its spine.
const LEAST_PAGES_FOR_SPINE: usize = 80;
/// The spine's words keep this far from each fold.
const CLEAR_OF_FOLD: f64 = INCH / 16.0;

pub(super) fn print(
    book: &Book,
    layout: &Layout,
    puzzles: &[Numbered],
    notices: &mut Vec<Notice>,
    proofs: Option<&mut Proofs>,
) -> Result<Vec<u8>> {
    let back = Rect::from_origin_size((BLEED, BLEED), layout.page);
    let front = back.with_origin((back.x1 + layout.stock.spine(layout.leaves.len()), BLEED));
    let Some(showpiece) = showpiece(puzzles, layout.is_for_children()) else { return Ok(Vec::new()) };
    let ground = match book.cover_color {
        Some(color) => color.over(Color::WHITE),
        None if layout.is_for_children() => children::ground(showpiece),
        None => adults::ground(book.title.as_deref()),
    };
    let cover = Cover {
        book,
        layout,
        puzzles,
        showpiece,
        ground,
        back,
        front,
        scale: layout.page.min_side() / (8.5 * INCH),
    };
    // Large print is for the inside.
    let fonts = Fonts { smallest: SMALLEST_TYPE, ..layout.wording.fonts.clone() };
    let mut document = PdfDocument::new(&fonts, Color::WHITE);
    let proof = document.page_and_proof(cover.whole(), None, proofs.is_some(), |page| {
        let has_art = if layout.is_for_children() {
            children::front(&cover, page)?
        } else {
            adults::front(&cover, page)?
        };
        back::print(&cover, page, has_art)?;
        spine(&cover, page, notices)
    })?;
    proofs.into_iter().zip(proof).for_each(|(proofs, svg)| proofs.push((None, svg)));
    document.finish()
}

/// The title and the author, reading down. They are measured by their ink, accents and all.
fn spine(cover: &Cover, page: &mut Page, notices: &mut Vec<Notice>) -> Result<()> {
    let spine = Rect { x0: cover.back.x1, x1: cover.front.x0, ..cover.whole() };
    let words =
        [cover.title(), cover.book.author.as_deref()].into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
    let line =
        page.fonts.line(&composed(&words.replace("\\n", " ").replace(['\n', '\r'], " ")), Face::Bold)?;
    if cover.layout.leaves.len() < LEAST_PAGES_FOR_SPINE || words.trim().is_empty() {
        return Ok(());
    }
    let ink = line
        .outline()?
        .bounding_box()
        .inset(line.runs.iter().map(|run| run.cut.thickening / 2.0).fold(0.0, f64::max));
    let longest = cover.safe(cover.front).height() / line.width;
    let size = ((spine.width() - 2.0 * CLEAR_OF_FOLD) / ink.height()).min(longest).min(26.0);
    if size < SMALLEST_TYPE {
        notices.push(notice!(
            Shortfall,
            "the spine is too thin for words of 7 points, so it is blank; a title needs about 100 pages"
        ));
        return Ok(());
    }
    page.pen().fill(&spine, cover.ground)?;
    page.turned(spine.center(), |page| {
        Ok(page.pen().text(
            line.placed(size, Point::new(0.0, -size * ink.center().y), Align::CENTER),
            cover.on_ground(),
        )?)
    })
}
