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
        let mut digits = code.chars().map(|digit| digit.to_digit(32)).peekable();
        let mut numbers = std::iter::from_fn(|| {
            digits.peek()?;
            let mut word = 0;
            let is_whole = (0..6).find_map(|place| {
                let digit = digits.next().flatten();
                word |= digit.map_or(0, |digit| (digit % 16) << (4 * place));
                digit.map_or(Some(false), |digit| (digit < 16).then_some(true))
            });
            Some((is_whole == Some(true)).then_some((word >> 1) as i32 ^ -((word & 1) as i32)))
        });
        let count = usize::try_from(numbers.next()??).ok()?;
        let mut inside = Vec::new();
        while let Some(x) = numbers.next() {
            let [from_x, from_y] = expected(&inside);
            let site = [from_x + x?, from_y + numbers.next()??];
            (inside.len() < most && site.iter().all(|at| at.abs() < FARTHEST)).then(|| inside.push(site))?;
        }
        let outside = (1..=inside.len()).contains(&count).then(|| inside.split_off(count))?;
        Some(Self { inside, outside })
    }
}
