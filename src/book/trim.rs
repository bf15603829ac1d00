//! The size of a bound book, and the rules of print on demand that follow from it.

use std::str::FromStr;

use kurbo::Size;

use crate::base::error::{Error, Result, invalid, too_large};
use crate::base::message::quoted;
use crate::base::names::named;
use crate::base::notice::{Notice, notice};
use crate::draw::paper::{INCH, MILLIMETER};

/// Printers will not bind fewer pages than this.
const MIN_PAGES: usize = 24;
/// The pages that colour on the cheaper, white paper can have.
const STANDARD_COLOR_PAGES: (usize, usize) = (72, 600);
/// Colour that runs to the edge of a page goes this far past it.
pub(super) const BLEED: f64 = 0.125 * INCH;

/// The least inner margin in inches, for a book of up to so many pages.
const GUTTERS: [(usize, f64); 5] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];

named! {
    /// The paper that a book's pages are printed on.
    #[derive(Default)]
    pub enum Stock as "stock" {
        /// 0.002252 inches a page.
        #[default]
        White = "white",
        /// 0.0025 inches a page.
        Cream = "cream",
        /// For colour: 0.002347 inches a page.
        Premium = "premium",
    }
}

impl Stock {
    /// The thickness of so many pages.
    pub(super) fn spine(self, pages: usize) -> f64 {
        let page = match self {
            Self::White => 0.002_252,
            Self::Cream => 0.0025,
            Self::Premium => 0.002_347,
        };
        pages as f64 * page * INCH
    }

    /// A notice, if printers on demand will not bind so few pages on it, or will not print colour on it.
    pub(super) fn notice(self, pages: usize, is_in_color: bool) -> Option<Notice> {
        let least = STANDARD_COLOR_PAGES.0;
        match (self, is_in_color) {
            (Self::Cream, true) => Some(notice!(Awkward, "printers on demand print only black on cream; use the stock premium").about("stock")),
            (Self::White, true) if pages < least => Some(
                notice!(Awkward, "the book has {pages} pages, and colour on white needs {least}; add puzzles, or use the stock premium").about("stock"),
            ),
            _ => (pages < MIN_PAGES).then(|| notice!(Awkward, "the book has {pages} pages, and printers bind no fewer than {MIN_PAGES}; add puzzles")),
        }
    }
}

/// The size of a book's page once it is cut. As text it is `8.5x11` in inches, or `148x210mm`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trim(pub(super) Size);

impl Trim {
    /// A page so many inches wide and high.
    ///
    /// # Errors
    /// If a side is under 4 inches or over 17.
    pub fn inches(width: f64, height: f64) -> Result<Self> {
        if ![width, height].iter().all(|side| (4.0..=17.0).contains(side)) {
            return Err(invalid!(
                "a trim of {width:.2}x{height:.2} inches cannot be bound; use sides from 4 to 17 inches, such as 8.5x11"
            ));
        }
        Ok(Self(Size::new(width, height) * INCH))
    }

    /// A notice, if printers on demand do not offer this size.
    pub(super) fn notice(self) -> Option<Notice> {
        let Size { width, height } = self.0 / INCH;
        (width > 8.505 || !(5.995..=11.695).contains(&height)).then(|| notice!(Awkward, "printers on demand take trims up to 8.5 inches wide, and from 6 to 11.69 high; check that yours takes this one").about("trim"))
    }

    /// The least inner margin that a book of `pages` may have.
    pub(super) fn gutter(self, pages: usize, stock: Stock, is_in_color: bool) -> Result<f64> {
        let [white, cream, premium] = match (self.0.width / INCH, self.0.height / INCH) {
            (8.49.., _) => [590, 550, 590],
            (8.2.., 11.5..) => [780, 730, 590],
            (8.2.., ..8.3) => [800, 750, 800],
            _ => [828, 776, 828],
        };
        let most = match stock {
            Stock::White if is_in_color => STANDARD_COLOR_PAGES.1,
            Stock::White => white,
            Stock::Cream => cream,
            Stock::Premium => premium,
        };
        let rule = GUTTERS.iter().find(|&&(up_to, _)| pages <= up_to.min(most));
        rule.map(|(_, inches)| inches * INCH).ok_or_else(|| {
            too_large!("the book would have {pages} pages, and this trim can bind {most} on {stock} paper; use fewer puzzles or more to a page")
        })
    }
}

/// 8.5 by 11 inches.
impl Default for Trim {
    fn default() -> Self {
        Self(Size::new(8.5, 11.0) * INCH)
    }
}

impl FromStr for Trim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let plain = text.trim().to_lowercase();
        let units = [("mm", MILLIMETER / INCH), ("cm", 10.0 * MILLIMETER / INCH), ("in", 1.0), ("", 1.0)];
        let sides = units.iter().find_map(|(unit, scale)| {
            let (width, height) = plain.strip_suffix(unit)?.split_once(['x', '×'])?;
            Some((width.trim().parse::<f64>().ok()? * scale, height.trim().parse::<f64>().ok()? * scale))
        });
        let (width, height) = sides.ok_or_else(|| {
            invalid!("{} is not a trim size; give inches, such as 8.5x11, or 148x210mm", quoted(text))
        })?;
        Self::inches(width, height)
    }
}
