//! What the two looks of a cover share: its measures, its badges, its cards and the seller's picture.

use kurbo::{BezPath, Point, Rect, Size, Vec2};

use crate::base::error::{Blame, Result};
use crate::book::contents::{Book, CoverPicture};
use crate::book::layout::Layout;
use crate::book::miniature::Miniature;
use crate::book::numbered::Numbered;
use crate::book::trim::BLEED;
use crate::draw::icons::Finish;
use crate::draw::paper::INCH;
use crate::draw::{Color, Coloring, Scene, Style};
use crate::media::fonts::{CAPITAL, Face, SMALLEST_TYPE, TextStyle};
use crate::media::line::Align;
use crate::media::paragraph::Paragraph;
use crate::write::pdf::Page;

/// Words and pictures keep this far from where the cover is cut or folded.
const SAFE: f64 = 0.5 * INCH;

pub(super) struct Cover<'a> {
    pub book: &'a Book,
    pub layout: &'a Layout,
    pub puzzles: &'a [Numbered],
    pub showpiece: &'a Numbered,
    pub ground: Color,
    pub back: Rect,
    pub front: Rect,
    /// The width of a page, as a share of 8.5 inches.
    pub scale: f64,
}

impl Cover<'_> {
    pub fn whole(&self) -> Rect {
        self.back.union(self.front).inset(BLEED)
    }

    pub fn safe(&self, side: Rect) -> Rect {
        side.inset(-SAFE * self.scale.max(0.8))
    }

    pub fn title(&self) -> Option<&str> {
        self.book.title.as_deref().or(self.layout.label("mazes"))
    }

    /// A deep shade of the ground, for lines and for words on white.
    pub fn dark(&self) -> Color {
        self.ground.darker((1.0 - 0.17 / self.ground.lightness().max(0.01)).max(0.35))
    }

    /// The colour of words straight on the ground.
    pub fn on_ground(&self) -> Color {
        if self.ground.lightness() < 0.58 { Color::WHITE } else { self.dark() }
    }

    /// How many puzzles there are, and the word for them.
    pub fn count(&self) -> [String; 2] {
        let word = self.layout.label(if self.puzzles.len() == 1 { "maze" } else { "mazes" });
        [self.puzzles.len().to_string(), word.unwrap_or_default().to_owned()]
    }

    /// `option` is blamed if the text does not fit. The `size` of its type is for a page of the usual width.
    pub fn fit(
        &self,
        page: &Page,
        text: &str,
        option: &'static str,
        TextStyle(face, size): TextStyle,
        room: Size,
    ) -> Result<Paragraph> {
        page.fonts.fit(text, TextStyle(face, size * self.scale), room).blame(option)
    }

    /// A round badge with a large line and a small one. One with `points` is a rosette.
    pub fn badge(
        page: &mut Page,
        (center, radius): (Point, f64),
        points: u32,
        colors: [Color; 2],
        lines: [(&str, bool); 2],
    ) -> Result<()> {
        for (radius, color) in [(radius, Color::WHITE), (0.92 * radius, colors[0])] {
            let corner = |index: u32| {
                let (sine, cosine) =
                    libm::sincos(f64::from(index) * std::f64::consts::PI / f64::from(points));
                center + Vec2::new(cosine, sine) * radius * if index.is_multiple_of(2) { 1.0 } else { 0.88 }
            };
            if points == 0 {
                page.pen().fill(&kurbo::Circle::new(center, radius), color)?;
                continue;
            }
            let mut rosette = BezPath::new();
            rosette.move_to(corner(0));
            (1..2 * points).for_each(|index| rosette.line_to(corner(index)));
            rosette.close_path();
            page.pen().fill(&rosette, color)?;
            page.pen().stroke(&rosette, 0.08 * radius, color)?;
        }
        let shaped = lines.map(|(text, is_large)| {
            let line = page.fonts.line(text, if is_large { Face::Title } else { Face::Bold })?;
            let size = radius
                * if is_large { 0.74_f64.min(1.4 / line.width) } else { 0.27_f64.min(1.2 / line.width) };
            Result::Ok((line, size))
        });
        let shaped = shaped.into_iter().collect::<Result<Vec<_>>>()?;
        let gap = 0.13 * radius;
        let height = gap + CAPITAL * (shaped[0].1 + shaped[1].1);
        let mut baseline = center.y - height / 2.0;
        for (line, size) in shaped.iter().filter(|(_, size)| *size >= SMALLEST_TYPE) {
            baseline += CAPITAL * size;
            page.pen().text(line.placed(*size, Point::new(center.x, baseline), Align::CENTER), colors[1])?;
            baseline += gap;
        }
        Ok(())
    }

    /// The readers' age, if the book has one.
    pub fn age_badge(
        &self,
        page: &mut Page,
        place: (Point, f64),
        points: u32,
        colors: [Color; 2],
    ) -> Result<()> {
        let Some(age) = self.book.age else { return Ok(()) };
        Self::badge(
            page,
            place,
            points,
            colors,
            [(self.layout.label("ages").unwrap_or_default(), false), (&age.to_string(), true)],
        )
    }

    pub fn card(&self, page: &mut Page, area: Rect) -> Result<()> {
        let radius = 12.0 * self.scale;
        page.pen().fill(&(area + Vec2::new(0.0, 0.3 * radius)).to_rounded_rect(radius), self.dark())?;
        page.pen().fill(&area.to_rounded_rect(radius), Color::WHITE)?;
        if self.ground.lightness() > 0.85 {
            page.pen().stroke(&area.to_rounded_rect(radius), 1.5, self.dark())?;
        }
        Ok(())
    }

    /// A puzzle in colour, whatever the ink of the pages.
    pub fn in_color(&self, puzzle: &Numbered) -> Result<Miniature> {
        Miniature::of(puzzle, |style| {
            let wall_color = if style.is_scene() { Color::BLACK } else { self.dark() };
            Style {
                wall_color,
                path_color: Style::default().path_color,
                background: Color::WHITE,
                ink: Coloring::Color,
                ..style
            }
        })
    }

    /// A puzzle on a card. Returns whether it needs Twemoji's credit.
    pub fn sample(&self, page: &mut Page, puzzle: &Numbered, card: Rect) -> Result<bool> {
        self.card(page, card)?;
        let sample = self.in_color(puzzle)?;
        sample.draw(page, self.layout, &sample.frame(card.inset(-5.0 * self.scale)))?;
        Ok(Scene::of(&sample.maze, &sample.style).needs_credit())
    }

    /// The seller's picture, as large as it can be in `room`, with the showpiece on a card at its corner. Returns whether
    /// either needs Twemoji's credit.
    pub fn picture(&self, page: &mut Page, picture: &CoverPicture, room: Rect) -> Result<bool> {
        let side = 0.42 * room.size().min_side();
        let main = Rect { y1: room.y1 - 0.12 * side, ..room };
        let is_twemoji = match picture {
            CoverPicture::Art(art) => {
                let finish = Finish {
                    is_in_color: true,
                    lines: self.dark(),
                    is_opaque: true,
                    rim: 0.02,
                    faces_right: None,
                };
                page.pen().icon(
                    art.icon(),
                    Rect { x1: main.x1 - 0.4 * side, ..main }.inset(-0.03 * main.width()),
                    finish,
                )?;
                art.is_twemoji()
            }
            CoverPicture::Photo(photo) => {
                let (size, border) = (Size::new(photo.size.0.into(), photo.size.1.into()), 9.0 * self.scale);
                let within = main.inset(-border);
                let place = Rect::from_center_size(
                    main.center(),
                    size * (within.width() / size.width).min(within.height() / size.height),
                );
                self.card(page, place.inset(border))?;
                page.photo(photo, place)?;
                false
            }
        };
        Ok(self.sample(page, self.showpiece, Rect::new(room.x1 - side, room.y1 - side, room.x1, room.y1))?
            || is_twemoji)
    }
}
