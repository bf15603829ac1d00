//! A picture as it is drawn small: its lines for one ink, and its flat colours.

use kurbo::{Affine, BezPath, PathEl, Rect, Shape};

/// Red, green and blue.
pub(crate) type Rgb = [u8; 3];

pub(crate) struct Icon {
    pub lines: BezPath,
    pub painting: Option<Painting>,
    /// Most pictures face left, or straight out. `None` for a user's own, which is never mirrored.
    pub faces_right: Option<bool>,
}

/// Shapes of one colour each, from the bottom up.
#[derive(Clone)]
pub(crate) struct Painting(pub Vec<(BezPath, Rgb)>);

impl Painting {
    pub fn bounds(&self) -> Rect {
        self.0
            .iter()
            .map(|(shape, _)| shape.bounding_box())
            .reduce(|all, each| all.union(each))
            .unwrap_or_default()
    }

    /// The colour of its largest shape.
    pub fn main_color(&self) -> Option<Rgb> {
        self.0.iter().max_by(|a, b| a.0.area().abs().total_cmp(&b.0.area().abs())).map(|&(_, color)| color)
    }

    /// Moved to the origin, with a longer side of `span`.
    pub fn spanning(self, span: f64) -> Self {
        let bounds = self.bounds();
        let place =
            Affine::scale(span / bounds.size().max_side()) * Affine::translate(-bounds.origin().to_vec2());
        Self(self.0.into_iter().map(|(shape, color)| (place * shape, color)).collect())
    }
}

impl Icon {
    /// All that its lines enclose. Every outline runs the same way round, so none is a hole.
    pub fn enclosed(&self) -> BezPath {
        let outlines = self.lines.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
        let clockwise = |outline: &[PathEl]| {
            let outline = BezPath::from_vec(outline.to_vec());
            if outline.area() < 0.0 { outline.reverse_subpaths() } else { outline }
        };
        outlines.flat_map(clockwise).collect()
    }
}
