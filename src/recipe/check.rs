//! Refusing a recipe before any work is done.

use super::Recipe;
use super::rules::check_together;
use crate::base::error::{Blame, Checked, Result, invalid};
use crate::base::memory;
use crate::base::share::Share;
use crate::grid::Spec;

impl Recipe {
    /// Checks at once, without making it, that the maze can be made.
    ///
    /// # Errors
    /// If two choices do not go together, an end is outside the maze, or the job is past a limit,
    /// too large for memory, or hopelessly slow.
    pub fn check(&self) -> Result<()> {
        Ok(self.verify()?)
    }

    /// [`Self::check`], with the option that is to blame.
    pub(crate) fn verify(&self) -> Checked {
        self.verify_choices()?;
        self.algorithm
            .check_walk_length(self.cell_count(), self.dimensions(), self.mask.as_ref())
            .blame("algorithm")?;
        memory::ensure("making this maze", self.peak_bytes()).blame("size")
    }

    /// The checks that do not depend on the machine.
    pub(crate) fn verify_choices(&self) -> Checked {
        let spec @ Spec { shape, size, .. } = self.spec();
        spec.check().blame("size")?;
        Share::new("braid", self.braid).blame("braid")?;
        Share::new("weave", self.weave).blame("weave")?;
        if !(-1.0..=1.0).contains(&self.bias) {
            return Err(
                invalid!("bias is {}; use a number from -1 to 1, such as 0.5", self.bias).blame("bias")
            );
        }
        if self.any_mask().is_some_and(|mask| (mask.shape(), mask.size()) != (shape, size)) {
            return Err(invalid!(
                "the mask was not made for {size} {shape} cells; fit it to that shape and size"
            )
            .blame("mask"));
        }
        check_together(&self.choices())?;
        self.ends.check_count().and_then(|()| self.moved.check_count()).blame("goal")?;
        self.ends.named().chain(self.moved.named()).try_for_each(|(role, cell)| {
            spec.check_cell(role, cell).blame(role)?;
            self.mask.as_ref().map_or(Ok(()), |mask| mask.check_end(role, cell)).blame(role)
        })
    }
}
