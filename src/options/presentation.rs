//! From options to the way that a maze is shown.

use super::Options;
use crate::base::error::Checked;
use crate::draw::{ColorBy, Look, Style};
use crate::mask::Silhouette;
use crate::maze::Maze;
use crate::media::art::Art;
use crate::recipe::Recipe;
use crate::write::Format;
use crate::write::picture::Picture;

/// How a picture looks, wherever it goes.
pub struct Presentation {
    /// The look of the maze itself.
    pub style: Style,
    title: Option<String>,
    #[cfg(feature = "pdf")]
    paper: crate::write::Paper,
    #[cfg(feature = "pdf")]
    font: Option<crate::media::font::Font>,
}

#[expect(clippy::missing_errors_doc, reason = "each fails on a bad option, which it names")]
impl Options<'_> {
    /// The look of a maze.
    pub fn style(&self) -> Checked<Style> {
        let usual = self.value("background")?.map(Style::on).unwrap_or_default();
        let look = self.value("style")?.unwrap_or_default();
        let style = Style {
            look,
            artwork: match self.art("artwork")? {
                None if look == Look::Tubes => self.silhouettes()?.last().and_then(Silhouette::art).cloned(),
                given => given,
            },
            start_picture: self.art("start-picture")?,
            goal_picture: self.art("goal-picture")?,
            dpi: self.number("dpi")?,
            cell_size: self.number("cell-size")?,
            wall_width: self.number("wall-width")?,
            path_width: self.number("path-width")?,
            margin: self.number("margin")?,
            wall_color: self.value("wall-color")?.unwrap_or(usual.wall_color),
            path_color: self.value("path-color")?.unwrap_or(usual.path_color),
            arrows: !self.has("no-arrows"),
            color_by: self.value("color-by")?,
            corridor_width: self.number("corridor-width")?.unwrap_or(usual.corridor_width),
            spell: self.text("spell").map(str::to_owned),
            ..usual
        };
        style.check()?;
        Ok(style)
    }

    #[cfg(feature = "masks")]
    pub(super) fn art(&self, name: &'static str) -> Checked<Option<Art>> {
        let read = |file: &mut dyn std::io::Read| {
            let blank =
                || crate::base::error::invalid!("the picture is blank; give a dark shape on a light ground");
            Silhouette::read(file)?.art().cloned().ok_or_else(blank)
        };
        Ok(self.pictures(name, read, str::parse)?.pop())
    }

    #[cfg(not(feature = "masks"))]
    fn art(&self, name: &'static str) -> Checked<Option<Art>> {
        if self.has(name) {
            return Err(crate::base::error::invalid!(
                "pictures were left out; build with the feature 'masks'"
            )
            .blame(name));
        }
        Ok(None)
    }

    /// The style, and the sheet that the maze is on.
    pub fn presentation(&self) -> Checked<Presentation> {
        Ok(Presentation {
            style: self.style()?,
            title: self.text("title").map(str::to_owned),
            #[cfg(feature = "pdf")]
            paper: self.value("paper")?.unwrap_or_default(),
            #[cfg(feature = "pdf")]
            font: self.font()?.cloned(),
        })
    }

    /// The animation of a maze.
    #[cfg(feature = "animate")]
    pub fn animation<'a>(&self, maze: &'a Maze) -> Checked<crate::write::animation::Animation<'a>> {
        let animation = crate::write::animation::Animation::new(maze)
            .style(&self.style()?)
            .making(!self.has("no-making"));
        let mut animation = animation.solver(self.value("solver")?.unwrap_or_default());
        if let Some(seconds) = self.number("duration")? {
            animation = animation.seconds(seconds);
        }
        animation.verify()?;
        Ok(animation)
    }
}

impl Presentation {
    /// The picture of a maze, with nothing laid over it.
    pub fn picture<'a>(&'a self, maze: &'a Maze) -> Picture<'a> {
        let picture = Picture::new(maze).style(&self.style).title(self.title.as_deref());
        #[cfg(feature = "pdf")]
        let picture = picture.paper(self.paper).font(self.font.as_ref());
        picture
    }

    /// Refuses a maze that is not made yet, if it could not be shown like this.
    ///
    /// # Errors
    /// As for [`Recipe::check_picture`].
    pub fn check(&self, recipe: &Recipe, format: Format) -> Checked {
        recipe.verify_picture(format, &self.style)
    }

    /// What was asked for and shows in none of the `formats`, or shows badly.
    pub fn notices(&self, maze: &Maze, formats: &[Format], has_route: bool) -> Vec<String> {
        let none = |shows: fn(Format) -> bool| !formats.iter().copied().any(shows);
        let Style { look, artwork, .. } = &self.style;
        let unseen = [
            (
                (*look != Look::Lines || self.style.has_end_pictures()) && none(Format::is_drawing),
                "styles and pictures show only in svg, png and pdf",
            ),
            (
                *look == Look::Tubes && artwork.is_some() && maze.floors() > 1,
                "artwork is not drawn behind floors",
            ),
            (*look != Look::Tubes && artwork.is_some(), "artwork shows only behind the style tubes"),
            (
                *look == Look::Tubes && self.style.color_by == Some(ColorBy::Depth),
                "tubes have no walls to colour by depth",
            ),
            (
                self.style.color_by.is_some() && none(Format::is_drawing),
                "colour maps show only in svg, png and pdf",
            ),
            (
                self.title.is_some() && none(|format| matches!(format, Format::Html | Format::Pdf)),
                "the title shows only in html and pdf",
            ),
            (
                self.style.spell.is_some() && none(Format::shows_letters),
                "letters show only in svg, png, pdf, html and json",
            ),
            (
                has_route && none(|format| format != Format::Pbm),
                "pbm has one bit a pixel, so the route is not drawn",
            ),
        ];
        let notices = unseen.into_iter().filter(|(is_so, _)| *is_so).map(|(_, notice)| notice.to_owned());
        #[cfg(feature = "pdf")]
        let notices = notices.chain(
            crate::write::pdf::sheet::pencil_notice(maze.grid.spec, &self.style, self.paper)
                .filter(|_| formats.contains(&Format::Pdf)),
        );
        notices.collect()
    }
}
