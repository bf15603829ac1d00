//! What the table says about one option.

/// Options that are taken together. Each command and each route names the groups that it takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    /// The part of a recipe that a book takes in lists or ranges instead.
    Maze,
    /// The rest of a recipe, which every puzzle of a book shares.
    Recipe,
    /// The start and the goals.
    Ends,
    /// The look of a picture, but for its two inks.
    Style,
    /// Those inks, which a book takes too.
    Colors,
    /// Lines, soft walls or tubes. It also decides how a mask is fitted.
    Look,
    /// The pictures that are drawn with a maze, and its resolution.
    Drawing,
    /// Letters along the route.
    Spelling,
    /// The format of a picture.
    Format,
    /// Whether the route is shown.
    Solution,
    /// The page that one maze is on.
    Sheet,
    /// The font of a text, where no sheet is drawn.
    Lettering,
    /// How a route is looked for.
    Solver,
    /// How a file is read.
    Reading,
    /// The course of an animation.
    Animation,
    /// Which mazes a batch holds.
    Batch,
    /// Which puzzles a book holds.
    Book,
    /// A book's pages.
    Pages,
    /// A book's text.
    Words,
    /// The mask of another maze, for a page that has an ID and no picture.
    MaskOf,
    /// The maze that a page asks about.
    About,
}

/// What an option's value is. The text is what stands for the value in help, such as `LENGTH`. It also shows the
/// packages how the parts of a value are joined, as in `WxH`.
#[derive(Debug, Clone, Copy)]
pub enum Kind {
    /// On or off.
    Switch,
    /// A whole number from 0 up.
    Whole(&'static str),
    /// Any number.
    Number(&'static str),
    /// Text, which may have a grammar of its own.
    Text(&'static str),
    /// One of the names that the function lists, or an alias of one.
    Name(fn() -> Vec<&'static str>),
    /// The name of a file, which the front end opens.
    File,
    /// The name of a file, or else of a built-in picture.
    Picture,
}

/// What it means to give an option more than once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    /// It has one value.
    Never,
    /// Each adds a value.
    Adds,
    /// Each adds values, with commas between them.
    List,
}

/// One option.
#[derive(Debug, Clone, Copy)]
pub struct Row {
    /// In lower case with hyphens. Each front end spells it in its own way.
    pub name: &'static str,
    /// Other names.
    pub aliases: &'static [&'static str],
    /// What its value is.
    pub kind: Kind,
    /// What it means to give it again.
    pub repeat: Repeat,
    /// The options that cannot be given with it.
    pub excludes: &'static [&'static str],
    /// It does nothing unless one of these is given too, if any are listed.
    pub needs: &'static [&'static str],
    /// One line for the user.
    pub help: &'static str,
}

pub(super) const fn row(name: &'static str, kind: Kind, help: &'static str) -> Row {
    Row { name, aliases: &[], kind, repeat: Repeat::Never, excludes: &[], needs: &[], help }
}

impl Row {
    pub(super) const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub(super) const fn repeat(self, repeat: Repeat) -> Self {
        Self { repeat, ..self }
    }

    pub(super) const fn excludes(self, excludes: &'static [&'static str]) -> Self {
        Self { excludes, ..self }
    }

    pub(super) const fn needs(self, needs: &'static [&'static str]) -> Self {
        Self { needs, ..self }
    }
}
