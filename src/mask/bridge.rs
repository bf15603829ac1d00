//! Joining a mask's islands into one piece.
//!
//! All the islands grow outwards at once. Where two meet is the shortest bridge between them, and
//! Kruskal's algorithm takes the shortest bridges that join anything new.

use std::collections::VecDeque;

use crate::base::bits::Bits;
use crate::base::job;
use crate::base::order;
use crate::base::sets::Sets;
use crate::grid::{Graph, Grid};

const NO_ISLAND: u32 = u32::MAX;

/// What becomes of tiny islands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Specks {
    /// They are kept, since they are meant, like the dot on an i.
    Keep,
    /// They are dropped, as dust on a picture.
    Drop,
    /// They are dropped, and so is any island far smaller than the largest. The picture is drawn behind the maze, so
    /// such a part still shows as artwork.
    DropNooks,
    /// All but the largest island are dropped.
    DropOthers,
    /// They are kept as parts of letters. A bridge between two letters goes a quarter of the way up, since at the foot or
    /// the middle it would turn two strokes into a U or an H.
    KeepLetters,
}

/// Adds bridges to `land`, a set of the cells of the whole `grid`. Returns how many specks it dropped.
pub(super) fn join_islands(grid: &Grid, land: &mut Bits, specks: Specks) -> usize {
    let (mut owners, sizes) = islands(grid, land);
    let largest = sizes.iter().copied().max().unwrap_or(0);
    // A speck is too small to hold a passage worth walking, and is dwarfed by the main shape.
    let is_speck = |size: usize| match specks {
        Specks::Drop => size * 50 < largest && size <= 3.max(largest / 2000),
        Specks::DropNooks => size * 4 < largest,
        Specks::DropOthers => size < largest,
        Specks::Keep | Specks::KeepLetters => false,
    };
    for slot in land.clone().iter() {
        if is_speck(sizes[owners[slot] as usize]) {
            land.remove(slot);
            owners[slot] = NO_ISLAND;
        }
    }
    let dropped = sizes.iter().filter(|&&size| is_speck(size)).count();
    if sizes.len() - dropped > 1 {
        build_bridges(grid, land, owners, &sizes, specks);
    }
    dropped
}

/// Numbers the islands. Returns each slot's island, and each island's size.
pub(super) fn islands(grid: &Grid, land: &Bits) -> (Vec<u32>, Vec<usize>) {
    let mut owners = vec![NO_ISLAND; grid.slots()];
    let mut sizes = Vec::new();
    let mut unseen = land.clone();
    let mut pending = VecDeque::new();
    for first in land.iter() {
        if !unseen.has(first) {
            continue;
        }
        unseen.remove(first);
        pending.push_back(first);
        let mut size = 0;
        while let Some(cell) = pending.pop_front() {
            job::checkpoint(cell);
            owners[cell] = sizes.len() as u32;
            size += 1;
            for next in grid.sides_into(cell, &unseen).map(|side| grid.across(cell, side)) {
                unseen.remove(next);
                pending.push_back(next);
            }
        }
        sizes.push(size);
    }
    (owners, sizes)
}

fn build_bridges(grid: &Grid, land: &mut Bits, mut owners: Vec<u32>, sizes: &[usize], specks: Specks) {
    let mut distances = vec![0_u32; grid.slots()];
    let mut sides_to_island = vec![0_u8; grid.slots()];
    let mut pending: VecDeque<u32> = land.iter().map(|cell| cell as u32).collect();
    while let Some(cell) = pending.pop_front().map(|cell| cell as usize) {
        job::checkpoint(cell);
        for side in grid.neighbors(cell) {
            let next = grid.across(cell, side);
            if owners[next] == NO_ISLAND {
                (owners[next], distances[next]) = (owners[cell], distances[cell] + 1);
                sides_to_island[next] = grid.back(cell, side) as u8;
                pending.push_back(next as u32);
            }
        }
    }

    let pairs = grid.edges().map(|(cell, side)| (cell, grid.across(cell, side)));
    let meetings = pairs.filter(|&(a, b)| owners[a] != owners[b]);
    // Of equally short bridges the lowest comes first.
    let mut meetings: Vec<_> =
        meetings.map(|(a, b)| (distances[a] + distances[b], std::cmp::Reverse((a, b)))).collect();
    order::sort(&mut meetings);
    if specks == Specks::KeepLetters {
        // A bridge to a dot or an accent counts as longer, so that two letters are joined directly and not through it.
        let largest = sizes.iter().copied().max().unwrap_or(0);
        let detour = |cell: usize| if 5 * sizes[owners[cell] as usize] < largest { 2 } else { 0 };
        let islands_of = |&(length, std::cmp::Reverse((a, b))): &(u32, std::cmp::Reverse<(usize, usize)>)| {
            (length + detour(a) + detour(b), owners[a].min(owners[b]), owners[a].max(owners[b]))
        };
        order::sort_by_key(&mut meetings, islands_of);
        for alike in meetings.chunk_by_mut(|a, b| islands_of(a) == islands_of(b)) {
            alike.swap(0, alike.len() / 4);
        }
    }
    let mut joined = Sets::new(sizes.len());
    for (_, std::cmp::Reverse((a, b))) in meetings {
        if joined.join(owners[a] as usize, owners[b] as usize) {
            for mut cell in [a, b] {
                while !land.has(cell) {
                    land.insert(cell);
                    cell = grid.across(cell, sides_to_island[cell].into());
                }
            }
        }
    }
}
