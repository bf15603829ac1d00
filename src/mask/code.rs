//! A mask as letters and digits, for IDs and saved files. The code may not change.
//!
//! A flow has a code of its own, which is described with its sites.
//!
//! In reading order, floor after floor, list the places that differ from the place above them (above the top row,
//! nothing is kept). Write how many places are skipped before each, in base 16 with the lowest digit
//! first. A number's last digit is one of `0-9a-f`, and its others are the same digits as `g-v`.

use std::sync::Arc;

use super::Mask;
use crate::base::bits::Bits;
use crate::base::error::{Result, invalid};
use crate::base::job;
use crate::grid::{Flow, Shape, Sites, Spec};

impl Mask {
    pub(crate) fn encode(&self) -> String {
        if let Some(flow) = &self.flow {
            return flow.sites().encode();
        }
        let width = self.spec.size.width as usize;
        let above = |index: usize| index.checked_sub(width).is_some_and(|above| self.kept.has(above));
        let (mut code, mut next) = (String::new(), 0);
        for index in (0..self.spec.places() as usize).filter(|&index| self.kept.has(index) != above(index)) {
            let mut skipped = (index - next) as u32;
            while skipped >= 16 {
                code.extend(char::from_digit(16 + skipped % 16, 32));
                skipped /= 16;
            }
            code.extend(char::from_digit(skipped, 32));
            next = index + 1;
        }
        code
    }

    pub(crate) fn decode(spec: Spec, code: &str) -> Result<Self> {
        /// Room for the tiles of the largest picture that is read.
        const MAX_PLACES: u64 = 1 << 27;
        let damaged = || invalid!("the mask's code is damaged; copy the ID or the file again");
        let places = spec.places();
        if spec.shape == Shape::Flow {
            spec.check()?;
            let sites = Sites::decode(code, 4 * places as usize + 100).filter(|_| spec == spec.flat());
            return sites
                .and_then(|sites| Flow::new(spec.size, sites))
                .map(|flow| Self::of_flow(spec.size, flow))
                .ok_or_else(damaged);
        }
        if !spec.shape.has_rows() || places > MAX_PLACES || code.is_empty() {
            return Err(damaged());
        }
        let mut kept = Bits::new(places as usize);
        let (mut index, mut shift) = (0_u64, 0);
        for digit in code.chars() {
            let digit = digit.to_digit(32).filter(|_| shift < 32).ok_or_else(damaged)?;
            index += u64::from(digit % 16) << shift;
            shift += 4;
            if index >= places {
                return Err(damaged());
            }
            if digit < 16 {
                kept.insert(index as usize);
                (index, shift) = (index + 1, 0);
            }
        }
        let width = spec.size.width as usize;
        for index in width..places as usize {
            job::checkpoint(index);
            match (kept.has(index - width), kept.has(index)) {
                (true, true) => kept.remove(index),
                (true, false) => kept.insert(index),
                (false, _) => {}
            }
        }
        Ok(Self {
            spec: Spec { woven: false, ..spec },
            kept: Arc::new(kept),
            specks_dropped: 0,
            hidden_in: None,
            flow: None,
        })
    }
}
