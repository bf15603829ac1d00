//! The picture that a maze was read from: where a route lies in it, and drawing over it.

use std::io::{self, Write};

use image::RgbaImage;
use kurbo::Point;
use tiny_skia::{ColorU8, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::middle::{cheapest_way, smoothed, step_cost, turns};
use super::ruling::{Ruling, usual_width};
use super::scale::Scale;
use crate::base::bitmap::Bitmap;
use crate::base::clearance::Clearance;
use crate::base::error::Result;
use crate::base::memory;
use crate::draw::{Color, Style};
use crate::grid::Cell;
use crate::maze::{End, Maze, Region, Route};

/// A line is at least one part in so many of the picture's longer side, so that it shows on the whole.
const PICTURE_TO_LINE: f64 = 300.0;

/// In corridors: the width of a route's line, the most that it may be, and how far the points of a route stray from it.
const LINE_WIDTHS: [f64; 2] = [0.3, 0.7];
const STRAY: f64 = 0.125;
/// In corridors: two places this near are one end.
pub(super) const NEAR: f64 = 2.0;

const WALL_TINT: Color = Color::rgb(0x10, 0x50, 0xe0);
const FLOOR_TINT: Color = Color::rgb(0xff, 0xe0, 0x60);

#[derive(Debug)]
pub(in crate::read) struct Backdrop {
    pub(super) pixels: RgbaImage,
    pub(super) map: Mapping,
    /// How many of those pixels one of the file's is, each way. An SVG is drawn larger than it is.
    pub zoom: f64,
    /// Whether a route is best shown on it, and not on a fresh drawing.
    pub is_preferred: bool,
}

/// Where the maze lies in the picture.
#[derive(Debug)]
pub(super) enum Mapping {
    Grid(Ruling),
    Drawing(Box<Tracing>),
}

/// What was made out in a drawing. But for `corridor`, it is all in working pixels.
#[derive(Debug)]
pub(super) struct Tracing {
    pub scale: Scale,
    pub corridor: f64,
    pub walls: Bitmap,
    pub floor: Bitmap,
    pub from_walls: Clearance,
    /// Where the ends might be.
    pub sites: Vec<(usize, usize)>,
    /// Whether each end is a gap or a token, and no guess.
    pub shows_both_ends: bool,
    /// The way between the ends that were found.
    pub way: Option<Vec<(usize, usize)>>,
}

impl Backdrop {
    /// The ends and turns of a route, in the file's own pixels.
    pub fn points(&self, maze: &Maze, route: &Route) -> Vec<(f64, f64)> {
        let (points, corridor) = self.line(maze, route);
        let short = |length: f64| (10.0 * length / self.zoom).round() / 10.0;
        turns(&points, STRAY * corridor).into_iter().map(|point| (short(point.x), short(point.y))).collect()
    }

    pub fn write(
        &self,
        maze: &Maze,
        route: Option<&Route>,
        region: Option<&Region>,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<()> {
        let mut pixmap = self.pixmap(|_, _, pixel| pixel)?;
        let shade = paint(style.path_color.faded(0.35));
        for area in region.iter().flat_map(|region| region.cells()).filter_map(|cell| self.area(cell)) {
            pixmap.fill_rect(area, &shade, Transform::identity(), None);
        }
        if let Some((points, corridor)) = route.map(|route| self.line(maze, route)) {
            let mut line = PathBuilder::new();
            points.iter().take(1).for_each(|point| line.move_to(point.x as f32, point.y as f32));
            for point in turns(&points, 0.4) {
                line.line_to(point.x as f32, point.y as f32);
            }
            let width = style.path_width.unwrap_or(self.line_width(corridor));
            stroke(&mut pixmap, line, width, style.path_color);
        }
        encode(pixmap, out)
    }

    /// What was taken for walls in blue, the floor in yellow, and a ring wherever an end might be.
    pub fn write_findings(
        &self,
        maze: &Maze,
        gaps: &[Vec<usize>],
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<()> {
        let (sites, corridor) = self.sites(maze, gaps);
        let mut pixmap = match &self.map {
            Mapping::Grid(_) => self.pixmap(|_, _, pixel| pixel)?,
            Mapping::Drawing(tracing) => {
                let Tracing { scale, walls, floor, .. } = tracing.as_ref();
                let tint = |x: usize, y: usize, pixel: Color| match scale.to_working((x, y)) {
                    (x, y) if walls.get(x, y) => WALL_TINT,
                    (x, y) if floor.get(x, y) => FLOOR_TINT.faded(0.5).over(pixel.over(Color::WHITE)),
                    _ => Color::WHITE.faded(0.5).over(pixel.over(Color::WHITE)),
                };
                self.pixmap(tint)?
            }
        };
        let mut rings = PathBuilder::new();
        for site in sites {
            rings.push_circle(site.x as f32, site.y as f32, corridor.max(5.0 * self.least_line()) as f32);
        }
        stroke(&mut pixmap, rings, self.least_line().max(1.5), style.path_color);
        encode(pixmap, out)
    }

    /// Wherever an end might be, and the width of the corridors.
    pub fn sites(&self, maze: &Maze, gaps: &[Vec<usize>]) -> (Vec<Point>, f64) {
        match &self.map {
            Mapping::Grid(ruling) => {
                let sites = gaps.iter().map(|gap| self.center(maze.grid.cell(gap[gap.len() / 2])));
                (sites.collect(), usual_width(&ruling.columns) as f64)
            }
            Mapping::Drawing(tracing) => {
                (tracing.sites.iter().map(|&site| tracing.scale.point(site)).collect(), tracing.corridor)
            }
        }
    }

    pub fn line_width(&self, corridor: f64) -> f64 {
        self.least_line().clamp(LINE_WIDTHS[0] * corridor, LINE_WIDTHS[1] * corridor).max(1.0)
    }

    fn least_line(&self) -> f64 {
        f64::from(self.pixels.width().max(self.pixels.height())) / PICTURE_TO_LINE
    }

    fn pixmap(&self, color: impl Fn(usize, usize, Color) -> Color) -> Result<Pixmap> {
        let (width, height) = self.pixels.dimensions();
        memory::ensure("drawing on this picture", 12 * u64::from(width) * u64::from(height))?;
        let mut pixmap = Pixmap::new(width, height).ok_or(io::Error::from(io::ErrorKind::OutOfMemory))?;
        for (to, (x, y, from)) in pixmap.pixels_mut().iter_mut().zip(self.pixels.enumerate_pixels()) {
            let Color([red, green, blue, alpha]) = color(x as usize, y as usize, Color(from.0));
            *to = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        Ok(pixmap)
    }

    fn area(&self, Cell { x, y, .. }: Cell) -> Option<Rect> {
        let (x, y) = (x as usize, y as usize);
        let (column, row) = match &self.map {
            Mapping::Grid(ruling) => (ruling.columns[x].clone(), ruling.rows[y].clone()),
            Mapping::Drawing(_) => (x..x + 1, y..y + 1),
        };
        Rect::from_ltrb(column.start as f32, row.start as f32, column.end as f32, row.end as f32)
    }

    fn center(&self, cell: Cell) -> Point {
        self.area(cell).map_or(Point::ZERO, |area| {
            Point::new(area.left().midpoint(area.right()).into(), area.top().midpoint(area.bottom()).into())
        })
    }

    /// The points of the route's line, and the width of its corridors.
    fn line(&self, maze: &Maze, route: &Route) -> (Vec<Point>, f64) {
        let last = route.slots().last().unwrap_or(route.first);
        match &self.map {
            Mapping::Grid(ruling) => {
                let corridor = usual_width(&ruling.columns).min(usual_width(&ruling.rows)) as f64;
                let through = |end: &End| {
                    Some(
                        self.center(maze.grid.cell(end.cell))
                            + maze.grid.tiling().gate(end.cell, end.door?).1 * 0.55 * corridor,
                    )
                };
                let entrance = maze.start.iter().filter(|end| end.cell == route.first).filter_map(through);
                let exit = maze.goals.iter().filter(|end| end.cell == last).filter_map(through);
                (entrance.chain(route.cells().map(|cell| self.center(cell))).chain(exit).collect(), corridor)
            }
            Mapping::Drawing(tracing) => {
                (tracing.line([route.first, last].map(|slot| maze.grid.cell(slot))), tracing.corridor)
            }
        }
    }
}

impl Tracing {
    /// Whether the way comes within half a corridor of a pixel of the picture.
    pub fn passes(&self, (x, y): (usize, usize)) -> bool {
        let place = Point::new(x as f64, y as f64);
        self.way.iter().flatten().any(|&pixel| 2.0 * self.scale.point(pixel).distance(place) < self.corridor)
    }

    fn line(&self, ends: [Cell; 2]) -> Vec<Point> {
        let [start, goal] = ends.map(|cell| self.scale.to_working((cell.x as usize, cell.y as usize)));
        let joins_them =
            |way: &Vec<_>| [way[0], way[way.len() - 1]].map(|end| self.scale.snapped(end)) == [start, goal];
        let known = self.way.clone().filter(joins_them);
        let way = known
            .or_else(|| {
                cheapest_way(&self.floor, |(x, y)| step_cost(self.from_walls.at(x, y)), start, &[goal])
            })
            .unwrap_or_default();
        let points: Vec<Point> = way.into_iter().map(|pixel| self.scale.point(pixel)).collect();
        smoothed(&points, (self.corridor / 3.0 / self.scale.factor()) as usize + 1)
    }
}

fn paint(Color([red, green, blue, alpha]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn stroke(pixmap: &mut Pixmap, path: PathBuilder, width: f64, color: Color) {
    let stroke = Stroke {
        width: width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    if let Some(path) = path.finish() {
        pixmap.stroke_path(&path, &paint(color), &stroke, Transform::identity(), None);
    }
}

fn encode(pixmap: Pixmap, out: &mut dyn Write) -> Result<()> {
    let mut encoder = png::Encoder::new(out, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header().map_err(io::Error::from)?;
    writer.write_image_data(&pixmap.take_demultiplied()).map_err(io::Error::from)?;
    Ok(writer.finish().map_err(io::Error::from)?)
}
