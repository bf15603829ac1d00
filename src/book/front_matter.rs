//! The pages of a book that have no puzzle to do: the title page, the copyright page and the dividers.

use kurbo::{Point, Rect, Size};

use super::layout::Layout;
use super::miniature::{Miniature, showpiece};
use super::numbered::Numbered;
use super::{Book, Section};
use crate::base::error::{Blame, Result};
use crate::draw::story::wording::CREDIT;
use crate::draw::{Color, Style};
use crate::media::fonts::Face;
use crate::media::line::Align;
use crate::media::paragraph::Paragraph;
use crate::write::pdf::Page;

/// In less height than this, a puzzle would be too small to show.
const LEAST_SHOWPIECE: f64 = 110.0;

/// The title comes down from the top and the rest up from the foot. One of the puzzles fills what is left between.
pub(super) fn title_page(page: &mut Page, book: &Book, layout: &Layout, puzzles: &[Numbered]) -> Result<()> {
    let (body, texts, ink) = (layout.body(1), &layout.texts, book.style.wall_color);
    let (middle, space) = (body.center().x, 0.022 * body.height());
    let shown = showpiece(puzzles, layout.is_for_children()).map(bare).transpose()?;
    let mut top = body.y0 + 0.05 * body.height();
    if let Some(title) = &texts.title {
        top = heading(page, title, Point::new(middle, top), ink, shown.as_ref())? + space / 2.0;
    }
    if let Some(subtitle) = &texts.subtitle {
        top = page.paragraph(subtitle, ink, Point::new(middle, top), Align::CENTER)? + space / 2.0;
    }
    let mut bottom = body.y1 - space;
    if let Some(words) = layout.label("belongs").filter(|_| layout.is_for_children()) {
        page.rule(Point::new(middle - 0.3 * body.width(), bottom), 0.6 * body.width(), ink)?;
        let words = page.fonts.fit(words, layout.face(Face::Bold, 17.0), Size::new(body.width(), 48.0))?;
        bottom -= 2.4 * space + words.height();
        page.paragraph(&words, ink, Point::new(middle, bottom), Align::CENTER)?;
        bottom -= space;
    }
    for paragraph in [&texts.instructions, &texts.author].into_iter().flatten() {
        bottom -= paragraph.height();
        page.paragraph(paragraph, ink, Point::new(middle, bottom), Align::CENTER)?;
        bottom -= space;
    }
    show(
        page,
        layout,
        shown,
        Rect::new(body.x0, top + space, body.x1, bottom - space).inflate(-0.07 * body.width(), 0.0),
    )
}

fn bare(puzzle: &Numbered) -> Result<Miniature> {
    Miniature::of(puzzle, |style| Style { path_color: style.wall_color, ..style })
}

/// In a scene's own colour, if the page shows one. Returns where it ends.
fn heading(
    page: &mut Page,
    title: &Paragraph,
    top: Point,
    ink: Color,
    shown: Option<&Miniature>,
) -> Result<f64> {
    let colored = shown.map(|shown| &shown.style).filter(|style| style.is_scene() && style.is_in_color());
    let accent = colored.map(Style::accent_color).filter(|accent| accent.lightness() < 0.7);
    page.paragraph(
        title,
        accent.or(colored.map(|style| style.edge_color().darker(0.2))).unwrap_or(ink),
        top,
        Align::CENTER,
    )
}

fn show(page: &mut Page, layout: &Layout, shown: Option<Miniature>, room: Rect) -> Result<()> {
    let Some(shown) = shown.filter(|_| room.height() >= LEAST_SHOWPIECE) else { return Ok(()) };
    let room = Rect::from_center_size(
        room.center(),
        (room.width().min(1.1 * room.height()), room.height().min(1.1 * room.width())),
    );
    shown.draw(page, layout, &shown.frame(room))
}

/// Small print, up from the foot.
pub(super) fn copyright_page(
    page: &mut Page,
    book: &Book,
    layout: &Layout,
    needs_credit: bool,
) -> Result<()> {
    let body = layout.body(2);
    let room = Size::new(0.88 * body.width(), 0.2 * body.height());
    let fit = |text: Option<&str>, face| {
        text.map(|text| page.fonts.fit(text, layout.face(face, 10.0), room)).transpose()
    };
    let title = fit(book.title.as_deref().or(layout.label("mazes")), Face::Bold)?;
    // One who gives a copyright line says all that there is to say of the rights.
    let owner = book.author.as_ref().map(|author| format!("© {author}"));
    let usual =
        [owner.as_deref(), layout.label("rights")].into_iter().flatten().collect::<Vec<_>>().join("\n");
    let usual = fit(book.copyright.is_none().then_some(&usual), Face::Regular)?;
    let credit = fit(needs_credit.then_some(&layout.wording.credit(CREDIT)), Face::Regular)?;
    let mut bottom = layout.foot();
    for paragraph in [&credit, &usual, &layout.texts.copyright, &title].into_iter().flatten() {
        bottom -= paragraph.height() + 8.0;
        page.paragraph(paragraph, book.style.wall_color, Point::new(body.center().x, bottom), Align::CENTER)?;
    }
    Ok(())
}

/// A section's title, the numbers of its `puzzles`, any instructions, and one of the puzzles. `first` is the index of the first.
pub(super) fn divider(
    page: &mut Page,
    layout: &Layout,
    body: Rect,
    ink: Color,
    section: &Section,
    (first, puzzles): (usize, &[Numbered]),
) -> Result<()> {
    let room = |share: f64| Size::new(0.88 * body.width(), share * body.height());
    let (middle, labels) = (body.center().x, &layout.wording.labels);
    let shown = showpiece(puzzles, layout.is_for_children()).map(bare).transpose()?;
    let title = page.fonts.fit(&section.title, layout.face(Face::Title, 48.0), room(0.25))?;
    let mut top =
        heading(page, &title, Point::new(middle, body.y0 + 0.12 * body.height()), ink, shown.as_ref())?
            + 12.0;
    page.rule(Point::new(middle - 60.0, top), 120.0, ink)?;
    let numbers = format!("{}–{}", first + 1, first + section.count);
    let words = labels
        .numbered("mazes", &numbers)
        .filter(|_| section.count > 1)
        .or_else(|| labels.numbered("maze", first + 1));
    top += 30.0;
    page.text(
        &words.unwrap_or(numbers),
        layout.face(Face::Regular, 16.0),
        ink,
        Point::new(middle, top),
        Align::CENTER,
    )?;
    if let Some(text) = &section.instructions {
        let words = page
            .fonts
            .fit(text, layout.face(Face::Regular, 14.0), room(0.25))
            .blame("instructions")
            .map_err(|error| section.locate(error))?;
        top = page.paragraph(&words, ink, Point::new(middle, top + 18.0), Align::CENTER)?;
    }
    show(
        page,
        layout,
        shown,
        Rect { y0: top + 24.0, y1: body.y1 - 0.08 * body.height(), ..body }
            .inflate(-0.16 * body.width(), 0.0),
    )
}
