//! Micromouse files: binary `.maz`, and the mms simulator's `.num`. Both count y up from the bottom,
//! and give each cell's four walls.

use super::cell_walls::{self, EAST, NORTH, SOUTH, WEST};
use crate::base::error::{Result, invalid};
use crate::read::draft::{DefaultEnds, Draft};
use crate::read::marks::Marks;

/// The classic 16 by 16 and the half-size 32 by 32, a byte to a cell.
fn side(bytes: &[u8]) -> Option<usize> {
    [16, 32].into_iter().find(|side| side * side == bytes.len())
}

/// Some tools keep their own flags in a byte's upper half, so only the outer wall shows the kind.
pub(in crate::read) fn is_binary(bytes: &[u8]) -> bool {
    let is_walled = |side: usize| {
        let rim = (0..side).flat_map(|at| {
            [(at, WEST), (side * at, SOUTH), (side * at + side - 1, NORTH), (side * (side - 1) + at, EAST)]
        });
        rim.filter(|&(index, wall)| bytes[index] & wall != 0).count() >= 4 * side - 4
    };
    let is_bare = bytes.iter().all(|&byte| byte < 16) && bytes.iter().filter(|&&byte| byte > 0).count() > 16;
    side(bytes).is_some_and(|side| is_bare || is_walled(side))
}

pub(in crate::read) fn read_binary(bytes: &[u8]) -> Result<Draft> {
    match side(bytes) {
        Some(side) if is_binary(bytes) => {
            draft((side, side), |x, y| bytes[side * x + y], "a micromouse .maz")
        }
        None if bytes.len() < 1024 && bytes.iter().all(|&byte| byte < 16) => Err(invalid!(
            "a micromouse .maz has 256 bytes, and this has {}, so it looks cut off; copy it again",
            bytes.len()
        )),
        _ => Err(invalid!(
            "this is not a maze, a picture or text; give a PNG, JPEG, WebP, GIF or BMP, or save text as UTF-8"
        )),
    }
}

/// `None` if the lines are not `X Y N E S W`.
pub(in crate::read) fn read_numbers(lines: &[String]) -> Option<Result<Draft>> {
    let numbers =
        |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<usize>>>();
    let rows = lines.iter().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let mut cells = Vec::new();
    let mut broken = None;
    for (line, number) in rows {
        match numbers(line).as_deref() {
            Some(&[x, y, north @ 0..=1, east @ 0..=1, south @ 0..=1, west @ 0..=1]) if x.max(y) < 1 << 15 => {
                cells.push((x, y, (north | east << 1 | south << 2 | west << 3) as u8));
            }
            _ if cells.is_empty() && numbers(line).is_none() => {}
            _ if cells.is_empty() => return None,
            _ => broken = broken.or(Some(number)),
        }
    }
    let (width, height) =
        cells.iter().fold((0, 0), |(width, height), &(x, y, _)| (width.max(x + 1), height.max(y + 1)));
    cells.sort_unstable();
    let is_whole = cells.len() == width * height
        && cells.iter().enumerate().all(|(index, &(x, y, _))| index == x * height + y);
    let walls = |x: usize, y: usize| cells[x * height + y].2;
    let is_closed =
        is_whole && (0..height).all(|y| walls(0, y) & WEST != 0 && walls(width - 1, y) & EAST != 0);
    // With no number above 1 it could as well be a table of tiles, six wide.
    if cells.is_empty() || width.max(height) <= 2 && !(is_closed && broken.is_none()) {
        return None;
    }
    Some(match broken {
        Some(line) => Err(invalid!(
            "line {line} is not X Y N E S W like the others; mend it, or copy the whole file again"
        )),
        None if !is_whole => Err(invalid!(
            "the lines do not give each of {width}x{height} cells once, so the file looks cut off; copy it again"
        )),
        None if (0..height).filter(|&y| walls(width - 1, y) & EAST == 0).count() > 2 => {
            Err(invalid!("the last column has no eastern wall, so the file looks cut off; copy it again"))
        }
        None => draft((width, height), walls, "an mms .num"),
    })
}

fn draft((width, height): (usize, usize), walls: impl Fn(usize, usize) -> u8, kind: &str) -> Result<Draft> {
    let draft = cell_walls::draft((width, height), |x, y| walls(x, height - 1 - y), Marks::default(), kind)?;
    Ok(Draft { default_ends: DefaultEnds::Micromouse, ..draft })
}
