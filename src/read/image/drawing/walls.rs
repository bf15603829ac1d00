//! Step 2: finding the maze, which is the large body of walls.
//!
//! The most intricate blot of ink shows how dark, how thick and how far apart the walls are. Long blots near it are
//! walls too. Words, arrows, tokens, frames and clip art are not.

use kurbo::{Rect, Size};

use super::blots::{Blot, painted, point, spanned};
use super::light::{Channels, Contrast, Hue, paper_radius};
use super::plane::{Plane, percentiles};
use super::views::{Ink, Pick, View};
use crate::base::bitmap::{Bitmap, Pixel, Touch};
use crate::base::clearance::{Clearance, PIXEL};
use crate::read::image::survey::run_lengths;

/// In spans. A longer blot is no token.
pub(super) const LONGEST_TOKEN: f64 = 1.8;

/// What is left of a ruling where its lines cross is faint, so a bold wall must be this share as dark as the usual one.
const FAINTEST_BOLD: f64 = 0.5;

/// The percentile of the main blot's darkness that is taken for the usual wall's.
const USUAL_STRENGTH: usize = 60;
/// In pixels: the middle of a blurred stroke is within this of its edge.
const BLUR: usize = 2;
/// A wall that is so many times as dark as the usual one is bold. It ends where it is this share as dark as the usual one.
const BOLD: f64 = 1.2;
const EDGE_OF_BOLD: f64 = 1.0 / 3.0;
/// Walls of so many pixels are thick. A pen mark among them is less than twice this share of one wide. A wall at
/// the far side of a tilted page is wider.
const THICK: f64 = 9.0;
const PEN_MARK: f64 = 0.13;
/// A thick wall is so many times as dark as the faintest stroke that counts, or this share as dark as the usual wall, whichever is less.
const SOLID_TO_FAINTEST: f64 = 2.0;
const SOLID: f64 = 0.4;
/// The walls are measured on the blots that are at least one part in so many as long as the main one.
const MAIN_TO_MEASURED: f64 = 8.0;
/// If the median run over ink is so many times that of the runs with floor at both ends, a dark ground has swollen it.
const GROUND_TO_WALL: f64 = 1.5;
/// In spans. A blot that is shorter is not long, and one that is narrower is a band.
const BAND: f64 = 2.0;
/// A long blot is also one part in so many of the main one.
const MAIN_TO_LONG: f64 = 5.0;
/// A blot is intricate if it is this share as much so as the main one, and has so much edge to a pixel of its length.
const INTRICATE: f64 = 0.15;
const BRANCHED: f64 = 1.5;
/// Writing has this many tangles to a pixel of its length, within this share of a span.
const WRITING: f64 = 0.8;
const TANGLE_REACH: f64 = 0.25;
/// Bold writing has so many times the ink of a piece of maze of its size, and of a wall of its length.
const WORD_INK: f64 = 2.0;
/// In pixels. A line that keeps this near to the picture's border was left by a crop, and is a piece of frame.
const BORDER_LINE: f64 = 3.0;
/// In spans: how far an outer wall may run on past a corner.
const OVERRUN: f64 = 1.0 / 3.0;
/// What is longer than this share of the maze's side is a part of it, such as its last row, and no word.
const LONGEST_WORD: f64 = 0.8;

/// A blot's likeness to a maze is multiplied by this for each named end near it, up to two.
const FOR_AN_END: f64 = 4.0;
/// Near is within this share of its length from its box.
const NEAR_ENDS: f64 = 0.1;

/// A line that has broken off a wall has no more ink than so many walls of its length, and lies within this share of a span of it.
const FRAGMENT_INK: f64 = 1.2;
const CRACK: f64 = 0.15;
/// In spans. A shorter blot is a speck, and no piece of wall.
const SHORTEST_FRAGMENT: f64 = 0.5;

/// Two walls of one maze come within twice this share of a usual run across the floor.
const REACH: f64 = 0.65;

/// Walls that are this share as wide as the corridors may be the corridors.
const AS_WIDE: f64 = 0.65;

pub(super) struct Body {
    pub walls: Bitmap,
    /// The other blots of ink, which may be islands of wall.
    pub others: Vec<Blot>,
    /// In pixels: the median lengths of a straight run over a wall, and over the floor. Some runs go along a corridor, so
    /// the span is rougher and longer than the width that step 3 measures.
    pub thickness: f64,
    pub span: f64,
}

impl Body {
    pub fn find(channels: &Channels, view: &View, ends: &[Pixel]) -> Option<Self> {
        let radius = |parts: usize| (channels.longer_side() + parts / 2) / parts;
        let choice = Choice { skips: usize::from(view.pick == Pick::Second), ends };
        let strokes = match view.ink {
            Ink::Strokes { hue, faintest } => Strokes::find(channels, hue, faintest, choice)?,
            Ink::Bold(parts) => {
                Strokes::find(&channels.without_lines(radius(parts).max(1)), Hue::Any, FAINTEST_BOLD, choice)?
            }
            Ink::Areas(parts) => Strokes::of_areas(channels.darkness(radius(parts)), choice)?,
            Ink::Unlike(rank) => Strokes::of_areas(channels.unlikeness(rank)?, choice)?,
        };
        Some(match view.pick {
            Pick::All => strokes.whole(),
            Pick::Bare => strokes.stripped().gather(false),
            pick => strokes.gather(pick == Pick::Framed),
        })
    }

    /// Whether the walls are about as wide as the corridors.
    pub fn is_thick(&self) -> bool {
        self.thickness > AS_WIDE * self.span
    }
}

/// All the ink, in blots.
struct Strokes {
    ink: Bitmap,
    /// The most intricate comes first.
    blots: Vec<Blot>,
    thickness: f64,
    span: f64,
}

impl Strokes {
    /// Ink is a wall if it is at least the share `faintest` as dark as the usual one.
    fn find(channels: &Channels, hue: Hue, faintest: f64, choice: Choice) -> Option<Self> {
        let broad = channels.broad_contrast(hue);
        let strokes = Self::of(broad, faintest, choice)?;
        // Thin walls are told better from glare and from the edges of shadows by the paper just round them.
        let radius = paper_radius(strokes.thickness);
        if 2 * radius < channels.broad_radius() {
            Self::of(&channels.contrast(radius, hue).with_black_of(broad), faintest, choice)
        } else {
            Some(strokes)
        }
    }

    fn of(
        &Contrast { ref depths, base, least, .. }: &Contrast,
        faintest: f64,
        choice: Choice,
    ) -> Option<Self> {
        let peaks = depths.highest(BLUR);
        let above = move |depth: u8| depth.saturating_sub(base);
        // A blurred stroke ends where it is half as dark as its middle. One that is far darker than the `usual` wall
        // ends further out, so that a hairline runs right up to a bold outline.
        let sharp = |usual: usize| {
            let [bold, edge] = [BOLD, EDGE_OF_BOLD].map(|share| (share * usual as f64) as u8);
            let limit = move |peak: u8| if above(peak) > bold { edge } else { above(peak) / 2 };
            depths.merged(&peaks, move |depth, peak| above(depth).saturating_sub(limit(peak))).above(0)
        };
        let all = depths.above(least).and(&sharp(u8::MAX.into()));
        let [strength] = percentiles(
            choice.ranked(&all, depths).first()?.points().map(|point| above(peaks.at(point)).into()),
            [USUAL_STRENGTH],
        );
        let sharp = sharp(strength);
        let darker_than = |share: f64| {
            depths.above(base.saturating_add((share * strength as f64) as u8).max(least)).and(&sharp)
        };
        let strokes = Self::measured(darker_than(faintest), depths, choice)?;
        if strokes.thickness < THICK {
            return Some(strokes);
        }
        // Among thick walls, pencil and pen marks are far thinner.
        let radius = (strokes.thickness * PEN_MARK * f64::from(PIXEL)) as u16;
        let solid = darker_than(SOLID.min(SOLID_TO_FAINTEST * faintest));
        let core = Clearance::from(&solid.inverted()).beyond(radius);
        let thick = solid.and(&Clearance::from(&core).within(radius * 3 / 2));
        Self::measured(thick, depths, choice)
    }

    fn of_areas((depths, limit): (Plane, u8), choice: Choice) -> Option<Self> {
        Self::measured(depths.above(limit), &depths, choice)
    }

    fn measured(ink: Bitmap, depths: &Plane, choice: Choice) -> Option<Self> {
        let blots = choice.ranked(&ink, depths);
        let Rect { x0, y0, x1, y1 } = blots.first()?.bounds;
        let is_large = |blot: &&Blot| MAIN_TO_MEASURED * blot.length() > blots[0].length();
        let large = painted(&ink, blots.iter().filter(is_large));
        let within = large.window((x0 as isize, y0 as isize), (x1 - x0) as usize, (y1 - y0) as usize);
        let median = |counts: Vec<usize>| {
            percentiles(
                counts.into_iter().enumerate().flat_map(|(length, count)| std::iter::repeat_n(length, count)),
                [50],
            )[0] as f64
        };
        let [thickness, span] = run_lengths(&within).map(median);
        let [_, between_floor] = run_lengths(&within.inverted()).map(median);
        let has_ground = between_floor > 0.0 && thickness > GROUND_TO_WALL * between_floor;
        let thickness = if has_ground { between_floor } else { thickness };
        (span > 0.0).then_some(Self { ink, blots, thickness, span })
    }

    /// Drops the blots that are neither intricate nor among those that are: frames, the page's edges and clip art.
    fn stripped(mut self) -> Self {
        let (main, intricacy) = (self.blots[0].bounds, self.blots[0].intricacy(&self.ink));
        let is_simple = intricacy < 2.0 * BRANCHED * self.blots[0].length();
        let is_maze = |blot: &&Blot| {
            let least = (INTRICATE * intricacy).max(BRANCHED * blot.length());
            blot.bounds.overlaps(main)
                && !blot.bounds.contains_rect(main.inflate(1.0, 1.0))
                && (is_simple || blot.intricacy(&self.ink) >= least)
        };
        let maze =
            spanned(&painted(&self.ink, self.blots[..1].iter().chain(self.blots.iter().filter(is_maze))));
        self.blots.retain(|blot| maze.get(blot.middle().0, blot.middle().1));
        self
    }

    fn whole(self) -> Body {
        let Self { ink, blots, thickness, span } = self;
        let (walls, others): (Vec<Blot>, _) =
            blots.into_iter().partition(|blot| blot.length() > LONGEST_TOKEN * span);
        Body { walls: painted(&ink, &walls), others, thickness, span }
    }

    fn gather(self, keeps_frame: bool) -> Body {
        let Self { ink, blots, thickness, span } = self;
        let (main, shortest) =
            (blots[0].bounds, (BAND * span).max(blots[0].length() / MAIN_TO_LONG).min(blots[0].length()));
        let (first, cover) = (blots[0].middle(), blots[0].area as f64 / main.area());
        let within_border = Rect::new(0.0, 0.0, ink.width as f64, ink.height as f64).inset(-BORDER_LINE);
        let is_on_border = |blot: &Blot| {
            blot.bounds != main && !blot.points().any(|pixel| within_border.contains(point(pixel)))
        };
        let is_round_the_maze = |blot: &Blot| {
            blot.bounds.contains_rect(main.inflate(2.0, 2.0))
                && blot.intricacy(&ink) < blot.length() / 2.0
                && blot.encloses(&ink, first)
        };
        let is_frame = |blot: &Blot| !keeps_frame && (is_on_border(blot) || is_round_the_maze(blot));
        // Joined-up writing is a narrow band, with far more line in it than a wall of that length has.
        let is_word = |blot: &Blot| {
            let Size { width, height } = blot.bounds.size();
            let is_dense =
                blot.area as f64 > WORD_INK * (cover * width * height).max(thickness * blot.length());
            width.min(height) < BAND * span
                && width.max(height) < LONGEST_WORD * main.size().max_side()
                && !main.contains_rect(blot.bounds)
                && (is_dense
                    || blot.tangles(&ink, (TANGLE_REACH * span) as usize) as f64 > WRITING * blot.length())
        };
        let (long, mut others): (Vec<Blot>, Vec<Blot>) = blots
            .into_iter()
            .partition(|blot| blot.length() >= shortest && !is_word(blot) && !is_frame(blot));
        let broad = long
            .iter()
            .map(|blot| blot.bounds)
            .filter(|bounds| bounds.size().min_side() > BAND * span)
            .fold(main, |all, bounds| all.union(bounds));
        let (edges, long): (Vec<Blot>, Vec<Blot>) =
            long.into_iter().partition(|blot| is_off_a_corner(blot.bounds, broad, OVERRUN * span));
        others.extend(edges);
        let from_long = Clearance::from(&painted(&ink, long.iter()));
        let mut apart = from_long.within((REACH * span * f64::from(PIXEL)) as u16);
        long.iter()
            .flat_map(Blot::points)
            .take(1)
            .for_each(|first| apart.drain_runs(first, Touch::Sides, |_, _| {}));
        let (far, near): (Vec<Blot>, Vec<Blot>) =
            long.into_iter().partition(|blot| blot.points().take(1).any(|(x, y)| apart.get(x, y)));
        let is_fragment = |blot: &Blot| {
            let crack = (CRACK * span * f64::from(PIXEL)) as u16;
            blot.length() > SHORTEST_FRAGMENT * span
                && (blot.area as f64) < FRAGMENT_INK * thickness * blot.length()
                && blot.points().any(|(x, y)| from_long.at(x, y) <= crack && !apart.get(x, y))
        };
        let (fragments, mut others): (Vec<Blot>, Vec<Blot>) = others.into_iter().partition(is_fragment);
        others.extend(far);
        Body { walls: painted(&ink, near.iter().chain(&fragments)), others, thickness, span }
    }
}

/// Whether a stroke lies beside the maze and runs on past its end, as the edge of the page may, and no outer wall does.
fn is_off_a_corner(stroke: Rect, maze: Rect, slack: f64) -> bool {
    let room = maze.inflate(slack, slack);
    !stroke.overlaps(maze)
        && (stroke.x0 < room.x0 || stroke.x1 > room.x1)
        && (stroke.y0 < room.y0 || stroke.y1 > room.y1)
}

/// Which blot is taken for the maze.
#[derive(Clone, Copy)]
struct Choice<'a> {
    /// So many of the best are passed over.
    skips: usize,
    /// Those that the user named.
    ends: &'a [Pixel],
}

impl Choice<'_> {
    /// The blots of `ink`. The first is the most like a maze: intricate, broad, dark and round the ends.
    fn ranked(self, ink: &Bitmap, depths: &Plane) -> Vec<Blot> {
        let mut blots = Blot::all(ink, Touch::SidesAndCorners);
        blots.sort_by_cached_key(|blot| {
            let depth =
                blot.points().map(|point| u64::from(depths.at(point))).sum::<u64>() as f64 / blot.area as f64;
            let near = blot.bounds.inflate(NEAR_ENDS * blot.length(), NEAR_ENDS * blot.length());
            let ends =
                self.ends.iter().filter(|&&(x, y)| near.contains((x as f64, y as f64))).take(2).count();
            let intricacy = blot.intricacy(ink);
            // A bare outline is round the ends too.
            let ends = if intricacy > BRANCHED * blot.length() { ends } else { 0 };
            let likeness = (2.0 * intricacy + blot.length()) * blot.bounds.size().min_side().sqrt() * depth;
            -((likeness * FOR_AN_END.powi(ends as i32)) as i64)
        });
        blots.split_off(self.skips.min(blots.len()))
    }
}
