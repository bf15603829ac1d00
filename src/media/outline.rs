//! Outlines as pixels.

use kurbo::{Affine, BezPath, PathEl, Shape};
use tiny_skia::{FillRule, PathBuilder, Transform};

use crate::base::bitmap::Bitmap;

/// The inside of any of some paths, on a bitmap that just holds them; `None` if there is none.
pub(crate) fn fill(paths: &[BezPath]) -> Option<Bitmap> {
    let bounds = paths
        .iter()
        .filter(|path| !path.is_empty())
        .map(Shape::bounding_box)
        .reduce(|all, each| all.union(each))?;
    let (width, height) = (bounds.width().ceil() as usize, bounds.height().ceil() as usize);
    let mut coverage = tiny_skia::Mask::new(width as u32, height as u32)?;
    for path in paths {
        let mut builder = PathBuilder::new();
        let pair = |point: kurbo::Point| (point.x as f32, point.y as f32);
        kurbo::flatten(Affine::translate(-bounds.origin().to_vec2()) * path, 0.1, |element| match element {
            PathEl::MoveTo(to) => builder.move_to(pair(to).0, pair(to).1),
            PathEl::LineTo(to) => builder.line_to(pair(to).0, pair(to).1),
            _ => builder.close(),
        });
        if let Some(path) = builder.finish() {
            coverage.fill_path(&path, FillRule::Winding, false, Transform::identity());
        }
    }
    Some(Bitmap::from_fn(width, height, |x, y| coverage.data()[y * width + x] > 127))
}

/// [`fill`], for paths that are first made `factor` times as large.
pub(crate) fn fill_scaled(paths: &[BezPath], factor: f64) -> Option<Bitmap> {
    fill(&paths.iter().map(|path| Affine::scale(factor) * path).collect::<Vec<_>>())
}
