//! A page of a PDF as an SVG, for a preview where there is nothing to show a PDF. Its words are outlines.

use std::io;

use kurbo::{Affine, BezPath, Rect, Size};

use crate::draw::{Color, Pen};
use crate::write::svg::SvgCanvas;

pub(super) struct Proof<'a> {
    pub canvas: SvgCanvas<'a>,
    /// From where words are set to the page.
    pub turn: Affine,
}

impl<'a> Proof<'a> {
    pub fn new(drawn: &'a mut Vec<u8>) -> Self {
        Self { canvas: SvgCanvas::new(drawn), turn: Affine::IDENTITY }
    }

    pub fn words(&mut self, outline: &BezPath, color: Color) -> io::Result<()> {
        Pen::unscaled(&mut self.canvas).fill(&(self.turn * outline), color)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.canvas.end_layer()
    }

    /// The whole SVG, from what was `drawn` on a `page` whose corner is the origin.
    pub fn document(page: Rect, drawn: &[u8]) -> String {
        let Size { width, height } = page.size();
        let head =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.2} {height:.2}">"#);
        format!(
            r##"{head}<rect width="100%" height="100%" fill="#fff"/>{}</svg>"##,
            String::from_utf8_lossy(drawn)
        )
    }
}
