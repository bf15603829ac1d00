//! The picture behind tubes.

use std::io;

use kurbo::TranslateScale;

use super::{Color, Pen, Scene};
use crate::mask::{FITTED, art_placement, covers_face, share_inside};
use crate::media::art::Art;
use crate::media::icon::Painting;

/// How much of the walls' colour the artwork's own lines have on its ground.
const PATTERN_TINT: f64 = 0.38;
/// How much of its main colour a line drawing is filled with, in colour.
const PAINT_TINT: f64 = 0.6;
/// The line round a painting, in its pixels.
const OUTLINE: f64 = 7.0;

impl<'a> Scene<'a> {
    /// The artwork, and where it lies. A built-in picture has one shape in black and another in colour. It takes the one
    /// that the maze was fitted to, whatever the ink is now.
    pub(super) fn artwork(&self) -> Option<(&'a Art, TranslateScale)> {
        let art = self.style.artwork.as_ref().filter(|_| self.style.draws_artwork(self.maze))?;
        let shape = |is_in_color| if is_in_color { art.in_color() } else { art };
        let inside = |art: &Art| share_inside(art.plates(), &self.maze.grid);
        let (usual, is_in_color) = (shape(self.style.is_in_color()), self.style.is_in_color());
        let on_face = |art: &Art| covers_face(art.plates(), &self.maze.grid);
        let is_doubtful = art.is_twemoji() && self.is_masked() && (inside(usual) < FITTED || on_face(usual));
        let is_better = |other: &&Art| {
            inside(other) > inside(usual).max(0.9) || inside(other) > 0.9 && on_face(usual) && !on_face(other)
        };
        let other = is_doubtful.then(|| shape(!is_in_color)).filter(is_better);
        let art = other.unwrap_or(usual);
        Some((art, art_placement(art.plates(), self.maze.grid.spec)))
    }

    /// A drawing in lines is filled with the colour `ground`.
    pub(super) fn draw_artwork(
        &self,
        pen: &mut Pen,
        (art, placement): (&Art, TranslateScale),
        ground: Color,
    ) -> io::Result<()> {
        let (line, is_in_color) = (self.style.wall_color, self.style.is_in_color());
        let painting = art.icon().painting.as_ref();
        let main = painting.filter(|_| is_in_color).and_then(Painting::main_color).map(Color::from);
        if let Some(painting) =
            painting.filter(|_| art.has_shape_of_color() || is_in_color && !art.is_built_in())
        {
            let outline = (OUTLINE * placement.scale, main.map_or(line, |main| main.darker(0.55)));
            // In one ink, only its darkest parts stay dark, so that the tubes' edges show.
            let gray = |color: Color| {
                let darkness = 1.0 - color.lightness();
                line.faded(if darkness > 0.75 { darkness } else { 0.1 + 0.5 * darkness }).over(Color::WHITE)
            };
            return pen.painting(painting, placement.into(), outline, |color| {
                if is_in_color { color } else { gray(color) }
            });
        }
        let ground = main.map_or(ground, |main| main.faded(PAINT_TINT).over(Color::WHITE));
        let plates = art.plates();
        let layers = [
            (&plates.body, line),
            (&plates.inside, ground),
            (&plates.pattern, line.faded(PATTERN_TINT).over(ground)),
            (&plates.details, line),
        ];
        layers.into_iter().try_for_each(|(path, color)| pen.fill(&(placement * path), color))
    }

    /// Whether any of Twemoji's drawings shows.
    pub(crate) fn needs_credit(&self) -> bool {
        let style = self.style;
        let has_items = style.collect > Some(0) && style.collect_picture.as_ref().is_none_or(Art::is_twemoji);
        let has_ends = [&style.start_picture, &style.goal_picture].into_iter().flatten().any(Art::is_twemoji);
        style.is_in_color() && (style.is_scene() || has_items || has_ends)
            || self.artwork().is_some_and(|(art, _)| art.has_shape_of_color())
    }
}
