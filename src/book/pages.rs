//! Drawing the pages of a book.

use kurbo::{Point, Rect};

use super::emblem::Emblem;
use super::layout::{KEY_HEADING, Layout, NAME_LINE, Panel};
use super::leaves::{Leaf, Proofs, is_sample};
use super::numbered::Numbered;
use super::{Book, end_words, front_matter};
use crate::base::error::{Error, Result, invalid};
use crate::base::message::quoted;
use crate::draw::{Brush, Color, ColorBy, Scene, Style, Things, WallStyle};
use crate::media::fonts::{Face, Fonts, TextStyle};
use crate::media::line::Align;
use crate::media::paragraph::Paragraph;
use crate::recipe::depths;
use crate::solve::Solver;
use crate::write::pdf::sheet::check_type;
use crate::write::pdf::{HAIRLINE, Page, PdfDocument, record};

/// In the key, walls get this share of the ink, so that the route stands out in black and white.
const PALE: f64 = 0.6;

pub(super) struct Printer<'a> {
    pub book: &'a Book,
    pub layout: &'a Layout,
    pub puzzles: &'a [Numbered],
    pub ink: Color,
}

impl Printer<'_> {
    /// If there are `proofs`, it adds those of a sample of the pages.
    pub fn print(
        &self,
        fonts: &Fonts,
        advance: &impl Fn(),
        mut proofs: Option<&mut Proofs>,
    ) -> Result<Vec<u8>> {
        let (book, layout) = (self.book, self.layout);
        let mut document = PdfDocument::new(fonts, book.style.background);
        for (leaf, number) in layout.leaves.iter().zip(1..) {
            let body = layout.body(number);
            let is_proofed = proofs.is_some() && is_sample(&layout.leaves, number - 1);
            let proof = document.page_and_proof(layout.page, is_proofed, |page| match leaf {
                Leaf::Title => front_matter::title_page(page, book, layout, &Emblem::of(book, self.puzzles)?),
                Leaf::Copyright => front_matter::copyright_page(page, book, layout),
                Leaf::Blank => Ok(()),
                &Leaf::Divider(section) => {
                    let first: usize = layout.sections[..section].iter().map(|section| section.count).sum();
                    let Some(puzzle) = self.puzzles.get(first) else { return Ok(()) };
                    front_matter::divider(
                        page,
                        layout,
                        body,
                        self.ink,
                        &layout.sections[section],
                        (first, puzzle),
                    )
                }
                Leaf::Puzzles(group) => {
                    if !layout.is_bound {
                        self.sheet_head(page, body)?;
                    }
                    for (place, index) in group.clone().enumerate() {
                        self.puzzle(page, &layout.puzzle_panel(number, place), index)?;
                        advance();
                    }
                    self.foot(page, number)
                }
                Leaf::Answers(group) => {
                    let heading = layout.labels.get("answers").unwrap_or_default();
                    self.line(
                        page,
                        heading,
                        layout.face(Face::Bold, 16.0),
                        body.origin() + (0.0, 14.0),
                        body.width(),
                    )?;
                    page.rule(body.origin() + (0.5, KEY_HEADING - 9.0), body.width() - 1.0, self.ink)?;
                    for (place, index) in group.clone().enumerate() {
                        self.answer(page, &layout.answer_panel(number, place), index)?;
                    }
                    self.foot(page, number)
                }
            })?;
            proofs.iter_mut().zip(proof).for_each(|(proofs, svg)| proofs.push((Some(number), svg)));
        }
        document.finish()
    }

    /// Sets a label from `at` to the right, in smaller type if it must, and returns its width.
    fn line(&self, page: &mut Page, label: &str, face: TextStyle, at: Point, room: f64) -> Result<f64> {
        let size = face.1 * (room / page.fonts.width(label, face)?).min(1.0);
        if size < page.fonts.smallest {
            return Err(invalid!(
                "{} is too long for its place on the page; shorten that label, or use fewer to a page",
                quoted(label)
            ));
        }
        page.text(label, TextStyle(face.0, size), self.ink, at, Align::LEFT)
    }

    fn sheet_head(&self, page: &mut Page, body: Rect) -> Result<()> {
        for (key, from, to) in [("name", 0.0, 0.6), ("date", 0.65, 1.0)] {
            let Some(label) = self.layout.labels.get(key) else { continue };
            let (start, width) = (body.origin() + (from * body.width(), 14.0), (to - from) * body.width());
            let indent =
                self.line(page, label, self.layout.face(Face::Regular, 11.0), start, 0.7 * width)? + 6.0;
            page.rule(start + (indent, 1.5), width - indent - 0.5, self.ink)?;
        }
        let below = |top: f64, paragraph: &Paragraph| {
            Ok(page.paragraph(paragraph, self.ink, Point::new(body.center().x, top), Align::CENTER)? + 4.0)
        };
        self.layout.sheet_heading().try_fold(body.y0 + NAME_LINE - 4.0, below).map(drop)
    }

    fn foot(&self, page: &mut Page, number: usize) -> Result<()> {
        let body = self.layout.body(number);
        if let Some(copyright) = self.layout.texts.copyright.as_ref().filter(|_| !self.layout.is_bound) {
            page.paragraph(
                copyright,
                self.ink,
                Point::new(body.center().x, self.layout.foot() + 4.0),
                Align::CENTER,
            )?;
        }
        let at = Point::new(body.center().x, body.y1 - 2.0);
        page.text(&number.to_string(), self.layout.face(Face::Regular, 10.0), self.ink, at, Align::CENTER)
            .map(drop)
    }

    fn puzzle(&self, page: &mut Page, panel: &Panel, index: usize) -> Result<()> {
        let Numbered { tuned, style: own, .. } = &self.puzzles[index];
        let maze = tuned.recipe.generate()?;
        let after = self.number(page, panel, index)?;
        if own.quiz.is_none() {
            self.level(page, panel, after.x - panel.area.x0, tuned.level)?;
        }
        page.rule(
            Point::new(panel.area.x0 + 0.5, after.y + 0.45 * panel.heading),
            panel.area.width() - 1.0,
            self.ink,
        )?;
        let style = Style { path_color: self.ink, ..own.clone() };
        let here = |error: Error| error.at(format_args!("puzzle {}", index + 1));
        let things = Things::of(&maze, &style.things()).map_err(here)?;
        let depths = (style.color_by == Some(ColorBy::Depth)).then(|| depths(&maze)).transpose()?;
        let scene = Scene {
            things: &things,
            depths: depths.as_deref(),
            has_headings: false,
            ..Scene::of(&maze, &style)
        };
        let frame = panel.frame(maze.grid.spec, &style);
        check_type(&scene, &frame, page.fonts.smallest).map_err(here)?;
        scene.draw(&frame, page)?;
        record::draw(page, &scene, panel.record())?;
        end_words::name_floors(page, self.layout, &scene, &frame)?;
        end_words::name_ends(page, self.layout, panel, &scene, &frame)
    }

    /// Heads a panel with its puzzle's number, and returns where the words end.
    fn number(&self, page: &mut Page, panel: &Panel, index: usize) -> Result<Point> {
        let baseline = panel.area.origin() + (0.0, panel.heading);
        let words = self.layout.labels.numbered("maze", index + 1).unwrap_or_else(|| (index + 1).to_string());
        let named = self.puzzles[index]
            .row
            .name
            .as_ref()
            .map(|name| format!("{words} · {}", name.replace("\\n", " ")));
        let face = TextStyle(Face::Bold, panel.heading);
        let fits = |named: &String| {
            page.fonts.width(named, face).is_ok_and(|width| width < 0.7 * panel.area.width())
        };
        let words = named.filter(fits).unwrap_or(words);
        let width = self.line(page, &words, face, baseline, panel.area.width())?;
        Ok(baseline + (width, 0.0))
    }

    /// The level, and where there is room, ten boxes of which so many are filled.
    fn level(&self, page: &mut Page, panel: &Panel, taken: f64, level: f64) -> Result<()> {
        let (side, face) =
            (0.42 * panel.heading, self.layout.face(Face::Regular, (0.62 * panel.heading).max(8.0)));
        let Some(words) = self.layout.labels.numbered("level", format_args!("{level:.1}")) else {
            return Ok(());
        };
        let (pitch, spare) = (1.5 * side, panel.area.width() - taken - page.fonts.width(&words, face)? - 8.0);
        if spare < 0.0 {
            return Ok(());
        }
        let mut right = Point::new(panel.area.x1, panel.area.y0 + panel.heading);
        if spare > 10.0 * pitch + 8.0 {
            for step in 0..10 {
                let area = Rect::from_origin_size(
                    right + (f64::from(step - 9) * pitch - side - 0.5, -side - 0.5),
                    (side, side),
                );
                if f64::from(step) < level.round() {
                    page.rectangle(area, self.ink, Brush::Fill)?;
                }
                page.rectangle(area, self.ink, Brush::Square(HAIRLINE))?;
            }
            right.x -= 10.0 * pitch + 4.0;
        }
        page.text(&words, face, self.ink, right, Align::RIGHT).map(drop)
    }

    fn answer(&self, page: &mut Page, panel: &Panel, index: usize) -> Result<()> {
        let Numbered { tuned, style: own, .. } = &self.puzzles[index];
        let (maze, after) = (tuned.recipe.generate()?, self.number(page, panel, index)? + (7.0, 0.0));
        let (place, face) = (
            self.layout.labels.numbered("page", self.layout.pages_of(index).0),
            self.layout.face(Face::Regular, 8.0),
        );
        if let Some(place) = place
            && after.x + page.fonts.width(&place, face)? <= panel.area.x1
        {
            page.text(&place, face, self.ink, after, Align::LEFT)?;
        }

        let style = Style {
            wall_color: if own.quiz.is_some() {
                self.ink
            } else {
                self.ink.faded(PALE).over(own.floor_color())
            },
            color_by: None,
            ..own.clone()
        };
        let mut frame = panel.frame(maze.grid.spec, &style);
        if style.walls == WallStyle::Lines {
            frame.wall = frame.wall.clamp(HAIRLINE, 2.0);
            frame.path = if style.path_width.is_some() {
                frame.path
            } else {
                (0.36 * frame.cell).clamp(HAIRLINE, 3.5)
            };
        }
        let (search, mut things) = (maze.solve(Solver::Bfs)?, Things::of(&maze, &style.things())?);
        // Where its words would be too small, the shaded boxes are a quiz's key.
        if let Some((_, words)) =
            things.quiz.as_mut().filter(|(_, words)| words.em * frame.cell < page.fonts.smallest)
        {
            words.clear();
        }
        let scene = Scene {
            route: search.route().ok(),
            things: &things,
            has_headings: false,
            ..Scene::of(&maze, &style)
        };
        scene.draw(&frame, page)?;
        end_words::name_floors(page, self.layout, &scene, &frame)
    }
}
