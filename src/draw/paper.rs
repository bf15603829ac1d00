//! Sizes of paper. Lengths on paper are in points.

use kurbo::Size;

use crate::base::names::named;

pub(crate) const INCH: f64 = 72.0;
pub(crate) const MILLIMETER: f64 = INCH / 25.4;
/// The narrowest corridor that a pencil can follow.
pub(crate) const PENCIL: f64 = 3.0 * MILLIMETER;

named! {
    /// A size of office paper.
    #[derive(Default)]
    pub enum Paper as "paper" {
        /// 210 by 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 by 11 inches.
        Letter = "letter" | "us-letter",
        /// 148 by 210 mm.
        A5 = "a5",
        /// 297 by 420 mm.
        A3 = "a3",
        /// 8.5 by 14 inches.
        Legal = "legal",
    }
}

impl Paper {
    /// How many cells fit on it, on its side and under a title, if a `corridor` takes this share of each.
    pub(crate) fn cells_for_pencil(self, corridor: f64) -> Size {
        let upright = self.size();
        Size::new(upright.height - 2.1 * INCH, upright.width - 3.0 * INCH) * corridor / PENCIL
    }

    /// Upright.
    pub(crate) fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(210.0, 297.0) * MILLIMETER,
            Self::Letter => Size::new(8.5, 11.0) * INCH,
            Self::A5 => Size::new(148.0, 210.0) * MILLIMETER,
            Self::A3 => Size::new(297.0, 420.0) * MILLIMETER,
            Self::Legal => Size::new(8.5, 14.0) * INCH,
        }
    }
}
