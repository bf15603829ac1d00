//! The pages of a book that have no puzzle: the title page, the copyright page and the dividers.

use kurbo::{Point, Rect, Size};

use super::emblem::Emblem;
use super::layout::Layout;
use super::numbered::Numbered;
use super::{Book, Section};
use crate::base::error::Result;
use crate::draw::{Color, Frame, Pen};
use crate::media::fonts::Face;
use crate::media::line::Align;
use crate::write::pdf::Page;

/// The title comes down from the top and the rest up from the foot. A solved maze fills what is left between.
pub(super) fn title_page(page: &mut Page, book: &Book, layout: &Layout, emblem: &Emblem) -> Result<()> {
    let (body, texts, ink) = (layout.body(1), &layout.texts, book.style.wall_color);
    let (middle, space) = (body.center().x, 0.022 * body.height());
    let mut top = body.y0 + 0.05 * body.height();
    for paragraph in [&texts.title, &texts.subtitle].into_iter().flatten() {
        top = page.paragraph(paragraph, ink, Point::new(middle, top), Align::CENTER)? + space / 2.0;
    }
    let mut bottom = body.y1 - space;
    for paragraph in [&texts.instructions, &texts.author].into_iter().flatten() {
        bottom -= paragraph.height();
        page.paragraph(paragraph, ink, Point::new(middle, bottom), Align::CENTER)?;
        bottom -= space;
    }
    let room = Rect::new(body.x0, top + space, body.x1, bottom - space).inflate(-0.07 * body.width(), 0.0);
    if room.height() < 110.0 { Ok(()) } else { emblem.draw(page, room, [ink, ink.faded(0.5)], None) }
}

/// Small print, up from the foot.
pub(super) fn copyright_page(page: &mut Page, book: &Book, layout: &Layout) -> Result<()> {
    let body = layout.body(2);
    let room = Size::new(0.88 * body.width(), 0.2 * body.height());
    let fit = |text: Option<&str>, weight| {
        text.map(|text| page.fonts.fit(text, layout.face(weight, 10.0), room)).transpose()
    };
    let title = fit(book.title.as_deref().or(layout.labels.get("mazes")), Face::Bold)?;
    // One who gives a copyright line says all that there is to say of the rights.
    let owner = book.author.as_ref().map(|author| format!("© {author}"));
    let usual =
        [owner.as_deref(), layout.labels.get("rights")].into_iter().flatten().collect::<Vec<_>>().join("\n");
    let usual = fit(book.copyright.is_none().then_some(&usual), Face::Regular)?;
    let mut bottom = layout.foot();
    for paragraph in [&usual, &layout.texts.copyright, &title].into_iter().flatten() {
        bottom -= paragraph.height() + 6.0;
        page.paragraph(paragraph, book.style.wall_color, Point::new(body.center().x, bottom), Align::CENTER)?;
    }
    Ok(())
}

/// A section's title, the numbers of its puzzles, and the picture that its first one starts from.
pub(super) fn divider(
    page: &mut Page,
    layout: &Layout,
    body: Rect,
    ink: Color,
    section: &Section,
    (index, first): (usize, &Numbered),
) -> Result<()> {
    let title = page.fonts.fit(
        &section.title,
        layout.face(Face::Bold, 42.0),
        Size::new(0.88 * body.width(), 0.3 * body.height()),
    )?;
    let (middle, side) = (body.center(), 0.3 * body.size().min_side());
    if let Some(art) = &first.style.start_picture {
        let frame = Frame::UNSCALED;
        let mut pen = Pen::new(&frame, page);
        pen.picture(art, Rect::from_center_size(middle - (0.0, 0.7 * side + 30.0), (side, side)), ink)?;
        pen.flush()?;
    }
    let below = page.paragraph(&title, ink, middle - (0.0, 30.0), Align::CENTER)? + 12.0;
    page.rule(Point::new(middle.x - 60.0, below), 120.0, ink)?;
    let numbers = format!("{}–{}", index + 1, index + section.count);
    let words = layout
        .labels
        .numbered("mazes", &numbers)
        .filter(|_| section.count > 1)
        .or_else(|| layout.labels.numbered("maze", index + 1));
    page.text(
        &words.unwrap_or(numbers),
        layout.face(Face::Regular, 16.0),
        ink,
        Point::new(middle.x, below + 32.0),
        Align::CENTER,
    )
    .map(drop)
}
