//! A picture that is drawn with a maze: behind it, or at one of its doors.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::icon::Icon;
use super::plates::{Plates, Tones};
use super::swatches::Swatches;
use super::trace::trace;

/// A picture to draw behind a maze or at its doors. In black [ink](crate::Style::ink) it is drawn as outlines, in the
/// colour of the walls.
///
/// ```
/// use mazewright::{Art, WallStyle, Recipe, Shape, Silhouette, Style};
///
/// let turtle: Art = "turtle".parse()?;
/// let mask = Silhouette::of_art(&turtle).inset().fit(Shape::Square, Some((20, 20).into()))?;
/// let maze = Recipe::new().mask(mask).generate()?;
/// let mut style = Style::default();
/// style.walls = WallStyle::Tubes;
/// style.artwork = Some(turtle);
/// style.goal_picture = Some("🍓".parse()?);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone)]
pub struct Art(pub(super) Arc<Original>);

pub(super) struct Original {
    /// Of a built-in picture.
    pub name: Option<String>,
    pub tones: Tones,
    /// The colours of a user's picture.
    pub swatches: Option<Swatches>,
    /// A built-in picture has this from the start.
    pub icon: OnceLock<Icon>,
    pub plates: OnceLock<Plates>,
    /// A built-in picture has another shape in colour. This is the picture with that shape.
    pub in_color: OnceLock<Option<Art>>,
    /// Whether it is itself such a picture.
    pub has_shape_of_color: bool,
    /// How it is saved, in each of the four ways.
    pub texts: [OnceLock<String>; 4],
}

impl Art {
    pub(crate) fn icon(&self) -> &Icon {
        self.0.icon.get_or_init(|| Icon {
            lines: trace(&self.0.tones.ink),
            painting: self
                .0
                .swatches
                .as_ref()
                .map(Swatches::painting)
                .filter(|painting| !painting.0.is_empty()),
            faces_right: None,
        })
    }

    /// The name of a built-in picture, or its emoji if it has none.
    pub(crate) fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.0.name.is_some()
    }

    /// Whether drawing it in colour calls for Twemoji's credit.
    pub(crate) fn is_twemoji(&self) -> bool {
        self.is_built_in() && self.icon().painting.is_some()
    }

    pub(crate) fn has_shape_of_color(&self) -> bool {
        self.0.has_shape_of_color
    }

    /// The picture with the shape that it has in colour. A user's picture has only one shape.
    #[must_use]
    pub fn in_color(&self) -> &Self {
        #[cfg(feature = "masks")]
        self.0.in_color.get_or_init(|| self.shaped_by_painting());
        self.0.in_color.get().and_then(Option::as_ref).unwrap_or(self)
    }

    pub(crate) fn plates(&self) -> &Plates {
        self.0.plates.get_or_init(|| Plates::of(&self.0.tones))
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.0.tones == other.0.tones && self.0.swatches == other.0.swatches
    }
}

impl fmt::Debug for Art {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Art").field(&self.0.name).finish()
    }
}
