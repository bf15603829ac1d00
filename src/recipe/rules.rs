//! What goes with what.
//!
//! A choice may need something of the maze, and another may take that away. A recipe's refusal of a
//! pair, a book's skipping of one, and the pairs that the playground greys out all come from this table.
//! What a format or a colouring can show is not a matter of the recipe, and is in `write/output.rs`.

use super::choice::Choice;
use super::fields::FIELDS;
use super::{Recipe, Routing};
use crate::base::error::{Result, invalid};
use crate::base::names::listed;

use crate::generate::Algorithm;
use crate::grid::Shape;
use crate::mask::Silhouette;
use crate::maze::Placement;

/// A choice with its option, and its name in a sentence.
type Described = (Choice, &'static str, &'static str);

/// The choices that are no shape, algorithm or field, each with whether a recipe has made it.
#[rustfmt::skip]
const OTHER_CHOICES: &[(Described, IsChosen)] = &[
    ((Choice::Mask, "mask", "a mask"), |recipe| recipe.mask.as_ref().is_some_and(|mask| (mask.cell_count() as u64) < mask.spec().cell_count())),
    ((Choice::Reveal, "reveal", "a hidden picture"), |recipe| recipe.hidden.is_some()),
    ((Choice::Ends, "ends", "other ends"), Recipe::has_own_ends),
    ((Choice::Goals, "goal", "several goals"), |recipe| !recipe.has_old_rules && recipe.ends.goals.len() > 1),
];

type IsChosen = fn(&Recipe) -> bool;

/// Every choice but the shapes and the algorithms.
fn described() -> impl Iterator<Item = Described> {
    let fields =
        FIELDS.iter().filter_map(|field| field.choice.map(|(choice, noun)| (choice, field.row.name, noun)));
    OTHER_CHOICES.iter().map(|row| row.0).chain(fields)
}

/// Something that some choices need of the maze, and that others take away.
struct Need {
    /// Worded to follow "needs".
    what: &'static str,
    of: fn(Choice) -> bool,
    taken_by: fn(Choice) -> bool,
}

#[rustfmt::skip]
const NEEDS: &[Need] = {
    #[allow(clippy::enum_glob_use, reason = "the table names them all")]
    use Choice::*;
    &[
        Need {
            what: "a whole rectangle of squares",
            of: |choice| matches!(choice, Algorithm(algorithm) if algorithm.needs_rectangle()) || matches!(choice, Unicursal | Symmetry | Wrap | Origin),
            taken_by: |choice| choice.is_other_shape() || choice == Mask,
        },
        Need { what: "square cells", of: |choice| matches!(choice, Weave | Reveal | Rooms), taken_by: Choice::is_other_shape },
        Need { what: "cells in rows", of: |choice| matches!(choice, Mask | Sparse), taken_by: |choice| matches!(choice, Shape(shape) if !shape.has_rows()) },
        Need { what: "cells on a lattice", of: |choice| matches!(choice, Floors | Portals | Sparse | Bias), taken_by: |choice| choice == Shape(crate::grid::Shape::Flow) },
        Need { what: "to lay its own route", of: |choice| matches!(choice, Reveal | Unicursal), taken_by: |choice| matches!(choice, Tour | Ends) },
        Need { what: "to run from one end to the other", of: |choice| choice == Tour, taken_by: |choice| matches!(choice, Measured(_) | Goals) },
        Need { what: "one goal", of: |choice| choice == Keys, taken_by: |choice| choice == Goals },
        Need { what: "wrong turns that the route can take", of: |choice| choice == Keys, taken_by: |choice| matches!(choice, Unicursal | Reveal) },
        Need { what: "one path and nothing else", of: |choice| choice == Unicursal, taken_by: |choice| matches!(choice, Weave | Braid | Reveal) },
        Need { what: "both halves alike", of: |choice| choice == Symmetry, taken_by: |choice| matches!(choice, Tour | Weave | Reveal | Unicursal | Keys) },
        Need { what: "one floor with no links", of: |choice| matches!(choice, Tour | Weave | Reveal | Unicursal | Symmetry), taken_by: |choice| matches!(choice, Floors | Portals | Wrap) },
        Need { what: "corridors everywhere", of: |choice| matches!(choice, Tour | Weave | Reveal | Unicursal | Symmetry), taken_by: |choice| matches!(choice, Rooms | Sparse) },
        Need {
            what: "to be the same in every window",
            of: |choice| choice == Origin,
            taken_by: |choice| !matches!(choice, Shape(_) | Algorithm(_) | Ends | Measured(_) | Goals | Origin),
        },
        Need { what: "one texture all over", of: |choice| choice == Reveal, taken_by: |choice| matches!(choice, Weave | Braid) },
    ]
};

impl Choice {
    pub fn all() -> impl Iterator<Item = Self> {
        let shapes = Shape::ALL.iter().copied().map(Self::Shape);
        shapes
            .chain(Algorithm::ALL.iter().copied().map(Self::Algorithm))
            .chain(described().map(|row| row.0))
            .chain(Placement::ALL.iter().filter(|rule| rule.is_measured()).map(|&rule| Self::Measured(rule)))
    }

    pub fn of(silhouette: &Silhouette) -> Self {
        if silhouette.is_hidden() { Self::Reveal } else { Self::Mask }
    }

    /// Its option, and its value where only some of the option's values matter.
    pub fn name(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Shape(shape) => ("shape", Some(shape.name())),
            Self::Algorithm(algorithm) => ("algorithm", Some(algorithm.name())),
            Self::Measured(rule) => ("ends", Some(rule.name())),
            _ => (self.described().1, (self == Self::Tour).then_some(Routing::Tour.name())),
        }
    }

    fn described(self) -> Described {
        described().find(|row| row.0 == self).unwrap_or(OTHER_CHOICES[0].0)
    }

    fn is_other_shape(self) -> bool {
        matches!(self, Self::Shape(shape) if shape != Shape::Square)
    }

    /// Why this cannot work with `other`, if it cannot.
    pub fn conflict(self, other: Self) -> Option<String> {
        let need = NEEDS.iter().find(|need| (need.of)(self) && (need.taken_by)(other))?.what;
        let (verb, subject) = if matches!(self, Self::Rooms | Self::Sparse | Self::Keys) {
            ("need", "they")
        } else {
            ("needs", "it")
        };
        Some(format!("{self} {verb} {need}, so {subject} cannot work with {other}"))
    }

    /// Whether it can be made together with all of the `others`.
    pub fn suits(self, others: &[Self]) -> bool {
        others.iter().all(|&other| self.conflict(other).or_else(|| other.conflict(self)).is_none())
    }
}

impl std::fmt::Display for Choice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Shape(shape) => write!(f, "the shape {shape}"),
            Self::Algorithm(algorithm) => algorithm.fmt(f),
            Self::Measured(rule) => write!(f, "the ends {rule}"),
            _ => f.write_str(self.described().2),
        }
    }
}

impl Recipe {
    /// The choices that may not go with every other.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let fields =
            FIELDS.iter().filter_map(|field| Some(field.choice.filter(|_| (field.get)(self).is_some())?.0));
        let others = OTHER_CHOICES.iter().filter(|row| row.1(self)).map(|row| row.0.0).chain(fields);
        [Choice::Shape(self.shape), Choice::Algorithm(self.algorithm)]
            .into_iter()
            .chain(others)
            .chain(self.measured().filter(|_| !self.has_old_rules))
            .collect()
    }

    fn measured(&self) -> Option<Choice> {
        self.ends.placement.filter(|_| self.measures_ends() && self.chooses_an_end()).map(Choice::Measured)
    }

    /// Whether its ends could leave out part of a tour: one is chosen after the tour is laid, or there is a second goal.
    pub(super) fn may_cut_tour(&self) -> bool {
        self.measured().is_some() || self.ends.goals.len() > 1
    }

    pub(super) fn has_own_ends(&self) -> bool {
        self.ends.named().next().is_some()
            || self.ends.placement.is_some_and(|rule| rule != Placement::Corners)
    }
}

/// Refuses the first pair of `choices` that do not go together, and says what would.
pub(crate) fn check_together(choices: &[Choice]) -> Result<()> {
    for &choice in choices {
        let Some((other, why)) = choices.iter().find_map(|&other| Some((other, choice.conflict(other)?)))
        else {
            continue;
        };
        let way_out = |from: Choice| {
            let option = from.name().0;
            let rest: Vec<Choice> = choices.iter().copied().filter(|&kept| kept != from).collect();
            let others = Choice::all().filter(|each| each.name().0 == option && each.suits(&rest));
            match listed(others.filter_map(|each| each.name().1)) {
                values if values.is_empty() => format!("leave out `{option}`"),
                values => format!("use the {option} {values}"),
            }
        };
        return Err(invalid!("{why}; {}, or {}", way_out(choice), way_out(other)).blame(choice.name().0));
    }
    Ok(())
}
