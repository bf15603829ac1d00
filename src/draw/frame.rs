//! Where a maze lies in its picture, and how wide its lines are.

use kurbo::{Point, Rect, Size, TranslateScale};

use super::story::stage::{ACTOR, Contents, Stage, Standing};
use super::style::SCENE_ITEMS;
use super::{Spelling, solids};
use super::{Style, WallStyle};
use crate::base::error::{Result, invalid};
use crate::grid::Spec;

/// In the record under a maze, a longer text gets no blanks, and more things than this get two rows.
pub(super) const MOST_BLANKS: usize = 30;
pub(super) const THINGS_A_ROW: usize = 10;

const CELL: f64 = 24.0;
/// A quiz has words in its cells, and thin lines.
const QUIZ_CELL: f64 = 144.0;
pub(crate) const QUIZ_CELL_TO_LINE: f64 = 72.0;
/// A scene is a whole page, and its default cell keeps it about this wide.
const SCENE_SPAN: f64 = 760.0;
const SMALLEST_CELL: f64 = 4.0;
/// The default cell shrinks to keep a picture about this wide.
const SPAN: f64 = 8000.0;

/// All in the picture's own units: pixels, or points on paper.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Frame {
    pub size: Size,
    /// Where the top left of the maze's plane goes.
    pub origin: Point,
    pub cell: f64,
    pub wall: f64,
    pub path: f64,
    /// The length of an arrow with the space round it; 0 for none.
    pub arrow: f64,
    /// The side of a picture at a door; 0 for none.
    pub picture: f64,
    /// What nothing may stick out of.
    pub bounds: Rect,
    /// The thinnest line that will print; 0 on a screen.
    pub hairline: f64,
    /// The page of a scene.
    pub stage: Option<Stage>,
    /// What will be printed over a scene, so that none of its landmarks goes there.
    pub keep_clear: Option<Rect>,
}

impl Frame {
    pub fn new(spec: Spec, style: &Style) -> Result<Self> {
        style.check()?;
        let extent = spec.extent();
        let is_quiz = style.quiz.is_some();
        let fitting =
            (SPAN / extent.max_side()).floor().clamp(SMALLEST_CELL, if is_quiz { QUIZ_CELL } else { CELL });
        let fitting =
            if style.is_scene() { fitting.max((SCENE_SPAN / extent.max_side()).round()) } else { fitting };
        let cell = style.cell_size.unwrap_or(if style.true_size { style.true_cell() } else { fitting });
        // On a screen, lines are crisp if they fall on whole pixels.
        let whole = |length: f64| if style.true_size { length } else { length.round() };
        let own = style.walls.widths(spec).map(|(wall, path)| (wall * cell, path * cell));
        let thin = whole(cell / if is_quiz { QUIZ_CELL_TO_LINE } else { 12.0 }).max(if style.true_size {
            0.0
        } else if cell < 2.0 {
            0.5
        } else {
            1.0
        });
        let wall = style.wall_width.unwrap_or(own.map_or(thin, |(wall, _)| wall));
        if style.walls == WallStyle::Outline {
            solids::check(spec, cell, wall)?;
        }
        if wall >= cell * spec.shape.opening() {
            let [wall, cell] = [wall, cell].map(|length| style.in_words(length));
            return Err(invalid!(
                "walls {wall} wide leave no room in cells of {cell}; use thinner walls or a larger cell size"
            )
            .blame("wall-width"));
        }
        if spec.woven && wall > cell / 4.0 && style.wall_width.is_some() {
            let most = style.in_words(cell / 4.0);
            return Err(invalid!("walls this thick would hide a weave's tunnels; use a wall width of at most {most}, or a larger cell size").blame("wall-width"));
        }
        let path = style
            .path_width
            .or(own.map(|(_, path)| path))
            .unwrap_or(whole(cell / 5.0).max(2.0).min((cell - wall) * 0.6));
        if path > cell {
            let [path, cell] = [path, cell].map(|length| style.in_words(length));
            return Err(invalid!(
                "a path {path} wide would hide cells of {cell}; use a thinner path or a larger cell size"
            )
            .blame("path-width"));
        }
        if style.is_scene() {
            return Ok(Self { cell, wall, path, ..Self::UNSCALED }.in_own_stage(spec, style));
        }
        // The arrows of a large maze are longer than its cells, or they could not be found.
        // Those of a quiz are measured by a plain cell of the same picture.
        let unit = if is_quiz { cell * 1.5 * CELL / QUIZ_CELL } else { cell };
        let arrow = whole((1.25 * unit).max((extent.max_side() * cell / 50.0).min(1.25 * CELL)));
        let picture = if style.has_end_pictures() {
            (2.0 * unit).max(extent.max_side() * cell / 6.5).round()
        } else {
            0.0
        };
        // Tubes lead out past their ground, and artwork may lie a little off the grid.
        let lead = if style.walls.has_tubes() { (0.7 * cell).round() } else { 0.0 };
        let margin = style.margin.unwrap_or(arrow + lead + (1.2 * picture).round());
        // A wall is centred on its line. Its outer edge is put on a whole pixel, to keep it crisp.
        let inset = margin + wall / 2.0;
        if margin < 0.8 * picture {
            return Err(invalid!(
                "a margin of {} has no room for the pictures at the doors; use at least {}",
                style.in_words(margin),
                style.in_words((0.8 * picture).ceil())
            )
            .blame("margin"));
        }
        // A picture that has no room beside the maze goes above or below it.
        let aside = inset - if style.margin.is_none() { (0.9 * picture).round() } else { 0.0 };
        let size = extent * cell + Size::new(2.0 * aside, 2.0 * inset);
        let size = if style.true_size { size } else { size.ceil() };
        Ok(Self {
            size,
            bounds: size.to_rect(),
            hairline: 0.0,
            stage: None,
            keep_clear: None,
            picture,
            origin: Point::new(aside, inset),
            cell,
            wall,
            path,
            arrow: if style.arrows { arrow.min(margin) } else { 0.0 },
        })
    }

    /// The same picture, `factor` times as large.
    pub fn scaled(self, factor: f64) -> Self {
        let [cell, wall, path, arrow, picture] =
            [self.cell, self.wall, self.path, self.arrow, self.picture].map(|length| length * factor);
        let (size, origin) = (self.size * factor, (self.origin.to_vec2() * factor).to_point());
        let stage = self.stage.map(|stage| stage.placed(TranslateScale::scale(factor)));
        Self {
            size,
            origin,
            cell,
            wall,
            path,
            arrow,
            picture,
            bounds: self.bounds.scale_from_origin(factor),
            stage,
            ..self
        }
    }

    /// A scene that is a picture of its own. Any margin lies round the landscape.
    fn in_own_stage(self, spec: Spec, style: &Style) -> Self {
        let contents = style.contents(true);
        let overhang = Size::new(contents.overhang(), contents.overhang());
        let stage = Stage::around_maze((spec.extent() + overhang) * self.cell, contents);
        let margin = style.margin.unwrap_or(0.0);
        let size = stage.painted.size() + Size::new(2.0 * margin, 2.0 * margin);
        let size = if style.true_size { size } else { size.ceil() };
        let moved = stage.placed(TranslateScale::translate((margin, margin)));
        let stage = Stage { painted: size.to_rect().inset(-margin), is_framed: margin > 0.0, ..moved };
        Self { size, ..self.on_stage(spec, stage) }
    }

    /// A maze of this frame's cells, in the middle of a scene.
    pub fn on_stage(self, spec: Spec, stage: Stage) -> Self {
        let picture = match stage.contents.standing {
            Standing::InClearings => 0.8 * f64::from(crate::mask::clearing_side(spec.size)) * self.cell,
            _ => ACTOR * stage.unit,
        };
        let origin = stage.maze_room().center() - (spec.extent() * self.cell).to_vec2() / 2.0;
        Self { origin, picture, arrow: 0.5 * picture, bounds: stage.field(), stage: Some(stage), ..self }
    }

    /// For drawing in the picture's own units.
    pub const UNSCALED: Self = Self {
        size: Size::ZERO,
        origin: Point::ZERO,
        cell: 1.0,
        wall: 0.0,
        path: 0.0,
        arrow: 0.0,
        picture: 0.0,
        bounds: Rect::ZERO,
        hairline: 0.0,
        stage: None,
        keep_clear: None,
    };

    /// What nothing may stick out of, in the maze's plane.
    pub fn plane_bounds(&self) -> Rect {
        (self.bounds - self.origin.to_vec2()).scale_from_origin(1.0 / self.cell)
    }

    /// From the maze's plane to the picture.
    #[inline]
    pub fn place(&self, point: Point) -> Point {
        self.origin + point.to_vec2() * self.cell
    }
}

impl Style {
    /// How many rows a solver needs to record letters and things.
    pub(crate) fn record_rows(&self) -> usize {
        let items =
            self.collect.unwrap_or(if self.is_scene() && self.spell.is_none() { SCENE_ITEMS } else { 0 });
        usize::from((1..=MOST_BLANKS).contains(&Spelling::length(self.spell.as_deref())))
            + (items as usize).div_ceil(THINGS_A_ROW).min(2)
    }

    /// What the page of its scene must have room for.
    pub(crate) fn contents(&self, has_words: bool) -> Contents {
        Contents {
            has_header: has_words,
            has_rules: self.setting.is_some_and(|setting| setting.has_rules),
            footer_rows: if has_words { self.record_rows() } else { 0 },
            standing: self.setting.map(|setting| setting.standing).unwrap_or_default(),
        }
    }
}
