//! The cover, as one page: the back, the spine and the front, with bleed all round.

use kurbo::{Point, Rect, Size};

use super::emblem::Emblem;
use super::layout::Layout;
use super::leaves::Proofs;
use super::numbered::Numbered;
use super::theme::CoverColors;
use super::{Book, Stock};
use crate::base::error::Result;
use crate::base::notice::{Notice, notice};
use crate::draw::paper::INCH;
use crate::draw::{Brush, Color, Frame, Scene, Style, WallStyle};
use crate::media::fonts::{Face, Fonts, TextStyle};
use crate::media::line::Align;
use crate::recipe::Recipe;
use crate::write::pdf::sheet::Surround;
use crate::write::pdf::{Page, PdfDocument};

const BLEED: f64 = 0.125 * INCH;
/// Words and pictures keep this far from where the cover is cut or folded.
const SAFE: f64 = 0.5 * INCH;
/// The printer puts its barcode here: at the foot of the back, by the spine, a quarter of an inch in.
const BARCODE: Size = Size::new(2.0 * INCH, 1.2 * INCH);
/// A thinner book has no words on its spine.
const LEAST_PAGES_FOR_SPINE: usize = 80;

struct Cover<'a> {
    book: &'a Book,
    layout: &'a Layout,
    colors: CoverColors,
    /// The width of a page, as a share of 8.5 inches.
    scale: f64,
}

pub(super) fn print(
    book: &Book,
    layout: &Layout,
    fonts: &Fonts,
    stock: Stock,
    puzzles: &[Numbered],
    notices: &mut Vec<Notice>,
    proofs: Option<&mut Proofs>,
) -> Result<Vec<u8>> {
    let back = Rect::from_origin_size((BLEED, BLEED), layout.page);
    let front = back.with_origin((back.x1 + stock.spine(layout.leaves.len()), BLEED));
    let whole = back.union(front).inset(BLEED);
    let cover = Cover {
        book,
        layout,
        colors: CoverColors::of(book.theme, book.title.as_deref()),
        scale: layout.page.min_side() / (8.5 * INCH),
    };
    let mut document = PdfDocument::new(fonts, Color::WHITE);
    let proof = document.page_and_proof(whole.size(), proofs.is_some(), |page| {
        cover.ground(page, whole)?;
        cover.front(page, front.inset(-SAFE), &Emblem::of(book, puzzles)?)?;
        cover.back(page, back, puzzles)?;
        cover.spine(page, Rect { x0: back.x1, x1: front.x0, ..back }, notices)
    })?;
    proofs.into_iter().zip(proof).for_each(|(proofs, svg)| proofs.push((None, svg)));
    document.finish()
}

impl Cover<'_> {
    fn title(&self) -> Option<&str> {
        self.book.title.as_deref().or(self.layout.labels.get("mazes"))
    }

    /// One colour, with a maze in a lighter shade of it that runs off every edge.
    fn ground(&self, page: &mut Page, whole: Rect) -> Result<()> {
        page.rectangle(whole, self.colors.ground, Brush::Fill)?;
        let cell = 46.0 * self.scale;
        let [columns, rows] = [whole.width(), whole.height()].map(|side| (side / cell) as u32 + 2);
        let maze = Recipe::new().size((columns, rows)).seed(1).generate()?;
        let style = Style {
            walls: WallStyle::Rounded,
            wall_color: Color::WHITE.faded(0.1).over(self.colors.ground),
            ..Style::default()
        };
        let frame = Frame {
            origin: Point::new(-cell / 2.0, -cell / 2.0),
            cell,
            wall: 0.24 * cell,
            ..Frame::UNSCALED
        };
        Ok(Scene::of(&maze, &style).draw(&frame, page)?)
    }

    /// White words with a dark shadow. Returns where they end.
    fn words(&self, page: &mut Page, text: Option<&str>, size: f64, room: Rect) -> Result<f64> {
        let Some(text) = text else { return Ok(room.y0) };
        let paragraph = page.fonts.fit(text, TextStyle(Face::Bold, size * self.scale), room.size())?;
        let (at, drop) = (Point::new(room.center().x, room.y0), 0.055 * paragraph.style.1);
        paragraph
            .placed(at + (drop, drop), Align::CENTER)
            .try_for_each(|line| page.pen().halo(line, 0.04, self.colors.dark))?;
        page.paragraph(&paragraph, Color::WHITE, at, Align::CENTER)
    }

    fn card(&self, page: &mut Page, area: Rect) -> Result<()> {
        let radius = 0.06 * area.size().min_side();
        page.pen().fill(
            &(area + kurbo::Vec2::new(0.2 * radius, 0.2 * radius)).to_rounded_rect(radius),
            self.colors.dark,
        )?;
        Ok(page.pen().fill(&area.to_rounded_rect(radius), Color::WHITE)?)
    }

    fn front(&self, page: &mut Page, safe: Rect, emblem: &Emblem) -> Result<()> {
        let band = |top: f64, share: f64| Rect { y0: top, y1: top + share * safe.height(), ..safe };
        let top = self.words(page, self.title(), 68.0, band(safe.y0, 0.27))?;
        let top = self.words(page, self.book.subtitle.as_deref(), 22.0, band(top + 4.0, 0.1))?
            + 0.03 * safe.height();
        let foot = safe.y1 - if self.book.author.is_some() { 0.075 } else { 0.02 } * safe.height();
        self.words(page, self.book.author.as_deref(), 22.0, band(foot + 0.025 * safe.height(), 0.06))?;
        let card = Rect { y0: top, y1: foot, ..safe }.inflate(-0.03 * safe.width(), 0.0);
        self.card(page, card)?;
        let CoverColors { dark, accent, paint, .. } = self.colors;
        emblem.draw(page, card.inset(-0.025 * card.width()), [dark, accent], Some(paint))?;

        // A badge on the card's corner says how many puzzles there are.
        let radius = 56.0 * self.scale;
        let center = Point::new(safe.x0 + radius, foot - 0.85 * radius);
        page.pen().fill(&kurbo::Circle::new(center, radius), Color::WHITE)?;
        page.pen().fill(&kurbo::Circle::new(center, 0.93 * radius), accent)?;
        let count = self.layout.count.to_string();
        let word = self.layout.labels.get(if count == "1" { "maze" } else { "mazes" }).unwrap_or_default();
        for (text, size, drop) in [(count.as_str(), 0.8, 0.12), (word, 0.26, 0.46)] {
            let size =
                (size * radius).min(1.42 * radius / page.fonts.width(text, TextStyle(Face::Bold, 1.0))?);
            if size >= 7.0 {
                page.text(
                    text,
                    TextStyle(Face::Bold, size),
                    Color::WHITE,
                    center + (0.0, drop * radius),
                    Align::CENTER,
                )?;
            }
        }
        Ok(())
    }

    /// Four of the puzzles, spread from the first to the last.
    fn back(&self, page: &mut Page, back: Rect, puzzles: &[Numbered]) -> Result<()> {
        let barcode = Rect::from_origin_size(
            Point::new(back.x1, back.y1) - BARCODE.to_vec2() - (0.25 * INCH, 0.25 * INCH),
            BARCODE,
        );
        page.rectangle(barcode, Color::WHITE, Brush::Fill)?;
        let safe = back.inset(-SAFE);
        let blurb = self.book.instructions.as_deref().or(self.layout.labels.get("instructions"));
        let gap = 22.0 * self.scale;
        let top = self.words(page, blurb, 21.0, Rect { y1: safe.y0 + 0.25 * safe.height(), ..safe })? + gap;
        let room = Rect { y0: top, y1: barcode.y0 - gap, ..safe };
        let size = (room.size() - Size::new(gap, gap)) / 2.0;
        let shown = puzzles.len().min(4);
        for place in 0..shown {
            let puzzle = &puzzles[place * (puzzles.len() - 1) / (shown - 1).max(1)];
            let step = ((size.width + gap) * (place % 2) as f64, (size.height + gap) * (place / 2) as f64);
            let card = Rect::from_origin_size(room.origin() + step, size);
            self.card(page, card)?;
            let style = Style {
                wall_color: self.colors.dark,
                path_color: self.colors.accent,
                background: Color::WHITE,
                ..puzzle.style.clone().without_things()
            };
            let (maze, within) = (puzzle.tuned.recipe.generate()?, card.inset(-0.3 * gap));
            let frame = Surround::new(0.5 * gap, within, style.has_end_pictures()).frame(
                maze.grid.spec,
                &style,
                within,
            );
            let paint = Some(
                [self.colors.paint, self.colors.accent.faded(0.45).over(Color::WHITE)]
                    [(place + place / 2) % 2],
            );
            Scene { paint, ..Scene::of(&maze, &style) }.draw(&frame, page)?;
        }
        Ok(())
    }

    /// The title and the author, reading down, a sixteenth of an inch clear of each fold.
    fn spine(&self, page: &mut Page, spine: Rect, notices: &mut Vec<Notice>) -> Result<()> {
        let words = [self.title(), self.book.author.as_deref()]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("  ·  ");
        let words = crate::media::font::composed(&words.replace("\\n", " ").replace(['\n', '\r'], " "));
        let longest = (spine.height() - 2.0 * SAFE) / page.fonts.width(&words, TextStyle(Face::Bold, 1.0))?;
        let size = (spine.width() - INCH / 8.0).min(longest).min(26.0);
        if self.layout.leaves.len() < LEAST_PAGES_FOR_SPINE {
            return Ok(());
        } else if size < 7.0 {
            notices.push(notice!(
                Shortfall,
                "the spine is too thin for words of 7 points, so it is blank; a title needs about 100 pages"
            ));
            return Ok(());
        }
        page.turned(spine.center(), |page| {
            page.text(
                &words,
                TextStyle(Face::Bold, size),
                Color::WHITE,
                Point::new(0.0, 0.28 * size),
                Align::CENTER,
            )
            .map(drop)
        })
    }
}
