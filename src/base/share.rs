//! A fraction from 0 to 1, held exactly.

use std::fmt;

use super::error::{Result, invalid};

const WHOLE: u32 = 1_000_000;

/// A share in millionths, so that it reads back from an ID as the very same number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Share(u32);

impl Share {
    /// Rounds `fraction` to the nearest millionth. `name` is the option that it was given for.
    pub fn new(name: &str, fraction: f64) -> Result<Self> {
        Self::exact(fraction)
            .ok_or_else(|| invalid!("{name} is {fraction}; use a share from 0 to 1, such as 0.5"))
    }

    /// The same, with `None` if it is out of range.
    pub fn exact(fraction: f64) -> Option<Self> {
        (0.0..=1.0).contains(&fraction).then(|| Self((fraction * f64::from(WHOLE)).round() as u32))
    }

    /// Whether `fraction` is a share above none.
    pub fn is_some(fraction: f64) -> bool {
        fraction <= 1.0 && fraction * f64::from(WHOLE) >= 0.5
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// This share of `count`, to the nearest whole number.
    pub fn of(self, count: usize) -> usize {
        let whole = u64::from(WHOLE);
        ((count as u64 * u64::from(self.0) + whole / 2) / whole) as usize
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.0) / f64::from(WHOLE)).fmt(f)
    }
}
