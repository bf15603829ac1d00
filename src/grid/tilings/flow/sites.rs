//! The points that a flow's cells are made from, and their code in an ID. The code may not change.
//!
//! It is a row of signed numbers: how many sites have cells, and then the x and y of each site, those outside last. Each is
//! given as its offset from where the two sites before it point to. A number n is written as 2n, or if it is negative as
//! -2n - 1, in base 16 with the lowest digit first. Its last digit is one of `0-9a-f`, and its others are `g-v`.

use kurbo::Point;

/// Sites lie on a lattice with so many steps to a cell.
pub(super) const STEPS: f64 = 32.0;

pub(crate) type Site = [i32; 2];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Sites {
    /// One for each cell, in order along their lines.
    pub inside: Vec<Site>,
    /// These have no cells. The outline runs half way between them and the others.
    pub outside: Vec<Site>,
}

pub(crate) fn site_at(point: Point) -> Site {
    [point.x, point.y].map(|at| (at * STEPS).round() as i32)
}

pub(crate) fn point_of([x, y]: Site) -> Point {
    Point::new(f64::from(x) / STEPS, f64::from(y) / STEPS)
}

/// Where the next site would be if the line went straight on. After a jump to another line, it is the last site.
fn expected(sites: &[Site]) -> Site {
    match *sites {
        [.., [ax, ay], [bx, by]] if (bx - ax).abs().max((by - ay).abs()) <= 2 * STEPS as i32 => {
            [2 * bx - ax, 2 * by - ay]
        }
        _ => sites.last().copied().unwrap_or_default(),
    }
}

impl Sites {
    pub fn encode(&self) -> String {
        let all = [&self.inside[..], &self.outside].concat();
        let offsets = (0..all.len()).flat_map(|index| {
            let ([x, y], [from_x, from_y]) = (all[index], expected(&all[..index]));
            [x - from_x, y - from_y]
        });
        let mut code = String::new();
        for number in [self.inside.len() as i32].into_iter().chain(offsets) {
            let mut rest = (number << 1 ^ number >> 31) as u32;
            while rest >= 16 {
                code.extend(char::from_digit(16 + rest % 16, 32));
                rest /= 16;
            }
            code.extend(char::from_digit(rest, 32));
        }
        code
    }

    /// `None` if the code is damaged, or has more than the `most` sites.
    pub fn decode(code: &str, most: usize) -> Option<Self> {
        /// Far outside any maze, and far from an overflow.
        const FARTHEST: i32 = 1 << 20;
        let mut digits = code.chars().peekable();
        let count = usize::try_from(read_number(&mut digits)?).ok()?;
        let mut inside = Vec::new();
        while digits.peek().is_some() {
            let [from_x, from_y] = expected(&inside);
            let site = [from_x + read_number(&mut digits)?, from_y + read_number(&mut digits)?];
            if inside.len() == most || site.iter().any(|at| at.abs() >= FARTHEST) {
                return None;
            }
            inside.push(site);
        }
        let outside = (1..=inside.len()).contains(&count).then(|| inside.split_off(count))?;
        Some(Self { inside, outside })
    }
}

/// `None` if it is cut short, or has more than six digits.
fn read_number(digits: &mut impl Iterator<Item = char>) -> Option<i32> {
    let mut word = 0;
    for place in 0..6 {
        let digit = digits.next()?.to_digit(32)? as i32;
        word |= (digit % 16) << (4 * place);
        if digit < 16 {
            return Some(word >> 1 ^ -(word & 1));
        }
    }
    None
}
