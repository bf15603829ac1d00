//! The terminal, while a game has it.

use std::io::{self, Write};

use crate::{Cell, Format, Maze, Picture, Unit};
use anyhow::{Context, Result};
use crossterm::style::{Color, Print, Stylize};
use crossterm::{cursor, execute, queue, terminal};

use super::game::Game;

const KEYS: &str = "arrows, WASD or hjkl move · ? hint · u undo · q quit";

/// Dropping it gives the terminal back as it was.
pub struct Screen {
    drawing: Vec<Vec<char>>,
    is_tiles: bool,
    /// The character of the drawing that is at the top left of the window.
    corner: (usize, usize),
}

fn restore() {
    // Nothing more can be done for a terminal that will not listen.
    let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

impl Screen {
    /// Columns and rows. A terminal that does not know its size is taken to be the usual one.
    pub fn size() -> (usize, usize) {
        let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        size.map_or((80, 24), |(columns, rows)| (columns.into(), rows.into()))
    }

    pub fn open(maze: &Maze) -> Result<Self> {
        let text = String::from_utf8(Picture::new(maze).to_bytes(Format::Text)?)?;
        let drawing = text.lines().map(|line| line.chars().collect()).collect();
        terminal::enable_raw_mode().context("play needs a terminal for its keys; run it in one")?;
        let screen = Self { drawing, is_tiles: maze.unit() != Unit::Cell, corner: (0, 0) };
        // A panic's message is printed before anything is dropped, and would vanish with the screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        crate::cli::io::signals::on_stop_signal(restore);
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    fn place(&self, cell: Cell) -> (usize, usize) {
        let (x, y) = (cell.x as usize, cell.y as usize);
        if self.is_tiles { (x, y) } else { (4 * x + 2, 2 * y + 1) }
    }

    pub fn draw(&mut self, game: &Game) -> io::Result<()> {
        let (columns, rows) = Self::size();
        let rows = rows.saturating_sub(1).max(1);
        let (x, y) = self.place(game.player());
        let width = self.drawing.iter().map(Vec::len).max().unwrap_or(0);
        self.corner = (
            scrolled(self.corner.0, x, columns, width),
            scrolled(self.corner.1, y, rows, self.drawing.len()),
        );

        let visible = |line: &Vec<char>| {
            (0..columns.min(width)).map(|x| (*line.get(self.corner.0 + x).unwrap_or(&' '), None)).collect()
        };
        let mut window: Vec<Vec<(char, Option<Color>)>> =
            self.drawing.iter().skip(self.corner.1).take(rows).map(visible).collect();
        let mut put = |(x, y): (usize, usize), symbol: char, color: Color| {
            let row = window.get_mut(y.wrapping_sub(self.corner.1));
            if let Some(place) = row.and_then(|row| row.get_mut(x.wrapping_sub(self.corner.0))) {
                *place = (symbol, Some(color));
            }
        };
        for (cells, symbol, color) in [(&game.trail, '•', Color::Cyan), (&game.hint, '+', Color::Yellow)] {
            for pair in cells.windows(2) {
                let (from, to) = (self.place(pair[0]), self.place(pair[1]));
                for place in [from, (from.0.midpoint(to.0), from.1.midpoint(to.1)), to] {
                    put(place, symbol, color);
                }
            }
        }
        game.maze.goals().into_iter().for_each(|goal| put(self.place(goal), '★', Color::Red));
        put((x, y), '@', Color::Green);

        let mut frame = Vec::new();
        for (row, number) in window.iter().zip(0..) {
            queue!(frame, cursor::MoveTo(0, number), terminal::Clear(terminal::ClearType::UntilNewLine))?;
            for &(symbol, color) in row {
                match color {
                    Some(color) => queue!(frame, Print(symbol.with(color)))?,
                    None => queue!(frame, Print(symbol))?,
                }
            }
        }
        let status: String = format!("Steps: {} · {KEYS}", game.steps).chars().take(columns - 1).collect();
        queue!(
            frame,
            cursor::MoveTo(0, window.len() as u16),
            terminal::Clear(terminal::ClearType::FromCursorDown),
            Print(status)
        )?;
        io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Moves the start of a window no more than it must to keep `player` a quarter of it from either edge.
fn scrolled(start: usize, player: usize, window: usize, whole: usize) -> usize {
    let margin = window / 4;
    start
        .max((player + margin + 1).saturating_sub(window))
        .min(player.saturating_sub(margin))
        .min(whole.saturating_sub(window))
}
