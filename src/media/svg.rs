//! An SVG as pixels. Nothing outside the file is looked up.

use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

use super::decode::Pixels;
use super::svg_limits;
use crate::base::error::{Result, invalid};

const PICTURE: (&str, &str, &str) = ("image", "a picture", "give that picture");

pub(crate) fn is_svg(text: &str) -> bool {
    has_tag(text, "svg")
}

/// Whether an element of this name begins anywhere, with the prefix of a namespace or without.
fn has_tag(text: &str, name: &str) -> bool {
    let is_in_name = |character: char| character.is_alphanumeric() || ":_-.".contains(character);
    let mut names =
        text.split('<').skip(1).filter_map(|tag| tag.split(|character| !is_in_name(character)).next());
    names.any(|whole| whole.rsplit(':').next() == Some(name))
}

/// `lost` are the tags that may not be left out in silence.
fn parse(text: &str, lost: &[(&str, &str, &str)]) -> Result<usvg::Tree> {
    svg_limits::check_text(text)?;
    let outside_comments = || text.split("-->").filter_map(|part| part.split("<!--").next());
    for (tag, what, cure) in lost {
        if outside_comments().any(|part| has_tag(part, tag)) {
            return Err(invalid!("the SVG has {what} in it; {cure}, or export it all as a PNG"));
        }
    }
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    resolvers.image_href.resolve_data = Box::new(|_, _, _, _| None);

    let options =
        usvg::roxmltree::ParsingOptions { allow_dtd: true, ..usvg::roxmltree::ParsingOptions::default() };
    let document = usvg::roxmltree::Document::parse_with_options(text.trim_start(), options)
        .map_err(svg_limits::damaged)?;
    svg_limits::check_copies(&document)?;
    usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &resolvers).map_err(svg_limits::damaged)
}

fn render(tree: &usvg::Tree, scale: f32, margin: f32) -> Result<Pixels> {
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale + 2.0 * margin) as u32);
    let empty = || invalid!("the SVG has no size; give it a viewBox");
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, margin, margin);
    svg_limits::check_painting(tree, transform, [width, height])?;
    let mut pixmap = Pixmap::new(width, height).ok_or_else(empty)?;
    resvg::render(tree, transform, &mut pixmap.as_mut());
    image::RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).map(Pixels).ok_or_else(empty)
}

/// The whole page, less its words, and how many pixels one of its own is. That is a whole number where it can be,
/// so that lines stay sharp.
#[cfg(feature = "read")]
pub(crate) fn page(text: &str) -> Result<(Pixels, f64)> {
    const SPANS: [f32; 2] = [2000.0, 5000.0];
    let tree = parse(text, &[PICTURE])?;
    let longer = tree.size().width().max(tree.size().height());
    let zoom = (SPANS[0] / longer).floor().max(1.0).min(SPANS[1] / longer);
    Ok((render(&tree, zoom, 0.0)?, zoom.into()))
}

/// The pixels of any picture file.
#[cfg(feature = "masks")]
pub(crate) fn or_raster(bytes: &[u8]) -> Result<Pixels> {
    use super::decode::{self, Content};
    match decode::content(bytes)? {
        Content::Picture => decode::picture(bytes),
        Content::Text(text) if is_svg(&text) => picture(&text),
        _ => Err(invalid!("this is not a picture; give a PNG, a JPEG or an SVG")),
    }
}

/// The drawing, as a shape or as art.
#[cfg(feature = "masks")]
pub(crate) fn picture(text: &str) -> Result<Pixels> {
    const SPAN: f32 = 1400.0;
    let tree = parse(text, &[("text", "text", "turn it into paths"), PICTURE])?;
    let scale = SPAN / tree.size().width().max(tree.size().height());
    // A clear margin tells even a drawing that fills its box from its ground.
    let whole = render(&tree, scale, SPAN / 40.0)?;
    // A drawing on a sheet of its own is read as any opaque picture is.
    let opaque = whole.bitmap(|pixel| pixel[3] == 255);
    let Some([left, top, width, height]) =
        opaque.bounds().filter(|&[.., width, height]| opaque.count() == width * height)
    else {
        return Ok(whole);
    };
    let sheet = Pixels(
        image::imageops::crop_imm(&whole.0, left as u32, top as u32, width as u32, height as u32).to_image(),
    );
    let (dark, light) = sheet.tones(super::decode::lightness);
    Ok(if light - dark > 30.0 { sheet } else { whole })
}
