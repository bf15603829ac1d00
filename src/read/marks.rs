//! The letters and patches that mark a start or a goal.

use crate::base::bitmap::Bitmap;
use crate::grid::Cell;

/// The start and goal marks that were seen.
#[derive(Debug, Clone, Default)]
pub(super) struct Marks {
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
}

impl Marks {
    pub fn is_mark(letter: char) -> bool {
        "SAEGBF🟩🟢🟥🔴🏁".contains(letter.to_ascii_uppercase())
    }

    pub fn all(&self) -> impl Iterator<Item = Cell> {
        self.starts.iter().chain(&self.goals).copied()
    }

    /// Makes each marked tile floor.
    pub fn clear_from(&self, walls: &mut Bitmap) {
        self.all().for_each(|mark| walls.clear(mark.x as usize, mark.y as usize));
    }

    /// Notes `letter`, if it is a mark.
    pub fn note(&mut self, letter: char, cell: Cell) {
        match letter.to_ascii_uppercase() {
            'S' | 'A' | '🟩' | '🟢' => self.starts.push(cell),
            _ if Self::is_mark(letter) => self.goals.push(cell),
            _ => {}
        }
    }
}
