//! The pictures of a scene: the hero and the goal with their labels, and the landmarks that fill what is left.

use std::io;

use kurbo::{Point, Rect, Size, Vec2};

use super::landscapes::Horizon;
use super::stage::{Stage, Standing};
use crate::draw::doorways::Doorway;
use crate::draw::icons::Finish;
use crate::draw::open_air::{OpenAir, square};
use crate::draw::{Brush, Color, Frame, Ink, Pen, Role, Scene, Style};
use crate::grid::Graph;
use crate::media::art::Art;
use crate::media::fonts::{CAPITAL, Face};
use crate::media::icon::Icon;
use crate::media::line::Align;

/// In the stage's units: the type of a label, and the sides of landmarks.
const LABEL: f64 = 11.0;
const LARGEST: f64 = 92.0;
const LARGE: f64 = 58.0;
const SMALLEST: f64 = 32.0;
const MOST_LANDMARKS: usize = 7;
/// Pictures at dead ends are this many cells from any other, and the passage to each is at least this long.
const APART: f64 = 2.2;
const LONG_DEAD_END: usize = 3;
const MOST_AT_DEAD_ENDS: usize = 3;

const START_COLOR: Color = Color::hex(0x12_87_4a);
const FINISH_COLOR: Color = Color::hex(0xd9_32_3c);

impl Scene<'_> {
    pub(crate) fn draw_actors(&self, pen: &mut Pen, stage: &Stage) -> io::Result<()> {
        let (doorways, air) = self.doorways(pen.frame);
        let mut air = air.unwrap_or_else(|| self.map(pen.frame, None));
        self.take_floor_headings(&mut air);
        if let Some(area) = pen.frame.keep_clear {
            air.take((area - pen.frame.origin.to_vec2()).scale_from_origin(1.0 / pen.frame.cell));
        }
        let mut over_figure = self.clear_of_paths(pen.frame, &doorways);
        let mut placed = Vec::new();
        for (end, is_start) in self.ends().take(2) {
            let doorway =
                doorways.iter().find(|doorway| doorway.is_start == is_start && doorway.end.cell == end.cell);
            let art = if is_start { &self.style.start_picture } else { &self.style.goal_picture };
            let Some(icon) = art.as_ref().map(Art::icon) else { continue };
            let center = self.maze.grid.tiling().center(end.cell);
            let side = pen.frame.picture / pen.frame.cell;
            let outside =
                doorway.and_then(|doorway| self.place_at(doorway, icon, [&air, &over_figure], side));
            let place = outside
                .unwrap_or_else(|| square(center, 1.1 * self.maze.grid.tiling().inner_radius(end.cell)));
            air.take(place);
            over_figure.take(place);
            let faces_right = is_start.then(|| place.center().x < pen.frame.plane_bounds().center().x);
            placed.push((icon, place, Finish { rim: 0.035, faces_right, ..self.scenery_finish() }, is_start));
        }
        for doorway in &doorways {
            (0..=8).for_each(|step| {
                air.take(square(doorway.gate.0.lerp(doorway.mouth.0, f64::from(step) / 8.0), 0.36));
            });
        }
        self.draw_arrow_in(pen, doorways.first().filter(|doorway| doorway.is_start))?;
        self.draw_later_goals(pen)?;
        let spots = placed.iter().map(|(_, place, ..)| place.center()).collect();
        let smaller = placed.iter().map(|(_, place, ..)| place.size().max_side()).fold(f64::MAX, f64::min);
        for (icon, place, finish, is_start) in placed {
            pen.icon(icon, place, finish)?;
            if stage.contents.has_header {
                self.draw_label(pen, stage, &mut air, place, is_start)?;
            }
            air.take(place.inset(0.22 * place.size().max_side()));
        }
        self.draw_landmarks(pen, stage, air, spots, 0.9 * smaller)
    }

    pub(super) fn scenery_finish(&self) -> Finish {
        Finish { is_opaque: true, ..self.style.finish() }
    }

    /// A map of all that the hero and the goal may never cover: paths, and the face of a figure.
    fn clear_of_paths(&self, frame: &Frame, doorways: &[Doorway]) -> OpenAir {
        let face = self.artwork().map(|(art, placement)| (art.plates(), placement.inverse()));
        let mut air = OpenAir::new(frame.plane_bounds(), |point| {
            face.is_some_and(|(plates, to_pixels)| plates.is_on_face(to_pixels * point, 0.0))
        });
        self.maze.grid.cells().for_each(|cell| air.take(square(self.maze.grid.tiling().center(cell), 0.5)));
        self.take_floor_headings(&mut air);
        for &Doorway { gate: (gate, _), mouth: (mouth, _), .. } in doorways {
            (0..6).for_each(|step| air.take(square(gate.lerp(mouth, f64::from(step) / 8.0), 0.05)));
        }
        air
    }

    /// The largest place for a picture at the end of a doorway. Sooner than shrink much, it covers some of a figure.
    fn place_at(
        &self,
        doorway: &Doorway,
        icon: &Icon,
        [open, over_figure]: [&OpenAir; 2],
        side: f64,
    ) -> Option<Rect> {
        let ((mouth, onward), shape) = (doorway.mouth, self.style.finish().proportions(icon));
        let point = mouth + onward * 0.1;
        let tries = [
            (1.0, open),
            (0.9, open),
            (1.0, over_figure),
            (0.8, open),
            (0.85, over_figure),
            (0.7, over_figure),
            (0.55, over_figure),
            (0.4, open),
        ];
        tries.into_iter().find_map(|(share, air)| {
            // It keeps away from any other path, which would seem to lead to it.
            let (size, gap) = (shape * (share * side), 0.05 * side);
            let is_last_resort = share < 0.5;
            let mut places = air.by_nearness(
                size + Size::new(gap, gap) * 2.0,
                point,
                onward,
                if is_last_resort { side } else { 0.02 * side },
            );
            // A picture's corners are mostly empty, so the path must end near the middle of a side.
            let is_ahead = |place: &Rect| {
                let offset = place.center() - point;
                offset.cross(onward).abs() < 0.36 * size.min_side() && offset.dot(onward) > 0.0
            };
            places.find(|place| is_last_resort || is_ahead(place)).map(|place| place.inset(-gap))
        })
    }

    /// An arrow on the path, just inside the entrance.
    fn draw_arrow_in(&self, pen: &mut Pen, entrance: Option<&Doorway>) -> io::Result<()> {
        let Some(&Doorway { gate: (gate, outward), .. }) =
            entrance.filter(|_| self.style.arrows && self.route.is_none())
        else {
            return Ok(());
        };
        let at = |along: f64, aside: f64| gate - outward * along + outward.turn_90() * aside;
        let mut arrow = kurbo::BezPath::new();
        for stroke in [
            [at(-0.08, 0.0), at(0.24, 0.0)],
            [at(0.12, -0.12), at(0.24, 0.0)],
            [at(0.12, 0.12), at(0.24, 0.0)],
        ] {
            arrow.move_to(stroke[0]);
            arrow.line_to(stroke[1]);
        }
        let has_own_color = ![Color::BLACK, Style::default().path_color].contains(&self.style.path_color);
        let color = if has_own_color { self.style.path_color } else { self.label_color(true) };
        pen.stroke(&arrow, (0.07_f64).max(pen.frame.hairline / pen.frame.cell), color)
    }

    /// Only the first goal has a picture. Any others get a star.
    fn draw_later_goals(&self, pen: &mut Pen) -> io::Result<()> {
        pen.set_ink(Ink { role: Role::Marker, color: self.label_color(false), brush: Brush::Fill })?;
        self.maze
            .goals
            .iter()
            .skip(1)
            .try_for_each(|goal| pen.star(self.maze.grid.tiling().center(goal.cell), 0.3))
    }

    fn label_color(&self, is_start: bool) -> Color {
        match (self.style.is_in_color(), is_start) {
            (false, _) => self.style.wall_color,
            (true, true) => START_COLOR,
            (true, false) => FINISH_COLOR,
        }
    }

    /// A word on a lozenge, beside a `picture`. Where there is no room, it lies over the picture's edge.
    fn draw_label(
        &self,
        pen: &mut Pen,
        stage: &Stage,
        air: &mut OpenAir,
        picture: Rect,
        is_start: bool,
    ) -> io::Result<()> {
        let wording = self.wording();
        let Some(word) = wording.labels.get(if is_start { "start" } else { "finish" }) else { return Ok(()) };
        let line = wording.fonts.line(word, Face::Bold).map_err(io::Error::other)?;
        let em = (LABEL * stage.unit).max(wording.fonts.smallest) / pen.frame.cell;
        let size = Size::new(line.width + 1.3, 1.55) * em;
        let (below, above) = (picture.y1 + 0.62 * size.height, picture.y0 - 0.62 * size.height);
        let aside = picture.width() / 2.0 + 0.58 * size.width;
        let Point { x, y } = picture.center();
        let places = [
            (x, below),
            (x, above),
            (x - aside, y),
            (x + aside, y),
            (x, below - 0.5 * size.height),
            (x, above + 0.5 * size.height),
        ];
        let is_free = |place: &Rect| {
            air.is_free(Rect { y0: place.center().y, y1: place.center().y, ..*place })
                && pen.frame.plane_bounds().inset(0.4 * size.height).contains_rect(*place)
        };
        let mut places = places.into_iter().map(|center| Rect::from_center_size(center, size));
        let clear = places.clone().find(|place| air.is_free(*place)).or_else(|| places.find(is_free));
        let is_above = picture.center().y < pen.frame.plane_bounds().center().y;
        let Some(place) = clear.or_else(|| {
            let edge = if is_above { picture.y0 } else { picture.y1 };
            (picture.width() > 0.9 * size.width).then(|| Rect::from_center_size((x, edge), size))
        }) else {
            return Ok(());
        };
        air.take(place);
        let rimmed = place.inset(0.14 * em);
        pen.fill(&rimmed.to_rounded_rect(rimmed.height() / 2.0), Color::WHITE)?;
        pen.fill(&place.to_rounded_rect(size.height / 2.0), self.label_color(is_start))?;
        pen.text(line.placed(em, place.center() + (0.0, CAPITAL * em / 2.0), Align::CENTER), Color::WHITE)
    }

    /// The landscape's pictures that cannot be taken for the hero, the goal, the figure or a thing to collect, shuffled.
    fn extras(&self, names: &[&'static str], part: u64) -> Vec<&'static str> {
        let style = self.style;
        let taken = [&style.start_picture, &style.goal_picture, &style.collect_picture, &style.artwork]
            .map(|art| art.as_ref().and_then(Art::name));
        let mut names: Vec<&str> =
            names.iter().copied().filter(|&name| !taken.contains(&Some(name))).collect();
        self.scenery_rng(part).shuffle(&mut names);
        names
    }

    /// `spots` are where pictures stand already. No side is longer than `most`, so that the hero and the goal stand out.
    fn draw_landmarks(
        &self,
        pen: &mut Pen,
        stage: &Stage,
        mut air: OpenAir,
        mut spots: Vec<Point>,
        most: f64,
    ) -> io::Result<()> {
        let (landscape, frame) = (self.landscape(), *pen.frame);
        let (unit, bounds) = (stage.unit / frame.cell, frame.plane_bounds());
        let (mut large, mut small) = (self.extras(landscape.large, 1), self.extras(landscape.small, 2));
        if landscape.horizon != Horizon::Deep {
            // Nothing floats in the sky.
            let horizon = (self.horizon(stage) - frame.origin.y) / frame.cell;
            air.take(Rect { y1: (horizon - 8.0 * unit).max(bounds.y0), ..bounds });
        }
        let mut rng = self.scenery_rng(3);
        let mut draw = |pen: &mut Pen, name: &str, place: Rect| {
            let finish = Finish { faces_right: Some(rng.below(2) == 0), ..self.scenery_finish() };
            pen.icon(&Icon::built_in(name).map_err(io::Error::other)?, place, finish)
        };
        spots.extend(self.things.items.iter().map(|&cell| self.maze.grid.tiling().center(cell)));
        for _ in 0..MOST_LANDMARKS {
            let (center, radius) = air.roomiest();
            let side = (1.5 * radius).min(LARGEST * unit);
            let (name, side) = match (side >= LARGE * unit).then(|| large.pop()).flatten() {
                Some(name) => (name, side),
                None if side >= SMALLEST * unit && !small.is_empty() => {
                    (small.remove(0), side.min(0.9 * LARGE * unit))
                }
                None => break,
            };
            draw(pen, name, square(center, side.min(most) / 2.0))?;
            air.take(square(center, 0.5 * side + 26.0 * unit));
            spots.push(center);
        }
        let has_room = frame.cell >= SMALLEST * stage.unit && stage.contents.standing != Standing::ByFigure;
        let mut names = small.into_iter().take(MOST_AT_DEAD_ENDS);
        for center in has_room.then(|| self.long_dead_ends()).into_iter().flatten() {
            if spots.iter().all(|spot| spot.distance(center) >= APART)
                && let Some(name) = names.next()
            {
                draw(pen, name, Rect::from_center_size(center - Vec2::new(0.0, 0.05), (0.78, 0.78)))?;
                spots.push(center);
            }
        }
        Ok(())
    }

    /// The centres of the last cells of long dead ends that hold nothing else.
    fn long_dead_ends(&self) -> Vec<Point> {
        let (grid, taken) = (self.maze.grid.as_ref(), self.maze.taken_cells());
        let onward =
            |cell: usize| grid.open_sides(cell, &self.maze.passages).map(move |side| grid.across(cell, side));
        let is_long = |&tip: &usize| {
            let step = |&(before, cell): &(usize, usize)| {
                let mut others = onward(cell).filter(|&next| next != before);
                others.next().filter(|_| others.next().is_none()).map(|next| (cell, next))
            };
            std::iter::successors(Some((tip, tip)), step).nth(LONG_DEAD_END).is_some()
        };
        let tips = grid
            .cells()
            .filter(|&cell| onward(cell).count() == 1 && !taken.has(cell) && !self.things.has(cell));
        tips.filter(is_long).map(|cell| grid.tiling().center(cell)).collect()
    }
}
