//! Opening what this crate has saved: an ID, JSON, or the attribute of an SVG or a page.

use super::restore::damaged;
use super::{Walls, document};
use crate::base::error::{Result, invalid};
use crate::maze::Maze;
use crate::recipe::{Recipe, looks_like_id};

/// A saved maze, and an account of it.
pub(crate) struct Opened {
    pub maze: Maze,
    /// Worded to follow "this is".
    #[cfg_attr(not(feature = "read"), expect(dead_code, reason = "only a reader gives an account"))]
    pub kind: &'static str,
    pub notice: Option<String>,
}

impl Maze {
    /// Opens an ID, or a maze that was saved as JSON, SVG or HTML. With the feature `read`, a `Reader` opens
    /// other files too.
    ///
    /// ```
    /// use mazewright::{Format, Maze, Picture, Recipe};
    ///
    /// let maze = Recipe::new().generate()?;
    /// let saved = Picture::new(&maze).to_bytes(Format::Json)?;
    /// assert_eq!(Maze::load(saved)?.fingerprint(), maze.fingerprint());
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is none of those, is damaged, or is from a later release.
    pub fn load(saved: impl AsRef<[u8]>) -> Result<Self> {
        Ok(Opened::of_bytes(saved.as_ref())?.maze)
    }
}

impl Opened {
    pub fn of_bytes(bytes: &[u8]) -> Result<Self> {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        if looks_like_id(text) {
            return Ok(Self { maze: unpack(text)?, kind: "a maze ID", notice: None });
        }
        Self::of_text(text).unwrap_or_else(|| {
            Err(invalid!("this is not an ID, or mazewright's own JSON, SVG or HTML in UTF-8; other files need the full reader"))
        })
    }

    /// `None` if the text is neither JSON nor markup.
    pub fn of_text(text: &str) -> Option<Result<Self>> {
        match text.trim_start().chars().next()? {
            '{' if text.contains('"') => Some(Self::of_json(text)),
            '<' if text.contains("</") || text.contains("<svg") || text.contains("<html") => {
                Some(markup(text))
            }
            _ => None,
        }
    }

    pub fn of_json(text: &str) -> Result<Self> {
        document::read(text).map(|(maze, notice)| Self { maze, kind: "mazewright JSON", notice })
    }
}

/// Opens what a picture of ours embeds: an ID, or else the walls.
pub(crate) fn unpack(embedded: &str) -> Result<Maze> {
    if looks_like_id(embedded) {
        return embedded.parse::<Recipe>()?.generate();
    }
    serde_json::from_str::<Walls>(embedded).map_err(damaged)?.restore()
}

/// Our own SVG and HTML, by the attribute that they carry.
fn markup(text: &str) -> Result<Opened> {
    let mut values = text.split("data-mazewright=\"").skip(1);
    let Some(value) = values.next() else {
        return Err(invalid!(
            "this SVG or HTML has no mazewright maze in it; export the drawing as a PNG, and give that"
        ));
    };
    if values.next().is_some() {
        return Err(invalid!("this page holds several mazes; give the ID of one"));
    }
    let is_html = text.contains("<html");
    let value = value.split_once('"').filter(|_| text.contains(if is_html { "</html>" } else { "</svg>" }));
    let value =
        quick_xml::escape::unescape(value.ok_or_else(|| damaged("it is cut off"))?.0).map_err(damaged)?;
    Ok(Opened {
        maze: unpack(&value)?,
        notice: None,
        kind: if is_html { "mazewright HTML" } else { "mazewright SVG" },
    })
}
