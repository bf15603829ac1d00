//! What a puzzle editor would hold against a maze. A search by difficulty passes over those with flaws.

use std::ops::ControlFlow;

use kurbo::{Rect, Size};

use crate::base::error::Result;
use crate::grid::{EdgeKind, Graph};
use crate::maze::{Flood, Maze};

/// What is asked of a maze of at least so many cells.
struct Standard {
    cells: usize,
    /// The share of the maze's sixteen blocks that the route visits.
    spread: f64,
    /// The share of the cells that is entered by a search that always heads for the far end.
    search: f64,
    /// The wrong turns in each half of the route, and how many cells deep one must be to count.
    forks: usize,
    depth: u32,
}

const STANDARDS: [Standard; 5] = [
    Standard { cells: 1500, spread: 0.87, search: 0.58, forks: 16, depth: 5 },
    Standard { cells: 200, spread: 0.74, search: 0.5, forks: 3, depth: 5 },
    Standard { cells: 80, spread: 0.65, search: 0.48, forks: 1, depth: 5 },
    Standard { cells: 30, spread: 0.55, search: 0.45, forks: 1, depth: 3 },
    Standard { cells: 0, spread: 0.5, search: 0.45, forks: 1, depth: 2 },
];
/// At least this share of the route is away from the border.
const INLAND: f64 = 0.25;
/// The share of its blocks that the route of a wrapped maze visits.
const WRAP_SPREAD: f64 = 0.6;

impl Maze {
    /// How far the maze falls short of the standard for its size; 0 if it meets it.
    pub(crate) fn flaws(&self) -> Result<f64> {
        let standard = STANDARDS.iter().find(|standard| self.cell_count() >= standard.cells);
        let (Some(route), Some(standard)) = (self.laid_route()?, standard) else { return Ok(1.0) };
        let route: Vec<usize> = route.slots().collect();
        let is_inland = |cell: &&usize| self.grid.sides_of_kind(**cell, EdgeKind::Outer).is_empty();
        let measures = [
            (self.spread(&route), standard.spread),
            (
                self.greedy_costs().take(2).flatten().min().unwrap_or(0) as f64 / self.cell_count() as f64,
                standard.search,
            ),
            (self.forks(&route, standard.depth) as f64, standard.forks as f64),
            (route.iter().filter(is_inland).count() as f64 / route.len() as f64, INLAND),
        ];
        Ok(measures.iter().map(|(found, wanted)| (1.0 - found / wanted).max(0.0)).sum())
    }

    /// How much more of the route than is allowed lies along the edge, as it likes to where the edges are joined.
    pub(crate) fn edge_hugging(&self) -> Result<f64> {
        let search = self.solve(crate::solve::Solver::Bfs)?;
        let route: Vec<usize> = search.route().map_or_else(|_| Vec::new(), |route| route.slots().collect());
        let inner = self.grid.spec.extent().to_rect().inset(-1.0);
        let on_edge = route
            .iter()
            .filter(|&&cell| self.floors() == 1 && !inner.contains(self.grid.tiling().center(cell)));
        let edge_share = 1.0 - inner.area().max(0.0) / self.grid.spec.extent().area();
        Ok((on_edge.count() as f64 / route.len().max(1) as f64 - edge_share).max(0.0)
            + (WRAP_SPREAD - self.spread(&route)).max(0.0))
    }

    /// Of the blocks of a four by four grid laid over the maze, those with few cells are left out.
    fn spread(&self, route: &[usize]) -> f64 {
        let center = |cell| self.grid.tiling().center(cell);
        let dots = self.grid.cells().map(|cell| Rect::from_origin_size(center(cell), Size::ZERO));
        let whole = dots.reduce(|all, dot| all.union(dot)).unwrap_or_default();
        let quarter = |offset: f64, length: f64| (4.0 * offset / (length + 1e-9)) as usize;
        let block = |cell| {
            let offset = center(cell) - whole.origin();
            4 * quarter(offset.y, whole.height()) + quarter(offset.x, whole.width())
        };
        let (mut counts, mut is_visited) = ([0; 16], [false; 16]);
        self.grid.cells().for_each(|cell| counts[block(cell)] += 1);
        for &cell in route {
            is_visited[block(cell)] = true;
        }
        let fullest = counts.into_iter().max().unwrap_or(0);
        let blocks = (0..16).filter(|&block| 4 * counts[block] >= fullest);
        blocks.clone().filter(|&block| is_visited[block]).count() as f64 / blocks.count() as f64
    }

    /// The wrong turns that run `depth` cells deep, in the half of the route that has fewer.
    fn forks(&self, route: &[usize], depth: u32) -> usize {
        let grid = self.grid.as_ref();
        let mut flood = Flood::new(grid, &self.passages);
        for &cell in route {
            flood.unreached.remove(cell);
        }
        let mut count = |half: &[usize]| {
            let ways = half.iter().flat_map(|&cell| {
                grid.open_sides(cell, &self.passages).map(move |side| grid.across(cell, side))
            });
            let arrive = |distance| {
                if distance + 1 < depth { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            ways.filter(|&first| {
                flood.unreached.has(first)
                    && flood.spread_until(first, |arrival| arrive(arrival.distance)).is_some()
            })
            .count()
        };
        let (first, second) = route.split_at(route.len() / 2);
        count(first).min(count(second))
    }
}
