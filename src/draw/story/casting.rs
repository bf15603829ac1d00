//! Filling in what a scene's style leaves open: who sets out, what they are after, and where.

use super::landscapes::Landscape;
use super::stage::Standing;
use super::theme::{Cast, Theme};
use crate::base::error::Result;
use crate::draw::rules::Rules;
use crate::draw::style::{SCENE_ITEMS, Setting};
use crate::draw::{Color, Style};
use crate::maze::Maze;
use crate::media::art::Art;
use crate::solve::Solver;

/// A maze chooses among so many of a theme's first pages. Saved scenes depend on it.
const CHOICES: u64 = 12;

impl Style {
    /// This style with all that a scene of this `maze` needs. Any other style stays as it is.
    pub(crate) fn completed(&self, maze: &Maze) -> Result<Self> {
        let Some(cast) = self.is_scene().then(|| self.cast(maze)).flatten() else { return Ok(self.clone()) };
        let or_cast = |own: &Option<Art>, name: &str| own.clone().map_or_else(|| name.parse(), Ok).map(Some);
        let items = || {
            let search = maze.solve(Solver::Bfs).ok().filter(|_| self.spell.is_none())?;
            Some(SCENE_ITEMS.min(maze.vacant_cells(search.route().ok()?).len() as u32 / 3))
        };
        let colors = Landscape::named(cast.landscape).colors;
        let has_own_edge = ![Color::BLACK, Self::on(self.background).wall_color].contains(&self.wall_color);
        let in_ink = |color: Color, in_black: Color| if self.is_in_color() { color } else { in_black };
        let wall_color = if has_own_edge || self.wall_color == Color::BLACK {
            self.wall_color
        } else {
            Self::default().wall_color
        };
        let setting = Setting {
            landscape: cast.landscape,
            standing: self.standing(maze),
            has_rules: !Rules::of_maze(maze, self).0.is_empty(),
            floor: in_ink(colors.path, Color::WHITE),
            edge: if has_own_edge { wall_color } else { in_ink(colors.edge, wall_color) },
            accent: in_ink(colors.accent, wall_color),
        };
        Ok(Self {
            start_picture: or_cast(&self.start_picture, cast.hero)?,
            goal_picture: or_cast(&self.goal_picture, cast.goal)?,
            collect_picture: or_cast(&self.collect_picture, cast.item)?,
            collect: self.collect.or_else(items).or(Some(0)),
            setting: Some(setting),
            wall_color,
            ..self.clone()
        })
    }

    /// The page that has this style's hero, or else its figure; or else the one that the maze chooses.
    fn cast(&self, maze: &Maze) -> Option<Cast> {
        let themes = self.theme.as_ref().map_or(Theme::ALL, std::slice::from_ref);
        let casts = || themes.iter().flat_map(|theme| theme.casts());
        let [hero, figure] = [&self.start_picture, &self.artwork].map(|art| art.as_ref().and_then(Art::name));
        casts()
            .find(|cast| Some(cast.hero) == hero)
            .or_else(|| casts().find(|cast| figure.is_some() && cast.figure == figure))
            .or_else(|| casts().nth((maze.fingerprint() % CHOICES) as usize))
    }

    fn standing(&self, maze: &Maze) -> Standing {
        let whole = maze.grid.spec.extent().to_rect();
        let opens_inward = |end: &crate::maze::End| {
            let gate = end.door.map(|door| maze.grid.tiling().gate(end.cell, door));
            gate.is_some_and(|(gate, outward)| whole.contains(gate + outward * 1.5))
        };
        if self.artwork.is_some() && self.draws_artwork(maze) {
            Standing::ByFigure
        } else if maze.floors() == 1 && maze.start.iter().chain(maze.goals.first()).all(opens_inward) {
            Standing::InClearings
        } else {
            Standing::AboveAndBelow
        }
    }
}
