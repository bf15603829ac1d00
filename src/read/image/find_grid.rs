//! Finding a square grid in a picture: thin lines between cells, or tiles many pixels wide.

use std::ops::Range;

use super::ruling::Ruling;
use crate::base::bitmap::Bitmap;
use crate::read::lattice::Lattice;

/// In hundredths of a cell's side: ink up to the first is the ends of other walls, and from the second is a wall.
const OPEN: usize = 55;
const WALLED: usize = 90;
/// Cells are at least so many times as wide as the lines. Otherwise they are tiles.
const LINE_TO_CELL: f64 = 1.3;
/// A line may lie this share of a cell from its place, and at least this share of the lines have a wall on them.
const MOST_DRIFT: f64 = 0.2;
const LEAST_LINES: f64 = 0.75;
/// In cells of fewer pixels than this, a slanted wall looks upright. If they are so oblong, they may be halves of hexagons.
const SMALL_CELL: f64 = 5.0;
const OBLONG: f64 = 1.5;
/// In pixels. The core of a tile that is no wider is so small that it may be plain wherever the tile lies.
const SMALL_TILE: usize = 4;
/// Up to this share of the pixels may differ from such tiles, at soft edges or where the walls are a little thinner.
const MOST_MISFITS: f64 = 0.2;
/// With more tiles than this that are neither plain wall nor plain floor, the lattice may fit by chance.
const MOST_DOTTED: usize = 8;
/// With fewer cells or tiles than this each way, their spacing does not show.
pub(super) const FEWEST_ACROSS: usize = 3;

/// The picture as it is, or mirrored about its diagonal, so that one routine serves rows and columns.
#[derive(Clone, Copy)]
struct View<'a> {
    ink: &'a Bitmap,
    turned: bool,
}

impl View<'_> {
    fn get(self, across: usize, along: usize) -> bool {
        if self.turned { self.ink.get(along, across) } else { self.ink.get(across, along) }
    }

    /// The bands of `across` in which walls run `along` for at least `length` pixels.
    fn lines(self, across: Range<usize>, along: &Range<usize>, length: usize) -> Vec<Range<usize>> {
        let has_wall = |at: usize| {
            let mut run = 0;
            along.clone().any(|step| {
                run = if self.get(at, step) { run + 1 } else { 0 };
                run >= length
            })
        };
        let mut lines: Vec<Range<usize>> = Vec::new();
        for at in across.filter(|&at| has_wall(at)) {
            match lines.last_mut() {
                Some(line) if line.end == at => line.end += 1,
                _ => lines.push(at..at + 1),
            }
        }
        lines
    }

    /// Whether a wall stands on `line` beside the cell that spans `along`; `None` if it is unclear.
    fn wall(self, line: &Range<usize>, along: &Range<usize>) -> Option<bool> {
        let trim = along.len() / 6;
        let steps = along.start + trim..along.end - trim;
        let inked = steps.clone().filter(|&step| line.clone().any(|at| self.get(at, step))).count();
        match inked * 100 / steps.len() {
            ..=OPEN => Some(false),
            WALLED.. => Some(true),
            _ => None,
        }
    }

    /// Whether walls on the `lines` run on for most of a `corridor` beyond the first or last `crosswise` line, as they do where
    /// an outer wall is missing. The two lips of a door do not count.
    fn runs_past(self, lines: &[Range<usize>], crosswise: &[Range<usize>], corridor: usize) -> bool {
        let (first, last) = (crosswise[0].start, crosswise[crosswise.len() - 1].end);
        let (reach, border) = (corridor * 3 / 4, if self.turned { self.ink.width } else { self.ink.height });
        let has_walls_apart = |beyond: &Range<usize>| {
            let is_walled = |line| self.wall(line, beyond) == Some(true);
            let outermost = lines.iter().position(is_walled).zip(lines.iter().rposition(is_walled));
            outermost.is_some_and(|(first, last)| last > first + 1)
        };
        // The picture's border may cut them short.
        let beyond = [first.saturating_sub(reach)..first, last..border.min(last + reach)];
        beyond.iter().filter(|beyond| 2 * beyond.len() > reach).any(has_walls_apart)
    }
}

/// Whether something in a cell reaches right across it, either way.
fn is_barred(ink: &Bitmap, column: &Range<usize>, row: &Range<usize>) -> bool {
    [(false, column, row), (true, row, column)].into_iter().any(|(turned, across, along)| {
        let (view, trim) = (View { ink, turned }, across.len() / 5);
        (across.start + trim..across.end - trim).any(|at| along.clone().all(|step| view.get(at, step)))
    })
}

/// Lines thinner than the corridors between them, evenly spaced, with little else in the picture.
pub(super) fn find_cells(
    ink: &Bitmap,
    [left, top, width, height]: [usize; 4],
    wall: usize,
    corridor: usize,
) -> Option<(Ruling, Lattice)> {
    let (upright, level) = (View { ink, turned: false }, View { ink, turned: true });
    let (across, down) = (left..left + width, top..top + height);
    let length = wall + (corridor * 3 / 4).max(2);
    let found = [upright.lines(across.clone(), &down, length), level.lines(down.clone(), &across, length)];
    let [verticals, horizontals] =
        [evenly_spaced(&found[0], &found[1])?, evenly_spaced(&found[1], &found[0])?];
    let between =
        |lines: &[Range<usize>]| lines.windows(2).map(|pair| pair[0].end..pair[1].start).collect::<Vec<_>>();
    let ruling = Ruling { columns: between(&verticals), rows: between(&horizontals) };
    let mean =
        |ranges: &[Range<usize>]| ranges.iter().map(Range::len).sum::<usize>() as f64 / ranges.len() as f64;
    let is_thinner = |lines: &[Range<usize>], cells: &[Range<usize>]| {
        cells.iter().all(|cell| !cell.is_empty()) && mean(cells) > LINE_TO_CELL * mean(lines)
    };
    let pitches = [mean(&verticals) + mean(&ruling.columns), mean(&horizontals) + mean(&ruling.rows)];
    let (shorter, longer) = (pitches[0].min(pitches[1]), pitches[0].max(pitches[1]));
    let may_be_hexagons = shorter < SMALL_CELL && longer > OBLONG * shorter;
    if may_be_hexagons || !is_thinner(&verticals, &ruling.columns) || !is_thinner(&horizontals, &ruling.rows)
    {
        return None;
    }

    let mut cells_with_ink = 0;
    for (column, row) in ruling.cells().map(|(x, y)| (&ruling.columns[x], &ruling.rows[y])) {
        if is_barred(ink, column, row) {
            return None;
        }
        let core = |range: &Range<usize>| range.start + range.len() / 4..range.end - range.len() / 4;
        cells_with_ink += usize::from(core(row).any(|y| core(column).any(|x| ink.get(x, y))));
    }
    let is_clear = std::cell::Cell::new(true);
    let settle = |wall: Option<bool>| {
        is_clear.set(is_clear.get() && wall.is_some());
        wall == Some(true)
    };
    let lattice = Lattice::from_fn(
        (ruling.columns.len(), ruling.rows.len()),
        |x, y| settle(upright.wall(&verticals[x], &ruling.rows[y])),
        |x, y| settle(level.wall(&horizontals[y], &ruling.columns[x])),
    );
    // Hexagons have level walls too, and slanted ones that run through what would be the cells.
    let walls = lattice.west.points().count().min(lattice.north.points().count());
    let cells = ruling.columns.len() * ruling.rows.len();
    let is_clean = cells_with_ink * 4 <= cells || walls * 4 > cells;
    let fills_its_box = |lines: &[Range<usize>], span: &Range<usize>| {
        lines[0].start <= span.start + corridor && lines[lines.len() - 1].end + corridor >= span.end
    };
    let is_whole = fills_its_box(&verticals, &across)
        && fills_its_box(&horizontals, &down)
        && !level.runs_past(&horizontals, &verticals, corridor)
        && !upright.runs_past(&verticals, &horizontals, corridor);
    // The dots of a dotted wall would pass for the posts of a grid with no walls.
    let has_walls = lattice.west.count() + lattice.north.count() > 0;
    (is_clear.get() && is_clean && is_whole && has_walls).then(|| (ruling, lattice.with_posts_at_walls()))
}

/// `lines`, with any put back that have no wall on them; `None` if they are not a lattice.
fn evenly_spaced(lines: &[Range<usize>], crosswise: &[Range<usize>]) -> Option<Vec<Range<usize>>> {
    let gaps = |lines: &[Range<usize>]| {
        lines
            .windows(2)
            .map(|pair| (pair[1].start + pair[1].end - pair[0].start - pair[0].end) as f64 / 2.0)
            .collect::<Vec<_>>()
    };
    let mut sorted = gaps(lines);
    // With so few lines the spacing does not show, and the cells are taken to be square.
    let is_sparse = lines.len() <= FEWEST_ACROSS;
    sorted.extend(if is_sparse { gaps(crosswise) } else { Vec::new() });
    sorted.sort_by(f64::total_cmp);
    let pitch = *sorted.get(if is_sparse { 0 } else { (sorted.len() - 1) / 2 })?;
    let mut all = vec![lines.first()?.clone()];
    for (gap, pair) in gaps(lines).into_iter().zip(lines.windows(2)) {
        let cells = (gap / pitch).round();
        if cells < 1.0 || (gap - cells * pitch).abs() > (MOST_DRIFT * pitch).max(1.0) {
            return None;
        }
        let shifts = (1..cells as usize).map(|step| (step as f64 * gap / cells).round() as usize);
        all.extend(shifts.map(|shift| pair[0].start + shift..pair[0].end + shift));
        all.push(pair[1].clone());
    }
    (all.len() > 1 && (is_sparse || lines.len() as f64 >= LEAST_LINES * all.len() as f64)).then_some(all)
}

/// Square tiles of about `side` pixels, each all wall or all floor at its core, but for a few tokens. Of the counts that allow that, the best fit is taken.
pub(super) fn find_tiles(
    ink: &Bitmap,
    [left, top, width, height]: [usize; 4],
    side: usize,
) -> Option<Ruling> {
    let fit = |count: usize| {
        let rows = ((height * count) as f64 / width as f64).round() as usize;
        let is_square = (rows * width).abs_diff(height * count) * 3 <= width;
        (count.min(rows) >= FEWEST_ACROSS && 2 * count <= width && 2 * rows <= height && is_square)
            .then_some(())?;
        let split = |start: usize, length: usize, count: usize| {
            (0..count)
                .map(|index| start + index * length / count..start + (index + 1) * length / count)
                .collect()
        };
        let ruling = Ruling { columns: split(left, width, count), rows: split(top, height, rows) };
        let holds_a_token = |x: usize, y: usize| {
            let (column, row) = (&ruling.columns[x], &ruling.rows[y]);
            ruling.has_clear_corners(ink, x, y) && !is_barred(ink, column, row)
        };
        let odd = ruling.cells().filter(|&(x, y)| !ruling.is_plain(ink, x, y));
        let fits = odd.enumerate().all(|(index, (x, y))| index < MOST_DOTTED && holds_a_token(x, y));
        fits.then_some(ruling)
    };
    let fits = (width / (side + 2)..=width / side.saturating_sub(1).max(1) + 1).filter_map(fit);
    let (misfits, ruling) =
        fits.map(|ruling| (misfits(ink, &ruling), ruling)).min_by_key(|&(misfits, _)| misfits)?;
    let is_small = ruling.columns[0].len() <= SMALL_TILE;
    (!is_small || misfits as f64 <= MOST_MISFITS * (width * height) as f64).then_some(ruling)
}

/// How many pixels differ from the tile that they lie in.
fn misfits(ink: &Bitmap, ruling: &Ruling) -> usize {
    let in_tile = |x: usize, y: usize| {
        let (column, row) = (&ruling.columns[x], &ruling.rows[y]);
        let clear: usize = row.clone().map(|y| ink.count_clear(column, y)).sum();
        if ruling.is_inked(ink, x, y) { clear } else { column.len() * row.len() - clear }
    };
    ruling.cells().map(|(x, y)| in_tile(x, y)).sum()
}
