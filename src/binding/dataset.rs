//! A batch from which any maze, or any run of mazes, can be had at any time.

use super::{Keywords, MAKE, Noted};
use crate::base::error::{Checked, invalid};
use crate::maze::Maze;
use crate::options::Group;
use crate::recipe::Seed;
use crate::recipe::batch::Batch;
use crate::write::arrays::Array;
use crate::write::tensors::Tensor;

/// It holds no mazes.
pub struct Dataset {
    batch: Batch,
    arrays: Vec<Array>,
}

#[expect(clippy::missing_errors_doc, reason = "each fails as the command `batch` does")]
impl Dataset {
    /// The batch of these options, which must include a seed for it to be the same each time.
    pub fn new(keywords: &Keywords) -> Checked<Noted<Self>> {
        let options = keywords.options(&[MAKE, &[Group::Batch]].concat())?;
        if options.has("unique") {
            return Err(invalid!("a dataset remembers no mazes, so it cannot skip repeats; leave out unique, or use the command batch").blame("unique"));
        }
        let (batch, _, notices) = options.batch(Seed::default())?;
        let named: Vec<Array> = options.values("arrays")?;
        let arrays =
            Array::ALL.iter().copied().filter(|array| named.is_empty() || named.contains(array)).collect();
        Ok((Self { batch, arrays }, notices))
    }

    /// The number of mazes.
    pub fn count(&self) -> u64 {
        self.batch.count
    }

    /// One of them.
    pub fn maze(&self, index: u64) -> Checked<Maze> {
        self.batch.make(self.batch.from + index)
    }

    /// The arrays of `count` mazes, from `first` on and `step` apart, with their names. `only` narrows them.
    pub fn slice(
        &self,
        first: i64,
        step: i64,
        count: usize,
        only: Option<&str>,
    ) -> Checked<Vec<(&'static str, Tensor)>> {
        let arrays =
            only.map_or_else(|| Ok(self.arrays.clone()), |name| name.parse().map(|array| vec![array]))?;
        let tensors = self.batch.tensors(&arrays, count, |row| (first + step * row as i64) as u64)?;
        Ok(arrays.iter().map(|array| array.name()).zip(tensors).collect())
    }
}
