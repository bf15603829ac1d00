//! The built-in pictures: the glyphs of the font Noto Emoji, and for those that have names, Twemoji's drawings too.

use std::str::FromStr;
use std::sync::Arc;

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};
use resvg::usvg;
use tiny_skia::PathSegment;

use super::art::{Art, Original};
use super::art_files::{RIM, SPAN};
use super::font::composed;
use super::icon::{Icon, Painting};
use super::pictures::{BuiltIn, FaceArea, PICTURES};
use super::plates::Tones;
use super::{fonts, outline};
use crate::base::error::{Error, Result, invalid};
use crate::base::message::quoted;
use crate::base::names;

/// Light lines leave the most room for a maze.
const WEIGHT: f32 = 330.0;

impl Art {
    /// The names of the built-in pictures.
    pub fn names() -> impl Iterator<Item = &'static str> {
        PICTURES.iter().map(|picture| picture.name)
    }

    pub(super) fn shaped_by_painting(&self) -> Option<Self> {
        let picture = self.name().filter(|_| !self.has_shape_of_color()).and_then(named)?;
        let icon = Icon::built_in(picture.name).ok()?;
        let shapes: Vec<BezPath> = icon.painting.as_ref()?.0.iter().map(|(shape, _)| shape.clone()).collect();
        let figure = outline::fill(&shapes)?;
        let face = picture.face.map(|[_, in_color]| in_pixels(in_color));
        let tones = Tones { ink: figure.clone(), figure, rim: RIM / 2, is_outline: false, face };
        let name = Some(picture.name.to_owned());
        Some(Self(Arc::new(Original {
            name,
            icon: icon.into(),
            has_shape_of_color: true,
            ..Original::of(tones)
        })))
    }
}

/// A built-in picture, by its name or as one emoji.
impl FromStr for Art {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let picture = look_up(text)?;
        let icon = Icon::built_in(text)?;
        let ink = outline::fill(std::slice::from_ref(&icon.lines)).ok_or_else(|| unknown(text))?;
        let face = picture.and_then(|picture| picture.face).map(|[in_black, _]| in_pixels(in_black));
        let tones = Tones { figure: ink.clone(), ink, rim: RIM, is_outline: true, face };
        let name = Some(picture.map_or(text.trim(), |picture| picture.name).to_owned());
        Ok(Self(Arc::new(Original { name, icon: icon.into(), ..Original::of(tones) })))
    }
}

impl Icon {
    /// By its name, or as one emoji.
    pub fn built_in(text: &str) -> Result<Self> {
        let picture = look_up(text)?;
        let emoji = composed(picture.map_or(text.trim(), |picture| picture.emoji));
        let font = fonts::emoji().ok_or_else(|| unknown(text))?.at_weight(WEIGHT);
        let glyphs = font.shape(&emoji, 0..emoji.len(), false, &[])?;
        let drawn = glyphs.iter().filter(|glyph| glyph.advance > 0.0).count();
        if drawn != 1 || glyphs.iter().any(|glyph| glyph.id == 0) {
            return Err(unknown(text));
        }
        let lines = font.outline(&glyphs, -glyphs.iter().map(|glyph| glyph.advance).sum::<f64>() / 2.0)?;
        if lines.is_empty() {
            return Err(unknown(text));
        }
        Ok(Self {
            lines: Affine::scale(f64::from(SPAN) / lines.bounding_box().size().max_side()) * lines,
            painting: picture.and_then(|picture| painting(picture.svg)),
            faces_right: picture.map(|picture| picture.faces_right),
        })
    }
}

fn named(name: &str) -> Option<&'static BuiltIn> {
    PICTURES.iter().find(|picture| picture.name == name)
}

/// `None` for an emoji that has no name.
fn look_up(text: &str) -> Result<Option<&'static BuiltIn>> {
    if let Some(picture) = named(text) {
        Ok(Some(picture))
    } else if text.contains(|character: char| character.is_ascii_alphabetic()) || text.is_ascii() {
        let choices: Vec<_> =
            PICTURES.iter().map(|picture| (picture, std::slice::from_ref(&picture.name))).collect();
        names::find("picture", text, &choices).map(Some)
    } else {
        let emoji = composed(text.trim());
        Ok(PICTURES.iter().find(|picture| composed(picture.emoji) == emoji))
    }
}

fn unknown(text: &str) -> Error {
    invalid!("there is no picture for {}; give a name such as turtle, or one emoji", quoted(text))
}

fn in_pixels(face: FaceArea) -> Rect {
    let [x, y, across, down] = face.map(|hundredths| f64::from(hundredths) * f64::from(SPAN) / 100.0);
    Rect::from_center_size((x, y), (2.0 * across, 2.0 * down))
}

/// Twemoji's drawings are filled shapes and nothing else.
fn painting(svg: &str) -> Option<Painting> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let mut pending: Vec<(&usvg::Node, f32)> =
        tree.root().children().iter().rev().map(|node| (node, 1.0)).collect();
    let mut shapes = Vec::new();
    while let Some((node, opacity)) = pending.pop() {
        match node {
            usvg::Node::Group(group) => {
                pending.extend(
                    group.children().iter().rev().map(|node| (node, opacity * group.opacity().get())),
                );
            }
            // Print has no transparency, so the few shadows that need it are left out.
            usvg::Node::Path(path) if opacity > 0.9 => {
                if let Some(usvg::Paint::Color(color)) = path.fill().map(usvg::Fill::paint) {
                    let outline = curves(&path.data().clone().transform(path.abs_transform())?);
                    shapes.push((outline, [color.red, color.green, color.blue]));
                }
            }
            _ => {}
        }
    }
    Some(Painting(shapes).spanning(SPAN.into()))
}

fn curves(path: &tiny_skia::Path) -> BezPath {
    let at = |point: tiny_skia::Point| Point::new(point.x.into(), point.y.into());
    let element = |segment| match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(at(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(at(to)),
        PathSegment::QuadTo(control, to) => PathEl::QuadTo(at(control), at(to)),
        PathSegment::CubicTo(first, second, to) => PathEl::CurveTo(at(first), at(second), at(to)),
        PathSegment::Close => PathEl::ClosePath,
    };
    let elements: Vec<PathEl> =
        path.segments().map(element).filter(|&element| element != PathEl::ClosePath).collect();
    // SVG fills an outline that was left open, and a canvas does not.
    let outlines = elements.chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    outlines.flat_map(|outline| outline.iter().copied().chain([PathEl::ClosePath])).collect()
}
