//! Joining loose wall segments into long trails, so that each is drawn once and corners are clean.

use std::io;

use kurbo::Point;

use super::Pen;
use super::curves::bend;
use crate::base::job;

/// Draws `segments`, each given by the numbers of its two corners. `pivot` says which are arcs.
/// If it `is_soft`, a corner where just two straight segments meet is rounded.
///
/// Those that meet are joined in the order in which they come. So if they come in order of direction, lines go straight on.
pub(super) fn draw_joined(
    pen: &mut Pen,
    segments: &[[u32; 2]],
    is_soft: bool,
    point: &dyn Fn(usize) -> Point,
    pivot: &dyn Fn(usize, usize) -> Option<Point>,
) -> io::Result<()> {
    // A tip is one end of a segment, so `tip ^ 1` is its other end.
    let corners = segments.as_flattened();
    let meetings = Meetings::of(corners);
    let corner = |tip: usize| corners[tip] as usize;
    let pivot_of = |tip: usize| pivot(corner(tip), corner(tip ^ 1));

    let mut is_drawn = vec![false; segments.len()];
    // Trails start at loose tips. Only closed rings are left after them.
    let loose = (0..corners.len()).filter(|&tip| meetings.mate(tip).is_none());
    for start in loose.chain((0..corners.len()).step_by(2)) {
        job::checkpoint(start);
        if is_drawn[start / 2] {
            continue;
        }
        let mut from = point(corner(start));
        pen.move_to(from)?;
        let mut next = Some(start);
        while let Some(tip) = next {
            is_drawn[tip / 2] = true;
            let (to, center) = (point(corner(tip ^ 1)), pivot_of(tip));
            next = meetings.mate(tip ^ 1).filter(|next| !is_drawn[next / 2]);
            match next.filter(|&next| {
                is_soft && meetings.count(corners[next]) == 2 && center.or(pivot_of(next)).is_none()
            }) {
                Some(next) => draw_soft_corner(pen, [from, to, point(corner(next ^ 1))])?,
                None => pen.go_to(to, center)?,
            }
            from = to;
        }
    }
    Ok(())
}

/// Which tips are joined. They are counted from 1, so that 0 is none.
struct Meetings {
    /// By tip.
    mates: Vec<u32>,
    /// The number of tips at each corner, from the `least` on.
    counts: Vec<u8>,
    least: u32,
}

impl Meetings {
    fn of(corners: &[u32]) -> Self {
        let (least, most) =
            (corners.iter().copied().min().unwrap_or(0), corners.iter().copied().max().unwrap_or(0));
        let span = (most - least) as usize + 1;
        let (mut waiting, mut counts, mut mates) =
            (vec![0_u32; span], vec![0_u8; span], vec![0; corners.len() + 1]);
        for (tip, &corner) in (1..).zip(corners) {
            job::checkpoint(tip as usize);
            let place = (corner - least) as usize;
            let other = waiting[place];
            waiting[place] = std::hint::select_unpredictable(other == 0, tip, 0);
            counts[place] = counts[place].saturating_add(1);
            (mates[other as usize], mates[tip as usize]) = (tip, other);
        }
        Self { mates, counts, least }
    }

    fn mate(&self, tip: usize) -> Option<usize> {
        (self.mates[tip + 1] as usize).checked_sub(1)
    }

    fn count(&self, corner: u32) -> u8 {
        self.counts[(corner - self.least) as usize]
    }
}

fn draw_soft_corner(pen: &mut Pen, [from, corner, to]: [Point; 3]) -> io::Result<()> {
    let (before, after) = (corner - from, to - corner);
    let (first, second) = (before.hypot2().sqrt(), after.hypot2().sqrt());
    let (before, after) = (before / first, after / second);
    // A sharp corner is cut back less, or its wall would stand in the corridor.
    let reach = 0.42 * first.min(second) * (1.0 + before.dot(after)).min(1.0);
    pen.line_to(corner - before * reach)?;
    bend(pen, (corner - before * reach, before), (corner + after * reach, after))
}
