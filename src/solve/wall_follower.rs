//! The wall follower: keep the left hand on the wall. The route is its walk without the detours.

use super::task::{Found, Task};
use crate::base::bits::Bits;
use crate::grid::Graph;
use crate::maze::observe::{Observer, Step};

/// `door` is the side by which the start is entered, which puts the hand on the outer wall.
pub(super) fn solve(task: &Task<impl Graph>, door: Option<usize>, observer: &mut impl Observer) -> Found {
    let grid = task.grid;
    let mut cell = task.start;
    let mut behind = door
        .or_else(|| (0..grid.side_count(cell)).find(|&side| !grid.neighbors(cell).has(side)))
        .unwrap_or(0);
    let mut seen = Bits::of(grid.slots(), [cell]);
    let mut on_trail = seen.clone();
    let mut trail = task.empty_trail();
    // Each move decides the next and could follow only one, so the walk must come round to its first.
    let mut first_move = None;
    while !task.goals.has(cell) {
        let (open, count) = (grid.open_sides(cell, task.passages), grid.side_count(cell));
        let leftmost = (1..=count).map(|turn| (behind + turn) % count).find(|&side| open.has(side));
        let Some(side) = leftmost.filter(|&side| first_move != Some((cell, side))) else {
            return Found { sides: None, visited: seen.count() };
        };
        first_move.get_or_insert((cell, side));
        let next = grid.across(cell, side);
        behind = grid.back(cell, side);
        if on_trail.has(next) {
            // The end of a loop takes up all of it.
            while cell != next
                && let Some(way_back) = trail.pop()
            {
                on_trail.remove(cell);
                observer.see(Step::Retreat(cell, grid.across(cell, way_back)));
                cell = grid.across(cell, way_back);
            }
        } else {
            observer.see(Step::Advance(cell, next));
            trail.push(behind);
            on_trail.insert(next);
            seen.insert(next);
            cell = next;
        }
    }
    Found { sides: Some(task.forward(cell, trail)), visited: seen.count() }
}
