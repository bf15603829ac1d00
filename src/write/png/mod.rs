//! PNG, written a band at a time.
//!
//! Most pictures have just two inks, the walls' and the path's. They are written with a palette, in
//! which a pixel is sixteen levels of the one by sixteen of the other. Colour maps, tubes and outlines
//! need true colour.

mod crisp_walls;
pub(crate) mod seal;

use std::io::{self, Write};

use png::{BitDepth, ColorType, Compression, Filter};
use tiny_skia::Pixmap;

use self::crisp_walls::CrispWalls;
use self::seal::Seal;
use super::raster::Bands;
use crate::base::job;
use crate::draw::{Color, Frame, Ink, Look, Pen, Role, Scene, Style};
use crate::saved;

/// The keyword of the text chunk that holds the maze's ID or its walls.
pub(crate) const MAZE_KEYWORD: &str = "mazewright";

const PIXELS_A_BAND: usize = 1 << 20;
/// Up to this many pixels, a small file is worth more than a quick one.
const MAX_PIXELS_TO_SQUEEZE: usize = 20_000_000;

pub(crate) fn write(scene: &Scene, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = (frame.size.width as usize, frame.size.height as usize);
    let palette = (scene.style.color_by.is_none() && matches!(scene.style.look, Look::Lines | Look::Rounded))
        .then(|| palette(scene.style));
    let mut walls =
        CrispWalls::new(scene, frame).filter(|_| palette.is_some() && scene.style.look == Look::Lines);
    let rows = (PIXELS_A_BAND / width).clamp(8, 1024).min(height);
    let mut bands = Bands::new(height, rows);
    let mut pen = Pen::new(frame, &mut bands);
    scene.draw_underlays(&mut pen)?;
    if walls.is_none() {
        scene.draw_walls(&mut pen)?;
    }
    scene.draw_overlays(&mut pen)?;

    let mut writer = begin(scene, (width, height), palette.as_deref(), out)?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut seal = Seal::new(palette.as_deref());
    let mut pixmap = Pixmap::new(width as u32, rows as u32).ok_or(io::ErrorKind::OutOfMemory)?;
    let mut line = vec![0; if palette.is_some() { width } else { 4 * width }];
    for y in 0..height {
        job::poll();
        let is_painted = palette.is_none() || !bands.is_empty(y / rows);
        if is_painted && y % rows == 0 {
            let [red, green, blue, alpha] = if palette.is_some() { [0; 4] } else { scene.style.background.0 };
            pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
            bands.paint(y / rows, &mut pixmap, |ink| {
                if palette.is_some() { channel(ink, scene.style) } else { ink.color }
            });
        }
        let painted = &pixmap.pixels()[y % rows * width..][..width];
        if palette.is_none() {
            for (bytes, pixel) in line.chunks_exact_mut(4).zip(painted) {
                let pixel = pixel.demultiply();
                bytes.copy_from_slice(&[pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
            }
        } else {
            match &mut walls {
                Some(walls) => line.copy_from_slice(walls.line(y)),
                None => line.fill(0),
            }
            if is_painted {
                line.iter_mut()
                    .zip(painted)
                    .for_each(|(index, pixel)| *index |= pixel.red() & 0xf0 | pixel.green() >> 4);
            }
        }
        seal.add(&line);
        stream.write_all(&line)?;
    }
    stream.finish()?;
    writer.write_text_chunk(&png::text_metadata::TEXtChunk::new(seal::KEYWORD, seal.finish()))?;
    Ok(writer.finish()?)
}

fn begin<'a>(
    scene: &Scene,
    (width, height): (usize, usize),
    palette: Option<&[[u8; 4]]>,
    out: &'a mut dyn Write,
) -> io::Result<png::Writer<&'a mut dyn Write>> {
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_depth(BitDepth::Eight);
    let pixels_a_metre = scene.style.resolution().map(|dpi| (f64::from(dpi) / 0.0254).round() as u32);
    encoder.set_pixel_dims(pixels_a_metre.map(|pixels| png::PixelDimensions {
        xppu: pixels,
        yppu: pixels,
        unit: png::Unit::Meter,
    }));
    encoder.set_color(if palette.is_some() { ColorType::Indexed } else { ColorType::Rgba });
    if let Some(palette) = palette {
        encoder.set_palette(palette.iter().flat_map(|color| &color[..3]).copied().collect::<Vec<u8>>());
        if palette.iter().any(|color| color[3] < 255) {
            encoder.set_trns(palette.iter().map(|color| color[3]).collect::<Vec<u8>>());
        }
    }
    encoder.set_compression(if width * height > MAX_PIXELS_TO_SQUEEZE {
        Compression::Fast
    } else {
        Compression::Balanced
    });
    // Most rows of a maze repeat the row above.
    encoder.set_filter(Filter::Up);
    let embedded = saved::embedded(scene.maze)?;
    match scene.maze.id() {
        Some(_) => encoder.add_text_chunk(MAZE_KEYWORD.to_owned(), embedded)?,
        None => encoder.add_ztxt_chunk(MAZE_KEYWORD.to_owned(), embedded)?,
    }
    Ok(encoder.write_header()?)
}

/// Paints the walls' ink as red and the path's as green, so that the levels of each can be read back.
fn channel(ink: Ink, style: &Style) -> Color {
    let (channel, whole) = match ink.role {
        Role::Wall | Role::Outline | Role::Ground | Role::Letter | Role::Sign | Role::Art => {
            (Color::rgb(255, 0, 0), style.wall_color)
        }
        _ => (Color::rgb(0, 255, 0), style.path_color),
    };
    channel.faded((ink.color.opacity() / whole.opacity()).min(1.0))
}

/// Entry `16 * w + p` is `w` fifteenths of the walls' colour on the background, then `p` of the path's.
fn palette(style: &Style) -> Vec<[u8; 4]> {
    let over = |below: [f64; 4], color: Color, fifteenths: u8| {
        let alpha = color.opacity() * f64::from(fifteenths) / 15.0;
        let above = color.opaque().0.map(|channel| f64::from(channel) * alpha);
        std::array::from_fn(|channel| above[channel] + below[channel] * (1.0 - alpha))
    };
    let entry = |index: u8| {
        let background = over([0.0; 4], style.background, 15);
        let [red, green, blue, alpha] =
            over(over(background, style.wall_color, index >> 4), style.path_color, index & 15);
        [red * 255.0 / alpha, green * 255.0 / alpha, blue * 255.0 / alpha, alpha]
            .map(|channel| channel.round() as u8)
    };
    (0..=255).map(entry).collect()
}
