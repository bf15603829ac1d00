//! The words of a scene, and the credit for its pictures.

use std::borrow::Cow;
use std::io;

use kurbo::Point;

use crate::base::rng::hash_text;
use crate::draw::rules::Rules;
use crate::draw::{Color, Pen, Scene, Style};
use crate::media::art::Art;
use crate::media::fonts::{CAPITAL, Face, Fonts, SMALLEST_TYPE};
use crate::media::labels::Labels;
use crate::media::language::Language;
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

    /// Unless the style has a title, it names the hero and the figure, as a fable's does; or else it is the hero's own.
    pub fn title(&self, style: &Style) -> String {
        let pair = || {
            let (hero, figure) =
                (noun(style, style.start_picture.as_ref())?, noun(style, style.artwork.as_ref())?);
            let [hero, figure] = [hero, figure].map(|noun| in_title(noun, style.language));
            (hero != figure).then_some(
                self.labels.get("pair")?.replace("{Hero}", &capitalized(&hero)).replace("{figure}", &figure),
            )
        };
        let own = || look_up(include_str!("titles.tsv"), style, style.start_picture.as_ref());
        let plain = || own().or(self.labels.get("adventure")).unwrap_or_default().to_owned();
        style.title.clone().or_else(pair).unwrap_or_else(plain)
    }

    /// A sentence about the hero and the goal, unless the style has one.
    pub fn story(&self, style: &Style) -> Option<String> {
        let told = || {
            let Some((hero, goal)) =
                noun(style, style.start_picture.as_ref()).zip(noun(style, style.goal_picture.as_ref()))
            else {
                return self.labels.get("story").map(str::to_owned);
            };
            let choice = hash_text(style.start_picture.as_ref()?.name()?) % STORIES.len() as u64;
            let pattern = self.labels.get(STORIES[choice as usize])?;

            Some(
                pattern.replace("{hero}", hero).replace("{Hero}", &capitalized(hero)).replace("{goal}", goal),
            )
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

fn capitalized(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}

/// Only English gives a capital to each word of a title.
fn in_title(noun: &str, language: Language) -> String {
    let word = |word| {
        if language == Language::English && word != "the" { capitalized(word) } else { word.to_owned() }
    };
    noun.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

/// With its article.
fn noun(style: &Style, picture: Option<&Art>) -> Option<&'static str> {
    look_up(include_str!("nouns.tsv"), style, picture)
}

fn look_up(table: &'static str, style: &Style, picture: Option<&Art>) -> Option<&'static str> {
    let name = picture?.name()?;
    style.language.column(table).find(|&(key, _)| key == name).map(|(_, text)| text)
}

impl Scene<'_> {
    pub(crate) fn wording(&self) -> Cow<'_, Wording> {
        self.wording.map_or_else(|| Cow::Owned(Wording::usual(self.style, Fonts::default())), Cow::Borrowed)
    }

    /// A word in the scene's type, whose capitals have this `height`.
    pub(crate) fn draw_word(
        &self,
        pen: &mut Pen,
        word: &str,
        center: Point,
        height: f64,
        color: Color,
    ) -> io::Result<()> {
        let line = self.wording().fonts.line(word, Face::Bold).map_err(io::Error::other)?;
        pen.text(line.placed(height / CAPITAL, center + (0.0, height / 2.0), Align::CENTER), color)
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
