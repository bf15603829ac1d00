//! The front of a cover for children: a sunburst, big soft letters, and one of the book's own landscapes.

use kurbo::{BezPath, Point, Rect, Size, Vec2};

use super::parts::Cover;
use crate::base::error::Result;
use crate::book::numbered::Numbered;
use crate::draw::icons::Finish;
use crate::draw::story::stage::{Contents, Stage};
use crate::draw::{Color, Scene, Theme};
use crate::media::fonts::{Face, TextStyle};
use crate::media::line::Align;
use crate::media::paragraph::Paragraph;
use crate::write::pdf::Page;
use crate::write::pdf::sheet::staged;

const RAYS: u32 = 18;
const YELLOW: Color = Color::hex(0xff_dc_2e);
const RED: Color = Color::hex(0xe8_33_3c);
const NAVY: Color = Color::hex(0x1b_25_66);
/// The letters of the title's last word take these in turn.
const LETTERS: [u32; 5] = [0xff_4d_4d, 0xff_9f_1c, 0xff_dc_2e, 0x52_d0_4a, 0xb5_7b_ff];
/// The shares of the front's height that the title may take, and the band at its foot.
const TITLE: f64 = 0.33;
const BAND: f64 = 0.055;

pub(super) fn ground(showpiece: &Numbered) -> Color {
    Color::hex(match showpiece.style.theme {
        Some(Theme::Sea) => 0x14_8f_d6,
        Some(Theme::Space) => 0x3b_2f_9e,
        Some(Theme::Vehicles) => 0x2f_8f_e8,
        Some(Theme::Food) => 0xff_6f_9c,
        Some(Theme::Holidays) => 0x8e_44_c9,
        Some(Theme::Dinosaurs) => 0xff_8a_3c,
        Some(Theme::Christmas) => 0xc9_24_35,
        Some(Theme::Halloween) => 0x3a_1f_6b,
        Some(Theme::Easter) => 0x9f_8c_f2,
        _ => 0x2c_b3_f2,
    })
}

/// It paints the whole cover's ground too. Returns whether it needs Twemoji's credit.
pub(super) fn front(cover: &Cover, page: &mut Page) -> Result<bool> {
    let (whole, safe, scale) = (cover.whole(), cover.safe(cover.front), cover.scale);
    sunburst(cover, page, Point::new(safe.center().x, safe.y0 + 0.3 * safe.height()))?;
    let title = title_lines(cover, page, Size::new(0.94 * safe.width(), TITLE * safe.height()))?;
    let [number, word] = cover.count();
    let is_story = cover.showpiece.style.is_scene() && cover.puzzles.len() > 1;
    let count =
        format!("{number} {}", cover.layout.label("adventures").filter(|_| is_story).unwrap_or(&word));
    let subtitle = cover.book.subtitle.as_deref().unwrap_or(&count);
    let subtitle = cover.fit(
        page,
        subtitle,
        "subtitle",
        TextStyle(Face::Title, 27.0),
        Size::new(0.8 * safe.width(), 0.085 * safe.height()),
    )?;
    let title_end = safe.y0 + title.iter().map(tight_height).sum::<f64>() + 18.0 * scale;
    let lozenge = Rect::from_center_size(
        (safe.center().x, title_end + subtitle.height() / 2.0 + 6.0 * scale),
        (subtitle.width() + 56.0 * scale, subtitle.height() + 12.0 * scale),
    );
    let band = Rect { y0: safe.y1 - BAND * safe.height(), ..whole };
    let room = Rect { y0: lozenge.y1 + 26.0 * scale, y1: band.y0 - 8.0 * scale, ..safe };

    let badge = badge_area(room, lozenge, scale);

    let showpiece = cover.in_color(cover.showpiece)?;
    let needs_credit = match &cover.book.cover_picture {
        Some(picture) => cover.picture(page, picture, room)?,
        None if showpiece.style.is_scene() => {
            let contents = Contents { has_rules: false, ..showpiece.style.contents(false) };
            let frame =
                staged(showpiece.maze.grid.spec, &showpiece.style, Stage::bleeding(whole, room, contents));
            // The badge has the top right corner.
            let frame = crate::draw::Frame { keep_clear: Some(badge), ..frame };
            showpiece.draw_as(page, cover.layout, &frame, |scene| Scene { has_sky: false, ..scene })?;
            friends(cover, page, &title, safe)?;
            true
        }
        None => fan(cover, page, room)?,
    };

    let mut top = safe.y0;
    for (index, lines) in title.iter().enumerate() {
        lettering(page, lines, Point::new(safe.center().x, top), index + 1 == title.len())?;
        top += tight_height(lines);
    }
    let radius = lozenge.height().min(50.0 * scale) / 2.0;
    page.pen().fill(&lozenge.inset(4.0 * scale).to_rounded_rect(radius + 4.0 * scale), NAVY)?;
    page.pen().fill(&lozenge.to_rounded_rect(radius), YELLOW)?;
    page.paragraph(&subtitle, NAVY, Point::new(safe.center().x, lozenge.y0 + 6.0 * scale), Align::CENTER)?;

    page.pen().fill(&band, NAVY)?;
    let foot =
        cover.book.author.as_deref().or(cover.layout.label("with-answers").filter(|_| cover.book.answers));
    let foot = cover.fit(
        page,
        foot.unwrap_or_default(),
        "author",
        TextStyle(Face::Title, 23.0),
        Size::new(safe.width(), safe.y1 - band.y0),
    )?;
    page.paragraph(&foot, Color::WHITE, Point::new(safe.center().x, safe.y1 - foot.height()), Align::CENTER)?;

    let place = (badge.center(), badge.width() / 2.0);
    if cover.book.age.is_none() && cover.book.subtitle.is_some() {
        Cover::badge(page, place, 14, [RED, Color::WHITE], [(&number, true), (&word, false)])?;
    }
    cover.age_badge(page, place, 14, [RED, Color::WHITE])?;
    Ok(needs_credit)
}

/// The showpiece on a card, in front of two more puzzles. Returns whether any needs Twemoji's credit.
fn fan(cover: &Cover, page: &mut Page, room: Rect) -> Result<bool> {
    let (count, mut needs_credit) = (cover.puzzles.len(), false);
    let main = Rect::from_center_size(
        room.center(),
        (room.width().min(0.88 * room.height()), room.height() - 8.0 * cover.scale),
    );
    let side = 0.68 * main.size();
    for (puzzle, x) in [(count / 3, room.x0 + side.width / 2.0), (2 * count / 3, room.x1 - side.width / 2.0)]
    {
        let card = Rect::from_center_size((x, room.center().y + 0.08 * room.height()), side);
        needs_credit |= count > 2 && cover.sample(page, &cover.puzzles[puzzle], card)?;
    }
    page.pen().fill(&main.inset(4.0 * cover.scale).to_rounded_rect(16.0 * cover.scale), NAVY)?;
    Ok(cover.sample(page, cover.showpiece, main)? || needs_credit)
}

/// Two more of the book's heroes, on either side of the title's first words, if there is room.
fn friends(cover: &Cover, page: &mut Page, title: &[Paragraph], safe: Rect) -> Result<()> {
    let [first, _] = title else { return Ok(()) };
    let side = ((safe.width() - first.width()) / 2.0 - 18.0 * cover.scale).min(first.height());
    let own = &cover.showpiece.style.start_picture;
    let heroes = cover
        .puzzles
        .iter()
        .filter(|puzzle| puzzle.style.start_picture != *own)
        .filter_map(|puzzle| puzzle.style.start_picture.as_ref());
    for (hero, x) in
        heroes.skip(1).step_by(2).zip([safe.x0, safe.x1 - side]).filter(|_| side > 50.0 * cover.scale)
    {
        let finish = Finish {
            is_in_color: true,
            lines: NAVY,
            is_opaque: true,
            rim: 0.04,
            faces_right: Some(x < safe.center().x),
        };
        page.pen().icon(hero.icon(), Rect::from_origin_size((x, safe.y0), (side, side)), finish)?;
    }
    Ok(())
}

/// The lines of a title stand closer than those of other text.
fn tight_height(lines: &Paragraph) -> f64 {
    lines.height() - 0.09 * lines.style.1
}

/// At the top right of the `room`, and under the `subtitle` if that is in the way.
fn badge_area(room: Rect, subtitle: Rect, scale: f64) -> Rect {
    let left = room.x1 - 100.0 * scale;
    let top = if subtitle.x1 > left { subtitle.y1 + 6.0 * scale } else { room.y0 - 62.0 * scale };
    Rect::from_origin_size((left, top), (108.0 * scale, 108.0 * scale))
}

fn sunburst(cover: &Cover, page: &mut Page, center: Point) -> Result<()> {
    let (whole, mut rays) = (cover.whole(), BezPath::new());
    for ray in 0..RAYS {
        let tip = |half: u32| {
            let (sine, cosine) =
                libm::sincos(f64::from(2 * ray + half) * std::f64::consts::PI / f64::from(RAYS));
            center + Vec2::new(cosine, sine) * 1.5 * whole.width()
        };
        rays.move_to(center);
        rays.line_to(tip(0));
        rays.line_to(tip(1));
        rays.close_path();
    }
    page.pen().fill(&whole, cover.ground)?;
    Ok(page.pen().fill(&rays, cover.ground.lighter(0.13))?)
}

/// The title as its first words and then its last one, which is far larger; or whole, if it does not part well.
fn title_lines(cover: &Cover, page: &Page, room: Size) -> Result<Vec<Paragraph>> {
    let title = cover.title().unwrap_or_default().trim();
    let fit = |text, size, share: f64| {
        cover.fit(
            page,
            text,
            "title",
            TextStyle(Face::Title, size),
            Size::new(room.width, share * room.height),
        )
    };
    match title.rsplit_once(' ').filter(|(_, last)| {
        (4..=12).contains(&last.chars().count()) && !title.contains("\\n") && !title.contains('\n')
    }) {
        Some((first, last)) if first.chars().count() <= 34 => {
            Ok(vec![fit(first, 74.0, 0.42)?, fit(last, 150.0, 0.72)?])
        }
        _ => Ok(vec![fit(title, 140.0, 1.0)?]),
    }
}

/// White letters with a dark rim; or if they `are_bright`, letters of many colours with a white rim inside the dark one.
fn lettering(page: &mut Page, words: &Paragraph, top: Point, are_bright: bool) -> Result<()> {
    let mut pen = page.pen();
    let reach = if are_bright { 0.11 } else { 0.1 };
    for drop in [0.05, 0.0] {
        words
            .placed(top + (0.0, drop * words.style.1), Align::CENTER)
            .try_for_each(|line| pen.halo(line, reach, NAVY))?;
    }
    if are_bright {
        words.placed(top, Align::CENTER).try_for_each(|line| pen.halo(line, 0.045, Color::WHITE))?;
    }
    pen.paragraph(words, Color::WHITE, top, Align::CENTER)?;
    let mut colors = LETTERS.into_iter().map(Color::hex).cycle();
    for placed in words.placed(top, Align::CENTER).filter(|_| are_bright) {
        for run in &placed.line.runs {
            let mut left = run.left;
            for letter in run.glyphs.chunk_by(|a, b| a.text == b.text) {
                let outline = placed.transform() * run.cut.typeface.outline(letter, left)?;
                left += letter.iter().map(|glyph| glyph.advance).sum::<f64>();
                let Some(color) = (!outline.is_empty()).then(|| colors.next()).flatten() else { continue };
                pen.fill(&outline, color)?;
                pen.stroke(&outline, (run.cut.thickening * placed.size).max(1.0), color)?;
            }
        }
    }
    Ok(())
}
