//! What the option `portrait` decides: the cells, their number, and the shading.

use super::Options;
use crate::base::error::{Blame, Result, invalid};
use crate::draw::Paper;
use crate::draw::engraving::GAP;
use crate::draw::paper::{INCH, MILLIMETER};
use crate::grid::{Shape, Size};
use crate::mask::Portrait;
use crate::recipe::plan::Plan;

/// A portrait is made for this paper unless it is given one.
pub(super) const USUAL_PAPER: Paper = Paper::A3;
/// The narrowest passage on paper, in points, with a little to spare.
const LEAST_GAP: f64 = 1.01 * MILLIMETER;
/// Columns times rows. With more, a portrait goes grey.
const MAX_AREA: f64 = 11_000.0;
/// In points: what the margin and the arrows take of a side of the paper, and what the words take of its height.
const BORDERS: f64 = INCH + 51.0;
const SOLUTION_WORD: f64 = 16.0;
const TITLE: f64 = 76.0;

impl Options<'_> {
    fn portrait(&self) -> Result<Option<&Portrait>> {
        if self.portrait.get().is_none() {
            _ = self.portrait.set(self.files("portrait", |file| Portrait::read(file))?.pop());
        }
        Ok(self.portrait.get().and_then(Option::as_ref))
    }

    /// The size that was given, or else the most cells that leave their gaps on the paper.
    fn portrait_size(&self, portrait: &Portrait) -> Result<Size> {
        let aspect = portrait.aspect();
        let paper = self.value("paper")?.unwrap_or(USUAL_PAPER).turned_for(kurbo::Size::new(aspect, 1.0));
        let words = SOLUTION_WORD + if self.has("title") { TITLE } else { 0.0 };
        let room = (paper - kurbo::Size::new(BORDERS, BORDERS + words)) * GAP / LEAST_GAP;
        let width = room.width.min(room.height * aspect).min((MAX_AREA * aspect).sqrt()).floor();
        Ok(self.value("size")?.unwrap_or(Shape::Flow.size_spanning(width, (width / aspect).ceil())))
    }

    pub(super) fn shading(&self) -> Result<Option<String>> {
        let shading = |portrait: &Portrait| portrait.shading(self.portrait_size(portrait)?).blame("size");
        Ok(self.portrait()?.map(shading).transpose()?.map(|shading| shading.to_text(true)))
    }

    /// With a portrait, the `plan` gets its cells and a tour.
    pub(super) fn with_portrait(&self, plan: Plan) -> Result<Plan> {
        let Some(portrait) = self.portrait()? else { return Ok(plan) };
        if self.has("shape") && plan.recipe.shape != Shape::Flow {
            return Err(invalid!("a portrait has the shape flow; leave out `shape`").blame("shape"));
        }
        let mask = portrait.fit(self.portrait_size(portrait)?).blame("size")?;
        let plan = Plan { recipe: plan.recipe.clone().mask(mask), ..plan };
        Ok(if self.has("steps") { plan } else { plan.touring() })
    }
}
