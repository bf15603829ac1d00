//! When a picture that shows a grid is read as a drawing too, and when that reading is the better.

use super::drawing::Outcome;
use super::ink::Scan;
use super::ruled::Ruled;
use super::scale::zoomed_pixel;
use crate::base::bitmap::Pixel;
use crate::maze::Ends;
use crate::read::draft::Draft;
use crate::read::hints::GivenEnds;

/// What may be wrong with a grid.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Suspicion {
    /// Its walls may be the floor, or a track to follow, as the first two ends that were given in pixels lie on them.
    Inverted([Pixel; 2]),
    /// Its tiles may have been given the wrong size, as they are blurred and its floor is in pieces.
    Miscounted,
    /// It shows no two ends. A coloured bar may have been taken for a wall, or a coloured wall for a route.
    Endless,
}

impl Suspicion {
    /// The first that applies. `zoom` is how many of the picture's pixels one of the file's is.
    pub fn of(grid: &Ruled, given: &GivenEnds, zoom: f64) -> Option<Self> {
        let Ruled { draft, ruling, scan, is_blurred } = grid;
        let pointed: Vec<Pixel> = given.in_pixels.named().map(|(_, end)| zoomed_pixel(end, zoom)).collect();
        let are_on_walls = !pointed.iter().any(|&end| draft.maze.contains(ruling.cell(end)));
        // Ends without px count its tiles, and would mean something else in a drawing.
        let counts_tiles = given.in_steps.named().next().is_some();
        let may_have_tokens = ruling.is_wide()
            && draft.marks.starts.is_empty()
            && [&given.in_steps, &given.in_pixels] == [&Ends::default(); 2];
        match pointed.first_chunk() {
            Some(&ends) if are_on_walls || may_be_a_track(draft, scan, ends) => Some(Self::Inverted(ends)),
            _ if *is_blurred && !counts_tiles && is_in_pieces(draft) => Some(Self::Miscounted),
            _ if may_have_tokens && draft.gaps.len() != 2 => Some(Self::Endless),
            _ => None,
        }
    }

    /// Whether the drawing has what the grid was suspected to lack.
    pub fn is_confirmed_by(self, Outcome { tracing, .. }: &Outcome) -> bool {
        match self {
            Self::Inverted(ends) => ends.into_iter().all(|end| tracing.passes(end)),
            Self::Miscounted => tracing.way.is_some(),
            Self::Endless => tracing.shows_both_ends,
        }
    }
}

fn is_in_pieces(Draft { maze, gaps, .. }: &Draft) -> bool {
    gaps.len() > 2 || 2 * maze.unreachable().cell_count() > maze.cell_count()
}

/// Whether a line joins the `ends`. The spaces between the branches of a track pass for cells, but not for one maze of them.
fn may_be_a_track(Draft { maze, gaps, .. }: &Draft, scan: &Scan, ends: [Pixel; 2]) -> bool {
    gaps.len() > 1 && scan.walls.joins(ends) && maze.unreachable().cell_count() > 0
}
