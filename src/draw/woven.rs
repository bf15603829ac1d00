//! The walls of a weave, and the ground between its corridors.
//!
//! A woven cell is drawn on a finer lattice, which cuts it in three each way. An open side reaches out to the border:
//!
//! ```text
//!      0 1     2 3
//!   0    .     .
//!   1  . +-----+-+
//!        |
//!   2  . +-----+-+
//!   3    .     .
//! ```

use std::io;
use std::ops::Range;

use kurbo::{Point, Rect};

use super::{Brush, GROUND_OPACITY, INSET, Ink, Pen, Role, Scene};
use crate::base::bits::runs;
use crate::base::job;
use crate::grid::{EAST, Graph, NORTH, SOUTH, Sides, WEST, with_graph};

/// What is at one place of the square grid.
#[derive(Clone, Copy, Default)]
struct Place {
    /// The sides by which a corridor leaves, over or under.
    open: u8,
    /// The sides of its inner square that are walled.
    walled: u8,
    is_cell: bool,
}

/// Where a line of the fine lattice is.
fn along(line: usize) -> f64 {
    (line / 3) as f64 + [0.0, INSET, 1.0 - INSET][line % 3]
}

/// The runs of thirds of a line of places, where `thirds` gives three bits for each place.
fn runs_of<'a>(
    places: impl Iterator<Item = &'a Place>,
    thirds: impl Fn(Place) -> [bool; 3],
) -> impl Iterator<Item = Range<usize>> {
    let mut words = Vec::new();
    let (mut pending, mut count) = (0_u128, 0);
    for &place in places {
        let [first, second, third] = thirds(place);
        let bits = u8::from(first) | u8::from(second) << 1 | u8::from(third) << 2;
        (pending, count) = (pending | u128::from(bits) << count, count + 3);
        if count >= 64 {
            words.push(pending as u64);
            (pending, count) = (pending >> 64, count - 64);
        }
    }
    runs(words.into_iter().chain([pending as u64]))
}

fn has(sides: u8, side: usize) -> bool {
    sides >> side & 1 == 1
}

impl Scene<'_> {
    /// In reading order.
    fn places(&self) -> Vec<Place> {
        let (grid, gaps) = (self.maze.grid.as_ref(), self.maze.gap_edges());
        let width = grid.spec.size.width as usize;
        let mut places = vec![Place::default(); grid.spec.size.area() as usize];
        let mut open_up = |slot: usize, Sides(open)| {
            let cell = grid.cell(slot);
            let place = &mut places[cell.y as usize * width + cell.x as usize];
            let walled = if place.is_cell { place.walled } else { 0b1111 };
            *place = Place {
                open: place.open | open as u8,
                walled: if cell.under { walled } else { walled & !open as u8 },
                is_cell: true,
            };
        };
        with_graph!(grid, graph => graph.cells().for_each(|slot| open_up(slot, graph.open_sides(slot, &self.maze.passages))));
        gaps.into_iter()
            .map(|edge| grid.side_at(edge))
            .for_each(|(slot, side)| open_up(slot, Sides(1 << side)));
        places
    }

    pub(super) fn draw_woven(&self, pen: &mut Pen) -> io::Result<()> {
        let (places, width) = (self.places(), self.maze.size().width as usize);
        let walls = |before, beside, after| {
            move |place: Place| [has(place.open, before), has(place.walled, beside), has(place.open, after)]
        };
        let rows = places.chunks(width).enumerate().inspect(|&(y, _)| job::checkpoint_row(y)).flat_map(
            |(y, row)| {
                [(3 * y + 1, NORTH), (3 * y + 2, SOUTH)].into_iter().flat_map(move |(line, side)| {
                    runs_of(row.iter(), walls(WEST, side, EAST))
                        .map(move |run| [(run.start, line), (run.end, line)])
                })
            },
        );
        let columns = (0..width).inspect(|&x| job::checkpoint_row(x)).flat_map(|x| {
            let column = places[x..].iter().step_by(width);
            [(3 * x + 1, WEST), (3 * x + 2, EAST)].into_iter().flat_map(move |(line, side)| {
                runs_of(column.clone(), walls(NORTH, side, SOUTH))
                    .map(move |run| [(line, run.start), (line, run.end)])
            })
        });

        pen.set_ink(self.wall_ink(pen, self.style.wall_color))?;
        let point = |(x, y)| Point::new(along(x), along(y));
        if !self.is_joined() {
            return rows.chain(columns).try_for_each(|[from, to]| pen.segment(point(from), point(to)));
        }
        // Runs are cut at every line, so that they meet where one ends against another.
        let lines = 3 * width + 1;
        let segments = rows.chain(columns).flat_map(|[from, to]| {
            let step = if from.1 == to.1 { 1 } else { lines };
            (from.1 * lines + from.0..to.1 * lines + to.0)
                .step_by(step)
                .map(move |corner| [corner as u32, (corner + step) as u32])
        });
        self.join(
            pen,
            &segments.collect::<Vec<_>>(),
            &|corner| point((corner % lines, corner / lines)),
            &|_, _| None,
        )
    }

    /// Tints what is not corridor, so that a gap between two corridors is not taken for a third.
    pub(super) fn draw_ground(&self, pen: &mut Pen) -> io::Result<()> {
        pen.set_ink(Ink {
            role: Role::Ground,
            color: self.style.wall_color.faded(GROUND_OPACITY),
            brush: Brush::Fill,
        })?;
        let shut = |place: Place, side| place.is_cell && !has(place.open, side);
        for (y, row) in self.places().chunks(self.maze.size().width as usize).enumerate() {
            for (line, side) in [(3 * y, Some(NORTH)), (3 * y + 1, None), (3 * y + 2, Some(SOUTH))] {
                let thirds = |place: Place| match side {
                    Some(side) => [place.is_cell, shut(place, side), place.is_cell],
                    None => [shut(place, WEST), false, shut(place, EAST)],
                };
                for run in runs_of(row.iter(), thirds) {
                    pen.rectangle(Rect::new(along(run.start), along(line), along(run.end), along(line + 1)))?;
                }
            }
        }
        Ok(())
    }
}
