//! Setting type with a pen. A PDF keeps it as text, and any other format gets its outlines.

use std::io;

use kurbo::Point;

use super::{Brush, Color, Ink, Pen, Role};
use crate::media::line::{Align, Placed};
use crate::media::paragraph::Paragraph;

impl Pen<'_> {
    pub fn text(&mut self, placed: Placed, color: Color) -> io::Result<()> {
        self.halo(placed, 0.0, color)?;
        let ink = Ink { role: Role::Art, color, brush: Brush::Fill };
        let in_picture =
            Placed { size: placed.size * self.frame.cell, at: self.frame.place(placed.at), ..placed };
        if self.canvas()?.text(in_picture, color)? {
            return Ok(());
        }
        self.set_ink(ink)?;
        for run in &placed.line.runs {
            self.trace(placed.transform() * run.outline().map_err(io::Error::other)?)?;
        }
        self.flush()
    }

    /// A line round the letters, which reaches `reach` ems beyond them.
    pub fn halo(&mut self, placed: Placed, reach: f64, color: Color) -> io::Result<()> {
        for run in placed.line.runs.iter().filter(|run| run.cut.thickening + reach > 0.0) {
            let outline = placed.transform() * run.outline().map_err(io::Error::other)?;
            self.stroke(&outline, (run.cut.thickening + 2.0 * reach) * placed.size, color)?;
        }
        Ok(())
    }

    /// Sets a paragraph with its top at `at`, and returns where its bottom is.
    pub fn paragraph(
        &mut self,
        paragraph: &Paragraph,
        color: Color,
        at: Point,
        align: Align,
    ) -> io::Result<f64> {
        paragraph.placed(at, align).try_for_each(|line| self.text(line, color))?;
        Ok(at.y + paragraph.height())
    }
}

impl Pen<'_> {
    /// A centred paragraph with a `rim` round its letters, and perhaps a shadow under that.
    pub(crate) fn sticker(
        &mut self,
        words: &Paragraph,
        top: Point,
        color: Color,
        rim: Color,
        shadow: Option<Color>,
    ) -> io::Result<()> {
        const REACH: f64 = 0.085;
        if let Some(shadow) = shadow {
            let lower = top + (0.0, 0.06 * words.style.1);
            words.placed(lower, Align::CENTER).try_for_each(|line| self.halo(line, REACH, shadow))?;
        }
        words.placed(top, Align::CENTER).try_for_each(|line| self.halo(line, REACH, rim))?;
        self.paragraph(words, color, top, Align::CENTER).map(drop)
    }
}
