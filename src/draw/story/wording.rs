//! The words of a scene, and the credit for its pictures.

use std::borrow::Cow;
use std::io;

use kurbo::Point;

use crate::base::rng::hash_text;
use crate::draw::rules::Rules;
use crate::draw::{Color, Pen, Scene, Style};
use crate::media::art::Art;
use crate::media::fonts::{Face, Fonts, SMALLEST_TYPE};
use crate::media::labels::Labels;
use crate::media::line::Align;

/// What Twemoji's licence, CC BY 4.0, asks for: in a book, and where there is room for only one short line.
pub(crate) const CREDIT: &str =
    "Twemoji © Twitter, Inc. and other contributors, CC BY 4.0\ncreativecommons.org/licenses/by/4.0";
const SHORT_CREDIT: &str = "Twemoji, CC BY 4.0";
const STORIES: [&str; 3] = ["story-1", "story-2", "story-3"];

/// The labels and the fonts that words are set with.
#[derive(Debug, Clone)]
pub(crate) struct Wording {
    pub labels: Labels,
    pub fonts: Fonts,
}

impl Wording {
    pub fn usual(style: &Style, fonts: Fonts) -> Self {
        Self { labels: Labels::usual(style.language), fonts }
    }

    /// The hero's own title, unless the style has one.
    pub fn title<'a>(&'a self, style: &'a Style) -> Option<&'a str> {
        let own = || look_up(include_str!("titles.tsv"), style, style.start_picture.as_ref());
        style.title.as_deref().or_else(own).or(self.labels.get("adventure"))
    }

    /// A sentence about the hero and the goal, unless the style has one.
    pub fn story(&self, style: &Style) -> Option<String> {
        let noun = |art: &Option<Art>| look_up(include_str!("nouns.tsv"), style, art.as_ref());
        let told = || {
            let Some((hero, goal)) = noun(&style.start_picture).zip(noun(&style.goal_picture)) else {
                return self.labels.get("story").map(str::to_owned);
            };
            let choice = hash_text(style.start_picture.as_ref()?.name()?) % STORIES.len() as u64;
            let pattern = self.labels.get(STORIES[choice as usize])?;
            let capital: String =
                hero.chars().take(1).flat_map(char::to_uppercase).chain(hero.chars().skip(1)).collect();
            Some(pattern.replace("{hero}", hero).replace("{Hero}", &capital).replace("{goal}", goal))
        };
        style.story.clone().or_else(told)
    }

    pub fn rules(&self, rules: &Rules) -> String {
        rules.0.iter().filter_map(|key| self.labels.get(key)).collect::<Vec<_>>().join(" ")
    }

    /// A `credit`, headed by the word for pictures.
    pub fn credit(&self, credit: &str) -> String {
        self.labels.get("pictures").map_or_else(|| credit.to_owned(), |word| format!("{word}: {credit}"))
    }

    pub fn short_credit(&self) -> String {
        self.credit(SHORT_CREDIT)
    }
}

fn look_up(table: &'static str, style: &Style, picture: Option<&Art>) -> Option<&'static str> {
    let name = picture?.name()?;
    style.language.column(table).find(|&(key, _)| key == name).map(|(_, text)| text)
}

impl Scene<'_> {
    pub(crate) fn wording(&self) -> Cow<'_, Wording> {
        self.wording.map_or_else(|| Cow::Owned(Wording::usual(self.style, Fonts::default())), Cow::Borrowed)
    }

    /// One small line at the foot of a picture that stands alone.
    pub(crate) fn draw_credit(&self, pen: &mut Pen) -> io::Result<()> {
        if !self.stands_alone || !self.needs_credit() {
            return Ok(());
        }
        let (frame, wording) = (*pen.frame, self.wording());
        let line = wording.fonts.line(&wording.short_credit(), Face::Regular).map_err(io::Error::other)?;
        let size = (frame.bounds.width() / 75.0).max(SMALLEST_TYPE);
        let (at, ground) = match frame.stage {
            Some(stage) => (
                Point::new(
                    stage.safe.x0,
                    stage.safe.y1 + (1.5 * size).min(stage.painted.y1 - stage.safe.y1 - 0.5 * size),
                ),
                self.ground_at_foot(),
            ),
            None => (
                Point::new(frame.bounds.x0 + 0.5 * size, frame.bounds.y1 - 0.5 * size),
                self.style.floor_color(),
            ),
        };
        let color = if ground.lightness() < 0.5 { Color::WHITE } else { ground.darker(0.7) };
        Pen::unscaled(pen.canvas()?).text(line.placed(size, at, Align::LEFT), color)
    }
}
