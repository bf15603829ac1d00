//! The front of a cover for adults: one deep colour, a title with serifs, and the book's hardest puzzle.

use kurbo::{Point, Rect, Size};

use super::parts::Cover;
use crate::base::error::Result;
use crate::base::rng::hash_text;
use crate::book::miniature::Miniature;
use crate::draw::{Color, Frame, Pen, Scene, Style};
use crate::media::fonts::{Face, TextStyle};
use crate::media::line::Align;
use crate::solve::Solver;
use crate::write::pdf::Page;
use crate::write::pdf::sheet::Surround;

/// Navy, pine, wine, charcoal, petrol and plum.
const GROUNDS: [u32; 6] = [0x14_2b_4d, 0x12_3f_36, 0x5c_16_28, 0x1f_22_29, 0x0d_45_57, 0x38_21_4f];
const GOLD: Color = Color::hex(0xf4_bf_45);
/// So much of the route is drawn in, to tempt the eye without giving the puzzle away.
const BEGUN: f64 = 0.12;

/// The title chooses, so that one publisher's books do not all look alike.
pub(super) fn ground(title: Option<&str>) -> Color {
    Color::hex(GROUNDS[title.map_or(0, |title| (hash_text(title) % GROUNDS.len() as u64) as usize)])
}

/// It paints the whole cover's ground too. Returns whether it needs Twemoji's credit.
pub(super) fn front(cover: &Cover, page: &mut Page) -> Result<bool> {
    let (safe, scale, ink) = (cover.safe(cover.front), cover.scale, cover.on_ground());
    let accent = if cover.ground.lightness() < 0.45 { GOLD } else { cover.dark() };
    page.pen().fill(&cover.whole(), cover.ground)?;
    let mut set = |text: &str, option, style, share: f64, color, top: f64| {
        let words = cover.fit(page, text, option, style, Size::new(safe.width(), share * safe.height()))?;
        page.paragraph(&words, color, Point::new(safe.center().x, top), Align::CENTER)
    };
    let mut top =
        set(cover.title().unwrap_or_default(), "title", TextStyle(Face::Title, 76.0), 0.25, ink, safe.y0)?;
    if let Some(subtitle) = &cover.book.subtitle {
        top = set(subtitle, "subtitle", TextStyle(Face::Regular, 22.0), 0.085, accent, top + 4.0 * scale)?;
    }
    let foot = safe.y1 - 0.045 * safe.height();
    let author =
        cover.book.author.as_deref().or(cover.layout.label("with-answers").filter(|_| cover.book.answers));
    set(author.unwrap_or_default(), "author", TextStyle(Face::Bold, 20.0), 0.045, ink, foot)?;

    let room = Rect { y0: top + 14.0 * scale, y1: foot - 12.0 * scale, ..safe };
    let needs_credit = match &cover.book.cover_picture {
        Some(picture) => cover.picture(page, picture, room)?,
        None if cover.showpiece.style.is_scene() || cover.showpiece.style.artwork.is_some() => {
            cover.sample(page, cover.showpiece, room)?
        }
        None => showpiece(cover, page, room, accent).map(|()| false)?,
    };
    let (radius, colors) = (54.0 * scale, [accent, if accent == GOLD { cover.dark() } else { Color::WHITE }]);
    let [count, word] = cover.count();
    Cover::badge(
        page,
        (Point::new(safe.x0 + radius, room.y1 - radius), radius),
        0,
        colors,
        [(&count, true), (&word, false)],
    )?;
    cover.age_badge(
        page,
        (Point::new(safe.x1 - 0.8 * radius, room.y0 + 0.8 * radius), 0.8 * radius),
        0,
        colors,
    )?;
    Ok(needs_credit)
}

/// The puzzle in light lines, straight on the ground, with its route begun.
fn showpiece(cover: &Cover, page: &mut Page, room: Rect, accent: Color) -> Result<()> {
    let wall_color = cover.on_ground().faded(0.86).over(cover.ground);
    let restyle = |style: Style| Style {
        wall_color,
        path_color: accent,
        background: cover.ground,
        ..style.without_pictures()
    };
    let shown = Miniature::of(cover.showpiece, |style| {
        restyle(if style.quiz.is_some() { style } else { style.without_things() })
    })?;
    let frame =
        Surround::new(16.0 * cover.scale, room, false).frame(shown.maze.grid.spec, &shown.style, room);
    let frame = Frame {
        wall: frame.wall.max((0.2 * frame.cell * shown.maze.shape().opening()).min(3.5)),
        path: frame.path.max(0.42 * frame.cell).min(0.5 * frame.cell),
        ..frame
    };
    shown.draw(page, cover.layout, &frame)?;
    let search = shown.maze.solve(Solver::Bfs)?;
    let Some(route) =
        search.route().ok().filter(|_| !shown.style.walls.has_tubes() && shown.style.quiz.is_none())
    else {
        return Ok(());
    };
    let mut pen = Pen::new(&frame, page);
    Scene { route: Some(route), ..Scene::of(&shown.maze, &shown.style) }
        .draw_stretch(&mut pen, 0..(BEGUN * route.steps() as f64) as usize)?;
    Ok(pen.flush()?)
}
