//! Putting paths and text on the pages of a PDF. Nothing is transparent, and there is no metadata,
//! as print-on-demand services ask.

use std::io;
use std::sync::Arc;

use krilla::geom::PathBuilder;
use krilla::graphic::Graphic;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};
use kurbo::{Affine, Point, Rect, Size};

use super::proof::Proof;
use crate::base::error::{Result, invalid};
use crate::base::job;
use crate::draw::{Brush, Canvas, Color, Element, Ink, Pen, Role, Scene, arc_curves, record};
use crate::media::font::{Glyph, Typeface};
use crate::media::fonts::{Fonts, TextStyle};
use crate::media::line::{Align, Placed};
use crate::media::paragraph::Paragraph;
use crate::media::photo::Photo;

/// 0.3 mm is the thinnest line that is sure to print.
pub(crate) const HAIRLINE: f64 = 0.9;

/// A layer with more elements than this is set in pieces, each compressed as it is drawn. Otherwise the
/// whole page would be held as text, and compressed in one step that could not be cancelled.
const ELEMENTS_A_PIECE: usize = 40_000;

/// A document being printed.
pub(crate) struct PdfDocument<'a> {
    document: krilla::Document,
    fonts: &'a Fonts,
    paper: Color,
    embedded: Vec<(Typeface, krilla::text::Font)>,
}

impl<'a> PdfDocument<'a> {
    pub fn new(fonts: &'a Fonts, background: Color) -> Self {
        let settings =
            krilla::SerializeSettings { xmp_metadata: false, enable_tagging: false, ..Default::default() };
        Self {
            document: krilla::Document::new_with(settings),
            fonts,
            paper: background.over(Color::WHITE),
            embedded: Vec::new(),
        }
    }

    pub fn page(&mut self, size: Size, draw: impl FnOnce(&mut Page) -> Result<()>) -> Result<()> {
        self.page_and_proof(size.to_rect(), None, false, draw).map(drop)
    }

    /// Adds a page, and if it `is_proofed`, returns it as an SVG too. The `sheet` is what it covers, in the
    /// points that are drawn with, and the `trim` is what is left when it is cut.
    pub fn page_and_proof(
        &mut self,
        sheet: Rect,
        trim: Option<Rect>,
        is_proofed: bool,
        draw: impl FnOnce(&mut Page) -> Result<()>,
    ) -> Result<Option<String>> {
        let mut drawn = Vec::new();
        let shift = -sheet.origin().to_vec2();
        let trim_box = trim.map(|trim| trim + shift).and_then(|Rect { x0, y0, x1, y1 }| {
            krilla::geom::Rect::from_ltrb(x0 as f32, y0 as f32, x1 as f32, y1 as f32)
        });
        let settings = krilla::page::PageSettings::from_wh(sheet.width() as f32, sheet.height() as f32);
        let mut started = self.document.start_page_with(
            settings.ok_or_else(|| invalid!("the page has no size"))?.with_trim_box(trim_box),
        );
        let mut page = Page::new(started.surface(), shift, self.fonts, &mut self.embedded, self.paper);
        page.proof = is_proofed.then(|| Proof::new(&mut drawn));
        if self.paper != Color::WHITE {
            page.rectangle(sheet, self.paper, Brush::Fill)?;
        }
        draw(&mut page)?;
        page.end_path();
        page.proof.take().map(Proof::finish).transpose()?;
        drop(page);
        Ok(is_proofed.then(|| Proof::document(trim.unwrap_or(sheet), &drawn)))
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.document
            .finish()
            .map_err(|_| invalid!("the PDF could not be finished; if a font was given, try another"))
    }
}

pub(crate) struct Page<'a> {
    surface: Surface<'a>,
    pub fonts: &'a Fonts,
    embedded: &'a mut Vec<(Typeface, krilla::text::Font)>,
    paper: Color,
    path: PathBuilder,
    at: Point,
    /// How many are in `path`.
    elements: usize,
    may_cut: bool,
    proof: Option<Proof<'a>>,
}

/// The surface must be left as it was found, even when a job is cancelled.
impl Drop for Page<'_> {
    fn drop(&mut self) {
        self.surface.pop();
    }
}

impl<'a> Page<'a> {
    fn new(
        mut surface: Surface<'a>,
        shift: kurbo::Vec2,
        fonts: &'a Fonts,
        embedded: &'a mut Vec<(Typeface, krilla::text::Font)>,
        paper: Color,
    ) -> Self {
        surface.push_transform(&krilla::geom::Transform::from_translate(shift.x as f32, shift.y as f32));
        Self {
            surface,
            fonts,
            embedded,
            paper,
            path: PathBuilder::new(),
            at: Point::ZERO,
            elements: 0,
            may_cut: true,
            proof: None,
        }
    }

    /// A pen that draws in points.
    pub fn pen(&mut self) -> Pen<'_> {
        Pen::unscaled(self)
    }

    /// Sets one line with its baseline at `at`, and returns its width.
    pub fn text(
        &mut self,
        text: &str,
        style: TextStyle,
        color: Color,
        at: Point,
        align: Align,
    ) -> Result<f64> {
        let line = self.fonts.line(text, style.0)?;
        self.pen().text(line.placed(style.1, at, align), color)?;
        Ok(style.1 * line.width)
    }

    /// Sets a paragraph with its top at `at`, and returns where its bottom is.
    pub fn paragraph(&mut self, paragraph: &Paragraph, color: Color, at: Point, align: Align) -> Result<f64> {
        Ok(self.pen().paragraph(paragraph, color, at, align)?)
    }

    /// The blanks and the boxes to tick of a puzzle, from the top of `room`.
    pub fn record(&mut self, scene: &Scene, room: Rect) -> io::Result<()> {
        record::draw(&mut self.pen(), scene, room, record::row_height(room.width()), HAIRLINE)
    }

    pub fn photo(&mut self, photo: &Photo, place: Rect) -> Result<()> {
        self.end_path();
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = photo.jpeg.clone();
        let image = krilla::image::Image::from_jpeg(bytes.into(), true).ok();
        let size = krilla::geom::Size::from_wh(place.width() as f32, place.height() as f32);
        let (image, size) =
            image.zip(size).ok_or_else(|| invalid!("the picture cannot be printed; use another"))?;
        self.surface
            .push_transform(&krilla::geom::Transform::from_translate(place.x0 as f32, place.y0 as f32));
        self.surface.draw_image(image, size);
        self.surface.pop();
        Ok(self.proof.iter_mut().try_for_each(|proof| proof.canvas.photo(&photo.jpeg, place))?)
    }

    fn embed(&mut self, typeface: &Typeface) -> Result<krilla::text::Font> {
        if let Some((_, font)) = self.embedded.iter().find(|(each, _)| each == typeface) {
            return Ok(font.clone());
        }
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = typeface.file.clone();
        let place = [(krilla::text::Tag::new(b"wght"), typeface.weight)];
        let font = krilla::text::Font::new_variable(bytes.into(), typeface.file.index, &place)
            .ok_or_else(|| invalid!("the font cannot be embedded; use another"))?;
        self.embedded.push((typeface.clone(), font.clone()));
        Ok(font)
    }

    pub fn rule(&mut self, from: Point, length: f64, color: Color) -> io::Result<()> {
        self.layer(Ink { role: Role::Marker, color, brush: Brush::Square(HAIRLINE) })?;
        self.push(Element::Move(from))?;
        self.push(Element::Line(from + (length, 0.0)))
    }

    pub fn rectangle(&mut self, Rect { x0, y0, x1, y1 }: Rect, color: Color, brush: Brush) -> io::Result<()> {
        self.layer(Ink { role: Role::Marker, color, brush })?;
        self.push(Element::Move(Point::new(x0, y0)))?;
        [(x1, y0), (x1, y1), (x0, y1)]
            .into_iter()
            .try_for_each(|corner| self.push(Element::Line(corner.into())))?;
        self.push(Element::Close)
    }

    /// What is drawn, kept so that any page can [show](Self::show) it at no more cost.
    pub(super) fn graphic(&mut self, draw: impl FnOnce(&mut Page) -> Result<()>) -> Result<Graphic> {
        self.end_path();
        let mut builder = self.surface.stream_builder();
        let mut page = Page::new(builder.surface(), kurbo::Vec2::ZERO, self.fonts, self.embedded, self.paper);
        draw(&mut page)?;
        page.end_path();
        drop(page);
        Ok(Graphic::new(builder.finish(), false))
    }

    /// The part of a `graphic` that lies in the `window`.
    pub(super) fn show(&mut self, graphic: &Graphic, window: Rect) {
        self.end_path();
        let mut clip = PathBuilder::new();
        let Rect { x0, y0, x1, y1 } = window;
        if let Some(window) = krilla::geom::Rect::from_ltrb(x0 as f32, y0 as f32, x1 as f32, y1 as f32) {
            clip.push_rect(window);
        }
        let Some(clip) = clip.finish() else { return };
        self.surface.push_clip_path(&clip, &krilla::paint::FillRule::NonZero);
        self.surface.draw_graphic(graphic.clone());
        self.surface.pop();
    }

    /// Draws with the origin at `center`, a quarter turn clockwise.
    pub fn turned(&mut self, center: Point, draw: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.end_path();
        self.surface.push_transform(&krilla::geom::Transform::from_row(
            0.0,
            1.0,
            -1.0,
            0.0,
            center.x as f32,
            center.y as f32,
        ));
        self.proof
            .iter_mut()
            .for_each(|proof| proof.turn = Affine::new([0.0, 1.0, -1.0, 0.0, center.x, center.y]));
        let drawn = draw(self);
        self.proof.iter_mut().for_each(|proof| proof.turn = Affine::IDENTITY);
        self.end_path();
        self.surface.pop();
        drawn
    }

    fn end_piece(&mut self) {
        self.elements = 0;
        let Some(path) = std::mem::take(&mut self.path).finish() else { return };
        let (fill, stroke) = (self.surface.get_fill().cloned(), self.surface.get_stroke().cloned());
        let mut piece = self.surface.stream_builder();
        let mut surface = piece.surface();
        surface.set_fill(fill);
        surface.set_stroke(stroke);
        surface.draw_path(&path);
        surface.finish();
        let piece = krilla::graphic::Graphic::new(piece.finish(), false);
        self.surface.draw_graphic(piece);
        job::poll();
    }

    fn end_path(&mut self) {
        self.elements = 0;
        if let Some(path) = std::mem::take(&mut self.path).finish() {
            self.surface.draw_path(&path);
        }
    }
}

impl Canvas for Page<'_> {
    fn text(&mut self, placed @ Placed { line, size, at }: Placed, color: Color) -> io::Result<bool> {
        self.layer(Ink { role: Role::Marker, color, brush: Brush::Fill })?;
        for run in &line.runs {
            let glyph = |Glyph { id, advance, offset, text }: &Glyph| {
                let [advance, x, y] = [*advance, offset.x, offset.y].map(|ems| ems as f32);
                KrillaGlyph::new(GlyphId::new(*id), advance, x, y, 0.0, text.clone(), None)
            };
            let glyphs: Vec<KrillaGlyph> = run.glyphs.iter().map(glyph).collect();
            let start = krilla::geom::Point::from_xy((at.x + size * run.left) as f32, at.y as f32);
            let font = self.embed(&run.cut.typeface).map_err(io::Error::other)?;
            self.surface.draw_glyphs(start, &glyphs, font, &line.text, size as f32, false);
            if let Some(proof) = &mut self.proof {
                proof.words(&(placed.transform() * run.outline().map_err(io::Error::other)?), color)?;
            }
        }
        Ok(true)
    }

    fn layer(&mut self, ink: Ink) -> io::Result<()> {
        /// On paper a seam shows only on screen, and needs far less to hide it.
        const SEAM: f64 = 0.05;
        self.end_path();
        self.may_cut = ink.role != Role::Art;
        self.proof.iter_mut().try_for_each(|proof| proof.canvas.layer(ink))?;
        let paint: Paint = match ink.color.over(self.paper).to_rgba() {
            // A grey is printed in black ink alone.
            [red, green, blue, _] if red == green && green == blue => {
                krilla::color::luma::Color::new(red).into()
            }
            [red, green, blue, _] => krilla::color::rgb::Color::new(red, green, blue).into(),
        };
        let stroke = |width: f64, line_cap, line_join| Stroke {
            paint: paint.clone(),
            width: width as f32,
            line_cap,
            line_join,
            ..Stroke::default()
        };
        self.surface.set_stroke(match ink.brush {
            Brush::Fill => None,
            Brush::Seamless => Some(stroke(SEAM, LineCap::Butt, LineJoin::Miter)),
            Brush::Square(width) => Some(stroke(width, LineCap::Square, LineJoin::Miter)),
            Brush::Round(width) => Some(stroke(width, LineCap::Round, LineJoin::Round)),
        });
        self.surface.set_fill(
            matches!(ink.brush, Brush::Fill | Brush::Seamless).then(|| Fill { paint, ..Fill::default() }),
        );
        Ok(())
    }

    fn push(&mut self, element: Element) -> io::Result<()> {
        self.proof.iter_mut().try_for_each(|proof| proof.canvas.push(element))?;
        // A hundredth of a point is finer than any press, and keeps the numbers short.
        let short = |length: f64| ((length * 100.0).round() / 100.0) as f32;
        let is_round = self.surface.get_stroke().is_some_and(|stroke| stroke.line_cap == LineCap::Round);
        match element {
            _ if self.elements < ELEMENTS_A_PIECE || !self.may_cut => self.elements += 1,
            Element::Move(_) => self.end_piece(),
            // A round line can be cut anywhere without its showing.
            Element::Line(_) if is_round => {
                self.end_piece();
                self.path.move_to(short(self.at.x), short(self.at.y));
            }
            _ => {}
        }
        match element {
            Element::Move(to) => self.path.move_to(short(to.x), short(to.y)),
            Element::Line(to) => self.path.line_to(short(to.x), short(to.y)),
            Element::Arc { center, sweep, .. } => arc_curves(self.at, center, sweep, |curve| {
                let [x1, y1, x2, y2, x, y] = curve.map(|length| short(length.into()));
                self.path.cubic_to(x1, y1, x2, y2, x, y);
            }),
            Element::Curve([first, second, to]) => {
                let [x1, y1, x2, y2, x, y] = [first.x, first.y, second.x, second.y, to.x, to.y].map(short);
                self.path.cubic_to(x1, y1, x2, y2, x, y);
            }
            Element::Close => self.path.close(),
        }
        if let Element::Move(to) | Element::Line(to) | Element::Arc { to, .. } | Element::Curve([.., to]) =
            element
        {
            self.at = to;
        }
        Ok(())
    }
}
