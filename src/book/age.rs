//! The age of a book's readers, and what suits it. The figures are a guess, not tested on children.

use std::fmt;
use std::str::FromStr;

use crate::base::error::{Error, Result, invalid};
use crate::base::message::quoted;
use crate::draw::paper::MILLIMETER;

const OLDEST: u32 = 120;
const SENIOR: u32 = 60;
/// Up to this age, a book with no other choices is made of scenes.
const PICTURE_BOOK: u32 = 8;
/// A range is for children if it starts by the first of these ages and ends by the second.
const CHILD: (u32, u32) = (12, 14);

/// From each age on: the easiest level, the hardest, and the narrowest corridor in millimetres.
const STEPS: [(u32, f64, f64, f64); 10] = [
    (0, 1.0, 1.5, 9.0),
    (4, 1.2, 2.0, 7.0),
    (5, 1.5, 2.3, 6.5),
    (6, 1.8, 2.6, 6.0),
    (7, 2.2, 3.3, 5.0),
    (8, 2.6, 4.0, 4.0),
    (10, 3.2, 5.0, 3.5),
    (12, 3.8, 6.0, 3.0),
    (14, 4.0, 8.0, 3.0),
    (SENIOR, 2.0, 5.0, 8.0),
];

/// A range of ages in years. As text it is `4-6`, `5` or `60+`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Age {
    youngest: u32,
    /// `None` has no upper end.
    oldest: Option<u32>,
}

impl Age {
    fn step(years: u32) -> (u32, f64, f64, f64) {
        STEPS.into_iter().rfind(|step| step.0 <= years).unwrap_or(STEPS[0])
    }

    /// "8+" is for children of 8 and a little more, not for everyone.
    fn upper(self) -> u32 {
        self.oldest.unwrap_or(self.youngest + 3)
    }

    /// Of the first puzzle and the last.
    pub(super) fn levels(self) -> (f64, f64) {
        let first = Self::step(self.youngest).1;
        (first, Self::step(self.upper()).2.max(first))
    }

    /// In points.
    pub(super) fn corridor(self) -> f64 {
        Self::step(self.youngest).3 * MILLIMETER
    }

    pub(crate) fn wants_scenes(self) -> bool {
        self.upper() <= PICTURE_BOOK
    }

    pub(crate) fn is_of_children(self) -> bool {
        self.youngest <= CHILD.0 && self.upper() <= CHILD.1
    }

    pub(crate) fn wants_large_print(self) -> bool {
        self.youngest >= SENIOR
    }
}

impl FromStr for Age {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let years = |text: &str| text.trim().parse().ok().filter(|years| (2..=OLDEST).contains(years));
        let range = || {
            if let Some(youngest) = text.trim().strip_suffix('+') {
                return Some(Self { youngest: years(youngest)?, oldest: None });
            }
            let (first, last) = ["..", "-", "–", "to"]
                .into_iter()
                .find_map(|between| text.split_once(between))
                .unwrap_or((text, text));
            let (youngest, oldest) =
                years(first).zip(years(last)).filter(|(youngest, oldest)| youngest <= oldest)?;
            Some(Self { youngest, oldest: Some(oldest) })
        };
        range().ok_or_else(|| {
            invalid!("{} is not an age; give years from 2 up, such as 4-6, 5 or 60+", quoted(text))
        })
    }
}

impl fmt::Display for Age {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.oldest {
            None => write!(f, "{}+", self.youngest),
            Some(oldest) if oldest == self.youngest => write!(f, "{oldest}"),
            Some(oldest) => write!(f, "{}–{oldest}", self.youngest),
        }
    }
}
