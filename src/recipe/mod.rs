//! Everything that decides a maze.

pub(crate) mod batch;
mod check;
mod depths;
pub(crate) mod difficulty;
mod id;
mod make;
mod move_ends;
pub(crate) mod plan;
mod routing;
pub(crate) mod rules;
mod seed;
pub(crate) mod sieve;

pub(crate) use depths::depths;
pub use id::looks_like_id;
pub use routing::Routing;
pub use seed::Seed;

use self::rules::Choice;
use crate::base::rng::{Purpose, Stream};
use crate::base::share::Share;
use crate::generate::{Algorithm, Pick};
use crate::grid::{Shape, Size, Spec};
use crate::mask::Mask;
use crate::maze::{Ends, Placement};

/// Everything that decides a maze. Its text form is the maze's ID.
///
/// ```
/// use mazewright::{Algorithm, Recipe, Shape};
///
/// let maze = Recipe::new().shape(Shape::Hex).size((20, 12)).algorithm(Algorithm::Wilson).seed(7).generate()?;
/// let again = maze.id().unwrap().parse::<Recipe>()?.generate()?;
/// assert_eq!(again.fingerprint(), maze.fingerprint());
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct Recipe {
    pub(crate) shape: Shape,
    pub(crate) size: Option<Size>,
    pub(crate) algorithm: Algorithm,
    pub(crate) pick: Pick,
    pub(crate) seed: Seed,
    pub(crate) mask: Option<Mask>,
    pub(crate) braid: f64,
    pub(crate) weave: f64,
    pub(crate) ends: Ends,
    pub(crate) closed: bool,
    /// `None` is plain, but leaves a search or a book free to choose.
    pub(crate) routing: Option<Routing>,
    /// The picture that the route draws.
    pub(crate) hidden: Option<Mask>,
    /// Where the ends of a route that was laid have been moved to since. The walls do not depend on them.
    pub(crate) moved: Ends,
}

impl Recipe {
    /// A 24x16 square maze by the backtracker, from corner to corner, with the seed 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the shape of the cells.
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Sets the size: `(columns, rows)`, or one number for a square or for a circle's rings.
    pub fn size(self, size: impl Into<Size>) -> Self {
        Self { size: Some(size.into()), ..self }
    }

    /// Sets the algorithm.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets how [`Algorithm::GrowingTree`] picks its cells. Other algorithms ignore it.
    pub fn pick(self, pick: Pick) -> Self {
        Self { pick, ..self }
    }

    /// Sets the seed: a number or any text.
    pub fn seed(self, seed: impl Into<Seed>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// Keeps only the mask's cells, and takes its shape and size. The mask of a
    /// [hidden](crate::Silhouette::hidden) silhouette keeps every cell, and the route draws it.
    pub fn mask(self, mask: Mask) -> Self {
        let sized = Self { shape: mask.shape(), size: Some(mask.size()), mask: None, hidden: None, ..self };
        if mask.is_hidden() {
            Self { hidden: Some(mask), ..sized }
        } else {
            Self { mask: Some(mask), ..sized }
        }
    }

    /// Sets where the route comes from. By default it is plain, but a tour in a [search](Self::tune) or a book.
    pub fn route(self, routing: Routing) -> Self {
        Self { routing: Some(routing), ..self }
    }

    /// Removes this share of the dead ends, from 0 to 1, which makes loops.
    pub fn braid(self, braid: f64) -> Self {
        Self { braid, ..self }
    }

    /// Lets passages cross: at 1, wherever there is room. Square cells only.
    pub fn weave(self, weave: f64) -> Self {
        Self { weave, ..self }
    }

    /// Moves the ends. It takes a [`Placement`] or [`Ends`].
    pub fn ends(self, ends: impl Into<Ends>) -> Self {
        Self { ends: self.ends.overlaid(ends.into()), ..self }
    }

    /// Leaves the outer wall whole. The ends are then marked, even where they are on the edge.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// The recipe of maze `index` in this recipe's batch. It depends on nothing else, so a batch can
    /// be made in any order and on any number of machines.
    pub fn nth(&self, index: u64) -> Self {
        self.clone().seed(self.stream(Purpose::Batch).fork(index).0)
    }

    /// The number of cells that the maze will have, a weave's lower cells aside.
    pub fn cell_count(&self) -> u64 {
        let whole = || self.spec().cell_count();
        self.mask.as_ref().map_or_else(whole, |mask| mask.cell_count() as u64)
    }

    pub(crate) fn dimensions(&self) -> Size {
        self.size.unwrap_or(self.shape.default_size())
    }

    /// The choices that may not go with every other.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let mut choices = vec![Choice::Shape(self.shape), Choice::Algorithm(self.algorithm)];
        choices.extend(
            (self.mask.is_some() && self.cell_count() < self.spec().cell_count()).then_some(Choice::Mask),
        );
        let has_own_ends = self.ends.named().next().is_some()
            || self.ends.placement.is_some_and(|rule| rule != Placement::Corners);
        let others = [
            (self.is_woven(), Choice::Weave),
            (self.is_braided(), Choice::Braid),
            (self.is_tour(), Choice::Tour),
            (self.hidden.is_some(), Choice::Reveal),
            (has_own_ends, Choice::Ends),
        ];
        choices.extend(others.into_iter().filter_map(|(is_made, choice)| is_made.then_some(choice)));
        choices
    }

    pub(crate) fn stream(&self, purpose: Purpose) -> Stream {
        Stream::new(self.seed.0, purpose)
    }

    pub(crate) fn spec(&self) -> Spec {
        Spec { shape: self.shape, size: self.dimensions(), woven: self.is_woven() }
    }

    /// The mask that shapes the maze or its route.
    pub(crate) fn any_mask(&self) -> Option<&Mask> {
        self.mask.as_ref().or(self.hidden.as_ref())
    }

    pub(crate) fn is_tour(&self) -> bool {
        self.routing == Some(Routing::Tour)
    }

    /// Whether the walls depend on the ends.
    pub(crate) fn lays_route(&self) -> bool {
        self.is_tour() || self.hidden.is_some()
    }

    pub(crate) fn is_braided(&self) -> bool {
        Share::new("braid", self.braid).is_ok_and(|share| !share.is_zero())
    }

    pub(crate) fn is_woven(&self) -> bool {
        Share::new("weave", self.weave).is_ok_and(|share| !share.is_zero())
    }
}
