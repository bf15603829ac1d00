//! The sky, the horizon and the ground of a scene.

use std::io;

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Vec2};

use super::landscapes::{Colors, Horizon, Landscape, Tufts};
use super::stage::{Stage, Standing};
use crate::base::rng::{Rng, Stream};
use crate::draw::{Color, Frame, Pen, Scene};

/// All in the stage's units.
const CORNER: f64 = 16.0;
const TUFT_SPACING: f64 = 38.0;
const LINE: f64 = 1.3;
/// In black ink, the ground's share of it. Printers ask for at least a tenth.
const GRAY: f64 = 0.11;

const GRASS: &str = "M-3.5-4L-2 2M0-6.5V2M3.5-4L2 2";
const RIPPLE: &str = "M-9 0Q-4.5 4 0 0Q4.5 4 9 0";
const STAR: &str = "M0-5Q0.6-0.6 5 0Q0.6 0.6 0 5Q-0.6 0.6-5 0Q-0.6-0.6 0-5Z";
const CLOUD: &str = "M-26 12C-40 12-41-6-27-7C-27-20-8-25-1-13C7-21 22-15 21-5C39-8 41 12 27 12Z";

impl Scene<'_> {
    pub(crate) fn landscape(&self) -> &'static Landscape {
        Landscape::named(self.style.setting.map_or("", |setting| setting.landscape))
    }

    /// The landscape's colours in the style's ink. A background of the user's own is the sky.
    pub(crate) fn landscape_colors(&self) -> Colors {
        let (own, style) = (self.landscape().colors, self.style);
        let gray = |share| style.wall_color.faded(share).over(Color::WHITE);
        let in_black =
            Colors { sky: Color::WHITE, far: Color::WHITE, ground: gray(GRAY), tufts: gray(0.45), ..own };
        let colors = if style.is_in_color() { own } else { in_black };
        Colors { sky: if style.background == Color::WHITE { colors.sky } else { style.background }, ..colors }
    }

    pub(super) fn ground_at_foot(&self) -> Color {
        let colors = self.landscape_colors();
        if self.landscape().horizon == Horizon::Deep { colors.far } else { colors.ground }
    }

    /// The same maze always has the same scenery. Each `part` of it has its own random numbers.
    pub(super) fn scenery_rng(&self, part: u64) -> Rng {
        Stream(self.maze.fingerprint()).fork(part).rng()
    }

    /// How far down the ground begins. A figure stands against the sky.
    pub(super) fn horizon(&self, stage: &Stage) -> f64 {
        let (field, maze) = (stage.field(), stage.maze_room());
        match stage.contents.standing {
            _ if !stage.contents.has_header && stage.is_framed => stage.painted.y0 + 22.0 * stage.unit,
            _ if self.landscape().horizon == Horizon::Deep => field.y0,
            // A figure by the sea is mostly in the water.
            Standing::ByFigure if self.landscape().horizon == Horizon::Waves => {
                field.y0 + 0.76 * field.height()
            }
            Standing::ByFigure => field.y0 + 0.5 * field.height(),
            Standing::InClearings => field.y0 + 2.0 * stage.unit,
            Standing::AboveAndBelow => maze.y0 - 30.0 * stage.unit,
        }
    }

    pub(crate) fn draw_backdrop_of_scene(&self, pen: &mut Pen) -> io::Result<()> {
        let frame: Frame = *pen.frame;
        let Some(stage) = frame.stage else { return Ok(()) };
        let pen = &mut Pen::unscaled(pen.canvas()?);
        let backdrop = Backdrop {
            stage,
            colors: self.landscape_colors(),
            horizon: self.horizon(&stage),
            line: (LINE * stage.unit).max(frame.hairline),
            has_outlines: !self.style.is_in_color(),
        };
        let (landscape, mut rng) = (self.landscape(), self.scenery_rng(0));
        if self.has_sky {
            backdrop.sky(pen, landscape, &mut rng)?;
        }
        backdrop.land(pen, landscape.horizon, &mut rng)?;
        backdrop.tufts(pen, landscape.tufts, backdrop.ground(), &mut rng)?;
        if backdrop.has_outlines && stage.is_framed {
            pen.stroke(
                &stage.painted.to_rounded_rect(backdrop.corner()),
                backdrop.line,
                self.style.wall_color,
            )?;
        }
        Ok(())
    }
}

/// From 0 to 1.
fn random_fraction(rng: &mut Rng) -> f64 {
    rng.below(1000) as f64 / 1000.0
}

fn path(data: &str) -> BezPath {
    BezPath::from_svg(data).unwrap_or_default()
}

struct Backdrop {
    stage: Stage,
    colors: Colors,
    horizon: f64,
    line: f64,
    /// In black ink, white things need a line round them.
    has_outlines: bool,
}

impl Backdrop {
    fn corner(&self) -> f64 {
        if self.stage.is_framed { CORNER * self.stage.unit } else { 0.0 }
    }

    fn ground(&self) -> Rect {
        Rect { y0: self.horizon + 14.0 * self.stage.unit, ..self.stage.painted }
    }

    fn sky(&self, pen: &mut Pen, landscape: &Landscape, rng: &mut Rng) -> io::Result<()> {
        let Stage { painted, safe, unit, .. } = self.stage;
        if self.colors.sky.opacity() > 0.0 {
            pen.fill(&painted.to_rounded_rect(self.corner()), self.colors.sky)?;
        }
        let header = self.stage.header();
        let skyline =
            if landscape.horizon == Horizon::Waves { header.y1.midpoint(self.horizon) } else { self.horizon };
        let open = Rect { y0: header.y1, y1: skyline - 50.0 * unit, ..painted };
        if landscape.colors.sky.lightness() < 0.5 {
            // The stars keep away from the words.
            let flanks = [painted.x0, safe.x1 - 40.0 * unit].map(|x0| Rect {
                x0,
                x1: x0 + safe.x0 - painted.x0 + 40.0 * unit,
                y0: painted.y0,
                y1: header.y1,
            });
            let stars = Self {
                colors: Colors {
                    tufts: if self.has_outlines { self.colors.tufts } else { Color::hex(0xff_e9_a3) },
                    ..self.colors
                },
                ..*self
            };
            return flanks
                .into_iter()
                .chain([open])
                .try_for_each(|area| stars.tufts(pen, Tufts::Stars, area.intersect(painted), rng));
        } else if landscape.horizon == Horizon::Deep || !self.stage.contents.has_header {
            return Ok(());
        }
        let lower =
            [(0.1, 0.35), (0.9, 0.2), (0.68, 0.75)].into_iter().filter(|_| open.height() > 80.0 * unit);
        let lower = lower.map(|(x, y)| {
            Point::new(
                safe.x0 + x * safe.width(),
                open.y0 + (y + 0.15 * random_fraction(rng)) * open.height(),
            )
        });
        for center in [Point::new(safe.x1 - 30.0 * unit, header.y0 + 30.0 * unit)].into_iter().chain(lower) {
            let cloud = Affine::translate(center.to_vec2()) * Affine::scale(unit) * path(CLOUD);
            self.outlined(pen, &cloud, Color::WHITE)?;
        }
        Ok(())
    }

    fn outlined(&self, pen: &mut Pen, shape: &BezPath, color: Color) -> io::Result<()> {
        pen.fill(shape, color)?;
        if self.has_outlines { pen.stroke(shape, self.line, self.colors.tufts) } else { Ok(()) }
    }

    fn land(&self, pen: &mut Pen, horizon: Horizon, rng: &mut Rng) -> io::Result<()> {
        let (Colors { far, ground, .. }, unit) = (self.colors, self.stage.unit);
        // Behind a figure there is room for a taller skyline.
        let room = (self.horizon - self.stage.header().y1.max(self.stage.painted.y0 + self.corner())) / unit;
        let height = unit
            * match (self.stage.contents.has_header, self.stage.is_framed) {
                (true, _) if horizon == Horizon::Waves => 0.75 * room + 14.0,
                (true, _) => (0.4 * room + 14.0).min(80.0),
                (false, true) => 0.8 * room,
                (false, false) => 34.0,
            };
        let level = self.horizon;
        let skyline = match horizon {
            Horizon::Hills => Some(self.rolling(level - 0.6 * height, 0.4 * height, 190.0, rng)),
            Horizon::Waves => Some(self.rolling(level - 0.7 * height, 2.0 * unit, 28.0, rng)),
            Horizon::Peaks => Some(self.jagged(height, rng)),
            Horizon::Rooftops => Some(self.rooftops(height, rng)),
            Horizon::Deep => None,
        };
        skyline.into_iter().try_for_each(|skyline| self.band(pen, &skyline, far))?;
        self.band(pen, &self.rolling(level + 2.0 * unit, 5.0 * unit, 150.0, rng), ground)?;
        if horizon == Horizon::Deep {
            let bed = (self.stage.field().y1 - 14.0 * unit).min(self.stage.painted.y1 - 26.0 * unit);
            self.band(pen, &self.rolling(bed, 7.0 * unit, 130.0, rng), far)?;
        }
        Ok(())
    }

    /// Fills all that is under a line, which runs from the left edge to the right.
    fn band(&self, pen: &mut Pen, top: &BezPath, color: Color) -> io::Result<()> {
        let (Rect { x0, x1, y1, .. }, corner) = (self.stage.painted, self.corner());
        let mut band = top.clone();
        band.line_to((x1, y1 - corner));
        band.curve_to((x1, y1 - 0.45 * corner), (x1 - 0.45 * corner, y1), (x1 - corner, y1));
        band.line_to((x0 + corner, y1));
        band.curve_to((x0 + 0.45 * corner, y1), (x0, y1 - 0.45 * corner), (x0, y1 - corner));
        band.close_path();
        pen.fill(&band, color)?;
        if self.has_outlines { pen.stroke(top, self.line, self.colors.tufts) } else { Ok(()) }
    }

    /// Evenly spaced places from the left edge to the right, about `spacing` units apart.
    fn across(&self, spacing: f64) -> impl Iterator<Item = (u32, f64)> + use<> {
        let Rect { x0, x1, .. } = self.stage.painted;
        let count = ((x1 - x0) / spacing / self.stage.unit) as u32 + 1;
        (0..=count).map(move |index| (index, x0 + (x1 - x0) * f64::from(index) / f64::from(count)))
    }

    fn rolling(&self, level: f64, swing: f64, spacing: f64, rng: &mut Rng) -> BezPath {
        let (mut line, first) = (BezPath::new(), rng.below(2) as u32);
        for (index, x) in self.across(spacing) {
            let to = Point::new(
                x,
                level
                    + swing
                        * (0.5 + 0.5 * random_fraction(rng))
                        * if index % 2 == first { 1.0 } else { -1.0 },
            );
            match line.current_position() {
                Some(from) => {
                    line.curve_to((from.midpoint(to).x, from.y), (from.midpoint(to).x, to.y), (to.x, to.y));
                }
                None => line.move_to(to),
            }
        }
        line
    }

    fn jagged(&self, height: f64, rng: &mut Rng) -> BezPath {
        let corner = |(index, x): (u32, f64)| {
            (x, self.horizon - height * (0.55 * f64::from(index % 2) + 0.45 * random_fraction(rng)))
        };
        polyline(self.across(25.0 + 0.6 * height / self.stage.unit).map(corner))
    }

    fn rooftops(&self, height: f64, rng: &mut Rng) -> BezPath {
        let mut roof = self.horizon;
        let wall = |(index, x): (u32, f64)| {
            let before = std::mem::replace(
                &mut roof,
                self.horizon - height * (0.2 + 0.4 * f64::from(index % 2) + 0.4 * random_fraction(rng)),
            );
            [(x, before), (x, roof)]
        };
        polyline(self.across(34.0).flat_map(wall))
    }

    /// Strews them over an `area`, one to each square of a loose grid.
    fn tufts(&self, pen: &mut Pen, kind: Tufts, area: Rect, rng: &mut Rng) -> io::Result<()> {
        let (unit, area) = (self.stage.unit, area.inset(-10.0 * self.stage.unit));
        let [columns, rows] =
            [area.width(), area.height()].map(|side| (side / TUFT_SPACING / unit).round() as u32);
        let [grass, ripple, star] = [GRASS, RIPPLE, STAR].map(path);
        let [mut lines, mut spots, mut petals, mut hearts] = [(); 4].map(|()| BezPath::new());
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let x = area.x0 + area.width() * (f64::from(column) + random_fraction(rng)) / f64::from(columns);
            let y = area.y0 + area.height() * (f64::from(row) + random_fraction(rng)) / f64::from(rows);
            let place = Affine::translate((x, y)) * Affine::scale(unit * (0.7 + 0.5 * random_fraction(rng)));
            let disc = |at: Vec2, radius: f64| place * Circle::new(at.to_point(), radius).to_path(0.1);
            match (kind, rng.below(4)) {
                (Tufts::Flowers, 0) if !self.has_outlines => {
                    petals.extend(
                        [(0.0, -3.0), (2.85, -0.9), (1.75, 2.4), (-1.75, 2.4), (-2.85, -0.9)]
                            .into_iter()
                            .flat_map(|at| disc(at.into(), 2.0)),
                    );
                    hearts.extend(disc(Vec2::ZERO, 1.7));
                }
                (Tufts::Grass | Tufts::Flowers, _) => lines.extend(place * &grass),
                (Tufts::Ripples, _) => lines.extend(place * &ripple),
                (Tufts::Rings, size @ 0..3) => lines.extend(disc(Vec2::ZERO, 2.5 + 1.5 * size as f64)),
                (Tufts::Stars, 0 | 1) => spots.extend(place * &star),
                (Tufts::Stars | Tufts::Rings, _) => spots.extend(disc(Vec2::ZERO, 1.2)),
                (Tufts::Specks, _) => {
                    spots.extend(disc(Vec2::ZERO, 2.2).into_iter().chain(disc(Vec2::new(7.0, 4.0), 1.3)));
                }
            }
        }
        pen.stroke(&lines, self.line, self.colors.tufts)?;
        [(spots, self.colors.tufts), (petals, Color::WHITE), (hearts, Color::hex(0xff_c8_2e))]
            .iter()
            .try_for_each(|(shapes, color)| pen.fill(shapes, *color))
    }
}

fn polyline(corners: impl Iterator<Item = (f64, f64)>) -> BezPath {
    let element = |(index, corner): (usize, (f64, f64))| {
        if index == 0 { kurbo::PathEl::MoveTo(corner.into()) } else { kurbo::PathEl::LineTo(corner.into()) }
    };
    corners.enumerate().map(element).collect()
}
