//! The title of a scene, its line of story, and any rules.

use std::io;

use kurbo::{Point, Rect, Size};

use super::stage::{RULES, Stage};
use crate::base::error::{Blame, Result};
use crate::draw::rules::Rules;
use crate::draw::{Color, Frame, Pen, Scene};
use crate::media::fonts::{Face, TextStyle};
use crate::media::icon::Icon;
use crate::media::line::Align;
use crate::media::paragraph::Paragraph;

/// In the stage's units: the size of each text, and the height that it may take.
const TITLE: (f64, f64) = (48.0, 58.0);
const STORY: (f64, f64) = (21.0, 40.0);
const RULE_TYPE: f64 = 13.0;
/// The side of the picture beside the title.
const HIGH: f64 = 58.0;

impl Scene<'_> {
    /// Refuses words that cannot be set in this frame, before anything is written.
    pub(crate) fn check_words(&self, frame: &Frame) -> Result<()> {
        frame.stage.map_or(Ok(()), |stage| self.header_texts(&stage).map(drop))
    }

    /// The title, the story and the rules, each with its room.
    fn header_texts(&self, stage: &Stage) -> Result<[Option<(Paragraph, Rect)>; 3]> {
        let (wording, header, unit) = (self.wording(), stage.header(), stage.unit);
        let fonts = wording.fonts.for_children();
        let mut top = header.y0;
        let mut fit = |text: Option<&str>, face, (size, height): (f64, f64), inset: f64| -> Result<_> {
            let room = Rect::from_origin_size(
                (header.x0 + inset * unit, top),
                Size::new(header.width() - 2.0 * inset * unit, height * unit),
            );
            top = room.y1;
            let text = text.filter(|text| stage.contents.has_header && !text.trim().is_empty());
            let roomy = Size::new(room.width(), room.height().max(1.31 * fonts.smallest));
            text.map(|text| Ok((fonts.fit(text, TextStyle(face, size * unit), roomy)?, room))).transpose()
        };
        Ok([
            fit(wording.title(self.style), Face::Title, TITLE, HIGH + 14.0).blame("title")?,
            fit(wording.story(self.style).as_deref(), Face::Bold, STORY, 6.0).blame("story")?,
            fit(
                Some(&wording.rules(&Rules::of_maze(self.maze, self.style))),
                Face::Regular,
                (RULE_TYPE, RULES),
                6.0,
            )?,
        ])
    }

    pub(crate) fn draw_header(&self, pen: &mut Pen, stage: &Stage) -> io::Result<()> {
        if !stage.contents.has_header {
            return Ok(());
        }
        let high = Icon::built_in(self.landscape().high).map_err(io::Error::other)?;
        let place = Rect::from_origin_size(stage.safe.origin(), (HIGH * stage.unit, HIGH * stage.unit));
        pen.icon(&high, place, self.scenery_finish())?;

        let sky = self.landscape_colors().sky.over(Color::WHITE);
        let is_dark = sky.lightness() < 0.5;
        let ink = match (is_dark, self.style.is_in_color()) {
            (true, _) => Color::WHITE,
            (false, true) => Color::hex(0x1d_2b_3a),
            (false, false) => self.style.wall_color,
        };
        let top = |paragraph: &Paragraph, room: Rect| {
            Point::new(room.center().x, room.center().y - paragraph.height() / 2.0)
        };
        let [title, story, rules] = self.header_texts(stage).map_err(io::Error::other)?;
        if let Some((title, room)) = title {
            let accent = self.style.accent_color();
            let rim = if is_dark && self.style.is_in_color() { sky.darker(0.5) } else { Color::WHITE };
            let shadow = self.style.is_in_color().then(|| sky.darker(if is_dark { 0.5 } else { 0.16 }));
            pen.sticker(&title, top(&title, room), accent, rim, shadow)?;
        }
        for (paragraph, room) in [story, rules].into_iter().flatten() {
            pen.paragraph(&paragraph, ink, top(&paragraph, room), Align::CENTER)?;
        }
        Ok(())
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
