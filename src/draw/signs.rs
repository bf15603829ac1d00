//! The signs of stairs and portals, and the headings of floors.
//!
//! A stair is a triangle that points the way it leads, with a number. A portal is a ring with a letter. The two
//! ends of each have the same label, and those that the route takes are in its colour.

use std::io;

use kurbo::{Point, Vec2};

use super::strokes::width_of;
use super::{Brush, Color, Ink, Pen, Role, Scene};
use crate::grid::{Graph, Link};
use crate::maze::{Route, Sign};

/// The width of a stroke, as a share of the height of its text.
const WEIGHT: f64 = 0.16;

impl Scene<'_> {
    pub fn draw_signs(&self, pen: &mut Pen) -> io::Result<()> {
        if !self.maze.grid.spec.has_links() {
            return Ok(());
        }
        let (taken, signs) = (self.route.map(Route::edges), self.maze.signs());
        for (role, color) in [(Role::Sign, self.style.wall_color), (Role::Solution, self.style.path_color)] {
            let is_taken = |sign: &&Sign| {
                taken.as_ref().is_some_and(|edges| edges.has(self.maze.grid.edge(sign.cell, sign.side)))
            };
            // Hiding the solution must leave every sign, so a taken one is drawn twice.
            for sign in signs.iter().filter(|sign| role == Role::Sign || is_taken(sign)) {
                self.draw_sign(pen, sign, role, color)?;
            }
        }
        self.draw_headings(pen)
    }

    pub fn draw_headings(&self, pen: &mut Pen) -> io::Result<()> {
        (0..self.maze.floors())
            .filter(|_| self.maze.floors() > 1 && self.stands_alone)
            .try_for_each(|floor| self.draw_heading(pen, floor))
    }

    fn draw_sign(&self, pen: &mut Pen, sign: &Sign, role: Role, color: Color) -> io::Result<()> {
        let (center, mut room) =
            (self.maze.grid.tiling().center(sign.cell), self.marker_room(pen, sign.cell));
        let share = (1.25 / width_of(&sign.label)).min(0.95);
        // In a small answer, only the signs on the route keep their labels, and those grow until they can be read.
        let least_room = least_height(pen) / pen.frame.cell / share;
        let is_crowded = self.route.is_some() && room < least_room;
        let label = if is_crowded && role == Role::Sign { "" } else { &sign.label };
        if is_crowded && role == Role::Solution {
            room = least_room;
            pen.set_ink(Ink { role, color: self.style.floor_color(), brush: Brush::Fill })?;
            pen.circle(center, 1.1 * room)?;
        }
        let height = room * share;
        let line = Ink {
            role,
            color,
            brush: Brush::Round((WEIGHT * height * pen.frame.cell).max(pen.frame.hairline)),
        };
        if sign.kind == Link::Portal {
            pen.set_ink(line)?;
            pen.circle(center, 0.88 * room)?;
            return pen.write(label, center, 0.92 * height);
        }
        let way = if sign.is_first { -1.0 } else { 1.0 };
        pen.set_ink(Ink { brush: Brush::Fill, ..line })?;
        triangle(pen, center + (0.0, 0.62 * way * room), 0.62 * room, way)?;
        pen.set_ink(line)?;
        pen.write(label, center - (0.0, 0.36 * way * room), height)
    }

    pub(crate) fn heading_color(&self) -> Color {
        #[cfg(feature = "masks")]
        if self.style.is_scene() && self.landscape_colors().ground.lightness() < 0.5 {
            return Color::WHITE;
        }
        self.style.wall_color
    }

    /// The floor's number, and under it a key to its stairs.
    fn draw_heading(&self, pen: &mut Pen, floor: u32) -> io::Result<()> {
        let layout = self.maze.grid.spec.floor_layout();
        let (place, widest) = (layout.place(floor), layout.heading(floor).width());
        let over = |distance: f64| Point::new(place.center().x, place.y0 - distance * layout.scale);
        let color = self.heading_color();
        let write = |pen: &mut Pen, text: &str, center: Point, height: f64| {
            #[cfg(feature = "masks")]
            if self.style.is_scene() {
                return self.draw_word(pen, text, center, height.min(0.55 * layout.scale), color);
            }
            pen.set_ink(Ink {
                role: Role::Sign,
                color,
                brush: Brush::Round((WEIGHT * height * pen.frame.cell).max(pen.frame.hairline)),
            })?;
            pen.write(text, center, height)
        };
        let [word, up, down] = self.style.language.floor_words();
        let title = format!("{word} {}", floor + 1);
        write(pen, &title, over(3.0), (0.9 * layout.scale).min(widest / width_of(&title)))?;

        let stairs = [(up, -1.0, floor + 1 < self.maze.floors()), (down, 1.0, floor > 0)];
        let stairs: Vec<(&str, f64, bool)> = stairs.into_iter().filter(|stair| stair.2).collect();
        // At a height of 1, each has a triangle 2 wide in front, and 2 of space comes between them.
        let width = stairs.iter().map(|stair| width_of(stair.0) + 4.0).sum::<f64>() - 2.0;
        let height = (0.42 * layout.scale).min(widest / width);
        if height * pen.frame.cell < least_height(pen) {
            return Ok(());
        }
        let mut at = over(1.85) - (width * height / 2.0, 0.0);
        for (words, way, _) in stairs {
            pen.set_ink(Ink { role: Role::Sign, color, brush: Brush::Fill })?;
            triangle(pen, at + (0.7 * height, 0.0), 1.1 * height, way)?;
            write(pen, words, at + ((2.0 + width_of(words) / 2.0) * height, 0.0), height)?;
            at.x += (width_of(words) + 4.0) * height;
        }
        Ok(())
    }
}

/// The height of a figure that is drawn with the thinnest line of the paper. It is that of type of 7 points or more.
fn least_height(pen: &Pen) -> f64 {
    pen.frame.hairline / WEIGHT
}

/// It points down the page if `way` is 1, and up it if -1.
fn triangle(pen: &mut Pen, center: Point, height: f64, way: f64) -> io::Result<()> {
    pen.polygon(
        [(0.0, 0.5), (-0.85, -0.5), (0.85, -0.5)].map(|(x, y)| center + Vec2::new(x, y * way) * height),
    )
}
