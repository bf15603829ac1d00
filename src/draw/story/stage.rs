//! How the page of a scene is divided: a header, the field that the maze lies in, and a footer.

use kurbo::{Rect, Size};

/// A page of this size has a unit of 1. All the other lengths of a scene are in units, so that it looks alike at any size.
const USUAL_PAGE: Size = Size::new(540.0, 720.0);
const HEADER: f64 = 108.0;
/// What the sentences on keys, stairs and the like add to it.
pub(crate) const RULES: f64 = 34.0;
pub(crate) const FOOTER_ROW: f64 = 38.0;
const ABOVE_FOOTER: f64 = 8.0;
/// The side of the hero and of the goal, unless they stand in clearings.
pub(crate) const ACTOR: f64 = 92.0;
/// How far the landscape runs past the words, on a screen.
const BORDER: f64 = 30.0;

/// Where the hero and the goal stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Standing {
    /// In corners that the maze leaves free.
    InClearings,
    /// Beside a figure, in the space that its outline leaves.
    ByFigure,
    #[default]
    AboveAndBelow,
}

/// What a page must have room for.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Contents {
    pub has_header: bool,
    pub has_rules: bool,
    pub footer_rows: usize,
    pub standing: Standing,
}

/// In the picture's own units.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stage {
    /// What the landscape covers.
    pub painted: Rect,
    /// What words and paths keep within.
    pub safe: Rect,
    /// Whether it is a panel with round corners. If not, it runs off the page.
    pub is_framed: bool,
    pub unit: f64,
    pub contents: Contents,
}

impl Contents {
    fn header(self) -> f64 {
        f64::from(self.has_header) * (HEADER + f64::from(self.has_rules) * RULES)
    }

    fn footer(self) -> f64 {
        self.footer_rows as f64 * FOOTER_ROW + f64::from(self.footer_rows > 0) * ABOVE_FOOTER
    }

    /// The room above the maze, and again below it.
    fn band(self) -> f64 {
        ACTOR
            * match self.standing {
                Standing::InClearings => 0.05,
                Standing::ByFigure => 0.55,
                Standing::AboveAndBelow => 1.05,
            }
    }

    /// What the maze takes beyond its cells, in cells.
    pub fn overhang(self) -> f64 {
        if self.standing == Standing::InClearings { 0.0 } else { 0.5 }
    }
}

impl Stage {
    /// A landscape that runs off the page.
    pub fn bleeding(painted: Rect, safe: Rect, contents: Contents) -> Self {
        let usual =
            if contents.has_header { USUAL_PAGE } else { Size::new(USUAL_PAGE.width, USUAL_PAGE.width) };
        let unit = (safe.area() / usual.area())
            .sqrt()
            .min(1.15 * safe.width() / usual.width)
            .min(1.3 * safe.height() / usual.height);
        Self { painted, safe, is_framed: false, unit, contents }
    }

    /// A panel.
    pub fn framed(painted: Rect, contents: Contents) -> Self {
        Self {
            is_framed: true,
            ..Self::bleeding(painted, painted.inset(-0.03 * painted.size().min_side()), contents)
        }
    }

    /// A scene that stands alone, sized to its maze. It starts at the origin.
    pub fn around_maze(maze: Size, contents: Contents) -> Self {
        // A very wide maze or a very tall one gets more landscape.
        let least = Size::new(maze.width.max(0.7 * maze.height), maze.height.max(0.3 * maze.width));
        let unit = least.area().sqrt() / USUAL_PAGE.width;
        let more = contents.header() + contents.footer() + 2.0 * contents.band();
        let safe =
            Rect::from_origin_size((BORDER * unit, BORDER * unit), least + Size::new(0.0, more * unit));
        Self { painted: safe.inset(BORDER * unit), safe, is_framed: false, unit, contents }
    }

    /// The same stage, moved and scaled.
    pub fn placed(self, place: kurbo::TranslateScale) -> Self {
        Self { painted: place * self.painted, safe: place * self.safe, unit: place.scale * self.unit, ..self }
    }

    pub fn header(&self) -> Rect {
        Rect { y1: self.safe.y0 + self.unit * self.contents.header(), ..self.safe }
    }

    pub fn footer(&self) -> Rect {
        Rect { y0: self.safe.y1 - self.unit * self.contents.footer_rows as f64 * FOOTER_ROW, ..self.safe }
    }

    /// What the maze and its pictures may cover.
    pub fn field(&self) -> Rect {
        Rect { y0: self.header().y1, y1: self.safe.y1 - self.unit * self.contents.footer(), ..self.safe }
    }

    /// What the maze alone may cover.
    pub fn maze_room(&self) -> Rect {
        self.field().inflate(0.0, -self.unit * self.contents.band())
    }
}
