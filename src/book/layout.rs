//! Where everything goes. It is all known before any maze is made.

use kurbo::{Rect, Size};

use super::leaves::{Leaf, leaves};
use super::panel::Panel;
use super::request::Request;
use super::space::Space;
use super::trim::BLEED;
use super::{Binding, Book, Section, Stock};
use crate::base::error::{Blame, Result, invalid};
use crate::base::notice::Notice;
use crate::draw::paper::{INCH, MILLIMETER, PENCIL};
use crate::draw::rules::Rules;
use crate::draw::story::stage::{Contents, Stage, Standing};
use crate::draw::story::wording::Wording;
use crate::draw::{Color, Style, WallStyle};
use crate::mask::Silhouette;
use crate::media::fonts::{Face, Fonts, SMALLEST_TYPE, TextStyle};
use crate::media::labels::Labels;
use crate::media::paragraph::Paragraph;

/// The least size of type in large print, in points.
const LARGE_TYPE: f64 = 16.0;
/// In large print, this leaves 8 mm clear, since a wall takes 9% of it.
const LARGE_PENCIL: f64 = 8.0 / 0.91 * MILLIMETER;

const MARGIN: f64 = 0.5 * INCH;
/// The inner margin is this much more than the least allowed, so that no maze dives into the spine.
const EASE: f64 = 0.3 * INCH;
const FOOTER: f64 = 24.0;
/// The space between mazes on a page: side by side, and one above another.
const GAP: Size = Size::new(24.0, 14.0);
/// The heights of a worksheet's line for the name, and of the heading over the key.
pub(super) const NAME_LINE: f64 = 34.0;
pub(super) const KEY_HEADING: f64 = 38.0;

/// The text of a book, wrapped to its places.
pub(super) struct Texts {
    pub title: Option<Paragraph>,
    pub subtitle: Option<Paragraph>,
    pub author: Option<Paragraph>,
    pub instructions: Option<Paragraph>,
    pub copyright: Option<Paragraph>,
}

#[expect(clippy::struct_excessive_bools, reason = "they are unrelated facts about the book")]
pub(super) struct Layout {
    /// Once it is cut.
    pub page: Size,
    pub is_bound: bool,
    pub count: usize,
    /// Never empty: a book without sections has one untitled section.
    pub sections: Vec<Section>,
    pub leaves: Vec<Leaf>,
    /// The rules that "How to play" shows; none unless the puzzles are of several kinds.
    pub kinds: Vec<&'static str>,
    pub texts: Texts,
    pub wording: Wording,
    pub stock: Stock,
    is_in_color: bool,
    /// Whether colour runs to the edge of any page. Every page then has bleed.
    has_bleed: bool,
    is_large_print: bool,
    usual_per_page: usize,
    answers_per_page: usize,
    inner_margin: f64,
}

impl Layout {
    pub fn new(book: &Book, sections: Vec<Section>, requests: &[Request]) -> Result<Self> {
        let is_for_children = |request: &Request| match request.age {
            Some(age) => age.is_of_children(),
            None => request.style.theme.is_some() || request.style.is_scene() || request.row.name.is_some(),
        };
        let fonts = Fonts {
            own: book.font.clone(),
            own_title: book.title_font.clone(),
            is_for_children: 2 * requests.iter().filter(|request| is_for_children(request)).count()
                > requests.len(),
            smallest: if book.large_print { LARGE_TYPE } else { SMALLEST_TYPE },
        };
        let answers_per_page = answers_per_page(book)?;
        check_per_page(book.per_page)?;
        for section in &sections {
            let title = fonts.fit(&section.title, TextStyle(Face::Title, 16.0), Size::new(300.0, 200.0));
            let title = title.blame(if section.source.is_some() { "title" } else { "section" });
            title
                .and(section.per_page.map_or(Ok(()), check_per_page))
                .map_err(|error| section.locate(error))?;
        }
        let labels = Labels::of(book.language, &book.labels).blame("label")?;
        // A label that no font can set is found before any search, if it is the user's own.
        for (_, text) in &book.labels {
            fonts.fit(text, TextStyle(Face::Bold, 10.0), Size::new(1e5, 1e5)).blame("label")?;
        }
        let (kinds, is_bound) = (kinds(requests), matches!(book.binding, Binding::Book(_)));
        let leaves = leaves(book, &sections, kinds.len(), answers_per_page);
        let is_in_color = requests.iter().any(|request| request.style.is_in_color());
        let stock = book.stock.unwrap_or(if is_in_color { Stock::Premium } else { Stock::White });
        let (page, inner_margin) = match book.binding {
            Binding::Book(trim) => {
                (trim.0, trim.gutter(leaves.len(), stock, is_in_color).blame("count")? + EASE)
            }
            // Worksheets of names, or of other wide words, lie on their side.
            Binding::Worksheets(paper) if book.per_page != 2 && requests.iter().all(is_wide) => {
                (Size::new(paper.size().height, paper.size().width), MARGIN)
            }
            Binding::Worksheets(paper) => (paper.size(), MARGIN),
        };
        let wording = Wording { labels, fonts };
        let mut layout = Self {
            page,
            is_bound,
            count: requests.len(),
            sections,
            leaves,
            kinds,
            texts: Texts::new(book, &wording, Size::new(page.width - MARGIN - inner_margin, page.height))?,
            wording,
            stock,
            is_in_color,
            has_bleed: false,
            is_large_print: book.large_print,
            usual_per_page: book.per_page,
            answers_per_page,
            inner_margin,
        };
        let reaches_edge = |(index, Request { style, .. }): (usize, &Request)| {
            layout.fills_page(style, layout.per_page(index))
                || style.background.over(Color::WHITE) != Color::WHITE
        };
        layout.has_bleed = is_bound && requests.iter().enumerate().any(reaches_edge);
        Ok(layout)
    }

    pub fn notices(&self, book: &Book) -> Vec<Notice> {
        let Binding::Book(trim) = book.binding else { return Vec::new() };
        self.stock.notice(self.leaves.len(), self.is_in_color).into_iter().chain(trim.notice()).collect()
    }

    pub fn label(&self, key: &str) -> Option<&str> {
        self.wording.labels.get(key)
    }

    pub fn is_for_children(&self) -> bool {
        self.wording.fonts.is_for_children
    }

    pub fn smallest_type(&self) -> f64 {
        self.wording.fonts.smallest
    }

    /// Type of this size, or of the least that the book allows.
    pub fn face(&self, face: Face, size: f64) -> TextStyle {
        TextStyle(face, size.max(self.smallest_type()))
    }

    /// How many puzzles share the page of the one at `index`.
    pub fn per_page(&self, index: usize) -> usize {
        let mut end = 0;
        let holds = |section: &&Section| {
            end += section.count;
            index < end
        };
        self.sections.iter().find(holds).and_then(|section| section.per_page).unwrap_or(self.usual_per_page)
    }

    /// The pages of a puzzle and of its answer.
    pub fn pages_of(&self, index: usize) -> (usize, Option<usize>) {
        let has = |leaf: &Leaf| matches!(leaf, Leaf::Puzzles(group) | Leaf::Answers(group) if group.contains(&index));
        let mut pages = self.leaves.iter().zip(1..).filter(|(leaf, _)| has(leaf)).map(|(_, page)| page);
        (pages.next().unwrap_or(0), pages.next())
    }

    /// A page before it is cut. It bleeds on every side but the spine's.
    pub fn sheet(&self, page: usize) -> Rect {
        let (whole, bleed) = (self.page.to_rect(), if self.has_bleed { BLEED } else { 0.0 });
        let (left, right) = if page % 2 == 1 { (0.0, bleed) } else { (bleed, 0.0) };
        Rect::new(-left, -bleed, whole.x1 + right, whole.y1 + bleed)
    }

    /// Where a page is cut, if it has bleed.
    pub fn trim(&self) -> Option<Rect> {
        self.has_bleed.then(|| self.page.to_rect())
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
        self.page.height - MARGIN - FOOTER.max(2.0 * self.smallest_type()) - copyright
    }

    /// Whether a puzzle in this style is a landscape that runs off its page, which then has no page number.
    pub fn fills_page(&self, style: &Style, per_page: usize) -> bool {
        self.is_bound && per_page == 1 && style.is_scene() && style.is_in_color()
    }

    /// What a puzzle may cover, and how wide its corridors must be.
    pub fn space(&self, request: &Request, per_page: usize, standing: Standing) -> Space {
        let (style, rules) = (&request.style, request.rules());
        let size = if style.is_scene() {
            let contents = Contents { standing, has_rules: !rules.0.is_empty(), ..style.contents(true) };
            self.stage(style, contents, 1, (0, per_page)).maze_room().size()
        } else {
            self.puzzle_panel(style, &rules, 1, (0, per_page)).maze_size()
        };
        let for_print = if !self.is_large_print {
            PENCIL
        } else if style.walls == WallStyle::Lines {
            LARGE_PENCIL
        } else {
            8.0 * MILLIMETER
        };
        Space {
            size,
            pencil: request.age.map_or(for_print, |age| age.corridor().max(for_print)),
            walls: style.walls,
        }
    }

    /// The `place`-th of `per_page` parts of a page of puzzles.
    fn puzzle_area(&self, page: usize, (place, per_page): (usize, usize)) -> Rect {
        let heading: f64 = self.sheet_heading().map(|paragraph| paragraph.height() + 4.0).sum();
        self.share(page, MARGIN + if self.is_bound { 0.0 } else { NAME_LINE + heading }, per_page, place)
    }

    pub fn puzzle_panel(&self, style: &Style, rules: &Rules, page: usize, place: (usize, usize)) -> Panel {
        Panel::for_puzzle(self.puzzle_area(page, place), place.1 == 1, style, rules, self.smallest_type())
    }

    /// The place of a puzzle that is a scene. Its footer always has a row, for its number.
    pub fn stage(&self, style: &Style, contents: Contents, page: usize, place: (usize, usize)) -> Stage {
        let contents = Contents { footer_rows: contents.footer_rows.max(1), ..contents };
        if self.fills_page(style, place.1) {
            Stage::bleeding(self.sheet(page), self.body(page), contents)
        } else {
            Stage::framed(self.puzzle_area(page, place).inset(-0.5), contents)
        }
    }

    pub fn answer_panel(&self, style: &Style, page: usize, place: usize) -> Panel {
        Panel::for_answer(
            self.share(page, MARGIN + KEY_HEADING, self.answers_per_page, place),
            style,
            self.smallest_type(),
        )
    }

    /// The `place`-th of `parts` equal parts of a page, below `top`.
    pub fn share(&self, page: usize, top: f64, parts: usize, place: usize) -> Rect {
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

impl Texts {
    /// `page` is as wide as the body and as high as the page.
    fn new(book: &Book, Wording { labels, fonts }: &Wording, page: Size) -> Result<Self> {
        let (scale, is_bound) =
            ((page.width / 520.0).clamp(0.65, 1.2), matches!(book.binding, Binding::Book(_)));
        // Each text's face, then its size and its share of the page's height: in a book, and on a worksheet.
        let fit = |text: Option<&str>, face, in_book: (f64, f64), on_sheet: (f64, f64)| {
            let (size, share) = if is_bound { in_book } else { on_sheet };
            let height =
                (share * page.height * if book.large_print { 1.5 } else { 1.0 }).max(1.3 * fonts.smallest);
            let room = Size::new(if is_bound { 0.88 * page.width } else { page.width }, height);
            text.map(|text| fonts.fit(text, TextStyle(face, (size * scale).max(8.0)), room)).transpose()
        };
        let title = book.title.as_deref().or(labels.get("mazes").filter(|_| is_bound));
        Ok(Self {
            title: fit(title, Face::Title, (56.0, 0.25), (22.0, 0.08)).blame("title")?,
            subtitle: fit(book.subtitle.as_deref(), Face::Regular, (19.0, 0.08), (12.0, 0.04))
                .blame("subtitle")?,
            author: fit(book.author.as_deref(), Face::Bold, (17.0, 0.06), (10.0, 0.03)).blame("author")?,
            instructions: fit(book.instructions.as_deref(), Face::Regular, (14.0, 0.14), (11.0, 0.08))
                .blame("instructions")?,
            copyright: fit(book.copyright.as_deref(), Face::Regular, (10.0, 0.3), (8.0, 0.04))
                .blame("copyright")?,
        })
    }
}

fn check_per_page(per_page: usize) -> Result<()> {
    match per_page {
        1 | 2 | 4 | 6 => Ok(()),
        _ => Err(invalid!("{per_page} puzzles cannot share a page; use 1, 2, 4 or 6").blame("per-page")),
    }
}

fn answers_per_page(book: &Book) -> Result<usize> {
    let usual = match (book.large_print, book.per_page) {
        (true, _) => 2,
        (false, 1) => 4,
        (false, _) => 6,
    };
    match book.answers_per_page.unwrap_or(usual) {
        count @ (1 | 2 | 4 | 6 | 9) => Ok(count),
        count => {
            Err(invalid!("{count} answers cannot share a page; use 1, 2, 4, 6 or 9")
                .blame("answers-per-page"))
        }
    }
}

/// Each rule that some puzzle has, in the order in which they come, if the puzzles do not all have the same.
fn kinds(requests: &[Request]) -> Vec<&'static str> {
    let all: Vec<Rules> = requests.iter().map(Request::rules).collect();
    let (is_mixed, mut kinds) = (all.windows(2).any(|pair| pair[0] != pair[1]), Vec::new());
    for rules in all.iter().filter(|_| is_mixed) {
        for &key in if rules.0.is_empty() { &["plain"] } else { &rules.0[..] } {
            if !kinds.contains(&key) {
                kinds.push(key);
            }
        }
    }
    kinds
}

fn is_wide(Request { plan, row, .. }: &Request) -> bool {
    let is_long = plan.recipe.any_mask().is_some() && plan.recipe.spec().extent().aspect_ratio_width() > 2.7;
    row.name.is_some() || is_long || plan.silhouette.as_ref().is_some_and(Silhouette::is_long)
}
