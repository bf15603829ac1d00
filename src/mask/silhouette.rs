//! A shape in black and white, and fitting it to a grid.

use super::bridge::Specks;
use super::inset::{allows_cell, check_is_broad};
use super::{Mask, Polygon, art_placement};
use crate::base::bitmap::Bitmap;
use crate::base::error::{Result, invalid};
use crate::base::notice::{Notice, notice};
use crate::base::order;
use crate::grid::{Graph, Shape, Size, Spec};
use crate::media::art::Art;

/// With no size given, a picture's mask is about this many cells on its longer side.
const PICTURE_SPAN: f64 = 48.0;

/// One that is drawn too needs fewer to be known.
const INSET_SPAN: f64 = 24.0;
/// A hidden picture is this many blocks of two cells.
const HIDDEN_SPAN: f64 = 24.0;

/// Round a hidden picture there are this many blocks of two cells.
const HIDDEN_MARGIN: u32 = 2;

/// A shape to fill with a maze: a picture, or words.
///
/// ```
/// use mazewright::{Recipe, Shape, Silhouette};
///
/// let mask = Silhouette::from_words("EMMA")?.fit(Shape::Square, None)?;
/// let maze = Recipe::new().mask(mask).generate()?;
/// assert!(maze.analyze()?.perfect);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Silhouette {
    pub(super) ink: Bitmap,
    pub(super) source: Source,
    /// The picture that it is the shape of, unless it is inverted.
    art: Option<Art>,
    is_hidden: bool,
    is_inset: bool,
    /// The outline that it is, unless it is inverted.
    polygon: Option<Polygon>,
}

#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(feature = "masks"), expect(dead_code, reason = "only that feature makes a silhouette"))]
pub(super) enum Source {
    Picture,
    /// A text picture, in which a character is a cell unless a size says otherwise.
    Characters,
    /// Lettering, which reads well at this many pixels a cell.
    Words(f64),
}

impl Silhouette {
    pub(super) fn new(ink: Bitmap, source: Source, art: Option<Art>) -> Self {
        Self { ink, source, art, is_hidden: false, is_inset: false, polygon: None }
    }

    /// The shape of a picture, with all that its outline encloses.
    pub fn of_art(art: &Art) -> Self {
        Self::new(art.plates().solid.clone(), Source::Picture, Some(art.clone()))
    }

    /// A regular outline. Where the cells can fill it exactly, its sides are straight and all of one length.
    pub fn of_polygon(polygon: Polygon) -> Self {
        Self { polygon: Some(polygon), ..Self::new(polygon.picture(), Source::Picture, None) }
    }

    /// Keeps only the cells that lie wholly inside its [picture](Self::art), clear of details such as eyes,
    /// so that the picture can be drawn behind [tubes](crate::WallStyle::Tubes).
    #[must_use]
    pub fn inset(self) -> Self {
        Self { is_inset: true, ..self }
    }

    /// [`Self::inset`], in the shape that its picture has in an ink.
    pub(crate) fn inset_in(self, is_in_color: bool) -> Self {
        match self.art().filter(|art| is_in_color && art.is_built_in()) {
            Some(art) => Self::of_art(art.in_color()).inset(),
            None => self.inset(),
        }
    }

    /// The picture that it is the shape of, for [`Style::artwork`](crate::Style::artwork). One that is
    /// hidden or inverted has none.
    pub fn art(&self) -> Option<&Art> {
        self.art.as_ref().filter(|_| !self.is_hidden)
    }

    /// The picture that its cells must lie inside.
    pub(crate) fn inset_art(&self) -> Option<&Art> {
        self.art().filter(|_| self.is_inset)
    }

    /// Hides the shape: the maze is then a whole rectangle of squares, and its solution draws the shape.
    #[must_use]
    pub fn hidden(self) -> Self {
        #[cfg(feature = "masks")]
        if let Some(art) = self.art().filter(|art| art.is_built_in()) {
            return Self { is_hidden: true, ink: super::hidden_shape::bold_shape(art), ..self };
        }
        Self { is_hidden: true, ..self }
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// The shape that a mask's cells cover, so that it can be fitted again at another size.
    pub(crate) fn of_mask(mask: &Mask) -> Result<Self> {
        const PIXELS_A_CELL: usize = 6;
        let (grid, scale) = (mask.grid()?, PIXELS_A_CELL as f64);
        let extent = grid.tiling().extent() * scale;
        let (width, height) = (extent.width as usize + PIXELS_A_CELL, extent.height as usize + PIXELS_A_CELL);
        let mut ink = Bitmap::new(width, height);
        for center in grid.cells().map(|cell| grid.tiling().center(cell)) {
            let [left, top] = [center.x, center.y].map(|at| ((at - 0.5) * scale).round() as usize);
            // The cells of a flow are not squares, which would leave cracks between them.
            let more = if mask.shape() == Shape::Flow { 2 } else { 0 };
            for y in top.saturating_sub(more)..top + PIXELS_A_CELL + more {
                (left.saturating_sub(more)..left + PIXELS_A_CELL + more).for_each(|x| ink.set(x, y));
            }
        }
        Ok(Self { is_hidden: mask.is_hidden(), ..Self::new(ink, Source::Picture, None) })
    }

    /// Swaps the shape and its background.
    #[must_use]
    pub fn inverted(self) -> Self {
        // Words are cut to their outline, so they need a surround to be cut out of.
        let padding = if let Source::Words(pixels) = self.source { 3 * pixels as usize } else { 0 };
        let (width, height) = (self.ink.width + 2 * padding, self.ink.height + 2 * padding);
        let ink = Bitmap::from_fn(width, height, |x, y| {
            !self.ink.get(x.wrapping_sub(padding), y.wrapping_sub(padding))
        });
        Self { ink, art: None, polygon: None, ..self }
    }

    /// The option that it comes from.
    pub(crate) fn option(&self) -> &'static str {
        if matches!(self.source, Source::Words(_)) { "text" } else { "mask" }
    }

    /// What was lost in fitting it to `mask`.
    pub(crate) fn notices(&self, mask: &Mask) -> Result<Vec<Notice>> {
        let mut notices = Vec::new();
        if mask.specks_dropped > 0
            && self.inset_art().is_none()
            && !(self.is_hidden && self.art.as_ref().is_some_and(Art::is_built_in))
        {
            notices.push(
                notice!(
                    Shortfall,
                    "specks too small to walk in were dropped from the mask: {}",
                    mask.specks_dropped
                )
                .about("mask"),
            );
        }
        if let Source::Words(_) = self.source {
            let legible = self.fit(mask.shape(), None)?.size();
            if f64::from(mask.size().width)
                < f64::from(legible.width) * if self.is_hidden { 0.7 } else { 0.28 }
            {
                notices.push(
                    notice!(Awkward, "the words are hard to read at this size; they read well at {legible}")
                        .about("text"),
                );
            }
        }
        Ok(notices)
    }

    /// The least of the plane in which the shape can still be made out, given the area in which it
    /// reads well.
    pub(crate) fn least_area(&self, natural: f64) -> f64 {
        natural
            * match self.source {
                Source::Words(_) if self.is_hidden => 0.3,
                _ if self.is_hidden && self.art.is_some() => 0.55,
                _ if self.is_hidden => 0.2,
                Source::Picture if self.is_inset => 0.04,
                Source::Picture => 0.08,
                _ => 0.3,
            }
    }

    /// Whether it is words that are far wider than they are high.
    #[cfg(feature = "pdf")]
    pub(crate) fn is_long(&self) -> bool {
        matches!(self.source, Source::Words(_)) && self.ink.width > 3 * self.ink.height
    }

    /// The least share of the width at which it reads well, at which it can still be made out. Only words have one.
    pub(crate) fn least_scale(&self) -> f64 {
        match self.source {
            // A tube needs a whole cell within each stroke.
            Source::Words(_) if self.is_hidden || self.is_inset => 0.42,
            Source::Words(_) => 0.3,
            _ => 0.0,
        }
    }

    #[cfg(feature = "pdf")]
    pub(crate) fn check_legible(&self, scale: f64) -> Result<()> {
        if scale < self.least_scale() {
            return Err(invalid!(
                "the text is too long to read with room for a pencil; break it into lines with \\n, or use a larger page or fewer to a page"
            ));
        }
        Ok(())
    }

    /// The mask that fills as much of `size` as it can with the shape's proportions kept. With no
    /// size, it takes one at which the shape reads well.
    ///
    /// # Errors
    /// If the shape is empty or covers no cell, the cells are a circle's, or the size is past the limit.
    pub fn fit(&self, shape: Shape, size: Option<Size>) -> Result<Mask> {
        if !self.is_hidden {
            return self
                .polygon
                .filter(|_| shape.is_lattice())
                .and_then(|polygon| polygon.exact(shape, size))
                .unwrap_or_else(|| self.fit_at(shape, size, 1.0));
        }
        let Some(size) = size else {
            let span = self.ink.width.max(self.ink.height) as f64;
            let scale = match self.source {
                Source::Words(_) => 0.6,
                Source::Picture => HIDDEN_SPAN / PICTURE_SPAN,
                Source::Characters => (HIDDEN_SPAN / span).min(1.0),
            };
            let picture = self.fit_at(shape, None, scale)?;
            let [width, height] =
                [picture.size().width, picture.size().height].map(|blocks| 2 * (blocks + 2 * HIDDEN_MARGIN));
            return Ok(picture.hidden_in(Size::new(width, height)));
        };
        let Size { width, height } = Mask::blocks_in(size);
        if width.min(height) < 3 {
            return Err(invalid!("a {size} maze has no room to hide a picture; use a size of at least 6x6"));
        }
        Mask::check(Spec::new(shape, Mask::blocks_in(size)))?;
        let margin = if width.min(height) < 26 { 1 } else { HIDDEN_MARGIN };
        Ok(self.fit_at(shape, Some(Size::new(width - 2 * margin, height - 2 * margin)), 1.0)?.hidden_in(size))
    }

    /// The flow that follows the outline of the `ink`, or that keeps within the picture if it is inset.
    fn traced(&self, ink: &Bitmap, spec: Spec) -> Result<Mask> {
        // In cells. On the edge of the plane itself, the outline would be cut straight.
        const MARGIN: f64 = 0.15;
        if let Some(plates) = self.inset_art().map(Art::plates) {
            let placement = art_placement(plates, spec);
            return Mask::of_outline(spec.size, 0.45, |point| allows_cell(plates, placement, point));
        }
        let room = spec.extent().to_rect().inset(-MARGIN);
        Mask::of_outline(spec.size, 0.0, |point| {
            let (x, y) = ((point.x - room.x0) / room.width(), (point.y - room.y0) / room.height());
            room.contains(point) && ink.get((x * ink.width as f64) as usize, (y * ink.height as f64) as usize)
        })
    }

    /// With no `size`, the mask is `scale` times as wide as the one at which the shape reads well.
    fn fit_at(&self, shape: Shape, size: Option<Size>, scale: f64) -> Result<Mask> {
        let ink = self.ink.trimmed().ok_or_else(|| {
            invalid!(
                "the mask is empty; draw a dark shape on a light ground, or # among spaces, or invert it"
            )
        })?;
        Mask::check(Spec::new(shape, size.unwrap_or(Size::from(2))))?;
        let (width, height) = (ink.width as f64, ink.height as f64);
        let pixels_a_unit = match (size, self.source) {
            (Some(size), _) => {
                let room = Spec::new(shape, size).extent();
                (width / room.width).max(height / room.height)
            }
            (None, Source::Picture) if self.inset_art().is_some() => width.max(height) / INSET_SPAN,
            (None, Source::Picture) => width.max(height) / PICTURE_SPAN,
            (None, Source::Characters) => 1.0,
            // A triangle's corridors are narrower than a square's, so strokes need more of them.
            (None, Source::Words(pixels)) => pixels / if shape == Shape::Triangle { 1.4 } else { 1.0 },
        };
        let fitted = shape.size_spanning(scale * width / pixels_a_unit, scale * height / pixels_a_unit);
        let fitted = size
            .map_or(fitted, |size| Size::new(fitted.width.min(size.width), fitted.height.min(size.height)));
        let spec = Spec::new(shape, fitted);
        Mask::check(spec)?;
        crate::base::memory::ensure("this mask", 24 * fitted.area())?;

        if shape == Shape::Flow {
            return self.traced(&ink, spec);
        }
        let tiling = spec.tiling();
        let is_words = matches!(self.source, Source::Words(_));
        if let Some(plates) = self.inset_art().map(Art::plates) {
            let placement = art_placement(plates, spec);
            let cell = (1.0 / placement.scale).min(plates.size.max_side() / INSET_SPAN);
            if matches!(self.source, Source::Picture) && !self.art.as_ref().is_some_and(Art::is_built_in) {
                check_is_broad(plates, cell)?;
            }
            let fits = |cell| {
                tiling.slot(cell).is_some_and(|slot| allows_cell(plates, placement, tiling.center(slot)))
            };
            let mask =
                Mask::joined(spec, fits, if is_words { Specks::KeepLetters } else { Specks::DropNooks })?;
            let grid = mask.grid()?;
            let is_on_face = |cell| plates.is_on_face(placement.inverse() * tiling.center(cell), 0.0);
            // No bridge may run over the face.
            return if grid.cells().any(is_on_face) {
                Mask::joined(spec, fits, Specks::DropOthers)
            } else {
                Ok(mask)
            };
        }
        let scale = (width / tiling.extent().width, height / tiling.extent().height);
        let mut kept = Bitmap::from_fn(fitted.width as usize, fitted.height as usize, |x, y| {
            let center =
                tiling.slot(crate::grid::Cell::at(x, y)).map(|slot| tiling.center(slot)).unwrap_or_default();
            let samples =
                [-0.3, 0.0, 0.3].into_iter().flat_map(|dy| [-0.3, 0.0, 0.3].map(|dx| center + (dx, dy)));
            samples
                .filter(|point| ink.get((point.x * scale.0) as usize, (point.y * scale.1) as usize))
                .count()
                >= 5
        });
        if is_words {
            keep_marks_apart(&ink, &mut kept);
        }
        let specks = match self.source {
            Source::Picture => Specks::Drop,
            Source::Characters => Specks::Keep,
            Source::Words(_) => Specks::KeepLetters,
        };
        Mask::joined(spec, |cell| kept.get(cell.x as usize, cell.y as usize), specks)
    }
}

/// Gives a cell to each blot of `ink`, such as a dot or an accent, that was too small to get one. Where the
/// cells of two blots would fuse, the larger gives way.
fn keep_marks_apart(ink: &Bitmap, cells: &mut Bitmap) {
    let (columns, rows) = (cells.width, cells.height);
    let cell_of = |&(x, y): &(usize, usize)| (x * columns / ink.width, y * rows / ink.height);
    let mut unseen = ink.clone();
    let mut blots: Vec<_> =
        ink.points().map(|first| unseen.take_blot(first)).filter(|blot| !blot.is_empty()).collect();
    order::sort_by_key(&mut blots, Vec::len);
    let mut owners = vec![None; columns * rows];
    for (number, blot) in blots.iter().enumerate() {
        if !blot.iter().map(cell_of).any(|(x, y)| cells.get(x, y)) {
            let (x, y) = cell_of(&blot[blot.len() / 2]);
            cells.set(x, y);
        }
        for (x, y) in blot.iter().map(cell_of) {
            let is_others = |&(x, y): &(usize, usize)| {
                cells.get(x, y) && owners[y * columns + x].is_some_and(|owner| owner != number)
            };
            if [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))].iter().any(is_others)
                && owners[y * columns + x].is_none()
            {
                cells.clear(x, y);
            }
            owners[y * columns + x].get_or_insert(number);
        }
    }
}
