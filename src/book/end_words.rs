//! Saying which end of a puzzle is which: a word beside each arrow, or else a sentence under the maze.
//! Floors are named too, and links explained.

use kurbo::{Point, Size};

use super::layout::Layout;
use super::panel::Panel;
use crate::base::error::Result;
use crate::draw::rules::Rules;
use crate::draw::{Frame, Scene};
use crate::media::fonts::{CAPITAL, Face, TextStyle};
use crate::media::line::Align;
use crate::write::pdf::Page;

pub(super) fn name_floors(page: &mut Page, layout: &Layout, scene: &Scene, frame: &Frame) -> Result<()> {
    let (floors, places) = (scene.maze.floors(), scene.maze.grid.spec.floor_layout());
    for floor in (0..floors).filter(|_| floors > 1) {
        let place = places.heading(floor);
        let words =
            layout.wording.labels.numbered("floor", floor + 1).unwrap_or_else(|| (floor + 1).to_string());
        let fitting = place.width() * frame.cell / page.fonts.width(&words, TextStyle(Face::Bold, 1.0))?;
        let face = layout.face(Face::Bold, fitting.min(place.height().min(0.8) * frame.cell).min(15.0));
        let baseline = frame.place(Point::new(place.center().x, place.y1));
        page.text(&words, face, scene.heading_color(), baseline, Align::CENTER)?;
    }
    Ok(())
}

pub(super) fn name_ends(
    page: &mut Page,
    layout: &Layout,
    panel: &Panel,
    scene: &Scene,
    frame: &Frame,
) -> Result<()> {
    let (face, ink) = (layout.face(Face::Bold, (0.44 * frame.arrow).max(8.0)), scene.style.wall_color);
    let (doorways, pictures, mut air) = scene.surroundings(frame);
    let mut sentences = Vec::new();
    for (end, is_start) in scene.ends().take(2) {
        let key = if is_start { "start" } else { "finish" };
        let Some(word) = layout.label(key) else { continue };
        let Some(doorway) =
            doorways.iter().find(|doorway| doorway.is_start == is_start && doorway.end.cell == end.cell)
        else {
            let has_picture =
                pictures.iter().any(|(_, place)| place.contains(scene.maze.grid.tiling().center(end.cell)));
            sentences.extend(layout.label(&format!("{key}-marker")).filter(|_| !has_picture));
            continue;
        };
        let padding = (0.35 * face.1).min(4.0);
        let size = Size::new(page.fonts.width(word, face)? + 2.0 * padding, CAPITAL * face.1 + 2.0 * padding)
            / frame.cell;
        // It goes beside the arrow, toward the middle of the page.
        let beside = doorway.along(0.55);
        let toward = if frame.place(beside).x <= panel.area.center().x + 1.0 { 0.2 } else { -0.2 };
        let picture = pictures
            .iter()
            .map(|(_, place)| place)
            .find(|place| place.inset(place.size().max_side()).contains(beside));
        let by_picture = || {
            picture.and_then(|place| {
                air.nearest(size, place.center(), (toward, 0.0).into(), 0.7 * place.size().max_side())
            })
        };
        match air
            .nearest(size, beside, (toward, 0.0).into(), 2.2 * face.1 / frame.cell + 0.5)
            .or_else(by_picture)
        {
            Some(place) => {
                page.text(
                    word,
                    face,
                    ink,
                    frame.place(place.center()) + (0.0, CAPITAL * face.1 / 2.0),
                    Align::CENTER,
                )?;
                air.take(place);
            }
            None => {
                sentences.extend(layout.label(&format!("{key}-arrow")).filter(|_| frame.arrow > 0.0));
            }
        }
    }
    sentences
        .extend(Rules::of_maze(scene.maze, scene.style).0.into_iter().filter_map(|key| layout.label(key)));

    let face = TextStyle(Face::Regular, panel.caption_type);
    let caption = page.fonts.fit(
        &sentences.join(" "),
        face,
        Size::new(panel.area.width(), panel.caption.max(4.0 * page.fonts.smallest)),
    )?;
    let below = frame.place(Point::new(0.0, air.bottom())).y + 0.8 * face.1;
    let top = below.min(panel.record().y0 + 4.0 - caption.height());
    page.paragraph(&caption, ink, Point::new(panel.area.center().x, top), Align::CENTER).map(drop)
}
