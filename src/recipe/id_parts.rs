//! The parts that an ID has only if its recipe does, but for its ends and its mask.

use super::{Recipe, Routing, WorldCell};
use crate::base::share::Share;
use crate::generate::{Algorithm, Pick};

/// It is written as its name and then its value, which does not start with a letter.
pub(super) struct IdPart {
    pub name: &'static str,
    /// The value, if the recipe has this part.
    pub write: fn(&Recipe) -> Option<String>,
    pub read: fn(&mut Recipe, &str) -> Option<()>,
}

/// In the order in which they are written, which may not change.
#[rustfmt::skip]
pub(super) const PARTS: &[IdPart] = &[
    IdPart { name: "pick", write: write_pick, read: read_pick },
    IdPart { name: "tour", write: |recipe| flag(recipe.is_tour()), read: |recipe, value| set(&mut recipe.routing, value.is_empty().then_some(Some(Routing::Tour))) },
    IdPart { name: "weave", write: |recipe| share(recipe.weave), read: |recipe, value| set(&mut recipe.weave, value.parse().ok()) },
    IdPart { name: "braid", write: |recipe| share(recipe.braid), read: |recipe, value| set(&mut recipe.braid, value.parse().ok()) },
    IdPart { name: "bias", write: |recipe| share(recipe.bias.abs()).map(|size| if recipe.bias < 0.0 { format!("-{size}") } else { size }), read: |recipe, value| set(&mut recipe.bias, value.parse().ok()) },
    IdPart { name: "unicursal", write: |recipe| flag(recipe.unicursal), read: |recipe, value| set(&mut recipe.unicursal, value.is_empty().then_some(true)) },
    IdPart { name: "symmetry", write: |recipe| recipe.symmetry.map(|kind| format!("-{kind}")), read: |recipe, value| set(&mut recipe.symmetry, value.parse().ok().map(Some)) },
    IdPart { name: "floors", write: |recipe| recipe.floors.map(|floors| floors.to_string()), read: |recipe, value| set(&mut recipe.floors, value.parse().ok().map(Some)) },
    IdPart { name: "portals", write: |recipe| count(recipe.portals), read: |recipe, value| set(&mut recipe.portals, value.parse().ok()) },
    IdPart { name: "wrap", write: |recipe| recipe.wrap.map(|edges| format!("-{edges}")), read: |recipe, value| set(&mut recipe.wrap, value.parse().ok().map(Some)) },
    IdPart { name: "rooms", write: |recipe| count(recipe.rooms), read: |recipe, value| set(&mut recipe.rooms, value.parse().ok()) },
    IdPart { name: "sparse", write: |recipe| share(recipe.sparse), read: |recipe, value| set(&mut recipe.sparse, value.parse().ok()) },
    IdPart { name: "origin", write: |recipe| recipe.origin.map(|WorldCell(x, y)| format!("{x}x{y}")), read: |recipe, value| set(&mut recipe.origin, value.replace('x', ",").parse().ok().map(Some)) },
    IdPart { name: "closed", write: |recipe| flag(recipe.closed), read: |recipe, value| set(&mut recipe.closed, value.is_empty().then_some(true)) },
];

fn set<T>(place: &mut T, value: Option<T>) -> Option<()> {
    value.map(|value| *place = value)
}

fn flag(is_on: bool) -> Option<String> {
    is_on.then(String::new)
}

fn count(number: u32) -> Option<String> {
    (number > 0).then(|| number.to_string())
}

/// One that is out of range is written as it is, to be refused when it is read.
fn share(fraction: f64) -> Option<String> {
    match Share::exact(fraction) {
        Some(share) => (!share.is_zero()).then(|| share.to_string()),
        None => Some(fraction.to_string()),
    }
}

fn write_pick(recipe: &Recipe) -> Option<String> {
    let [newest, oldest, random] = recipe.pick.weights();
    (recipe.algorithm == Algorithm::GrowingTree).then(|| format!("{newest}-{oldest}-{random}"))
}

fn read_pick(recipe: &mut Recipe, value: &str) -> Option<()> {
    let weights: Vec<u16> = value.split('-').map(|weight| weight.parse().ok()).collect::<Option<_>>()?;
    let [newest, oldest, random] = weights.try_into().ok()?;
    set(&mut recipe.pick, Pick::weighted(newest, oldest, random).ok())
}
