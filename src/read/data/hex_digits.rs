//! A hexadecimal digit for each cell's walls, and after a blank line the start and the goal as `x,y`.

use super::cell_walls::{self, EAST, NORTH, SOUTH, WEST};
use crate::base::error::{Result, invalid};
use crate::grid::Cell;
use crate::read::draft::Draft;
use crate::read::lattice::cut_off;
use crate::read::marks::Marks;

/// `None` unless a line of digits is a top row of cells, with walls above it and at both ends.
pub(in crate::read) fn read(lines: &[String]) -> Option<Result<Draft>> {
    let is_top = |row: Vec<u8>| {
        let doors = row.iter().filter(|&&walls| walls & NORTH == 0).count();
        row.len() > 1
            && 3 * doors <= row.len()
            && doors <= 2
            && row[0] & WEST != 0
            && row[row.len() - 1] & EAST != 0
    };
    let top = lines.iter().take(20).position(|line| digits(line).is_some_and(is_top))?;
    let block = lines[top..].iter().take_while(|line| !line.trim().is_empty() && !line.contains(','));
    let rows: Vec<Option<Vec<u8>>> = block.map(|line| digits(line)).collect();
    // Tiles that are drawn with two of these letters have no more than four, with their marks.
    let kinds = rows.iter().flatten().flatten().fold(0_u16, |kinds, digit| kinds | 1 << digit).count_ones();
    let has_ends = lines[top + rows.len()..].iter().any(|line| line.trim().parse::<Cell>().is_ok());
    (kinds > 4 || has_ends && kinds > 2).then(|| draft(lines, top, rows))
}

fn digits(line: &str) -> Option<Vec<u8>> {
    line.trim().chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect()
}

fn draft(lines: &[String], top: usize, rows: Vec<Option<Vec<u8>>>) -> Result<Draft> {
    let (width, height) = (lines[top].trim().len(), rows.len());
    let whole = |(row, number): (Option<Vec<u8>>, usize)| {
        row.filter(|row| row.len() == width).ok_or_else(|| {
            invalid!("line {number} is not {width} hexadecimal digits like the first; mend it, or copy the whole file again")
        })
    };
    let rows: Vec<Vec<u8>> = rows.into_iter().zip(top + 1..).map(whole).collect::<Result<_>>()?;
    if rows[height - 1].iter().filter(|&&walls| walls & SOUTH == 0).count() > 2.min(width / 3) {
        return Err(cut_off(top + height));
    }
    // The letters of a route may follow the ends.
    let mut ends = lines[top + height..].iter().filter_map(|line| line.trim().parse::<Cell>().ok());
    let marks = Marks { starts: ends.next().into_iter().collect(), goals: ends.take(1).collect() };
    cell_walls::draft((width, height), |x, y| rows[y][x], marks, "a maze of hexadecimal digits")
}
