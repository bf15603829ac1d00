//! Painting paths into pixels, a band of rows at a time.

use std::io;
use std::ops::Range;

use kurbo::Point;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

use crate::base::job;
use crate::draw::{Brush, Canvas, Color, Element, Ink, SEAM, arc_curves};

/// The rasteriser sorts a path's edges on every row, so many short paths are quicker than one long one.
const PIECES_A_PATH: usize = 16;

/// A piece of a path in pixels, as tiny-skia takes it.
#[derive(Debug, Clone, Copy)]
enum Piece {
    Move([f32; 2]),
    Line([f32; 2]),
    /// A cubic curve takes three pieces: two of these, and then a `Line` to its end.
    Control([f32; 2]),
}

/// A canvas that sorts paths by the bands that they touch. It holds the paths, never the picture.
pub(crate) struct Bands {
    rows: usize,
    inks: Vec<Ink>,
    /// For each band, its pieces of each layer that touches it.
    contents: Vec<Vec<(usize, Vec<Piece>)>>,
    /// For each band, the number of the last stroke segment put in it.
    last_segments: Vec<usize>,
    segment: usize,
    /// The filled outline being collected; its bands are known only when it closes.
    outline: Vec<Piece>,
    at: Point,
    /// Where the path that is being drawn began.
    first: Point,
}

impl Bands {
    /// For a picture `height` pixels high, in bands of `rows`.
    pub fn new(height: usize, rows: usize) -> Self {
        let count = height.div_ceil(rows);
        let (contents, last_segments) = (vec![Vec::new(); count], vec![0; count]);
        Self {
            rows,
            inks: Vec::new(),
            contents,
            last_segments,
            segment: 0,
            outline: Vec::new(),
            at: Point::ZERO,
            first: Point::ZERO,
        }
    }

    pub fn is_empty(&self, band: usize) -> bool {
        self.contents[band].is_empty()
    }

    /// Paints a band over `pixmap`, in the colours that `tint` gives each ink.
    pub fn paint(&self, band: usize, pixmap: &mut Pixmap, tint: impl Fn(Ink) -> Color) {
        let shift = Transform::from_translate(0.0, -((band * self.rows) as f32));
        for (layer, pieces) in &self.contents[band] {
            let (brush, color) = (self.inks[*layer].brush, tint(self.inks[*layer]));
            if color == color.opaque() {
                paint_pieces(pixmap, pieces, brush, color, shift);
            } else if let Some(mut sheet) = Pixmap::new(pixmap.width(), pixmap.height()) {
                // Painted solid and then faded as one, so that it does not darken where it overlaps.
                paint_pieces(&mut sheet, pieces, brush, color.opaque(), shift);
                let faded = PixmapPaint { opacity: color.opacity() as f32, ..PixmapPaint::default() };
                pixmap.draw_pixmap(0, 0, sheet.as_ref(), &faded, Transform::identity(), None);
            }
        }
    }

    /// The bands within `reach` of any of the pieces.
    fn touched(&self, pieces: &[Piece], reach: f64) -> Range<usize> {
        let (top, bottom) = pieces.iter().fold((f32::MAX, f32::MIN), |(top, bottom), piece| match piece {
            Piece::Move([_, y]) | Piece::Line([_, y]) | Piece::Control([_, y]) => {
                (top.min(*y), bottom.max(*y))
            }
        });
        let band = |y: f64| y as usize / self.rows;
        band(f64::from(top) - reach)..(band(f64::from(bottom) + reach) + 1).min(self.contents.len())
    }

    fn add(&mut self, band: usize, pieces: &[Piece]) {
        let layer = self.inks.len() - 1;
        match self.contents[band].last_mut() {
            Some((last, so_far)) if *last == layer => so_far.extend(pieces),
            _ => self.contents[band].push((layer, pieces.to_vec())),
        }
    }
}

impl Canvas for Bands {
    fn layer(&mut self, ink: Ink) -> io::Result<()> {
        self.inks.push(ink);
        Ok(())
    }

    fn push(&mut self, element: Element) -> io::Result<()> {
        let pair = |point: Point| [point.x as f32, point.y as f32];
        let mut pieces = std::mem::take(&mut self.outline);
        if pieces.is_empty() && !matches!(element, Element::Move(_)) {
            pieces.push(Piece::Move(pair(self.at)));
        }
        self.segment += 1;
        match element {
            Element::Move(to) => {
                (self.at, self.first) = (to, to);
                self.segment += 1;
            }
            Element::Line(to) => {
                pieces.push(Piece::Line(pair(to)));
                self.at = to;
            }
            Element::Arc { to, center, sweep } => {
                arc_curves(self.at, center, sweep, |[x1, y1, x2, y2, x, y]| {
                    pieces.extend([Piece::Control([x1, y1]), Piece::Control([x2, y2]), Piece::Line([x, y])]);
                });
                self.at = to;
            }
            Element::Curve([first, second, to]) => {
                pieces.extend([
                    Piece::Control(pair(first)),
                    Piece::Control(pair(second)),
                    Piece::Line(pair(to)),
                ]);
                self.at = to;
            }
            // A band may hold only a part of a line, which must not be closed on itself.
            Element::Close => pieces.push(Piece::Line(pair(self.first))),
        }
        match self.inks.last().map(|ink| ink.brush) {
            Some(Brush::Square(width) | Brush::Round(width)) if !pieces.is_empty() => {
                for band in self.touched(&pieces, width + 1.0) {
                    let carries_on =
                        std::mem::replace(&mut self.last_segments[band], self.segment) + 1 == self.segment;
                    self.add(band, &pieces[usize::from(carries_on)..]);
                }
                pieces.clear();
            }
            Some(_) if element == Element::Close => {
                self.touched(&pieces, 2.0).for_each(|band| self.add(band, &pieces));
                pieces.clear();
            }
            _ => {}
        }
        self.outline = pieces;
        Ok(())
    }
}

fn paint_pieces(pixmap: &mut Pixmap, pieces: &[Piece], brush: Brush, color: Color, shift: Transform) {
    let mut paint = Paint::default();
    paint.set_color_rgba8(color.0[0], color.0[1], color.0[2], 255);
    let stroke = |width: f64, line_cap, line_join| Stroke {
        width: width as f32,
        line_cap,
        line_join,
        ..Stroke::default()
    };
    let (filled, stroke) = match brush {
        Brush::Fill => (true, None),
        Brush::Seamless => (true, Some(stroke(SEAM, LineCap::Butt, LineJoin::Miter))),
        Brush::Square(width) => (false, Some(stroke(width, LineCap::Square, LineJoin::Miter))),
        Brush::Round(width) => (false, Some(stroke(width, LineCap::Round, LineJoin::Round))),
    };
    let mut flush = |builder: PathBuilder| {
        job::poll();
        let Some(path) = builder.finish() else { return };
        if filled {
            pixmap.fill_path(&path, &paint, FillRule::Winding, shift, None);
        }
        if let Some(stroke) = &stroke {
            pixmap.stroke_path(&path, &paint, stroke, shift, None);
        }
    };
    let mut builder = PathBuilder::new();
    let mut rest = pieces;
    while let Some(&piece) = rest.first() {
        rest = &rest[1..];
        match (piece, rest) {
            (Piece::Move([x, y]), _) => {
                // Plain fills that touch must be one path, or a seam would show between them.
                if builder.len() >= PIECES_A_PATH && brush != Brush::Fill {
                    flush(std::mem::take(&mut builder));
                }
                builder.move_to(x, y);
            }
            (Piece::Control([x1, y1]), &[Piece::Control([x2, y2]), Piece::Line([x, y]), ..]) => {
                builder.cubic_to(x1, y1, x2, y2, x, y);
                rest = &rest[2..];
            }
            (Piece::Line([x, y]) | Piece::Control([x, y]), _) => builder.line_to(x, y),
        }
    }
    flush(builder);
}
