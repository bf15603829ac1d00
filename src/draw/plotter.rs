//! Walls in the order in which a pen plotter should draw them.
//!
//! The pen has to be lifted or put down wherever an odd number of walls meet. Those corners are paired by short hops,
//! nearest first, and then one Euler path runs over all of the walls and the hops.

use std::collections::HashMap;
use std::io;

use kurbo::Point;

use super::Pen;
use crate::base::job;
use crate::base::order;
use crate::base::sets::Sets;

/// Draws `segments`, each given by the numbers of its two corners. `pivot` says which are arcs.
pub(super) fn draw_in_order(
    pen: &mut Pen,
    segments: &[[u32; 2]],
    point: &dyn Fn(usize) -> Point,
    pivot: &dyn Fn(usize, usize) -> Option<Point>,
) -> io::Result<()> {
    let corners = segments.as_flattened().iter().max().map_or(0, |&last| last as usize + 1);
    let (hops, loose) = hops(segments, corners, point);
    // A tip is one end of a segment or a hop, so `tip ^ 1` is its other end. Each corner's tips are a linked list.
    let tips = [segments, &hops].concat().into_flattened();
    let (mut first_tips, mut next_tips) = (vec![None; corners], Vec::with_capacity(tips.len()));
    for (tip, &corner) in (0_u32..).zip(&tips) {
        next_tips.push(first_tips[corner as usize].replace(tip));
    }

    // Hierholzer's way: go on until stuck, and draw while backing out.
    let (mut is_used, mut at) = (vec![false; tips.len() / 2], None);
    for start in loose.into_iter().chain(tips.iter().copied()) {
        let (mut corner, mut trail) = (start as usize, Vec::new());
        loop {
            job::checkpoint(corner);
            if let Some(tip) = first_tips[corner].map(|tip| tip as usize) {
                first_tips[corner] = next_tips[tip];
                if !std::mem::replace(&mut is_used[tip / 2], true) {
                    trail.push(tip);
                    corner = tips[tip ^ 1] as usize;
                }
                continue;
            }
            let Some(tip) = trail.pop() else { break };
            let from = std::mem::replace(&mut corner, tips[tip] as usize);
            if tip / 2 < segments.len() {
                if at.replace(corner) != Some(from) {
                    pen.move_to(point(from))?;
                }
                pen.go_to(point(corner), pivot(from, corner))?;
            }
        }
    }
    Ok(())
}

/// The hops, and the two odd corners that are left for the ends of the path.
fn hops(segments: &[[u32; 2]], corners: usize, point: &dyn Fn(usize) -> Point) -> (Vec<[u32; 2]>, Vec<u32>) {
    let (mut parts, mut is_odd) = (Sets::new(corners), vec![false; corners]);
    for [a, b] in segments.iter().map(|segment| segment.map(|corner| corner as usize)) {
        job::checkpoint(a);
        parts.join(a, b);
        (is_odd[a], is_odd[b]) = (!is_odd[a], !is_odd[b]);
    }
    let mut loose: Vec<u32> = (0..corners as u32).filter(|&corner| is_odd[corner as usize]).collect();
    let mut counts = vec![0_u32; corners];
    for &corner in &loose {
        counts[parts.root(corner as usize)] += 1;
    }

    let (mut hops, mut reach) = (Vec::new(), 1.1);
    while loose.len() > 2 {
        for (_, hop) in pairs_within(&loose, reach, point) {
            let [a, b] = hop.map(|corner| corner as usize);
            let (first, second) = (parts.root(a), parts.root(b));
            // A part keeps two odd corners, by which it is joined to the rest.
            if is_odd[a] && is_odd[b] && (first != second || counts[first] > 2) {
                let count = counts[first] + if first == second { 0 } else { counts[second] };
                parts.join(a, b);
                (counts[parts.root(a)], is_odd[a], is_odd[b]) = (count - 2, false, false);
                hops.push(hop);
            }
        }
        loose.retain(|&corner| is_odd[corner as usize]);
        reach *= 1.5;
    }
    (hops, loose)
}

/// The pairs of `corners` that are no further apart than `reach`, the nearest first.
fn pairs_within(corners: &[u32], reach: f64, point: &dyn Fn(usize) -> Point) -> Vec<(u64, [u32; 2])> {
    let (mut squares, mut pairs) = (HashMap::<_, Vec<(u32, Point)>>::new(), Vec::new());
    for &corner in corners {
        job::checkpoint(corner as usize);
        let here = point(corner as usize);
        let [x, y] = [here.x, here.y].map(|length| (length / reach) as i64);
        let round = (y - 1..=y + 1).flat_map(|y| (x - 1..=x + 1).map(move |x| (x, y)));
        for &(other, there) in round.filter_map(|square| squares.get(&square)).flatten() {
            let distance = here.distance_squared(there).sqrt();
            // Rounded, so that equal hops are taken in reading order, which leaves fewer corners stranded.
            pairs.extend((distance <= reach).then_some(((100.0 * distance).round() as u64, [other, corner])));
        }
        squares.entry((x, y)).or_default().push((corner, here));
    }
    order::sort(&mut pairs);
    pairs
}
