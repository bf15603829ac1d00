//! Where everything goes. It is all known before any maze is made.

use kurbo::{Rect, Size};

use super::leaves::{Leaf, leaves};
use super::trim::MIN_PAGES;
use super::{Binding, Book, Section};
use crate::base::error::{Blame, Result, invalid, too_large};
use crate::base::notice::{Notice, notice};
use crate::draw::paper::{INCH, MILLIMETER};
use crate::draw::{Frame, Style};
use crate::grid::Spec;
use crate::mask::Silhouette;
use crate::media::fonts::{Face, Fonts, TextStyle};
use crate::media::labels::Labels;
use crate::media::paragraph::Paragraph;
use crate::recipe::Recipe;
use crate::write::pdf::record;
use crate::write::pdf::sheet::{PENCIL, Surround};

/// From one line of a caption to the next, in ems.
const LEADING: f64 = 1.3;
pub(super) const MAX_PUZZLES: usize = 5000;
/// In large print, this leaves 8 mm clear, since a wall takes 9% of it.
const LARGE_PENCIL: f64 = 8.0 / 0.91 * MILLIMETER;

const MARGIN: f64 = 0.5 * INCH;
/// The inner margin is this much more than the least allowed, so that no maze dives into the spine.
const EASE: f64 = 0.3 * INCH;
const FOOTER: f64 = 18.0;
/// The space between mazes on a page: side by side, and one above another.
const GAP: Size = Size::new(24.0, 14.0);
/// The heights of a worksheet's line for the name, and of the heading over the key.
pub(super) const NAME_LINE: f64 = 34.0;
pub(super) const KEY_HEADING: f64 = 30.0;

/// The text of a book, wrapped to its places.
pub(super) struct Texts {
    pub title: Option<Paragraph>,
    pub subtitle: Option<Paragraph>,
    pub author: Option<Paragraph>,
    pub instructions: Option<Paragraph>,
    pub copyright: Option<Paragraph>,
}

pub(super) struct Layout {
    pub page: Size,
    pub is_bound: bool,
    pub count: usize,
    /// Never empty: a book without sections has one untitled section.
    pub sections: Vec<Section>,
    pub leaves: Vec<Leaf>,
    pub texts: Texts,
    pub labels: Labels,
    /// The narrowest corridor allowed.
    pub pencil: f64,
    pub smallest_type: f64,
    per_page: usize,
    answers_per_page: usize,
    has_pictures: bool,
    has_keys: bool,
    /// A style for each different record that a puzzle has, to measure it by.
    records: Vec<Style>,
    inner_margin: f64,
}

/// The room for one maze and its heading.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub area: Rect,
    /// The size of the heading's type.
    pub heading: f64,
    /// The heights of the caption under the maze, and of the record under that.
    pub caption: f64,
    record: f64,
    arrow: f64,
    has_pictures: bool,
}

impl Panel {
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

    fn room(&self) -> Rect {
        Rect { y0: self.area.y0 + 1.7 * self.heading, y1: self.record().y0 - self.caption, ..self.area }
    }

    /// The room for blanks and for boxes to tick.
    pub fn record(&self) -> Rect {
        Rect { y0: self.area.y1 - self.record, ..self.area }
    }
}

impl Layout {
    pub fn new(book: &Book, fonts: &Fonts) -> Result<Self> {
        let sections = sections(book)?;
        let usual = if book.large_print {
            2
        } else if book.per_page == 1 {
            4
        } else {
            6
        };
        let answers_per_page = book.answers_per_page.unwrap_or(usual);
        if ![1, 2, 4, 6].contains(&book.per_page) {
            return Err(
                invalid!("{} puzzles cannot share a page; use 1, 2, 4 or 6", book.per_page).blame("per-page")
            );
        } else if ![1, 2, 4, 6, 9].contains(&answers_per_page) {
            return Err(invalid!("{answers_per_page} answers cannot share a page; use 1, 2, 4, 6 or 9")
                .blame("answers-per-page"));
        }
        for section in &sections {
            fonts
                .fit(&section.title, TextStyle(Face::Bold, 16.0), Size::new(300.0, 200.0))
                .blame("section")?;
        }
        let labels = Labels::of(book.language, &book.labels).blame("label")?;
        let (is_bound, leaves) =
            (matches!(book.binding, Binding::Book(_)), leaves(book, &sections, answers_per_page));
        // Worksheets of names, or of other wide words, lie on their side.
        let is_long = |recipe: &Recipe| {
            recipe.any_mask().is_some() && recipe.spec().extent().aspect_ratio_width() > 2.7
        };
        let is_wide = !book.names.is_empty()
            || book.rows.iter().any(|row| row.name.is_some())
            || !book.silhouettes.is_empty() && book.silhouettes.iter().all(Silhouette::is_long)
            || !book.puzzles.is_empty() && book.puzzles.iter().all(is_long);
        let (page, inner_margin) = match book.binding {
            Binding::Book(trim) => (trim.0, trim.gutter(leaves.len()).blame("count")? + EASE),
            Binding::Worksheets(paper) if is_wide && book.per_page == 1 => {
                (Size::new(paper.size().height, paper.size().width), MARGIN)
            }
            Binding::Worksheets(paper) => (paper.size(), MARGIN),
        };

        let width = page.width - MARGIN - inner_margin;
        let scale = (width / 520.0).clamp(0.65, 1.2);
        // Each text's weight, then its size and its share of the page's height: in a book, and on a worksheet.
        let fit = |text: Option<&str>, weight, in_book: (f64, f64), on_sheet: (f64, f64)| {
            let (size, share) = if is_bound { in_book } else { on_sheet };
            let height =
                (share * page.height * if book.large_print { 1.5 } else { 1.0 }).max(1.3 * fonts.smallest);
            let room = Size::new(if is_bound { 0.88 * width } else { width }, height);
            text.map(|text| fonts.fit(text, TextStyle(weight, (size * scale).max(8.0)), room)).transpose()
        };
        let instructions =
            book.instructions.as_deref().or(labels.get("instructions").filter(|_| book.theme.is_some()));
        let texts = Texts {
            title: fit(
                book.title.as_deref().or(labels.get("mazes").filter(|_| is_bound)),
                Face::Bold,
                (50.0, 0.25),
                (20.0, 0.08),
            )
            .blame("title")?,
            subtitle: fit(book.subtitle.as_deref(), Face::Regular, (19.0, 0.08), (12.0, 0.04))
                .blame("subtitle")?,
            author: fit(book.author.as_deref(), Face::Bold, (17.0, 0.06), (10.0, 0.03)).blame("author")?,
            instructions: fit(instructions, Face::Regular, (14.0, 0.14), (11.0, 0.08))
                .blame("instructions")?,
            copyright: fit(book.copyright.as_deref(), Face::Regular, (10.0, 0.3), (8.0, 0.04))
                .blame("copyright")?,
        };
        Ok(Self {
            page,
            is_bound,
            count: sections.iter().map(|section| section.count).sum(),
            sections,
            leaves,
            texts,
            labels,
            pencil: if book.large_print { LARGE_PENCIL } else { PENCIL },
            smallest_type: fonts.smallest,
            per_page: book.per_page,
            answers_per_page,
            has_pictures: book.theme.is_some()
                || book.style.has_end_pictures()
                || book
                    .rows
                    .iter()
                    .any(|row| row.look.get("start-picture").or(row.look.get("goal-picture")).is_some()),
            inner_margin,
            has_keys: book.recipe.keys > 0 || book.puzzles.iter().any(|recipe| recipe.keys > 0),
            records: records(book),
        })
    }

    pub fn notices(&self, book: &Book) -> Vec<Notice> {
        let (Binding::Book(trim), pages) = (book.binding, self.leaves.len()) else { return Vec::new() };
        let thin = (pages < MIN_PAGES).then(|| {
            notice!(
                Awkward,
                "the book has {pages} pages, and printers bind no fewer than {MIN_PAGES}; add puzzles"
            )
        });
        thin.into_iter().chain(trim.notice()).collect()
    }

    /// Type of this size, or of the least that the book allows.
    pub fn face(&self, weight: Face, size: f64) -> TextStyle {
        TextStyle(weight, size.max(self.smallest_type))
    }

    /// The pages of a puzzle and of its answer.
    pub fn pages_of(&self, index: usize) -> (usize, Option<usize>) {
        let has = |leaf: &Leaf| matches!(leaf, Leaf::Puzzles(group) | Leaf::Answers(group) if group.contains(&index));
        let mut pages = self.leaves.iter().zip(1..).filter(|(leaf, _)| has(leaf)).map(|(_, page)| page);
        (pages.next().unwrap_or(0), pages.next())
    }

    /// What lies within the margins of a page. Odd pages are on the right, with the spine to their left.
    pub fn body(&self, page: usize) -> Rect {
        let (left, right) =
            if page % 2 == 1 { (self.inner_margin, MARGIN) } else { (MARGIN, self.inner_margin) };
        Rect::new(left, MARGIN, self.page.width - right, self.page.height - MARGIN)
    }

    /// What heads a worksheet, under the line for the name.
    pub fn sheet_heading(&self) -> impl Iterator<Item = &Paragraph> {
        let Texts { title, subtitle, author, instructions, .. } = &self.texts;
        [title, subtitle, author, instructions].into_iter().flatten().filter(|_| !self.is_bound)
    }

    /// The top of the page number, and of a worksheet's copyright line above it.
    pub fn foot(&self) -> f64 {
        let copyright =
            self.texts.copyright.as_ref().filter(|_| !self.is_bound).map_or(0.0, Paragraph::height);
        self.page.height - MARGIN - FOOTER.max(1.6 * self.smallest_type) - copyright
    }

    /// The `place`-th panel of a page of puzzles.
    pub fn puzzle_panel(&self, page: usize, place: usize) -> Panel {
        let heading: f64 = self.sheet_heading().map(|paragraph| paragraph.height() + 4.0).sum();
        let top = MARGIN + if self.is_bound { 0.0 } else { NAME_LINE + heading };
        let area = self.share(page, top, self.per_page, place);
        let (heading, arrow) =
            if area.width() > 400.0 && self.per_page == 1 { (16.0, 26.0) } else { (11.0, 14.0) };
        let more_rules = [self.has_keys, self.records.iter().any(|style| style.collect > 0)];
        let line = LEADING * self.smallest_type.max(caption_type(heading));
        let caption = (3.0 * self.smallest_type - 12.0).max(9.0)
            + more_rules.into_iter().map(f64::from).sum::<f64>() * line;
        Panel {
            area,
            heading: self.smallest_type.max(heading),
            caption,
            record: self.records.iter().map(|style| record::height(style, area.width())).fold(0.0, f64::max),
            arrow,
            has_pictures: self.has_pictures,
        }
    }

    pub fn answer_panel(&self, page: usize, place: usize) -> Panel {
        let area = self.share(page, MARGIN + KEY_HEADING, self.answers_per_page, place);
        Panel {
            area,
            heading: self.smallest_type.max(9.0),
            caption: 9.0,
            record: 0.0,
            arrow: 8.0,
            has_pictures: self.has_pictures,
        }
    }

    /// The `place`-th of `parts` equal parts of a page, below `top`.
    fn share(&self, page: usize, top: f64, parts: usize, place: usize) -> Rect {
        let whole = Rect { y0: top, y1: self.foot(), ..self.body(page) };
        let across = parts.isqrt();
        let (columns, rows) = if self.page.width > self.page.height {
            (parts / across, across)
        } else {
            (across, parts / across)
        };
        let padded = whole.size() + GAP;
        let step = Size::new(padded.width / columns as f64, padded.height / rows as f64);
        let (column, row) = ((place % columns) as f64, (place / columns) as f64);
        Rect::from_origin_size(whole.origin() + (step.width * column, step.height * row), step - GAP)
    }
}

/// The size of a caption's type, under a heading of this size.
pub(super) fn caption_type(heading: f64) -> f64 {
    0.55 * heading + 2.0
}

/// A style for each different pair of a text to spell and a count to collect.
fn records(book: &Book) -> Vec<Style> {
    let own = book
        .rows
        .iter()
        .map(|row| (row.look.get("spell"), row.look.get("collect").and_then(|count| count.parse().ok())));
    let wanted = own.chain(book.words.iter().map(|word| (Some(word.as_str()), None))).chain([(None, None)]);
    let style = |(spell, collect): (Option<&str>, Option<u32>)| Style {
        spell: spell.or(book.style.spell.as_deref()).map(str::to_owned),
        collect: collect.unwrap_or(book.style.collect),
        ..Style::default()
    };
    wanted.collect::<std::collections::BTreeSet<_>>().into_iter().map(style).collect()
}

/// Those that were asked for, or that a manifest marks.
fn sections(book: &Book) -> Result<Vec<Section>> {
    let whole = |count| Section { title: String::new(), count, difficulty: None };
    let mut sections = Vec::new();
    for index in 0..book.puzzles.len() {
        let title = book.rows.get(index).and_then(|row| row.section.clone());
        if index == 0
            || title.is_some() && title.as_ref() != sections.last().map(|last: &Section| &last.title)
        {
            sections.push(Section { title: title.unwrap_or_default(), ..whole(0) });
        }
        sections.iter_mut().rev().take(1).for_each(|section| section.count += 1);
    }
    if sections.is_empty() {
        sections = match (book.names.len(), &book.sections[..]) {
            (0, []) => vec![whole(book.count)],
            (0, given) => given.to_vec(),
            (names, _) => vec![whole(names)],
        };
    }
    match sections.iter().fold(0, |count: usize, section| count.saturating_add(section.count)) {
        0 => Err(invalid!("a book of 0 puzzles is empty; use a count of at least 1").blame("count")),
        1..=MAX_PUZZLES => Ok(sections),
        count => Err(too_large!("{count} puzzles are past the limit of {MAX_PUZZLES}; make several books")
            .blame("count")),
    }
}
