//! The labels by which the two ends of a stair or a portal are known.

use super::Maze;
use crate::grid::{Graph, Link};

/// Stairs are numbered up to this and then from 1 again, so that a number fits in a cell.
const HIGHEST_NUMBER: usize = 99;

/// One end of a stair or a portal.
pub(crate) struct Sign {
    pub cell: usize,
    pub side: usize,
    pub kind: Link,
    /// Whether it is the end that comes first, which for a stair is its foot.
    pub is_first: bool,
    /// A number for a stair, and letters for a portal.
    pub label: String,
}

impl Maze {
    pub(crate) fn signs(&self) -> Vec<Sign> {
        let (mut signs, mut stairs, mut portals) = (Vec::new(), 0, 0);
        for (first, second, kind) in self.open_links() {
            let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
            let label = match kind {
                Link::Seam => continue,
                Link::Stair => (stairs % HIGHEST_NUMBER + 1).to_string(),
                Link::Portal => {
                    (portals / 26_usize).checked_sub(1).into_iter().chain([portals]).map(letter).collect()
                }
            };
            *(if kind == Link::Stair { &mut stairs } else { &mut portals }) += 1;
            signs.extend([first, second].map(|cell| Sign {
                cell,
                side: self.grid.side_count(cell) - 1,
                kind,
                is_first: cell == first,
                label: label.clone(),
            }));
        }
        signs
    }
}
