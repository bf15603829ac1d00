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
const SKY_PICTURE: f64 = 58.0;

impl Scene<'_> {
    /// Refuses words that cannot be set in this frame, before anything is written.
    pub(crate) fn check_words(&self, frame: &Frame) -> Result<()> {
        frame.stage.map_or(Ok(()), |stage| self.header_texts(&stage).map(drop))
    }

    /// The title, the story and the rules, each with its room.
    fn header_texts(&self, stage: &Stage) -> Result<[Option<(Paragraph, Rect)>; 3]> {
        let (wording, header, unit) = (self.wording(), stage.header(), stage.unit);
        let fonts = wording.fonts.for_children();
        let fit = |text: &str, face, size: f64, room: Rect| -> Result<_> {
            let roomy = Size::new(room.width(), room.height().max(1.31 * fonts.smallest));
            let is_shown = stage.contents.has_header && !text.trim().is_empty();
            is_shown.then(|| Ok((fonts.fit(text, TextStyle(face, size * unit), roomy)?, room))).transpose()
        };
        let below = |top: f64, height: f64| Rect {
            y0: top,
            y1: top + height * unit,
            ..header.inflate(-6.0 * unit, 0.0)
        };
        let for_title = below(header.y0, TITLE.1).inflate(-(SKY_PICTURE + 8.0) * unit, 0.0);
        let for_story = below(for_title.y1, STORY.1);
        let for_rules = below(for_story.y1, RULES);

        // On a small page the built-in story is left out, if it does not fit or the rules need its room.
        let has_own_story = self.style.story.is_some();
        let title = fit(&wording.title(self.style), Face::Title, TITLE.0, for_title).blame("title")?;
        let story = match fit(&wording.story(self.style).unwrap_or_default(), Face::Bold, STORY.0, for_story)
        {
            Err(_) if !has_own_story => None,
            story => story.blame("story")?,
        };
        let rules = wording.rules(&Rules::of_maze(self.maze, self.style));
        match fit(&rules, Face::Regular, RULE_TYPE, for_rules) {
            Err(_) if !has_own_story => Ok([
                title,
                None,
                fit(&rules, Face::Regular, RULE_TYPE, for_story.union(for_rules)).blame("per-page")?,
            ]),
            rules => Ok([title, story, rules.blame("per-page")?]),
        }
    }

    pub(crate) fn draw_header(&self, pen: &mut Pen, stage: &Stage) -> io::Result<()> {
        if !stage.contents.has_header {
            return Ok(());
        }
        let high = Icon::built_in(self.landscape().high).map_err(io::Error::other)?;
        let place =
            Rect::from_origin_size(stage.safe.origin(), (SKY_PICTURE * stage.unit, SKY_PICTURE * stage.unit));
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
