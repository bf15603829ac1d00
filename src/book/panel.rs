//! The room for one maze on a page, with its heading, its caption and its record.

use kurbo::{Rect, Size};

use crate::draw::rules::Rules;
use crate::draw::{Frame, Style, record};
use crate::grid::Spec;
use crate::write::pdf::sheet::Surround;

/// From one line of a caption to the next, in ems.
const LEADING: f64 = 1.3;

#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub area: Rect,
    /// The size of the heading's type, and of the caption's.
    pub heading: f64,
    pub caption_type: f64,
    /// The heights of the caption under the maze, and of the record under that.
    pub caption: f64,
    record: f64,
    arrow: f64,
    has_pictures: bool,
}

impl Panel {
    pub fn for_puzzle(area: Rect, is_alone: bool, style: &Style, rules: &Rules, smallest_type: f64) -> Self {
        let (heading, arrow, caption_type) =
            if area.width() > 400.0 && is_alone { (18.0, 26.0, 12.0) } else { (12.0, 14.0, 8.0) };
        let caption_type = smallest_type.max(caption_type);
        // A rule is about this many ems long, and any puzzle may need one more sentence to say where its ends are.
        let lines = (rules.0.len() as f64 * 30.0 * caption_type / area.width()).ceil();
        Self {
            area,
            heading: smallest_type.max(heading),
            caption_type,
            caption: (3.0 * smallest_type - 12.0).max(9.0) + lines * LEADING * caption_type,
            record: record::height(style, area.width()),
            arrow,
            has_pictures: style.has_end_pictures(),
        }
    }

    pub fn for_answer(area: Rect, style: &Style, smallest_type: f64) -> Self {
        let heading = smallest_type.max(9.0);
        Self {
            area,
            heading,
            caption_type: heading,
            caption: 4.0,
            record: 0.0,
            arrow: 8.0,
            has_pictures: style.has_end_pictures(),
        }
    }

    pub fn frame(&self, spec: Spec, style: &Style) -> Frame {
        self.surround().frame(spec, style, self.room())
    }

    /// The most that a maze can cover.
    pub fn maze_size(&self) -> Size {
        self.surround().within(self.room()).size()
    }

    fn surround(&self) -> Surround {
        Surround::new(self.arrow, self.room(), self.has_pictures)
    }

    /// Between the heading and the caption.
    pub fn room(&self) -> Rect {
        Rect { y0: self.area.y0 + 1.7 * self.heading, y1: self.record().y0 - self.caption, ..self.area }
    }

    /// The room for blanks and for boxes to tick.
    pub fn record(&self) -> Rect {
        Rect { y0: self.area.y1 - self.record, ..self.area }
    }
}
